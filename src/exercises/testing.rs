//! What the tests of every exercise share.

use std::collections::BTreeSet;

use super::{Exercise, Habits, Seen, Suite, Topics};

pub type Codes = BTreeSet<&'static str>;

/// These codes tell what was answered, and claim no cause.
const VAGUE: [&str; 3] = ["unexplained", "category-confused", "tie-missed"];

/// Tries faulty solutions on a suite's core, and gathers what goes wrong.
pub struct Trial {
    suite: Suite,
    core: Vec<usize>,
    small_core: Vec<usize>,
    caught: usize,
    problems: Vec<String>,
}

/// How the core's diagnosis must compare with that of all the default cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Same,
    /// It may leave a mistake unexplained, but names no other.
    NoOther,
}

impl Trial {
    pub fn new(exercise: &'static dyn Exercise, skipped: Topics) -> Self {
        let suite = Suite::new(exercise, skipped);
        Self {
            core: suite.core(),
            small_core: suite.small_core(),
            suite,
            caught: 0,
            problems: Vec::new(),
        }
    }

    fn everything(&self) -> Vec<usize> {
        (0..self.suite.cases().cases.len()).collect()
    }

    /// Whether a solution fails the core. It must, if it fails any default case.
    pub fn catches(&mut self, name: &str, solve: impl Fn(&[u8]) -> Vec<u8>) -> bool {
        let default = self.suite.cases();
        let fails = |&at: &usize| solve(&default.cases[at].input) != default.answers[at];
        let is_caught = self.core.iter().any(fails);
        if is_caught && !self.small_core.iter().any(fails) {
            self.problems.push(format!("{name} passes the small core"));
        }
        if !is_caught && self.everything().iter().any(fails) {
            self.problems.push(format!("{name} passes the core"));
        }
        self.caught += usize::from(is_caught);
        is_caught
    }

    fn codes(&self, indices: &[usize], solve: impl Fn(&[u8]) -> Vec<u8>) -> Codes {
        let inputs = indices.iter().map(|&at| &self.suite.cases().cases[at].input);
        let answers: Vec<_> = inputs.map(|input| (input, solve(input))).collect();
        let seen: Vec<_> = answers.iter().map(|(input, answer)| Seen { input, answer }).collect();
        self.suite
            .exercise
            .diagnose(&seen, Habits::ANY)
            .iter()
            .map(|mistake| mistake.code)
            .collect()
    }

    /// Checks that the core catches a solution, and names its mistake as all the cases do.
    /// If the core names just the `planted` mistake, the slow diagnosis of all is spared.
    pub fn diagnoses(
        &mut self,
        name: &str,
        planted: Option<&'static str>,
        naming: Naming,
        solve: impl Fn(&[u8]) -> Vec<u8>,
    ) {
        if !self.catches(name, &solve) {
            return;
        }
        let on_core = self.codes(&self.core, &solve);
        let is_safe = |code: &&str| VAGUE.contains(code) || Some(*code) == planted;
        // A diagnosis is slow, so only some solutions also get that of the small core.
        if planted.is_some() && self.caught.is_multiple_of(3) {
            let on_small_core = self.codes(&self.small_core, &solve);
            if !on_small_core.iter().all(|code| is_safe(code) || on_core.contains(code)) {
                self.problems.push(format!("{name}: {on_small_core:?} on the small core"));
            }
        }
        if planted.is_some_and(|code| on_core == Codes::from([code]))
            || (naming == Naming::NoOther && !on_core.is_empty() && on_core.iter().all(is_safe))
        {
            return;
        }
        let on_all = self.codes(&self.everything(), &solve);
        let is_true = |code: &&str| is_safe(code) || on_all.contains(code);
        let is_sound = match naming {
            Naming::Same => on_core == on_all,
            Naming::NoOther => !on_core.is_empty() && on_core.iter().all(is_true),
        };
        if !is_sound {
            self.problems.push(format!("{name}: {on_core:?} on the core, {on_all:?} on all"));
        }
    }

    /// Fails on any problem, or unless `at_least` so many solutions were faulty.
    pub fn finish(self, at_least: usize) {
        assert!(self.problems.is_empty(), "\n{}", self.problems.join("\n"));
        assert!(self.caught >= at_least, "only {} solutions were faulty", self.caught);
    }
}

/// The dials that are off 0, with their settings.
pub fn describe(settings: &[u8]) -> String {
    let turned = settings.iter().enumerate().filter(|&(_, &setting)| setting != 0);
    format!("{:?}", turned.collect::<Vec<_>>())
}

/// One of the answers that a model allows. The right one is the hardest to catch.
pub fn kindest(allowed: u16, right: u8) -> Vec<u8> {
    vec![if allowed >> right & 1 == 1 { right } else { allowed.trailing_zeros() as u8 }]
}
