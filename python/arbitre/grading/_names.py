"""What the name of a file or a folder says about it."""

import functools
import itertools
import re
from typing import NamedTuple

from arbitre._model.names import words_of

# Browsers add a second ending to a download, and a copy's number between the two.
_COPY = r"(?: ?\(\d{1,3}\)|-\d{1,3})?"
_TWO_ENDINGS = re.compile(
    rf"(\.py|\.ipynb){_COPY}\.(?:txt|json)$|(\.tar){_COPY}\.(?:gz|bz2|xz)$", re.I
)
_ENDING = re.compile(r"(?<=.)\.[^\W_]{1,12}$", re.S)

_MOODLE = re.compile(r"_assignsubmission_(?:file|onlinetext|[a-z]+)_?")

# Last name, first name, login and a number that is not a year.
_ILIAS = re.compile(r"([^_\d]+_[^_\d]+)_.+_(?!20\d\d$)\d+")

# The words below are in lower case, without accents.
_CLASS = """rendus copies depots remises devoirs travaux eleves etudiants apprenants export
    submissions submitted students learners pupils abgaben"""

_GROUP = """groupe groupes group groups grp gr gp g td tp classe classes class section promo
    equipe team binome trinome retard retards retardataires late rattrapage
    l m but bts nsi snt mpsi pcsi ptsi bcpst seconde nde premiere ere terminale term tle eme
    lundi mardi mercredi jeudi vendredi samedi matin monday tuesday wednesday thursday friday"""

_TEACHER = """sujet sujets enonce enonces consigne consignes corrige corriges correction
    corrections bareme cours poly modele squelette prof liste appel notes resultats retour retours
    subject statement instructions handout starter template rubric teacher syllabus marks grades
    results feedback readme lisezmoi license licence requirements index"""

# Among those, the names that a learner, or a learner's code, may bear too.
_ALSO_LEARNERS = frozenset(("index", "liste", "marks", "notes"))

# With a number, these stand for a name.
_UNIT = """eleve etudiant apprenant candidat copie poste student learner pupil participant user
    binome trinome equipe team groupe group grp gr"""

_PART = "ex exo exercice exercise question q partie part etape step"

# The work, its files and its versions.
_WORK = """tp td dm ds exos exercices exercises lesson lessons lecon session chapitre chapter
    seance semaine week lab devoir homework hw assignment projet project travail work
    rendu submission solution solutions sol reponse reponses answer answers rapport report
    info informatique algo python py ipynb jupyter notebook notebooks untitled sans titre
    main app code script scripts programme program prog src source sources lib libs module modules
    package core init setup conftest test tests doc docs data donnees images img assets ressources
    resources build dist bin out output sortie sorties pages util utils outils helper helpers tools
    fonctions functions config constantes demo exemple exemples example examples interface gui
    v version versions final finale fini def old ancien ancienne new nouveau nouvelle bis backup
    sauvegarde archive brouillon draft essai essais try copy checkpoint bonus
    poker carte cartes card cards mains hand hands deck jeu game joueur player euler classify
    compare comparer des dice lancers rolls tri trier sort mur wall shieldwall shield boucliers
    figures photos media annexes documents fichiers files bataille battle vikings saxons"""

_SMALL = "de du d la le les et mon ma my the of and"

_CLASS_WORDS, _GROUP_WORDS, _TEACHER_WORDS, _UNIT_WORDS, _PART_WORDS = (
    frozenset(words.split()) for words in (_CLASS, _GROUP, _TEACHER, _UNIT, _PART)
)
_WORK_WORDS = _CLASS_WORDS.union(_GROUP_WORDS, _TEACHER_WORDS, _PART_WORDS, _WORK.split())
_COMMON_WORDS = _WORK_WORDS.union(_SMALL.split())


class Moodle(NamedTuple):
    name: str
    #: Empty for the default team.
    number: str
    #: The file's own name, if the export has no folders.
    rest: str


def moodle(name: str) -> Moodle | None:
    found = _MOODLE.search(name)
    if found is None or not found.start():
        return None
    owner, rest = name[: found.start()], name[found.end() :]
    person, _, number = owner.rpartition("_")
    if person and number.isascii() and number.isdigit():
        return Moodle(person, number, rest)
    return Moodle(owner.rstrip("_") or owner, "", rest)


def is_ilias(name: str) -> bool:
    found = _ILIAS.fullmatch(name)
    return found is not None and not _WORK_WORDS.issuperset(_words(found[1])[:1])


def is_ilias_team(name: str) -> bool:
    return re.fullmatch(r"(?:Team|Équipe)[ _]\d+", name) is not None


def split(name: str) -> tuple[str, str]:
    """A file's stem, and its ending in lower case: "tp" and ".py" for "tp.py.txt"."""
    if (found := _TWO_ENDINGS.search(name, 1)) is not None:
        return name[: found.start()], (found[1] or found[2]).lower()
    found = _ENDING.search(name)
    return (name[: found.start()], found[0].lower()) if found else (name, "")


@functools.lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    name = re.sub(r"(?<=[a-z])(?=[A-Z](?![A-Z]))", " ", name)
    # What a system adds to the name of a copy.
    name = re.sub(r"\(\d{1,3}\)|(?<=[ _-])copie\b", "", name.casefold())
    return words_of(name)


@functools.lru_cache(maxsize=4096)
def person(name: str) -> tuple[str, ...]:
    """The words that may name somebody: ("alice",) for "TP2_Alice_v3", and none for "TP2_v3"."""
    words = _words(name)
    if len(words) == 1 and len(words[0]) == 1:
        return words
    is_about_work = not _COMMON_WORDS.isdisjoint(words)

    def is_personal(word: str) -> bool:
        if word.isdigit():
            # Beside a common word, a short number is a version, a year or an exercise.
            return word != "421" and (len(word) > 4 or not is_about_work)
        return word not in _COMMON_WORDS and (len(word) > 1 or not is_about_work)

    return tuple(filter(is_personal, words))


def is_numbered(name: str) -> bool:
    """As "élève 3" or "binome_B"."""
    words = _words(name)
    return any(
        word in _UNIT_WORDS and (after.isdigit() or len(after) == 1)
        for word, after in itertools.pairwise(words)
    )


def is_team(name: str) -> bool:
    return not {"binome", "trinome", "equipe", "team"}.isdisjoint(_words(name))


def is_part(name: str) -> bool:
    """As "exo1" or "TP2 partie B"."""
    return not _PART_WORDS.isdisjoint(_words(name)) and not person(name)


def is_test(name: str) -> bool:
    return not {"test", "tests", "conftest"}.isdisjoint(_words(name)) and not person(name)


def is_class(name: str) -> bool:
    """As "rendus" or "Submissions TP2"."""
    return not _CLASS_WORDS.isdisjoint(_words(name)) and not person(name)


def is_group(name: str) -> bool:
    """As "groupe rouge", "TD1", "2B", "TG3" or "L1_info_2026". It may also be that of a team."""
    words = _words(name)
    if re.fullmatch(r"\d?(?:[A-Z]|[A-Z]{1,2}\d[A-Z]?)", name) or (
        words and words[0] in ("groupe", "group")
    ):
        return True
    return not _CLASS_WORDS.isdisjoint(words) or (
        not _GROUP_WORDS.isdisjoint(words) and not person(name)
    )


def is_teachers(name: str, *, is_code: bool) -> bool:
    """As "sujet" or "TP2 corrigé". Learners hand in code as "sujet_alice" or "sujet (1)"."""
    words = _words(name)
    if _TEACHER_WORDS.isdisjoint(words) or is_class(name):
        return False
    if is_code:
        may_be_learners = name.endswith(")") or not _ALSO_LEARNERS.isdisjoint(words)
        return not person(name) and not may_be_learners
    return words[0] in _TEACHER_WORDS or not person(name)
