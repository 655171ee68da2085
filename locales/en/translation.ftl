## Read in my language

reading = Read in my language
reading-explanation = A machine translation appears beneath each card and each of the coach’s replies. It changes nothing, unless you choose to keep one as a card’s wording.
reading-language = Translate into
reading-by-browser = Your browser translates what it can on this device, and may first download the language.
reading-else-by-coach = What it cannot translate goes to your coach ({ $coach }).
reading-later-by-coach = If you connect an AI coach, the rest is sent to it.
reading-by-coach = Your coach translates ({ $coach }).
reading-coach-gets = The coach is sent the cards and replies on your screen and, as you read on, others near them. This counts against any allowance.
reading-by-nobody = This browser has no translator, and the practice coach cannot translate. Connect an AI coach in Settings first.
reading-start = Show translations
reading-stop = Stop translating
reading-machine = Machine translation
reading-waiting = Translating…
reading-missing = Not translated
reading-keep = Keep translation
reading-failed = Some text was not translated. { $reason }
reading-left-out = The model left it out.
reading-too-long = It is too long for this model.
reading-needs-coach = The browser cannot translate it, and no AI coach is connected.

## Show source, for a reworded card

wordings = Where this card came from
wording-now = Now
wording-before = Before that
wording-first = At first
