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
map-replaced = to be replaced
map-minimap = Minimap
map-empty-title = Your words will gather here
map-empty-text = Think out loud in the chat, and keep the cards that ring true. Or double-click anywhere to write one yourself.

## Its toolbars

map-add = + Card
map-undo = Undo
map-redo = Redo
map-tidy = Tidy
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
map-fold = Fold
map-unfold = Unfold
map-source = Show source
map-nesting-source = Why it is here
map-regroup = Redo lower level
map-delete = Delete
map-more = More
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
keys-fold = F | Fold or unfold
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

## The ways in

connect-title = Mindmap
connect-pitch = Think out loud with a coach, and end with a map of your own words.
connect-launcher = Sign in with your Writing Tools account, or open Mindmap from the Writing Tools sidebar to bring your document along.
connect-privacy = Your work is saved in this browser. When you send a message, your conversation, map and draft go to the AI through Writing Tools.
connect-waiting = Connecting to Writing Tools…
sign-in = Sign in
sign-in-no-storage = Signing in needs site data, which this browser is blocking or has no room for.
disconnect = Disconnect
account-connected = Connected to Writing Tools.
account-none = Not signed in.

denial-foreign = This link names a server that this copy of Mindmap does not use, so it was ignored. Open Mindmap again from Writing Tools, or sign in.
denial-grant = This launch link has expired or was already used. Open Mindmap again from Writing Tools, or sign in.
denial-stray = That sign-in took too long or was not started in this tab. Please sign in again.
denial-refused = Writing Tools did not sign you in. { $reason }
denial-unreachable = Writing Tools could not be reached. Check your connection, then launch Mindmap again or sign in.

handover-title = Start with your document?
handover-body = You brought a document from Writing Tools, and you also have saved work here. Either way, nothing is overwritten.
handover-new = Start a new project
handover-continue = Continue saved work

## Who is answering

coach-badge-practice = Practice coach · no AI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Your model · { $model }
coach-badge-unset = No model chosen

coach-heading = Coach
coach-practice = Practice coach
coach-practice-hint = No AI. It offers your own clauses and asks stock questions. Nothing leaves this browser.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = An AI coach, through your Writing Tools account.
coach-custom = Your own model
coach-custom-hint = Any OpenAI-compatible server, hosted or on this computer.

server-presets = Presets
server-address = Address
server-model = Model
server-key = API key
server-key-hint = Optional. Forgotten when this tab closes
server-transport = Transport
server-context = Context (tokens)
transport-responses_tools = Responses with tools (large models)
transport-chat_json = Chat with JSON (small models)
flaw-address = The address must start with http:// or https://, and hold no space, password or query.
flaw-model = Type the name of a model.
flaw-model-listed = The server is there. Now choose one of its models, such as { $model }.
flaw-context = The context must be between { $least } and { $most } tokens.

trial = Test connection
trial-message = Hello. I would like to think about my essay.
trial-running = Asking the model. One on this computer can take a minute…
trial-passed = It works: the model answered.

## Above the composer

notice-signed-out = Sign in to talk to the coach. Your work and your message are kept.
notice-barred = This account may not use the AI, so sending is off. You can still accept, reject, edit and export.
notice-unset = Finish setting up your model in Settings, or choose the practice coach there.

allowance-resets = It resets on { $time }.
allowance-nearing = You have used 80% or more of your AI allowance. { $resets }
allowance-fallback = Your AI allowance is used up, so a smaller model is answering. { $resets }
allowance-substituted = Your AI allowance is used up, so a smaller model, { $model }, is answering. { $resets }
allowance-blocked = The coach is paused until the AI allowance returns. { $resets }
model-substituted = { $model } is answering in place of the usual model.

unseen = For lack of room, the coach cannot see { $list }.
unseen-and = { $first } or { $second }
unseen-messages =
    { $count ->
        [one] your first message
       *[other] your first { $count } messages
    }
unseen-cards =
    { $count ->
        [one] one card (select it to show it)
       *[other] { $count } cards (select some to show them)
    }
unseen-draft-words =
    { $count ->
        [one] one word of your draft
       *[other] { $count } words of your draft
    }
unseen-message-words =
    { $count ->
        [one] the last word of your message
       *[other] the last { $count } words of your message
    }

## Why a turn failed

failure-details = Details
failure-unknown = The coach could not answer. Your message is saved.
failure-offline = You are offline. Your message is saved; retry when you are back.
failure-unreachable = Writing Tools could not be reached. Check your connection and retry.
failure-timed-out = The coach took too long to answer. Your message is saved.
failure-signed-out = You were signed out before the coach could answer. Once you are signed in, retry.
failure-not-permitted = This account may not use the AI.
failure-service = The AI service has a fault on its side, not with your account. Try later, or tell whoever runs Writing Tools.
failure-configuration = This copy of Mindmap is set up with a model or option that the service does not allow. Tell whoever runs it.
failure-allowance = Your AI allowance is used up. { $resets }
failure-shared-allowance = The AI allowance that all writers share is used up. { $resets }
failure-busy = The AI service is busy. Wait a moment and retry.
failure-server = The AI service had a fault. Retry in a moment.
failure-rejected = The AI service refused the request.
failure-cut = The reply broke off before it was finished, so nothing in it was proposed.
failure-incomplete = The reply ran out of room before it was finished, so nothing in it was proposed.
failure-filtered = The AI service's content filter stopped the reply. Try saying it another way.
failure-unreadable = The model's reply was not in a form that Mindmap can read.
failure-own-unreachable = Nothing answered at { $address }. Check that the server is running, and that it allows requests from this page (CORS).
failure-own-key = The server refused the API key, or needs one. Enter it in Settings; a key lasts only until its tab closes.
failure-own-credit = The account behind your API key has no credit.
failure-own-not-found = { $address } has no model “{ $model }”, or does not offer this transport. Check the model, the transport, and that the address ends in /v1.
failure-own-too-long = The request was too long for this model. Lower the context in Settings, or start the server with a larger one.

## The practice coach's questions. $variant counts from 0 to 5 as the turns go by.

practice-opening =
    { $variant ->
        [0] What do you want a reader to think or do afterwards? A rough sentence is enough.
        [2] Try a whole sentence, however rough. What do you already believe about your subject?
        [4] What got you interested in this in the first place?
       *[other] What are you writing about, and what about it is on your mind?
    }
practice-turned-back = I have no AI, so I cannot answer questions or write for you. What would your own best answer be?
practice-which-matters = There is a lot here, and I have offered only some of it. If you could keep one point, which would it be?
practice-still-true = These are your own sentences. Reading them back, what would you change?
practice-about =
    { $variant ->
        [0] What would you want a reader to do with “{ $words }”?
       *[1] You said “{ $words }”. What makes you say so?
        [2] What is one real example of “{ $words }”?
        [3] Who would disagree with “{ $words }”, and what would they say?
        [4] Suppose your reader accepts “{ $words }”. What follows?
        [5] Which word in “{ $words }” matters most, and what do you mean by it?
    }
practice-beneath =
    { $variant ->
        [0] What would change your mind about “{ $words }”?
       *[1] Why does “{ $words }” matter to you?
        [2] What are you taking for granted when you say “{ $words }”?
        [3] When did you first come to think “{ $words }”?
        [4] Where does “{ $words }” stop being true?
        [5] What have you not yet said about “{ $words }”?
    }
practice-between =
    { $variant ->
        [0] Which would be harder to show a reader, “{ $words }” or “{ $other }”?
       *[1] What have you seen that ties “{ $words }” to “{ $other }”?
        [2] Besides “{ $other }”, what else bears on “{ $words }”?
        [3] If “{ $other }” stopped being true, what would change?
        [4] Who is most affected by “{ $words }”, and how?
        [5] What step would a reader need between “{ $words }” and “{ $other }”?
    }
practice-apart = How does “{ $words }” bear on “{ $other }”? Put both in one sentence, joined by a word such as “because” or “but”, and I can offer the link.
practice-missing-from = Under “{ $words }”, which of these carries the most weight, and what is missing?
practice-which-parts = What should the cards inside “{ $words }” be? List them after a colon, such as “Make them: first, second, third”.

## Copying and exporting

copy-map = Copy map
map-copied = Map copied. It pastes as a nested list.
map-not-copied = The browser did not allow copying. Use Export instead.
export = Export
export-nothing = The map has no cards yet.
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
unopened-not-a-map = A map can come from Markdown, a text outline, Word (.docx), OPML, JSON Canvas or FreeMind (.mm).
unopened-not-a-draft = A draft can come from Word (.docx), Markdown or plain text. Save it as one of those, or paste its text.
unopened-is-project = It is a whole Mindmap project. Drop it on this page, or open it from the project menu.
unopened-misnamed = Its name ends in .{ $extension }, but it holds something else.
unopened-locked-word = It is an old Word file, or it has a password. In Word, save it as .docx with no password.
unopened-not-text = It is not text in UTF-8. Save it again with the UTF-8 encoding.
unopened-unreadable = The browser could not read it. It may be a folder, or it may have moved.
unopened-damaged-archive = It is damaged or cut short. Save it again from Word.
unopened-damaged-at = It is damaged or cut short at line { $line }.
converter-unavailable = The part of Mindmap that converts files did not run. Check your connection, reload the page and try again.

## Dropping a file

drop-on-map = Drop to import as cards
drop-on-draft = Drop to open as your draft

## The authorship dialog

share =
    { $count ->
        [one] { $own } of 1 card in your words
       *[other] { $own } of { $count } cards in your words
    }
authorship = Authorship and activity
authorship-report-hint = One printable page for a teacher or editor. It shows each card beside its source sentence, and what you accepted and rejected.
authorship-with-conversation = Include the whole conversation
authorship-download = Download report
authorship-history = How the map grew
authorship-timeline = Timeline
authorship-step = Step { $step } of { $count }
authorship-picture = The map at this step
authorship-activity = Activity
authorship-earlier = Show earlier
authorship-reading = Reading the history…
authorship-nothing = Nothing has happened yet. Send a message or add a card.
authorship-log = Download log
authorship-log-hint = For a study: every step as JSON Lines, with your messages and cards.
authorship-logging =
    { $consent ->
        [usage] As you agreed in Writing Tools, your steps go to its study log, with no text.
        [ai_output] As you agreed in Writing Tools, your steps go to its study log, with the coach’s replies and ideas.
        [document] As you agreed in Writing Tools, your steps go to its study log, with your messages and cards and the coach’s replies.
       *[none] Nothing goes to the Writing Tools study log.
    }

## The activity list. Beside a proposal, $detail is card, idea, link, nesting or regroup.

event-message = You wrote
event-nudge = You nudged the coach
event-reply = The coach replied
event-stopped = You stopped the coach
event-failed = The coach could not answer
event-proposed =
    { $detail ->
        [idea] The coach suggested an idea
        [link] A link passed the checks
        [nesting] A nesting passed the checks
        [regroup] A regrouping passed the checks
       *[card] A card passed the checks
    }
event-refused = Refused by a check: { $detail }
event-accepted = You accepted
event-rejected = You rejected
event-dropped = No longer possible
event-reopened = Undecided again
event-card-added = Card added
event-card-edited = Card reworded
event-card-nested = Card moved
event-card-deleted = Card removed
event-link-added = Link added
event-link-edited = Link changed
event-link-deleted = Link removed
event-many-changes = { $detail } cards and links changed at once
event-undo = You undid a step
event-redo = You redid a step
event-level-set = Level set to { $detail }

## Why a check refused the coach

cause-wording = Not the writer’s exact words
cause-mirror = A reflection strayed from the writer’s words
cause-evidence = No sentence of the writer’s supported it
cause-idea = The level allows no ideas from the coach
cause-repeat = Already on the map, offered or rejected
cause-limit = Too many tries in one turn
cause-invalid = Not a change that the map can take

## The report. Its reader is not the writer.

report = Authorship report
report-share =
    { $count ->
        [0] The map has no cards.
        [one] { $own } of 1 card is in the writer’s own words.
       *[other] { $own } of { $count } cards are in the writer’s own words.
    }
report-origins = Where the map came from
report-limits = What this report can and cannot show
report-shows = It shows that each quoted card’s words were in the writer’s messages or draft, and which cards, links and nestings came from the AI coach. Mindmap sets these labels from its own checks; the AI never does. Nothing that the coach offered reached the map until the writer accepted it.
report-cannot = It cannot show who typed the words, or whether they were pasted from somewhere else, another AI included. It is not signed, so it cannot show that this page or its project file was not forged. It covers the map, not the finished writing.
report-map = The map
report-cards = Cards
report-structure = Links and nesting
report-offered-structure = Offered by the coach
report-source = Source
report-count = Count
report-message = Message { $number }
report-draft = The draft, as it read then
report-elsewhere = A message in another project
report-overlap = The card shares { $current }% of its words with this suggestion, and has shared up to { $peak }%.
report-levels = Levels used
report-allowed = What the coach could offer
report-turns = Turns
report-level-0 = Only words from the writer’s messages
report-level-1 = Only words from the writer’s messages and draft
report-level-2 = Also its own ideas, links and nesting, labelled as AI
report-level-3 = Any wording, labelled as AI where it was not the writer’s
report-proposals = What the coach offered
report-kind = Kind
report-refusals = What the checks refused
report-reason = Reason
report-conversation = The conversation
report-conversation-withheld = The writer did not include the conversation.
report-branch = Branch { $number }
report-branch-deleted = The writer deleted this branch.
report-writer = Writer, message { $number }, at L{ $level }
report-nudge = The writer pressed a button to nudge the coach
report-coach = Coach

source-typed = Typed or reworded by the writer
source-quoted = Quoted from the writer’s messages
source-drafted = Quoted from the writer’s draft
source-echoed = Said by the coach, then by the writer
source-ai = Suggested by the AI
source-imported = Imported from a file
source-unmatched = Does not match the source that it names

structure-typed = Made by the writer
structure-quoted = Offered from the writer’s messages
structure-drafted = Offered from the writer’s draft
structure-echoed = Said by the coach, then by the writer
structure-ai = Suggested by the AI
structure-imported = Imported from a file
structure-unmatched = Does not match the source that it names

report-kind-card = Card
report-kind-idea = Idea
report-kind-link = Link
report-kind-nesting = Nesting
report-kind-regroup = Regrouping

verdict-accepted = Accepted
verdict-rejected = Rejected
verdict-dropped = No longer possible
verdict-pending = Undecided

## Selecting and quoting

edit-too-many = That is too many. The limit is { $limit }.
selection = Selected text
selection-keys = Left and Right move the start by a word. With Shift they move the end.
clip-message = Clip message
clip-reply = Clip reply
clip-save-here = Save to conversation
clip-save-project = Save to project
quote = Quote
ask-aside = Ask aside
clips-saved = { $count ->
    [0] That is already in Clips.
    [one] Saved to Clips.
   *[other] { $count } clips saved.
    }
cards-added = { $count ->
    [one] Card added.
   *[other] { $count } cards added.
    }
source-reply = Coach’s reply { $number }
source-aside = Coach, in a side chat
source-in = { $place } in { $name }
clip-by-coach = Coach
chip = Quoted clip
chip-note = with note
chip-remove = Remove this clip
chip-trashed = This clip is in the trash, so the message cannot be sent. Remove the clip or restore it.
chip-gone = This clip no longer exists, so the message cannot be sent. Remove the clip to go on.

## The Clips tab

clips = Clips
clips-search = Search clips
clips-empty = Select words in the chat, yours or the coach’s, to keep them here.
clips-no-match = No clip matches.
clips-more = Show more
clips-trash = Trash
clips-trash-empty = The trash is empty.
clips-empty-trash = Empty trash
clips-trashed = { $count ->
    [one] Clip moved to the trash.
   *[other] { $count } clips moved to the trash.
    }
clips-batch = Selected clips
clips-chosen = { $count } selected
clips-choose-all = Select all
clips-choose-none = Clear
clips-add-tag = Add a tag
clip-choose = Select “{ $words }”
clip-describe = Edit note and tags
clip-note = Note
clip-share-note = Show the coach this note when I quote the clip
clip-tags = Tags
clip-tags-hint = Separated by commas
clip-up = Move up
clip-down = Move down
clip-branch = Start a branch
clip-pin = Pin
clip-unpin = Unpin
clip-move-here = Show in this conversation only
clip-move-project = Show in the whole project
clip-trash = Move to trash
clip-erase = Delete forever
clip-erase-sure = Delete? This cannot be undone
clip-pinned = Pinned
clip-in-project = Project
clip-note-shared = Note shared
clip-used-in = Used in { $name }

## Branches

branches = Branches
conversations = Conversations
overview = Overview
branches-empty = A branch explores a side path and leaves this thread as it is. Start one from any turn or clip. All branches share the map and the draft.
branches-deleted = Deleted branches
branch-main = Main thread
branch-untitled = Branch { $number }
branch-current = This branch
branch-back = Back to main
branch-here = Branch from here
branch-new = New branch
branch-rename = Rename branch
branch-delete = Delete branch
branch-deleted = Deleted “{ $name }”.
branch-is-deleted = This branch is deleted. Restore it to go on.
branch-messages = { $count ->
    [one] 1 message
   *[other] { $count } messages
    }
branch-name = Branch name
branch-name-hint = Optional
branch-mode = Start with
branch-primary = Clips. Choose the one that the branch grows from
branch-note = Show the coach my note: { $note }
branch-question = First question
branch-question-hint = Optional. The coach can answer it while you stay here.
branch-create-open = Create and open
branch-create-send = Create and send
branch-started = Sent in “{ $name }”.
branch-open = Open
mode-fork = Full fork
mode-fork-hint = { $number ->
    [0] The conversation so far.
   *[other] The conversation through message { $number } and its reply.
    }
mode-fork-of = Forked from { $name }
mode-fork-begins = The branch begins here
mode-clips = Clips only
mode-clips-hint = The clips, and no other messages.
mode-clips-of = Clipped from { $name }
mode-clips-begins = The branch begins with these clips
mode-blank = Blank
mode-blank-hint = A fresh start, with the same map and draft.
mode-blank-of = Started from { $name }
mode-blank-begins = A fresh start, with the same map and draft

## Side chats

asides = Conversation and side chats
aside-conversation = Conversation
aside-tab = Side chat { $number }
aside-hint = Temporary
aside-question = Side question
aside-placeholder = Ask about this…
aside-ask = Ask
aside-promote = Keep as a branch
aside-close = Close side chat

## Dictation

dictate = Dictate
dictation-title = Dictate a message
dictation-notice = Your browser turns speech into text, and may send the audio to its maker (such as Google, Apple or Microsoft) to do so. Mindmap never receives the audio.
dictation-review = The words appear in the message box for you to check. Nothing goes to the coach until you send it.
dictation-agree = Start dictating
dictation-listening = Listening…
dictation-blocked = The browser did not allow dictation. Allow the microphone for this site, then try again.
dictation-no-microphone = No microphone was found.
dictation-no-speech = Nothing was heard, so dictation has stopped.
dictation-network = The browser could not reach its speech service. Check your connection.
dictation-language = This browser cannot take dictation in this language.
dictation-failed = The browser could not take dictation.

## Phones

pane-changed = Changed since you last looked
