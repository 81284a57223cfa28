//! Every path that this machine has, against the scalar one and the published counts.

use std::num::NonZeroUsize;

use arbitre::poker::rows::{Packed, Path, Score, rank};
use arbitre::poker::{Sampler, ThreadScope};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn scores<T: Score>(ids: &[u8], cards: usize, path: Path) -> Result<Vec<T>, usize> {
    let mut scores = vec![T::default(); ids.len() / cards];
    let scope = &mut ThreadScope::new(Some(NonZeroUsize::MIN));
    rank(&Packed { ids, cards }, &mut scores, path, scope).unwrap().map_or(Ok(scores), Err)
}

fn sample(rows: usize, cards: usize, seed: u64) -> Vec<u8> {
    let mut ids = vec![0; rows * cards];
    Sampler::new(cards, seed).unwrap().fill(&mut ids, &mut ThreadScope::default()).unwrap();
    ids
}

/// Hands every hand of `N` cards to `check`, many rows at a time.
fn every_hand<const N: usize>(mut check: impl FnMut(&[u8])) {
    let mut hand: [u8; N] = std::array::from_fn(|place| place as u8);
    let mut rows = Vec::new();
    loop {
        rows.push(hand);
        let rising = (0..N).rfind(|&place| usize::from(hand[place]) < 52 - N + place);
        if rising.is_none() || rows.len() == 10_007 {
            check(rows.as_flattened());
            rows.clear();
        }
        let Some(place) = rising else { return };
        let first = hand[place] + 1;
        hand[place..].iter_mut().zip(first..).for_each(|(id, next)| *id = next);
    }
}

/// The hands in each category, and how many different strengths they have.
fn census<const N: usize>() -> ([u64; 9], usize) {
    let (mut counts, mut seen) = ([0; 9], vec![false; 7463]);
    let vectors: Vec<_> = Path::all().filter(|path| path.name() != "scalar").collect();
    every_hand::<N>(|ids| {
        let strengths = scores::<u16>(ids, N, Path::SCALAR).unwrap();
        let categories = scores::<u8>(ids, N, Path::best()).unwrap();
        for &path in &vectors {
            assert!(scores::<u16>(ids, N, path).unwrap() == strengths, "{}", path.name());
        }
        strengths.iter().for_each(|&strength| seen[usize::from(strength)] = true);
        categories.iter().for_each(|&category| counts[usize::from(category)] += 1);
    });
    (counts, seen.into_iter().filter(|&seen| seen).count())
}

#[test]
fn all_five_card_hands_give_the_published_counts() {
    let counts = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40];
    assert_eq!(census::<5>(), (counts, 7462));
}

#[test]
fn all_six_card_hands_agree_on_every_path() {
    assert_eq!(census::<6>().0.iter().sum::<u64>(), 20_358_520);
}

#[test]
fn all_seven_card_hands_give_the_published_counts() {
    let counts = [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848,
        41_584,
    ];
    assert_eq!(census::<7>(), (counts, 4824));
}

#[test]
fn every_path_refuses_every_bad_byte_and_every_repeat_in_every_place() {
    for (path, cards) in Path::all().flat_map(|path| (5..=7).map(move |cards| (path, cards))) {
        let mut good = sample(70, cards, 3);
        // A flush takes another way through the sort.
        good[..cards].copy_from_slice(&[0, 8, 16, 28, 48, 1, 51][..cards]);
        for (row, place) in
            [0, 33, 69].into_iter().flat_map(|row| (0..cards).map(move |at| (row, at)))
        {
            let others =
                good[row * cards..][..cards].iter().filter(|&&id| id != good[row * cards + place]);
            for id in (52..=255).chain(others.copied()) {
                let mut ids = good.clone();
                ids[row * cards + place] = id;
                assert_eq!(scores::<u16>(&ids, cards, path), Err(row), "{} {id}", path.name());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn paths_agree_on_any_number_of_shuffled_rows(rows in 0..3000usize, cards in 5..=7usize, seed: u64) {
        let ids = sample(rows, cards, seed);
        for path in Path::all() {
            prop_assert_eq!(scores::<u16>(&ids, cards, path), scores(&ids, cards, Path::SCALAR));
            prop_assert_eq!(scores::<u8>(&ids, cards, path), scores(&ids, cards, Path::SCALAR));
        }
    }
}
