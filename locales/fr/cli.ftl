## Help. A command's message has two companions, -usage and -examples.

cli-usage = Utilisation :
cli-commands = Commandes :
cli-options = Options :
cli-examples = Exemples :

cli-about = Un arbitre pour les mains de poker, le 421 et le mur de boucliers.
cli-about-usage = COMMANDE [OPTIONS]
cli-about-examples =
    arbitre poker "Rp 5t Dc Rt 5c"
    arbitre 421 222 111 421
    arbitre wall MMSCBJBCSMM FKPWKEKWPKF
    arbitre poker --help
cli-poker = Nommer une main de poker, ou dire laquelle gagne et pourquoi.
cli-poker-usage = [MAIN]... [OPTIONS]
cli-poker-examples =
    arbitre poker Rp 5t Dc Rt 5c
    arbitre poker "Rp 5t Dc Rt 5c" "1p 2c 3k 4t 5p"
    arbitre poker 9cRp 9p1c --board "10p Vk Dt 6k 5t"
    arbitre poker --deal 2 --seed 7
    arbitre poker --file poker.txt --summary
cli-421 = Trier des lancers de 421 du plus fort au plus faible, avec leurs points.
cli-421-usage = LANCER... [OPTIONS]
cli-421-examples =
    arbitre 421 222 111 421
    arbitre 421 1-2-4 6-5-4 --top 8
cli-wall = Opposer un mur de Vikings (J B C M S) à un mur de Saxons (E K W F P).
cli-wall-usage = VIKINGS SAXONS [OPTIONS]
cli-wall-examples =
    arbitre wall J E
    arbitre wall MMSCBJBCSMM FKPWKEKWPKF --replay

cli-meta-hand = MAIN
cli-meta-cards = CARTES
cli-meta-file = FICHIER
cli-meta-number = N

cli-option-help = Afficher cette aide.
cli-option-version = Afficher la version.
cli-option-lang = La langue des messages.
cli-option-json = Écrire un seul objet JSON.
cli-option-board = Le tableau : les cartes communes à tous les joueurs.
cli-option-file = Juger une main ou une donne par ligne ; - désigne l'entrée standard.
cli-option-summary = Avec --file : n'afficher que les totaux.
cli-option-deal = Distribuer au hasard à N joueurs, puis juger.
cli-option-cards = Avec --deal : 5, 6 ou 7 cartes chacun (5 par défaut).
cli-option-seed = Avec --deal : un même N redonne toujours la même donne.
cli-option-notation = Le sens de la lettre c : cœur (fr) ou trèfle (en).
cli-option-no-one-deck = Permettre à deux joueurs d'avoir la même carte.
cli-option-top = Les points du 4-2-1 : 8 ou plus (10 par défaut).
cli-option-replay = Afficher chaque tour.
cli-option-no-diagonal = Personne ne frappe en diagonale.
cli-option-no-close-ranks = Les morts laissent des trous, et personne ne bouge.

## Wrong arguments.

cli-see-help = Pour obtenir de l'aide, tapez : { $command } --help
cli-no-such-command = « { $item } » n'est pas une commande. Les commandes sont { $commands }.
cli-no-such-option = « { $item } » n'est pas une option de cette commande.
cli-did-you-mean = Vouliez-vous écrire { $option } ?
cli-option-needs-value = { $option } doit être suivi d'une valeur.
cli-option-takes-no-value = { $option } ne prend pas de valeur. Écrivez cette option seule.
cli-bad-arguments = Ces arguments sont illisibles.
cli-not-whole = { $item } n'est pas un nombre entier. N'écrivez que des chiffres, comme 2.
cli-exclusive = { $options } ne peuvent pas être utilisés ensemble. N'en gardez qu'un.
cli-only-with = { $option } ne fonctionne qu'avec { $needed }. Ajoutez { $needed }, ou retirez { $option }.
cli-quote-hands = Avec --board, mettez les cartes de chaque joueur entre guillemets, comme ceci : arbitre poker "1c Rc" "Dp Dk" --board "2t 7k 9c"
cli-no-roll = Donnez au moins un lancer, comme ceci : arbitre 421 222 111 421
cli-two-walls = Donnez deux murs, et non { $count } : les Vikings, puis les Saxons, comme ceci : arbitre wall MJM FEF

## Files.

cli-standard-input = entrée standard
cli-file-missing = Le fichier « { $name } » n'existe pas. Vérifiez son nom ; le dossier courant est { $folder }.
cli-file-is-folder = « { $name } » est un dossier. Donnez le nom d'un fichier qu'il contient.
cli-file-unreadable = Impossible de lire « { $name } » ({ $reason }). Vérifiez que vous avez le droit de l'ouvrir.
cli-file-not-text = « { $name } » n'est pas du texte brut. Ouvrez-le dans son logiciel, et enregistrez-le au format texte (.txt) ou CSV.
cli-no-deal = Aucune main n'a été trouvée dans « { $name } ». Écrivez une main ou une donne par ligne, comme ceci : Rp 5t Dc Rt 5c
cli-line-error = Ligne { $line } : { $problem }
cli-line-skipped = Ligne { $line } ignorée, car c'est un titre ou un en-tête : « { $item } »
cli-bad-lines = { $count ->
        [1] 1 ligne n'a pas pu être jugée, et ne compte pas dans les totaux.
       *[other] { $count } lignes n'ont pas pu être jugées, et ne comptent pas dans les totaux.
    }
cli-cannot-write = Impossible d'écrire le résultat ({ $reason }). Vérifiez sa destination et l'espace libre sur le disque.

## Output.

cli-ask-intro = Tapez la main de chaque joueur, par exemple Rp 5t Dc Rt 5c. Une ligne vide termine la saisie.
cli-ask-hand = Main { $number } :
cli-working = En cours
cli-interrupted = Interrompu.
cli-player = Joueur
cli-cards = Cartes
cli-category = Catégorie
cli-hand = Main
cli-hands = Mains
cli-best-five = Cartes retenues
cli-result = Résultat
cli-deals = Donnes
cli-player-wins = Le joueur { $player } gagne
cli-ties = Égalités
cli-single-hands = Une seule main
cli-total = Total
cli-roll = Lancer
cli-points = Points
cli-name = Nom

## arbitre check.

cli-check = Vérifier une fonction, ou toutes les étapes d'un sujet, et expliquer chaque erreur.
cli-check-usage = EXERCICE|SUJET FICHIER[:FONCTION] [OPTIONS]
cli-check-examples =
    arbitre check poker.classify solution.py
    arbitre check poker.compare solution.py:gagnant --skip ace-low
    arbitre check dice421.sort travail.ipynb --exhaustive
    arbitre check poker poker.ipynb
    arbitre check tp.py solution.py
cli-check-arguments = Donnez un exercice et un fichier, comme ceci : arbitre check poker.compare solution.py
cli-name-it = Pour désigner la vôtre, écrivez { $file }:ma_fonction.
cli-meta-words = MOTS
cli-meta-topic = THÈME
cli-meta-seconds = SECONDES
cli-meta-returns = RÉPONSES
cli-option-takes = Imposer la forme de l'entrée, par exemple "list fr".
cli-option-returns = Imposer les réponses, par exemple "1=first,2=second,0=tie".
cli-option-skip = Écarter un thème, par exemple ace-low. Peut être répété.
cli-option-exhaustive = Essayer beaucoup plus de cas.
cli-option-timeout = Le temps de calcul accordé à un appel (2 par défaut).
cli-option-budget = Au-delà de ce temps, seuls les cas principaux sont essayés (60 par défaut).
cli-not-seconds = { $item } n'est pas un nombre de secondes. Écrivez-le comme 2 ou 0.5.
