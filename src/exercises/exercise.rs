//! What every exercise provides, and its data types.

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Merits;
use crate::Message;

/// A set of an exercise's topics: one bit for each, by its index.
pub type Topics = u32;

/// No core has more cases than this. With so few answers, a diagnosis needs stricter proof.
pub const CORE_LIMIT: usize = 1000;

pub trait Exercise: Sync {
    fn topics(&self) -> &'static [&'static str];

    /// The default cases, always the same, smallest first. Any that need a
    /// `skipped` topic are dropped later, so most exercises can ignore it.
    fn cases(&self, skipped: Topics) -> Vec<Case>;

    /// The indices of the few `cases` that catch the most mistakes, in any order.
    /// `cases` are the default ones, without those that need a skipped topic.
    fn core(&self, cases: &[Case]) -> Vec<usize>;

    /// Notes what makes a case of the core worth a place in the small core.
    fn merits(&self, input: &[u8], merits: &mut Merits);

    /// The index of a default case that must be run whenever the one at `index` is.
    fn twin(&self, _cases: &[Case], _index: usize) -> Option<usize> {
        None
    }

    /// In how many batches an exhaustive check's further cases come.
    fn batches(&self) -> usize;

    fn batch(&self, index: usize, skipped: Topics) -> Vec<Case>;

    /// The right answer, from the real engine.
    fn answer(&self, input: &[u8]) -> Vec<u8>;

    /// Each distinct mistake among readable answers, given smallest first.
    fn diagnose(&self, seen: &[Seen<'_>], habits: Habits) -> Vec<Mistake>;

    /// If a mistake explains an endless loop among `seen`, the indices of the `inputs`
    /// that would not lead to another.
    fn would_end(&self, _seen: &[Seen<'_>], _inputs: &[Vec<u8>]) -> Vec<usize> {
        Vec::new()
    }
}

pub struct Case {
    pub input: Vec<u8>,
    /// The topic that it counts for.
    pub topic: usize,
    /// The topics without which it cannot be answered, its own included.
    pub needs: Topics,
    /// It was made to expose a particular mistake, so the core should consider it.
    pub is_notable: bool,
}

impl Case {
    pub fn new(input: impl Into<Vec<u8>>, topic: usize, also_needs: Topics) -> Self {
        Self { input: input.into(), topic, needs: also_needs | 1 << topic, is_notable: false }
    }
}

/// What a learner's function answered.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub input: &'a [u8],
    pub answer: &'a [u8],
}

/// What the learner's notation says of the mistakes that they can make.
#[derive(Clone, Copy)]
pub struct Habits {
    /// Categories are answered with numbers, not names.
    pub numbered: bool,
    /// A ten is written "10", in one string with its suit.
    pub long_ten: bool,
}

impl Habits {
    /// Those under which every mistake can be made.
    pub const ANY: Self = Self { numbered: false, long_ten: true };
}

pub struct Mistake {
    pub code: &'static str,
    /// The smallest input that shows it.
    pub example: Vec<u8>,
    /// A second input, if the mistake only shows when the two answers are compared.
    pub contrast: Option<Vec<u8>>,
    /// The inputs of the wrong answers that it explains.
    pub spoiled: Vec<Vec<u8>>,
    /// The rule that was missed.
    pub rule: Message,
}

impl Mistake {
    /// The mistake that `cases` show, unless there is none. They come smallest first.
    pub fn shown_by(code: &'static str, cases: &[Seen<'_>], rule: Message) -> Option<Self> {
        let example = cases.first()?.input.to_vec();
        let spoiled = cases.iter().map(|case| case.input.to_vec()).collect();
        Some(Self { code, example, contrast: None, spoiled, rule })
    }
}

/// Sorts by `size`, and drops repeats.
pub fn smallest_first<K: Ord>(mut cases: Vec<Case>, size: impl Fn(&[u8]) -> K) -> Vec<Case> {
    let mut known = FxHashSet::with_capacity_and_hasher(cases.len(), FxBuildHasher);
    let is_new: Vec<_> = cases.iter().map(|case| known.insert((case.topic, &case.input))).collect();
    let mut is_new = is_new.into_iter();
    cases.retain(|_| is_new.next() == Some(true));
    cases.sort_by_cached_key(|case| size(&case.input));
    cases
}
