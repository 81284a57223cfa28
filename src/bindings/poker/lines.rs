//! What the command line needs beyond the public API.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::input;
use super::showdown::PyShowdown;
use crate::Explain;
use crate::bindings::convert::{Given, text};
use crate::bindings::errors::Read;
use crate::bindings::locale::{self, say};
use crate::poker::{self, DealFile, Deck, Entry, MAX_TEXT, Reader};

/// A line's number, its kind ("deal", "skipped" or "error"), and its Showdown or text.
type Line = (u64, &'static str, Py<PyAny>);

/// How many readable cards a text has, whatever else is in it.
#[pyfunction]
pub fn count_cards(line: &Bound<'_, PyString>) -> PyResult<usize> {
    Ok(poker::count_cards(&text(line, MAX_TEXT)?))
}

/// Judges as the command line does: the language settles a `c` that nothing else does.
#[pyclass(module = "arbitre._core")]
pub struct Judge {
    reader: Reader,
    deck: Deck,
    file: DealFile,
}

#[pymethods]
impl Judge {
    #[new]
    #[pyo3(signature = (*, notation, one_deck))]
    fn new(notation: Option<&Bound<'_, PyAny>>, one_deck: Given<'_>) -> Read<Self> {
        let fallback = Some(locale::current().into());
        let reader = Reader { fallback, ..input::reader(notation)? };
        let deck = input::deck(&one_deck)?;
        Ok(Self { reader, deck, file: DealFile::new(reader, deck) })
    }

    /// Hands given one by one.
    fn hands(
        &self,
        hands: &Bound<'_, PyAny>,
        board: Option<&Bound<'_, PyAny>>,
    ) -> Read<PyShowdown> {
        PyShowdown::read(hands, board, self.reader, self.deck)
    }

    /// One hand or one deal, written as in a file.
    fn line(&self, line: &Bound<'_, PyString>) -> Read<PyShowdown> {
        let hands = poker::scan_deal(&text(line, MAX_TEXT)?)?;
        Ok(PyShowdown(self.reader.showdown(&hands, &[], self.deck)?))
    }

    /// The next piece of a file. Good lines are returned only if `deals` is true.
    #[pyo3(signature = (piece, *, last, deals))]
    fn feed(
        &mut self,
        py: Python<'_>,
        piece: &str,
        last: bool,
        deals: bool,
    ) -> PyResult<Vec<Line>> {
        let mut entries = Vec::new();
        let mut report = |number, entry| {
            if deals || !matches!(entry, Entry::Deal(_)) {
                entries.push((number, entry));
            }
        };
        py.detach(|| {
            self.file.feed(piece, &mut report);
            if last {
                self.file.finish(&mut report);
            }
        });
        let convert = |(number, entry)| match entry {
            Entry::Deal(showdown) => Ok((number, "deal", PyShowdown(showdown).into_py_any(py)?)),
            Entry::Skipped(title) => Ok((number, "skipped", title.to_string().into_py_any(py)?)),
            Entry::Bad(error) => Ok((number, "error", say(&error.message()).into_py_any(py)?)),
        };
        entries.into_iter().map(convert).collect()
    }

    /// The score of the file so far.
    fn totals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (totals, result) = (self.file.totals(), PyDict::new(py));
        result.set_item("deals", totals.deals)?;
        result.set_item("wins", &totals.wins)?;
        result.set_item("ties", totals.ties)?;
        result.set_item("single_hands", totals.single_hands)?;
        result.set_item("categories", totals.categories)?;
        Ok(result)
    }
}
