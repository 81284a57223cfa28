//! The two poker exercises. An input is the ids of five cards, or of ten for two hands.

mod classes;
mod classify;
mod compare;
mod core;
mod model;
#[cfg(test)]
mod tests;
mod verdicts;

pub use classify::Classify;
pub use compare::Compare;
