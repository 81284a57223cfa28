//! What the tests of several methods share.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::table::Table;
use super::{Entry, Spot};
use crate::poker::{Card, Written};

pub fn table(ranges: &[&str], board: &[u8], dead: &[u8]) -> Option<Table> {
    let cards = |ids: &[u8]| -> Vec<Written> {
        ids.iter().map(|&id| Card::deck()[usize::from(id)].into()).collect()
    };
    let players: Vec<_> = ranges.iter().map(|&range| Entry::Text(range.into())).collect();
    Table::new(&Spot::read(&players, &cards(board), &cards(dead), None).ok()?).ok()
}

/// Pearson's chi-square test of counts, each beside its weight. By Wilson and
/// Hilferty's rule, it fails a true sample once in about 15,000 seeds.
#[track_caller]
pub fn assert_fits(cells: &[(u64, u64)]) {
    let seen = cells.iter().map(|cell| cell.0).sum::<u64>() as f64;
    let weights = cells.iter().map(|cell| cell.1).sum::<u64>() as f64;
    let term = |&(count, weight): &(u64, u64)| {
        let expected = seen * weight as f64 / weights;
        assert!(expected >= 5.0, "too few draws for the test");
        (count as f64 - expected).powi(2) / expected
    };
    let (chi_square, freedom) = (cells.iter().map(term).sum::<f64>(), cells.len() as f64 - 1.0);
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((chi_square / freedom).cbrt() - 1.0 + variance) / variance.sqrt();
    assert!(deviations.abs() < 4.0, "chi-square is {chi_square} for {freedom} degrees of freedom");
}

/// Only what is `possible` was `seen`, and all of it about equally often.
#[track_caller]
pub fn assert_uniform<T: Ord + Debug>(
    seen: impl IntoIterator<Item = T>,
    possible: impl IntoIterator<Item = T>,
) {
    let mut counts: BTreeMap<_, _> = possible.into_iter().map(|it| (it, 0)).collect();
    for it in seen {
        *counts.get_mut(&it).unwrap_or_else(|| panic!("{it:?} is not possible")) += 1;
    }
    assert_fits(&counts.into_values().map(|count| (count, 1)).collect::<Vec<_>>());
}
