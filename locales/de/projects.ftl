# Machine-translated from English.

untitled = Unbenannt
name-copy = { $name } (Kopie)
name-recovered = { $name } (wiederhergestellt)
load-demo = Demo laden
projects = Projekte
projects-all = Alle Projekte und Backups…
projects-deleted = Gelöscht
projects-deleted-hint = Sie belegen weiter Platz, bis du sie endgültig entfernst.
project-new = Neues Projekt
project-rename = Umbenennen
project-name = Projektname
project-duplicate = Duplizieren
project-delete = Projekt löschen
project-deleted = „{ $name }“ gelöscht.
delete-no-room = Der Speicher dieses Browsers ist voll oder gesperrt, daher konnte das nicht gespeichert werden.
project-erase = Entfernen
project-erase-sure = Endgültig entfernen?
project-open-file = Projektdatei öffnen
storage = Speicher
storage-used = { $percent } % des Browserspeichers sind belegt
storage-persistent = Deine Arbeit liegt nur in diesem Browser. Er hat zugesagt, sie nicht zu löschen.
storage-evictable = Deine Arbeit liegt nur in diesem Browser. Er kann die Daten ungenutzter Websites löschen.
backup-download = Alles sichern
backup-last = Letztes Backup: { $date }.
backup-never = Du hast noch kein Backup erstellt.
file-opened = { $count ->
        [one] 1 Projekt geöffnet.
       *[other] { $count } Projekte geöffnet.
    }{ $damaged ->
        [0] {""}
        [one] {" "}Eines war beschädigt, daher fehlt ein Teil.
       *[other] {" "}{ $damaged } waren beschädigt, daher fehlen Teile.
    }{ $unmatched ->
        [0] {""}
        [one] {" "}Eine Karte passt nicht zu ihrer Quelle und ist markiert.
       *[other] {" "}{ $unmatched } Karten passen nicht zu ihren Quellen und sind markiert.
    }
file-too-large = „{ $name }“ ist größer als die erlaubten { $limit } MB.
file-foreign = „{ $name }“ ist keine Mindmap-Projektdatei. Nutze für Maps aus anderen Programmen „Map importieren“.
file-newer = „{ $name }“ wurde mit einer neueren Version von Mindmap gespeichert. Lade zum Aktualisieren neu und öffne die Datei erneut.
file-damaged = „{ $name }“ ist beschädigt oder unvollständig und konnte nicht gelesen werden.
unsaved = Nicht gespeichert.
unsaved-full = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterarbeiten; sobald Platz ist, wird wieder automatisch gespeichert.
unsaved-waiting = Ein anderer Tab belegt dieses Projekt noch. Deine Änderungen hier warten, bis er speichert oder geschlossen wird.
unsaved-newer = Eine neuere Version von Mindmap hat dieses Projekt in einem anderen Tab geändert. Lade herunter, was hier neu ist, und lade dann die Seite neu.
unsaved-damaged = Die gespeicherten Daten dieses Projekts wurden beschädigt, während es offen war. Lade es herunter, um deine Arbeit zu behalten.
free-space = Platz schaffen
download-original = Originaldaten herunterladen
opened-damaged = { $count ->
        [one] Eine gespeicherte Änderung in diesem Projekt ist
       *[other] { $count } gespeicherte Änderungen in diesem Projekt sind
    } beschädigt. Dies ist eine Kopie von allem, was lesbar war; das Original ist unverändert.
opened-newer = Das Projekt wurde mit einer neueren Version von Mindmap gespeichert. Es blieb unverändert, und dies hier ist ein leeres. Lade zum Aktualisieren neu und öffne es dann aus der Projektliste.
load-failed = Mindmap konnte nicht geladen werden. Prüfe die Verbindung und ob dieser Browser aktuell ist und WebAssembly erlaubt. Deine gespeicherte Arbeit ist unverändert.
crash-title = Etwas ist schiefgelaufen
crash-body = Mindmap wurde wegen eines internen Fehlers beendet. Alles Gespeicherte ist noch in diesem Browser. Der Download enthält auch das Ungespeicherte und lässt sich über die Projektliste öffnen.
crash-download = Meine Arbeit herunterladen
