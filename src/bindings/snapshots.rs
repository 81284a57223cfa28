//! `arbitre._core.snapshots`: quick copies of the plain data that learners' functions return.
//!
//! A check handles tens of thousands of answers. `_model/snapshots.py` says what a snapshot is.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use super::convert::add_submodule;

pub fn register(parent: &Bound<'_, PyModule>) -> PyResult<()> {
    let module = PyModule::new(parent.py(), "arbitre._core.snapshots")?;
    module.add_class::<Copier>()?;
    add_submodule(parent, "snapshots", &module)
}

/// Copies plain data. Any other value, or one past the limits, goes to `other(value, depth)`.
#[pyclass(module = "arbitre._core.snapshots", frozen)]
struct Copier {
    text_limit: usize,
    /// How many items of a list or a tuple are kept, at each depth.
    widths: Vec<usize>,
    other: Py<PyAny>,
}

#[pymethods]
impl Copier {
    #[new]
    fn new(text_limit: usize, widths: Vec<usize>, other: Py<PyAny>) -> Self {
        Self { text_limit, widths, other }
    }

    #[pyo3(signature = (value, depth = 0))]
    fn copy<'py>(&self, value: Bound<'py, PyAny>, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        let py = value.py();
        if self.is_kept_whole(&value) {
            return Ok(value);
        }
        let copy_item = |item| self.copy(item, depth + 1);
        if let Some(&width) = self.widths.get(depth) {
            if let Ok(list) = value.cast_exact::<PyList>() {
                let items = list.get_slice(0, width);
                for (at, item) in items.iter().enumerate() {
                    if !self.is_kept_whole(&item) {
                        items.set_item(at, copy_item(item)?)?;
                    }
                }
                return Ok(items.into_any());
            }
            if let Ok(tuple) = value.cast_exact::<PyTuple>() {
                let items: PyResult<Vec<_>> = tuple.iter().take(width).map(copy_item).collect();
                let tagged = PyDict::new(py);
                tagged.set_item(pyo3::intern!(py, "tuple"), items?)?;
                return Ok(tagged.into_any());
            }
        }
        self.other.bind(py).call1((value, depth))
    }
}

impl Copier {
    fn is_kept_whole(&self, value: &Bound<'_, PyAny>) -> bool {
        if value.is_exact_instance_of::<PyString>() {
            value.len().is_ok_and(|length| length <= self.text_limit)
        } else if value.is_exact_instance_of::<PyInt>() {
            value.extract::<i64>().is_ok()
        } else if let Ok(number) = value.cast_exact::<PyFloat>() {
            number.value().is_finite()
        } else {
            value.is_none() || value.is_exact_instance_of::<PyBool>()
        }
    }
}
