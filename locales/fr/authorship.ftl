# Machine-translated from English.

share =
    { $count ->
        [one] Avec vos mots : { $own } sur { $count } fiche
       *[other] Avec vos mots : { $own } sur { $count } fiches
    }
authorship = Attribution et activité
authorship-report-hint = Un rapport imprimable pour un enseignant ou un éditeur. Il montre tout votre brouillon, marqué selon l’origine des mots, et chaque fiche à côté de sa phrase source.
authorship-name = Votre nom (facultatif)
authorship-language = Langue du rapport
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
report-draft-share = { $own } mots du brouillon sur { $count } ont été tapés dans Mindmap ou viennent des propres fiches de l’auteur.
report-share =
    { $count ->
        [0] La carte n’a pas de fiches.
        [one] Fiches dans les propres mots de l’auteur : { $own } sur 1.
       *[other] Fiches dans les propres mots de l’auteur : { $own } sur { $count }.
    }
report-pasted = Fiches tirées d’un texte collé dans la discussion : { $count }.
report-copied = Ce projet a commencé comme la démo ou comme la copie d’un autre. Les jours et le temps ne comptent que le travail fait depuis.
report-author = Auteur
report-days-worked = Jours de travail
report-days = { $count } jours, { $first } – { $last }
report-time-worked = Temps de travail
report-time = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
report-no-ai = Aucune IA n’a participé. Le coach d’essai a répondu ; il suit des règles fixes.
report-coach-practice = Le coach d’essai (sans IA)
report-coach-unrecorded = Non enregistré
report-coach-none = Aucun n’a répondu
report-origins = D’où viennent les mots
report-limits = Ce que ce rapport peut montrer ou non
report-shows = Il montre que les mots de chaque fiche citée figuraient dans les messages ou le brouillon de l’auteur, et quelles fiches, quels liens et quelles imbrications viennent du coach IA. Mindmap attribue ces mentions d’après ses propres vérifications ; l’IA ne le fait jamais. Rien de ce que le coach a proposé n’est arrivé sur la carte sans l’accord de l’auteur.
report-cannot = Il ne peut pas montrer qui a tapé les mots, ni s’ils ont été recopiés d’ailleurs, y compris d’une autre IA. Les mots collés peuvent très bien être ceux de l’auteur. Les collages dans les fiches, les apartés et les pauses de plus de cinq minutes ne sont pas comptés. Il n’est pas signé, et ne prouve donc pas que cette page ou son fichier de projet n’ont pas été falsifiés.
report-piece = Le brouillon
report-map = La carte
report-cards = Fiches
report-structure = Liens et imbrications
report-offered-structure = Proposés par le coach
report-source = Source
report-count = Nombre
report-words = Mots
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
source-pasted = Citée d’un texte collé dans la discussion
source-drafted = Citée du brouillon de l’auteur
source-translated = Idée de l’auteur, traduite par l’IA
source-echoed = Dite par le coach, puis par l’auteur
source-ai = Suggérée par l’IA
source-imported = Importée d’un fichier
source-unmatched = Ne correspond pas à la source indiquée
report-from-typed = Tapé ou dicté dans Mindmap
report-from-card = Des propres fiches de l’auteur
report-from-outside = Collé, ou ouvert depuis un fichier
report-from-echoed = Reprend le coach
report-from-ai = De fiches suggérées ou traduites par l’IA
report-from-unrecorded = Écrit avant que cela soit enregistré
structure-typed = Créé par l’auteur
structure-quoted = Proposé d’après les messages de l’auteur
structure-pasted = Proposé d’après un texte collé dans la discussion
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
report-kind-arrangement = Réagencement
verdict-accepted = Accepté
verdict-rejected = Rejeté
verdict-dropped = Devenu impossible
verdict-pending = En attente
report-from-cited = D’un autre auteur, tiré d’une source
source-cited = D’un autre auteur, tiré d’une source
review = Examiner des fichiers de projet
review-leave = Retour à mon projet
review-hint = Pour les enseignants et les chercheurs. Choisissez ou déposez les fichiers de projet téléchargés par les auteurs. Rien n’est envoyé ni ajouté à vos projets.
review-files = Fichiers à examiner
review-count = Projets : { $count }
review-reading = Lecture… encore { $count }.
review-participants = Télécharger participants.csv
review-proposals = Télécharger proposals.csv
review-foreign = « { $name } » n’est pas un fichier de projet Mindmap.
review-incomplete = « { $name } » n’a pas pu être lu en entier. Ce qui a pu l’être est compté.
review-no-work = « { $name } » ne contient aucun travail, hormis celui qui vient de la démo ou d’une copie.
review-repeat = Un projet de « { $name } » est laissé de côté, car « { $other } » le contient aussi.
review-who = Nom ou code
review-days = Jours
review-time = Temps
review-map = Fiches de la carte
review-draft = Mots du brouillon
review-own = Propres
review-outside = D’ailleurs
review-percent = { $percent } %
review-shares-hint = « D’ailleurs » désigne ce qui est collé, ouvert depuis un fichier ou cité d’une source. Un texte collé peut très bien être de l’auteur. « Coach » désigne ce que le coach a suggéré, ou ce qui le reprend. Ces fichiers ne sont pas signés.
review-back = Tous les fichiers
review-position = { $number } sur { $count }
review-previous = Précédent
review-next = Suivant
review-event-message = L’auteur a écrit
review-event-nudge = L’auteur a relancé le coach
review-event-stopped = L’auteur a arrêté le coach
review-event-accepted = L’auteur a accepté
review-event-rejected = L’auteur a rejeté
review-event-undo = L’auteur a annulé une étape
review-event-redo = L’auteur a rétabli une étape
