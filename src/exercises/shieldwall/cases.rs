//! The battles that a learner is given.

use super::dials::*;
use super::model::{BATTLES, lacks_its_class};
use super::walls::Walls;
use crate::exercises::fitting::{Allowed, Model};
use crate::exercises::{Case, Topics};
use crate::random::Random;
use crate::shieldwall::{Class, Outcome, Side};

pub const TOPICS: [&str; 8] = [
    "basics",
    "closing-ranks",
    "diagonal",
    "warriors",
    "skalds",
    "priests",
    "combined",
    "published",
];
const BASICS: usize = 0;
const CLOSING: usize = 1;
const DIAGONALS: usize = 2;
const WARRIORS: usize = 3;
const SKALDS: usize = 4;
const PRIESTS: usize = 5;
const COMBINED: usize = 6;
const PUBLISHED: usize = 7;

/// The topics whose rule a function can omit and still fight every battle,
/// each with the dial that omits it.
const OPTIONAL: [(usize, usize); 3] = [(CLOSING, DEAD), (DIAGONALS, DIAGONAL), (WARRIORS, WARRIOR)];

/// The statement's worked example and test cases, without the one whose
/// published verdict contradicts the rules.
const PUBLISHED_WALLS: [&str; 7] = [
    "MMMBBCJCBBMMM FFFWWKEKWWFFF",
    "MMMMMMMMMM WWWWWWWWWW",
    "BCMBCMMCBMCBM WFWFEEEFWFW",
    "BBBJBBB WWWWKKKEKKKWWWW",
    "J E",
    "CCCCBBMMMMJJJMMMMBBCCCC KKKKKKKKKKWEWKKKKKKKKKK",
    "MMSCBJBCSMM FKPWKEKWPKF",
];

/// How many close battles among the default cases each single mistake must get wrong.
const WITNESSES: usize = 12;
const CLOSE_BATTLES: usize = 1800;

/// The search for such battles stops here, as some mistakes hardly ever change a winner.
const MAX_CLOSE_BATTLES: usize = 2600;

pub const BATCHES: usize = 100;

pub fn default(skipped: Topics) -> Vec<Case> {
    let published =
        PUBLISHED_WALLS.iter().filter_map(|walls| to_case(&Walls::read(walls.as_bytes()), skipped));
    let mut cases: Vec<Case> =
        published.map(|case| Case::new(case.input, PUBLISHED, case.needs)).collect();
    for lengths in [[1, 1], [2, 2], [1, 3], [3, 1]] {
        cases.extend(every_battle(lengths).filter_map(|walls| to_case(&walls, skipped)));
    }

    let mut wanted: Vec<(Settings, usize)> = mistakes().map(|faulty| (faulty, WITNESSES)).collect();
    // The mistakes that no case exposes yet, leaving out those that need a skipped topic.
    let mut unexposed: Vec<Settings> = mistakes().collect();
    for (count, (walls, winner)) in close_battles(5).take(MAX_CLOSE_BATTLES).enumerate() {
        let is_exposed =
            |faulty: &Settings| count >= CLOSE_BATTLES / 2 && exposes(&walls, winner, faulty);
        let exposed: Vec<bool> = wanted.iter().map(|(faulty, _)| is_exposed(faulty)).collect();
        let is_notable = exposed.contains(&true);
        if count >= CLOSE_BATTLES && !is_notable {
            continue;
        }
        let Some(case) = to_case(&walls, skipped) else { continue };
        for ((faulty, missing), _) in wanted.iter_mut().zip(exposed).filter(|&(_, is)| is) {
            *missing -= 1;
            unexposed.retain(|other| other != faulty || case.needs & skipped != 0);
        }
        wanted.retain(|&(_, missing)| missing > 0);
        cases.push(Case { is_notable, ..case });
    }
    // With nothing skipped, those that are left turn no default case.
    if skipped != 0 {
        mark_witnesses(&mut cases, skipped, unexposed);
    }
    cases
}

/// Each single mistake of the model, but for less damage from those who deal none.
pub fn mistakes() -> impl Iterator<Item = Settings> {
    let dials = sizes().into_iter().take(READINGS).enumerate();
    let all = dials.flat_map(|(dial, size)| (1..size).map(move |value| turned(&[(dial, value)])));
    all.filter(|faulty| {
        let errors = Variant::new(faulty).damage_errors;
        !Class::ALL.iter().any(|&class| class.damage() == 0 && errors[class as usize] < 0)
    })
}

/// Whether the `faulty` settings give the battle to the loser.
pub fn exposes(walls: &Walls, winner: Allowed, faulty: &Settings) -> bool {
    // A mistake about a class that is absent changes nothing, unless it needs no Priest.
    let is_absent = |dial| faulty[dial] != 0 && lacks_its_class(dial, walls);
    let is_idle = (SKALD..READINGS).any(is_absent) && help(PRIEST, faulty) != Help::Always;
    !is_idle && BATTLES.answer(faulty, walls) == 0b11 ^ winner
}

/// Marks as notable the first case that exposes each of these `mistakes`, if any does.
fn mark_witnesses(cases: &mut [Case], skipped: Topics, mut mistakes: Vec<Settings>) {
    for case in cases.iter_mut().filter(|case| case.needs & skipped == 0) {
        let (walls, before) = (Walls::read(&case.input), mistakes.len());
        let winner = BATTLES.answer(&RIGHT, &walls);
        mistakes.retain(|faulty| !exposes(&walls, winner, faulty));
        case.is_notable |= mistakes.len() < before;
    }
}

/// A hundredth of all battles of six warriors, and 2,000 close ones.
pub fn batch(index: usize, skipped: Topics) -> Vec<Case> {
    let small =
        [[3, 3], [1, 5], [5, 1]].into_iter().flat_map(every_battle).skip(index).step_by(BATCHES);
    let close = close_battles(100 + index as u64).take(2000).map(|(walls, _)| walls);
    small.chain(close).filter_map(|walls| to_case(&walls, skipped)).collect()
}

fn turned(changes: &[(usize, u8)]) -> Settings {
    let mut settings = RIGHT;
    changes.iter().for_each(|&(dial, setting)| settings[dial] = setting);
    settings
}

/// The case, unless the battle has no winner, or its winner depends on a reading.
fn to_case(walls: &Walls, skipped: Topics) -> Option<Case> {
    let winner = BATTLES.answer(&RIGHT, walls);
    let (skalds, priests) = (walls.count(Class::Skald), walls.count(Class::Priest));
    let readings = [(SHIELD_PER_BLOW, priests > 0), (PRIESTS_UNSHIELDED, priests > 1)];
    // A function may omit a skipped topic's rule, so the winner must not depend on it.
    let left_out = OPTIONAL.map(|(topic, dial)| (dial, skipped >> topic & 1 == 1));
    let free: Vec<usize> = readings
        .into_iter()
        .chain(left_out)
        .filter_map(|(dial, free)| free.then_some(dial))
        .collect();
    let agrees = |combination: usize| {
        let mut settings = RIGHT;
        free.iter()
            .enumerate()
            .for_each(|(bit, &dial)| settings[dial] = (combination >> bit & 1) as u8);
        BATTLES.answer(&settings, walls) == winner
    };
    if !winner.is_power_of_two() || !(1..1 << free.len()).all(agrees) {
        return None;
    }

    let matters = |dial| BATTLES.answer(&turned(&[(dial, 1)]), walls) != winner;
    let optional = OPTIONAL.into_iter().filter(|&(_, dial)| matters(dial));
    let needs = optional.fold(0, |needs: Topics, (topic, _)| needs | 1 << topic)
        | Topics::from(skalds > 0) << SKALDS
        | Topics::from(priests > 0) << PRIESTS;
    // The Warriors' bonus only ever helps the Saxons. Its topic also gets battles that they
    // lose despite it, or a constant would pass it.
    let has_bonus = ["WK", "KW", "WE", "EW"].iter().any(|pair| walls.letters()[1].contains(pair));
    let topic = match needs.count_ones() {
        0 if has_bonus && winner == 1 << Side::Vikings as u8 => WARRIORS,
        0 => BASICS,
        1 => needs.ilog2() as usize,
        _ => COMBINED,
    };
    Some(Case::new(walls.letters().join(" "), topic, needs))
}

fn classes(side: usize) -> &'static [Class] {
    &Class::ALL[5 * side..][..5]
}

fn every_battle(lengths: [usize; 2]) -> impl Iterator<Item = Walls> {
    (0..5_usize.pow((lengths[0] + lengths[1]) as u32)).map(move |mut digits| {
        Walls([0, 1].map(|side| {
            let next = |_| {
                let class = classes(side)[digits % 5];
                digits /= 5;
                class
            };
            (0..lengths[side]).map(next).collect()
        }))
    })
}

/// Battles that the winner barely survives, so that one broken rule often changes
/// the winner. Each comes with its winner's bit. The walls start equal, or both odd.
fn close_battles(seed: u64) -> impl Iterator<Item = (Walls, Allowed)> {
    let mut random = Random::new(seed);
    let candidates = std::iter::repeat_with(move || {
        let length = 3 + random.below(7);
        let other =
            if length % 2 == 1 { length + 2 * [0, 0, 1, 1, 2][random.below(5)] } else { length };
        let lengths = if random.below(2) == 0 { [length, other] } else { [other, length] };
        Walls([0, 1].map(|side| {
            // The last class of each side, Skald or Priest, stays out of half the walls.
            let choice = 4 + random.below(2);
            (0..lengths[side]).map(|_| classes(side)[random.below(choice)]).collect()
        }))
    });
    candidates.filter_map(|walls| {
        let battle = walls.fight();
        let side = match battle.outcome() {
            Outcome::Vikings => Side::Vikings,
            Outcome::Saxons => Side::Saxons,
            Outcome::Draw | Outcome::Stalemate => return None,
        };
        let left: usize =
            battle.survivors(side).iter().map(|fighter| usize::from(fighter.hp)).sum();
        (left <= 8).then_some((walls, 1 << side as u8))
    })
}
