//! What wrong battles have in common.
//!
//! No case is a stalemate, so few functions guard against one. But a mistake often
//! causes a stalemate, and the resulting endless loop is evidence of that mistake.

use std::collections::BTreeSet;

use super::dials::{HP, SKALDS_STRIKE};
use super::model::{BATTLES, Battles, ENDLESS};
use super::walls::{Walls, winner};
use super::wording;
use crate::Arg;
use crate::exercises::fitting::{Blamed, Fit, Model};
use crate::exercises::{CORE_LIMIT, Mistake, Seen};
use crate::shieldwall::Class;
use crate::text::message;

/// With only two possible answers, a model that is merely close proves little.
/// So it may miss at most one answer for this many wrong ones.
const RESIDUE: usize = 30;

/// Endless loops are evidence only beside this many answers. With fewer, a model fits by chance.
const ENOUGH_BESIDE_LOOPS: usize = 200;

/// With more slips than this, a model can match a few hundred answers by chance.
const MAX_MISTAKES_ON_CORE: usize = 3;

const SAMPLE: usize = 120;

const LOOPING: Battles = Battles { loops: true };

fn is_endless(battle: &Seen<'_>) -> bool {
    battle.answer == [ENDLESS]
}

fn read(seen: &[Seen<'_>]) -> Vec<(Walls, u8)> {
    seen.iter().map(|battle| (Walls::read(battle.input), battle.answer[0])).collect()
}

pub fn would_end(seen: &[Seen<'_>], inputs: &[Vec<u8>]) -> Vec<usize> {
    let answers = read(seen);
    let fit = Fit::search(&LOOPING, &answers, SAMPLE);
    if !(0..seen.len()).any(|at| is_endless(&seen[at]) && fit.reproduces(at)) {
        return Vec::new();
    }
    let ends =
        |&at: &usize| LOOPING.answer(&fit.settings, &Walls::read(&inputs[at])) >> ENDLESS == 0;
    (0..inputs.len()).filter(ends).collect()
}

pub fn diagnose(seen: &[Seen<'_>]) -> Vec<Mistake> {
    let (endless, ended): (Vec<Seen<'_>>, Vec<_>) = seen.iter().copied().partition(is_endless);
    let wrong: Vec<Seen<'_>> =
        ended.iter().filter(|battle| battle.answer != winner(battle.input)).copied().collect();
    // Detect a function that names the loser. Answers of 2 name neither side.
    if 4 * wrong.iter().filter(|battle| battle.answer[0] < 2).count() > 3 * ended.len() {
        let rule = message!("rule-loser-named");
        return Mistake::shown_by("loser-named", &wrong, rule).into_iter().collect();
    }

    let with_loops = (!endless.is_empty() && ended.len() >= ENOUGH_BESIDE_LOOPS)
        // The loops come last, as a wrong answer makes a better example.
        .then(|| explain(&LOOPING, &[&ended[..], &endless].concat()))
        .flatten();
    let explained = with_loops.or_else(|| explain(&BATTLES, &ended));
    let (mut mistakes, rest) = explained.unwrap_or((Vec::new(), wrong));

    let is_in_all =
        |class: &Class| rest.iter().all(|battle| battle.input.contains(&(class.letter() as u8)));
    let common: Vec<Class> = Class::ALL.into_iter().filter(is_in_all).collect();
    let rule = match rest.len() >= 10 && !common.is_empty() {
        true => message!(
            "rule-unexplained-warriors",
            names = common.into_iter().map(Class::label).collect::<Arg>()
        ),
        false => message!("rule-unexplained-battles"),
    };
    mistakes.extend(Mistake::shown_by("unexplained", &rest, rule));
    mistakes
}

/// The mistakes of a model that gives nearly every answer, and the wrong answers left over.
fn explain<'a>(model: &Battles, seen: &[Seen<'a>]) -> Option<(Vec<Mistake>, Vec<Seen<'a>>)> {
    let answers = read(seen);
    let wrong: Vec<usize> =
        (0..seen.len()).filter(|&at| seen[at].answer != winner(seen[at].input)).collect();
    let fit = Fit::search(model, &answers, SAMPLE);
    let residue = (0..seen.len()).filter(|&at| !fit.reproduces(at)).count();
    if residue * RESIDUE > wrong.len() {
        return None;
    }
    let code = |dial| wording::code(dial, &fit.settings);
    // One slip can turn several dials, but each wrong figure is a chance of its own.
    let slip = |dial| (code(dial), Some(dial).filter(|dial| (HP..SKALDS_STRIKE).contains(dial)));
    let slips: BTreeSet<_> = fit.turned().into_iter().map(slip).collect();
    if seen.len() <= CORE_LIMIT && slips.len() > MAX_MISTAKES_ON_CORE {
        return None;
    }
    let (blamed, rest) = Blamed::group(&fit, wrong, code);
    let mistakes = blamed.iter().map(|group| {
        group.mistake(group.key, seen, wording::rule(group.key, &group.dials, &fit.settings))
    });
    let rest = rest.into_iter().map(|at| seen[at]).filter(|battle| !is_endless(battle));
    Some((mistakes.collect(), rest.collect()))
}
