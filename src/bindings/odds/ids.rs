//! From a Python value to rows of card ids.

use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMemoryView, PySlice, PyTuple};

use crate::bindings::convert::{allow_interrupts, integer};
use crate::bindings::errors::{Read, Refusal, quote};
use crate::poker::rows::{Axis, Integer, Packed, Rows, Strided};
use crate::poker::{Card, Hand};
use crate::text::message;
use crate::{ErrorKind, Excerpt, Message};

/// An array whose last axis has five to seven items.
pub struct Ids<'py>(Bound<'py, PyUntypedArray>);

impl<'py> Ids<'py> {
    pub fn new(value: &Bound<'py, PyAny>) -> Read<Self> {
        let array = as_array(value)?;
        if !matches!(array.dtype().kind(), b'i' | b'u' | b'O') {
            let kind = &Excerpt::new(&array.dtype().to_string());
            let is_text = matches!(array.dtype().kind(), b'U' | b'S' | b'T');
            let id = if is_text { "odds-text-array" } else { "odds-not-integers" };
            return Err(Refusal::Type(message!(id, kind = kind)));
        }
        if !array.shape().last().is_some_and(|cards| Hand::SIZES.contains(cards)) {
            return Err(bad_shape(&array)?);
        }
        Ok(Self(array))
    }

    /// The shape of a result that has one item for each row.
    pub fn shape(&self) -> &[usize] {
        &self.0.shape()[..self.0.ndim() - 1]
    }

    /// Lends the rows, where they lie.
    pub fn with_rows<T>(&self, work: impl FnOnce(&dyn Rows) -> PyResult<T>) -> PyResult<T> {
        let (array, dtype) = (&self.0, self.0.dtype());
        let cards = array.shape()[array.ndim() - 1];
        if array.is_empty() {
            return work(&Packed { ids: &[], cards });
        } else if dtype.kind() == b'O' {
            return work(&Packed { ids: &self.objects()?, cards });
        } else if let Ok(bytes) = array.cast::<PyArrayDyn<u8>>()
            && array.is_c_contiguous()
        {
            return work(&Packed { ids: bytes.try_readonly()?.as_slice()?, cards });
        }
        let axes = array.shape().iter().zip(array.strides());
        let axes: Vec<_> = axes.map(|(&length, &stride)| Axis { length, stride }).collect();
        let swapped = dtype.is_native_byteorder() == Some(false);
        let integer =
            Integer { bytes: dtype.itemsize(), big_endian: cfg!(target_endian = "big") != swapped };
        let memory = self.memory(&axes)?.try_readonly()?;
        let (rows, cards) = axes.split_at(axes.len() - 1);
        work(&Strided::new(memory.as_slice()?, integer, rows, cards[0]))
    }

    /// A view of every byte from the lowest item to the highest. Unlike a typed
    /// view, it is sound for the unaligned items and odd strides of record arrays.
    fn memory(&self, axes: &[Axis]) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let py = self.0.py();
        let lowest = axes.iter().map(|axis| {
            let index = if axis.stride < 0 { axis.length as isize - 1 } else { 0 };
            PySlice::new(py, index, index + 1, 1)
        });
        let first = self.0.get_item(PyTuple::new(py, lowest)?)?.call_method1("view", ("u1",))?;
        let reach = axes.iter().map(|axis| (axis.length - 1) * axis.stride.unsigned_abs());
        let length = reach.sum::<usize>() + self.0.dtype().itemsize();
        let tricks = py.import("numpy.lib.stride_tricks")?;
        Ok(tricks.call_method1("as_strided", (first, (length,), (1,)))?.cast_into()?)
    }

    /// Python objects, as lists and pandas' nullable columns hold. What is no id becomes 255.
    fn objects(&self) -> PyResult<Vec<u8>> {
        let read = |(index, item): (usize, PyResult<Bound<'py, PyAny>>)| {
            allow_interrupts(self.0.py(), index)?;
            Ok(integer(&item?)?.and_then(|id| id.try_into().ok()).unwrap_or(u8::MAX))
        };
        self.0.getattr("flat")?.try_iter()?.enumerate().map(read).collect()
    }

    /// What is wrong with a row, counted through all the axes.
    pub fn explain(&self, row: usize) -> PyResult<Refusal> {
        let py = self.0.py();
        let mut index = self.shape().to_vec();
        let mut left = row;
        for place in index.iter_mut().rev() {
            (*place, left) = (left % *place, left / *place);
        }
        let name = match index[..] {
            [] | [_] => row.to_string(),
            _ => PyTuple::new(py, &index)?.to_string(),
        };
        let items = self.0.get_item(PyTuple::new(py, index)?)?.call_method0("tolist")?;
        let place = message!("odds-place-row", row = name);
        Ok(fault(&items)?.at(|problem| message!("located", place = place, problem = problem)))
    }
}

fn fault(row: &Bound<'_, PyAny>) -> PyResult<Refusal> {
    let mut seen = Vec::new();
    for item in row.try_iter()? {
        let item = item?;
        let Some(id) = integer(&item)? else {
            return Ok(Refusal::wrong_type(&item, message!("odds-want-id")));
        };
        let Some(card) = id.try_into().ok().and_then(Card::from_id) else {
            return Ok(size(message!("odds-bad-id", item = &quote(&item))));
        };
        if seen.contains(&card) {
            let problem = message!("odds-repeated-id", id = card.id(), card = card.mention());
            return Ok(Refusal::Value(ErrorKind::DuplicateCard, problem));
        }
        seen.push(card);
    }
    Ok(Refusal::Choice(message!("odds-array-changed")))
}

fn size(problem: Message) -> Refusal {
    Refusal::Value(ErrorKind::Size, problem)
}

fn bad_shape(array: &Bound<'_, PyUntypedArray>) -> PyResult<Refusal> {
    // Hands written as text are a likely mistake, so report that before a wrong shape.
    if array.dtype().kind() == b'O' && !array.is_empty() {
        let first = array.getattr("flat")?.get_item(0)?;
        let is_list = first.is_instance_of::<PyList>() || first.is_instance_of::<PyTuple>();
        if is_list || first.is_instance_of::<PyUntypedArray>() {
            return Ok(size(message!("odds-ragged")));
        } else if integer(&first)?.is_none() {
            return Ok(Refusal::wrong_type(&first, message!("odds-want-id")));
        }
    }
    Ok(size(message!("odds-bad-shape", shape = array.getattr("shape")?.to_string())))
}

/// NumPy, imported on first use.
pub fn numpy(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    // Import it here: if the numpy crate did, an ImportError or Ctrl-C would become a panic.
    numpy::get_array_module(py)?;
    py.import("numpy")
}

/// Whether a frame has only integer columns. If some are uint64, it gives floats all the same.
fn has_integer_columns(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    let mut kinds =
        value.getattr("dtypes")?.try_iter()?.map(|dtype| dtype?.getattr("kind")?.extract());
    Ok(kinds.all(|kind: PyResult<char>| matches!(kind, Ok('i' | 'u'))))
}

fn as_array<'py>(value: &Bound<'py, PyAny>) -> Read<Bound<'py, PyUntypedArray>> {
    let py = value.py();
    let numpy = numpy(py)?;
    let array = if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        // NumPy's own guess at a type would turn True into 1.
        numpy.call_method1("asarray", (value, "O")).map_err(|error| {
            match error.is_instance_of::<PyValueError>(py) {
                true => size(message!("odds-ragged")),
                false => error.into(),
            }
        })?
    } else if value.is_exact_instance_of::<PyUntypedArray>() {
        value.clone()
    } else if value.hasattr("__array__")? || value.is_instance_of::<PyMemoryView>() {
        if value.is_instance_of::<PyUntypedArray>()
            && py.import("numpy.ma")?.call_method1("is_masked", (value,))?.is_truthy()?
        {
            return Err(Refusal::Choice(message!("odds-masked")));
        }
        let array = numpy.call_method1("asarray", (value,))?;
        let is_float = array.getattr("dtype")?.getattr("kind")?.eq("f")?;
        match is_float && has_integer_columns(value).unwrap_or(false) {
            true => numpy.call_method1("asarray", (value.call_method1("astype", ("O",))?,))?,
            false => array,
        }
    } else {
        return Err(Refusal::wrong_type(value, message!("odds-want-ids")));
    };
    Ok(array.cast_into().map_err(PyErr::from)?)
}
