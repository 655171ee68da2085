## Sources

sources = Quellen
sources-empty = Hier stehen die Worte anderer: ein PDF, eine Word-Datei oder eingefügter Text. Markiere eine Stelle, um eine Karte mit Quellenangabe zu erhalten. Fremde Worte zählen nie als deine.
source-add = Quelle hinzufügen
source-paste = Text einfügen
source-name = Name der Quelle
source-name-example = Etwa Autor und Jahr
source-text = Text der Quelle
source-unnamed = Eingefügte Quelle
source-added = Quelle hinzugefügt. Markiere Wörter darin, um eine Karte zu erstellen.
source-opening = { $file } wird gelesen …
source-progress = { $file } wird gelesen: Seite { $page } von { $total }
sources-search = Quellen durchsuchen
sources-no-hits = Keine Quelle enthält diese Wörter.
sources-more-hits = Es gibt weitere Treffer. Ergänze ein Wort.
sources-back = ‹ Alle
source-pages = { $count ->
        [one] 1 Seite
       *[other] { $count } Seiten
    }
source-page = Seite { $page }
source-part = Teil { $number }
source-go-to = Zu Seite gehen
source-previous = Vorige Seite
source-next = Nächste Seite
source-select = Markiere zuerst Wörter auf der Seite.
source-select-more = Markiere mindestens { $count } Wörter, um danach zu fragen.
source-add-card = Als Karte zitieren
source-remove = Entfernen
source-removed = „{ $name }“ wurde entfernt.
source-cut-down = „{ $name }“ wurde entfernt, bis auf die Stellen, die du verwendest.
source-excerpt = Nur Auszüge
source-excerpt-hint = Hier stehen nur die Stellen, die dieses Projekt verwendet. Füge die Quelle unter diesem Namen erneut hinzu, um alles zu lesen.
source-absent = Aus { $source }, das nicht in diesem Projekt ist: „{ $sentence }“
label-after = Nach { $source }
refusal-from-source = „{ $piece }“ stammt aus einer deiner Quellen und kann nicht als deine Worte angeboten werden.
refusal-mirror-from-source = Es stützte sich auf Worte aus einer deiner Quellen.
edit-sources-full = Die Quellen eines Projekts fassen höchstens { $megabytes } MB Text. Entferne zuerst eine.
unopened-not-a-source = Eine Quelle wird aus einer PDF-, Word-, Markdown- oder Textdatei gelesen.
unopened-scanned = Die Seiten enthalten keinen lesbaren Text, wie bei einem Scan. Führe eine Texterkennung aus oder füge die Stellen ein.
unopened-damaged-pdf = Das ist kein vollständiges PDF. Lade es erneut herunter.
unopened-too-many-pages = Die Datei hat mehr als { $limit } Seiten.
