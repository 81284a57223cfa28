"""From an assignment to the lesson and the data of its handout."""

import base64
import inspect
from collections.abc import Container, Mapping
from typing import Any

from arbitre._code import signatures
from arbitre._core import text
from arbitre._exercises import lending, starters
from arbitre._exercises.assignment import Assignment
from arbitre._exercises.builtin.catalogue import Builtin
from arbitre._exercises.exercise import Exercise
from arbitre._exercises.handouts import accepting, envelope, keys
from arbitre._exercises.starters.edition import SIGNATURES, Edition
from arbitre._exercises.teacher.answer_key import Recorder
from arbitre._exercises.teacher.definition import Definition
from arbitre._model import values
from arbitre._model.lessons import Lesson, LessonStep
from arbitre._model.text import pick


def lesson_of(assignment: Assignment, recorder: Recorder, lang: str) -> Lesson:
    """The teacher's functions are run here, unless they already were."""
    exercises = assignment.exercises
    sources = [own._source for own in exercises if isinstance(own._source, Definition)]
    modules = {
        name for own in sources for name in own.record(recorder).key.comparison.classes.modules
    }
    solutions = [file for own in exercises for file in own._own_files]
    lent = {**lending.modules_to_lend(modules, solutions), **assignment._lent}
    importable = {parts[0].removesuffix(".py") for parts in lent}

    steps = _lesson_steps(assignment, lang)
    outline = {
        "title": assignment._title,
        "lang": lang,
        "steps": [
            {
                "name": step.name,
                "title": step.title,
                "points": step.points,
                "covers": step.covers,
                "functions": list(dict.fromkeys([shown.function, *exercise._functions])),
                "is_provisional": shown.is_provisional,
                "contract": _contract(exercise),
            }
            for exercise, step, shown in zip(exercises, assignment._steps, steps, strict=True)
        ],
    }
    rest = {
        "lent": {"/".join(parts): base64.b64encode(data).decode() for parts, data in lent.items()},
        "steps": [_step_data(own, assignment, recorder, importable) for own in exercises],
    }
    return Lesson(
        lang=lang,
        title=pick(assignment._title, lang),
        statement=pick(assignment._statement, lang) if assignment._statement else "",
        steps=steps,
        lent=tuple("/".join(parts) for parts in lent),
        data=envelope.pack(outline, rest),
    )


def _visible_topics(exercise: Exercise) -> list[str]:
    source = exercise._source
    hidden = source.hidden_topics if isinstance(source, Definition) else ()
    return [topic for topic in exercise._topics if topic not in hidden]


def _contract(exercise: Exercise) -> dict[str, Any] | None:
    """How a built-in exercise's function must be called, and must answer."""
    if not isinstance(exercise._source, Builtin):
        return None
    returns = exercise._imposed.get("returns")
    return {
        "takes": exercise._takes,
        "returns": values.encode(dict(returns) if isinstance(returns, Mapping) else returns),
    }


def _step_data(
    exercise: Exercise, assignment: Assignment, recorder: Recorder, lent: Container[str]
) -> dict[str, Any]:
    source, imposed, topics = exercise._source, exercise._imposed, _visible_topics(exercise)
    data = {
        "weights": {topic: own for topic, own in imposed["weights"].items() if topic in topics},
        **{name: imposed.get(name, ()) for name in ("skip", "hints", "forbid")},
    }
    if isinstance(source, Definition) and topics:
        recorded = source.record(recorder)
        data["key"] = keys.to_data(recorded, topics)
        if accept := recorded.key.comparison.accept:
            secrets = [own for step in assignment.exercises for own in step._own_functions]
            secrets += map(inspect.unwrap, list(secrets))
            data["accept"] = accepting.to_data(accept, exercise.name, secrets, lent)
    return data


def _lesson_steps(assignment: Assignment, lang: str) -> tuple[LessonStep, ...]:
    numbers = {step.name: number for number, step in enumerate(assignment._steps, 1)}
    steps, explained = [], set[str]()
    for exercise, step in zip(assignment.exercises, assignment._steps, strict=True):
        source, topics = exercise._source, _visible_topics(exercise)
        statement = pick(exercise._statement, lang) if exercise._statement else ""
        if isinstance(source, Definition):
            function, parameters = source.function, _parameters(source.reference.function)
        else:
            function, _, parameters = pick(SIGNATURES[step.name], lang)[:-1].partition("(")
            parameters = _imposed_parameters(exercise, parameters)
            statement = statement or _usual_statement(exercise, lang, explained)
        steps.append(
            LessonStep(
                title=pick(step.title, lang),
                points=step.points,
                statement=statement,
                function=next(iter(exercise._functions), function),
                parameters=parameters,
                covers=tuple(numbers[name] for name in step.covers),
                is_checked=bool(topics),
                is_provisional=len(topics) < len(exercise._topics),
            )
        )
    return tuple(steps)


def _parameters(reference: Any) -> str:
    """Without annotations, or defaults that name things which the learner does not have."""
    parameters = []
    for own in signatures.signature(reference).parameters.values():
        is_plain = own.default is own.empty or type(own.default) in (int, float, str, bool, tuple)
        default = own.default if is_plain and "<" not in repr(own.default) else None
        default = own.empty if own.default is own.empty else default
        parameters.append(own.replace(annotation=own.empty, default=default))
    return str(inspect.Signature(parameters))[1:-1]


def _imposed_parameters(exercise: Exercise, usual: str) -> str:
    """The usual ones, unless the teacher's `takes` needs another number of them."""
    source = exercise._source
    assert isinstance(source, Builtin)
    takes = exercise._imposed.get("takes", [{}])[0]
    arities = source.notation.arities(source.notation.narrowed(source.notation.usual, takes))
    if usual.count(",") + 1 in arities and len(arities) == 1:
        return usual
    count = min(arities)
    return "*items" if len(arities) > 1 else ", ".join(f"x{at + 1}" for at in range(count))


def _usual_statement(exercise: Exercise, lang: str, explained: set[str]) -> str:
    """The task of a built-in exercise, after the rules of its game unless they were given."""
    game = starters.starter_of(exercise.name)
    rules = [] if game in explained else [Edition(game, lang).section("rules")]
    explained.add(game)
    task = text("handout-task", lang=lang, key=exercise.name.replace(".", "-"))
    return "\n\n".join([*rules, task])
