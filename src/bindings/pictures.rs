//! The way to `arbitre._render.pictures`, which is imported on the first picture.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::errors::Read;
use super::language;
use super::locale;

/// A picture, or what Python made of it.
pub type Drawn<'py> = Read<Bound<'py, PyAny>>;

fn draw<'py>(value: &Bound<'py, PyAny>, lang: Option<&Bound<'_, PyAny>>) -> Drawn<'py> {
    let lang = lang.map_or_else(|| Ok(locale::current()), |lang| language::read("lang", lang))?;
    Ok(value.py().import("arbitre._render.pictures")?.call_method1("draw", (value, lang.code()))?)
}

pub fn svg<'py>(value: &Bound<'py, PyAny>, lang: Option<&Bound<'_, PyAny>>) -> Drawn<'py> {
    Ok(draw(value, lang)?.call_method0("svg")?)
}

pub fn html<'py>(value: &Bound<'py, PyAny>) -> Drawn<'py> {
    Ok(draw(value, None)?.call_method0("html")?)
}

/// IPython applies its own `include` and `exclude` to the result.
pub fn bundle<'py>(value: &Bound<'py, PyAny>, _options: Option<&Bound<'_, PyDict>>) -> Drawn<'py> {
    Ok(draw(value, None)?.call_method0("bundle")?)
}
