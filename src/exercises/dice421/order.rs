//! The learner's own order of the rolls, as their answers show it.

use super::rolls::roll;
use crate::dice421::{Kind, Top};
use crate::exercises::Seen;

/// For two rolls in the order given, whether they came out in that order.
type Table = [[Option<bool>; 56]; 56];

pub struct Order {
    /// With any reversal of the whole order undone.
    kept: Table,
    pub lowest_first: bool,
    /// Some pairs were not posed, and no list shows how they would come out.
    pub is_partial: bool,
}

fn ordered_pairs() -> impl Iterator<Item = [u8; 2]> {
    let all = (0..56).flat_map(|first| (0..56).map(move |second| [first, second]));
    all.filter(|[first, second]| first != second)
}

fn look_up(table: &Table, [first, second]: [u8; 2]) -> Option<bool> {
    table[usize::from(first)][usize::from(second)]
}

/// Each two rolls of each list, in the order given, and whether they came out in that order.
fn outcomes(lists: &[Seen<'_>]) -> Vec<([u8; 2], bool)> {
    let mut outcomes = Vec::new();
    for list in lists {
        let mut places = [0; 56];
        (0..).zip(list.answer).for_each(|(place, &index)| places[usize::from(index)] = place);
        let place = |index: u8| places[usize::from(index)];
        for (at, &first) in list.input.iter().enumerate() {
            let later = list.input[at + 1..].iter();
            outcomes.extend(later.map(|&second| ([first, second], place(first) < place(second))));
        }
    }
    outcomes
}

fn tabulate(outcomes: &[([u8; 2], bool)]) -> Table {
    let mut table = [[None; 56]; 56];
    for &([first, second], kept) in outcomes {
        table[usize::from(first)][usize::from(second)] = Some(kept);
    }
    table
}

/// Adds the pairs that `lists` show in both orders, unless a list contradicts a posed pair.
fn infer(table: &mut Table, lists: &[Seen<'_>]) {
    let outcomes = outcomes(lists);
    let contradicts = |&(pair, kept): &([u8; 2], bool)| look_up(table, pair) == Some(!kept);
    if outcomes.iter().any(contradicts) {
        return;
    }
    let shown = tabulate(&outcomes);
    for [first, second] in ordered_pairs() {
        let inferred = look_up(&shown, [second, first]).and(look_up(&shown, [first, second]));
        let known = &mut table[usize::from(first)][usize::from(second)];
        *known = known.or(inferred);
    }
}

impl Order {
    /// `pairs` and `lists` came back with all their rolls, unlike the `lost` cases.
    /// `None` if too few pairs are known to tell which way up the order is.
    pub fn new(pairs: &[Seen<'_>], lists: &[Seen<'_>], lost: &[Seen<'_>]) -> Option<Self> {
        let mut kept = tabulate(&outcomes(pairs));
        let posed = || pairs.iter().chain(lost).filter(|case| case.input.len() == 2);
        let rolls = posed().fold(0_u64, |rolls, case| rolls | 1 << case.input[0]).count_ones();
        let possible = (rolls * rolls.saturating_sub(1)) as usize;
        let mut is_partial = posed().count() < possible;
        if is_partial {
            infer(&mut kept, lists);
            is_partial = kept.as_flattened().iter().flatten().count() < possible;
        }

        // The threshold is over a half, as leaving pairs unsorted gets half of them wrong.
        let is_reversed = |among: fn(&[u8; 2]) -> bool| {
            let is_wrong = |pair: [u8; 2]| Some(look_up(&kept, pair)? == (pair[0] > pair[1]));
            let wrong: Vec<bool> = ordered_pairs().filter(among).filter_map(is_wrong).collect();
            let count = wrong.iter().filter(|&&is_wrong| is_wrong).count();
            (!wrong.is_empty()).then_some(10 * count > 6 * wrong.len())
        };
        // Most pairs are plain, but few of those are in the core.
        let plain = is_reversed(|pair| pair.iter().all(|&index| roll(index).kind() == Kind::Plain));
        let lowest_first = is_reversed(|_| true) == Some(true);
        if is_partial && plain.is_some_and(|plain| plain != lowest_first) {
            return None;
        }
        let kept = kept.map(|row| row.map(|kept| kept.map(|kept| kept != lowest_first)));
        Some(Self { kept, lowest_first, is_partial })
    }

    /// The pairs whose outcome is known, each in the order given.
    pub fn known_pairs(&self) -> impl Iterator<Item = [u8; 2]> {
        ordered_pairs().filter(|&pair| look_up(&self.kept, pair).is_some())
    }

    /// Whether `first` comes out above `second`, in whichever order they go in.
    pub fn prefers(&self, first: u8, second: u8) -> bool {
        let (first, second) = (usize::from(first), usize::from(second));
        self.kept[first][second] == Some(true) && self.kept[second][first] == Some(false)
    }

    pub fn is_wrong(&self, input: &[u8]) -> bool {
        self.kept[usize::from(input[0])][usize::from(input[1])] == Some(input[0] > input[1])
    }

    /// Whether these two form no cycle with any third roll.
    pub fn is_transitive(&self, [high, low]: [u8; 2]) -> bool {
        !(0..56).any(|other| {
            self.prefers(high, other) && self.prefers(other, low) && self.prefers(low, high)
        })
    }

    /// Whether a sorted list agrees with the order shown for its neighbouring pairs.
    pub fn agrees_with_pairs(&self, sorted: &[u8]) -> bool {
        sorted.windows(2).all(|pair| {
            let (above, below) =
                if self.lowest_first { (pair[1], pair[0]) } else { (pair[0], pair[1]) };
            !self.prefers(below, above)
        })
    }

    /// The few plain rolls that are set above all the other plain rolls, 665 included.
    pub fn promoted(&self) -> Vec<u8> {
        let plain = || (0..56).filter(|&index| roll(index).kind() == Kind::Plain);
        let best = plain().next().unwrap_or_default();
        let (above, rest): (Vec<u8>, Vec<u8>) =
            plain().partition(|&index| self.prefers(index, best));
        let stand_apart =
            above.iter().all(|&index| rest.iter().all(|&other| self.prefers(index, other)));
        if stand_apart && above.len() < rest.len() { above } else { Vec::new() }
    }

    /// Whether no other roll comes between two of a kind, as when they all score the same.
    pub fn is_contiguous(&self, kind: Kind) -> bool {
        let (own, others): (Vec<u8>, Vec<u8>) =
            (0..56).partition(|&index| roll(index).kind() == kind);
        others.iter().all(|&other| {
            !own.iter().any(|&index| self.prefers(index, other))
                || !own.iter().any(|&index| self.prefers(other, index))
        })
    }

    /// Whether the pairs `among` come out by a `key`, wherever it tells their rolls apart.
    pub fn follows<K: Ord>(&self, key: impl Fn(u8) -> K, among: impl Fn([u8; 2]) -> bool) -> bool {
        let decided = |&pair: &[u8; 2]| among(pair) && key(pair[0]) != key(pair[1]);
        let mut pairs = self.known_pairs().filter(decided).peekable();
        pairs.peek().is_some()
            && pairs.all(|pair| look_up(&self.kept, pair) == Some(key(pair[0]) > key(pair[1])))
    }
}

pub fn high_low(input: &[u8]) -> [u8; 2] {
    [input[0].min(input[1]), input[0].max(input[1])]
}

pub fn equal_points(pair: [u8; 2]) -> bool {
    roll(pair[0]).points(Top::MIN) == roll(pair[1]).points(Top::MIN)
}
