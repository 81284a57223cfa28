//! A wall before the battle, and its text.
//!
//! A wall is letters in either case. Spaces, commas, semicolons, dashes,
//! brackets and quotes between them are ignored.

use std::fmt::{self, Write};

use super::{Class, Error, Fighter, Side};
use crate::Excerpt;
use crate::punctuation::is_separator;

/// 1 to 10,000 unhurt warriors of one side.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wall(Vec<Fighter>);

impl Wall {
    /// The most warriors in a wall.
    pub const MAX_WARRIORS: usize = super::MAX_WARRIORS;

    /// The most characters in the text of a wall.
    pub const MAX_TEXT: usize = 20 * Self::MAX_WARRIORS;

    /// Reads `MMBJ`, `[M,M,B,J]` or `m m b j`.
    pub fn parse(side: Side, text: &str) -> Result<Self, Error> {
        if text.len() > Self::MAX_TEXT && text.chars().nth(Self::MAX_TEXT).is_some() {
            return Err(Error::TextTooLong { side, item: Excerpt::new(text) });
        }
        let mut fighters = Vec::with_capacity(text.len().min(Self::MAX_WARRIORS));
        for letter in text.chars().filter(|&c| !is_separator(c)) {
            fighters.push(enlist(side, fighters.len(), letter)?);
        }
        Self::new(side, fighters)
    }

    /// Reads one letter from each item, and no further than one past the limit.
    pub fn from_letters<T: AsRef<str>, E: From<Error>>(
        side: Side,
        items: impl IntoIterator<Item = Result<T, E>>,
    ) -> Result<Self, E> {
        let mut fighters = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            let item = item?;
            let letter = item.as_ref().trim().parse().map_err(|_| Error::Unreadable {
                side,
                index,
                item: Excerpt::new(item.as_ref()),
            })?;
            fighters.push(enlist(side, index, letter)?);
        }
        Ok(Self::new(side, fighters)?)
    }

    fn new(side: Side, fighters: Vec<Fighter>) -> Result<Self, Error> {
        if fighters.is_empty() { Err(Error::Empty { side }) } else { Ok(Self(fighters)) }
    }

    /// Whose wall it is.
    pub fn side(&self) -> Side {
        self.0[0].class.side()
    }

    /// Its warriors, from the left.
    pub fn fighters(&self) -> &[Fighter] {
        &self.0
    }
}

#[inline]
fn enlist(side: Side, index: usize, letter: char) -> Result<Fighter, Error> {
    match Class::from_letter(letter) {
        _ if index >= Wall::MAX_WARRIORS => Err(Error::TooMany { side }),
        Some(class) if class.side() == side => Ok(Fighter::new(class)),
        Some(class) => Err(Error::WrongSide { side, index, class }),
        None => Err(Error::Unreadable { side, index, item: Excerpt::new(&letter.to_string()) }),
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|fighter| f.write_char(fighter.class.letter()))
    }
}
