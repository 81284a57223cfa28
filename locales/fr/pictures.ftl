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

## The command that writes a starter notebook.

cli-notebook = Écrire le notebook de départ d'un exercice, prêt à distribuer.
cli-notebook-usage = poker|421|wall [CHEMIN] [OPTIONS]
cli-notebook-examples =
    arbitre notebook poker
    arbitre notebook wall mur.ipynb --lang fr
cli-notebook-which = Indiquez un exercice, parmi { $names }, puis au plus un chemin.
cli-notebook-unknown = Il n'y a pas de notebook « { $item } ». Choisissez parmi { $names }.
cli-notebook-exists = « { $path } » existe déjà et n'a pas été modifié. Donnez un autre chemin.
cli-notebook-no-folder = Le dossier « { $path } » n'existe pas. Créez-le, ou donnez un autre chemin.
cli-notebook-unwritable = Impossible d'écrire « { $path } » ({ $reason }). Donnez un autre chemin.
cli-notebook-written = Le notebook { $path } est prêt. Pour l'ouvrir : { $command }
cli-notebook-install = Si JupyterLab n'est pas installé : { $command }
