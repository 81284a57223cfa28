//! The core of `shieldwall.battle`: battles that each known mistake turns, and some of each topic.

use super::cases::{TOPICS, exposes, mistakes};
use super::dials::{DIAGONAL, Diagonal, RIGHT};
use super::model::BATTLES;
use super::walls::Walls;
use crate::exercises::fitting::Model;
use crate::exercises::{Case, Merits};

/// How many more battles each topic gets, spread from its smallest to its largest.
const PER_TOPIC: usize = 20;

/// How many of the longest battles are taken for each diagonal.
const LONG: usize = 20;

pub fn select(cases: &[Case]) -> Vec<usize> {
    let mut core: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].is_notable).collect();
    for topic in 0..TOPICS.len() {
        let own: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].topic == topic).collect();
        core.extend(own.iter().step_by(own.len().div_ceil(PER_TOPIC).max(1)));
    }
    // A diagonal may go wrong only once one wall is much the longer, as happens in long battles.
    let mut longest: Vec<usize> = (0..cases.len()).collect();
    longest.sort_by_key(|&at| std::cmp::Reverse(cases[at].input.len()));
    for one_side in [Diagonal::LeftOnly, Diagonal::RightOnly] {
        let mut faulty = RIGHT;
        faulty[DIAGONAL] = one_side as u8;
        let is_turned = |&&at: &&usize| {
            let walls = Walls::read(&cases[at].input);
            exposes(&walls, BATTLES.answer(&RIGHT, &walls), &faulty)
        };
        core.extend(longest.iter().filter(is_turned).take(LONG));
    }
    core
}

pub fn merits(input: &[u8], merits: &mut Merits) {
    let walls = Walls::read(input);
    let winner = BATTLES.answer(&RIGHT, &walls);
    for faulty in mistakes().filter(|faulty| exposes(&walls, winner, faulty)) {
        merits.exposes(faulty);
    }
    merits.shows((walls.0.each_ref().map(|wall| wall.len()), winner));
    input.windows(2).for_each(|neighbours| merits.shows((neighbours, winner)));
}
