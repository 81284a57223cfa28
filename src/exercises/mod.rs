//! For each exercise, the cases that a learner's function is given, and the
//! faulty models that explain its wrong answers.
//!
//! Inputs and answers are bytes, which each exercise defines. Writing them in a
//! learner's notation is Python's part.

mod coverage;
mod dice421;
mod exercise;
mod fitting;
mod poker;
mod shieldwall;
mod small_core;
mod suite;
#[cfg(test)]
mod testing;

use self::exercise::{CORE_LIMIT, Case, Mistake, Topics, smallest_first};
pub use self::exercise::{Exercise, Habits, Seen};
use self::small_core::Merits;
pub use self::suite::{Answered, Suite};

/// Every exercise, by its public name.
pub const EXERCISES: [(&str, &dyn Exercise); 4] = [
    ("poker.classify", &poker::Classify),
    ("poker.compare", &poker::Compare),
    ("dice421.sort", &dice421::Sort),
    ("shieldwall.battle", &shieldwall::Fight),
];
