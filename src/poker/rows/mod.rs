//! Many hands at once, as rows of card ids.
//!
//! ```
//! use arbitre::poker::rows::{Packed, Path, rank};
//! use arbitre::poker::ThreadScope;
//!
//! let ids = [51, 47, 43, 39, 35, 0, 5, 8, 12, 20];
//! let mut strengths = [0u16; 2];
//! let bad_row = rank(&Packed { ids: &ids, cards: 5 }, &mut strengths, Path::best(), &mut ThreadScope::default())?;
//! assert_eq!((bad_row, strengths), (None, [7462, 1]));
//! # Ok::<(), arbitre::poker::Stopped>(())
//! ```

mod columns;
mod lanes;
mod path;
mod score;
mod strided;

use std::ops::{ControlFlow, Range};

pub use path::Path;
pub use score::Score;
pub use strided::{Axis, Integer, Strided};

use super::{Stopped, ThreadScope};

const ROWS_PER_TASK: usize = 1 << 15;

/// Few enough that rows which had to be copied are still in the nearest caches.
const ROWS_PER_READ: usize = 1 << 11;

/// A table with one hand in each row, however it lies in memory.
pub trait Rows: Sync {
    /// How many ids a row has: five to seven.
    fn cards(&self) -> usize;

    /// The ids of these rows, end to end, either where they lie or copied to
    /// `spare`. What does not fit a byte must come as a byte that is no id.
    fn read<'a>(&'a self, rows: Range<usize>, spare: &'a mut Vec<u8>) -> &'a [u8];
}

/// Rows of bytes, end to end.
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a> {
    /// Every row's ids.
    pub ids: &'a [u8],
    /// How many a row has.
    pub cards: usize,
}

impl Rows for Packed<'_> {
    fn cards(&self) -> usize {
        self.cards
    }

    fn read<'a>(&'a self, rows: Range<usize>, _: &'a mut Vec<u8>) -> &'a [u8] {
        &self.ids[rows.start * self.cards..rows.end * self.cards]
    }
}

/// Writes each row's [`Score`]. Returns the index of the first row with a bad
/// or repeated id, if there is one; the scores then mean nothing.
///
/// # Panics
///
/// If rows do not have five to seven ids, or are fewer than `scores`.
pub fn rank<T: Score>(
    rows: &dyn Rows,
    scores: &mut [T],
    path: Path,
    scope: &mut ThreadScope<'_>,
) -> Result<Option<usize>, Stopped> {
    let nanoseconds = 2.0 * scores.len() as f64;
    let tasks = (0..).step_by(ROWS_PER_TASK).zip(scores.chunks_mut(ROWS_PER_TASK));
    let work = |(bad, spare): &mut (Option<usize>, Vec<u8>), (start, scores): (usize, &mut [T])| {
        let reads = (start..).step_by(ROWS_PER_READ).zip(scores.chunks_mut(ROWS_PER_READ));
        for (start, scores) in reads {
            let ids = rows.read(start..start + scores.len(), spare);
            if let Err(row) = path.rank(ids, rows.cards(), scores) {
                *bad = Some(start + row);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    };
    let found = scope.run(tasks, nanoseconds, Default::default, work)?;
    Ok(found.into_iter().filter_map(|(bad, _)| bad).min())
}
