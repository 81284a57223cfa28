//! `arbitre.shieldwall`.

mod battle;
mod round;

use pyo3::prelude::*;

use super::convert::public;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<battle::PyBattle>()?;
    module.add_class::<round::PyRound>()?;
    module.add_class::<round::PyFighter>()?;
    module.add_class::<round::PyBlow>()?;
    module.add_function(public("arbitre.shieldwall", wrap_pyfunction!(battle::battle, module)?)?)
}
