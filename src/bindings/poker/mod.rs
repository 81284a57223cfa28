//! `arbitre.poker`.

mod card;
mod functions;
mod hand;
pub mod input;
mod lines;
mod showdown;
pub mod types;

use pyo3::prelude::*;

use self::types::HOME;
use super::convert::public;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<types::PyCard>()?;
    module.add_class::<types::PyHand>()?;
    module.add_class::<showdown::PyShowdown>()?;
    for function in [
        wrap_pyfunction!(functions::classify, module)?,
        wrap_pyfunction!(functions::compare, module)?,
        wrap_pyfunction!(functions::strength, module)?,
        wrap_pyfunction!(functions::deal, module)?,
        wrap_pyfunction!(showdown::showdown, module)?,
    ] {
        module.add_function(public(HOME, function)?)?;
    }
    module.add_class::<lines::Judge>()?;
    module.add_function(wrap_pyfunction!(lines::count_cards, module)?)
}
