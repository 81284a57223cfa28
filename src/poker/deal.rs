use std::ops::ControlFlow;

use super::{Card, Error, Hand, Stopped, ThreadScope};
use crate::random::Random;

/// Deals `cards` cards to each player, from one deck.
///
/// A seed gives the same deal on every platform and in every release: the deck
/// is shuffled from the order of ids, and each player takes the next cards.
pub fn deal(players: usize, cards: usize, seed: u64) -> Result<Vec<Hand>, Error> {
    if !Hand::SIZES.contains(&cards) {
        return Err(Error::CardsPerHand { cards });
    }
    let mut deck = Card::deck();
    let most = deck.len() / cards;
    if !(1..=most).contains(&players) {
        return Err(Error::PlayersPerDeck { players, cards, most });
    }
    Random::new(seed).shuffle(&mut deck);
    let hands = deck.chunks(cards).take(players);
    Ok(hands.map(|hand| Hand::from_checked(hand.iter().copied())).collect())
}

/// Deals hands as rows of ids, each from a fresh deck.
///
/// A seed gives the same rows on every platform and in every release. The first
/// is the first hand that [`deal`] gives.
#[derive(Clone, Copy, Debug)]
pub struct Sampler {
    cards: usize,
    seed: u64,
}

impl Sampler {
    /// For hands of five to seven cards.
    pub fn new(cards: usize, seed: u64) -> Result<Self, Error> {
        if !Hand::SIZES.contains(&cards) {
            return Err(Error::CardsPerHand { cards });
        }
        Ok(Self { cards, seed })
    }

    /// Fills as many whole rows as `ids` holds.
    pub fn fill(self, ids: &mut [u8], scope: &mut ThreadScope<'_>) -> Result<(), Stopped> {
        const ROWS_PER_TASK: usize = 1 << 14;
        let nanoseconds = 2.0 * ids.len() as f64;
        let tasks = ids.chunks_mut(ROWS_PER_TASK * self.cards).enumerate();
        let work = |(): &mut (), (index, ids): (usize, &mut [u8])| {
            let drawn = (index * ROWS_PER_TASK * self.cards) as u64;
            let mut random = Random::after(self.seed, drawn);
            let fresh = Card::deck().map(Card::id);
            for row in ids.chunks_exact_mut(self.cards) {
                let mut deck = fresh;
                for (index, id) in row.iter_mut().enumerate() {
                    let other = index + random.below(deck.len() - index);
                    *id = deck[other];
                    deck[other] = deck[index];
                }
            }
            ControlFlow::Continue(())
        };
        scope.run(tasks, nanoseconds, || (), work).map(drop)
    }
}
