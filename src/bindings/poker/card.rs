use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyDict;
use pyo3::{IntoPyObjectExt, PyClass};

use super::input;
use super::types::{PyCard, SUITS};
use crate::bindings::convert::{Reduced, integer_in, reduce};
use crate::bindings::errors::{Read, Refusal};
use crate::bindings::locale;
use crate::bindings::pictures::{self, Drawn};
use crate::poker::{Card, Seat};
use crate::text::message;

#[pymethods]
impl PyCard {
    #[new]
    #[pyo3(signature = (card, *, notation=None))]
    pub fn new(card: &Bound<'_, PyAny>, notation: Option<&Bound<'_, PyAny>>) -> Read<Self> {
        Ok(Self(input::reader(notation)?.card(input::card(card, Seat::Only.into())?)?))
    }

    /// The card with this id, from 0 for 2♣ to 51 for A♠.
    #[staticmethod]
    fn from_id(id: &Bound<'_, PyAny>) -> Read<Self> {
        Ok(Self(Card::deck()[integer_in("id", id, 0..=51)? as usize]))
    }

    /// 4 * (rank - 2) + suit, with suits in the order ♣ ♦ ♥ ♠.
    #[getter]
    fn id(&self) -> u8 {
        self.0.id()
    }

    /// From 2 to 14, for the ace.
    #[getter]
    fn rank(&self) -> u8 {
        self.0.rank().value()
    }

    /// The Suit.
    #[getter]
    fn suit(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        SUITS.get(py, self.0.suit() as usize)
    }

    /// The card in letters: "Ks" if notation is "en", "Rp" if it is "fr".
    fn format(&self, notation: &Bound<'_, PyAny>) -> Read<String> {
        Ok(self.0.format(input::notation(notation)?))
    }

    /// As `str()` in English, whatever the language.
    fn _code(&self) -> String {
        self.0.to_string()
    }

    /// The picture that a notebook shows, as the text of an SVG file.
    #[pyo3(signature = (lang=None))]
    fn svg<'py>(this: &Bound<'py, Self>, lang: Option<&Bound<'_, PyAny>>) -> Drawn<'py> {
        pictures::svg(this, lang)
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> Drawn<'py> {
        pictures::html(this)
    }

    #[pyo3(signature = (**options))]
    fn _repr_mimebundle_<'py>(
        this: &Bound<'py, Self>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Drawn<'py> {
        pictures::bundle(this, options)
    }

    fn __str__(&self) -> String {
        self.0.show(locale::current())
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0)
    }

    fn __hash__(&self) -> u64 {
        self.0.id().into()
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> Read<Py<PyAny>> {
        equal_but_unordered(self, other, op, "python-cards-unordered")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.0.to_string(),), None)
    }
}

/// `==` and `!=` as usual; `<` raises an error that says what to use instead.
pub fn equal_but_unordered<T: PyClass + PartialEq>(
    this: &T,
    other: &Bound<'_, PyAny>,
    op: CompareOp,
    advice: &'static str,
) -> Read<Py<PyAny>> {
    let py = other.py();
    match (op, other.cast::<T>()) {
        (_, Err(_)) => Ok(py.NotImplemented()),
        (CompareOp::Eq, Ok(other)) => Ok((*this == *other.borrow()).into_py_any(py)?),
        (CompareOp::Ne, Ok(other)) => Ok((*this != *other.borrow()).into_py_any(py)?),
        _ => Err(Refusal::Type(message!(advice))),
    }
}
