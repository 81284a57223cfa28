"""The shield wall's starter, as a beginner would write it, with no help from the engine."""


def points_de_vie(lettre):
    vikings = {"J": 15, "C": 10, "B": 6, "M": 8, "S": 8}
    saxons = {"E": 20, "K": 10, "W": 8, "F": 5, "P": 15}
    return vikings[lettre] if lettre in vikings else saxons[lettre]


def voisins(mur, place):
    lettres = ""
    if place > 0:
        lettres += mur[place - 1]
    if place < len(mur) - 1:
        lettres += mur[place + 1]
    return lettres


def degats(mur, place):
    lettre, autour = mur[place], voisins(mur, place)
    if lettre in "SP":
        return 0
    if lettre == "W" and ("K" in autour or "E" in autour):
        return 3
    base = {"J": 2, "C": 2, "B": 3, "M": 1, "E": 1, "K": 2, "W": 2, "F": 1}[lettre]
    return base + ("S" in autour)


def est_protege(mur, place):
    return "P" in voisins(mur, place)


def cible(place, taille, taille_ennemie):
    debut = abs(taille - taille_ennemie) // 2
    face = place - debut if taille > taille_ennemie else place + debut
    for essai in (face, face - 1, face + 1):
        if 0 <= essai < taille_ennemie:
            return essai
    return None


def pertes(attaquants, defenseurs):
    recus = [0] * len(defenseurs)
    for place in range(len(attaquants)):
        visee = cible(place, len(attaquants), len(defenseurs))
        if visee is not None:
            recus[visee] += degats(attaquants, place)
    for place in range(len(defenseurs)):
        if recus[place] > 0 and est_protege(defenseurs, place):
            recus[place] -= 1
    return recus


def survivants(mur, pv):
    places = [place for place in range(len(mur)) if pv[place] > 0]
    return "".join(mur[place] for place in places), [pv[place] for place in places]


def vainqueur(vikings, saxons):
    pv_v = [points_de_vie(lettre) for lettre in vikings]
    pv_s = [points_de_vie(lettre) for lettre in saxons]
    while vikings and saxons:
        pv_v = [pv_v[i] - perte for i, perte in enumerate(pertes(saxons, vikings))]
        pv_s = [pv_s[i] - perte for i, perte in enumerate(pertes(vikings, saxons))]
        vikings, pv_v = survivants(vikings, pv_v)
        saxons, pv_s = survivants(saxons, pv_s)
    return "vikings" if vikings else "saxons"
