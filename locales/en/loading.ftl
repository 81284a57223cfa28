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
        [shell] a shell command or magic, which is never run
       *[crash] it stops Python
    }
check-over-more = and { $count } more
check-demos = { $count ->
        [1] 1 top-level statement that no function needs was not run.
       *[other] { $count } top-level statements that no function needs were not run.
    }
check-python2 = This file is written for Python 2, so only the parts that Python 3 can read were loaded.
check-no-function = No function in "{ $file }" answers { $exercise }.
check-lost = The function could not be loaded from "{ $file }", which has syntax errors.
check-no-such-function = "{ $file }" defines no function { $name }. { $count ->
        [0] It defines none at all: start one with def.
       *[other] It defines { $names }.
    }
check-cannot-load = "{ $file }" could not be loaded. Run it with Python to see why.
check-not-source = "{ $file }" is not a Python file or a notebook. Give the .py or .ipynb file itself.
check-bad-notebook = "{ $file }" is not a readable notebook. Open it in Jupyter and save it again.
check-too-big = "{ $file }" is larger than { $limit } MB. Keep only the code, or clear the notebook's outputs.
