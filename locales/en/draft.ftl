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
view-plan = Plan
view-write = Write
word-count-of = { $shown } of { $target } words
target-hint = Set a length to aim for
draft-tools = Tools
marks-hide = Hide where words came from
marks-show = Show where words came from
draft-origin-outside = Pasted or opened
draft-share-typed = { $percent }% typed here
draft-share-cards = { $percent }% from cards
draft-share-sources = { $percent }% from sources
draft-share-outside = { $percent }% pasted or opened
draft-share-coach = { $percent }% the coach’s
draft-share-unrecorded = { $percent }% from before this was recorded
note-discuss = Discuss
note-resolve = Resolve
note-resolved = Note resolved.
outline-draft = Outline my draft
outline-draft-nothing = No heading or paragraph lacks a card.
requote-card = Use on its card
plan-progress = { $written } of { $total } written
plan-unplanned = { $count ->
        [one] 1 paragraph is not in your plan.
       *[other] { $count } paragraphs are not in your plan.
    }
plan-show = Show
plan-empty = Your cards appear here, with a mark for each that you have written.
plan-start = Start from outline
plan-start-hint = Lay out your cards as headings and paragraphs to write over.
plan-written = Written
plan-unwritten = Not written yet
plan-insert = Insert
plan-tie = Tie to selection
plan-untie = Untie
tie-hint = First select the words in your draft that say what this card says.
move-text-question = The card has moved. Should its text in the draft follow?
move-text = Move the text too
move-text-stale = The map or the draft has changed since, so no text was moved.
search-open = Find and replace
search-replacement = Replace with
search-next = Next
search-previous = Previous
search-case = Match case
search-replace = Replace
search-replace-all = Replace all
search-match = Match
search-line = on line
search-replaced = Replaced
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
