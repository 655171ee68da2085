# Machine-translated from English.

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
