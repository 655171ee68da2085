## Draft, outline and Find

draft = Draft
draft-placeholder = Write or paste your draft here. The coach can read it, and never changes it.
draft-hint = Select words to put them on the map.
draft-copy = Copy draft
draft-copied = Draft copied.
word-count = { $shown } { $count ->
        [one] word
       *[other] words
    }
add-as-card = Add as card
ask-about = Ask about this
show-card = Show its card
card-text = Card text
outline = Outline
outline-empty = Your cards appear here as an outline, in the order that copying and exporting use.
outline-up = Move up
outline-down = Move down
outline-outdent = Outdent
outline-indent = Indent
outline-add = Add
outline-source = Source
outline-earlier = { $count } more above
outline-later = { $count } more below
outline-keys = Arrows walk and fold. Alt with an arrow moves, indents or outdents. Enter adds a card, F2 edits, Delete deletes.
find-title = Find
find-hint = Search your cards, chat and draft.
find-results = Results
find-more = These are the first matches. Type more to narrow them.
find-count = { $count ->
        [0] Nothing matches.
        [one] 1 match
       *[other] { $count } matches
    }
