# Machine-translated from English.

edit-too-many = Das sind zu viele. Die Grenze liegt bei { $limit }.
selection = Markierter Text
selection-keys = Links und Rechts verschieben den Anfang um ein Wort, mit Umschalt das Ende.
clip-message = Nachricht als Clip
clip-reply = Antwort als Clip
clip-save-here = Im Gespräch speichern
clip-save-project = Im Projekt speichern
quote = Zitieren
ask-aside = Nebenbei fragen
clips-saved = { $count ->
        [0] Das ist schon in den Clips.
        [one] In den Clips gespeichert.
       *[other] { $count } Clips gespeichert.
    }
cards-added = { $count ->
        [one] Karte hinzugefügt.
       *[other] { $count } Karten hinzugefügt.
    }
source-reply = Antwort { $number } des Coachs
source-aside = Coach, in einem Nebenchat
source-in = { $place } in { $name }
clip-by-coach = Coach
chip = Zitierter Clip
chip-note = mit Notiz
chip-remove = Diesen Clip entfernen
chip-trashed = Dieser Clip liegt im Papierkorb, daher lässt sich die Nachricht nicht senden. Entferne ihn oder stelle ihn wieder her.
chip-gone = Diesen Clip gibt es nicht mehr, daher lässt sich die Nachricht nicht senden. Entferne ihn, um fortzufahren.

clips = Clips
clips-search = Clips durchsuchen
clips-empty = Markiere Worte im Chat, deine oder die des Coachs, um sie hier aufzubewahren.
clips-no-match = Kein Clip passt.
clips-more = Mehr anzeigen
clips-trash = Papierkorb
clips-trash-empty = Der Papierkorb ist leer.
clips-empty-trash = Papierkorb leeren
clips-trashed = { $count ->
        [one] Clip in den Papierkorb verschoben.
       *[other] { $count } Clips in den Papierkorb verschoben.
    }
clips-batch = Ausgewählte Clips
clips-chosen = { $count } ausgewählt
clips-choose-all = Alle wählen
clips-choose-none = Abwählen
clips-add-tag = Tag hinzufügen
clip-choose = „{ $words }“ auswählen
clip-describe = Notiz und Tags bearbeiten
clip-note = Notiz
clip-share-note = Dem Coach diese Notiz zeigen, wenn ich den Clip zitiere
clip-tags = Tags
clip-tags-hint = Durch Kommas getrennt
clip-up = Nach oben
clip-down = Nach unten
clip-branch = Zweig beginnen
clip-pin = Anheften
clip-unpin = Lösen
clip-move-here = Nur in diesem Gespräch zeigen
clip-move-project = Im ganzen Projekt zeigen
clip-trash = In den Papierkorb
clip-erase = Endgültig löschen
clip-erase-sure = Löschen? Das ist endgültig
clip-pinned = Angeheftet
clip-in-project = Projekt
clip-note-shared = Notiz geteilt
clip-used-in = Verwendet in { $name }

branches = Zweige
conversations = Gespräche
overview = Übersicht
branches-empty = Ein Zweig erkundet einen Nebenweg und lässt dieses Gespräch, wie es ist. Beginne einen bei jeder Runde oder jedem Clip. Alle Zweige teilen sich Map und Entwurf.
branches-deleted = Gelöschte Zweige
branch-main = Hauptgespräch
branch-untitled = Zweig { $number }
branch-current = Dieser Zweig
branch-back = Zum Hauptgespräch
branch-here = Hier abzweigen
branch-new = Neuer Zweig
branch-rename = Zweig umbenennen
branch-delete = Zweig löschen
branch-deleted = „{ $name }“ gelöscht.
branch-is-deleted = Dieser Zweig ist gelöscht. Stelle ihn wieder her, um fortzufahren.
branch-messages = { $count ->
        [one] 1 Nachricht
       *[other] { $count } Nachrichten
    }
branch-failed = Keine Antwort
branch-name = Name des Zweigs
branch-name-hint = Optional
branch-mode = Ausgangspunkt
branch-primary = Clips. Wähle den, aus dem der Zweig wächst
branch-too-many-clips = Ein Zweig beginnt mit höchstens { $limit } Clips. Noch zu entfernen: { $excess }.
branch-note = Dem Coach meine Notiz zeigen: { $note }
branch-question = Erste Frage
branch-question-hint = Optional. Der Coach kann sie beantworten, während du hier bleibst.
branch-create-open = Erstellen und öffnen
branch-create-send = Erstellen und senden
branch-started = In „{ $name }“ gesendet.
branch-open = Öffnen
mode-fork = Ganzer Verlauf
mode-fork-hint = { $number ->
        [0] Das bisherige Gespräch.
       *[other] Das Gespräch bis Nachricht { $number } samt Antwort.
    }
mode-fork-of = Abgezweigt von { $name }
mode-fork-begins = Hier beginnt der Zweig
mode-clips = Nur Clips
mode-clips-hint = Die Clips, keine anderen Nachrichten.
mode-clips-of = Clips aus { $name }
mode-clips-begins = Der Zweig beginnt mit diesen Clips
mode-blank = Leer
mode-blank-hint = Ein Neuanfang, mit derselben Map und demselben Entwurf.
mode-blank-of = Begonnen in { $name }
mode-blank-begins = Ein Neuanfang, mit derselben Map und demselben Entwurf

side-chats = Gespräch und Nebenchats
side-chat-conversation = Gespräch
side-chat-tab = Nebenchat { $number }
side-chat-hint = Temporär
side-chat-question = Nebenfrage
side-chat-placeholder = Frag etwas dazu…
side-chat-ask = Fragen
side-chat-keep = Als Zweig behalten
side-chat-close = Nebenchat schließen
