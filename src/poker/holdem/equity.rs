//! The answer: who wins how often.

use super::tally::Tally;
use super::{Error, Spot};
use crate::poker::{Card, Place, Seat};
use crate::text::{figure, message};
use crate::{Arg, Message};

/// Each player's chances in a [`Spot`]. Players count from 0.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Equity {
    pub(super) spot: Spot,
    pub(super) tally: Tally,
    pub(super) exact: bool,
}

impl Equity {
    /// Rebuilds a result from its [`outcomes`](Self::outcomes).
    pub fn new(spot: Spot, outcomes: &[(Vec<usize>, u64)], exact: bool) -> Result<Self, Error> {
        let players = spot.players().len();
        let deals = outcomes.iter().try_fold(0u64, |sum, (_, deals)| sum.checked_add(*deals));
        let seated = |winners: &[usize]| {
            winners.is_sorted_by(|one, next| one < next)
                && winners.last().is_some_and(|&last| last < players)
        };
        if deals.unwrap_or(0) == 0 || !outcomes.iter().all(|(winners, _)| seated(winners)) {
            return Err(Error::BadOutcomes);
        }
        let mut tally = Tally::new(players);
        for (winners, deals) in outcomes {
            tally.add(winners.iter().map(|player| 1 << player).sum(), *deals);
        }
        Ok(Self { spot, tally, exact })
    }

    /// The question.
    pub const fn spot(&self) -> &Spot {
        &self.spot
    }

    /// Whether every deal was counted, and not a sample.
    pub const fn is_exact(&self) -> bool {
        self.exact
    }

    /// Each set of winners that occurs, and in how many deals.
    pub fn outcomes(&self) -> impl Iterator<Item = (Vec<usize>, u64)> {
        let listed = |set: usize| self.players().filter(|player| set >> player & 1 == 1).collect();
        self.tally.outcomes().map(move |(winners, deals)| (listed(winners), deals))
    }

    /// How many deals were counted.
    pub fn deals(&self) -> u64 {
        self.tally.outcomes().map(|(_, deals)| deals).sum()
    }

    /// In how many the player wins alone.
    pub fn wins(&self, player: usize) -> u64 {
        self.pots(player).filter(|&(winners, _)| winners == 1).map(|(_, deals)| deals).sum()
    }

    /// In how many the player splits the pot.
    pub fn ties(&self, player: usize) -> u64 {
        self.pots(player).filter(|&(winners, _)| winners > 1).map(|(_, deals)| deals).sum()
    }

    /// The player's mean share of the pot, from 0 to 1.
    pub fn share(&self, player: usize) -> f64 {
        // Any number of winners divides this, so the sum is exact.
        const POT: u128 = 2520;
        let won =
            self.pots(player).map(|(winners, deals)| POT / u128::from(winners) * u128::from(deals));
        won.sum::<u128>() as f64 / (POT * u128::from(self.deals())) as f64
    }

    /// The largest standard error of a share; 0 when exact.
    pub fn error(&self) -> f64 {
        if self.exact {
            return 0.0;
        }
        // One more win and one more loss keep a small or one-sided sample from claiming certainty.
        let deals = self.deals() as f64;
        let variance = |player| {
            let moment = |power| {
                let pots = self
                    .pots(player)
                    .map(|(winners, count)| count as f64 / f64::from(winners.pow(power)));
                (pots.sum::<f64>() + 1.0) / (deals + 2.0)
            };
            moment(2) - moment(1) * moment(1)
        };
        (self.players().map(variance).fold(0.0, f64::max) / deals).sqrt()
    }

    /// What the player holds, then their share, wins and ties as percentages.
    pub fn row(&self, player: usize) -> [Message; 4] {
        let part = |deals: u64| figure::percent(deals as f64 / self.deals() as f64);
        let (label, share) = (self.spot.players()[player].label(), self.share(player));
        [label, figure::percent(share), part(self.wins(player)), part(self.ties(player))]
    }

    /// A line each for the board and the dead cards, if there are any.
    pub fn setting(&self) -> Vec<Message> {
        let line = |(seat, cards): (Seat, &[Card])| {
            let join = |first, second| message!("odds-two-cards", first = first, second = second);
            Some(Place::from(seat).locate(cards.iter().copied().map(Card::mention).reduce(join)?))
        };
        let seats = [(Seat::Board, self.spot.board()), (Seat::Dead, self.spot.dead())];
        seats.into_iter().filter_map(line).collect()
    }

    /// A sentence on how the shares were found, and how far to trust them.
    pub fn method(&self) -> Message {
        let deals = self.deals() as f64;
        if self.exact {
            return message!("odds-exact", deals = deals);
        }
        // Rounded up to two digits, so that it never reads as 0.
        let points = 100.0 * self.error();
        let scale =
            (1..).map(|power| 10f64.powi(power)).take(24).find(|scale| scale * points >= 10.0);
        let error = scale.map_or(points, |scale| (points * scale).ceil() / scale);
        message!("odds-sampled", deals = deals, error = error)
    }

    /// The setting, a line for each player, counted from 1, and the method.
    pub fn describe(&self) -> Message {
        let player = |player: usize| {
            let [holding, share, wins, ties] = self.row(player);
            message!(
                "odds-player",
                player = player + 1,
                holding = holding,
                share = share,
                wins = wins,
                ties = ties,
            )
        };
        let lines = self.setting().into_iter().chain(self.players().map(player));
        let join = |rest, first| message!("odds-two-lines", first = first, rest = Arg::from(rest));
        lines.rfold(self.method(), join)
    }

    fn players(&self) -> std::ops::Range<usize> {
        0..self.spot.players().len()
    }

    /// The deals in which the player gets something, by the number of winners.
    fn pots(&self, player: usize) -> impl Iterator<Item = (u32, u64)> {
        let won = self.tally.outcomes().filter(move |(winners, _)| winners >> player & 1 == 1);
        won.map(|(winners, deals)| (winners.count_ones(), deals))
    }
}
