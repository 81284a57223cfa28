//! The core of each poker exercise: a few cases for each feature that a solution can get wrong.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::classes::{Class, class, deciding_position, rank, strength};
use super::dials::DIALS;
use super::evaluation::HandFacts;
use super::model::{Classifier, Comparer};
use crate::exercises::coverage::{Features, cover};
use crate::exercises::fitting::{Model, single_mistakes};
use crate::exercises::{Case, Habits, Merits};
use crate::poker::Category::{self, *};

/// Something about a hand that can lead to the wrong category.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum HandFeature {
    /// The ranks of a straight, or of a hand that passes for one.
    Ranks(Category, [u8; 5]),
    /// The rank of the most significant card.
    Lead(Category, u8),
    /// The rank of the least significant card.
    Last(Category, u8),
    /// Which cards equal the next one, once sorted.
    SortedGroups(Category, u8),
    /// Which cards are part of the largest group, as dealt.
    DealtGroups(Category, u8),
    /// Whether the ranks are dealt in ascending order, and whether in descending order.
    Sorted(Category, bool, bool),
    /// The suit of a flush.
    Suit(Category, u8),
    /// Two suits, and no others.
    TwoSuits(u8),
    /// Four cards share a suit. The fifth is dealt at this position.
    OddSuitDealt(Category, usize),
    /// Four cards share a suit. So many cards rank below the fifth.
    OddSuitSorted(Category, usize),
    /// The top card is four above the lowest, yet some ranks repeat.
    SpansFive(Category, u8),
    /// The ranks have no gap, yet some repeat.
    PairedRun(Category, u8),
    /// Four ranks in a row, and an ace that does not complete them.
    AceBesideFour(Category),
    /// Five different ranks, with a single gap after so many cards.
    OneGap(Category, u32, bool),
    /// Four cards of the straight that starts at this rank.
    FourOfStraight(Category, u8),
    /// Two ranks that are easily taken for each other.
    Confusable(u8, u8),
    /// A rank beside an ace, whose value it may get by default.
    BesideAnAce(Category, u8),
}

/// Something about a deal that can lead to the wrong winner.
#[derive(PartialEq, Eq, Hash)]
enum DealFeature {
    /// The loser's category, the winner's, and how their leading ranks compare.
    Meeting(Category, Category, Ordering),
    /// The position that decides within a category, and what a wrong tie-break makes of it.
    Decided(Category, usize, WrongTieBreak, Ordering),
    /// Which of the first four wrong tie-breaks pick the loser. This tells them apart.
    Misled(Category, [bool; 4]),
    /// The two ranks that decide, and whether they lead their hands.
    DecidingRanks(u8, u8, bool),
    /// A rank that decides against the one just below with no help, and whether it leads.
    Unaided(u8, bool),
    /// A rank that beats the one just below, and whether it leads. Their order as text may differ.
    NextRank(Category, u8, bool),
    /// A tie, and whether it is between low straights.
    Tie(Category, bool),
    /// A low or false straight, suited or not, and the category that it meets.
    OddStraight(Category, bool, Category),
    /// A low straight against another straight with this top card.
    LowStraight(Category, u8),
    /// The winner would lose if its category were missed.
    Winner(HandFeature),
    /// The loser would win if it were taken for a straight or a flush.
    Loser(HandFeature),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum WrongTieBreak {
    HighestFirst,
    LowestFirst,
    Sum,
    NextGroup,
    LastCard,
}

impl WrongTieBreak {
    const ALL: [Self; 5] =
        [Self::HighestFirst, Self::LowestFirst, Self::Sum, Self::NextGroup, Self::LastCard];
}

/// Of the ordinary cases, one in so many is looked at, to save time.
const STRIDE: usize = 7;

pub fn of_hands(cases: &[Case]) -> Vec<usize> {
    let candidates = (0..cases.len()).filter(|&at| cases[at].is_notable || at % STRIDE == 0);
    cover(candidates.collect(), |index, features| {
        let ids = &cases[index].input;
        let class = class(ids);
        hand_features(ids, class, |feature| {
            let quota = match feature {
                HandFeature::Ranks(..) if class.is_ace_low() => 5,
                HandFeature::AceBesideFour(..) => 3,
                HandFeature::Ranks(..)
                | HandFeature::Sorted(..)
                | HandFeature::FourOfStraight(..)
                | HandFeature::SortedGroups(..)
                | HandFeature::SpansFive(..)
                | HandFeature::Confusable(..) => 2,
                _ => 1,
            };
            features.want(quota, feature);
        });
    })
}

/// One seat of each deal. `Exercise::twin` adds the other.
pub fn of_deals(cases: &[Case]) -> Vec<usize> {
    let candidates = (0..cases.len()).step_by(2);
    let candidates = candidates.filter(|&at| cases[at].is_notable || at % STRIDE == 0);
    cover(candidates.collect(), |index, features| {
        deal_features(&cases[index].input, features);
    })
}

static MISTAKES: LazyLock<Vec<(usize, Vec<u8>)>> =
    LazyLock::new(|| single_mistakes(&Comparer::new(&[], Habits::ANY)));

/// Notes each single mistake under which the model never gives the right answer.
fn note_mistakes<M: Model>(model: &M, input: &M::Input, merits: &mut Merits) {
    let right = model.answer(&[0; DIALS], input);
    for (index, (_, settings)) in MISTAKES.iter().enumerate() {
        if model.answer(settings, input) & right == 0 {
            merits.exposes(index);
        }
    }
}

pub fn merits_of_hand(ids: &[u8], merits: &mut Merits) {
    note_mistakes(&Classifier::ANY, &HandFacts::new(ids), merits);
    hand_features(ids, class(ids), |feature| match feature {
        HandFeature::Ranks(..)
        | HandFeature::SortedGroups(..)
        | HandFeature::OddSuitDealt(Category::HighCard, _)
        | HandFeature::OddSuitSorted(Category::HighCard, _) => merits.exposes(feature),
        _ => merits.shows(feature),
    });
}

pub fn merits_of_deal(ids: &[u8], merits: &mut Merits) {
    let hands = [HandFacts::new(&ids[..5]), HandFacts::new(&ids[5..])];
    note_mistakes(&Comparer::new(&[], Habits::ANY), &hands, merits);
    let winner = strength(&ids[..5]).cmp(&strength(&ids[5..]));
    merits.exposes(hands.map(|hand| hand.category));
    for feature in Features::of(|features| deal_features(ids, features)) {
        merits.shows((&feature, winner));
        match feature {
            DealFeature::Tie(..)
            | DealFeature::Loser(HandFeature::OddSuitDealt(..) | HandFeature::OddSuitSorted(..)) => {
                merits.exposes(feature)
            }
            _ => merits.shows(feature),
        }
    }
}

/// One bit for each true flag.
fn bits(flags: impl Iterator<Item = bool>) -> u8 {
    flags.fold(0, |bits, flag| bits << 1 | u8::from(flag))
}

fn ascending(class: &Class) -> [u8; 5] {
    let mut ranks = class.ranks;
    ranks.sort_unstable();
    ranks
}

fn are_confusable(low: u8, high: u8) -> bool {
    high == low + 1 || low >= 10 || (low, high) == (2, 14)
}

fn hand_features(ids: &[u8], class: &Class, mut note: impl FnMut(HandFeature)) {
    use HandFeature::*;
    let (category, sorted) = (class.category, ascending(class));
    let dealt: [u8; 5] = std::array::from_fn(|at| rank(ids[at]));
    let is_straight = matches!(category, Straight | StraightFlush);
    let groups = bits(sorted.windows(2).map(|pair| pair[0] == pair[1]));

    if class.looks_straight() {
        note(Ranks(category, class.ranks));
    }
    note(Lead(category, class.ranks[0]));
    note(Last(category, class.ranks[4]));
    note(SortedGroups(category, groups));
    note(Sorted(category, dealt.is_sorted(), dealt.iter().rev().is_sorted()));
    if groups != 0 {
        note(DealtGroups(category, bits(dealt.iter().map(|&rank| rank == class.ranks[0]))));
    }

    let suits = ids.iter().fold(0_u8, |suits, id| suits | 1 << (id % 4));
    if suits.count_ones() == 1 {
        note(Suit(category, suits));
    } else if suits.count_ones() == 2 {
        note(TwoSuits(suits));
        let is_alone = |&at: &usize| ids.iter().filter(|&id| id % 4 == ids[at] % 4).count() == 1;
        if let Some(odd) = (0..5).find(is_alone) {
            note(OddSuitDealt(category, odd));
            note(OddSuitSorted(category, sorted.partition_point(|&rank| rank < dealt[odd])));
        }
    }

    if groups != 0 && sorted[4] - sorted[0] == 4 {
        note(SpansFive(category, groups));
    }
    if groups != 0 && sorted.windows(2).all(|pair| pair[1] - pair[0] <= 1) {
        note(PairedRun(category, groups));
    }
    if category <= Pair && sorted[4] == 14 {
        sorted[..4].iter().for_each(|&rank| note(BesideAnAce(category, rank)));
    }
    if groups == 0 && !is_straight {
        if sorted[4] == 14 && sorted[3] - sorted[0] == 3 {
            note(AceBesideFour(category));
        }
        // An ace is held as both 14 and 1.
        let held =
            sorted.iter().fold(u16::from(sorted[4] == 14) << 1, |held, rank| held | 1 << rank);
        let gaps = bits(sorted.windows(2).map(|pair| pair[1] > pair[0] + 1));
        if gaps.count_ones() == 1 {
            note(OneGap(category, gaps.ilog2(), sorted[4] - sorted[0] == 5));
        }
        for low in (1..=10).filter(|low| (held >> low & 0b1_1111).count_ones() == 4) {
            note(FourOfStraight(category, low));
        }
    }
    if category == HighCard {
        for (at, &low) in sorted.iter().enumerate() {
            let higher = sorted[at + 1..].iter().filter(|&&high| are_confusable(low, high));
            higher.for_each(|&high| note(Confusable(low, high)));
        }
    }
}

fn deal_features(ids: &[u8], features: &mut Features<DealFeature>) {
    use DealFeature::*;
    let mut hands = [&ids[..5], &ids[5..]].map(|ids| (ids, class(ids)));
    hands.sort_by_key(|(_, class)| class.strength);
    let [(loser_ids, loser), (winner_ids, winner)] = hands;
    if loser.strength == winner.strength {
        features.want(3, Tie(loser.category, loser.is_ace_low()));
        return;
    }
    for (odd, other) in [(loser, winner), (winner, loser)] {
        let is_odd = |class: &Class| class.is_ace_low() || class.is_false_straight();
        if odd.is_ace_low() && other.category == odd.category {
            features.want(1, LowStraight(odd.category, other.ranks[0].clamp(7, 13) / 2));
        } else if is_odd(odd) && !is_odd(other) {
            features.want(1, OddStraight(odd.category, odd.is_ace_low(), other.category));
        }
    }
    if [loser, winner].iter().any(|class| class.is_ace_low()) {
        return;
    }

    let are_adjacent = winner.category as u8 == loser.category as u8 + 1;
    if loser.category != winner.category {
        let leads = loser.ranks[0].cmp(&winner.ranks[0]);
        if leads.is_ne() && !loser.is_false_straight() && !winner.is_false_straight() {
            let quota = if are_adjacent { 3 } else { 1 };
            features.want(quota, Meeting(loser.category, winner.category, leads));
        }
    } else if let Some(position) = deciding_position(loser, winner) {
        let (low, high) = (loser.ranks[position], winner.ranks[position]);
        // A hand that holds both ranks would hide a swap of the two.
        if are_confusable(low, high) && !loser.ranks.contains(&high) && !winner.ranks.contains(&low)
        {
            features.want(1, DecidingRanks(low, high, position == 0));
            // Later cards that favour the winner would hide that the two are level.
            let later = |class: &'static Class| {
                class.ranks[position..].iter().filter(move |&&rank| rank != class.ranks[position])
            };
            if high == low + 1 && later(loser).ge(later(winner)) {
                features.want(1, Unaided(high, position == 0));
            }
        }
        let past_nine = if position == 0 { 10..=14 } else { 10..=12 };
        if high == low + 1 && (past_nine.contains(&high) || winner.looks_straight()) {
            features.want(1, NextRank(loser.category, high, position == 0));
        }
        let (ours, theirs) = (ascending(loser), ascending(winner));
        let next = |class: &Class| {
            class.ranks[position..].iter().copied().find(|&rank| rank != class.ranks[position])
        };
        let orders = [
            ours.iter().rev().cmp(theirs.iter().rev()),
            ours.cmp(&theirs),
            ours.iter().sum::<u8>().cmp(&theirs.iter().sum()),
            next(loser).cmp(&next(winner)),
            loser.ranks[4].cmp(&winner.ranks[4]),
        ];
        for (tie_break, order) in WrongTieBreak::ALL.into_iter().zip(orders) {
            if order.is_ne() {
                features.want(2, Decided(loser.category, position, tie_break, order));
            }
        }
        if position == 0 {
            let misleads = |at: usize| orders[at].is_gt() && (at < 3 || loser.category == TwoPair);
            features.want(1, Misled(loser.category, std::array::from_fn(misleads)));
        }
    }

    // A straight falls to a high card if it is missed, and a straight flush to a flush.
    let fallback = match winner.category {
        Straight => Some(HighCard),
        StraightFlush => Some(Flush),
        _ => None,
    };
    if fallback.is_some_and(|fallback| loser.category > fallback) {
        let feature = HandFeature::Ranks(winner.category, winner.ranks);
        features.want(if winner.ranks[0] == 14 { 2 } else { 1 }, Winner(feature));
    }
    if are_adjacent {
        hand_features(winner_ids, winner, |feature| {
            if matches!(feature, HandFeature::SortedGroups(..) | HandFeature::Suit(..)) {
                features.want(1, Winner(feature));
            }
        });
    }
    if winner.category <= Straight {
        hand_features(loser_ids, loser, |feature| match feature {
            HandFeature::OddSuitDealt(HighCard, _) | HandFeature::OddSuitSorted(HighCard, _) => {
                features.want(1, Loser(feature));
            }
            HandFeature::AceBesideFour(..) if winner.category < Straight => {
                features.want(3, Loser(feature));
            }
            HandFeature::SpansFive(..)
            | HandFeature::PairedRun(..)
            | HandFeature::OneGap(..)
            | HandFeature::Ranks(HighCard, _)
                if winner.category < Straight =>
            {
                features.want(1, Loser(feature));
            }
            _ => {}
        });
    }
}
