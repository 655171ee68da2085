# Machine-translated from English.

copy-map = Copier la carte
map-copied = Carte copiée. Elle se colle sous forme de liste imbriquée.
not-copied = Le navigateur n’a pas autorisé la copie. Utilisez plutôt « Exporter ».
export = Exporter
export-nothing = La carte n’a pas encore de fiches.
export-no-draft = Le brouillon est vide.
export-draft-docx = Brouillon (Word)
export-draft-md = Brouillon (Markdown)
export-map-as = La carte, au format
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
export-project-holds = Le fichier du projet contient votre brouillon, vos extraits, toutes les conversations et l’historique de la carte, y compris les branches et fiches supprimées. Des sources, il ne contient que les passages utilisés.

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
opened-files = Vos fichiers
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
loss-undirected = Lignes sans pointe devenues des flèches : { $count }.
loss-sheet-name = Ses feuilles sont sur une seule carte, sans leurs noms.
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
unopened-not-a-map = Une carte peut venir de Markdown, d’un plan en texte, de Word (.docx), d’OPML, XMind, de JSON Canvas ou de FreeMind (.mm).
unopened-not-a-draft = Un brouillon peut venir de Word (.docx), de Markdown ou d’un texte brut. Enregistrez-le dans un de ces formats, ou collez son texte.
unopened-is-project = C’est un projet Mindmap entier. Déposez-le sur cette page, ou ouvrez-le depuis le menu du projet.
unopened-misnamed = Son nom se termine par .{ $extension }, mais il contient autre chose.
unopened-locked-word = C’est un ancien fichier Word, ou il a un mot de passe. Dans Word, enregistrez-le en .docx sans mot de passe.
unopened-encrypted = Il a un mot de passe. Enregistrez-en une copie sans.
unopened-not-text = Ce n’est pas du texte en UTF-8. Réenregistrez-le avec l’encodage UTF-8.
unopened-unreadable = Le navigateur n’a pas pu le lire. C’est peut-être un dossier, ou il a été déplacé.
unopened-moved = Vous avez changé de projet pendant sa lecture.
unopened-damaged-archive = Il est endommagé ou tronqué. Réenregistrez-le depuis le programme qui l’a créé.
unopened-damaged-at = Il est endommagé ou tronqué à la ligne { $line }.
converter-unavailable = La partie de Mindmap qui convertit les fichiers n’a pas démarré. Vérifiez votre connexion, rechargez la page et réessayez.

drop-on-map = Déposez pour importer en fiches
drop-on-draft = Déposez pour ouvrir comme brouillon
