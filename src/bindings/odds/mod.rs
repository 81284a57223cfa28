//! `arbitre._core.odds`: arrays of hands, hold'em equity and advice for 421.

mod advice;
mod arrays;
mod equity;
mod ids;
mod job;

use pyo3::prelude::*;

use super::convert::{add_submodule, public};

pub fn register(parent: &Bound<'_, PyModule>) -> PyResult<()> {
    let module = &PyModule::new(parent.py(), "arbitre._core.odds")?;
    module.add_class::<equity::PyEquity>()?;
    module.add_class::<advice::PyAdvice>()?;
    for function in [
        wrap_pyfunction!(arrays::strengths, module)?,
        wrap_pyfunction!(arrays::categories, module)?,
        wrap_pyfunction!(arrays::encode, module)?,
        wrap_pyfunction!(arrays::sample, module)?,
        wrap_pyfunction!(equity::equity, module)?,
    ] {
        module.add_function(public("arbitre.poker", function)?)?;
    }
    module.add_function(public("arbitre.dice421", wrap_pyfunction!(advice::advise, module)?)?)?;
    module.add_function(wrap_pyfunction!(equity::watched_equity, module)?)?;
    add_submodule(parent, "odds", module)
}
