//! `poker.compare`: what its wrong answers have in common.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};

use super::classes::{class, strength};
use super::evaluation::HandFacts;
use super::model::{Comparer, FIRST, SECOND, TIE};
use super::wording;
use crate::Arg;
use crate::exercises::fitting::{Blamed, Fit};
use crate::exercises::{Mistake, Seen};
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

pub fn diagnose(seen: &[Seen<'_>]) -> Vec<Mistake> {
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
    let comparer = Comparer::new(&inputs);
    let fit = Fit::search(&comparer, &inputs, 200);
    let (ties, decided): (Vec<usize>, Vec<usize>) =
        wrong.into_iter().partition(|&at| right[at] == TIE);
    let (blamed, rest) =
        Blamed::group(&fit, decided, |dial| wording::key(dial, &fit.settings, false));
    let mut mistakes: Vec<_> = blamed
        .iter()
        .map(|group| {
            group.mistake(
                wording::code(group.key),
                seen,
                wording::rule(group.key, &group.dials, &fit.settings),
            )
        })
        .collect();

    // These mistakes need no model. They show when the same hands change seats.
    let mut direct: BTreeMap<&'static str, Vec<Seen<'_>>> = BTreeMap::new();
    for at in ties.into_iter().chain(rest) {
        let code = match (right[at] == TIE, follows_the_hands(&seen[at])) {
            (true, Some(true)) => "suit-decides",
            (true, _) => "tie-missed",
            (false, Some(false)) => "seat-decides",
            (false, _) => "unexplained",
        };
        direct.entry(code).or_default().push(seen[at]);
    }
    for (code, cases) in direct {
        let rule = match code {
            "unexplained" => message!("rule-unexplained-deals", meetings = meetings(&cases)),
            _ => message!(format!("rule-{code}")),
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
