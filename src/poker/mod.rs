//! Poker hands of five to seven cards.
//!
//! The ranking rules are in [`Strength`]. Text becomes cards in two steps:
//! [`scan`] reads what was written, and a [`Reader`] settles what the suit `c`
//! means and checks that the cards could come from a deck.
//!
//! ```
//! use arbitre::poker::{Deck, Reader, Seat, scan};
//!
//! let board = scan("10s Jd Qc 6d 5c", Seat::Board)?;
//! let players = [scan("9hKs", Seat::Player(0))?, scan("9sAh", Seat::Player(1))?];
//! let showdown = Reader::default().showdown(&players, &board, Deck::One)?;
//! assert_eq!(showdown.winners().collect::<Vec<_>>(), [0]);
//! # Ok::<(), arbitre::poker::Error>(())
//! ```

pub mod holdem;
pub mod rows;

mod binomial;
mod card;
mod category;
mod deal;
mod describe;
mod error;
mod file;
mod hand;
mod line;
mod notation;
mod quick;
mod reader;
mod scan;
mod showdown;
mod strength;
mod thread_scope;

pub use card::{Card, CardSet, Rank, Suit};
pub use category::Category;
pub use deal::{Sampler, deal};
pub use error::{Error, Place, Seat};
pub use file::{DealFile, Entry, Totals};
pub use hand::Hand;
pub use line::{count_cards, scan_deal};
pub use notation::{Notation, Written, WrittenRank, WrittenSuit};
pub use quick::QuickHand;
pub use reader::Reader;
pub use scan::{scan, scan_card};
pub use showdown::{Decider, Deck, Showdown};
pub use strength::Strength;
pub use thread_scope::{Stopped, ThreadScope};

/// The most characters in a text of cards. A deck in words takes about 900.
pub const MAX_TEXT: usize = 4096;

/// The most players at one showdown.
const MAX_PLAYERS: usize = 10_000;
