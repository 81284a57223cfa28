"""The shield wall, from one warrior's hit points to a whole battle."""

import functools
import itertools
import random
from collections.abc import Callable, Iterable

from arbitre import shieldwall
from arbitre._exercises.starters.edition import Edition

_VIKINGS, _SAXONS = "JCBMS", "EKWFP"

_NO_WRAP = (
    "The first warrior has nobody on his left. In Python, wall[-1] is the last one.",
    "Le premier combattant n'a personne à sa gauche. En Python, mur[-1] désigne le dernier.",
)


def steps(edition: Edition) -> None:
    for add in (_hit_points, _neighbours, _damage, _protected, _target, _losses, _survivors):
        add(edition)
    edition.whole("shieldwall.battle", points=4, takes="two-walls text upper-case", returns="names")


@functools.cache
def _first_round(attackers: str, defenders: str) -> tuple[list[shieldwall.Blow], list[int]]:
    """The attackers' blows, and the hit points that the defenders have left."""
    side = "vikings" if attackers[0] in _VIKINGS else "saxons"
    walls = (attackers, defenders) if side == "vikings" else (defenders, attackers)
    for fought in shieldwall.battle(*walls).replay():
        left = fought.saxons if side == "vikings" else fought.vikings
        return [blow for blow in fought.blows if blow.side == side], [own.hp for own in left]
    return [], []


def _full_health(letter: str) -> int:
    """A Skald and a Priest never strike, so whoever faces one is unhurt."""
    if letter in _VIKINGS:
        return shieldwall.battle(letter, "P").vikings[0].hp
    return shieldwall.battle("S", letter).saxons[0].hp


def _dealt(wall: str, place: int) -> int:
    enemies = ("E" if wall[0] in _VIKINGS else "J") * len(wall)
    return sum(blow.damage for blow in _first_round(wall, enemies)[0] if blow.attacker == place)


def _lost(attackers: str, defenders: str) -> list[int]:
    left = _first_round(attackers, defenders)[1]
    return [_full_health(letter) - own for letter, own in zip(defenders, left, strict=True)]


def _is_protected(wall: str, place: int) -> bool:
    return wall[0] in _SAXONS and _lost("C" * len(wall), wall)[place] < _dealt("C", 0)


def _beside(wall: str, place: int) -> str:
    return wall[max(place - 1, 0) : place] + wall[place + 1 : place + 2]


def _wrapped(function: Callable[[str, int], object], wall: str, place: int) -> object:
    """What a function gives if the last warrior also stands to the left of the first."""
    return function(wall, place) if place else function(wall[-1] + wall, 1)


def _places(letters: str, lengths: Iterable[int]) -> list[tuple[str, int]]:
    walls = ("".join(own) for count in lengths for own in itertools.product(letters, repeat=count))
    return [(wall, place) for wall in walls for place in range(len(wall))]


def _hit_points(edition: Edition) -> None:
    edition.step(
        "shieldwall.hit-points",
        ("hit_points(letter)", "points_de_vie(lettre)"),
        _full_health,
        points=2,
        topics={("Vikings", "Les Vikings"): _VIKINGS, ("Saxons", "Les Saxons"): _SAXONS},
        mistakes={},
        hints=[
            (
                'A dictionary such as {"J": 15, "C": 10} gives a number for each letter.',
                'Un dictionnaire comme {"J": 15, "C": 10} associe un nombre à chaque lettre.',
            )
        ],
    )


def _neighbours(edition: Edition) -> None:
    def wraps_round(wall: str, place: int) -> object:
        return _wrapped(_beside, wall, place)

    def includes_himself(wall: str, place: int) -> str:
        return wall[max(place - 1, 0) : place + 2]

    def runs_past_the_end(wall: str, place: int) -> str:
        return wall[max(place - 1, 0) : place] + wall[place + 1]

    walls = ["J", "E", "MB", "KW", "MJB", "WKP", "FFE", "CSMB", "PWEF", "MSCBJ", "FWKEP"]
    places = [(wall, place) for wall in walls for place in range(len(wall))]
    edition.step(
        "shieldwall.neighbours",
        ("neighbours(wall, place)", "voisins(mur, place)"),
        _beside,
        points=2,
        topics={
            ("Inside the wall", "Au milieu du mur"): [
                (wall, place) for wall, place in places if 0 < place < len(wall) - 1
            ],
            ("The first warrior", "Le premier combattant"): [(wall, 0) for wall in walls],
            ("The last warrior", "Le dernier combattant"): [
                (wall, len(wall) - 1) for wall in walls if len(wall) > 1
            ],
        },
        mistakes={
            _NO_WRAP: wraps_round,
            (
                "A warrior is not his own neighbour.",
                "Un combattant n'est pas son propre voisin.",
            ): includes_himself,
            (
                "The last warrior has nobody on his right: his place is len(wall) - 1.",
                "Le dernier combattant n'a personne à sa droite : sa place est len(mur) - 1.",
            ): runs_past_the_end,
        },
        hints=[
            (
                "Start from an empty string. Add the left neighbour if there is one, then the "
                "right one.",
                "Partez d'une chaîne vide. Ajoutez le voisin de gauche s'il existe, puis celui de "
                "droite.",
            )
        ],
    )


def _damage(edition: Edition) -> None:
    def bonus(wall: str, place: int) -> int:
        return _dealt(wall, place) - _dealt(wall[place], 0)

    def wraps_round(wall: str, place: int) -> object:
        return _wrapped(_dealt, wall, place)

    def skalds_add_up(wall: str, place: int) -> int:
        return _dealt(wall, place) + bonus(wall, place) * (_beside(wall, place) == "SS")

    def skald_strikes(wall: str, place: int) -> int:
        return _dealt(wall, place) + (wall[place] == "S" and "S" in _beside(wall, place))

    def earl_gives_no_bonus(wall: str, place: int) -> int:
        return (
            _dealt(wall[place], 0) if wall[place] == "E" else _dealt(wall.replace("E", "F"), place)
        )

    places = [*_places(_VIKINGS, (1, 2, 3)), *_places(_SAXONS, (1, 2, 3))]
    strikers = [(wall, place) for wall, place in places if _dealt(wall[place], 0)]
    helped = [own for own in strikers if bonus(*own)]
    edition.step(
        "shieldwall.damage",
        ("damage(wall, place)", "degats(mur, place)"),
        _dealt,
        points=3,
        topics={
            ("With no bonus", "Sans bonus"): [own for own in strikers if not bonus(*own)],
            ("Beside a Skald", "À côté d'un Scalde"): [
                own for own in helped if own[0][0] in _VIKINGS
            ],
            ("The Warrior's bonus", "Le bonus du Guerrier"): [
                own for own in helped if own[0][0] in _SAXONS
            ],
            ("Skalds and Priests", "Scaldes et Prêtres"): sorted(set(places).difference(strikers)),
        },
        mistakes={
            _NO_WRAP: wraps_round,
            (
                "Bonuses do not add up: two Skalds give 1 more damage, not 2.",
                "Les bonus ne se cumulent pas : deux Scaldes donnent 1 dégât de plus, et non 2.",
            ): skalds_add_up,
            (
                "A Skald never strikes, even beside another Skald.",
                "Un Scalde ne frappe jamais, même à côté d'un autre Scalde.",
            ): skald_strikes,
            (
                "A Warrior deals 3 beside an Earl too, and not only beside a Knight.",
                "Un Guerrier inflige aussi 3 dégâts à côté d'un Comte, et pas seulement à côté "
                "d'un Chevalier.",
            ): earl_gives_no_bonus,
        },
        hints=[
            (
                '"S" in neighbours(wall, place) tells whether a Skald stands beside him.',
                '"S" in voisins(mur, place) indique si un Scalde se trouve à côté.',
            )
        ],
    )


def _protected(edition: Edition) -> None:
    def wraps_round(wall: str, place: int) -> object:
        return _wrapped(_is_protected, wall, place)

    def protects_himself(wall: str, place: int) -> bool:
        return _is_protected(wall, place) or wall[place] == "P"

    def priests_left_out(wall: str, place: int) -> bool:
        return _is_protected(wall, place) and wall[place] != "P"

    def protects_the_whole_wall(wall: str, _: int) -> bool:
        return "P" in wall

    places = _places("KFP", (1, 2, 3, 4))
    others = [(wall, place) for wall, place in places if wall[place] != "P"]
    edition.step(
        "shieldwall.protected",
        ("is_protected(wall, place)", "est_protege(mur, place)"),
        _is_protected,
        points=1,
        topics={
            ("Beside a Priest", "À côté d'un Prêtre"): [
                own for own in others if _is_protected(*own)
            ],
            ("Away from any Priest", "Loin de tout Prêtre"): [
                *(own for own in others if not _is_protected(*own)),
                *_places("MS", [2]),
            ],
            ("The Priest himself", "Le Prêtre lui-même"): sorted(set(places).difference(others)),
        },
        mistakes={
            _NO_WRAP: wraps_round,
            (
                "A Priest does not protect himself.",
                "Un Prêtre ne se protège pas lui-même.",
            ): protects_himself,
            (
                "A Priest protects a Priest beside him.",
                "Un Prêtre protège un Prêtre voisin.",
            ): priests_left_out,
            (
                "A Priest protects only his neighbours, and not the whole wall.",
                "Un Prêtre ne protège que ses voisins, et non tout le mur.",
            ): protects_the_whole_wall,
        },
        hints=[
            (
                "One line is enough, with your function neighbours.",
                "Une ligne suffit, grâce à votre fonction voisins.",
            )
        ],
    )


def _target(edition: Edition) -> None:
    def target(place: int, length: int, enemy_length: int) -> int | None:
        blows = _first_round("J" * length, "E" * enemy_length)[0]
        return next((blow.target for blow in blows if blow.attacker == place), None)

    def is_diagonal(place: int, length: int, enemy_length: int) -> bool:
        start = (length - enemy_length) // 2
        return length > enemy_length and place in (start - 1, start + enemy_length)

    def no_diagonal(*case: int) -> int | None:
        return None if is_diagonal(*case) else target(*case)

    def reaches_any_distance(place: int, length: int, enemy_length: int) -> int:
        found = target(place, length, enemy_length)
        return (enemy_length - 1) * (2 * place >= length) if found is None else found

    def sticks_out_on_the_left(place: int, length: int, enemy_length: int) -> int | None:
        found = target(length - 1 - place, length, enemy_length)
        return None if found is None else enemy_length - 1 - found

    def longer_wall_rounded_down(place: int, length: int, enemy_length: int) -> int | None:
        own = sticks_out_on_the_left if length > enemy_length else target
        return own(place, length, enemy_length)

    lengths = list(itertools.product(range(1, 8), repeat=2))
    cases = [(place, own, other) for own, other in lengths for place in range(own)]
    centred = [case for case in cases if (case[1] - case[2]) % 2 == 0]
    struck = [case for case in centred if target(*case) is not None]
    edition.step(
        "shieldwall.target",
        ("target(place, length, enemy_length)", "cible(place, taille, taille_ennemie)"),
        target,
        points=3,
        topics={
            ("An enemy in front", "Un ennemi en face"): [
                case for case in struck if not is_diagonal(*case)
            ],
            ("A diagonal blow", "Un coup en diagonale"): [
                case for case in struck if is_diagonal(*case)
            ],
            ("Nobody within reach", "Personne à portée"): [
                case for case in centred if case not in struck
            ],
            ("Centres that cannot meet", "Des centres qui ne tombent pas juste"): [
                case for case in cases if case not in centred
            ],
        },
        mistakes={
            (
                "With nobody in front, a warrior strikes diagonally if an enemy is one place away.",
                "Sans personne en face, on frappe en diagonale si un ennemi est à une place.",
            ): no_diagonal,
            (
                "A warrior who is two places or more from any enemy strikes nobody.",
                "À deux places ou plus de tout ennemi, on ne frappe personne.",
            ): reaches_any_distance,
            (
                "The longer wall sticks out one more place on the right, not on the left.",
                "Le mur le plus long dépasse d'une place de plus à droite, et non à gauche.",
            ): sticks_out_on_the_left,
            (
                "-3 // 2 is -2, not -1. Halve the longer length minus the shorter one.",
                "-3 // 2 vaut -2, et non -1. Divisez la grande taille moins la petite.",
            ): longer_wall_rounded_down,
        },
        hints=[
            (
                "Work out first which place is in front of him, even if nobody stands there.",
                "Calculez d'abord la place qui lui fait face, même si personne ne s'y trouve.",
            ),
            (
                "If that place is -1, he strikes the first enemy. What if it is enemy_length?",
                "Si cette place est -1, il frappe le premier ennemi. Et si c'est taille_ennemie ?",
            ),
        ],
    )


def _losses(edition: Edition) -> None:
    def blows_on_each(attackers: str, defenders: str) -> list[tuple[list[int], bool]]:
        """The damage of each blow that a defender takes, and whether he is protected."""
        blows = _first_round(attackers, defenders)[0]
        return [
            (
                [blow.damage for blow in blows if blow.target == place and blow.damage],
                _is_protected(defenders, place),
            )
            for place in range(len(defenders))
        ]

    def priest_ignored(*walls: str) -> list[int]:
        return [sum(blows) for blows, _ in blows_on_each(*walls)]

    def priest_stops_each_blow(*walls: str) -> list[int]:
        return [sum(blows) - stopped * len(blows) for blows, stopped in blows_on_each(*walls)]

    def priest_heals(*walls: str) -> list[int]:
        return [sum(blows) - stopped for blows, stopped in blows_on_each(*walls)]

    def first_place_spared(*walls: str) -> list[int]:
        return [0, *_lost(*walls)[1:]]

    chance = random.Random(0)

    def wall(letters: str) -> str:
        length = 1 + int(5 * chance.random())
        return "".join(letters[int(len(letters) * chance.random())] for _ in range(length))

    battles = dict.fromkeys((wall(_VIKINGS), wall(_SAXONS)) for _ in range(300))
    # The engine stops a warrior's loss at his death, and the learner's function need not.
    cases = [
        walls
        for own in battles
        for walls in (own, own[::-1])
        if min(_first_round(*walls)[1], default=0) > 0
    ]
    plain = [(attackers, defenders) for attackers, defenders in cases if "P" not in defenders]
    edition.step(
        "shieldwall.losses",
        ("losses(attackers, defenders)", "pertes(attaquants, defenseurs)"),
        _lost,
        points=3,
        topics={
            ("Walls of one length", "Des murs de même taille"): [
                walls for walls in plain if len(walls[0]) == len(walls[1])
            ],
            ("Walls of different lengths", "Des murs de tailles différentes"): [
                walls for walls in plain if len(walls[0]) != len(walls[1])
            ],
            ("With a Priest", "Avec un Prêtre"): [walls for walls in cases if "P" in walls[1]],
        },
        mistakes={
            (
                "The neighbours of a Priest lose 1 HP less.",
                "Les voisins d'un Prêtre perdent 1 PV de moins.",
            ): priest_ignored,
            (
                "A Priest stops 1 damage in the whole round, not 1 of each blow.",
                "Un Prêtre pare 1 dégât pour tout le tour, et non 1 par coup.",
            ): priest_stops_each_blow,
            (
                "A Priest does not heal: a loss is never below 0.",
                "Un Prêtre ne soigne pas : une perte n'est jamais négative.",
            ): priest_heals,
            (
                "The warrior at place 0 never loses anything. In an if, 0 counts as false.",
                "Le combattant de la place 0 ne perd jamais rien. Dans un if, 0 compte pour faux.",
            ): first_place_spared,
        },
        hints=[
            (
                "Start from [0] * len(defenders). Add each attacker's damage to his target's "
                "place, and deal with the Priests afterwards.",
                "Partez de [0] * len(defenseurs). Ajoutez les dégâts de chaque attaquant à la "
                "place de sa cible, puis occupez-vous des Prêtres.",
            ),
            (
                "The place 0 counts as false: write if place is not None, not if place.",
                "La place 0 compte pour faux : écrivez if place is not None, et non if place.",
            ),
        ],
    )


def _survivors(edition: Edition) -> None:
    def kept(wall: str, hp: list[int], stays: Iterable[bool]) -> tuple[str, list[int]]:
        places = list(itertools.compress(range(len(wall)), stays))
        return "".join(wall[at] for at in places), [hp[at] for at in places]

    def survivors(wall: str, hp: list[int]) -> tuple[str, list[int]]:
        return kept(wall, hp, (own > 0 for own in hp))

    def zero_survives(wall: str, hp: list[int]) -> tuple[str, list[int]]:
        return kept(wall, hp, (own >= 0 for own in hp))

    def only_zero_dies(wall: str, hp: list[int]) -> tuple[str, list[int]]:
        return kept(wall, hp, (own != 0 for own in hp))

    walls = ["J", "FF", "MBM", "WKPE"]
    cases = [
        (wall, [own + at * (own > 0) for at, own in enumerate(hp)])
        for wall in walls
        for hp in itertools.product((2, 0, -1), repeat=len(wall))
    ]
    edition.step(
        "shieldwall.survivors",
        ("survivors(wall, hp)", "survivants(mur, pv)"),
        survivors,
        points=2,
        topics={
            ("Nobody dies", "Aucun mort"): [case for case in cases if min(case[1]) > 0],
            ("Some die", "Quelques morts"): [
                case for case in cases if min(case[1]) <= 0 < max(case[1])
            ],
            ("All die", "Aucun survivant"): [case for case in cases if max(case[1]) <= 0],
        },
        mistakes={
            (
                "A warrior with exactly 0 HP is dead.",
                "Un combattant qui a exactement 0 PV est mort.",
            ): zero_survives,
            (
                "A warrior whose HP are below 0 is dead too.",
                "Un combattant dont les PV sont négatifs est mort, lui aussi.",
            ): only_zero_dies,
        },
        hints=[
            (
                "Build a new string and a new list, rather than removing items during the loop.",
                "Construisez une nouvelle chaîne et une nouvelle liste, au lieu de retirer des "
                "éléments pendant la boucle.",
            )
        ],
    )
