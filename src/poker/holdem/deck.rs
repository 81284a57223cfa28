//! Draws cards from what is left of the deck, for a batch of deals at once.
//!
//! A card is drawn as its place among the cards that are left. Putting the
//! earlier cards back, last first, moves that place up until it is the card's
//! id. That takes no branch and no table, so each deal is one lane of a vector.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x64};

use crate::random::Random;

/// How many deals are made at once. It is part of what a seed means.
pub const BATCH: usize = 512;

/// One card of each deal in a batch.
pub type Column = [u8; BATCH];

/// The same on every machine, as it decides which random number goes to which deal.
pub const LANES: usize = 64;

/// One card of each deal in a vector.
pub type Lanes = [u8; LANES];

/// Fills the `drawn` columns with cards that are neither `gone` nor `held`.
#[inline(always)]
pub fn draw<S: Simd>(
    simd: S,
    random: &mut Random,
    gone: &[u8],
    held: &[Column],
    drawn: &mut [Column],
) {
    // For each card, its place among those that were left at its turn. That is
    // the id of a card that is gone, since the highest go first.
    let mut places = [i8x64::splat(simd, 0); 52];
    for (place, &id) in places.iter_mut().zip(gone.iter().rev()) {
        *place = i8x64::splat(simd, id.cast_signed());
    }
    for part in 0..BATCH / LANES {
        for (turn, column) in (gone.len()..).zip(held) {
            let mut cards = u8x64::load_array(simd, column.as_chunks().0[part]).cast_signed();
            for &earlier in &places[..turn] {
                cards = cards.simd_gt(earlier).select(cards - 1, cards);
            }
            places[turn] = cards;
        }
        for (turn, column) in (gone.len() + held.len()..).zip(&mut *drawn) {
            let mut cards = loop {
                if let Some(places) = below(simd, 52 - turn as u8, random.bytes(), random.bytes()) {
                    break places.cast_signed();
                }
            };
            places[turn] = cards;
            for &earlier in places[..turn].iter().rev() {
                cards = earlier.simd_gt(cards).select(cards, cards + 1);
            }
            column.as_chunks_mut().0[part] = cards.cast_unsigned().to_array();
        }
    }
}

/// Numbers in `0..bound` with no bias, from 16 random bits each, or `None` to ask for others.
///
/// This is Lemire's method. Each is the high half of its bits times `bound`.
/// Without the few least low halves, all high halves are equally frequent.
#[inline(always)]
fn below<S: Simd>(simd: S, bound: u8, low: Lanes, high: Lanes) -> Option<u8x64<S>> {
    let low = u8x64::load_array(simd, low).widening_mul(bound);
    let high = u8x64::load_array(simd, high).widening_mul(bound);
    let least = ((high.0 << 8) + low.0).min((high.1 << 8) + low.1);
    if least.simd_lt(u16::from(bound).wrapping_neg() % u16::from(bound)).any_true() {
        return None;
    }
    Some(((high.0 + (low.0 >> 8)) >> 8).narrow((high.1 + (low.1 >> 8)) >> 8))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::poker::holdem::testing::assert_uniform;

    #[test]
    fn all_the_bits_together_give_every_number_equally_often() {
        for bound in [1, 2, 3, 29, 41, 47, 52] {
            let mut counts = vec![0; usize::from(bound)];
            for bits in 0..=u16::MAX {
                // The other lanes have bits that are never refused.
                let (mut low, mut high, lane) =
                    ([255; LANES], [255; LANES], usize::from(bits % 61));
                [low[lane], high[lane]] = bits.to_le_bytes();
                let mut numbers = None;
                dispatch!(Level::new(), simd => {
                    numbers = below(simd, bound, low, high).map(|it| it.to_array());
                });
                if let Some(numbers) = numbers {
                    counts[usize::from(numbers[lane])] += 1;
                }
            }
            assert_eq!(counts, vec![65_536 / usize::from(bound); usize::from(bound)]);
        }
    }

    #[test]
    fn every_order_of_the_cards_that_are_left_is_equally_likely() {
        let deck = [0, 1, 7, 20, 21, 22, 38, 51];
        let gone: Vec<u8> = (0..52).filter(|id| !deck.contains(id)).collect();
        let holdings = [[51, 0], [7, 21], [22, 20], [1, 38]];
        let held = [0, 1].map(|card| std::array::from_fn(|deal| holdings[deal % 4][card]));

        let (mut random, mut drawn, mut seen) = (Random::new(1), [[0; BATCH]; 3], Vec::new());
        for _ in 0..100 {
            dispatch!(Level::new(), simd => draw(simd, &mut random, &gone, &held, &mut drawn));
            seen.extend((0..BATCH).map(|deal| (holdings[deal % 4], drawn.map(|it| it[deal]))));
        }
        let mut possible = Vec::new();
        for holding in holdings {
            for choice in 0..512 {
                let cards @ [a, b, c] =
                    [choice / 64, choice / 8 % 8, choice % 8].map(|at| deck[at]);
                if a != b && a != c && b != c && !cards.iter().any(|id| holding.contains(id)) {
                    possible.push((holding, cards));
                }
            }
        }
        assert_uniform(seen, possible);
    }
}
