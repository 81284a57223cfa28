### Marking a class.

grade-separator = ,
grade-decimal-mark = .

## The gradebook.

grade-column = { $column ->
        [learner] Learner
        [file] File
        [exercise] Exercise
        [function] Function
        [chosen] Why this function
        [status] Status
        [mark] Mark out of { $top }
        [mistake] Mistake
        [mistakes] Mistakes
        [count] Learners
        [who] Who
        [isolation] Isolation
        [partial] Partial
       *[notes] Notes
    }
grade-status = { $status ->
        [passed] passed
        [failed] failed
        [missing] missing
        [unloadable] unloadable
        [unjudged] unjudged
       *[none] not marked
    }
grade-chosen = { $chosen ->
        [named] named by the teacher
        [checked] given to check by the learner
       *[found] best on easy cases
    }
grade-isolation = { $isolation ->
        [bubblewrap] Isolation: bubblewrap. Learners' code had no network, and no view of your files or of each other's.
       *[process] Isolation: separate processes only. Learners' code could reach the network and your files.
    }
grade-partial = Partial: marking was interrupted, and { $count ->
        [1] 1 learner was
       *[other] { $count } learners were
    } not marked.
grade-machine-faults = A fault of the machine left { $count ->
        [1] 1 learner
       *[other] { $count } learners
    } without a mark. Their rows say why: mend that, and mark again.

## The teacher's arguments.

grade-empty = "{ $name }" holds no work. Give the folder or zip that has the learners' files.
grade-no-sandbox = A sandbox was demanded, but bubblewrap does not work here. On Linux, install the package bubblewrap and allow user namespaces; elsewhere, mark in a virtual machine without demanding it.
grade-no-path = the path is empty or invalid. Give the name of a file or folder.
grade-no-folder = "{ $name }" cannot be written, as its folder does not exist. Create the folder, or choose another.
grade-is-folder = "{ $name }" is a folder. Give the name of the file to write.
grade-would-replace = "{ $name }" exists and is not a gradebook, so it is not replaced. Choose another name.
grade-unwritable = "{ $name }" cannot be written ({ $reason }). Close it if it is open, or choose another place.
grade-want-path = a path, as a string or a Path
grade-want-executor = a concurrent.futures.Executor; with Dask, that is client.get_executor()

## The command.

cli-grade = Mark a whole class from a folder or a zip.
cli-grade-usage = FOLDER_OR_ZIP [OPTIONS]
cli-grade-examples =
    arbitre grade submissions.zip
    arbitre grade submissions --csv marks.csv --html marks.html --feedback feedback
    arbitre grade submissions --exercise poker.compare --function winner --skip ace-low
cli-grade-arguments = Give one folder or zip, in quotes if its name has spaces, as in: arbitre grade "my class.zip"
cli-same-output = Two outputs have the same name. Give each its own.
cli-for-which = { $option } { $item }: say which exercise it is for, as in { $option } "poker.compare={ $item }".
cli-meta-exercise = NAME
cli-meta-folder = FOLDER
cli-meta-function = [EXERCISE=]NAME
cli-meta-takes-for = [EXERCISE=]WORDS
cli-meta-returns-for = [EXERCISE=]ANSWERS
cli-meta-lesson = ASSIGNMENT
cli-option-assignment = Mark the steps of this assignment: poker, 421, wall, or your own .py file.
cli-option-exercise = Mark this exercise (default: all that were attempted). May be repeated.
cli-option-csv = Write a spreadsheet.
cli-option-html = Write one page for the teacher.
cli-option-feedback = Write one page for each learner.
cli-option-out-of = The top mark (default 20).
cli-option-function = Impose the function's name.
cli-option-sandbox = Refuse to mark without bubblewrap.
cli-option-no-sandbox = Do not use bubblewrap.
cli-option-jobs = Mark N learners at once (default: one on each core).
cli-column-learner = Learner
cli-column-exercise = Exercise
cli-column-function = Function
cli-column-status = Status
cli-column-mark = Mark
cli-column-remarks = Remarks
