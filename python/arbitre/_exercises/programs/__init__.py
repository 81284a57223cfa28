"""Each exercise as it is put to a whole program: its input as text, and the answer in a text."""

from arbitre._exercises.programs.games import GameForm
from arbitre._exercises.programs.teachers import TeacherForm
from arbitre._model.exercise import Specification
from arbitre._model.programs import TextForm


def text_form(exercise: Specification) -> TextForm:
    """Raises `ArbitreError` for an exercise that only a Python function can answer."""
    return TeacherForm(exercise) if exercise.signs is None else GameForm(exercise)
