//! From Python values to cards as written.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use super::types::{PyCard, PyHand, SUITS};
use crate::ErrorKind;
use crate::bindings::convert::{Given, Order, allow_interrupts, integer, items, text};
use crate::bindings::errors::{Read, Refusal, quote};
use crate::bindings::language;
use crate::poker::{
    self, Deck, MAX_TEXT, Notation, Place, QuickHand, Reader, Seat, Showdown, Suit, Written,
    WrittenRank, WrittenSuit,
};
use crate::text::message;

/// How many cards are taken from an iterable before it is called endless.
const MAX_ITEMS: usize = 52;

/// The length of seven tens with separators, such as "10h 10s ...".
const MAX_QUICK_TEXT: usize = 28;

pub fn notation(value: &Bound<'_, PyAny>) -> Read<Notation> {
    language::read("notation", value).map(Notation::from)
}

#[inline]
pub fn reader(value: Option<&Bound<'_, PyAny>>) -> Read<Reader> {
    Ok(Reader { notation: value.map(notation).transpose()?, fallback: None })
}

#[inline]
pub fn deck(one_deck: &Given<'_>) -> Read<Deck> {
    Ok(if one_deck.flag("one_deck")? { Deck::One } else { Deck::Several })
}

/// The fast path. It only takes values that can be read again if it does not apply.
#[inline(always)]
pub fn quick(value: &Bound<'_, PyAny>, reader: Reader) -> Option<QuickHand> {
    let mut hand = QuickHand::new(reader.notation);
    match value.cast_exact::<PyString>() {
        Ok(string) => _ = hand.push_text(short_text(string)?),
        Err(_) => push_collection(&mut hand, value)?,
    }
    Some(hand)
}

fn push_collection(hand: &mut QuickHand, value: &Bound<'_, PyAny>) -> Option<()> {
    let mut push = |item: &Bound<'_, PyAny>| match item.cast_exact::<PyString>() {
        Ok(string) => (hand.push_text(short_text(string)?) == 1).then_some(()),
        Err(_) => item.cast_exact::<PyCard>().ok().map(|card| hand.push(card.get().0)),
    };
    // An eighth card is enough to reject the fast path.
    if let Ok(list) = value.cast_exact::<PyList>() {
        list.iter().take(8).try_for_each(|item| push(&item))
    } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
        tuple.iter_borrowed().take(8).try_for_each(|item| push(&item))
    } else {
        value.cast_exact::<PyHand>().ok()?.get().0.cards().iter().for_each(|&card| hand.push(card));
        Some(())
    }
}

#[inline(always)]
pub fn short_text<'a>(string: &'a Bound<'_, PyString>) -> Option<&'a [u8]> {
    (string.len().ok()? <= MAX_QUICK_TEXT).then(|| string.to_str().ok().map(str::as_bytes))?
}

/// Every player's cards.
pub fn hands(value: &Bound<'_, PyAny>, has_board: bool) -> Read<Vec<Vec<Written>>> {
    let refuse = || Refusal::wrong_type(value, message!("python-want-hands"));
    let mut given = Vec::new();
    for (index, hand) in items(value, Order::Matters)?.ok_or_else(refuse)?.enumerate() {
        allow_interrupts(value.py(), index)?;
        if index == Showdown::MAX_PLAYERS {
            return Err(poker::Error::TooManyPlayers.into());
        }
        // Each is read at once: a generator may hand out the same list again, changed.
        let alone = !has_board && value.len().is_ok_and(|players| players == 1);
        given.push(cards(&hand?, if alone { Seat::Only } else { Seat::Player(index) })?);
    }
    Ok(given)
}

/// One string, or any iterable of cards.
pub fn cards(value: &Bound<'_, PyAny>, seat: Seat) -> Read<Vec<Written>> {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(poker::scan(&text(string, MAX_TEXT)?, seat)?);
    } else if let Ok(hand) = value.cast::<PyHand>() {
        return Ok(hand.get().0.cards().iter().map(|&card| card.into()).collect());
    }
    let locate = |problem| Place::from(seat).locate(problem);
    let refuse = || Refusal::wrong_type(value, message!("python-want-cards")).at(locate);
    let mut cards = Vec::with_capacity(7);
    for (index, item) in items(value, Order::Free)?.ok_or_else(refuse)?.enumerate() {
        if index == MAX_ITEMS {
            let problem =
                message!("python-too-many-cards", item = &quote(value), limit = MAX_ITEMS);
            return Err(Refusal::Value(ErrorKind::Size, locate(problem)));
        }
        cards.push(card(&item?, Place { seat, card: Some(index) })?);
    }
    Ok(cards)
}

/// A `Card`, a string, or a pair of a rank and a suit.
pub fn card(value: &Bound<'_, PyAny>, place: Place) -> Read<Written> {
    if let Ok(string) = value.cast::<PyString>() {
        Ok(poker::scan_card(&text(string, MAX_TEXT)?, place)?)
    } else if let Ok(card) = value.cast::<PyCard>() {
        Ok(card.get().0.into())
    } else {
        pair(value).map_err(|refusal| refusal.at(|problem| place.locate(problem)))
    }
}

fn pair(value: &Bound<'_, PyAny>) -> Read<Written> {
    let Some(parts) = items(value, Order::Matters)? else {
        let is_number = integer(value)?.is_some();
        let wanted = if is_number { "python-want-card-not-number" } else { "python-want-card" };
        return Err(Refusal::wrong_type(value, message!(wanted)));
    };
    let unreadable = |id| Refusal::Value(ErrorKind::Notation, message!(id, item = &quote(value)));
    let parts = parts.take(3).collect::<PyResult<Vec<_>>>()?;
    let [first, second] = parts.as_slice() else { return Err(unreadable("python-not-a-pair")) };
    let rank = rank(first)?.ok_or_else(|| unreadable("python-pair-rank"))?;
    let suit = suit(second)?.ok_or_else(|| unreadable("python-pair-suit"))?;
    Ok(Written::new(rank, suit))
}

fn rank(value: &Bound<'_, PyAny>) -> Read<Option<WrittenRank>> {
    if let Ok(string) = value.cast::<PyString>() {
        let word = text(string, MAX_TEXT)?;
        return Ok(WrittenRank::parse(&word).filter(|_| word.len() <= MAX_TEXT));
    }
    // A `Suit` is an integer too, and in this place it means a pair the wrong way round.
    match integer(value)? {
        Some(_) if member_of_suit(value)?.is_some() => Ok(None),
        Some(number) => Ok(u8::try_from(number).ok().and_then(WrittenRank::from_number)),
        None => Err(Refusal::wrong_type(value, message!("python-want-rank"))),
    }
}

fn suit(value: &Bound<'_, PyAny>) -> Read<Option<WrittenSuit>> {
    if let Ok(string) = value.cast::<PyString>() {
        let word = text(string, MAX_TEXT)?;
        return Ok(WrittenSuit::parse(&word).filter(|_| word.len() <= MAX_TEXT));
    }
    let refuse = || Refusal::wrong_type(value, message!("python-want-suit"));
    Ok(Some(WrittenSuit::Named(member_of_suit(value)?.ok_or_else(refuse)?)))
}

fn member_of_suit(value: &Bound<'_, PyAny>) -> PyResult<Option<Suit>> {
    let index = SUITS.all(value.py())?.iter().position(|member| member.is(value));
    Ok(index.map(|index| Suit::ALL[index]))
}
