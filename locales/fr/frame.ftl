# Machine-translated from English.

language-name = Français
language-direction = ltr
language = Langue
language-browser = Celle du navigateur
language-hint = Toutes les langues sauf l’anglais sont traduites automatiquement et peuvent contenir des erreurs. Le coach répond dans la langue où vous écrivez.
language-unavailable = Votre langue n’a pas pu être chargée. Mindmap est donc en anglais pour l’instant.
language-not-saved = Le stockage de ce navigateur est plein ou bloqué : impossible de changer de langue.

close = Fermer
reload = Recharger
chunk-unavailable = Cette partie de Mindmap n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez. Votre travail est intact.

cancel = Annuler
delete = Supprimer
download = Télécharger
edit = Modifier
more = Plus
restore = Restaurer
save = Enregistrer
saved = Enregistré
settings = Réglages
undo = Annuler
copy-failed = Le navigateur n’a pas autorisé la copie. Sélectionnez le texte et copiez-le à la main.
panes = Volets
pane-map = Carte
pane-side-panel = Écriture
chat-resize = Largeur du chat
chat-hide = Masquer le volet gauche
chat-show = Afficher le volet gauche
side-panel-resize = Largeur du volet d’écriture
side-panel-hide = Masquer le volet droit
side-panel-show = Afficher le volet droit

level = Niveau
levels-explain = Ce que le coach peut ajouter
levels-hint = À tous les niveaux, le coach lit votre chat, votre carte et votre brouillon, et rien n’arrive sur la carte sans votre accord. Un changement s’applique dès votre prochain message.
level-0 = Vos messages seuls
level-0-hint = Les fiches viennent mot pour mot de vos messages. Liens et imbrications doivent s’appuyer sur une de vos phrases.
level-1 = Messages et brouillon
level-1-hint = Les fiches viennent mot pour mot de vos messages ou de votre brouillon. Liens et imbrications doivent s’appuyer sur une de vos phrases.
level-2 = Le coach peut suggérer
level-2-hint = Le coach peut aussi proposer ses propres idées, liens et imbrications. Ils sont en violet, en pointillé et marqués IA.
level-3 = Texte non vérifié
level-3-hint = Pour les études. Le coach formule librement les fiches, et tout ce qui n’est pas de vous est marqué IA.
this-project = Ce projet
adoption = Marquer les fiches qui reprennent une suggestion de l’IA
adoption-hint = Quand au moins la moitié d’une fiche nouvelle ou modifiée vient d’une suggestion antérieure, elle est marquée « Suggestion de l’IA », avec la part en commun.

study = Étude
study-hint = Si vous participez à une étude, saisissez le code fourni par l’équipe de recherche.
study-code = Code d’étude
study-join = Rejoindre l’étude
study-leave = Quitter l’étude
study-chip = Étude · { $participant }
study-joined = Vous participez sous le nom { $participant }, au niveau L{ $level }.
study-bad-code = Un code d’étude comprend un nom de participant, un tiret et un niveau de 0 à 3, par exemple P07-2.
study-bad-link = Ce lien d’étude doit indiquer un participant et un niveau de 0 à 3. Demandez-en un nouveau à l’équipe de recherche.
study-not-remembered = Ce navigateur ne peut pas mémoriser l’étude. Rouvrez le lien de l’étude après un rechargement.

pane-changed = Modifié depuis votre dernier passage
