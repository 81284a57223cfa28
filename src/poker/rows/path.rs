//! Which instructions rank the rows.

use fearless_simd::{Level, Simd, SimdBase, dispatch};

use super::Score;
use super::columns::{OVERREAD, columns};
use super::lanes::{self, Lanes};
use super::score::sealed::Sealed;
use crate::poker::{Card, CardSet, Strength};

/// The most hands in a vector.
const MAX_LANES: usize = 64;

/// A set of instructions that this machine has. All give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    name: &'static str,
    level: Option<Level>,
}

impl Path {
    /// One hand at a time, on any machine.
    pub const SCALAR: Self = Self { name: "scalar", level: None };

    /// Those of this machine, fastest first.
    pub fn all() -> impl Iterator<Item = Self> {
        // SSE2 is left out: it cannot look bytes up in a table.
        let levels: [(&str, Option<Level>); _] = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", Level::new().as_neon().map(Level::Neon)),
        ];
        let paths = levels.into_iter().map(|(name, level)| Self { name, level });
        paths.filter(|path| path.level.is_some()).chain([Self::SCALAR])
    }

    /// The fastest on this machine.
    pub fn best() -> Self {
        Self::all().next().unwrap_or(Self::SCALAR)
    }

    /// `"avx512"`, `"avx2"`, `"sse4.2"`, `"neon"` or `"scalar"`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its instructions, for other work on vectors. The scalar path has those
    /// that the crate was compiled for.
    pub(in crate::poker) fn level(self) -> Level {
        self.level.unwrap_or(Level::baseline())
    }

    /// Scores rows of `cards` ids, or gives the index of the first bad one.
    pub(in crate::poker) fn rank<T: Score>(
        self,
        ids: &[u8],
        cards: usize,
        scores: &mut [T],
    ) -> Result<(), usize> {
        match cards {
            5 => self.rank_rows::<5, T>(ids, scores),
            6 => self.rank_rows::<6, T>(ids, scores),
            7 => self.rank_rows::<7, T>(ids, scores),
            _ => panic!("a row has five to seven ids, not {cards}"),
        }
    }

    /// The strengths of hands whose seven ids are in as many columns. They must
    /// be good hands, and `HANDS` a multiple of the most that a vector holds.
    pub(in crate::poker) fn rank_columns<const HANDS: usize>(
        self,
        columns: [&[u8; HANDS]; 7],
        strengths: &mut [u16; HANDS],
    ) {
        const { assert!(HANDS.is_multiple_of(MAX_LANES)) };
        match self.level {
            Some(level) => dispatch!(level, simd => native_columns(simd, columns, strengths)),
            None => {
                let rows: [_; HANDS] = std::array::from_fn(|hand| columns.map(|ids| ids[hand]));
                let ranked = scalar::<7, _>(rows.as_flattened(), strengths);
                debug_assert_eq!(ranked, Ok(()));
            }
        }
    }

    fn rank_rows<const N: usize, T: Score>(
        self,
        ids: &[u8],
        scores: &mut [T],
    ) -> Result<(), usize> {
        // Vectors only tell that some row is bad. The scalar path finds which.
        match self.level {
            Some(level) if dispatch!(level, simd => native::<_, N, T>(simd, ids, scores)) => Ok(()),
            _ => scalar::<N, T>(ids, scores),
        }
    }
}

fn scalar<const N: usize, T: Score>(ids: &[u8], scores: &mut [T]) -> Result<(), usize> {
    /// A byte that is no id stands for a bit that is no card.
    static BITS: [u64; 256] = {
        let mut bits = [1 << 15; 256];
        let mut id = 0;
        while let Some(card) = Card::from_id(id) {
            bits[id as usize] = CardSet::of(card).0;
            id += 1;
        }
        bits
    };
    for (index, (row, score)) in ids.as_chunks::<N>().0.iter().zip(scores).enumerate() {
        let bits = row.map(|id| BITS[usize::from(id)]);
        let union = bits.iter().fold(0, |union, bit| union | bit);
        // A repeated card makes the sum carry.
        if bits.iter().sum::<u64>() != union & CardSet::DECK.0 {
            return Err(index);
        }
        *score = T::of(Strength::of(CardSet(union)));
    }
    Ok(())
}

#[inline(always)]
fn native<S: Simd, const N: usize, T: Score>(simd: S, ids: &[u8], scores: &mut [T]) -> bool {
    vectors::<S, S::u8s, N, T>(simd, ids, scores)
}

#[inline(always)]
fn native_columns<S: Simd, const HANDS: usize>(
    simd: S,
    columns: [&[u8; HANDS]; 7],
    strengths: &mut [u16; HANDS],
) {
    let lanes = S::u8s::LEN;
    for (index, strengths) in strengths.chunks_exact_mut(lanes).enumerate() {
        let mut ids = [S::u8s::splat(simd, 0); 8];
        for (ids, column) in ids.iter_mut().zip(columns) {
            *ids = S::u8s::from_slice(simd, &column[index * lanes..][..lanes]);
        }
        let ranked = lanes::rank::<S, S::u8s, 7>(simd, ids);
        debug_assert_eq!(ranked.faults.reduce_max(), 0);
        u16::store(ranked, strengths);
    }
}

/// Scores every row, and says whether all were good.
#[inline(always)]
fn vectors<S: Simd, V: Lanes<S>, const N: usize, T: Score>(
    simd: S,
    ids: &[u8],
    scores: &mut [T],
) -> bool {
    let mut spare_ids = [0; MAX_LANES * 7 + OVERREAD];
    let mut spare_scores = [T::default(); MAX_LANES];
    let mut faults = V::splat(simd, 0);
    let length = V::LEN * N + OVERREAD;
    for (index, scores) in scores.chunks_mut(V::LEN).enumerate() {
        let rest = &ids[index * V::LEN * N..];
        let in_place = rest.len() >= length && scores.len() == V::LEN;
        let (rows, whole) = if in_place {
            (&rest[..length], &mut *scores)
        } else {
            pad(&rest[..scores.len() * N], &mut spare_ids);
            (&spare_ids[..length], &mut spare_scores[..V::LEN])
        };
        let ranked = lanes::rank::<S, V, N>(simd, columns::<S, V, N>(simd, rows));
        faults |= ranked.faults;
        T::store(ranked, whole);
        if !in_place {
            scores.copy_from_slice(&spare_scores[..scores.len()]);
        }
    }
    faults.reduce_max() == 0
}

/// Fills a vector up by repeating its last few rows.
#[cold]
fn pad(rows: &[u8], spare: &mut [u8]) {
    for part in spare.chunks_mut(rows.len()) {
        part.copy_from_slice(&rows[..part.len()]);
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::u8x64;

    use super::*;
    use crate::poker::{Sampler, ThreadScope};

    /// Any machine can check the layout that AVX-512 uses, with several vectors for one.
    #[test]
    fn sixty_four_lanes_agree_with_the_scalar_path() {
        let mut ids = vec![0; 7 * 100_003];
        Sampler::new(7, 1).unwrap().fill(&mut ids, &mut ThreadScope::default()).unwrap();
        let (mut wide, mut plain) = (vec![0u16; 100_003], vec![0u16; 100_003]);
        assert!(
            dispatch!(Level::new(), simd => vectors::<_, u8x64<_>, 7, _>(simd, &ids, &mut wide))
        );
        scalar::<7, _>(&ids, &mut plain).unwrap();
        assert_eq!(wide, plain);
    }
}
