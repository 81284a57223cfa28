//! The two walls of a case.

use arrayvec::ArrayVec;

use crate::shieldwall::{Battle, Class, Rules};

pub const MAX_WARRIORS: usize = 24;

#[derive(Clone, PartialEq)]
pub struct Walls(pub [ArrayVec<Class, MAX_WARRIORS>; 2]);

impl Walls {
    pub fn read(input: &[u8]) -> Self {
        let mut walls = Self(Default::default());
        for class in input.iter().filter_map(|&letter| Class::from_letter(letter.into())) {
            walls.0[class.side() as usize].push(class);
        }
        walls
    }

    pub fn letters(&self) -> [String; 2] {
        self.0.each_ref().map(|wall| wall.iter().map(|class| class.letter()).collect())
    }

    pub fn count(&self, class: Class) -> usize {
        self.0[class.side() as usize].iter().filter(|&&member| member == class).count()
    }

    /// Fights the battle in the real engine.
    pub fn fight(&self) -> Battle {
        let [vikings, saxons] = self.letters();
        Battle::parse(&vikings, &saxons, Rules::default()).expect("posed walls are legal")
    }
}

/// The right answer to a case.
pub fn winner(input: &[u8]) -> Vec<u8> {
    vec![Walls::read(input).fight().outcome() as u8]
}
