use super::{Card, CardSet, Hand, Strength};

/// Whether two players may hold the same card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    /// They may not.
    One,
    /// They may, though never twice in a hand, nor one from the board.
    Several,
}

/// The hands of one or more players, and who wins. See
/// [`Reader::showdown`](super::Reader::showdown).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Showdown {
    /// Each ends with the board.
    hands: Vec<Hand>,
    board: CardSet,
    best: Strength,
}

/// Why the winners beat the best of the losers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decider {
    /// The player who comes closest without winning.
    pub runner_up: usize,
    /// Where the two [`Hand::best`] first differ, if they share a category.
    pub position: Option<usize>,
}

impl Showdown {
    /// The most players at one showdown, when each has a deck of their own.
    pub const MAX_PLAYERS: usize = super::MAX_PLAYERS;

    /// `None` if there is no hand.
    pub(super) fn new(hands: Vec<Hand>, board: CardSet) -> Option<Self> {
        let best = hands.iter().map(Hand::strength).max()?;
        Some(Self { hands, board, best })
    }

    /// Every player's hand, with the board.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// The cards that everyone shares.
    pub fn board(&self) -> &[Card] {
        self.split(&self.hands[0]).1
    }

    /// Every player's own cards.
    pub fn own_cards(&self) -> impl Iterator<Item = &[Card]> {
        self.hands.iter().map(|hand| self.split(hand).0)
    }

    fn split<'a>(&self, hand: &'a Hand) -> (&'a [Card], &'a [Card]) {
        let cards = hand.cards();
        cards.split_at(cards.partition_point(|&card| !self.board.contains(card)))
    }

    /// Whether these cards could come from one deck.
    pub fn deck(&self) -> Deck {
        let mut dealt = CardSet::default();
        let all_different = self.own_cards().flatten().all(|&card| dealt.insert(card));
        if all_different { Deck::One } else { Deck::Several }
    }

    /// The players with the strongest hand: several in a tie, never none.
    pub fn winners(&self) -> impl Iterator<Item = usize> {
        (0..self.hands.len()).filter(|&player| self.hands[player].strength() == self.best)
    }

    /// What settles it, unless nobody loses.
    pub fn decider(&self) -> Option<Decider> {
        let winner = &self.hands[self.winners().next()?];
        let losers = self.hands.iter().enumerate().filter(|(_, hand)| hand.strength() < self.best);
        let (runner_up, loser) = losers.rev().max_by_key(|(_, hand)| hand.strength())?;
        let mut facing = winner.best().into_iter().zip(loser.best());
        let position = facing.position(|(ours, theirs)| ours.rank() != theirs.rank());
        let same_category = winner.category() == loser.category();
        Some(Decider { runner_up, position: position.filter(|_| same_category) })
    }
}
