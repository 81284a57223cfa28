//! The shield-wall battle between Vikings and Saxons.
//!
//! The warriors are in [`Class`], and the rules of a round in `clash.rs`. A
//! [`Battle`] finds the result without keeping any history; its
//! [`replay`](Battle::replay) gives every round.
//!
//! ```
//! use arbitre::shieldwall::{Battle, Outcome, Rules};
//!
//! let battle = Battle::parse("MMSCBJBCSMM", "FKPWKEKWPKF", Rules::default())?;
//! assert_eq!(battle.outcome(), Outcome::Saxons);
//! assert_eq!(battle.replay().count(), 8);
//! # Ok::<(), arbitre::shieldwall::Error>(())
//! ```

mod battle;
mod clash;
mod draw;
mod error;
mod fighter;
mod front;
mod marks;
mod replay;
mod wall;

pub use battle::{Battle, Outcome};
pub use clash::{Blow, Rules};
pub use error::Error;
pub use fighter::{Class, Fighter, Side};
pub use replay::{Replay, Round};
pub use wall::Wall;

/// The most warriors in a wall.
const MAX_WARRIORS: usize = 10_000;
