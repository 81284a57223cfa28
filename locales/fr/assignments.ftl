### Assignments, their handouts, and the choice of what is marked.

grade-no-exercise = exercises est vide. Ne le donnez pas, ou choisissez parmi { $names }.
grade-not-marked = { $item } ne fait pas partie des exercices corrigés. Les clés possibles sont { $names }.
grade-same-name = deux exercices s'appellent { $item }. Donnez à chacun son propre name=.
grade-class-beside-reference = les élèves ont besoin des classes du module { $module }, qui contient aussi votre corrigé. Déplacez ces classes dans un module à part.
grade-cannot-send = cette fonction ne peut pas être envoyée à un autre processus. Faites-en une fonction simple, sans fichier ouvert, verrou ni connexion.
grade-want-mapping = un dictionnaire dont chaque clé est un exercice, comme "{ $exercise }"

## The titles of the starters and of their steps.

assignment-title = { $key ->
        [starter-poker] Poker : nommer une main, puis trouver la gagnante
        [starter-421] 421 : trier les lancers
        [starter-wall] Le mur de boucliers : qui gagne la bataille ?
        [poker-classify] Nommer une main
        [poker-compare] Comparer deux mains
        [dice421-sort] Trier des lancers
        [shieldwall-battle] Simuler la bataille
       *[other] { assignment-step-title }
    }
assignment-step-title = { $key ->
        [poker-rank] La valeur d'une carte
        [poker-suit] La couleur d'une carte
        [poker-ranks] Les valeurs d'une main
        [poker-flush] Est-ce une couleur ?
        [poker-straight] Est-ce une suite ?
        [poker-groups] Compter les groupes
        [poker-tie-break] L'ordre de départage
        [dice421-dice] Lire les dés
        [dice421-aces] Compter les as
        [dice421-triple] Est-ce un brelan ?
        [dice421-straight] Est-ce une suite ?
        [dice421-points] Les points d'un lancer
        [dice421-stronger] Comparer deux lancers
        [shieldwall-hit-points] Les points de vie
        [shieldwall-neighbours] Les voisins
        [shieldwall-damage] Les dégâts d'un coup
        [shieldwall-protected] Est-il protégé ?
        [shieldwall-target] La cible d'un coup
        [shieldwall-losses] Les pertes d'un tour
        [shieldwall-survivors] Les survivants
       *[other] { $name }
    }

## The teacher's own slips.

assignment-want-assignment = un Assignment, le chemin d'un fichier .py qui en crée un, ou un nom parmi { $names }
assignment-want-exercises = une liste d'exercices, créés par Exercise ou par Exercise.builtin
assignment-want-files = une liste de chemins, comme ["cartes.py"]
assignment-bad-title = { $item } ne peut pas servir de titre. Donnez une seule ligne, de 200 caractères au plus.
assignment-no-step = il n'y a aucune étape. Donnez au moins un exercice.
assignment-same-function = deux étapes demandent une fonction nommée { $name }. Renommez l'une des deux.
assignment-bad-covers = { $step } couvre { $item }, qui n'est pas une étape précédente. { $count ->
        [0] Placez cette étape après celles qu'elle couvre.
       *[other] Les étapes précédentes sont { $names }.
    }
assignment-no-lent-file = il n'y a ni fichier ni dossier « { $name } ». { assignment-lend-beside }
assignment-lend-beside = Placez-le à côté du fichier qui crée le sujet, ou donnez son chemin complet.
assignment-lend-on-page = Ajoutez-le avec « Ajouter des fichiers à prêter », sous le code du sujet.
assignment-nobody-marked = Aucune copie n'a reçu de note. Vérifiez que le sujet choisi dans la partie 1 est bien celui que la classe a traité, puis corrigez de nouveau.
assignment-lent-twice = deux fichiers seraient prêtés sous le même nom, « { $name } ». Renommez l'un des deux.
assignment-lends-solution = « { $name } » contient votre corrigé, que les élèves recevraient. Déplacez ce dont ils ont besoin dans un fichier à part, et prêtez celui-ci.
assignment-lends-too-much = avec « { $name } », les fichiers prêtés dépasseraient { $count } fichiers ou { $size } Mo. Prêtez-en moins, ou de plus petits.
assignment-unknown = Il n'y a pas de sujet « { $item } ». Choisissez parmi { $names }, ou donnez un fichier .py. Pour en écrire un : arbitre new tp.py
assignment-none = « { $name } » ne crée aucun sujet. Il lui faut une ligne comme : sujet = Assignment("Titre", [exercice]). Pour obtenir un exemple : arbitre new exemple.py
assignment-not-one = « { $name } » n'est pas un sujet. Choisissez le fichier .py dans lequel vous avez écrit Assignment(…). Les copies des élèves se déposent dans la partie 3.
assignment-several = « { $name } » crée plusieurs sujets : { $names }. N'en gardez qu'un par fichier.
assignment-too-big = « { $name } » dépasse { $size } Mo. Déplacez ses données dans un autre fichier.
assignment-fails = « { $name } » contient une erreur à la ligne { $line }. { $problem }
assignment-or-exercises = Donnez un sujet ou des exercices, mais pas les deux : un sujet contient déjà ses exercices.
assignment-one-program = Un programme répond à un seul exercice, et ce sujet a plusieurs étapes. Vérifiez-le sans --command, ou avec un sujet d'une seule étape.
handout-too-big = L'énoncé contiendrait plus de { $size } Mo de données, et les copies risqueraient d'être trop lourdes pour être notées. Donnez moins d'entrées, cachez les plus gros thèmes, ou prêtez des fichiers plus petits.
handout-bad-accept = l'énoncé doit contenir le code de la fonction accept de { $step }, mais { $why ->
        [secret] elle utilise { $name }, ce qui dévoilerait votre corrigé. Servez-vous plutôt de son deuxième paramètre, la réponse attendue.
        [module] elle utilise votre module { $name }, que les élèves n'ont pas. Ajoutez ce fichier à lend.
        [value] elle utilise { $name }, qui n'est ni une fonction écrite dans votre fichier ni une donnée simple. Déplacez cet élément dans un fichier que vous prêtez.
       *[source] le code de { $name } est introuvable. Écrivez cette fonction avec def, dans votre fichier .py.
    }

## What a handout says.

handout-how = { $form ->
        [script] Écrivez les fonctions l'une après l'autre. Chaque fois que vous exécutez ce fichier, il les vérifie et affiche votre note.
       *[notebook] Exécutez les cellules de haut en bas : cliquez sur une cellule, puis appuyez sur **Maj + Entrée**. À chaque étape, écrivez la fonction et exécutez sa cellule, puis la cellule `check` qui la suit. Recommencez après chaque modification.
    }
handout-install = { $form ->
        [script] Si Python répond « No module named 'arbitre' », demandez à votre enseignant le fichier .whl d'arbitre.
       *[notebook] Si la première cellule répond « No module named 'arbitre' », installez arbitre avec le fichier .whl de votre enseignant, puis relancez cette cellule.
    }
handout-install-in = { $host ->
        [jupyterlite] Dans JupyterLite, déposez ce fichier à côté de ce notebook. Ajoutez ensuite une cellule au-dessus de la première cellule de code, et exécutez-y ceci à chaque démarrage du noyau : { $command }
        [basthon] Dans Basthon ou Capytale, ajoutez ce fichier avec le bouton Ouvrir, ou comme fichier annexe. Ajoutez ensuite une cellule au-dessus de la première cellule de code, et exécutez-y ceci à chaque démarrage du noyau : { $command }
       *[computer] Sur un ordinateur, lancez { $command } dans un terminal. Dans Thonny, choisissez Outils, Gérer les paquets, puis installez depuis un fichier local.
    }
handout-wheel = LE_FICHIER.whl
handout-data = { $form ->
        [script] Ces lignes permettent au fichier de se vérifier. Ne les modifiez pas.
       *[notebook] Exécutez d'abord cette cellule. Elle prépare les vérifications : ne la modifiez pas.
    }
handout-lent = { $count ->
        [1] Ce fichier est placé pour vous à côté de votre travail : { $names }.
       *[other] Ces fichiers sont placés pour vous à côté de votre travail : { $names }.
    }
handout-step = Étape { $number }. { $title } ({ $points } { $several ->
        [0] point
       *[1] points
    })
handout-covers = Vous pouvez passer directement à cette étape : { $kind ->
        [one] si vous n'écrivez pas l'étape { $first }, elle reçoit la note de celle-ci.
        [run] chacune des étapes { $first } à { $last } que vous n'écrivez pas reçoit la note de celle-ci.
       *[several] chacune des étapes { $numbers } que vous n'écrivez pas reçoit la note de celle-ci.
    }
handout-provisional = Votre enseignant essaiera aussi cette étape sur d'autres cas : la note affichée ici est donc provisoire.
handout-unchecked = Seul votre enseignant peut vérifier cette étape. Essayez votre fonction sur vos propres exemples.
handout-stub = Remplacez la ligne suivante par votre code.
handout-task = { $key ->
        [poker-classify] Écrivez une fonction qui reçoit une main de cinq cartes, et renvoie sa combinaison.
        [poker-compare] Écrivez une fonction qui reçoit deux mains, et indique laquelle gagne, ou qu'elles sont à égalité.
        [dice421-sort] Écrivez une fonction qui reçoit des lancers, et les trie du plus fort au plus faible.
       *[shieldwall-battle] Écrivez une fonction qui reçoit le mur des Vikings et celui des Saxons, et indique le camp qui gagne.
    } Vérifiez-la une première fois avant de commencer : vous verrez un exemple d'appel, et la réponse attendue.
handout-total = Votre note
handout-total-how = Cette cellule vérifie de nouveau toutes les étapes. Avant de rendre votre travail, redémarrez le noyau, exécutez toutes les cellules, puis enregistrez.
handout-last-line = Cette ligne vérifie toutes les étapes. Laissez-la à la fin du fichier.

## A handout that is being run, or marked.

handout-usage = Pour vérifier une étape, écrivez check({ $name }), avec le nom de sa fonction. Pour voir votre note, écrivez check.total().
handout-no-such-step = Aucune étape ne demande de fonction nommée { $item }. Donnez à votre fonction le nom que demande son étape, parmi { $names }.
handout-undefined = Il n'y a pas encore de fonction { $name }. Exécutez la cellule ou les lignes qui la définissent, et vérifiez son nom.
handout-not-a-function = check attend une fonction, et a reçu { $item }. Écrivez son nom seul, sans parenthèses ni guillemets. Si c'est le cas, une ligne a donné une autre valeur à ce nom : modifiez-la, puis exécutez de nouveau le def de la fonction.
handout-defined-twice = La fonction { $name } est définie deux fois : la définition de la ligne { $last } remplace celle de la ligne { $first }. N'en gardez qu'une.
handout-overwritten = { $name } n'est plus une fonction : une ligne lui a donné la valeur { $item }. Choisissez un autre nom sur cette ligne, puis exécutez de nouveau le def de la fonction.
handout-damaged = Les données placées en haut de cet énoncé ont été modifiées ou coupées. Recopiez-les depuis le fichier fourni par votre enseignant. Votre propre code n'est pas en cause.
handout-newer = Cet énoncé a été écrit par une version plus récente d'arbitre. Mettez arbitre à jour, puis relancez-le.
handout-needs-module = Cette étape a besoin du module { $name }. Installez-le, ou demandez-le à votre enseignant, puis relancez l'énoncé depuis le début.
handout-cannot-lend = Impossible d'écrire « { $name } » ({ $reason }). Copiez votre travail dans un dossier où vous avez le droit d'écrire, et ouvrez-le depuis ce dossier.
handout-other-work = « { $name } » contient votre travail sur un autre sujet, « { $title } ». Ouvrez d'abord ce sujet, ou choisissez un autre fichier.
handout-empty-work = « { $name } » ne contient pas de code. Choisissez un autre fichier.
handout-work-file = mon-travail.py
handout-no-report = { $status ->
        [missing] Cette fonction n'est pas encore écrite.
        [unloadable] Votre code est illisible pour Python.
       *[unjudged] Pas de verdict pour cette étape.
    }
handout-no-keyboard = Ce navigateur est trop ancien pour input(). Écrivez la valeur dans votre code, ou prenez un navigateur plus récent.
handout-too-much-printed = Le programme a été arrêté : il a affiché plus de { $limit } caractères. Cherchez un print dans une boucle qui ne s'arrête pas.
handout-syntax-error = Python n'arrive pas à lire la ligne { $line }. Cherchez, sur cette ligne et juste au-dessus, un deux-points, une parenthèse ou un guillemet oublié, et vérifiez l'indentation.
handout-no-module-here = Cette page ne contient que les modules de Python, sans turtle ni tkinter, et les fichiers prêtés par votre enseignant. Vérifiez l'orthographe, ou passez-vous de ce module.
handout-other-exercise = Ce fichier est l'énoncé « { $title } », où cet exercice ne figure pas. { handout-give-assignment }
handout-give-assignment = Notez-le avec le sujet dont il provient (--assignment).
handout-not-all-steps = { $count ->
        [1] 1 élève a rendu
       *[other] { $count } élèves ont rendu
    } l'énoncé « { $title } », dont toutes les étapes n'ont pas été notées. Pour retrouver la note qu'affichait l'énoncé, relancez la correction avec --assignment.
progress-state = { $state ->
        [passed] réussie
        [failed] à revoir
        [unjudged] sans verdict
        [covered] sautée
        [hidden] non vérifiée
       *[unwritten] à écrire
    }
progress-worth = {" "}Dans votre total, cette étape rapporte { $earned }/{ $points }.
progress-covered = { $points }, d'après l'étape { $step }
progress-total = { $kind ->
        [provisional] Note provisoire
       *[final] Note
    } : { $points }{ $mark }/20
progress-no-total = Pas encore de note : arbitre ne peut pas juger toutes les étapes.
progress-done = Bravo : vous avez tous les points.
progress-next = { $state ->
        [failed] Reprenez maintenant l'étape { $number }{ $function }.
        [unwritten] Écrivez maintenant l'étape { $number }{ $function }.
       *[unjudged] Regardez maintenant pourquoi l'étape { $number }{ $function } n'a pas de verdict.
    }
progress-provisional = Votre enseignant dispose d'autres cas : votre note finale peut donc être différente.

## The commands.

cli-new = Écrire un exemple de sujet, à modifier pour en faire le vôtre.
cli-new-usage = FICHIER.py [OPTIONS]
cli-new-examples = arbitre new tp.py
cli-new-which = Donnez le nom d'un seul fichier à écrire, comme ceci : arbitre new tp.py
cli-new-written =
    Le sujet { $path } est prêt. Modifiez-le, et gardez-le pour vous : il contient le corrigé. Ensuite :
      arbitre notebook { $argument }
      arbitre grade DOSSIER --assignment { $argument }
cli-not-for-steps = { $option } s'applique à un seul exercice. Un sujet fixe lui-même les règles de chaque étape.
cli-notebook = Écrire l'énoncé d'un sujet, sous forme de notebook ou de script.
cli-notebook-usage = poker|421|wall|FICHIER.py [CHEMIN] [OPTIONS]
cli-notebook-examples =
    arbitre notebook poker
    arbitre notebook wall mur.ipynb --lang fr
    arbitre notebook tp.py enonce.py
cli-notebook-which = Indiquez un sujet, parmi { $names } ou sous forme de fichier .py, puis au plus un chemin.
cli-script-written = Le script { $path } est prêt. Ouvrez-le dans un éditeur comme Thonny, ou lancez : { $command }
cli-notebook-exists = « { $path } » existe déjà et n'a pas été modifié. Donnez un autre chemin.
cli-notebook-no-folder = Le dossier « { $path } » n'existe pas. Créez-le, ou donnez un autre chemin.
cli-notebook-unwritable = Impossible d'écrire « { $path } » ({ $reason }). Donnez un autre chemin.
cli-notebook-written = Le notebook { $path } est prêt. Pour l'ouvrir : { $command }
cli-notebook-install = Si JupyterLab n'est pas installé : { $command }
