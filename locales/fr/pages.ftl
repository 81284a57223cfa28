### The pages for a teacher and for each learner.

page-title = Relevé de notes : { $name }
page-heading = { $part ->
        [attention] Qui a besoin de vous
        [teaching] À reprendre en classe
        [marks] Notes
        [copies] Copies
        [mistakes] Erreurs les plus fréquentes
        [next] Que faire maintenant
        [feedback] En détail
        [code] Code
        [contents] Sommaire
       *[about] Conditions de la correction
    }
page-class = { $count ->
        [1] 1 élève
       *[other] { $count } élèves
    }, dont { $marked } avec une note.
page-figures = Moyenne : { $mean }. Médiane : { $median }. De { $lowest } à { $highest }.
page-more = { $count } de plus

## Marks.

page-level = { $level ->
        [passed] réussi
        [close] en bonne voie
        [far] à revoir
        [blank] non traité
        [absent] rien rendu
       *[open] pas encore noté
    }
page-legend = { $level ->
        [close] { page-level } (à partir de { $mark })
       *[other] { page-level }
    }
page-flag = { $flag ->
        [teacher] votre note
        [versions] plusieurs versions
       *[covers] note d'une étape suivante
    }
page-column = { $column ->
        [step] Étape
        [mark] Note
        [points] Points
        [total] Total
       *[learner] Élève
    }
page-step = { $number }. { $title }
page-worth = { $points } pt
page-search = Chercher un élève
page-show-all = Afficher les { $count } élèves
page-nobody = Aucun élève ne porte ce nom.
page-marks-help = Les notes sont sur { $top }. Un en-tête trie sa colonne, et un nom ouvre la copie.
page-back = Retour aux notes

## Who needs the teacher.

page-all-marked = Personne ne vous attend : toutes les copies rendues ont une note.
page-group = { $group ->
        [waiting] Copies sans note
        [doubtful] Notes peut-être trop sévères
        [unreached] Copies non corrigées
        [absent] Rien rendu
        [versions] Plusieurs versions
        [teacher] Vos propres notes
       *[notes] À vérifier
    } ({ $count })
page-group-help = { $group ->
        [waiting] Ces copies n'ont pas 0 : elles restent sans total tant que vous n'avez pas tranché. Pour donner votre propre note, ajoutez une ligne à un fichier CSV dont les colonnes sont élève, exercice (vide pour le total), note et commentaire, puis relancez la correction avec ce fichier (--overrides FICHIER, ou « Vos propres notes » dans arbitre.html).
        [doubtful] Ces notes comptent telles quelles. Lisez le code et, s'il mérite mieux, donnez votre propre note dans un fichier CSV (--overrides FICHIER, ou « Vos propres notes » dans arbitre.html).
        [unreached] La correction a été interrompue avant leur tour. Relancez-la.
        [absent] Ces élèves sont sur la liste de la classe, et n'ont pas de note.
        [versions] À chaque étape, la version la mieux notée est retenue. Si l'une n'a pas pu être jugée, l'étape reste sans note, à moins qu'une autre ne soit juste.
       *[teacher] Elles remplacent celles d'arbitre.
    }
page-remedy = { $kind ->
        [machine] À faire : réparer la panne, puis relancer la correction.
        [unreadable] À faire : redemander la copie, ou l'ouvrir et la noter vous-même.
        [unloadable] À faire : lire le code et le noter vous-même, ou réparer le fichier et relancer la correction.
        [absent] À faire : noter vous-même les autres étapes, ou le total.
       *[unjudged] À faire : lire le code, et le noter vous-même.
    }
page-which-steps = { $count ->
        [0] Toutes les étapes
        [1] Étape { $numbers }
       *[other] Étapes { $numbers }
    }
page-counted = Retenu : { $counted }.{ $count ->
        [0] {""}
       *[other] {" "}Écarté : { $others }.
    }
page-instead = { $has_own ->
        [1] { $mark }, au lieu de { $own }
       *[0] { $mark }, là où arbitre n'en donnait pas
    }

## What to teach again.

page-no-mistake = Aucune erreur n'a été relevée dans les copies jugées.
page-makers = { $count ->
        [1] 1 élève
       *[other] { $count } élèves
    }
page-same-answer = La même réponse fausse
page-odd-answers = { $count ->
        [1] Une réponse fausse que personne d'autre ne donne
       *[other] D'autres réponses fausses, toutes différentes
    }
page-example = Exemple pris chez { $learner }
page-hidden = Cette entrée est cachée aux élèves.
page-step-summary = Réussites : { $passed } sur { $count }.{ $blank ->
        [0] {""}
       *[other] {" "}Non traité : { $blank }.
    }
page-mean = Moyenne : { $mean }.

## One learner's work.

page-sum = { $earned } sur { $points }{ $is_scaled ->
        [1] , soit { $mark }
       *[0] {""}
    }.
page-sum-waits = Il n'y a pas de total tant qu'une étape reste sans note.
page-given = { $reader ->
        [teacher] Votre note : { $mark }.
       *[learner] Note donnée par votre enseignant : { $mark }.
    }
page-given-short = { $reader ->
        [teacher] votre note
       *[learner] note donnée par votre enseignant
    }
page-comment = { $reader ->
        [teacher] Votre commentaire
       *[learner] Commentaire de votre enseignant
    }
page-covered = { $is_misplaced ->
        [1] écrite sous un autre nom ou ailleurs, elle reçoit la note de l'étape { $step }
       *[0] non traitée, elle reçoit la note de l'étape { $step }
    }
page-function = { $chosen ->
        [found] fonction { $function }, la meilleure sur des cas simples
       *[other] fonction { $function }
    }
page-version = { $file } : cette version n'est pas retenue
page-own-versions = Vous avez rendu plusieurs versions. { page-group-help }
page-members = Groupe : { $names }.
page-not-found = Pourquoi certaines étapes n'ont pas été trouvées
page-next = { $kind ->
        [mend] Reprenez « { $step } », en commençant par ceci :
        [write] Écrivez la fonction demandée dans « { $step } ».
        [load] Votre fichier n'a pas pu être exécuté pour « { $step } ». Voici pourquoi :
        [wait] Aucune note automatique n'a pu être donnée pour « { $step } », ce qui ne veut pas dire que votre code est faux. Votre enseignant va le lire.
        [read] Votre enseignant a noté ce travail. Il n'y a rien d'autre à reprendre ici.
        [hand] Aucune copie n'a été reçue à votre nom. Si vous en avez rendu une, dites-le à votre enseignant.
       *[done] Tout est réussi. Il n'y a plus rien à reprendre.
    }
page-next-link = { $has_example ->
        [0] Voir le détail
       *[1] Voir l'exemple
    }
page-your-total = { $has_mark ->
        [1] Votre note : { $mark }
       *[0] Pas encore de note : c'est votre enseignant qui la donnera.
    }

## Source code.

page-cell = Cellule { $number }
page-lines = { $count ->
        [1] 1 ligne
       *[other] { $count } lignes
    }
page-left-out = { $kind ->
        [data] données omises : { page-lines }
       *[lines] passage omis : { page-lines }
    }
page-cut = … ({ $count } caractères de plus)
page-fault = { $kind ->
        [function] Dans cette fonction, ou dans une de celles qu'elle appelle : { $title }
        [note] Python n'a pas pu exécuter cette ligne.
       *[line] { $title }
    }
