//! A poker evaluator with dials for the mistakes that learners make.

use std::cmp::{Ordering, Reverse};
use std::sync::LazyLock;

use super::classes::{class, rank};
use crate::exercises::fitting::{Allowed, Model};
use crate::poker::Category::{self, *};
use crate::text::message;
use crate::{Arg, Message};

/// 1 to 3: A-2-3-4-5 is no straight, whether suited or not, only when not, or only
/// when it is. 4 and 5: its ace counts high, before its other cards or alone.
const ACE_LOW: usize = 0;
/// Straights turn the corner.
const WRAPAROUND: usize = 1;
/// An index into `RANK_TABLES`.
const RANK_TABLE: usize = 2;
/// The category of this value changes places with the one below, or `OWN_ORDER`.
const SWAPPED: usize = 3;
const OWN_ORDER: u8 = 9;
/// 1: any hand whose top card is four above its lowest is a straight, even with a pair.
/// 2: 10-J-Q-K-A is none.
const STRAIGHTS: usize = 4;

// Each of the rest is nine dials, one for each category.
/// It is taken for the category of this value, less one.
const TAKEN_FOR: usize = 5;
/// Its tie-break compares only so many ranks, less one.
const DEPTH: usize = TAKEN_FOR + 9;
/// Its tie-break ignores groups: 1 altogether, 2 after the first, 3 and counts each rank
/// once. It starts from the lowest card: 4 of the hand, 5 of each size of group. 6: it adds.
const UNGROUPED: usize = DEPTH + 9;
/// What it answers when it finds no difference: a tie, the first, the second, or either.
const ON_A_TIE: usize = UNGROUPED + 9;
const DIALS: usize = ON_A_TIE + 9;

pub const FIRST: u8 = 0;
pub const SECOND: u8 = 1;
pub const TIE: u8 = 2;

/// A wrong value for each rank, and whether straights suffer from it too.
struct RankTable {
    values: [u8; 15],
    spoils_straights: bool,
}

static RANK_TABLES: LazyLock<Vec<RankTable>> = LazyLock::new(|| {
    let right: [u8; 15] = std::array::from_fn(|rank| rank as u8);
    let changed = |changes: &[(usize, usize)]| {
        let mut values = right;
        changes.iter().for_each(|&(rank, value)| values[rank] = value as u8);
        values
    };
    // The ace left at 1, and "10" read as its first character.
    let mut tables = vec![changed(&[(14, 1)]), changed(&[(10, 1)]), changed(&[(10, 14)])];
    for high in 3..=14 {
        for low in if high > 10 { 10..high } else { high - 1..high } {
            tables.push(changed(&[(low, high), (high, low)]));
        }
        tables.extend([changed(&[(high, high - 1)]), changed(&[(high - 1, high)])]);
    }
    // Ten, jack, queen, king and ace, compared as text.
    for letters in [
        ["T", "J", "Q", "K", "A"],
        ["10", "J", "Q", "K", "A"],
        ["10", "V", "D", "R", "1"],
        ["10", "V", "D", "R", "A"],
        ["10", "11", "12", "13", "14"],
    ] {
        let text =
            |rank: usize| if rank < 10 { rank.to_string() } else { letters[rank - 10].into() };
        let value = |rank| 2 + (2..=14).filter(|&other| text(other) < text(rank)).count() as u8;
        tables.push(std::array::from_fn(value));
    }
    let both =
        |values| [true, false].map(|spoils_straights| RankTable { values, spoils_straights });
    let right = RankTable { values: right, spoils_straights: true };
    [right].into_iter().chain(tables.into_iter().flat_map(both)).collect()
});

/// What the model needs to know of five cards.
#[derive(Clone, Copy)]
pub struct Five {
    ranks: [u8; 5],
    suited: bool,
    category: Category,
    /// Its ranks make A-2-3-4-5, or turn the corner.
    unusual: bool,
    /// Its top card is four above its lowest.
    spans_five: bool,
    by_the_rules: Value,
}

/// A hand as the model sees it.
#[derive(Clone, Copy)]
struct Value {
    category: Category,
    /// One rank for each group, the largest group first.
    groups: [u8; 5],
    /// Every rank, highest first.
    ranks: [u8; 5],
    /// How it fares within its category is anyone's guess.
    unsure: bool,
}

impl Five {
    pub fn new(ids: &[u8]) -> Self {
        let class = class(ids);
        let ranks = std::array::from_fn(|at| rank(ids[at]));
        let suited = ids.iter().all(|id| id % 4 == ids[0] % 4);
        let unusual = class.is_ace_low() || class.is_false_straight();
        let by_the_rules = evaluate(ranks, suited, &[0; DIALS]);
        let spans_five = by_the_rules.ranks[0] - by_the_rules.ranks[4] == 4;
        Self { ranks, suited, category: class.category, unusual, spans_five, by_the_rules }
    }

    fn value(&self, settings: &[u8]) -> Value {
        let is_doubted = self.spans_five && settings[STRAIGHTS] != 0;
        let mut value = match self.unusual || is_doubted || settings[RANK_TABLE] != 0 {
            true => evaluate(self.ranks, self.suited, settings),
            false => self.by_the_rules,
        };
        if let Some(other) = settings[TAKEN_FOR + value.category as usize].checked_sub(1) {
            value.unsure |= Category::ALL[usize::from(other)] != value.category;
            value.category = Category::ALL[usize::from(other)];
        }
        value
    }
}

fn is_loose(descending: [u8; 5]) -> bool {
    descending[0] - descending[4] == 4 && descending.windows(2).any(|pair| pair[0] == pair[1])
}

fn evaluate(true_ranks: [u8; 5], suited: bool, settings: &[u8]) -> Value {
    let table = &RANK_TABLES[usize::from(settings[RANK_TABLE])];
    let mut ranks = true_ranks.map(|rank| table.values[usize::from(rank)]);
    ranks.sort_unstable_by_key(|&rank| Reverse(rank));
    let mut sized = [(0, 0); 5];
    for (slot, group) in sized.iter_mut().zip(ranks.chunk_by(u8::eq)) {
        *slot = (group.len(), group[0]);
    }
    sized.sort_unstable_by_key(|&group| Reverse(group));
    let mut groups = sized.map(|(_, rank)| rank);

    let for_straights = if table.spoils_straights { ranks } else { true_ranks };
    let held: u16 = for_straights.iter().fold(0, |held, rank| held | 1 << rank);
    let misses_ace_low = matches!((settings[ACE_LOW], suited), (1, _) | (2, false) | (3, true));
    let ace_low = held == 1 << 14 | 0b11_1100 && !misses_ace_low;
    let is_missed = (held == 0b11_1110 && true_ranks.contains(&14) && misses_ace_low)
        || (held == 0x7c00 && settings[STRAIGHTS] == 2);
    let wraps = settings[WRAPAROUND] == 1 && matches!(held, 0x7804 | 0x700c | 0x601c);
    let loose = settings[STRAIGHTS] == 1 && is_loose(ranks);
    let in_a_row = held >> held.trailing_zeros() == 0b1_1111 && !is_missed;
    let straight = in_a_row || ace_low || wraps || loose;
    match settings[ACE_LOW] {
        _ if !ace_low => {}
        4 => {}
        5 => (groups, ranks) = ([14, 13, 12, 11, 10], [14, 13, 12, 11, 10]),
        _ => (groups, ranks) = ([0; 5], [0; 5]),
    }

    let category = match (sized[0].0, sized[1].0) {
        _ if straight && suited => StraightFlush,
        (4, _) => FourOfAKind,
        (3, 2) => FullHouse,
        _ if suited => Flush,
        _ if straight => Straight,
        (3, _) => ThreeOfAKind,
        (2, 2) => TwoPair,
        (2, _) => Pair,
        _ => HighCard,
    };
    Value { category, groups, ranks, unsure: wraps || (loose && category == Straight) }
}

impl Value {
    fn tie_break(&self, settings: &[u8]) -> [u8; 6] {
        let category = self.category as usize;
        let mut key = [0; 6];
        match settings[UNGROUPED + category] {
            0 => key[..5].copy_from_slice(&self.groups),
            1 => key[..5].copy_from_slice(&self.ranks),
            2 => {
                key[0] = self.groups[0];
                key[1..].copy_from_slice(&self.ranks);
            }
            3 => {
                key[..5].copy_from_slice(&self.groups);
                key.sort_unstable_by_key(|&rank| Reverse(rank));
            }
            setting @ (4 | 5) => {
                let size = |rank| self.ranks.iter().filter(|&&it| it == rank).count();
                key[..5].copy_from_slice(&self.ranks);
                key[..5]
                    .sort_unstable_by_key(|&it| (Reverse((setting == 5).then(|| size(it))), it));
            }
            _ => key[0] = self.ranks.iter().sum(),
        }
        if let Some(depth) = settings[DEPTH + category].checked_sub(1) {
            key[usize::from(depth)..].fill(0);
        }
        key
    }

    fn level(&self, settings: &[u8], own_levels: &[u8; 9]) -> u8 {
        match (self.category as u8, settings[SWAPPED]) {
            (level, 0) => level,
            (level, OWN_ORDER) => own_levels[usize::from(level)],
            (level, upper) if level == upper => level - 1,
            (level, upper) if level + 1 == upper => upper,
            (level, _) => level,
        }
    }
}

fn dials() -> Vec<u8> {
    let ungrouped = Category::ALL.map(|category| match category {
        Straight | StraightFlush => 1,
        _ => 7,
    });
    [&[6, 2, RANK_TABLES.len() as u8, 10, 3][..], &[10; 9], &[6; 9], &ungrouped, &[4; 9]].concat()
}

/// The category that a dial is about, if one.
fn category_of(dial: usize) -> Option<Category> {
    Some(Category::ALL[dial.checked_sub(TAKEN_FOR)? % 9])
}

fn concerns(group: &[usize], hand: &Five) -> bool {
    match group[0] {
        ACE_LOW | WRAPAROUND => hand.unusual,
        STRAIGHTS => hand.spans_five,
        dial => category_of(dial).is_none_or(|category| category == hand.category),
    }
}

pub struct Classifier;

impl Model for Classifier {
    type Input = Five;

    fn dials(&self) -> Vec<u8> {
        dials()
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        (0..DEPTH).filter(|&dial| dial != SWAPPED).map(|dial| vec![dial]).collect()
    }

    fn concerns(&self, group: &[usize], hand: &Five) -> bool {
        concerns(group, hand)
    }

    /// With nine possible answers, even a few are proof enough.
    fn fits_by_chance(&self) -> bool {
        false
    }

    fn answer(&self, settings: &[u8], hand: &Five) -> Allowed {
        1 << hand.value(settings).category as u8
    }
}

pub struct Comparer {
    /// Each category's place in the order that the learner's answers spell out.
    own_levels: [u8; 9],
}

impl Comparer {
    /// Unless each pair of categories always ends the same way, and they make one
    /// order, the learner has no order of their own: a confusion is likelier.
    pub fn new(seen: &[([Five; 2], u8)]) -> Self {
        let (mut met, mut won) = ([[0; 9]; 9], [[0; 9]; 9]);
        for (hands, answer) in seen.iter().filter(|it| !it.0.iter().any(|hand| hand.unusual)) {
            let [first, second] = hands.each_ref().map(|hand| hand.category as usize);
            for (ours, theirs, seat) in [(first, second, FIRST), (second, first, SECOND)] {
                met[ours][theirs] += 1;
                won[ours][theirs] += usize::from(*answer == seat);
            }
        }
        let beats = |ours: usize, theirs: usize| 10 * won[ours][theirs] > 9 * met[ours][theirs];
        let levels: [u8; 9] =
            std::array::from_fn(|ours| (0..9).filter(|&theirs| beats(ours, theirs)).count() as u8);
        let is_order = (0..9).all(|level| levels.contains(&level));
        Self { own_levels: if is_order { levels } else { std::array::from_fn(|at| at as u8) } }
    }
}

impl Model for Comparer {
    type Input = [Five; 2];

    fn dials(&self) -> Vec<u8> {
        dials()
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        let tie_breaks = (0..9).map(|at| vec![DEPTH + at, UNGROUPED + at, ON_A_TIE + at]);
        (0..DEPTH).map(|dial| vec![dial]).chain(tie_breaks).collect()
    }

    fn concerns(&self, group: &[usize], hands: &[Five; 2]) -> bool {
        let needed = if group[0] >= DEPTH { 2 } else { 1 };
        hands.iter().filter(|hand| concerns(group, hand)).count() >= needed
    }

    fn is_mistake(&self, dial: usize) -> bool {
        dial < ON_A_TIE
    }

    fn is_vague(&self, dial: usize) -> bool {
        matches!(dial, RANK_TABLE | SWAPPED | TAKEN_FOR..DEPTH)
    }

    fn is_telling(&self, dial: usize, hands: &[Five; 2]) -> bool {
        // Beside A-2-3-4-5, K-A-2-3-4 would raise a second question.
        dial != ACE_LOW || !hands.iter().all(|hand| hand.unusual)
    }

    fn answer(&self, settings: &[u8], hands: &[Five; 2]) -> Allowed {
        let [first, second] = hands.each_ref().map(|hand| hand.value(settings));
        let level = |value: &Value| value.level(settings, &self.own_levels);
        let order = match level(&first).cmp(&level(&second)) {
            Ordering::Equal if first.unsure || second.unsure => {
                return 1 << FIRST | 1 << SECOND | 1 << TIE;
            }
            Ordering::Equal => first.tie_break(settings).cmp(&second.tie_break(settings)),
            order => order,
        };
        match (order, settings[ON_A_TIE + first.category as usize]) {
            (Ordering::Greater, _) | (Ordering::Equal, 1) => 1 << FIRST,
            (Ordering::Less, _) | (Ordering::Equal, 2) => 1 << SECOND,
            (Ordering::Equal, 0) => 1 << TIE,
            (Ordering::Equal, _) => 1 << FIRST | 1 << SECOND,
        }
    }
}

/// A mistake's cause, and for a confusion the category confused: each is its own mistake.
pub type Key = (&'static str, Option<Category>);

/// With `numbered` answers, categories that trade places are in the wrong order.
pub fn key(dial: usize, settings: &[u8], numbered: bool) -> Key {
    let taken_for = |at: usize| usize::from(settings[TAKEN_FOR + at]).checked_sub(1).unwrap_or(at);
    let in_a_cycle = |start| {
        (0..9)
            .scan(start, |at, _| {
                *at = taken_for(*at);
                Some(*at)
            })
            .any(|at| at == start)
    };
    let cause = match dial {
        ACE_LOW if settings[ACE_LOW] <= 3 => "ace-low-missed",
        ACE_LOW => "ace-low-ranked-high",
        WRAPAROUND => "wraparound-straight",
        RANK_TABLE => "ranks-misordered",
        SWAPPED => "categories-misordered",
        STRAIGHTS if settings[STRAIGHTS] == 1 => "loose-straight",
        STRAIGHTS => "top-straight-missed",
        TAKEN_FOR..DEPTH if numbered && in_a_cycle(dial - TAKEN_FOR) => "categories-misordered",
        TAKEN_FOR..DEPTH => return ("category-confused", category_of(dial)),
        DEPTH..UNGROUPED => "kickers-ignored",
        _ if settings[dial] <= 3 => "highest-card-first",
        _ if settings[dial] <= 5 => "lowest-card-first",
        _ => "cards-added",
    };
    (cause, None)
}

/// Some causes have a rule of their own, but no code.
pub fn code((cause, _): Key) -> &'static str {
    match cause {
        "loose-straight" | "top-straight-missed" => "category-confused",
        "lowest-card-first" | "cards-added" => "unexplained",
        code => code,
    }
}

/// The rule behind the mistake that `dials` share.
pub fn rule((cause, confused): Key, dials: &[usize], settings: &[u8]) -> Message {
    if let Some(category) = confused {
        return confusion(category, Category::ALL[usize::from(settings[dials[0]]) - 1]);
    }
    if dials == [RANK_TABLE] {
        let values = RANK_TABLES[usize::from(settings[RANK_TABLE])].values;
        let wrong: Vec<_> = (0..).zip(values).filter(|(rank, value)| rank != value).collect();
        match wrong[..] {
            [(14, 1)] => return message!("rule-ace-only-low"),
            [(10, 1 | 14)] => return message!("rule-ten-misread"),
            _ => {}
        }
    }
    let categories = || dials.iter().filter_map(|&dial| category_of(dial));

    let breaks = categories().map(|category| {
        message!("rule-tie-break", name = name(category), category = category as u8)
    });
    message!(format!("rule-{cause}"), breaks = Arg::Lines(breaks.collect()))
}

/// A category, under the name that no French player misreads.
pub fn name(category: Category) -> Message {
    message!("rule-category-name", category = category as u8)
}

pub fn confusion(real: Category, taken_for: Category) -> Message {
    let define = |category: Category| {
        message!("rule-definition", name = name(category), category = category as u8)
    };
    message!(
        "rule-category-confused",
        real = name(real),
        taken = name(taken_for),
        definitions = Arg::Lines(vec![define(real), define(taken_for)]),
    )
}
