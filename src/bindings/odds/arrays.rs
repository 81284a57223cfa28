//! The functions that take or make NumPy arrays.

use arrayvec::ArrayVec;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::ids::{Ids, numpy};
use super::job::{self, Job};
use crate::ErrorKind;
use crate::bindings::convert::{Given, Order, allow_interrupts, integer_in, items};
use crate::bindings::errors::{Read, Refusal, quote};
use crate::bindings::poker::input;
use crate::poker::rows::{self, Path, Score};
use crate::poker::{Card, Hand, QuickHand, Reader, Sampler, Seat};
use crate::text::message;

/// How many hands are taken from an iterable of no known length before it is called endless.
const MAX_ITEMS: usize = 3_000_000;

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// The strength of each hand in an array of card ids, as uint16 from 1 to 7462.
///
/// ids has integers of any type, and the shape (..., 5), (..., 6) or (..., 7). A
/// card's id is 4 * (rank - 2) + suit. A large array is shared among all cores,
/// or among at most threads.
///
/// >>> strengths(encode(["As Ks Qs Js Ts", "7c 5d 4h 3s 2c"]))
/// array([7462,    1], dtype=uint16)
#[pyfunction]
#[pyo3(signature = (ids, *, threads=None))]
pub fn strengths<'py>(
    ids: &Bound<'py, PyAny>,
    threads: Option<&Bound<'py, PyAny>>,
) -> Read<Array<'py, u16>> {
    scores(ids, threads)
}

/// As strengths, but gives the value of each hand's Category, as uint8 from 0 to 8.
///
/// >>> categories(encode(["As Ks Qs Js Ts", "Rp 5t Dc Rt 5c"]))
/// array([8, 2], dtype=uint8)
#[pyfunction]
#[pyo3(signature = (ids, *, threads=None))]
pub fn categories<'py>(
    ids: &Bound<'py, PyAny>,
    threads: Option<&Bound<'py, PyAny>>,
) -> Read<Array<'py, u8>> {
    scores(ids, threads)
}

fn scores<'py, T: Score + Element>(
    ids: &Bound<'py, PyAny>,
    threads: Option<&Bound<'py, PyAny>>,
) -> Read<Array<'py, T>> {
    let (py, job, ids) = (ids.py(), Job::new(threads)?, Ids::new(ids)?);
    let (scores, bad_row) = filled(py, ids.shape(), |scores| {
        ids.with_rows(|rows| job.run(py, |scope| rows::rank(rows, scores, Path::best(), scope)))
    })?;
    match bad_row {
        Some(row) => Err(ids.explain(row)?),
        None => Ok(scores),
    }
}

/// A new array. NumPy makes it, so that a lack of memory is a MemoryError.
fn filled<'py, T: Element, R>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]) -> PyResult<R>,
) -> PyResult<(Array<'py, T>, R)> {
    let numpy = numpy(py)?;
    let array: Array<'py, T> =
        numpy.call_method1("empty", (shape, T::get_dtype(py)))?.cast_into()?;
    let result = fill(array.try_readwrite()?.as_slice_mut()?)?;
    Ok((array, result))
}

/// The ids of n random hands, each from a fresh deck, as uint8 of shape (n, cards).
///
/// A seed, from 0 to 2**64 - 1, gives the same hands on every platform and in
/// every release.
///
/// >>> sample(1000, cards=7, seed=1).shape
/// (1000, 7)
#[pyfunction]
#[pyo3(signature = (n, *, cards=Given(None), seed=None), text_signature = "(n, *, cards=5, seed=None)")]
pub fn sample<'py>(
    n: &Bound<'py, PyAny>,
    cards: Given<'py>,
    seed: Option<&Bound<'py, PyAny>>,
) -> Read<Array<'py, u8>> {
    let shape = [integer_in("n", n, 0..=u32::MAX.into())? as usize, cards.count("cards", 5)?];
    let sampler = Sampler::new(shape[1], job::seed(seed)?)?;
    let fill = |ids: &mut [u8]| Job::default().run(n.py(), |scope| sampler.fill(ids, scope));
    Ok(filled(n.py(), &shape, fill)?.0)
}

/// The ids of the cards of some hands, as uint8 with one row for each hand.
///
/// The hands must have the same number of cards. The suit c is settled hand by hand.
///
/// >>> encode(["2c 2d 2h 2s As", "Rp 5t Dc Rt 5c"])
/// array([[ 0,  1,  2,  3, 51],
///        [47, 12, 42, 44, 14]], dtype=uint8)
#[pyfunction]
#[pyo3(signature = (hands, *, notation=None))]
pub fn encode<'py>(
    hands: &Bound<'py, PyAny>,
    notation: Option<&Bound<'py, PyAny>>,
) -> Read<Bound<'py, PyArray2<u8>>> {
    let (py, reader) = (hands.py(), input::reader(notation)?);
    let refuse = || Refusal::wrong_type(hands, message!("odds-want-hands"));
    let given = items(hands, Order::Matters)?.ok_or_else(refuse)?;
    let limit = hands.len().unwrap_or(0).max(MAX_ITEMS);

    let (mut ids, mut size) = (Vec::new(), None);
    for (index, hand) in given.enumerate() {
        allow_interrupts(py, index)?;
        if index == limit {
            let problem = message!("odds-too-many-hands", item = &quote(hands), limit = limit);
            return Err(Refusal::Value(ErrorKind::Size, problem));
        }
        let place = || message!("poker-place-hand", hand = index + 1, card = 0u8);
        let locate = |problem| message!("located", place = place(), problem = problem);
        let hand = hand?;
        let cards = cards(&hand, reader).map_err(|refusal| refusal.at(locate))?;
        let first = *size.get_or_insert(cards.len());
        if cards.len() != first {
            let problem = message!(
                "odds-uneven-hands",
                item = &quote(&hand),
                count = cards.len(),
                first = first
            );
            return Err(Refusal::Value(ErrorKind::Size, locate(problem)));
        }
        ids.extend(cards.into_iter().map(Card::id));
    }
    numpy(py)?;
    let size = size.unwrap_or(*Hand::SIZES.start());
    let shape = [ids.len() / size, size];
    ids.shrink_to_fit();
    Ok(PyArray1::from_vec(py, ids).reshape(shape)?)
}

fn cards(hand: &Bound<'_, PyAny>, reader: Reader) -> Read<ArrayVec<Card, 7>> {
    let text = hand.cast::<PyString>().ok().and_then(input::short_text);
    match text.and_then(|text| QuickHand::cards(text.trim_ascii_end(), reader.notation)) {
        Some(cards) => Ok(cards),
        None => {
            Ok(reader.hand(&input::cards(hand, Seat::Only)?)?.cards().iter().copied().collect())
        }
    }
}
