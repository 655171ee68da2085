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
delete-no-room = This browser’s storage is full or blocked, so that could not be recorded.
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
file-too-large = “{ $name }” is larger than the limit of { $limit } MB.
file-foreign = “{ $name }” is not a Mindmap project file. For another tool’s map, use Import map.
file-newer = “{ $name }” was saved by a newer version of Mindmap. Reload to update, then open it again.
file-damaged = “{ $name }” is damaged or cut short, and could not be read.
unsaved = Not saved.
unsaved-full = This browser’s storage is full or blocked. You can go on working, and saving resumes by itself once there is room.
unsaved-waiting = Another tab holds this project and has not let go. Your changes here wait until it saves or closes.
unsaved-newer = A newer version of Mindmap has changed this project in another tab. Download anything new from here, then reload.
unsaved-damaged = This project’s stored data was damaged while it was open. Download it to keep your work.
free-space = Free space
download-original = Download original data
opened-damaged = { $count ->
        [one] One saved change in this project is
       *[other] { $count } saved changes in this project are
    } damaged. This is a copy of everything that could be read, and the original is untouched.
opened-newer = That project was saved by a newer version of Mindmap, so it was left untouched and this is an empty one. Reload to update, then open it from the list of projects.
load-failed = Mindmap could not load. Check your connection, and that this browser is up to date and allows WebAssembly. Your saved work is untouched.
crash-title = Something went wrong
crash-body = Mindmap has stopped because of a fault of its own. Everything that was saved is still in this browser. The download also holds anything that was not, and opens from the list of projects.
crash-download = Download my work
