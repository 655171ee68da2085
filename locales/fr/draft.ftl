# Machine-translated from English.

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
view-plan = Préparer
view-write = Écrire
word-count-of = { $shown } sur { $target } mots
target-hint = Fixer une longueur à viser
draft-tools = Outils
marks-hide = Masquer l’origine des mots
marks-show = Afficher l’origine des mots
draft-origin-outside = Collé ou ouvert
draft-share-typed = { $percent } % saisi ici
draft-share-cards = { $percent } % tiré des fiches
draft-share-sources = { $percent } % tiré des sources
draft-share-outside = { $percent } % collé ou ouvert
draft-share-coach = { $percent } % du coach
draft-share-unrecorded = { $percent } % antérieur à ce suivi
note-discuss = Discuter
note-resolve = Clore
note-resolved = Note close.
outline-draft = Faire le plan de mon brouillon
outline-draft-nothing = Aucun titre ni paragraphe n’est sans fiche.
requote-card = Mettre sur sa fiche
plan-progress = { $written } sur { $total } rédigées
plan-unplanned = { $count ->
        [one] 1 paragraphe n’est pas dans votre plan.
       *[other] { $count } paragraphes ne sont pas dans votre plan.
    }
plan-show = Afficher
plan-empty = Vos fiches apparaissent ici, avec un repère pour celles qui sont rédigées.
plan-start = Partir du plan
plan-start-hint = Disposez vos fiches en titres et paragraphes à retravailler.
plan-written = Rédigée
plan-unwritten = Pas encore rédigée
plan-insert = Insérer
plan-tie = Lier à la sélection
plan-untie = Délier
tie-hint = Sélectionnez d’abord, dans le brouillon, les mots qui disent ce que dit cette fiche.
move-text-question = La fiche a été déplacée. Déplacer aussi son texte dans le brouillon ?
move-text = Déplacer aussi le texte
move-text-stale = La carte ou le brouillon a changé entre-temps : aucun texte n’a été déplacé.
search-open = Rechercher et remplacer
search-replacement = Remplacer par
search-next = Suivant
search-previous = Précédent
search-case = Respecter la casse
search-replace = Remplacer
search-replace-all = Tout remplacer
search-match = Résultat
search-line = à la ligne
search-replaced = Remplacé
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
