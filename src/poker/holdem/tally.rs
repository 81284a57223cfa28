//! How many deals each set of players won.

/// Indexed by the winners, with bit 0 for the first player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally(Box<[u64]>);

impl Tally {
    pub fn new(players: usize) -> Self {
        Self(vec![0; 1 << players].into())
    }

    /// The sum of what several threads counted.
    pub fn sum(players: usize, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut sum = Self::new(players);
        for part in parts {
            part.outcomes().for_each(|(winners, deals)| sum.add(winners, deals));
        }
        sum
    }

    #[inline(always)]
    pub fn add(&mut self, winners: usize, deals: u64) {
        self.0[winners] += deals;
    }

    /// Counts deals in which the players have these strengths.
    #[inline(always)]
    pub fn judge<const PLAYERS: usize>(&mut self, strengths: [u16; PLAYERS], deals: u64) {
        self.add(winners(strengths), deals);
    }

    /// Each set of winners that occurred, and how often.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.iter().copied().enumerate().filter(|&(_, deals)| deals > 0)
    }
}

/// The players who have the greatest strength.
#[inline(always)]
pub fn winners<const PLAYERS: usize>(strengths: [u16; PLAYERS]) -> usize {
    let best = strengths.into_iter().fold(0, u16::max);
    strengths.iter().rfold(0, |later, &strength| later << 1 | usize::from(strength == best))
}

/// Calls `function::<PLAYERS>`, so that its loops over the players are unrolled.
macro_rules! for_players {
    ($players:expr, $function:ident $arguments:tt) => {
        for_players!($players, $function $arguments, 2 3 4 5 6 7 8 9)
    };
    ($players:expr, $function:ident $arguments:tt, $($count:literal)+) => {
        match $players {
            $($count => $function::<$count> $arguments,)+
            players => unreachable!("a spot has two to nine players, not {players}"),
        }
    };
}
pub(super) use for_players;
