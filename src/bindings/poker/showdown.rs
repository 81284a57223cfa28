use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::hand::tuple;
use super::input;
use super::types::PyHand;
use crate::bindings::convert::{Given, Reduced, reduce};
use crate::bindings::errors::Read;
use crate::bindings::language::say_in;
use crate::bindings::locale::say;
use crate::bindings::pictures::{self, Drawn};
use crate::poker::{Card, Deck, Reader, Seat, Showdown};

/// Judge one or more players, and return a Showdown.
///
/// With a board, each player's cards and the board make 5 to 7 together. A card
/// in two hands is a DuplicateCardError, unless one_deck is False.
///
/// >>> showdown(["9h Ks", "9s Ah"], board="10s Jd Qc 6d 5c").winners
/// (0,)
#[pyfunction]
#[pyo3(
    signature = (hands, *, board=None, one_deck=Given(None), notation=None),
    text_signature = "(hands, *, board=None, one_deck=True, notation=None)"
)]
pub fn showdown(
    hands: &Bound<'_, PyAny>,
    board: Option<&Bound<'_, PyAny>>,
    one_deck: Given<'_>,
    notation: Option<&Bound<'_, PyAny>>,
) -> Read<PyShowdown> {
    PyShowdown::new(hands, board, one_deck, notation)
}

/// Who wins among several hands, and why. It takes the arguments of showdown().
#[pyclass(name = "Showdown", module = "arbitre.poker", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyShowdown(pub Showdown);

#[pymethods]
impl PyShowdown {
    #[new]
    #[pyo3(
        signature = (hands, *, board=None, one_deck=Given(None), notation=None),
        text_signature = "(hands, *, board=None, one_deck=True, notation=None)"
    )]
    fn new(
        hands: &Bound<'_, PyAny>,
        board: Option<&Bound<'_, PyAny>>,
        one_deck: Given<'_>,
        notation: Option<&Bound<'_, PyAny>>,
    ) -> Read<Self> {
        Self::read(hands, board, input::reader(notation)?, input::deck(&one_deck)?)
    }

    /// The indices of the players who win: several in a tie.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.winners().collect::<Vec<_>>())
    }

    /// Each player's Hand, with the board.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.hands().iter().cloned().map(PyHand))
    }

    #[getter]
    fn _board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.board())
    }

    /// A sentence that says who wins and names the deciding card. It counts players from 1.
    #[pyo3(signature = (lang=None))]
    fn describe(&self, lang: Option<&Bound<'_, PyAny>>) -> Read<String> {
        say_in(&self.0.describe(), lang)
    }

    /// The best loser and, if a card decides, its position in each `best`.
    #[getter]
    fn _decider(&self) -> Option<(usize, Option<usize>)> {
        self.0.decider().map(|decider| (decider.runner_up, decider.position))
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
        let mut call = format!("Showdown(['{}']", self.own_cards().join("', '"));
        if !self.0.board().is_empty() {
            call += &format!(", board='{}'", write(self.0.board()));
        }
        if self.0.deck() == Deck::Several {
            call += ", one_deck=False";
        }
        call + ")"
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let options = PyDict::new(py);
        options.set_item("board", write(self.0.board()))?;
        options.set_item("one_deck", self.0.deck() == Deck::One)?;
        reduce::<Self>(py, (self.own_cards(),), Some(options))
    }
}

impl PyShowdown {
    pub fn read(
        hands: &Bound<'_, PyAny>,
        board: Option<&Bound<'_, PyAny>>,
        reader: Reader,
        deck: Deck,
    ) -> Read<Self> {
        let board = board.map(|board| input::cards(board, Seat::Board)).transpose()?;
        let hands = input::hands(hands, board.is_some())?;
        Ok(Self(reader.showdown(&hands, &board.unwrap_or_default(), deck)?))
    }

    fn own_cards(&self) -> Vec<String> {
        self.0.own_cards().map(write).collect()
    }
}

fn write(cards: &[Card]) -> String {
    Card::join(cards, |card| card.to_string())
}
