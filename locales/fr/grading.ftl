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
        [mistake] Erreur
        [mistakes] Erreurs
        [count] Élèves
        [who] Qui
        [isolation] Isolation
        [partial] Relevé partiel
       *[notes] Remarques
    }
grade-status = { $status ->
        [passed] réussi
        [failed] à corriger
        [missing] introuvable
        [unloadable] illisible
        [unjudged] sans verdict
       *[none] non corrigé
    }
grade-chosen = { $chosen ->
        [named] nom imposé
        [checked] donnée à check par l'élève
       *[found] la meilleure sur des cas simples
    }
grade-isolation = { $isolation ->
        [bubblewrap] Isolation : bubblewrap. Le code des élèves n'avait accès ni au réseau, ni à vos fichiers, ni aux autres copies.
       *[process] Isolation : simples processus séparés. Le code des élèves avait accès au réseau et à vos fichiers.
    }
grade-partial = Relevé partiel : la correction a été interrompue, et { $count ->
        [1] 1 copie n'a pas été corrigée
       *[other] { $count } copies n'ont pas été corrigées
    }.
grade-machine-faults = Une panne de la machine a laissé { $count ->
        [1] 1 copie
       *[other] { $count } copies
    } sans note. Leurs lignes en donnent la raison : réparez, puis relancez la correction.

## The teacher's arguments.

grade-empty = « { $name } » ne contient aucune copie. Donnez le dossier ou le zip où sont les fichiers des élèves.
grade-no-sandbox = Un bac à sable est exigé, mais bubblewrap ne fonctionne pas ici. Sous Linux, installez le paquet bubblewrap et autorisez les espaces de noms utilisateur ; ailleurs, corrigez dans une machine virtuelle, sans l'exiger.
grade-no-path = le chemin est vide ou invalide. Donnez le nom d'un fichier ou d'un dossier.
grade-no-folder = Impossible d'écrire « { $name } », car son dossier n'existe pas. Créez ce dossier, ou choisissez-en un autre.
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
    arbitre grade copies --csv notes.csv --html notes.html --feedback retours
    arbitre grade copies --exercise poker.compare --function gagnant --skip ace-low
cli-grade-arguments = Donnez un seul dossier ou zip, entre guillemets si son nom contient des espaces, comme ceci : arbitre grade "ma classe.zip"
cli-same-output = Deux sorties portent le même nom. Donnez un nom différent à chacune.
cli-for-which = { $option } { $item } : précisez l'exercice, comme ceci : { $option } "poker.compare={ $item }".
cli-meta-exercise = NOM
cli-meta-folder = DOSSIER
cli-meta-function = [EXERCICE=]NOM
cli-meta-takes-for = [EXERCICE=]MOTS
cli-meta-returns-for = [EXERCICE=]RÉPONSES
cli-meta-lesson = SUJET
cli-option-assignment = Corriger les étapes de ce sujet : poker, 421, wall, ou votre propre fichier .py.
cli-option-exercise = Noter cet exercice (par défaut, tous ceux qui ont été tentés). Peut être répété.
cli-option-csv = Écrire un fichier pour tableur.
cli-option-html = Écrire une page pour l'enseignant.
cli-option-feedback = Écrire une page pour chaque élève.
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
cli-column-remarks = Remarques
