//! An exercise with some topics skipped: its cases, their answers and its core.

use std::sync::OnceLock;

use super::{Case, Exercise, Topics};

/// Cases, with the right answer to each.
pub struct Answered {
    pub cases: Vec<Case>,
    pub answers: Vec<Vec<u8>>,
}

/// An exercise's cases, without those that need a skipped topic.
pub struct Suite {
    pub exercise: &'static dyn Exercise,
    skipped: Topics,
    default: OnceLock<Answered>,
}

impl Suite {
    pub fn new(exercise: &'static dyn Exercise, skipped: Topics) -> Self {
        Self { exercise, skipped, default: OnceLock::new() }
    }

    /// The default cases, smallest first. They are generated once.
    pub fn cases(&self) -> &Answered {
        self.default.get_or_init(|| self.answered(self.exercise.cases(self.skipped)))
    }

    /// One batch of an exhaustive check's further cases.
    pub fn batch(&self, index: usize) -> Answered {
        self.answered(self.exercise.batch(index, self.skipped))
    }

    /// The few default cases that are enough for a verdict, as ascending indices.
    pub fn core(&self) -> Vec<usize> {
        let Answered { cases, answers } = self.cases();
        let mut core = self.exercise.core(cases);
        // Add each topic's smallest case, and its smallest with another answer,
        // so that a constant passes no topic.
        let mut smallest = [[None::<usize>; 2]; Topics::BITS as usize];
        for (index, case) in cases.iter().enumerate() {
            match &mut smallest[case.topic] {
                [first @ None, _] => *first = Some(index),
                [Some(first), other @ None] if answers[*first] != answers[index] => {
                    *other = Some(index);
                }
                _ => {}
            }
        }
        core.extend(smallest.into_iter().flatten().flatten());
        let twins: Vec<_> = core.iter().filter_map(|&at| self.exercise.twin(cases, at)).collect();
        core.extend(twins);
        core.sort_unstable();
        core.dedup();
        core
    }

    fn answered(&self, mut cases: Vec<Case>) -> Answered {
        cases.retain(|case| case.needs & self.skipped == 0);
        let answers = cases.iter().map(|case| self.exercise.answer(&case.input)).collect();
        Answered { cases, answers }
    }
}
