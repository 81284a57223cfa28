//! `poker.classify`: what its wrong answers have in common.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::classes::{class, size, strength};
use super::evaluation::HandFacts;
use super::model::Classifier;
use super::wording;
use crate::Arg;
use crate::exercises::fitting::{Blamed, Fit};
use crate::exercises::{CORE_LIMIT, Mistake, Seen};
use crate::poker::Category::{self, Flush, StraightFlush};
use crate::poker::Strength;
use crate::text::message;

/// The label of a royal flush, which many learners add. It is right only for the best hand.
const ROYAL: u8 = 9;

/// The most confusions that are reported. More would not help a beginner.
const MAX_CONFUSIONS: usize = 4;

/// The right answer to a case.
pub fn label(input: &[u8]) -> u8 {
    let strength = strength(input);
    if strength == Strength::MAX { ROYAL } else { strength.category() as u8 }
}

pub fn diagnose(seen: &[Seen<'_>], numbered: bool) -> Vec<Mistake> {
    let (false_royals, seen): (Vec<Seen<'_>>, Vec<_>) =
        seen.iter().partition(|hand| hand.answer == [ROYAL] && label(hand.input) != ROYAL);
    let said = |at: usize| Category::ALL[usize::from(seen[at].answer[0]).min(8)];
    let real = |at: usize| class(seen[at].input).category;

    let inputs: Vec<_> =
        (0..seen.len()).map(|at| (HandFacts::new(seen[at].input), said(at) as u8)).collect();
    let fit = Fit::search(&Classifier, &inputs, 300);
    let wrong = (0..seen.len()).filter(|&at| said(at) != real(at));
    let (blamed, rest) =
        Blamed::group(&fit, wrong, |dial| wording::key(dial, &fit.settings, numbered));
    let mut mistakes: Vec<_> = blamed
        .iter()
        .map(|group| {
            group.mistake(
                wording::code(group.key),
                &seen,
                wording::rule(group.key, &group.dials, &fit.settings),
            )
        })
        .collect();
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
    let mut confusions: BTreeMap<_, Vec<Seen<'_>>> = BTreeMap::new();
    let mut unexplained = Vec::new();
    for at in rest {
        let about_suits = suited(said(at)) != suited(real(at));
        if about_suits || is_steady(at) && !unsteady.contains(&(real(at), said(at))) {
            // False flushes are one mistake, whatever the hand really is.
            let real = Some(real(at)).filter(|_| !about_suits);
            confusions
                .entry((real, about_suits && suited(said(at)), real.map(|_| said(at))))
                .or_default()
                .push(seen[at]);
        } else {
            unexplained.push(seen[at]);
        }
    }
    for (index, cases) in confusions.into_values().enumerate() {
        let said = Category::ALL[usize::from(cases[0].answer[0]).min(8)];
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
