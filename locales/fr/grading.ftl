### Marking a class.

grade-separator = ;
grade-decimal-mark = ,

## The gradebook.

grade-column = { $column ->
        [learner] Élève
        [file] Fichier
        [exercise] Exercice
        [function] Fonction
        [chosen] Choix de la fonction
        [status] Résultat
        [mark] Note sur { $top }
        [mistakes] Erreurs
        [all] (tous les cas)
        [isolation] Isolation
        [partial] Relevé partiel
        [title] Titre de l'exercice
        [explained] Erreurs en clair
        [counts] Compte dans le total
        [origin] Origine de la note
        [total] Total sur { $top }
       *[notes] Remarques
    }
grade-status = { $status ->
        [passed] réussi
        [failed] avec erreurs
        [missing] non traité
        [unloadable] illisible
        [unjudged] à noter à la main
        [absent] non rendu
       *[none] non corrigé
    }
grade-chosen = { $chosen ->
        [named] nom imposé
        [checked] celle que l'élève a vérifiée
       *[found] la meilleure sur des cas simples
    }
grade-isolation = { $isolation ->
        [bubblewrap] Isolation : bubblewrap. Le code des élèves n'avait accès ni au réseau, ni à vos fichiers, ni aux autres copies.
        [browser] Isolation : le navigateur. Chaque copie a été exécutée à part, sans accès au réseau, à vos fichiers ou aux autres copies.
        [none] Isolation : aucune. Le code des élèves a été exécuté dans ce Python, d'où il pouvait atteindre vos fichiers et modifier les notes.
       *[process] Isolation : simples processus séparés. Le code des élèves avait accès au réseau et à vos fichiers.
    }
grade-partial = Relevé partiel : la correction a été interrompue, et { $count ->
        [1] 1 copie n'a pas été corrigée
       *[other] { $count } copies n'ont pas été corrigées
    }.
grade-machine-faults = Une panne de la machine a laissé { $count ->
        [1] 1 copie
       *[other] { $count } copies
    } sans note. Le relevé en donne la raison : remédiez-y, puis relancez la correction.

## One learner's total.

grade-absent = Aucune copie n'a été rendue sous ce nom.
grade-not-reached = Copie non corrigée : la correction a été interrompue.
grade-waiting = { $count ->
        [0] À noter à la main.
       *[other] À noter à la main : { $steps }.
    }
grade-from-teacher = Note donnée par l'enseignant.
grade-steps-from-teacher = Noté par l'enseignant : { $steps }.
grade-from-step = { $is_misplaced ->
        [1] Sa fonction n'ayant pas été trouvée telle que demandée, cette étape reçoit la note de « { $step } ».
       *[0] Non traitée, cette étape reçoit la note de « { $step } ».
    }
grade-several-versions = Plusieurs versions : la meilleure compte, étape par étape.
grade-version-counted = Plusieurs versions ont été rendues, et la meilleure compte : { $file }.
grade-members = Groupe : { $names }.
grade-first-missed = Première étape non réussie : { $step }.
grade-so-many-of = { $count } sur { $total }
grade-mean = Moyenne des { $count } notes : { $mean }.
grade-waiting-for-you = { $count ->
        [1] 1 copie n'a pas de total, et attend
       *[other] { $count } copies n'ont pas de total, et attendent
    } votre note. Donnez-la dans votre fichier de notes (--overrides).
grade-provisional = Il n'y a pas encore de total : une partie de ce travail n'a pas pu être évaluée, et sera notée par l'enseignant. Ce n'est pas un 0.
grade-step-waits = Cette étape n'a pas pu être évaluée. Elle sera notée par l'enseignant.

## Moodle's worksheet and the overrides.

grade-signed = arbitre : { $mark }.
grade-signed-by-teacher = arbitre, revu par l'enseignant : { $mark }.
grade-shares = Par étape : { $shares }
grade-unmatched = Aucune ligne du formulaire Moodle ne correspond à coup sûr à { $names }. { $count ->
        [1] Cette note n'y est pas reportée
       *[other] Ces notes n'y sont pas reportées
    } : vérifiez que c'est le formulaire de ce devoir, ou donnez à chaque copie le nom de l'élève dans Moodle.
grade-contested = Une copie est peut-être celle de { $names }, sans certitude. À vous de remplir { $count ->
        [1] cette ligne
       *[other] ces lignes
    } du formulaire Moodle.
grade-typed-kept = Le formulaire Moodle contient déjà une autre note pour { $names } : elle est conservée. Videz la case pour obtenir celle d'arbitre.
grade-typed-replaced = Pour { $names }, votre fichier de notes modifie la note qui figurait dans le formulaire Moodle.
grade-locked = La note est verrouillée dans Moodle pour { $names } : elle n'est donc pas reportée dans le formulaire.
grade-unused-override = La ligne { $line } de votre fichier de notes ne sert pas, car personne n'a traité cet exercice.
grade-line-of = { $name }, ligne { $line }
grade-not-csv = « { $name } » n'est pas un fichier CSV d'au plus { $limit } Mo. Dans votre tableur, enregistrez-le au format « CSV UTF-8 ».
grade-bad-quotes = un guillemet n'est pas refermé, ou est suivi d'un autre texte. Mettez toute la case entre guillemets, ou retirez-les.
grade-extra-cells = cette ligne a plus de cases qu'il n'y a de colonnes. Mettez entre guillemets toute case qui contient « { $separator } ».
grade-listed-twice = { $item } figure déjà à la ligne { $line }. Ne gardez qu'une des deux lignes.
grade-not-a-worksheet = « { $name } » n'est pas un formulaire d'évaluation de Moodle en français ou en anglais : il lui faut les colonnes Identifiant et Note. Dans le devoir, choisissez « Télécharger le formulaire d'évaluation ».
grade-empty-worksheet = Le formulaire « { $name } » ne contient aucun élève. Retirez les filtres dans Moodle, puis téléchargez-le de nouveau.
grade-bad-identifier = « { $item } » n'est pas un identifiant de la forme « Participant123 ». Téléchargez de nouveau le formulaire.
grade-no-top-mark = il n'y a pas de nombre sous « Note maximale », et le formulaire ne peut donc pas être rempli. Dans Moodle, choisissez le type de note « Point » plutôt qu'un barème, puis téléchargez-le de nouveau.
grade-odd-encoding = Remplir « { $name } » en modifierait certains caractères. Téléchargez-le de nouveau, ou enregistrez-le au format « CSV UTF-8 ».
grade-no-worksheet = Il n'y a pas de formulaire à remplir. Téléchargez-le depuis Moodle, et donnez-le à grade avec worksheet=.
grade-not-overrides = Il manque à « { $name } » les titres des colonnes. Commencez-le par cette ligne : élève;exercice;note;commentaire
grade-strange-column = la colonne « { $item } » est inconnue, et aucune ne s'appelle « exercice ». Prenez ces titres : élève;exercice;note;commentaire
grade-split-mark = { $item } est peut-être une seule note, coupée en deux par sa virgule. Écrivez-la avec un point, ou entre guillemets.
grade-bad-mark = « { $item } » n'est pas une note de 0 à { $top }. Écrivez un nombre, comme 7,5, ou une fraction, comme 3/4.
grade-no-learner = cette ligne ne nomme aucun élève. Écrivez le nom sur chaque ligne.
grade-unknown-learner = personne dans la classe ne s'appelle « { $item } ». { $count ->
        [0] Écrivez le nom tel qu'arbitre l'affiche, par exemple { $names }.
       *[other] Écrivez le nom en entier. Ce qui s'en approche le plus : { $names }.
    }
grade-which-learner = « { $item } » convient à plusieurs élèves : { $names }. Écrivez l'un de ces noms.
grade-in-a-team = « { $item } » fait partie du groupe « { $team } ». Nommez le groupe, ou saisissez la note de cet élève dans le formulaire Moodle.
grade-which-step = { $count ->
        [0] aucun exercice ne s'appelle « { $item } ».
       *[other] « { $item } » convient à plusieurs exercices.
    } Choisissez parmi { $names }, ou laissez la case vide pour le total.

## The files that are written.

grade-earlier-word = ancien
grade-renamed = L'ancien fichier « { $name } » contenait des données absentes du nouveau. Il est conservé sous le nom « { $kept } ».
grade-pages-moved = { $count ->
        [1] 1 ancienne page de « { $name } » ne correspond pas à cette correction, et a été déplacée
       *[other] { $count } anciennes pages de « { $name } » ne correspondent pas à cette correction, et ont été déplacées
    } dans « { $kept } ».
grade-not-importable = Dans « { $name } », Moodle n'importera pas les pages de { $names }, faute de numéro de participant. Donnez le formulaire d'évaluation, ou rendez ces pages vous-même.
grade-not-single = Les résultats pour Gradescope portent sur une seule copie, et il y en a { $count } ici. Donnez le dossier ou le fichier d'un seul élève.
grade-is-an-input = « { $name } » sert à la correction, et ne peut donc pas être remplacé par un résultat. Choisissez un autre nom.

## The teacher's arguments.

grade-empty = « { $name } » ne contient aucune copie. Donnez le dossier ou le zip où sont les fichiers des élèves.
grade-sandbox-blocked = bubblewrap est installé, mais n'a pas pu créer de bac à sable. Il a répondu : « { $reason } ». Depuis Ubuntu 24.04, AppArmor le bloque : lancez « sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 », qui vaut jusqu'au prochain redémarrage, puis relancez arbitre. Ailleurs, par exemple dans un conteneur, autorisez les espaces de noms utilisateur.
grade-other-separator = Avec les paramètres régionaux de cet ordinateur, Excel attend « { $separator } » entre les colonnes, et ne découpera pas ces tableaux. { $fitting ->
        [none] Ouvrez-les
       *[other] Ajoutez --lang { $fitting }, ou ouvrez-les
    } depuis Excel, par Données > À partir d'un fichier texte/CSV.
grade-no-sandbox = Un bac à sable est exigé, mais bubblewrap ne fonctionne pas ici. Sous Linux, installez le paquet bubblewrap et autorisez les espaces de noms utilisateur ; ailleurs, corrigez dans une machine virtuelle, sans l'exiger.
grade-no-path = le chemin est vide ou invalide. Donnez le nom d'un fichier ou d'un dossier.
grade-no-folder = Impossible d'écrire « { $name } », car son dossier n'existe pas. Créez ce dossier, ou choisissez-en un autre.
grade-only-csv = « { $name } » est un nom de classeur, or arbitre écrit du CSV, que tout tableur sait ouvrir. Nommez-le « { $better } ».
grade-is-folder = « { $name } » est un dossier. Donnez le nom du fichier à écrire.
grade-would-replace = « { $name } » existe et n'est pas un relevé de notes : il n'est donc pas remplacé. Choisissez un autre nom.
grade-unwritable = Impossible d'écrire « { $name } » ({ $reason }). Fermez-le s'il est ouvert, ou choisissez un autre emplacement.
grade-want-path = un chemin, sous forme de texte ou de Path
grade-want-executor = un concurrent.futures.Executor ; avec Dask, c'est client.get_executor()

## The command.

cli-grade = Noter toute une classe à partir d'un dossier ou d'un zip.
cli-grade-usage = DOSSIER_OU_ZIP [OPTIONS]
cli-grade-examples =
    arbitre grade copies.zip
    arbitre grade copies --assignment poker --totals notes.csv --html notes.html
    arbitre grade copies.zip --worksheet formulaire.csv --moodle rempli.csv --feedback retours.zip
    arbitre grade copies --exercise poker.compare --function gagnant --skip ace-low
cli-grade-arguments = Donnez un seul dossier ou zip, entre guillemets si son nom contient des espaces, comme ceci : arbitre grade "ma classe.zip"
cli-same-output = Deux des fichiers à écrire portent le même nom. Donnez un nom différent à chacun.
cli-for-which = { $option } { $item } : précisez l'exercice, comme ceci : { $option } "poker.compare={ $item }".
cli-meta-exercise = NOM
cli-meta-folder-or-zip = DOSSIER|FICHIER.zip
cli-meta-function = [EXERCICE=]NOM
cli-meta-takes-for = [EXERCICE=]MOTS
cli-meta-returns-for = [EXERCICE=]RÉPONSES
cli-meta-lesson = SUJET
cli-option-assignment = Corriger les étapes de ce sujet : poker, 421, wall, ou votre propre fichier .py.
cli-option-exercise = Noter cet exercice (par défaut, tous ceux qui ont été tentés). Peut être répété.
cli-option-totals = Écrire une ligne et une note par élève.
cli-option-csv = Écrire le détail de chaque exercice, avec des codes pour les programmes.
cli-option-worksheet = Lire le formulaire d'évaluation téléchargé depuis Moodle, qui donne aussi la liste de la classe.
cli-option-moodle = Écrire ce formulaire, rempli.
cli-option-overrides = Lire vos propres notes : un CSV avec élève, exercice, note et commentaire.
cli-option-gradescope = Corriger une seule copie, et écrire le results.json de Gradescope.
cli-option-html = Écrire une page pour l'enseignant.
cli-option-feedback = Écrire une page pour chaque élève. Un zip est prêt à être déposé dans Moodle.
cli-option-out-of = La note maximale (20 par défaut).
cli-option-function = Imposer le nom de la fonction.
cli-option-sandbox = Refuser de corriger sans bubblewrap.
cli-option-no-sandbox = Ne pas utiliser bubblewrap.
cli-option-jobs = Corriger N copies à la fois (par défaut, une par cœur).
cli-column-learner = Élève
cli-column-exercise = Exercice
cli-column-function = Fonction
cli-column-status = Résultat
cli-column-mark = Note
cli-column-total = Total
cli-column-steps-passed = Étapes réussies
cli-column-remarks = Remarques
