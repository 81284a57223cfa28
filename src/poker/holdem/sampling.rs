//! Counts from deals drawn at random, each independent of the others.
//!
//! Deals are made in batches, with a column for each card, which is the form
//! that the vector evaluator works on.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x32};

use super::BOARD;
use super::dealer::Dealer;
use super::deck::{self, BATCH, Column};
use super::table::Table;
use super::tally::Tally;
use crate::poker::rows::Path;
use crate::poker::{Card, CardSet, Stopped, ThreadScope};
use crate::random::Random;

/// A task is the fewest batches that take about this long. Each task has its
/// own generator, so this is part of what a seed means.
const NANOSECONDS_PER_TASK: f64 = 40_000.0;

pub fn count(
    table: &Table,
    dealer: &Dealer,
    samples: u64,
    seed: u64,
    path: Path,
    scope: &mut ThreadScope<'_>,
) -> Result<Tally, Stopped> {
    let players = table.ranges.len();
    let nanoseconds = (2 * players) as f64 + dealer.nanoseconds();
    let per_task = ((NANOSECONDS_PER_TASK / nanoseconds) as u64 + 1).next_multiple_of(BATCH as u64);
    let start = || (Tally::new(players), Batch::new(table, dealer));
    let work = |(tally, batch): &mut (Tally, Batch<'_>), task: u64| {
        let deals = per_task.min(samples - task * per_task) as usize;
        let mut random = Random::stream(seed, task);
        for done in (0..deals).step_by(BATCH) {
            batch.deal(&mut random, path);
            for &winners in batch.winners(path).iter().take(deals - done) {
                tally.add(usize::from(winners), 1);
            }
        }
        ControlFlow::Continue(())
    };
    let parts =
        scope.run(0..samples.div_ceil(per_task), samples as f64 * nanoseconds, start, work)?;
    Ok(Tally::sum(players, parts.into_iter().map(|(tally, _)| tally)))
}

struct Batch<'a> {
    table: &'a Table,
    dealer: &'a Dealer,
    /// Those whom the dealer serves, then the others.
    players: Vec<usize>,
    /// The ids of the cards that are dead or on the board, in order.
    gone: Vec<u8>,
    /// Two for each of those players, then the cards to come, then the rest of the board.
    columns: Vec<Column>,
}

impl<'a> Batch<'a> {
    fn new(table: &'a Table, dealer: &'a Dealer) -> Self {
        let others = (0..table.ranges.len()).filter(|player| !dealer.players().contains(player));
        let players: Vec<_> = dealer.players().iter().copied().chain(others).collect();
        let mut columns = vec![[0; BATCH]; 2 * players.len() + table.missing];
        columns.extend(table.board.cards().map(|card| [card.id(); BATCH]));
        let gone = CardSet::DECK.without(table.deck).cards().map(Card::id).collect();
        Self { table, dealer, players, gone, columns }
    }

    fn deal(&mut self, random: &mut Random, path: Path) {
        let unknown = &mut self.columns[..2 * self.players.len() + self.table.missing];
        let (held, drawn) = unknown.split_at_mut(2 * self.dealer.players().len());
        self.dealer.deal(random, held, path);
        dispatch!(path.level(), simd => deck::draw(simd, random, &self.gone, held, drawn));
    }

    /// For each deal, the players who have the greatest strength, with bit 0 for the first.
    fn winners(&self, path: Path) -> [u16; BATCH] {
        let (holdings, board) = self.columns.split_at(2 * self.players.len());
        let [a, b, c, d, e]: [_; BOARD] = std::array::from_fn(|card| &board[card]);
        let (mut strengths, mut best, mut winners) = ([0; BATCH], [0; BATCH], [0; BATCH]);
        for ([high, low], player) in holdings.as_chunks().0.iter().zip(&self.players) {
            path.rank_columns([a, b, c, d, e, high, low], &mut strengths);
            let (bit, best, winners) = (1 << player, &mut best, &mut winners);
            dispatch!(path.level(), simd => challenge(simd, bit, &strengths, best, winners));
        }
        winners
    }
}

/// Sets a player's strengths against the `best` so far. Their `bit` joins the
/// `winners` where they tie, and replaces them where they lead.
#[inline(always)]
fn challenge<S: Simd>(
    simd: S,
    bit: u16,
    strengths: &[u16; BATCH],
    best: &mut [u16; BATCH],
    winners: &mut [u16; BATCH],
) {
    let (none, bit) = (u16x32::splat(simd, 0), u16x32::splat(simd, bit));
    let so_far = best.as_chunks_mut().0.iter_mut().zip(winners.as_chunks_mut().0);
    for (&strengths, (best, winners)) in strengths.as_chunks().0.iter().zip(so_far) {
        let (own, others) = (u16x32::load_array(simd, strengths), u16x32::load_array(simd, *best));
        let top = own.max(others);
        let earlier = others.simd_eq(top).select(u16x32::load_array(simd, *winners), none);
        (earlier | own.simd_eq(top).select(bit, none)).store_array(winners);
        top.store_array(best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::holdem::matchups::Matchups;
    use crate::poker::holdem::runouts;
    use crate::poker::holdem::testing::{assert_fits, table};

    fn sample(table: &Table, samples: u64, path: Path) -> Tally {
        let dealer = Dealer::new(table, samples).unwrap();
        count(table, &dealer, samples, 1, path, &mut ThreadScope::default()).unwrap()
    }

    #[test]
    fn each_set_of_players_wins_as_often_as_in_an_exact_count() {
        for (ranges, board, dead) in [
            (&["AKs,55", "AhQd", "AK,65s"][..], &[][..], &[49, 3][..]),
            (&["random", "AA,T9s", "AsKs"], &[23, 27, 1], &[]),
            (&["random", "random"], &[23, 27, 1, 5, 44], &[0, 51]),
            (&["QQ+", "KK+,AKs", "QQ+,AQs", "AK,JJ", "JJ+"], &[34, 30, 0, 9], &[]),
        ] {
            let table = table(ranges, board, dead).unwrap();
            let matchups = Matchups::new(&table).count(1 << 21).unwrap();
            let exact = runouts::count(&table, matchups, &mut ThreadScope::default()).unwrap();
            let mut cells = vec![(0, 0); 1 << ranges.len()];
            exact.outcomes().for_each(|(winners, deals)| cells[winners].1 = deals);
            let sampled = sample(&table, 500_000, Path::best());
            sampled.outcomes().for_each(|(winners, deals)| cells[winners].0 = deals);
            cells.retain(|&cell| cell != (0, 0));
            assert_fits(&cells);
        }
    }

    #[test]
    fn every_path_gives_the_same_counts() {
        let ranges = ["TT+", "random", "QQ+,AK", "TT+", "7h6h", "JJ+", "A2+", "random", "TT+"];
        let table = table(&ranges, &[2], &[13]).unwrap();
        let scalar = sample(&table, 20_001, Path::SCALAR);
        assert_eq!(scalar.outcomes().map(|(_, deals)| deals).sum::<u64>(), 20_001);
        for path in Path::all() {
            assert_eq!(sample(&table, 20_001, path), scalar, "{}", path.name());
        }
    }
}
