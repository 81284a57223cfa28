### Finding the learners and their files.

## What was assumed about the class.

grade-opened = { $count ->
        [1] Le dossier { $names } semble réunir plusieurs copies : chaque fichier ou dossier qu'il contient compte pour un élève.
       *[other] Les dossiers { $names } semblent réunir plusieurs copies : chaque fichier ou dossier qu'ils contiennent compte pour un élève.
    }
grade-by-exercise = { $count ->
        [1] Le dossier { $names } semble correspondre à un exercice, avec un fichier ou un dossier par élève.
       *[other] Les dossiers { $names } semblent correspondre chacun à un exercice : ce qui y porte le même nom compte pour un seul élève.
    }
grade-maybe-same = { $names } ont été notés séparément, bien que certains portent le même nom. Si ceux-ci viennent d'un même élève, réunissez-les dans un dossier, puis relancez la correction.
grade-aside = { $count ->
        [1] 1 élément ne semble pas être une copie (document de l'enseignant, données, module annexe ou doublon) et n'a pas été noté : { $names }. Si c'est une copie, placez-la dans un dossier au nom de l'élève.
       *[other] { $count } éléments ne semblent pas être des copies (documents de l'enseignant, données, modules annexes ou doublons) et n'ont pas été notés : { $names }. Si l'un d'eux est une copie, placez-la dans un dossier au nom de l'élève.
    }
grade-maybe-several = Vérifiez « { $name } » : ce dossier a été noté comme une seule copie, mais { $names } viennent peut-être d'élèves différents. Dans ce cas, ses notes sont fausses : sortez chaque copie de ce dossier, puis relancez la correction.
grade-more-doubts = { $count ->
        [1] 1 autre dossier réunit peut-être plusieurs copies. Une remarque le signale à côté de sa note.
       *[other] { $count } autres dossiers réunissent peut-être plusieurs copies. Une remarque le signale à côté de leurs notes.
    }
grade-one-project = « { $name } » est organisé comme un seul projet : tout son contenu compte donc pour une seule copie.
grade-others = { $count ->
        [1] 1 autre
       *[other] { $count } autres
    }

## One learner's files.

grade-refused = « { $name } » a été refusé : { $why ->
        [outside] son chemin sort de son dossier. Compressez les fichiers eux-mêmes.
        [link] c'est un lien ou un périphérique, et non un fichier. Envoyez le fichier lui-même.
        [long] son chemin est trop long. Envoyez le code avec moins de dossiers imbriqués.
        [big] il dépasse { $file } Mo. N'envoyez que le code.
        [swollen] décompressé, il dépasserait { $zip } Mo. N'envoyez que le code. S'il contient toute une classe, corrigez-le à part.
        [crowded] il contient plus de { $count } éléments. N'envoyez que le code. S'il contient toute une classe, corrigez-le à part.
        [nested] c'est une archive contenue dans deux autres. N'envoyez qu'un seul zip.
        [encrypted] il est protégé par un mot de passe. Compressez-le de nouveau, sans mot de passe.
        [format] ce format d'archive n'est pas pris en charge. Décompressez-le, ou envoyez un zip.
        [method] sa compression est inhabituelle. Compressez-le de nouveau avec les réglages par défaut.
       *[damaged] il est endommagé ou impossible à ouvrir. Envoyez-le de nouveau.
    }
grade-left-out = « { $name } » a été laissé de côté, car une copie est limitée à { $limit } fichiers de code et à 100 Mo.
grade-no-code = { $count ->
        [0] Rien n'a été rendu.
       *[other] Aucun fichier .py ou .ipynb n'a été rendu, seulement { $names }. { grade-give-command }
    }
grade-give-command = Pour un programme dans un autre langage, utilisez arbitre grade avec --command.
grade-only-lent = La copie ne contient que ce qui était fourni avec le sujet : { $names }.
grade-no-code-online = Aucun fichier n'a été rendu, et aucun code Python n'a été trouvé dans le texte en ligne. { grade-read-online }
grade-read-online = Lisez-le dans Moodle.
grade-work-elsewhere = Aucune étape n'est traitée dans le code, mais le travail se trouve peut-être dans { $names }, qu'arbitre ne sait pas noter.
grade-other-work = Le code ne contient aucune des fonctions que demande ce sujet. Il répond peut-être à un autre sujet, ou emploie d'autres noms.
grade-slip-repeated = Des étapes suivantes utilisent { $name }, qui n'est pas juste : une même erreur a pu coûter des points à plusieurs étapes.
grade-may-hide-work = Le code de { $name } est écrit, mais une seule erreur lui vaut une note basse : elle masque peut-être un travail juste.
grade-own-copy = La copie contient { $count ->
        [1] sa propre version de { $names }, qui diffère de celle du sujet et a servi à sa place
       *[other] ses propres versions de { $names }, qui diffèrent de celles du sujet et ont servi à leur place
    }. Cela peut expliquer des réponses fausses.

## The class's folder or archive.

grade-no-class = Il n'y a ni dossier ni zip nommé « { $name } ». Vérifiez son nom ; le dossier courant est { $folder }.
grade-not-a-class = « { $name } » n'est ni un dossier ni une archive zip ou tar lisible. Décompressez ce fichier, puis indiquez le dossier obtenu.
grade-too-many = { $why ->
        [swollen] Une fois décompressé, « { $name } » dépasserait { $size } Go.
       *[crowded] « { $name } » contient plus de { $limit } éléments.
    } Décompressez-le et indiquez le dossier obtenu, ou répartissez la classe en plusieurs zips.
