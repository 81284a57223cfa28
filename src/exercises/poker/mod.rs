//! The two poker exercises. An input is the ids of five cards, or of ten for two hands.

mod classes;
mod classify;
mod classify_mistakes;
mod compare;
mod compare_mistakes;
mod core;
mod dials;
mod evaluation;
mod model;
mod rank_tables;
#[cfg(test)]
mod tests;
mod tie_break;
mod wording;

pub use classify::Classify;
pub use compare::Compare;
