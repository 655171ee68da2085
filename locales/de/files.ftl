# Machine-translated from English.

copy-map = Map kopieren
map-copied = Map kopiert. Sie wird als verschachtelte Liste eingefügt.
not-copied = Der Browser hat das Kopieren nicht erlaubt. Nutze stattdessen den Export.
export = Export
export-nothing = Die Map hat noch keine Karten.
export-no-draft = Der Entwurf ist leer.
export-draft-docx = Entwurf (Word)
export-draft-md = Entwurf (Markdown)
export-map-as = Die Map als
export-selection =
    { $count ->
        [one] Nur die ausgewählte Karte
       *[other] Nur die { $count } ausgewählten Karten
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = SVG-Bild
export-png = PNG-Bild
export-not-painted = Dieser Browser konnte das Bild nicht erzeugen. Exportiere es stattdessen als SVG.
export-review = Zeitleiste und Aktivität…
export-project = Projekt herunterladen
export-project-holds = Die Projektdatei enthält deinen Entwurf, deine Clips, alle Gespräche und den Verlauf der Map, samt gelöschten Zweigen und Karten. Von Quellen enthält sie nur die verwendeten Stellen.

import-map = Map importieren
imported =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }{ $links ->
        [0] {""}
        [one] {" "}und 1 Verbindung
       *[other] {" "}und { $links } Verbindungen
    } importiert.
opened-files = Deine Dateien
loss-empty-card =
    { $count ->
        [one] 1 leere Karte wurde ausgelassen.
       *[other] { $count } leere Karten wurden ausgelassen.
    }
loss-split-text =
    { $count ->
        [one] 1 langer Text geht in Unterkarten weiter.
       *[other] { $count } lange Texte gehen in Unterkarten weiter.
    }
loss-link =
    { $count ->
        [one] 1 Verbindung wurde ausgelassen: Sie ist doppelt oder verbindet keine zwei Karten.
       *[other] { $count } Verbindungen wurden ausgelassen: Sie sind doppelt oder verbinden keine zwei Karten.
    }
loss-undirected = Linien ohne Pfeilspitze wurden zu Pfeilen: { $count }.
loss-sheet-name = Ihre Blätter stehen ohne ihre Namen auf einer Map.
loss-shortened-label =
    { $count ->
        [one] 1 lange Beschriftung einer Verbindung wurde gekürzt.
       *[other] { $count } lange Beschriftungen von Verbindungen wurden gekürzt.
    }
loss-style = Farben und Symbole wurden ausgelassen.
loss-attachment =
    { $count ->
        [one] 1 Bild oder Anhang wurde ausgelassen.
       *[other] { $count } Bilder oder Anhänge wurden ausgelassen.
    }
loss-address =
    { $count ->
        [one] Bei 1 Hyperlink blieb der Text erhalten, nicht aber die Adresse.
       *[other] Bei { $count } Hyperlinks blieb der Text erhalten, nicht aber die Adresse.
    }
loss-revision = Nachverfolgte Änderungen wurden als angenommen gelesen.
loss-comment =
    { $count ->
        [one] 1 Kommentar wurde ausgelassen.
       *[other] { $count } Kommentare wurden ausgelassen.
    }

open-draft = Entwurfsdatei öffnen
open-draft-short = Datei öffnen
draft-opened = { $file } geöffnet.
draft-question = Du hast schon einen Entwurf
draft-question-detail = Wohin soll der Text aus { $file }?
draft-append = Ans Ende anfügen
draft-replace = Entwurf ersetzen
draft-apart = In neuem Projekt öffnen
draft-restore = Entwurf wiederherstellen

unopened = Die Datei { $file } wurde nicht geöffnet. { $cause }
unopened-too-large = Sie ist größer als { $megabytes } MB.
unopened-unpacks-too-large = Entpackt ist sie größer als { $megabytes } MB.
unopened-too-long = Sie ist länger als die { $limit } Zeichen, die ein Entwurf fasst.
unopened-too-deep = Sie hat mehr als { $limit } Ebenen.
unopened-empty = Sie enthält keinen Text.
unopened-not-a-map = Eine Map kann aus Markdown, einer Textgliederung, Word (.docx), OPML, XMind, JSON Canvas oder FreeMind (.mm) stammen.
unopened-not-a-draft = Ein Entwurf kann aus Word (.docx), Markdown oder reinem Text stammen. Speichere die Datei in einem dieser Formate oder füge ihren Text ein.
unopened-is-project = Sie ist ein ganzes Mindmap-Projekt. Zieh sie auf diese Seite oder öffne sie über das Projektmenü.
unopened-misnamed = Ihr Name endet auf .{ $extension }, aber sie enthält etwas anderes.
unopened-locked-word = Sie ist eine alte Word-Datei oder hat ein Passwort. Speichere sie in Word als .docx ohne Passwort.
unopened-encrypted = Sie hat ein Passwort. Speichere eine Kopie ohne.
unopened-not-text = Sie ist kein Text in UTF-8. Speichere sie erneut mit der Kodierung UTF-8.
unopened-unreadable = Der Browser konnte sie nicht lesen. Vielleicht ist es ein Ordner, oder sie wurde verschoben.
unopened-moved = Du hast das Projekt gewechselt, während sie gelesen wurde.
unopened-damaged-archive = Sie ist beschädigt oder unvollständig. Speichere sie erneut in dem Programm, aus dem sie stammt.
unopened-damaged-at = Sie ist in Zeile { $line } beschädigt oder abgeschnitten.
converter-unavailable = Der Teil von Mindmap, der Dateien umwandelt, wurde nicht ausgeführt. Prüfe deine Internetverbindung, lade die Seite neu und versuche es erneut.

drop-on-map = Ablegen, um als Karten zu importieren
drop-on-draft = Ablegen, um als Entwurf zu öffnen
