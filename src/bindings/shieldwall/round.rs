//! `Round` and its parts.

use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::ErrorKind;
use crate::bindings::convert::{Order, Reduced, choice, integer_in, items, reduce, text};
use crate::bindings::errors::{Read, Refusal, quote};
use crate::bindings::language::say_in;
use crate::bindings::locale;
use crate::bindings::pictures::{self, Drawn};
use crate::shieldwall::{Blow, Class, Fighter, Round, Side, Wall};
use crate::text::message;

/// A warrior: his letter, and the HP that he has left.
#[pyclass(name = "Fighter", module = "arbitre.shieldwall", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyFighter(Fighter);

#[pymethods]
impl PyFighter {
    #[new]
    fn new(letter: &Bound<'_, PyAny>, hp: &Bound<'_, PyAny>) -> Read<Self> {
        let wanted = || message!("python-want-letter");
        let string = letter.cast::<PyString>();
        let string = string.map_err(|_| Refusal::wrong_type(letter, wanted()).named("letter"))?;
        let class =
            text(string, 1)?.parse().ok().and_then(Class::from_letter).ok_or_else(|| {
                let problem =
                    message!("python-unknown-choice", item = &quote(letter), wanted = wanted());
                Refusal::Value(ErrorKind::Notation, problem).named("letter")
            })?;
        Ok(Self(Fighter { class, hp: integer_in("hp", hp, 0..=class.hp().into())? as u8 }))
    }

    /// J, B, C, M or S for a Viking; E, K, W, F or P for a Saxon.
    #[getter]
    fn letter(&self) -> char {
        self.0.class.letter()
    }

    /// The HP left: 0 once dead.
    #[getter]
    fn hp(&self) -> u8 {
        self.0.hp
    }

    /// His HP before any blow.
    #[getter]
    fn _full_hp(&self) -> u8 {
        self.0.class.hp()
    }

    /// His damage before any bonus.
    #[getter]
    fn _damage(&self) -> u8 {
        self.0.class.damage()
    }

    /// His name, such as "Free man" or "Homme libre".
    #[pyo3(signature = (lang=None))]
    fn label(&self, lang: Option<&Bound<'_, PyAny>>) -> Read<String> {
        say_in(&self.0.class.label(), lang)
    }

    fn __repr__(&self) -> String {
        format!("Fighter('{}', {})", self.letter(), self.hp())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.letter(), self.hp()), None)
    }
}

pub fn fighters<'py>(py: Python<'py>, wall: &[Fighter]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, wall.iter().copied().map(PyFighter))
}

/// One warrior striking another, in a Round.
#[pyclass(name = "Blow", module = "arbitre.shieldwall", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBlow(Blow);

#[pymethods]
impl PyBlow {
    #[new]
    fn new(
        side: &Bound<'_, PyAny>,
        attacker: &Bound<'_, PyAny>,
        target: &Bound<'_, PyAny>,
        damage: &Bound<'_, PyAny>,
    ) -> Read<Self> {
        let from_code = |code: &str| Side::ALL.into_iter().find(|side| side.code() == code);
        let index = |name, value| integer_in(name, value, 0..=Wall::MAX_WARRIORS as u64 - 1);
        Ok(Self(Blow {
            side: choice("side", side, Side::ALL.map(Side::code), from_code)?,
            attacker: index("attacker", attacker)? as usize,
            target: index("target", target)? as usize,
            damage: integer_in("damage", damage, 0..=u8::MAX.into())? as u8,
        }))
    }

    /// The attacker's side: "vikings" or "saxons".
    #[getter]
    fn side(&self) -> &'static str {
        self.0.side.code()
    }

    /// The attacker's index in his wall, as the round has it.
    #[getter]
    fn attacker(&self) -> usize {
        self.0.attacker
    }

    /// The target's index in the other wall, as the round has it.
    #[getter]
    fn target(&self) -> usize {
        self.0.target
    }

    /// The damage, with the attacker's bonus and before any Priest.
    #[getter]
    fn damage(&self) -> u8 {
        self.0.damage
    }

    fn __repr__(&self) -> String {
        let Blow { side, attacker, target, damage } = self.0;
        format!("Blow('{}', attacker={attacker}, target={target}, damage={damage})", side.code())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.side(), self.attacker(), self.target(), self.damage()), None)
    }
}

/// One round of a battle, after its blows and before ranks close.
///
/// str() draws the two walls aligned, each warrior as his letter and HP.
#[pyclass(name = "Round", module = "arbitre.shieldwall", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRound(pub Round);

#[pymethods]
impl PyRound {
    #[new]
    fn new(
        number: &Bound<'_, PyAny>,
        vikings: &Bound<'_, PyAny>,
        saxons: &Bound<'_, PyAny>,
        blows: &Bound<'_, PyAny>,
    ) -> Read<Self> {
        let wall = |name, value| parts(name, value, |fighter: &PyFighter| fighter.0);
        Ok(Self(Round {
            number: integer_in("number", number, 1..=u32::MAX.into())? as usize,
            walls: [wall("vikings", vikings)?, wall("saxons", saxons)?],
            blows: parts("blows", blows, |blow: &PyBlow| blow.0)?,
        }))
    }

    /// The round's number, from 1.
    #[getter]
    fn number(&self) -> usize {
        self.0.number
    }

    /// The Viking wall. The dead have 0 HP; with close_ranks=False they stay for good.
    #[getter]
    fn vikings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        fighters(py, &self.0.walls[Side::Vikings as usize])
    }

    /// The Saxon wall. The dead have 0 HP; with close_ranks=False they stay for good.
    #[getter]
    fn saxons<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        fighters(py, &self.0.walls[Side::Saxons as usize])
    }

    /// Every Blow: the Vikings' from the left, then the Saxons'. Skalds and Priests deal none.
    #[getter]
    fn blows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.blows.iter().copied().map(PyBlow))
    }

    fn _draw(&self, width: Option<usize>) -> String {
        self.0.draw(locale::current(), width)
    }

    /// How many places from the left each wall starts.
    #[getter]
    fn _offsets(&self) -> (usize, usize) {
        Side::ALL.map(|side| self.0.offset(side)).into()
    }

    /// The indices of the Saxons who lost less thanks to a Priest.
    #[getter]
    fn _protected(&self) -> Vec<usize> {
        self.0.protected()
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
        self._draw(None)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (vikings, saxons, blows) = (self.vikings(py)?, self.saxons(py)?, self.blows(py)?);
        Ok(format!("Round({}, vikings={vikings}, saxons={saxons}, blows={blows})", self.number()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let args = (self.number(), self.vikings(py)?, self.saxons(py)?, self.blows(py)?);
        reduce::<Self>(py, args, None)
    }
}

/// The fighters or blows of the argument `name`.
fn parts<P: PyClass, T>(name: &str, value: &Bound<'_, PyAny>, open: fn(&P) -> T) -> Read<Vec<T>> {
    const LIMIT: usize = 2 * Wall::MAX_WARRIORS;
    let refuse = |value: &Bound<'_, PyAny>| {
        let wanted = message!("python-want-parts", class = <P as PyClass>::NAME);
        Refusal::wrong_type(value, wanted).named(name)
    };
    let mut parts = Vec::new();
    for item in items(value, Order::Matters)?.ok_or_else(|| refuse(value))? {
        if parts.len() == LIMIT {
            let problem = message!("python-too-many-parts", item = &quote(value), limit = LIMIT);
            return Err(Refusal::Value(ErrorKind::Size, problem).named(name));
        }
        let item = item?;
        parts.push(open(&item.cast::<P>().map_err(|_| refuse(&item))?.borrow()));
    }
    Ok(parts)
}
