"""What `arbitre.html` asks of the package. The page shows the answers, and decides nothing.

`requests` is the way in. `learner` checks a pupil's code, `teacher` opens an assignment and marks
a class, and `playing` runs code for its author to watch.
"""
