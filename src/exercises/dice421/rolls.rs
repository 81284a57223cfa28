//! Rolls as indices into `Roll::all`, where the best roll comes first.

use std::sync::LazyLock;

use crate::dice421::Roll;

static ROLLS: LazyLock<Vec<Roll>> = LazyLock::new(Roll::all);

pub fn roll(index: u8) -> Roll {
    ROLLS[usize::from(index)]
}

/// The right answer to a case.
pub fn sorted(rolls: &[u8]) -> Vec<u8> {
    let mut sorted = rolls.to_vec();
    sorted.sort_unstable();
    sorted
}
