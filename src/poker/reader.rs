//! From cards as written to legal hands.

use std::str::FromStr;

use super::{
    Card, CardSet, Deck, Error, Hand, Notation, Place, Seat, Showdown, Strength, Written,
    WrittenSuit, scan,
};
use crate::Excerpt;

/// Settles the suit `c`, then checks counts and repeated cards.
///
/// `c` is cœur ♥ in French and clubs ♣ in English. The first rule that applies
/// decides, over all the cards of one call:
///
/// 1. [`notation`](Self::notation).
/// 2. The other suit letters. Both kinds beside a `c` are an error.
/// 3. With no other suit at all, strengths are the same either way.
/// 4. For whole hands of `c`, the rank letters, if they are of one kind.
/// 5. [`fallback`](Self::fallback), or else an error.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    /// What `c` means, whatever stands beside it.
    pub notation: Option<Notation>,
    /// What `c` means when nothing else tells.
    pub fallback: Option<Notation>,
}

/// All the cards of one call.
#[derive(Clone, Copy)]
struct Table<'a, H> {
    hands: &'a [H],
    board: &'a [Written],
}

impl Hand {
    /// A hand of these cards, unless their count is wrong or one is repeated.
    pub fn new(cards: &[Card]) -> Result<Self, Error> {
        let written: Vec<Written> = cards.iter().map(|&card| card.into()).collect();
        Reader::default().hand(&written)
    }
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::default().hand(&scan(text, Seat::Only)?)
    }
}

impl Reader {
    /// One card.
    pub fn card(self, written: Written) -> Result<Card, Error> {
        let table = Table { hands: &[[written]], board: &[] };
        let alone = |_| Error::Ambiguous { card: written, place: Seat::Only.into() };
        Ok(written.card(self.settle(&table).map_err(alone)?))
    }

    /// One hand.
    pub fn hand(self, cards: &[Written]) -> Result<Hand, Error> {
        let table = Table { hands: &[cards], board: &[] };
        table.check_sizes()?;
        let notation = self.settle(&table)?;
        table.check_repeats(Some(notation), Deck::One)?;
        Ok(table.hand(cards, notation))
    }

    /// The strengths of hands that have no board. As the result holds no card,
    /// hands of nothing but `c` need not be settled.
    pub fn strengths<const N: usize>(
        self,
        hands: [&[Written]; N],
        deck: Deck,
    ) -> Result<[Strength; N], Error> {
        let table = Table { hands: &hands, board: &[] };
        table.check_sizes()?;
        let notation = match self.settle(&table) {
            Err(_) if table.cards().all(|(_, card)| card.suit == WrittenSuit::C) => None,
            settled => Some(settled?),
        };
        table.check_repeats(notation, deck)?;
        Ok(hands.map(|cards| table.hand(cards, notation.unwrap_or(Notation::English)).strength()))
    }

    /// One or more players, who share `board`.
    pub fn showdown(
        self,
        hands: &[impl AsRef<[Written]>],
        board: &[Written],
        deck: Deck,
    ) -> Result<Showdown, Error> {
        if hands.len() > Showdown::MAX_PLAYERS {
            return Err(Error::TooManyPlayers);
        }
        let table = Table { hands, board };
        table.check_sizes()?;
        let notation = self.settle(&table)?;
        table.check_repeats(Some(notation), deck)?;
        let hands = hands.iter().map(|cards| table.hand(cards.as_ref(), notation)).collect();
        let board = board.iter().map(|card| card.card(notation)).collect();
        Showdown::new(hands, board).ok_or(Error::NoPlayer)
    }

    fn settle<H: AsRef<[Written]>>(self, table: &Table<'_, H>) -> Result<Notation, Error> {
        if let Some(notation) = self.notation {
            return Ok(notation);
        }
        let Some((place, card)) = table.cards().find(|(_, card)| card.suit == WrittenSuit::C)
        else {
            // Without a `c`, both notations read the same.
            return Ok(Notation::English);
        };
        let letter_of = |notation| {
            let mut cards = table.cards().map(|(_, card)| card);
            cards.find(|card| matches!(card.suit, WrittenSuit::Letter(_, of) if of == notation))
        };
        match (letter_of(Notation::English), letter_of(Notation::French)) {
            (Some(_), None) => Ok(Notation::English),
            (None, Some(_)) => Ok(Notation::French),
            (Some(english), Some(french)) => {
                Err(Error::MixedNotations { card, place, english, french })
            }
            (None, None) => {
                table.hint_of_ranks().or(self.fallback).ok_or(Error::Ambiguous { card, place })
            }
        }
    }
}

impl<H: AsRef<[Written]>> Table<'_, H> {
    fn seats(&self) -> impl Iterator<Item = (Seat, &[Written])> {
        let alone = self.hands.len() == 1 && self.board.is_empty();
        let seat = move |player| if alone { Seat::Only } else { Seat::Player(player) };
        self.hands.iter().enumerate().map(move |(player, cards)| (seat(player), cards.as_ref()))
    }

    /// The board first, so that a repeated card is blamed on a player.
    fn cards(&self) -> impl Iterator<Item = (Place, Written)> {
        [(Seat::Board, self.board)].into_iter().chain(self.seats()).flat_map(placed)
    }

    fn hand(&self, cards: &[Written], notation: Notation) -> Hand {
        Hand::from_checked(cards.iter().chain(self.board).map(|card| card.card(notation)))
    }

    /// The notation of the rank letters, if `c` occurs only in whole hands of `c`.
    fn hint_of_ranks(&self) -> Option<Notation> {
        let whole_or_absent = |(_, cards): (Seat, &[Written])| {
            let all = cards.iter().chain(self.board);
            let count = all.clone().filter(|card| card.suit == WrittenSuit::C).count();
            count == 0 || (count == all.count() && Hand::SIZES.contains(&count))
        };
        let mut hints = self.cards().filter_map(|(_, card)| card.rank.hint);
        let first = hints.next()?;
        (hints.all(|hint| hint == first) && self.seats().all(whole_or_absent)).then_some(first)
    }

    fn check_sizes(&self) -> Result<(), Error> {
        let board = self.board.len();
        for (seat, cards) in self.seats() {
            if cards.is_empty() || !Hand::SIZES.contains(&(cards.len() + board)) {
                return Err(Error::HandSize {
                    item: quote(cards),
                    seat,
                    count: cards.len(),
                    board,
                });
            }
        }
        Ok(())
    }

    /// `notation` is `None` when every suit is an unsettled `c`.
    fn check_repeats(&self, notation: Option<Notation>, deck: Deck) -> Result<(), Error> {
        let read = |written: Written| written.card(notation.unwrap_or(Notation::English));
        let add = |dealt: &mut CardSet, (place, written): (Place, Written)| {
            if dealt.insert(read(written)) {
                return Ok(());
            }
            let in_reach = |seat| deck == Deck::One || seat == place.seat || seat == Seat::Board;
            let mut earlier = self.cards().filter(|(first, _)| in_reach(first.seat));
            let first = earlier.find(|&(_, other)| read(other) == read(written));
            let first = first.map_or(place, |(first, _)| first);
            let card = notation.map(|_| read(written));
            Err(Error::Duplicate { written, card, place, first })
        };

        let mut board = CardSet::default();
        placed((Seat::Board, self.board)).try_for_each(|card| add(&mut board, card))?;
        let mut dealt = board;
        for seat in self.seats() {
            if deck == Deck::Several {
                dealt = board;
            }
            placed(seat).try_for_each(|card| add(&mut dealt, card))?;
        }
        Ok(())
    }
}

pub(super) fn placed((seat, cards): (Seat, &[Written])) -> impl Iterator<Item = (Place, Written)> {
    cards.iter().enumerate().map(move |(index, &card)| (Place { seat, card: Some(index) }, card))
}

/// Cards for a message, as the user spelled them.
pub(crate) fn quote(cards: &[Written]) -> Excerpt {
    let shown: Vec<_> = cards.iter().take(Excerpt::LIMIT).map(Written::to_string).collect();
    Excerpt::new(&shown.join(" "))
}
