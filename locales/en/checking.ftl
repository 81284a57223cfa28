### The checker's reports, and its own errors.

check-language = en

## The verdict.

check-verdict = { $count ->
        [0] Passed: { $function } is right on every case{ check-of-exercise }.
        [1] Not passed yet: { $function } has 1 thing to mend{ check-for-exercise }.
       *[other] Not passed yet: { $function } has { $count } things to mend{ check-for-exercise }.
    }
check-verdict-unwritten = { $function } is not written yet{ check-in-exercise }.
check-verdict-core = Passed: { $function } is right on the main cases{ check-of-exercise }.
check-verdict-unjudged = No verdict: arbitre cannot tell whether { $function } is right{ check-for-exercise }.
check-of-exercise = { $named ->
        [0] {""}
       *[other] {" "}of { $exercise }
    }
check-for-exercise = { $named ->
        [0] {""}
       *[other] {" "}for { $exercise }
    }
check-in-exercise = { $named ->
        [0] {""}
       *[other] {" "}({ $exercise })
    }
check-exercise = { assignment-step-title }
check-next = { $count ->
        [1] Get the example below right, then check again.
       *[other] Start with the first one: get its example right, then check again.
    }
check-next-inherited = Mend { $name } first, then check this step again.
check-inherited = This function uses { $names }, which { $count ->
        [1] does
       *[other] do
    } not pass yet. With the right answers in their place, it { $is_whole ->
        [1] was right on every case that was tried.
       *[other] does better, though some answers are still wrong.
    }
check-next-earlier = It uses { $name }, which does not pass its own check yet. Mend { $name } first: what follows may come from there.
check-next-no-example = { $count ->
        [1] Mend the mistake below, then check again.
       *[other] Start with the first one: mend it, then check again.
    }
check-hint = Hint { $number }
check-first-step = To start with, { $call } should give: { $answer }
check-topics = { $passed ->
        [1] ok
       *[0] FAILED
    }
check-topic = { $topic ->
        [high-card] High card
        [pair] Pair
        [two-pair] Two pair
        [three-of-a-kind] Three of a kind
        [straight] Straight
        [flush] Flush
        [full-house] Full house
        [four-of-a-kind] Four of a kind
        [straight-flush] Straight flush
        [ace-low] The low ace, A-2-3-4-5
        [categories] Different categories
        [ranks] Same category, different ranks
        [kickers] Decided by a side card
        [ties] Ties
        [plain] Plain rolls
        [straights] Straights
        [triples] Three of a kind
        [two-aces] Two aces
        [top-rolls] 421 and 111
        [lists] Shorter and longer lists
        [basics] Blows and HP
        [closing-ranks] Closing ranks
        [diagonal] Diagonal blows
        [warriors] The Warriors' bonus
        [skalds] Skalds
        [priests] Priests
        [combined] Several rules at once
        [published] The published battles
       *[other] { $topic }
    }

## The mark.

check-sum-alone = Mark: { $mark } out of { $full }.
check-sum = Mark: { $sum } = { $mark } out of { $full }.
check-sum-term = −{ $cost } for no. { $number }, "{ $title }".
check-why = { $kind ->
        [least] It is rare, and costs the least that a mistake can.
        [cap] As it is one slip, it counts for no more than 40%.
        [double] A guess would often be right there, and luck earns nothing, so it counts for { $counted }%.
        [behind] Other wrong answers hide behind it, and count for { $counted }% more.
        [unconfirmed] Behind it, not all of the work could be seen to be right, which counts for { $counted }% more.
        [inherited] That mistake is charged in its own step, so here it only costs the least that a mistake can.
        [inherited-in-part] That mistake is charged in its own step. What is still wrong here, with that step's known answers put right, counts for { $counted }%.
        [missing] About { $percent }% of the exercise is still to be written.
        [luck] Answers given at random would be right on { $percent }%, and luck earns nothing, so it counts for { $counted }%.
        [constant] The answer is the same for every input, so it earns nothing where it is right.
        [echo] The input is handed back as it came, which earns nothing where it is right.
        [random] Answers that depend on chance earn nothing.
        [barred] The exercise was to be solved without it, so nothing else is marked.
        [all] No answer could be counted as right.
        [rest] It costs less than that, because a mark stops at 0.
       *[share] It spoils about { $percent }% of the exercise.
    }

## What was assumed and covered.

check-takes = The function is called like this: { $call }
check-returns = It returns { $how }.
check-prints = It prints { $how }.
check-means = { $answer } ({ $meaning })
check-returns-names = its answer in words
check-returns-hand = the winning hand
check-returns-sign = a number: positive if the first wins, negative if the second does
check-returns-negative-sign = a number: negative if the first wins, positive if the second does
check-returns-list = the sorted rolls
check-returns-in-place = nothing, and sorts the list that it is given
check-returns-points = the points of each contender
check-returns-collection = a collection, which is empty or not according to the winner
check-returns-truthy = a true value if the Vikings win, and a false one, such as 0, if the Saxons do
check-returns-falsy = a true value if the Saxons win, and a false one, such as 0, if the Vikings do
check-returns-first-wins = whether the first hand wins
check-omits-ties = It does not tell a tie from a defeat, so a tie must not count as a win.
check-read-from = The answer is read from this part of it: { $part }
check-beside = { $answer }, with { $words }
check-list = { $items }
check-royal-flush = Royal flush
check-seat = { $seat ->
        [first] the first hand wins
        [second] the second hand wins
       *[tie] a tie
    }
check-side = { $side ->
        [vikings] the Vikings win
       *[saxons] the Saxons win
    }
check-covered = { $count } cases were run: { $what }.
check-covered-skip = { $count ->
        [1] 1 case was
       *[other] { $count } cases were
    } run, leaving out all that need { $topics }.
check-covered-core = The function is too slow for all { $total } cases, so it was judged on { $count }: the main ones. A larger budget= (--budget on the command line) runs more.
check-covered-part = The check stopped after { $count ->
        [1] 1 case
       *[other] { $count } cases
    }.
check-covers-classes = each of the 7,462 hand values, in several suits and orders
check-covers-all-hands = every five-card hand
check-covers-deals = neighbouring hands, ties, every deciding card and every pair of categories, in both seats
check-covers-many-deals = the usual deals, then each hand value against itself, the 64 above it and 64 others, where one deck allows
check-covers-pairs = every ordered pair of rolls, and lists of 1 to 56
check-covers-triples = every ordered list of two or three rolls, and longer lists
check-covers-battles = the published battles, small walls and close battles, all with an undisputed winner
check-covers-many-battles = the usual battles, those of six warriors and many close ones, all with an undisputed winner
check-in-process = The function could not be run in a separate process, so it ran in this one. There, an endless loop may not be stopped, and memory is not limited.
check-nearly-met =
    If you meant it to take "{ $takes }", it is not right yet:
    {"   "}{ $call }
    {"   "}Expected: { $expected }
    {"   "}Obtained: { $obtained }

## Findings.

check-title = { $code ->
        [forbidden] Something forbidden is used
        [wrong-type] The answer is of the wrong type
        [wrong-printing] What is printed is wrong
        [wrong-in-place] An argument is not changed as it should be
        [error-expected] An error should be raised
        [raises] The function stops with an error
        [timeout] The function takes too long
        [no-answer] The function gives no answer
        [earlier-step] The mistake of an earlier step is carried over
        [return-missing] A return is missing
        [none-from-method] A method that returns None is taken for its result
        [prints-instead] The answer is printed instead of returned
        [answer-misspelt] The answer is misspelt
        [partly-written] The function is only partly written
        [several-answers] The function gives several answers at once
        [stray-answer] An answer is not one of the usual ones
        [not-repeatable] The answer changes from call to call
        [calls-reference] The function asks arbitre for the answer
        [unknown-convention] Its input or its answers are not understood
       *[other] { rule-title }
    }
check-tag = { $count ->
        [1] 1 case
       *[other] { $count } cases
    }
check-expected = Expected: { $answer }
check-obtained = Obtained: { $answer }
check-contrast = Yet { $call } gives { $answer }
check-another-time = Another time: { $answer }
check-only-printed = None, after printing { $printed }
check-at = { $kind ->
        [cell] In cell { $name }, at line { $line }:
        [file] In { $name }, at line { $line }:
       *[line] At line { $line }:
    }
check-at-function = { $kind ->
        [cell] In cell { $name }, function { $function }, at line { $line }:
        [file] In { $name }, function { $function }, at line { $line }:
       *[line] In function { $function }, at line { $line }:
    }
check-obtained-fault = { $kind ->
        [error] { $error }
        [recursion] { $error }
        [reference] arbitre's own answer
       *[other] no answer
    }
check-fault = { $kind ->
        [error] Paste this call to see the error for yourself.
        [timeout] This call had not ended after { $detail } s of work. Look for a loop whose condition never becomes false, or for a quicker method.
        [blocked] This call waits for more than { $detail } s, and did so again on a second try. Look for sleep, or for something that it waits for in vain.
        [recursion] The function calls itself too many times in a row: Python allows about 1,000. Make sure that it reaches a case where it stops, or use a loop.
        [memory] This call used up its memory. Look for a list that keeps growing in a loop.
        [flood] This call printed more than a million characters. Look for a print in a loop that does not end.
        [input] The function waits for the keyboard. It must use its parameters instead: move input() out of it.
        [exit] The function tries to end the program. Use return to give its answer.
        [reference] It uses { $detail }, but the exercise is to work the answer out yourself. You may use Card, Hand and Roll to read your input.
       *[crash] Python itself stopped during this call. Look for endless recursion, or for a call that ends the program.
    }
check-error = { $cause ->
        [capital] Python does not know { $first }: True, False and None start with a capital letter.
        [undefined] The name { $first } is not defined. Check its spelling, and that the code which defines or imports it has been run. If it is a text, put it in quotes.
        [unbound] The variable { $first } is used before it has a value. Give it one inside the function, on every path.
        [key] The dictionary has no key { $first }. Add it, or check what this line looks up: "2" and 2 are different keys.
        [empty] This line takes an item from something that is empty. Test for that first.
        [assigned-index] This line writes past the end of a list. To make a list longer, use append.
        [none] A value on this line is None. It may come from a function without return, or from a method such as sort or append, which gives None.
        [attribute] A value of type { $first } has no { $second }. Check the spelling, and that the value is of the type that you think.
        [uncalled] A function is used as if it were its result. Call it, with round brackets: f(x).
        [text-and-number] This line mixes a text and a number. Convert one of them first: int("7") is a number, and str(7) a text.
        [mixed] This operation cannot be done between the types { $first } and { $second }. Print both values to see which is not what you think.
        [joined] Only a { $first } can be added to a { $first }, and not a value of type { $second }. To add one item to a list, use append.
        [float-index] A whole number is needed here. The operator / always gives a decimal one: use // instead.
        [index] What stands between the square brackets must be a whole number. In "for x in xs", x is an item, and not its position.
        [not-callable] A value of type { $first } is called like a function. Use square brackets to get an item, and give no variable the name of a function, such as max or list.
        [not-a-collection] A value of type { $first } is used as if it were a list. Print it to see what it is. To repeat something n times, use range(n).
        [immutable] A value of type { $first } cannot be changed. Build a new one, or make a list of it first.
        [unhashable] A value of type { $first } cannot be in a set, nor be the key of a dictionary. Use a tuple or a text.
        [arguments] { $first } is not called with the number of arguments that it takes. Compare this call with its definition.
        [join] join only accepts texts. Convert each item with str first.
        [not-a-number] The text { $first } is not a number, so it cannot be converted to one. Deal with it separately, with a dictionary for example.
        [unpack] There are not as many values as there are variables to receive them. Print the value to see how many parts it has.
        [absent] index or remove looks for a value that is not there. Test for it first, with in.
        [resized] A dictionary or a set is changed while a loop goes through it. Loop over a copy, such as list(d).
       *[module] The module { $first } is not found. Check its spelling, and that its file is beside yours.
    }
check-advice = { $error ->
        [NameError] A name is not defined: check its spelling, and run the cell that defines it.
        [UnboundLocalError] A variable is used before it has a value: give it one on every path.
        [IndexError] An index is past the end: the last item of a list is at len(list) - 1.
        [KeyError] A key is missing from a dictionary: check that it has every value.
        [TypeError] A value is not of the type that this line needs: text and numbers do not mix.
        [ValueError] This line cannot use the value that it gets, as int("K") cannot.
        [AssertionError] The condition of this assert is false.
        [ZeroDivisionError] This line divides by zero.
       *[other] Start from the line where it stops.
    }
check-stalemate = Your loop also never stops on { $vikings } against { $saxons }. By the rules that battle has a winner, but { $count ->
        [1] this mistake
       *[other] one of these mistakes
    } leaves two walls that cannot hurt each other.
check-tie-counted = Hands with the same ranks tie, and neither wins. Count a win only if the first hand is strictly better: with >, and not >=.
check-several-answers = The function prints several categories for one hand. Only the strongest counts: use elif, or return as soon as one is found.
check-no-answer = The function returns None here. Make sure that every path through it ends with return and an answer.
check-no-output = Nothing is printed here. Make sure that every path through the code prints an answer.
check-early-return = This line ends the function at once, so the code below it never runs. Delete this line.
check-placeholder = This line ends { $name } with None, which is not the answer here. Put return and your answer in its place.
check-return-missing = After this line, { $name } reaches its end without meeting a return, so it gives None. Every path through it must end with return and an answer. If this line is a loop, the return usually goes after the whole loop, as far to the left as its for or while.
check-none-from-method = { $name ->
        [sort] xs.sort() changes the list itself, and gives None. Write sorted(xs), or put xs.sort() on a line of its own and then use xs.
       *[other] xs.{ $name }(…) changes xs itself, and gives None. Put it on a line of its own, then use xs.
    }
check-prints-instead = The function must return its answer. print only shows a value, and gives nothing to the code that called the function: write return in its place.
check-misspelt = The answer is understood, but it must be written exactly as expected. Compare the two, letter by letter.
check-wrong-type = The value is understood, but it is not of the expected type: "1", in quotes, is a text, and 1 is a number.
check-not-implemented = This part is yet to be written. Put your own code in place of this line.
check-partly-written = { $count ->
        [0] The function answers some cases, but gives no answer on many others.
       *[other] The function answers some cases, but gives no answer for: { $names }.
    } Write what is left, one kind of case at a time.
check-not-written = Write its body, end with return and your answer, then check it again.
check-wrong-answer = Work this case out by hand, then follow your code line by line to see where they part.
check-stray-answer = This answer is none of those that the function is understood to give. Give the same answer as for other cases of this sort.
check-not-repeatable = The same call gave two different answers. Look for a global variable or a default value that keeps its contents between calls, or for chance.
check-kept = Look at { $name }: it keeps its value from one call to the next. Give it its first value inside the function.
check-parameters = The function has too many or too few parameters for a call such as { $call }.
check-always-raises = The function fails in every notation that was tried. Look first at this error.
check-constant-title = The answer is always the same
check-use-input = Work the answer out from its parameters. If you already do, look for a test that is always true, or always false.
check-constant = The function gives the same answer to every case that was tried.
check-unreadable = What the function gives could not be read as an answer.
check-silent-on-nothing = Every combination is right, but nothing is printed for a hand that has none. That may be meant, or forgotten.
check-give-returns = To say what each of your answers means, give check returns=, or --returns on the command line.
check-print-words = Print the answer on a line of its own, in the words shown as expected, or return it.
check-give-takes = If it expects another notation, name that with takes=, or --takes on the command line. The one shown here is "{ $takes }".
check-adapter =
    If it expects input of your own kind, adapt it in one line, such as:
    {"  "}{ $call }
check-imposed = The notation is imposed here: the function must accept this call, and answer as expected.
check-forbidden = This exercise must be solved without "{ $name }". Write that part yourself.
check-hidden-case = No example is given, as it could reveal a case that your teacher keeps hidden.

## Why there is no verdict.

check-out-of-time = The calls would take more than { $seconds } s, so not all the cases were run. Make the function faster, or give a larger budget= (--budget on the command line).
check-no-convention = No sure way was found to call the function and to read its answers.
check-mostly-wrong = Many answers are wrong, and no known mistake explains them. The notation was only guessed, so the guess may be at fault: see whether the call below is written as the function expects.
check-no-input = The exercise's inputs could not be built beside the function ({ $detail }). The module that defines their class must be importable there.
check-machine-fault = This is a fault of the machine, not of the work: { $why ->
        [start] Python could not be started ({ $detail })
        [disk] the temporary folder is full, or cannot be written ({ $detail })
        [killed] its process was killed from outside, twice
        [stalled] its process stood still, twice
        [lost] its process was lost again and again
       *[other] the marking broke down ({ $detail })
    }. Free some disk space or memory, or mend the cause, then run it again.
check-browser-fault = Python in a browser could not run this code ({ $detail }). It has no threads, no other processes and little room for deep recursion, so the code may well be right. Check it with a Python that is installed on a computer.

## Wrong arguments.

check-unknown = { $item } is not known. The choices are { $names }.
check-want-exercise = the name of the exercise first, or an Exercise, then your function; the built-in exercises are { $names }
check-want-function = the function itself, without parentheses or quotes, as in check("poker.classify", my_function)
check-want-topics = a topic or a list of topics, among { $names }
check-want-takes = words such as "{ $example }"
check-want-returns = a dictionary from each answer to its meaning, among { $meanings }
check-want-seconds = a number of seconds, such as 2.5
check-bad-seconds = { $item } is not a duration. Give a number of seconds above 0.
check-takes-clash = takes: "{ $item }" contradicts an earlier word. Give one word of each sort, as in "{ $example }".
check-too-many = there are more than { $limit } items, or they never end. Give fewer.
check-want-amount = a number above 0
check-bad-amount = { $item } cannot be { $argument ->
        [out_of] the top mark. Give a number above 0, such as 20
       *[other] a share of the mark. Give a number above 0, such as 2
    }.
check-nothing-left = skip leaves no case to run. Skip fewer topics.
check-inside-check = check was called by the code that is being checked. Call it from outside the function.
