//! Rolls as text.
//!
//! Dice are digits or die faces, in any order. They are all joined (`421`), or
//! all parted by spaces, commas, semicolons or dashes (`4-2-1`). Brackets and
//! quotes are ignored.

use std::fmt;
use std::str::FromStr;

use super::{Error, Roll};
use crate::Excerpt;
use crate::punctuation::{is_dash, is_invisible, is_separator};

/// The most characters in the text of a roll.
pub const MAX_TEXT: usize = 256;

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let item = || Excerpt::new(text);
        if text.chars().nth(MAX_TEXT).is_some() {
            return Err(Error::TextTooLong { item: item() });
        }
        let visible: String = text.chars().filter(|&c| !is_invisible(c)).collect();
        let words = || visible.split(is_separator).filter(|word| !word.is_empty());
        let dice: Option<Vec<u8>> = words().flat_map(str::chars).map(die).collect();
        let dice = dice.ok_or_else(|| Error::Unreadable { item: item() })?;

        // "-421" and "4,21" are numbers, not rolls.
        let negative = visible.trim_start().starts_with(is_dash);
        let half_parted = (2..dice.len()).contains(&words().count());
        if negative || (half_parted && dice.len() == 3) {
            return Err(Error::Unreadable { item: item() });
        }
        Self::from_dice(&dice, item)
    }
}

/// Any digit passes here, so that the error can say which die is wrong.
fn die(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '⚀'..='⚅' => Some((c as u32 - '⚀' as u32) as u8 + 1),
        _ => None,
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dice().iter().try_for_each(|die| write!(f, "{die}"))
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
