//! What a wrong sort has in common.
//!
//! The faulty model is the learner's own order of the rolls: the right one with
//! some kinds of roll moved, or with equal points left as they came.

use std::collections::BTreeMap;

use super::order::{Order, equal_points, high_low};
use super::rolls::{roll, sorted};
use crate::Arg;
use crate::dice421::Kind;
use crate::exercises::{Mistake, Seen};
use crate::text::message;

const MISPLACED: [(&str, Kind); 3] = [
    ("two-aces-misplaced", Kind::TwoAces),
    ("triple-misplaced", Kind::ThreeOfAKind),
    ("straight-misplaced", Kind::Straight),
];

/// Causes that have a message of their own, but the code "unexplained".
const TOP_LOST: &str = "lost-421";
const PROMOTED: &str = "plain-promoted";

pub fn diagnose(seen: &[Seen<'_>]) -> Vec<Mistake> {
    let (whole, lost): (Vec<Seen<'_>>, Vec<_>) =
        seen.iter().partition(|case| sorted(case.answer) == sorted(case.input));
    let (pairs, lists): (Vec<Seen<'_>>, Vec<_>) =
        whole.into_iter().partition(|case| case.input.len() == 2);
    let Some(order) = Order::new(&pairs, &lists, &lost) else {
        let unsorted: Vec<_> = pairs.into_iter().filter(|pair| !pair.answer.is_sorted()).collect();
        let lost = Mistake::shown_by("rolls-lost", &lost, message!("rule-rolls-lost"));
        let rule = message!("rule-unexplained-rolls");
        return lost.into_iter().chain(Mistake::shown_by("unexplained", &unsorted, rule)).collect();
    };

    let mut found: BTreeMap<&'static str, Vec<Seen<'_>>> = BTreeMap::new();
    found.insert("rolls-lost", lost);
    if order.lowest_first {
        found.insert(
            "lowest-first",
            pairs
                .iter()
                .filter(|pair| !pair.answer.is_sorted() && !order.is_wrong(pair.input))
                .copied()
                .collect(),
        );
    }
    let wrong: Vec<Seen<'_>> =
        pairs.iter().filter(|pair| order.is_wrong(pair.input)).copied().collect();
    for (pair, code) in wrong.iter().zip(codes(&order, &wrong)) {
        found.entry(code).or_default().push(*pair);
    }
    let surprising = lists
        .iter()
        .filter(|list| !list.answer.is_sorted() && !order.agrees_with_pairs(list.answer));
    let surprising: Vec<Seen<'_>> = surprising.copied().collect();

    let mut mistakes = Vec::new();
    for (&cause, cases) in &found {
        let (code, rule) = match cause {
            "unexplained" => (cause, message!("rule-unexplained-rolls")),
            TOP_LOST => ("unexplained", message!("rule-top-roll")),
            PROMOTED => {
                let rolls: Arg =
                    order.promoted().iter().map(|&index| roll(index).to_string()).collect();
                ("unexplained", message!("rule-plain-promoted", rolls = rolls))
            }
            code => (code, message!(format!("rule-{code}"))),
        };
        let Some(mut mistake) = Mistake::shown_by(code, cases, rule) else { continue };
        // Sorted lowest first, a misordered pair looks right. Add a third roll to show the fault.
        if order.lowest_first && !matches!(code, "rolls-lost" | "lowest-first") {
            mistake.example.extend((0..56).rev().find(|other| !cases[0].input.contains(other)));
        }
        mistakes.push(mistake);
    }
    if !found.contains_key("unexplained") {
        mistakes.extend(Mistake::shown_by(
            "unexplained",
            &surprising,
            message!("rule-unexplained-lists"),
        ));
    }
    // Report wrong lists even when no pair that was seen explains them.
    if mistakes.is_empty() {
        let unsorted: Vec<Seen<'_>> =
            lists.into_iter().filter(|list| !list.answer.is_sorted()).collect();
        mistakes.extend(Mistake::shown_by(
            "unexplained",
            &unsorted,
            message!("rule-unexplained-lists"),
        ));
    }
    mistakes
}

/// A cause for each `wrong` pair.
fn codes(order: &Order, wrong: &[Seen<'_>]) -> Vec<&'static str> {
    let posed = wrong.iter().map(|case| high_low(case.input));
    let wrong = order.known_pairs().filter(|pair| order.is_wrong(pair));
    let wrong: Vec<[u8; 2]> = wrong.map(|pair| high_low(&pair)).collect();
    let by_dice = order.ties_go_by_dice();
    let is_plain = |index| roll(index).kind() == Kind::Plain;
    // If 4-2-1 ranks below a plain roll, it is blamed for every wrong pair that it is in.
    let top_is_lost = wrong.iter().any(|&[high, low]| high == 0 && is_plain(low));
    let sorts_at_all = order.known_pairs().any(|[first, second]| order.prefers(first, second));
    let promoted = order.promoted();

    let settled = |pair @ [high, low]: [u8; 2]| {
        let inverted = order.prefers(low, high);
        // Without the other pairs, this could as well be a plain roll that is promoted.
        let is_ambiguous = order.is_partial && inverted && is_plain(high);
        if !sorts_at_all || is_ambiguous || !order.is_transitive(pair) {
            Some("unexplained")
        } else if high == 0 && top_is_lost {
            Some(TOP_LOST)
        } else if promoted.contains(&low) {
            Some(PROMOTED)
        } else if equal_points(pair) && (!inverted || by_dice || is_plain(high)) {
            Some("equal-points-unsorted")
        } else {
            None
        }
    };
    let open: Vec<[u8; 2]> =
        wrong.iter().copied().filter(|&pair| settled(pair).is_none()).collect();

    // Blame the fewest misplaced kinds that explain the other pairs. Break ties by the kinds
    // that the learner keeps contiguous, then by the fewest rolls moved.
    let blame = |kinds: u8, pair: [u8; 2]| {
        let chosen = MISPLACED.into_iter().enumerate().filter(|(at, _)| kinds >> at & 1 == 1);
        chosen.map(|(_, misplaced)| misplaced).find_map(|(code, kind)| {
            // 1-1-1 is both two aces and three of a kind.
            let is_of_kind = |&index: &u8| match roll(index).kind() {
                Kind::ThreeAces => kind != Kind::Straight,
                own => own == kind,
            };
            pair.into_iter().find(is_of_kind).map(|index| (code, index))
        })
    };
    let kinds = (0..8).min_by_key(|&kinds: &u8| {
        let blamed = || open.iter().map(|&pair| blame(kinds, pair));
        let moved = blamed().flatten().fold(0_u64, |moved, (_, index)| moved | 1 << index);
        let mut as_two_aces = blamed().flatten().filter(|&(code, _)| code == MISPLACED[0].0);
        let only_three_aces = kinds & 1 == 1 && as_two_aces.all(|(_, index)| index == 1);
        let is_scattered =
            |&at: &usize| kinds >> at & 1 == 1 && !order.is_contiguous(MISPLACED[at].1);
        (
            blamed().filter(Option::is_none).count(),
            kinds.count_ones(),
            only_three_aces,
            (0..MISPLACED.len()).filter(is_scattered).count(),
            moved.count_ones(),
        )
    });
    let code =
        |pair| settled(pair).or(blame(kinds.unwrap_or_default(), pair).map(|(code, _)| code));
    posed.map(|pair| code(pair).unwrap_or("unexplained")).collect()
}
