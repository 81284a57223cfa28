//! `advise` and `Advice`.

use num_bigint::BigUint;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::bindings::convert::{Given, Reduced, integer_in, reduce};
use crate::bindings::dice421::{PyRoll, read};
use crate::bindings::errors::{Read, Refusal};
use crate::bindings::language::say_in;
use crate::bindings::locale::say;
use crate::bindings::pictures::{self, Drawn};
use crate::dice421::{Advice, Goal, MAX_THROWS, Top};
use crate::text::message;

/// The best play with throws left (0 to 100), as an Advice.
///
/// roll is what lies on the table; leave it out before the first throw. The play
/// gives the best chance to make one roll, or to beat one strictly, or else the
/// most points on average, where top is what 4-2-1 scores.
///
/// >>> advice = advise("652", throws=1, make="421")
/// >>> advice.keep, advice.value
/// ((2,), Fraction(1, 18))
#[pyfunction]
#[pyo3(
    signature = (roll=None, *, throws, make=None, beat=None, top=Given(None)),
    text_signature = "(roll=None, *, throws, make=None, beat=None, top=10)"
)]
pub fn advise(
    roll: Option<&Bound<'_, PyAny>>,
    throws: &Bound<'_, PyAny>,
    make: Option<&Bound<'_, PyAny>>,
    beat: Option<&Bound<'_, PyAny>>,
    top: Given<'_>,
) -> Read<PyAdvice> {
    PyAdvice::new(roll, throws, make, beat, top)
}

/// Which dice to keep, and what best play is worth. It takes the arguments of advise().
#[pyclass(name = "Advice", module = "arbitre.dice421", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyAdvice(pub Advice);

#[pymethods]
impl PyAdvice {
    #[new]
    #[pyo3(
        signature = (roll=None, *, throws, make=None, beat=None, top=Given(None)),
        text_signature = "(roll=None, *, throws, make=None, beat=None, top=10)"
    )]
    fn new(
        roll: Option<&Bound<'_, PyAny>>,
        throws: &Bound<'_, PyAny>,
        make: Option<&Bound<'_, PyAny>>,
        beat: Option<&Bound<'_, PyAny>>,
        top: Given<'_>,
    ) -> Read<Self> {
        let (py, roll) = (throws.py(), roll.map(read).transpose()?);
        let throws = integer_in("throws", throws, 0..=MAX_THROWS as u64)? as usize;
        let top = match top.0 {
            Some(top) => Top::new(integer_in("top", &top, 0..=u64::MAX)?)?,
            None => Top::default(),
        };
        let goal = match (make, beat) {
            (None, None) => Goal::Points(top),
            (Some(make), None) => Goal::Make(read(make).map_err(|refusal| refusal.named("make"))?),
            (None, Some(beat)) => Goal::Beat(read(beat).map_err(|refusal| refusal.named("beat"))?),
            (Some(_), Some(_)) => return Err(Refusal::Choice(message!("odds-two-goals"))),
        };
        Ok(Self(py.detach(|| Advice::new(roll, throws, goal))?))
    }

    /// The dice to keep, highest first. All three means stop.
    #[getter]
    fn keep<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.keep())
    }

    /// The chance of success, or else the mean points, as an exact Fraction.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let parts: (BigUint, BigUint) = self.0.value().clone().into();
        py.import("fractions")?.call_method1("Fraction", parts)
    }

    /// What to do and what it is worth, in two sentences.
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

    /// The Roll on the table; None before the first throw.
    #[getter]
    fn _roll(&self) -> Option<PyRoll> {
        self.0.roll().map(PyRoll)
    }

    #[getter]
    fn _throws(&self) -> usize {
        self.0.throws()
    }

    /// "make", "beat" or "points".
    #[getter]
    fn _goal(&self) -> &'static str {
        match self.0.goal() {
            Goal::Make(_) => "make",
            Goal::Beat(_) => "beat",
            Goal::Points(_) => "points",
        }
    }

    /// The Roll to make or to beat.
    #[getter]
    fn _target(&self) -> Option<PyRoll> {
        match self.0.goal() {
            Goal::Make(roll) | Goal::Beat(roll) => Some(PyRoll(roll)),
            Goal::Points(_) => None,
        }
    }

    fn __str__(&self) -> String {
        say(&self.0.describe())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut arguments = Vec::from_iter(self.0.roll().map(|roll| format!("'{roll}'")));
        for (name, value) in self.options(py)? {
            arguments.push(format!("{name}={}", value.repr()?));
        }
        Ok(format!("Advice({})", arguments.join(", ")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.0.roll().map(|roll| roll.to_string()),), Some(self.options(py)?))
    }
}

impl PyAdvice {
    /// The constructor's keywords, without those that have their default.
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let options = PyDict::new(py);
        options.set_item("throws", self.0.throws())?;
        match self.0.goal() {
            Goal::Make(roll) | Goal::Beat(roll) => {
                options.set_item(self._goal(), roll.to_string())?
            }
            Goal::Points(top) if top != Top::default() => options.set_item("top", top.points())?,
            Goal::Points(_) => {}
        }
        Ok(options)
    }
}
