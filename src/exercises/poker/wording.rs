//! The code and the message of each mistake in poker.

use super::dials::*;
use crate::poker::Category;
use crate::text::message;
use crate::{Arg, Message};

/// A mistake's cause. A confusion also has its category, as each is reported apart.
pub type Key = (&'static str, Option<Category>);

/// The key of a dial's mistake. If answers are `numbered`, categories that are taken
/// for each other are reported as misordered.
pub fn key(dial: usize, settings: &[u8], numbered: bool) -> Key {
    let taken_for = |at: usize| usize::from(settings[TAKEN_FOR + at]).checked_sub(1).unwrap_or(at);
    let in_a_cycle = |start| {
        (0..9)
            .scan(start, |at, _| {
                *at = taken_for(*at);
                Some(*at)
            })
            .any(|at| at == start)
    };
    let cause = match dial {
        ACE_LOW => match AceLow::from_index(settings[dial]) {
            AceLow::AceFirst | AceLow::HighestStraight => "ace-low-ranked-high",
            _ => "ace-low-missed",
        },
        WRAPAROUND => "wraparound-straight",
        RANK_TABLE => "ranks-misordered",
        SWAPPED => "categories-misordered",
        STRAIGHTS if Straights::from_index(settings[dial]) == Straights::Loose => "loose-straight",
        STRAIGHTS => "top-straight-missed",
        TAKEN_FOR..DEPTH if numbered && in_a_cycle(dial - TAKEN_FOR) => "categories-misordered",
        TAKEN_FOR..DEPTH => return ("category-confused", category_of(dial)),
        DEPTH..TIE_BREAK => "kickers-ignored",
        _ => match TieBreak::from_index(settings[dial]) {
            TieBreak::LowestCardFirst | TieBreak::LowestOfGroupsFirst => "lowest-card-first",
            TieBreak::Sum => "cards-added",
            _ => "highest-card-first",
        },
    };
    (cause, None)
}

/// Some causes have a message of their own, but share a code.
pub fn code((cause, _): Key) -> &'static str {
    match cause {
        "loose-straight" | "top-straight-missed" => "category-confused",
        "lowest-card-first" | "cards-added" => "unexplained",
        code => code,
    }
}

/// The rule behind the mistake that `dials` share.
pub fn rule((cause, confused): Key, dials: &[usize], settings: &[u8]) -> Message {
    if let Some(category) = confused {
        return confusion(category, Category::ALL[usize::from(settings[dials[0]]) - 1]);
    }
    if dials == [RANK_TABLE] {
        let values = RANK_TABLES[usize::from(settings[RANK_TABLE])].values;
        let wrong: Vec<_> = (0..).zip(values).filter(|(rank, value)| rank != value).collect();
        match wrong[..] {
            [(14, 1)] => return message!("rule-ace-only-low"),
            [(10, 1 | 14)] => return message!("rule-ten-misread"),
            _ => {}
        }
    }
    let categories = || dials.iter().filter_map(|&dial| category_of(dial));

    let breaks = categories().map(|category| {
        message!("rule-tie-break", name = name(category), category = category as u8)
    });
    message!(format!("rule-{cause}"), breaks = Arg::Lines(breaks.collect()))
}

/// A category's name, in the form that is unambiguous to French players.
pub fn name(category: Category) -> Message {
    message!("rule-category-name", category = category as u8)
}

pub fn confusion(real: Category, taken_for: Category) -> Message {
    let define = |category: Category| {
        message!("rule-definition", name = name(category), category = category as u8)
    };
    message!(
        "rule-category-confused",
        real = name(real),
        taken = name(taken_for),
        definitions = Arg::Lines(vec![define(real), define(taken_for)]),
    )
}
