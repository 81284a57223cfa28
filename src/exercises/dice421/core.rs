//! The core of `dice421.sort`: the pairs that pin down the order, and a few lists.

use super::rolls::roll;
use crate::dice421::Kind;
use crate::exercises::{Case, Merits};

/// How many lists are taken of each length up to `SHORT`.
const LISTS_PER_LENGTH: usize = 2;
const SHORT: usize = 12;

/// How many of the longest lists are taken. They show the learner's whole order.
const LONGEST: usize = 4;

pub fn select(cases: &[Case]) -> Vec<usize> {
    let of_length = |length: usize| {
        let start = cases.partition_point(|case| case.input.len() < length);
        start..cases.partition_point(|case| case.input.len() <= length)
    };
    // Any wrong order swaps two neighbours. Other pairs help to name the mistake.
    let is_plain = |index: u8| roll(index).kind() == Kind::Plain;
    let best_plain = (0..56).find(|&index| is_plain(index)).unwrap_or_default();
    let is_clear_example = |&at: &usize| {
        let (first, second) = (cases[at].input[0], cases[at].input[1]);
        first.abs_diff(second) == 1 || first.max(second) <= best_plain
    };
    let mut core: Vec<usize> = of_length(2).filter(is_clear_example).collect();
    for lists in (1..=SHORT).filter(|&length| length != 2).map(of_length) {
        let step = lists.len() / (LISTS_PER_LENGTH + 1) + 1;
        core.extend(lists.step_by(step).skip(1));
    }
    // The cases end with all the rolls in order, then in reverse order.
    core.extend((of_length(2).end..cases.len()).rev().take(LONGEST));
    core
}

pub fn merits(rolls: &[u8], merits: &mut Merits) {
    match *rolls {
        [first, second] if first.abs_diff(second) > 1 => {
            merits.shows([first, second].map(|index| roll(index).kind() as u8));
            merits.shows((first, roll(second).kind() == Kind::Plain));
        }
        _ => merits.exposes(rolls),
    }
}
