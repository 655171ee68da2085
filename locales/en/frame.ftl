## Language

language-name = English
# ltr or rtl
language-direction = ltr
language = Language
language-browser = Same as the browser
language-hint = Every language but English is machine-translated, and may have mistakes. The coach answers in the language that you write in.
language-unavailable = Your language could not be loaded, so Mindmap is in English for now.
language-not-saved = This browser’s storage is full or blocked, so the language cannot be changed.

## Shared

close = Close
reload = Reload
chunk-unavailable = This part of Mindmap could not be loaded. Check your connection, then reload. Your work is not affected.

## Frame

cancel = Cancel
delete = Delete
download = Download
edit = Edit
more = More
restore = Restore
save = Save
saved = Saved
settings = Settings
undo = Undo
copy-failed = The browser did not allow copying. Select the text and copy it by hand.
panes = Panes
pane-map = Map
pane-side-panel = Writing
chat-resize = Chat width
chat-hide = Hide the left pane
chat-show = Show the left pane
side-panel-resize = Writing pane width
side-panel-hide = Hide the right pane
side-panel-show = Show the right pane

## Levels and settings

level = Level
levels-explain = How much the coach may add
levels-hint = At every level the coach reads your chat, map and draft, and nothing reaches the map until you accept it. A change applies from your next message.
level-0 = Your messages only
level-0-hint = Cards come word for word from your messages. Links and nesting need a sentence of yours as evidence.
level-1 = Messages and draft
level-1-hint = Cards come word for word from your messages or your draft. Links and nesting need a sentence of yours as evidence.
level-2 = Coach may suggest
level-2-hint = The coach may also offer ideas, links and nesting of its own. Those are violet, dashed and labelled as AI.
level-3 = Wording unchecked
level-3-hint = For studies. The coach may word cards freely, and whatever is not yours is labelled as AI.
this-project = This project
adoption = Label cards that reuse an AI suggestion
adoption-hint = When at least half of a new or edited card comes from an earlier suggestion, it is labelled “AI suggestion”, with the overlap.

## Studies

study = Study
study-hint = If you are taking part in a study, enter the code that the researcher gave you.
study-code = Study code
study-join = Join study
study-leave = Leave study
study-chip = Study · { $participant }
study-joined = You are participant { $participant }, at level L{ $level }.
study-bad-code = A study code is a participant name, a hyphen and a level from 0 to 3, such as P07-2.
study-bad-link = This study link needs both a participant and a level from 0 to 3. Ask the researcher for a new one.
study-not-remembered = This browser cannot remember the study. Open the study link again after a reload.

## Phones

pane-changed = Changed since you last looked
