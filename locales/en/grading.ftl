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
        [mistakes] Mistakes
        [all] all
        [isolation] Isolation
        [partial] Partial
        [title] Title of the exercise
        [explained] Mistakes in words
        [counts] Counts in the total
        [origin] Origin of the mark
        [total] Total out of { $top }
       *[notes] Notes
    }
grade-status = { $status ->
        [passed] passed
        [failed] failed
        [missing] missing
        [unloadable] unloadable
        [unjudged] unjudged
        [absent] not handed in
       *[none] not marked
    }
grade-chosen = { $chosen ->
        [named] named by the teacher
        [checked] given to check by the learner
       *[found] best on easy cases
    }
grade-isolation = { $isolation ->
        [bubblewrap] Isolation: bubblewrap. Learners' code had no network, and no view of your files or of each other's.
        [browser] Isolation: the browser. Each submission ran in a Worker of its own, with no network and no view of your files or of the others.
        [none] Isolation: none. Learners' code ran in this Python, where it could reach your files and change the marks.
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

## One learner's total.

grade-absent = Nothing was handed in under this name.
grade-not-reached = Not marked: the marking was interrupted.
grade-waiting = { $count ->
        [0] To mark by hand.
       *[other] To mark by hand: { $steps }.
    }
grade-from-teacher = Mark given by the teacher.
grade-steps-from-teacher = Marked by the teacher: { $steps }.
grade-from-step = { $is_misplaced ->
        [1] Its function was not found as asked for, so this step takes the mark of "{ $step }".
       *[0] Left unwritten, this step takes the mark of "{ $step }".
    }
grade-several-versions = Several versions: the best one counts for each step.
grade-version-counted = Of several versions, the best one counts: { $file }.
grade-members = Group: { $names }.
grade-first-missed = First step not passed: { $step }.
grade-so-many-of = { $count } of { $total }
grade-mean = Mean of { $count } marks: { $mean }.
grade-waiting-for-you = { $count ->
        [1] 1 learner has no total, and waits
       *[other] { $count } learners have no total, and wait
    } for your mark. Give it in your own file of marks (--overrides).
grade-provisional = There is no total yet: some of this work could not be judged, and waits for the teacher. That is not a 0.
grade-step-waits = This step could not be judged. It has no score, and waits for the teacher.

## Moodle's worksheet and the overrides.

grade-signed = arbitre: { $mark }.
grade-signed-by-teacher = arbitre, reviewed by the teacher: { $mark }.
grade-shares = By step: { $shares }
grade-unmatched = No sure line in the worksheet for { $names }. { $count ->
        [1] That mark is
       *[other] Those marks are
    } not written in it: check that it is this assignment's worksheet, or name the work as Moodle names the learner.
grade-contested = Some work may be that of { $names }, but not surely. { $count ->
        [1] That line of the worksheet is
       *[other] Those lines of the worksheet are
    } left for you to fill in.
grade-typed-kept = The worksheet already has another mark for { $names }, and it stays. Empty the cell to get arbitre's.
grade-typed-replaced = For { $names }, your overrides change the mark that was in the worksheet.
grade-locked = In Moodle, the mark of { $names } is locked, so the worksheet is not filled in there.
grade-unused-override = Line { $line } of the overrides is not used, as nobody attempted that exercise.
grade-line-of = { $name }, line { $line }
grade-not-csv = "{ $name }" is not a CSV file of at most { $limit } MB. From a spreadsheet, save it as "CSV UTF-8".
grade-bad-quotes = a quotation mark is not closed, or is followed by more text. Put the whole cell in quotes, or remove them.
grade-extra-cells = this line has more cells than there are headings. Put quotes round any cell that holds "{ $separator }".
grade-listed-twice = { $item } is already on line { $line }. Keep only one of the two lines.
grade-not-a-worksheet = "{ $name }" is not a Moodle grading worksheet in English or French: it needs the columns Identifier and Grade. In the assignment, choose "Download grading worksheet".
grade-empty-worksheet = The worksheet "{ $name }" lists nobody. Clear the filters in Moodle, and download it again.
grade-bad-identifier = "{ $item }" is not an identifier such as "Participant 123". Download the worksheet again.
grade-no-top-mark = there is no number under "Maximum grade", so the worksheet cannot be filled in. In Moodle, set the type of grade to "Point" rather than a scale, and download it again.
grade-odd-encoding = "{ $name }" cannot be filled in without changing some of its characters. Download it again, or save it as "CSV UTF-8".
grade-no-worksheet = There is no worksheet to fill in. Download it from Moodle, and give it to grade as worksheet=.
grade-not-overrides = "{ $name }" has no headings for the overrides. Start it with this line: learner,exercise,mark,comment
grade-strange-column = the column "{ $item }" is unknown, and none is headed "exercise". Use these headings: learner,exercise,mark,comment
grade-split-mark = { $item } may be one mark, cut in two by its comma. Write it with a point, or in quotes.
grade-bad-mark = "{ $item }" is not a mark from 0 to { $top }. Write a number, such as 7.5, or a fraction, such as 3/4.
grade-no-learner = this line names no learner. Write the name on every line.
grade-unknown-learner = nobody in the class is called "{ $item }". { $count ->
        [0] Use a name as arbitre shows it, such as { $names }.
       *[other] Write the whole name. The closest: { $names }.
    }
grade-which-learner = "{ $item }" fits several learners: { $names }. Write one of these names.
grade-in-a-team = "{ $item }" is in the group "{ $team }". Name the group, or type this member's own mark in the worksheet.
grade-which-step = { $count ->
        [0] no exercise is called "{ $item }".
       *[other] "{ $item }" fits several exercises.
    } Choose among { $names }, or leave the cell empty for the total.

## The files that are written.

grade-earlier-word = old
grade-renamed = The earlier "{ $name }" held something that the new one lacks. It is kept as "{ $kept }".
grade-pages-moved = { $count ->
        [1] 1 earlier page of "{ $name }" differs from this marking, and was
       *[other] { $count } earlier pages of "{ $name }" differ from this marking, and were
    } moved to "{ $kept }".
grade-not-importable = Moodle will not import from "{ $name }" the pages of { $names }, for want of a participant's number. Give the worksheet, or hand those pages back yourself.
grade-not-single = Gradescope's results are for one submission, and there are { $count } here. Give the folder or the file of one learner.
grade-is-an-input = "{ $name }" is read for the marking, so it cannot also be written. Choose another name for the output.

## The teacher's arguments.

grade-empty = "{ $name }" holds no work. Give the folder or zip that has the learners' files.
grade-sandbox-blocked = bubblewrap is installed, but could not make a sandbox. It said: "{ $reason }". On Ubuntu 24.04 and later, AppArmor blocks it: run "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0", which lasts until the next restart, then run arbitre again. Elsewhere, as in a container, allow user namespaces.
grade-other-separator = With this computer's regional settings, Excel expects "{ $separator }" between columns, and will not split these spreadsheets. { $fitting ->
        [none] Open them
       *[other] Add --lang { $fitting }, or open them
    } from Excel, with Data > From Text/CSV.
grade-no-sandbox = A sandbox was demanded, but bubblewrap does not work here. On Linux, install the package bubblewrap and allow user namespaces; elsewhere, mark in a virtual machine without demanding it.
grade-no-path = the path is empty or invalid. Give the name of a file or folder.
grade-no-folder = "{ $name }" cannot be written, as its folder does not exist. Create the folder, or choose another.
grade-only-csv = "{ $name }" is named like a workbook, but arbitre writes CSV, which any spreadsheet opens. Name it "{ $better }".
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
    arbitre grade submissions --assignment poker --totals marks.csv --html marks.html
    arbitre grade submissions.zip --worksheet sheet.csv --moodle filled.csv --feedback feedback.zip
    arbitre grade submissions --exercise poker.compare --function winner --skip ace-low
cli-grade-arguments = Give one folder or zip, in quotes if its name has spaces, as in: arbitre grade "my class.zip"
cli-same-output = Two outputs have the same name. Give each its own.
cli-for-which = { $option } { $item }: say which exercise it is for, as in { $option } "poker.compare={ $item }".
cli-meta-exercise = NAME
cli-meta-folder-or-zip = FOLDER|FILE.zip
cli-meta-function = [EXERCISE=]NAME
cli-meta-takes-for = [EXERCISE=]WORDS
cli-meta-returns-for = [EXERCISE=]ANSWERS
cli-meta-lesson = ASSIGNMENT
cli-option-assignment = Mark the steps of this assignment: poker, 421, wall, or your own .py file.
cli-option-exercise = Mark this exercise (default: all that were attempted). May be repeated.
cli-option-totals = Write one line and one mark for each learner.
cli-option-csv = Write the detail of every exercise, with codes for programs.
cli-option-worksheet = Read the grading worksheet downloaded from Moodle, which also lists the class.
cli-option-moodle = Write that worksheet, filled in.
cli-option-overrides = Read your own marks: a CSV of learner, exercise, mark and comment.
cli-option-gradescope = Mark one submission, and write Gradescope's results.json.
cli-option-html = Write one page for the teacher.
cli-option-feedback = Write one page for each learner. A zip is laid out for Moodle.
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
cli-column-total = Total
cli-column-steps-passed = Steps passed
cli-column-remarks = Remarks
