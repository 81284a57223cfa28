//! Holdings for one seat after another, which never share a contested card.
//!
//! Each holding is weighted by the ways to serve the later seats after it, so
//! every matchup that can be proposed is equally likely. All the legal ones are
//! among them. The others clash on a card that is not contested.

use fearless_simd::dispatch;
use rustc_hash::FxHashMap;

use super::deck::Lanes;
use super::menus::{self, Menu, Menus, Offer};
use super::range::Holding;
use crate::poker::rows::Path;
use crate::poker::{Card, CardSet};
use crate::random::Random;

/// The most steps of a count. Each adds at most 16 bytes to the menus.
const MAX_STEPS: usize = 1 << 22;

pub struct Proposals {
    /// Each has a menu for every set of contested cards that can be taken before it.
    seats: Vec<Menus>,
    first: Menu,
}

impl Proposals {
    /// `None` if counting them takes more than `most` steps, or too much memory.
    pub fn new(ranges: &[Vec<Holding>], contested: CardSet, most: usize) -> Option<Self> {
        let mut wanted = CardSet::default();
        let seat = |range: &Vec<Holding>| {
            wanted = range.iter().map(|holding| holding.set()).fold(wanted, CardSet::with);
            let entry = |holding: &Holding| {
                let cards = CardSet(holding.set().0 & contested.0);
                (cards, 2 - cards.len(), holding.cards().map(Card::id))
            };
            let holdings = range.iter().map(entry).collect();
            Seat { holdings, spare: wanted.without(contested).len(), ..Seat::default() }
        };
        let mut seats: Vec<_> = ranges.iter().map(seat).collect();
        let (first, _) = menu(&mut seats, CardSet::default(), 0, &mut most.min(MAX_STEPS))?;
        Some(Self { seats: seats.into_iter().map(|seat| seat.menus).collect(), first })
    }

    /// How many holdings their menus list. With none, the seats cannot all be served.
    pub fn size(&self) -> usize {
        self.seats.iter().map(Menus::size).sum()
    }

    /// Draws a matchup in each lane.
    pub fn draw(&self, random: &mut Random, holdings: &mut [[Lanes; 2]], path: Path) {
        let Self { seats, first } = self;
        dispatch!(path.level(), simd => menus::choose(simd, random, *first, seats, holdings));
    }
}

#[derive(Default)]
struct Seat {
    /// Each one's contested cards, how many others it has, and its ids.
    holdings: Vec<(CardSet, u32, [u8; 2])>,
    /// How many cards that are not contested this seat and the earlier ones can use.
    spare: u32,
    /// For the contested cards that are taken, the menu and the ways to serve the seats left.
    known: FxHashMap<CardSet, (Menu, f64)>,
    menus: Menus,
    /// The menu in the making.
    offers: Vec<Offer>,
    weights: Vec<f64>,
}

/// The menu of the first of `seats`, and the ways to serve them all, once these
/// contested cards and so many `others` are taken. `None` if the `steps` run out.
#[inline(always)]
fn menu(seats: &mut [Seat], taken: CardSet, others: u32, steps: &mut usize) -> Option<(Menu, f64)> {
    let Some((seat, later)) = seats.split_first_mut() else {
        return Some((Menu::default(), 1.0));
    };
    seat.known.get(&taken).copied().or_else(|| new_menu(seat, later, taken, others, steps))
}

fn new_menu(
    seat: &mut Seat,
    later: &mut [Seat],
    taken: CardSet,
    others: u32,
    steps: &mut usize,
) -> Option<(Menu, f64)> {
    seat.offers.clear();
    seat.weights.clear();
    for &(cards, more, ids) in &seat.holdings {
        if !cards.meets(taken) && others + more <= seat.spare {
            *steps = steps.checked_sub(1)?;
            let (next, ways) = menu(later, taken.with(cards), others + more, steps)?;
            if ways > 0.0 {
                seat.offers.push((ids, next));
                seat.weights.push(ways);
            }
        }
    }
    let ways = seat.weights.iter().sum();
    let menu = seat.menus.add(&seat.offers, &mut seat.weights)?;
    seat.known.insert(taken, (menu, ways));
    Some((menu, ways))
}
