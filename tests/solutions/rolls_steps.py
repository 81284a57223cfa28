"""The 421 starter, as a beginner would write it, with no help from the engine."""


def lire_les_des(lancer):
    return [int(chiffre) for chiffre in lancer]


def compter_les_as(lancer):
    return lire_les_des(lancer).count(1)


def est_un_brelan(lancer):
    return lancer[0] == lancer[1] and lancer[1] == lancer[2]


def est_une_suite(lancer):
    a, b, c = lire_les_des(lancer)
    return a - b == 1 and b - c == 1


def points_du_lancer(lancer):
    if lancer == "421":
        return 10
    if lancer == "111":
        return 7
    if compter_les_as(lancer) == 2 or est_un_brelan(lancer):
        return int(lancer[0])
    if est_une_suite(lancer):
        return 2
    return 1


def est_plus_fort(lancer1, lancer2):
    forces = []
    for lancer in (lancer1, lancer2):
        genre = [compter_les_as(lancer) == 2, est_un_brelan(lancer)]
        forces.append((points_du_lancer(lancer), genre, lancer))
    return forces[0] > forces[1]


def trier(lancers):
    from functools import cmp_to_key

    return sorted(lancers, key=cmp_to_key(lambda a, b: -1 if est_plus_fort(a, b) else 1))
