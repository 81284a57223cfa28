//! The core catches every faulty order, and names its mistake.

use std::cmp::Reverse;

use super::rolls::{roll, sorted};
use super::{LISTS, Sort};
use crate::dice421::{Kind, Top};
use crate::exercises::testing::{Naming, Trial};

fn sorted_by<K: Ord>(rolls: &[u8], key: impl Fn(u8) -> K) -> Vec<u8> {
    let mut sorted = rolls.to_vec();
    sorted.sort_by_key(|&index| Reverse(key(index)));
    sorted
}

fn points(index: u8) -> u64 {
    roll(index).points(Top::MIN)
}

/// Tries each faulty key both ways up, and returns how many there are.
fn try_keys(trial: &mut Trial, naming: Naming) -> usize {
    let mut count = 0;
    let mut try_key = |name: String, key: &dyn Fn(u8) -> (u64, Kind, [u8; 3])| {
        trial.diagnoses(&name, None, naming, |rolls| sorted_by(rolls, key));
        trial.diagnoses(&format!("{name}, lowest first"), None, naming, |rolls| {
            sorted_by(rolls, |index| Reverse(key(index)))
        });
        count += 1;
    };
    let right = |index| (points(index), roll(index).kind(), roll(index).dice());
    let as_plain = |index| (1, Kind::Plain, roll(index).dice());
    try_key("right".into(), &right);
    try_key("dice alone".into(), &as_plain);
    try_key("points alone".into(), &|index| (points(index), Kind::Plain, [0; 3]));
    try_key("points, then dice".into(), &|index| (points(index), Kind::Plain, roll(index).dice()));
    try_key("kinds first".into(), &|index| (0, roll(index).kind(), roll(index).dice()));
    try_key("nénette scores 2".into(), &|index| match index {
        55 => (2, Kind::Plain, [0; 3]),
        _ => right(index),
    });
    for kind in
        [Kind::Straight, Kind::ThreeOfAKind, Kind::TwoAces, Kind::ThreeAces, Kind::FourTwoOne]
    {
        let is_own = |index| roll(index).kind() == kind;
        try_key(format!("{kind:?} is plain"), &|index| {
            if is_own(index) { as_plain(index) } else { right(index) }
        });
        for score in [0, 3, 6] {
            try_key(format!("{kind:?} scores {score}"), &|index| {
                if is_own(index) { (score, kind, roll(index).dice()) } else { right(index) }
            });
        }
    }
    count
}

#[test]
fn the_core_names_each_faulty_key() {
    let mut trial = Trial::new(&Sort, 0);
    let count = try_keys(&mut trial, Naming::Same);
    trial.finish(2 * count - 2);
}

#[test]
fn the_core_names_no_other_mistake_with_a_topic_skipped() {
    for topic in 0..=LISTS {
        let mut trial = Trial::new(&Sort, 1 << topic);
        let count = try_keys(&mut trial, Naming::NoOther);
        trial.finish(count);
    }
}

#[test]
fn the_core_names_any_two_neighbours_swapped() {
    let mut trial = Trial::new(&Sort, 0);
    for high in 0..55 {
        for (name, demotion) in [("swapped with", 3), ("level with", 2)] {
            let name = format!("{} {name} the next", roll(high));
            trial.diagnoses(&name, None, Naming::Same, |rolls| {
                sorted_by(rolls, |index| Reverse(2 * index + demotion * u8::from(index == high)))
            });
        }
    }
    trial.finish(110);
}

#[test]
fn the_core_names_faults_of_the_sorting_itself() {
    let mut trial = Trial::new(&Sort, 0);
    for lost in 0..56 {
        trial.diagnoses(
            &format!("{} lost", roll(lost)),
            Some("rolls-lost"),
            Naming::Same,
            |rolls| sorted(rolls).into_iter().filter(|&index| index != lost).collect(),
        );
    }
    trial.diagnoses("one roll kept for each score", None, Naming::Same, |rolls| {
        let mut rolls = sorted(rolls);
        rolls.dedup_by_key(|index| points(*index));
        rolls
    });
    trial.diagnoses("no sorting", None, Naming::Same, <[u8]>::to_vec);
    for passes in [1, 2, 5, 20, 54] {
        trial.diagnoses(&format!("{passes} bubble passes"), None, Naming::Same, |rolls| {
            let mut rolls = rolls.to_vec();
            for _ in 0..passes {
                (1..rolls.len()).for_each(|at| rolls[at - 1..=at].sort_unstable());
            }
            rolls
        });
    }
    trial.finish(63);
}
