//! Weighted choices of a holding, each of which leads to the next seat's choice.

use fearless_simd::prelude::*;
use fearless_simd::{u16x32, u32x16};

use super::alias;
use super::deck::{LANES, Lanes};
use crate::random::Random;

/// The bits of a [`Menu`] that hold its length, which is at most the 1,326 holdings.
const LENGTH_BITS: u32 = 11;

/// Where a run of slots starts, and its length.
#[derive(Clone, Copy, Default)]
pub struct Menu(u32);

/// A holding's ids, and the menu that follows it.
pub type Offer = ([u8; 2], Menu);

/// A slot of [`alias`]: the part that its own offer keeps, the menus after that
/// offer and after the other, and the ids of both, its own in the low half.
type Slot = [u32; 4];

/// Those of one seat.
#[derive(Default)]
pub struct Menus(Vec<Slot>);

impl Menus {
    /// How many holdings they list.
    pub const fn size(&self) -> usize {
        self.0.len()
    }

    /// Adds a menu, unless they list too many already. The weights are used up.
    pub fn add(&mut self, offers: &[Offer], weights: &mut [f64]) -> Option<Menu> {
        let slot = |kept, (own, Menu(after_own)): Offer, (other, Menu(after_other)): Offer| {
            [kept, after_own, after_other, u32::from_le_bytes([own[0], own[1], other[0], other[1]])]
        };
        let start = self.size();
        let menu = u32::try_from((start as u64) << LENGTH_BITS | offers.len() as u64).ok()?;
        self.0.extend(offers.iter().map(|&offer| slot(0, offer, offer)));
        alias::share(weights, |light, kept, heavy| {
            self.0[start + light] = slot(kept, offers[light], offers[heavy]);
        });
        Some(Menu(menu))
    }
}

/// Chooses a holding for each seat in each lane, starting from the `first` menu.
///
/// A choice takes 32 random bits, so the odds of a slot are rounded to 2^-32.
#[inline(always)]
pub fn choose<S: Simd>(
    simd: S,
    random: &mut Random,
    first: Menu,
    seats: &[Menus],
    holdings: &mut [[Lanes; 2]],
) {
    const PART: usize = 16;
    let mut menus = [u32x16::splat(simd, first.0); LANES / PART];
    let (mut depths, mut ids) = (menus, menus);
    let (mut places, mut slots) = ([[0; PART]; LANES / PART], [[0; 4]; LANES]);
    for (Menus(all), [high, low]) in seats.iter().zip(holdings) {
        let numbers = random.bytes::<{ 4 * LANES }>();
        for (part, bytes) in numbers.as_chunks().0.as_chunks::<PART>().0.iter().enumerate() {
            // A number times the length has a slot in its high half, and a depth in its low.
            let number = u32x16::from_fn(simd, |lane| u32::from_le_bytes(bytes[lane]));
            let length = menus[part] & ((1 << LENGTH_BITS) - 1);
            let (upper, lower) = ((number >> 16) * length, (number & 0xffff) * length);
            let place = (menus[part] >> LENGTH_BITS) + ((upper + (lower >> 16)) >> 16);
            (places[part], depths[part]) = (place.to_array(), (upper << 16) + lower);
        }
        // In so short a loop, many reads that miss the cache wait together.
        for (slot, &place) in slots.iter_mut().zip(places.as_flattened()) {
            *slot = all[place as usize];
        }
        for (part, slots) in slots.as_chunks::<PART>().0.iter().enumerate() {
            let [kept, after_own, after_other, both] = fields(simd, slots);
            let own = depths[part].simd_lt(kept);
            menus[part] = own.select(after_own, after_other);
            ids[part] = own.select(both, both >> 16);
        }
        let (early, late): (u16x32<S>, _) = (ids[0].narrow(ids[1]), ids[2].narrow(ids[3]));
        (*high, *low) = (early.narrow(late).to_array(), (early >> 8).narrow(late >> 8).to_array());
    }
}

/// A vector for each field of the slots.
#[inline(always)]
fn fields<S: Simd>(simd: S, slots: &[Slot; 16]) -> [u32x16<S>; 4] {
    let words = slots.as_flattened();
    let early = u32x16::from_slice(simd, &words[..16])
        .deinterleave(u32x16::from_slice(simd, &words[16..32]));
    let late = u32x16::from_slice(simd, &words[32..48])
        .deinterleave(u32x16::from_slice(simd, &words[48..]));
    let ((first, third), (second, fourth)) =
        (early.0.deinterleave(late.0), early.1.deinterleave(late.1));
    [first, second, third, fourth]
}
