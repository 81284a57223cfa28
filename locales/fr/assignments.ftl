### Assignments, their handouts, and the choice of what is marked.

grade-no-exercise = exercises est vide. Ne le donnez pas, ou choisissez parmi { $names }.
grade-not-marked = { $item } ne fait pas partie des exercices corrigés. Les clés possibles sont { $names }.
grade-same-name = deux exercices s'appellent { $item }. Donnez à chacun son propre name=.
grade-class-beside-reference = les élèves ont besoin des classes du module { $module }, qui contient aussi votre corrigé. Déplacez ces classes dans un module à part.
grade-cannot-send = cette fonction ne peut pas être envoyée à un autre processus. Faites-en une fonction simple, sans fichier ouvert, verrou ni connexion.
grade-want-mapping = un dictionnaire dont chaque clé est un exercice, comme "{ $exercise }"
