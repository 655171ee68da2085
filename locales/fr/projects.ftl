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
project-damaged = Endommagé
project-deleted-elsewhere = Ce projet a été supprimé dans un autre onglet.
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
backup-partial = Le stockage de ce navigateur n’a pas répondu : il peut manquer des projets à cette sauvegarde. Réessayez.
backup-reminder = Une partie de votre travail est sans sauvegarde depuis plus d’une semaine, et n’existe que dans ce navigateur.
backup-later = Pas maintenant
folder-choose = Garder une copie dans un dossier
folder-active = Chaque projet est copié dans le dossier « { $name } » à chaque changement.
folder-paused = La copie vers le dossier « { $name } » est suspendue jusqu’à ce que vous l’autorisiez de nouveau.
folder-failed = Impossible d’écrire une copie dans le dossier « { $name } ». Il a peut-être été déplacé, ou son disque est plein.
folder-resume = Reprendre la copie
folder-stop = Arrêter la copie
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
file-left-newer = Laissés de côté, car enregistrés par une version plus récente de Mindmap : { $count }.
file-too-large = « { $name } » dépasse la limite de { $limit } Mo.
file-foreign = « { $name } » n’est pas un fichier de projet Mindmap. Pour la carte d’un autre outil, utilisez « Importer une carte ».
file-newer = « { $name } » a été enregistré par une version plus récente de Mindmap. Rechargez pour mettre à jour, puis rouvrez-le.
file-damaged = « { $name } » est endommagé ou tronqué et n’a pas pu être lu.
unsaved = Non enregistré.
saving = Enregistrement…
unsaved-full = Le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer : l’enregistrement reprendra dès qu’il y aura de la place.
unsaved-newer = Une version plus récente de Mindmap a modifié ce projet dans un autre onglet. Gardez ce qui est nouveau ici, puis rechargez.
unsaved-erased = Ce projet a été effacé dans un autre onglet. Ce que vous voyez ici disparaîtra quand vous le quitterez.
project-keep-as-new = Garder comme nouveau projet
free-space = Libérer de l’espace
download-original = Télécharger les données d’origine
opened-damaged = Une partie de ce projet est endommagée. Voici une copie de tout ce qui a pu être lu ; l’original est intact.
opened-newer = Ce projet a été enregistré par une version plus récente de Mindmap. Il est resté intact, et celui-ci est vide. Rechargez pour mettre à jour, puis ouvrez-le depuis la liste des projets.
opened-unavailable = Ce projet n’a pas pu être lu, car le stockage de ce navigateur n’a pas répondu. Il est intact, et celui-ci est vide.
unsent-damaged = Un texte non envoyé a été endommagé dans le stockage de ce navigateur. Ce qui a pu être lu est revenu dans son champ. Vérifiez-le.
conflict-copied = Deux onglets ont modifié un projet de façons impossibles à réunir. Une version a été gardée comme copie récupérée.
conflict-open = Ouvrir la copie
load-failed = Mindmap n’a pas pu se charger. Vérifiez votre connexion, et que ce navigateur est à jour et autorise WebAssembly. Votre travail enregistré est intact.
crash-title = Un problème est survenu
crash-body = Mindmap s’est arrêté à cause d’une erreur interne. Tout ce qui était enregistré est toujours dans ce navigateur. Le fichier à télécharger contient aussi le reste, et s’ouvre depuis la liste des projets.
crash-download = Télécharger mon travail
