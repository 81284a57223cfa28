### The pages for a teacher and for each learner.

grade-title = Relevé de notes : { $name }
grade-marks = Notes
grade-commonest = Erreurs les plus fréquentes
grade-summary = Réussites : { $passed } sur { $count }. Moyenne : { $mean }/{ $top }.
grade-source = { $file }, fonction { $function } ({ $how })
