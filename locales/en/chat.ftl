## Chat

chat = Chat
chat-earlier = Show earlier messages
chat-later = Show later messages
chat-latest = ↓ Latest
welcome-title = What are you trying to say?
welcome-body = Think out loud, as roughly as you like. The coach asks questions, and offers to put your own words on the map.
welcome-promise = Every offer is checked word for word, and nothing lands until you accept it.
brief = Brief
brief-add = Have an assignment? Add a brief
brief-hint = An AI coach reads this with each message. It is saved as you type, and is never quoted as your words.
brief-assignment = Assignment
brief-assignment-example = Paste the question, or say what the piece is for
brief-reader = Reader
brief-reader-example = Such as the town council
brief-length = Length
brief-length-example = Such as 800 words
message = Message
message-placeholder = Think out loud…
send = Send
stop = Stop
retry = Retry
speaker-writer = You
speaker-coach = Coach
preference = How eagerly the coach proposes
preference-think = Think
preference-map = Map
preference-0 = Mostly questions
preference-1 = Questions and proposals
preference-2 = Mostly proposals
nudge-reflect = Reflect back
nudge-deeper = Go deeper
nudge-connect = Connect ideas
nudge-differently = Ask differently
nudge-read-draft = Read my draft
about-card = About: { $words }
about-cards = About { $count } selected cards
about-passage = About “{ $words }”
about-source-passage = About { $source }: “{ $words }”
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
kind-arrangement = Arrangement
kind-note = Note on your draft
kind-unknown = Action
accept = Accept
accept-all = Accept all
reject = Reject
reject-all = Reject all
choose-parts = Choose parts
group-cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
group-links = { $count ->
        [one] 1 link
       *[other] { $count } links
    }
group-nestings = { $count } nested
group-inside-first = { $count } inside the first
group-and = { $first }, { $second }
waiting-count = { $count ->
        [one] 1 offer is undecided
       *[other] { $count } offers are undecided
    }
waiting-title = Undecided offers
waiting-none = Everything is decided.
by-hand-write = Write a card myself
by-hand-link = Link cards myself
by-hand-link-hint = Select a card, then drag its dot to another card.
by-hand-arrange = Arrange cards myself
by-hand-arrange-hint = Drag a card onto another to put it inside, or move rows in the Outline.
apply = Apply
proposal-text = Proposal text
proposal-waits = Waits for its cards
proposal-edit-unused = This was decided while you were editing it. You had typed:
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
decided-on-map = Already on the map
decided-applied = { $kind } applied
decided-cancelled = { $kind } cancelled
dropped-card-rejected = you rejected one of its cards
dropped-card-gone = one of its cards is gone
dropped-card-changed = one of its cards was reworded
dropped-on-map = it is already on the map
dropped-cycle = it would put a card inside itself
dropped-too-deep = it would nest too deeply
dropped-subtree-changed = those cards have changed since
regroup-opening = Regroup these as{" "}
regroup-before = Now
regroup-after = After
regroup-kept = kept
regroup-added = new
regroup-replaced = replaced
arrangement-moved = moved
arrangement-removed = to the archive
archive = Archive
archive-hint = Cards that a regroup or an arrangement took off the map. Restoring one changes nothing else.
archive-empty = Nothing is in the archive.
archive-from = Was inside “{ $parent }”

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
