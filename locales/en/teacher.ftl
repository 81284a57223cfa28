### A teacher's own exercise.

## In a report.

exercise-all = All cases
exercise-covered = { $count ->
        [1] 1 case was run.
       *[other] { $count } cases were run.
    }
exercise-did = { $kind ->
        [stdout] prints { $value }
        [arguments] { $name } is then { $value }
       *[value] returns { $value }
    }
exercise-raises = the error { $error }
exercise-or-another = (or another right answer)
exercise-difference = { $kind ->
        [missing] First difference: { $path } is missing. It should be { $expected }.
        [extra] First difference: { $path } should not be there. It is { $obtained }.
        [missing-member] First difference: { $expected } is missing.
        [extra-member] First difference: { $obtained } should not be there.
       *[other] First difference: { $path } should be { $expected }, not { $obtained }.
    }
exercise-printed-line = { $kind ->
        [missing] First difference: printed line { $line } is missing. It should be { $expected }.
        [extra] First difference: printed line { $line } should not be there. It is { $obtained }.
       *[other] First difference: printed line { $line } should be { $expected }, not { $obtained }.
    }
exercise-wrong-type = The answer must be of type { $kind }. Types matter: "1" is not 1, True is not 1, and a tuple is not a list.
exercise-must-raise = For this input, the function must raise this error, and no other: raise { $error }("...").
exercise-must-print = The function must show its result with print, and here it shows nothing.
exercise-misprints = Every character that is printed counts, with the spaces inside a line. Remove any print that was only for debugging.
exercise-must-change = The function must change { $name } itself. Building a new value, or writing { $name } = ..., leaves the caller's as it was.
exercise-changes-wrongly = The function does change { $name }, but does not leave it as it should. Print it after each step to see where it goes wrong.
exercise-must-return-nothing = The function must return nothing. Take the value out of its return.

## The teacher's own slips.

exercise-want-function = a function, without parentheses or quotes
exercise-want-title = a text as the title of each topic
exercise-want-inputs = a list of inputs, a range or a Hypothesis strategy
exercise-want-mistakes = a dictionary from a sentence for the learner to a function that makes that mistake
exercise-want-weights = a dictionary from a topic's title to a number
exercise-want-steps = exercises, or their names
exercise-want-text = a text, or a dictionary with the keys "fr" and "en" and a text for each
exercise-want-name = a name, such as "compare" or "sorted"
exercise-bad-name = { $item } is not a name in Python. Give the name alone, with no parentheses. A keyword, such as for, is not a name.
exercise-bad-title = { $item } cannot name an exercise. Give one short line.
exercise-no-name = the reference has no name to give to the learner's function. Write it with def, or give name= a name such as "double".
exercise-no-signature = the parameters of { $item } cannot be read. Wrap it in a function written with def.
exercise-no-conventions = this is for the built-in exercises. In { $name }, the reference shows how the function is called and what it returns.
exercise-parameter-count = this function must accept { $count ->
        [1] 1 argument
       *[other] { $count } arguments
    }. A mistake has the parameters of the reference, and accept has (args, expected, obtained).
exercise-topic-count = give from 1 to { $limit } topics.
exercise-empty-topic = there is no input. Give at least one.
exercise-endless-inputs = there are more than { $limit } inputs, or they never end. Give fewer, for example with range or itertools.islice.
exercise-inputs-raise = the inputs could not be listed ({ $error }). Mend the code that makes them.
exercise-arity = the input { $item } does not fit the reference's parameters { $parameters }. With several parameters, an input is a tuple with one value for each.
exercise-too-much = the inputs or the answers take more than { $limit } million characters in all. Give fewer inputs, or smaller ones.
exercise-answer-of = the result of { $call }
exercise-not-data = { $item } cannot be sent to another process. Use numbers, text, lists, tuples, dictionaries, sets, NumPy arrays, or instances of a class from a module that can be imported, at most { $depth } levels deep and { $limit } million characters long. If the class is defined in your script or notebook, move it to a .py file of its own, and import it.
exercise-reference-fails = { $call } { $kind ->
        [error] raises { $error }
        [recursion] calls itself too deeply
        [endless] does not end in time
        [input] waits for the keyboard
        [memory] uses too much memory
        [flood] prints too much
        [arguments] cannot be given its input ({ $error })
       *[other] ends the program
    }. Mend the reference, or take this input out.
exercise-not-repeatable = { $call } gave two different results. A reference must always do the same: look for chance, the time, or a variable that keeps its contents between calls.
exercise-does-nothing = { $name } returns nothing, prints nothing and changes no argument, on any input. Is its return missing?
exercise-accept-refuses = it refuses the reference's own answer to { $call }, or raises on it. It gets the tuple of the arguments, the reference's answer and the learner's, and must return True for a right one.
exercise-accept-raises = it raises { $error }. Mend it.
exercise-mistake-unseen = this function is right on every case. Add an input on which it goes wrong.
