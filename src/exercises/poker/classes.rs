//! The 7,462 classes of hand, and real cards for each.

use std::sync::LazyLock;

use crate::poker::{Card, CardSet, Category, Strength};
use crate::random::Random;

/// Five card ids.
pub type Ids = [u8; 5];

/// A set of hands that all tie with each other.
#[derive(Clone, Copy)]
pub struct Class {
    /// Most significant first, from 2 to 14.
    pub ranks: [u8; 5],
    pub strength: Strength,
    pub category: Category,
}

/// Weakest first.
pub static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| {
    let mut hands: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in 0..5 {
        let extended = |hand: &Vec<u8>| {
            let highest = hand.last().copied().unwrap_or(14);
            (2..=highest).map(|rank| [hand.as_slice(), &[rank]].concat()).collect::<Vec<_>>()
        };
        hands = hands.iter().flat_map(extended).collect();
    }
    let mut classes = Vec::new();
    for ranks in hands.iter().filter(|ranks| ranks[0] != ranks[4]) {
        classes.push(Class::of(std::array::from_fn(|at| id(ranks[at], at as u8 % 4))));
        if ranks.windows(2).all(|pair| pair[0] != pair[1]) {
            classes.push(Class::of(std::array::from_fn(|at| id(ranks[at], 0))));
        }
    }
    classes.sort_by_key(|class| class.strength);
    classes
});

pub const fn id(rank: u8, suit: u8) -> u8 {
    4 * (rank - 2) + suit
}

pub const fn rank(id: u8) -> u8 {
    id / 4 + 2
}

pub fn strength(ids: &[u8]) -> Strength {
    Strength::of(ids.iter().filter_map(|&id| Card::from_id(id)).collect::<CardSet>())
}

pub fn class(ids: &[u8]) -> &'static Class {
    &CLASSES[usize::from(strength(ids).value()) - 1]
}

pub fn classes_of(category: Category) -> &'static [Class] {
    let start = CLASSES.partition_point(|class| class.category < category);
    &CLASSES[start..][..category.classes().into()]
}

/// Where two classes of one category first differ.
pub fn deciding_position(first: &Class, second: &Class) -> Option<usize> {
    (0..5).find(|&at| first.ranks[at] != second.ranks[at])
}

/// What makes one example simpler than another: a lower category, then lower cards.
pub fn size(input: &[u8]) -> (u32, u32) {
    let categories = input.chunks(5).map(|ids| strength(ids).category() as u32).sum();
    (categories, input.iter().map(|&id| u32::from(rank(id))).sum())
}

impl Class {
    fn of(ids: Ids) -> Self {
        let (mut ranks, strength) = (ids.map(rank), strength(&ids));
        let all = ranks;
        ranks.sort_by_key(|&rank| {
            std::cmp::Reverse((all.iter().filter(|&&other| other == rank).count(), rank))
        });
        if ranks == [14, 5, 4, 3, 2] {
            ranks.rotate_left(1);
        }
        Self { ranks, strength, category: strength.category() }
    }

    /// A-2-3-4-5, suited or not.
    pub fn is_ace_low(&self) -> bool {
        self.ranks == [5, 4, 3, 2, 14]
    }

    /// Such as Q-K-A-2-3, or K-5-4-3-2: a hand that faulty code takes for a straight.
    pub fn is_false_straight(&self) -> bool {
        matches!(
            self.ranks,
            [14, 13, 12, 11, 2] | [14, 13, 12, 3, 2] | [14, 13, 4, 3, 2] | [13, 5, 4, 3, 2]
        )
    }

    /// A straight, suited or not, or a hand that passes for one.
    pub fn looks_straight(&self) -> bool {
        matches!(self.category, Category::Straight | Category::StraightFlush)
            || self.is_false_straight()
    }

    fn is_suited(&self) -> bool {
        matches!(self.category, Category::Flush | Category::StraightFlush)
    }

    /// Cards of this class in a random order, none of them `taken`. `None` if none are found.
    /// With `nearly_suited`, up to four of them share a suit.
    pub fn cards(&self, random: &mut Random, taken: &[u8], nearly_suited: bool) -> Option<Ids> {
        let free = |card: u8, held: &[u8]| !taken.contains(&card) && !held.contains(&card);
        let mut ranks = self.ranks;
        random.shuffle(&mut ranks);
        for _ in 0..12 {
            let (main_suit, mut ids) = (random.below(4) as u8, [0; 5]);
            for at in 0..5 {
                let in_main_suit = self.is_suited() || (nearly_suited && at < 4);
                let first = if in_main_suit { main_suit } else { random.below(4) as u8 };
                let mut cards = (0..4).map(|step| id(ranks[at], (first + step) % 4));
                ids[at] = cards.find(|&card| free(card, &ids[..at]))?;
            }
            if strength(&ids) == self.strength {
                random.shuffle(&mut ids);
                return Some(ids);
            }
        }
        None
    }
}
