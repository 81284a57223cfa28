//! The faulty model of a battle, as the search for a learner's mistakes sees it.

use super::dials::*;
use super::walls::Walls;
use crate::exercises::fitting::{Allowed, Model};
use crate::shieldwall::Class::{self, Priest, Skald};
use crate::shieldwall::Outcome;

/// The answer of a function that never returns.
pub const ENDLESS: u8 = 3;

/// A learner's function may say anything of a draw or a stalemate.
const ANYTHING: Allowed = 0b111;

pub struct Battles {
    /// The function is known to go on for ever when nobody can be hurt.
    pub loops: bool,
}

/// For a function that always returns.
pub const BATTLES: Battles = Battles { loops: false };

/// Whether a dial is about a class that is in neither wall.
pub fn lacks_its_class(dial: usize, walls: &Walls) -> bool {
    let class = match dial {
        SKALD | SKALDS_STRIKE | EMPTY_PLACE => Skald,
        PRIEST | SHIELDS_HIMSELF | SHIELD_PER_BLOW | PRIESTS_UNSHIELDED => Priest,
        HP..SKALDS_STRIKE => Class::ALL[(dial - HP) % 10],
        _ => return false,
    };
    walls.count(class) == 0
}

impl Model for Battles {
    type Input = Walls;

    fn dials(&self) -> Vec<u8> {
        sizes()
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        // Those who leave out the diagonal often leave out the centring or the closing too.
        let alone = (0..RIGHT.len()).map(|dial| vec![dial]);
        alone.chain([vec![DIAGONAL, ALIGNMENT], vec![DIAGONAL, DEAD]]).collect()
    }

    fn concerns(&self, group: &[usize], walls: &Walls) -> bool {
        // One setting shields every Saxon, even with no Priest.
        group[0] == PRIEST || !lacks_its_class(group[0], walls)
    }

    fn has_dead_ends(&self) -> bool {
        true
    }

    fn is_mistake(&self, dial: usize) -> bool {
        dial < READINGS
    }

    fn answer(&self, settings: &[u8], walls: &Walls) -> Allowed {
        match Variant::new(settings).fight(walls) {
            winner @ (Outcome::Vikings | Outcome::Saxons) => 1 << winner as u8,
            Outcome::Stalemate if self.loops => 1 << ENDLESS,
            Outcome::Draw | Outcome::Stalemate => ANYTHING,
        }
    }
}
