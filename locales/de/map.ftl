# Machine-translated from English.

map = Map
map-surface = Karten und Verbindungen
map-surface-hint = Die Pfeiltasten führen von Karte zu Karte. Drücke ? für alle Tasten.
map-card = Karte
map-link = Verbindung
map-card-field = Kartentext
map-card-placeholder = Ein Gedanke…
map-label-field = Beschriftung der Verbindung
map-label-placeholder = weil, aber, also…
map-inside =
    { $count ->
        [one] 1 Karte darin
       *[other] { $count } Karten darin
    }
map-replaced = wird ersetzt
map-kept-as-new-card = Dein Text konnte dort nicht stehen und bleibt als neue Karte erhalten.
map-minimap = Minimap
map-empty-title = Hier sammeln sich deine Worte
map-empty-text = Denk im Chat laut und behalte die Karten, die stimmig sind. Oder doppelklicke irgendwo, um selbst eine zu schreiben.

map-add = + Karte
map-undo = Rückgängig
map-redo = Wiederholen
map-tidy = Ordnen
map-find = Suchen
map-keys = Tasten
map-zoom-in = Vergrößern
map-zoom-out = Verkleinern
map-percent = { $percent } %
map-actual-size = Originalgröße
map-fit = Einpassen

map-selection = Auswahl
map-edit = Bearbeiten
map-link-to = Verbinden
map-nest = Unterordnen
map-out = Heraus
map-fold = Zuklappen
map-unfold = Aufklappen
map-source = Quelle zeigen
map-nesting-source = Warum hier
map-regroup = Unterebene neu ordnen
map-delete = Löschen
map-more = Mehr
map-add-child = Neue Unterkarte
map-duplicate = Duplizieren
map-move = Verschieben
map-earlier = Nach vorn
map-later = Nach hinten
map-wider = Breiter
map-narrower = Schmaler
map-select-more = Weitere wählen
map-reverse = Umkehren
map-change-start = Anfang ändern
map-change-end = Ende ändern
map-pick-link = Wähle eine Karte zum Verbinden oder eine freie Stelle für eine neue
map-pick-parent = Wähle die Karte, in die sie soll
map-pick-place = Wähle, wohin sie soll
map-pick-end = Wähle die Karte für dieses Ende der Verbindung
map-pick-more = Wähle weitere Karten für die Auswahl
map-cancel = Abbrechen
map-done = Fertig

keys-write = Schreiben
keys-sibling = Enter | Karte nach dieser hinzufügen
keys-child = Tab | Karte in dieser hinzufügen
keys-edit = F2, E | Karte oder Beschriftung bearbeiten
keys-new = C | Karte im Sichtbereich hinzufügen
keys-delete = Entf | Löschen; Unterkarten bleiben
keys-copy = { $command }+C/X/V/D | Kopieren, ausschneiden, einfügen, duplizieren
keys-undo = { $command }+Z | Rückgängig; mit Umschalt wiederholen
keys-arrange = Anordnen
keys-reorder = Alt+↑, Alt+↓ | Nach vorn oder hinten
keys-indent = Alt+→, Alt+← | In die Karte davor; heraus
keys-nest = N | Unterordnen: Pfeile, dann Enter
keys-link = L | Verbinden: Pfeile, dann Enter
keys-reverse = R | Verbindung umkehren
keys-nudge = { $command }+Pfeile | Auf der Map verschieben
keys-fold = F | Zu- oder aufklappen
keys-width = [, ] | Schmaler, breiter
keys-walk = Navigieren
keys-outline = ↑, ↓, Pos1, Ende | Der Gliederung folgen
keys-across = ←, → | Ober-, Unter- oder Nachbarkarte
keys-links = K | Ihre Verbindungen durchgehen
keys-extend = Umschalt+Pfeile, { $command }+A | Mehr oder alles auswählen
keys-source = S | Quelle zeigen
keys-find = { $command }+K | Suchen
keys-leave = Esc | Abwählen, damit Tab hinausführt
keys-view = Ansicht
keys-pan = Scrollen, Leertaste+Ziehen | Ansicht verschieben
keys-zoom = { $command }+Scrollen, +, − | Zoomen
keys-fit = Umschalt+1 | Map einpassen
keys-fit-selection = Umschalt+2 | Auswahl einpassen
keys-actual-size = Umschalt+0 | Originalgröße
