//! The faulty models of both poker exercises, as the search for a learner's mistakes sees them.

use std::cmp::Ordering;

use super::dials::*;
use super::evaluation::{HandFacts, Known, Value};
use super::rank_tables::Slip;
use super::{tie_break, wording};
use crate::exercises::Habits;
use crate::exercises::fitting::{Allowed, Model};
use crate::poker::Category::{self, *};

pub const FIRST: u8 = 0;
pub const SECOND: u8 = 1;
pub const TIE: u8 = 2;

const ANYTHING: Allowed = 1 << FIRST | 1 << SECOND | 1 << TIE;

fn concerns(group: &[usize], hand: &HandFacts) -> bool {
    match group[0] {
        ACE_LOW | WRAPAROUND => hand.unusual,
        TOP_MISSED..=SHORT_RUNS => hand.nearly_straight,
        FLUSHES | TEN_SUIT => hand.nearly_suited,
        TEN => hand.holds(10),
        ACE => hand.holds(14),
        dial => category_of(dial).is_none_or(|category| category == hand.category),
    }
}

/// The dials that a learner with these habits can have turned.
fn dials(habits: Habits) -> Vec<u8> {
    let mut sizes = sizes();
    if !habits.long_ten {
        sizes[TEN_SUIT] = 1;
    }
    sizes
}

pub struct Classifier<'a> {
    pub habits: Habits,
    /// The categories that the learner never finds. Their hands may get any name.
    pub missing: &'a [Category],
}

impl Classifier<'_> {
    /// One that can make every mistake.
    pub const ANY: Self = Self { habits: Habits::ANY, missing: &[] };
}

impl Model for Classifier<'_> {
    type Input = HandFacts;

    fn dials(&self) -> Vec<u8> {
        dials(self.habits)
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        let alone = (0..DEPTH).filter(|&dial| dial != SWAPPED).map(|dial| vec![dial]);
        alone.chain([vec![TEN, ACE]]).collect()
    }

    fn concerns(&self, group: &[usize], hand: &HandFacts) -> bool {
        concerns(group, hand)
    }

    /// An ace that has no value only misses its two straights, as it would for other reasons.
    fn is_worth_trying(&self, dial: usize, setting: u8) -> bool {
        dial != MISSING_RANK || tables(dial)[usize::from(setting)].slip != Slip::Missing(14)
    }

    /// With nine possible answers, even a few are proof enough.
    fn fits_by_chance(&self) -> bool {
        false
    }

    fn has_look_alikes(&self, dial: usize) -> bool {
        matches!(dial, TEN | MISSING_RANK | RANK_ORDER)
    }

    fn are_named_alike(&self, dial: usize, first: &[u8], second: &[u8]) -> bool {
        wording::key(dial, first, self.habits) == wording::key(dial, second, self.habits)
    }

    fn touches(&self, _: usize, with: &[u8], without: &[u8], hand: &HandFacts) -> bool {
        hand.value(with) != hand.value(without)
    }

    fn answer(&self, settings: &[u8], hand: &HandFacts) -> Allowed {
        match hand.value(settings) {
            Value { known: Known::Nothing, .. } => (1 << 9) - 1,
            Value { category, .. } if self.missing.contains(&category) => (1 << 9) - 1,
            Value { category, .. } => 1 << category as u8,
        }
    }
}

pub struct Comparer {
    /// Each category's place in the order that the learner's answers show.
    own_levels: [u8; 9],
    habits: Habits,
}

impl Comparer {
    /// Takes the learner's order of the categories from `seen`. If the answers give no
    /// consistent order, it keeps the real one, as a confusion is then more likely.
    pub fn new(seen: &[([HandFacts; 2], u8)], habits: Habits) -> Self {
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
        let own_levels = if is_order { levels } else { std::array::from_fn(|at| at as u8) };
        Self { own_levels, habits }
    }
}

impl Model for Comparer {
    type Input = [HandFacts; 2];

    fn dials(&self) -> Vec<u8> {
        dials(self.habits)
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        let tie_breaks = (0..9).flat_map(|at| {
            let [depth, order, table, tie] =
                [DEPTH, TIE_BREAK, TIE_BREAK_TABLE, ON_A_TIE].map(|dials| dials + at);
            [vec![depth, order, tie], vec![table, depth], vec![table, order]]
        });
        (0..DEPTH).map(|dial| vec![dial]).chain([vec![TEN, ACE]]).chain(tie_breaks).collect()
    }

    fn concerns(&self, group: &[usize], hands: &[HandFacts; 2]) -> bool {
        let needed = if group[0] >= DEPTH { 2 } else { 1 };
        hands.iter().filter(|hand| concerns(group, hand)).count() >= needed
    }

    fn is_mistake(&self, dial: usize) -> bool {
        dial < ON_A_TIE
    }

    fn is_vague(&self, dial: usize) -> bool {
        matches!(dial, TEN..DEPTH | TIE_BREAK_TABLE..ON_A_TIE)
    }

    fn has_look_alikes(&self, dial: usize) -> bool {
        matches!(dial, TEN | MISSING_RANK | RANK_ORDER)
    }

    /// A pair that is taken for two pair plays like two pair that is never found.
    fn is_worth_trying(&self, dial: usize, setting: u8) -> bool {
        let promotions = [(HighCard, Pair), (Pair, TwoPair)];
        !promotions
            .map(|(real, other)| (TAKEN_FOR + real as usize, other as u8 + 1))
            .contains(&(dial, setting))
    }

    fn is_local(&self, dial: usize) -> bool {
        dial >= DEPTH
    }

    fn touches(&self, dial: usize, with: &[u8], without: &[u8], hands: &[HandFacts; 2]) -> bool {
        match category_of(dial).filter(|_| dial >= DEPTH) {
            Some(category) => hands.iter().all(|hand| hand.value(with).category == category),
            None => hands.iter().any(|hand| hand.value(with) != hand.value(without)),
        }
    }

    fn are_named_alike(&self, dial: usize, first: &[u8], second: &[u8]) -> bool {
        // With two groups, several tie-breaks give one order, and each name of it is true.
        let is_upright =
            |settings: &[u8]| dial < TIE_BREAK || settings[dial] != TieBreak::Reversed as u8;
        let has_two_groups = matches!(category_of(dial), Some(FullHouse | FourOfAKind));
        (has_two_groups && dial < TIE_BREAK_TABLE && is_upright(first) && is_upright(second))
            || wording::key(dial, first, self.habits) == wording::key(dial, second, self.habits)
    }

    fn is_clear_example(&self, dial: usize, hands: &[HandFacts; 2]) -> bool {
        // A-2-3-4-5 against K-A-2-3-4 would show two possible mistakes at once.
        dial != ACE_LOW || !hands.iter().all(|hand| hand.unusual)
    }

    fn answer(&self, settings: &[u8], hands: &[HandFacts; 2]) -> Allowed {
        let [mut first, mut second] = hands.each_ref().map(|hand| hand.found(settings));
        // Two hands of one category keep its tie-break, whatever it is taken for.
        if first.category != second.category {
            [first, second] = [first, second].map(|value| value.renamed(settings));
        }
        let level = |value: &Value| value.level(settings, &self.own_levels);
        if first.known == Known::Nothing || second.known == Known::Nothing {
            return ANYTHING;
        }
        let order = match level(&first).cmp(&level(&second)) {
            Ordering::Equal => match tie_break::compare(&first, &second, settings) {
                Some(order) => order,
                None => return ANYTHING,
            },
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
