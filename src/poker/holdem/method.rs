//! Which method answers a question. The choice never depends on the machine.

use std::num::NonZeroU64;

use super::dealer::Dealer;
use super::matchups::Matchups;
use super::table::Table;
use super::tally::Tally;
use super::{BOARD, Equity, Error, Spot, runouts, sampling, sweep};
use crate::poker::rows::Path;
use crate::poker::{Stopped, ThreadScope};

/// The most deals that can be asked for.
pub const MAX_SAMPLES: u64 = 1_000_000_000_000;

/// Enough for a standard error of at most 0.05%.
const DEFAULT_SAMPLES: u64 = 1_000_000;

/// The most matchups that three players or more have played out, by the number of cards to come.
const MAX_MATCHUPS: [usize; BOARD + 1] = [2_000_000, 2_000_000, 2_000_000, 200_000, 50_000, 20_000];

/// Why there is no [`Equity`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The players cannot be dealt.
    #[error(transparent)]
    Refused(#[from] Error),
    /// The watcher of its [`ThreadScope`] stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Spot {
    /// Each player's chances, from `samples` random deals if that is given.
    ///
    /// Otherwise two players are exact, and so are more unless they have too
    /// many matchups. `seed` matters only to what is sampled.
    pub fn equity(
        self,
        samples: Option<NonZeroU64>,
        seed: u64,
        scope: &mut ThreadScope<'_>,
    ) -> Result<Equity, Failure> {
        let table = Table::new(&self)?;
        let exact = match (samples, table.ranges.len()) {
            (Some(_), _) => None,
            (None, 2) => Some(heads_up(&table, scope)?),
            (None, _) => (Matchups::new(&table).count(MAX_MATCHUPS[table.missing]))
                .map(|matchups| runouts::count(&table, matchups, scope))
                .transpose()?,
        };
        match exact {
            Some(tally) if tally.outcomes().next().is_none() => Err(Error::NoDeal.into()),
            Some(tally) => Ok(Equity { spot: self, tally, exact: true }),
            None => {
                let samples = samples.map_or(DEFAULT_SAMPLES, NonZeroU64::get);
                let dealer = Dealer::new(&table, samples)?;
                let tally = sampling::count(&table, &dealer, samples, seed, Path::best(), scope)?;
                Ok(Equity { spot: self, tally, exact: false })
            }
        }
    }
}

/// Both exact methods give the same counts, so take the quicker.
fn heads_up(table: &Table, scope: &mut ThreadScope<'_>) -> Result<Tally, Stopped> {
    let worth_it = sweep::nanoseconds(table) / runouts::NANOSECONDS[table.missing];
    match Matchups::new(table).count(worth_it as usize) {
        Some(matchups) => runouts::count(table, matchups, scope),
        None => sweep::count(table, scope),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::poker::Strength;
    use crate::poker::holdem::testing::table;

    const RANGES: [&str; 9] =
        ["random", "22+", "A2s+", "T9s-54s", "AKo,QQ", "AhKh,7c6c,AsAd", "K9+", "5h4h", "72o,33"];

    fn both_ways(table: &Table) -> [Tally; 2] {
        let (matchups, scope) =
            (Matchups::new(table).count(1 << 21).unwrap(), &mut ThreadScope::default());
        [runouts::count(table, matchups, scope).unwrap(), sweep::count(table, scope).unwrap()]
    }

    #[test]
    fn the_exact_methods_agree_before_the_flop() {
        for (ranges, dead) in [(["AKo,QQ", "T9s-54s"], &[][..]), (["5h4h", "22+"], &[51, 35])] {
            let [by_matchup, by_board] = both_ways(&table(&ranges, &[], dead).unwrap());
            assert_eq!(by_matchup, by_board);
        }
    }

    #[test]
    fn every_board_is_counted_as_if_it_were_dealt() {
        let table = table(&["5h4h", "AhKs"], &[], &[2]).unwrap();
        let hands = [0, 1].map(|player| table.ranges[player].single().unwrap().set());
        let deck: Vec<_> = table.deck.without(hands[0]).without(hands[1]).cards().collect();
        let mut dealt = Tally::new(2);
        let mut pending = vec![(table.board, 0, 0)];
        while let Some((board, size, from)) = pending.pop() {
            if size == BOARD {
                dealt.judge(hands.map(|hand| Strength::of(hand.with(board)).value()), 1);
                continue;
            }
            let with = |at: usize| board.with([deck[at]].into_iter().collect());
            pending.extend((from..deck.len()).map(|at| (with(at), size + 1, at + 1)));
        }
        assert_eq!(both_ways(&table), [dealt.clone(), dealt]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 150,
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_exact_methods_agree_after_it(
            first in proptest::sample::select(&RANGES[1..]),
            second in proptest::sample::select(&RANGES[..]),
            ranks in Just((0..13).collect::<Vec<u8>>()).prop_shuffle(),
            suits in proptest::array::uniform7(proptest::sample::select(&[2u8, 2, 2, 2, 0, 1, 3][..])),
            paired in 0..4usize,
            (board, dead) in (2..=5usize, 0..=2usize),
        ) {
            let card = |at: usize| 4 * ranks[at.max(paired)] + suits[at];
            let ids: Vec<u8> = (0..board + dead).map(card).collect();
            if let Some(table) = table(&[first, second], &ids[..board], &ids[board..]) {
                let [by_matchup, by_board] = both_ways(&table);
                prop_assert_eq!(by_matchup, by_board);
            }
        }
    }
}
