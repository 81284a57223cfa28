//! The ways in which a learner's evaluator can differ from the real one.

use super::rank_tables::{RankTable, TABLES, TIE_BREAK_TABLES};
use crate::exercises::fitting::settings;
use crate::poker::Category::{self, *};

pub const ACE_LOW: usize = 0;
/// On or off: hands such as Q-K-A-2-3 count as straights.
pub const WRAPAROUND: usize = 1;
/// On or off: 10-J-Q-K-A is not a straight.
pub const TOP_MISSED: usize = 2;
pub const PAIRED_RUNS: usize = 3;
pub const SHORT_RUNS: usize = 4;
pub const FLUSHES: usize = 5;
/// On or off: the suit of a ten is read as "0", so that no flush has one.
pub const TEN_SUIT: usize = 6;

// Each of these four is an index into its `tables`. Where they disagree, the first decides.
pub const TEN: usize = 7;
pub const ACE: usize = 8;
pub const MISSING_RANK: usize = 9;
pub const RANK_ORDER: usize = 10;

/// The value of a category that changes places with the one below, or `OWN_ORDER`.
pub const SWAPPED: usize = 11;

// Each of the rest is nine dials, one for each category.
/// One more than the value of the category that it is taken for.
pub const TAKEN_FOR: usize = 12;
/// One more than the number of ranks that its tie-break compares.
pub const DEPTH: usize = TAKEN_FOR + 9;
pub const TIE_BREAK: usize = DEPTH + 9;
/// An index into `TIE_BREAK_TABLES`.
pub const TIE_BREAK_TABLE: usize = TIE_BREAK + 9;
pub const ON_A_TIE: usize = TIE_BREAK_TABLE + 9;
pub const DIALS: usize = ON_A_TIE + 9;

/// The `DEPTH` at which straight flushes all tie, except that a royal one wins.
pub const ONLY_ROYAL: u8 = 2;

/// The categories are in whatever order the learner's answers show.
pub const OWN_ORDER: u8 = 9;

settings! {
    /// What becomes of A-2-3-4-5.
    AceLow {
        LowestStraight,
        Missed,
        MissedUnsuited,
        MissedSuited,
        /// A straight whose ace counts high, followed by its other cards.
        AceFirst,
        /// A straight that equals 10-J-Q-K-A.
        HighestStraight,
        /// A straight whose cards add up to 28, between those of 3 to 7 and of 4 to 8.
        AddedHigh,
    }
}

settings! {
    /// Which hands with a repeated rank are straights. A `Span` has its top card four above its
    /// lowest, and a `Run` has no gap. The test takes the place of the categories up to that named.
    PairedRuns {
        None,
        SpanUpToPair,
        SpanUpToThree,
        SpanUpToFour,
        RunUpToPair,
        RunUpToThree,
        RunUpToFour,
    }
}

settings! {
    /// Which hands with only four ranks in a row are straights.
    ShortRuns {
        None,
        /// An ace, and four other ranks in a row.
        BesideAnAce,
        /// The same, but the ace may be one of the four.
        WithAnAce,
        TwoToFive,
        LowestFour,
        HighestFour,
        AnyFour,
    }
}

settings! {
    /// Which hands are flushes.
    Flushes {
        FiveOfASuit,
        AnyFour,
        LowestFour,
        HighestFour,
        /// Two suits count as one.
        ClubsAndDiamonds,
        ClubsAndHearts,
        ClubsAndSpades,
        DiamondsAndHearts,
        DiamondsAndSpades,
        HeartsAndSpades,
        RedOrBlack,
    }
}

settings! {
    /// In which order ranks are compared within a category.
    TieBreak {
        LargestGroupFirst,
        /// The right order, but the lower hand wins.
        Reversed,
        HighestCardFirst,
        LowestCardFirst,
        Sum,
        /// The largest groups first, but the lowest first among groups of one size.
        LowestOfGroupsFirst,
        /// The cards that make the category, or the highest, then the sum of the others.
        KickersAdded,
        SmallestGroupFirst,
        /// From the highest, with each rank counted once.
        HighestRankFirst,
        LowestRankFirst,
        /// The largest group, then all five cards from the highest.
        OneGroupThenHighest,
        PairsAdded,
        /// The pairs as a Python set lists them, where a two is worth 2.
        PairsInASet,
        /// The same, where a two is worth 0.
        PairsInASetFromZero,
        LowPairSkipped,
        /// Both pairs, then the highest of all five cards.
        PairsThenHighest,
    }
}

settings! {
    /// The answer when the tie-break finds no difference.
    OnATie {
        Tie,
        First,
        Second,
        Either,
    }
}

/// How many settings each dial has.
pub fn sizes() -> Vec<u8> {
    let hands = [
        AceLow::ALL.len(),
        2,
        2,
        PairedRuns::ALL.len(),
        ShortRuns::ALL.len(),
        Flushes::ALL.len(),
        2,
    ];
    let ranks = [TEN, ACE, MISSING_RANK, RANK_ORDER].map(|dial| tables(dial).len());
    let depths = Category::ALL.map(|category| match category {
        Straight => 2,
        FullHouse | FourOfAKind | StraightFlush => 3,
        TwoPair | ThreeOfAKind | Pair | HighCard | Flush => 6,
    });
    // The later tie-breaks only differ from the earlier ones in some categories.
    let tie_breaks = Category::ALL.map(|category| match category {
        Straight | StraightFlush => TieBreak::Reversed,
        HighCard | Flush => TieBreak::KickersAdded,
        Pair | ThreeOfAKind | FullHouse | FourOfAKind => TieBreak::LowestRankFirst,
        TwoPair => TieBreak::PairsThenHighest,
    } as usize + 1);
    let sizes = [
        &hands[..],
        &ranks,
        &[usize::from(OWN_ORDER) + 1],
        &[10; 9],
        &depths,
        &tie_breaks,
        &[TIE_BREAK_TABLES.len(); 9],
        &[OnATie::ALL.len(); 9],
    ];
    sizes.concat().into_iter().map(|size| size as u8).collect()
}

/// The category that a dial is about, if any.
pub fn category_of(dial: usize) -> Option<Category> {
    Some(Category::ALL[dial.checked_sub(TAKEN_FOR)? % 9])
}

/// The settings of a dial from `TEN` to `RANK_ORDER`.
pub fn tables(dial: usize) -> &'static [RankTable] {
    &TABLES[dial - TEN]
}
