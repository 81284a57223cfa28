# -*- coding: utf-8 -*-
# Diviseurs
#
# Écrivez les fonctions l'une après l'autre. Chaque fois que vous exécutez ce fichier,
# il les vérifie et affiche votre note.
#
# Ce fichier est placé pour vous à côté de votre travail : `note.txt`.


# Ces lignes permettent au fichier de se vérifier. Ne les modifiez pas.
from arbitre.handout import load

check = load("""
eNrVVm2LEzEQ/u6vCAFBIR7N9vUKJygefhEUlPNDuxzp7rSNlyZLkr0Xy/53J1l7bq+5egiC9kM7+8zO5JnpzGS2dGnsRng65Yx66RXQ6Yy+k9fSQW0dZR05Z1QJvaJTurSocB4qh29vqRYbNKPSXcI1aNpx9AvaSeikMlJ7F08szDXY4AThZa0LL412XcM8WlbWIAnUCUWnS6EcBFPtrSiQua6Vatg9DXG5RNjYLo8Odi92mPQ7TLpH71HqGj7k5G19jFIpCxhk/MQZ67u0PuMz8Wsg1igVkv3FSrCkBEcw0wW0Sd+xHBzJlw+GT8rWlnpxBdEonkoc2uqVI2u5WoPzr5bSOh9cWfC1De7pnCrp/JzSpsmbZ1uqQEdP2ng48bco08X7i7p8Y85o062MG0Cngfs2wFeyaqmv24BiFMYuZNnKV3AX+ZlKFkGNOVeKshl9oxQphIOYIlNjdjBDCCDLWY9xlrE+G7AhG7Exm7DTPA+J0FXtWy/bOfV1pWCOT728CVZ7GE9gWQLrJ7BBAhsmsFECGyewSQI7DRiGBLcVFB7KGFQoOUwHZaHWgkX8p/eQf+YV5O7k91h0WW80YVlvnLEnSmi7weL7WbPdsmybrrJtMe0KfY0javeqNwpsaCQcNvCKZ4yuamFLbHC9khp2Vk1o1d+U6oyeOyfu4DvJGKlq6Uj/BANMgPlvq/oT4ARwobB30k5I1zPjCHKG/Hmf8QHjQ8ZHjI8Znxwr9f+irB+2YrI/U5HwVCg8FQtPBcNT0fBUODwVD08FxBONusVeqFWYkGBtvIDib5y/F0LVcP4TPr8toArzHOW3OOu6z2bxDf3RvMEDs71G6+897euGR3TjI7pjPjk/puz/qddjdPjpI4NkGKbEcPS0r1EvfA0SUi+l3Z86W7w/y7hbqBtx5y79jQkLEN6CEIdLaGTtcAyI+pZos1lYvJ/kphJ4lZ7E7n5ciyeZ2hdmE0+aZfvxYwIGB8joAJkcIDgyDqBD3/zQOT/0zh+6z5u/M4dxOytC1ceUO1PbIm5PsCS41rTb1wthV46RXYcxYhZeoI/y5XSuCX5aWvcweU0+fPxKhC5JsMT7nzz/pTw7Iz2MK6xpYfJTfDX8m6XwAmEeOi4cHzrY3U/zG4PUwz2By9AjF0fcl+Lyllx10PAHsQGU+A==
""")


# ======================================================================================
# Étape 1. is_even (1 point)
# ======================================================================================


def is_even(n):
    # Remplacez la ligne suivante par votre code.
    return None


# ======================================================================================
# Étape 2. a_factor (3 points)
# ======================================================================================
# Renvoie un diviseur de `n`, autre que 1.
#
# Vous pouvez passer directement à cette étape : si vous n'écrivez pas l'étape 1, elle
# reçoit la note de celle-ci.
#
# Votre enseignant essaiera aussi cette étape sur d'autres cas : la note affichée ici
# est donc provisoire.


def a_factor(n):
    # Remplacez la ligne suivante par votre code.
    return None


# ======================================================================================
# Étape 3. Trier des lancers (4 points)
# ======================================================================================
# Triez.


def trier(lancers):
    # Remplacez la ligne suivante par votre code.
    return None


# Cette ligne vérifie toutes les étapes. Laissez-la à la fin du fichier.
print(check.total())
