# Machine-translated from English.

draft = Entwurf
draft-placeholder = Schreib deinen Entwurf hier oder füge ihn ein. Der Coach kann ihn lesen, ändert ihn aber nie.
draft-hint = Markiere hier Worte, um sie auf die Map zu setzen.
draft-copy = Entwurf kopieren
draft-copied = Entwurf kopiert.
word-count = { $shown } { $count ->
        [one] Wort
       *[other] Wörter
    }
add-as-card = Als Karte anlegen
ask-about = Dazu fragen
show-card = Karte zeigen
view-plan = Planen
view-write = Schreiben
word-count-of = { $shown } von { $target } Wörtern
target-hint = Ziellänge festlegen
draft-tools = Werkzeuge
marks-hide = Herkunft der Wörter ausblenden
marks-show = Herkunft der Wörter anzeigen
draft-origin-outside = Eingefügt oder geöffnet
draft-share-typed = { $percent } % hier getippt
draft-share-cards = { $percent } % aus Karten
draft-share-sources = { $percent } % aus Quellen
draft-share-outside = { $percent } % eingefügt oder geöffnet
draft-share-coach = { $percent } % vom Coach
draft-share-unrecorded = { $percent } % von vor der Aufzeichnung
note-discuss = Besprechen
note-resolve = Erledigen
note-resolved = Notiz erledigt.
outline-draft = Meinen Entwurf gliedern
outline-draft-nothing = Keiner Überschrift und keinem Absatz fehlt eine Karte.
requote-card = Für die Karte verwenden
plan-progress = { $written } von { $total } geschrieben
plan-unplanned = { $count ->
        [one] 1 Absatz steht nicht im Plan.
       *[other] { $count } Absätze stehen nicht im Plan.
    }
plan-show = Anzeigen
plan-empty = Hier erscheinen die Karten, mit einer Markierung für jede, die schon geschrieben ist.
plan-start = Mit der Gliederung beginnen
plan-start-hint = Die Karten werden zu Überschriften und Absätzen zum Weiterschreiben.
plan-written = Geschrieben
plan-unwritten = Noch nicht geschrieben
plan-insert = Einfügen
plan-tie = Mit Auswahl verknüpfen
plan-untie = Verknüpfung lösen
tie-hint = Zuerst im Entwurf die Wörter markieren, die sagen, was diese Karte sagt.
move-text-question = Die Karte wurde verschoben. Soll ihr Text im Entwurf folgen?
move-text = Text mitverschieben
move-text-stale = Map oder Entwurf haben sich inzwischen geändert, daher wurde kein Text verschoben.
search-open = Suchen und ersetzen
search-replacement = Ersetzen durch
search-next = Weiter
search-previous = Zurück
search-case = Groß-/Kleinschreibung
search-replace = Ersetzen
search-replace-all = Alle ersetzen
search-match = Treffer
search-line = in Zeile
search-replaced = Ersetzt
card-text = Kartentext
outline = Gliederung
outline-empty = Deine Karten erscheinen hier als Gliederung, in derselben Reihenfolge wie beim Kopieren und Exportieren.
outline-up = Nach oben
outline-down = Nach unten
outline-outdent = Ausrücken
outline-indent = Einrücken
outline-add = Neu
outline-source = Quelle
outline-earlier = { $count } weitere oben
outline-later = { $count } weitere unten
outline-keys = Pfeiltasten navigieren und klappen ein oder aus. Alt mit Pfeil verschiebt, rückt ein oder aus. Enter fügt eine Karte hinzu, F2 bearbeitet, Entf löscht.
find-title = Suchen
find-hint = Durchsuche deine Karten, den Chat und den Entwurf.
find-results = Ergebnisse
find-more = Das sind die ersten Treffer. Tippe weiter, um sie einzugrenzen.
find-count = { $count ->
        [0] Keine Treffer.
       *[other] { $count } Treffer
    }
