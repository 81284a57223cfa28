//! Why two rolls come out in the wrong order.
//!
//! The faulty model is the learner's own order of the rolls: the right one with some kinds
//! of roll moved, and with equal points left as they came or settled in another way.

use super::order::{Order, equal_points, high_low};
use super::rolls::roll;
use crate::dice421::Kind;

/// The kinds that can be moved. A set of them has one bit for each.
const MISPLACED: [(&str, Kind); 5] = [
    ("two-aces-misplaced", Kind::TwoAces),
    ("triple-misplaced", Kind::ThreeOfAKind),
    ("straight-misplaced", Kind::Straight),
    ("four-two-one-misplaced", Kind::FourTwoOne),
    ("three-aces-misplaced", Kind::ThreeAces),
];

/// What rolls are compared by, from their dice, highest first.
type Key = fn([u8; 3]) -> [u8; 3];

/// Ways to compare dice, each with the code that it earns among plain rolls.
const BY_DICE: [(Option<&str>, Key); 3] = [
    (None, |dice| dice),
    (Some("plain-by-sum"), |[a, b, c]| [a + b + c, 0, 0]),
    (Some("lowest-die-first"), |[a, b, c]| [c, b, a]),
];

fn kind(index: u8) -> Kind {
    roll(index).kind()
}

fn is_plain(index: u8) -> bool {
    kind(index) == Kind::Plain
}

fn span(index: u8) -> u8 {
    roll(index).dice()[0] - roll(index).dice()[2]
}

/// The way to compare dice that gives the learner's order of the pairs `among`.
fn by_dice(order: &Order, among: impl Fn([u8; 2]) -> bool) -> Option<Option<&'static str>> {
    let follows = |key: Key| order.follows(|index| key(roll(index).dice()), &among);
    BY_DICE.into_iter().find(|&(_, key)| follows(key)).map(|(code, _)| code)
}

/// Whether rolls of several kinds are all compared as if they were plain.
pub fn knows_no_combination(order: &Order) -> bool {
    let is_posed = |own: Kind| order.known_pairs().any(|[first, _]| kind(first) == own);
    MISPLACED.iter().filter(|&&(_, own)| is_posed(own)).count() > 1
        && by_dice(order, |_| true).is_some()
}

/// The plain rolls that pass for straights, if the test only looks at the two outer dice.
fn loose_straights(order: &Order) -> Option<Vec<u8>> {
    [2..=2, 1..=2].into_iter().find_map(|spans| {
        let (loose, others): (Vec<u8>, Vec<u8>) = (0..56)
            .filter(|&index| is_plain(index))
            .partition(|&index| spans.contains(&span(index)));
        let is_above = |&index: &u8| others.iter().all(|&other| order.prefers(index, other));
        loose.iter().all(is_above).then_some(loose)
    })
}

/// The code of each of the `posed` pairs, which come out wrong.
pub fn codes(order: &Order, posed: &[[u8; 2]]) -> Vec<&'static str> {
    if !order.known_pairs().any(|[first, second]| order.prefers(first, second)) {
        return vec!["not-sorted"; posed.len()];
    }
    let wrong = order.known_pairs().filter(|pair| order.is_wrong(pair));
    let wrong: Vec<[u8; 2]> = wrong.map(|pair| high_low(&pair)).collect();
    let loose = loose_straights(order);
    let promoted = loose.clone().unwrap_or_else(|| order.promoted());
    let stays_plain = |index: u8| is_plain(index) && !promoted.contains(&index);
    let among_plain = by_dice(order, |pair| pair.into_iter().all(stays_plain)).flatten();
    let ties_go_by_dice = by_dice(order, |pair| {
        equal_points(pair) && !pair.iter().any(|index| promoted.contains(index))
    });
    // A roll that is not recognised ranks below some plain ones.
    let below_plain = wrong.iter().filter(|&&[high, low]| !is_plain(high) && stays_plain(low));
    let lost = below_plain.fold(0_u64, |lost, &[high, _]| lost | 1 << high);
    let is_lost = |index: u8| lost >> index & 1 == 1;
    let is_unknown = |own: Kind| (0..56).any(|index| kind(index) == own && is_lost(index));
    // 3-1-1 also passes a loose test for straights that comes before its own.
    let is_loose_too = |index: u8| {
        let is_demoted = |&[high, low]: &[u8; 2]| high == index && promoted.contains(&low);
        loose.is_some()
            && kind(index) == Kind::TwoAces
            && span(index) <= 2
            && !is_lost(index)
            && wrong.iter().any(is_demoted)
    };

    let settled = |pair @ [high, low]: [u8; 2]| {
        let inverted = order.prefers(low, high);
        if !order.is_transitive(pair) {
            Some("unexplained")
        } else if is_lost(high) || (inverted && is_unknown(kind(low))) {
            None
        } else if promoted.contains(&low) || is_loose_too(high) {
            Some(if loose.is_some() { "loose-straight" } else { "plain-promoted" })
        } else if is_plain(high) && among_plain.is_some() {
            among_plain
        } else if order.is_partial && inverted && is_plain(high) {
            // Without the other pairs, this could as well be a plain roll that is promoted.
            Some("unexplained")
        } else if equal_points(pair) && (!inverted || ties_go_by_dice.is_some() || is_plain(high)) {
            Some("equal-points-unsorted")
        } else {
            None
        }
    };
    let open: Vec<[u8; 2]> =
        wrong.iter().copied().filter(|&pair| settled(pair).is_none()).collect();
    let kinds = fewest_kinds(order, &open, &is_lost);
    // Where the combinations keep their own order, it is the plain rolls that score too much.
    let plain_score_too_much = kinds.count_ones() > 1
        && open.iter().all(|&[_, low]| is_plain(low))
        && open.iter().any(|&[high, _]| matches!(kind(high), Kind::TwoAces | Kind::ThreeOfAKind));
    let moved = |pair| match plain_score_too_much {
        true => Some(among_plain.filter(|&it| it == "plain-by-sum").unwrap_or("plain-promoted")),
        false => blame(kinds, pair, &is_lost).map(|(code, _)| code),
    };
    let code = |pair| settled(pair).or_else(|| moved(pair)).unwrap_or("unexplained");
    posed.iter().map(|pair| code(high_low(pair))).collect()
}

/// The misplaced kind among `kinds` that accounts for a pair, and its roll.
fn blame(kinds: u8, pair: [u8; 2], is_lost: &dyn Fn(u8) -> bool) -> Option<(&'static str, u8)> {
    let chosen = || MISPLACED.into_iter().enumerate().filter(|(at, _)| kinds >> at & 1 == 1);
    let of = |index: u8| {
        // 1-1-1 is lost with two aces, or with three of a kind, if their test was to find it.
        let shares = |own: Kind| {
            kind(index) == Kind::ThreeAces
                && matches!(own, Kind::TwoAces | Kind::ThreeOfAKind)
                && is_lost(index)
                && (0..56).any(|other| kind(other) == own && is_lost(other))
        };
        let found = chosen().find(|&(_, (_, own))| kind(index) == own || shares(own));
        found.map(|(_, (code, _))| (code, index))
    };
    of(pair[0]).or_else(|| of(pair[1]))
}

/// The fewest misplaced kinds that explain the `open` pairs. Ties are broken by the kinds
/// that the learner keeps contiguous, then by the fewest rolls moved.
fn fewest_kinds(order: &Order, open: &[[u8; 2]], is_lost: &dyn Fn(u8) -> bool) -> u8 {
    let scattered = MISPLACED.map(|(_, kind)| !order.is_contiguous(kind));
    let badness = |&kinds: &u8| {
        let blamed = || open.iter().map(|&pair| blame(kinds, pair, is_lost));
        let moved = blamed().flatten().fold(0_u64, |moved, (_, index)| moved | 1 << index);
        (
            blamed().filter(Option::is_none).count(),
            kinds.count_ones(),
            (0..MISPLACED.len()).filter(|&at| kinds >> at & 1 == 1 && scattered[at]).count(),
            moved.count_ones(),
        )
    };
    (0..1 << MISPLACED.len()).min_by_key(badness).unwrap_or_default()
}
