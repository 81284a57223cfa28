"""The poker starter, as a beginner would write it, with no help from the engine."""


def valeur_de_carte(carte):
    figures = {"V": 11, "D": 12, "R": 13, "1": 14}
    if carte[:-1] in figures:
        return figures[carte[:-1]]
    return int(carte[:-1])


def couleur_de_carte(carte):
    return carte[-1]


def valeurs_triees(main):
    valeurs = []
    for carte in main:
        valeurs.append(valeur_de_carte(carte))
    return sorted(valeurs, reverse=True)


def est_une_couleur(main):
    couleurs = [couleur_de_carte(carte) for carte in main]
    return couleurs.count(couleurs[0]) == 5


def est_une_suite(main):
    v = valeurs_triees(main)
    if v == [14, 5, 4, 3, 2]:
        return True
    return len(set(v)) == 5 and v[0] - v[4] == 4


def tailles_des_groupes(main):
    v = valeurs_triees(main)
    return sorted([v.count(valeur) for valeur in set(v)], reverse=True)


def combinaison(main):
    tailles = tailles_des_groupes(main)
    if est_une_suite(main) and est_une_couleur(main):
        return "Quinte"
    if tailles == [4, 1]:
        return "Carré"
    if tailles == [3, 2]:
        return "Full"
    if est_une_couleur(main):
        return "Couleur"
    if est_une_suite(main):
        return "Suite"
    if tailles == [3, 1, 1]:
        return "Brelan"
    if tailles == [2, 2, 1]:
        return "Double paire"
    if tailles == [2, 1, 1, 1]:
        return "Paire"
    return "Carte haute"


def ordre_de_departage(main):
    v = valeurs_triees(main)
    if v == [14, 5, 4, 3, 2]:
        return [5, 4, 3, 2, 1]
    return [valeur for taille in (4, 3, 2, 1) for valeur in v if v.count(valeur) == taille]


def comparer(main1, main2):
    noms = ["Carte haute", "Paire", "Double paire", "Brelan", "Suite"]
    noms += ["Couleur", "Full", "Carré", "Quinte"]
    force1 = (noms.index(combinaison(main1)), ordre_de_departage(main1))
    force2 = (noms.index(combinaison(main2)), ordre_de_departage(main2))
    if force1 == force2:
        return 0
    return 1 if force1 > force2 else -1
