### Assignments, their handouts, and the choice of what is marked.

grade-no-exercise = exercises is empty. Leave it out, or choose among { $names }.
grade-not-marked = { $item } is not an exercise that is being marked. The keys may be { $names }.
grade-same-name = two exercises are called { $item }. Give each its own name=.
grade-class-beside-reference = learners need the classes of the module { $module }, which also holds your solution. Move those classes to a module of their own.
grade-cannot-send = this function cannot be sent to another process. Make it a plain function that holds no open file, lock or connection.
grade-want-mapping = a dictionary with an exercise for each key, such as "{ $exercise }"

## The titles of the starters and of their steps.

assignment-title = { $key ->
        [starter-poker] Poker: name a hand, then find the winner
        [starter-421] 421: sort the rolls
        [starter-wall] The shield wall: who wins the battle?
        [poker-classify] Name a hand
        [poker-compare] Compare two hands
        [dice421-sort] Sort the rolls
        [shieldwall-battle] Fight the battle
       *[other] { assignment-step-title }
    }
assignment-step-title = { $key ->
        [poker-rank] The rank of a card
        [poker-suit] The suit of a card
        [poker-ranks] The ranks of a hand
        [poker-flush] Is it a flush?
        [poker-straight] Is it a straight?
        [poker-groups] Count the groups
        [poker-tie-break] The tie-break order
        [dice421-dice] Read the dice
        [dice421-aces] Count the aces
        [dice421-triple] Is it three of a kind?
        [dice421-straight] Is it a straight?
        [dice421-points] The points of a roll
        [dice421-stronger] Compare two rolls
        [shieldwall-hit-points] Hit points
        [shieldwall-neighbours] The neighbours
        [shieldwall-damage] The damage of a blow
        [shieldwall-protected] Is he protected?
        [shieldwall-target] The target of a blow
        [shieldwall-losses] The losses of a round
        [shieldwall-survivors] The survivors
       *[other] { $name }
    }

## The teacher's own slips.

assignment-want-assignment = an Assignment, the path of a .py file that makes one, or one of { $names }
assignment-want-exercises = a list of exercises, each made by Exercise or by Exercise.builtin
assignment-want-files = a list of paths, such as ["cards.py"]
assignment-bad-title = { $item } cannot be a title. Give one line of at most 200 characters.
assignment-no-step = there is no step. Give at least one exercise.
assignment-same-function = two steps ask for a function called { $name }. Rename one of them.
assignment-bad-covers = { $step } covers { $item }, which is not an earlier step. { $count ->
        [0] Put it after the steps that it covers.
       *[other] The earlier steps are { $names }.
    }
assignment-no-lent-file = there is no file or folder "{ $name }". { assignment-lend-beside }
assignment-lend-beside = Put it beside the file that makes the assignment, or give its whole path.
assignment-lend-on-page = Add it with "Add files to lend", below the assignment's code.
assignment-nobody-marked = No work got a mark. Check that the assignment chosen in part 1 is the one that the class did, then mark again.
assignment-lent-twice = two files would both be lent as "{ $name }". Rename one of them.
assignment-lends-solution = "{ $name }" holds your solutions, which learners would then get. Move what they need to a file of its own, and lend that.
assignment-lends-too-much = with "{ $name }", more than { $count } files or { $size } MB would be lent. Lend fewer files, or smaller ones.
assignment-unknown = There is no assignment "{ $item }". Choose among { $names }, or give a .py file. To write one: arbitre new lesson.py
assignment-none = "{ $name }" makes no assignment. It needs a line such as: lesson = Assignment("Title", [exercise]). For an example: arbitre new example.py
assignment-not-one = "{ $name }" is not an assignment. Choose the .py file in which you wrote Assignment(…). Pupils' files go in part 3.
assignment-several = "{ $name }" makes several assignments: { $names }. Keep one in each file.
assignment-too-big = "{ $name }" is larger than { $size } MB. Move its data to another file.
assignment-fails = "{ $name }" must be mended on line { $line }. { $problem }
assignment-or-exercises = Give an assignment or exercises, but not both: an assignment already lists its exercises.
assignment-one-program = A program answers one exercise, and this assignment has several steps. Check it without --command, or with an assignment of one step.
handout-too-big = The handout would hold more than { $size } MB of data, and could then be too large to mark. Give fewer inputs, hide the largest topics, or lend smaller files.
handout-bad-accept = a handout must carry the accept of { $step } as source, but { $why ->
        [secret] it uses { $name }, which would give your solution away. Use its parameter expected instead.
        [module] it uses your module { $name }, which learners do not have. Add that file to lend.
        [value] it uses { $name }, which is neither a function written in your file nor plain data. Move it to a file that you lend.
       *[source] the source of { $name } cannot be found. Write it with def, in your .py file.
    }

## What a handout says.

handout-how = { $form ->
        [script] Write the functions one after the other. Each time you run this file, it checks them and shows your mark.
       *[notebook] Run the cells from top to bottom: click one, then press **Shift + Enter**. At each step, write the function and run its cell, then run the `check` cell below it. Do both again after each change.
    }
handout-install = { $form ->
        [script] If Python answers "No module named 'arbitre'", ask your teacher for arbitre's .whl file.
       *[notebook] If the first cell answers "No module named 'arbitre'", install arbitre from your teacher's .whl file, then run that cell again.
    }
handout-install-in = { $host ->
        [jupyterlite] In JupyterLite, upload that file beside this notebook. Then add a cell above the first cell of code, and run this in it each time the kernel starts: { $command }
        [basthon] In Basthon or Capytale, add that file with the Open button, or as an attached file. Then add a cell above the first cell of code, and run this in it each time the kernel starts: { $command }
       *[computer] On a computer, run { $command } in a terminal. In Thonny, choose Tools, Manage packages, and install from a local file.
    }
handout-wheel = THE_FILE.whl
handout-data = { $form ->
        [script] These lines let the file check itself. Leave them as they are.
       *[notebook] Run this cell first. It prepares the checks: leave it as it is.
    }
handout-lent = { $count ->
        [1] This file is put beside your work for you: { $names }.
       *[other] These files are put beside your work for you: { $names }.
    }
handout-step = Step { $number }. { $title } ({ $points } { $several ->
        [0] point
       *[1] points
    })
handout-covers = You may go straight to this step: { $kind ->
        [one] if you leave step { $first } unwritten, it gets this one's mark.
        [run] each of the steps { $first } to { $last } that you leave unwritten gets this one's mark.
       *[several] each of the steps { $numbers } that you leave unwritten gets this one's mark.
    }
handout-provisional = Your teacher will also try this step on other cases, so the mark that you see here is provisional.
handout-unchecked = Only your teacher can check this step. Try your function on examples of your own.
handout-stub = Replace the next line with your code.
handout-task = { $key ->
        [poker-classify] Write a function that receives a hand of five cards, and returns its category.
        [poker-compare] Write a function that receives two hands, and tells which one wins, or that they tie.
        [dice421-sort] Write a function that receives some rolls, and sorts them from the strongest to the weakest.
       *[shieldwall-battle] Write a function that receives the Vikings' wall and the Saxons' wall, and tells which side wins.
    } Check it once before you start: you will see an example of a call, and the answer that is expected.
handout-total = Your mark
handout-total-how = This cell checks every step again. Before you hand in your work, restart the kernel, run all the cells, and save.
handout-last-line = This line checks every step. Keep it at the end of the file.

## A handout that is being run, or marked.

handout-usage = To check one step, write check({ $name }), with the name of its function. For your mark, write check.total().
handout-no-such-step = No step asks for a function called { $item }. Give your function the name that its step asks for, among { $names }.
handout-undefined = There is no function { $name } yet. Run the cell or the lines that define it, and check its name.
handout-not-a-function = check needs a function, and was given { $item }. Write its name alone, without parentheses or quotes. If you did, a line has given that name another value: change that line, then run the function's def again.
handout-defined-twice = { $name } is defined twice: the definition at line { $last } replaces the one at line { $first }. Keep only one.
handout-overwritten = { $name } is no longer a function: a line has given it the value { $item }. Use another name on that line, then run the function's def again.
handout-damaged = The data at the top of this handout was changed or cut. Copy it again from the file that your teacher gave you. Your own code is not affected.
handout-newer = This handout was written by a later version of arbitre. Update arbitre, then run it again.
handout-needs-module = This step needs the module { $name }. Install it, or ask your teacher for it, then run the handout again from the top.
handout-cannot-lend = "{ $name }" cannot be written ({ $reason }). Copy your work to a folder where you may write, and open it there.
handout-other-work = "{ $name }" is your work on another assignment, "{ $title }". Open that assignment first, or choose another file.
handout-empty-work = "{ $name }" holds no code. Choose another file.
handout-work-file = my-work.py
handout-no-report = { $status ->
        [missing] This function is not written yet.
        [unloadable] Your code cannot be read.
       *[unjudged] No verdict for this step.
    }
handout-no-keyboard = This browser is too old for input(). Write the value in your code, or use a newer browser.
handout-too-much-printed = The program was stopped, as it printed more than { $limit } characters. Look for a print in a loop that does not end.
handout-syntax-error = Python cannot read line { $line }. Look there and just above for a missing colon, bracket or quote, and check the indentation.
handout-no-module-here = This page has only Python's own modules, without turtle and tkinter, and the files that your teacher lends. Check the spelling, or do without this module.
handout-other-exercise = This file is the handout "{ $title }", which does not have this exercise. { handout-give-assignment }
handout-give-assignment = Mark it with the assignment that it came from (--assignment).
handout-not-all-steps = { $count ->
        [1] 1 learner handed in
       *[other] { $count } learners handed in
    } the handout "{ $title }", and not all of its steps were marked. For the totals that they saw, mark again with --assignment.
progress-state = { $state ->
        [passed] passed
        [failed] to mend
        [unjudged] no verdict
        [covered] skipped
        [hidden] not checked
       *[unwritten] to write
    }
progress-worth = {" "}In your total, this step earns { $earned }/{ $points }.
progress-covered = { $points }, as for step { $step }
progress-total = { $kind ->
        [provisional] Provisional mark
       *[final] Mark
    }: { $points }{ $mark }/20
progress-no-total = No mark yet: arbitre cannot tell for every step.
progress-done = Well done: you have all the points.
progress-next = { $state ->
        [failed] Next, mend step { $number }{ $function }.
        [unwritten] Next, write step { $number }{ $function }.
       *[unjudged] Next, see why step { $number }{ $function } has no verdict.
    }
progress-provisional = Your teacher has further cases, so your final mark may differ.

## The commands.

cli-new = Write an example assignment, to edit into your own.
cli-new-usage = FILE.py [OPTIONS]
cli-new-examples = arbitre new lesson.py
cli-new-which = Give the name of one file to write, as in: arbitre new lesson.py
cli-new-written =
    Wrote { $path }. Edit it, and keep it to yourself: it holds the solutions. Then:
      arbitre notebook { $argument }
      arbitre grade FOLDER --assignment { $argument }
cli-not-for-steps = { $option } is for one exercise. An assignment states its own rules for each step.
cli-notebook = Write the handout of an assignment, as a notebook or as a script.
cli-notebook-usage = poker|421|wall|FILE.py [PATH] [OPTIONS]
cli-notebook-examples =
    arbitre notebook poker
    arbitre notebook 421 dice.ipynb --lang en
    arbitre notebook lesson.py handout.py
cli-notebook-which = Name one assignment, among { $names } or as a .py file, then at most one path.
cli-script-written = Wrote { $path }. Open it in an editor such as Thonny, or run: { $command }
cli-notebook-exists = "{ $path }" already exists, and was left as it is. Give another path.
cli-notebook-no-folder = The folder "{ $path }" does not exist. Create it, or give another path.
cli-notebook-unwritable = "{ $path }" cannot be written ({ $reason }). Give another path.
cli-notebook-written = Wrote { $path }. To open it: { $command }
cli-notebook-install = If JupyterLab is not installed: { $command }
