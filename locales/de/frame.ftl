# Machine-translated from English.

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
pane-side-panel = Schreiben
chat-resize = Breite des Chats
chat-hide = Linken Bereich ausblenden
chat-show = Linken Bereich einblenden
side-panel-resize = Breite des Schreibbereichs
side-panel-hide = Rechten Bereich ausblenden
side-panel-show = Rechten Bereich einblenden

level = Stufe
levels-explain = Wie viel der Coach beitragen darf
levels-hint = Auf jeder Stufe liest der Coach deinen Chat, deine Map und deinen Entwurf, und nichts kommt auf die Map, bevor du es annimmst. Eine Änderung gilt ab deiner nächsten Nachricht.
level-0 = Nur deine Nachrichten
level-0-hint = Karten stammen wortwörtlich aus deinen Nachrichten. Verbindungen und Unterordnungen brauchen einen Satz von dir als Beleg.
level-1 = Nachrichten und Entwurf
level-1-hint = Karten stammen wortwörtlich aus deinen Nachrichten oder deinem Entwurf. Verbindungen und Unterordnungen brauchen einen Satz von dir als Beleg.
level-2 = Coach darf anregen
level-2-hint = Der Coach darf auch eigene Ideen, Verbindungen und Unterordnungen vorschlagen. Sie sind violett, gestrichelt und als KI gekennzeichnet.
level-3 = Wortlaut ungeprüft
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

pane-changed = Geändert, seit du zuletzt nachgesehen hast
