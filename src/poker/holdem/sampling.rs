//! Counts from deals drawn at random.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::dealer::Dealer;
use super::table::Table;
use super::tally::{Tally, for_players};
use super::{BOARD, MAX_PLAYERS};
use crate::poker::rows::Path;
use crate::poker::{Card, CardSet, Stopped, ThreadScope};
use crate::random::Random;

/// Each task has its own generator, so this is part of what a seed means.
const DEALS_PER_TASK: u64 = 512;

pub fn count(
    table: &Table,
    dealer: &Dealer,
    samples: u64,
    seed: u64,
    scope: &mut ThreadScope<'_>,
) -> Result<Tally, Stopped> {
    for_players!(table.ranges.len(), count_for(table, dealer, samples, seed, scope))
}

fn count_for<const PLAYERS: usize>(
    table: &Table,
    dealer: &Dealer,
    samples: u64,
    seed: u64,
    scope: &mut ThreadScope<'_>,
) -> Result<Tally, Stopped> {
    let fresh: ArrayVec<_, 52> =
        table.unknown().cards().map(|card| (CardSet::of(card), card.id())).collect();
    let unserved: ArrayVec<_, MAX_PLAYERS> =
        (0..PLAYERS).filter(|&player| !dealer.serves(player)).collect();
    let mut known = [0; BOARD];
    known.iter_mut().rev().zip(table.board.cards()).for_each(|(id, card)| *id = Card::id(card));

    let deal = |random: &mut Random, deck: &mut [(CardSet, u8)]| -> [[u8; 7]; PLAYERS] {
        let (mut holdings, mut board) = ([[0; 2]; PLAYERS], known);
        let held = dealer.deal(random, &mut holdings);
        // A shuffle that goes only as far as needed, and passes over what players hold.
        let mut drawn = 0;
        let mut draw = || loop {
            let other = drawn + random.below(deck.len() - drawn);
            let (card, id) = deck[other];
            deck.swap(drawn, other);
            drawn += 1;
            if !card.meets(held) {
                break id;
            }
        };
        unserved.iter().for_each(|&player| holdings[player] = [draw(), draw()]);
        board[..table.missing].fill_with(draw);
        let [a, b, c, d, e] = board;
        holdings.map(|[high, low]| [a, b, c, d, e, high, low])
    };

    let path = Path::best();
    let start = || (Tally::new(PLAYERS), Vec::new(), Vec::new());
    let work = |(tally, rows, strengths): &mut (Tally, Vec<_>, Vec<_>), task: u64| {
        let deals = DEALS_PER_TASK.min(samples - task * DEALS_PER_TASK) as usize;
        let (mut random, mut deck) = (Random::stream(seed, task), fresh.clone());
        rows.clear();
        rows.extend((0..deals).map(|_| deal(&mut random, &mut deck)));
        strengths.resize(deals, [0u16; PLAYERS]);
        let ranked = path.rank(rows.as_flattened().as_flattened(), 7, strengths.as_flattened_mut());
        debug_assert_eq!(ranked, Ok(()), "no card is dealt twice");
        strengths.iter().for_each(|&strengths| tally.judge(strengths, 1));
        ControlFlow::Continue(())
    };
    let nanoseconds = samples as f64 * (20 + 10 * PLAYERS) as f64;
    let parts = scope.run(0..samples.div_ceil(DEALS_PER_TASK), nanoseconds, start, work)?;
    Ok(Tally::sum(PLAYERS, parts.into_iter().map(|(tally, ..)| tally)))
}
