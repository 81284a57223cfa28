//! A file of deals, judged piece by piece in constant memory.

use super::{Category, Deck, Error, MAX_TEXT, Reader, Showdown, count_cards, scan_deal};
use crate::Excerpt;
use crate::punctuation::is_separator;

/// With so many readable cards a line is a deal, even a mistyped one, and no title.
const CARDS_OF_A_DEAL: usize = 3;

/// Enough bytes of a line to know that it is over the limit.
const LINE_BYTES: usize = 4 * (MAX_TEXT + 2);

/// What one line turned out to be. Blank lines and comments are nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// One hand, or several.
    Deal(Showdown),
    /// A title or header above the first deal.
    Skipped(Excerpt),
    /// Neither.
    Bad(Error),
}

/// The score so far. `deals` is the sum of `wins`, `ties` and `single_hands`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Lines judged.
    pub deals: u64,
    /// Deals won outright, for each seat.
    pub wins: Vec<u64>,
    /// Deals with several winners.
    pub ties: u64,
    /// Lines with one hand, which nobody wins.
    pub single_hands: u64,
    /// Hands of each category, weakest first.
    pub categories: [u64; Category::ALL.len()],
}

impl Totals {
    fn add(&mut self, showdown: &Showdown) {
        self.deals += 1;
        for hand in showdown.hands() {
            self.categories[hand.category() as usize] += 1;
        }
        let players = showdown.hands().len();
        if players == 1 {
            self.single_hands += 1;
            return;
        }
        self.wins.resize(self.wins.len().max(players), 0);
        let mut winners = showdown.winners();
        match (winners.next(), winners.next()) {
            (Some(winner), None) => self.wins[winner] += 1,
            _ => self.ties += 1,
        }
    }
}

/// Judges a text that arrives in pieces, one hand or one deal a line.
///
/// ```
/// use arbitre::poker::{DealFile, Deck, Reader};
///
/// let mut file = DealFile::new(Reader::default(), Deck::One);
/// file.feed("Friday's game\r\n5H 5C 6S 7S KD | 2C 3S 8S 8D TD", |_line, _entry| {});
/// file.finish(|_line, _entry| {});
/// assert_eq!(file.totals().wins, [0, 1]);
/// ```
#[derive(Clone, Debug)]
pub struct DealFile {
    reader: Reader,
    deck: Deck,
    totals: Totals,
    lines: u64,
    unfinished: String,
    after_carriage_return: bool,
    past_titles: bool,
}

impl DealFile {
    /// At the start of a file. The suit `c` is settled line by line.
    pub fn new(reader: Reader, deck: Deck) -> Self {
        Self {
            reader,
            deck,
            totals: Totals::default(),
            lines: 0,
            unfinished: String::new(),
            after_carriage_return: false,
            past_titles: false,
        }
    }

    /// Judges the lines that `text` completes, and reports each with its number, from 1.
    pub fn feed(&mut self, text: &str, mut report: impl FnMut(u64, Entry)) {
        const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
        for piece in text.split_inclusive(LINE_ENDS) {
            let ends_crlf = self.after_carriage_return && piece == "\n";
            self.after_carriage_return = piece.ends_with('\r');
            if ends_crlf {
                continue;
            }
            let line = piece.strip_suffix(LINE_ENDS);
            self.keep(line.unwrap_or(piece));
            if line.is_some() {
                self.finish(&mut report);
            }
        }
    }

    /// Judges the last line, which may have no line end.
    pub fn finish(&mut self, mut report: impl FnMut(u64, Entry)) {
        self.lines += 1;
        let mut line = std::mem::take(&mut self.unfinished);
        if let Some(entry) = self.judge(&line) {
            report(self.lines, entry);
        }
        line.clear();
        self.unfinished = line;
    }

    /// The score of the lines judged so far.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    fn keep(&mut self, text: &str) {
        let room = LINE_BYTES.saturating_sub(self.unfinished.len());
        let end = (0..=room.min(text.len())).rfind(|&end| text.is_char_boundary(end));
        self.unfinished.push_str(&text[..end.unwrap_or_default()]);
    }

    fn judge(&mut self, line: &str) -> Option<Entry> {
        let line = line.split_once('#').map_or(line, |(before, _comment)| before);
        // What was cut from an overlong line may hold cards, so it is never passed over.
        let whole = line.chars().nth(MAX_TEXT).is_none();
        if whole && line.chars().all(is_separator) {
            return None;
        }
        if whole && !self.past_titles && count_cards(line) < CARDS_OF_A_DEAL {
            return Some(Entry::Skipped(Excerpt::new(line.trim())));
        }
        self.past_titles |= whole;
        Some(match scan_deal(line).and_then(|hands| self.reader.showdown(&hands, &[], self.deck)) {
            Ok(showdown) => {
                self.totals.add(&showdown);
                Entry::Deal(showdown)
            }
            Err(error) => Entry::Bad(error),
        })
    }
}
