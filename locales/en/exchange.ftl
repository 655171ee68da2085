## Copying and exporting

copy-map = Copy map
map-copied = Map copied. It pastes as a nested list.
map-not-copied = The browser did not allow copying. Use Export instead.
export = Export
export-nothing = The map has no cards yet.
export-markdown = Markdown
export-project = Download project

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

file-refused = { $file } was not opened. { $cause }
file-too-large = It is larger than { $megabytes } MB.
file-too-deep = It nests more than { $limit } levels deep.
file-empty = It holds no text.
file-unknown = It is not in a format that Mindmap reads.
file-damaged-at = It is damaged or cut short at line { $line }.
