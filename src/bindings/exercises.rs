//! `arbitre._core.exercises`: cases and diagnoses, for the checker.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyKeyError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use super::convert::add_submodule;
use crate::Lang;
use crate::exercises::{self, Answered, EXERCISES, Habits, Seen};

/// Inputs, their right answers, and a byte for each one's topic.
type Cases<'py> = (Bound<'py, PyList>, Bound<'py, PyList>, Bound<'py, PyBytes>);

/// A code, an example, a contrast, the cases that it spoils, and the rule in English and French.
type Mistake = (&'static str, Vec<u8>, Option<Vec<u8>>, Vec<Vec<u8>>, (String, String));

pub fn register(parent: &Bound<'_, PyModule>) -> PyResult<()> {
    let module = PyModule::new(parent.py(), "arbitre._core.exercises")?;
    module.add_class::<Suite>()?;
    add_submodule(parent, "exercises", &module)
}

/// An exercise's cases, without those that need a skipped topic.
#[pyclass(module = "arbitre._core.exercises", frozen)]
struct Suite(exercises::Suite);

#[pymethods]
impl Suite {
    #[new]
    fn new(name: &str, skip: Vec<String>) -> PyResult<Self> {
        let found = EXERCISES.into_iter().find(|&(known, _)| known == name);
        let (_, exercise) = found.ok_or_else(|| PyKeyError::new_err(name.to_owned()))?;
        let topics = exercise.topics().iter().enumerate();
        let skipped = topics.filter(|(_, topic)| skip.iter().any(|name| name == *topic));
        Ok(Self(exercises::Suite::new(exercise, skipped.map(|(index, _)| 1 << index).sum())))
    }

    /// Every topic's name, skipped or not.
    #[getter]
    fn topics(&self) -> Vec<&'static str> {
        self.0.exercise.topics().to_vec()
    }

    /// In how many batches an exhaustive check's further cases come.
    #[getter]
    fn batches(&self) -> usize {
        self.0.exercise.batches()
    }

    /// The default cases, smallest first.
    fn cases<'py>(&self, py: Python<'py>) -> PyResult<Cases<'py>> {
        convert(py, py.detach(|| self.0.cases()))
    }

    /// The few default cases that are enough for a verdict, as ascending indices.
    fn core(&self, py: Python<'_>) -> Vec<usize> {
        py.detach(|| self.0.core())
    }

    /// At most 200 of those, for a program that starts once for each.
    fn small_core(&self, py: Python<'_>) -> Vec<usize> {
        py.detach(|| self.0.small_core())
    }

    fn batch<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Cases<'py>> {
        convert(py, &py.detach(|| self.0.batch(index)))
    }

    fn answer(&self, case: &[u8]) -> Vec<u8> {
        self.0.exercise.answer(case)
    }

    fn would_end(
        &self,
        py: Python<'_>,
        seen: Vec<(Vec<u8>, Vec<u8>)>,
        cases: Vec<Vec<u8>>,
    ) -> Vec<usize> {
        let seen: Vec<_> = seen.iter().map(|(input, answer)| Seen { input, answer }).collect();
        py.detach(|| self.0.exercise.would_end(&seen, &cases))
    }

    fn diagnose(
        &self,
        py: Python<'_>,
        seen: Vec<(Vec<u8>, Vec<u8>)>,
        numbered: bool,
        long_ten: bool,
    ) -> PyResult<Vec<Mistake>> {
        let exercise = self.0.exercise;
        until_interrupted(py, move || {
            let seen: Vec<_> = seen.iter().map(|(input, answer)| Seen { input, answer }).collect();
            let mistakes = exercise.diagnose(&seen, Habits { numbered, long_ten }).into_iter();
            mistakes
                .map(|mistake| {
                    let rule = Lang::ALL.map(|lang| mistake.rule.render(lang)).into();
                    (mistake.code, mistake.example, mistake.contrast, mistake.spoiled, rule)
                })
                .collect()
        })
    }
}

/// Runs `work` without the GIL. Ctrl-C ends the wait, and leaves the work to finish by itself.
fn until_interrupted<T: Send + 'static>(
    py: Python<'_>,
    work: impl Fn() -> T + Send + Sync + 'static,
) -> PyResult<T> {
    let (work, (sender, receiver)) = (Arc::new(work), mpsc::channel());
    let shared = Arc::clone(&work);
    py.detach(move || {
        // A browser has no threads.
        if thread::Builder::new().spawn(move || drop(sender.send(shared()))).is_err() {
            return Ok(work());
        }
        loop {
            match receiver.recv_timeout(Duration::from_millis(20)) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
                Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
            }
        }
    })
}

fn convert<'py>(py: Python<'py>, Answered { cases, answers }: &Answered) -> PyResult<Cases<'py>> {
    let inputs = PyList::new(py, cases.iter().map(|case| PyBytes::new(py, &case.input)))?;
    let answers = PyList::new(py, answers.iter().map(|answer| PyBytes::new(py, answer)))?;
    let topics: Vec<u8> = cases.iter().map(|case| case.topic as u8).collect();
    Ok((inputs, answers, PyBytes::new(py, &topics)))
}
