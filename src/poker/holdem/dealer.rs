//! Draws every player's holding at once, so that all legal matchups are equally likely.
//!
//! Serving players in turn from what is left would favour the first. So each
//! draws from their whole range, and a clash ends the attempt.
//!
//! When ranges compete for the same cards, most attempts clash. The dealer then
//! counts the matchups that do not clash on the cards most fought over, and
//! draws among those alone. A count of none proves that there is no deal.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::deck::{BATCH, Column, LANES, Lanes};
use super::matchups::Matchups;
use super::proposals::Proposals;
use super::range::{Holding, Range};
use super::table::Table;
use super::{Error, MAX_PLAYERS};
use crate::poker::rows::Path;
use crate::poker::{Card, CardSet};
use crate::random::Random;

const CONTESTED_PER_ROUND: usize = 4;

/// A cost is counted in choices of a holding from menus that the nearest caches hold.
/// This is that of one step of a count.
const STEP_COST: f64 = 32.0;

/// A choice costs one more for so many holdings in the menus, up to a limit.
const HOLDINGS_PER_COST: f64 = 150_000.0;
const MAX_CHOICE_COST: f64 = 6.0;

/// The attempts in a trial. It goes on until a `FEW` succeed, but needs only `ENOUGH`.
const MIN_ATTEMPTS: usize = 512;
const MAX_ATTEMPTS: usize = 16_384;
const FEW: usize = 32;
const ENOUGH: usize = 4;

pub struct Dealer {
    /// Not the players who may hold anything. Whatever the others hold, those
    /// have the same number of choices, so they can be served from what is left.
    players: Vec<usize>,
    proposals: Proposals,
    /// That of one legal matchup.
    cost: f64,
}

impl Dealer {
    /// Contests more cards for as long as that saves time over so many `samples`.
    /// Whether a table is refused does not depend on their number.
    pub fn new(table: &Table, samples: u64) -> Result<Self, Error> {
        let (players, ranges) = seats(table);
        let (mut contested, mut most) = (CardSet::default(), usize::MAX);
        let mut best: Option<(Proposals, f64)> = None;
        while let Some(proposals) = Proposals::new(&ranges, contested, most) {
            if proposals.size() == 0 && !ranges.is_empty() {
                return Err(Error::NoDeal);
            }
            let trial = Trial::new(&proposals, ranges.len());
            if trial.successes >= ENOUGH {
                let (size, seats) = (proposals.size(), ranges.len() as f64);
                let choice = MAX_CHOICE_COST.min(1.0 + size as f64 / HOLDINGS_PER_COST);
                let cost = choice * seats * trial.attempts as f64 / trial.successes as f64;
                if best.as_ref().is_some_and(|&(_, least)| least <= cost) {
                    break;
                }
                best = Some((proposals, cost));
                // The next count may take half of the most that it could save.
                most = ((cost - seats) * samples as f64 / 2.0 / STEP_COST) as usize;
                if most <= size || trial.successes == trial.attempts {
                    break;
                }
            }
            contested = contested.with(trial.most_fought_over());
        }
        match best {
            Some((proposals, cost)) => Ok(Self { players, proposals, cost }),
            None if Matchups::new(table).count(0).is_some() => Err(Error::NoDeal),
            None => Err(Error::RareDeals),
        }
    }

    /// A guess at the time of one matchup, which is the same on every machine.
    pub const fn nanoseconds(&self) -> f64 {
        1.5 * self.cost
    }

    /// The players whom it serves, in the order of their columns.
    pub fn players(&self) -> &[usize] {
        &self.players
    }

    /// Fills two columns for each of its players, with the proposals that have no clash.
    pub fn deal(&self, random: &mut Random, columns: &mut [Column], path: Path) {
        let mut seats = [[[0; LANES]; 2]; MAX_PLAYERS];
        let (seats, mut filled) = (&mut seats[..self.players.len()], 0);
        while filled < BATCH && !seats.is_empty() {
            self.proposals.draw(random, seats, path);
            let cards = seats.as_flattened();
            filled += dispatch!(path.level(), simd => keep_legal(simd, cards, columns, filled));
        }
    }
}

/// Adds the lanes whose cards all differ to the columns, while there is room, and says how many.
#[inline(always)]
fn keep_legal<S: Simd>(simd: S, cards: &[Lanes], columns: &mut [Column], filled: usize) -> usize {
    let mut clash = mask8x64::splat(simd, false);
    for (seat, [high, low]) in cards.as_chunks().0.iter().enumerate() {
        let (high, low) = (u8x64::load_array_ref(simd, high), u8x64::load_array_ref(simd, low));
        for earlier in &cards[..2 * seat] {
            let earlier = u8x64::load_array_ref(simd, earlier);
            clash |= earlier.simd_eq(high) | earlier.simd_eq(low);
        }
    }
    let legal = (clash.to_bitmask().count_zeros() as usize).min(BATCH - filled);
    if legal > 0 {
        for (column, cards) in columns.iter_mut().zip(cards) {
            let kept = u8x64::load_array_ref(simd, cards).compress(!clash);
            column[filled..][..legal].copy_from_slice(&kept.as_slice()[..legal]);
        }
    }
    legal
}

/// The players who may not hold just anything, and their holdings. Narrow
/// ranges go first, where they leave the fewest cases to count.
fn seats(table: &Table) -> (Vec<usize>, Vec<Vec<Holding>>) {
    let unknown = table.unknown().len() as usize;
    let is_anything =
        |range: &Range| range.len() == unknown * unknown.saturating_sub(1) / 2 && range.len() > 1;
    let mut seats: Vec<_> =
        table.ranges.iter().enumerate().filter(|(_, range)| !is_anything(range)).collect();
    seats.sort_by_key(|(_, range)| range.len());
    seats.into_iter().map(|(player, range)| (player, range.holdings().collect())).unzip()
}

/// How some proposals fare. Its seed is fixed, so that a question is answered
/// or refused the same way every time.
struct Trial {
    attempts: usize,
    successes: usize,
    clashes: [usize; 52],
}

impl Trial {
    fn new(proposals: &Proposals, seats: usize) -> Self {
        let path = Path::best();
        let (mut attempts, mut successes, mut clashes) = (0, 0, [0; 52]);
        let (mut random, mut offers) = (Random::new(0), vec![[[0; LANES]; 2]; seats]);
        while attempts < if successes < FEW { MAX_ATTEMPTS } else { MIN_ATTEMPTS } {
            proposals.draw(&mut random, &mut offers, path);
            for lane in 0..LANES {
                let mut held = 0u64;
                for id in offers.as_flattened().iter().map(|cards| cards[lane]) {
                    clashes[usize::from(id)] += (held >> id & 1) as usize;
                    held |= 1 << id;
                }
                successes += usize::from(held.count_ones() as usize == 2 * seats);
            }
            attempts += LANES;
        }
        Self { attempts, successes, clashes }
    }

    fn most_fought_over(&self) -> CardSet {
        let clashes = |card: &Card| self.clashes[usize::from(card.id())];
        let mut cards = Card::deck();
        cards.sort_by_key(|card| Reverse(clashes(card)));
        cards.into_iter().take(CONTESTED_PER_ROUND).filter(|card| clashes(card) > 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::holdem::testing::{assert_uniform, table};

    /// Ids, two for each seat.
    type Matchup = Vec<u8>;

    fn legal(ranges: &[Vec<Holding>]) -> Vec<Matchup> {
        ranges.iter().fold(vec![Vec::new()], |earlier, range| {
            let longer = |ids: &Matchup, holding: &Holding| {
                let cards = holding.cards().map(Card::id);
                cards.iter().all(|id| !ids.contains(id)).then(|| [ids, &cards[..]].concat())
            };
            earlier.iter().flat_map(|ids| range.iter().filter_map(|it| longer(ids, it))).collect()
        })
    }

    /// From dealers who contest no card, some, and all.
    fn each_dealer(ranges: &[&str], batches: usize, check: impl Fn(Vec<Matchup>, Vec<Matchup>)) {
        let (players, ranges) = seats(&table(ranges, &[], &[]).unwrap());
        let [aces, kings] = [12, 11].map(CardSet::of_rank);
        let spades = CardSet(0x1fff << 48);
        for contested in [CardSet::default(), aces, spades, aces.with(kings), CardSet::DECK] {
            let proposals = Proposals::new(&ranges, contested, usize::MAX).unwrap();
            let dealer = Dealer { players: players.clone(), proposals, cost: 0.0 };
            let (mut random, mut dealt) = (Random::new(contested.0), Vec::new());
            let mut columns = vec![[0; BATCH]; 2 * ranges.len()];
            for _ in 0..batches {
                dealer.deal(&mut random, &mut columns, Path::best());
                dealt.extend((0..BATCH).map(|deal| columns.iter().map(|it| it[deal]).collect()));
            }
            check(dealt, legal(&ranges));
        }
    }

    #[test]
    fn every_legal_matchup_is_equally_likely_whatever_is_contested() {
        each_dealer(&["AA,32s", "AA,KK", "AK"], 100, assert_uniform);
        each_dealer(&["KK,AsQs", "AKs,QQ", "AQs,KQs", "AA,KhQh"], 100, assert_uniform);
        // With only the aces contested, some of these need every other card in their ranges.
        each_dealer(&["KK+", "KK+", "KK+,AKs"], 40, assert_uniform);
    }

    #[test]
    fn a_matchup_says_nothing_of_later_ones() {
        each_dealer(&["AKs,QsJs", "AsKh,AhQs,KdKc,AdAc,3c2c"], 40, |dealt, legal| {
            let pairs = || legal.iter().flat_map(|one| legal.iter().map(move |next| (one, next)));
            for gap in [1, 16, LANES, BATCH] {
                let apart = dealt.chunks_exact(2 * gap).flat_map(|it| it.iter().zip(&it[gap..]));
                assert_uniform(apart, pairs());
            }
        });
    }

    #[test]
    fn more_samples_pay_for_more_counting() {
        let table = table(&["TT+"; 6], &[], &[]).unwrap();
        let [few, many] = [100, 10_000_000].map(|samples| {
            let trial = Trial::new(&Dealer::new(&table, samples).unwrap().proposals, 6);
            trial.successes as f64 / trial.attempts as f64
        });
        // Of 30^6 ways to give each a pair, 21,189,600 are legal, which is 2.9%.
        assert!((0.02..0.045).contains(&few), "{few}");
        assert_eq!(many, 1.0);
    }
}
