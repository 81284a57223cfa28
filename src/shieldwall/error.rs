//! What can be wrong with a wall.

use super::{Class, MAX_WARRIORS, Side};
use crate::text::message;
use crate::{Arg, ErrorKind, Excerpt, Explain, Message};

/// A wall that cannot be read, or is of a wrong size. `index` counts from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// Not the letter of any warrior.
    Unreadable { side: Side, index: usize, item: Excerpt },
    /// A Saxon in the Viking wall, or the reverse.
    WrongSide { side: Side, index: usize, class: Class },
    /// No warrior.
    Empty { side: Side },
    /// More than [`Wall::MAX_WARRIORS`](super::Wall::MAX_WARRIORS).
    TooMany { side: Side },
    /// More than [`Wall::MAX_TEXT`](super::Wall::MAX_TEXT) characters.
    TextTooLong { side: Side, item: Excerpt },
}

impl Side {
    /// Puts "Viking wall, warrior 3" before a problem.
    pub(crate) fn locate(self, index: Option<usize>, problem: Message) -> Message {
        let warrior = index.map_or(0, |index| index + 1);
        let place = message!("wall-place", side = self.code(), warrior = warrior);
        message!("located", place = place, problem = problem)
    }
}

impl Explain for Error {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Unreadable { .. } | Self::WrongSide { .. } => ErrorKind::Notation,
            Self::Empty { .. } | Self::TooMany { .. } | Self::TextTooLong { .. } => ErrorKind::Size,
        }
    }

    fn message(&self) -> Message {
        let limit = MAX_WARRIORS;
        match self {
            Self::Unreadable { side, index, item } => side.locate(
                Some(*index),
                message!("wall-unreadable", item = item, letters = letters(*side)),
            ),
            Self::WrongSide { side, index, class } => {
                let problem = message!("wall-wrong-side", side = class.side().code());
                let item = class.letter().to_string();
                side.locate(Some(*index), problem.with("item", item).with("name", class.label()))
            }
            Self::Empty { side } => {
                side.locate(None, message!("wall-empty", letters = letters(*side)))
            }
            Self::TooMany { side } => {
                side.locate(Some(limit), message!("wall-too-many", limit = limit))
            }
            Self::TextTooLong { side, item } => {
                side.locate(None, message!("wall-text-too-long", item = item, limit = limit))
            }
        }
    }
}

/// "J (Jarl), B (Berserker)..."
fn letters(side: Side) -> Arg {
    let classes = Class::ALL.into_iter().filter(|class| class.side() == side);
    let named = |class: Class| {
        message!("wall-letter", letter = class.letter().to_string(), name = class.label())
    };
    classes.map(named).collect()
}
