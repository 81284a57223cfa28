//! Each path of the array evaluator beside rs_poker, from the same bytes, on one thread.
//!
//! `benches/arrays.py` runs this, and reads its lines: a name, then seconds.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::Instant;

use arbitre::poker::rows::{Packed, Path, rank};
use arbitre::poker::{Sampler, ThreadScope};
use rs_poker::core::{Card, Rank, SevenCardAccum, Suit, Value};

const HANDS: usize = 4_000_000;
const PASSES: usize = 25;

type Work<'a> = (&'static str, Box<dyn FnMut() + 'a>);

fn main() {
    let mut ids = vec![0; 7 * HANDS];
    Sampler::new(7, 1).unwrap().fill(&mut ids, &mut ThreadScope::default()).unwrap();
    let ids = &ids[..];

    let mut works: Vec<Work<'_>> = Path::all().map(|path| ours(path, ids)).collect();
    works.push(peer("rs_poker", ids, |id| Card::new(Value::from(id / 4), Suit::from(id % 4))));
    // Its own numbering makes other hands of these bytes, but equally random ones.
    works.push(peer("rs_poker-own-ids", ids, Card::from));
    let deck: [Card; 256] = std::array::from_fn(|id| Card::from(id as u8 % 52));
    works.push(peer("rs_poker-table", ids, move |id| deck[usize::from(id)]));
    let read = move || _ = black_box(black_box(ids).iter().fold(0, |all, id| all | id));
    works.push(("read", Box::new(read)));

    let mut best = vec![f64::INFINITY; works.len()];
    for _ in 0..PASSES {
        for ((_, work), best) in works.iter_mut().zip(&mut best) {
            let start = Instant::now();
            work();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    for ((name, _), seconds) in works.iter().zip(best) {
        println!("{name} {seconds}");
    }
}

fn ours(path: Path, ids: &[u8]) -> Work<'_> {
    let mut strengths = vec![0u16; HANDS];
    let work = move || {
        let mut scope = ThreadScope::new(Some(NonZeroUsize::MIN));
        assert_eq!(rank(&Packed { ids, cards: 7 }, &mut strengths, path, &mut scope), Ok(None));
        black_box(&strengths);
    };
    (path.name(), Box::new(work))
}

fn peer<'a>(name: &'static str, ids: &'a [u8], card: impl Fn(u8) -> Card + 'a) -> Work<'a> {
    let mut ranks: Vec<Rank> = Vec::with_capacity(HANDS);
    let work =
        move || {
            ranks.clear();
            ranks.extend(ids.as_chunks::<7>().0.iter().map(|row| {
                row.iter().fold(SevenCardAccum::new(), |hand, &id| hand + card(id)).rank()
            }));
            black_box(&ranks);
        };
    (name, Box::new(work))
}
