//! `arbitre.dice421`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use super::convert::{
    Given, Members, Order, Reduced, allow_interrupts, integer, integer_in, items, public, reduce,
    text,
};
use super::errors::{Read, Refusal, quote};
use super::language::say_in;
use super::pictures::{self, Drawn};
use crate::ErrorKind;
use crate::dice421::{Error, Kind, MAX_TEXT, Roll, Top};
use crate::text::message;

const HOME: &str = "arbitre.dice421";

/// How many rolls are taken from an iterable of no known length before it is called endless.
const MAX_ITEMS: usize = 1_000_000;

static KINDS: Members = Members::new(HOME, "Kind");

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyRoll>()?;
    module.add("ROLLS", PyTuple::new(module.py(), Roll::all().into_iter().map(PyRoll))?)?;
    module.add_function(public(HOME, wrap_pyfunction!(sort, module)?)?)?;
    module.add_function(public(HOME, wrap_pyfunction!(points, module)?)?)?;
    module.add("compare_rolls", public(HOME, wrap_pyfunction!(compare, module)?)?)
}

pub fn read(value: &Bound<'_, PyAny>) -> Read<Roll> {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(text(string, MAX_TEXT)?.parse()?);
    } else if let Ok(roll) = value.cast::<PyRoll>() {
        return Ok(roll.get().0);
    } else if let Some(number) = integer(value)? {
        return match i64::try_from(number) {
            Ok(number) => Ok(number.to_string().parse()?),
            Err(_) => Err(Error::TextTooLong { item: quote(value) }.into()),
        };
    }
    let refuse = || Refusal::wrong_type(value, message!("python-want-roll"));
    let given = items(value, Order::Free)?.ok_or_else(refuse)?;
    let dice = given.take(MAX_TEXT + 1).map(|item| die(&item?)).collect::<Read<Vec<_>>>()?;
    if dice.len() > MAX_TEXT {
        return Err(Error::TextTooLong { item: quote(value) }.into());
    }
    Ok(Roll::from_dice(&dice, || quote(value))?)
}

/// An integer, or a digit as `list("421")` gives. What is no face at all becomes 0.
fn die(value: &Bound<'_, PyAny>) -> Read<u8> {
    if let Ok(string) = value.cast::<PyString>() {
        let digit = text(string, 1)?.parse().ok().and_then(|c: char| c.to_digit(10));
        return Ok(digit.unwrap_or(0) as u8);
    }
    let number =
        integer(value)?.ok_or_else(|| Refusal::wrong_type(value, message!("python-want-die")))?;
    Ok(u8::try_from(number).unwrap_or(0))
}

fn read_among(value: &Bound<'_, PyAny>, index: usize) -> Read<Roll> {
    let place = || message!("dice-place", number = index + 1);
    read(value).map_err(|refusal| {
        refusal.at(|problem| message!("located", place = place(), problem = problem))
    })
}

/// Sort rolls from highest to lowest, into a new list.
///
/// The list holds your own items, unchanged. Equal rolls keep their order.
///
/// >>> sort(["222", "321", "211"])
/// ['211', '222', '321']
#[pyfunction]
fn sort<'py>(rolls: &Bound<'py, PyAny>) -> Read<Bound<'py, PyList>> {
    let py = rolls.py();
    let refuse = || Refusal::wrong_type(rolls, message!("python-want-rolls"));
    let given = items(rolls, Order::Free)?.ok_or_else(refuse)?;
    let limit = rolls.len().unwrap_or(0).max(MAX_ITEMS);

    // One pile for each different roll, so that sorting costs nothing beside reading.
    let mut piles = BTreeMap::<_, Vec<_>>::new();
    for (index, item) in given.enumerate() {
        allow_interrupts(py, index)?;
        if index == limit {
            let problem = message!("python-too-many-rolls", item = &quote(rolls), limit = limit);
            return Err(Refusal::Value(ErrorKind::Size, problem));
        }
        let item = item?;
        piles.entry(Reverse(read_among(&item, index)?)).or_default().push(item);
    }
    Ok(PyList::new(py, piles.into_values().flatten().collect::<Vec<_>>())?)
}

/// 1 if the first roll wins, -1 if the second does, and 0 if they are the same roll.
///
/// >>> compare("611", "666")
/// 1
#[pyfunction]
fn compare(first: &Bound<'_, PyAny>, second: &Bound<'_, PyAny>) -> Read<i8> {
    Ok(read_among(first, 0)?.cmp(&read_among(second, 1)?) as i8)
}

/// What a roll scores. top, 8 or more, is what 4-2-1 scores.
///
/// Points alone do not order rolls: use compare or sort for that.
///
/// >>> points("511")
/// 5
#[pyfunction]
#[pyo3(signature = (roll, *, top=Given(None)), text_signature = "(roll, *, top=10)")]
fn points(roll: &Bound<'_, PyAny>, top: Given<'_>) -> Read<u64> {
    let top = match top.0 {
        Some(top) => Top::new(integer_in("top", &top, 0..=u64::MAX)?)?,
        None => Top::default(),
    };
    Ok(read(roll)?.points(top))
}

/// Three dice, in any order: "421", 421, "4-2-1", "4 2 1", "⚃⚁⚀" or (4, 2, 1).
///
/// Rolls are ordered by the rules of the game: the greater wins.
///
/// >>> Roll("1-2-1") > Roll(222)
/// True
#[pyclass(name = "Roll", module = "arbitre.dice421", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct PyRoll(pub Roll);

#[pymethods]
impl PyRoll {
    #[new]
    fn new(roll: &Bound<'_, PyAny>) -> Read<Self> {
        read(roll).map(Self)
    }

    /// The three dice, highest first.
    #[getter]
    fn dice(&self) -> (u8, u8, u8) {
        self.0.dice().into()
    }

    /// From 1 for 221 to 56 for 421.
    #[getter]
    fn rank(&self) -> usize {
        self.0.rank()
    }

    /// The Kind of combination.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        // Python lists the kinds from the best down.
        KINDS.get(py, Kind::FourTwoOne as usize - self.0.kind() as usize)
    }

    /// What a player would call it, such as "Brelan de cinq".
    #[pyo3(signature = (lang=None))]
    fn describe(&self, lang: Option<&Bound<'_, PyAny>>) -> Read<String> {
        say_in(&self.0.describe(), lang)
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
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Roll('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.0.to_string(),), None)
    }
}
