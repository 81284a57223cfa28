//! `poker.classify`. An answer is a category's value, or 9 for a royal flush.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::classes::{CLASSES, Class, class, classes_of, size, strength};
use super::core;
use super::model::{self, Classifier, Five};
use crate::Arg;
use crate::exercises::fitting::{Blamed, Fit};
use crate::exercises::{CORE_LIMIT, Case, Exercise, Mistake, Seen, Topics, smallest_first};
use crate::poker::Category::{self, *};
use crate::poker::Strength;
use crate::random::Random;
use crate::text::message;

pub struct Classify;

/// The topics before it are the categories, by value.
const ACE_LOW: usize = 9;

/// The tenth label that many learners have. It is right only for the best hand.
const ROYAL: u8 = 9;

/// Past so many, more confusions would not help a beginner.
const MAX_CONFUSIONS: usize = 4;

fn topic(class: &Class) -> usize {
    if class.is_ace_low() { ACE_LOW } else { class.category as usize }
}

impl Exercise for Classify {
    fn topics(&self) -> &'static [&'static str] {
        &[
            "high-card",
            "pair",
            "two-pair",
            "three-of-a-kind",
            "straight",
            "flush",
            "full-house",
            "four-of-a-kind",
            "straight-flush",
            "ace-low",
        ]
    }

    fn cases(&self, _: Topics) -> Vec<Case> {
        let (mut random, mut cases) = (Random::new(1), Vec::new());
        let mut pose = |class: &Class, topic: usize, times: usize| {
            for time in 0..times {
                let Some(mut ids) = class.cards(&mut random, &[], time % 2 == 1) else { continue };
                // Sorted hands are what learners try by hand, and have faults of their own.
                match (time + usize::from(class.strength.value())) % 8 {
                    0 => ids.sort_unstable(),
                    1 => ids.sort_unstable_by(|first, second| second.cmp(first)),
                    _ => {}
                }
                let is_notable = class.looks_straight() && time < 16;
                cases.push(Case { is_notable, ..Case::new(ids, topic, 1 << self::topic(class)) });
            }
        };
        for class in CLASSES.iter() {
            let times = match class.category {
                Straight | StraightFlush => 200,
                _ if class.is_false_straight() => 40,
                FullHouse | FourOfAKind => 16,
                _ => 4,
            };
            pose(class, topic(class), times);
        }
        // Each topic also has hands of another category, or a constant would pass it.
        for topic in 0..=ACE_LOW {
            let other = if topic == HighCard as usize { Pair } else { HighCard };
            classes_of(other).iter().take(8).for_each(|class| pose(class, topic, 1));
        }
        smallest_first(cases, size)
    }

    fn core(&self, cases: &[Case]) -> Vec<usize> {
        core::of_hands(cases)
    }

    /// Another hand of the same class, to tell a confusion from a fault of order or suits.
    fn twin(&self, cases: &[Case], index: usize) -> Option<usize> {
        let class = |at: usize| cases.get(at).map(|case| strength(&case.input));
        [index + 1, index.wrapping_sub(1)].into_iter().find(|&at| class(at) == class(index))
    }

    /// One for each pair of highest cards.
    fn batches(&self) -> usize {
        52 * 52
    }

    fn batch(&self, index: usize, _: Topics) -> Vec<Case> {
        let (a, b) = ((index / 52) as u8, (index % 52) as u8);
        let (mut random, mut cases) = (Random::new(index as u64), Vec::new());
        for c in (0..b).filter(|_| b < a) {
            for (d, e) in (0..c).flat_map(|d| (0..d).map(move |e| (d, e))) {
                let mut ids = [a, b, c, d, e];
                random.shuffle(&mut ids);
                cases.push(Case::new(ids, topic(class(&ids)), 0));
            }
        }
        cases
    }

    fn answer(&self, input: &[u8]) -> Vec<u8> {
        let strength = strength(input);
        vec![if strength == Strength::MAX { ROYAL } else { strength.category() as u8 }]
    }

    fn diagnose(&self, seen: &[Seen<'_>], numbered: bool) -> Vec<Mistake> {
        let (false_royals, seen): (Vec<Seen<'_>>, Vec<_>) =
            seen.iter().partition(|it| it.answer == [ROYAL] && self.answer(it.input) != [ROYAL]);
        let said = |at: usize| Category::ALL[usize::from(seen[at].answer[0]).min(8)];
        let real = |at: usize| class(seen[at].input).category;

        let inputs: Vec<_> =
            (0..seen.len()).map(|at| (Five::new(seen[at].input), said(at) as u8)).collect();
        let fit = Fit::search(&Classifier, &inputs, 300);
        let wrong = (0..seen.len()).filter(|&at| said(at) != real(at));
        let (blamed, rest) =
            Blamed::sort(&fit, wrong, |dial| model::key(dial, &fit.settings, numbered));
        let mut mistakes: Vec<_> = blamed
            .iter()
            .map(|it| {
                it.mistake(
                    model::code(it.key),
                    &seen,
                    model::rule(it.key, &it.dials, &fit.settings),
                )
            })
            .collect();
        mistakes.extend(Mistake::shown_by(
            "category-confused",
            &false_royals,
            message!("rule-royal"),
        ));

        // The model of a narrower confusion: a class always gets the same wrong name,
        // or else the names differ as the suits do.
        let mut always: HashMap<Strength, Option<Category>> = HashMap::new();
        for (at, it) in seen.iter().enumerate() {
            let name = always.entry(strength(it.input)).or_insert(Some(said(at)));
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
            let rule = model::confusion(class(cases[0].input).category, said);
            match index < MAX_CONFUSIONS {
                true => mistakes.extend(Mistake::shown_by("category-confused", &cases, rule)),
                false => unexplained.extend(cases),
            }
        }

        unexplained.sort_by_key(|it| size(it.input));
        let mut spoiled: Vec<_> = unexplained.iter().map(|it| class(it.input).category).collect();
        spoiled.dedup();
        let rule = message!(
            "rule-unexplained-hands",
            categories = spoiled.into_iter().map(model::name).collect::<Arg>()
        );
        mistakes.extend(Mistake::shown_by("unexplained", &unexplained, rule));
        mistakes
    }
}
