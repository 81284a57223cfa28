### Assignments, their handouts, and the choice of what is marked.

grade-no-exercise = exercises is empty. Leave it out, or choose among { $names }.
grade-not-marked = { $item } is not an exercise that is being marked. The keys may be { $names }.
grade-same-name = two exercises are called { $item }. Give each its own name=.
grade-class-beside-reference = learners need the classes of the module { $module }, which also holds your solution. Move those classes to a module of their own.
grade-cannot-send = this function cannot be sent to another process. Make it a plain function that holds no open file, lock or connection.
grade-want-mapping = a dictionary with an exercise for each key, such as "{ $exercise }"
