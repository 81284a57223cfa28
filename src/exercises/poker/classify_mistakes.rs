//! `poker.classify`: what its wrong answers have in common.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::classes::{class, size, strength};
use super::dials::{ACE_LOW, TOP_MISSED};
use super::evaluation::HandFacts;
use super::model::Classifier;
use super::wording;
use crate::Arg;
use crate::exercises::fitting::{Blamed, Fit};
use crate::exercises::{CORE_LIMIT, Habits, Mistake, Seen};
use crate::poker::Category::{self, Flush, Straight, StraightFlush};
use crate::poker::Strength;
use crate::text::message;

/// The label of a royal flush, which many learners add. It is right only for the best hand.
const ROYAL: u8 = 9;

/// The most confusions that are reported. More would not help a beginner.
const MAX_CONFUSIONS: usize = 4;

/// Wrong answers that one slip may explain. The first two are either false or missed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Confusion {
    Flushes(bool),
    Straights(bool),
    Other(Category, Category),
}

/// The right answer to a case.
pub fn label(input: &[u8]) -> u8 {
    let strength = strength(input);
    if strength == Strength::MAX { ROYAL } else { strength.category() as u8 }
}

fn answered(hand: &Seen<'_>) -> Category {
    Category::ALL[usize::from(hand.answer[0]).min(8)]
}

/// The categories that are never the answer, and whose hands are mostly taken for lower ones.
fn never_found(seen: &[Seen<'_>]) -> Vec<Category> {
    let (mut lead_of_lower, mut is_found) = ([0; 9], [false; 9]);
    for hand in seen {
        let (real, said) = (class(hand.input).category, answered(hand));
        is_found[said as usize] = true;
        lead_of_lower[real as usize] += if said < real { 1 } else { -1 };
    }
    let is_missing = |it: &Category| !is_found[*it as usize] && lead_of_lower[*it as usize] > 0;
    Category::ALL.into_iter().filter(is_missing).collect()
}

/// A category does not show how high the ace ranks. If it makes the low straight, and not
/// the high one, it is only low.
pub fn key(dial: usize, settings: &[u8], habits: Habits) -> wording::Key {
    match wording::key(dial, settings, habits) {
        _ if dial == TOP_MISSED && settings[ACE_LOW] == 0 => ("ace-only-low", None),
        ("category-missing", _) => ("category-confused", Some(dial)),
        key => key,
    }
}

/// A test that is too kind to the ace lets through more than the model does, and may even turn
/// the corner. That is all one slip.
fn gather_false_straights(
    blamed: &mut Vec<Blamed<wording::Key>>,
    rest: &mut Vec<usize>,
    is_straight_with_an_ace: impl Fn(usize) -> bool,
) {
    let find = |code: &str| blamed.iter().position(|group| group.key.0 == code);
    let (Some(own), corner) = (find("ace-completes-straight"), find("wraparound-straight")) else {
        return;
    };
    let (mut further, others): (Vec<usize>, _) =
        rest.iter().partition(|&&at| is_straight_with_an_ace(at));
    *rest = others;
    let corner = corner.filter(|_| !further.is_empty());
    further.extend(corner.iter().flat_map(|&at| &blamed[at].cases));
    blamed[own].cases.extend(further);
    if let Some(at) = corner {
        blamed.remove(at);
    }
}

pub fn diagnose(seen: &[Seen<'_>], habits: Habits) -> Vec<Mistake> {
    let (false_royals, seen): (Vec<Seen<'_>>, Vec<_>) =
        seen.iter().partition(|hand| hand.answer == [ROYAL] && label(hand.input) != ROYAL);
    let missing = never_found(&seen);
    let (unfound, seen): (Vec<Seen<'_>>, Vec<_>) =
        seen.iter().partition(|hand| missing.contains(&class(hand.input).category));
    let said = |at: usize| answered(&seen[at]);
    let real = |at: usize| class(seen[at].input).category;

    let inputs: Vec<_> =
        (0..seen.len()).map(|at| (HandFacts::new(seen[at].input), said(at) as u8)).collect();
    let classifier = Classifier { habits, missing: &missing };
    let fit = Fit::search(&classifier, &inputs, 300);
    let wrong = (0..seen.len()).filter(|&at| said(at) != real(at));
    let (mut blamed, mut rest) =
        Blamed::group(&fit, wrong, |dial| key(dial, &fit.settings, habits));
    gather_false_straights(&mut blamed, &mut rest, |at| {
        matches!(said(at), Straight | StraightFlush) && inputs[at].0.holds(14)
    });
    let mut mistakes: Vec<_> = blamed
        .iter()
        .map(|group| {
            group.mistake(group.key.0, &seen, wording::rule(group.key, &group.dials, &fit.settings))
        })
        .collect();
    mistakes.extend(Mistake::shown_by("category-missing", &unfound, wording::missing(&missing)));
    mistakes.extend(Mistake::shown_by("category-confused", &false_royals, message!("rule-royal")));

    // The rest are narrower confusions if a class always gets the same wrong name,
    // or if the mistake is about flushes.
    let mut always: HashMap<Strength, Option<Category>> = HashMap::new();
    for (at, hand) in seen.iter().enumerate() {
        let name = always.entry(strength(hand.input)).or_insert(Some(said(at)));
        *name = name.filter(|&name| name == said(at));
    }
    let is_steady = |at: usize| always[&strength(seen[at].input)].is_some();
    // The core has as few as two hands of a class, which may agree by chance.
    let unsteady: HashSet<_> = (rest.iter().copied())
        .filter(|&at| seen.len() <= CORE_LIMIT && !is_steady(at))
        .map(|at| (real(at), said(at)))
        .collect();
    let suited = |category| matches!(category, Flush | StraightFlush);
    let runs = |category| matches!(category, Straight | StraightFlush);
    let mut confusions: BTreeMap<_, Vec<Seen<'_>>> = BTreeMap::new();
    let mut unexplained = Vec::new();
    for at in rest {
        let about_suits = suited(said(at)) != suited(real(at));
        if about_suits || is_steady(at) && !unsteady.contains(&(real(at), said(at))) {
            // False flushes are one mistake, whatever the hand really is. So are false straights.
            let kind = match about_suits {
                true => Confusion::Flushes(suited(said(at))),
                false if runs(said(at)) != runs(real(at)) => Confusion::Straights(runs(said(at))),
                false => Confusion::Other(real(at), said(at)),
            };
            confusions.entry(kind).or_default().push(seen[at]);
        } else {
            unexplained.push(seen[at]);
        }
    }
    for (index, cases) in confusions.into_values().enumerate() {
        let said = answered(&cases[0]);
        let rule = wording::confusion(class(cases[0].input).category, said);
        match index < MAX_CONFUSIONS {
            true => mistakes.extend(Mistake::shown_by("category-confused", &cases, rule)),
            false => unexplained.extend(cases),
        }
    }

    unexplained.sort_by_key(|hand| size(hand.input));
    let mut spoiled: Vec<_> = unexplained.iter().map(|hand| class(hand.input).category).collect();
    spoiled.dedup();
    let rule = message!(
        "rule-unexplained-hands",
        categories = spoiled.into_iter().map(wording::name).collect::<Arg>()
    );
    mistakes.extend(Mistake::shown_by("unexplained", &unexplained, rule));
    mistakes
}
