"""Mark a whole class: a folder or a zip of .py and .ipynb files in, a gradebook out."""

# Reports name that module as their home. Unless it is loaded, cloudpickle copies their class.
from arbitre import checking as _checking  # noqa: F401
from arbitre._model.row import Row
from arbitre.grading._grade import grade
from arbitre.grading._gradebook import Gradebook

__all__ = ["Gradebook", "Row", "grade"]
