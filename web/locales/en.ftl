## Every view.

close = Close this message
theme = Switch between light and dark
undo = Undo
remove = Remove this file
stop = Stop
stopping = Stopping…
stopped = Stopped. Your code is still there.
breakdown = Python stopped unexpectedly, or could not start ({ $detail }). Your code is still there. Look for a function that calls itself without end, then try again. If this keeps happening, download your work and use an up-to-date browser.
too-old = This browser is too old to run Python. You can read, write and download your work. To run and check it, use a recent Firefox, Chrome, Edge or Safari.
storage-refused = This browser does not let the page keep your work. Download it before you close or reload the page.
storage-full = The browser has no room left to keep your work. Download it before you close or reload the page.
file-too-big = With "{ $name }", this is more than the { $megabytes } MB that the page can take here. Check that it is the right file. A large class can be marked in several parts.
file-unreadable = "{ $name }" cannot be read. If it is a folder, make a zip of it. If it has changed, choose it again.

## The first view.

home-heading = Choose an assignment
home-lead = Write Python, one step at a time. arbitre checks each function, and shows what is left to mend.
home-privacy = Everything happens in this browser, even offline. Nothing is sent anywhere.
steps-count = { $count } steps
steps-passed = Continue: { $passed } of { $count } steps passed
teacher-card = For teachers
teacher-card-help = Write an assignment, hand it out, and mark your class.

## A lesson.

steps = Steps
introduction = Start
total = Mark
total-help = Choose "Check everything" to see your mark. Then type your name under the editor, download your work, and hand in that file.
step-name = Step { $number }, { $title }{ $state ->
        [passed] : passed
        [failed] : to mend
        [unjudged] : no verdict
        [covered] : skipped
       *[other] {""}
    }
begin = Go to the first step
next = Next step
to-total = Go to your mark
your-code = Your code. To leave the editor, press Escape and then Tab.
example-code = An example, which you can change
run = Run
running = Running…
check-step = Check step { $number }
check-all = Check everything
checking = Checking…
report = Report
report-outdated = You have changed your code since this check.
output = What your code prints
output-hint = What your code prints will show here. In the editor, Ctrl + Enter runs it, Ctrl + Shift + Enter checks it, and Escape then Tab leaves.
nothing-printed = The code ran to its end, and printed nothing. To see what a function gives, call it inside print(…).
input-line = Type your answer, then press Enter
your-name = Your name
download-work = Download my work
open-work = Open a file
opening = Opening…
work-opened = The file has replaced your code.
start-again = Start again
started-again = The code is back to what it first was.

## The teacher's side.

part = { $part ->
        [write] 1. The assignment
        [hand-out] 2. Hand it out
       *[mark] 3. Mark the class
    }
part-help = { $part ->
        [write] Choose a ready-made assignment, or write your own: a right function and some inputs make a step.
        [hand-out] The class's page is a single file that holds the steps and their checks, without your solutions. It is written in the language of this page.
       *[mark] The work is marked with the assignment chosen in part 1. It never leaves this computer.
    }
assignment = Assignment
own-assignment = My own assignment
starters = Ready-made
assignment-code = Your assignment. To leave the editor, press Escape and then Tab.
assignment-file = assignment.py
open-assignment = Open an assignment
assignment-opened = The file has replaced your assignment.
download-assignment = Download the assignment
back-to-example = Back to the example
lend = Add files to lend
lent-help = Name these files in lend=[…]. Add them again each time that you open this page.
try = Try it as a pupil
back-to-teacher = Back to the teacher's side
save-page = Save the class's page
save-notebook = Save a notebook
preparing = Running your functions…
handout-saved = "{ $name }" is in your downloads. Give that file to your class.
worksheet = Moodle's grading worksheet (optional)
overrides = Your own marks, as a CSV file (optional)
out-of = Marks out of
drop-class = Drop the class's zip here, or their .py and .ipynb files.
choose-class = Choose the files
mark-again = Mark again
marking = Marking…
marked-so-far = { $done } of { $total } marked
marked = { $count ->
        [one] 1 pupil's work was marked.
       *[other] { $count } pupils' work was marked.
    } The gradebook is below. Download what you need, as this page does not keep it.
too-old-to-mark = This browser cannot keep pupils' code apart from the marking, so it marks no class. Open this page in an up-to-date Chrome, Edge or Firefox.
gradebook = Gradebook
result = { $kind ->
        [totals] Totals
        [moodle] Moodle's worksheet
        [feedback] Feedback for each pupil
        [gradebook] Gradebook
       *[details] Marks step by step
    }
result-file = { $kind ->
        [totals] totals.csv
        [moodle] moodle.csv
        [feedback] feedback.zip
        [gradebook] gradebook.html
       *[details] steps.csv
    }
