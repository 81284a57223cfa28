//! The category of a hand, by a learner's variant of the rules.

use std::cmp::Reverse;

use super::classes::{class, rank};
use super::dials::*;
use super::rank_tables::RankTable;
use crate::poker::Category::{self, *};

/// What the model needs to know of five cards.
#[derive(Clone, Copy)]
pub struct HandFacts {
    /// Highest first.
    ranks: [u8; 5],
    suits: [u8; 5],
    pub category: Category,
    /// It is A-2-3-4-5, or a false straight such as Q-K-A-2-3.
    pub unusual: bool,
    /// Some faulty test takes it for a straight, or misses that it is one.
    pub nearly_straight: bool,
    /// It has at most two suits.
    pub nearly_suited: bool,
    by_the_rules: Value,
}

/// How much the model can tell of what a learner makes of a hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    Everything,
    /// Not how it ranks within its category.
    Category,
    /// It depends on details, such as the order of the learner's tests.
    Nothing,
}

/// A hand as the model sees it.
#[derive(Clone, Copy, PartialEq)]
pub struct Value {
    pub category: Category,
    /// The size and the rank of each group, the largest first, then zeros.
    pub groups: [(u8, u8); 5],
    pub known: Known,
}

impl HandFacts {
    pub fn new(ids: &[u8]) -> Self {
        let class = class(ids);
        let mut ids: [u8; 5] = std::array::from_fn(|at| ids[at]);
        ids.sort_unstable_by_key(|&id| Reverse(id));
        let (ranks, suits) = (ids.map(rank), ids.map(|id| id % 4));
        let mut facts = Self {
            ranks,
            suits,
            category: class.category,
            unusual: class.is_ace_low() || class.is_false_straight(),
            nearly_straight: is_nearly_straight(ranks),
            nearly_suited: set_of(suits).count_ones() <= 2,
            by_the_rules: Value { category: HighCard, groups: [(0, 0); 5], known: Known::Nothing },
        };
        facts.by_the_rules = facts.evaluate(&[0; DIALS]);
        facts
    }

    pub fn holds(&self, rank: u8) -> bool {
        self.ranks.contains(&rank)
    }

    /// Whether it has two suits, and so is a flush to some faulty test.
    pub fn may_pass_for_a_flush(&self) -> bool {
        set_of(self.suits).count_ones() == 2
    }

    /// Its value before any category is taken for another.
    pub fn found(&self, settings: &[u8]) -> Value {
        let is_turned = |dials: &[u8]| dials.iter().any(|&setting| setting != 0);
        let may_differ = ((self.unusual || self.nearly_straight)
            && is_turned(&settings[ACE_LOW..FLUSHES]))
            || (self.nearly_suited && is_turned(&settings[FLUSHES..TEN]))
            || (is_turned(&settings[TEN..=RANK_ORDER])
                && self.values(settings, |_| true) != self.ranks);
        if may_differ { self.evaluate(settings) } else { self.by_the_rules }
    }

    pub fn value(&self, settings: &[u8]) -> Value {
        self.found(settings).renamed(settings)
    }

    /// The value of each card, in a part of the evaluator that only some tables spoil.
    fn values(&self, settings: &[u8], spoils: fn(&RankTable) -> bool) -> [u8; 5] {
        let mut values = self.ranks;
        for dial in (TEN..=RANK_ORDER).rev().filter(|&dial| settings[dial] != 0) {
            let table = &tables(dial)[usize::from(settings[dial])];
            for (value, &rank) in values.iter_mut().zip(&self.ranks).filter(|_| spoils(table)) {
                if table.values[usize::from(rank)] != rank {
                    *value = table.values[usize::from(rank)];
                }
            }
        }
        values
    }

    fn evaluate(&self, settings: &[u8]) -> Value {
        let values = self.values(settings, |_| true);
        let mut groups = grouped(self.values(settings, |table| table.spoils_groups), values);
        let by_groups = match (groups[0].0, groups[1].0) {
            (4, _) => FourOfAKind,
            (3, 2) => FullHouse,
            (3, _) => ThreeOfAKind,
            (2, 2) => TwoPair,
            (2, _) => Pair,
            _ => HighCard,
        };
        let held = set_of(self.values(settings, |table| table.spoils_straights));
        let (suited, low_ace) = (self.is_suited(settings), AceLow::from_index(settings[ACE_LOW]));
        let misses_ace_low = matches!(
            (low_ace, suited),
            (AceLow::Missed, _)
                | (AceLow::MissedUnsuited, Some(false))
                | (AceLow::MissedSuited, Some(true))
        );
        let ace_low = held == set_of([14, 2, 3, 4, 5]) && !misses_ace_low;
        let is_missed = (held == set_of([1, 2, 3, 4, 5]) && self.holds(14) && misses_ace_low)
            || (held == set_of([10, 11, 12, 13, 14]) && settings[TOP_MISSED] != 0);
        let in_a_row = held.count_ones() == 5 && is_run(held);
        let passes = match in_a_row || ace_low {
            true => Some(false),
            false => passes_for_a_straight(held, by_groups, settings),
        };
        let straight = (in_a_row && !is_missed) || ace_low || passes == Some(true);

        let category = match by_groups {
            _ if straight && suited == Some(true) => StraightFlush,
            _ if straight => Straight,
            FourOfAKind | FullHouse => by_groups,
            _ if suited == Some(true) => Flush,
            _ => by_groups,
        };
        // With the right ranks, no hand is of two categories at once, nor five of a kind.
        let is_twofold = by_groups != HighCard
            && (in_a_row || ace_low || (suited == Some(true) && self.category >= Flush));
        let is_straight_misvalued = straight && held != set_of(values);
        let known = if suited.is_none() || passes.is_none() || is_twofold || groups[0].0 == 5 {
            Known::Nothing
        } else if passes == Some(true) || is_straight_misvalued {
            Known::Category
        } else {
            Known::Everything
        };
        let singles = |ranks: [u8; 5]| ranks.map(|rank| (1, rank));
        match low_ace {
            _ if !ace_low => {}
            AceLow::AceFirst => {}
            AceLow::HighestStraight => groups = singles([14, 13, 12, 11, 10]),
            AceLow::AddedHigh => groups = singles([7, 7, 5, 5, 4]),
            _ => groups = singles([5, 4, 3, 2, 1]),
        }
        Value { category, groups, known }
    }

    /// `None` if it depends on how cards of one rank are sorted.
    fn is_suited(&self, settings: &[u8]) -> Option<bool> {
        let is_misread = |at: usize| settings[TEN_SUIT] != 0 && self.ranks[at] == 10;
        let read: [u8; 5] =
            std::array::from_fn(|at| if is_misread(at) { 4 } else { self.suits[at] });
        let suits = set_of(read);
        let is_alone = |at: usize| read.iter().filter(|&&suit| suit == read[at]).count() == 1;
        let odd = || (0..5).find(|&at| is_alone(at)).filter(|_| suits.count_ones() == 2);
        let but_for = |end: usize, next: usize| match odd() {
            Some(at) if self.ranks[at] == self.ranks[end] => {
                (self.ranks[end] != self.ranks[next]).then_some(true)
            }
            _ => Some(false),
        };
        match Flushes::from_index(settings[FLUSHES]) {
            _ if suits.count_ones() == 1 => Some(true),
            Flushes::FiveOfASuit => Some(false),
            Flushes::AnyFour => Some(odd().is_some()),
            Flushes::LowestFour => but_for(0, 1),
            Flushes::HighestFour => but_for(4, 3),
            merged => Some(merged.suits_as_one().contains(&suits)),
        }
        // A false flush with a pair is either, by the order of the learner's tests.
        .filter(|&suited| !suited || set_of(self.ranks).count_ones() == 5)
    }
}

impl Flushes {
    /// The sets of suits that count as one, with a bit for each suit.
    pub fn suits_as_one(self) -> &'static [u16] {
        match self {
            Self::FiveOfASuit | Self::AnyFour | Self::LowestFour | Self::HighestFour => &[],
            Self::ClubsAndDiamonds => &[0b0011],
            Self::ClubsAndHearts => &[0b0101],
            Self::ClubsAndSpades => &[0b1001],
            Self::DiamondsAndHearts => &[0b0110],
            Self::DiamondsAndSpades => &[0b1010],
            Self::HeartsAndSpades => &[0b1100],
            Self::RedOrBlack => &[0b0110, 0b1001],
        }
    }
}

/// The groups of cards that are `alike`, with their `values`.
fn grouped(alike: [u8; 5], values: [u8; 5]) -> [(u8, u8); 5] {
    let mut groups = [(0, 0); 5];
    for at in (0..5).filter(|&at| !alike[..at].contains(&alike[at])) {
        groups[at] = (alike.iter().filter(|&&other| other == alike[at]).count() as u8, values[at]);
    }
    groups.sort_unstable_by_key(|&group| Reverse(group));
    groups
}

/// Whether a faulty test lets through ranks that make no straight.
/// `None` if it depends on details, such as whether the test also tries the ace as 1.
fn passes_for_a_straight(held: u16, by_groups: Category, settings: &[u8]) -> Option<bool> {
    let wrapping = [[11, 12, 13, 14, 2], [12, 13, 14, 2, 3], [13, 14, 2, 3, 4]];
    if settings[WRAPAROUND] != 0 && wrapping.map(set_of).contains(&held) {
        return Some(true);
    }
    let is_paired = held.count_ones() < 5;
    let (test, up_to): (fn(u16) -> bool, _) = match PairedRuns::from_index(settings[PAIRED_RUNS]) {
        PairedRuns::None => (|_| false, HighCard),
        PairedRuns::SpanUpToPair => (spans_five, Pair),
        PairedRuns::SpanUpToThree => (spans_five, ThreeOfAKind),
        PairedRuns::SpanUpToFour => (spans_five, FourOfAKind),
        PairedRuns::RunUpToPair => (is_run, Pair),
        PairedRuns::RunUpToThree => (is_run, ThreeOfAKind),
        PairedRuns::RunUpToFour => (is_run, FourOfAKind),
    };
    if is_paired && by_groups <= up_to && (test(held) || test(with_ace_low(held))) {
        return test(held).then_some(true);
    }

    let runs = runs_of_four(held);
    let test = |held: u16| match ShortRuns::from_index(settings[SHORT_RUNS]) {
        ShortRuns::None => false,
        ShortRuns::BesideAnAce => held >> 14 == 1 && runs_of_four(held & !(1 << 14)) != 0,
        ShortRuns::WithAnAce => held >> 14 == 1 && runs_of_four(held) != 0,
        ShortRuns::TwoToFive => runs >> 2 & 1 == 1,
        ShortRuns::LowestFour => runs >> held.trailing_zeros() & 1 == 1,
        ShortRuns::HighestFour => runs << 3 >> held.ilog2() & 1 == 1,
        ShortRuns::AnyFour => runs_of_four(held | with_ace_low(held)) != 0,
    };
    // In J-Q-K-A-7 and A-2-3-4-7, the ace is one of the four.
    let needs_the_ace = runs_of_four(held & !(1 << 14)) == 0;
    let is_sure = match ShortRuns::from_index(settings[SHORT_RUNS]) {
        ShortRuns::WithAnAce => !needs_the_ace,
        _ => runs != 0,
    };
    if test(held) { (is_sure && !is_paired).then_some(true) } else { Some(false) }
}

/// Whether some faulty test takes these ranks for a straight, or misses that they are one.
pub fn is_nearly_straight(ranks: [u8; 5]) -> bool {
    let is_close = |held: u16| spans_five(held) || is_run(held) || runs_of_four(held) != 0;
    is_close(set_of(ranks)) || is_close(with_ace_low(set_of(ranks)))
}

/// One bit for each rank.
fn set_of(ranks: [u8; 5]) -> u16 {
    ranks.iter().fold(0, |set, rank| set | 1 << rank)
}

fn with_ace_low(held: u16) -> u16 {
    held & !(1 << 14) | (held >> 14 & 1) << 1
}

fn spans_five(held: u16) -> bool {
    held.ilog2() - held.trailing_zeros() == 4
}

fn is_run(held: u16) -> bool {
    held.ilog2() - held.trailing_zeros() + 1 == held.count_ones()
}

/// The ranks at which four in a row start.
fn runs_of_four(held: u16) -> u16 {
    held & held >> 1 & held >> 2 & held >> 3
}

impl Value {
    /// With the category that its own is taken for.
    pub fn renamed(mut self, settings: &[u8]) -> Self {
        if let Some(other) = settings[TAKEN_FOR + self.category as usize].checked_sub(1) {
            let other = Category::ALL[usize::from(other)];
            if other != self.category && self.known == Known::Everything {
                self.known = Known::Category;
            }
            self.category = other;
        }
        self
    }

    /// The place of its category in the learner's order.
    pub fn level(&self, settings: &[u8], own_levels: &[u8; 9]) -> u8 {
        match (self.category as u8, settings[SWAPPED]) {
            (level, 0) => level,
            (level, OWN_ORDER) => own_levels[usize::from(level)],
            (level, upper) if level == upper => level - 1,
            (level, upper) if level + 1 == upper => upper,
            (level, _) => level,
        }
    }
}
