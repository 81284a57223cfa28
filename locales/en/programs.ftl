### Whole programs, in any language.

## In a report.

program-how = { $built ->
        [0] It is run once for each case, like this: { $call }
       *[other] It is built with { $build }, then run once for each case, like this: { $call }
    }
program-covered = { $count ->
        [1] 1 case was
       *[other] { $count } cases were
    } run, out of the { $total } that a function gets.
program-other-spelling = The program does not read the usual "{ $usual }", so it was given "{ $own }".
program-other-layout = The program does not read the input as it is usually set out, so it was given { $layout ->
        [rows] each hand or wall on its own line.
        [one-line] everything on one line.
        [column] one item on each line.
        [commas] commas between the items.
        [json] each list in square brackets.
       *[counted] the number of items first.
    }
program-forbid = This exercise forbids { $names }, which arbitre cannot check in a program.
program-no-sandbox = The command does not work in a sandbox, so it ran without one, in a temporary folder.
program-title = { $code ->
        [raises] The program stops with an error
        [timeout] The program takes too long
        [no-answer] The program gives no answer
        [not-repeatable] The answer changes from run to run
        [unknown-convention] The answer is always the same
        [wrong-type] The answer is not of the right sort
        [wrong-in-place] What is printed is wrong
        [error-expected] The program should stop with an error
       *[other] { check-title }
    }
program-rule = { $code ->
        [no-answer] The program prints no answer here. Make sure that every path through it prints one, on standard output.
        [not-repeatable] The same input gave two different answers. Look for a variable that is read before it has a value, an index past the end of an array, or chance.
        [unknown-convention] The program prints the same answer for every case. It must read the case from its standard input, and work the answer out.
        [wrong-type] What the program prints here is not an answer of the expected sort. Print it as for the other cases.
        [error-expected] For this input, the program must stop with an exit status other than 0.
       *[other] Compare the two answers item by item, and remove any output that was only for debugging.
    }
program-fault = { $kind ->
        [status] Paste this line in a terminal to see the error for yourself. The case comes on standard input, and nothing follows it.
        [timeout] The program had not ended after { $seconds } s of work. Look for a loop whose condition never becomes false, or that still reads once the input has ended.
        [blocked] The program waits for more than { $seconds } s, and did so again on a second try. Look for a pause, or for something that it waits for in vain.
        [memory] The program used more than 1 GB of memory, or had more than 64 processes at once. Look for something that keeps growing in a loop.
        [flood] The program printed more than a million characters. Look for a loop that does not end, or that still reads once the input has ended.
        [SIGSEGV] The program touched memory that is not its own. Look for an index past the end of an array, a null pointer, a missing & in scanf, or endless recursion.
        [SIGFPE] The program divided by zero.
        [SIGXFSZ] The program wrote a file of more than 16 MB.
       *[other] The program was stopped by the system. Paste this line in a terminal to see it for yourself.
    }
program-end = { $kind ->
        [signal] a crash ({ $detail })
        [status] an error (exit status { $detail })
       *[limit] no answer
    }
program-nothing = nothing is printed
program-empty-line = an empty line
program-message = Its message ends with:

## Why there is no verdict.

program-doubt = { $kind ->
        [silent] { $call } prints nothing. Have it read its standard input and print its answer, here: { $answer }
        [too-short] { $call } prints "{ $printed }", which is too little to tell whether it is right. Have it print the whole answer, with at least 6 digits for a number, here: { $answer }
        [ends-badly] { $call } prints the right answer, but then ends with an error. Have it stop after one case, with the exit status 0.
        [not-found] { $call } needs a command that is not found here. Install that command, or mend its name.
        [not-loaded] { $call } fails in the same way on every case, as the program cannot be loaded. Mend what its message names, in the file or in the command.
        [not-read] { $call } stops with an error, as it does on nearly every case. It may expect its input in another form. Have it read this one on its standard input, and print its answer, here: { $answer }
        [several] { $call } prints "{ $printed }", which holds several answers. Have it print only one, here: { $answer }
        [mostly-wrong] { $call } prints "{ $printed }". So many answers are wrong that the program may expect another input, or mean something else. Have it read this input, and print only its answer, here: { $answer }
       *[unreadable] { $call } prints "{ $printed }", which could not be read as an answer. Have it print only its answer, here: { $answer }
    }
program-doubt-hidden = What the program prints could not be read with certainty. Have it print only its answer, in full, and end with the exit status 0.
program-too-slow = The runs would take more than { $seconds } s, so not all the cases were run. Give a larger budget, or compile the program once with a build command.
program-not-built = "{ $file }" could not be built: { $command } { $kind ->
        [error] failed. Its message ends with:
        [timeout] had not ended after 60 s.
        [blocked] waits without end.
        [memory] used too much memory.
       *[other] was stopped.
    }
program-cannot-start = "{ $name }" cannot be started ({ $reason }). Check that the command names the program that the build makes, or a script whose first line starts with #!.
program-no-file = No file matches { $pattern }. What was sent: { $names }.
program-empty = "{ $file }" is empty.
program-unplaced = "{ $file }" does not clearly answer { $title }, and may be meant for another exercise. { program-give-files }
program-give-files = Say which files are for which exercise, as in --files "{ $exercise }={ $file }".
program-absent = None of the programs answers { $exercise }.
program-guessed-files = The files that match { $pattern } were taken for the programs. To choose others, give --files.

## The teacher's arguments.

program-want-words = a list of arguments, such as ["node", "sort.js"]
program-want-pattern = a pattern such as "*.c", several, or a dictionary from an exercise to its pattern
program-no-pattern = { $name } has no pattern. Give one for each exercise that is marked.
program-no-command = the command is empty or invalid. Start it with the name of the program to run.
program-open-quote = { $item } opens a quote and does not close it. Close it.
program-no-shell = no shell reads this command, so { $item } would be a mere argument. Give the compiler as the build, and the program as the command. For a shell, write: sh -c 'cc "$1" && ./a.out' sh {"{}"}
program-file-in-script = in { $item }, a file's name could be taken for code. Give {"{}"} as an argument of its own, as in: sh -c 'cc "$1" && ./a.out' sh {"{}"}
program-builds-outside = { $item } is outside the folder in which each program is built. Use a name inside it, such as ./prog.
program-no-tool = The command "{ $name }" is not found. { $built ->
        [0] Install it, or give its full path.
       *[other] To run what the build makes, write ./{ $name }.
    }
program-tool-fails = "{ $name }" works for you, but not where learners' programs run, which is away from your home folder and your variables. If it only launches the real program, give the full path of that one.
program-not-exhaustive = A program starts once for each case, so it cannot be checked exhaustively. Leave that option out.
program-too-big = "{ $name }" is larger than { $limit } MB. Give the source of the program.
program-several-results = { $name } cannot be set for a program, as its reference does several things: a program has only what it prints. Have the reference only return, only print, or only change one argument.
program-not-text = { $name } cannot be set for a program, as a value of the type { $kind } has no form as text. Use numbers, texts, lists and dictionaries.
program-no-files = No file of the class looks like a program. Say which are, as in --files "*.c".

## Code golf.

program-golf = Shortest right solutions
program-golf-none = No solution passed, so there is no ranking.
program-rank = Rank
program-bytes = Bytes

## The commands.

cli-column-file = File
cli-meta-command = COMMAND
cli-meta-files = [EXERCISE=]PATTERN
cli-option-command = Run a program in any language, such as "node {"{}"}", where {"{}"} is the file.
cli-option-build = With --command: build it first, such as "cc {"{}"} -o prog".
cli-option-files = With --command: the files that are programs, such as "*.c". May be repeated.
cli-option-golf = Rank the passing solutions by size.
cli-try-command = For a program in another language, say how to run it, as in --command "node {"{}"}".
