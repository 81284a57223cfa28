### Finding the learners and their files.

grade-aside = { $count ->
        [1] 1 file was taken for data, a helper module or paperwork, and has no row: { $names }.
       *[other] { $count } files were taken for data, helper modules or paperwork, and have no row: { $names }.
    }
grade-refused = "{ $name }" was refused: { $why ->
        [outside] it points outside its folder. Zip the files themselves.
        [link] it is a link or a device, not a file. Send the file itself.
        [big] it is larger than { $file } MB. Send only the code.
        [swollen] it would unpack to more than { $zip } MB. Send only the code.
        [crowded] it has more than { $count } entries. Send only the code.
        [nested] it is a zip inside two others. Send one zip.
        [encrypted] it has a password. Zip it again without one.
        [method] its compression is unusual. Zip it again with the usual settings.
       *[damaged] it is damaged or cannot be opened. Send it again.
    }
grade-left-out = "{ $name }" was left out, as a learner may send { $limit } code files and 100 MB at most.
grade-no-code = { $count ->
        [0] Nothing was sent.
       *[other] No .py or .ipynb file was sent, only { $names }. For a program in another language, use --command.
    }
grade-no-class = There is no folder or zip "{ $name }". Check its name; the current folder is { $folder }.
grade-not-a-class = "{ $name }" is neither a folder nor a readable zip. Unpack it, and give the folder.
grade-too-many = "{ $name }" has more than { $limit } entries. Split the class into several zips.
