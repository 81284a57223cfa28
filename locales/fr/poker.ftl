## Names. $rank is 2 to 14, and $category 0 to 8.

poker-card = { $rank ->
        [14] A
        [13] R
        [12] D
        [11] V
       *[other] { $rank }
    }{ $suit }
poker-rank = { $rank ->
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
        [6] Six
        [7] Sept
        [8] Huit
        [9] Neuf
        [10] Dix
        [11] Valet
        [12] Dame
        [13] Roi
       *[14] As
    }
poker-ranks = { $rank ->
        [11] Valets
        [12] Dames
        [13] Rois
       *[other] { poker-rank }
    }
poker-the-rank = { $rank ->
        [14] l'As
        [12] la Dame
       *[other] le { poker-rank }
    }
poker-their-rank = { poker-the-rank }
poker-of-ranks = { $rank ->
        [14] d'As
       *[other] de { poker-ranks }
    }
poker-up-to = { $rank ->
        [14] à l'As
        [12] à la Dame
       *[other] au { poker-rank }
    }
# The exercise's own names: its "Quinte" is the straight flush.
poker-category = { $category ->
       *[0] Carte haute
        [1] Paire
        [2] Double paire
        [3] Brelan
        [4] Suite
        [5] Couleur
        [6] Full
        [7] Carré
        [8] Quinte
    }
poker-a-category = { poker-their-category }
poker-their-category = { $category ->
       *[0] la carte haute
        [1] la paire
        [2] la double paire
        [3] le brelan
        [4] la suite
        [5] la couleur
        [6] le full
        [7] le carré
        [8] la quinte flush
    }

## A hand in a player's words. Never a bare "Quinte", which players use for a straight.

poker-high-card = Hauteur { poker-rank }
poker-pair = Paire { poker-of-ranks }
poker-two-pair = Double paire, { poker-ranks } et { $second }
poker-three-of-a-kind = Brelan { poker-of-ranks }
poker-straight = Suite { poker-up-to }
poker-flush = Couleur { poker-up-to }
poker-full-house = Full aux { poker-ranks } par les { $second }
poker-four-of-a-kind = Carré { poker-of-ranks }
poker-straight-flush = Quinte flush { poker-up-to }
poker-royal-flush = Quinte flush royale

## A showdown.

poker-alone = { $hand }.
poker-all-tie = Les joueurs { $players } sont à égalité ({ $hand }) : les couleurs ne départagent jamais.
poker-wins = { $count ->
        [1] Le joueur { $players } gagne
       *[other] Les joueurs { $players } se partagent la victoire
    } ({ $hand }) : { $reason }.
poker-beats = { $ours } bat { $theirs } du joueur { $player }

## Places. $card is 0 for a whole hand.

poker-place-card = Carte { $card }
poker-place-hand = Main { $hand }{ $card ->
        [0] {""}
       *[other] , carte { $card }
    }
poker-place-board = Tableau{ $card ->
        [0] {""}
       *[other] , carte { $card }
    }

## Errors.

poker-unreadable = « { $item } » n'est pas une carte. Écrivez une valeur (2 à 10, V, D, R, 1) puis une couleur (p, c, k, t ou ♠ ♥ ♦ ♣), comme Rp ou 10♠.
poker-suit-first = « { $item } » commence par sa couleur. Écrivez d'abord la valeur : { $mended }.
poker-no-suit = « { $item } » n'a pas de couleur. Ajoutez-la juste après la valeur : p, c, k, t ou ♠ ♥ ♦ ♣, comme dans Rp.
poker-not-in-deck = « { $item } » ne fait pas partie des 52 cartes. Au poker, il n'y a ni joker, ni cavalier, ni atout, ni carte face cachée. Le valet, la dame et le roi de pique s'écrivent 🂫 🂭 🂮, ou Vp Dp Rp.
poker-not-one-card = « { $item } » { $count ->
        [0] ne contient aucune carte
       *[other] contient { $count } cartes
    }, alors qu'il en faut ici exactement une, comme "Rp".
poker-settle = Écrivez { $hearts } ou { $clubs }, ou bien ajoutez notation="fr" ou notation="en" (--notation en ligne de commande).
poker-ambiguous = « { $item } » peut se lire de deux façons : c veut dire cœur ♥ en français et clubs (trèfle ♣) en anglais. { poker-settle }
poker-mixed-notations = « { $item } » peut se lire de deux façons : c veut dire trèfle ♣ à côté de la carte anglaise « { $english } », mais cœur ♥ à côté de la carte française « { $french } ». { poker-settle }
poker-spelled-card = « { $item } » ({ $card })
poker-twice-in-hand = { $item } est déjà la carte { $first }. Un jeu n'a qu'un exemplaire de chaque carte : changez l'une des deux.
poker-in-two-hands = { $item } est déjà dans la main { $hand }. Un jeu n'a qu'un exemplaire de chaque carte : changez l'une des deux, ou autorisez plusieurs jeux avec one_deck=False (--no-one-deck en ligne de commande).
poker-also-on-board = { $item } est déjà sur le tableau (les cartes communes). Un jeu n'a qu'un exemplaire de chaque carte : changez l'une des deux.
poker-count = { $count ->
        [1] 1 carte
       *[other] { $count } cartes
    }
poker-hand-empty = "" ne contient aucune carte. Une main en compte 5 à 7, comme "Rp 5t Dc Rt 5c".
poker-player-empty = ce joueur n'a aucune carte. Donnez à chacun ses propres cartes, comme "1p Rp".
poker-hand-size = « { $item } » contient { poker-count }, alors qu'une main en compte 5 à 7. Ajoutez ou retirez des cartes.
poker-hand-and-board-size = « { $item } » contient { poker-count } et le tableau en a { $board }, alors qu'il en faut 5 à 7 en tout. Ajoutez ou retirez des cartes.
poker-deal-size = « { $item } » contient { poker-count }. Une main en compte 5 à 7, et une donne 5 par joueur. Ajoutez ou retirez des cartes, ou mettez | entre les mains de 6 ou 7 cartes.
poker-uneven-deal = « { $item } » est découpé en groupes de { $sizes } cartes, alors qu'une main en compte 5 à 7. Utilisez un séparateur entre les cartes et un autre entre les mains, par exemple une espace et |.
poker-text-too-long = « { $item } » est trop long pour être des cartes : plus de { $limit } caractères. Donnez une main ou une donne à la fois.
poker-no-player = Il n'y a aucune main à juger. Donnez-en au moins une, comme ["Rp 5t Dc Rt 5c"].
poker-too-many-players = Il y a plus de { $limit } mains. Jugez-les par groupes plus petits.
poker-cards-per-hand = Une main compte 5 à 7 cartes, pas { $cards }. Demandez-en 5, 6 ou 7.
poker-players-per-deck = Avec { $cards } cartes chacun, un jeu peut servir de 1 à { $most } joueurs, pas { $players }. Changez le nombre de joueurs.
