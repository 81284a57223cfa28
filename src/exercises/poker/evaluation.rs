//! A hand, evaluated by a learner's variant of the rules.

use std::cmp::Reverse;

use super::classes::{class, rank};
use super::dials::*;
use crate::poker::Category::{self, *};

/// What the model needs to know of five cards.
#[derive(Clone, Copy)]
pub struct HandFacts {
    ranks: [u8; 5],
    suited: bool,
    pub category: Category,
    /// It is A-2-3-4-5, or a false straight such as Q-K-A-2-3.
    pub unusual: bool,
    /// Its top card is four above its lowest.
    pub spans_five: bool,
    by_the_rules: Value,
}

/// A hand as the model sees it.
#[derive(Clone, Copy)]
pub struct Value {
    pub category: Category,
    /// One rank for each group, the largest group first.
    groups: [u8; 5],
    /// Every rank, highest first.
    ranks: [u8; 5],
    /// The model cannot tell how the learner ranks it within its category.
    pub unsure: bool,
}

impl HandFacts {
    pub fn new(ids: &[u8]) -> Self {
        let class = class(ids);
        let ranks = std::array::from_fn(|at| rank(ids[at]));
        let suited = ids.iter().all(|id| id % 4 == ids[0] % 4);
        let unusual = class.is_ace_low() || class.is_false_straight();
        let by_the_rules = evaluate(ranks, suited, &[0; DIALS]);
        let spans_five = by_the_rules.ranks[0] - by_the_rules.ranks[4] == 4;
        Self { ranks, suited, category: class.category, unusual, spans_five, by_the_rules }
    }

    pub fn value(&self, settings: &[u8]) -> Value {
        let is_doubted =
            self.spans_five && Straights::from_index(settings[STRAIGHTS]) != Straights::FiveInARow;
        let mut value = match self.unusual || is_doubted || settings[RANK_TABLE] != 0 {
            true => evaluate(self.ranks, self.suited, settings),
            false => self.by_the_rules,
        };
        if let Some(other) = settings[TAKEN_FOR + value.category as usize].checked_sub(1) {
            value.unsure |= Category::ALL[usize::from(other)] != value.category;
            value.category = Category::ALL[usize::from(other)];
        }
        value
    }
}

/// One bit for each rank.
fn set_of(ranks: [u8; 5]) -> u16 {
    ranks.iter().fold(0, |set, rank| set | 1 << rank)
}

fn is_loose(descending: [u8; 5]) -> bool {
    descending[0] - descending[4] == 4 && descending.windows(2).any(|pair| pair[0] == pair[1])
}

fn evaluate(true_ranks: [u8; 5], suited: bool, settings: &[u8]) -> Value {
    let table = &RANK_TABLES[usize::from(settings[RANK_TABLE])];
    let mut ranks = true_ranks.map(|rank| table.values[usize::from(rank)]);
    ranks.sort_unstable_by_key(|&rank| Reverse(rank));
    let mut sized = [(0, 0); 5];
    for (slot, group) in sized.iter_mut().zip(ranks.chunk_by(u8::eq)) {
        *slot = (group.len(), group[0]);
    }
    sized.sort_unstable_by_key(|&group| Reverse(group));
    let mut groups = sized.map(|(_, rank)| rank);

    let held = set_of(if table.spoils_straights { ranks } else { true_ranks });
    let (low_ace, straights) =
        (AceLow::from_index(settings[ACE_LOW]), Straights::from_index(settings[STRAIGHTS]));
    let misses_ace_low = matches!(
        (low_ace, suited),
        (AceLow::Missed, _) | (AceLow::MissedUnsuited, false) | (AceLow::MissedSuited, true)
    );
    let ace_low = held == set_of([14, 2, 3, 4, 5]) && !misses_ace_low;
    let is_missed = (held == set_of([1, 2, 3, 4, 5]) && true_ranks.contains(&14) && misses_ace_low)
        || (held == set_of([10, 11, 12, 13, 14]) && straights == Straights::TopMissed);
    let wrapping = [[11, 12, 13, 14, 2], [12, 13, 14, 2, 3], [13, 14, 2, 3, 4]];
    let wraps = settings[WRAPAROUND] != 0 && wrapping.map(set_of).contains(&held);
    let loose = straights == Straights::Loose && is_loose(ranks);
    let in_a_row = held >> held.trailing_zeros() == 0b1_1111 && !is_missed;
    let straight = in_a_row || ace_low || wraps || loose;
    match low_ace {
        _ if !ace_low => {}
        AceLow::AceFirst => {}
        AceLow::HighestStraight => (groups, ranks) = ([14, 13, 12, 11, 10], [14, 13, 12, 11, 10]),
        _ => (groups, ranks) = ([0; 5], [0; 5]),
    }

    let category = match (sized[0].0, sized[1].0) {
        _ if straight && suited => StraightFlush,
        (4, _) => FourOfAKind,
        (3, 2) => FullHouse,
        _ if suited => Flush,
        _ if straight => Straight,
        (3, _) => ThreeOfAKind,
        (2, 2) => TwoPair,
        (2, _) => Pair,
        _ => HighCard,
    };
    Value { category, groups, ranks, unsure: wraps || (loose && category == Straight) }
}

impl Value {
    pub fn tie_break(&self, settings: &[u8]) -> [u8; 6] {
        let category = self.category as usize;
        let mut key = [0; 6];
        match TieBreak::from_index(settings[TIE_BREAK + category]) {
            TieBreak::LargestGroupFirst => key[..5].copy_from_slice(&self.groups),
            TieBreak::HighestCardFirst => key[..5].copy_from_slice(&self.ranks),
            TieBreak::OneGroupThenHighest => {
                key[0] = self.groups[0];
                key[1..].copy_from_slice(&self.ranks);
            }
            TieBreak::HighestRankFirst => {
                key[..5].copy_from_slice(&self.groups);
                key.sort_unstable_by_key(|&rank| Reverse(rank));
            }
            TieBreak::LowestCardFirst => {
                key[..5].copy_from_slice(&self.ranks);
                key[..5].reverse();
            }
            TieBreak::LowestOfGroupsFirst => {
                let size = |rank| self.ranks.iter().filter(|&&other| other == rank).count();
                key[..5].copy_from_slice(&self.ranks);
                key[..5].sort_unstable_by_key(|&rank| (Reverse(size(rank)), rank));
            }
            TieBreak::Sum => key[0] = self.ranks.iter().sum(),
        }
        if let Some(depth) = settings[DEPTH + category].checked_sub(1) {
            key[usize::from(depth)..].fill(0);
        }
        key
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
