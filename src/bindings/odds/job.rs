//! What long calls share: threads, seeds, and running without the GIL.

use std::num::NonZeroUsize;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::bindings::convert::integer_in;
use crate::bindings::errors::Read;
use crate::poker::{Stopped, ThreadScope};

const MAX_THREADS: u64 = 1024;

/// How to run a long call.
#[derive(Default)]
pub struct Job {
    threads: Option<NonZeroUsize>,
    /// Called with the share of the work that is done.
    progress: Option<Py<PyAny>>,
}

impl Job {
    pub fn new(threads: Option<&Bound<'_, PyAny>>) -> Read<Self> {
        let threads =
            threads.map(|count| integer_in("threads", count, 1..=MAX_THREADS)).transpose()?;
        Ok(Self {
            threads: threads.and_then(|count| NonZeroUsize::new(count as usize)),
            progress: None,
        })
    }

    pub fn reporting_to(self, progress: Py<PyAny>) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Runs `work` without the GIL, until it ends or Ctrl-C stops it.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut ThreadScope<'_>) -> Result<T, Stopped> + Send,
    ) -> PyResult<T> {
        let look = |py: Python<'_>, done: f64| {
            py.check_signals()?;
            self.progress.as_ref().map_or(Ok(()), |progress| progress.call1(py, (done,)).map(drop))
        };
        let mut raised = None;
        let result = py.detach(|| {
            let mut watcher = |done| {
                raised = Python::attach(|py| look(py, done)).err();
                if raised.is_some() { Err(Stopped) } else { Ok(()) }
            };
            work(&mut ThreadScope::new(self.threads).watched(&mut watcher))
        });
        result.map_err(|Stopped| raised.expect("only the watcher stops a scope"))
    }
}

/// The seed that was given, or else one from the system.
pub fn seed(value: Option<&Bound<'_, PyAny>>) -> Read<u64> {
    match value {
        Some(seed) => integer_in("seed", seed, 0..=u64::MAX),
        None => Ok(getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string()))?),
    }
}
