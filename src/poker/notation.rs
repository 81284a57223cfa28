//! The letters, symbols and words for ranks and suits.

use std::fmt;

use arrayvec::ArrayString;

use super::{Card, Rank, Suit};
use crate::Lang;
use crate::punctuation::is_invisible;

/// A set of letters for cards. Both are always understood; the choice only
/// settles the suit `c`, and how cards are written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `A K Q J T` and `c d h s`.
    English,
    /// `1 R D V 10` and `t k c p`.
    French,
}

impl Notation {
    /// What the letter `c` stands for.
    pub const fn suit_c(self) -> Suit {
        match self {
            Self::English => Suit::Clubs,
            Self::French => Suit::Hearts,
        }
    }

    /// The lower-case letter of a suit.
    pub const fn suit_letter(self, suit: Suit) -> char {
        match self {
            Self::English => ['c', 'd', 'h', 's'][suit as usize],
            Self::French => ['t', 'k', 'c', 'p'][suit as usize],
        }
    }

    /// The letter or number of a rank.
    pub const fn rank_letter(self, rank: Rank) -> &'static str {
        let letters = match self {
            Self::English => ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"],
            Self::French => ["2", "3", "4", "5", "6", "7", "8", "9", "10", "V", "D", "R", "1"],
        };
        letters[rank.value() as usize - 2]
    }
}

impl From<Lang> for Notation {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::English,
            Lang::Fr => Self::French,
        }
    }
}

impl Card {
    /// In letters: `Ks` or `Rp`.
    pub fn format(self, notation: Notation) -> String {
        format!("{}{}", notation.rank_letter(self.rank()), notation.suit_letter(self.suit()))
    }

    /// With the suit's symbol: `K♠` or `R♠`. Either reads back without ambiguity.
    pub fn show(self, lang: Lang) -> String {
        let rank = match self.rank().value() {
            10 => "10",
            14 => "A",
            _ => Notation::from(lang).rank_letter(self.rank()),
        };
        format!("{rank}{}", self.suit().symbol())
    }

    /// Several cards, parted by spaces.
    pub fn join(cards: &[Self], write: impl Fn(Self) -> String) -> String {
        cards.iter().map(|&card| write(card)).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.show(Lang::En))
    }
}

/// A rank as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenRank {
    pub(super) rank: Rank,
    /// The notation that its letter belongs to, if only one.
    pub(super) hint: Option<Notation>,
}

impl WrittenRank {
    /// From 1 to 14, where both ends are the ace.
    pub const fn from_number(number: u8) -> Option<Self> {
        Self::new(if number == 1 { 14 } else { number }, None)
    }

    const fn new(value: u8, hint: Option<Notation>) -> Option<Self> {
        match Rank::new(value) {
            Some(rank) => Some(Self { rank, hint }),
            None => None,
        }
    }

    pub(super) const fn from_letter(letter: char) -> Option<Self> {
        const ENGLISH: Option<Notation> = Some(Notation::English);
        const FRENCH: Option<Notation> = Some(Notation::French);
        match letter.to_ascii_uppercase() {
            'A' => Self::new(14, None),
            '1' => Self::new(14, FRENCH),
            'K' => Self::new(13, ENGLISH),
            'R' => Self::new(13, FRENCH),
            'Q' => Self::new(12, ENGLISH),
            'D' => Self::new(12, FRENCH),
            'J' => Self::new(11, ENGLISH),
            'V' => Self::new(11, FRENCH),
            'T' => Self::new(10, ENGLISH),
            digit @ '2'..='9' => Self::new(digit as u8 - b'0', None),
            _ => None,
        }
    }

    /// From a letter, `10`, or a word in either language.
    pub fn parse(text: &str) -> Option<Self> {
        let word = fold(text)?;
        Self::from_number(match word.as_str() {
            "ace" | "as" => 14,
            "king" | "roi" => 13,
            "queen" | "dame" | "reine" => 12,
            "jack" | "valet" => 11,
            "ten" | "dix" | "10" => 10,
            "nine" | "neuf" => 9,
            "eight" | "huit" => 8,
            "seven" | "sept" => 7,
            "six" => 6,
            "five" | "cinq" => 5,
            "four" | "quatre" => 4,
            "three" | "trois" => 3,
            "two" | "deuce" | "deux" => 2,
            letter => return Self::from_letter(letter.parse().ok()?),
        })
    }
}

/// A suit as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenSuit {
    /// The letter `c`: cœur in French, clubs in English.
    C,
    /// Any other letter, which belongs to one notation.
    Letter(Suit, Notation),
    /// A symbol or a word.
    Named(Suit),
}

impl WrittenSuit {
    pub(super) const fn from_letter(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_lowercase() {
            'c' => Self::C,
            'd' => Self::Letter(Suit::Diamonds, Notation::English),
            'h' => Self::Letter(Suit::Hearts, Notation::English),
            's' => Self::Letter(Suit::Spades, Notation::English),
            't' => Self::Letter(Suit::Clubs, Notation::French),
            'k' => Self::Letter(Suit::Diamonds, Notation::French),
            'p' => Self::Letter(Suit::Spades, Notation::French),
            '♣' | '♧' => Self::Named(Suit::Clubs),
            '♦' | '♢' => Self::Named(Suit::Diamonds),
            '♥' | '♡' | '❤' => Self::Named(Suit::Hearts),
            '♠' | '♤' => Self::Named(Suit::Spades),
            _ => return None,
        })
    }

    /// From a letter, a symbol, or a word in either language.
    pub fn parse(text: &str) -> Option<Self> {
        let word = fold(text)?;
        Some(Self::Named(match word.as_str() {
            "club" | "clubs" | "trefle" | "trefles" => Suit::Clubs,
            "diamond" | "diamonds" | "carreau" | "carreaux" => Suit::Diamonds,
            "heart" | "hearts" | "coeur" | "coeurs" => Suit::Hearts,
            "spade" | "spades" | "pique" | "piques" => Suit::Spades,
            letter => return Self::from_letter(letter.parse().ok()?),
        }))
    }
}

/// Whether `c` is in Unicode's block of playing cards, which has more than the 52 of poker.
pub(super) fn is_pictured(c: char) -> bool {
    matches!(c, '\u{1f0a0}'..='\u{1f0ff}')
}

/// The card that a character such as `🂡` pictures. Each suit is a row of 16, with
/// the ace at 1, and a knight between the jack and the queen.
pub(super) fn pictured(c: char) -> Option<Card> {
    let offset = (c as u32).checked_sub(0x1f0a0)?;
    let suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
    let rank = match (offset % 16) as u8 {
        1 => 14,
        number @ 2..=11 => number,
        number @ 13..=14 => number - 1,
        _ => return None,
    };
    Some(Card::new(Rank::new(rank)?, *suits.get(offset as usize / 16)?))
}

/// Lower case, without accents or ligatures; `None` if longer than any known word.
fn fold(text: &str) -> Option<ArrayString<8>> {
    let mut word = ArrayString::new();
    for c in text.trim().chars() {
        match c {
            'œ' | 'Œ' => word.try_push_str("oe").ok()?,
            'è' | 'é' | 'ê' | 'È' | 'É' | 'Ê' => word.try_push('e').ok()?,
            '\u{300}'..='\u{302}' => {}
            _ if is_invisible(c) => {}
            _ => word.try_push(c.to_ascii_lowercase()).ok()?,
        }
    }
    Some(word)
}

/// A card as it was written, before a [`Reader`](super::Reader) settles the suit `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub(super) rank: WrittenRank,
    pub(super) suit: WrittenSuit,
    /// The user's own letters, for messages; empty for other forms.
    spelling: ArrayString<3>,
}

impl Written {
    /// A card given as a rank and a suit.
    pub fn new(rank: WrittenRank, suit: WrittenSuit) -> Self {
        Self { rank, suit, spelling: ArrayString::new() }
    }

    pub(super) fn spelled(self, text: &str) -> Self {
        Self { spelling: ArrayString::from(text).unwrap_or_default(), ..self }
    }

    /// The card, if `c` is read in this notation.
    pub fn card(&self, notation: Notation) -> Card {
        let suit = match self.suit {
            WrittenSuit::C => notation.suit_c(),
            WrittenSuit::Letter(suit, _) | WrittenSuit::Named(suit) => suit,
        };
        Card::new(self.rank.rank, suit)
    }
}

impl From<Card> for Written {
    fn from(card: Card) -> Self {
        Self::new(WrittenRank { rank: card.rank(), hint: None }, WrittenSuit::Named(card.suit()))
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.spelling.is_empty() {
            return f.write_str(&self.spelling);
        }
        let rank = self.rank.hint.unwrap_or(Notation::English).rank_letter(self.rank.rank);
        let suit = match self.suit {
            WrittenSuit::C => 'c',
            WrittenSuit::Letter(suit, notation) => notation.suit_letter(suit),
            WrittenSuit::Named(suit) => suit.symbol(),
        };
        write!(f, "{rank}{suit}")
    }
}
