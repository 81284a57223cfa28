//! What a wrong sort has in common.

use std::collections::BTreeMap;

use super::causes;
use super::order::Order;
use super::rolls::{roll, sorted};
use crate::Arg;
use crate::exercises::{Mistake, Seen};
use crate::text::message;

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
    let posed: Vec<[u8; 2]> = wrong.iter().map(|pair| [pair.input[0], pair.input[1]]).collect();
    let codes = match causes::knows_no_combination(&order) {
        true => vec!["no-combination"; posed.len()],
        false => causes::codes(&order, &posed),
    };
    for (pair, code) in wrong.iter().zip(codes) {
        found.entry(code).or_default().push(*pair);
    }
    let surprising = lists
        .iter()
        .filter(|list| !list.answer.is_sorted() && !order.agrees_with_pairs(list.answer));
    let surprising: Vec<Seen<'_>> = surprising.copied().collect();

    let mut mistakes = Vec::new();
    for (&code, cases) in &found {
        let rule = match (code, order.promoted()) {
            ("unexplained", _) => message!("rule-unexplained-rolls"),
            ("plain-promoted", promoted) => {
                let rolls: Arg = promoted.iter().map(|&index| roll(index).to_string()).collect();
                message!("rule-plain-promoted", count = promoted.len(), rolls = rolls)
            }
            _ => message!(format!("rule-{code}")),
        };
        let Some(mut mistake) = Mistake::shown_by(code, cases, rule) else { continue };
        // Sorted lowest first, a misordered pair looks right. Add a third roll to show the fault.
        if order.lowest_first && !matches!(code, "rolls-lost" | "lowest-first") {
            mistake.example.extend((0..56).rev().find(|other| !cases[0].input.contains(other)));
        }
        mistakes.push(mistake);
    }
    if !found.contains_key("unexplained") {
        let rule = message!("rule-sort-unfinished");
        mistakes.extend(Mistake::shown_by("sort-unfinished", &surprising, rule));
    }
    // Report wrong lists even when no pair that was seen explains them.
    if mistakes.is_empty() {
        let unsorted: Vec<Seen<'_>> =
            lists.into_iter().filter(|list| !list.answer.is_sorted()).collect();
        mistakes.extend(Mistake::shown_by(
            "unexplained",
            &unsorted,
            message!("rule-unexplained-rolls"),
        ));
    }
    mistakes
}
