//! The exception classes, and errors in the user's language.

use pyo3::create_exception;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PySlice};

use super::locale::say;
use crate::text::message;
use crate::{ErrorKind, Excerpt, Explain, Message, dice421, poker, shieldwall};

create_exception!(
    arbitre,
    ArbitreError,
    PyValueError,
    "Bad input. The message quotes the item, says where it stands and how to mend it."
);
create_exception!(arbitre, NotationError, ArbitreError, "Input that is unreadable or ambiguous.");
create_exception!(arbitre, DuplicateCardError, ArbitreError, "The same card, given twice.");
create_exception!(arbitre, SizeError, ArbitreError, "A wrong count, or something past a limit.");

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("ArbitreError", py.get_type::<ArbitreError>())?;
    module.add("NotationError", py.get_type::<NotationError>())?;
    module.add("DuplicateCardError", py.get_type::<DuplicateCardError>())?;
    module.add("SizeError", py.get_type::<SizeError>())
}

/// Why a Python value was turned down. It becomes an exception last, so that
/// callers can first add where the value stood.
pub enum Refusal {
    Value(ErrorKind, Message),
    /// A value outside a short list of choices.
    Choice(Message),
    Type(Message),
    /// Raised by the user's own object, and passed on untouched.
    Raised(PyErr),
}

pub type Read<T> = Result<T, Refusal>;

impl Refusal {
    /// `value` is not of the `wanted` type.
    pub fn wrong_type(value: &Bound<'_, PyAny>, wanted: Message) -> Self {
        let name = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
        let (item, kind) = (&quote(value), &Excerpt::new(&name));
        Self::Type(message!("python-wrong-type", item = item, kind = kind, wanted = wanted))
    }

    pub fn at(self, locate: impl FnOnce(Message) -> Message) -> Self {
        match self {
            Self::Value(kind, problem) => Self::Value(kind, locate(problem)),
            Self::Choice(problem) => Self::Choice(locate(problem)),
            Self::Type(problem) => Self::Type(locate(problem)),
            Self::Raised(_) => self,
        }
    }

    /// Names the argument at fault.
    pub fn named(self, name: &str) -> Self {
        self.at(|problem| message!("located", place = name, problem = problem))
    }
}

impl From<PyErr> for Refusal {
    fn from(error: PyErr) -> Self {
        Self::Raised(error)
    }
}

impl From<Refusal> for PyErr {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Value(ErrorKind::Notation, problem) => NotationError::new_err(say(&problem)),
            Refusal::Value(ErrorKind::DuplicateCard, problem) => {
                DuplicateCardError::new_err(say(&problem))
            }
            Refusal::Value(ErrorKind::Size, problem) => SizeError::new_err(say(&problem)),
            Refusal::Choice(problem) => ArbitreError::new_err(say(&problem)),
            Refusal::Type(problem) => PyTypeError::new_err(say(&problem)),
            Refusal::Raised(error) => error,
        }
    }
}

macro_rules! raise {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::Value(error.kind(), error.message())
            }
        }

        impl From<$error> for PyErr {
            fn from(error: $error) -> Self {
                Refusal::from(error).into()
            }
        }
    )*};
}
raise!(poker::Error, poker::holdem::Error, dice421::Error, shieldwall::Error);

/// A short `repr`, even of a huge object or one whose `repr` raises.
pub fn quote(value: &Bound<'_, PyAny>) -> Excerpt {
    let short = || {
        let py = value.py();
        let is_bytes = value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>();
        let start = PySlice::new(py, 0, Excerpt::LIMIT as isize, 1);
        let value = if is_bytes { value.get_item(start)? } else { value.clone() };
        let shortener = py.import("reprlib")?.call_method0("Repr")?;
        shortener.setattr("maxother", Excerpt::LIMIT)?;
        shortener.call_method1("repr", (value,))?.extract::<String>()
    };
    Excerpt::new(short().as_deref().unwrap_or("…"))
}
