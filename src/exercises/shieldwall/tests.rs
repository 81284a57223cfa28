//! The core catches every faulty model, and names its mistake.

use super::model::{BATTLES, Battles, ENDLESS};
use super::walls::Walls;
use super::{Fight, dials, wording};
use crate::exercises::fitting::{Model, single_mistakes};
use crate::exercises::testing::{Naming, Trial, describe, kindest};
use crate::exercises::{Exercise, Habits, Seen, Suite};

fn fight_as(settings: &[u8], input: &[u8]) -> Vec<u8> {
    kindest(BATTLES.answer(settings, &Walls::read(input)), Fight.answer(input)[0])
}

#[test]
#[ignore = "slow"]
fn the_core_names_each_mistake() {
    let mut trial = Trial::new(&Fight, 0);
    // A diagnosis is slow, so only some of the many wrong figures are tried.
    let mistakes = single_mistakes(&BATTLES).into_iter().enumerate();
    for (_, (dial, settings)) in mistakes
        .filter(|(at, (dial, _))| !(dials::HP..dials::SKALDS_STRIKE).contains(dial) || at % 7 == 0)
    {
        let planted = Some(wording::code(dial, &settings));
        let solve = |input: &[u8]| fight_as(&settings, input);
        trial.diagnoses(&describe(&settings), planted, Naming::Same, solve);
    }
    trial.finish(60);
}

#[test]
fn the_core_catches_each_mistake_under_each_reading() {
    let mut trial = Trial::new(&Fight, 0);
    let readings: Vec<usize> =
        (0..BATTLES.dials().len()).filter(|&dial| !BATTLES.is_mistake(dial)).collect();
    for (_, mut settings) in single_mistakes(&BATTLES) {
        for combination in 0..1 << readings.len() {
            (0..).zip(&readings).for_each(|(bit, &dial)| settings[dial] = combination >> bit & 1);
            trial.catches(&describe(&settings), |input| fight_as(&settings, input));
        }
    }
    trial.finish(180 << readings.len());
}

#[test]
fn the_core_catches_each_mistake_with_a_topic_skipped() {
    for topic in 0..Fight.topics().len() {
        let mut trial = Trial::new(&Fight, 1 << topic);
        for (_, settings) in single_mistakes(&BATTLES) {
            let name = format!("without {}, {}", Fight.topics()[topic], describe(&settings));
            trial.catches(&name, |input| fight_as(&settings, input));
        }
        trial.finish(140);
    }
}

#[test]
fn an_endless_loop_on_the_core_is_traced_to_its_mistake() {
    let suite = Suite::new(&Fight, 0);
    let core = suite.core().into_iter();
    let inputs: Vec<_> = core.map(|at| suite.cases().cases[at].input.clone()).collect();
    let mut settings = dials::RIGHT;
    settings[dials::DEAD] = dials::Dead::LeaveGaps as u8;
    let answer = |input: &Vec<u8>| {
        kindest(Battles { loops: true }.answer(&settings, &Walls::read(input)), 0)
    };
    let answers: Vec<_> = inputs.iter().map(answer).collect();
    let seen: Vec<_> =
        inputs.iter().zip(&answers).map(|(input, answer)| Seen { input, answer }).collect();

    let ending: Vec<usize> = (0..inputs.len()).filter(|&at| answers[at] != [ENDLESS]).collect();
    assert!(ending.len() < inputs.len());
    assert_eq!(Fight.would_end(&seen, &inputs), ending);
    let codes: Vec<_> =
        Fight.diagnose(&seen, Habits::ANY).iter().map(|mistake| mistake.code).collect();
    assert_eq!(codes, ["ranks-not-closed"]);
}
