### The checker's reports, and its own errors.

check-language = fr

## The verdict.

check-verdict = { $count ->
        [0] Réussi : { $function } donne la bonne réponse dans tous les cas{ check-of-exercise }.
        [1] Pas encore réussi : il reste une erreur dans { $function }{ check-for-exercise }.
       *[other] Pas encore réussi : il reste { $count } erreurs dans { $function }{ check-for-exercise }.
    }
check-verdict-unwritten = La fonction { $function } n'est pas encore écrite{ check-in-exercise }.
check-verdict-core = Réussi : { $function } donne la bonne réponse dans les cas principaux{ check-of-exercise }.
check-verdict-unjudged = Pas de verdict : arbitre ne peut pas dire si { $function } est juste{ check-for-exercise }.
check-of-exercise = { check-in-exercise }
check-for-exercise = { check-in-exercise }
check-in-exercise = { $named ->
        [0] {""}
       *[other] {" "}({ $exercise })
    }
check-exercise = { assignment-title }
check-next = { $count ->
        [1] Partez de l'exemple ci-dessous, modifiez votre code, puis relancez la vérification.
       *[other] Commencez par la première : partez de son exemple, modifiez votre code, puis relancez la vérification.
    }
check-next-inherited = Reprenez d'abord { $name }, puis vérifiez de nouveau cette étape.
check-inherited = Cette fonction utilise { $names }, qui ne { $count ->
        [1] réussit pas encore sa
       *[other] réussissent pas encore leur
    } propre vérification. Avec les bonnes réponses à la place, elle { $is_whole ->
        [1] est juste sur tous les cas essayés.
       *[other] fait mieux, mais certaines réponses restent fausses.
    }
check-next-earlier = Cette fonction utilise { $name }, qui ne réussit pas encore sa propre vérification. Reprenez d'abord { $name } : ce qui suit vient peut-être de là.
check-next-no-example = { $count ->
        [1] Lisez l'explication ci-dessous, modifiez votre code, puis relancez la vérification.
       *[other] Commencez par la première : modifiez votre code, puis relancez la vérification.
    }
check-hint = Indice { $number }
check-first-step = Pour commencer, { $call } doit donner : { $answer }
check-topics = { $passed ->
        [1] Réussi
       *[0] À revoir
    }
check-topic = { $topic ->
        [high-card] Carte haute
        [pair] Paire
        [two-pair] Double paire
        [three-of-a-kind] Brelan
        [straight] Suite
        [flush] Couleur
        [full-house] Full
        [four-of-a-kind] Carré
        [straight-flush] Quinte flush
        [ace-low] La suite As-2-3-4-5
        [categories] Combinaisons différentes
        [ranks] Même combinaison, valeurs différentes
        [kickers] Départage par les cartes restantes
        [ties] Égalités
        [plain] Lancers ordinaires
        [straights] Suites
        [triples] Brelans
        [two-aces] Deux as
        [top-rolls] 421 et 111
        [lists] Listes courtes et longues
        [basics] Coups et points de vie
        [closing-ranks] Rangs resserrés
        [diagonal] Coups en diagonale
        [warriors] Bonus des Guerriers
        [skalds] Scaldes
        [priests] Prêtres
        [combined] Plusieurs règles à la fois
        [published] Batailles de l'énoncé
       *[other] { $topic }
    }

## The mark.

check-sum-alone = Note : { $mark } sur { $full }.
check-sum = Note : { $sum } = { $mark } sur { $full }.
check-sum-term = −{ $cost } pour l'erreur { $number }, « { $title } ».
check-why = { $kind ->
        [least] Elle touche peu de cas, et coûte le minimum.
        [cap] Comme c'est une seule et même erreur, elle ne compte que pour 40 %.
        [double] Ici, une réponse est souvent juste par hasard, et le hasard ne rapporte rien : cette erreur compte donc pour { $counted } %.
        [behind] Elle cache d'autres réponses fausses, qui comptent pour { $counted } % de plus.
        [unconfirmed] Derrière elle, le travail n'a pas pu être entièrement validé, ce qui compte pour { $counted } % de plus.
        [inherited] Cette erreur est comptée à son étape : ici, elle ne coûte que le minimum.
        [inherited-in-part] Cette erreur est comptée à son étape. Ce qui reste faux ici, une fois rétablies les réponses connues de cette étape, compte pour { $counted } %.
        [missing] Il reste environ { $percent } % de l'exercice à écrire.
        [luck] En répondant au hasard, on en réussirait { $percent } %, et le hasard ne rapporte rien : cette erreur compte donc pour { $counted } %.
        [constant] La réponse est la même pour toutes les entrées : elle ne rapporte rien quand elle tombe juste.
        [echo] L'entrée est renvoyée telle quelle : cela ne rapporte rien quand elle tombe juste.
        [random] Des réponses qui dépendent du hasard ne rapportent rien.
        [barred] La consigne l'interdit : le reste n'est donc pas noté.
        [all] Aucune réponse n'a pu être comptée juste.
        [rest] Elle coûte moins que cela, car la note s'arrête à 0.
       *[share] Elle fausse environ { $percent } % de l'exercice.
    }

## What was assumed and covered.

check-takes = La fonction est appelée ainsi : { $call }
check-returns = Elle renvoie { $how }.
check-prints = Elle affiche { $how }.
check-means = { $answer } ({ $meaning })
check-returns-names = sa réponse en toutes lettres
check-returns-hand = la main gagnante
check-returns-sign = un nombre : positif si le premier gagne, négatif si c'est le second
check-returns-negative-sign = un nombre : négatif si le premier gagne, positif si c'est le second
check-returns-list = les lancers triés
check-returns-in-place = None, et trie sur place la liste reçue
check-returns-points = les points de chaque adversaire
check-returns-collection = une collection, vide ou non selon le vainqueur
check-returns-truthy = une valeur vraie si les Vikings gagnent, et une fausse, comme 0, si ce sont les Saxons
check-returns-falsy = une valeur vraie si les Saxons gagnent, et une fausse, comme 0, si ce sont les Vikings
check-returns-first-wins = si la première main gagne, oui ou non
check-omits-ties = Elle ne distingue pas une égalité d'une défaite, donc une égalité ne doit pas compter comme une victoire.
check-read-from = La réponse est lue dans cette partie du résultat : { $part }
check-beside = { $answer }, avec { $words }
check-list = { $items }
check-royal-flush = Quinte flush royale
check-seat = { $seat ->
        [first] la première main gagne
        [second] la seconde main gagne
       *[tie] égalité
    }
check-side = { $side ->
        [vikings] les Vikings gagnent
       *[saxons] les Saxons gagnent
    }
check-covered = { $count } cas ont été essayés : { $what }.
check-covered-skip = { $count ->
        [1] 1 cas a été essayé
       *[other] { $count } cas ont été essayés
    }, sans ceux qui demandent { $topics }.
check-covered-core = La fonction est trop lente pour les { $total } cas : elle a donc été jugée sur { $count } d'entre eux, les principaux. Avec une option budget= plus grande (--budget en ligne de commande), les autres seraient essayés.
check-covered-part = La vérification s'est arrêtée après { $count } cas.
check-covers-classes = chacune des 7 462 forces de main, dans plusieurs couleurs et plusieurs ordres
check-covers-all-hands = toutes les mains de cinq cartes
check-covers-deals = des mains voisines, des égalités, chaque carte décisive et chaque couple de combinaisons, dans les deux sens
check-covers-many-deals = les donnes habituelles, puis chaque force de main contre elle-même, les 64 suivantes et 64 autres, quand un seul jeu le permet
check-covers-pairs = tous les couples de lancers, et des listes de 1 à 56 lancers
check-covers-triples = toutes les listes de deux ou trois lancers, et des listes plus longues
check-covers-battles = les batailles de l'énoncé, de petits murs et des batailles serrées, toutes au vainqueur incontestable
check-covers-many-battles = les batailles habituelles, celles de six combattants et de nombreuses batailles serrées, toutes au vainqueur incontestable
check-in-process = La fonction n'a pas pu être exécutée dans un processus séparé : elle l'a donc été dans celui-ci. Une boucle infinie peut alors ne pas être arrêtée, et la mémoire n'est pas limitée.
check-nearly-met =
    Si vous l'avez écrite pour recevoir « { $takes } », elle n'est pas encore juste :
    {"   "}{ $call }
    {"   "}Attendu : { $expected }
    {"   "}Obtenu : { $obtained }

## Findings.

check-title = { $code ->
        [forbidden] Un nom interdit est utilisé
        [wrong-type] La réponse n'est pas du bon type
        [wrong-printing] L'affichage n'est pas le bon
        [wrong-in-place] Un argument n'est pas modifié comme demandé
        [error-expected] Une erreur devrait être levée
        [raises] La fonction s'arrête sur une erreur
        [timeout] La fonction met trop de temps
        [no-answer] La fonction ne donne pas de réponse
        [earlier-step] L'erreur d'une étape précédente se répercute ici
        [return-missing] Il manque un return
        [none-from-method] Une méthode qui renvoie None est prise pour son résultat
        [prints-instead] La réponse est affichée au lieu d'être renvoyée
        [answer-misspelt] La réponse est mal orthographiée
        [partly-written] La fonction n'est écrite qu'en partie
        [several-answers] La fonction donne plusieurs réponses à la fois
        [stray-answer] Une réponse ne fait pas partie des réponses habituelles
        [not-repeatable] La réponse change d'un appel à l'autre
        [calls-reference] La fonction demande la réponse à arbitre
        [unknown-convention] L'entrée ou la réponse n'a pas la forme attendue
       *[other] { rule-title }
    }
check-tag = { $count } cas
check-expected = Attendu : { $answer }
check-obtained = Obtenu : { $answer }
check-contrast = Pourtant, { $call } donne { $answer }
check-another-time = Une autre fois : { $answer }
check-only-printed = None, après avoir affiché { $printed }
check-at = { $kind ->
        [cell] Dans la cellule { $name }, à la ligne { $line } :
        [file] Dans { $name }, à la ligne { $line } :
       *[line] À la ligne { $line } :
    }
check-at-function = { $kind ->
        [cell] Dans la cellule { $name }, fonction { $function }, à la ligne { $line } :
        [file] Dans { $name }, fonction { $function }, à la ligne { $line } :
       *[line] Dans la fonction { $function }, à la ligne { $line } :
    }
check-obtained-fault = { $kind ->
        [error] { $error }
        [recursion] { $error }
        [reference] la réponse d'arbitre
       *[other] aucune réponse
    }
check-fault = { $kind ->
        [error] Copiez cet appel pour voir l'erreur par vous-même.
        [timeout] Cet appel n'était pas terminé après { $detail } s de calcul. Cherchez une boucle dont la condition ne devient jamais fausse, ou une méthode plus rapide.
        [blocked] Cet appel attend plus de { $detail } s, même au second essai. Cherchez un sleep, ou quelque chose qu'il attend en vain.
        [recursion] La fonction s'appelle elle-même trop de fois de suite : Python en permet environ 1 000. Vérifiez qu'elle atteint un cas où elle s'arrête, ou utilisez une boucle.
        [memory] Cet appel a épuisé sa mémoire. Cherchez une liste qui grandit sans fin dans une boucle.
        [flood] Cet appel a affiché plus d'un million de caractères. Cherchez un print dans une boucle qui ne s'arrête pas.
        [input] La fonction attend une saisie au clavier. Elle doit utiliser ses paramètres : sortez input() de la fonction.
        [exit] La fonction essaie de quitter le programme. Utilisez return pour donner sa réponse.
        [reference] Elle utilise { $detail }, alors que l'exercice consiste à calculer la réponse vous-même. Vous pouvez utiliser Card, Hand et Roll pour lire l'entrée.
       *[crash] Python lui-même s'est arrêté pendant cet appel. Cherchez une récursion sans fin, ou un appel qui quitte le programme.
    }
check-error = { $cause ->
        [capital] Python ne connaît pas { $first } : True, False et None commencent par une majuscule.
        [undefined] Le nom { $first } n'est pas défini. Vérifiez son orthographe, et que le code qui le définit ou l'importe a été exécuté. Si c'est un texte, mettez-le entre guillemets.
        [unbound] La variable { $first } est utilisée avant d'avoir une valeur. Donnez-lui-en une dans la fonction, dans tous les cas.
        [key] Le dictionnaire n'a pas de clé { $first }. Ajoutez-la, ou vérifiez ce que cherche cette ligne : "2" et 2 sont deux clés différentes.
        [empty] Cette ligne prend un élément dans une collection vide. Testez d'abord ce cas.
        [assigned-index] Cette ligne écrit après la fin d'une liste. Pour allonger une liste, utilisez append.
        [none] Une valeur de cette ligne vaut None. Elle vient peut-être d'une fonction sans return, ou d'une méthode comme sort ou append, qui renvoie None.
        [attribute] Une valeur de type { $first } n'a pas d'attribut { $second }. Vérifiez l'orthographe, et que la valeur a bien le type que vous pensez.
        [uncalled] Une fonction est utilisée comme si c'était son résultat. Appelez-la, avec des parenthèses : f(x).
        [text-and-number] Cette ligne mélange un texte et un nombre. Convertissez d'abord l'un des deux : int("7") est un nombre, et str(7) un texte.
        [mixed] Cette opération est impossible entre les types { $first } et { $second }. Affichez les deux valeurs pour voir laquelle n'est pas celle que vous pensez.
        [joined] À une valeur de type { $first }, on ne peut ajouter qu'une valeur du même type, et non du type { $second }. Pour ajouter un élément à une liste, utilisez append.
        [float-index] Il faut ici un entier. L'opérateur / donne toujours un nombre à virgule : utilisez plutôt //.
        [index] Entre les crochets, il faut un entier. Dans « for x in liste », x est un élément, et non sa position.
        [not-callable] Une valeur de type { $first } est appelée comme une fonction. Utilisez des crochets pour lire un élément, et ne donnez pas à une variable le nom d'une fonction, comme max ou list.
        [not-a-collection] Une valeur de type { $first } est utilisée comme une liste. Affichez-la pour voir ce qu'elle vaut. Pour répéter n fois, utilisez range(n).
        [immutable] Une valeur de type { $first } ne peut pas être modifiée. Construisez-en une autre, ou convertissez-la d'abord en liste.
        [unhashable] Une valeur de type { $first } ne peut être ni dans un ensemble, ni la clé d'un dictionnaire. Utilisez un tuple ou un texte.
        [arguments] { $first } n'est pas appelée avec le bon nombre d'arguments. Comparez cet appel à sa définition.
        [join] join n'accepte que des textes. Convertissez d'abord chaque élément avec str.
        [not-a-number] Le texte { $first } n'est pas un nombre, et ne peut donc pas être converti. Traitez-le à part, par exemple avec un dictionnaire.
        [unpack] Il n'y a pas autant de valeurs que de variables pour les recevoir. Affichez la valeur pour voir combien elle a d'éléments.
        [absent] index ou remove cherche une valeur absente. Testez d'abord sa présence, avec in.
        [resized] Un dictionnaire ou un ensemble est modifié pendant qu'une boucle le parcourt. Parcourez une copie, comme list(d).
       *[module] Le module { $first } est introuvable. Vérifiez son orthographe, et que son fichier est à côté du vôtre.
    }
check-advice = { $error ->
        [NameError] Un nom n'est pas défini : vérifiez son orthographe, et exécutez la cellule qui le définit.
        [UnboundLocalError] Une variable est utilisée avant d'avoir une valeur : donnez-lui-en une dans tous les cas.
        [IndexError] Un indice dépasse la fin : le dernier élément d'une liste est à l'indice len(liste) - 1.
        [KeyError] Il manque une clé dans un dictionnaire : vérifiez qu'il contient toutes les valeurs.
        [TypeError] Une valeur n'a pas le type attendu par cette ligne : on ne mélange pas texte et nombres.
        [ValueError] Cette ligne ne peut pas utiliser la valeur reçue, de même que int("R") est impossible.
        [AssertionError] La condition de cet assert est fausse.
        [ZeroDivisionError] Cette ligne divise par zéro.
       *[other] Partez de la ligne où elle s'arrête.
    }
check-stalemate = De plus, votre boucle ne s'arrête jamais pour { $vikings } contre { $saxons }. D'après les règles, cette bataille a un vainqueur, mais { $count ->
        [1] cette erreur
       *[other] l'une de ces erreurs
    } laisse deux murs qui ne peuvent plus se blesser.
check-tie-counted = Deux mains aux mêmes valeurs sont à égalité : aucune ne gagne. Ne comptez une victoire que si la première main est strictement meilleure : avec >, et non >=.
check-several-answers = La fonction affiche plusieurs combinaisons pour une même main. Seule la plus forte compte : utilisez elif, ou return dès que vous en trouvez une.
check-no-answer = Ici, la fonction renvoie None. Vérifiez qu'elle se termine dans tous les cas par return suivi d'une réponse.
check-no-output = Ici, rien n'est affiché. Vérifiez que le code affiche une réponse dans tous les cas.
check-early-return = Cette ligne termine aussitôt la fonction : le code écrit en dessous n'est jamais exécuté. Supprimez-la.
check-placeholder = Cette ligne termine { $name } sur None, qui n'est pas la réponse attendue ici. Remplacez-la par return suivi de votre réponse.
check-return-missing = Après cette ligne, { $name } arrive à sa fin sans rencontrer de return, et renvoie donc None. Elle doit se terminer dans tous les cas par return suivi d'une réponse. Si cette ligne est une boucle, le return se place en général après toute la boucle, aligné sur son for ou son while.
check-none-from-method = { $name ->
        [sort] liste.sort() modifie la liste elle-même, et renvoie None. Écrivez sorted(liste), ou mettez liste.sort() seul sur sa ligne, puis utilisez liste.
       *[other] x.{ $name }(…) modifie x lui-même, et renvoie None. Mettez cet appel seul sur sa ligne, puis utilisez x.
    }
check-prints-instead = La fonction doit renvoyer sa réponse. print ne fait qu'afficher une valeur, sans rien transmettre au code qui a appelé la fonction : écrivez return à la place.
check-misspelt = La réponse se comprend, mais elle doit être écrite exactement comme celle qui est attendue. Comparez-les lettre par lettre.
check-wrong-type = La valeur se comprend, mais elle n'a pas le type attendu : "1", entre guillemets, est un texte, alors que 1 est un nombre.
check-not-implemented = Cette partie reste à écrire. Remplacez cette ligne par votre code.
check-partly-written = { $count ->
        [0] La fonction répond dans certains cas, mais reste sans réponse dans beaucoup d'autres.
       *[other] La fonction répond dans certains cas, mais reste sans réponse pour : { $names }.
    } Écrivez ce qui manque, une sorte de cas à la fois.
check-not-written = Écrivez son code, terminez par return suivi de votre réponse, puis relancez la vérification.
check-wrong-answer = Traitez ce cas à la main, puis suivez votre code ligne par ligne pour voir où il s'écarte de votre calcul.
check-stray-answer = Cette réponse ne fait pas partie de celles que l'on attend de la fonction. Répondez comme pour les autres cas du même genre.
check-not-repeatable = Le même appel a donné deux réponses différentes. Cherchez une variable globale ou une valeur par défaut qui garde son contenu d'un appel à l'autre, ou un tirage au hasard.
check-kept = Regardez { $name } : cette variable garde sa valeur d'un appel à l'autre. Donnez-lui sa valeur de départ dans la fonction.
check-parameters = La fonction a trop ou trop peu de paramètres pour un appel comme { $call }.
check-always-raises = La fonction échoue dans toutes les notations essayées. Regardez d'abord cette erreur.
check-constant-title = La réponse est toujours la même
check-use-input = Calculez la réponse à partir de ses paramètres. Si vous le faites déjà, cherchez un test toujours vrai, ou toujours faux.
check-constant = La fonction donne la même réponse à tous les cas essayés.
check-unreadable = Ce que donne la fonction n'a pas pu être lu comme une réponse.
check-silent-on-nothing = Toutes les combinaisons sont justes, mais rien n'est affiché pour une main qui n'en a aucune. C'est peut-être voulu, ou bien un oubli.
check-give-returns = Pour préciser le sens de chacune de vos réponses, donnez l'option returns= à check, ou --returns en ligne de commande.
check-print-words = Affichez la réponse seule sur sa ligne, avec les mots attendus, ou renvoyez-la.
check-give-takes = Si elle attend une autre notation, indiquez-la avec takes=, ou --takes en ligne de commande. Celle de cet appel est "{ $takes }".
check-adapter =
    Si elle attend des objets à vous, adaptez-la en une ligne, par exemple :
    {"  "}{ $call }
check-imposed = Ici, la notation est imposée : la fonction doit accepter cet appel, et répondre comme attendu.
check-forbidden = Cet exercice doit être résolu sans « { $name } ». Écrivez cette partie vous-même.
check-hidden-case = Aucun exemple n'est donné, car il pourrait révéler un cas que votre enseignant garde secret.

## Why there is no verdict.

check-out-of-time = Les appels prendraient plus de { $seconds } s : tous les cas n'ont donc pas été essayés. Rendez la fonction plus rapide, ou augmentez l'option budget= (--budget en ligne de commande).
check-no-convention = Aucune façon sûre d'appeler la fonction et de lire ses réponses n'a été trouvée.
check-mostly-wrong = Beaucoup de réponses sont fausses, et aucune erreur connue ne les explique. La notation a seulement été devinée, peut-être à tort : regardez si l'appel ci-dessous est écrit comme la fonction l'attend.
check-no-input = Les entrées de l'exercice n'ont pas pu être construites à côté de la fonction ({ $detail }). Le module qui définit leur classe doit pouvoir y être importé.
check-machine-fault = La machine est en cause, et non le travail rendu : { $why ->
        [start] Python n'a pas pu être lancé ({ $detail })
        [disk] le dossier temporaire est plein, ou protégé en écriture ({ $detail })
        [killed] le processus a été tué de l'extérieur, à deux reprises
        [stalled] le processus est resté figé, à deux reprises
        [lost] le processus a été perdu à plusieurs reprises
       *[other] arbitre est tombé en panne ({ $detail })
    }. Libérez de la place sur le disque ou en mémoire, ou réparez la panne, puis relancez.
check-browser-fault = Dans un navigateur, Python n'a pas pu exécuter ce code ({ $detail }). Il n'y dispose ni de threads, ni d'autres processus, et la récursion y est limitée : le code est donc peut-être juste. Vérifiez-le avec un Python installé sur un ordinateur.

## Wrong arguments.

check-unknown = { $item } n'est pas reconnu. Les choix possibles sont { $names }.
check-want-exercise = d'abord le nom de l'exercice, ou un Exercise, puis votre fonction ; les exercices intégrés sont { $names }
check-want-function = la fonction elle-même, sans parenthèses ni guillemets, comme dans check("poker.classify", ma_fonction)
check-want-topics = un thème ou une liste de thèmes, parmi { $names }
check-want-takes = des mots comme "{ $example }"
check-want-returns = un dictionnaire qui associe à chaque réponse son sens, parmi { $meanings }
check-want-seconds = un nombre de secondes, comme 2.5
check-bad-seconds = { $item } n'est pas une durée. Donnez un nombre de secondes supérieur à 0.
check-takes-clash = takes : « { $item } » contredit un mot précédent. Donnez un seul mot de chaque sorte, comme dans "{ $example }".
check-too-many = il y a plus de { $limit } éléments, ou ils ne finissent jamais. Donnez-en moins.
check-want-amount = un nombre supérieur à 0
check-bad-amount = { $item } ne peut pas être { $argument ->
        [out_of] la note maximale. Donnez un nombre supérieur à 0, comme 20
       *[other] une part de la note. Donnez un nombre supérieur à 0, comme 2
    }.
check-nothing-left = skip ne laisse aucun cas à essayer. Écartez moins de thèmes.
check-inside-check = check a été appelé par le code en cours de vérification. Appelez-le en dehors de la fonction.
