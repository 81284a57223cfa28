"""What a handout holds of an assignment, as data that every later release must read.

`writing` makes the data and the lesson around it, and `reading` gives its steps back.
`envelope` turns it into text, `keys` holds the outcomes of a teacher's functions, and
`accepting` the source of an `accept`.
"""
