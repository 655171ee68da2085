# Machine-translated from English.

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
map-kept-as-new-card = Ce que vous avez saisi ne pouvait pas aller là ; c’est conservé dans une nouvelle carte.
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
