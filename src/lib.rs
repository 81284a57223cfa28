//! A referee for three programming exercises: ranking poker hands, sorting
//! rolls of the dice game 421, and the shield-wall battle.
//!
//! The engines know nothing of Python, nor of each other.
//!
//! # Poker
//!
//! ```
//! use arbitre::Lang;
//! use arbitre::poker::{Category, Hand};
//!
//! let kings: Hand = "Rp 5t Dc Rt 5c".parse()?;
//! let wheel: Hand = "As 2h 3d 4c 5s".parse()?;
//! assert_eq!(kings.category(), Category::TwoPair);
//! assert!(wheel.strength() > kings.strength());
//! assert_eq!(wheel.describe().render(Lang::Fr), "Suite au Cinq");
//! # Ok::<(), arbitre::poker::Error>(())
//! ```
//!
//! # 421
//!
//! ```
//! use arbitre::dice421::Roll;
//!
//! let two_aces: Roll = "2-1-1".parse()?;
//! assert!(two_aces > "222".parse()?);
//! # Ok::<(), arbitre::dice421::Error>(())
//! ```
//!
//! # Shield wall
//!
//! ```
//! use arbitre::shieldwall::{Battle, Outcome, Rules};
//!
//! let battle = Battle::parse("J", "E", Rules::default())?;
//! assert_eq!((battle.outcome(), battle.rounds()), (Outcome::Vikings, 10));
//! # Ok::<(), arbitre::shieldwall::Error>(())
//! ```
//!
//! # Errors
//!
//! An error displays in English. [`Explain`] gives it in either language.
//!
//! ```
//! use arbitre::{ErrorKind, Explain, Lang, poker::Hand};
//!
//! let error = "As Ks Qs Js".parse::<Hand>().unwrap_err();
//! assert_eq!(error.kind(), ErrorKind::Size);
//! assert!(error.message().render(Lang::Fr).contains("4 cartes"));
//! ```

pub mod dice421;
pub mod poker;
pub mod shieldwall;

#[cfg(feature = "python")]
mod bindings;
mod error;
#[cfg(any(test, feature = "python"))]
#[cfg_attr(not(feature = "python"), allow(dead_code, unused_imports, reason = "for the bindings"))]
mod exercises;
mod punctuation;
mod random;
mod text;

pub use error::{ErrorKind, Explain};
pub use text::{Arg, Excerpt, Lang, Message};
