//! The core of `shieldwall.battle`: battles that each known mistake turns, and some of each topic.

use super::cases::TOPICS;
use crate::exercises::Case;

/// How many more battles each topic gets, spread from its smallest to its largest.
const PER_TOPIC: usize = 20;

pub fn select(cases: &[Case]) -> Vec<usize> {
    let mut core: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].is_notable).collect();
    for topic in 0..TOPICS.len() {
        let own: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].topic == topic).collect();
        core.extend(own.iter().step_by(own.len().div_ceil(PER_TOPIC).max(1)));
    }
    core
}
