### How a learner's file is loaded and run.

check-passed-over = Passed over while loading:{ $items }
check-over = { $place } { $kind ->
        [syntax] a syntax error ({ $detail })
        [error] an error ({ $detail })
        [input] it waits for the keyboard
        [exit] it ends the program
        [timeout] it does not end
        [blocked] it waits too long
        [memory] it uses too much memory
        [flood] it prints too much
        [recursion] it calls itself without end
        [module] the module { $detail } was not found. Hand it in with your work, unless your teacher lends it.
        [file] the file { $detail } was not found. Hand it in with your work, unless your teacher lends it.
       *[crash] it stops Python
    }
check-syntax = { $cause ->
        [colon] A line that starts with if, elif, else, for, while or def must end with a colon.
        [block] The lines that follow a colon must be shifted to the right.
        [indent] The lines of one block must start with the same number of spaces.
        [bracket] A bracket is opened here, and never closed.
        [quote] A text is opened here with a quotation mark, and never closed.
        [equals] To compare two values, write ==. A single = gives a value to a variable.
        [comma] A comma may be missing between two items.
        [return] This return is outside its function. Shift it to the right.
       *[other] Python cannot read this line. The cause may also be at the end of the one before.
    }
check-over-more = and { $count } more
check-python2 = This file is written for Python 2, so it was translated to Python 3 before it was run.

## A function is marked as it was when it was checked.

check-changed-later = { $place } { $name } is changed after your check. The mark is that of the code as you checked it. If the change belongs to this exercise, check it again; if not, choose another name.
check-other-version = The file holds several versions of { $name }, or of what it uses, and the best one was marked. Keep only that one, and check it again.

## How the code was run. The call follows.

check-how-chain = It is called through your own code, like this:
check-how-literal = Your whole program is run, with another input in the place of the one written in it:
check-how-script = Your whole program is run{ $driven ->
        [1] , then { $driver }()
       *[0] {""}
    }, { $channel ->
        [file] and the file that it opens holds this:
        [arguments] with this on its command line:
       *[keyboard] and this is typed at the keyboard:
    }

## Why there is no verdict.

check-no-way = No sure way was found to give "{ $file }" an input of { $exercise }, and to read its answer.
check-doubt-part = { $name } is only a part of the solution. { $top ->
        [1] The main program
       *[0] { $caller }
    } does the rest, and no sure way was found to give it an input.
check-doubt-way = { $name } gave answers that no known mistake explains, so it may not have been run in the way that you meant.
check-doubt-rivals = { $name } gives the right answers, but { $top ->
        [1] the main program does not. If it is meant to give them
       *[0] { $other } does not. If { $other } is meant to give them
    }, it has a mistake.
check-name-yours = If it has another job, have { $name } checked by itself: give { $file }:{ $name } to arbitre check.
check-doubt-helper = { $name } does not answer the exercise, but it may only be a helper. No sure way was found to give an input to the rest of the code.
check-doubt-loading = The function needs something that could not be loaded here. { $problem }
check-doubt-file = The function opens the file "{ $name }", which was not found. It must be handed in with the work or lent by the teacher, and opened by its name alone.
check-doubt-module = The function imports the module { $name }, which was not found. Hand it in with your work, unless your teacher lends it.
check-doubt-syntax = A part of the function could not be read. { $problem }
check-doubt-python2 = The code fails here in a way that may come from Python 3, and not from you.
check-unlikely = The function is only right if it is given "{ $takes }", yet it also reads letters. If that is what you meant, say so with takes.
check-tried = What was tried: { $ways }.
check-tried-script = the whole program
check-settle = To settle it, add one function that calls your code, { $exercise ->
        [poker-classify] such as classify(hand). It takes ["Ks", "Th", "Qd", "Ac", "5s"] and returns the name of the category.
        [poker-compare] such as compare(hand1, hand2). It takes two hands like ["Ks", "Th", "Qd", "Ac", "5s"] and returns 1, 2, or 0 for a tie.
        [dice421-sort] such as sort_rolls(rolls). It takes ["321", "652", "421"] and returns them from the best to the worst.
       *[shieldwall-battle] such as battle(vikings, saxons). It takes "MJB" and "FEK" and returns "Vikings" or "Saxons".
    }

## Why there is nothing to judge.

check-no-function = No function in "{ $file }" answers { $exercise }.
check-lost = The function could not be loaded from "{ $file }", which has syntax errors.
check-not-loaded = The function could not be loaded from "{ $file }".
check-renamed = The function { $name } seems to be meant for { $wanted }. Give it exactly the name { $wanted }, and check it again.
check-stray = { $place } { $name } { $why ->
        [inside] is written inside { $holder }, where it cannot be called. Move it out, with its def at the start of the line.
        [block] is written inside a block that does not define it. Move it out, with its def at the start of the line.
        [comment] is commented out. Remove the # at the start of its lines.
        [inert] is in a string, or in a cell that is not run as Python. Make it ordinary code.
        [module] is in a module, but the main file does not import it under that name. Import it with from ... import { $name }.
       *[text] is in a Markdown or raw cell, which is never run. Put it in a Code cell, and run it.
    }
check-no-such-function = "{ $file }" defines no function { $name }. { $count ->
        [0] It defines none at all: start one with def.
       *[other] It defines { $names }.
    }
check-cannot-load = "{ $file }" could not be loaded. Run it with Python to see why.
check-not-source = "{ $file }" is not a Python file or a notebook. Give the .py or .ipynb file itself.
check-bad-notebook = "{ $file }" is not a readable notebook. Open it in Jupyter and save it again.
check-too-big = "{ $file }" is larger than { $limit } MB. Keep only the code, or clear the notebook's outputs.
