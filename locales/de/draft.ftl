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
