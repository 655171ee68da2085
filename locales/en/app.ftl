## Shared

close = Close
reload = Reload

## Provenance labels

label-from-draft = From your draft
label-from-messages = From { $count } messages
label-stitched = Stitched
label-condensed = Condensed
label-echoes-coach = Echoes the coach
label-grouped = Grouped by the coach
label-ai-suggested = AI suggested
label-ai-suggestion = AI suggestion
label-ai-suggestion-overlap = AI suggestion · { $percent }% overlap
label-imported = Imported

## Edits that a map cannot hold

edit-missing = That is no longer there. It may have been changed in another tab.
edit-cycle = A card cannot go inside itself.
edit-too-deep = Cards nest at most { $limit } levels deep.
edit-same-card = A link needs two different cards.
edit-already-linked = Those cards are already linked that way.
edit-empty = That needs some text.
edit-too-long = That is longer than the limit of { $limit } characters. Shorten it and try again.
edit-map-full = A map holds at most { $cards } cards and { $links } links.

