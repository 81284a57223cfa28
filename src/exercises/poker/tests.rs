//! The cores catch every faulty model, and name its mistake.

use super::classes::{class, rank, strength};
use super::dials::{DEPTH, RANK_ORDER, TEN, TIE_BREAK_TABLE};
use super::evaluation::HandFacts;
use super::model::{Classifier, Comparer, FIRST, SECOND, TIE};
use super::{Classify, Compare, wording};
use crate::exercises::fitting::{Model, single_mistakes};
use crate::exercises::testing::{Naming, Trial, describe, kindest};
use crate::exercises::{Exercise, Habits};
use crate::poker::Category::{self, *};

fn planted(dial: usize, settings: &[u8]) -> Option<&'static str> {
    Some(wording::key(dial, settings, Habits::ANY).0)
}

/// A core cannot tell apart all the wrong values of the ranks.
fn naming(dial: usize) -> Naming {
    match dial {
        TEN..=RANK_ORDER | TIE_BREAK_TABLE.. => Naming::NoOther,
        _ => Naming::Same,
    }
}

fn verdict<K: Ord>(ids: &[u8], key: impl Fn(&[u8]) -> K) -> Vec<u8> {
    vec![[SECOND, TIE, FIRST][(key(&ids[..5]).cmp(&key(&ids[5..])) as i8 + 1) as usize]]
}

fn classify_as(settings: &[u8], ids: &[u8]) -> Vec<u8> {
    match kindest(Classifier::ANY.answer(settings, &HandFacts::new(ids)), class(ids).category as u8)
        [0]
    {
        category if category == class(ids).category as u8 => Classify.answer(ids),
        category => vec![category],
    }
}

fn compare_as(settings: &[u8], ids: &[u8]) -> Vec<u8> {
    let hands = [HandFacts::new(&ids[..5]), HandFacts::new(&ids[5..])];
    kindest(Comparer::new(&[], Habits::ANY).answer(settings, &hands), Compare.answer(ids)[0])
}

/// The category of a hand, to a function that ignores the suit of one card.
fn with_a_suit_ignored(ids: &[u8], position: usize, sorts_first: bool) -> Category {
    let mut ids = ids.to_vec();
    if sorts_first {
        ids.sort_unstable();
    }
    let category = class(&ids).category;
    ids.remove(position);
    match category {
        HighCard | Pair if ids.iter().all(|id| id % 4 == ids[0] % 4) => Flush,
        _ => category,
    }
}

/// The category of a hand, to a function that only sees straights in one order.
fn without_sorting(ids: &[u8], descending: bool) -> Category {
    let is_sorted = if descending { ids.iter().rev().is_sorted() } else { ids.is_sorted() };
    match class(ids).category {
        Straight if !is_sorted => HighCard,
        StraightFlush if !is_sorted => Flush,
        category => category,
    }
}

#[test]
fn the_core_of_classify_names_each_mistake() {
    let mut trial = Trial::new(&Classify, 0);
    for (dial, settings) in
        single_mistakes(&Classifier::ANY).iter().filter(|(dial, _)| *dial < DEPTH)
    {
        let solve = |ids: &[u8]| classify_as(settings, ids);
        trial.diagnoses(&describe(settings), planted(*dial, settings), naming(*dial), solve);
    }
    let royal = |ids: &[u8]| match class(ids).category {
        StraightFlush if ids.iter().any(|&id| rank(id) == 14) => vec![9],
        category => vec![category as u8],
    };
    trial.diagnoses("any straight flush with an ace is royal", None, Naming::Same, royal);
    trial.finish(150);
}

#[test]
#[ignore = "slow"]
fn the_core_of_compare_names_each_mistake() {
    let mut trial = Trial::new(&Compare, 0);
    let mistakes = single_mistakes(&Comparer::new(&[], Habits::ANY));
    for (at, (dial, settings)) in mistakes.into_iter().enumerate() {
        let solve = |ids: &[u8]| compare_as(&settings, ids);
        // A diagnosis is slow, so only some of the many wrong values of the ranks get one.
        if naming(dial) == Naming::Same || at % 11 == 0 {
            trial.diagnoses(&describe(&settings), planted(dial, &settings), naming(dial), solve);
        } else {
            trial.catches(&describe(&settings), solve);
        }
    }
    trial.finish(200);
}

#[test]
#[ignore = "slow"]
fn the_cores_catch_each_mistake_with_a_topic_skipped() {
    for topic in 0..Classify.topics().len() {
        let mut trial = Trial::new(&Classify, 1 << topic);
        for (_, settings) in
            single_mistakes(&Classifier::ANY).iter().filter(|(dial, _)| *dial < DEPTH)
        {
            let name = format!("without {}, {}", Classify.topics()[topic], describe(settings));
            trial.catches(&name, |ids| classify_as(settings, ids));
        }
        trial.finish(100);
    }
    for topic in 0..Compare.topics().len() {
        let mut trial = Trial::new(&Compare, 1 << topic);
        for (_, settings) in single_mistakes(&Comparer::new(&[], Habits::ANY)) {
            let name = format!("without {}, {}", Compare.topics()[topic], describe(&settings));
            trial.catches(&name, |ids| compare_as(&settings, ids));
        }
        trial.finish(100);
    }
}

#[test]
fn the_core_of_compare_catches_each_tie_break() {
    let (mut trial, comparer) = (Trial::new(&Compare, 0), Comparer::new(&[], Habits::ANY));
    let dials = comparer.dials();
    for group in comparer.groups().into_iter().filter(|group| group.len() > 2) {
        for mut combination in 1..group.iter().map(|&dial| usize::from(dials[dial])).product() {
            let mut settings = vec![0; dials.len()];
            for &dial in &group {
                settings[dial] = (combination % usize::from(dials[dial])) as u8;
                combination /= usize::from(dials[dial]);
            }
            trial.catches(&describe(&settings), |ids| compare_as(&settings, ids));
        }
    }
    trial.finish(900);
}

#[test]
fn the_core_of_compare_names_ties_suits_and_seats() {
    let mut trial = Trial::new(&Compare, 0);
    for category in Category::ALL {
        let within = |ids: &[u8]| ids.chunks(5).all(|hand| class(hand).category == category);
        for seat in [FIRST, SECOND] {
            let name = format!("{category:?}: seat {seat} wins ties");
            trial.diagnoses(&name, Some("tie-missed"), Naming::Same, |ids| {
                let right = Compare.answer(ids);
                if within(ids) && right == [TIE] { vec![seat] } else { right }
            });
        }
        let name = format!("{category:?}: suits break ties");
        trial.diagnoses(&name, Some("suit-decides"), Naming::Same, |ids| {
            verdict(ids, |hand| {
                (strength(hand), hand.iter().copied().max().filter(|_| within(ids)))
            })
        });
        for other in Category::ALL.into_iter().filter(|&other| other > category) {
            let name = format!("{category:?} in the first seat beats {other:?}");
            trial.diagnoses(&name, Some("seat-decides"), Naming::Same, |ids| {
                let meeting = [&ids[..5], &ids[5..]].map(|hand| class(hand).category);
                if meeting == [category, other] { vec![FIRST] } else { Compare.answer(ids) }
            });
        }
    }
    trial.diagnoses("the loser wins", None, Naming::Same, |ids| {
        verdict(ids, |hand| std::cmp::Reverse(strength(hand)))
    });
    trial.finish(55);
}

#[test]
fn the_cores_catch_faults_of_card_order() {
    let (mut hands, mut deals) = (Trial::new(&Classify, 0), Trial::new(&Compare, 0));
    let mut try_both = |name: String, category: &dyn Fn(&[u8]) -> Category| {
        hands.diagnoses(&name, None, Naming::NoOther, |ids| match category(ids) {
            category if category == class(ids).category => Classify.answer(ids),
            category => vec![category as u8],
        });
        deals.diagnoses(&name, None, Naming::NoOther, |ids| {
            verdict(ids, |hand| (category(hand), class(hand).ranks))
        });
    };
    for flag in [false, true] {
        for position in 0..5 {
            let name = format!("suit {position} ignored, sorted: {flag}");
            try_both(name, &|ids| with_a_suit_ignored(ids, position, flag));
        }
        try_both(format!("unsorted, descending: {flag}"), &|ids| without_sorting(ids, flag));
    }
    hands.finish(12);
    deals.finish(12);
}
