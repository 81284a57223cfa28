## Cards. $suit is 0 to 3, in the order of card ids.

picture-card = { poker-rank } de { $suit ->
       *[0] trèfle
        [1] carreau
        [2] cœur
        [3] pique
    }
picture-player = Joueur { $number }
picture-board = Tableau
picture-own-cards = En main
picture-best-five = Cinq meilleures cartes
picture-wins = Gagne
picture-ties = Égalité
picture-decides = décisive
picture-beaten = battue
picture-players-cut = Seuls { $shown } des { $count } joueurs sont affichés.

## Dice.

picture-rolls-cut = Seuls les { $shown } premiers des { $count } lancers sont affichés.

## The shield wall.

picture-start = Avant la bataille
picture-survivors = Survivants
picture-rounds-cut = Les tours { $first } à { $last } ne sont pas affichés.
picture-see-replay = replay() donne tous les tours.
picture-walls-cut = Les murs sont trop larges : seules { $shown } places sont affichées. Les combattants masqués sont comptés à chaque bout.
picture-no-diagonal = Bataille sans coups en diagonale.
picture-no-close-ranks = Bataille sans resserrer les rangs.
picture-key-hp = points de vie restants
picture-key-blow = coup et ses dégâts
picture-key-bonus = dégâts avec un bonus de 1
picture-key-protected = 1 dégât paré par un Prêtre
picture-key-dead = tué
picture-key-gap = place vide

## Reports.

picture-expected = Attendu
picture-obtained = Obtenu
picture-details = Détail de la vérification
picture-first-step = Un exemple pour commencer
picture-seat = { $seat ->
        [1] Première main
       *[2] Seconde main
    } : { $hand }
picture-highest = Le plus fort
picture-rolls-given = Les lancers donnés
picture-rolls-sorted = Le bon ordre, du plus fort au plus faible
picture-roll-worth = { $name } : { $points ->
        [1] 1 point
       *[other] { $points } points
    }
picture-right-battle = Le vrai déroulement de la bataille ({ $count ->
        [1] 1 tour
       *[other] { $count } tours
    })
picture-see-battle = Pour les voir tous dans un notebook : { $call }
