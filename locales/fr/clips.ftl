# Machine-translated from English.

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
branch-failed = Pas de réponse
branch-name = Nom de la branche
branch-name-hint = Facultatif
branch-mode = Point de départ
branch-primary = Extraits. Choisissez celui d’où part la branche
branch-too-many-clips = Une branche commence avec { $limit } extraits au plus. Retirez-en { $excess } pour continuer.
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

side-chats = Conversation et apartés
side-chat-conversation = Conversation
side-chat-tab = Aparté { $number }
side-chat-hint = Temporaire
side-chat-question = Question en aparté
side-chat-placeholder = Une question à ce sujet…
side-chat-ask = Demander
side-chat-keep = Garder comme branche
side-chat-close = Fermer l’aparté
