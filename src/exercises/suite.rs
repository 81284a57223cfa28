//! An exercise with some topics skipped: its cases, their answers and its core.

use std::sync::OnceLock;

use super::small_core::{self, Candidate, Merits};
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
        let cases = &self.cases().cases;
        let mut core = self.exercise.core(cases);
        core.extend(self.smallest_of_topics());
        let twins: Vec<_> = core.iter().filter_map(|&at| self.exercise.twin(cases, at)).collect();
        core.extend(twins);
        core.sort_unstable();
        core.dedup();
        core
    }

    /// At most 200 of the core's cases, for a program that starts once for each.
    pub fn small_core(&self) -> Vec<usize> {
        let (cases, required) = (&self.cases().cases, self.smallest_of_topics());
        let candidate = |index: usize| {
            let mut merits = Merits::default();
            self.exercise.merits(&cases[index].input, &mut merits);
            Candidate { index, merits, is_required: required.contains(&index) }
        };
        small_core::select(self.core().into_iter().map(candidate).collect())
    }

    /// Each topic's smallest case, and its smallest with another answer,
    /// so that a constant passes no topic.
    fn smallest_of_topics(&self) -> Vec<usize> {
        let Answered { cases, answers } = self.cases();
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
        smallest.into_iter().flatten().flatten().collect()
    }

    fn answered(&self, mut cases: Vec<Case>) -> Answered {
        cases.retain(|case| case.needs & self.skipped == 0);
        let answers = cases.iter().map(|case| self.exercise.answer(&case.input)).collect();
        Answered { cases, answers }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::exercises::{CORE_LIMIT, EXERCISES};

    /// Nothing, each topic, all but each topic, and every other topic.
    fn skips(exercise: &dyn Exercise) -> Vec<Topics> {
        let all = (1 << exercise.topics().len()) - 1;
        let single = (0..exercise.topics().len()).flat_map(|topic| [1 << topic, all ^ 1 << topic]);
        single.chain([0, all & 0x555, all & 0xaaa]).collect()
    }

    #[test]
    fn a_core_is_small_and_has_each_topic_with_different_answers() {
        for (name, exercise) in EXERCISES {
            let suites: Vec<_> =
                skips(exercise).into_iter().map(|skipped| Suite::new(exercise, skipped)).collect();
            let cores = suites.iter().flat_map(|suite| {
                [(suite, suite.core(), CORE_LIMIT), (suite, suite.small_core(), 200)]
            });
            for (suite, core, limit) in cores {
                let (Answered { cases, answers }, skipped) = (suite.cases(), suite.skipped);
                let context = format!("{name} without {skipped:b}");
                assert!(core.len() <= limit, "{context}: {}", core.len());
                assert!(core.is_sorted_by(|first, second| first < second), "{context}");
                for topic in 0..exercise.topics().len() {
                    let variety = |indices: &mut dyn Iterator<Item = usize>| {
                        let own = indices.filter(|&at| cases[at].topic == topic);
                        own.map(|at| &answers[at]).collect::<BTreeSet<_>>().len().min(2)
                    };
                    let on_core = variety(&mut core.iter().copied());
                    assert_eq!(on_core, variety(&mut (0..cases.len())), "{context}: {topic}");
                    assert!(skipped != 0 || on_core == 2, "{context}: {topic}");
                }

                let inputs: BTreeSet<_> = core.iter().map(|&at| cases[at].input.clone()).collect();
                if name == "dice421.sort" {
                    assert!(inputs.iter().map(Vec::len).sum::<usize>() <= 1200, "{context}");
                } else if name == "poker.compare" && limit == CORE_LIMIT {
                    let other_seats = |deal: &Vec<u8>| [&deal[5..], &deal[..5]].concat();
                    assert_eq!(inputs, inputs.iter().map(other_seats).collect(), "{context}");
                }
            }
        }
    }

    /// Verdicts and reports rest on these cases, so neither they nor their order change by accident.
    #[test]
    fn the_cases_stay_the_same() {
        let fingerprints = EXERCISES.map(|(_, exercise)| {
            let suite = Suite::new(exercise, 0);
            let batch = suite.batch(exercise.batches() - 2);
            let bytes =
                [suite.cases(), &batch].into_iter().flat_map(|Answered { cases, answers }| {
                    let bytes = |(case, answer): (&Case, &Vec<u8>)| {
                        [&case.input[..], answer, &[case.topic as u8]].concat()
                    };
                    cases.iter().zip(answers).flat_map(bytes)
                });
            let hash =
                bytes.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
            (suite.cases().cases.len(), hash)
        });
        assert_eq!(
            fingerprints,
            [
                (37_036, 4_196_552_804),
                (41_244, 2_808_209_444),
                (33_132, 2_966_808_470),
                (3620, 3_043_387_517)
            ]
        );
    }
}
