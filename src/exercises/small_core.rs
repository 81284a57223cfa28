//! Picks the core's most telling cases, for a program that starts once for each.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// No small core has more cases than this.
const SMALL_CORE_LIMIT: usize = 200;

/// What one case is good for: a name for each merit, and its worth.
#[derive(Default)]
pub struct Merits(Vec<(u64, f64)>);

impl Merits {
    /// The case exposes a known mistake. That counts for more than any number of features.
    pub fn exposes(&mut self, mistake: impl Hash) {
        self.0.push((FxBuildHasher.hash_one((0, mistake)), 400.0));
    }

    /// The case has a feature that a solution can get wrong.
    pub fn shows(&mut self, feature: impl Hash) {
        self.0.push((FxBuildHasher.hash_one((1, feature)), 1.0));
    }
}

/// What a merit is still worth once one more picked case has it.
const FADING: f64 = 0.03;

pub struct Candidate {
    pub index: usize,
    pub merits: Merits,
    pub is_required: bool,
}

/// The required candidates, then each time the one that adds most, as ascending indices.
pub fn select(mut candidates: Vec<Candidate>) -> Vec<usize> {
    let (mut picked, mut faded) = (Vec::new(), FxHashMap::<u64, f64>::default());
    while picked.len() < SMALL_CORE_LIMIT {
        let gain = |candidate: &Candidate| {
            let worth = |(name, worth): &(u64, f64)| worth * faded.get(name).unwrap_or(&1.0);
            let total: f64 = candidate.merits.0.iter().map(worth).sum();
            if candidate.is_required { f64::INFINITY } else { total }
        };
        // Between equals the first wins, as it is the smallest.
        let gains = candidates.iter().map(gain).enumerate().rev();
        let Some((best, _)) = gains.max_by(|(_, first), (_, second)| first.total_cmp(second))
        else {
            break;
        };
        let Candidate { index, merits, .. } = candidates.remove(best);
        merits.0.into_iter().for_each(|(name, _)| *faded.entry(name).or_insert(1.0) *= FADING);
        picked.push(index);
    }
    picked.sort_unstable();
    picked
}
