use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyDict, PyIterator, PySlice, PyTuple};

use super::card::equal_but_unordered;
use super::input;
use super::types::{CATEGORIES, PyCard, PyHand};
use crate::bindings::convert::{Reduced, integer, reduce};
use crate::bindings::errors::{Read, Refusal, quote};
use crate::bindings::language::say_in;
use crate::bindings::locale::{self, say};
use crate::bindings::pictures::{self, Drawn};
use crate::poker::{Card, Seat};
use crate::text::message;

#[pymethods]
impl PyHand {
    #[new]
    #[pyo3(signature = (cards, *, notation=None))]
    fn new(cards: &Bound<'_, PyAny>, notation: Option<&Bound<'_, PyAny>>) -> Read<Self> {
        Ok(Self(input::reader(notation)?.hand(&input::cards(cards, Seat::Only)?)?))
    }

    /// The Category of the best five cards.
    #[getter]
    fn category(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        CATEGORIES.get(py, self.0.category() as usize)
    }

    /// From 1 to 7462: the higher wins, and equal strengths tie.
    #[getter]
    fn strength(&self) -> u16 {
        self.0.strength().value()
    }

    /// The five cards that count, most significant first.
    #[getter]
    fn best<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, &self.0.best())
    }

    /// What a player would say, such as "Full aux Rois par les Sept".
    #[pyo3(signature = (lang=None))]
    fn describe(&self, lang: Option<&Bound<'_, PyAny>>) -> Read<String> {
        say_in(&self.0.describe(), lang)
    }

    /// The cards in the letters of notation "en" or "fr", parted by spaces.
    fn format(&self, notation: &Bound<'_, PyAny>) -> Read<String> {
        let notation = input::notation(notation)?;
        Ok(Card::join(self.0.cards(), |card| card.format(notation)))
    }

    /// The position of a card, in any form. Raises ValueError if it is absent.
    #[pyo3(signature = (card, start=0, stop=7, /))]
    fn index(&self, card: &Bound<'_, PyAny>, start: isize, stop: isize) -> PyResult<usize> {
        let range = PySlice::new(card.py(), start, stop, 1).indices(self.__len__() as isize)?;
        let in_range = |&index: &usize| (range.start..range.stop).contains(&(index as isize));
        let absent = || PyValueError::new_err(say(&message!("python-absent", item = &quote(card))));
        self.position(card)?.filter(in_range).ok_or_else(absent)
    }

    /// 1 if the hand holds this card, else 0.
    #[pyo3(signature = (card, /))]
    fn count(&self, card: &Bound<'_, PyAny>) -> Read<usize> {
        Ok(self.position(card)?.into_iter().count())
    }

    fn __contains__(&self, card: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.position(card)?.is_some())
    }

    fn __len__(&self) -> usize {
        self.0.cards().len()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, cards) = (index.py(), self.0.cards());
        if index.is_instance_of::<PySlice>() {
            return tuple(py, cards)?.as_any().get_item(index);
        }
        let refuse = || Refusal::wrong_type(index, message!("python-want-integer"));
        let given = integer(index)?.ok_or_else(refuse)?;
        let from_start = if given < 0 { given + cards.len() as i128 } else { given };
        let card =
            usize::try_from(from_start).ok().and_then(|at| cards.get(at)).ok_or_else(|| {
                let problem =
                    message!("python-index", item = &quote(index), last = cards.len() - 1);
                PyIndexError::new_err(say(&problem))
            })?;
        Ok(Bound::new(py, PyCard(*card))?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        tuple(py, self.0.cards())?.try_iter()
    }

    /// The cards that make the category.
    #[getter]
    fn _making<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, &self.0.making())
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
        let lang = locale::current();
        Card::join(self.0.cards(), |card| card.show(lang))
    }

    fn __repr__(&self) -> String {
        format!("Hand('{}')", self.0)
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        hasher.finish()
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> Read<Py<PyAny>> {
        equal_but_unordered(self, other, op, "python-hands-unordered")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.0.to_string(),), None)
    }
}

impl PyHand {
    /// Text and pairs are read as cards, so that `"Ks" in hand` is not quietly false.
    fn position(&self, value: &Bound<'_, PyAny>) -> Read<Option<usize>> {
        let card = match PyCard::new(value, None) {
            Err(Refusal::Type(_)) => return Ok(None),
            card => card?.0,
        };
        Ok(self.0.cards().iter().position(|&held| held == card))
    }
}

pub fn tuple<'py>(py: Python<'py>, cards: &[Card]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cards.iter().map(|&card| PyCard(card)))
}
