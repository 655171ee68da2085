# Machine-translated from en.ftl.

language-name = Français
language-direction = ltr
language = Langue
language-browser = Celle du navigateur
language-hint = Toutes les langues sauf l’anglais sont traduites automatiquement et peuvent contenir des erreurs. Le coach répond dans la langue où vous écrivez.
language-unavailable = Votre langue n’a pas pu être chargée. Mindmap est donc en anglais pour l’instant.
language-not-saved = Le stockage de ce navigateur est plein ou bloqué : impossible de changer de langue.
close = Fermer
reload = Recharger
chunk-unavailable = Cette partie de Mindmap n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez. Votre travail est intact.
label-from-draft = De votre brouillon
label-from-messages = De { $count } messages
label-stitched = Assemblé
label-condensed = Condensé
label-echoes-coach = Reprend le coach
label-grouped = Groupé par le coach
label-ai-suggested = Suggéré par l’IA
label-ai-suggestion = Suggestion de l’IA
label-ai-suggestion-overlap = Suggestion de l’IA · { $percent } % en commun
label-unmatched = Source non conforme
label-imported = Importé
edit-missing = Cet élément n’est plus là. Il a peut-être été modifié dans un autre onglet.
edit-cycle = Une fiche ne peut pas se contenir elle-même.
edit-too-deep = Les fiches s’imbriquent sur { $limit } niveaux au plus.
edit-same-card = Un lien demande deux fiches différentes.
edit-already-linked = Ces fiches sont déjà reliées ainsi.
edit-empty = Il faut du texte.
edit-too-long = Ce texte dépasse la limite de { $limit } caractères. Raccourcissez-le et réessayez.
edit-map-full = Une carte contient au plus { $cards } fiches et { $links } liens.
cancel = Annuler
delete = Supprimer
download = Télécharger
edit = Modifier
more = Plus
restore = Restaurer
save = Enregistrer
saved = Enregistré
settings = Réglages
undo = Annuler
copy-failed = Le navigateur n’a pas autorisé la copie. Sélectionnez le texte et copiez-le à la main.
panes = Volets
pane-map = Carte
pane-dock = Écriture
chat-resize = Largeur du chat
chat-hide = Masquer le volet gauche
chat-show = Afficher le volet gauche
dock-resize = Largeur du volet d’écriture
dock-hide = Masquer le volet droit
dock-show = Afficher le volet droit
level = Niveau
levels-explain = Ce que le coach peut ajouter
levels-hint = À tous les niveaux, le coach lit votre chat, votre carte et votre brouillon, et rien n’arrive sur la carte sans votre accord. Un changement s’applique dès votre prochain message.
level-0 = L0 · Vos messages seuls
level-0-hint = Les fiches viennent mot pour mot de vos messages. Liens et imbrications doivent s’appuyer sur une de vos phrases.
level-1 = L1 · Messages et brouillon
level-1-hint = Les fiches viennent mot pour mot de vos messages ou de votre brouillon. Liens et imbrications doivent s’appuyer sur une de vos phrases.
level-2 = L2 · Le coach peut suggérer
level-2-hint = Le coach peut aussi proposer ses propres idées, liens et imbrications. Ils sont en violet, en pointillé et marqués IA.
level-3 = L3 · Texte non vérifié
level-3-hint = Pour les études. Le coach formule librement les fiches, et tout ce qui n’est pas de vous est marqué IA.
this-project = Ce projet
adoption = Marquer les fiches qui reprennent une suggestion de l’IA
adoption-hint = Quand au moins la moitié d’une fiche nouvelle ou modifiée vient d’une suggestion antérieure, elle est marquée « Suggestion de l’IA », avec la part en commun.
study = Étude
study-hint = Si vous participez à une étude, saisissez le code fourni par l’équipe de recherche.
study-code = Code d’étude
study-join = Rejoindre l’étude
study-leave = Quitter l’étude
study-chip = Étude · { $participant }
study-joined = Vous participez sous le nom { $participant }, au niveau L{ $level }.
study-bad-code = Un code d’étude comprend un nom de participant, un tiret et un niveau de 0 à 3, par exemple P07-2.
study-bad-link = Ce lien d’étude doit indiquer un participant et un niveau de 0 à 3. Demandez-en un nouveau à l’équipe de recherche.
study-not-remembered = Ce navigateur ne peut pas mémoriser l’étude. Rouvrez le lien de l’étude après un rechargement.
untitled = Sans titre
name-copy = { $name } (copie)
name-recovered = { $name } (récupéré)
load-demo = Charger la démo
projects = Projets
projects-all = Tous les projets et sauvegardes…
projects-deleted = Supprimés
projects-deleted-hint = Ils occupent de l’espace tant que vous ne les effacez pas.
project-new = Nouveau projet
project-rename = Renommer
project-name = Nom du projet
project-duplicate = Dupliquer
project-delete = Supprimer le projet
project-deleted = Projet « { $name } » supprimé.
delete-no-room = Le stockage de ce navigateur est plein ou bloqué : cette action n’a pas pu être enregistrée.
project-erase = Effacer
project-erase-sure = Effacer pour de bon ?
project-open-file = Ouvrir un fichier de projet
storage = Stockage
storage-used = { $percent } % de l’espace de ce navigateur est utilisé
storage-persistent = Votre travail n’est conservé que dans ce navigateur, qui a accepté de ne pas l’effacer.
storage-evictable = Votre travail n’est conservé que dans ce navigateur, qui peut effacer les données d’un site inutilisé.
backup-download = Tout sauvegarder
backup-last = Dernière sauvegarde : { $date }.
backup-never = Vous n’avez pas encore fait de sauvegarde.
file-opened = { $count ->
        [one] { $count } projet ouvert.
       *[other] { $count } projets ouverts.
    }{ $damaged ->
        [0] {""}
        [one] {" "}Un projet était endommagé : il en manque une partie.
       *[other] {" "}{ $damaged } étaient endommagés : il en manque des parties.
    }{ $unmatched ->
        [0] {""}
        [one] {" "}Une fiche ne correspond pas à sa source et est signalée.
       *[other] {" "}{ $unmatched } fiches ne correspondent pas à leurs sources et sont signalées.
    }
file-too-large = « { $name } » dépasse la limite de { $limit } Mo.
file-foreign = « { $name } » n’est pas un fichier de projet Mindmap. Pour la carte d’un autre outil, utilisez « Importer une carte ».
file-newer = « { $name } » a été enregistré par une version plus récente de Mindmap. Rechargez pour mettre à jour, puis rouvrez-le.
file-damaged = « { $name } » est endommagé ou tronqué et n’a pas pu être lu.
unsaved = Non enregistré.
unsaved-full = Le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer : l’enregistrement reprendra dès qu’il y aura de la place.
unsaved-waiting = Un autre onglet retient ce projet. Vos modifications attendent ici qu’il enregistre ou se ferme.
unsaved-newer = Une version plus récente de Mindmap a modifié ce projet dans un autre onglet. Téléchargez ce qui est nouveau ici, puis rechargez.
unsaved-damaged = Les données de ce projet ont été endommagées pendant qu’il était ouvert. Téléchargez-le pour conserver votre travail.
free-space = Libérer de l’espace
download-original = Télécharger les données d’origine
opened-damaged = { $count ->
        [one] Une modification enregistrée dans ce projet est endommagée.
       *[other] { $count } modifications enregistrées dans ce projet sont endommagées.
    } Voici une copie de tout ce qui a pu être lu ; l’original n’a pas été modifié.
opened-newer = Ce projet a été enregistré par une version plus récente de Mindmap. Il est resté intact, et celui-ci est vide. Rechargez pour mettre à jour, puis ouvrez-le depuis la liste des projets.
load-failed = Mindmap n’a pas pu se charger. Vérifiez votre connexion, et que ce navigateur est à jour et autorise WebAssembly. Votre travail enregistré est intact.
crash-title = Un problème est survenu
crash-body = Mindmap s’est arrêté à cause d’une erreur interne. Tout ce qui était enregistré est toujours dans ce navigateur. Le fichier à télécharger contient aussi le reste, et s’ouvre depuis la liste des projets.
crash-download = Télécharger mon travail
chat = Chat
chat-earlier = Afficher les messages précédents
chat-latest = ↓ Récents
welcome-title = Que cherchez-vous à dire ?
welcome-body = Pensez tout haut, même en vrac. Le coach pose des questions et propose de placer vos propres mots sur la carte.
welcome-promise = Chaque proposition est vérifiée mot pour mot, et rien n’est ajouté sans votre accord.
message = Message
message-placeholder = Pensez tout haut…
send = Envoyer
stop = Arrêter
retry = Réessayer
speaker-writer = Vous
speaker-coach = Coach
lean = Tendance du coach à proposer
lean-think = Réflexion
lean-map = Carte
lean-0 = Surtout des questions
lean-1 = Questions et propositions
lean-2 = Surtout des propositions
nudge-reflect = Refléter
nudge-deeper = Approfondir
nudge-connect = Relier les idées
nudge-differently = Autre question
about-card = À propos de : { $words }
about-cards = À propos de { $count } fiches sélectionnées
about-passage = À propos de « { $words } »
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
kind-unknown = Action
accept = Accepter
accept-all = Accepter les { $count }
reject = Rejeter
apply = Appliquer
proposal-text = Texte de la proposition
proposal-waits = Attend ses fiches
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
decided-applied = Regroupement appliqué
decided-cancelled = Regroupement annulé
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
archive = Archives
archive-hint = Les fiches remplacées par un regroupement. En restaurer une ne change rien d’autre sur la carte.
archive-empty = Les archives sont vides.
archive-from = Était dans « { $parent } »
refused = Refusé : { $kind }
refused-why = Pourquoi
refusal-malformed = La demande du coach n’avait pas une forme que Mindmap peut vérifier.
refusal-too-long = Le texte dépassait { $limit } caractères.
refusal-not-run = Le coach n’avait plus d’essais pour ce tour : ceci n’a pas été tenté.
refusal-too-many = Le coach avait déjà fait { $limit } propositions dans ce tour.
refusal-piece-count = Une fiche se compose de 1 à { $limit } fragments de vos mots.
refusal-no-words = Il n’y avait aucun mot.
refusal-absent = Vous n’avez pas écrit « { $piece } » mot pour mot.
refusal-inside-words = « { $piece } » coupe un mot. Vous avez écrit « { $stretch } ».
refusal-only-in-draft = « { $piece } » ne figure que dans votre brouillon, que le coach ne peut pas citer en L0.
refusal-no-ideas = Le coach ne peut proposer ses propres idées qu’en L2.
refusal-unknown-card = Il n’y a pas de fiche « { $name } ».
refusal-same-card = Cela reliait une fiche à elle-même.
refusal-evidence-count = Il faut un ou deux passages de vous à l’appui.
refusal-evidence-apart = Les passages cités ne venaient ni d’un même message ni de deux messages consécutifs.
refusal-not-in-evidence = « { $words } » ne figure pas dans vos passages cités.
refusal-evidence-order = Vous n’avez pas relié ces fiches dans cet ordre, avec ces mots.
refusal-evidence-overlap = Les deux fiches reposent sur les mêmes mots de vous.
refusal-claim-count = Un reflet compte de 1 à { $limit } affirmations, aucune n’étant vide.
refusal-mirror-overlap = Votre idée était dite avec les mots du coach.
refusal-mirror-evidence = Cela citait des mots que vous n’avez pas écrits.
refusal-mirror-one-message = Une affirmation puisait dans plusieurs messages, ce que L0 ne permet pas.
refusal-mirror-order = Cela changeait l’ordre de vos mots.
refusal-mirror-negation = Cela omettait une négation, ce qui inverserait votre propos.
refusal-mirror-unsupported = Cela ajoutait des mots absents des passages cités.
refusal-not-requested = Vous n’avez pas demandé de regroupement dans vos deux derniers messages.
refusal-child-count = Un regroupement compte de 1 à { $limit } fiches.
refusal-not-beneath = Cela tentait de conserver une fiche qui n’est pas dans celle-là.
refusal-on-map = C’est déjà sur la carte.
refusal-pending = Cela a déjà été proposé.
refusal-declined = Vous l’avez déjà rejeté et ne l’avez pas redit depuis.
draft = Brouillon
draft-placeholder = Écrivez ou collez votre brouillon ici. Le coach peut le lire, mais ne le modifie jamais.
draft-hint = Sélectionnez des mots ici pour les mettre sur la carte.
draft-copy = Copier le brouillon
draft-copied = Brouillon copié.
word-count = { $shown } { $count ->
        [one] mot
       *[other] mots
    }
add-as-card = Créer une fiche
ask-about = En parler
show-card = Voir sa fiche
card-text = Texte de la fiche
outline = Plan
outline-empty = Vos fiches apparaissent ici sous forme de plan, dans l’ordre utilisé pour la copie et l’export.
outline-up = Monter
outline-down = Descendre
outline-outdent = Désindenter
outline-indent = Indenter
outline-add = Ajouter
outline-source = Source
outline-earlier = Encore { $count } au-dessus
outline-later = Encore { $count } en dessous
outline-keys = Les flèches parcourent et replient. Alt et une flèche déplacent, indentent ou désindentent. Entrée ajoute une fiche, F2 modifie, Suppr supprime.
find-title = Chercher
find-hint = Cherchez dans vos fiches, votre chat et votre brouillon.
find-results = Résultats
find-more = Voici les premiers résultats. Continuez à taper pour les affiner.
find-count = { $count ->
        [0] Aucun résultat.
        [one] 1 résultat
       *[other] { $count } résultats
    }
map = Carte
map-surface = Fiches et liens
map-surface-hint = Les flèches passent d’une fiche à l’autre. Appuyez sur ? pour voir toutes les touches.
map-card = fiche
map-link = lien
map-card-field = Texte de la fiche
map-card-placeholder = Une pensée…
map-label-field = Libellé du lien
map-label-placeholder = parce que, mais, donc…
map-inside =
    { $count ->
        [one] Contient { $count } fiche
       *[other] Contient { $count } fiches
    }
map-replaced = à remplacer
map-minimap = Mini-carte
map-empty-title = Vos mots se rassembleront ici
map-empty-text = Pensez tout haut dans le chat et gardez les fiches qui sonnent juste. Ou double-cliquez n’importe où pour en écrire une.
map-add = + Fiche
map-undo = Annuler
map-redo = Rétablir
map-tidy = Ranger
map-find = Chercher
map-keys = Touches
map-zoom-in = Zoom avant
map-zoom-out = Zoom arrière
map-percent = { $percent } %
map-actual-size = Taille réelle
map-fit = Ajuster
map-selection = Sélection
map-edit = Modifier
map-link-to = Relier
map-nest = Imbriquer
map-out = Sortir
map-fold = Replier
map-unfold = Déplier
map-source = Voir la source
map-nesting-source = Pourquoi ici
map-regroup = Refaire le sous-niveau
map-delete = Supprimer
map-more = Plus
map-add-child = Ajouter dedans
map-duplicate = Dupliquer
map-move = Déplacer
map-earlier = Avant
map-later = Après
map-wider = Élargir
map-narrower = Rétrécir
map-select-more = Étendre la sélection
map-reverse = Inverser
map-change-start = Changer le départ
map-change-end = Changer l’arrivée
map-pick-link = Choisissez une fiche à relier, ou un endroit vide pour en créer une
map-pick-parent = Choisissez la fiche qui la contiendra
map-pick-place = Choisissez son emplacement
map-pick-end = Choisissez la fiche pour cette extrémité du lien
map-pick-more = Choisissez les fiches à ajouter à la sélection
map-cancel = Annuler
map-done = Terminé
keys-write = Écrire
keys-sibling = Entrée | Ajouter une fiche après celle-ci
keys-child = Tab | Ajouter une fiche dans celle-ci
keys-edit = F2, E | Modifier la fiche ou le libellé
keys-new = C | Ajouter une fiche dans la vue
keys-delete = Suppr | Supprimer ; ses sous-fiches restent
keys-copy = { $command }+C/X/V/D | Copier, couper, coller, dupliquer
keys-undo = { $command }+Z | Annuler ; avec Maj, rétablir
keys-arrange = Organiser
keys-reorder = Alt+↑, Alt+↓ | Placer avant ou après
keys-indent = Alt+→, Alt+← | Dans la fiche précédente ; en sortir
keys-nest = N | Imbriquer : flèches, puis Entrée
keys-link = L | Relier : flèches, puis Entrée
keys-reverse = R | Inverser le lien
keys-nudge = { $command }+flèches | Déplacer sur la carte
keys-fold = F | Replier ou déplier
keys-width = [, ] | Rétrécir, élargir
keys-walk = Naviguer
keys-outline = ↑, ↓, Début, Fin | Suivre le plan
keys-across = ←, → | Fiche parente, enfant ou voisine
keys-links = K | Parcourir ses liens
keys-extend = Maj+flèches, { $command }+A | Sélectionner plus, ou tout
keys-source = S | Voir la source
keys-find = { $command }+K | Chercher
keys-leave = Échap | Désélectionner, pour sortir avec Tab
keys-view = Affichage
keys-pan = Molette, Espace+glisser | Déplacer la vue
keys-zoom = { $command }+molette, +, − | Zoomer
keys-fit = Maj+1 | Ajuster à la carte
keys-fit-selection = Maj+2 | Ajuster à la sélection
keys-actual-size = Maj+0 | Taille réelle
connect-title = Mindmap
connect-pitch = Pensez tout haut avec un coach, et repartez avec une carte faite de vos propres mots.
connect-launcher = Connectez-vous avec votre compte Writing Tools, ou ouvrez Mindmap depuis la barre latérale de Writing Tools pour apporter votre document.
connect-privacy = Votre travail est enregistré dans ce navigateur. Quand vous envoyez un message, votre conversation, votre carte et votre brouillon sont transmis à l’IA via Writing Tools.
connect-waiting = Connexion à Writing Tools…
sign-in = Se connecter
sign-in-no-storage = La connexion nécessite des données de site, que ce navigateur bloque ou n’a pas la place de stocker.
disconnect = Se déconnecter
account-connected = Connecté à Writing Tools.
account-none = Non connecté.
denial-foreign = Ce lien désigne un serveur que cette instance de Mindmap n’utilise pas ; il a été ignoré. Rouvrez Mindmap depuis Writing Tools, ou connectez-vous.
denial-grant = Ce lien de lancement a expiré ou a déjà servi. Rouvrez Mindmap depuis Writing Tools, ou connectez-vous.
denial-stray = Cette connexion a pris trop de temps ou n’a pas été lancée dans cet onglet. Veuillez vous reconnecter.
denial-refused = Writing Tools n’a pas ouvert votre session. { $reason }
denial-unreachable = Writing Tools est injoignable. Vérifiez votre connexion, puis relancez Mindmap ou connectez-vous.
handover-title = Partir de votre document ?
handover-body = Vous avez apporté un document de Writing Tools, et vous avez aussi du travail enregistré ici. Dans les deux cas, rien n’est écrasé.
handover-new = Créer un projet
handover-continue = Reprendre mon travail
coach-badge-practice = Coach d’essai · sans IA
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Votre modèle · { $model }
coach-badge-unset = Aucun modèle choisi
coach-heading = Coach
coach-practice = Coach d’essai
coach-practice-hint = Sans IA. Il propose des morceaux de vos phrases et pose des questions toutes faites. Rien ne quitte ce navigateur.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Un coach IA, via votre compte Writing Tools.
coach-custom = Votre propre modèle
coach-custom-hint = Tout serveur compatible OpenAI, hébergé ou sur cet ordinateur.
server-presets = Préréglages
server-address = Adresse
server-model = Modèle
server-key = Clé API
server-key-hint = Facultative. Oubliée à la fermeture de l’onglet
server-transport = Transport
server-context = Contexte (jetons)
transport-responses_tools = Responses avec outils (grands modèles)
transport-chat_json = Chat avec JSON (petits modèles)
flaw-address = L’adresse doit commencer par http:// ou https://, sans espace, mot de passe ni paramètre de requête.
flaw-model = Saisissez le nom d’un modèle.
flaw-model-listed = Le serveur répond. Choisissez maintenant un de ses modèles, par exemple { $model }.
flaw-context = Le contexte doit être compris entre { $least } et { $most } jetons.
trial = Tester la connexion
trial-message = Bonjour. J’aimerais réfléchir à mon essai.
trial-running = Interrogation du modèle. Sur cet ordinateur, cela peut prendre une minute…
trial-passed = Ça fonctionne : le modèle a répondu.
notice-signed-out = Connectez-vous pour parler au coach. Votre travail et votre message sont conservés.
notice-barred = Ce compte n’a pas accès à l’IA : l’envoi est désactivé. Vous pouvez toujours accepter, rejeter, modifier et exporter.
notice-unset = Terminez la configuration de votre modèle dans les Réglages, ou choisissez-y le coach d’essai.
allowance-resets = Réinitialisation : { $time }.
allowance-nearing = Vous avez utilisé au moins 80 % de votre quota d’IA. { $resets }
allowance-fallback = Votre quota d’IA est épuisé : un modèle plus petit répond. { $resets }
allowance-substituted = Votre quota d’IA est épuisé : un modèle plus petit, { $model }, répond. { $resets }
allowance-blocked = Le coach est en pause jusqu’au renouvellement du quota d’IA. { $resets }
model-substituted = { $model } répond à la place du modèle habituel.
unseen = Faute de place, le coach ne voit pas { $list }.
unseen-and = { $first }, ni { $second }
unseen-messages =
    { $count ->
        [one] votre premier message
       *[other] vos { $count } premiers messages
    }
unseen-cards =
    { $count ->
        [one] une fiche (sélectionnez-la pour la lui montrer)
       *[other] { $count } fiches (sélectionnez-en pour les lui montrer)
    }
unseen-draft-words =
    { $count ->
        [one] un mot de votre brouillon
       *[other] { $count } mots de votre brouillon
    }
unseen-message-words =
    { $count ->
        [one] le dernier mot de votre message
       *[other] les { $count } derniers mots de votre message
    }
failure-details = Détails
failure-unknown = Le coach n’a pas pu répondre. Votre message est enregistré.
failure-offline = Vous êtes hors ligne. Votre message est enregistré ; réessayez une fois en ligne.
failure-unreachable = Writing Tools est injoignable. Vérifiez votre connexion et réessayez.
failure-timed-out = Le coach a mis trop de temps à répondre. Votre message est enregistré.
failure-signed-out = Votre session s’est fermée avant la réponse du coach. Reconnectez-vous, puis réessayez.
failure-not-permitted = Ce compte n’a pas accès à l’IA.
failure-service = Le problème vient du service d’IA, pas de votre compte. Réessayez plus tard, ou prévenez la personne qui gère Writing Tools.
failure-configuration = Cette instance de Mindmap utilise un modèle ou une option que le service n’autorise pas. Prévenez la personne qui la gère.
failure-allowance = Votre quota d’IA est épuisé. { $resets }
failure-shared-allowance = Le quota d’IA commun à tous est épuisé. { $resets }
failure-busy = Le service d’IA est occupé. Patientez un instant et réessayez.
failure-server = Le service d’IA a rencontré une erreur. Réessayez dans un instant.
failure-rejected = Le service d’IA a refusé la demande.
failure-cut = La réponse s’est interrompue avant la fin : rien n’en a été proposé.
failure-incomplete = La réponse a manqué de place avant la fin : rien n’en a été proposé.
failure-filtered = Le filtre de contenu du service d’IA a arrêté la réponse. Essayez de le dire autrement.
failure-unreadable = La réponse du modèle n’avait pas une forme que Mindmap peut lire.
failure-own-unreachable = Aucune réponse de { $address }. Vérifiez que le serveur fonctionne et qu’il autorise les requêtes de cette page (CORS).
failure-own-key = Le serveur a refusé la clé API, ou en exige une. Saisissez-la dans les Réglages ; une clé est oubliée à la fermeture de son onglet.
failure-own-credit = Le compte associé à votre clé API n’a pas de crédit.
failure-own-not-found = { $address } n’a pas de modèle « { $model } », ou ne propose pas ce transport. Vérifiez le modèle, le transport, et que l’adresse se termine par /v1.
failure-own-too-long = La demande était trop longue pour ce modèle. Réduisez le contexte dans les Réglages, ou lancez le serveur avec un contexte plus grand.
practice-opening =
    { $variant ->
        [0] Que voudriez-vous qu’on pense ou qu’on fasse après vous avoir lu ? Une phrase approximative suffit.
        [2] Essayez une phrase entière, même maladroite. Que pensez-vous déjà de votre sujet ?
        [4] Qu’est-ce qui a éveillé votre intérêt, au départ ?
       *[other] Sur quoi écrivez-vous, et qu’est-ce qui vous occupe l’esprit à ce sujet ?
    }
practice-turned-back = Je n’ai pas d’IA : je ne peux ni répondre aux questions ni écrire à votre place. Quelle serait votre meilleure réponse ?
practice-which-matters = Il y a beaucoup de choses ici, et je n’en ai proposé qu’une partie. Si vous ne deviez garder qu’une idée, laquelle serait-ce ?
practice-still-true = Ce sont vos propres phrases. En les relisant, que changeriez-vous ?
practice-about =
    { $variant ->
        [0] Que voudriez-vous qu’un lecteur fasse de « { $words } » ?
       *[1] Vous avez dit « { $words } ». Qu’est-ce qui vous fait dire cela ?
        [2] Quel serait un exemple réel de « { $words } » ?
        [3] Qui contesterait « { $words } », et que dirait cette personne ?
        [4] Supposons que votre lecteur admette « { $words } ». Qu’en découle-t-il ?
        [5] Quel mot compte le plus dans « { $words } », et qu’entendez-vous par là ?
    }
practice-beneath =
    { $variant ->
        [0] Qu’est-ce qui vous ferait changer d’avis sur « { $words } » ?
       *[1] « { $words } » : pourquoi est-ce important pour vous ?
        [2] Que tenez-vous pour acquis quand vous dites « { $words } » ?
        [3] Quand avez-vous commencé à penser « { $words } » ?
        [4] « { $words } » : où cela cesse-t-il d’être vrai ?
        [5] Que n’avez-vous pas encore dit sur « { $words } » ?
    }
practice-between =
    { $variant ->
        [0] Qu’est-ce qui serait le plus dur à montrer à un lecteur, « { $words } » ou « { $other } » ?
       *[1] Qu’avez-vous observé qui relie « { $words } » à « { $other } » ?
        [2] À part « { $other } », qu’est-ce qui joue sur « { $words } » ?
        [3] Si « { $other } » n’était plus vrai, qu’est-ce qui changerait ?
        [4] Qui est le plus touché par « { $words } », et comment ?
        [5] De quelle étape un lecteur aurait-il besoin entre « { $words } » et « { $other } » ?
    }
practice-apart = Quel rapport entre « { $words } » et « { $other } » ? Réunissez les deux dans une phrase, avec un mot comme « parce que » ou « mais », et je pourrai proposer le lien.
practice-missing-from = Sous « { $words } », qu’est-ce qui pèse le plus, et que manque-t-il ?
practice-which-parts = Quelles fiches mettre dans « { $words } » ? Énumérez-les après un deux-points, par exemple « Mettez : première, deuxième, troisième ».
copy-map = Copier la carte
map-copied = Carte copiée. Elle se colle sous forme de liste imbriquée.
map-not-copied = Le navigateur n’a pas autorisé la copie. Utilisez plutôt « Exporter ».
export = Exporter
export-nothing = La carte n’a pas encore de fiches.
export-selection =
    { $count ->
        [one] Seulement la fiche sélectionnée
       *[other] Seulement les { $count } fiches sélectionnées
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = Image SVG
export-png = Image PNG
export-not-painted = Ce navigateur n’a pas pu créer l’image. Exportez-la plutôt en SVG.
export-review = Chronologie et activité…
export-project = Télécharger le projet
import-map = Importer une carte
imported =
    Import de { $cards ->
        [one] { $cards } fiche
       *[other] { $cards } fiches
    }{ $links ->
        [0] {" "}terminé.
        [one] {" "}et 1 lien terminé.
       *[other] {" "}et { $links } liens terminé.
    }
loss-empty-card =
    { $count ->
        [one] 1 fiche vide a été omise.
       *[other] { $count } fiches vides ont été omises.
    }
loss-split-text =
    { $count ->
        [one] 1 texte long se poursuit dans des sous-fiches.
       *[other] { $count } textes longs se poursuivent dans des sous-fiches.
    }
loss-link =
    { $count ->
        [one] 1 lien a été omis : il en répète un autre ou ne relie pas deux fiches.
       *[other] { $count } liens ont été omis : ils en répètent d’autres ou ne relient pas deux fiches.
    }
loss-shortened-label =
    { $count ->
        [one] 1 long libellé de lien a été raccourci.
       *[other] { $count } longs libellés de lien ont été raccourcis.
    }
loss-style = Les couleurs et les icônes ont été omises.
loss-attachment =
    { $count ->
        [one] 1 image ou pièce jointe a été omise.
       *[other] { $count } images ou pièces jointes ont été omises.
    }
loss-address =
    { $count ->
        [one] 1 hyperlien a gardé son texte, mais pas son adresse.
       *[other] { $count } hyperliens ont gardé leur texte, mais pas leur adresse.
    }
loss-revision = Les modifications suivies ont été lues comme acceptées.
loss-comment =
    { $count ->
        [one] 1 commentaire a été omis.
       *[other] { $count } commentaires ont été omis.
    }
open-draft = Ouvrir un fichier de brouillon
open-draft-short = Ouvrir
draft-opened = Fichier { $file } ouvert.
draft-question = Vous avez déjà un brouillon
draft-question-detail = Où placer le texte de { $file } ?
draft-append = Ajouter à la fin
draft-replace = Remplacer mon brouillon
draft-apart = Ouvrir dans un nouveau projet
draft-restore = Restaurer mon brouillon
unopened = Le fichier { $file } n’a pas été ouvert. { $cause }
unopened-too-large = Il dépasse { $megabytes } Mo.
unopened-unpacks-too-large = Décompressé, il dépasse { $megabytes } Mo.
unopened-too-long = Il dépasse les { $limit } caractères que peut contenir un brouillon.
unopened-too-deep = Il a plus de { $limit } niveaux d’imbrication.
unopened-empty = Il ne contient pas de texte.
unopened-not-a-map = Une carte peut venir de Markdown, d’un plan en texte, de Word (.docx), d’OPML, de JSON Canvas ou de FreeMind (.mm).
unopened-not-a-draft = Un brouillon peut venir de Word (.docx), de Markdown ou d’un texte brut. Enregistrez-le dans un de ces formats, ou collez son texte.
unopened-is-project = C’est un projet Mindmap entier. Déposez-le sur cette page, ou ouvrez-le depuis le menu du projet.
unopened-misnamed = Son nom se termine par .{ $extension }, mais il contient autre chose.
unopened-locked-word = C’est un ancien fichier Word, ou il a un mot de passe. Dans Word, enregistrez-le en .docx sans mot de passe.
unopened-not-text = Ce n’est pas du texte en UTF-8. Réenregistrez-le avec l’encodage UTF-8.
unopened-unreadable = Le navigateur n’a pas pu le lire. C’est peut-être un dossier, ou il a été déplacé.
unopened-damaged-archive = Il est endommagé ou tronqué. Réenregistrez-le depuis Word.
unopened-damaged-at = Il est endommagé ou tronqué à la ligne { $line }.
converter-unavailable = La partie de Mindmap qui convertit les fichiers n’a pas démarré. Vérifiez votre connexion, rechargez la page et réessayez.
drop-on-map = Déposez pour importer en fiches
drop-on-draft = Déposez pour ouvrir comme brouillon
share =
    { $count ->
        [one] Avec vos mots : { $own } sur { $count } fiche
       *[other] Avec vos mots : { $own } sur { $count } fiches
    }
authorship = Attribution et activité
authorship-report-hint = Une page imprimable pour un enseignant ou un éditeur. Elle montre chaque fiche à côté de sa phrase source, et ce que vous avez accepté et rejeté.
authorship-with-conversation = Inclure toute la conversation
authorship-download = Télécharger le rapport
authorship-history = Évolution de la carte
authorship-timeline = Chronologie
authorship-step = Étape { $step } sur { $count }
authorship-picture = La carte à cette étape
authorship-activity = Activité
authorship-earlier = Voir plus ancien
authorship-reading = Lecture de l’historique…
authorship-nothing = Rien ne s’est encore passé. Envoyez un message ou ajoutez une fiche.
authorship-log = Télécharger le journal
authorship-log-hint = Pour une étude : chaque étape en JSON Lines, avec vos messages et vos fiches.
authorship-logging =
    { $consent ->
        [usage] Comme vous l’avez accepté dans Writing Tools, vos étapes vont dans son journal d’étude, sans aucun texte.
        [ai_output] Comme vous l’avez accepté dans Writing Tools, vos étapes vont dans son journal d’étude, avec les réponses et les idées du coach.
        [document] Comme vous l’avez accepté dans Writing Tools, vos étapes vont dans son journal d’étude, avec vos messages, vos fiches et les réponses du coach.
       *[none] Rien ne va dans le journal d’étude de Writing Tools.
    }
event-message = Vous avez écrit
event-nudge = Vous avez relancé le coach
event-reply = Le coach a répondu
event-stopped = Vous avez arrêté le coach
event-failed = Le coach n’a pas pu répondre
event-proposed =
    { $detail ->
        [idea] Le coach a suggéré une idée
        [link] Un lien a passé les vérifications
        [nesting] Une imbrication a passé les vérifications
        [regroup] Un regroupement a passé les vérifications
       *[card] Une fiche a passé les vérifications
    }
event-refused = Refusé à la vérification : { $detail }
event-accepted = Vous avez accepté
event-rejected = Vous avez rejeté
event-dropped = Devenu impossible
event-reopened = De nouveau en attente
event-card-added = Fiche ajoutée
event-card-edited = Fiche reformulée
event-card-nested = Fiche déplacée
event-card-deleted = Fiche supprimée
event-link-added = Lien ajouté
event-link-edited = Lien modifié
event-link-deleted = Lien supprimé
event-many-changes = { $detail } fiches et liens modifiés d’un coup
event-undo = Vous avez annulé une étape
event-redo = Vous avez rétabli une étape
event-level-set = Niveau réglé sur { $detail }
cause-wording = Pas les mots exacts de l’auteur
cause-mirror = Un reflet s’écartait des mots de l’auteur
cause-evidence = Aucune phrase de l’auteur à l’appui
cause-idea = Le niveau n’autorise pas les idées du coach
cause-repeat = Déjà sur la carte, proposé ou rejeté
cause-limit = Trop d’essais en un tour
cause-invalid = Modification impossible sur la carte
report = Rapport d’attribution
report-share =
    { $count ->
        [0] La carte n’a pas de fiches.
        [one] Fiches dans les propres mots de l’auteur : { $own } sur 1.
       *[other] Fiches dans les propres mots de l’auteur : { $own } sur { $count }.
    }
report-origins = D’où vient la carte
report-limits = Ce que ce rapport peut montrer ou non
report-shows = Il montre que les mots de chaque fiche citée figuraient dans les messages ou le brouillon de l’auteur, et quelles fiches, quels liens et quelles imbrications viennent du coach IA. Mindmap attribue ces mentions d’après ses propres vérifications ; l’IA ne le fait jamais. Rien de ce que le coach a proposé n’est arrivé sur la carte sans l’accord de l’auteur.
report-cannot = Il ne peut pas montrer qui a tapé les mots, ni s’ils ont été collés depuis une autre source, y compris une autre IA. Il n’est pas signé, et ne prouve donc pas que cette page ou son fichier de projet n’ont pas été falsifiés. Il porte sur la carte, pas sur le texte final.
report-map = La carte
report-cards = Fiches
report-structure = Liens et imbrications
report-offered-structure = Proposés par le coach
report-source = Source
report-count = Nombre
report-message = Message { $number }
report-draft = Le brouillon, tel qu’il était alors
report-elsewhere = Un message d’un autre projet
report-overlap = La fiche partage { $current } % de ses mots avec cette suggestion, et en a partagé jusqu’à { $peak } %.
report-levels = Niveaux utilisés
report-allowed = Ce que le coach pouvait proposer
report-turns = Tours
report-level-0 = Seulement des mots des messages de l’auteur
report-level-1 = Seulement des mots des messages et du brouillon de l’auteur
report-level-2 = Aussi ses propres idées, liens et imbrications, marqués IA
report-level-3 = Toute formulation, marquée IA si elle n’était pas de l’auteur
report-proposals = Ce que le coach a proposé
report-kind = Type
report-refusals = Ce que les vérifications ont refusé
report-reason = Motif
report-conversation = La conversation
report-conversation-withheld = L’auteur n’a pas inclus la conversation.
report-branch = Branche { $number }
report-branch-deleted = L’auteur a supprimé cette branche.
report-writer = Auteur, message { $number }, en L{ $level }
report-nudge = L’auteur a appuyé sur un bouton pour relancer le coach
report-coach = Coach
source-typed = Saisie ou reformulée par l’auteur
source-quoted = Citée des messages de l’auteur
source-drafted = Citée du brouillon de l’auteur
source-echoed = Dite par le coach, puis par l’auteur
source-ai = Suggérée par l’IA
source-imported = Importée d’un fichier
source-unmatched = Ne correspond pas à la source indiquée
structure-typed = Créé par l’auteur
structure-quoted = Proposé d’après les messages de l’auteur
structure-drafted = Proposé d’après le brouillon de l’auteur
structure-echoed = Dit par le coach, puis par l’auteur
structure-ai = Suggéré par l’IA
structure-imported = Importé d’un fichier
structure-unmatched = Ne correspond pas à la source indiquée
report-kind-card = Fiche
report-kind-idea = Idée
report-kind-link = Lien
report-kind-nesting = Imbrication
report-kind-regroup = Regroupement
verdict-accepted = Accepté
verdict-rejected = Rejeté
verdict-dropped = Devenu impossible
verdict-pending = En attente
edit-too-many = C’est trop. La limite est de { $limit }.
selection = Texte sélectionné
selection-keys = Gauche et Droite déplacent le début d’un mot à la fois. Avec Maj, elles déplacent la fin.
clip-message = Extraire le message
clip-reply = Extraire la réponse
clip-save-here = Garder dans la conversation
clip-save-project = Garder dans le projet
quote = Citer
ask-aside = En aparté
clips-saved = { $count ->
        [0] C’est déjà dans les Extraits.
        [one] Enregistré dans les Extraits.
       *[other] { $count } extraits enregistrés.
    }
cards-added = { $count ->
        [one] Fiche ajoutée.
       *[other] { $count } fiches ajoutées.
    }
source-reply = Réponse { $number } du coach
source-aside = Le coach, en aparté
source-in = { $place } dans { $name }
clip-by-coach = Coach
chip = Extrait cité
chip-note = avec note
chip-remove = Retirer cet extrait
chip-trashed = Cet extrait est dans la corbeille : le message ne peut pas être envoyé. Retirez l’extrait ou restaurez-le.
chip-gone = Cet extrait n’existe plus : le message ne peut pas être envoyé. Retirez l’extrait pour continuer.
clips = Extraits
clips-search = Chercher un extrait
clips-empty = Sélectionnez des mots dans le chat, les vôtres ou ceux du coach, pour les garder ici.
clips-no-match = Aucun extrait ne correspond.
clips-more = Afficher plus
clips-trash = Corbeille
clips-trash-empty = La corbeille est vide.
clips-empty-trash = Vider la corbeille
clips-trashed = { $count ->
        [one] Extrait mis à la corbeille.
       *[other] { $count } extraits mis à la corbeille.
    }
clips-batch = Extraits sélectionnés
clips-chosen = Sélection : { $count }
clips-choose-all = Tout sélectionner
clips-choose-none = Aucun
clips-add-tag = Ajouter un tag
clip-choose = Sélectionner « { $words } »
clip-describe = Modifier la note et les tags
clip-note = Note
clip-share-note = Montrer cette note au coach quand je cite l’extrait
clip-tags = Tags
clip-tags-hint = Séparés par des virgules
clip-up = Monter
clip-down = Descendre
clip-branch = Créer une branche
clip-pin = Épingler
clip-unpin = Désépingler
clip-move-here = Afficher dans cette conversation seulement
clip-move-project = Afficher dans tout le projet
clip-trash = Mettre à la corbeille
clip-erase = Supprimer définitivement
clip-erase-sure = Supprimer ? C’est irréversible
clip-pinned = Épinglé
clip-in-project = Projet
clip-note-shared = Note partagée
clip-used-in = Utilisé dans { $name }
branches = Branches
conversations = Conversations
overview = Aperçu
branches-empty = Une branche explore une autre piste et laisse ce fil tel quel. Créez-en une depuis n’importe quel tour ou extrait. Toutes les branches partagent la carte et le brouillon.
branches-deleted = Branches supprimées
branch-main = Fil principal
branch-untitled = Branche { $number }
branch-current = Cette branche
branch-back = Retour au fil principal
branch-here = Créer une branche ici
branch-new = Nouvelle branche
branch-rename = Renommer la branche
branch-delete = Supprimer la branche
branch-deleted = Branche « { $name } » supprimée.
branch-is-deleted = Cette branche est supprimée. Restaurez-la pour continuer.
branch-messages = { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
branch-name = Nom de la branche
branch-name-hint = Facultatif
branch-mode = Point de départ
branch-primary = Extraits. Choisissez celui d’où part la branche
branch-note = Montrer ma note au coach : { $note }
branch-question = Première question
branch-question-hint = Facultatif. Le coach peut y répondre pendant que vous restez ici.
branch-create-open = Créer et ouvrir
branch-create-send = Créer et envoyer
branch-started = Envoyé dans « { $name } ».
branch-open = Ouvrir
mode-fork = Copie complète
mode-fork-hint = { $number ->
        [0] La conversation jusqu’ici.
       *[other] La conversation jusqu’au message { $number }, réponse comprise.
    }
mode-fork-of = Issue de { $name }
mode-fork-begins = La branche commence ici
mode-clips = Extraits seuls
mode-clips-hint = Les extraits, sans autre message.
mode-clips-of = Extraite de { $name }
mode-clips-begins = La branche commence par ces extraits
mode-blank = Vide
mode-blank-hint = Un nouveau départ, avec la même carte et le même brouillon.
mode-blank-of = Créée depuis { $name }
mode-blank-begins = Un nouveau départ, avec la même carte et le même brouillon
asides = Conversation et apartés
aside-conversation = Conversation
aside-tab = Aparté { $number }
aside-hint = Temporaire
aside-question = Question en aparté
aside-placeholder = Une question à ce sujet…
aside-ask = Demander
aside-promote = Garder comme branche
aside-close = Fermer l’aparté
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
pane-changed = Modifié depuis votre dernier passage
