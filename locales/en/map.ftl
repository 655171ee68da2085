## The map

map = Map
map-surface = Cards and links
map-surface-hint = The arrow keys go from card to card. Press ? for all the keys.
map-card = card
map-link = link
map-card-field = Card text
map-card-placeholder = One thought…
map-label-field = Link label
map-label-placeholder = because, but, so…
map-inside =
    { $count ->
        [one] 1 card inside
       *[other] { $count } cards inside
    }
map-replaced = to be archived
map-kept-as-new-card = What you typed could not go there, so it is kept as a new card.
map-minimap = Minimap
map-empty-title = Your words will gather here
map-empty-text = Think out loud in the chat, and keep the cards that ring true. Or double-click anywhere to write one yourself.

## Its toolbars

map-add = + Card
map-undo = Undo
map-redo = Redo
map-tidy = Tidy
map-levels = Depth
map-levels-show = Fold to level { $count }
map-levels-all = All
map-find = Find
map-keys = Keys
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-percent = { $percent }%
map-actual-size = Actual size
map-fit = Fit

## What can be done with a selection

map-selection = Selection
map-edit = Edit
map-link-to = Link
map-nest = Nest
map-out = Out
map-collapse = Fold
map-expand = Unfold
map-source = Show source
map-nesting-source = Why it is here
map-regroup = Regroup
map-delete = Delete
map-more = More
map-isolate = Focus
map-whole = Show whole map
map-layout = Children
map-layout-inside = Inside
map-layout-one-side = To one side
map-layout-both-sides = To both sides
map-role = Role
map-add-child = Add inside
map-duplicate = Duplicate
map-move = Move
map-earlier = Earlier
map-later = Later
map-wider = Wider
map-narrower = Narrower
map-select-more = Select others
map-reverse = Reverse
map-change-start = Change start
map-change-end = Change end
map-pick-link = Choose a card to link to, or an empty place for a new one
map-pick-parent = Choose the card to put it inside
map-pick-place = Choose where it goes
map-pick-end = Choose the card for this end of the link
map-pick-more = Choose cards to add to the selection
map-cancel = Cancel
map-done = Done

## The list of keys. A row is its keys, separated by commas, then a bar, then what they do.

keys-write = Write
keys-sibling = Enter | Add a card after this one
keys-child = Tab | Add a card inside this one
keys-edit = F2, E | Edit the card or label
keys-new = C | Add a card in view
keys-delete = Delete | Delete; its children stay
keys-copy = { $command }+C/X/V/D | Copy, cut, paste, duplicate
keys-undo = { $command }+Z | Undo; with Shift, redo
keys-arrange = Arrange
keys-reorder = Alt+↑, Alt+↓ | Move earlier or later
keys-indent = Alt+→, Alt+← | Into the card before; out
keys-nest = N | Nest: arrows, then Enter
keys-link = L | Link: arrows, then Enter
keys-reverse = R | Reverse the link
keys-nudge = { $command }+arrows | Move on the map
keys-collapse = F | Fold or unfold
keys-layout = B | Children inside, or as branches
keys-width = [, ] | Narrower, wider
keys-walk = Get about
keys-outline = ↑, ↓, Home, End | Follow the outline
keys-across = ←, → | Parent, child or neighbour
keys-links = K | Step through its links
keys-extend = Shift+arrows, { $command }+A | Select more, or all
keys-source = S | Show source
keys-find = { $command }+K | Find
keys-leave = Esc | Deselect, so that Tab leaves
keys-view = View
keys-pan = Scroll, Space+drag | Pan
keys-zoom = { $command }+scroll, +, − | Zoom
keys-fit = Shift+1 | Fit the map
keys-fit-selection = Shift+2 | Fit the selection
keys-actual-size = Shift+0 | Actual size
keys-levels = 1–9, 0 | Fold to a level; unfold all
keys-isolate = Z | Focus on a card and its children
