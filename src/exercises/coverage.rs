//! Picks a few cases that between them show every feature of interest.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::random::Random;

/// The features of one case.
pub struct Features<F>(Vec<(F, u16)>);

impl<F> Features<F> {
    /// Those that `describe` notes.
    pub fn of(describe: impl FnOnce(&mut Self)) -> impl Iterator<Item = F> {
        let mut features = Self(Vec::new());
        describe(&mut features);
        features.0.into_iter().map(|(feature, _)| feature)
    }

    /// Notes that the case has `feature`, and that `quota` such cases are wanted.
    pub fn want(&mut self, quota: u16, feature: F) {
        self.0.push((feature, quota));
    }
}

/// Some of the `candidates`, that meet each feature's quota as far as all of them do.
pub fn cover<F: Hash + Eq>(
    mut candidates: Vec<usize>,
    describe: impl Fn(usize, &mut Features<F>),
) -> Vec<usize> {
    // The smallest cases, which come first, are all much alike.
    Random::new(0).shuffle(&mut candidates);
    let (mut counts, mut features) = (FxHashMap::<F, u16>::default(), Features(Vec::new()));
    candidates.retain(|&index| {
        features.0.clear();
        describe(index, &mut features);
        let is_lacking = |(feature, quota): &(F, u16)| counts.get(feature).unwrap_or(&0) < quota;
        let is_wanted = features.0.iter().any(is_lacking);
        if is_wanted {
            features.0.drain(..).for_each(|(feature, _)| *counts.entry(feature).or_default() += 1);
        }
        is_wanted
    });
    // Drop the early picks that later ones made redundant.
    candidates.retain(|&index| {
        features.0.clear();
        describe(index, &mut features);
        let is_needed = features.0.iter().any(|(feature, quota)| counts[feature] <= *quota);
        if !is_needed {
            features.0.drain(..).for_each(|(feature, _)| *counts.entry(feature).or_default() -= 1);
        }
        is_needed
    });
    candidates
}
