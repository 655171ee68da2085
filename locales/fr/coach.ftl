# Machine-translated from English.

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
denial-no-sign-in = Ce serveur Writing Tools ne propose pas de connexion. Rouvrez Mindmap depuis le volet de Writing Tools. Votre travail est conservé.
document-title = Votre document de Writing Tools
document-unnamed = Document sans titre
document-changed = « { $document } » diffère du brouillon de son projet, « { $project } ». Si vous mettez le brouillon à jour, Annuler rétablit l’ancien.
document-brought = Vous avez apporté « { $document } ». Le projet ouvert, « { $project } », contient déjà du travail.
document-new = Créer un projet
document-update = Mettre le brouillon à jour
document-use = En faire le brouillon de ce projet
document-later = Décider plus tard
document-waiting = « { $document } », de Writing Tools, est en attente.
document-choose = Choisir quoi faire
document-discard = Ne pas l’utiliser

coach-badge-practice = Coach d’essai · sans IA
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Votre modèle · { $model }
coach-badge-browser = Modèle de ce navigateur
coach-badge-unset = Votre modèle · non configuré
coach-heading = Coach
coach-practice = Coach d’essai
coach-practice-hint = Sans IA. Il vous pose des questions toutes faites et propose vos propres mots comme fiches. Rien ne quitte ce navigateur.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Un coach IA, via votre compte Writing Tools. Votre texte est envoyé à Writing Tools et à OpenAI.
coach-browser = Le modèle intégré à ce navigateur
coach-browser-hint = Une petite IA. Votre texte reste sur cet appareil. Le navigateur peut d’abord télécharger plusieurs gigaoctets.
coach-custom = Votre propre modèle
coach-custom-hint = Tout serveur compatible OpenAI, hébergé ou sur cet ordinateur.
practice-is-answering = Le coach d’essai n’a pas d’IA.
connect-ai = Connecter un coach IA
connect-use = L’utiliser
connect-local = Un serveur sur cet ordinateur
connect-local-hint = Ollama, llama.cpp ou LM Studio. Votre texte n’est envoyé qu’à ce programme.
connect-search = Rechercher
local-searching = Recherche…
local-none = Aucun modèle trouvé. Lancez le serveur avec un modèle et autorisez les requêtes de cette page (CORS).
local-blocked = Dans Chrome et Edge, autorisez aussi l’accès au réseau local dans les autorisations de ce site. Safari bloque ces requêtes : utilisez un autre navigateur.
connect-key = Avec une clé d’API
connect-key-hint = Chaque réponse peut être facturée. La clé est oubliée à la fermeture de cet onglet.
connect-provider = Service
connect-submit = Connecter
connect-other = Configurer un autre serveur ou modèle dans les Réglages
text-goes-to = Votre conversation, votre carte et votre brouillon sont envoyés à { $service }.
server-presets = Préréglages
server-address = Adresse
server-model = Modèle
server-key = Clé API
server-key-hint = Facultative. Oubliée à la fermeture de l’onglet
server-transport = Type d’API
server-context = Contexte (jetons)
server-effort = Effort de raisonnement
server-effort-automatic = Automatique
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (la plupart des serveurs)
flaw-address = L’adresse doit commencer par http:// ou https://, sans espace, mot de passe ni paramètre de requête.
flaw-model = Saisissez le nom d’un modèle.
flaw-model-listed = Le serveur répond. Choisissez maintenant un de ses modèles, par exemple { $model }.
flaw-context = Le contexte doit être compris entre { $least } et { $most } jetons.
ollama-context-hint = Ollama écarte sans prévenir le texte qui dépasse son contexte. Réglez sa longueur de contexte sur 8192 ou plus.
ollama-context-small = Ollama ne donne que { $tokens } jetons à ce modèle et écarterait une partie de votre texte. Réglez la longueur de contexte sur 8192 ou plus, dans ses réglages ou avec OLLAMA_CONTEXT_LENGTH, puis réessayez.
trial = Tester la connexion
trial-message = Bonjour. J’aimerais réfléchir à mon essai.
trial-running = Interrogation du modèle. Sur cet ordinateur, cela peut prendre une minute…
trial-browser = Le modèle est interrogé. Si le navigateur doit d’abord le télécharger, cela peut prendre de longues minutes ; vous pouvez fermer cette fenêtre en attendant…
trial-passed = Ça fonctionne : le modèle a répondu.
model-link-followed = { $model }, sur cet ordinateur, est désormais votre coach.
trial-empty = Le serveur a répondu, mais le modèle n’a renvoyé aucun texte. Essayez un autre modèle ou l’autre type d’API.
trial-no-effort = Il a refusé l’effort de raisonnement, qui n’est donc pas envoyé.
trial-context-lowered = Le contexte est maintenant de { $tokens } jetons, comme sur le serveur.

notice-signed-out = Connectez-vous pour parler au coach. Votre travail et votre message sont conservés.
notice-launch-again = Votre lancement a expiré : l’étude n’enregistre plus rien. Rouvrez Mindmap depuis Writing Tools. Votre travail est conservé.
notice-barred = Ce compte n’a pas accès à l’IA : l’envoi est désactivé. Vous pouvez toujours accepter, rejeter, modifier et exporter.
change-account = Pour utiliser un autre compte, changez-en sur la page de Writing Tools, puis déconnectez-vous dans les Réglages et reconnectez-vous.
notice-unset = Terminez la configuration de votre modèle dans les Réglages, ou choisissez-y le coach d’essai. { $problem }
allowance-resets = Réinitialisation : { $time }.
allowance-nearing = Au moins 80 % du quota d’IA est utilisé. { $resets }
allowance-fallback = Le quota d’IA est épuisé : un modèle plus petit répond. { $resets }
allowance-substituted = Le quota d’IA est épuisé : un modèle plus petit, { $model }, répond. { $resets }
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
failure-busy-for = Le service d’IA est occupé et demande une pause. Réessayez dans { $seconds } s.
failure-server = Le service d’IA a rencontré une erreur. Réessayez dans un instant.
failure-rejected = Le service d’IA a refusé la demande.
failure-cut = La réponse s’est interrompue avant la fin.
failure-incomplete = La réponse a manqué de place avant la fin.
failure-in-branch = Pas de réponse dans « { $name } ». { $reason }
failure-filtered = Le filtre de contenu du service d’IA a arrêté la réponse. Essayez de le dire autrement.
failure-unreadable = La réponse du modèle n’avait pas une forme que Mindmap peut lire.
failure-web-page = { $address } a renvoyé une page web au lieu de la réponse d’un modèle. Vérifiez l’adresse, qui finit d’ordinaire par /v1, et si ce réseau exige une connexion.
failure-own-unreachable = Aucune réponse de { $address }. Vérifiez que le serveur fonctionne et qu’il autorise les requêtes de cette page (CORS).
failure-own-key = Le serveur a refusé la clé API, ou en exige une. Saisissez-la dans les Réglages ; une clé est oubliée à la fermeture de son onglet.
failure-own-credit = Le compte associé à votre clé API n’a pas de crédit.
failure-own-not-found = { $address } n’a pas de modèle « { $model } », ou pas ce type d’API. Vérifiez les deux dans les Réglages, et que l’adresse se termine par /v1.
failure-own-too-long = La demande était trop longue pour ce modèle. Réduisez le contexte dans les Réglages, ou lancez le serveur avec un contexte plus grand.
failure-browser-unavailable = Ce navigateur n’a pas pu lancer son modèle. La mémoire ou l’espace disque manque peut-être, ou le téléchargement a échoué. Choisissez un autre coach dans les Réglages.
failure-browser-too-long = C’est trop de texte pour le modèle du navigateur. Choisissez un autre coach dans les Réglages.

practice-opening =
    { $variant ->
        [0] Que voudriez-vous qu’on pense ou qu’on fasse après vous avoir lu ? Une phrase approximative suffit.
        [1] Essayez une phrase entière, même maladroite. Que pensez-vous déjà de votre sujet ?
        [2] Qu’est-ce qui a éveillé votre intérêt, au départ ?
       *[other] Sur quoi écrivez-vous, et qu’est-ce qui vous occupe l’esprit à ce sujet ?
    }
practice-which-matters = Il y a beaucoup de choses ici, et je n’en ai proposé qu’une partie. Si vous ne deviez garder qu’une idée, laquelle serait-ce ?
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
practice-no-ai = Je n’ai pas d’IA : je ne peux ni répondre aux questions, ni lire ou écrire pour vous, ni exécuter de demandes.
practice-mirrored = Voici ce qui semble être vos idées principales jusqu’ici.
practice-nothing-to-mirror = Je n’ai pas encore trouvé d’idée à vous relire.
practice-list-the-parts = Je n’ai rien trouvé à scinder sous « { $words } ». Relancez le regroupement et listez les nouvelles fiches, séparées par des virgules.
practice-left-notes = Sans IA, je ne peux pas vraiment lire votre brouillon. J’ai placé des questions toutes faites à côté de quelques phrases du début.
practice-out-of-questions = Je n’ai plus de question. Donnez-moi une nouvelle idée, ou commencez à écrire à partir de votre carte.
practice-note =
    { $variant ->
       *[0] Que faudrait-il montrer à un lecteur pour qu’il le croie ?
        [1] Qui ne serait pas d’accord ici, et pourquoi ?
        [2] En quoi cela sert-il votre idée principale ?
    }
practice-introduction = Je vais poser quelques questions et proposer vos réponses sous forme de plan. Dites « je passe » pour en sauter une.
practice-research-question =
    { $way ->
        [research] À quelle question votre travail veut-il répondre ?
       *[simple] Que voulez-vous découvrir ? Essayez de commencer par « pourquoi » ou « comment ».
    }
practice-finding = D’après ce que vous savez déjà, quelle est votre meilleure réponse à « { $words } », en une phrase ?
practice-claim =
    { $way ->
        [argument] De quoi voulez-vous convaincre votre lecteur ? Une phrase, même brute, suffit.
        [research] Que pensez-vous montrer dans ce travail ? Une phrase, même brute, suffit.
        [personal] Qu’avez-vous compris que ce texte doit montrer ? Une phrase, même brute, suffit.
       *[simple] Si un ami vous demandait ce que vous pensez de votre sujet, que diriez-vous, en une phrase complète ?
    }
practice-reason =
    { $way ->
        [argument] Quelle est votre raison la plus forte pour « { $words } » ?
        [research] Quel est le principal argument qui soutient « { $words } » ?
        [personal] Qu’est-ce qui vous a fait comprendre « { $words } » ?
       *[simple] Un ami entend « { $words } » et demande pourquoi. Que dites-vous d’abord ?
    }
practice-second-reason = Quelle autre raison avez-vous pour « { $words } » ?
practice-third-reason = Y a-t-il une troisième raison pour « { $words } » ? Sinon, dites « non ».
practice-evidence =
    { $way ->
        [argument] Quel fait ou quel exemple montrerait « { $words } » à un lecteur ?
        [research] Quelle source ou quel résultat montre « { $words } » ?
        [personal] Quel moment précis montre « { $words } » ?
       *[simple] Qu’avez-vous vu, entendu ou lu qui appuie « { $words } » ?
    }
practice-objection =
    { $way ->
        [argument] Quelle est la meilleure objection à « { $words } » ?
        [research] Quelle autre explication ou quel résultat va contre « { $words } » ?
        [personal] Quel doute gardez-vous sur « { $words } » ?
       *[simple] Pensez à quelqu’un qui n’accepterait pas « { $words } ». Que dirait cette personne ?
    }
practice-rebuttal = Que répondriez-vous à « { $words } » ?
practice-review = C’est tout ce que je demande pour un plan. Acceptez ce que vous voulez garder et relisez la carte depuis le haut : que manquerait-il encore à un lecteur ?
start-heading = Qu’écrivez-vous ?
start-argument = Une argumentation
start-research = Un travail de recherche
start-personal = Un essai personnel
start-talk = Juste parler
