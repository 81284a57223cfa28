//! `poker.classify`: its cases. An answer is a category's value, or 9 for a royal flush.

use super::classes::{CLASSES, Class, class, classes_of, size, strength};
use super::classify_mistakes::{diagnose, label};
use super::core;
use crate::exercises::{Case, Exercise, Habits, Merits, Mistake, Seen, Topics, smallest_first};
use crate::poker::Category::*;
use crate::random::Random;

pub struct Classify;

/// The last topic. Each of the others is a category, by its value.
const ACE_LOW: usize = 9;

fn topic(class: &Class) -> usize {
    if class.is_ace_low() { ACE_LOW } else { class.category as usize }
}

impl Exercise for Classify {
    fn topics(&self) -> &'static [&'static str] {
        &[
            "high-card",
            "pair",
            "two-pair",
            "three-of-a-kind",
            "straight",
            "flush",
            "full-house",
            "four-of-a-kind",
            "straight-flush",
            "ace-low",
        ]
    }

    fn cases(&self, _: Topics) -> Vec<Case> {
        let (mut random, mut cases) = (Random::new(1), Vec::new());
        let mut add = |class: &Class, topic: usize, times: usize| {
            for time in 0..times {
                let Some(mut ids) = class.cards(&mut random, &[], time % 2 == 1) else { continue };
                // Sorted hands are what learners test, and some faults only show on them.
                match (time + usize::from(class.strength.value())) % 8 {
                    0 => ids.sort_unstable(),
                    1 => ids.sort_unstable_by(|first, second| second.cmp(first)),
                    _ => {}
                }
                let is_notable = class.looks_straight() && time < 16;
                cases.push(Case { is_notable, ..Case::new(ids, topic, 1 << self::topic(class)) });
            }
        };
        for class in CLASSES.iter() {
            let times = match class.category {
                Straight | StraightFlush => 200,
                _ if class.is_false_straight() => 40,
                FullHouse | FourOfAKind => 16,
                _ => 4,
            };
            add(class, topic(class), times);
        }
        // Each topic also has hands of another category, or a constant would pass it.
        for topic in 0..=ACE_LOW {
            let other = if topic == HighCard as usize { Pair } else { HighCard };
            classes_of(other).iter().take(8).for_each(|class| add(class, topic, 1));
        }
        smallest_first(cases, size)
    }

    fn core(&self, cases: &[Case]) -> Vec<usize> {
        core::of_hands(cases)
    }

    fn merits(&self, input: &[u8], merits: &mut Merits) {
        core::merits_of_hand(input, merits);
    }

    /// Another hand of the same class, to tell a confusion from a fault of order or suits.
    fn twin(&self, cases: &[Case], index: usize) -> Option<usize> {
        let class = |at: usize| cases.get(at).map(|case| strength(&case.input));
        [index + 1, index.wrapping_sub(1)].into_iter().find(|&at| class(at) == class(index))
    }

    /// One for each pair of highest cards.
    fn batches(&self) -> usize {
        52 * 52
    }

    fn batch(&self, index: usize, _: Topics) -> Vec<Case> {
        let (a, b) = ((index / 52) as u8, (index % 52) as u8);
        let (mut random, mut cases) = (Random::new(index as u64), Vec::new());
        for c in (0..b).filter(|_| b < a) {
            for (d, e) in (0..c).flat_map(|d| (0..d).map(move |e| (d, e))) {
                let mut ids = [a, b, c, d, e];
                random.shuffle(&mut ids);
                cases.push(Case::new(ids, topic(class(&ids)), 0));
            }
        }
        cases
    }

    fn answer(&self, input: &[u8]) -> Vec<u8> {
        vec![label(input)]
    }

    fn diagnose(&self, seen: &[Seen<'_>], habits: Habits) -> Vec<Mistake> {
        diagnose(seen, habits)
    }
}
