## The authorship dialog

share =
    { $count ->
        [one] { $own } of 1 card in your words
       *[other] { $own } of { $count } cards in your words
    }
authorship = Authorship and activity
authorship-report-hint = A printable report for a teacher or editor. It shows your whole draft, marked by where its words came from, and each card beside its source sentence.
authorship-name = Your name (optional)
authorship-language = Language of the report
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
report-draft-share = { $own } of { $count } words in the draft were typed in Mindmap or came from the writer’s own cards.
report-share =
    { $count ->
        [0] The map has no cards.
        [one] { $own } of 1 card is in the writer’s own words.
       *[other] { $own } of { $count } cards are in the writer’s own words.
    }
report-pasted = { $count ->
        [one] 1 card was cut from text that was pasted into the chat.
       *[other] { $count } cards were cut from text that was pasted into the chat.
    }
report-copied = This project began as the demo or as a copy of another. The days and time count only the work since then.
report-author = Writer
report-days-worked = Days worked
report-days = { $count } days, { $first } – { $last }
report-time-worked = Time worked
report-time = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
report-no-ai = No AI took part. The practice coach answered, and it follows fixed rules.
report-coach-practice = The practice coach (no AI)
report-coach-unrecorded = Not recorded
report-coach-none = None answered
report-origins = Where the words came from
report-limits = What this report can and cannot show
report-shows = It shows that each quoted card’s words were in the writer’s messages or draft, and which cards, links and nestings came from the AI coach. Mindmap sets these labels from its own checks; the AI never does. Nothing that the coach offered reached the map until the writer accepted it.
report-cannot = It cannot show who typed the words, or whether they were retyped from somewhere else, another AI included. Pasted words may well be the writer’s own. Pastes into cards, side chats and pauses of over five minutes are not counted. It is not signed, so it cannot show that this page or its project file was not forged.
report-piece = The draft
report-map = The map
report-cards = Cards
report-structure = Links and nesting
report-offered-structure = Offered by the coach
report-source = Source
report-count = Count
report-words = Words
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
source-pasted = Quoted from text pasted into the chat
source-drafted = Quoted from the writer’s draft
source-translated = The writer’s idea, translated by AI
source-echoed = Said by the coach, then by the writer
source-ai = Suggested by the AI
source-imported = Imported from a file
source-unmatched = Does not match the source that it names
report-from-typed = Typed or dictated in Mindmap
report-from-card = From the writer’s own cards
report-from-outside = Pasted, or opened from a file
report-from-echoed = Echoes the coach
report-from-ai = From cards that the AI suggested or translated
report-from-unrecorded = Written before this was recorded

structure-typed = Made by the writer
structure-quoted = Offered from the writer’s messages
structure-pasted = Offered from text pasted into the chat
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
report-kind-arrangement = Arrangement

verdict-accepted = Accepted
verdict-rejected = Rejected
verdict-dropped = No longer possible
verdict-pending = Undecided
report-from-cited = Another author’s, from a source
source-cited = Another author’s, from a source

## The review page. Its reader is a teacher or researcher.

review = Review project files
review-leave = Back to my project
review-hint = For teachers and researchers. Choose or drop the files that writers made with Download project. Nothing is uploaded or added to your own projects.
review-files = Files to review
review-count = { $count ->
        [0] No files yet.
        [one] 1 project
       *[other] { $count } projects
    }
review-reading = Reading… { $count } to go.
review-participants = Download participants.csv
review-proposals = Download proposals.csv
review-foreign = “{ $name }” is not a Mindmap project file.
review-incomplete = “{ $name }” could not be read whole. What could be read is counted.
review-no-work = “{ $name }” holds no work, besides any that came with the demo or a copy.
review-repeat = A project in “{ $name }” is left out, because “{ $other }” has it too.
review-who = Name or code
review-days = Days
review-time = Time
review-map = Cards on the map
review-draft = Words in the draft
review-own = Own
review-outside = Outside
review-percent = { $percent }%
review-shares-hint = “Outside” is pasted, opened from a file or quoted from a source. Pasted words may well be the writer’s own. “Coach” is suggested by the coach, or echoes it. These files are not signed.
review-back = All files
review-position = { $number } of { $count }
review-previous = Previous
review-next = Next
review-event-message = The writer wrote
review-event-nudge = The writer nudged the coach
review-event-stopped = The writer stopped the coach
review-event-accepted = The writer accepted
review-event-rejected = The writer rejected
review-event-undo = The writer undid a step
review-event-redo = The writer redid a step
