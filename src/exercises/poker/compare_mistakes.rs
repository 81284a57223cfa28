//! `poker.compare`: what its wrong answers have in common.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::classes::{class, strength};
use super::dials::TAKEN_FOR;
use super::evaluation::HandFacts;
use super::model::{Comparer, FIRST, SECOND, TIE};
use super::wording;
use crate::Arg;
use crate::exercises::fitting::{Blamed, Fit};
use crate::exercises::{CORE_LIMIT, Habits, Mistake, Seen};
use crate::poker::Category;
use crate::text::message;

/// The right answer to a case.
pub fn winner(input: &[u8]) -> u8 {
    let (first, second) = input.split_at(5);
    match strength(first).cmp(&strength(second)) {
        Ordering::Greater => FIRST,
        Ordering::Less => SECOND,
        Ordering::Equal => TIE,
    }
}

fn swapped(input: &[u8]) -> Vec<u8> {
    [&input[5..], &input[..5]].concat()
}

pub fn diagnose(seen: &[Seen<'_>], habits: Habits) -> Vec<Mistake> {
    let answers: HashMap<&[u8], u8> =
        seen.iter().map(|deal| (deal.input, deal.answer[0])).collect();
    // Whether the same hand wins from the other seat. `None` if that deal was not seen.
    let follows_the_hands = |deal: &Seen<'_>| {
        let mirrored = match deal.answer[0] {
            FIRST => SECOND,
            SECOND => FIRST,
            tie => tie,
        };
        answers.get(swapped(deal.input).as_slice()).map(|&answer| answer == mirrored)
    };
    let right: Vec<u8> = seen.iter().map(|deal| winner(deal.input)).collect();
    let wrong: Vec<usize> = (0..seen.len()).filter(|&at| seen[at].answer[0] != right[at]).collect();
    if let Some(mistake) = names_the_loser(seen, &right) {
        return vec![mistake];
    }

    let hands = |input: &[u8]| [HandFacts::new(&input[..5]), HandFacts::new(&input[5..])];
    let inputs: Vec<_> = seen.iter().map(|deal| (hands(deal.input), deal.answer[0])).collect();
    let comparer = Comparer::new(&inputs, habits);
    let fit = Fit::search(&comparer, &inputs, 200);
    let categories = |at: usize| inputs[at].0.map(|hand| hand.value(&fit.settings).category);
    // Where only one of two equal hands is taken for a flush, the tie is not what was missed.
    let is_tie = |&at: &usize| {
        let [first, second] = inputs[at].0.map(|hand| hand.value(&fit.settings));
        right[at] == TIE && first == second
    };
    let (ties, decided): (Vec<usize>, Vec<usize>) = wrong.into_iter().partition(is_tie);
    // A category that is taken for another also gets the other's tie-break. That is the same slip.
    let renaming = |at: usize| {
        let [first, second] = inputs[at].0.map(|hand| hand.found(&fit.settings).category);
        Some(TAKEN_FOR + first as usize).filter(|&dial| first == second && fit.settings[dial] != 0)
    };
    let (renamed, decided): (Vec<usize>, Vec<usize>) =
        decided.into_iter().partition(|&at| renaming(at).is_some());
    let (mut blamed, mut rest) =
        Blamed::group(&fit, decided, |dial| wording::key(dial, &fit.settings, habits));
    for at in renamed {
        let own =
            blamed.iter_mut().find(|it| it.dials.iter().any(|&dial| Some(dial) == renaming(at)));
        own.map_or(&mut rest, |group| &mut group.cases).push(at);
    }
    rest.sort_unstable();
    let mut mistakes: Vec<_> = blamed
        .iter()
        .map(|group| {
            group.mistake(group.key.0, seen, wording::rule(group.key, &group.dials, &fit.settings))
        })
        .collect();

    // A function without a third answer gives one seat whenever it finds no difference.
    let seats_on_ties: HashSet<u8> = (ties.iter())
        .filter(|&&at| follows_the_hands(&seen[at]) != Some(true))
        .map(|&at| seen[at].answer[0])
        .collect();
    let is_within = |at: usize| categories(at)[0] == categories(at)[1];
    let turned = fit.turned();
    let blames_the_seat = |at: usize| {
        let other_answer = answers.get(swapped(seen[at].input).as_slice());
        let sees_a_tie = other_answer == Some(&seen[at].answer[0])
            && seats_on_ties.contains(&seen[at].answer[0]);
        follows_the_hands(&seen[at]) == Some(false)
            && !(sees_a_tie && (is_within(at) || turned.iter().any(|&dial| fit.touches(dial, at))))
    };
    let (by_seat, rest): (Vec<usize>, Vec<usize>) =
        rest.into_iter().partition(|&at| blames_the_seat(at));
    // A tie-break is only to blame in a category that is told from the others.
    // The core has too few deals to be sure of that.
    let (mut within, mut across) = ([0; 9], [0; 9]);
    for &at in &rest {
        let counts = if is_within(at) { &mut within } else { &mut across };
        categories(at).into_iter().for_each(|category| counts[category as usize] += 1);
    }
    let is_told_apart = |own: Category| within[own as usize] > 40 * across[own as usize];

    // These mistakes need no model. Most show when the same hands change seats.
    let mut direct: BTreeMap<&'static str, Vec<Seen<'_>>> = BTreeMap::new();
    let mut note = |code, at: usize| direct.entry(code).or_default().push(seen[at]);
    let (by_suit, missed): (Vec<usize>, Vec<usize>) =
        ties.into_iter().partition(|&at| follows_the_hands(&seen[at]) == Some(true));
    missed.into_iter().for_each(|at| note("tie-missed", at));
    // A false flush breaks a tie too, and is another mistake.
    let is_by_suit =
        by_suit.iter().any(|&at| !inputs[at].0.iter().any(HandFacts::may_pass_for_a_flush));
    by_suit
        .into_iter()
        .for_each(|at| note(if is_by_suit { "suit-decides" } else { "unexplained" }, at));
    by_seat.into_iter().for_each(|at| note("seat-decides", at));
    for at in rest {
        let is_tie_break =
            seen.len() > CORE_LIMIT && is_within(at) && is_told_apart(categories(at)[0]);
        note(if is_tie_break { "tie-break-wrong" } else { "unexplained" }, at);
    }
    for (code, cases) in direct {
        let rule = match code {
            "unexplained" => message!("rule-unexplained-deals", meetings = meetings(&cases)),
            _ => {
                let spoiled: BTreeSet<_> =
                    cases.iter().map(|deal| class(&deal.input[..5]).category).collect();
                wording::about_tie_breaks(code, &Vec::from_iter(spoiled))
            }
        };
        let contrast =
            matches!(code, "seat-decides" | "suit-decides").then(|| swapped(cases[0].input));
        mistakes.extend(
            Mistake::shown_by(code, &cases, rule).map(|mistake| Mistake { contrast, ..mistake }),
        );
    }
    mistakes
}

/// Detects answers that nearly always name the loser. Many wrong models would fit those.
fn names_the_loser(seen: &[Seen<'_>], right: &[u8]) -> Option<Mistake> {
    let reversed = |&(deal, &right): &(&Seen<'_>, &u8)| right != TIE && deal.answer[0] == 1 - right;
    let cases: Vec<Seen<'_>> =
        seen.iter().zip(right).filter(reversed).map(|(deal, _)| *deal).collect();
    let correct =
        seen.iter().zip(right).filter(|&(deal, &right)| right != TIE && deal.answer[0] == right);
    let mistake = Mistake::shown_by("loser-named", &cases, message!("rule-loser-named"));
    mistake.filter(|_| cases.len() > 3 * correct.count())
}

/// The meetings of categories that go wrong most often.
fn meetings(cases: &[Seen<'_>]) -> Arg {
    let mut counts = BTreeMap::new();
    for deal in cases {
        let [first, second] = [&deal.input[..5], &deal.input[5..]].map(|ids| class(ids).category);
        *counts.entry((first.max(second), first.min(second))).or_insert(0) += 1;
    }
    let mut commonest: Vec<_> = counts.into_iter().collect();
    commonest.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let meeting = |((first, second), _)| {
        message!("rule-meeting", first = wording::name(first), second = wording::name(second))
    };
    commonest.into_iter().take(3).map(meeting).collect()
}
