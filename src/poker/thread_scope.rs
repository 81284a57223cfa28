//! Long jobs: shared among threads, watched, and stopped on request.
//!
//! Threads live for one job only. A pool would hang in a forked child.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Less work than this does not repay starting a thread.
const NANOSECONDS_PER_THREAD: f64 = 400_000.0;

const BETWEEN_REPORTS: Duration = Duration::from_millis(40);

/// The watcher of a [`ThreadScope`] asked it to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;

type Watcher<'a> = &'a mut dyn FnMut(f64) -> Result<(), Stopped>;

/// The threads that run one long job, and its watcher. By default, one thread for each
/// core and no watcher.
///
/// No result depends on the number of threads, and a small job starts none.
#[derive(Default)]
pub struct ThreadScope<'a> {
    threads: Option<NonZeroUsize>,
    watcher: Option<(Watcher<'a>, Instant)>,
}

impl<'a> ThreadScope<'a> {
    /// At most so many threads, the caller's included. `None` is one for each core.
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        Self { threads, watcher: None }
    }

    /// Tells `watcher` the share of the job that is done, many times a second,
    /// on the caller's thread.
    pub fn watched(self, watcher: Watcher<'a>) -> Self {
        Self { watcher: Some((watcher, Instant::now())), ..self }
    }

    pub(super) fn report(&mut self, done: f64) -> Result<(), Stopped> {
        if let Some((watcher, last)) = &mut self.watcher
            && last.elapsed() >= BETWEEN_REPORTS
        {
            watcher(done)?;
            *last = Instant::now();
        }
        Ok(())
    }

    /// Hands out short `tasks` in their order, and returns each thread's state.
    ///
    /// `nanoseconds` is a guess at the whole job. Once `work` breaks, no later
    /// task is started, but every earlier one is finished.
    pub(super) fn run<T, S: Send>(
        &mut self,
        tasks: impl Iterator<Item = T> + Send,
        nanoseconds: f64,
        start: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, T) -> ControlFlow<()> + Sync,
    ) -> Result<Vec<S>, Stopped> {
        let count = tasks.size_hint().0;
        let threads = self.threads_for(nanoseconds).min(count);
        let queue = Mutex::new(Some(tasks.enumerate()));
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || queue().as_mut()?.next();
        let serve = |report: &mut dyn FnMut(f64) -> Result<(), Stopped>| {
            let mut state = start();
            while let Some((index, task)) = next() {
                if work(&mut state, task).is_break() {
                    *queue() = None;
                }
                report((index + 1) as f64 / count as f64).inspect_err(|_| *queue() = None)?;
            }
            Ok(state)
        };

        thread::scope(|scope| {
            // Where threads cannot start, as in a browser, the caller does it all.
            let spawn =
                |_| thread::Builder::new().spawn_scoped(scope, || serve(&mut |_| Ok(()))).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = serve(&mut |done| self.report(done));
            let joined = others.into_iter().map(|other| other.join());
            let others =
                joined.map(|state| state.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            std::iter::once(own).chain(others).collect()
        })
    }

    fn threads_for(&self, nanoseconds: f64) -> usize {
        let useful = (nanoseconds / NANOSECONDS_PER_THREAD) as usize;
        if useful < 2 {
            return 1;
        }
        let allowed = self.threads.or_else(|| thread::available_parallelism().ok());
        allowed.map_or(1, NonZeroUsize::get).min(useful)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threads_used(nanoseconds: f64) -> Vec<thread::ThreadId> {
        let (start, work) = (|| thread::current().id(), |_: &mut _, _| ControlFlow::Continue(()));
        ThreadScope::new(NonZeroUsize::new(4)).run(0..100, nanoseconds, start, work).unwrap()
    }

    #[test]
    fn only_a_large_job_starts_threads() {
        assert_eq!(threads_used(1e5), [thread::current().id()]);
        assert_eq!(threads_used(1e9).len(), 4);
    }

    #[test]
    fn a_watcher_stops_an_endless_job() {
        let mut watcher = |_| Err(Stopped);
        let mut scope = ThreadScope::new(NonZeroUsize::new(3)).watched(&mut watcher);
        let ended = scope.run(0..u64::MAX, 1e18, || (), |(), _| ControlFlow::Continue(()));
        assert_eq!(ended, Err(Stopped));
    }
}
