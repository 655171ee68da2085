# Machine-translated from English.

share =
    { $count ->
        [one] { $own } von 1 Karte in deinen Worten
       *[other] { $own } von { $count } Karten in deinen Worten
    }
authorship = Urheberschaft und Aktivität
authorship-report-hint = Ein druckbarer Bericht für Lehrkraft oder Lektorat. Er zeigt deinen ganzen Entwurf, markiert nach der Herkunft der Worte, und jede Karte neben ihrem Quellsatz.
authorship-name = Dein Name (freiwillig)
authorship-language = Sprache des Berichts
authorship-with-conversation = Das ganze Gespräch beifügen
authorship-download = Bericht herunterladen
authorship-history = Wie die Map gewachsen ist
authorship-timeline = Zeitleiste
authorship-step = Schritt { $step } von { $count }
authorship-picture = Die Map bei diesem Schritt
authorship-activity = Aktivität
authorship-earlier = Frühere anzeigen
authorship-reading = Verlauf wird gelesen…
authorship-nothing = Noch ist nichts passiert. Sende eine Nachricht oder füge eine Karte hinzu.
authorship-log = Protokoll herunterladen
authorship-log-hint = Für eine Studie: jeder Schritt als JSON Lines, mit deinen Nachrichten und Karten.
authorship-logging =
    { $consent ->
        [usage] Gemäß deiner Zustimmung in Writing Tools gehen deine Schritte in das dortige Studienprotokoll, ohne Text.
        [ai_output] Gemäß deiner Zustimmung in Writing Tools gehen deine Schritte in das dortige Studienprotokoll, mit den Antworten und Ideen des Coachs.
        [document] Gemäß deiner Zustimmung in Writing Tools gehen deine Schritte in das dortige Studienprotokoll, mit deinen Nachrichten und Karten und den Antworten des Coachs.
       *[none] Nichts geht in das Studienprotokoll von Writing Tools.
    }

event-message = Du hast geschrieben
event-nudge = Du hast dem Coach einen Anstoß gegeben
event-reply = Der Coach hat geantwortet
event-stopped = Du hast den Coach gestoppt
event-failed = Der Coach konnte nicht antworten
event-proposed =
    { $detail ->
        [idea] Der Coach hat eine Idee eingebracht
        [link] Eine Verbindung hat die Prüfungen bestanden
        [nesting] Eine Unterordnung hat die Prüfungen bestanden
        [regroup] Eine Umgruppierung hat die Prüfungen bestanden
       *[card] Eine Karte hat die Prüfungen bestanden
    }
event-refused = Von einer Prüfung blockiert: { $detail }
event-accepted = Du hast angenommen
event-rejected = Du hast abgelehnt
event-dropped = Nicht mehr möglich
event-reopened = Wieder offen
event-card-added = Karte hinzugefügt
event-card-edited = Karte umformuliert
event-card-nested = Karte verschoben
event-card-deleted = Karte entfernt
event-link-added = Verbindung hinzugefügt
event-link-edited = Verbindung geändert
event-link-deleted = Verbindung entfernt
event-many-changes = { $detail } Karten und Verbindungen auf einmal geändert
event-undo = Du hast einen Schritt rückgängig gemacht
event-redo = Du hast einen Schritt wiederholt
event-level-set = Stufe auf { $detail } gesetzt

cause-wording = Nicht der genaue Wortlaut der schreibenden Person
cause-mirror = Eine Spiegelung wich von den Worten der schreibenden Person ab
cause-evidence = Durch keinen Satz der schreibenden Person belegt
cause-idea = Die Stufe erlaubt keine Ideen des Coachs
cause-repeat = Schon auf der Map, vorgeschlagen oder abgelehnt
cause-limit = Zu viele Versuche in einer Runde
cause-invalid = Auf der Map nicht umsetzbar

report = Bericht zur Urheberschaft
report-draft-share = { $own } von { $count } Wörtern des Entwurfs wurden in Mindmap getippt oder stammen aus eigenen Karten.
report-share =
    { $count ->
        [0] Die Map hat keine Karten.
        [one] In den eigenen Worten der schreibenden Person: { $own } von 1 Karte.
       *[other] In den eigenen Worten der schreibenden Person: { $own } von { $count } Karten.
    }
report-pasted = Karten aus Text, der in den Chat eingefügt wurde: { $count }.
report-copied = Dieses Projekt begann als Demo oder als Kopie eines anderen. Tage und Zeit zählen nur die Arbeit seither.
report-author = Verfasst von
report-days-worked = Arbeitstage
report-days = { $count } Tage, { $first } – { $last }
report-time-worked = Arbeitszeit
report-time = { $hours ->
        [0] { $minutes } Min.
       *[other] { $hours } Std. { $minutes } Min.
    }
report-no-ai = Keine KI war beteiligt. Der Übungscoach hat geantwortet; er folgt festen Regeln.
report-coach-practice = Der Übungscoach (ohne KI)
report-coach-unrecorded = Nicht aufgezeichnet
report-coach-none = Keiner hat geantwortet
report-origins = Woher die Worte stammen
report-limits = Was dieser Bericht zeigen kann und was nicht
report-shows = Er zeigt, dass die Worte jeder zitierten Karte in den Nachrichten oder im Entwurf der schreibenden Person standen, und welche Karten, Verbindungen und Unterordnungen vom KI-Coach stammen. Mindmap vergibt diese Kennzeichnungen nach eigenen Prüfungen; die KI tut das nie. Kein Vorschlag des Coachs kam auf die Map, bevor die schreibende Person ihn angenommen hatte.
report-cannot = Er kann nicht zeigen, wer die Worte getippt hat oder ob sie von anderswo abgetippt wurden, auch von einer anderen KI. Eingefügte Worte können durchaus eigene sein. Einfügungen in Karten, Nebenchats und Pausen über fünf Minuten werden nicht gezählt. Er ist nicht signiert und kann daher nicht belegen, dass diese Seite oder ihre Projektdatei nicht gefälscht ist.
report-piece = Der Entwurf
report-map = Die Map
report-cards = Karten
report-structure = Verbindungen und Unterordnungen
report-offered-structure = Vom Coach vorgeschlagen
report-source = Quelle
report-count = Anzahl
report-words = Wörter
report-message = Nachricht { $number }
report-draft = Der Entwurf im damaligen Wortlaut
report-elsewhere = Eine Nachricht in einem anderen Projekt
report-overlap = Die Karte teilt { $current } % ihrer Wörter mit dieser Anregung; der Höchstwert lag bei { $peak } %.
report-levels = Verwendete Stufen
report-allowed = Was der Coach vorschlagen durfte
report-turns = Runden
report-level-0 = Nur Worte aus den Nachrichten der schreibenden Person
report-level-1 = Nur Worte aus Nachrichten und Entwurf der schreibenden Person
report-level-2 = Auch eigene Ideen, Verbindungen und Unterordnungen, als KI gekennzeichnet
report-level-3 = Jeder Wortlaut, als KI gekennzeichnet, wo er nicht von der schreibenden Person stammte
report-proposals = Was der Coach vorgeschlagen hat
report-kind = Art
report-refusals = Was die Prüfungen blockiert haben
report-reason = Grund
report-conversation = Das Gespräch
report-conversation-withheld = Die schreibende Person hat das Gespräch nicht beigefügt.
report-branch = Zweig { $number }
report-branch-deleted = Die schreibende Person hat diesen Zweig gelöscht.
report-writer = Schreibende Person, Nachricht { $number }, auf L{ $level }
report-nudge = Die schreibende Person gab dem Coach per Schaltfläche einen Anstoß
report-coach = Coach
source-typed = Selbst getippt oder umformuliert
source-quoted = Aus eigenen Nachrichten zitiert
source-pasted = Aus Text zitiert, der in den Chat eingefügt wurde
source-drafted = Aus dem eigenen Entwurf zitiert
source-translated = Eigene Idee, von der KI übersetzt
source-echoed = Erst vom Coach gesagt, dann von der schreibenden Person
source-ai = Von der KI angeregt
source-imported = Aus einer Datei importiert
source-unmatched = Passt nicht zur angegebenen Quelle
report-from-typed = In Mindmap getippt oder diktiert
report-from-card = Aus eigenen Karten
report-from-outside = Eingefügt oder aus einer Datei geöffnet
report-from-echoed = Greift Worte des Coachs auf
report-from-ai = Aus Karten, die die KI angeregt oder übersetzt hat
report-from-unrecorded = Geschrieben, bevor dies aufgezeichnet wurde
structure-typed = Selbst erstellt
structure-quoted = Aus Nachrichten der schreibenden Person vorgeschlagen
structure-pasted = Aus Text vorgeschlagen, der in den Chat eingefügt wurde
structure-drafted = Aus dem Entwurf der schreibenden Person vorgeschlagen
structure-echoed = Erst vom Coach gesagt, dann von der schreibenden Person
structure-ai = Von der KI angeregt
structure-imported = Aus einer Datei importiert
structure-unmatched = Passt nicht zur angegebenen Quelle
report-kind-card = Karte
report-kind-idea = Idee
report-kind-link = Verbindung
report-kind-nesting = Unterordnung
report-kind-regroup = Umgruppierung
report-kind-arrangement = Anordnung
verdict-accepted = Angenommen
verdict-rejected = Abgelehnt
verdict-dropped = Nicht mehr möglich
verdict-pending = Offen
report-from-cited = Von anderen, aus einer Quelle
source-cited = Von anderen, aus einer Quelle
review = Projektdateien durchsehen
review-leave = Zurück zu meinem Projekt
review-hint = Für Lehrende und Forschende. Wähle heruntergeladene Projektdateien aus oder lege sie hier ab. Nichts wird hochgeladen oder zu deinen Projekten hinzugefügt.
review-files = Dateien zum Durchsehen
review-count = Projekte: { $count }
review-reading = Wird gelesen … noch { $count }.
review-participants = participants.csv herunterladen
review-proposals = proposals.csv herunterladen
review-foreign = „{ $name }“ ist keine Mindmap-Projektdatei.
review-incomplete = „{ $name }“ ließ sich nicht ganz lesen. Gezählt wird, was lesbar war.
review-no-work = „{ $name }“ enthält keine Arbeit außer solcher aus der Demo oder einer Kopie.
review-repeat = Ein Projekt in „{ $name }“ wird ausgelassen, weil „{ $other }“ es auch enthält.
review-who = Name oder Code
review-days = Tage
review-time = Zeit
review-map = Karten der Map
review-draft = Wörter des Entwurfs
review-own = Eigene
review-outside = Von außen
review-percent = { $percent } %
review-shares-hint = „Von außen“ heißt eingefügt, aus einer Datei geöffnet oder aus einer Quelle zitiert. Eingefügtes kann durchaus Eigenes sein. „Coach“ heißt vom Coach angeregt oder aufgegriffen. Diese Dateien sind nicht signiert.
review-back = Alle Dateien
review-position = { $number } von { $count }
review-previous = Zurück
review-next = Weiter
review-event-message = Nachricht geschrieben
review-event-nudge = Dem Coach einen Anstoß gegeben
review-event-stopped = Den Coach gestoppt
review-event-accepted = Angenommen
review-event-rejected = Abgelehnt
review-event-undo = Einen Schritt rückgängig gemacht
review-event-redo = Einen Schritt wiederholt
