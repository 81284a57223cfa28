//! Exact counts, one matchup of known hands at a time.
//!
//! Boards are counted, not dealt. Those with the same ranks end alike unless
//! somebody makes a flush. A flush needs three cards of its suit on the board,
//! so one suit at most matters, and then only the ranks of the other cards do.
//! That leaves some 40,000 cases of the 1,712,304 boards before the flop.

use std::array;
use std::ops::ControlFlow;

use super::draws::{DRAWS, Draws, of_size};
use super::matchups::{Matchup, Matchups};
use super::range::{Holding, RANK_PAIRS};
use super::table::Table;
use super::tally::{Tally, for_players, winners};
use super::{BOARD, RANKS};
use crate::poker::binomial::binomial;
use crate::poker::strength::{Copies, flush};
use crate::poker::{CardSet, Stopped, ThreadScope};

/// A guess at the time for one matchup, by the number of cards to come.
pub const NANOSECONDS: [f64; BOARD + 1] = [80.0, 150.0, 1e3, 5e3, 3e4, 1.5e5];

const NANOSECONDS_PER_TASK: f64 = 2e5;

/// The ways to take up to five cards among up to four.
static CHOOSE: [[u32; 8]; 8] = {
    let mut table = [[0; 8]; 8];
    let mut at = 0;
    while at < 64 {
        table[at / 8][at % 8] = binomial(at / 8, at % 8) as u32;
        at += 1;
    }
    table
};

/// Plays out all the matchups of a table, of which there are `matchups`.
pub fn count(
    table: &Table,
    matchups: usize,
    scope: &mut ThreadScope<'_>,
) -> Result<Tally, Stopped> {
    for_players!(table.ranges.len(), count_for(table, matchups, scope))
}

fn count_for<const PLAYERS: usize>(
    table: &Table,
    matchups: usize,
    scope: &mut ThreadScope<'_>,
) -> Result<Tally, Stopped> {
    let each = NANOSECONDS[table.missing];
    let per_task = (NANOSECONDS_PER_TASK / each) as usize;
    let mut search = Matchups::new(table);
    let tasks = (0..matchups.div_ceil(per_task))
        .map(|_| std::iter::from_fn(|| search.next()).take(per_task).collect::<Vec<_>>());
    let work = |counter: &mut Counter<'_>, task: Vec<Matchup<PLAYERS>>| {
        task.into_iter().for_each(|matchup| counter.count(matchup));
        ControlFlow::Continue(())
    };
    let counters = scope.run(tasks, each * matchups as f64, || Counter::new(table), work)?;
    Ok(Tally::sum(PLAYERS, counters.into_iter().map(|counter| counter.tally)))
}

/// One thread's work.
struct Counter<'a> {
    table: &'a Table,
    draws: &'static Draws,
    /// For each draw, the ranks of the board with it.
    boards: Vec<Copies>,
    /// For each pair of ranks met so far, its strength on each complete draw, flushes apart.
    unsuited: [Vec<u16>; RANK_PAIRS],
    /// For each draw, in how many ways the deck gives it.
    ways: Vec<u32>,
    tally: Tally,
}

impl<'a> Counter<'a> {
    fn new(table: &'a Table) -> Self {
        let (draws, count) = (&*DRAWS, of_size(table.missing).end);
        let mut boards = vec![Copies::of(table.board); count];
        for (number, draw) in draws.all[..count].iter().enumerate().skip(1) {
            boards[number] = boards[usize::from(draw.parent)].with(draw.rank);
        }
        let (unsuited, tally) = (array::from_fn(|_| Vec::new()), Tally::new(table.ranges.len()));
        Self { table, draws, boards, unsuited, ways: vec![0; count], tally }
    }

    fn count<const PLAYERS: usize>(&mut self, (holdings, weight): Matchup<PLAYERS>) {
        let (table, complete) = (self.table, of_size(self.table.missing));
        let deck = holdings.iter().fold(table.deck, |deck, holding| deck.without(holding.set()));
        let copies = copies_by_rank(deck);
        holdings.into_iter().for_each(|holding| self.rank(holding));
        self.count_ways(&copies);

        let length = complete.len();
        let unsuited = holdings.map(|holding| &self.unsuited[holding.rank_pair()][..length]);
        let ways = &mut self.ways[complete.start..][..length];
        let suits = holdings.map(|holding| holding.set().with(table.board).suits());
        for (suit, free) in deck.suits().into_iter().enumerate() {
            let held = suits.map(|suits| suits[suit]);
            let most = held.iter().map(|ranks| ranks.count_ones() as usize).fold(0, usize::max);
            if most + table.missing < BOARD {
                continue;
            }
            let mut flushes = Flushes {
                draws: self.draws,
                first: complete.start,
                unsuited,
                ways,
                tally: &mut self.tally,
                weight,
                held,
                others: array::from_fn(|rank| copies[rank] - u32::from(free >> rank & 1)),
                spare: most + table.missing - BOARD,
            };
            flushes.draw(0, 0, free, table.missing);
        }
        for (draw, &ways) in ways.iter().enumerate() {
            self.tally.judge(unsuited.map(|strengths| strengths[draw]), weight * u64::from(ways));
        }
    }

    fn rank(&mut self, holding: Holding) {
        let strengths = &mut self.unsuited[holding.rank_pair()];
        if strengths.is_empty() {
            let ([high, low], boards) = (holding.ranks(), of_size(self.table.missing));
            strengths.extend(
                self.boards[boards].iter().map(|board| board.with(high).with(low).strength()),
            );
        }
    }

    fn count_ways(&mut self, copies: &[u32; RANKS]) {
        let ways = &mut self.ways[..];
        ways[0] = 1;
        for (number, draw) in self.draws.all[..ways.len()].iter().enumerate().skip(1) {
            let choices = &CHOOSE[copies[usize::from(draw.rank)] as usize % 8];
            ways[number] = ways[usize::from(draw.stem)] * choices[usize::from(draw.copies) % 8];
        }
    }
}

fn copies_by_rank(cards: CardSet) -> [u32; RANKS] {
    let suits = cards.suits();
    array::from_fn(|rank| suits.iter().map(|ranks| u32::from(ranks >> rank & 1)).sum())
}

/// Judges the boards that give somebody a flush in one suit, and takes them out of `ways`.
struct Flushes<'a, const PLAYERS: usize> {
    draws: &'a Draws,
    /// The number of the first complete draw, from which the next two are indexed.
    first: usize,
    unsuited: [&'a [u16]; PLAYERS],
    ways: &'a mut [u32],
    tally: &'a mut Tally,
    weight: u64,
    /// Each player's ranks in the suit, with the board's.
    held: [u16; PLAYERS],
    /// For each rank, how many cards of other suits the deck has.
    others: [u32; RANKS],
    /// How many of the cards to come may be of other suits.
    spare: usize,
}

impl<const PLAYERS: usize> Flushes<'_, PLAYERS> {
    /// `draw` has the ranks `suited`. Each of the `left` cards is among `free`, or of another suit.
    fn draw(&mut self, draw: usize, suited: u16, mut free: u16, left: usize) {
        if left <= self.spare {
            self.finish(draw, self.held.map(|held| flush(held | suited)), left);
        }
        while left > 0 && free != 0 {
            let rank = free.trailing_zeros() as usize;
            free &= free - 1;
            let (draw, suited) = (self.draws.next[draw][rank].into(), suited | 1 << rank);
            match left {
                1 => self.finish(draw, self.held.map(|held| flush(held | suited)), 0),
                _ => self.draw(draw, suited, free, left - 1),
            }
        }
    }

    /// Completes a draw with at most two cards of other suits.
    #[inline(always)]
    fn finish(&mut self, draw: usize, flushes: [u16; PLAYERS], left: usize) {
        let (next, others) = (&self.draws.next[..], self.others);
        let Self { first, weight, .. } = *self;
        let (all_ways, tally) = (&mut *self.ways, &mut *self.tally);
        let unsuited = self.unsuited.map(|strengths| &strengths[..all_ways.len()]);

        // The best flush nearly always wins, so only the exceptions go to the tally one by one.
        let (best, usual) = (flushes.into_iter().fold(0, u16::max), winners(flushes));
        let mut as_usual = 0;
        macro_rules! judge {
            ($draw:expr, $ways:expr) => {{
                let (draw, ways) = (usize::from($draw) - first, $ways);
                all_ways[draw] -= ways;
                let strengths = unsuited.map(|strengths| strengths[draw]);
                if strengths.into_iter().fold(0, u16::max) < best {
                    as_usual += ways;
                } else {
                    let strength = |player: usize| strengths[player].max(flushes[player]);
                    tally.judge::<PLAYERS>(array::from_fn(strength), weight * u64::from(ways));
                }
            }};
        }
        if left == 0 {
            judge!(draw, 1u32);
        } else if left == 1 {
            for (&draw, copies) in next[draw].iter().zip(others) {
                judge!(draw, copies);
            }
        } else {
            for (high, (&draw, copies)) in next[draw].iter().zip(others).enumerate() {
                let then = &next[usize::from(draw)];
                judge!(then[high], copies * copies.saturating_sub(1) / 2);
                for low in 0..high {
                    judge!(then[low], copies * others[low]);
                }
            }
        }
        tally.add(usual, weight * u64::from(as_usual));
    }
}
