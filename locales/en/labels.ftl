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
label-translated = Your idea, translated by AI
label-imported = Imported
role-claim = Claim
role-reason = Reason
role-evidence = Evidence
role-objection = Objection
role-question = Question
role-lacks-evidence = No evidence yet

## Edits that a map cannot hold

edit-missing = That is no longer there. It may have been changed in another tab.
edit-cycle = A card cannot go inside itself.
edit-too-deep = Cards nest at most { $limit } levels deep.
edit-same-card = A link needs two different cards.
edit-already-linked = Those cards are already linked that way.
edit-empty = That needs some text.
edit-too-long = That is longer than the limit of { $limit } characters. Shorten it and try again.
edit-map-full = A map holds at most { $cards } cards and { $links } links.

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
refusal-only-in-draft = “{ $piece }” is only in your draft, which the coach may not quote at this level.
refusal-only-on-card = “{ $piece }” is on a card, but not in your messages here. The coach cannot quote a card.
refusal-no-ideas = The coach may not offer ideas of its own at this level.
refusal-unknown-card = There is no card “{ $name }”.
refusal-same-card = It joined a card to itself.
refusal-evidence-count = It needs one or two stretches of your words as evidence.
refusal-evidence-apart = Its two pieces of evidence do not stand together, in that order, in what you wrote.
refusal-not-in-evidence = “{ $words }” is not in the words of yours that it cited.
refusal-evidence-order = You did not join those cards in that order, with those words.
refusal-evidence-overlap = Both cards rest on the same words of yours.
refusal-claim-count = A mirror has 1 to { $limit } claims, each with words.
refusal-mirror-overlap = It put your point in the coach’s words.
refusal-mirror-evidence = It cited words that you did not write.
refusal-mirror-no-evidence = It cited none of your words as evidence.
refusal-mirror-only-on-card = It quoted words that are on a card, but not in your messages here.
refusal-mirror-only-in-draft = It quoted your draft, which the coach may not do at this level.
refusal-mirror-one-message = One claim drew on several messages, which this level does not allow.
refusal-mirror-order = It changed the order of your words.
refusal-mirror-negation = It left out a negation, which would reverse your meaning.
refusal-mirror-unsupported = It added words that its evidence does not have.
refusal-not-requested = The coach quoted no request from your last two messages.
refusal-request-misquoted = The coach misquoted your request as “{ $request }”.
refusal-child-count = A regroup has 1 to { $limit } cards.
refusal-not-beneath = It tried to keep a card that is not inside that one.
refusal-move-count = An arrangement moves or removes 1 to { $limit } cards.
refusal-not-sibling = It put a card after one that is not in the same group.
refusal-removes-pending = It tried to remove a card that is not on the map yet.
refusal-not-in-draft = “{ $piece }” is not in your draft, word for word.
refusal-note-rewrites = It looked like wording for your draft. A note may only ask or react.
refusal-already-noted = That passage has had this note already.
refusal-too-many-notes = The coach had already left { $limit } notes in this turn.
refusal-on-map = That is already on the map.
refusal-pending = That was already offered.
refusal-declined = You rejected that before, and have not said it again.
dropped-already-offered = Already offered
citation = { $name }, p. { $page }
label-from-source = Quoted from a source
label-after-source = After a source
