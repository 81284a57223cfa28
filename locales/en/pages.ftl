### The pages for a teacher and for each learner.

grade-title = Gradebook: { $name }
grade-marks = Marks
grade-commonest = Commonest mistakes
grade-summary = { $passed } of { $count } passed. Mean: { $mean }/{ $top }.
grade-source = { $file }, function { $function } ({ $how })
