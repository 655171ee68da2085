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
