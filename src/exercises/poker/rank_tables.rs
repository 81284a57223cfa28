//! The wrong values that learners give to the ranks.

use std::sync::LazyLock;

/// How a table came to be wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    None,
    /// The ace is left at 1.
    AceLow,
    /// This rank is not found, and gets a default: the lowest value, the ace's, or a higher one.
    Missing(u8),
    /// The lower of two ranks and the higher have each other's values.
    Swapped(u8, u8),
    /// Two ranks have the same value.
    Level(u8, u8),
    Text,
}

/// A value for each rank. It always spoils the tie-breaks.
pub struct RankTable {
    pub values: [u8; 15],
    pub slip: Slip,
    pub spoils_straights: bool,
    /// Ranks of one value make pairs.
    pub spoils_groups: bool,
}

const RIGHT: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

type Faulty = (Slip, [u8; 15]);

fn changed(slip: Slip, changes: &[(u8, u8)]) -> Faulty {
    let mut values = RIGHT;
    changes.iter().for_each(|&(rank, value)| values[usize::from(rank)] = value);
    (slip, values)
}

fn ace_low() -> Faulty {
    changed(Slip::AceLow, &[(14, 1)])
}

fn missing(rank: u8) -> impl Iterator<Item = Faulty> {
    let defaults: &[u8] = if rank == 14 { &[0] } else { &[1, 0, 14, 15] };
    defaults.iter().map(move |&value| changed(Slip::Missing(rank), &[(rank, value)]))
}

fn misordered() -> impl Iterator<Item = Faulty> {
    (3..=14).flat_map(|high| {
        let lows = if high > 10 { 10..high } else { high - 1..high };
        let swap = move |low| changed(Slip::Swapped(low, high), &[(low, high), (high, low)]);
        let level = |change| changed(Slip::Level(high - 1, high), &[change]);
        // A king who is worth an ace is one of the `missing`.
        let raised = (high < 14).then(|| level((high - 1, high)));
        lows.map(swap).chain([level((high, high - 1))]).chain(raised)
    })
}

/// The ranks in the order of their text, for each way to write those from the ten to the ace.
fn as_text() -> impl Iterator<Item = Faulty> {
    let spellings = [
        ["T", "J", "Q", "K", "A"],
        ["10", "J", "Q", "K", "A"],
        ["10", "J", "Q", "K", "1"],
        ["10", "V", "D", "R", "1"],
        ["10", "V", "D", "R", "A"],
        ["T", "V", "D", "R", "A"],
        ["10", "11", "12", "13", "14"],
    ];
    spellings.into_iter().map(|letters| {
        let text =
            |rank: usize| if rank < 10 { rank.to_string() } else { letters[rank - 10].into() };
        let value = |rank| 2 + (2..=14).filter(|&other| text(other) < text(rank)).count() as u8;
        (Slip::Text, std::array::from_fn(value))
    })
}

/// Numbers that are sorted as text, as in JavaScript. No run then goes from the nine to the ten.
fn sorted_as_text() -> Faulty {
    (Slip::Text, RIGHT.map(|rank| if rank < 10 { rank + 4 } else { rank - 10 }))
}

/// The right table, then each faulty one with each part of the evaluator that it can spoil.
fn in_each_part(faulty: impl Iterator<Item = Faulty>) -> Vec<RankTable> {
    let right = (Slip::None, RIGHT, true, true);
    let variants = faulty.flat_map(|(slip, values)| {
        let merges = (2..14).any(|rank| values[rank + 1..].contains(&values[rank]));
        // A ten that is worth 1 pairs with an ace that is too.
        let parts = if merges || values[10] == 1 { 4 } else { 2 };
        (0..parts).map(move |part| (slip, values, part & 1 == 0, part & 2 == 0))
    });
    let table = |(slip, values, spoils_straights, spoils_groups)| RankTable {
        values,
        slip,
        spoils_straights,
        spoils_groups,
    };
    std::iter::once(right).chain(variants).map(table).collect()
}

/// For the ten, the ace, a missing rank, and the order of the ranks.
pub static TABLES: LazyLock<[Vec<RankTable>; 4]> = LazyLock::new(|| {
    [
        in_each_part(missing(10)),
        in_each_part(std::iter::once(ace_low())),
        in_each_part((2..=14).filter(|&rank| rank != 10).flat_map(missing)),
        in_each_part(misordered().chain(as_text()).chain([sorted_as_text()])),
    ]
});

/// A table that only one category's tie-break uses.
pub struct TieBreakTable {
    pub values: [u8; 15],
    pub slip: Slip,
    /// The cards are sorted by these values, and not only compared by them.
    pub sorts: bool,
}

pub static TIE_BREAK_TABLES: LazyLock<Vec<TieBreakTable>> = LazyLock::new(|| {
    let both = |(slip, values)| [true, false].map(|sorts| TieBreakTable { values, slip, sorts });
    let right = TieBreakTable { values: RIGHT, slip: Slip::None, sorts: false };
    std::iter::once(right).chain(as_text().chain([ace_low()]).flat_map(both)).collect()
});
