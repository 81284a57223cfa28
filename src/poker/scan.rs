//! From text to cards as written. Whether they make a legal hand is the
//! [`Reader`](super::Reader)'s business.
//!
//! The scanner is lenient about:
//! - letter case, and English and French letters mixed;
//! - cards that are joined (`AsKs`), or parted by spaces, commas, semicolons,
//!   bars or dashes;
//! - brackets, quotes and invisible characters between cards;
//! - words, with or without accents, and with or without `de` or `of`;
//! - Unicode's playing cards, such as `🂡`.

use super::notation::{is_pictured, pictured};
use super::{Error, MAX_TEXT, Place, Seat, Written, WrittenRank, WrittenSuit};
use crate::Excerpt;
use crate::punctuation::is_separator;

/// Every card in `text`. `seat` only tells errors where the text stands.
pub fn scan(text: &str, seat: Seat) -> Result<Vec<Written>, Error> {
    refuse_long(text, seat)?;
    let mut cards = Vec::with_capacity(7);
    for token in Tokens(text) {
        cards.push(token.card(Place { seat, card: Some(cards.len()) })?);
    }
    Ok(cards)
}

/// The one card in `text`.
pub fn scan_card(text: &str, place: Place) -> Result<Written, Error> {
    refuse_long(text, place.seat)?;
    let mut cards = Tokens(text).map(|token| token.card(place));
    match (cards.next().transpose()?, cards.next()) {
        (Some(card), None) => Ok(card),
        (Some(_), Some(Err(_))) => Err(Error::Unreadable { item: Excerpt::new(text), place }),
        (first, _) => {
            let count = first.map_or(0, |_| 2 + cards.count());
            Err(Error::NotOneCard { item: Excerpt::new(text), place, count })
        }
    }
}

pub(super) fn refuse_long(text: &str, seat: Seat) -> Result<(), Error> {
    if text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some() {
        return Err(Error::TextTooLong { item: Excerpt::new(text), seat });
    }
    Ok(())
}

/// A card, or what stands in place of one.
pub(super) struct Token<'a> {
    /// The separators before it.
    pub gap: &'a str,
    pub text: &'a str,
    pub written: Option<Written>,
}

impl Token<'_> {
    pub fn card(&self, place: Place) -> Result<Written, Error> {
        self.written.ok_or_else(|| {
            let item = Excerpt::new(self.text);
            if self.text.starts_with(is_pictured) {
                Error::NotInDeck { item, place }
            } else if WrittenRank::parse(self.text).is_some() {
                Error::NoSuit { item, place }
            } else if let Some(mended) = turned_round(self.text) {
                Error::SuitFirst { item, place, mended: Excerpt::new(&mended) }
            } else {
                Error::Unreadable { item, place }
            }
        })
    }
}

/// `8H` for `H8`.
fn turned_round(text: &str) -> Option<String> {
    let (suit, rank) = text.split_at(text.chars().next()?.len_utf8());
    let mended = format!("{rank}{suit}");
    let (_, length) = letters(&mended)?;
    (length == mended.len()).then_some(mended)
}

/// The tokens of what is left of a text.
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = self.0.trim_start_matches(is_separator);
        if rest.is_empty() {
            return None;
        }
        let gap = &self.0[..self.0.len() - rest.len()];
        let (written, length) = token(rest);
        let (text, rest) = rest.split_at(length);
        self.0 = rest;
        Some(Token { gap, text, written })
    }
}

/// The card at the start of `text`, if readable, and how many bytes to pass.
fn token(text: &str) -> (Option<Written>, usize) {
    if let Some(picture) = text.chars().next().filter(|&c| is_pictured(c)) {
        return (pictured(picture).map(Written::from), picture.len_utf8());
    }
    let (word, after) = first_word(text);
    let card = letters(word);
    // "As" is both the ace of spades and the start of "As de cœur".
    let plain = card.is_some_and(|(_, length)| length == word.len());
    if (!plain || word.eq_ignore_ascii_case("as"))
        && let Some((written, rest)) = words(word, after)
    {
        return (written, text.len() - rest.len());
    }
    match card {
        Some((written, length)) if plain || is_joined(word) => (Some(written), length),
        // In a run of joined cards, blame only the piece before the next good one.
        None if is_joined(word) => (None, next_card(word).unwrap_or(word.len())),
        _ => (None, word.len()),
    }
}

/// The first word of `text`, and what follows it. A pictured card is no part of a word.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_separator);
    text.split_at(text.find(|c| is_separator(c) || is_pictured(c)).unwrap_or(text.len()))
}

/// A rank then a suit at the start of `text`, and their length in bytes.
fn letters(text: &str) -> Option<(Written, usize)> {
    let (rank, rank_length) = match text.starts_with("10") {
        true => (WrittenRank::from_number(10)?, 2),
        false => (WrittenRank::from_letter(text.chars().next()?)?, 1),
    };
    let suit = text[rank_length..].chars().next()?;
    let length = rank_length + suit.len_utf8();
    let written = Written::new(rank, WrittenSuit::from_letter(suit)?);
    Some((written.spelled(&text[..length]), length))
}

/// `roi de cœur`, `ace spades` or `K ♠`, and the text after it. After `de` or
/// `of`, an unknown suit makes the three words one unreadable card.
fn words<'a>(word: &str, after: &'a str) -> Option<(Option<Written>, &'a str)> {
    let rank = WrittenRank::parse(word)?;
    let (next, rest) = first_word(after);
    if next.eq_ignore_ascii_case("de") || next.eq_ignore_ascii_case("of") {
        let (suit, rest) = first_word(rest);
        return Some((WrittenSuit::parse(suit).map(|suit| Written::new(rank, suit)), rest));
    }
    // A lone letter is more likely the rank of another card, as in "A K Q".
    let suit = WrittenSuit::parse(next).filter(|suit| matches!(suit, WrittenSuit::Named(_)))?;
    Some((Some(Written::new(rank, suit)), rest))
}

/// Whether a word is joined cards, perhaps with a slip, and not some other word.
fn is_joined(word: &str) -> bool {
    let (mut rest, mut cards, mut strays) = (word, 0, 0);
    while let Some(first) = rest.chars().next() {
        let length = letters(rest).map(|(_, length)| length);
        *if length.is_some() { &mut cards } else { &mut strays } += 1;
        rest = &rest[length.unwrap_or(first.len_utf8())..];
        if cards == 2 || strays > 3 {
            break;
        }
    }
    cards == 2
}

/// Where the next readable card starts.
fn next_card(word: &str) -> Option<usize> {
    word.char_indices().map(|(at, _)| at).find(|&at| letters(&word[at..]).is_some())
}
