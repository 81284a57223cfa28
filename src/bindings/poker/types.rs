//! The Python types that are read as input. Their methods are in `card.rs` and `hand.rs`.

use pyo3::prelude::*;

use crate::bindings::convert::Members;
use crate::poker::{Card, Hand};

pub const HOME: &str = "arbitre.poker";

pub static CATEGORIES: Members = Members::new(HOME, "Category");
pub static SUITS: Members = Members::new(HOME, "Suit");

/// One of the 52 cards.
///
/// Give a rank then a suit ("Rp", "10h", "K♠"), a pair (("V", "p"), (14, "S")) or
/// words ("roi de cœur"). The suit c is cœur ♥ in French and clubs ♣ in English,
/// so "5c" alone needs notation="fr" or notation="en".
///
/// >>> Card("Rp")
/// Card('K♠')
#[pyclass(name = "Card", module = "arbitre.poker", frozen)]
#[derive(PartialEq)]
pub struct PyCard(pub Card);

/// A sequence of 5 to 7 different Cards, given as one string or any iterable of cards.
///
/// Hands are equal when they hold the same cards, which is not the same as a tie.
/// They have no <: use compare(first, second), or sort with key=strength.
///
/// >>> Hand("Rp 5t Dc Rt 5c").describe("fr")
/// 'Double paire, Rois et Cinq'
#[pyclass(name = "Hand", module = "arbitre.poker", frozen, sequence)]
#[derive(PartialEq)]
pub struct PyHand(pub Hand);
