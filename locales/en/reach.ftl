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
