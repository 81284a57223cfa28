### Finding the learners and their files.

## What was assumed about the class.

grade-opened = { $count ->
        [1] The folder { $names } was taken to hold several learners' work: each file or folder in it counts as one learner.
       *[other] The folders { $names } were taken to hold several learners' work: each file or folder in them counts as one learner.
    }
grade-by-exercise = { $count ->
        [1] The folder { $names } was taken to hold one exercise, with a file or a folder for each learner.
       *[other] The folders { $names } were taken to hold one exercise each: what bears the same name in them counts as one learner's work.
    }
grade-maybe-same = { $names } were marked separately, though some bear the same name. If those are one learner's work, put them in one folder, and mark again.
grade-aside = { $count ->
        [1] 1 item was taken for your own file, data, a helper module or a duplicate, and has no row: { $names }. If it is a learner's work, put it in a folder with that learner's name.
       *[other] { $count } items were taken for your own files, data, helper modules or duplicates, and have no row: { $names }. If one is a learner's work, put it in a folder with that learner's name.
    }
grade-maybe-several = Check "{ $name }": it was marked as one learner's work, but { $names } may be by different learners. If so, its marks are wrong: move each learner's work out of this folder, and mark again.
grade-more-doubts = { $count ->
        [1] 1 other folder may hold several learners' work. Its rows say so.
       *[other] { $count } other folders may hold several learners' work. Their rows say so.
    }
grade-one-project = "{ $name }" is laid out as one project, so all of it was taken for one learner's work.
grade-others = { $count } more

## One learner's files.

grade-refused = "{ $name }" was refused: { $why ->
        [outside] it points outside its folder. Zip the files themselves.
        [link] it is a link or a device, not a file. Send the file itself.
        [long] its path is too long. Send the code with fewer folders around it.
        [big] it is larger than { $file } MB. Send only the code.
        [swollen] it would unpack to more than { $zip } MB. Send only the code. If it holds a whole class, mark it on its own.
        [crowded] it has more than { $count } entries. Send only the code. If it holds a whole class, mark it on its own.
        [nested] it is an archive inside two others. Send one zip.
        [encrypted] it has a password. Zip it again without one.
        [format] archives of this kind are not read. Unpack it, or send a zip.
        [method] its compression is unusual. Zip it again with the usual settings.
       *[damaged] it is damaged or cannot be opened. Send it again.
    }
grade-left-out = "{ $name }" was left out, as a learner may send { $limit } code files and 100 MB at most.
grade-no-code = { $count ->
        [0] Nothing was sent.
       *[other] No .py or .ipynb file was sent, only { $names }. { grade-give-command }
    }
grade-give-command = For a program in another language, use --command with arbitre grade.
grade-only-lent = Nothing was sent but what came with the assignment: { $names }.
grade-no-code-online = No file was sent, and no Python code was found in the online text. { grade-read-online }
grade-read-online = Read it in Moodle.
grade-work-elsewhere = No step is written in the code, but the work may be in { $names }, which arbitre cannot mark.
grade-other-work = The code has none of the functions that this assignment asks for. It may answer another assignment, or use other names.
grade-slip-repeated = Later steps use { $name }, which is not right: one mistake may have cost points in several steps.
grade-may-hide-work = { $name } is written, yet gets a low mark for one mistake, which may hide work that is right.
grade-own-copy = The submission has its own { $names }, which { $count ->
        [1] differs from the assignment's and was
       *[other] differ from the assignment's and were
    } used instead. That may explain wrong answers.

## The class's folder or archive.

grade-no-class = There is no folder or zip "{ $name }". Check its name; the current folder is { $folder }.
grade-not-a-class = "{ $name }" is neither a folder nor a readable zip or tar. Unpack it, and give the folder.
grade-too-many = { $why ->
        [swollen] "{ $name }" would unpack to more than { $size } GB.
       *[crowded] "{ $name }" has more than { $limit } entries.
    } Unpack it and give the folder, or split the class into several zips.
