# Machine-translated from English.

chat = Chat
chat-earlier = Afficher les messages précédents
chat-later = Afficher les messages suivants
chat-latest = ↓ Récents
welcome-title = Que cherchez-vous à dire ?
welcome-body = Pensez tout haut, même en vrac. Le coach pose des questions et propose de placer vos propres mots sur la carte.
welcome-promise = Chaque proposition est vérifiée mot pour mot, et rien n’est ajouté sans votre accord.
brief = Consigne
brief-add = Vous avez une consigne ? Ajoutez-la
brief-hint = Un coach IA la lit avec chaque message. Elle est enregistrée au fil de la saisie et n’est jamais citée comme vos mots.
brief-assignment = Sujet
brief-assignment-example = Collez la question, ou dites à quoi sert le texte
brief-reader = Lecteur
brief-reader-example = Par exemple, le conseil municipal
brief-length = Longueur
brief-length-example = Par exemple, 800 mots
message = Message
message-placeholder = Pensez tout haut…
send = Envoyer
stop = Arrêter
retry = Réessayer
speaker-writer = Vous
speaker-coach = Coach
preference = Tendance du coach à proposer
preference-think = Réflexion
preference-map = Carte
preference-0 = Surtout des questions
preference-1 = Questions et propositions
preference-2 = Surtout des propositions
nudge-reflect = Refléter
nudge-deeper = Approfondir
nudge-connect = Relier les idées
nudge-differently = Autre question
nudge-read-draft = Lire mon brouillon
about-card = À propos de : { $words }
about-cards = À propos de { $count } fiches sélectionnées
about-passage = À propos de « { $words } »
about-source-passage = À propos de { $source } : « { $words } »
about-hint = Le coach voit ceci à côté de votre message.
about-remove = Retirer
turn-stopped = Arrêté.
turn-empty = Le coach a terminé sans répondre.
turn-interrupted = La réponse a été interrompue. Votre message est conservé.
turn-elsewhere = Le coach répond dans un autre onglet.
announce-replying = Le coach répond.
announce-no-reply = Le coach n’a pas terminé sa réponse.
announce-reply = Coach : { $reply }{ $count ->
        [0] {""}
        [one] {" "}Une proposition.
       *[other] {" "}{ $count } propositions.
    }
passage-show = Voir dans le brouillon
passage-gone = Ces mots ne sont plus dans le brouillon.

kind-card = Fiche
kind-idea = Idée
kind-link = Lien
kind-nest = Imbrication
kind-mirror = Reflet
kind-regroup = Regroupement
kind-arrangement = Réagencement
kind-note = Note sur votre brouillon
kind-unknown = Action
accept = Accepter
accept-all = Tout accepter
reject = Rejeter
reject-all = Tout rejeter
choose-parts = Choisir
group-cards = { $count ->
        [one] { $count } fiche
       *[other] { $count } fiches
    }
group-links = { $count ->
        [one] { $count } lien
       *[other] { $count } liens
    }
group-nestings = { $count } à imbriquer
group-inside-first = { $count } dans la première
group-and = { $first }, { $second }
waiting-count = { $count ->
        [one] { $count } proposition en attente
       *[other] { $count } propositions en attente
    }
waiting-title = Propositions en attente
waiting-none = Tout est décidé.
by-hand-write = Écrire une fiche moi-même
by-hand-link = Relier les fiches moi-même
by-hand-link-hint = Sélectionnez une fiche, puis faites glisser son point vers une autre.
by-hand-arrange = Organiser les fiches moi-même
by-hand-arrange-hint = Faites glisser une fiche sur une autre pour l’y placer, ou déplacez les lignes du plan.
apply = Appliquer
proposal-text = Texte de la proposition
proposal-waits = Attend ses fiches
proposal-edit-unused = Une décision a été prise pendant votre modification. Vous aviez écrit :
joint-inside = dans
mirror-intro = Avec vos propres mots, est-ce bien ce que vous voulez dire ?
source-message = Votre message { $number }
source-draft = Votre brouillon
source-gone = Le brouillon ne contient plus ces mots. Il disait : « { $sentence } »
source-elsewhere = D’un message d’un autre projet : « { $sentence } »
source-none = Cette fiche ne cite ni un message ni le brouillon.
show-on-map = Voir sur la carte
decided-accepted = Ajouté : { $kind }
decided-rejected = Rejeté : { $kind }
decided-dropped = Abandonné ({ $kind }) : { $reason }
decided-on-map = Déjà sur la carte
decided-applied = { $kind } appliqué
decided-cancelled = { $kind } annulé
dropped-card-rejected = vous avez rejeté une de ses fiches
dropped-card-gone = une de ses fiches a disparu
dropped-card-changed = une de ses fiches a été reformulée
dropped-on-map = c’est déjà sur la carte
dropped-cycle = une fiche se contiendrait elle-même
dropped-too-deep = l’imbrication serait trop profonde
dropped-subtree-changed = ces fiches ont changé depuis
regroup-opening = Refaites ces fiches ainsi :{" "}
regroup-before = Maintenant
regroup-after = Après
regroup-kept = conservée
regroup-added = nouvelle
regroup-replaced = remplacée
arrangement-moved = déplacée
arrangement-removed = aux archives
archive = Archives
archive-hint = Les fiches qu’un regroupement ou un agencement a retirées de la carte. En restaurer une ne change rien d’autre.
archive-empty = Les archives sont vides.
archive-from = Était dans « { $parent } »

dictate = Dicter
dictation-title = Dicter un message
dictation-notice = Votre navigateur transcrit la parole et peut pour cela envoyer l’audio à son éditeur (Google, Apple ou Microsoft, par exemple). Mindmap ne reçoit jamais l’audio.
dictation-review = Les mots apparaissent dans la zone de message pour que vous les relisiez. Rien ne parvient au coach avant l’envoi.
dictation-agree = Lancer la dictée
dictation-listening = À l’écoute…
dictation-blocked = Le navigateur n’a pas autorisé la dictée. Autorisez le micro pour ce site, puis réessayez.
dictation-no-microphone = Aucun micro n’a été trouvé.
dictation-no-speech = Rien n’a été entendu : la dictée s’est arrêtée.
dictation-network = Le navigateur n’a pas pu joindre son service vocal. Vérifiez votre connexion.
dictation-language = Ce navigateur ne prend pas en charge la dictée dans cette langue.
dictation-failed = Le navigateur n’a pas pu effectuer la dictée.
