//! A battle fought by a learner's variant of the rules.

use arrayvec::ArrayVec;

use super::dials::{Alignment, Dead, Diagonal, EmptyPlace, Help, Turns, Variant};
use super::walls::{MAX_WARRIORS, Walls};
use crate::shieldwall::Class::{self, *};
use crate::shieldwall::Outcome;

/// Far longer than any of the cases lasts.
const MAX_ROUNDS: usize = 300;

#[derive(Clone, Copy)]
struct Fighter {
    class: Class,
    hp: i16,
    /// Without the bonus.
    damage: i16,
    /// The bonus and the protection that his neighbours last gave him.
    bonus: i16,
    shield: i16,
}

type Wall = ArrayVec<Fighter, MAX_WARRIORS>;
type Losses = [i16; MAX_WARRIORS];

impl Variant {
    pub fn fight(&self, walls: &Walls) -> Outcome {
        let enlist = |&class: &Class| {
            let extra_hp = self.hp_errors[class as usize] + i8::from(self.late_death);
            let hp = (i16::from(class.hp()) + i16::from(extra_hp)).max(1);
            let damage = i16::from(class.damage()) + i16::from(self.damage_errors[class as usize]);
            Fighter { class, hp, damage: damage.max(0), bonus: 0, shield: 0 }
        };
        let mut walls: [Wall; 2] = walls.0.each_ref().map(|wall| wall.iter().map(enlist).collect());
        let stands = |fighter: &Fighter| fighter.hp > 0 || self.dead == Dead::SomeSkipped;
        let (mut headcounts, mut rounds) = ([usize::MAX; 2], 0);
        while rounds < MAX_ROUNDS {
            // Neighbours only change when someone falls or is removed.
            for (wall, before) in walls.iter_mut().zip(&mut headcounts) {
                let count = wall.len() + wall.iter().filter(|fighter| fighter.hp > 0).count();
                if std::mem::replace(before, count) != count || self.piles_up() {
                    self.update_help(wall, rounds == 0);
                }
            }
            let changed = match self.turns {
                Turns::Simultaneous => self.strike_at_once(&mut walls, &mut rounds),
                Turns::VikingsFirst | Turns::VikingsThenClose => self.take_turns(&mut walls, 0),
                Turns::SaxonsFirst | Turns::SaxonsThenClose => self.take_turns(&mut walls, 1),
            } | self.close(&mut walls);
            rounds += 1;
            match walls.each_ref().map(|wall| wall.iter().any(stands)) {
                [true, false] => return Outcome::Vikings,
                [false, true] => return Outcome::Saxons,
                [false, false] => return Outcome::Draw,
                [true, true] if changed => {}
                [true, true] => break,
            }
        }
        Outcome::Stalemate
    }

    fn piles_up(&self) -> bool {
        self.skalds == Help::PilesUp || self.warriors == Help::PilesUp
    }

    /// Says whether anyone was hurt. Where every round is alike until someone falls,
    /// it fights them all at once, and adds the extra ones to `rounds`.
    fn strike_at_once(&self, walls: &mut [Wall; 2], rounds: &mut usize) -> bool {
        let losses = [self.losses(walls, 1), self.losses(walls, 0)];
        let mut times = 1;
        if self.dead == Dead::Removed && !self.piles_up() {
            let fighters =
                walls.iter().zip(&losses).flat_map(|(wall, losses)| wall.iter().zip(losses));
            let hurt = fighters.filter(|&(_, &loss)| loss > 0);
            let until_a_death = hurt.map(|(fighter, loss)| (fighter.hp + loss - 1) / loss).min();
            times = until_a_death.unwrap_or(1).min((MAX_ROUNDS - *rounds) as i16);
        }
        *rounds += times as usize - 1;
        wound(&mut walls[0], &losses[0], times) | wound(&mut walls[1], &losses[1], times)
    }

    /// Says whether anyone was hurt or removed.
    fn take_turns(&self, walls: &mut [Wall; 2], first: usize) -> bool {
        let mut changed = false;
        for side in [first, 1 - first] {
            let losses = self.losses(walls, side);
            changed |= wound(&mut walls[1 - side], &losses, 1);
            if matches!(self.turns, Turns::VikingsThenClose | Turns::SaxonsThenClose) {
                changed |= self.close(walls);
            }
            if side == first && !self.piles_up() {
                walls.iter_mut().for_each(|wall| self.update_help(wall, false));
            }
        }
        changed
    }

    /// Removes the dead, and says whether there were any.
    fn close(&self, walls: &mut [Wall; 2]) -> bool {
        let before = walls[0].len() + walls[1].len();
        for wall in walls.iter_mut() {
            let mut is_removed = false;
            match self.dead {
                Dead::Removed => wall.retain(|fighter| fighter.hp > 0),
                Dead::SomeSkipped => wall.retain(|fighter| {
                    is_removed = fighter.hp <= 0 && !is_removed;
                    !is_removed
                }),
                Dead::LeaveGaps | Dead::StayTargets | Dead::FightOn => {}
            }
        }
        walls[0].len() + walls[1].len() < before
    }

    fn fights(&self, fighter: &Fighter) -> bool {
        fighter.hp > 0 || matches!(self.dead, Dead::SomeSkipped | Dead::FightOn)
    }

    /// What the enemies of `side` lose to its blows.
    fn losses(&self, walls: &[Wall; 2], side: usize) -> Losses {
        let (wall, enemies) = (&walls[side], &walls[1 - side]);
        let (spare, is_shorter) = (wall.len().abs_diff(enemies.len()), wall.len() < enemies.len());
        let start = match (self.alignment, is_shorter) {
            (Alignment::Left, _) => 0,
            (Alignment::Right, _) => spare,
            (Alignment::ExtraOnLeft, _)
            | (Alignment::FlooredForLonger, false)
            | (Alignment::FlooredForShorter, true) => spare.div_ceil(2),
            _ => spare / 2,
        } as isize;
        let shift = if is_shorter { start } else { -start };
        let below_zero = self.priests == Help::BelowZero;
        let per_blow = self.shield_per_blow || below_zero;

        let mut losses = [0; MAX_WARRIORS];
        let mut strike = |target: Option<usize>, damage: i16| {
            if let Some(target) = target {
                let stopped = if per_blow { enemies[target].shield } else { 0 };
                losses[target] += (damage - stopped).max(-i16::from(below_zero));
            }
        };
        for (index, fighter) in wall.iter().enumerate().filter(|(_, fighter)| self.fights(fighter))
        {
            strike(self.aim(enemies, index as isize + shift), fighter.damage + fighter.bonus);
        }
        if self.empty_place != EmptyPlace::Nobody {
            for (end, place) in [(wall.first(), -1), (wall.last(), wall.len() as isize)] {
                let front = place + shift;
                let reaches = self.empty_place == EmptyPlace::AlsoDiagonally
                    || (0..enemies.len() as isize).contains(&front);
                if reaches && end.is_some_and(|end| end.class == Skald && self.fights(end)) {
                    strike(self.aim(enemies, front), 1);
                }
            }
        }
        if !per_blow {
            let heals = self.priests == Help::Heals;
            for (loss, enemy) in losses.iter_mut().zip(enemies) {
                if *loss > 0 || (heals && enemy.hp > 0) {
                    *loss = (*loss - enemy.shield).max(-i16::from(heals));
                }
            }
        }
        losses
    }

    fn aim(&self, enemies: &Wall, front: isize) -> Option<usize> {
        let length = enemies.len() as isize;
        let front = match self.diagonal {
            Diagonal::NegativeIndex | Diagonal::RoundTheEnd if front < 0 => front + length,
            Diagonal::AnyDistance => front.min(length - 1).max(0),
            _ => front,
        } as usize;
        let is_target = |enemy: &Fighter| self.fights(enemy) || self.dead == Dead::StayTargets;
        let lives = |&index: &usize| enemies.get(index).is_some_and(is_target);
        Some(front).filter(lives).or_else(|| {
            let strikes =
                |only| [Diagonal::EitherSide, Diagonal::RoundTheEnd, only].contains(&self.diagonal);
            let left = strikes(Diagonal::LeftOnly).then_some(front.wrapping_sub(1));
            let right = strikes(Diagonal::RightOnly).then_some(front.wrapping_add(1));
            let priority = |&at: &usize| (enemies[at].hp, at.min(enemies.len() - 1 - at));
            left.into_iter().chain(right).filter(lives).min_by_key(priority)
        })
    }

    /// Works out the bonus and the shield that each fighter gets from his neighbours.
    fn update_help(&self, wall: &mut Wall, is_first_round: bool) {
        let leaders: &[Class] = match self.warriors {
            Help::KnightsOnly => &[Knight],
            Help::EarlsOnly => &[Earl],
            _ => &[Knight, Earl],
        };
        for index in 0..wall.len() {
            let Fighter { class, bonus, shield, .. } = wall[index];
            let from = |helpers: &[Class], help: Help, before: i16| match help {
                Help::Once if !is_first_round => before,
                Help::PilesUp => before + self.help_received(wall, index, help, helpers),
                _ => self.help_received(wall, index, help, helpers),
            };
            let bonus = match class {
                Skald if !self.skalds_strike => 0,
                Jarl | Berserker | Chieftain | FreeMan | Skald => {
                    from(&[Skald], self.skalds, bonus)
                }
                _ if class == Warrior || self.warriors == Help::AnySaxon => {
                    from(leaders, self.warriors, bonus)
                }
                _ => 0,
            };
            let shield = match class {
                Jarl | Berserker | Chieftain | FreeMan | Skald => 0,
                Priest if self.shields_himself => 1,
                Priest if self.priests_unshielded => 0,
                _ => from(&[Priest], self.priests, shield),
            };
            (wall[index].bonus, wall[index].shield) = (bonus, shield);
        }
    }

    fn help_received(&self, wall: &Wall, index: usize, help: Help, helpers: &[Class]) -> i16 {
        let can_help = |fighter: &Fighter| {
            helpers.contains(&fighter.class) && (self.fights(fighter) || self.dead_help)
        };
        let helps = |at: usize| i16::from(wall.get(at).is_some_and(can_help));
        let wraps = index == 0 && (self.ends_joined || help == Help::NegativeIndex);
        let left = helps(if wraps { wall.len() - 1 } else { index.wrapping_sub(1) });
        let right = helps(index + 1);
        match help {
            Help::Never => 0,
            Help::Stacks => left + right,
            Help::LeftOnly => left,
            Help::RightOnly => right,
            Help::FromAfar => {
                (0..wall.len()).filter(|&at| at != index).map(helps).max().unwrap_or(0)
            }
            Help::Always => 1,
            _ => left | right,
        }
    }
}

/// Takes each loss so many `times`, and says whether a living fighter was hurt.
fn wound(wall: &mut Wall, losses: &Losses, times: i16) -> bool {
    wall.iter_mut().zip(losses).fold(false, |hurt, (fighter, &loss)| {
        let lived = fighter.hp > 0;
        fighter.hp = fighter.hp.saturating_sub(loss * times);
        hurt | (lived && loss > 0)
    })
}
