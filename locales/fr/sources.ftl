## Sources

sources = Sources
sources-empty = Gardez ici les mots des autres : un PDF, un fichier Word ou du texte collé. Sélectionnez un passage pour en faire une fiche qui nomme sa source. Leurs mots ne comptent jamais comme les vôtres.
source-add = Ajouter une source
source-paste = Coller du texte
source-name = Nom de la source
source-name-example = Par exemple, auteur et année
source-text = Texte de la source
source-unnamed = Source collée
source-added = Source ajoutée. Sélectionnez-y des mots pour créer une fiche.
source-opening = Lecture de { $file }…
source-progress = Lecture de { $file } : page { $page } sur { $total }
sources-search = Chercher dans les sources
sources-no-hits = Aucune source ne contient ces mots.
sources-more-hits = Il y en a d’autres. Ajoutez un mot pour affiner.
sources-back = ‹ Toutes
source-pages = { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
source-page = Page { $page }
source-part = Partie { $number }
source-go-to = Aller à la page
source-previous = Page précédente
source-next = Page suivante
source-select = Sélectionnez d’abord des mots sur la page.
source-select-more = Sélectionnez au moins { $count } mots pour poser une question.
source-add-card = Citer sur une fiche
source-remove = Retirer
source-removed = « { $name } » a été retiré.
source-cut-down = « { $name } » a été retiré, sauf les passages que vous utilisez.
source-excerpt = Extraits seulement
source-excerpt-hint = Seuls les passages utilisés par ce projet sont ici. Ajoutez de nouveau la source sous ce nom pour la lire en entier.
source-absent = Tiré de { $source }, absent de ce projet : « { $sentence } »
label-after = D’après { $source }
refusal-from-source = « { $piece } » vient d’une de vos sources et ne peut pas être proposé comme vos mots.
refusal-mirror-from-source = Il s’appuyait sur des mots d’une de vos sources.
edit-sources-full = Les sources d’un projet contiennent au plus { $megabytes } Mo de texte. Retirez-en d’abord une.
unopened-not-a-source = Une source se lit depuis un fichier PDF, Word, Markdown ou texte.
unopened-scanned = Ses pages n’ont pas de texte lisible, comme dans un scan. Lancez une reconnaissance de texte, ou collez les passages.
unopened-damaged-pdf = Ce n’est pas un PDF complet. Téléchargez-le de nouveau.
unopened-too-many-pages = Il a plus de { $limit } pages.
