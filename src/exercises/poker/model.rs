//! The faulty models of both poker exercises, as the search for a learner's mistakes sees them.

use std::cmp::Ordering;

use super::dials::*;
use super::evaluation::{HandFacts, Value};
use crate::exercises::fitting::{Allowed, Model};

pub const FIRST: u8 = 0;
pub const SECOND: u8 = 1;
pub const TIE: u8 = 2;

fn concerns(group: &[usize], hand: &HandFacts) -> bool {
    match group[0] {
        ACE_LOW | WRAPAROUND => hand.unusual,
        STRAIGHTS => hand.spans_five,
        dial => category_of(dial).is_none_or(|category| category == hand.category),
    }
}

pub struct Classifier;

impl Model for Classifier {
    type Input = HandFacts;

    fn dials(&self) -> Vec<u8> {
        sizes()
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        (0..DEPTH).filter(|&dial| dial != SWAPPED).map(|dial| vec![dial]).collect()
    }

    fn concerns(&self, group: &[usize], hand: &HandFacts) -> bool {
        concerns(group, hand)
    }

    /// With nine possible answers, even a few are proof enough.
    fn fits_by_chance(&self) -> bool {
        false
    }

    fn answer(&self, settings: &[u8], hand: &HandFacts) -> Allowed {
        1 << hand.value(settings).category as u8
    }
}

pub struct Comparer {
    /// Each category's place in the order that the learner's answers show.
    own_levels: [u8; 9],
}

impl Comparer {
    /// Takes the learner's order of the categories from `seen`. If the answers give no
    /// consistent order, it keeps the real one, as a confusion is then more likely.
    pub fn new(seen: &[([HandFacts; 2], u8)]) -> Self {
        let (mut met, mut won) = ([[0; 9]; 9], [[0; 9]; 9]);
        for (hands, answer) in
            seen.iter().filter(|(hands, _)| !hands.iter().any(|hand| hand.unusual))
        {
            let [first, second] = hands.each_ref().map(|hand| hand.category as usize);
            for (ours, theirs, seat) in [(first, second, FIRST), (second, first, SECOND)] {
                met[ours][theirs] += 1;
                won[ours][theirs] += usize::from(*answer == seat);
            }
        }
        let beats = |ours: usize, theirs: usize| 10 * won[ours][theirs] > 9 * met[ours][theirs];
        let levels: [u8; 9] =
            std::array::from_fn(|ours| (0..9).filter(|&theirs| beats(ours, theirs)).count() as u8);
        let is_order = (0..9).all(|level| levels.contains(&level));
        Self { own_levels: if is_order { levels } else { std::array::from_fn(|at| at as u8) } }
    }
}

impl Model for Comparer {
    type Input = [HandFacts; 2];

    fn dials(&self) -> Vec<u8> {
        sizes()
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        let tie_breaks = (0..9).map(|at| vec![DEPTH + at, TIE_BREAK + at, ON_A_TIE + at]);
        (0..DEPTH).map(|dial| vec![dial]).chain(tie_breaks).collect()
    }

    fn concerns(&self, group: &[usize], hands: &[HandFacts; 2]) -> bool {
        let needed = if group[0] >= DEPTH { 2 } else { 1 };
        hands.iter().filter(|hand| concerns(group, hand)).count() >= needed
    }

    fn is_mistake(&self, dial: usize) -> bool {
        dial < ON_A_TIE
    }

    fn is_vague(&self, dial: usize) -> bool {
        matches!(dial, RANK_TABLE | SWAPPED | TAKEN_FOR..DEPTH)
    }

    fn is_clear_example(&self, dial: usize, hands: &[HandFacts; 2]) -> bool {
        // A-2-3-4-5 against K-A-2-3-4 would show two possible mistakes at once.
        dial != ACE_LOW || !hands.iter().all(|hand| hand.unusual)
    }

    fn answer(&self, settings: &[u8], hands: &[HandFacts; 2]) -> Allowed {
        let [first, second] = hands.each_ref().map(|hand| hand.value(settings));
        let level = |value: &Value| value.level(settings, &self.own_levels);
        let order = match level(&first).cmp(&level(&second)) {
            Ordering::Equal if first.unsure || second.unsure => {
                return 1 << FIRST | 1 << SECOND | 1 << TIE;
            }
            Ordering::Equal => first.tie_break(settings).cmp(&second.tie_break(settings)),
            order => order,
        };
        match (order, OnATie::from_index(settings[ON_A_TIE + first.category as usize])) {
            (Ordering::Greater, _) | (Ordering::Equal, OnATie::First) => 1 << FIRST,
            (Ordering::Less, _) | (Ordering::Equal, OnATie::Second) => 1 << SECOND,
            (Ordering::Equal, OnATie::Tie) => 1 << TIE,
            (Ordering::Equal, OnATie::Either) => 1 << FIRST | 1 << SECOND,
        }
    }
}
