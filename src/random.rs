//! Seeded randomness that is the same on every platform and in every release.
//!
//! Users rely on a seed to hand out the same deal twice, so neither the
//! generator nor the way that its output is used may ever change. That rules
//! out `rand`'s own ranges and shuffles, which do change between versions.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub(crate) struct Random(SplitMix64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(SplitMix64::from_seed(seed.to_le_bytes()))
    }

    /// The generator of `seed` once it has given `draws` numbers. Its state
    /// only ever grows by one constant.
    pub(crate) fn after(seed: u64, draws: u64) -> Self {
        Self::new(seed.wrapping_add(draws.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }

    /// One of many unrelated generators from one seed, so that pieces of a job
    /// draw the same numbers whichever thread takes them.
    pub(crate) fn stream(seed: u64, index: u64) -> Self {
        let start = Self::new(seed).0.next_u64();
        Self::new(Self::new(start.wrapping_add(index)).0.next_u64())
    }

    /// `N` bytes, eight from each number, the lowest first.
    #[inline(always)]
    pub(crate) fn bytes<const N: usize>(&mut self) -> [u8; N] {
        const { assert!(N.is_multiple_of(8)) };
        let mut bytes = [0; N];
        for eight in bytes.as_chunks_mut().0 {
            *eight = self.0.next_u64().to_le_bytes();
        }
        bytes
    }

    /// A number in `0..bound`, with a bias below `bound / 2^64`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Fisher and Yates's shuffle, from the front.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 0..items.len() {
            items.swap(index, index + self.below(items.len() - index));
        }
    }
}
