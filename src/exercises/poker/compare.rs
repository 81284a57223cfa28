//! `poker.compare`: its cases. An answer is `FIRST`, `SECOND` or `TIE`.

use super::classes::{CLASSES, Class, Ids, classes_of, deciding_position, size};
use super::evaluation::is_nearly_straight;
use super::{compare_mistakes, core};
use crate::exercises::{Case, Exercise, Habits, Merits, Mistake, Seen, Topics, smallest_first};
use crate::poker::Category::{self, *};
use crate::random::Random;

pub struct Compare;

const CATEGORIES: usize = 0;
const RANKS: usize = 1;
const KICKERS: usize = 2;
const TIES: usize = 3;
const ACE_LOW: usize = 4;

/// In an exhaustive check each class meets this many of the next classes, and as many at random.
const OPPONENTS: usize = 64;
const CLASSES_PER_BATCH: usize = 16;

/// How many cards at the start of a category's hands are not kickers.
const fn main_cards(category: Category) -> usize {
    match category {
        HighCard | Flush => 1,
        Pair => 2,
        ThreeOfAKind => 3,
        TwoPair | FourOfAKind => 4,
        Straight | StraightFlush | FullHouse => 5,
    }
}

struct Dealer {
    random: Random,
    cases: Vec<Case>,
}

impl Dealer {
    fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), cases: Vec::new() }
    }

    fn any<'a>(&mut self, classes: &'a [Class]) -> &'a Class {
        &classes[self.random.below(classes.len())]
    }

    /// Adds a deal of two classes in both seats, if one deck can hold them.
    fn add(&mut self, first: &Class, second: &Class) -> bool {
        let decided_by = match deciding_position(first, second) {
            _ if first.category != second.category => CATEGORIES,
            None => TIES,
            Some(at) if at < main_cards(first.category) => RANKS,
            Some(_) => KICKERS,
        };
        let topic = if first.is_ace_low() || second.is_ace_low() { ACE_LOW } else { decided_by };
        // A tie between two low straights counts for the topic of ties.
        self.add_for_topic(
            first,
            second,
            if decided_by == TIES { TIES } else { topic },
            1 << decided_by | 1 << topic,
        )
    }

    fn add_for_topic(
        &mut self,
        first: &Class,
        second: &Class,
        topic: usize,
        needs: Topics,
    ) -> bool {
        for _ in 0..8 {
            let nearly_suited = [(); 2].map(|()| self.random.below(3) == 0);
            let Some(ours) = first.cards(&mut self.random, &[], nearly_suited[0]) else { continue };
            if let Some(theirs) = second.cards(&mut self.random, &ours, nearly_suited[1]) {
                let seats = [[ours, theirs], [theirs, ours]];
                let is_notable = [first, second].iter().any(|class| class.looks_straight())
                    || first.category > Flush && first.category == second.category;
                let case = |ids: [Ids; 2]| Case::new(ids.as_flattened(), topic, needs);
                self.cases.extend(seats.map(|hands| Case { is_notable, ..case(hands) }));
                return true;
            }
        }
        false
    }

    /// Each class against the next that one deck allows, and every fourth against itself.
    fn neighbours_and_ties(&mut self) {
        for (at, class) in CLASSES.iter().enumerate() {
            let can_meet = |other: &&Class| {
                let copies = |rank| {
                    class.ranks.iter().chain(&other.ranks).filter(|&&held| held == rank).count()
                };
                class.ranks.iter().all(|&rank| copies(rank) <= 4)
            };
            CLASSES[at + 1..].iter().filter(can_meet).take(3).any(|other| self.add(class, other));
            let starts_its_category = class.strength == classes_of(class.category)[0].strength;
            if at % 4 == 0 || starts_its_category {
                self.add(class, class);
            }
        }
        for class in classes_of(Straight).iter().chain(classes_of(StraightFlush)) {
            (0..4).for_each(|_| _ = self.add(class, class));
        }
        // The topic also has hands that do not tie, or a constant would pass it.
        for (high_card, pair) in classes_of(HighCard).iter().zip(classes_of(Pair)).take(8) {
            self.add_for_topic(high_card, pair, TIES, 1 << CATEGORIES);
        }
    }

    /// For each position, hands that are equal before it and random after it.
    /// Neighbouring classes are not enough, as their later cards always favour the loser.
    fn deciding_positions(&mut self, category: Category) {
        let classes = classes_of(category);
        for at in 0..5 {
            let mut alike_before: Vec<&[Class]> =
                classes.chunk_by(|first, second| first.ranks[..at] == second.ranks[..at]).collect();
            alike_before.retain(|group| group[0].ranks[at] != group[group.len() - 1].ranks[at]);
            for turn in 0..if alike_before.is_empty() { 0 } else { 300 } {
                let group =
                    alike_before[if turn < 20 { 0 } else { self.random.below(alike_before.len()) }];
                let (first, second) = (self.any(group), self.any(group));
                if deciding_position(first, second) == Some(at) {
                    self.add(first, second);
                }
            }
        }
        // Each pair of leading ranks, with the lowest and the highest kickers.
        let leads: Vec<&[Class]> =
            classes.chunk_by(|first, second| first.ranks[0] == second.ranks[0]).collect();
        for (at, lower) in leads.iter().enumerate() {
            for higher in &leads[at + 1..] {
                self.add(&lower[lower.len() - 1], &higher[0]);
                lower
                    .iter()
                    .take(12)
                    .any(|least| higher.iter().take(12).any(|other| self.add(least, other)));
            }
        }
    }

    fn pairs_of_categories(&mut self) {
        for (at, lower) in Category::ALL.into_iter().map(classes_of).enumerate() {
            for higher in Category::ALL[at + 1..].iter().copied().map(classes_of) {
                for (low, high) in [
                    (0, 0),
                    (0, 1),
                    (1, 1),
                    (lower.len() - 1, 0),
                    (lower.len() - 1, 1),
                    (0, higher.len() - 1),
                ] {
                    self.add(&lower[low], &higher[high]);
                }
                for _ in 0..70 {
                    let (low, high) = (self.any(lower), self.any(higher));
                    self.add(low, high);
                }
            }
        }
    }

    /// The low straights, and the hands that pass for straights, against everything.
    fn odd_straights(&mut self) {
        for odd in CLASSES.iter().filter(|class| class.is_ace_low() || class.is_false_straight()) {
            for classes in Category::ALL.map(classes_of) {
                let times = if odd.is_ace_low() { 10 } else { 2 };
                classes.iter().take(times).for_each(|other| _ = self.add(odd, other));
                for _ in 0..times {
                    let other = self.any(classes);
                    self.add(odd, other);
                }
            }
        }
    }

    /// The hands that a loose test takes for straights, against a hand that only a straight beats.
    fn near_straights(&mut self) {
        let (start, threes) = (self.cases.len(), classes_of(ThreeOfAKind));
        for class in CLASSES.iter().filter(|class| class.category <= ThreeOfAKind) {
            if is_nearly_straight(class.ranks) {
                let stronger = |other: &&Class| other.strength > class.strength;
                threes
                    .iter()
                    .rev()
                    .step_by(67)
                    .filter(stronger)
                    .any(|other| self.add(class, other));
            }
        }
        self.cases[start..].iter_mut().for_each(|case| case.is_notable = true);
    }
}

impl Exercise for Compare {
    fn topics(&self) -> &'static [&'static str] {
        &["categories", "ranks", "kickers", "ties", "ace-low"]
    }

    fn cases(&self, _: Topics) -> Vec<Case> {
        let mut dealer = Dealer::new(2);
        dealer.neighbours_and_ties();
        Category::ALL.into_iter().for_each(|category| dealer.deciding_positions(category));
        dealer.pairs_of_categories();
        dealer.odd_straights();
        for _ in 0..2000 {
            let (first, second) = (dealer.any(&CLASSES), dealer.any(&CLASSES));
            dealer.add(first, second);
        }
        dealer.near_straights();
        smallest_first(dealer.cases, size)
    }

    fn core(&self, cases: &[Case]) -> Vec<usize> {
        core::of_deals(cases)
    }

    fn merits(&self, input: &[u8], merits: &mut Merits) {
        core::merits_of_deal(input, merits);
    }

    /// The same hands in the other seats. The two are equal in size, so they stay adjacent.
    fn twin(&self, _: &[Case], index: usize) -> Option<usize> {
        Some(index ^ 1)
    }

    fn batches(&self) -> usize {
        CLASSES.len().div_ceil(CLASSES_PER_BATCH)
    }

    fn batch(&self, index: usize, _: Topics) -> Vec<Case> {
        let mut dealer = Dealer::new(1000 + index as u64);
        for (at, class) in
            CLASSES.iter().enumerate().skip(index * CLASSES_PER_BATCH).take(CLASSES_PER_BATCH)
        {
            CLASSES[at..].iter().take(1 + OPPONENTS).for_each(|other| _ = dealer.add(class, other));
            for _ in 0..OPPONENTS {
                let other = dealer.any(&CLASSES);
                dealer.add(class, other);
            }
        }
        dealer.cases
    }

    fn answer(&self, input: &[u8]) -> Vec<u8> {
        vec![compare_mistakes::winner(input)]
    }

    fn diagnose(&self, seen: &[Seen<'_>], habits: Habits) -> Vec<Mistake> {
        compare_mistakes::diagnose(seen, habits)
    }
}
