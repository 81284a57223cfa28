//! The `lang` arguments, and the catalogue as Python code sees it.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use super::convert::{self, choice, public};
use super::errors::Read;
use super::locale::{choose, current};
use crate::{Arg, Excerpt, Lang, Message};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(public("arbitre", wrap_pyfunction!(set_language, module)?)?)?;
    module.add_function(wrap_pyfunction!(language, module)?)?;
    module.add_function(wrap_pyfunction!(text, module)?)?;
    module.add_function(wrap_pyfunction!(excerpt, module)?)
}

/// Renders for a method that takes `lang=None`.
pub fn say_in(message: &Message, lang: Option<&Bound<'_, PyAny>>) -> Read<String> {
    Ok(message.render(lang.map_or_else(|| Ok(current()), |lang| read("lang", lang))?))
}

pub fn read(name: &str, value: &Bound<'_, PyAny>) -> Read<Lang> {
    choice(name, value, ["fr", "en"], Lang::from_tag)
}

/// Choose the language of all text: "fr" or "en".
///
/// Until this is called, the variable ARBITRE_LANG decides, then the locale, then
/// English. The language never changes how input is read, nor any result.
#[pyfunction]
fn set_language(lang: &Bound<'_, PyAny>) -> Read<()> {
    choose(read("set_language", lang)?);
    Ok(())
}

/// The code of the language in force.
#[pyfunction]
fn language() -> &'static str {
    current().code()
}

/// A message of the catalogue. Arguments are strings, numbers or lists of them.
#[pyfunction]
#[pyo3(signature = (id, /, *, lang=None, **args))]
fn text(
    id: String,
    lang: Option<&Bound<'_, PyAny>>,
    args: Option<&Bound<'_, PyDict>>,
) -> Read<String> {
    let mut message = Message::new(id);
    for (name, value) in args.into_iter().flatten() {
        message = message.with(name.extract::<String>()?, argument(&value)?);
    }
    say_in(&message, lang)
}

fn argument(value: &Bound<'_, PyAny>) -> PyResult<Arg> {
    if let Ok(string) = value.cast::<PyString>() {
        Ok(Arg::Text(string.to_string_lossy().into_owned()))
    } else if let Ok(list) = value.cast::<PyList>() {
        list.iter().map(|item| argument(&item)).collect()
    } else {
        value.extract().map(Arg::Number)
    }
}

/// The start of a user's text, with control characters spelled out.
#[pyfunction]
#[pyo3(signature = (text, limit=200))]
fn excerpt(text: &Bound<'_, PyString>, limit: usize) -> PyResult<String> {
    Ok(Excerpt::with_limit(&convert::text(text, limit)?, limit).to_string())
}
