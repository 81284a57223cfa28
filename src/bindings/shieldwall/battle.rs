use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::round::{PyRound, fighters};
use crate::Excerpt;
use crate::bindings::convert::{Given, Members, Order, Reduced, items, reduce, text};
use crate::bindings::errors::{Read, Refusal};
use crate::bindings::language::say_in;
use crate::bindings::locale::say;
use crate::bindings::pictures::{self, Drawn};
use crate::shieldwall::{Battle, Replay, Round, Rules, Side, Wall};
use crate::text::message;

static OUTCOMES: Members = Members::new("arbitre.shieldwall", "Outcome");

/// Up to so many warriors, a battle is over sooner than the GIL would be won back.
const SKIRMISH: usize = 200;

fn is_skirmish(walls: [&Wall; 2]) -> bool {
    walls[0].fighters().len() + walls[1].fighters().len() <= SKIRMISH
}

fn wall(side: Side, value: &Bound<'_, PyAny>) -> Read<Wall> {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(Wall::parse(side, &text(string, Wall::MAX_TEXT)?)?);
    }
    let refuse = |value: &Bound<'_, PyAny>, index, wanted| {
        Refusal::wrong_type(value, message!(wanted)).at(|problem| side.locate(index, problem))
    };
    let given =
        items(value, Order::Matters)?.ok_or_else(|| refuse(value, None, "python-want-wall"))?;
    let letters = given.enumerate().map(|(index, item)| {
        let item = item?;
        let string = item.cast::<PyString>();
        let string = string.map_err(|_| refuse(&item, Some(index), "python-want-letter"))?;
        Ok(text(string, Excerpt::LIMIT)?.into_owned())
    });
    Wall::from_letters(side, letters)
}

/// Fight a Viking wall against a Saxon wall, and return the Battle.
///
/// A wall is 1 to 10,000 letters, as a string or any iterable. Vikings are J, B,
/// C, M and S; Saxons are E, K, W, F and P. With diagonal=False nobody strikes
/// diagonally. With close_ranks=False the dead leave gaps and nobody moves.
///
/// >>> battle("J", "E").outcome
/// <Outcome.VIKINGS: 'vikings'>
#[pyfunction]
#[pyo3(
    signature = (vikings, saxons, *, diagonal=Given(None), close_ranks=Given(None)),
    text_signature = "(vikings, saxons, *, diagonal=True, close_ranks=True)"
)]
pub fn battle(
    vikings: &Bound<'_, PyAny>,
    saxons: &Bound<'_, PyAny>,
    diagonal: Given<'_>,
    close_ranks: Given<'_>,
) -> Read<PyBattle> {
    PyBattle::new(vikings, saxons, diagonal, close_ranks)
}

/// A battle and its result. It takes the arguments of battle().
#[pyclass(name = "Battle", module = "arbitre.shieldwall", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBattle(Battle);

#[pymethods]
impl PyBattle {
    #[new]
    #[pyo3(
        signature = (vikings, saxons, *, diagonal=Given(None), close_ranks=Given(None)),
        text_signature = "(vikings, saxons, *, diagonal=True, close_ranks=True)"
    )]
    fn new(
        vikings: &Bound<'_, PyAny>,
        saxons: &Bound<'_, PyAny>,
        diagonal: Given<'_>,
        close_ranks: Given<'_>,
    ) -> Read<Self> {
        let (diagonal, close_ranks) =
            (diagonal.flag("diagonal")?, close_ranks.flag("close_ranks")?);
        let rules = Rules { diagonal, close_ranks };
        let walls = [wall(Side::Vikings, vikings)?, wall(Side::Saxons, saxons)?];
        if is_skirmish(walls.each_ref()) {
            return Ok(Self(Battle::fight(walls, rules)));
        }
        let proceed = || Python::attach(|py| py.check_signals());
        Ok(Self(vikings.py().detach(|| Battle::fight_while(walls, rules, proceed))?))
    }

    /// The Outcome.
    #[getter]
    fn outcome(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        OUTCOMES.get(py, self.0.outcome() as usize)
    }

    /// How many rounds were fought. One that would hurt nobody is not counted.
    #[getter]
    fn rounds(&self) -> usize {
        self.0.rounds()
    }

    /// The Vikings who survive, from the left.
    #[getter]
    fn vikings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        fighters(py, self.0.survivors(Side::Vikings))
    }

    /// The Saxons who survive, from the left.
    #[getter]
    fn saxons<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        fighters(py, self.0.survivors(Side::Saxons))
    }

    /// An iterator of every Round, from round 1. Each is fought when it is asked for.
    fn replay(&self) -> PyReplay {
        PyReplay {
            rounds: self.0.replay(),
            skirmish: is_skirmish(Side::ALL.map(|side| self.0.wall(side))),
        }
    }

    /// The result in a sentence.
    #[pyo3(signature = (lang=None))]
    fn describe(&self, lang: Option<&Bound<'_, PyAny>>) -> Read<String> {
        say_in(&self.0.describe(), lang)
    }

    /// The walls before any blow, as a round 0.
    #[getter]
    fn _start(&self) -> PyRound {
        let walls = Side::ALL.map(|side| self.0.wall(side).fighters().to_vec());
        PyRound(Round { number: 0, walls, blows: Vec::new() })
    }

    /// The names of the options that are turned off.
    #[getter]
    fn _rules_off(&self) -> Vec<&'static str> {
        self.options().into_iter().filter(|(_, on)| !on).map(|(name, _)| name).collect()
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
        say(&self.0.describe())
    }

    fn __repr__(&self) -> String {
        let (vikings, saxons) = self.walls();
        let off = self.options().into_iter().filter(|(_, on)| !on);
        let options: String = off.map(|(name, _)| format!(", {name}=False")).collect();
        format!("Battle('{vikings}', '{saxons}'{options})")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let options = PyDict::new(py);
        self.options().into_iter().try_for_each(|(name, on)| options.set_item(name, on))?;
        reduce::<Self>(py, self.walls(), Some(options))
    }
}

impl PyBattle {
    fn walls(&self) -> (String, String) {
        Side::ALL.map(|side| self.0.wall(side).to_string()).into()
    }

    fn options(&self) -> [(&'static str, bool); 2] {
        let Rules { diagonal, close_ranks } = self.0.rules();
        [("diagonal", diagonal), ("close_ranks", close_ranks)]
    }
}

/// The rounds of a battle, each fought when it is asked for.
#[pyclass(name = "Replay", module = "arbitre._core")]
struct PyReplay {
    rounds: Replay,
    skirmish: bool,
}

#[pymethods]
impl PyReplay {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<PyRound>> {
        // `list(replay)` runs no bytecode, so nothing else would yield or notice Ctrl-C.
        py.check_signals()?;
        let round =
            if self.skirmish { self.rounds.next() } else { py.detach(|| self.rounds.next()) };
        Ok(round.map(PyRound))
    }
}
