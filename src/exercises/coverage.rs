//! Picks a few cases that between them show every feature of interest.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::random::Random;

/// Counts how many of the picked cases have each feature.
pub struct Coverage<F> {
    counts: FxHashMap<F, u8>,
    /// The features of the current case that are still short of their quota.
    lacking: Vec<F>,
}

impl<F: Hash + Eq> Coverage<F> {
    /// Notes that the current case has `feature`, and that `quota` such cases are wanted.
    pub fn want(&mut self, quota: u8, feature: F) {
        if self.counts.get(&feature).is_none_or(|&count| count < quota) {
            self.lacking.push(feature);
        }
    }

    /// The `candidates` that have a feature still wanted when their turn comes. Turns are
    /// shuffled with a fixed seed, as the smallest cases are all much alike.
    pub fn pick(mut candidates: Vec<usize>, describe: impl Fn(usize, &mut Self)) -> Vec<usize> {
        Random::new(0).shuffle(&mut candidates);
        let mut coverage = Self { counts: FxHashMap::default(), lacking: Vec::new() };
        candidates.retain(|&index| {
            describe(index, &mut coverage);
            let is_wanted = !coverage.lacking.is_empty();
            for feature in coverage.lacking.drain(..) {
                *coverage.counts.entry(feature).or_default() += 1;
            }
            is_wanted
        });
        candidates
    }
}
