//! How a learner's variant of the rules ranks the hands of one category.

use std::cmp::{Ordering, Reverse};

use arrayvec::ArrayVec;

use super::dials::*;
use super::evaluation::{Known, Value};
use super::rank_tables::TIE_BREAK_TABLES;
use crate::poker::Category::*;

type Ranks = ArrayVec<u8, 6>;

/// How two hands of one level compare. `None` if the model cannot tell.
pub fn compare(first: &Value, second: &Value, settings: &[u8]) -> Option<Ordering> {
    if let (Some(first), Some(second)) = (key(first, settings), key(second, settings)) {
        return Some(first.cmp(&second));
    }
    let (ours, theirs) = (leads(first, settings)?, leads(second, settings)?);
    let order = ours.first()?.cmp(theirs.first()?);
    let agrees = |our: &u8| theirs.iter().all(|their| our.cmp(their) == order);
    (order.is_ne() && ours.iter().all(agrees)).then_some(order)
}

/// The ranks that may be compared first, even in a hand that is taken for another category.
fn leads(value: &Value, settings: &[u8]) -> Option<Ranks> {
    let setting = |dials: usize| settings[dials + value.category as usize];
    let keeps_the_lead = match TieBreak::from_index(setting(TIE_BREAK)) {
        TieBreak::LargestGroupFirst | TieBreak::KickersAdded | TieBreak::OneGroupThenHighest => {
            true
        }
        TieBreak::LowestOfGroupsFirst => matches!(value.category, Pair | ThreeOfAKind),
        _ => false,
    };
    let is_usual = keeps_the_lead && setting(TIE_BREAK_TABLE) == 0 && setting(DEPTH) != 1;
    let of_size = |least: u8| value.groups.iter().filter(move |it| it.0 >= least).map(|it| it.1);
    let leads = match value.category {
        _ if !is_usual || value.groups[4].1 == 1 => return None,
        _ if value.known == Known::Everything => of_size(1).take(1).collect(),
        HighCard => of_size(2).chain(of_size(1).max()).collect(),
        Pair | TwoPair => of_size(2).collect(),
        ThreeOfAKind => of_size(3).collect(),
        _ => return None,
    };
    Some(leads)
}

/// What is compared, in order. `None` if the model cannot tell.
fn key(value: &Value, settings: &[u8]) -> Option<Ranks> {
    let setting = |dials: usize| settings[dials + value.category as usize];
    let table = &TIE_BREAK_TABLES[usize::from(setting(TIE_BREAK_TABLE))];
    let valued = |rank: u8| table.values.get(usize::from(rank)).copied().unwrap_or(rank);
    let is_straight = matches!(value.category, Straight | StraightFlush);
    // The table may see the ace of A-2-3-4-5 as an ace, or as a 1.
    let is_unclear = is_straight && setting(TIE_BREAK_TABLE) != 0 && value.groups[4].1 == 1;
    if value.known != Known::Everything || is_unclear {
        return None;
    }

    let mut groups = value.groups;
    if table.sorts {
        groups = groups.map(|(size, rank)| (size, valued(rank)));
        groups.sort_unstable_by_key(|&group| Reverse(group));
    }
    let groups = &mut groups[..value.groups.partition_point(|&(size, _)| size > 0)];
    let tie_break = TieBreak::from_index(setting(TIE_BREAK));
    let mut key = in_order(groups, tie_break)?;
    if !table.sorts && setting(TIE_BREAK_TABLE) != 0 {
        key.iter_mut().for_each(|rank| *rank = valued(*rank));
    }
    if tie_break == TieBreak::Reversed {
        key.iter_mut().for_each(|rank| *rank = !*rank);
    }
    if value.category == StraightFlush && setting(DEPTH) == ONLY_ROYAL {
        return Some([u8::from(value.groups[0].1 == 14)].into_iter().collect());
    }
    if let Some(depth) = setting(DEPTH).checked_sub(1) {
        key.truncate(depth.into());
    }
    Some(key)
}

fn ranks(groups: &[(u8, u8)]) -> Ranks {
    groups.iter().map(|&(_, rank)| rank).collect()
}

/// Every card, highest first.
fn cards(groups: &[(u8, u8)]) -> Ranks {
    let repeated = |&(size, rank): &(u8, u8)| std::iter::repeat_n(rank, size.into());
    let mut cards: Ranks = groups.iter().flat_map(repeated).collect();
    cards.sort_unstable_by_key(|&rank| Reverse(rank));
    cards
}

fn sum(groups: &[(u8, u8)]) -> u8 {
    groups.iter().map(|&(size, rank)| size * rank).sum()
}

fn in_order(groups: &mut [(u8, u8)], tie_break: TieBreak) -> Option<Ranks> {
    match tie_break {
        TieBreak::LargestGroupFirst | TieBreak::Reversed => {}
        TieBreak::HighestCardFirst => return Some(cards(groups)),
        TieBreak::LowestCardFirst => return Some(cards(groups).into_iter().rev().collect()),
        TieBreak::Sum => return Some([sum(groups)].into_iter().collect()),
        TieBreak::KickersAdded => {
            let (main, kickers) = groups.split_at(groups.partition_point(|it| it.0 > 1).max(1));
            return Some(ranks(main).into_iter().chain([sum(kickers)]).collect());
        }
        TieBreak::OneGroupThenHighest => {
            return Some([groups[0].1].into_iter().chain(cards(groups)).collect());
        }
        TieBreak::LowPairSkipped => {
            return Some([groups[0].1, groups[2].1].into_iter().collect());
        }
        TieBreak::PairsThenHighest => {
            return Some([groups[0].1, groups[1].1, cards(groups)[0]].into_iter().collect());
        }
        TieBreak::PairsAdded => {
            return Some([sum(&groups[..2])].into_iter().chain(ranks(&groups[2..])).collect());
        }
        TieBreak::LowestOfGroupsFirst => groups.sort_by_key(|&(size, rank)| (Reverse(size), rank)),
        TieBreak::SmallestGroupFirst => groups.sort_by_key(|&(size, rank)| (size, Reverse(rank))),
        TieBreak::HighestRankFirst => groups.sort_by_key(|&(_, rank)| Reverse(rank)),
        TieBreak::LowestRankFirst => groups.sort_by_key(|&(_, rank)| rank),
        TieBreak::PairsInASet | TieBreak::PairsInASetFromZero => {
            // A small set has 8 slots. If two values want the same, the first to come gets it.
            let offset = if tie_break == TieBreak::PairsInASet { 0 } else { 6 };
            let slot = |&(_, rank): &(u8, u8)| (rank + offset) % 8;
            if slot(&groups[0]) == slot(&groups[1]) {
                return None;
            }
            groups[..2].sort_by_key(slot);
        }
    }
    Some(ranks(groups))
}
