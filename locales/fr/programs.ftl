### Whole programs, in any language.

## In a report.

program-how = { $built ->
        [0] La solution est lancée une fois par cas, ainsi : { $call }
       *[other] La solution est compilée par { $build }, puis lancée une fois par cas, ainsi : { $call }
    }
program-covered = { $count ->
        [1] 1 cas a été essayé
       *[other] { $count } cas ont été essayés
    }, sur les { $total } que recevrait une fonction Python.
program-other-spelling = Le programme ne lit pas l'écriture habituelle « { $usual } » : il a donc reçu « { $own } ».
program-other-layout = Le programme ne lit pas l'entrée dans sa disposition habituelle : il a donc reçu { $layout ->
        [rows] chaque main ou chaque mur sur sa propre ligne.
        [one-line] tout sur une seule ligne.
        [column] un élément par ligne.
        [commas] des virgules entre les éléments.
        [json] chaque liste entre crochets.
       *[counted] d'abord le nombre d'éléments.
    }
program-forbid = Cet exercice interdit { $names }, ce qu'arbitre ne peut pas vérifier dans un programme.
program-no-sandbox = La commande ne fonctionne pas dans un bac à sable : elle a donc été lancée sans, dans un dossier temporaire.
program-title = { $code ->
        [raises] Le programme s'arrête sur une erreur
        [timeout] Le programme prend trop de temps
        [no-answer] Le programme ne donne pas de réponse
        [not-repeatable] La réponse change d'une exécution à l'autre
        [unknown-convention] La réponse est toujours la même
        [wrong-type] La réponse n'a pas la forme attendue
        [wrong-in-place] Ce qui est affiché est faux
        [error-expected] Le programme devrait s'arrêter sur une erreur
       *[other] { check-title }
    }
program-rule = { $code ->
        [no-answer] Ici, le programme n'affiche pas de réponse. Vérifiez qu'il en écrit une dans tous les cas, sur la sortie standard.
        [not-repeatable] La même entrée a donné deux réponses différentes. Cherchez une variable lue avant d'avoir une valeur, un indice qui dépasse la fin d'un tableau, ou du hasard.
        [unknown-convention] Le programme affiche la même réponse pour tous les cas. Il doit lire le cas sur son entrée standard, et calculer la réponse.
        [wrong-type] Ce que le programme affiche ici n'a pas la forme attendue. Affichez-la comme pour les autres cas.
        [error-expected] Pour cette entrée, le programme doit s'arrêter avec un code de sortie autre que 0.
       *[other] Comparez les deux réponses élément par élément, et retirez tout affichage qui ne servait qu'à la mise au point.
    }
program-fault = { $kind ->
        [status] Collez cette ligne dans un terminal pour voir l'erreur par vous-même. Le cas arrive sur l'entrée standard, et rien ne le suit.
        [timeout] Le programme n'avait pas fini après { $seconds } s de calcul. Cherchez une boucle dont la condition ne devient jamais fausse, ou qui lit encore quand l'entrée est finie.
        [blocked] Le programme attend plus de { $seconds } s, même au second essai. Cherchez une pause, ou quelque chose qu'il attend en vain.
        [memory] Le programme a utilisé plus de 1 Go de mémoire, ou plus de 64 processus à la fois. Cherchez ce qui ne cesse de grandir dans une boucle.
        [flood] Le programme a affiché plus d'un million de caractères. Cherchez une boucle qui ne finit pas, ou qui lit encore quand l'entrée est finie.
        [SIGSEGV] Le programme a touché une zone de mémoire qui n'est pas à lui. Cherchez un indice qui dépasse la fin d'un tableau, un pointeur nul, un & oublié dans scanf, ou une récursion sans fin.
        [SIGFPE] Le programme a divisé par zéro.
        [SIGXFSZ] Le programme a écrit un fichier de plus de 16 Mo.
       *[other] Le programme a été arrêté par le système. Collez cette ligne dans un terminal pour le voir par vous-même.
    }
program-end = { $kind ->
        [signal] un plantage ({ $detail })
        [status] une erreur (code de sortie { $detail })
       *[limit] pas de réponse
    }
program-nothing = rien n'est affiché
program-empty-line = une ligne vide
program-message = Son message se termine par :

## Why there is no verdict.

program-doubt = { $kind ->
        [silent] { $call } n'affiche rien. Faites-lui lire son entrée standard et afficher sa réponse, ici : { $answer }
        [too-short] { $call } affiche « { $printed } », ce qui ne suffit pas pour savoir si c'est juste. Faites-lui afficher toute la réponse, avec au moins 6 chiffres pour un nombre, ici : { $answer }
        [ends-badly] { $call } affiche la bonne réponse, puis s'arrête sur une erreur. Faites-le s'arrêter après un seul cas, avec le code de sortie 0.
        [not-found] { $call } a besoin d'une commande introuvable ici. Installez cette commande, ou corrigez son nom.
        [not-loaded] { $call } échoue de la même façon sur tous les cas, car le programme ne peut pas être chargé. Corrigez ce que son message indique, dans le fichier ou dans la commande.
        [not-read] { $call } s'arrête sur une erreur, comme sur presque tous les cas. Le programme attend peut-être son entrée sous une autre forme. Faites-lui lire celle-ci sur son entrée standard et afficher sa réponse, ici : { $answer }
        [several] { $call } affiche « { $printed } », ce qui fait plusieurs réponses. Faites-lui en afficher une seule, ici : { $answer }
        [mostly-wrong] { $call } affiche « { $printed } ». Tant de réponses sont fausses que le programme attend peut-être une autre entrée, ou veut dire autre chose. Faites-lui lire cette entrée, et n'afficher que sa réponse, ici : { $answer }
       *[unreadable] { $call } affiche « { $printed } », ce qui n'a pas pu être lu comme une réponse. Faites-lui afficher sa réponse seule, ici : { $answer }
    }
program-doubt-hidden = Ce que le programme affiche n'a pas pu être lu avec certitude. Faites-lui afficher sa réponse seule, en entier, et finir avec le code de sortie 0.
program-too-slow = Les exécutions prendraient plus de { $seconds } s : tous les cas n'ont donc pas été essayés. Donnez un budget plus grand, ou compilez le programme une seule fois avec une commande de compilation.
program-not-built = « { $file } » n'a pas pu être compilé : { $command } { $kind ->
        [error] a échoué. Son message se termine par :
        [timeout] n'avait pas fini après 60 s.
        [blocked] attend sans fin.
        [memory] a utilisé trop de mémoire.
       *[other] a été arrêté.
    }
program-cannot-start = Impossible de lancer « { $name } » ({ $reason }). Vérifiez que la commande désigne le programme que produit la compilation, ou un script dont la première ligne commence par #!.
program-no-file = Aucun fichier ne correspond à { $pattern }. Ce qui a été rendu : { $names }.
program-empty = « { $file } » est vide.
program-unplaced = « { $file } » ne répond pas clairement à { $title }, et vise peut-être un autre exercice. { program-give-files }
program-give-files = Indiquez les fichiers de chaque exercice, comme dans --files "{ $exercise }={ $file }".
program-absent = Aucun des programmes ne répond à { $exercise }.
program-guessed-files = Les fichiers qui correspondent à { $pattern } ont été pris pour les programmes. Pour en choisir d'autres, donnez --files.

## The teacher's arguments.

program-want-words = une liste d'arguments, comme ["node", "tri.js"]
program-want-pattern = un motif comme "*.c", plusieurs motifs, ou un dictionnaire qui donne le motif de chaque exercice
program-no-pattern = { $name } n'a pas de motif. Donnez-en un pour chaque exercice noté.
program-no-command = la commande est vide ou invalide. Commencez-la par le nom du programme à lancer.
program-open-quote = { $item } ouvre un guillemet sans le fermer. Fermez-le.
program-no-shell = aucun shell ne lit cette commande : { $item } serait donc un simple argument. Donnez le compilateur dans build, et le programme dans command. Pour un shell, écrivez : sh -c 'cc "$1" && ./a.out' sh {"{}"}
program-file-in-script = dans { $item }, le nom d'un fichier pourrait être pris pour du code. Donnez {"{}"} comme un argument à part, comme dans : sh -c 'cc "$1" && ./a.out' sh {"{}"}
program-builds-outside = { $item } est hors du dossier où chaque programme est compilé. Utilisez un nom dans ce dossier, comme ./prog.
program-no-tool = La commande « { $name } » est introuvable. { $built ->
        [0] Installez-la, ou donnez son chemin complet.
       *[other] Pour lancer ce que produit la compilation, écrivez ./{ $name }.
    }
program-tool-fails = « { $name } » fonctionne pour vous, mais pas là où tournent les programmes des élèves, à l'écart de votre dossier personnel et de vos variables. S'il ne fait que lancer le vrai programme, donnez le chemin complet de celui-ci.
program-not-exhaustive = Un programme démarre une fois par cas : il ne peut donc pas être vérifié de façon exhaustive. Retirez cette option.
program-too-big = « { $name } » dépasse { $limit } Mo. Donnez le code source du programme.
program-several-results = { $name } ne peut pas être posé à un programme, car son corrigé fait plusieurs choses : un programme n'a que ce qu'il affiche. Faites en sorte que le corrigé se contente de renvoyer, d'afficher, ou de modifier un seul argument.
program-not-text = { $name } ne peut pas être posé à un programme, car une valeur du type { $kind } ne s'écrit pas en texte. Utilisez des nombres, des textes, des listes et des dictionnaires.
program-no-files = Aucun fichier de la classe ne ressemble à un programme. Indiquez lesquels en sont, comme dans --files "*.c".

## Code golf.

program-golf = Les solutions justes les plus courtes
program-golf-none = Aucune solution n'est juste : il n'y a donc pas de classement.
program-rank = Rang
program-bytes = Octets

## The commands.

cli-column-file = Fichier
cli-meta-command = COMMANDE
cli-meta-files = [EXERCICE=]MOTIF
cli-option-command = Lancer un programme écrit dans un autre langage, comme "node {"{}"}", où {"{}"} est le fichier.
cli-option-build = Avec --command : le compiler d'abord, comme "cc {"{}"} -o prog".
cli-option-files = Avec --command : les fichiers qui sont des programmes, comme "*.c". Peut être répété.
cli-option-golf = Classer les solutions justes par taille.
cli-try-command = Pour un programme dans un autre langage, indiquez comment le lancer, comme dans --command "node {"{}"}".
