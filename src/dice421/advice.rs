//! Best play at the table, where any dice may be kept between throws.
//!
//! It is found backwards from the last throw, in whole numbers: with `n` throws
//! left, every value is a multiple of 1 / 216ⁿ.

use std::cmp::max_by_key;
use std::collections::{BTreeMap, HashMap};

use arrayvec::ArrayVec;
use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{One, ToPrimitive};

use super::{Error, MAX_THROWS, Roll, Top};
use crate::text::{figure, message};
use crate::{Arg, Message};

/// What a player is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The best chance to end with this roll.
    Make(Roll),
    /// The best chance to end with a higher roll than this.
    Beat(Roll),
    /// The most points on average.
    Points(Top),
}

impl Goal {
    fn reward(self, roll: Roll) -> u64 {
        match self {
            Self::Make(wanted) => (roll == wanted).into(),
            Self::Beat(other) => (roll > other).into(),
            Self::Points(top) => roll.points(top),
        }
    }
}

/// Which dice to keep, and what best play is then worth.
///
/// ```
/// use arbitre::dice421::{Advice, Goal};
///
/// let advice = Advice::new(Some("652".parse()?), 1, Goal::Make("421".parse()?))?;
/// assert_eq!((advice.keep(), advice.value().to_string().as_str()), (&[2][..], "1/18"));
/// # Ok::<(), arbitre::dice421::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advice {
    roll: Option<Roll>,
    throws: usize,
    goal: Goal,
    keep: Vec<u8>,
    value: Ratio<BigUint>,
}

impl Advice {
    /// With `throws` left, from `roll` or from before the first throw.
    ///
    /// Between equally good plays it keeps the most dice, and then the highest.
    pub fn new(roll: Option<Roll>, throws: usize, goal: Goal) -> Result<Self, Error> {
        if throws > MAX_THROWS {
            return Err(Error::TooManyThrows { throws });
        }
        let rewards = Roll::all().into_iter().map(|roll| (roll, goal.reward(roll).into()));
        let mut values: Values = rewards.collect();
        let (keep, value) = match (roll, throws) {
            (None, 0) => return Err(Error::NothingToThrow),
            (Some(roll), 0) => (roll.dice().to_vec(), values[&roll].clone()),
            _ => {
                let mut plays = Plays::new(&values, goal, 1);
                for left in 2..=throws {
                    values
                        .iter_mut()
                        .for_each(|(&roll, value)| *value = plays.best(roll).1.clone());
                    plays = Plays::new(&values, goal, left);
                }
                let (keep, value) =
                    roll.map_or_else(|| plays.of(Kept::new()), |roll| plays.best(roll));
                (keep.to_vec(), value.clone())
            }
        };
        let value = Ratio::new(value, BigUint::from(OUTCOMES).pow(throws as u32));
        Ok(Self { roll, throws, goal, keep, value })
    }

    /// The dice on the table, unless none has been thrown yet.
    pub const fn roll(&self) -> Option<Roll> {
        self.roll
    }

    /// How many throws are left.
    pub const fn throws(&self) -> usize {
        self.throws
    }

    /// What the player is after.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The dice to keep, highest first. All three means stop.
    pub fn keep(&self) -> &[u8] {
        &self.keep
    }

    /// The chance of success, or the mean points.
    pub const fn value(&self) -> &Ratio<BigUint> {
        &self.value
    }

    /// What to do, and what it is worth.
    pub fn describe(&self) -> Message {
        let dice: Arg = self.keep.iter().map(|&die| message!("odds-die", die = die)).collect();
        let play = match (self.roll, self.keep.len()) {
            (Some(roll), 3) => message!("odds-stop", roll = roll.to_string()),
            (_, kept) => message!("odds-keep", count = kept, dice = dice),
        };
        let number = self.value.to_f64().unwrap_or_default();
        // A float cannot tell the chances of a hundred throws from 1.
        let chance = if self.value.is_one() { 1.0 } else { number.min(1.0 - f64::EPSILON) };
        let (worth, rounded) = match self.goal {
            Goal::Make(roll) => {
                (message!("odds-make", roll = roll.to_string()), figure::percent(chance))
            }
            Goal::Beat(roll) => {
                (message!("odds-beat", roll = roll.to_string()), figure::percent(chance))
            }
            Goal::Points(_) => (message!("odds-points"), figure::decimal(number)),
        };
        let fraction = self.value.to_string();
        let value = match self.value.is_integer() || fraction.len() > 20 {
            true => rounded,
            false => message!("odds-with-fraction", rounded = rounded, fraction = fraction),
        };
        message!("odds-advice", play = play, worth = worth.with("value", value))
    }
}

/// The ways in which three dice can fall.
const OUTCOMES: u32 = 216;

/// What each roll is worth.
type Values = BTreeMap<Roll, BigUint>;

/// Up to three dice, highest first.
type Kept = ArrayVec<u8, 3>;

/// What it is worth to keep each set of dice, with a given number of throws left.
struct Plays(HashMap<Kept, BigUint>);

impl Plays {
    /// `next` is what each roll is worth with one throw less.
    fn new(next: &Values, goal: Goal, throws: usize) -> Self {
        // Keeping some dice is worth the mean of keeping them and each face of one more.
        let mut worth = HashMap::new();
        let mut level: HashMap<Kept, BigUint> =
            next.iter().map(|(roll, value)| (roll.dice().into(), value * OUTCOMES)).collect();
        for _ in 0..3 {
            let mut fewer = HashMap::<Kept, BigUint>::new();
            for (dice, value) in &level {
                for index in (0..dice.len()).filter(|&at| at == 0 || dice[at] != dice[at - 1]) {
                    let mut kept = dice.clone();
                    kept.remove(index);
                    *fewer.entry(kept).or_default() += value / 6u8;
                }
            }
            worth.extend(std::mem::replace(&mut level, fewer));
        }
        worth.extend(level);

        // Keeping all three ends the turn.
        let whole = BigUint::from(OUTCOMES).pow(throws as u32);
        worth.extend(next.keys().map(|&roll| (roll.dice().into(), &whole * goal.reward(roll))));
        Self(worth)
    }

    fn of(&self, dice: Kept) -> (Kept, &BigUint) {
        let value = &self.0[&dice];
        (dice, value)
    }

    fn best(&self, roll: Roll) -> (Kept, &BigUint) {
        let kept = |bits: usize| {
            (0..3).filter(|die| bits >> die & 1 == 1).map(|die| roll.dice()[die]).collect()
        };
        let better = |one, other| {
            max_by_key(one, other, |(dice, value): &(Kept, _)| (*value, dice.len(), dice.clone()))
        };
        (1..8).map(|bits| self.of(kept(bits))).fold(self.of(Kept::new()), better)
    }
}
