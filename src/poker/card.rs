//! Ranks, suits, cards and sets of cards.

use std::fmt;

/// A card's rank, from 2 to 14 for the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The top card of the weakest straight.
    pub const FIVE: Self = Self(5);
    /// The highest rank, which is also low in A-2-3-4-5.
    pub const ACE: Self = Self(14);

    /// The rank with this value, if it is 2 to 14.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 2..=14) { Some(Self(value)) } else { None }
    }

    /// 2 to 14.
    pub const fn value(self) -> u8 {
        self.0
    }

    /// The thirteen ranks, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (2..=14).map(Self)
    }
}

/// A card's suit. Suits never break a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    /// ♣, trèfle.
    Clubs,
    /// ♦, carreau.
    Diamonds,
    /// ♥, cœur.
    Hearts,
    /// ♠, pique.
    Spades,
}

impl Suit {
    /// The four suits, in the order of card ids.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// ♣, ♦, ♥ or ♠.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

/// One of the 52 cards. It displays as `K♠`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(4 * (rank.0 - 2) + suit as u8)
    }

    /// The card with this [`id`](Self::id), if it is below 52.
    pub const fn from_id(id: u8) -> Option<Self> {
        if id < 52 { Some(Self(id)) } else { None }
    }

    /// The whole deck, in the order of ids.
    pub fn deck() -> [Self; 52] {
        std::array::from_fn(|id| Self(id as u8))
    }

    /// `4 * (rank - 2) + suit`.
    pub const fn id(self) -> u8 {
        self.0
    }

    /// The rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4 + 2)
    }

    /// The suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cards: one 16-bit lane per suit, with bit 0 for the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(super) u64);

impl CardSet {
    /// The set that holds only `card`.
    pub const fn of(card: Card) -> Self {
        Self(1 << (16 * (card.0 % 4) + card.0 / 4))
    }

    /// Adds a card, and says whether it was new.
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= Self::of(card).0;
        new
    }

    /// Whether `card` is in the set.
    pub const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    /// The whole deck.
    pub(super) const DECK: Self = Self(0x1fff_1fff_1fff_1fff);

    /// The four cards of a rank, counted from 0 for the two.
    pub(super) const fn of_rank(rank: u8) -> Self {
        Self(0x0001_0001_0001_0001 << rank)
    }

    pub(super) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The cards, in the order of ids.
    pub(super) fn cards(self) -> impl Iterator<Item = Card> + Clone {
        Card::deck().into_iter().filter(move |&card| self.contains(card))
    }

    /// The ranks held in each suit.
    pub(super) const fn suits(self) -> [u16; 4] {
        const RANKS: u64 = 0x1fff;
        [
            (self.0 & RANKS) as u16,
            (self.0 >> 16 & RANKS) as u16,
            (self.0 >> 32 & RANKS) as u16,
            (self.0 >> 48 & RANKS) as u16,
        ]
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | Self::of(card).0))
    }
}
