# Machine-translated from en.ftl.

language-name = Deutsch
language-direction = ltr
language = Sprache
language-browser = Wie im Browser
language-hint = Alle Sprachen außer Englisch sind maschinell übersetzt und können Fehler enthalten. Der Coach antwortet in der Sprache, in der du schreibst.
language-unavailable = Deine Sprache konnte nicht geladen werden, daher ist Mindmap vorerst auf Englisch.
language-not-saved = Der Speicher dieses Browsers ist voll oder gesperrt, daher lässt sich die Sprache nicht ändern.
close = Schließen
reload = Neu laden
chunk-unavailable = Dieser Teil von Mindmap konnte nicht geladen werden. Prüfe deine Internetverbindung und lade neu. Deine Arbeit ist nicht betroffen.
label-from-draft = Aus deinem Entwurf
label-from-messages = Aus { $count } Nachrichten
label-stitched = Zusammengesetzt
label-condensed = Gekürzt
label-echoes-coach = Greift den Coach auf
label-grouped = Vom Coach gruppiert
label-ai-suggested = Von KI angeregt
label-ai-suggestion = KI-Anregung
label-ai-suggestion-overlap = KI-Anregung · { $percent } % gleich
label-unmatched = Quelle passt nicht
label-imported = Importiert
edit-missing = Das ist nicht mehr da. Vielleicht wurde es in einem anderen Tab geändert.
edit-cycle = Eine Karte kann nicht in sich selbst liegen.
edit-too-deep = Karten lassen sich höchstens { $limit } Ebenen tief unterordnen.
edit-same-card = Eine Verbindung braucht zwei verschiedene Karten.
edit-already-linked = Diese Karten sind schon so verbunden.
edit-empty = Hier fehlt noch Text.
edit-too-long = Das ist länger als die erlaubten { $limit } Zeichen. Kürze es und versuche es erneut.
edit-map-full = Eine Map fasst höchstens { $cards } Karten und { $links } Verbindungen.
cancel = Abbrechen
delete = Löschen
download = Herunterladen
edit = Bearbeiten
more = Mehr
restore = Wiederherstellen
save = Speichern
saved = Gespeichert
settings = Einstellungen
undo = Rückgängig
copy-failed = Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn von Hand.
panes = Bereiche
pane-map = Map
pane-dock = Schreiben
chat-resize = Breite des Chats
chat-hide = Linken Bereich ausblenden
chat-show = Linken Bereich einblenden
dock-resize = Breite des Schreibbereichs
dock-hide = Rechten Bereich ausblenden
dock-show = Rechten Bereich einblenden
level = Stufe
levels-explain = Wie viel der Coach beitragen darf
levels-hint = Auf jeder Stufe liest der Coach deinen Chat, deine Map und deinen Entwurf, und nichts kommt auf die Map, bevor du es annimmst. Eine Änderung gilt ab deiner nächsten Nachricht.
level-0 = L0 · Nur deine Nachrichten
level-0-hint = Karten stammen wortwörtlich aus deinen Nachrichten. Verbindungen und Unterordnungen brauchen einen Satz von dir als Beleg.
level-1 = L1 · Nachrichten und Entwurf
level-1-hint = Karten stammen wortwörtlich aus deinen Nachrichten oder deinem Entwurf. Verbindungen und Unterordnungen brauchen einen Satz von dir als Beleg.
level-2 = L2 · Coach darf anregen
level-2-hint = Der Coach darf auch eigene Ideen, Verbindungen und Unterordnungen vorschlagen. Sie sind violett, gestrichelt und als KI gekennzeichnet.
level-3 = L3 · Wortlaut ungeprüft
level-3-hint = Für Studien. Der Coach darf Karten frei formulieren; was nicht von dir stammt, wird als KI gekennzeichnet.
this-project = Dieses Projekt
adoption = Karten kennzeichnen, die eine KI-Anregung übernehmen
adoption-hint = Stammt mindestens die Hälfte einer neuen oder bearbeiteten Karte aus einer früheren Anregung, wird sie als „KI-Anregung“ gekennzeichnet, samt Anteil.
study = Studie
study-hint = Wenn du an einer Studie teilnimmst, gib den Code ein, den du von der Studienleitung bekommen hast.
study-code = Studiencode
study-join = Teilnehmen
study-leave = Studie verlassen
study-chip = Studie · { $participant }
study-joined = Du nimmst als { $participant } teil, auf Stufe L{ $level }.
study-bad-code = Ein Studiencode besteht aus Teilnahmekennung, Bindestrich und einer Stufe von 0 bis 3, etwa P07-2.
study-bad-link = Dieser Studienlink braucht eine Teilnahmekennung und eine Stufe von 0 bis 3. Bitte die Studienleitung um einen neuen.
study-not-remembered = Dieser Browser kann sich die Studie nicht merken. Öffne den Studienlink nach dem Neuladen erneut.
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
chat = Chat
chat-earlier = Frühere Nachrichten anzeigen
chat-latest = ↓ Neueste
welcome-title = Was möchtest du sagen?
welcome-body = Denk laut, so ungeordnet du magst. Der Coach stellt Fragen und schlägt vor, deine eigenen Worte auf die Map zu setzen.
welcome-promise = Jeder Vorschlag wird Wort für Wort geprüft, und nichts wird übernommen, bevor du es annimmst.
message = Nachricht
message-placeholder = Denk laut…
send = Senden
stop = Stopp
retry = Nochmal
speaker-writer = Du
speaker-coach = Coach
lean = Wie viel der Coach vorschlägt
lean-think = Denken
lean-map = Map
lean-0 = Vor allem Fragen
lean-1 = Fragen und Vorschläge
lean-2 = Vor allem Vorschläge
nudge-reflect = Spiegeln
nudge-deeper = Vertiefen
nudge-connect = Ideen verbinden
nudge-differently = Anders fragen
about-card = Zu: { $words }
about-cards = Zu { $count } ausgewählten Karten
about-passage = Zu „{ $words }“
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
kind-unknown = Aktion
accept = Annehmen
accept-all = Alle { $count } annehmen
reject = Ablehnen
apply = Anwenden
proposal-text = Text des Vorschlags
proposal-waits = Wartet auf die Karten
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
decided-applied = Umgruppierung angewendet
decided-cancelled = Umgruppierung abgebrochen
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
archive = Archiv
archive-hint = Karten, die eine Umgruppierung ersetzt hat. Stellst du eine wieder her, ändert sich sonst nichts auf der Map.
archive-empty = Das Archiv ist leer.
archive-from = War in „{ $parent }“
refused = { $kind } blockiert
refused-why = Warum
refusal-malformed = Die Anfrage des Coachs hatte keine Form, die Mindmap prüfen kann.
refusal-too-long = Der Text war länger als { $limit } Zeichen.
refusal-not-run = Der Coach hatte in dieser Runde keine Versuche mehr, daher wurde das nicht versucht.
refusal-too-many = Der Coach hatte in dieser Runde schon { $limit } Vorschläge gemacht.
refusal-piece-count = Eine Karte besteht aus 1 bis { $limit } Stücken deiner Worte.
refusal-no-words = Es enthielt keine Wörter.
refusal-absent = „{ $piece }“ hast du nicht wortwörtlich geschrieben.
refusal-inside-words = „{ $piece }“ schneidet ein Wort ab. Du hast „{ $stretch }“ geschrieben.
refusal-only-in-draft = „{ $piece }“ steht nur in deinem Entwurf, den der Coach auf L0 nicht zitieren darf.
refusal-no-ideas = Eigene Ideen darf der Coach nur auf L2 vorschlagen.
refusal-unknown-card = Es gibt keine Karte „{ $name }“.
refusal-same-card = Eine Karte wurde mit sich selbst verbunden.
refusal-evidence-count = Es braucht ein oder zwei Textstellen von dir als Beleg.
refusal-evidence-apart = Die Belege stammten nicht aus einer Nachricht oder aus zwei aufeinanderfolgenden.
refusal-not-in-evidence = „{ $words }“ kommt in deinen zitierten Worten nicht vor.
refusal-evidence-order = Du hast diese Karten nicht in dieser Reihenfolge mit diesen Worten verbunden.
refusal-evidence-overlap = Beide Karten beruhen auf denselben Worten von dir.
refusal-claim-count = Eine Spiegelung hat 1 bis { $limit } Aussagen, jede mit Text.
refusal-mirror-overlap = Dein Gedanke wurde in den Worten des Coachs wiedergegeben.
refusal-mirror-evidence = Es wurden Worte zitiert, die du nicht geschrieben hast.
refusal-mirror-one-message = Eine Aussage stützte sich auf mehrere Nachrichten, was L0 nicht erlaubt.
refusal-mirror-order = Die Reihenfolge deiner Worte wurde geändert.
refusal-mirror-negation = Eine Verneinung fehlte, was deine Aussage umkehren würde.
refusal-mirror-unsupported = Es kamen Wörter hinzu, die nicht im Beleg stehen.
refusal-not-requested = Du hast in deinen letzten beiden Nachrichten nicht um eine Umgruppierung gebeten.
refusal-child-count = Eine Umgruppierung hat 1 bis { $limit } Karten.
refusal-not-beneath = Es sollte eine Karte bleiben, die nicht in dieser liegt.
refusal-on-map = Das ist schon auf der Map.
refusal-pending = Das wurde schon vorgeschlagen.
refusal-declined = Das hast du schon abgelehnt und seitdem nicht wieder gesagt.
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
connect-title = Mindmap
connect-pitch = Denk laut mit einem Coach, und am Ende steht eine Map aus deinen eigenen Worten.
connect-launcher = Melde dich mit deinem Konto bei Writing Tools an, oder öffne Mindmap aus der Seitenleiste von Writing Tools, um dein Dokument mitzubringen.
connect-privacy = Deine Arbeit wird in diesem Browser gespeichert. Wenn du eine Nachricht sendest, gehen Gespräch, Map und Entwurf über Writing Tools an die KI.
connect-waiting = Verbinde mit Writing Tools…
sign-in = Anmelden
sign-in-no-storage = Die Anmeldung braucht Websitedaten, die dieser Browser sperrt oder für die er keinen Platz hat.
disconnect = Trennen
account-connected = Mit Writing Tools verbunden.
account-none = Nicht angemeldet.
denial-foreign = Dieser Link nennt einen Server, den diese Mindmap-Installation nicht nutzt, und wurde ignoriert. Öffne Mindmap erneut aus Writing Tools oder melde dich an.
denial-grant = Dieser Startlink ist abgelaufen oder wurde schon benutzt. Öffne Mindmap erneut aus Writing Tools oder melde dich an.
denial-stray = Die Anmeldung hat zu lange gedauert oder wurde nicht in diesem Tab begonnen. Bitte melde dich erneut an.
denial-refused = Writing Tools hat dich nicht angemeldet. { $reason }
denial-unreachable = Writing Tools ist nicht erreichbar. Prüfe deine Internetverbindung und starte Mindmap dann erneut oder melde dich an.
handover-title = Mit deinem Dokument beginnen?
handover-body = Du hast ein Dokument aus Writing Tools mitgebracht und hier auch gespeicherte Arbeit. So oder so wird nichts überschrieben.
handover-new = Neues Projekt beginnen
handover-continue = Gespeichertes fortsetzen
coach-badge-practice = Übungscoach · ohne KI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Dein Modell · { $model }
coach-badge-unset = Kein Modell gewählt
coach-heading = Coach
coach-practice = Übungscoach
coach-practice-hint = Ohne KI. Er schlägt deine eigenen Satzteile vor und stellt Standardfragen. Nichts verlässt diesen Browser.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Ein KI-Coach, über dein Konto bei Writing Tools.
coach-custom = Dein eigenes Modell
coach-custom-hint = Jeder OpenAI-kompatible Server, gehostet oder auf diesem Computer.
server-presets = Vorlagen
server-address = Adresse
server-model = Modell
server-key = API-Schlüssel
server-key-hint = Optional. Wird beim Schließen des Tabs vergessen
server-transport = Übertragung
server-context = Kontext (Tokens)
transport-responses_tools = Responses mit Tools (große Modelle)
transport-chat_json = Chat mit JSON (kleine Modelle)
flaw-address = Die Adresse muss mit http:// oder https:// beginnen und darf weder Leerzeichen noch Passwort oder Abfrageparameter enthalten.
flaw-model = Gib den Namen eines Modells ein.
flaw-model-listed = Der Server ist erreichbar. Wähle jetzt eines seiner Modelle, etwa { $model }.
flaw-context = Der Kontext muss zwischen { $least } und { $most } Tokens liegen.
trial = Verbindung testen
trial-message = Hallo. Ich möchte über meinen Essay nachdenken.
trial-running = Das Modell wird gefragt. Auf diesem Computer kann das eine Minute dauern…
trial-passed = Es funktioniert: Das Modell hat geantwortet.
notice-signed-out = Melde dich an, um mit dem Coach zu sprechen. Deine Arbeit und deine Nachricht bleiben erhalten.
notice-barred = Dieses Konto darf die KI nicht nutzen, daher ist das Senden aus. Du kannst weiter annehmen, ablehnen, bearbeiten und exportieren.
notice-unset = Richte dein Modell in den Einstellungen fertig ein oder wähle dort den Übungscoach.
allowance-resets = Es wird zurückgesetzt am { $time }.
allowance-nearing = Du hast mindestens 80 % deines KI-Kontingents verbraucht. { $resets }
allowance-fallback = Dein KI-Kontingent ist aufgebraucht, daher antwortet ein kleineres Modell. { $resets }
allowance-substituted = Dein KI-Kontingent ist aufgebraucht, daher antwortet ein kleineres Modell: { $model }. { $resets }
allowance-blocked = Der Coach pausiert, bis wieder KI-Kontingent verfügbar ist. { $resets }
model-substituted = { $model } antwortet anstelle des üblichen Modells.
unseen = Aus Platzmangel sieht der Coach Folgendes nicht: { $list }.
unseen-and = { $first } und { $second }
unseen-messages =
    { $count ->
        [one] deine erste Nachricht
       *[other] deine ersten { $count } Nachrichten
    }
unseen-cards =
    { $count ->
        [one] eine Karte (wähle sie aus, um sie zu zeigen)
       *[other] { $count } Karten (wähle welche aus, um sie zu zeigen)
    }
unseen-draft-words =
    { $count ->
        [one] ein Wort deines Entwurfs
       *[other] { $count } Wörter deines Entwurfs
    }
unseen-message-words =
    { $count ->
        [one] das letzte Wort deiner Nachricht
       *[other] die letzten { $count } Wörter deiner Nachricht
    }
failure-details = Details
failure-unknown = Der Coach konnte nicht antworten. Deine Nachricht ist gespeichert.
failure-offline = Du bist offline. Deine Nachricht ist gespeichert; versuche es erneut, wenn du wieder online bist.
failure-unreachable = Writing Tools ist nicht erreichbar. Prüfe deine Internetverbindung und versuche es erneut.
failure-timed-out = Der Coach hat zu lange gebraucht. Deine Nachricht ist gespeichert.
failure-signed-out = Du wurdest abgemeldet, bevor der Coach antworten konnte. Melde dich an und versuche es erneut.
failure-not-permitted = Dieses Konto darf die KI nicht nutzen.
failure-service = Der Fehler liegt beim KI-Dienst, nicht an deinem Konto. Versuche es später oder sag denen Bescheid, die Writing Tools betreiben.
failure-configuration = Diese Mindmap-Installation nutzt ein Modell oder eine Option, die der Dienst nicht erlaubt. Sag denen Bescheid, die sie betreiben.
failure-allowance = Dein KI-Kontingent ist aufgebraucht. { $resets }
failure-shared-allowance = Das gemeinsame KI-Kontingent aller Schreibenden ist aufgebraucht. { $resets }
failure-busy = Der KI-Dienst ist ausgelastet. Warte kurz und versuche es erneut.
failure-server = Beim KI-Dienst gab es einen Fehler. Versuche es gleich noch einmal.
failure-rejected = Der KI-Dienst hat die Anfrage abgewiesen.
failure-cut = Die Antwort brach vorzeitig ab, daher wurde nichts daraus vorgeschlagen.
failure-incomplete = Der Antwort ging vor dem Ende der Platz aus, daher wurde nichts daraus vorgeschlagen.
failure-filtered = Der Inhaltsfilter des KI-Dienstes hat die Antwort gestoppt. Versuche, es anders zu sagen.
failure-unreadable = Die Antwort des Modells hatte keine Form, die Mindmap lesen kann.
failure-own-unreachable = Keine Antwort von { $address }. Prüfe, ob der Server läuft und Anfragen von dieser Seite erlaubt (CORS).
failure-own-key = Der Server hat den API-Schlüssel abgewiesen oder braucht einen. Gib ihn in den Einstellungen ein; ein Schlüssel bleibt nur, bis sein Tab geschlossen wird.
failure-own-credit = Das Konto zu deinem API-Schlüssel hat kein Guthaben.
failure-own-not-found = { $address } hat kein Modell „{ $model }“ oder bietet diese Übertragung nicht an. Prüfe Modell und Übertragung und ob die Adresse auf /v1 endet.
failure-own-too-long = Die Anfrage war zu lang für dieses Modell. Verringere den Kontext in den Einstellungen oder starte den Server mit einem größeren.
practice-opening =
    { $variant ->
        [0] Was soll jemand nach dem Lesen denken oder tun? Ein grober Satz genügt.
        [2] Versuch es mit einem ganzen Satz, auch wenn er holpert. Wovon bist du bei deinem Thema schon überzeugt?
        [4] Was hat ursprünglich dein Interesse daran geweckt?
       *[other] Worüber schreibst du, und was beschäftigt dich daran?
    }
practice-turned-back = Ich habe keine KI und kann daher weder Fragen beantworten noch für dich schreiben. Was wäre deine eigene beste Antwort?
practice-which-matters = Da steckt viel drin, und ich habe nur einen Teil vorgeschlagen. Wenn du nur einen Gedanken behalten könntest, welcher wäre es?
practice-still-true = Das sind deine eigenen Sätze. Wenn du sie noch einmal liest: Was würdest du ändern?
practice-about =
    { $variant ->
        [0] Was soll jemand beim Lesen mit „{ $words }“ anfangen?
       *[1] Du hast gesagt: „{ $words }“. Wie kommst du darauf?
        [2] Was wäre ein echtes Beispiel für „{ $words }“?
        [3] Wer würde bei „{ $words }“ widersprechen, und mit welchen Worten?
        [4] Angenommen, dein Publikum stimmt „{ $words }“ zu. Was folgt daraus?
        [5] Welches Wort in „{ $words }“ ist am wichtigsten, und was meinst du damit?
    }
practice-beneath =
    { $variant ->
        [0] Was würde deine Meinung zu „{ $words }“ ändern?
       *[1] Warum ist dir „{ $words }“ wichtig?
        [2] Was setzt du voraus, wenn du „{ $words }“ sagst?
        [3] Wann hast du zum ersten Mal gedacht: „{ $words }“?
        [4] Wo trifft „{ $words }“ nicht mehr zu?
        [5] Was hast du zu „{ $words }“ noch nicht gesagt?
    }
practice-between =
    { $variant ->
        [0] Was wäre deinem Publikum schwerer zu zeigen, „{ $words }“ oder „{ $other }“?
       *[1] Was hast du beobachtet, das „{ $words }“ mit „{ $other }“ verbindet?
        [2] Was spielt außer „{ $other }“ noch eine Rolle für „{ $words }“?
        [3] Wenn „{ $other }“ nicht mehr zuträfe, was würde sich ändern?
        [4] Wen betrifft „{ $words }“ am meisten, und wie?
        [5] Welchen Schritt bräuchte dein Publikum zwischen „{ $words }“ und „{ $other }“?
    }
practice-apart = Wie hängt „{ $words }“ mit „{ $other }“ zusammen? Bring beides in einen Satz, mit einem Wort wie „weil“ oder „aber“, dann kann ich die Verbindung vorschlagen.
practice-missing-from = Was wiegt unter „{ $words }“ am schwersten, und was fehlt noch?
practice-which-parts = Welche Karten sollen in „{ $words }“ liegen? Zähle sie nach einem Doppelpunkt auf, etwa „Mach daraus: erstens, zweitens, drittens“.
copy-map = Map kopieren
map-copied = Map kopiert. Sie wird als verschachtelte Liste eingefügt.
map-not-copied = Der Browser hat das Kopieren nicht erlaubt. Nutze stattdessen den Export.
export = Export
export-nothing = Die Map hat noch keine Karten.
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
unopened-not-a-map = Eine Map kann aus Markdown, einer Textgliederung, Word (.docx), OPML, JSON Canvas oder FreeMind (.mm) stammen.
unopened-not-a-draft = Ein Entwurf kann aus Word (.docx), Markdown oder reinem Text stammen. Speichere die Datei in einem dieser Formate oder füge ihren Text ein.
unopened-is-project = Sie ist ein ganzes Mindmap-Projekt. Zieh sie auf diese Seite oder öffne sie über das Projektmenü.
unopened-misnamed = Ihr Name endet auf .{ $extension }, aber sie enthält etwas anderes.
unopened-locked-word = Sie ist eine alte Word-Datei oder hat ein Passwort. Speichere sie in Word als .docx ohne Passwort.
unopened-not-text = Sie ist kein Text in UTF-8. Speichere sie erneut mit der Kodierung UTF-8.
unopened-unreadable = Der Browser konnte sie nicht lesen. Vielleicht ist es ein Ordner, oder sie wurde verschoben.
unopened-damaged-archive = Sie ist beschädigt oder unvollständig. Speichere sie erneut in Word.
unopened-damaged-at = Sie ist in Zeile { $line } beschädigt oder abgeschnitten.
converter-unavailable = Der Teil von Mindmap, der Dateien umwandelt, wurde nicht ausgeführt. Prüfe deine Internetverbindung, lade die Seite neu und versuche es erneut.
drop-on-map = Ablegen, um als Karten zu importieren
drop-on-draft = Ablegen, um als Entwurf zu öffnen
share =
    { $count ->
        [one] { $own } von 1 Karte in deinen Worten
       *[other] { $own } von { $count } Karten in deinen Worten
    }
authorship = Urheberschaft und Aktivität
authorship-report-hint = Eine druckbare Seite für Lehrkraft oder Lektorat. Sie zeigt jede Karte neben ihrem Quellsatz und was du angenommen und abgelehnt hast.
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
report-share =
    { $count ->
        [0] Die Map hat keine Karten.
        [one] In den eigenen Worten der schreibenden Person: { $own } von 1 Karte.
       *[other] In den eigenen Worten der schreibenden Person: { $own } von { $count } Karten.
    }
report-origins = Woher die Map stammt
report-limits = Was dieser Bericht zeigen kann und was nicht
report-shows = Er zeigt, dass die Worte jeder zitierten Karte in den Nachrichten oder im Entwurf der schreibenden Person standen, und welche Karten, Verbindungen und Unterordnungen vom KI-Coach stammen. Mindmap vergibt diese Kennzeichnungen nach eigenen Prüfungen; die KI tut das nie. Kein Vorschlag des Coachs kam auf die Map, bevor die schreibende Person ihn angenommen hatte.
report-cannot = Er kann nicht zeigen, wer die Worte getippt hat oder ob sie von anderswo eingefügt wurden, auch aus einer anderen KI. Er ist nicht signiert und kann daher nicht belegen, dass diese Seite oder ihre Projektdatei nicht gefälscht ist. Er betrifft die Map, nicht den fertigen Text.
report-map = Die Map
report-cards = Karten
report-structure = Verbindungen und Unterordnungen
report-offered-structure = Vom Coach vorgeschlagen
report-source = Quelle
report-count = Anzahl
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
source-drafted = Aus dem eigenen Entwurf zitiert
source-echoed = Erst vom Coach gesagt, dann von der schreibenden Person
source-ai = Von der KI angeregt
source-imported = Aus einer Datei importiert
source-unmatched = Passt nicht zur angegebenen Quelle
structure-typed = Selbst erstellt
structure-quoted = Aus Nachrichten der schreibenden Person vorgeschlagen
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
verdict-accepted = Angenommen
verdict-rejected = Abgelehnt
verdict-dropped = Nicht mehr möglich
verdict-pending = Offen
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
branch-name = Name des Zweigs
branch-name-hint = Optional
branch-mode = Ausgangspunkt
branch-primary = Clips. Wähle den, aus dem der Zweig wächst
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
asides = Gespräch und Nebenchats
aside-conversation = Gespräch
aside-tab = Nebenchat { $number }
aside-hint = Temporär
aside-question = Nebenfrage
aside-placeholder = Frag etwas dazu…
aside-ask = Fragen
aside-promote = Als Zweig behalten
aside-close = Nebenchat schließen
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
pane-changed = Geändert, seit du zuletzt nachgesehen hast
