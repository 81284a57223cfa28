//! From what a user gives to a legal question: who holds what, the board, and the dead cards.

use std::hash::{Hash, Hasher};

use super::notation::{Flaw, MAX_RANGE_TEXT, Part, RANDOM, is_french, parts};
use super::range::{Holding, Range};
use super::{BOARD, Error, MAX_PLAYERS};
use crate::poker::reader::quote;
use crate::poker::{self, Card, CardSet, Notation, Place, Seat, Written, WrittenSuit, scan};
use crate::text::message;
use crate::{Excerpt, Message};

/// A player, as given.
#[derive(Clone, Debug)]
pub enum Entry {
    /// Two cards or a range.
    Text(String),
    /// Two cards.
    Cards(Vec<Written>),
}

/// What a player may hold. Players are equal when that is the same, however it was written.
#[derive(Clone, Debug)]
pub struct Player {
    range: Range,
    text: String,
}

/// Two to nine players, up to five cards of the board, and cards that are out of play.
#[derive(Clone, Debug)]
pub struct Spot {
    players: Vec<Player>,
    board: Vec<Card>,
    dead: Vec<Card>,
}

/// A player whose text is read, though a `c` is not yet settled.
enum Parsed {
    Cards(Vec<Written>),
    Range(Vec<Part>),
}

impl Spot {
    /// Letters are English, unless `notation` is French. The only range is then
    /// `random`, because `KK-TT` is also two French cards.
    pub fn read(
        players: &[Entry],
        board: &[Written],
        dead: &[Written],
        notation: Option<Notation>,
    ) -> Result<Self, Error> {
        if !(2..=MAX_PLAYERS).contains(&players.len()) {
            return Err(Error::PlayerCount { count: players.len() });
        } else if board.len() > BOARD {
            return Err(Error::BoardSize { item: quote(board), count: board.len() });
        }
        let parse = |(player, entry)| Parsed::new(entry, player, notation);
        let parsed = players.iter().enumerate().map(parse).collect::<Result<Vec<_>, _>>()?;

        // Players come last, so that a repeated card is blamed on one of them.
        let hands =
            parsed.iter().enumerate().map(|(index, player)| (Seat::Player(index), player.cards()));
        let seats = [(Seat::Board, board), (Seat::Dead, dead)].into_iter().chain(hands);
        let known: Vec<_> = seats.flat_map(poker::reader::placed).collect();
        let notation = notation.map_or_else(|| english_unless_in_doubt(&known), Ok)?;
        refuse_repeats(&known, notation)?;

        let most = Card::deck().len() - BOARD - 2 * players.len();
        if dead.len() > most {
            return Err(Error::TooManyDead { count: dead.len(), most });
        }
        let read = |cards: &[Written]| cards.iter().map(|card| card.card(notation)).collect();
        let players = parsed.iter().map(|player| player.settle(notation)).collect();
        Ok(Self { players, board: read(board), dead: read(dead) })
    }

    /// The players, in the order given.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The cards of the board that are known.
    pub fn board(&self) -> &[Card] {
        &self.board
    }

    /// The cards that nobody can get.
    pub fn dead(&self) -> &[Card] {
        &self.dead
    }

    /// The board and the dead cards, whose order means nothing.
    pub(super) fn sets(&self) -> [CardSet; 2] {
        [&self.board, &self.dead].map(|cards| cards.iter().copied().collect())
    }
}

/// A `c` is clubs, but French letters beside it suggest that cœur was meant.
fn english_unless_in_doubt(known: &[(Place, Written)]) -> Result<Notation, Error> {
    let has_c = known.iter().any(|(_, card)| card.suit == WrittenSuit::C);
    match known.iter().find(|(_, card)| has_c && is_french(card)) {
        Some(&(place, card)) => Err(Error::French { item: quote(&[card]), place }),
        None => Ok(Notation::English),
    }
}

fn refuse_repeats(known: &[(Place, Written)], notation: Notation) -> Result<(), Error> {
    for (index, &(place, written)) in known.iter().enumerate() {
        let card = written.card(notation);
        if let Some(&(first, _)) =
            known[..index].iter().find(|(_, other)| other.card(notation) == card)
        {
            return Err(Error::Duplicate { written, card, place, first });
        }
    }
    Ok(())
}

impl Parsed {
    fn new(entry: &Entry, player: usize, notation: Option<Notation>) -> Result<Self, Error> {
        let parsed = match entry {
            Entry::Cards(cards) => Self::Cards(cards.clone()),
            Entry::Text(text) if text.chars().nth(MAX_RANGE_TEXT).is_some() => {
                return Err(Error::TextTooLong { item: Excerpt::new(text), player });
            }
            Entry::Text(text) if notation == Some(Notation::French) => Self::french(text, player)?,
            Entry::Text(text) => Self::english(text, player)?,
        };
        match parsed {
            Self::Cards(cards) if cards.len() != 2 => {
                Err(Error::HoldingSize { item: quote(&cards), player, count: cards.len() })
            }
            parsed => Ok(parsed),
        }
    }

    fn french(text: &str, player: usize) -> Result<Self, Error> {
        match (scan(text, Seat::Player(player)), parts(text).as_deref()) {
            (_, Ok([Part::Random])) => Ok(Self::Range(vec![Part::Random])),
            (Ok(cards), _) if cards.len() == 2 => Ok(Self::Cards(cards)),
            (_, Ok([_, ..])) => Err(Error::FrenchRange { item: Excerpt::new(text), player }),
            (cards, _) => Ok(Self::Cards(cards?)),
        }
    }

    fn english(text: &str, player: usize) -> Result<Self, Error> {
        let seat = Seat::Player(player);
        let french = || Error::French { item: Excerpt::new(text), place: seat.into() };
        let cards = scan(text, seat);
        let english = cards.as_ref().is_ok_and(|cards| !cards.iter().any(is_french));
        match (cards, parts(text)) {
            (Ok(cards), _) if english && cards.len() <= 2 => Ok(Self::Cards(cards)),
            (Ok(cards), Ok(_)) if cards.len() == 2 && cards.iter().all(is_cased_as_card) => {
                Err(french())
            }
            (_, Ok(parts)) if parts.is_empty() => Ok(Self::Cards(Vec::new())),
            (_, Ok(parts)) => Ok(Self::Range(parts)),
            (Ok(cards), Err((Flaw::Unreadable, _))) if english => Ok(Self::Cards(cards)),
            (Ok(cards), Err((Flaw::Unreadable, _))) if cards.len() == 2 => Err(french()),
            (_, Err((flaw, part))) => {
                Err(Error::BadPart { item: Excerpt::new(&part), player, flaw })
            }
        }
    }

    fn cards(&self) -> &[Written] {
        match self {
            Self::Cards(cards) => cards,
            Self::Range(_) => &[],
        }
    }

    fn settle(&self, notation: Notation) -> Player {
        let mut range = Range::EMPTY;
        let text = match self {
            Self::Cards(cards) => {
                range.extend(Holding::new(cards[0].card(notation), cards[1].card(notation)));
                String::new()
            }
            Self::Range(parts) => {
                parts.iter().for_each(|part| part.add_to(&mut range));
                parts.iter().map(Part::to_string).collect::<Vec<_>>().join(",")
            }
        };
        let symbols = |holding: Holding| Card::join(&holding.cards(), |card| card.to_string());
        Player { text: range.single().map_or(text, symbols), range }
    }
}

/// `Ak` and `9t` are cased as French cards are, unlike the ranges `AK`, `ak` and `9T`.
fn is_cased_as_card(card: &Written) -> bool {
    let spelling = card.to_string();
    !spelling.starts_with(char::is_lowercase) && spelling.ends_with(char::is_lowercase)
}

impl Player {
    /// `A♥ K♥`, or a range in its usual spelling. Either reads back as English.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The two cards, the higher first, unless there is a choice.
    pub fn cards(&self) -> Option<[Card; 2]> {
        self.range.single().map(Holding::cards)
    }

    /// The text for a reader: cards in their language, and only the start of a long range.
    pub fn label(&self) -> Message {
        match self.cards().map(|cards| cards.map(Card::mention)) {
            Some([first, second]) => message!("odds-two-cards", first = first, second = second),
            None if self.text == RANDOM => message!("odds-random"),
            None => message!("odds-range", range = &Excerpt::new(&self.text)),
        }
    }

    pub(super) const fn range(&self) -> &Range {
        &self.range
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range
    }
}

impl Hash for Player {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.range.hash(state);
    }
}

impl PartialEq for Spot {
    fn eq(&self, other: &Self) -> bool {
        self.players == other.players && self.sets() == other.sets()
    }
}

impl Hash for Spot {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.players, self.sets()).hash(state);
    }
}
