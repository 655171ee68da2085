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
denial-no-sign-in = This Writing Tools server has no sign-in. Open Mindmap again from the Writing Tools sidebar. Your work is kept.

document-title = Your document from Writing Tools
document-unnamed = Untitled document
document-changed = “{ $document }” differs from the draft in its project, “{ $project }”. If you update the draft, Undo brings the old one back.
document-brought = You brought “{ $document }”. The open project, “{ $project }”, already has work in it.
document-new = Start a new project
document-update = Update the draft
document-use = Make it this project’s draft
document-later = Decide later
document-waiting = “{ $document }” from Writing Tools is waiting.
document-choose = Choose what to do
document-discard = Leave it out

## Who is answering

coach-badge-practice = Practice coach · no AI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Your model · { $model }
coach-badge-browser = This browser’s model
coach-badge-unset = Your model · not set up

coach-heading = Coach
coach-practice = Practice coach
coach-practice-hint = No AI. It interviews you with stock questions, and offers your own words as cards. Nothing leaves this browser.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = An AI coach, through your Writing Tools account. Your text goes to Writing Tools and OpenAI.
coach-browser = This browser’s built-in model
coach-browser-hint = A small AI. Your text stays on this device. The browser may first download several gigabytes.
coach-custom = Your own model
coach-custom-hint = Any OpenAI-compatible server, hosted or on this computer.
practice-is-answering = The practice coach has no AI.
connect-ai = Connect an AI coach
connect-use = Use it
connect-local = A server on this computer
connect-local-hint = Ollama, llama.cpp or LM Studio. Your text goes only to that program.
connect-search = Look for one
local-searching = Looking…
local-none = No model was found. Start the server with a model, and let it accept requests from this page (CORS).
local-blocked = In Chrome and Edge, also allow local network access in this site’s permissions. Safari blocks such requests, so use another browser.
connect-key = With an API key
connect-key-hint = It may charge for each reply. The key is forgotten when this tab closes.
connect-provider = Service
connect-submit = Connect
connect-other = Set up another server or model in Settings
text-goes-to = Your conversation, map and draft go to { $service }.

server-presets = Presets
server-address = Address
server-model = Model
server-key = API key
server-key-hint = Optional. Forgotten when this tab closes
server-transport = Kind of API
server-context = Context (tokens)
server-effort = Reasoning effort
server-effort-automatic = Automatic
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (most servers)
flaw-address = The address must start with http:// or https://, and hold no space, password or query.
flaw-model = Type the name of a model.
flaw-model-listed = The server is there. Now choose one of its models, such as { $model }.
flaw-context = The context must be between { $least } and { $most } tokens.
ollama-context-hint = Ollama drops text that does not fit its context, without a word. Set its context length to 8192 or more.
ollama-context-small = Ollama gives this model only { $tokens } tokens, and would drop part of your text. Set its context length to 8192 or more, in its settings or with OLLAMA_CONTEXT_LENGTH, and try again.

trial = Test connection
trial-message = Hello. I would like to think about my essay.
trial-running = Asking the model. One on this computer can take a minute…
trial-browser = Asking the model. If the browser has to download it first, this can take many minutes, and you can close this dialog meanwhile…
trial-passed = It works: the model answered.
model-link-followed = { $model } on this computer is now your coach.
trial-empty = The server answered, but the model returned no text. Try another model, or the other kind of API.
trial-no-effort = It refused the reasoning effort, so none is sent.
trial-context-lowered = The context is now { $tokens } tokens, as on the server.

## Above the composer

notice-signed-out = Sign in to talk to the coach. Your work and your message are kept.
notice-launch-again = Your launch has ended, so the study is no longer logging. Open Mindmap again from Writing Tools. Your work is kept.
notice-barred = This account may not use the AI, so sending is off. You can still accept, reject, edit and export.
change-account = To use another account, change it on Writing Tools’ own page, then disconnect in Settings and sign in again.
notice-unset = Finish setting up your model in Settings, or choose the practice coach there. { $problem }

allowance-resets = It resets on { $time }.
allowance-nearing = 80% or more of the AI allowance is used. { $resets }
allowance-fallback = The AI allowance is used up, so a smaller model is answering. { $resets }
allowance-substituted = The AI allowance is used up, so a smaller model, { $model }, is answering. { $resets }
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
failure-busy-for = The AI service is busy, and asks for a pause. Retry in { $seconds } s.
failure-server = The AI service had a fault. Retry in a moment.
failure-rejected = The AI service refused the request.
failure-cut = The reply broke off before it was finished.
failure-incomplete = The reply ran out of room before it was finished.
failure-in-branch = No reply in “{ $name }”. { $reason }
failure-filtered = The AI service's content filter stopped the reply. Try saying it another way.
failure-unreadable = The model's reply was not in a form that Mindmap can read.
failure-web-page = { $address } returned a web page instead of a model’s reply. Check the address, which usually ends in /v1, and whether this network wants you to log in.
failure-own-unreachable = Nothing answered at { $address }. Check that the server is running, and that it allows requests from this page (CORS).
failure-own-key = The server refused the API key, or needs one. Enter it in Settings; a key lasts only until its tab closes.
failure-own-credit = The account behind your API key has no credit.
failure-own-not-found = { $address } has no model “{ $model }”, or not this kind of API. Check both in Settings, and that the address ends in /v1.
failure-own-too-long = The request was too long for this model. Lower the context in Settings, or start the server with a larger one.
failure-browser-unavailable = This browser could not run its model. The device may lack the memory or disk space, or the download may have failed. Choose another coach in Settings.
failure-browser-too-long = This is too much text for the browser’s model. Choose another coach in Settings.

## The practice coach's questions. No two may be worded alike: the coach knows what it asked by its words.

practice-opening =
    { $variant ->
        [0] What do you want a reader to think or do afterwards? A rough sentence is enough.
        [1] Try a whole sentence, however rough. What do you already believe about your subject?
        [2] What got you interested in this in the first place?
       *[other] What are you writing about, and what about it is on your mind?
    }
practice-which-matters = There is a lot here, and I have offered only some of it. If you could keep one point, which would it be?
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
practice-no-ai = I have no AI, so I cannot answer questions, read or write for you, or act on requests.
practice-mirrored = These look like your main points so far.
practice-nothing-to-mirror = I found no point to read back yet.
practice-list-the-parts = I found nothing to split under “{ $words }”. Start the regroup again, and list the new cards with commas between them.
practice-left-notes = I have no AI, so I cannot really read your draft. I put stock questions beside a few sentences near its start.
practice-out-of-questions = I have no new question. Tell me a new thought, or start writing from your map.
practice-note =
    { $variant ->
       *[0] What would a reader need to see to believe this?
        [1] Who would disagree here, and why?
        [2] How does this serve your main point?
    }
practice-introduction = I will ask a few questions, and offer your answers as an outline. Say “skip” to pass on one.
practice-research-question =
    { $way ->
        [research] What question does your paper set out to answer?
       *[simple] What do you want to find out? Try starting with “why” or “how”.
    }
practice-finding = From what you know so far, what is your best answer to “{ $words }”, in one sentence?
practice-claim =
    { $way ->
        [argument] What do you want to convince your reader of? One rough sentence is enough.
        [research] What do you expect your paper to show? One rough sentence is enough.
        [personal] What did you come to understand that you want this essay to show? One rough sentence is enough.
       *[simple] If a friend asked what you think about your subject, what would you say, in a whole sentence?
    }
practice-reason =
    { $way ->
        [argument] What is your strongest reason for “{ $words }”?
        [research] What is the main point that supports “{ $words }”?
        [personal] What led you to see “{ $words }”?
       *[simple] A friend hears “{ $words }” and asks why. What do you say first?
    }
practice-second-reason = What is another reason for “{ $words }”?
practice-third-reason = Is there a third reason for “{ $words }”? If not, say “no”.
practice-evidence =
    { $way ->
        [argument] What fact or example would show a reader “{ $words }”?
        [research] Which source or finding shows “{ $words }”?
        [personal] What is one moment that shows “{ $words }”?
       *[simple] What have you seen, heard or read that backs up “{ $words }”?
    }
practice-objection =
    { $way ->
        [argument] What is the best thing that someone could say against “{ $words }”?
        [research] What other explanation or finding speaks against “{ $words }”?
        [personal] What doubt do you still have about “{ $words }”?
       *[simple] Think of one person who would not accept “{ $words }”. What would they say?
    }
practice-rebuttal = How would you answer “{ $words }”?
practice-review = That is all I ask for an outline. Accept what you want to keep, and read the map from the top: what would a reader still miss?
start-heading = What are you writing?
start-argument = An argument
start-research = A research paper
start-personal = A personal essay
start-talk = Just talking
