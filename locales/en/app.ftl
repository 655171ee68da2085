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
label-unmatched = Source does not match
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
pane-dock = Writing
chat-resize = Chat width
chat-hide = Hide the left pane
chat-show = Show the left pane
dock-resize = Writing pane width
dock-hide = Hide the right pane
dock-show = Show the right pane

## Levels and settings

level = Level
levels-explain = How much the coach may add
levels-hint = At every level the coach reads your chat, map and draft, and nothing reaches the map until you accept it. A change applies from your next message.
level-0 = L0 · Your messages only
level-0-hint = Cards come word for word from your messages. Links and nesting need a sentence of yours as evidence.
level-1 = L1 · Messages and draft
level-1-hint = Cards come word for word from your messages or your draft. Links and nesting need a sentence of yours as evidence.
level-2 = L2 · Coach may suggest
level-2-hint = The coach may also offer ideas, links and nesting of its own. Those are violet, dashed and labelled as AI.
level-3 = L3 · Wording unchecked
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
unsaved-behind = Changes from another tab could not be loaded. Download anything new from here, then reload.
free-space = Free space
download-original = Download original data
opened-damaged = { $count ->
        [one] One saved change in this project is
       *[other] { $count } saved changes in this project are
    } damaged. This is a copy of everything that could be read, and the original is untouched.
opened-newer = That project was saved by a newer version of Mindmap, so it was left untouched and this is an empty one. Reload to update, then open it from the list of projects.
crash-title = Something went wrong
crash-body = Mindmap has stopped because of a fault of its own. Everything that was saved is still in this browser. The download also holds anything that was not, and opens from the list of projects.
crash-download = Download my work

## Chat

chat = Chat
chat-earlier = Show earlier messages
chat-latest = ↓ Latest
welcome-title = What are you trying to say?
welcome-body = Think out loud, as roughly as you like. The coach asks questions, and offers to put your own words on the map.
welcome-promise = Every offer is checked word for word, and nothing lands until you accept it.
message = Message
message-placeholder = Think out loud…
send = Send
stop = Stop
retry = Retry
speaker-writer = You
speaker-coach = Coach
lean = How eagerly the coach proposes
lean-think = Think
lean-map = Map
lean-0 = Mostly questions
lean-1 = Questions and proposals
lean-2 = Mostly proposals
nudge-reflect = Reflect back
nudge-deeper = Go deeper
nudge-connect = Connect ideas
nudge-differently = Ask differently
about-card = About: { $words }
about-cards = About { $count } selected cards
about-passage = About “{ $words }”
about-hint = The coach sees this beside your message.
about-remove = Remove
turn-stopped = Stopped.
turn-empty = The coach ended without a reply.
turn-interrupted = The reply was interrupted. Your message is kept.
turn-elsewhere = The coach is replying in another tab.
announce-replying = The coach is replying.
announce-no-reply = The coach did not finish its reply.
announce-reply = Coach: { $reply }{ $count ->
        [0] {""}
        [one] {" "}One proposal.
       *[other] {" "}{ $count } proposals.
    }
passage-show = Show in the draft
passage-gone = Those words are no longer in the draft.

## Proposals

kind-card = Card
kind-idea = Idea
kind-link = Link
kind-nest = Nesting
kind-mirror = Mirror
kind-regroup = Regroup
kind-unknown = Action
accept = Accept
accept-all = Accept all { $count }
reject = Reject
apply = Apply
proposal-text = Proposal text
proposal-waits = Waits for its cards
joint-inside = inside
mirror-intro = In your own words, is this what you mean?
source-message = Your message { $number }
source-draft = Your draft
source-gone = The draft no longer has those words. It read: “{ $sentence }”
source-elsewhere = From a message in another project: “{ $sentence }”
source-none = That card was not quoted from a message or the draft.
show-on-map = Show on map
decided-accepted = { $kind } added
decided-rejected = { $kind } rejected
decided-dropped = { $kind } dropped: { $reason }
decided-applied = Regroup applied
decided-cancelled = Regroup cancelled
dropped-card-rejected = you rejected one of its cards
dropped-card-gone = one of its cards is gone
dropped-card-changed = one of its cards was reworded
dropped-on-map = it is already on the map
dropped-cycle = it would put a card inside itself
dropped-too-deep = it would nest too deeply
dropped-subtree-changed = those cards have changed since
regroup-opening = Redo these as{" "}
regroup-before = Now
regroup-after = After
regroup-kept = kept
regroup-added = new
regroup-replaced = replaced
archive = Archive
archive-hint = Cards that a regroup replaced. Restoring one changes nothing else on the map.
archive-empty = Nothing is in the archive.
archive-from = Was inside “{ $parent }”

## Refusals

refused = { $kind } refused
refused-why = Why
refusal-malformed = The coach’s request was not in a form that Mindmap can check.
refusal-too-long = It was longer than { $limit } characters.
refusal-not-run = The coach had no attempts left in this turn, so this was not tried.
refusal-too-many = The coach had already made { $limit } proposals in this turn.
refusal-piece-count = A card is made of 1 to { $limit } pieces of your words.
refusal-no-words = It had no words.
refusal-absent = You did not write “{ $piece }”, word for word.
refusal-inside-words = “{ $piece }” cuts a word short. You wrote “{ $stretch }”.
refusal-only-in-draft = “{ $piece }” is only in your draft, which the coach may not quote at L0.
refusal-no-ideas = The coach may offer ideas of its own only at L2.
refusal-unknown-card = There is no card “{ $name }”.
refusal-same-card = It joined a card to itself.
refusal-evidence-count = It needs one or two stretches of your words as evidence.
refusal-evidence-apart = Its evidence did not come from one message, or from two in a row.
refusal-not-in-evidence = “{ $words }” is not in the words of yours that it cited.
refusal-evidence-order = You did not join those cards in that order, with those words.
refusal-evidence-overlap = Both cards rest on the same words of yours.
refusal-claim-count = A mirror has 1 to { $limit } claims, each with words.
refusal-mirror-overlap = It put your point in the coach’s words.
refusal-mirror-evidence = It cited words that you did not write.
refusal-mirror-one-message = One claim drew on several messages, which L0 does not allow.
refusal-mirror-order = It changed the order of your words.
refusal-mirror-negation = It left out a negation, which would reverse your meaning.
refusal-mirror-unsupported = It added words that its evidence does not have.
refusal-not-requested = You did not ask for a regroup in your last two messages.
refusal-child-count = A regroup has 1 to { $limit } cards.
refusal-not-beneath = It tried to keep a card that is not inside that one.
refusal-on-map = That is already on the map.
refusal-pending = That was already offered.
refusal-declined = You rejected that before, and have not said it again.

## Draft, outline and Find

draft = Draft
draft-placeholder = Write or paste your draft here. The coach can read it, and never changes it.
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
