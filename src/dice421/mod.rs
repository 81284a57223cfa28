//! Rolls of the dice game 421. The rules are in [`Roll`].
//!
//! ```
//! use arbitre::dice421::Roll;
//!
//! let mut rolls: Vec<Roll> = ["222", "321", "211"].iter().flat_map(|text| text.parse()).collect();
//! rolls.sort_by(|first, second| second.cmp(first));
//! assert_eq!(format!("{rolls:?}"), "[211, 222, 321]");
//! ```

mod advice;
mod error;
mod notation;
mod roll;

pub use advice::{Advice, Goal};
pub use error::Error;
pub use notation::MAX_TEXT;
pub use roll::{Kind, Roll, Top};

/// The most throws that can be planned.
pub const MAX_THROWS: usize = 100;
