//! A spot in the form that every method starts from.

use super::range::Range;
use super::symmetry::Symmetry;
use super::{BOARD, Error, Spot};
use crate::Excerpt;
use crate::poker::CardSet;

pub struct Table {
    /// Each player's holdings, without those that need a card known to be elsewhere.
    pub ranges: Vec<Range>,
    pub board: CardSet,
    /// The cards that are neither on the board nor dead.
    pub deck: CardSet,
    /// How many cards of the board are still to come.
    pub missing: usize,
    pub symmetry: Symmetry,
}

impl Table {
    pub fn new(spot: &Spot) -> Result<Self, Error> {
        let [board, dead] = spot.sets();
        let known: Vec<_> = spot.players().iter().map(|player| player.range().single()).collect();
        let mut ranges = Vec::with_capacity(known.len());
        for (index, player) in spot.players().iter().enumerate() {
            let others = known.iter().enumerate().filter(|&(other, _)| other != index);
            let held = others.filter_map(|(_, holding)| Some((*holding)?.set()));
            let range = player.range().without(held.fold(board.with(dead), CardSet::with));
            if range == Range::EMPTY {
                return Err(Error::EmptyRange { item: Excerpt::new(player.text()), player: index });
            }
            ranges.push(range);
        }
        let symmetry = Symmetry::new(|first, second| {
            let level = |set: CardSet| set.suits()[first as usize] == set.suits()[second as usize];
            level(board)
                && level(dead)
                && ranges.iter().all(|range| range.treats_alike(first, second))
        });
        let deck = CardSet::DECK.without(board).without(dead);
        Ok(Self { ranges, board, deck, missing: BOARD - spot.board().len(), symmetry })
    }

    /// The deck, without the cards of players who have no choice.
    pub fn unknown(&self) -> CardSet {
        let known = self.ranges.iter().filter_map(Range::single);
        known.fold(self.deck, |deck, holding| deck.without(holding.set()))
    }
}
