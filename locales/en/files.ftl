## Copying and exporting

copy-map = Copy map
map-copied = Map copied. It pastes as a nested list.
not-copied = The browser did not allow copying. Use Export instead.
export = Export
export-nothing = The map has no cards yet.
export-no-draft = The draft is empty.
export-draft-docx = Draft (Word)
export-draft-md = Draft (Markdown)
export-map-as = The map, as
export-selection =
    { $count ->
        [one] Only the selected card
       *[other] Only the { $count } selected cards
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = SVG picture
export-png = PNG picture
export-not-painted = This browser could not paint the picture. Export it as SVG instead.
export-review = Timeline and activity…
export-project = Download project
export-project-holds = The project file holds your draft, your clips, every conversation and the map’s history, with deleted branches and cards. Of sources it holds only the passages in use.

## Importing a map

import-map = Import map
imported =
    Imported { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }{ $links ->
        [0] .
        [one] {" "}and 1 link.
       *[other] {" "}and { $links } links.
    }
opened-files = Your files
loss-empty-card =
    { $count ->
        [one] 1 empty card was left out.
       *[other] { $count } empty cards were left out.
    }
loss-split-text =
    { $count ->
        [one] 1 long text continues in cards beneath it.
       *[other] { $count } long texts continue in cards beneath them.
    }
loss-link =
    { $count ->
        [one] 1 link was left out: it repeats another, or does not join two cards.
       *[other] { $count } links were left out: they repeat others, or do not join two cards.
    }
loss-undirected = Lines with no arrowhead became arrows: { $count }.
loss-sheet-name = Its sheets are on one map, without their names.
loss-shortened-label =
    { $count ->
        [one] 1 long link label was shortened.
       *[other] { $count } long link labels were shortened.
    }
loss-style = Colours and icons were left out.
loss-attachment =
    { $count ->
        [one] 1 picture or attached file was left out.
       *[other] { $count } pictures or attached files were left out.
    }
loss-address =
    { $count ->
        [one] 1 hyperlink kept its text but not its address.
       *[other] { $count } hyperlinks kept their text but not their addresses.
    }
loss-revision = Tracked changes were read as accepted.
loss-comment =
    { $count ->
        [one] 1 comment was left out.
       *[other] { $count } comments were left out.
    }

## Opening a draft

open-draft = Open draft file
open-draft-short = Open file
draft-opened = Opened { $file }.
draft-question = You already have a draft
draft-question-detail = Where should the text of { $file } go?
draft-append = Add to the end
draft-replace = Replace my draft
draft-apart = Open in a new project
draft-restore = Restore my draft

## Files that cannot be read

unopened = { $file } was not opened. { $cause }
unopened-too-large = It is larger than { $megabytes } MB.
unopened-unpacks-too-large = It unpacks to more than { $megabytes } MB.
unopened-too-long = It is longer than the { $limit } characters that a draft holds.
unopened-too-deep = It nests more than { $limit } levels deep.
unopened-empty = It holds no text.
unopened-not-a-map = A map can come from Markdown, a text outline, Word (.docx), OPML, XMind, JSON Canvas or FreeMind (.mm).
unopened-not-a-draft = A draft can come from Word (.docx), Markdown or plain text. Save it as one of those, or paste its text.
unopened-is-project = It is a whole Mindmap project. Drop it on this page, or open it from the project menu.
unopened-misnamed = Its name ends in .{ $extension }, but it holds something else.
unopened-locked-word = It is an old Word file, or it has a password. In Word, save it as .docx with no password.
unopened-encrypted = It has a password. Save a copy with none.
unopened-not-text = It is not text in UTF-8. Save it again with the UTF-8 encoding.
unopened-unreadable = The browser could not read it. It may be a folder, or it may have moved.
unopened-moved = You moved to another project while it was being read.
unopened-damaged-archive = It is damaged or cut short. Save it again from the program that made it.
unopened-damaged-at = It is damaged or cut short at line { $line }.
converter-unavailable = The part of Mindmap that converts files did not run. Check your connection, reload the page and try again.

## Dropping a file

drop-on-map = Drop to import as cards
drop-on-draft = Drop to open as your draft
