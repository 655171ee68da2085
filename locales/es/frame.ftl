# Machine-translated from English.

language-name = Español
language-direction = ltr
language = Idioma
language-browser = El del navegador
language-hint = Todos los idiomas, salvo el inglés, son traducciones automáticas y pueden tener errores. El coach responde en el idioma en que escribas.
language-unavailable = No se pudo cargar tu idioma, así que por ahora Mindmap está en inglés.
language-not-saved = El almacenamiento de este navegador está lleno o bloqueado, así que no se puede cambiar el idioma.

close = Cerrar
reload = Recargar
chunk-unavailable = No se pudo cargar esta parte de Mindmap. Revisa tu conexión y recarga. Tu trabajo está a salvo.

cancel = Cancelar
delete = Eliminar
download = Descargar
edit = Editar
more = Más
restore = Restaurar
save = Guardar
saved = Guardado
settings = Ajustes
undo = Deshacer
copy-failed = El navegador no permitió copiar. Selecciona el texto y cópialo a mano.
panes = Paneles
pane-map = Mapa
pane-side-panel = Escritura
chat-resize = Ancho del chat
chat-hide = Ocultar el panel izquierdo
chat-show = Mostrar el panel izquierdo
side-panel-resize = Ancho del panel de escritura
side-panel-hide = Ocultar el panel derecho
side-panel-show = Mostrar el panel derecho

level = Nivel
levels-explain = Cuánto puede aportar el coach
levels-hint = En todos los niveles, el coach lee tu chat, tu mapa y tu borrador, y nada llega al mapa hasta que lo aceptas. El cambio se aplica desde tu próximo mensaje.
level-0 = Solo tus mensajes
level-0-hint = Las tarjetas salen de tus mensajes, palabra por palabra. Los enlaces y las anidaciones necesitan una frase tuya como evidencia.
level-1 = Mensajes y borrador
level-1-hint = Las tarjetas salen de tus mensajes o de tu borrador, palabra por palabra. Los enlaces y las anidaciones necesitan una frase tuya como evidencia.
level-2 = El coach sugiere
level-2-hint = El coach también puede proponer ideas, enlaces y anidaciones propios. Aparecen en violeta, con línea discontinua y etiquetados como IA.
level-3 = Texto sin verificar
level-3-hint = Para estudios. El coach puede redactar tarjetas libremente, y lo que no sea tuyo se etiqueta como IA.
this-project = Este proyecto
adoption = Etiquetar las tarjetas que reutilicen una sugerencia de IA
adoption-hint = Si al menos la mitad de una tarjeta nueva o editada viene de una sugerencia anterior, se etiqueta como «Sugerencia de IA», con el porcentaje en común.

study = Estudio
study-hint = Si participas en un estudio, escribe el código que te dio el equipo de investigación.
study-code = Código del estudio
study-join = Unirse al estudio
study-leave = Salir del estudio
study-chip = Estudio · { $participant }
study-joined = Participas como { $participant }, en el nivel L{ $level }.
study-bad-code = Un código de estudio consta de un nombre de participante, un guion y un nivel de 0 a 3, como P07-2.
study-bad-link = Este enlace de estudio necesita un participante y un nivel de 0 a 3. Pide uno nuevo al equipo de investigación.
study-not-remembered = Este navegador no puede recordar el estudio. Si recargas, vuelve a abrir el enlace del estudio.

pane-changed = Cambió desde la última vez que lo viste
