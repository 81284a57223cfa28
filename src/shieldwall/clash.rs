//! The rules of one round.

use super::{Class, Fighter, Side};

/// The two rules that can be turned off. Both are on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// A warrior with no living enemy in front strikes a diagonal neighbour.
    pub diagonal: bool,
    /// After each round the dead are removed and the walls centre again.
    /// Otherwise they leave gaps, and nobody moves.
    pub close_ranks: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { diagonal: true, close_ranks: true }
    }
}

/// One warrior striking another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blow {
    /// The attacker's side.
    pub side: Side,
    /// His index in his wall.
    pub attacker: usize,
    /// His target's index in the other wall.
    pub target: usize,
    /// With the attacker's bonus, and before any Priest.
    pub damage: u8,
}

/// Where a wall starts when it faces another. The walls meet at their centres;
/// where they cannot, the longer has its extra warrior on the right.
pub(super) const fn offset(length: usize, enemy_length: usize) -> usize {
    enemy_length.saturating_sub(length) / 2
}

/// The losses of one round, in which everyone strikes at once.
#[derive(Clone, Debug, Default)]
pub(super) struct Clash {
    /// For each Viking, then each Saxon.
    losses: Vec<u8>,
}

impl Clash {
    /// Works out a round without hurting anyone yet. `witness` sees each blow,
    /// and the other target if the attacker had two to choose from.
    #[inline]
    pub fn strike(
        &mut self,
        [vikings, saxons]: [&[Fighter]; 2],
        rules: Rules,
        mut witness: impl FnMut(Blow, Option<usize>),
    ) -> [&[u8]; 2] {
        self.losses.clear();
        self.losses.resize(vikings.len() + saxons.len(), 0);
        let (viking_losses, saxon_losses) = self.losses.split_at_mut(vikings.len());
        attack(Side::Vikings, vikings, saxons, saxon_losses, rules, &mut witness);
        attack(Side::Saxons, saxons, vikings, viking_losses, rules, &mut witness);

        // A Priest stops 1 a round, from the total, for each neighbour but not himself.
        for (index, loss) in saxon_losses.iter_mut().enumerate() {
            if *loss > 0 && is_protected(saxons, index) {
                *loss -= 1;
            }
        }
        [viking_losses, saxon_losses]
    }
}

#[inline]
fn attack(
    side: Side,
    wall: &[Fighter],
    enemies: &[Fighter],
    losses: &mut [u8],
    rules: Rules,
    witness: &mut impl FnMut(Blow, Option<usize>),
) {
    let shift = offset(wall.len(), enemies.len()).wrapping_sub(offset(enemies.len(), wall.len()));
    for (attacker, fighter) in wall.iter().enumerate() {
        if !fighter.is_alive() || fighter.class.damage() == 0 {
            continue;
        }
        if let Some((target, spared)) = aim(enemies, attacker.wrapping_add(shift), rules) {
            let damage = fighter.class.damage() + u8::from(has_bonus(side, wall, attacker));
            losses[target] += damage;
            witness(Blow { side, attacker, target, damage }, spared);
        }
    }
}

/// Whom to strike from opposite `front`, and who is spared if there was a choice.
/// Places left of the wall wrap round to huge indices, where nobody stands.
#[inline]
fn aim(enemies: &[Fighter], front: usize, rules: Rules) -> Option<(usize, Option<usize>)> {
    let living = |index| enemies.get(index).is_some_and(Fighter::is_alive).then_some(index);
    if living(front).is_some() || !rules.diagonal {
        return living(front).map(|target| (target, None));
    }
    match (living(front.wrapping_sub(1)), living(front.wrapping_add(1))) {
        (Some(left), Some(right)) => {
            // The fewest HP, then the nearer to an end of the wall, then the left.
            let claim = |index: usize| (enemies[index].hp, index.min(enemies.len() - 1 - index));
            let strikes_left = claim(left) <= claim(right);
            Some(if strikes_left { (left, Some(right)) } else { (right, Some(left)) })
        }
        (left, right) => left.or(right).map(|target| (target, None)),
    }
}

/// A bonus is 1 damage, even between two who give it.
#[inline]
fn has_bonus(side: Side, wall: &[Fighter], index: usize) -> bool {
    match side {
        Side::Vikings => is_beside(wall, index, |class| class == Class::Skald),
        Side::Saxons => {
            wall[index].class == Class::Warrior
                && is_beside(wall, index, |class| matches!(class, Class::Knight | Class::Earl))
        }
    }
}

/// Whether a Saxon has a Priest beside him.
#[inline]
pub(super) fn is_protected(saxons: &[Fighter], index: usize) -> bool {
    is_beside(saxons, index, |class| class == Class::Priest)
}

/// Whether a living neighbour is of a wanted class.
#[inline]
fn is_beside(wall: &[Fighter], index: usize, wanted: impl Fn(Class) -> bool) -> bool {
    let helps = |at| {
        wall.get(at).is_some_and(|fighter: &Fighter| wanted(fighter.class) && fighter.is_alive())
    };
    helps(index.wrapping_sub(1)) || helps(index + 1)
}

/// Takes `rounds` times each loss.
#[inline]
pub(super) fn wound(wall: &mut [Fighter], losses: &[u8], rounds: u8) {
    for (fighter, loss) in wall.iter_mut().zip(losses) {
        fighter.hp = fighter.hp.saturating_sub(loss.saturating_mul(rounds));
    }
}
