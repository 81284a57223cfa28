//! Exact counts for two ranges, one board at a time.
//!
//! Holdings are met from the weakest up. Each of the first player's beats all
//! those of the second met so far, less the ones that share a card with it.
//!
//! They are met in blocks that have the same ranks and strength, each a grid of
//! suits as in [`Range`](super::range::Range). Boards with the same ranks and
//! the same cards in a suit that can make a flush share one order of blocks.

use std::array;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::draws::{DRAWS, of_size};
use super::range::rank_pairs;
use super::symmetry::{Lean, Symmetry};
use super::table::Table;
use super::tally::Tally;
use super::{BOARD, RANKS};
use crate::poker::binomial::binomial;
use crate::poker::strength::{Copies, flush};
use crate::poker::{CardSet, Stopped, ThreadScope};

/// A guess at the time that [`count`] takes.
pub fn nanoseconds(table: &Table) -> f64 {
    let boards = binomial(table.deck.0.count_ones() as usize, table.missing) as f64;
    let (blocks, draws) = (rank_pairs_used(table).count() as f64, of_size(table.missing).len());
    boards / f64::from(table.symmetry.order()) * (60.0 + 14.0 * blocks)
        + draws as f64 * (300.0 + 30.0 * blocks)
}

pub fn count(table: &Table, scope: &mut ThreadScope<'_>) -> Result<Tally, Stopped> {
    let work = |sweeper: &mut Sweeper<'_>, draw| {
        sweeper.count(draw);
        ControlFlow::Continue(())
    };
    let start = || Sweeper::new(table);
    let sweepers = scope.run(of_size(table.missing), nanoseconds(table), start, work)?;
    Ok(Tally::sum(2, sweepers.into_iter().map(|sweeper| sweeper.tally)))
}

fn rank_pairs_used(table: &Table) -> impl Iterator<Item = Block> {
    let grids = table.ranges[0].grids().iter().zip(table.ranges[1].grids());
    let blocks = rank_pairs().zip(grids);
    let blocks =
        blocks.map(|(ranks, (&one, &two))| Block { strength: 0, ranks, grids: [one, two] });
    blocks.filter(|block| block.grids != [0; 2])
}

/// Holdings of equal ranks and strength, with a grid for each player.
#[derive(Clone, Copy)]
struct Block {
    strength: u16,
    ranks: [u8; 2],
    grids: [u16; 2],
}

#[derive(Clone, Copy)]
struct Board {
    /// The suit that has three cards or more, and their ranks.
    suited: Option<(u8, u16)>,
    weight: u8,
    /// For each rank, four bits for the suits that are on the board.
    taken: u64,
}

/// One thread's work.
struct Sweeper<'a> {
    table: &'a Table,
    /// How cards of one rank lie, for each set of suits.
    leans: [Lean; 16],
    /// The boards of one draw.
    boards: Vec<Board>,
    /// Their blocks, weakest first, when there is no flush and when there may be one.
    unsuited: Vec<Block>,
    suited: Vec<Block>,
    tally: Tally,
}

impl<'a> Sweeper<'a> {
    fn new(table: &'a Table) -> Self {
        Self {
            table,
            leans: array::from_fn(|suits| Lean::of(CardSet(spread(suits as u16)))),
            boards: Vec::new(),
            unsuited: rank_pairs_used(table).collect(),
            suited: Vec::new(),
            tally: Tally::new(2),
        }
    }

    fn count(&mut self, draw: usize) {
        let ranks: ArrayVec<_, BOARD> = DRAWS.ranks(draw).collect();
        self.boards.clear();
        self.deal(&ranks, self.table.board, 0, self.table.symmetry);
        if self.boards.is_empty() {
            return;
        }
        self.boards.sort_unstable_by_key(|board| board.suited);

        let cards = ranks.iter().flat_map(|&(rank, copies)| (0..copies).map(move |_| rank));
        let copies = cards.fold(Copies::of(self.table.board), Copies::with);
        for block in &mut self.unsuited {
            block.strength = copies.with(block.ranks[0]).with(block.ranks[1]).strength();
        }
        self.unsuited.sort_unstable_by_key(|block| block.strength);

        for boards in self.boards.chunk_by(|one, other| one.suited == other.suited) {
            let blocks = match boards[0].suited {
                Some(suited) => split_flushes(&self.unsuited, suited, &mut self.suited),
                None => &self.unsuited,
            };
            for board in boards {
                for (winners, deals) in sweep(blocks, board.taken) {
                    self.tally.add(winners, deals * u64::from(board.weight));
                }
            }
        }
    }

    /// Lists the boards that add these ranks to `cards`, up to symmetry.
    fn deal(&mut self, ranks: &[(u8, u8)], cards: CardSet, taken: u64, symmetry: Symmetry) {
        const BY_SIZE: [&[u16]; BOARD + 1] =
            [&[], &[1, 2, 4, 8], &[3, 5, 6, 9, 10, 12], &[7, 11, 13, 14], &[15], &[]];
        let Some((&(rank, copies), rest)) = ranks.split_first() else {
            let suited = (0..).zip(cards.suits()).find(|(_, ranks)| ranks.count_ones() >= 3);
            let weight = self.table.symmetry.weight(symmetry) as u8;
            return self.boards.push(Board { suited, weight, taken });
        };
        for &suits in BY_SIZE[usize::from(copies)] {
            let new = CardSet(spread(suits) << rank);
            if let Some(left) = symmetry.after(self.leans[usize::from(suits)])
                && new.without(self.table.deck) == CardSet::default()
            {
                self.deal(rest, cards.with(new), taken | u64::from(suits) << (4 * rank), left);
            }
        }
    }
}

/// A grid's first row, and its first column.
const ROW: u16 = 0x000f;
const COLUMN: u16 = 0x1111;

/// The blocks, weakest first, once the holdings that make a flush stand apart.
fn split_flushes<'a>(
    unsuited: &[Block],
    (suit, ranks): (u8, u16),
    all: &'a mut Vec<Block>,
) -> &'a [Block] {
    let (row, column) = (ROW << (4 * suit), COLUMN << suit);
    let suited = ranks.count_ones();
    all.clear();
    all.extend_from_slice(unsuited);
    for (index, block) in unsuited.iter().enumerate() {
        let [high, low] = block.ranks.map(|rank| 1 << rank);
        let mut split = |part: u16, added: u16| {
            let (strength, grids) = (flush(ranks | added), block.grids.map(|grid| grid & part));
            if strength > block.strength && grids != [0; 2] && ranks & added == 0 {
                all[index].grids = all[index].grids.map(|grid| grid & !part);
                all.push(Block { strength, grids, ..*block });
            }
        };
        split(row & column, high | low);
        if suited >= 4 {
            split(row & !column, high);
            split(!row & column, low);
        }
        if suited >= 5 {
            split(!row & !column, 0);
        }
    }
    // Only full houses and better can outrank a flush.
    let weakest = all[unsuited.len()..].iter().map(|block| block.strength).fold(u16::MAX, u16::min);
    let settled = unsuited.partition_point(|block| block.strength <= weakest);
    all[settled..].sort_unstable_by_key(|block| block.strength);
    all
}

/// Four bits as four 16-bit lanes.
const fn spread(bits: u16) -> u64 {
    (bits as u64 * 0x0000_2000_4000_8001) & 0x0001_0001_0001_0001
}

/// How many holdings of a grid use each suit, in 16-bit lanes: for the higher
/// card, then for the lower. A grid is looked up one byte at a time.
struct Uses([[[u64; 2]; 256]; 2]);

static USES: Uses = Uses::new(false);

/// With the lanes the other way round, so that the top lane of a product is a dot product.
static REVERSED_USES: Uses = Uses::new(true);

impl Uses {
    const fn new(reversed: bool) -> Self {
        let mut tables = [[[0; 2]; 256]; 2];
        let flip = if reversed { 3 } else { 0 };
        let mut at = 0;
        while at < 256 * 16 {
            let (byte, bit) = (at / 16, at % 16);
            let holdings = (byte >> (bit % 8) & 1) as u64;
            tables[bit / 8][byte][0] += holdings << (16 * ((bit / 4) ^ flip));
            tables[bit / 8][byte][1] += holdings << (16 * ((bit % 4) ^ flip));
            at += 1;
        }
        Self(tables)
    }

    #[inline(always)]
    fn of(&self, grid: u16) -> [u64; 2] {
        let (low, high) = (self.0[0][usize::from(grid & 0xff)], self.0[1][usize::from(grid >> 8)]);
        [low[0] + high[0], low[1] + high[1]]
    }
}

/// The sum of four lanes.
#[inline(always)]
const fn total(lanes: u64) -> u64 {
    lanes.wrapping_mul(spread(ROW)) >> 48
}

/// Some of the second player's holdings: how many, and how many use each card.
#[derive(Default)]
struct Met {
    holdings: u64,
    by_rank: [u64; 16],
}

impl Met {
    #[inline(always)]
    fn add(&mut self, [high, low]: [usize; 2], uses: [u64; 2]) {
        self.holdings += total(uses[0]);
        self.by_rank[high] += uses[0];
        self.by_rank[low] += uses[1];
    }

    /// How many pairs these make with other holdings, without sharing a card. A
    /// holding that is on both sides is taken off twice, so the sum may wrap.
    #[inline(always)]
    fn pairs(&self, [high, low]: [usize; 2], reversed: [u64; 2]) -> u64 {
        let shared = (reversed[0].wrapping_mul(self.by_rank[high]))
            .wrapping_add(reversed[1].wrapping_mul(self.by_rank[low]));
        (total(reversed[0]) * self.holdings).wrapping_sub(shared >> 48)
    }
}

/// On one board, the deals that the first player wins, that the second does, and that they tie.
fn sweep(blocks: &[Block], taken: u64) -> [(usize, u64); 3] {
    let (mut rows, mut columns) = ([0; 16], [0; 16]);
    for rank in 0..RANKS {
        let free = !(taken >> (4 * rank)) as u16 & ROW;
        columns[rank] = free * COLUMN;
        rows[rank] = ((free & 1) | (free & 2) << 3 | (free & 4) << 6 | (free & 8) << 9) * ROW;
    }
    let live = |block: &Block| {
        let ranks = block.ranks.map(|rank| usize::from(rank % 16));
        (ranks, block.grids.map(|grid| grid & rows[ranks[0]] & columns[ranks[1]]))
    };

    let (mut met, mut first_by_rank, mut firsts) = (Met::default(), [0u64; 16], 0);
    let (mut wins, mut unbeaten, mut common) = (0u64, 0u64, 0);
    for equal in blocks.chunk_by(|one, other| one.strength == other.strength) {
        for (ranks, [first, _]) in equal.iter().map(live) {
            wins = wins.wrapping_add(met.pairs(ranks, REVERSED_USES.of(first)));
        }
        for (ranks, [first, second]) in equal.iter().map(live) {
            met.add(ranks, USES.of(second));
            common += total(USES.of(first & second)[0]);
        }
        for (ranks, [first, _]) in equal.iter().map(live) {
            let uses = REVERSED_USES.of(first);
            unbeaten = unbeaten.wrapping_add(met.pairs(ranks, uses));
            firsts += total(uses[0]);
            first_by_rank[ranks[0]] += uses[0];
            first_by_rank[ranks[1]] += uses[1];
        }
    }
    let shared =
        first_by_rank.iter().zip(met.by_rank).map(|(one, two)| one.wrapping_mul(two) >> 48);
    let deals = firsts * met.holdings + common - shared.sum::<u64>();
    let unbeaten = unbeaten.wrapping_add(common);
    [(0b01, wins), (0b10, deals - unbeaten), (0b11, unbeaten - wins)]
}
