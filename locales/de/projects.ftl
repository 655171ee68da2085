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
project-damaged = Beschädigt
project-deleted-elsewhere = Dieses Projekt wurde in einem anderen Tab gelöscht.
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
backup-partial = Der Speicher dieses Browsers hat nicht geantwortet; in dieser Sicherung können Projekte fehlen. Versuche es noch einmal.
backup-reminder = Ein Teil deiner Arbeit ist seit über einer Woche ungesichert und liegt nur in diesem Browser.
backup-later = Jetzt nicht
folder-choose = Kopie in einem Ordner führen
folder-active = Jedes Projekt wird bei jeder Änderung in den Ordner „{ $name }“ kopiert.
folder-paused = Das Kopieren in den Ordner „{ $name }“ pausiert, bis du es wieder erlaubst.
folder-failed = In den Ordner „{ $name }“ ließ sich keine Kopie schreiben. Vielleicht wurde er verschoben, oder der Datenträger ist voll.
folder-resume = Weiter kopieren
folder-stop = Nicht mehr kopieren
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
file-left-newer = Ausgelassen, weil von einer neueren Mindmap-Version gespeichert: { $count }.
file-too-large = „{ $name }“ ist größer als die erlaubten { $limit } MB.
file-foreign = „{ $name }“ ist keine Mindmap-Projektdatei. Nutze für Maps aus anderen Programmen „Map importieren“.
file-newer = „{ $name }“ wurde mit einer neueren Version von Mindmap gespeichert. Lade zum Aktualisieren neu und öffne die Datei erneut.
file-damaged = „{ $name }“ ist beschädigt oder unvollständig und konnte nicht gelesen werden.
unsaved = Nicht gespeichert.
saving = Speichert…
unsaved-full = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterarbeiten; sobald Platz ist, wird wieder automatisch gespeichert.
unsaved-newer = Eine neuere Version von Mindmap hat dieses Projekt in einem anderen Tab geändert. Sichere, was hier neu ist, und lade dann neu.
unsaved-erased = Dieses Projekt wurde in einem anderen Tab endgültig gelöscht. Was du hier siehst, geht beim Verlassen verloren.
project-keep-as-new = Als neues Projekt behalten
free-space = Platz schaffen
download-original = Originaldaten herunterladen
opened-damaged = Ein Teil dieses Projekts ist beschädigt. Dies ist eine Kopie von allem, was lesbar war; das Original ist unverändert.
opened-newer = Das Projekt wurde mit einer neueren Version von Mindmap gespeichert. Es blieb unverändert, und dies hier ist ein leeres. Lade zum Aktualisieren neu und öffne es dann aus der Projektliste.
opened-unavailable = Das Projekt ließ sich nicht lesen, weil der Speicher dieses Browsers nicht antwortet. Es ist unverändert, und dies ist ein leeres.
unsent-damaged = Noch nicht gesendeter Text wurde im Speicher dieses Browsers beschädigt. Was lesbar war, steht wieder in seinem Feld; bitte prüfe es.
conflict-copied = Zwei Tabs haben ein Projekt so geändert, dass es sich nicht zusammenführen ließ. Eine Fassung bleibt als wiederhergestellte Kopie erhalten.
conflict-open = Kopie öffnen
load-failed = Mindmap konnte nicht geladen werden. Prüfe die Verbindung und ob dieser Browser aktuell ist und WebAssembly erlaubt. Deine gespeicherte Arbeit ist unverändert.
crash-title = Etwas ist schiefgelaufen
crash-body = Mindmap wurde wegen eines internen Fehlers beendet. Alles Gespeicherte ist noch in diesem Browser. Der Download enthält auch das Ungespeicherte und lässt sich über die Projektliste öffnen.
crash-download = Meine Arbeit herunterladen
