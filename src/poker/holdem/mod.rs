//! Texas hold'em: each player's share of the pot, if all stay in to the end.
//!
//! ```
//! use arbitre::poker::ThreadScope;
//! use arbitre::poker::holdem::{Entry, Spot};
//!
//! let players = [Entry::Text("AhKh".into()), Entry::Text("QsQd".into())];
//! let equity = Spot::read(&players, &[], &[], None)?.equity(None, 0, &mut ThreadScope::default())?;
//! assert_eq!((equity.wins(0), equity.wins(1), equity.ties(0)), (787_966, 917_606, 6732));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! There are three methods, and [`Spot::equity`] chooses:
//!
//! | Module | Method | For |
//! |---|---|---|
//! | `runouts` | Counts the boards of each matchup of known hands | Hands and narrow ranges |
//! | `sweep` | Ranks every holding once on each board | Two wide ranges |
//! | `sampling` | Deals at random | The rest |

mod alias;
mod dealer;
mod deck;
mod draws;
mod equity;
mod error;
mod matchups;
mod menus;
mod method;
mod notation;
mod proposals;
mod range;
mod runouts;
mod sampling;
mod spot;
mod sweep;
mod symmetry;
mod table;
mod tally;
#[cfg(test)]
mod testing;

pub use equity::Equity;
pub use error::Error;
pub use method::{Failure, MAX_SAMPLES};
pub use notation::{Flaw, MAX_RANGE_TEXT};
pub use spot::{Entry, Player, Spot};

/// The most players at a table.
pub const MAX_PLAYERS: usize = 9;

/// The cards of a complete board.
const BOARD: usize = 5;

const RANKS: usize = 13;
