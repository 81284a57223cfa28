//! The core of `shieldwall.battle`: battles that each known mistake turns, and some of each topic.

use super::cases::{TOPICS, exposes, mistakes};
use super::dials::{DIAGONAL, Diagonal, RIGHT};
use super::model::BATTLES;
use super::walls::Walls;
use crate::exercises::fitting::Model;
use crate::exercises::{Case, Merits};

/// How many more battles each topic gets, spread from its smallest to its largest.
const PER_TOPIC: usize = 20;

/// How many battles of very uneven walls are taken for each diagonal.
const UNEVEN: usize = 12;

pub fn select(cases: &[Case]) -> Vec<usize> {
    let mut core: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].is_notable).collect();
    for topic in 0..TOPICS.len() {
        let own: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].topic == topic).collect();
        core.extend(own.iter().step_by(own.len().div_ceil(PER_TOPIC).max(1)));
    }
    // A diagonal can go wrong only where one wall is much the longer, which few battles show.
    let uneven = (0..cases.len()).map(|at| (at, Walls::read(&cases[at].input)));
    let uneven: Vec<_> =
        uneven.filter(|(_, it)| it.0[0].len().abs_diff(it.0[1].len()) >= 4).collect();
    for one_side in [Diagonal::LeftOnly, Diagonal::RightOnly] {
        let mut faulty = RIGHT;
        faulty[DIAGONAL] = one_side as u8;
        let turned =
            uneven.iter().filter(|(_, it)| exposes(it, BATTLES.answer(&RIGHT, it), &faulty));
        core.extend(turned.map(|&(at, _)| at).take(UNEVEN));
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
