//! The extension module `arbitre._core`. It only converts: every rule is in an
//! engine. Doc comments on what it exports are the docstrings of `help()`.

mod convert;
mod dice421;
mod errors;
mod exercises;
mod language;
mod locale;
mod odds;
mod pictures;
mod poker;
mod shieldwall;
mod snapshots;

use pyo3::prelude::*;

/// The Rust core of arbitre. Private: import from the public modules.
#[pymodule(name = "_core")]
fn extension(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    errors::register(module)?;
    language::register(module)?;
    exercises::register(module)?;
    snapshots::register(module)?;
    odds::register(module)?;
    poker::register(module)?;
    dice421::register(module)?;
    shieldwall::register(module)
}
