//! `dice421.sort`. Inputs and answers are lists of rolls, each as its index in
//! `Roll::all`: so the right answer is the input in increasing order.

mod causes;
mod core;
mod mistakes;
mod order;
mod rolls;
#[cfg(test)]
mod tests;

use self::rolls::{roll, sorted};
use super::{Case, Exercise, Habits, Merits, Mistake, Seen, Topics, smallest_first};
use crate::dice421::Kind;
use crate::random::Random;

pub struct Sort;

const LISTS: usize = 5;

fn topic(index: u8) -> usize {
    match roll(index).kind() {
        Kind::Plain => 0,
        Kind::Straight => 1,
        Kind::ThreeOfAKind => 2,
        Kind::TwoAces => 3,
        Kind::ThreeAces | Kind::FourTwoOne => 4,
    }
}

fn case(rolls: &[u8]) -> Case {
    let topics = || rolls.iter().map(|&roll| topic(roll));
    let own = if rolls.len() == 2 { topics().max().unwrap_or_default() } else { LISTS };
    Case::new(rolls, own, topics().fold(0, |needs, topic| needs | 1 << topic))
}

/// Lists of different rolls of the topics not `skipped`. Half are drawn from
/// the best rolls, as those have the special rules.
fn lists(seed: u64, skipped: Topics, lengths: impl Iterator<Item = usize>) -> Vec<Case> {
    let allowed: Vec<u8> = (0..56).filter(|&roll| skipped >> topic(roll) & 1 == 0).collect();
    let mut random = Random::new(seed);
    let list = |length: usize| {
        let reach = if random.below(2) == 0 { length.max(20) } else { allowed.len() };
        let mut rolls = allowed[..reach.min(allowed.len())].to_vec();
        random.shuffle(&mut rolls);
        rolls.truncate(length);
        case(&rolls)
    };
    lengths.map(list).filter(|case| !case.input.is_empty()).collect()
}

impl Exercise for Sort {
    fn topics(&self) -> &'static [&'static str] {
        &["plain", "straights", "triples", "two-aces", "top-rolls", "lists"]
    }

    fn cases(&self, skipped: Topics) -> Vec<Case> {
        let mut cases = lists(3, skipped, (0..30_000).map(|turn| 3 + turn % 6));
        cases.extend(lists(4, skipped, (0..480).map(|turn| 9 + turn % 48)));
        for first in 0..56 {
            cases.push(case(&[first]));
            cases.extend(
                (0..56).filter(|&second| second != first).map(|second| case(&[first, second])),
            );
        }
        let all: Vec<u8> = (0..56).collect();
        cases.extend([case(&all), case(&all.iter().rev().copied().collect::<Vec<_>>())]);
        smallest_first(cases, |rolls| {
            (rolls.len(), rolls.iter().map(|&index| roll(index).rank()).sum::<usize>())
        })
    }

    fn core(&self, cases: &[Case]) -> Vec<usize> {
        core::select(cases)
    }

    fn merits(&self, input: &[u8], merits: &mut Merits) {
        core::merits(input, merits);
    }

    /// The same two rolls in the other order. It is among the pairs of equal size, close by.
    fn twin(&self, cases: &[Case], index: usize) -> Option<usize> {
        let [first, second] = cases[index].input[..] else { return None };
        (index.saturating_sub(56)..cases.len()).find(|&at| cases[at].input == [second, first])
    }

    fn batches(&self) -> usize {
        56
    }

    /// Every list of three that starts with one roll, and 5,000 longer lists.
    fn batch(&self, index: usize, skipped: Topics) -> Vec<Case> {
        let first = index as u8;
        let mut cases = lists(100 + index as u64, skipped, (0..5000).map(|turn| 4 + turn % 20));
        for (second, third) in (0..56).flat_map(|second| (0..56).map(move |third| (second, third)))
        {
            if first != second && second != third && first != third {
                cases.push(case(&[first, second, third]));
            }
        }
        cases
    }

    fn answer(&self, input: &[u8]) -> Vec<u8> {
        sorted(input)
    }

    fn diagnose(&self, seen: &[Seen<'_>], _: Habits) -> Vec<Mistake> {
        mistakes::diagnose(seen)
    }
}
