//! What can be wrong with cards, and where.

use super::{Card, MAX_PLAYERS, MAX_TEXT, Notation, Written};
use crate::text::message;
use crate::{Arg, ErrorKind, Excerpt, Explain, Message};

/// Whose cards these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The only cards of the call.
    Only,
    /// A player's, counted from 0.
    Player(usize),
    /// Everyone's.
    Board,
    /// Nobody's: they are out of play.
    Dead,
}

/// Where an item stands. Messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Among whose cards.
    pub seat: Seat,
    /// Which of them, from 0, unless the item is the whole.
    pub card: Option<usize>,
}

impl From<Seat> for Place {
    fn from(seat: Seat) -> Self {
        Self { seat, card: None }
    }
}

impl Place {
    /// Puts "Hand 2, card 3" before a problem.
    pub fn locate(self, problem: Message) -> Message {
        let card = self.card.map_or(0, |card| card + 1);
        let place = match self.seat {
            Seat::Only if self.card.is_none() => return problem,
            Seat::Only => message!("poker-place-card"),
            Seat::Player(player) => message!("poker-place-hand", hand = player + 1),
            Seat::Board => message!("poker-place-board"),
            Seat::Dead => message!("odds-place-dead"),
        };
        message!("located", place = place.with("card", card), problem = problem)
    }
}

/// Cards that cannot be read, or could not be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// `Xx`.
    Unreadable { item: Excerpt, place: Place },
    /// `H8`, where `8H` was meant.
    SuitFirst { item: Excerpt, place: Place, mended: Excerpt },
    /// `K`.
    NoSuit { item: Excerpt, place: Place },
    /// `🃏`: a joker, a knight, a trump or the back of a card.
    NotInDeck { item: Excerpt, place: Place },
    /// No card, or several, where one was expected.
    NotOneCard { item: Excerpt, place: Place, count: usize },
    /// A `c` that nothing settles.
    Ambiguous { card: Written, place: Place },
    /// A `c` beside suit letters of both notations.
    MixedNotations { card: Written, place: Place, english: Written, french: Written },
    /// A card that was `first` seen elsewhere; `card` is `None` if its `c` is unsettled.
    Duplicate { written: Written, card: Option<Card>, place: Place, first: Place },
    /// `count` cards that, with those of the `board`, are not five to seven.
    HandSize { item: Excerpt, seat: Seat, count: usize, board: usize },
    /// A line whose cards do not make whole hands.
    DealSize { item: Excerpt, count: usize },
    /// A line whose separators part it into groups that are not hands.
    UnevenDeal { item: Excerpt, sizes: Vec<usize> },
    /// More than [`MAX_TEXT`] characters.
    TextTooLong { item: Excerpt, seat: Seat },
    /// A showdown without a hand.
    NoPlayer,
    /// More than [`Showdown::MAX_PLAYERS`](super::Showdown::MAX_PLAYERS).
    TooManyPlayers,
    /// A deal of other than five to seven cards each.
    CardsPerHand { cards: usize },
    /// A deal to no player, or to more than the `most` that a deck serves.
    PlayersPerDeck { players: usize, cards: usize, most: usize },
}

impl Explain for Error {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Unreadable { .. }
            | Self::SuitFirst { .. }
            | Self::NoSuit { .. }
            | Self::NotInDeck { .. }
            | Self::Ambiguous { .. }
            | Self::MixedNotations { .. } => ErrorKind::Notation,
            Self::Duplicate { .. } => ErrorKind::DuplicateCard,
            Self::NotOneCard { .. }
            | Self::HandSize { .. }
            | Self::DealSize { .. }
            | Self::UnevenDeal { .. }
            | Self::TextTooLong { .. }
            | Self::NoPlayer
            | Self::TooManyPlayers
            | Self::CardsPerHand { .. }
            | Self::PlayersPerDeck { .. } => ErrorKind::Size,
        }
    }

    fn message(&self) -> Message {
        match self {
            Self::Unreadable { item, place } => {
                place.locate(message!("poker-unreadable", item = item))
            }
            Self::SuitFirst { item, place, mended } => {
                place.locate(message!("poker-suit-first", item = item, mended = mended))
            }
            Self::NoSuit { item, place } => place.locate(message!("poker-no-suit", item = item)),
            Self::NotInDeck { item, place } => {
                place.locate(message!("poker-not-in-deck", item = item))
            }
            Self::NotOneCard { item, place, count } => {
                place.locate(message!("poker-not-one-card", item = item, count = *count))
            }
            Self::Ambiguous { card, place } => place.locate(two_readings("poker-ambiguous", card)),
            Self::MixedNotations { card, place, english, french } => place.locate(
                two_readings("poker-mixed-notations", card)
                    .with("english", english.to_string())
                    .with("french", french.to_string()),
            ),
            Self::Duplicate { written, card, place, first } => {
                place.locate(duplicate(written, *card, *place, *first))
            }
            Self::HandSize { item, seat, count, board } => {
                let id = match (count, board) {
                    (0, 0) => "poker-hand-empty",
                    (0, _) => "poker-player-empty",
                    (_, 0) => "poker-hand-size",
                    _ => "poker-hand-and-board-size",
                };
                Place::from(*seat).locate(message!(id, item = item, count = *count, board = *board))
            }
            Self::DealSize { item, count } => {
                message!("poker-deal-size", item = item, count = *count)
            }
            Self::UnevenDeal { item, sizes } => {
                let sizes: Arg = sizes.iter().copied().collect();
                message!("poker-uneven-deal", item = item, sizes = sizes)
            }
            Self::TextTooLong { item, seat } => Place::from(*seat).locate(message!(
                "poker-text-too-long",
                item = item,
                limit = MAX_TEXT
            )),
            Self::NoPlayer => message!("poker-no-player"),
            Self::TooManyPlayers => {
                message!("poker-too-many-players", limit = MAX_PLAYERS)
            }
            Self::CardsPerHand { cards } => message!("poker-cards-per-hand", cards = *cards),
            Self::PlayersPerDeck { players, cards, most } => {
                message!("poker-players-per-deck", players = *players, cards = *cards, most = *most)
            }
        }
    }
}

fn two_readings(id: &'static str, card: &Written) -> Message {
    let (hearts, clubs) = (card.card(Notation::French), card.card(Notation::English));
    message!(id, item = card.to_string(), hearts = hearts.mention(), clubs = clubs.mention())
}

/// A card as the user wrote it, and what that means if it differs.
pub(super) fn spelled(written: &Written, card: Option<Card>) -> Message {
    match card {
        Some(card) if card.to_string() != written.to_string() => {
            message!("poker-spelled-card", item = written.to_string(), card = card.mention())
        }
        _ => message!("quoted", item = written.to_string()),
    }
}

fn duplicate(written: &Written, card: Option<Card>, place: Place, first: Place) -> Message {
    let problem = match first.seat {
        seat if seat == place.seat => {
            message!("poker-twice-in-hand", first = first.card.unwrap_or_default() + 1)
        }
        Seat::Player(player) => message!("poker-in-two-hands", hand = player + 1),
        Seat::Only | Seat::Board | Seat::Dead => message!("poker-also-on-board"),
    };
    problem.with("item", spelled(written, card))
}

impl Card {
    /// For a message, with the rank letter of its language.
    pub fn mention(self) -> Message {
        message!("poker-card", rank = self.rank().value(), suit = self.suit().symbol().to_string())
    }
}
