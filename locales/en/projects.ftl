## Projects and saving

untitled = Untitled
name-copy = { $name } (copy)
name-recovered = { $name } (recovered)
load-demo = Load demo
projects = Projects
projects-all = All projects and backups…
projects-deleted = Deleted
projects-deleted-hint = These still take up space until you erase them.
project-new = New project
project-rename = Rename
project-name = Project name
project-duplicate = Duplicate
project-delete = Delete project
project-deleted = Deleted “{ $name }”.
project-damaged = Damaged
project-deleted-elsewhere = This project was deleted in another tab.
project-erase = Erase
project-erase-sure = Erase for good?
project-open-file = Open project file
storage = Storage
storage-used = { $percent }% of this browser’s space is used
storage-persistent = Your work is kept only in this browser, which has agreed not to clear it.
storage-evictable = Your work is kept only in this browser, which may clear a site that goes unused.
backup-download = Back up everything
backup-last = Last backup: { $date }.
backup-never = You have not made a backup yet.
backup-partial = This browser’s storage did not answer, so that backup may lack some projects. Try again.
backup-reminder = Some of your work has gone over a week without a backup, and is kept only in this browser.
backup-later = Not now
folder-choose = Keep a copy in a folder
folder-active = Each project is copied to the folder “{ $name }” as it changes.
folder-paused = Copying to the folder “{ $name }” is paused until you allow it again.
folder-failed = A copy could not be written to the folder “{ $name }”. It may have been moved, or its disk may be full.
folder-resume = Resume copying
folder-stop = Stop copying
file-opened = { $count ->
        [one] Opened 1 project.
       *[other] Opened { $count } projects.
    }{ $damaged ->
        [0] {""}
        [one] {" "}One was damaged, so some of it is missing.
       *[other] {" "}{ $damaged } were damaged, so parts of them are missing.
    }{ $unmatched ->
        [0] {""}
        [one] {" "}One card does not match its source, and is marked.
       *[other] {" "}{ $unmatched } cards do not match their sources, and are marked.
    }
file-left-newer = Left out, because a newer version of Mindmap saved them: { $count }.
file-too-large = “{ $name }” is larger than the limit of { $limit } MB.
file-foreign = “{ $name }” is not a Mindmap project file. For another tool’s map, use Import map.
file-newer = “{ $name }” was saved by a newer version of Mindmap. Reload to update, then open it again.
file-damaged = “{ $name }” is damaged or cut short, and could not be read.
unsaved = Not saved.
saving = Saving…
unsaved-full = This browser’s storage is full or blocked. You can go on working, and saving resumes by itself once there is room.
unsaved-newer = A newer version of Mindmap has changed this project in another tab. Keep anything new from here, then reload.
unsaved-erased = This project was erased in another tab. What you see here goes when you leave it.
project-keep-as-new = Keep as a new project
free-space = Free space
download-original = Download original data
opened-damaged = Part of this project is damaged. This is a copy of everything that could be read, and the original is untouched.
opened-newer = That project was saved by a newer version of Mindmap, so it was left untouched and this is an empty one. Reload to update, then open it from the list of projects.
opened-unavailable = That project could not be read, because this browser’s storage did not answer. It is untouched, and this is an empty one.
unsent-damaged = Some text that you had not yet sent was damaged in this browser’s storage. What could be read is back in its field, so check it.
conflict-copied = Two tabs changed a project in ways that could not be joined. One version was kept as a recovered copy.
conflict-open = Open the copy
load-failed = Mindmap could not load. Check your connection, and that this browser is up to date and allows WebAssembly. Your saved work is untouched.
crash-title = Something went wrong
crash-body = Mindmap has stopped because of a fault of its own. Everything that was saved is still in this browser. The download also holds anything that was not, and opens from the list of projects.
crash-download = Download my work
