//! The functions whose result holds no card, and `deal`.

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use super::input;
use super::types::{CATEGORIES, PyHand};
use crate::bindings::convert::{Given, integer_in};
use crate::bindings::errors::Read;
use crate::poker::{self, Deck, QuickHand, Reader, Seat, Strength};

#[inline(always)]
fn evaluate(cards: &Bound<'_, PyAny>, notation: Option<&Bound<'_, PyAny>>) -> PyResult<Strength> {
    let reader = input::reader(notation)?;
    match input::quick(cards, reader).and_then(QuickHand::strength) {
        Some(strength) => Ok(strength),
        None => evaluate_in_full(cards, reader),
    }
}

#[inline(never)]
fn evaluate_in_full(cards: &Bound<'_, PyAny>, reader: Reader) -> PyResult<Strength> {
    let [strength] = reader.strengths([&input::cards(cards, Seat::Only)?], Deck::One)?;
    Ok(strength)
}

/// The strength of the best five among 5 to 7 cards, from 1 to 7462.
///
/// The higher strength wins, and equal strengths tie.
///
/// >>> strength("As Ks Qs Js Ts")
/// 7462
#[pyfunction]
#[pyo3(signature = (cards, *, notation=None))]
pub fn strength(cards: &Bound<'_, PyAny>, notation: Option<&Bound<'_, PyAny>>) -> PyResult<u16> {
    evaluate(cards, notation).map(Strength::value)
}

/// The Category of the best five among 5 to 7 cards.
///
/// >>> classify("Rp 5t Dc Rt 5c")
/// <Category.TWO_PAIR: 2>
#[pyfunction]
#[pyo3(signature = (cards, *, notation=None))]
pub fn classify(
    cards: &Bound<'_, PyAny>,
    notation: Option<&Bound<'_, PyAny>>,
) -> PyResult<Py<PyAny>> {
    CATEGORIES.get(cards.py(), evaluate(cards, notation)?.category() as usize)
}

/// 1 if the first hand wins, -1 if the second does, and 0 for a tie.
///
/// A card in both hands is a DuplicateCardError, unless one_deck is False.
///
/// >>> compare("1p 2c 3k 4t 5p", "2p 3c 4k 5t 6p")
/// -1
#[pyfunction]
#[pyo3(
    signature = (first, second, *, one_deck=Given(None), notation=None),
    text_signature = "(first, second, *, one_deck=True, notation=None)"
)]
pub fn compare(
    first: &Bound<'_, PyAny>,
    second: &Bound<'_, PyAny>,
    one_deck: Given<'_>,
    notation: Option<&Bound<'_, PyAny>>,
) -> Read<i8> {
    let (reader, deck) = (input::reader(notation)?, input::deck(&one_deck)?);
    let quick = || input::quick(first, reader)?.strengths(input::quick(second, reader)?);
    let [first, second] = match quick() {
        Some(strengths) => strengths,
        None => {
            let first = input::cards(first, Seat::Player(0))?;
            reader.strengths([&first, &input::cards(second, Seat::Player(1))?], deck)?
        }
    };
    Ok(first.cmp(&second) as i8)
}

/// Deal a Hand of 5 to 7 cards to each player, from one shuffled deck.
///
/// A seed, from 0 to 2**64 - 1, gives the same deal on every platform and in
/// every release.
///
/// >>> [len(hand) for hand in deal(2, cards=7, seed=1)]
/// [7, 7]
#[pyfunction]
#[pyo3(
    signature = (players=Given(None), *, cards=Given(None), seed=None),
    text_signature = "(players=1, *, cards=5, seed=None)"
)]
pub fn deal(
    players: Given<'_>,
    cards: Given<'_>,
    seed: Option<&Bound<'_, PyAny>>,
) -> Read<Vec<PyHand>> {
    let seed = match seed {
        Some(seed) => integer_in("seed", seed, 0..=u64::MAX)?,
        None => getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string()))?,
    };
    let hands = poker::deal(players.count("players", 1)?, cards.count("cards", 5)?, seed)?;
    Ok(hands.into_iter().map(PyHand).collect())
}
