### Marking a class.

grade-separator = ;
grade-decimal-mark = ,

## The gradebook.

grade-title = Relevé de notes : { $name }
grade-marks = Notes
grade-commonest = Erreurs les plus fréquentes
grade-summary = Réussites : { $passed } sur { $count }. Moyenne : { $mean }/{ $top }.
grade-source = { $file }, fonction { $function } ({ $how })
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
grade-aside = { $count ->
        [1] 1 fichier a été pris pour des données, un module annexe ou un document, et n'a pas de ligne : { $names }.
       *[other] { $count } fichiers ont été pris pour des données, des modules annexes ou des documents, et n'ont pas de ligne : { $names }.
    }

## A learner's files.

grade-refused = « { $name } » a été refusé : { $why ->
        [outside] son chemin sort de son dossier. Compressez les fichiers eux-mêmes.
        [link] c'est un lien ou un périphérique, et non un fichier. Envoyez le fichier lui-même.
        [big] il dépasse { $file } Mo. N'envoyez que le code.
        [swollen] décompressé, il dépasserait { $zip } Mo. N'envoyez que le code.
        [crowded] il contient plus de { $count } éléments. N'envoyez que le code.
        [nested] c'est un zip contenu dans deux autres. N'envoyez qu'un seul zip.
        [encrypted] il est protégé par un mot de passe. Compressez-le de nouveau, sans mot de passe.
        [method] sa compression est inhabituelle. Compressez-le de nouveau avec les réglages par défaut.
       *[damaged] il est abîmé ou impossible à ouvrir. Envoyez-le de nouveau.
    }
grade-left-out = « { $name } » a été laissé de côté, car une copie est limitée à { $limit } fichiers de code et 100 Mo.
grade-no-code = { $count ->
        [0] Rien n'a été rendu.
       *[other] Aucun fichier .py ou .ipynb n'a été rendu, seulement { $names }. Pour un programme dans un autre langage, utilisez --command.
    }

## The teacher's arguments.

grade-no-class = Il n'y a ni dossier ni zip nommé « { $name } ». Vérifiez son nom ; le dossier courant est { $folder }.
grade-not-a-class = « { $name } » n'est ni un dossier ni un zip lisible. Décompressez-le, et donnez le dossier.
grade-too-many = « { $name } » contient plus de { $limit } éléments. Répartissez la classe en plusieurs zips.
grade-empty = « { $name } » ne contient aucune copie. Donnez le dossier ou le zip où sont les fichiers des élèves.
grade-no-exercise = exercises est vide. Ne le donnez pas, ou choisissez parmi { $names }.
grade-not-marked = { $item } ne fait pas partie des exercices corrigés. Les clés possibles sont { $names }.
grade-same-name = deux exercices s'appellent { $item }. Donnez à chacun son propre name=.
grade-class-beside-reference = les élèves ont besoin des classes du module { $module }, qui contient aussi votre corrigé. Déplacez ces classes dans un module à part.
grade-cannot-send = cette fonction ne peut pas être envoyée à un autre processus. Faites-en une fonction simple, sans fichier ouvert, verrou ni connexion.
grade-no-sandbox = Un bac à sable est exigé, mais bubblewrap ne fonctionne pas ici. Sous Linux, installez le paquet bubblewrap et autorisez les espaces de noms utilisateur ; ailleurs, corrigez dans une machine virtuelle, sans l'exiger.
grade-no-path = le chemin est vide ou invalide. Donnez le nom d'un fichier ou d'un dossier.
grade-no-folder = Impossible d'écrire « { $name } », car son dossier n'existe pas. Créez ce dossier, ou choisissez-en un autre.
grade-is-folder = « { $name } » est un dossier. Donnez le nom du fichier à écrire.
grade-would-replace = « { $name } » existe et n'est pas un relevé de notes : il n'est donc pas remplacé. Choisissez un autre nom.
grade-unwritable = Impossible d'écrire « { $name } » ({ $reason }). Fermez-le s'il est ouvert, ou choisissez un autre emplacement.
grade-want-path = un chemin, sous forme de texte ou de Path
grade-want-mapping = un dictionnaire dont chaque clé est un exercice, comme "{ $exercise }"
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
