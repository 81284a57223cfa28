//! Strict readers for plain Python values.

use std::borrow::Cow;
use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyCFunction, PyDict, PyFrozenSet, PyIterator, PySet, PySlice,
    PyString, PyTuple,
};
use pyo3::{Borrowed, PyTypeInfo};

use super::errors::{Read, Refusal, quote};
use crate::ErrorKind;
use crate::text::message;

/// A string's text, cut one character past `limit`: enough for an engine to
/// refuse it, without a huge string ever being encoded.
pub fn text<'a>(string: &'a Bound<'_, PyString>, limit: usize) -> PyResult<Cow<'a, str>> {
    if string.len()? <= limit {
        return Ok(string.to_string_lossy());
    }
    let start = string.get_item(PySlice::new(string.py(), 0, limit as isize + 1, 1))?;
    Ok(Cow::Owned(start.cast::<PyString>()?.to_string_lossy().into_owned()))
}

/// An integer, NumPy's included, held to the range of `i128`. `True` is not one.
pub fn integer(value: &Bound<'_, PyAny>) -> PyResult<Option<i128>> {
    let py = value.py();
    if value.is_instance_of::<PyBool>() {
        return Ok(None);
    }
    let number = value.extract::<i64>().map(i128::from).or_else(|error| {
        if error.is_instance_of::<PyOverflowError>(py) { value.extract() } else { Err(error) }
    });
    match number {
        Ok(number) => Ok(Some(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => Ok(Some(i128::MAX)),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The argument `name`, as an integer within `range`.
pub fn integer_in(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<u64>) -> Read<u64> {
    let Some(number) = integer(value)? else {
        return Err(Refusal::wrong_type(value, message!("python-want-integer")).named(name));
    };
    u64::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high) = (range.start().to_string(), range.end().to_string());
        let problem = message!("python-out-of-range", item = &quote(value), low = low, high = high);
        Refusal::Value(ErrorKind::Size, problem).named(name)
    })
}

/// Whether the order of a collection's items carries meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Matters,
    Free,
}

/// The items of a collection. `None` for what is none, and for what would iterate
/// as something other than was meant: text, bytes, a dict, or a set if order matters.
pub fn items<'py>(
    value: &Bound<'py, PyAny>,
    order: Order,
) -> PyResult<Option<Bound<'py, PyIterator>>> {
    let is_set = value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>();
    if value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyDict>()
        || (is_set && order == Order::Matters)
    {
        return Ok(None);
    }
    match value.try_iter() {
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => Ok(None),
        items => items.map(Some),
    }
}

/// An argument that may be left out. Unlike `Option`, it tells `None` from nothing.
pub struct Given<'py>(pub Option<Bound<'py, PyAny>>);

impl<'py> FromPyObject<'_, 'py> for Given<'py> {
    type Error = Infallible;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Self(Some(value.to_owned())))
    }
}

impl Given<'_> {
    /// An option that is on by default. Only booleans count: `"no"` is truthy.
    #[inline]
    pub fn flag(&self, name: &str) -> Read<bool> {
        let Some(value) = &self.0 else { return Ok(true) };
        let refuse = |_| Refusal::wrong_type(value, message!("python-want-flag")).named(name);
        value.extract().map_err(refuse)
    }

    pub fn count(&self, name: &str, default: usize) -> Read<usize> {
        let Some(value) = &self.0 else { return Ok(default) };
        Ok(integer_in(name, value, 0..=u32::MAX.into())? as usize)
    }
}

/// One of a few fixed words, such as a language.
pub fn choice<T>(
    name: &str,
    value: &Bound<'_, PyAny>,
    choices: [&str; 2],
    parse: impl FnOnce(&str) -> Option<T>,
) -> Read<T> {
    let wanted = || message!("python-want-either", first = choices[0], second = choices[1]);
    let Ok(string) = value.cast::<PyString>() else {
        return Err(Refusal::wrong_type(value, wanted()).named(name));
    };
    parse(&text(string, 64)?).ok_or_else(|| {
        let problem = message!("python-unknown-choice", item = &quote(value), wanted = wanted());
        Refusal::Choice(problem).named(name)
    })
}

/// The members of an enum that a public module defines, in their order. Calling
/// the enum each time would cost ten times a whole evaluation.
pub struct Members {
    module: &'static str,
    name: &'static str,
    members: PyOnceLock<Vec<Py<PyAny>>>,
}

impl Members {
    pub const fn new(module: &'static str, name: &'static str) -> Self {
        Self { module, name, members: PyOnceLock::new() }
    }

    #[inline]
    pub fn all(&self, py: Python<'_>) -> PyResult<&[Py<PyAny>]> {
        let load = || {
            let members = py.import(self.module)?.getattr(self.name)?.try_iter()?;
            members.map(|member| member.map(Bound::unbind)).collect()
        };
        self.members.get_or_try_init(py, load).map(Vec::as_slice)
    }

    #[inline]
    pub fn get(&self, py: Python<'_>, index: usize) -> PyResult<Py<PyAny>> {
        Ok(self.all(py)?[index].clone_ref(py))
    }
}

/// What `__reduce__` returns.
pub type Reduced<'py> = PyResult<Bound<'py, PyTuple>>;

/// Pickles a value as a call to its public constructor, which every later
/// release must accept. So pickles need no format of their own.
pub fn reduce<'py, T: PyTypeInfo>(
    py: Python<'py>,
    args: impl IntoPyObject<'py, Target = PyTuple>,
    options: Option<Bound<'py, PyDict>>,
) -> Reduced<'py> {
    let class = py.get_type::<T>();
    match options {
        None => (class, args).into_pyobject(py),
        Some(options) => {
            let construct = py.import("copyreg")?.getattr("__newobj_ex__")?;
            (construct, (class, args, options)).into_pyobject(py)
        }
    }
}

/// Lets other threads run, and Ctrl-C through, during a long read of Python objects.
pub fn allow_interrupts(py: Python<'_>, index: usize) -> PyResult<()> {
    if index % 16_384 == 16_383 {
        // Without the pause, this thread would win the GIL back before another wakes.
        py.detach(|| std::thread::sleep(Duration::from_micros(100)));
    }
    py.check_signals()
}

/// Gives a function the public module that `help()` shows and pickles record.
pub fn public<'py>(
    home: &str,
    function: Bound<'py, PyCFunction>,
) -> PyResult<Bound<'py, PyCFunction>> {
    function.setattr("__module__", home)?;
    Ok(function)
}

/// Make a module an attribute of its parent, and one that `import` finds.
pub fn add_submodule(
    parent: &Bound<'_, PyModule>,
    name: &str,
    module: &Bound<'_, PyModule>,
) -> PyResult<()> {
    parent.setattr(name, module)?;
    parent.py().import("sys")?.getattr("modules")?.set_item(module.name()?, module)
}
