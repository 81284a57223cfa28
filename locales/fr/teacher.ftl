### A teacher's own exercise.

## In a report.

exercise-all = Tous les cas
exercise-covered = { $count ->
        [1] 1 cas a été essayé.
       *[other] { $count } cas ont été essayés.
    }
exercise-did = { $kind ->
        [stdout] affiche { $value }
        [arguments] { $name } vaut ensuite { $value }
       *[value] renvoie { $value }
    }
exercise-raises = l'erreur { $error }
exercise-or-another = (ou une autre réponse juste)
exercise-difference = { $kind ->
        [missing] Première différence : il manque { $path }, qui devrait valoir { $expected }.
        [extra] Première différence : { $path }, qui vaut { $obtained }, est en trop.
        [missing-member] Première différence : il manque { $expected }.
        [extra-member] Première différence : { $obtained } est en trop.
       *[other] Première différence : { $path } devrait valoir { $expected }, et non { $obtained }.
    }
exercise-printed-line = { $kind ->
        [missing] Première différence : il manque la ligne { $line } de l'affichage, qui devrait être { $expected }.
        [extra] Première différence : la ligne { $line } de l'affichage, { $obtained }, est en trop.
       *[other] Première différence : la ligne { $line } de l'affichage devrait être { $expected }, et non { $obtained }.
    }
exercise-wrong-type = La réponse doit être de type { $kind }. Le type compte : "1" n'est pas 1, True n'est pas 1, et un tuple n'est pas une liste.
exercise-must-raise = Pour cette entrée, la fonction doit lever cette erreur, et non une autre : raise { $error }("...").
exercise-must-print = La fonction doit afficher son résultat avec print, et ici elle n'affiche rien.
exercise-misprints = Chaque caractère affiché compte, y compris les espaces à l'intérieur d'une ligne. Retirez les print qui ne servaient qu'à la mise au point.
exercise-must-change = La fonction doit modifier { $name } sur place. Construire une nouvelle valeur, ou écrire { $name } = ..., ne change pas celle qu'elle a reçue.
exercise-changes-wrongly = La fonction modifie bien { $name }, mais pas comme demandé. Affichez sa valeur après chaque étape pour voir à partir d'où elle est fausse.
exercise-must-return-nothing = La fonction ne doit rien renvoyer. Retirez la valeur qui suit return.

## The teacher's own slips.

exercise-want-function = une fonction, sans parenthèses ni guillemets
exercise-want-title = un texte comme titre de chaque thème
exercise-want-inputs = une liste d'entrées, un range ou une stratégie Hypothesis
exercise-want-mistakes = un dictionnaire qui associe à une phrase pour l'élève une fonction qui commet cette erreur
exercise-want-weights = un dictionnaire qui associe un nombre au titre d'un thème
exercise-want-steps = des exercices, ou leurs noms
exercise-want-text = un texte, ou un dictionnaire avec les clés "fr" et "en" et un texte pour chacune
exercise-want-name = un nom, comme "gagnant" ou "sorted"
exercise-bad-name = { $item } n'est pas un nom en Python. Donnez le nom seul, sans parenthèses. Un mot-clé, comme for, n'est pas un nom.
exercise-bad-title = { $item } ne peut pas être le nom d'un exercice. Donnez une seule ligne, courte.
exercise-no-name = le corrigé n'a pas de nom à donner à la fonction de l'élève. Écrivez-le avec def, ou donnez à name= un nom comme "double".
exercise-no-signature = les paramètres de { $item } ne peuvent pas être lus. Placez son appel dans une fonction écrite avec def.
exercise-no-conventions = cette option est réservée aux exercices intégrés. Dans { $name }, c'est le corrigé qui montre comment la fonction est appelée et ce qu'elle renvoie.
exercise-parameter-count = cette fonction doit accepter { $count ->
        [1] 1 argument
       *[other] { $count } arguments
    }. Une erreur type a les paramètres du corrigé, et accept a (args, expected, obtained).
exercise-topic-count = donnez de 1 à { $limit } thèmes.
exercise-empty-topic = il n'y a aucune entrée. Donnez-en au moins une.
exercise-endless-inputs = il y a plus de { $limit } entrées, ou elles ne finissent jamais. Donnez-en moins, par exemple avec range ou itertools.islice.
exercise-inputs-raise = les entrées n'ont pas pu être énumérées ({ $error }). Corrigez le code qui les fabrique.
exercise-arity = l'entrée { $item } ne convient pas aux paramètres { $parameters } du corrigé. Avec plusieurs paramètres, une entrée est un tuple qui contient une valeur pour chacun.
exercise-too-much = les entrées ou les réponses dépassent { $limit } millions de caractères en tout. Donnez moins d'entrées, ou de plus petites.
exercise-answer-of = le résultat de { $call }
exercise-not-data = impossible d'envoyer { $item } à un autre processus. Utilisez des nombres, du texte, des listes, des tuples, des dictionnaires, des ensembles, des tableaux NumPy, ou des instances d'une classe venant d'un module que l'on peut importer, sur { $depth } niveaux et { $limit } millions de caractères au plus. Si la classe est définie dans votre script ou votre notebook, déplacez-la dans un fichier .py à part, et importez-la.
exercise-reference-fails = { $call } { $kind ->
        [error] lève { $error }
        [recursion] enchaîne trop d'appels récursifs
        [endless] ne se termine pas à temps
        [input] attend une saisie au clavier
        [memory] utilise trop de mémoire
        [flood] affiche trop de texte
        [arguments] ne peut pas recevoir son entrée ({ $error })
       *[other] quitte le programme
    }. Rectifiez le corrigé, ou retirez cette entrée.
exercise-not-repeatable = { $call } a donné deux résultats différents. Un corrigé doit toujours faire la même chose : cherchez un tirage au hasard, l'heure, ou une variable qui garde son contenu d'un appel à l'autre.
exercise-does-nothing = { $name } ne renvoie rien, n'affiche rien et ne modifie aucun argument, quelle que soit l'entrée. Son return a-t-il été oublié ?
exercise-accept-refuses = cette fonction refuse la réponse du corrigé lui-même à { $call }, ou lève une erreur. Elle reçoit le tuple des arguments, la réponse du corrigé et celle de l'élève, et doit renvoyer True si celle-ci est juste.
exercise-accept-raises = cette fonction lève { $error }. Corrigez-la.
exercise-mistake-unseen = cette fonction donne la bonne réponse dans tous les cas. Ajoutez une entrée sur laquelle elle se trompe.
