//! The two cards that a player holds, and sets of such holdings.

use super::RANKS;
use crate::poker::{Card, CardSet, Suit};

/// How many pairs of ranks there are, equal ones included.
pub const RANK_PAIRS: usize = RANKS * (RANKS + 1) / 2;

/// Two different cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    high: Card,
    low: Card,
}

impl Holding {
    /// `None` if the cards are the same.
    pub fn new(first: Card, second: Card) -> Option<Self> {
        let (high, low) = if first.id() > second.id() { (first, second) } else { (second, first) };
        (high != low).then_some(Self { high, low })
    }

    /// The higher card first.
    pub const fn cards(self) -> [Card; 2] {
        [self.high, self.low]
    }

    pub const fn set(self) -> CardSet {
        CardSet::of(self.high).with(CardSet::of(self.low))
    }

    /// Counted from 0 for the two, the higher first.
    pub const fn ranks(self) -> [u8; 2] {
        [self.high.id() / 4, self.low.id() / 4]
    }

    /// The position of its ranks in [`rank_pairs`].
    pub const fn rank_pair(self) -> usize {
        let [high, low] = self.ranks();
        high as usize * (high as usize + 1) / 2 + low as usize
    }

    const fn bit(self) -> u16 {
        1 << (4 * (self.high.id() % 4) + self.low.id() % 4)
    }
}

/// Every pair of ranks, the higher first.
pub fn rank_pairs() -> impl Iterator<Item = [u8; 2]> + Clone {
    (0..RANKS as u8).flat_map(|high| (0..=high).map(move |low| [high, low]))
}

/// The holdings with these ranks: six or sixteen.
pub fn holdings_of([high, low]: [u8; 2]) -> impl Iterator<Item = Holding> {
    (0..16).filter_map(move |bit| holding_at([high, low], bit))
}

fn holding_at([high, low]: [u8; 2], bit: u8) -> Option<Holding> {
    let (high, low) = (Card::from_id(4 * high + bit / 4)?, Card::from_id(4 * low + bit % 4)?);
    (high.id() > low.id()).then_some(Holding { high, low })
}

/// A set of holdings. Each pair of ranks has a grid of 4 by 4 bits, with a row
/// for each suit of the higher card and a column for each suit of the lower.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Range([u16; RANK_PAIRS]);

impl Range {
    pub const EMPTY: Self = Self([0; RANK_PAIRS]);

    pub fn all() -> Self {
        rank_pairs().flat_map(holdings_of).collect()
    }

    pub const fn grids(&self) -> &[u16; RANK_PAIRS] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|grid| grid.count_ones() as usize).sum()
    }

    pub fn holdings(&self) -> impl Iterator<Item = Holding> {
        let used = rank_pairs().zip(self.0).filter(|&(_, grid)| grid != 0);
        used.flat_map(|(ranks, grid)| {
            holdings_of(ranks).filter(move |holding| grid & holding.bit() != 0)
        })
    }

    /// Its holding, if it has only one.
    pub fn single(&self) -> Option<Holding> {
        self.holdings().next().filter(|_| self.len() == 1)
    }

    /// The holdings that use none of these cards.
    pub fn without(&self, cards: CardSet) -> Self {
        self.holdings().filter(|holding| !holding.set().meets(cards)).collect()
    }

    /// Whether it stays the same when two suits are exchanged.
    pub fn treats_alike(&self, first: Suit, second: Suit) -> bool {
        let exchange = |card: Card| match card.suit() {
            suit if suit == first => Card::new(card.rank(), second),
            suit if suit == second => Card::new(card.rank(), first),
            _ => card,
        };
        let mut images = self
            .holdings()
            .filter_map(|holding| Holding::new(exchange(holding.high), exchange(holding.low)));
        images.all(|image| self.0[image.rank_pair()] & image.bit() != 0)
    }
}

impl Extend<Holding> for Range {
    fn extend<I: IntoIterator<Item = Holding>>(&mut self, holdings: I) {
        holdings.into_iter().for_each(|holding| self.0[holding.rank_pair()] |= holding.bit());
    }
}

impl FromIterator<Holding> for Range {
    fn from_iter<I: IntoIterator<Item = Holding>>(holdings: I) -> Self {
        let mut range = Self::EMPTY;
        range.extend(holdings);
        range
    }
}
