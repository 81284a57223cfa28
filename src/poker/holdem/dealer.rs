//! Draws every player's holding at once, so that all legal matchups are equally likely.
//!
//! Serving players in turn from what is left would favour the first. So each
//! draws from their whole range, and a clash starts everything again.
//!
//! When ranges compete for the same cards, nearly every attempt clashes. The
//! dealer then counts the matchups that do not clash on the cards most fought
//! over, and draws among those alone. A count of none proves that there is no deal.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Error;
use super::matchups::Matchups;
use super::range::{Holding, Range};
use super::table::Table;
use crate::poker::{Card, CardSet};
use crate::random::Random;

const MAX_CONTESTED: usize = 16;
const CONTESTED_PER_ROUND: usize = 4;

/// The attempts in a trial of a dealer.
const ATTEMPTS: usize = 4096;

/// How many must succeed: without contested cards, where attempts are quick;
/// with some; and with as many as can be.
const ENOUGH_PLAIN: usize = ATTEMPTS / 64;
const ENOUGH_COUNTED: usize = ATTEMPTS / 3;
const ENOUGH_AT_LAST: usize = 4;

/// A player's holdings that use the same contested cards, which have one bit each.
struct Group {
    contested: usize,
    holdings: Vec<(CardSet, Holding)>,
}

struct Seat {
    player: usize,
    groups: Vec<Group>,
    /// For each set of contested cards that are taken, the ways to serve the later seats.
    later: Vec<f64>,
}

pub struct Dealer {
    /// Not the players who may hold anything. Whatever the others hold, those
    /// have the same number of choices, so they can be served from what is left.
    seats: Vec<Seat>,
    /// For each set of contested cards that are taken, the ways to serve every seat.
    ways: Vec<f64>,
}

impl Dealer {
    pub fn new(table: &Table) -> Result<Self, Error> {
        let anything = Range::all().without(CardSet::DECK.without(table.unknown()));
        let ranges: Vec<_> =
            table.ranges.iter().enumerate().filter(|&(_, range)| *range != anything).collect();

        let mut contested = Vec::new();
        loop {
            let dealer = Self::counting(&ranges, &contested);
            if dealer.ways[0] == 0.0 {
                return Err(Error::NoDeal);
            }
            let (successes, clashes) = dealer.trial();
            let mut cards: Vec<_> =
                CardSet::DECK.cards().filter(|card| clashes[card.id() as usize] > 0).collect();
            match contested.len() {
                0 if successes >= ENOUGH_PLAIN => return Ok(dealer),
                _ if successes >= ENOUGH_COUNTED => return Ok(dealer),
                MAX_CONTESTED if successes >= ENOUGH_AT_LAST => return Ok(dealer),
                MAX_CONTESTED if Matchups::new(table).count(0).is_some() => {
                    return Err(Error::NoDeal);
                }
                MAX_CONTESTED => return Err(Error::RareDeals),
                _ => cards.sort_by_key(|card| Reverse(clashes[usize::from(card.id())])),
            }
            contested.extend(cards.into_iter().take(CONTESTED_PER_ROUND));
            contested.truncate(MAX_CONTESTED);
        }
    }

    /// Whether [`deal`](Self::deal) gives this player their cards.
    pub fn serves(&self, player: usize) -> bool {
        self.seats.iter().any(|seat| seat.player == player)
    }

    /// Writes the ids of each player's cards, and returns them all.
    #[inline]
    pub fn deal(&self, random: &mut Random, ids: &mut [[u8; 2]]) -> CardSet {
        loop {
            let mut dealt = CardSet::default();
            let whole = self.attempt(random, |player, (cards, holding)| {
                let free = !cards.meets(dealt);
                dealt = dealt.with(cards);
                ids[player] = holding.cards().map(Card::id);
                free
            });
            if whole {
                return dealt;
            }
        }
    }

    fn counting(ranges: &[(usize, &Range)], contested: &[Card]) -> Self {
        let mut ways = vec![1.0; 1 << contested.len()];
        let mut seats = Vec::new();
        for (earlier, &(player, range)) in ranges.iter().enumerate().rev() {
            let groups = groups(range, contested);
            let ways_from = |taken: usize| match taken.count_ones() as usize > 2 * earlier {
                true => 0.0,
                false => groups.iter().map(|group| group.ways(taken, &ways)).sum(),
            };
            let from_here = (0..ways.len()).map(ways_from).collect();
            seats.push(Seat { player, groups, later: std::mem::replace(&mut ways, from_here) });
        }
        seats.reverse();
        Self { seats, ways }
    }

    /// How many attempts succeed, and how often each card clashes. Its seed is
    /// fixed, so that a question is answered or refused the same way every time.
    fn trial(&self) -> (usize, [usize; 52]) {
        let (mut random, mut successes, mut clashes) = (Random::new(0), 0, [0; 52]);
        for _ in 0..ATTEMPTS {
            let (mut dealt, mut clean) = (CardSet::default(), true);
            let whole = self.attempt(&mut random, |_, (_, holding)| {
                for card in holding.cards().into_iter().filter(|&card| !dealt.insert(card)) {
                    clashes[usize::from(card.id())] += 1;
                    clean = false;
                }
                true
            });
            successes += usize::from(whole && clean);
        }
        (successes, clashes)
    }

    /// Offers each seat a holding, for as long as `take` accepts them.
    #[inline(always)]
    fn attempt(
        &self,
        random: &mut Random,
        mut take: impl FnMut(usize, (CardSet, Holding)) -> bool,
    ) -> bool {
        let (mut taken, mut ways) = (0, self.ways[0]);
        self.seats.iter().all(|seat| {
            let group = match &seat.groups[..] {
                [only] => only,
                groups => {
                    let mut left = random.fraction() * ways;
                    let found = groups.iter().find(|group| {
                        left -= group.ways(taken, &seat.later);
                        left < 0.0
                    });
                    // This is only reached through a rounding error.
                    let Some(group) = found else { return false };
                    group
                }
            };
            taken |= group.contested;
            ways = seat.later[taken];
            take(seat.player, group.holdings[random.below(group.holdings.len())])
        })
    }
}

impl Group {
    /// The ways to serve this seat from this group, and then the later seats.
    #[inline(always)]
    fn ways(&self, taken: usize, later: &[f64]) -> f64 {
        let free = if taken & self.contested == 0 { self.holdings.len() as u32 } else { 0 };
        f64::from(free) * later[taken | self.contested]
    }
}

fn groups(range: &Range, contested: &[Card]) -> Vec<Group> {
    let mut groups = BTreeMap::<usize, Vec<_>>::new();
    for holding in range.holdings() {
        let used = contested.iter().enumerate().filter(|&(_, &card)| holding.set().contains(card));
        groups
            .entry(used.map(|(bit, _)| 1 << bit).sum())
            .or_default()
            .push((holding.set(), holding));
    }
    groups.into_iter().map(|(contested, holdings)| Group { contested, holdings }).collect()
}
