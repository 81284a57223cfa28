//! The ways in which a learner's evaluator can differ from the real one.

use std::sync::LazyLock;

use crate::exercises::fitting::settings;
use crate::poker::Category::{self, Straight, StraightFlush};

pub const ACE_LOW: usize = 0;
/// On or off: hands such as Q-K-A-2-3 count as straights.
pub const WRAPAROUND: usize = 1;
/// An index into `RANK_TABLES`.
pub const RANK_TABLE: usize = 2;
/// The value of a category that changes places with the one below, or `OWN_ORDER`.
pub const SWAPPED: usize = 3;
pub const STRAIGHTS: usize = 4;

// Each of the rest is nine dials, one for each category.
/// One more than the value of the category that it is taken for.
pub const TAKEN_FOR: usize = 5;
/// One more than the number of ranks that its tie-break compares.
pub const DEPTH: usize = TAKEN_FOR + 9;
pub const TIE_BREAK: usize = DEPTH + 9;
pub const ON_A_TIE: usize = TIE_BREAK + 9;
pub const DIALS: usize = ON_A_TIE + 9;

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
    }
}

settings! {
    /// Which other hands are straights.
    Straights {
        FiveInARow,
        /// Any whose top card is four above the lowest, even with a pair.
        Loose,
        /// All but 10-J-Q-K-A.
        TopMissed,
    }
}

settings! {
    /// In which order ranks are compared within a category.
    TieBreak {
        LargestGroupFirst,
        HighestCardFirst,
        /// The largest group, then all five cards from the highest.
        OneGroupThenHighest,
        /// From the highest, with each rank counted once.
        HighestRankFirst,
        LowestCardFirst,
        /// The largest groups first, but the lowest first among groups of one size.
        LowestOfGroupsFirst,
        Sum,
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

/// A wrong value for each rank, and whether straights suffer from it too.
pub struct RankTable {
    pub values: [u8; 15],
    pub spoils_straights: bool,
}

pub static RANK_TABLES: LazyLock<Vec<RankTable>> = LazyLock::new(|| {
    let right: [u8; 15] = std::array::from_fn(|rank| rank as u8);
    let changed = |changes: &[(usize, usize)]| {
        let mut values = right;
        changes.iter().for_each(|&(rank, value)| values[rank] = value as u8);
        values
    };
    // The ace left at 1, and "10" read as its first character.
    let mut tables = vec![changed(&[(14, 1)]), changed(&[(10, 1)]), changed(&[(10, 14)])];
    for high in 3..=14 {
        for low in if high > 10 { 10..high } else { high - 1..high } {
            tables.push(changed(&[(low, high), (high, low)]));
        }
        tables.extend([changed(&[(high, high - 1)]), changed(&[(high - 1, high)])]);
    }
    // Ten, jack, queen, king and ace, compared as text.
    for letters in [
        ["T", "J", "Q", "K", "A"],
        ["10", "J", "Q", "K", "A"],
        ["10", "V", "D", "R", "1"],
        ["10", "V", "D", "R", "A"],
        ["10", "11", "12", "13", "14"],
    ] {
        let text =
            |rank: usize| if rank < 10 { rank.to_string() } else { letters[rank - 10].into() };
        let value = |rank| 2 + (2..=14).filter(|&other| text(other) < text(rank)).count() as u8;
        tables.push(std::array::from_fn(value));
    }
    let both =
        |values| [true, false].map(|spoils_straights| RankTable { values, spoils_straights });
    let right = RankTable { values: right, spoils_straights: true };
    [right].into_iter().chain(tables.into_iter().flat_map(both)).collect()
});

/// How many settings each dial has.
pub fn sizes() -> Vec<u8> {
    let own_order = usize::from(OWN_ORDER);
    let general = [AceLow::ALL.len(), 2, RANK_TABLES.len(), own_order + 1, Straights::ALL.len()];
    let tie_breaks = Category::ALL.map(|category| match category {
        Straight | StraightFlush => 1,
        _ => TieBreak::ALL.len(),
    });
    let sizes = [&general[..], &[10; 9], &[6; 9], &tie_breaks, &[OnATie::ALL.len(); 9]].concat();
    sizes.into_iter().map(|size| size as u8).collect()
}

/// The category that a dial is about, if any.
pub fn category_of(dial: usize) -> Option<Category> {
    Some(Category::ALL[dial.checked_sub(TAKEN_FOR)? % 9])
}
