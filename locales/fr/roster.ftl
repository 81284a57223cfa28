### Finding the learners and their files.

grade-aside = { $count ->
        [1] 1 fichier a été pris pour des données, un module annexe ou un document, et n'a pas de ligne : { $names }.
       *[other] { $count } fichiers ont été pris pour des données, des modules annexes ou des documents, et n'ont pas de ligne : { $names }.
    }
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
grade-no-class = Il n'y a ni dossier ni zip nommé « { $name } ». Vérifiez son nom ; le dossier courant est { $folder }.
grade-not-a-class = « { $name } » n'est ni un dossier ni un zip lisible. Décompressez-le, et donnez le dossier.
grade-too-many = « { $name } » contient plus de { $limit } éléments. Répartissez la classe en plusieurs zips.
