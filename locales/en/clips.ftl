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
branch-failed = No reply
branch-name = Branch name
branch-name-hint = Optional
branch-mode = Start with
branch-primary = Clips. Choose the one that the branch grows from
branch-too-many-clips = A branch starts with at most { $limit } clips. Remove { $excess } to go on.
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

side-chats = Conversation and side chats
side-chat-conversation = Conversation
side-chat-tab = Side chat { $number }
side-chat-hint = Temporary
side-chat-question = Side question
side-chat-placeholder = Ask about this…
side-chat-ask = Ask
side-chat-keep = Keep as a branch
side-chat-close = Close side chat
