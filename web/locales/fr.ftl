## Every view.

close = Fermer ce message
theme = Passer du clair au sombre
undo = Annuler
remove = Retirer ce fichier
stop = Arrêter
stopping = Arrêt en cours…
stopped = Arrêté. Votre code est toujours là.
breakdown = Python s'est arrêté brusquement, ou n'a pas pu démarrer ({ $detail }). Votre code est toujours là. Cherchez une fonction qui s'appelle elle-même sans fin, puis réessayez. Si cela recommence, téléchargez votre travail et prenez un navigateur à jour.
too-old = Ce navigateur est trop ancien pour exécuter Python. Vous pouvez lire, écrire et télécharger votre travail. Pour l'exécuter et le vérifier, prenez une version récente de Firefox, de Chrome, d'Edge ou de Safari.
storage-refused = Ce navigateur ne laisse pas la page conserver votre travail. Téléchargez-le avant de fermer ou de recharger la page.
storage-full = Le navigateur n'a plus de place pour conserver votre travail. Téléchargez-le avant de fermer ou de recharger la page.
file-too-big = Avec « { $name } », on dépasse les { $megabytes } Mo que la page accepte ici. Vérifiez qu'il s'agit du bon fichier. Une grande classe peut se corriger en plusieurs fois.
file-unreadable = Impossible de lire « { $name } ». Si c'est un dossier, faites-en un zip. Si le fichier a changé, choisissez-le de nouveau.

## The first view.

home-heading = Choisissez un sujet
home-lead = Écrivez du Python, une étape après l'autre. arbitre vérifie chaque fonction, et vous montre ce qui reste à corriger.
home-privacy = Tout se passe dans ce navigateur, même hors ligne. Rien n'est envoyé nulle part.
steps-count = { $count } étapes
steps-passed = Reprendre : { $passed } { $passed ->
        [one] étape réussie
       *[other] étapes réussies
    } sur { $count }
teacher-card = Espace enseignant
teacher-card-help = Écrivez un sujet, distribuez-le, et corrigez votre classe.

## A lesson.

steps = Étapes
introduction = Début
total = Note
total-help = Cliquez sur « Tout vérifier » pour voir votre note. Écrivez ensuite votre nom sous l'éditeur, téléchargez votre travail, et rendez ce fichier.
step-name = Étape { $number }, { $title }{ $state ->
        [passed] {"\u00a0"}: réussie
        [failed] {"\u00a0"}: à revoir
        [unjudged] {"\u00a0"}: sans verdict
        [covered] {"\u00a0"}: sautée
       *[other] {""}
    }
begin = Passer à la première étape
next = Étape suivante
to-total = Passer à la note
your-code = Votre code. Pour quitter l'éditeur, appuyez sur Échap puis sur Tab.
example-code = Un exemple, que vous pouvez modifier
run = Exécuter
running = Exécution…
check-step = Vérifier l'étape { $number }
check-all = Tout vérifier
checking = Vérification…
report = Rapport
report-outdated = Vous avez modifié votre code depuis cette vérification.
output = Ce qu'affiche votre code
output-hint = Ce qu'affiche votre code apparaîtra ici. Dans l'éditeur, Ctrl + Entrée l'exécute, Ctrl + Maj + Entrée le vérifie, et Échap puis Tab permet d'en sortir.
nothing-printed = Le code s'est exécuté jusqu'au bout, sans rien afficher. Pour voir ce que renvoie une fonction, appelez-la dans un print(…).
input-line = Tapez votre réponse, puis appuyez sur Entrée
your-name = Votre nom
download-work = Télécharger mon travail
open-work = Ouvrir un fichier
opening = Ouverture…
work-opened = Le fichier a remplacé votre code.
start-again = Recommencer
started-again = Le code est revenu à son état de départ.

## The teacher's side.

part = { $part ->
        [write] 1. Le sujet
        [hand-out] 2. Distribuer
       *[mark] 3. Corriger la classe
    }
part-help = { $part ->
        [write] Choisissez un sujet tout prêt, ou écrivez le vôtre : une fonction juste et quelques entrées font une étape.
        [hand-out] La page de la classe est un seul fichier, qui contient les étapes et leurs vérifications, sans votre corrigé. Elle est rédigée dans la langue de cette page.
       *[mark] Les copies sont notées avec le sujet choisi dans la partie 1. Elles ne quittent jamais cet ordinateur.
    }
assignment = Sujet
own-assignment = Mon propre sujet
starters = Sujets tout prêts
assignment-code = Votre sujet. Pour quitter l'éditeur, appuyez sur Échap puis sur Tab.
assignment-file = sujet.py
open-assignment = Ouvrir un sujet
assignment-opened = Le fichier a remplacé votre sujet.
download-assignment = Télécharger le sujet
back-to-example = Revenir à l'exemple
lend = Ajouter des fichiers à prêter
lent-help = Nommez ces fichiers dans lend=[…]. Ajoutez-les de nouveau chaque fois que vous ouvrez cette page.
try = Essayer comme un élève
back-to-teacher = Retour à l'espace enseignant
save-page = Enregistrer la page de la classe
save-notebook = Enregistrer un notebook
preparing = Exécution de vos fonctions…
handout-saved = « { $name } » est dans vos téléchargements. Donnez ce fichier à votre classe.
worksheet = Formulaire d'évaluation de Moodle (facultatif)
overrides = Vos propres notes, au format CSV (facultatif)
out-of = Notes sur
drop-class = Déposez ici le zip de la classe, ou les fichiers .py et .ipynb des élèves.
choose-class = Choisir les fichiers
mark-again = Corriger de nouveau
marking = Correction…
marked-so-far = { $done } { $done ->
        [one] copie corrigée
       *[other] copies corrigées
    } sur { $total }
marked = { $count } { $count ->
        [one] copie corrigée
       *[other] copies corrigées
    }. Le relevé s'affiche ci-dessous. Téléchargez ce dont vous avez besoin : cette page ne le conserve pas.
too-old-to-mark = Ce navigateur ne sait pas tenir le code des élèves à l'écart de la correction : il ne corrige donc pas de classe. Ouvrez cette page dans une version à jour de Chrome, d'Edge ou de Firefox.
gradebook = Relevé de notes
result = { $kind ->
        [totals] Notes finales
        [moodle] Formulaire de Moodle
        [feedback] Retours aux élèves
        [gradebook] Relevé complet
       *[details] Notes par étape
    }
result-file = { $kind ->
        [totals] notes.csv
        [moodle] moodle.csv
        [feedback] retours.zip
        [gradebook] releve.html
       *[details] etapes.csv
    }
