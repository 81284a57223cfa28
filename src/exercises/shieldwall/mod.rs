//! `shieldwall.battle`. An input is the two walls' letters, parted by a space. An
//! answer is the winning `Side`'s index, 2 if it names neither, or 3 for an endless loop.

mod cases;
mod core;
mod dials;
mod mistakes;
mod model;
mod simulation;
#[cfg(test)]
mod tests;
mod walls;
mod wording;

use super::{Case, Exercise, Habits, Merits, Mistake, Seen, Topics, smallest_first};

pub struct Fight;

impl Exercise for Fight {
    fn topics(&self) -> &'static [&'static str] {
        &cases::TOPICS
    }

    fn cases(&self, skipped: Topics) -> Vec<Case> {
        smallest_first(cases::default(skipped), |input| {
            let is_special = |letter: &&u8| b"SPW".contains(letter);
            (input.len(), input.iter().filter(is_special).count())
        })
    }

    fn core(&self, cases: &[Case]) -> Vec<usize> {
        core::select(cases)
    }

    fn merits(&self, input: &[u8], merits: &mut Merits) {
        core::merits(input, merits);
    }

    fn batches(&self) -> usize {
        cases::BATCHES
    }

    fn batch(&self, index: usize, skipped: Topics) -> Vec<Case> {
        cases::batch(index, skipped)
    }

    fn answer(&self, input: &[u8]) -> Vec<u8> {
        walls::winner(input)
    }

    fn diagnose(&self, seen: &[Seen<'_>], _: Habits) -> Vec<Mistake> {
        mistakes::diagnose(seen)
    }

    fn would_end(&self, seen: &[Seen<'_>], inputs: &[Vec<u8>]) -> Vec<usize> {
        mistakes::would_end(seen, inputs)
    }
}
