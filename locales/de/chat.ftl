# Machine-translated from English.

chat = Chat
chat-earlier = Frühere Nachrichten anzeigen
chat-later = Spätere Nachrichten anzeigen
chat-latest = ↓ Neueste
welcome-title = Was möchtest du sagen?
welcome-body = Denk laut, so ungeordnet du magst. Der Coach stellt Fragen und schlägt vor, deine eigenen Worte auf die Map zu setzen.
welcome-promise = Jeder Vorschlag wird Wort für Wort geprüft, und nichts wird übernommen, bevor du es annimmst.
brief = Aufgabe
brief-add = Gibt es eine Aufgabenstellung? Trag sie ein
brief-hint = Ein KI-Coach liest das mit jeder Nachricht. Es wird beim Tippen gespeichert und nie als deine Worte zitiert.
brief-assignment = Aufgabenstellung
brief-assignment-example = Füge die Frage ein oder sag, wofür der Text ist
brief-reader = Für wen
brief-reader-example = Etwa der Stadtrat
brief-length = Länge
brief-length-example = Etwa 800 Wörter
message = Nachricht
message-placeholder = Denk laut…
send = Senden
stop = Stopp
retry = Nochmal
speaker-writer = Du
speaker-coach = Coach
preference = Wie viel der Coach vorschlägt
preference-think = Denken
preference-map = Map
preference-0 = Vor allem Fragen
preference-1 = Fragen und Vorschläge
preference-2 = Vor allem Vorschläge
nudge-reflect = Spiegeln
nudge-deeper = Vertiefen
nudge-connect = Ideen verbinden
nudge-differently = Anders fragen
nudge-read-draft = Meinen Entwurf lesen
about-card = Zu: { $words }
about-cards = Zu { $count } ausgewählten Karten
about-passage = Zu „{ $words }“
about-source-passage = Zu { $source }: „{ $words }“
about-hint = Der Coach sieht das neben deiner Nachricht.
about-remove = Entfernen
turn-stopped = Gestoppt.
turn-empty = Der Coach hat ohne Antwort aufgehört.
turn-interrupted = Die Antwort wurde unterbrochen. Deine Nachricht bleibt erhalten.
turn-elsewhere = Der Coach antwortet in einem anderen Tab.
announce-replying = Der Coach antwortet.
announce-no-reply = Der Coach hat seine Antwort nicht beendet.
announce-reply = Coach: { $reply }{ $count ->
        [0] {""}
        [one] {" "}Ein Vorschlag.
       *[other] {" "}{ $count } Vorschläge.
    }
passage-show = Im Entwurf zeigen
passage-gone = Diese Worte stehen nicht mehr im Entwurf.

kind-card = Karte
kind-idea = Idee
kind-link = Verbindung
kind-nest = Unterordnung
kind-mirror = Spiegelung
kind-regroup = Umgruppierung
kind-arrangement = Anordnung
kind-note = Notiz zu deinem Entwurf
kind-unknown = Aktion
accept = Annehmen
accept-all = Alle annehmen
reject = Ablehnen
reject-all = Alle ablehnen
choose-parts = Teile wählen
group-cards = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
group-links = { $count ->
        [one] 1 Verbindung
       *[other] { $count } Verbindungen
    }
group-nestings = { $count } untergeordnet
group-inside-first = { $count } in der ersten
group-and = { $first }, { $second }
waiting-count = { $count ->
        [one] 1 Vorschlag ist offen
       *[other] { $count } Vorschläge sind offen
    }
waiting-title = Offene Vorschläge
waiting-none = Alles ist entschieden.
by-hand-write = Selbst eine Karte schreiben
by-hand-link = Karten selbst verbinden
by-hand-link-hint = Wähle eine Karte und zieh ihren Punkt auf eine andere.
by-hand-arrange = Karten selbst anordnen
by-hand-arrange-hint = Zieh eine Karte auf eine andere, um sie unterzuordnen, oder verschiebe Zeilen in der Gliederung.
apply = Anwenden
proposal-text = Text des Vorschlags
proposal-waits = Wartet auf die Karten
proposal-edit-unused = Darüber wurde entschieden, während du es bearbeitet hast. Du hattest geschrieben:
joint-inside = in
mirror-intro = In deinen eigenen Worten: Meinst du das so?
source-message = Deine Nachricht { $number }
source-draft = Dein Entwurf
source-gone = Diese Worte stehen nicht mehr im Entwurf. Dort stand: „{ $sentence }“
source-elsewhere = Aus einer Nachricht in einem anderen Projekt: „{ $sentence }“
source-none = Diese Karte ist kein Zitat aus einer Nachricht oder dem Entwurf.
show-on-map = Auf der Map zeigen
decided-accepted = { $kind } hinzugefügt
decided-rejected = { $kind } abgelehnt
decided-dropped = { $kind } entfallen: { $reason }
decided-on-map = Schon auf der Map
decided-applied = { $kind } angewendet
decided-cancelled = { $kind } abgebrochen
dropped-card-rejected = Du hast eine der Karten abgelehnt
dropped-card-gone = Eine der Karten ist nicht mehr da
dropped-card-changed = Eine der Karten wurde umformuliert
dropped-on-map = Das ist schon auf der Map
dropped-cycle = Eine Karte läge in sich selbst
dropped-too-deep = Es wären zu viele Ebenen
dropped-subtree-changed = Diese Karten wurden inzwischen geändert
regroup-opening = Gruppiere diese Karten neu:{" "}
regroup-before = Jetzt
regroup-after = Danach
regroup-kept = bleibt
regroup-added = neu
regroup-replaced = ersetzt
arrangement-moved = verschoben
arrangement-removed = ins Archiv
archive = Archiv
archive-hint = Karten, die eine Umgruppierung oder Anordnung von der Map genommen hat. Stellst du eine wieder her, ändert sich sonst nichts.
archive-empty = Das Archiv ist leer.
archive-from = War in „{ $parent }“

dictate = Diktieren
dictation-title = Nachricht diktieren
dictation-notice = Dein Browser wandelt Sprache in Text um und sendet den Ton dazu möglicherweise an seinen Hersteller (etwa Google, Apple oder Microsoft). Mindmap erhält den Ton nie.
dictation-review = Die Worte erscheinen zum Prüfen im Nachrichtenfeld. Nichts geht an den Coach, bevor du es sendest.
dictation-agree = Diktat starten
dictation-listening = Hört zu…
dictation-blocked = Der Browser hat das Diktieren nicht erlaubt. Erlaube das Mikrofon für diese Website und versuche es erneut.
dictation-no-microphone = Kein Mikrofon gefunden.
dictation-no-speech = Es war nichts zu hören, daher wurde das Diktat beendet.
dictation-network = Der Browser konnte seinen Sprachdienst nicht erreichen. Prüfe deine Internetverbindung.
dictation-language = Dieser Browser unterstützt kein Diktat in dieser Sprache.
dictation-failed = Der Browser konnte das Diktat nicht aufnehmen.
