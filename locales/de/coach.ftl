# Machine-translated from English.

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
denial-no-sign-in = Dieser Server von Writing Tools hat keine Anmeldung. Öffne Mindmap erneut aus der Seitenleiste von Writing Tools. Deine Arbeit bleibt erhalten.
document-title = Dein Dokument aus Writing Tools
document-unnamed = Unbenanntes Dokument
document-changed = „{ $document }“ weicht vom Entwurf in seinem Projekt „{ $project }“ ab. Aktualisierst du den Entwurf, holt Rückgängig den alten zurück.
document-brought = Du hast „{ $document }“ mitgebracht. Das offene Projekt „{ $project }“ enthält schon Arbeit.
document-new = Neues Projekt beginnen
document-update = Entwurf aktualisieren
document-use = Zum Entwurf dieses Projekts machen
document-later = Später entscheiden
document-waiting = „{ $document }“ aus Writing Tools wartet noch.
document-choose = Entscheiden
document-discard = Weglassen

coach-badge-practice = Übungscoach · ohne KI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Dein Modell · { $model }
coach-badge-browser = Modell dieses Browsers
coach-badge-unset = Dein Modell · nicht eingerichtet
coach-heading = Coach
coach-practice = Übungscoach
coach-practice-hint = Ohne KI. Er befragt dich mit Standardfragen und schlägt deine eigenen Worte als Karten vor. Nichts verlässt diesen Browser.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Ein KI-Coach, über dein Konto bei Writing Tools. Dein Text geht an Writing Tools und OpenAI.
coach-browser = Das eingebaute Modell dieses Browsers
coach-browser-hint = Eine kleine KI. Dein Text bleibt auf diesem Gerät. Der Browser lädt vorher eventuell mehrere Gigabyte herunter.
coach-custom = Dein eigenes Modell
coach-custom-hint = Jeder OpenAI-kompatible Server, gehostet oder auf diesem Computer.
practice-is-answering = Der Übungscoach hat keine KI.
connect-ai = KI-Coach verbinden
connect-use = Verwenden
connect-local = Ein Server auf diesem Computer
connect-local-hint = Ollama, llama.cpp oder LM Studio. Dein Text geht nur an dieses Programm.
connect-search = Suchen
local-searching = Suche läuft…
local-none = Kein Modell gefunden. Starte den Server mit einem Modell und erlaube ihm Anfragen von dieser Seite (CORS).
local-blocked = Erlaube in Chrome und Edge außerdem den Zugriff auf das lokale Netzwerk in den Berechtigungen dieser Website. Safari blockiert solche Anfragen; nimm dann einen anderen Browser.
connect-key = Mit einem API-Schlüssel
connect-key-hint = Jede Antwort kann Geld kosten. Der Schlüssel wird vergessen, wenn dieser Tab geschlossen wird.
connect-provider = Dienst
connect-submit = Verbinden
connect-other = Anderen Server oder anderes Modell in den Einstellungen einrichten
text-goes-to = Dein Gespräch, deine Map und dein Entwurf gehen an { $service }.
server-presets = Vorlagen
server-address = Adresse
server-model = Modell
server-key = API-Schlüssel
server-key-hint = Optional. Wird beim Schließen des Tabs vergessen
server-transport = Art der API
server-context = Kontext (Tokens)
server-effort = Denkaufwand
server-effort-automatic = Automatisch
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (die meisten Server)
flaw-address = Die Adresse muss mit http:// oder https:// beginnen und darf weder Leerzeichen noch Passwort oder Abfrageparameter enthalten.
flaw-model = Gib den Namen eines Modells ein.
flaw-model-listed = Der Server ist erreichbar. Wähle jetzt eines seiner Modelle, etwa { $model }.
flaw-context = Der Kontext muss zwischen { $least } und { $most } Tokens liegen.
ollama-context-hint = Ollama verwirft stillschweigend Text, der nicht in seinen Kontext passt. Stelle seine Kontextlänge auf mindestens 8192.
ollama-context-small = Ollama gibt diesem Modell nur { $tokens } Tokens und würde einen Teil deines Textes verwerfen. Stelle die Kontextlänge in seinen Einstellungen oder mit OLLAMA_CONTEXT_LENGTH auf mindestens 8192 und versuche es erneut.
trial = Verbindung testen
trial-message = Hallo. Ich möchte über meinen Essay nachdenken.
trial-running = Das Modell wird gefragt. Auf diesem Computer kann das eine Minute dauern…
trial-browser = Das Modell wird gefragt. Muss der Browser es erst herunterladen, kann das viele Minuten dauern; du kannst den Dialog solange schließen…
trial-passed = Es funktioniert: Das Modell hat geantwortet.
model-link-followed = { $model } auf diesem Computer ist jetzt dein Coach.
trial-empty = Der Server hat geantwortet, aber das Modell hat keinen Text geliefert. Versuche ein anderes Modell oder die andere Art der API.
trial-no-effort = Es hat den Denkaufwand abgelehnt, daher wird keiner gesendet.
trial-context-lowered = Der Kontext beträgt jetzt { $tokens } Tokens, wie auf dem Server.

notice-signed-out = Melde dich an, um mit dem Coach zu sprechen. Deine Arbeit und deine Nachricht bleiben erhalten.
notice-launch-again = Dein Start ist abgelaufen, daher protokolliert die Studie nicht mehr. Öffne Mindmap erneut aus Writing Tools. Deine Arbeit bleibt erhalten.
notice-barred = Dieses Konto darf die KI nicht nutzen, daher ist das Senden aus. Du kannst weiter annehmen, ablehnen, bearbeiten und exportieren.
change-account = Für ein anderes Konto wechsle es auf der Seite von Writing Tools, trenne dann in den Einstellungen die Verbindung und melde dich neu an.
notice-unset = Richte dein Modell in den Einstellungen fertig ein oder wähle dort den Übungscoach. { $problem }
allowance-resets = Es wird zurückgesetzt am { $time }.
allowance-nearing = Mindestens 80 % des KI-Kontingents sind verbraucht. { $resets }
allowance-fallback = Das KI-Kontingent ist aufgebraucht, daher antwortet ein kleineres Modell. { $resets }
allowance-substituted = Das KI-Kontingent ist aufgebraucht, daher antwortet ein kleineres Modell: { $model }. { $resets }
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
failure-busy-for = Der KI-Dienst ist ausgelastet und bittet um eine Pause. Versuche es in { $seconds } s erneut.
failure-server = Beim KI-Dienst gab es einen Fehler. Versuche es gleich noch einmal.
failure-rejected = Der KI-Dienst hat die Anfrage abgewiesen.
failure-cut = Die Antwort brach vorzeitig ab.
failure-incomplete = Der Antwort ging vor dem Ende der Platz aus.
failure-in-branch = Keine Antwort in „{ $name }“. { $reason }
failure-filtered = Der Inhaltsfilter des KI-Dienstes hat die Antwort gestoppt. Versuche, es anders zu sagen.
failure-unreadable = Die Antwort des Modells hatte keine Form, die Mindmap lesen kann.
failure-web-page = { $address } hat eine Webseite statt einer Modellantwort geliefert. Prüfe die Adresse, die meist auf /v1 endet, und ob dieses Netzwerk eine Anmeldung verlangt.
failure-own-unreachable = Keine Antwort von { $address }. Prüfe, ob der Server läuft und Anfragen von dieser Seite erlaubt (CORS).
failure-own-key = Der Server hat den API-Schlüssel abgewiesen oder braucht einen. Gib ihn in den Einstellungen ein; ein Schlüssel bleibt nur, bis sein Tab geschlossen wird.
failure-own-credit = Das Konto zu deinem API-Schlüssel hat kein Guthaben.
failure-own-not-found = { $address } hat kein Modell „{ $model }“ oder nicht diese Art der API. Prüfe beides in den Einstellungen und ob die Adresse auf /v1 endet.
failure-own-too-long = Die Anfrage war zu lang für dieses Modell. Verringere den Kontext in den Einstellungen oder starte den Server mit einem größeren.
failure-browser-unavailable = Dieser Browser konnte sein Modell nicht ausführen. Vielleicht fehlt Arbeitsspeicher oder Speicherplatz, oder der Download schlug fehl. Wähle in den Einstellungen einen anderen Coach.
failure-browser-too-long = Das ist zu viel Text für das Modell des Browsers. Wähle in den Einstellungen einen anderen Coach.

practice-opening =
    { $variant ->
        [0] Was soll jemand nach dem Lesen denken oder tun? Ein grober Satz genügt.
        [1] Versuch es mit einem ganzen Satz, auch wenn er holpert. Wovon bist du bei deinem Thema schon überzeugt?
        [2] Was hat ursprünglich dein Interesse daran geweckt?
       *[other] Worüber schreibst du, und was beschäftigt dich daran?
    }
practice-which-matters = Da steckt viel drin, und ich habe nur einen Teil vorgeschlagen. Wenn du nur einen Gedanken behalten könntest, welcher wäre es?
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
practice-no-ai = Ich habe keine KI und kann daher weder Fragen beantworten noch für dich lesen, schreiben oder Aufträge ausführen.
practice-mirrored = Das scheinen bisher deine wichtigsten Punkte zu sein.
practice-nothing-to-mirror = Ich habe noch keinen Punkt gefunden, den ich wiedergeben könnte.
practice-list-the-parts = Unter „{ $words }“ habe ich nichts zum Aufteilen gefunden. Starte das Umgruppieren erneut und liste die neuen Karten mit Kommas auf.
practice-left-notes = Ich habe keine KI und kann deinen Entwurf nicht wirklich lesen. Ich habe Standardfragen neben einige Sätze an seinem Anfang gesetzt.
practice-out-of-questions = Ich habe keine neue Frage. Nenne mir einen neuen Gedanken oder fang an, nach deiner Map zu schreiben.
practice-note =
    { $variant ->
       *[0] Was müssten Lesende sehen, um das zu glauben?
        [1] Wer würde hier widersprechen, und warum?
        [2] Wie dient das deinem Hauptgedanken?
    }
practice-introduction = Ich stelle ein paar Fragen und schlage deine Antworten als Gliederung vor. Sag „weiter“, um eine auszulassen.
practice-research-question =
    { $way ->
        [research] Welche Frage soll deine Arbeit beantworten?
       *[simple] Was willst du herausfinden? Beginne etwa mit „warum“ oder „wie“.
    }
practice-finding = Was ist nach deinem bisherigen Wissen deine beste Antwort auf „{ $words }“, in einem Satz?
practice-claim =
    { $way ->
        [argument] Wovon willst du deine Lesenden überzeugen? Ein grober Satz genügt.
        [research] Was wird deine Arbeit voraussichtlich zeigen? Ein grober Satz genügt.
        [personal] Was hast du begriffen, das dieser Essay zeigen soll? Ein grober Satz genügt.
       *[simple] Wenn dich jemand fragte, was du über dein Thema denkst: Was würdest du sagen, in einem ganzen Satz?
    }
practice-reason =
    { $way ->
        [argument] Was ist dein stärkster Grund für „{ $words }“?
        [research] Was spricht vor allem für „{ $words }“?
        [personal] Was hat dich zu der Einsicht „{ $words }“ gebracht?
       *[simple] Jemand hört „{ $words }“ und fragt, warum. Was sagst du zuerst?
    }
practice-second-reason = Was ist ein weiterer Grund für „{ $words }“?
practice-third-reason = Gibt es einen dritten Grund für „{ $words }“? Wenn nicht, sag „nein“.
practice-evidence =
    { $way ->
        [argument] Welche Tatsache oder welches Beispiel belegt „{ $words }“?
        [research] Welche Quelle oder welcher Befund zeigt „{ $words }“?
        [personal] Welcher Moment zeigt „{ $words }“?
       *[simple] Was hast du gesehen, gehört oder gelesen, das „{ $words }“ stützt?
    }
practice-objection =
    { $way ->
        [argument] Was ist der beste Einwand gegen „{ $words }“?
        [research] Welche andere Erklärung oder welcher Befund spricht gegen „{ $words }“?
        [personal] Welchen Zweifel hast du noch an „{ $words }“?
       *[simple] Denk an eine Person, die „{ $words }“ nicht gelten ließe. Was würde sie sagen?
    }
practice-rebuttal = Was entgegnest du auf „{ $words }“?
practice-review = Mehr frage ich für eine Gliederung nicht. Nimm an, was du behalten willst, und lies die Map von oben: Was würde Lesenden noch fehlen?
start-heading = Was schreibst du?
start-argument = Eine Erörterung
start-research = Eine wissenschaftliche Arbeit
start-personal = Einen persönlichen Essay
start-talk = Erst mal nur reden
