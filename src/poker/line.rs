//! One hand or one deal on a line of text.
//!
//! People part cards and hands with the same few characters, in every
//! combination. So the hands are found by looking for a kind of separator that
//! stands between some cards and not others. If there is none, hands are five
//! cards each.

use super::reader::quote;
use super::scan::{Tokens, refuse_long};
use super::{Error, Hand, Place, Seat, Written};
use crate::Excerpt;
use crate::punctuation::{is_dash, is_invisible, is_wrapper};

/// A kind of separator.
struct Parting {
    found_in: fn(&str) -> bool,
    /// From how many cards on an uneven use of it is an error, and not mere untidiness.
    binding_from: usize,
}

const ALWAYS: usize = 0;
const IN_A_DEAL: usize = *Hand::SIZES.end() + 1;
const NEVER: usize = usize::MAX;

/// Most deliberate first.
const PARTINGS: [Parting; 9] = [
    Parting { found_in: |gap| gap.contains('|'), binding_from: ALWAYS },
    Parting { found_in: |gap| gap.contains(';'), binding_from: ALWAYS },
    Parting { found_in: |gap| gap.contains('\t'), binding_from: IN_A_DEAL },
    Parting { found_in: |gap| gap.contains(','), binding_from: IN_A_DEAL },
    Parting { found_in: |gap| gap.contains(is_dash), binding_from: IN_A_DEAL },
    Parting { found_in: |gap| gap.contains([')', ']', '}']), binding_from: IN_A_DEAL },
    // Spreadsheets quote some cells and not others, and people pad columns.
    Parting { found_in: |gap| gap.contains(is_wrapper), binding_from: NEVER },
    Parting { found_in: |gap| gap.contains("  "), binding_from: NEVER },
    Parting { found_in: |gap| !gap.chars().all(is_invisible), binding_from: IN_A_DEAL },
];

/// The hands on a line.
pub fn scan_deal(line: &str) -> Result<Vec<Vec<Written>>, Error> {
    refuse_long(line, Seat::Only)?;
    let (mut cards, mut gaps) = (Vec::with_capacity(10), Vec::with_capacity(10));
    for token in Tokens(line) {
        cards.push(token.card(Place { seat: Seat::Only, card: Some(cards.len()) })?);
        gaps.push(token.gap);
    }
    let mut rest = cards.as_slice();
    let sizes = hand_sizes(line, &cards, gaps.get(1..).unwrap_or_default())?;
    Ok(sizes.into_iter().filter_map(|size| rest.split_off(..size)).map(<[_]>::to_vec).collect())
}

/// How many readable cards a text has, whatever else is in it.
pub fn count_cards(text: &str) -> usize {
    Tokens(text).filter(|token| token.written.is_some()).count()
}

fn hand_sizes(line: &str, cards: &[Written], gaps: &[&str]) -> Result<Vec<usize>, Error> {
    let count = cards.len();
    if gaps.iter().any(|gap| *gap != gaps[0]) {
        let mut uneven = None;
        for parting in &PARTINGS {
            let parts = |where_found: bool| -> Vec<usize> {
                let groups = gaps.split(|gap| (parting.found_in)(gap) == where_found);
                groups.map(|inner_gaps| inner_gaps.len() + 1).collect()
            };
            // If this separator stands between most cards, a hand ends where it is missing.
            let (found, missing) = (parts(true), parts(false));
            let sizes = if found.len() <= missing.len() { found } else { missing };
            if sizes.len() == 1 {
                continue;
            } else if uneven.is_none() && sizes.iter().all(|size| Hand::SIZES.contains(size)) {
                return Ok(sizes);
            } else if count >= parting.binding_from {
                uneven.get_or_insert(sizes);
            }
        }
        if let Some(sizes) = uneven {
            return Err(Error::UnevenDeal { item: Excerpt::new(line.trim()), sizes });
        }
    }
    if count <= *Hand::SIZES.end() {
        Ok(vec![count])
    } else if count.is_multiple_of(5) {
        Ok(vec![5; count / 5])
    } else {
        Err(Error::DealSize { item: quote(cards), count })
    }
}
