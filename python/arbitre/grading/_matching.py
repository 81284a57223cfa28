"""Finds the lines of the worksheet that each learner's work stands for, or leaves it unmatched."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from arbitre._core import excerpt
from arbitre._model.names import name_key, words_of
from arbitre._model.text import Text, say
from arbitre.grading._roster import Learner
from arbitre.grading._worksheet import Line, Worksheet

_MAX_NAMES = 50


@dataclass
class ClassList:
    #: Everyone's lines of the worksheet. A team has several, and an unmatched learner none.
    lines: dict[str, list[Line]]
    #: The name and the number of the participants that Moodle knows each as.
    participants: dict[str, tuple[tuple[str, str], ...]]
    absent: list[str] = field(default_factory=list)
    teams: set[str] = field(default_factory=set)
    notes: list[Text] = field(default_factory=list)


def listed(names: Sequence[str]) -> list[Text]:
    """Names for a message."""
    more = [say("grade-others", count=len(names) - _MAX_NAMES)] * (len(names) > _MAX_NAMES)
    return [*((excerpt(name, 80),) * 2 for name in names[:_MAX_NAMES]), *more]


def match(learners: Sequence[Learner], sheet: Worksheet | None) -> ClassList:
    exported = {own.name: own.moodle for own in learners if own.moodle and own.moodle[1]}
    result = ClassList(
        {own.name: [] for own in learners}, {name: (own,) for name, own in exported.items()}
    )
    if sheet is None:
        return result

    result.teams, claims, doubted = _claims(learners, sheet.lines)
    counts = Counter(line.number for lines in claims.values() for line in lines)
    numbers, has_teams = {line.number for line in sheet.lines}, "team" in sheet.table.columns
    for name in result.lines:
        if name in claims and all(counts[line.number] == 1 for line in claims[name]):
            result.lines[name] = claims[name]
        elif name in exported and (has_teams or exported[name][1] in numbers):
            # That number may be a team's, or another person's.
            del result.participants[name]
    if unmatched := [name for name, lines in result.lines.items() if not lines]:
        result.notes.append(say("grade-unmatched", names=listed(unmatched), count=len(unmatched)))

    matched = {line.number for lines in result.lines.values() for line in lines}
    left = [line for line in sheet.lines if line.number not in matched]
    doubted |= counts.keys()
    if contested := [_long_name(line) for line in left if line.number in doubted]:
        result.notes.append(say("grade-contested", names=listed(contested), count=len(contested)))
    names = Counter([*result.lines, *(line.name for line in sheet.lines)])
    for line in (line for line in left if line.number not in doubted):
        name = line.name if line.name and names[line.name] == 1 else _long_name(line)
        name += " #2" * (name in result.lines)
        result.lines[name] = [line]
        result.absent.append(name)
    for name, lines in result.lines.items():
        if lines:
            result.participants[name] = tuple((_short_name(own), own.number) for own in lines)
    return result


def _claims(
    learners: Sequence[Learner], lines: Sequence[Line]
) -> tuple[set[str], dict[str, list[Line]], set[str]]:
    """The learners that are teams, each one's lines, and the numbers that may be someone's."""
    by_number = {line.number: line for line in lines}
    by_name = _grouped(lines, lambda line: name_key(line.name or line.identifier))
    by_team = _grouped((line for line in lines if line.team), lambda line: _squeezed(line.team))
    numbered = {
        own.name: (own.moodle[0], by_number[own.moodle[1]])
        for own in learners
        if own.moodle and own.moodle[1] in by_number
    }
    agreed = {name for name, (written, line) in numbered.items() if _agrees(written, line)}

    teams, claims, doubted = set[str](), dict[str, list[Line]](), set[str]()
    for learner in learners:
        name, written = learner.name, learner.moodle[0] if learner.moodle else learner.name
        team, namesakes = by_team.get(_squeezed(written), []), by_name.get(name_key(written), [])
        if team and not (name in agreed and numbered[name][1].name):
            teams.add(name)
            candidates, is_sure = team, len({line.team for line in team}) == 1
        elif name in agreed:
            candidates, is_sure = [numbered[name][1]], True
        elif name in numbered and not by_team:
            # A name may have changed, but a team's number may also equal a person's.
            line = numbered[name][1]
            is_alike = any(map(str.isalpha, {*words_of(written)} & {*words_of(line.name)}))
            candidates, is_sure = [line, *namesakes], not namesakes and (is_alike or bool(agreed))
        else:
            # Where the export's numbers are this sheet's, another number is another person.
            candidates, is_sure = namesakes, len(namesakes) == 1 and not (agreed and learner.moodle)
        if is_sure:
            claims[name] = candidates
        else:
            doubted |= {line.number for line in candidates}
    return teams, claims, doubted


def _agrees(written: str, line: Line) -> bool:
    """Whether a folder's name is this participant's, perhaps after the name of a group."""
    if not line.name:
        return not line.team or _squeezed(written).endswith(_squeezed(_short_name(line)))
    if name_key(written) in (name_key(line.name), name_key(_word_before_number(line))):
        return True
    return _squeezed(written).endswith(_squeezed(line.name))


def _grouped(
    lines: Iterable[Line], key: Callable[[Line], Hashable]
) -> Mapping[Hashable, list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[key(line)].append(line)
    return {key: group for key, group in groups.items() if key}


def _squeezed(name: str) -> str:
    """Moodle drops some signs from a folder's name, and does not put a space in their place."""
    return "".join(words_of(name))


def _word_before_number(line: Line) -> str:
    return line.identifier.removesuffix(line.number).strip() or "Participant"


def _short_name(line: Line) -> str:
    return line.name or _word_before_number(line)


def _long_name(line: Line) -> str:
    return f"{_short_name(line)} ({line.number})"
