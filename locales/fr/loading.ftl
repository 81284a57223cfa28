### How a learner's file is loaded and run.

check-passed-over = Laissé de côté au chargement :{ $items }
check-over = { $place } { $kind ->
        [syntax] une erreur de syntaxe
        [error] une erreur ({ $detail })
        [input] le code attend une saisie au clavier
        [exit] le code quitte le programme
        [timeout] le code ne se termine pas
        [blocked] le code attend trop longtemps
        [memory] le code utilise trop de mémoire
        [flood] le code affiche trop de texte
        [recursion] le code s'appelle sans fin
        [module] le module { $detail } est introuvable. Rendez-le avec votre travail, sauf s'il est fourni avec le sujet.
        [file] le fichier { $detail } est introuvable. Rendez-le avec votre travail, sauf s'il est fourni avec le sujet.
       *[crash] le code arrête Python
    }
check-syntax = { $cause ->
        [colon] Une ligne qui commence par if, elif, else, for, while ou def doit finir par deux-points.
        [block] Les lignes qui suivent un deux-points doivent être décalées vers la droite.
        [indent] Les lignes d'un même bloc doivent commencer par le même nombre d'espaces.
        [bracket] Une parenthèse, un crochet ou une accolade s'ouvre ici sans jamais se refermer.
        [quote] Un texte s'ouvre ici par un guillemet sans jamais se refermer.
        [equals] Pour comparer deux valeurs, écrivez ==. Un seul = donne une valeur à une variable.
        [comma] Il manque peut-être une virgule entre deux éléments.
        [return] Ce return est en dehors de sa fonction. Décalez-le vers la droite.
       *[other] Python ne comprend pas cette ligne. La cause peut aussi se trouver à la fin de la précédente.
    }
check-over-more = et { $count } de plus
check-python2 = Ce fichier est écrit pour Python 2 : il a été traduit en Python 3 avant d'être exécuté.

## A function is marked as it was when it was checked.

check-changed-later = { $place } le nom { $name } change de valeur après votre vérification. La note est celle du code tel que vous l'avez vérifié. Si ce changement concerne cet exercice, relancez la vérification ; sinon, choisissez un autre nom.
check-other-version = Le fichier contient plusieurs versions de { $name }, ou de ce qu'elle utilise : la meilleure a été notée. Ne gardez que celle-là, puis relancez la vérification.

## How the code was run. The call follows.

check-how-chain = Elle est appelée en passant par votre propre code, comme ceci :
check-how-literal = Votre solution est exécutée en entier, avec une autre donnée à la place de celle qui y est écrite :
check-how-script = Votre solution est exécutée en entier{ $driven ->
        [1] , puis { $driver }()
       *[0] {""}
    }, { $channel ->
        [file] et le fichier qu'elle ouvre contient ceci :
        [arguments] avec ceci sur sa ligne de commande :
       *[keyboard] et ceci est tapé au clavier :
    }

## Why there is no verdict.

check-no-way = Aucun moyen sûr n'a été trouvé de fournir à « { $file } » une donnée de { $exercise }, et de lire sa réponse.
check-doubt-part = { $name } n'est qu'une partie de la solution. { $top ->
        [1] Le programme principal
       *[0] { $caller }
    } fait le reste, et aucun moyen sûr n'a été trouvé de lui fournir une donnée.
check-doubt-way = { $name } donne des réponses qu'aucune erreur connue n'explique : ce code n'a peut-être pas été exécuté comme vous le vouliez.
check-doubt-rivals = { $name } donne les bonnes réponses, mais pas { $top ->
        [1] le programme principal. S'il doit les donner, il contient une erreur
       *[0] { $other }. Si { $other } doit les donner, cette fonction contient une erreur
    }.
check-name-yours = Sinon, faites vérifier seulement { $name } : donnez { $file }:{ $name } à arbitre check.
check-doubt-helper = { $name } ne résout pas l'exercice, mais n'est peut-être qu'une fonction auxiliaire. Aucun moyen sûr n'a été trouvé de fournir une donnée au reste du code.
check-doubt-loading = La fonction a besoin de quelque chose qui n'a pas pu être chargé ici. { $problem }
check-doubt-file = La fonction ouvre le fichier « { $name } », qui est introuvable. Il doit être rendu avec le travail ou fourni avec le sujet, et ouvert par son seul nom.
check-doubt-module = La fonction importe le module { $name }, qui est introuvable. Rendez-le avec votre travail, sauf s'il est fourni avec le sujet.
check-doubt-syntax = Une partie de la fonction n'a pas pu être lue. { $problem }
check-doubt-python2 = Le code échoue ici d'une façon qui vient peut-être de Python 3, et non de vous.
check-unlikely = La fonction n'est juste que si elle reçoit « { $takes } », alors qu'elle lit aussi des lettres. Si c'est bien votre notation, indiquez-le avec takes.
check-tried = Ce qui a été essayé : { $ways }.
check-tried-script = le programme entier
check-settle = Pour lever le doute, ajoutez une fonction qui appelle votre code, { $exercise ->
        [poker-classify] par exemple combinaison(main). Elle reçoit ["Rp", "10c", "Dk", "1t", "5p"] et renvoie le nom de la combinaison.
        [poker-compare] par exemple gagnant(main1, main2). Elle reçoit deux mains comme ["Rp", "10c", "Dk", "1t", "5p"] et renvoie 1, 2, ou 0 en cas d'égalité.
        [dice421-sort] par exemple trier(lancers). Elle reçoit ["321", "652", "421"] et les renvoie du meilleur au moins bon.
       *[shieldwall-battle] par exemple bataille(vikings, saxons). Elle reçoit "MJB" et "FEK" et renvoie "Vikings" ou "Saxons".
    }

## Why there is nothing to judge.

check-no-function = Aucune fonction de « { $file } » ne répond à { $exercise }.
check-lost = La fonction n'a pas pu être chargée depuis « { $file } », qui contient des erreurs de syntaxe.
check-not-loaded = La fonction n'a pas pu être chargée depuis « { $file } ».
check-renamed = La fonction { $name } semble tenir lieu de { $wanted }. Nommez-la exactement { $wanted }, puis relancez la vérification.
check-stray = { $place } la fonction { $name } { $why ->
        [inside] est écrite à l'intérieur de { $holder }, où l'on ne peut pas l'appeler. Sortez-la, avec son def en début de ligne.
        [block] est écrite dans un bloc qui ne la définit pas. Sortez-la, avec son def en début de ligne.
        [comment] est en commentaire. Retirez les # au début de ses lignes.
        [inert] est dans une chaîne de caractères, ou dans une cellule qui n'est pas exécutée comme du Python. Faites-en du code ordinaire.
        [module] est dans un module, mais le fichier principal ne l'importe pas sous ce nom. Importez-la avec from ... import { $name }.
       *[text] est dans une cellule Markdown ou de texte brut, qui n'est jamais exécutée. Placez-la dans une cellule de code, puis exécutez-la.
    }
check-no-such-function = « { $file } » ne définit pas de fonction { $name }. { $count ->
        [0] Il n'en définit aucune : commencez-en une avec def.
       *[other] Il définit { $names }.
    }
check-cannot-load = « { $file } » n'a pas pu être chargé. Exécutez-le avec Python pour savoir pourquoi.
check-not-source = « { $file } » n'est ni un fichier Python ni un notebook. Donnez le fichier .py ou .ipynb lui-même.
check-bad-notebook = « { $file } » n'est pas un notebook lisible. Ouvrez-le dans Jupyter et enregistrez-le de nouveau.
check-too-big = « { $file } » dépasse { $limit } Mo. Ne gardez que le code, ou effacez les sorties du notebook.
