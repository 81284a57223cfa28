### How a learner's file is loaded and run.

check-passed-over = Laissé de côté au chargement :{ $items }
check-over = { $place } { $kind ->
        [syntax] une erreur de syntaxe ({ $detail })
        [error] une erreur ({ $detail })
        [input] attend une saisie au clavier
        [exit] quitte le programme
        [timeout] ne se termine pas
        [blocked] attend trop longtemps
        [memory] utilise trop de mémoire
        [flood] affiche trop de texte
        [recursion] s'appelle sans fin
        [shell] une commande système ou magique, jamais exécutée
       *[crash] arrête Python
    }
check-over-more = et { $count } de plus
check-demos = { $count ->
        [1] 1 instruction hors fonction, dont aucune fonction n'a besoin, n'a pas été exécutée.
       *[other] { $count } instructions hors fonction, dont aucune fonction n'a besoin, n'ont pas été exécutées.
    }
check-python2 = Ce fichier est écrit pour Python 2 : seules les parties que Python 3 sait lire ont été chargées.
check-no-function = Aucune fonction de « { $file } » ne répond à { $exercise }.
check-lost = La fonction n'a pas pu être chargée depuis « { $file } », qui contient des erreurs de syntaxe.
check-no-such-function = « { $file } » ne définit pas de fonction { $name }. { $count ->
        [0] Il n'en définit aucune : commencez-en une avec def.
       *[other] Il définit { $names }.
    }
check-cannot-load = « { $file } » n'a pas pu être chargé. Exécutez-le avec Python pour savoir pourquoi.
check-not-source = « { $file } » n'est ni un fichier Python ni un notebook. Donnez le fichier .py ou .ipynb lui-même.
check-bad-notebook = « { $file } » n'est pas un notebook lisible. Ouvrez-le dans Jupyter et enregistrez-le de nouveau.
check-too-big = « { $file } » dépasse { $limit } Mo. Ne gardez que le code, ou effacez les sorties du notebook.
