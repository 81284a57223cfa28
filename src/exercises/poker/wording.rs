//! The code and the message of each mistake in poker.

use super::dials::*;
use super::rank_tables::{Slip, TIE_BREAK_TABLES};
use crate::exercises::Habits;
use crate::poker::Category::{self, *};
use crate::text::message;
use crate::{Arg, Message};

/// A mistake's code. Those that are reported once for each dial also have their dial.
pub type Key = (&'static str, Option<usize>);

/// The key of a dial's mistake. Dials that one slip turns share it.
pub fn key(dial: usize, settings: &[u8], habits: Habits) -> Key {
    let code = match dial {
        ACE_LOW => match AceLow::from_index(settings[dial]) {
            AceLow::Missed | AceLow::MissedSuited | AceLow::MissedUnsuited => "ace-low-missed",
            _ => "ace-low-ranked-high",
        },
        WRAPAROUND => "wraparound-straight",
        TOP_MISSED => "top-straight-missed",
        PAIRED_RUNS => "paired-straight",
        SHORT_RUNS => match ShortRuns::from_index(settings[dial]) {
            ShortRuns::BesideAnAce | ShortRuns::WithAnAce => "ace-completes-straight",
            _ => "four-card-straight",
        },
        FLUSHES => match Flushes::from_index(settings[dial]).suits_as_one() {
            [] => "four-card-flush",
            _ => "suits-confused",
        },
        TEN_SUIT => "ten-misread",
        TEN if habits.long_ten && value_of_ten(settings) != 15 => "ten-misread",
        TEN..=RANK_ORDER | TIE_BREAK_TABLE..ON_A_TIE => match slip(dial, settings) {
            Slip::AceLow => "ace-only-low",
            Slip::Missing(_) => "rank-missing",
            Slip::Text => "ranks-as-text",
            Slip::None | Slip::Swapped(..) | Slip::Level(..) => "ranks-misordered",
        },
        SWAPPED => "categories-misordered",
        TAKEN_FOR..DEPTH => return confusion_key(dial, settings, habits),
        DEPTH..TIE_BREAK => "kickers-ignored",
        _ => tie_break_code(Category::ALL[dial - TIE_BREAK], settings),
    };
    (code, None)
}

fn value_of_ten(settings: &[u8]) -> u8 {
    tables(TEN)[usize::from(settings[TEN])].values[10]
}

fn slip(dial: usize, settings: &[u8]) -> Slip {
    match dial {
        TEN..=RANK_ORDER => tables(dial)[usize::from(settings[dial])].slip,
        _ => TIE_BREAK_TABLES[usize::from(settings[dial])].slip,
    }
}

fn taken_for(category: Category, settings: &[u8]) -> Category {
    let other = settings[TAKEN_FOR + category as usize].checked_sub(1);
    other.map_or(category, |other| Category::ALL[usize::from(other)])
}

/// Whether a hand of the `real` category passes the test for `other`, once its own test fails.
fn falls_back(real: Category, other: Category) -> bool {
    match real {
        _ if other >= real => false,
        StraightFlush => matches!(other, Flush | Straight | HighCard),
        Straight | Flush => other == HighCard,
        _ => other <= ThreeOfAKind,
    }
}

/// If answers are numbers, categories that are taken for each other are reported as misordered.
fn confusion_key(dial: usize, settings: &[u8], habits: Habits) -> Key {
    let real = Category::ALL[dial - TAKEN_FOR];
    let chain = std::iter::successors(Some(real), |&at| Some(taken_for(at, settings)));
    let is_given = Category::ALL.into_iter().any(|other| taken_for(other, settings) == real);
    if habits.numbered && chain.skip(1).take(9).any(|at| at == real) {
        ("categories-misordered", None)
    } else if falls_back(real, taken_for(real, settings)) && !is_given {
        ("category-missing", None)
    } else {
        ("category-confused", Some(dial))
    }
}

fn tie_break_code(category: Category, settings: &[u8]) -> &'static str {
    use TieBreak::*;
    let of = |category: Category| TieBreak::from_index(settings[TIE_BREAK + category as usize]);
    // With only two groups, several slips give one order. The other categories tell which it is.
    let elsewhere = |slips: &[TieBreak]| {
        [HighCard, Pair, ThreeOfAKind, Flush].into_iter().any(|other| slips.contains(&of(other)))
    };
    let lowest = [LowestCardFirst, LowestRankFirst, LowestOfGroupsFirst];
    match (of(category), category) {
        (Reversed, _) => "tie-break-reversed",
        (LowestOfGroupsFirst, TwoPair) if !elsewhere(&lowest) => "low-pair-first",
        (LowestCardFirst | LowestRankFirst | LowestOfGroupsFirst, _) => "lowest-card-first",
        (Sum | KickersAdded | PairsAdded, _) => "cards-added",
        (SmallestGroupFirst, FullHouse) if !elsewhere(&[SmallestGroupFirst]) => {
            "full-house-by-pair"
        }
        (SmallestGroupFirst, _) => "kicker-first",
        (PairsInASet | PairsInASetFromZero, _) => "pairs-unsorted",
        (LowPairSkipped, _) => "low-pair-ignored",
        (PairsThenHighest, _) => "kickers-ignored",
        _ => "highest-card-first",
    }
}

/// The rule behind the mistake that `dials` share.
pub fn rule((code, _): Key, dials: &[usize], settings: &[u8]) -> Message {
    let mut categories: Vec<_> = dials.iter().filter_map(|&dial| category_of(dial)).collect();
    categories.sort_unstable();
    categories.dedup();
    let rank = |rank: u8| message!("poker-the-rank", rank = rank);
    match code {
        "category-confused" => confusion(categories[0], taken_for(categories[0], settings)),
        "category-missing" => missing(&categories),
        "ten-misread" => match dials {
            [TEN] => message!("rule-ten-misread"),
            [TEN_SUIT] => message!("rule-ten-suit"),
            _ => message!("rule-ten-and-suit"),
        },
        "suits-confused" => {
            let sets = Flushes::from_index(settings[FLUSHES]).suits_as_one().iter();
            let symbols = |set: &u16| -> String {
                "♣♦♥♠"
                    .chars()
                    .zip(0..)
                    .filter(|(_, at)| set >> at & 1 == 1)
                    .map(|it| it.0)
                    .collect()
            };
            message!("rule-suits-confused", suits = sets.map(symbols).collect::<Arg>())
        }
        "rank-missing" => {
            let ranks = dials.iter().filter_map(|&dial| match slip(dial, settings) {
                Slip::Missing(missing) => Some(rank(missing)),
                _ => None,
            });
            message!("rule-rank-missing", ranks = ranks.collect::<Arg>())
        }
        "ranks-misordered" => match slip(RANK_ORDER, settings) {
            Slip::Swapped(low, high) => {
                message!("rule-ranks-swapped", low = rank(low), high = rank(high))
            }
            Slip::Level(low, high) => {
                message!("rule-ranks-level", low = rank(low), high = rank(high))
            }
            _ => message!("rule-ranks-misordered"),
        },
        "ranks-as-text" | "ace-only-low" if dials[0] >= TIE_BREAK_TABLE => message!(
            "rule-in-categories",
            rule = message!(format!("rule-{code}")),
            categories = categories.into_iter().map(name).collect::<Arg>(),
        ),
        _ => about_tie_breaks(code, &categories),
    }
}

/// The rule of `code`, which may go on to recall how ties are broken in some categories.
pub fn about_tie_breaks(code: &str, categories: &[Category]) -> Message {
    let breaks = categories.iter().map(|&category| {
        message!("rule-tie-break", name = name(category), category = category as u8)
    });
    message!(format!("rule-{code}"), breaks = Arg::Lines(breaks.collect()))
}

/// A category's name, in the form that is unambiguous to French players.
pub fn name(category: Category) -> Message {
    message!("rule-category-name", category = category as u8)
}

fn definitions(categories: &[Category]) -> Arg {
    let define = |&category: &Category| {
        message!("rule-definition", name = name(category), category = category as u8)
    };
    Arg::Lines(categories.iter().map(define).collect())
}

pub fn missing(categories: &[Category]) -> Message {
    let count = categories.len();
    message!("rule-category-missing", count = count, definitions = definitions(categories))
}

pub fn confusion(real: Category, taken_for: Category) -> Message {
    message!(
        "rule-category-confused",
        real = name(real),
        taken = name(taken_for),
        definitions = definitions(&[real, taken_for]),
    )
}
