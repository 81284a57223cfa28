use std::cmp::Reverse;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{Card, CardSet, Category, Rank, Strength};

/// Five to seven different cards, in the order given.
///
/// Hands are equal when they hold the same cards. To know which wins, compare
/// their [`strength`](Self::strength).
#[derive(Clone, Debug)]
pub struct Hand {
    cards: ArrayVec<Card, 7>,
    strength: Strength,
}

impl Hand {
    /// How many cards a hand may have.
    pub const SIZES: RangeInclusive<usize> = 5..=7;

    /// For callers that already hold five to seven different cards.
    pub(crate) fn from_checked(cards: impl IntoIterator<Item = Card>) -> Self {
        let cards: ArrayVec<Card, 7> = cards.into_iter().collect();
        let strength = Strength::of(cards.iter().copied().collect());
        Self { cards, strength }
    }

    /// The cards, in the order given.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The cards, in no order.
    pub fn set(&self) -> CardSet {
        self.cards.iter().copied().collect()
    }

    /// The strength of the best five cards.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// The category of the best five cards.
    pub fn category(&self) -> Category {
        self.strength.category()
    }

    /// The five cards that count, most significant first. Between cards that
    /// would serve equally, the earlier is taken.
    pub fn best(&self) -> [Card; 5] {
        let mut cards = self.cards.clone();
        while cards.len() > 5 {
            let without = |spare: usize| {
                let kept = cards.iter().enumerate().filter(|&(index, _)| index != spare);
                Strength::of(kept.map(|(_, &card)| card).collect())
            };
            let spare = (0..cards.len()).max_by_key(|&spare| without(spare));
            cards.remove(spare.unwrap_or_default());
        }

        let mut best: [Card; 5] = std::array::from_fn(|index| cards[index]);
        let copies = |rank| cards.iter().filter(|card| card.rank() == rank).count();
        best.sort_by_key(|card| Reverse((copies(card.rank()), card.rank())));

        let straight = matches!(self.category(), Category::Straight | Category::StraightFlush);
        if straight && (best[0].rank(), best[1].rank()) == (Rank::ACE, Rank::FIVE) {
            best.rotate_left(1);
        }
        best
    }

    /// The cards that make the category: the [`best`](Self::best), less the kickers.
    pub fn making(&self) -> Vec<Card> {
        let count = match self.category() {
            Category::HighCard => 1,
            Category::Pair => 2,
            Category::ThreeOfAKind => 3,
            Category::TwoPair | Category::FourOfAKind => 4,
            Category::Straight
            | Category::Flush
            | Category::FullHouse
            | Category::StraightFlush => 5,
        };
        self.best()[..count].to_vec()
    }
}

impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        self.set() == other.set()
    }
}

impl Eq for Hand {}

impl Hash for Hand {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.set().hash(state);
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Card::join(&self.cards, |card| card.to_string()))
    }
}
