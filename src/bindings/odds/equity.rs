//! `equity` and `Equity`.

use std::num::NonZeroU64;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::job::{self, Job};
use crate::bindings::convert::{Given, Order, Reduced, integer_in, items, reduce, text};
use crate::bindings::errors::{Read, Refusal};
use crate::bindings::language::say_in;
use crate::bindings::locale::say;
use crate::bindings::pictures::{self, Drawn};
use crate::bindings::poker::input;
use crate::bindings::poker::types::PyCard;
use crate::poker::holdem::{
    Entry, Equity, Error, Failure, MAX_PLAYERS, MAX_RANGE_TEXT, MAX_SAMPLES, Player, Spot,
};
use crate::poker::{Card, Seat};
use crate::text::message;

type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;
type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;

/// Each player's chances at Texas hold'em, as an Equity.
///
/// Each of the 2 to 9 players is two cards, or a range such as "QQ+,AKs,T9s-65s"
/// or "random". board has up to five cards, and dead those that nobody can get.
/// Letters are English, so c is clubs, unless notation is "fr".
///
/// Two players are exact, and so are more unless the work is too great. Then, or
/// if samples is given, deals are drawn at random; a seed repeats them.
///
/// >>> result = equity(["AhKh", "QsQd"])
/// >>> result.wins, result.deals, round(result.shares[0], 4)
/// ((787966, 917606), 1712304, 0.4621)
#[pyfunction]
#[pyo3(signature = (players, *, board=None, dead=None, samples=None, seed=None, threads=None, notation=None))]
pub fn equity(
    players: &Bound<'_, PyAny>,
    board: Optional<'_, '_>,
    dead: Optional<'_, '_>,
    samples: Optional<'_, '_>,
    seed: Optional<'_, '_>,
    threads: Optional<'_, '_>,
    notation: Optional<'_, '_>,
) -> Read<PyEquity> {
    solve(players.py(), spot(players, board, dead, notation)?, samples, seed, &Job::new(threads)?)
}

/// `equity` for the command line: `progress` is told the share of the work that is done.
#[pyfunction]
#[pyo3(signature = (players, progress, *, board, dead, samples, seed, threads, notation))]
#[expect(clippy::too_many_arguments, reason = "they are the keywords of `equity`")]
pub fn watched_equity(
    players: &Bound<'_, PyAny>,
    progress: Py<PyAny>,
    board: Optional<'_, '_>,
    dead: Optional<'_, '_>,
    samples: Optional<'_, '_>,
    seed: Optional<'_, '_>,
    threads: Optional<'_, '_>,
    notation: Optional<'_, '_>,
) -> Read<PyEquity> {
    let job = Job::new(threads)?.reporting_to(progress);
    solve(players.py(), spot(players, board, dead, notation)?, samples, seed, &job)
}

fn solve(
    py: Python<'_>,
    spot: Spot,
    samples: Optional<'_, '_>,
    seed: Optional<'_, '_>,
    job: &Job,
) -> Read<PyEquity> {
    let samples = samples.map(|count| integer_in("samples", count, 1..=MAX_SAMPLES)).transpose()?;
    let (samples, seed) = (samples.and_then(NonZeroU64::new), job::seed(seed)?);
    let equity = job.run(py, |scope| match spot.equity(samples, seed, scope) {
        Ok(equity) => Ok(Ok(equity)),
        Err(Failure::Refused(error)) => Ok(Err(error)),
        Err(Failure::Stopped(stopped)) => Err(stopped),
    })?;
    Ok(PyEquity(equity?))
}

fn spot(
    players: &Bound<'_, PyAny>,
    board: Optional<'_, '_>,
    dead: Optional<'_, '_>,
    notation: Optional<'_, '_>,
) -> Read<Spot> {
    let refuse = || Refusal::wrong_type(players, message!("odds-want-players"));
    let given = items(players, Order::Matters)?.ok_or_else(refuse)?.take(MAX_PLAYERS + 1);
    let players = given
        .enumerate()
        .map(|(index, player)| entry(&player?, index))
        .collect::<Read<Vec<_>>>()?;
    let cards = |value: Optional<'_, '_>, seat| {
        value.map_or(Ok(Vec::new()), |cards| input::cards(cards, seat))
    };
    let (board, dead) = (cards(board, Seat::Board)?, cards(dead, Seat::Dead)?);
    Ok(Spot::read(&players, &board, &dead, input::reader(notation)?.notation)?)
}

fn entry(value: &Bound<'_, PyAny>, player: usize) -> Read<Entry> {
    Ok(match value.cast::<PyString>() {
        Ok(string) => Entry::Text(text(string, MAX_RANGE_TEXT)?.into_owned()),
        Err(_) => Entry::Cards(input::cards(value, Seat::Player(player))?),
    })
}

/// Each player's chances at Texas hold'em, as equity() returns them.
///
/// The constructor only rebuilds a result: outcomes maps each tuple of winners to
/// its number of deals.
#[pyclass(name = "Equity", module = "arbitre.poker", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyEquity(pub Equity);

#[pymethods]
impl PyEquity {
    #[new]
    #[pyo3(
        signature = (players, outcomes, *, board=None, dead=None, exact=Given(None)),
        text_signature = "(players, outcomes, *, board=None, dead=None, exact=True)"
    )]
    fn new(
        players: &Bound<'_, PyAny>,
        outcomes: &Bound<'_, PyAny>,
        board: Optional<'_, '_>,
        dead: Optional<'_, '_>,
        exact: Given<'_>,
    ) -> Read<Self> {
        let spot = spot(players, board, dead, None)?;
        let refuse = |_| Refusal::wrong_type(outcomes, message!("odds-want-outcomes"));
        let outcome = |(winners, deals): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
            let winners = winners.cast_into::<PyTuple>().map_err(|_| Error::BadOutcomes)?;
            let seat =
                |index| Ok(integer_in("outcomes", &index, 0..=MAX_PLAYERS as u64 - 1)? as usize);
            let winners = winners.iter().map(seat).collect::<Read<_>>()?;
            Ok((winners, integer_in("outcomes", &deals, 0..=u64::MAX)?))
        };
        let given = outcomes.cast::<PyDict>().map_err(refuse)?.copy()?;
        let outcomes = given.iter().map(outcome).collect::<Read<Vec<_>>>()?;
        Ok(Self(Equity::new(spot, &outcomes, exact.flag("exact")?)?))
    }

    /// Each player's mean share of the pot. They add up to 1.
    #[getter]
    fn shares<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        PyTuple::new(py, self.seats().map(|player| self.0.share(player)))
    }

    /// For each player, the number of deals that they win alone.
    #[getter]
    fn wins<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        PyTuple::new(py, self.seats().map(|player| self.0.wins(player)))
    }

    /// For each player, the number of deals in which they split the pot.
    #[getter]
    fn ties<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        PyTuple::new(py, self.seats().map(|player| self.0.ties(player)))
    }

    /// How many deals were counted. A deal is two cards for each player, and a board.
    #[getter]
    fn deals(&self) -> u64 {
        self.0.deals()
    }

    /// True if every deal was counted, and False for a random sample.
    #[getter]
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    /// The largest standard error of a share; 0 when exact.
    #[getter]
    fn error(&self) -> f64 {
        self.0.error()
    }

    /// Each player's share in words, and how it was found. It counts players from 1.
    #[pyo3(signature = (lang=None))]
    fn describe(&self, lang: Optional<'_, '_>) -> Read<String> {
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

    /// Each player's cards or range, the same in every language.
    #[getter]
    fn _players<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        PyTuple::new(py, self.texts())
    }

    /// Each player's two Cards; none for a range.
    #[getter]
    fn _cards<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        let own = |player: &Player| cards(py, player.cards().as_ref().map_or(&[], |cards| cards));
        PyTuple::new(py, self.0.spot().players().iter().map(own).collect::<PyResult<Vec<_>>>()?)
    }

    #[getter]
    fn _board<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        cards(py, self.0.spot().board())
    }

    #[getter]
    fn _dead<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        cards(py, self.0.spot().dead())
    }

    /// For each player, in words: what they hold, and their share, wins and ties as percentages.
    #[pyo3(signature = (lang=None))]
    fn _rows(&self, lang: Optional<'_, '_>) -> Read<Vec<Vec<String>>> {
        let row = |player| self.0.row(player).iter().map(|cell| say_in(cell, lang)).collect();
        self.seats().map(row).collect()
    }

    /// A line each for the board and the dead cards, if there are any.
    #[pyo3(signature = (lang=None))]
    fn _setting(&self, lang: Optional<'_, '_>) -> Read<Vec<String>> {
        self.0.setting().iter().map(|line| say_in(line, lang)).collect()
    }

    /// A sentence on how the shares were found.
    #[pyo3(signature = (lang=None))]
    fn _method(&self, lang: Optional<'_, '_>) -> Read<String> {
        say_in(&self.0.method(), lang)
    }

    fn __str__(&self) -> String {
        say(&self.0.describe())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut call = format!("Equity(['{}'], {}", self.texts().join("', '"), self.outcomes(py)?);
        for (name, value) in self.options(py)? {
            call += &format!(", {name}={}", value.repr()?);
        }
        Ok(call + ")")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.texts(), self.outcomes(py)?), Some(self.options(py)?))
    }
}

impl PyEquity {
    fn seats(&self) -> std::ops::Range<usize> {
        0..self.0.spot().players().len()
    }

    fn texts(&self) -> Vec<&str> {
        self.0.spot().players().iter().map(Player::text).collect()
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let outcomes = PyDict::new(py);
        for (winners, deals) in self.0.outcomes() {
            outcomes.set_item(PyTuple::new(py, winners)?, deals)?;
        }
        Ok(outcomes)
    }

    /// The constructor's keywords, without those that have their default.
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (options, spot) = (PyDict::new(py), self.0.spot());
        for (name, cards) in [("board", spot.board()), ("dead", spot.dead())] {
            if !cards.is_empty() {
                options.set_item(name, Card::join(cards, |card| card.to_string()))?;
            }
        }
        if !self.0.is_exact() {
            options.set_item("exact", false)?;
        }
        Ok(options)
    }
}

fn cards<'py>(py: Python<'py>, cards: &[Card]) -> Tuple<'py> {
    PyTuple::new(py, cards.iter().copied().map(PyCard))
}
