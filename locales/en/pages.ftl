### The pages for a teacher and for each learner.

page-title = Gradebook: { $name }
page-heading = { $part ->
        [attention] Who needs you
        [teaching] What to teach again
        [marks] Marks
        [copies] Each learner's work
        [mistakes] Commonest mistakes
        [next] What to do next
        [feedback] In detail
        [code] Code
        [contents] Contents
       *[about] How this class was marked
    }
page-class = { $count ->
        [1] 1 learner
       *[other] { $count } learners
    }, { $marked } with a mark.
page-figures = Mean: { $mean }. Median: { $median }. From { $lowest } to { $highest }.
page-more = { $count } more

## Marks.

page-level = { $level ->
        [passed] passed
        [close] on the way
        [far] to rework
        [blank] not written
        [absent] nothing handed in
       *[open] no mark yet
    }
page-legend = { $level ->
        [close] { page-level } (from { $mark })
       *[other] { page-level }
    }
page-flag = { $flag ->
        [teacher] your mark
        [versions] several versions
       *[covers] mark of a later step
    }
page-column = { $column ->
        [step] Step
        [mark] Mark
        [points] Points
        [total] Total
       *[learner] Learner
    }
page-step = { $number }. { $title }
page-worth = { $points } pt
page-search = Find a learner
page-show-all = Show all { $count } learners
page-nobody = No learner has this name.
page-marks-help = Marks are out of { $top }. A heading sorts its column, and a name opens the work.
page-back = Back to the marks

## Who needs the teacher.

page-all-marked = Nobody is waiting for you: all the work that was handed in has a mark.
page-group = { $group ->
        [waiting] Work without a mark
        [doubtful] Marks that may be too low
        [unreached] Not marked
        [absent] Nothing handed in
        [versions] Several versions
        [teacher] Your own marks
       *[notes] To check
    } ({ $count })
page-group-help = { $group ->
        [waiting] This work is not given 0: it has no total until it is settled. To give your own mark, put a line in a CSV file with the columns learner, exercise (empty for the total), mark and comment, and mark again with that file (--overrides FILE, or "Your own marks" in arbitre.html).
        [doubtful] These marks count as they stand. Read the code, and if it deserves more, give your own mark in a CSV file (--overrides FILE, or "Your own marks" in arbitre.html).
        [unreached] Marking was interrupted before it reached them. Mark again.
        [absent] They are on the class list, and have no mark.
        [versions] For each step, the version with the best mark counts. One that could not be judged leaves the step without a mark, unless another passes.
       *[teacher] They stand in the place of arbitre's.
    }
page-remedy = { $kind ->
        [machine] To do: mend the machine, then mark again.
        [unreadable] To do: ask for the work again, or open it and give your own mark.
        [unloadable] To do: read the code and give your own mark, or mend the file and mark again.
        [absent] To do: give your own mark to the other steps, or to the total.
       *[unjudged] To do: read the code, and give your own mark.
    }
page-which-steps = { $count ->
        [0] All the steps
        [1] Step { $numbers }
       *[other] Steps { $numbers }
    }
page-counted = Counted: { $counted }.{ $count ->
        [0] {""}
       *[other] {" "}Left aside: { $others }.
    }
page-instead = { $has_own ->
        [1] { $mark }, in the place of { $own }
       *[0] { $mark }, where arbitre gave none
    }

## What to teach again.

page-no-mistake = No mistake was found in the work that was judged.
page-makers = { $count ->
        [1] 1 learner
       *[other] { $count } learners
    }
page-same-answer = The same wrong answer
page-odd-answers = { $count ->
        [1] A wrong answer that nobody else gives
       *[other] Other wrong answers, all different
    }
page-example = Example, from { $learner }
page-hidden = This input is hidden from the learners.
page-step-summary = { $passed } of { $count } passed.{ $blank ->
        [0] {""}
       *[other] {" "}Not written: { $blank }.
    }
page-mean = Mean: { $mean }.

## One learner's work.

page-sum = { $earned } out of { $points }{ $is_scaled ->
        [1] , which makes { $mark }
       *[0] {""}
    }.
page-sum-waits = There is no total while a step has no mark.
page-given = { $reader ->
        [teacher] Your mark: { $mark }.
       *[learner] Your teacher's mark: { $mark }.
    }
page-given-short = { $reader ->
        [teacher] your mark
       *[learner] your teacher's mark
    }
page-comment = { $reader ->
        [teacher] Your comment
       *[learner] Your teacher's comment
    }
page-covered = { $is_misplaced ->
        [1] under another name or in another place, it takes the mark of step { $step }
       *[0] not written, so it takes the mark of step { $step }
    }
page-function = { $chosen ->
        [found] function { $function }, the best on easy cases
       *[other] function { $function }
    }
page-version = { $file }: this version does not count
page-own-versions = You handed in several versions. { page-group-help }
page-members = Team: { $names }.
page-not-found = Why some steps were not found
page-next = { $kind ->
        [mend] Go back to “{ $step }”, and start with this:
        [write] Write the function for “{ $step }”.
        [load] Your file could not be run for “{ $step }”. Here is why:
        [wait] “{ $step }” could not be marked automatically, which does not mean that it is wrong. Your teacher will look at it.
        [read] Your teacher marked this work. There is nothing else to mend here.
        [hand] Nothing was received from you. If you did hand in your work, tell your teacher.
       *[done] Everything passed. There is nothing left to mend.
    }
page-next-link = { $has_example ->
        [0] See the details
       *[1] See the example
    }
page-your-total = { $has_mark ->
        [1] Your mark: { $mark }
       *[0] No mark yet: it is up to your teacher.
    }

## Source code.

page-cell = Cell { $number }
page-lines = { $count ->
        [1] 1 line
       *[other] { $count } lines
    }
page-left-out = { $kind ->
        [data] { page-lines } of data, not shown
       *[lines] { page-lines } not shown
    }
page-cut = … ({ $count } more characters)
page-fault = { $kind ->
        [function] In this function, or in one that it calls: { $title }
        [note] Python could not run this line.
       *[line] { $title }
    }
