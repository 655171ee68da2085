# Machine-translated from en.ftl.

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

label-from-draft = De tu borrador
label-from-messages = De { $count } mensajes
label-stitched = Fragmentos unidos
label-condensed = Condensado
label-echoes-coach = Eco del coach
label-grouped = Agrupado por el coach
label-ai-suggested = Sugerido por IA
label-ai-suggestion = Sugerencia de IA
label-ai-suggestion-overlap = Sugerencia de IA · { $percent }% en común
label-unmatched = La fuente no coincide
label-imported = Importado

edit-missing = Eso ya no está. Puede que se haya cambiado en otra pestaña.
edit-cycle = Una tarjeta no puede ir dentro de sí misma.
edit-too-deep = Las tarjetas se anidan hasta { $limit } niveles como máximo.
edit-same-card = Un enlace necesita dos tarjetas distintas.
edit-already-linked = Esas tarjetas ya están enlazadas así.
edit-empty = Falta el texto.
edit-too-long = Supera el límite de { $limit } caracteres. Acórtalo e inténtalo de nuevo.
edit-map-full = Un mapa admite como máximo { $cards } tarjetas y { $links } enlaces.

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
pane-dock = Escritura
chat-resize = Ancho del chat
chat-hide = Ocultar el panel izquierdo
chat-show = Mostrar el panel izquierdo
dock-resize = Ancho del panel de escritura
dock-hide = Ocultar el panel derecho
dock-show = Mostrar el panel derecho

level = Nivel
levels-explain = Cuánto puede aportar el coach
levels-hint = En todos los niveles, el coach lee tu chat, tu mapa y tu borrador, y nada llega al mapa hasta que lo aceptas. El cambio se aplica desde tu próximo mensaje.
level-0 = L0 · Solo tus mensajes
level-0-hint = Las tarjetas salen de tus mensajes, palabra por palabra. Los enlaces y las anidaciones necesitan una frase tuya como evidencia.
level-1 = L1 · Mensajes y borrador
level-1-hint = Las tarjetas salen de tus mensajes o de tu borrador, palabra por palabra. Los enlaces y las anidaciones necesitan una frase tuya como evidencia.
level-2 = L2 · El coach sugiere
level-2-hint = El coach también puede proponer ideas, enlaces y anidaciones propios. Aparecen en violeta, con línea discontinua y etiquetados como IA.
level-3 = L3 · Texto sin verificar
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

untitled = Sin título
name-copy = { $name } (copia)
name-recovered = { $name } (recuperado)
load-demo = Cargar demo
projects = Proyectos
projects-all = Todos los proyectos y respaldos…
projects-deleted = Eliminados
projects-deleted-hint = Siguen ocupando espacio hasta que los borres.
project-new = Nuevo proyecto
project-rename = Renombrar
project-name = Nombre del proyecto
project-duplicate = Duplicar
project-delete = Eliminar proyecto
project-deleted = Se eliminó «{ $name }».
delete-no-room = El almacenamiento de este navegador está lleno o bloqueado, así que no se pudo registrar.
project-erase = Borrar
project-erase-sure = ¿Borrar para siempre?
project-open-file = Abrir archivo de proyecto
storage = Almacenamiento
storage-used = { $percent }% del espacio de este navegador en uso
storage-persistent = Tu trabajo se guarda solo en este navegador, que ha aceptado no borrarlo.
storage-evictable = Tu trabajo se guarda solo en este navegador, que puede borrar los datos de los sitios que no se usan.
backup-download = Respaldar todo
backup-last = Último respaldo: { $date }.
backup-never = Aún no has hecho ningún respaldo.
file-opened = { $count ->
        [one] Se abrió 1 proyecto.
       *[other] Se abrieron { $count } proyectos.
    }{ $damaged ->
        [0] {""}
        [one] {" "}Uno estaba dañado y le falta una parte.
       *[other] {" "}{ $damaged } estaban dañados y les faltan partes.
    }{ $unmatched ->
        [0] {""}
        [one] {" "}Una tarjeta no coincide con su fuente y está marcada.
       *[other] {" "}{ $unmatched } tarjetas no coinciden con sus fuentes y están marcadas.
    }
file-too-large = «{ $name }» supera el límite de { $limit } MB.
file-foreign = «{ $name }» no es un archivo de proyecto de Mindmap. Para mapas de otras herramientas, usa Importar mapa.
file-newer = «{ $name }» se guardó con una versión más reciente de Mindmap. Recarga para actualizar y vuelve a abrirlo.
file-damaged = El archivo «{ $name }» está dañado o incompleto y no se pudo leer.
unsaved = Sin guardar.
unsaved-full = El almacenamiento de este navegador está lleno o bloqueado. Puedes seguir trabajando: se guardará automáticamente cuando haya espacio.
unsaved-waiting = Otra pestaña está usando este proyecto y no lo ha liberado. Tus cambios quedan en espera hasta que guarde o se cierre.
unsaved-newer = Una versión más reciente de Mindmap cambió este proyecto en otra pestaña. Descarga lo nuevo que tengas aquí y recarga.
unsaved-damaged = Los datos guardados de este proyecto se dañaron mientras estaba abierto. Descárgalo para conservar tu trabajo.
free-space = Liberar espacio
download-original = Descargar datos originales
opened-damaged = { $count ->
        [one] Un cambio guardado de este proyecto está dañado.
       *[other] { $count } cambios guardados de este proyecto están dañados.
    } Esta es una copia de todo lo que se pudo leer; el original sigue intacto.
opened-newer = Ese proyecto se guardó con una versión más reciente de Mindmap, así que quedó intacto y este es uno vacío. Recarga para actualizar y ábrelo desde la lista de proyectos.
load-failed = No se pudo cargar Mindmap. Comprueba la conexión y que este navegador esté actualizado y permita WebAssembly. Tu trabajo guardado sigue intacto.
crash-title = Algo salió mal
crash-body = Mindmap se detuvo por un error interno. Todo lo guardado sigue en este navegador. La descarga incluye también lo que no se guardó y se abre desde la lista de proyectos.
crash-download = Descargar mi trabajo

chat = Chat
chat-earlier = Mostrar mensajes anteriores
chat-latest = ↓ Lo último
welcome-title = ¿Qué quieres decir?
welcome-body = Piensa en voz alta, sin preocuparte por la forma. El coach hace preguntas y propone poner tus propias palabras en el mapa.
welcome-promise = Cada propuesta se verifica palabra por palabra, y nada se añade hasta que lo aceptas.
message = Mensaje
message-placeholder = Piensa en voz alta…
send = Enviar
stop = Detener
retry = Reintentar
speaker-writer = Tú
speaker-coach = Coach
lean = Cuánto propone el coach
lean-think = Pensar
lean-map = Mapear
lean-0 = Sobre todo preguntas
lean-1 = Preguntas y propuestas
lean-2 = Sobre todo propuestas
nudge-reflect = Reflejar
nudge-deeper = Profundizar
nudge-connect = Conectar ideas
nudge-differently = Reformular
about-card = Sobre: { $words }
about-cards = Sobre { $count } tarjetas seleccionadas
about-passage = Sobre «{ $words }»
about-hint = El coach ve esto junto a tu mensaje.
about-remove = Quitar
turn-stopped = Detenido.
turn-empty = El coach terminó sin responder.
turn-interrupted = La respuesta se interrumpió. Tu mensaje se conserva.
turn-elsewhere = El coach está respondiendo en otra pestaña.
announce-replying = El coach está respondiendo.
announce-no-reply = El coach no terminó su respuesta.
announce-reply = Coach: { $reply }{ $count ->
        [0] {""}
        [one] {" "}Una propuesta.
       *[other] {" "}{ $count } propuestas.
    }
passage-show = Ver en el borrador
passage-gone = Esas palabras ya no están en el borrador.

kind-card = Tarjeta
kind-idea = Idea
kind-link = Enlace
kind-nest = Anidación
kind-mirror = Reflejo
kind-regroup = Reagrupación
kind-unknown = Acción
accept = Aceptar
accept-all = Aceptar las { $count }
reject = Rechazar
apply = Aplicar
proposal-text = Texto de la propuesta
proposal-waits = Espera a sus tarjetas
joint-inside = dentro de
mirror-intro = Con tus propias palabras, ¿es esto lo que quieres decir?
source-message = Tu mensaje { $number }
source-draft = Tu borrador
source-gone = El borrador ya no tiene esas palabras. Decía: «{ $sentence }»
source-elsewhere = De un mensaje de otro proyecto: «{ $sentence }»
source-none = Esa tarjeta no es una cita de un mensaje ni del borrador.
show-on-map = Ver en el mapa
decided-accepted = Se añadió: { $kind }
decided-rejected = Se rechazó: { $kind }
decided-dropped = { $kind } sin efecto: { $reason }
decided-applied = Reagrupación aplicada
decided-cancelled = Reagrupación cancelada
dropped-card-rejected = rechazaste una de sus tarjetas
dropped-card-gone = una de sus tarjetas ya no está
dropped-card-changed = cambió el texto de una de sus tarjetas
dropped-on-map = ya está en el mapa
dropped-cycle = pondría una tarjeta dentro de sí misma
dropped-too-deep = anidaría demasiados niveles
dropped-subtree-changed = esas tarjetas han cambiado desde entonces
regroup-opening = Reagrupa estas tarjetas así:{" "}
regroup-before = Ahora
regroup-after = Después
regroup-kept = se queda
regroup-added = nueva
regroup-replaced = reemplazada
archive = Archivadas
archive-hint = Tarjetas reemplazadas al reagrupar. Restaurar una no cambia nada más en el mapa.
archive-empty = No hay tarjetas archivadas.
archive-from = Estaba dentro de «{ $parent }»

refused = No se admitió: { $kind }
refused-why = Por qué
refusal-malformed = La solicitud del coach no tenía un formato que Mindmap pueda verificar.
refusal-too-long = Tenía más de { $limit } caracteres.
refusal-not-run = Al coach no le quedaban intentos en este turno, así que no se probó.
refusal-too-many = El coach ya había hecho { $limit } propuestas en este turno.
refusal-piece-count = Una tarjeta se forma con entre 1 y { $limit } fragmentos de tus palabras.
refusal-no-words = No tenía palabras.
refusal-absent = No escribiste «{ $piece }» palabra por palabra.
refusal-inside-words = «{ $piece }» corta una palabra. Escribiste «{ $stretch }».
refusal-only-in-draft = «{ $piece }» solo está en tu borrador, que el coach no puede citar en L0.
refusal-no-ideas = El coach solo puede proponer ideas propias en L2.
refusal-unknown-card = No existe la tarjeta «{ $name }».
refusal-same-card = Unía una tarjeta consigo misma.
refusal-evidence-count = Necesita uno o dos pasajes tuyos como evidencia.
refusal-evidence-apart = Su evidencia no venía de un solo mensaje ni de dos seguidos.
refusal-not-in-evidence = «{ $words }» no está en las palabras tuyas que citó.
refusal-evidence-order = No uniste esas tarjetas en ese orden ni con esas palabras.
refusal-evidence-overlap = Las dos tarjetas se basan en las mismas palabras tuyas.
refusal-claim-count = Un reflejo tiene de 1 a { $limit } afirmaciones, todas con texto.
refusal-mirror-overlap = Expresaba tu idea con palabras del coach.
refusal-mirror-evidence = Citaba palabras que no escribiste.
refusal-mirror-one-message = Una afirmación se basaba en varios mensajes, y L0 no lo permite.
refusal-mirror-order = Cambiaba el orden de tus palabras.
refusal-mirror-negation = Omitía una negación, lo que invertiría el sentido.
refusal-mirror-unsupported = Añadía palabras que no están en su evidencia.
refusal-not-requested = No pediste reagrupar en tus dos últimos mensajes.
refusal-child-count = Una reagrupación tiene de 1 a { $limit } tarjetas.
refusal-not-beneath = Intentaba conservar una tarjeta que no está dentro de esa.
refusal-on-map = Eso ya está en el mapa.
refusal-pending = Eso ya se propuso.
refusal-declined = Ya lo rechazaste y no lo has vuelto a decir.

draft = Borrador
draft-placeholder = Escribe o pega aquí tu borrador. El coach puede leerlo, pero nunca lo cambia.
draft-hint = Selecciona palabras aquí para ponerlas en el mapa.
draft-copy = Copiar borrador
draft-copied = Borrador copiado.
word-count = { $shown } { $count ->
        [one] palabra
       *[other] palabras
    }
add-as-card = Crear tarjeta
ask-about = Preguntar por esto
show-card = Ver su tarjeta
card-text = Texto de la tarjeta
outline = Esquema
outline-empty = Tus tarjetas aparecen aquí como esquema, en el orden en que se copian y se exportan.
outline-up = Subir
outline-down = Bajar
outline-outdent = Desanidar
outline-indent = Anidar
outline-add = Añadir
outline-source = Fuente
outline-earlier = { $count } más arriba
outline-later = { $count } más abajo
outline-keys = Las flechas recorren y pliegan. Alt con una flecha mueve, anida o desanida. Enter añade una tarjeta, F2 edita y Supr elimina.
find-title = Buscar
find-hint = Busca en tus tarjetas, el chat y el borrador.
find-results = Resultados
find-more = Estos son los primeros resultados. Escribe más para acotarlos.
find-count = { $count ->
        [0] Sin resultados.
        [one] 1 resultado
       *[other] { $count } resultados
    }

map = Mapa
map-surface = Tarjetas y enlaces
map-surface-hint = Las flechas van de tarjeta en tarjeta. Presiona ? para ver todos los atajos.
map-card = tarjeta
map-link = enlace
map-card-field = Texto de la tarjeta
map-card-placeholder = Una idea…
map-label-field = Etiqueta del enlace
map-label-placeholder = porque, pero, así que…
map-inside =
    { $count ->
        [one] 1 tarjeta dentro
       *[other] { $count } tarjetas dentro
    }
map-replaced = se reemplazará
map-minimap = Minimapa
map-empty-title = Aquí se reunirán tus palabras
map-empty-text = Piensa en voz alta en el chat y quédate con las tarjetas que te convenzan. O haz doble clic en cualquier lugar para escribir una.

map-add = + Tarjeta
map-undo = Deshacer
map-redo = Rehacer
map-tidy = Ordenar
map-find = Buscar
map-keys = Atajos
map-zoom-in = Acercar
map-zoom-out = Alejar
map-percent = { $percent }%
map-actual-size = Tamaño real
map-fit = Ajustar

map-selection = Selección
map-edit = Editar
map-link-to = Enlazar
map-nest = Anidar
map-out = Sacar
map-fold = Plegar
map-unfold = Desplegar
map-source = Ver fuente
map-nesting-source = Por qué está aquí
map-regroup = Reagrupar subnivel
map-delete = Eliminar
map-more = Más
map-add-child = Añadir dentro
map-duplicate = Duplicar
map-move = Mover
map-earlier = Antes
map-later = Después
map-wider = Ensanchar
map-narrower = Estrechar
map-select-more = Seleccionar más
map-reverse = Invertir
map-change-start = Cambiar origen
map-change-end = Cambiar destino
map-pick-link = Elige una tarjeta para enlazar, o un lugar vacío para crear una
map-pick-parent = Elige la tarjeta que la contendrá
map-pick-place = Elige dónde va
map-pick-end = Elige la tarjeta para este extremo del enlace
map-pick-more = Elige tarjetas para añadir a la selección
map-cancel = Cancelar
map-done = Listo

keys-write = Escribir
keys-sibling = Enter | Añadir una tarjeta después de esta
keys-child = Tab | Añadir una tarjeta dentro de esta
keys-edit = F2, E | Editar la tarjeta o etiqueta
keys-new = C | Añadir una tarjeta a la vista
keys-delete = Supr | Eliminar; las de dentro se quedan
keys-copy = { $command }+C/X/V/D | Copiar, cortar, pegar, duplicar
keys-undo = { $command }+Z | Deshacer; con Mayús, rehacer
keys-arrange = Organizar
keys-reorder = Alt+↑, Alt+↓ | Mover antes o después
keys-indent = Alt+→, Alt+← | Anidar en la anterior; sacar
keys-nest = N | Anidar: flechas y luego Enter
keys-link = L | Enlazar: flechas y luego Enter
keys-reverse = R | Invertir el enlace
keys-nudge = { $command }+flechas | Mover en el mapa
keys-fold = F | Plegar o desplegar
keys-width = [, ] | Estrechar, ensanchar
keys-walk = Navegar
keys-outline = ↑, ↓, Inicio, Fin | Seguir el esquema
keys-across = ←, → | Tarjeta madre, hija o vecina
keys-links = K | Recorrer sus enlaces
keys-extend = Mayús+flechas, { $command }+A | Seleccionar más, o todo
keys-source = S | Ver fuente
keys-find = { $command }+K | Buscar
keys-leave = Esc | Deseleccionar, para salir con Tab
keys-view = Vista
keys-pan = Rueda, Espacio+arrastrar | Desplazar
keys-zoom = { $command }+rueda, +, − | Zoom
keys-fit = Mayús+1 | Ajustar al mapa
keys-fit-selection = Mayús+2 | Ajustar a la selección
keys-actual-size = Mayús+0 | Tamaño real

connect-title = Mindmap
connect-pitch = Piensa en voz alta con un coach y termina con un mapa de tus propias palabras.
connect-launcher = Inicia sesión con tu cuenta de Writing Tools, o abre Mindmap desde la barra lateral de Writing Tools para traer tu documento.
connect-privacy = Tu trabajo se guarda en este navegador. Al enviar un mensaje, tu conversación, tu mapa y tu borrador llegan a la IA a través de Writing Tools.
connect-waiting = Conectando con Writing Tools…
sign-in = Iniciar sesión
sign-in-no-storage = Para iniciar sesión hay que guardar datos del sitio, pero este navegador los bloquea o no tiene espacio.
disconnect = Desconectar
account-connected = Conectado a Writing Tools.
account-none = No has iniciado sesión.

denial-foreign = Este enlace indica un servidor que esta copia de Mindmap no usa, así que se ignoró. Vuelve a abrir Mindmap desde Writing Tools o inicia sesión.
denial-grant = Este enlace de acceso expiró o ya se usó. Vuelve a abrir Mindmap desde Writing Tools o inicia sesión.
denial-stray = Ese inicio de sesión tardó demasiado o no empezó en esta pestaña. Vuelve a iniciar sesión.
denial-refused = Writing Tools no inició tu sesión. { $reason }
denial-unreachable = No se pudo conectar con Writing Tools. Revisa tu conexión y vuelve a abrir Mindmap o inicia sesión.

handover-title = ¿Empezar con tu documento?
handover-body = Trajiste un documento de Writing Tools y también tienes trabajo guardado aquí. Elijas lo que elijas, no se sobrescribe nada.
handover-new = Crear un proyecto nuevo
handover-continue = Seguir con lo guardado

coach-badge-practice = Coach de práctica · sin IA
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Tu modelo · { $model }
coach-badge-unset = Sin modelo elegido

coach-heading = Coach
coach-practice = Coach de práctica
coach-practice-hint = Sin IA. Propone tus propias frases y hace preguntas predefinidas. Nada sale de este navegador.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Un coach de IA, a través de tu cuenta de Writing Tools.
coach-custom = Tu propio modelo
coach-custom-hint = Cualquier servidor compatible con OpenAI, remoto o en este equipo.

server-presets = Predefinidos
server-address = Dirección
server-model = Modelo
server-key = Clave de API
server-key-hint = Opcional. Se olvida al cerrar esta pestaña
server-transport = Transporte
server-context = Contexto (tokens)
transport-responses_tools = Responses con herramientas (modelos grandes)
transport-chat_json = Chat con JSON (modelos pequeños)
flaw-address = La dirección debe empezar con http:// o https:// y no tener espacios, contraseña ni parámetros.
flaw-model = Escribe el nombre de un modelo.
flaw-model-listed = El servidor responde. Ahora elige uno de sus modelos, como { $model }.
flaw-context = El contexto debe tener entre { $least } y { $most } tokens.

trial = Probar conexión
trial-message = Hola. Me gustaría pensar sobre mi ensayo.
trial-running = Consultando al modelo. Si está en este equipo, puede tardar un minuto…
trial-passed = Funciona: el modelo respondió.

notice-signed-out = Inicia sesión para hablar con el coach. Tu trabajo y tu mensaje se conservan.
notice-barred = Esta cuenta no puede usar la IA, así que el envío está desactivado. Aún puedes aceptar, rechazar, editar y exportar.
notice-unset = Termina de configurar tu modelo en Ajustes, o elige allí el coach de práctica.

allowance-resets = Se renueva el { $time }.
allowance-nearing = Has usado el 80% o más de tu cuota de IA. { $resets }
allowance-fallback = Tu cuota de IA se agotó, así que responde un modelo más pequeño. { $resets }
allowance-substituted = Tu cuota de IA se agotó, así que responde un modelo más pequeño, { $model }. { $resets }
allowance-blocked = El coach está en pausa hasta que vuelva a haber cuota de IA. { $resets }
model-substituted = { $model } responde en lugar del modelo habitual.

unseen = Por falta de espacio, el coach no puede ver { $list }.
unseen-and = { $first } ni { $second }
unseen-messages =
    { $count ->
        [one] tu primer mensaje
       *[other] tus primeros { $count } mensajes
    }
unseen-cards =
    { $count ->
        [one] una tarjeta (selecciónala para mostrársela)
       *[other] { $count } tarjetas (selecciona algunas para mostrárselas)
    }
unseen-draft-words =
    { $count ->
        [one] una palabra de tu borrador
       *[other] { $count } palabras de tu borrador
    }
unseen-message-words =
    { $count ->
        [one] la última palabra de tu mensaje
       *[other] las últimas { $count } palabras de tu mensaje
    }

failure-details = Detalles
failure-unknown = El coach no pudo responder. Tu mensaje está guardado.
failure-offline = No tienes conexión. Tu mensaje está guardado; reintenta cuando la recuperes.
failure-unreachable = No se pudo conectar con Writing Tools. Revisa tu conexión y reintenta.
failure-timed-out = El coach tardó demasiado en responder. Tu mensaje está guardado.
failure-signed-out = Tu sesión se cerró antes de que el coach respondiera. Inicia sesión y reintenta.
failure-not-permitted = Esta cuenta no puede usar la IA.
failure-service = El problema es del servicio de IA, no de tu cuenta. Inténtalo más tarde o avisa a quien administra Writing Tools.
failure-configuration = Esta copia de Mindmap está configurada con un modelo o una opción que el servicio no permite. Avisa a quien la administra.
failure-allowance = Tu cuota de IA se agotó. { $resets }
failure-shared-allowance = La cuota de IA compartida entre todos se agotó. { $resets }
failure-busy = El servicio de IA está ocupado. Espera un momento y reintenta.
failure-server = El servicio de IA tuvo un error. Reintenta en un momento.
failure-rejected = El servicio de IA no admitió la solicitud.
failure-cut = La respuesta se cortó antes de terminar, así que no se propuso nada de ella.
failure-incomplete = La respuesta se quedó sin espacio antes de terminar, así que no se propuso nada de ella.
failure-filtered = El filtro de contenido del servicio de IA detuvo la respuesta. Prueba a decirlo de otra forma.
failure-unreadable = La respuesta del modelo no tenía un formato que Mindmap pueda leer.
failure-own-unreachable = No hubo respuesta en { $address }. Comprueba que el servidor esté en marcha y que permita solicitudes desde esta página (CORS).
failure-own-key = El servidor no admitió la clave de API, o necesita una. Escríbela en Ajustes; la clave solo dura hasta que se cierra su pestaña.
failure-own-credit = La cuenta de tu clave de API no tiene saldo.
failure-own-not-found = { $address } no tiene el modelo «{ $model }» o no ofrece este transporte. Revisa el modelo, el transporte y que la dirección termine en /v1.
failure-own-too-long = La solicitud era demasiado larga para este modelo. Reduce el contexto en Ajustes o inicia el servidor con uno mayor.

practice-opening =
    { $variant ->
        [0] ¿Qué quieres que piense o haga quien te lea? Basta una frase sin pulir.
        [2] Prueba con una frase completa, aunque no esté pulida. ¿Qué piensas ya sobre tu tema?
        [4] ¿Qué despertó tu interés en esto?
       *[other] ¿Sobre qué estás escribiendo, y qué es lo que te da vueltas en la cabeza?
    }
practice-turned-back = No tengo IA, así que no puedo responder preguntas ni escribir por ti. ¿Cuál sería tu mejor respuesta?
practice-which-matters = Aquí hay mucho, y solo te he propuesto una parte. Si tuvieras que quedarte con una idea, ¿cuál sería?
practice-still-true = Estas son tus propias frases. Al releerlas, ¿qué cambiarías?
practice-about =
    { $variant ->
        [0] ¿Qué te gustaría que hiciera quien te lea con «{ $words }»?
       *[1] Dijiste «{ $words }». ¿Qué te lleva a decirlo?
        [2] ¿Cuál sería un ejemplo real de «{ $words }»?
        [3] ¿Quién no estaría de acuerdo con «{ $words }», y qué diría?
        [4] Supón que quien te lee acepta «{ $words }». ¿Qué se desprende de ahí?
        [5] ¿Qué palabra de «{ $words }» importa más, y qué quieres decir con ella?
    }
practice-beneath =
    { $variant ->
        [0] ¿Qué te haría cambiar de opinión sobre «{ $words }»?
       *[1] ¿Por qué te importa lo de «{ $words }»?
        [2] ¿Qué das por sentado cuando dices «{ $words }»?
        [3] ¿Cuándo empezaste a pensar «{ $words }»?
        [4] ¿En qué casos deja de ser cierto lo de «{ $words }»?
        [5] ¿Qué no has dicho todavía sobre «{ $words }»?
    }
practice-between =
    { $variant ->
        [0] ¿Qué sería más difícil de demostrar a quien te lea, «{ $words }» o «{ $other }»?
       *[1] ¿Qué has visto que relacione «{ $words }» con «{ $other }»?
        [2] Además de «{ $other }», ¿qué más influye en «{ $words }»?
        [3] Si lo de «{ $other }» dejara de ser cierto, ¿qué cambiaría?
        [4] ¿A quién afecta más lo de «{ $words }», y cómo?
        [5] ¿Qué paso necesitaría quien te lea entre «{ $words }» y «{ $other }»?
    }
practice-apart = ¿Qué relación hay entre «{ $words }» y «{ $other }»? Pon ambas ideas en una frase, unidas por una palabra como «porque» o «pero», y podré proponer el enlace.
practice-missing-from = Dentro de «{ $words }», ¿cuál de estas ideas pesa más, y qué falta?
practice-which-parts = ¿Qué tarjetas deberían ir dentro de «{ $words }»? Enuméralas después de dos puntos, por ejemplo: «Que sean: primera, segunda, tercera».

copy-map = Copiar mapa
map-copied = Mapa copiado. Se pega como lista anidada.
map-not-copied = El navegador no permitió copiar. Usa Exportar.
export = Exportar
export-nothing = El mapa aún no tiene tarjetas.
export-selection =
    { $count ->
        [one] Solo la tarjeta seleccionada
       *[other] Solo las { $count } tarjetas seleccionadas
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = Imagen SVG
export-png = Imagen PNG
export-not-painted = Este navegador no pudo generar la imagen. Expórtala como SVG.
export-review = Cronología y actividad…
export-project = Descargar proyecto

import-map = Importar mapa
imported =
    { $cards ->
        [one] Se importó 1 tarjeta
       *[other] Se importaron { $cards } tarjetas
    }{ $links ->
        [0] .
        [one] {" "}y 1 enlace.
       *[other] {" "}y { $links } enlaces.
    }
loss-empty-card =
    { $count ->
        [one] Se omitió 1 tarjeta vacía.
       *[other] Se omitieron { $count } tarjetas vacías.
    }
loss-split-text =
    { $count ->
        [one] 1 texto largo continúa en tarjetas anidadas.
       *[other] { $count } textos largos continúan en tarjetas anidadas.
    }
loss-link =
    { $count ->
        [one] Se omitió 1 enlace: repite otro o no une dos tarjetas.
       *[other] Se omitieron { $count } enlaces: repiten otros o no unen dos tarjetas.
    }
loss-shortened-label =
    { $count ->
        [one] Se acortó 1 etiqueta de enlace larga.
       *[other] Se acortaron { $count } etiquetas de enlace largas.
    }
loss-style = Se omitieron los colores y los iconos.
loss-attachment =
    { $count ->
        [one] Se omitió 1 imagen o archivo adjunto.
       *[other] Se omitieron { $count } imágenes o archivos adjuntos.
    }
loss-address =
    { $count ->
        [one] 1 hipervínculo conservó su texto, pero no su dirección.
       *[other] { $count } hipervínculos conservaron su texto, pero no su dirección.
    }
loss-revision = Las marcas del control de cambios se leyeron como aceptadas.
loss-comment =
    { $count ->
        [one] Se omitió 1 comentario.
       *[other] Se omitieron { $count } comentarios.
    }

open-draft = Abrir archivo de borrador
open-draft-short = Abrir archivo
draft-opened = Se abrió { $file }.
draft-question = Ya tienes un borrador
draft-question-detail = ¿Dónde quieres poner el texto de { $file }?
draft-append = Añadir al final
draft-replace = Reemplazar mi borrador
draft-apart = Abrir en un proyecto nuevo
draft-restore = Restaurar mi borrador

unopened = No se abrió { $file }. { $cause }
unopened-too-large = Ocupa más de { $megabytes } MB.
unopened-unpacks-too-large = Descomprimido ocupa más de { $megabytes } MB.
unopened-too-long = Supera los { $limit } caracteres que caben en un borrador.
unopened-too-deep = Tiene más de { $limit } niveles de anidación.
unopened-empty = No contiene texto.
unopened-not-a-map = Un mapa puede venir de Markdown, un esquema de texto, Word (.docx), OPML, JSON Canvas o FreeMind (.mm).
unopened-not-a-draft = Un borrador puede venir de Word (.docx), Markdown o texto sin formato. Guárdalo en uno de esos formatos o pega su texto.
unopened-is-project = Es un proyecto completo de Mindmap. Suéltalo en esta página o ábrelo desde el menú de proyectos.
unopened-misnamed = Su nombre termina en .{ $extension }, pero contiene otra cosa.
unopened-locked-word = Es un archivo antiguo de Word o tiene contraseña. En Word, guárdalo como .docx sin contraseña.
unopened-not-text = No es texto en UTF-8. Vuelve a guardarlo con la codificación UTF-8.
unopened-unreadable = El navegador no pudo leerlo. Puede que sea una carpeta o que se haya movido.
unopened-damaged-archive = Está dañado o incompleto. Vuelve a guardarlo desde Word.
unopened-damaged-at = Está dañado o cortado en la línea { $line }.
converter-unavailable = La parte de Mindmap que convierte archivos no se ejecutó. Revisa tu conexión, recarga la página e inténtalo de nuevo.

drop-on-map = Suelta para importar como tarjetas
drop-on-draft = Suelta para abrir como borrador

share =
    { $count ->
        [one] { $own } de 1 tarjeta con tus palabras
       *[other] { $own } de { $count } tarjetas con tus palabras
    }
authorship = Autoría y actividad
authorship-report-hint = Una página imprimible para docentes o editores. Muestra cada tarjeta junto a su frase de origen, y lo que aceptaste y rechazaste.
authorship-with-conversation = Incluir toda la conversación
authorship-download = Descargar informe
authorship-history = Cómo creció el mapa
authorship-timeline = Cronología
authorship-step = Paso { $step } de { $count }
authorship-picture = El mapa en este paso
authorship-activity = Actividad
authorship-earlier = Ver anteriores
authorship-reading = Leyendo el historial…
authorship-nothing = Aún no ha pasado nada. Envía un mensaje o añade una tarjeta.
authorship-log = Descargar registro
authorship-log-hint = Para un estudio: cada paso en JSON Lines, con tus mensajes y tarjetas.
authorship-logging =
    { $consent ->
        [usage] Como aceptaste en Writing Tools, tus pasos van a su registro de estudio, sin texto.
        [ai_output] Como aceptaste en Writing Tools, tus pasos van a su registro de estudio, con las respuestas e ideas del coach.
        [document] Como aceptaste en Writing Tools, tus pasos van a su registro de estudio, con tus mensajes y tarjetas y las respuestas del coach.
       *[none] No se envía nada al registro de estudio de Writing Tools.
    }

event-message = Escribiste
event-nudge = Orientaste al coach
event-reply = El coach respondió
event-stopped = Detuviste al coach
event-failed = El coach no pudo responder
event-proposed =
    { $detail ->
        [idea] El coach sugirió una idea
        [link] Un enlace pasó las verificaciones
        [nesting] Una anidación pasó las verificaciones
        [regroup] Una reagrupación pasó las verificaciones
       *[card] Una tarjeta pasó las verificaciones
    }
event-refused = No admitido por una verificación: { $detail }
event-accepted = Aceptaste
event-rejected = Rechazaste
event-dropped = Ya no es posible
event-reopened = De nuevo sin decidir
event-card-added = Tarjeta añadida
event-card-edited = Tarjeta reescrita
event-card-nested = Tarjeta movida
event-card-deleted = Tarjeta eliminada
event-link-added = Enlace añadido
event-link-edited = Enlace modificado
event-link-deleted = Enlace eliminado
event-many-changes = { $detail } tarjetas y enlaces cambiaron a la vez
event-undo = Deshiciste un paso
event-redo = Rehiciste un paso
event-level-set = Nivel cambiado a { $detail }

cause-wording = No eran las palabras exactas del autor
cause-mirror = Un reflejo se apartó de las palabras del autor
cause-evidence = Ninguna frase del autor lo respaldaba
cause-idea = El nivel no permite ideas del coach
cause-repeat = Ya estaba en el mapa, propuesto o rechazado
cause-limit = Demasiados intentos en un turno
cause-invalid = No es un cambio posible en el mapa

report = Informe de autoría
report-share =
    { $count ->
        [0] El mapa no tiene tarjetas.
        [one] Tarjetas con las propias palabras del autor: { $own } de 1.
       *[other] Tarjetas con las propias palabras del autor: { $own } de { $count }.
    }
report-origins = De dónde salió el mapa
report-limits = Qué puede mostrar este informe y qué no
report-shows = Muestra que las palabras de cada tarjeta citada estaban en los mensajes o el borrador del autor, y qué tarjetas, enlaces y anidaciones vinieron del coach de IA. Mindmap pone estas etiquetas según sus propias verificaciones; la IA nunca lo hace. Nada de lo que propuso el coach llegó al mapa hasta que el autor lo aceptó.
report-cannot = No puede mostrar quién escribió las palabras ni si se pegaron desde otro lugar, incluida otra IA. No está firmado, así que no puede demostrar que esta página o su archivo de proyecto no se hayan falsificado. Abarca el mapa, no el texto final.
report-map = El mapa
report-cards = Tarjetas
report-structure = Enlaces y anidaciones
report-offered-structure = Propuestos por el coach
report-source = Fuente
report-count = Cantidad
report-message = Mensaje { $number }
report-draft = El borrador, tal como estaba entonces
report-elsewhere = Un mensaje de otro proyecto
report-overlap = La tarjeta comparte el { $current }% de sus palabras con esta sugerencia, y llegó a compartir el { $peak }%.
report-levels = Niveles usados
report-allowed = Qué podía proponer el coach
report-turns = Turnos
report-level-0 = Solo palabras de los mensajes del autor
report-level-1 = Solo palabras de los mensajes y el borrador del autor
report-level-2 = También ideas, enlaces y anidaciones propios, etiquetados como IA
report-level-3 = Cualquier texto, etiquetado como IA si no era del autor
report-proposals = Qué propuso el coach
report-kind = Tipo
report-refusals = Qué no admitieron las verificaciones
report-reason = Motivo
report-conversation = La conversación
report-conversation-withheld = El autor no incluyó la conversación.
report-branch = Rama { $number }
report-branch-deleted = El autor eliminó esta rama.
report-writer = Autor, mensaje { $number }, en L{ $level }
report-nudge = El autor usó un botón para orientar al coach
report-coach = Coach

source-typed = Escrita o reescrita por el autor
source-quoted = Citada de los mensajes del autor
source-drafted = Citada del borrador del autor
source-echoed = Dicha por el coach y luego por el autor
source-ai = Sugerida por la IA
source-imported = Importada de un archivo
source-unmatched = No coincide con la fuente que indica

structure-typed = Creados por el autor
structure-quoted = Propuestos a partir de los mensajes del autor
structure-drafted = Propuestos a partir del borrador del autor
structure-echoed = Dichos por el coach y luego por el autor
structure-ai = Sugeridos por la IA
structure-imported = Importados de un archivo
structure-unmatched = No coinciden con la fuente que indican

report-kind-card = Tarjeta
report-kind-idea = Idea
report-kind-link = Enlace
report-kind-nesting = Anidación
report-kind-regroup = Reagrupación

verdict-accepted = Se aceptó
verdict-rejected = Se rechazó
verdict-dropped = Ya no es posible
verdict-pending = Sin decidir

edit-too-many = Son demasiados. El límite es { $limit }.
selection = Texto seleccionado
selection-keys = Izquierda y Derecha mueven el inicio una palabra. Con Mayús, mueven el final.
clip-message = Recortar mensaje
clip-reply = Recortar respuesta
clip-save-here = Guardar en conversación
clip-save-project = Guardar en proyecto
quote = Citar
ask-aside = Preguntar aparte
clips-saved = { $count ->
        [0] Eso ya está en Recortes.
        [one] Guardado en Recortes.
       *[other] { $count } recortes guardados.
    }
cards-added = { $count ->
        [one] Tarjeta añadida.
       *[other] { $count } tarjetas añadidas.
    }
source-reply = Respuesta { $number } del coach
source-aside = El coach, en un chat aparte
source-in = { $place } en { $name }
clip-by-coach = Coach
chip = Recorte citado
chip-note = con nota
chip-remove = Quitar este recorte
chip-trashed = Este recorte está en la papelera, así que no se puede enviar el mensaje. Quita el recorte o restáuralo.
chip-gone = Este recorte ya no existe, así que no se puede enviar el mensaje. Quita el recorte para continuar.

clips = Recortes
clips-search = Buscar recortes
clips-empty = Selecciona palabras en el chat, tuyas o del coach, para guardarlas aquí.
clips-no-match = Ningún recorte coincide.
clips-more = Ver más
clips-trash = Papelera
clips-trash-empty = La papelera está vacía.
clips-empty-trash = Vaciar papelera
clips-trashed = { $count ->
        [one] Recorte movido a la papelera.
       *[other] { $count } recortes movidos a la papelera.
    }
clips-batch = Recortes seleccionados
clips-chosen = Selección: { $count }
clips-choose-all = Seleccionar todo
clips-choose-none = Ninguno
clips-add-tag = Añadir etiqueta
clip-choose = Seleccionar «{ $words }»
clip-describe = Editar nota y etiquetas
clip-note = Nota
clip-share-note = Mostrar esta nota al coach cuando cite el recorte
clip-tags = Etiquetas
clip-tags-hint = Separadas por comas
clip-up = Subir
clip-down = Bajar
clip-branch = Crear una rama
clip-pin = Fijar
clip-unpin = Desfijar
clip-move-here = Mostrar solo en esta conversación
clip-move-project = Mostrar en todo el proyecto
clip-trash = Mover a la papelera
clip-erase = Eliminar para siempre
clip-erase-sure = ¿Eliminar? No se puede deshacer
clip-pinned = Fijado
clip-in-project = Proyecto
clip-note-shared = Nota compartida
clip-used-in = Usado en { $name }

branches = Ramas
conversations = Conversaciones
overview = Vista general
branches-empty = Una rama explora otro camino y deja este hilo como está. Crea una desde cualquier turno o recorte. Todas las ramas comparten el mapa y el borrador.
branches-deleted = Ramas eliminadas
branch-main = Hilo principal
branch-untitled = Rama { $number }
branch-current = Esta rama
branch-back = Volver al principal
branch-here = Crear rama aquí
branch-new = Nueva rama
branch-rename = Renombrar rama
branch-delete = Eliminar rama
branch-deleted = Se eliminó «{ $name }».
branch-is-deleted = Esta rama está eliminada. Restáurala para continuar.
branch-messages = { $count ->
        [one] 1 mensaje
       *[other] { $count } mensajes
    }
branch-name = Nombre de la rama
branch-name-hint = Opcional
branch-mode = Empezar con
branch-primary = Recortes. Elige de cuál nace la rama
branch-note = Mostrar mi nota al coach: { $note }
branch-question = Primera pregunta
branch-question-hint = Opcional. El coach puede responderla mientras sigues aquí.
branch-create-open = Crear y abrir
branch-create-send = Crear y enviar
branch-started = Enviado en «{ $name }».
branch-open = Abrir
mode-fork = Copia completa
mode-fork-hint = { $number ->
        [0] La conversación hasta ahora.
       *[other] La conversación hasta el mensaje { $number } y su respuesta.
    }
mode-fork-of = Copiada de { $name }
mode-fork-begins = La rama empieza aquí
mode-clips = Solo recortes
mode-clips-hint = Los recortes, sin otros mensajes.
mode-clips-of = Con recortes de { $name }
mode-clips-begins = La rama empieza con estos recortes
mode-blank = En blanco
mode-blank-hint = Un nuevo comienzo, con el mismo mapa y borrador.
mode-blank-of = Iniciada desde { $name }
mode-blank-begins = Un nuevo comienzo, con el mismo mapa y borrador

asides = Conversación y chats aparte
aside-conversation = Conversación
aside-tab = Chat aparte { $number }
aside-hint = Temporal
aside-question = Pregunta aparte
aside-placeholder = Pregunta sobre esto…
aside-ask = Preguntar
aside-promote = Guardar como rama
aside-close = Cerrar chat aparte

dictate = Dictar
dictation-title = Dictar un mensaje
dictation-notice = Tu navegador convierte la voz en texto y, para ello, puede enviar el audio a su fabricante (como Google, Apple o Microsoft). Mindmap nunca recibe el audio.
dictation-review = Las palabras aparecen en el cuadro de mensaje para que las revises. Nada llega al coach hasta que lo envías.
dictation-agree = Empezar a dictar
dictation-listening = Escuchando…
dictation-blocked = El navegador no permitió el dictado. Permite el micrófono en este sitio e inténtalo de nuevo.
dictation-no-microphone = No se encontró ningún micrófono.
dictation-no-speech = No se oyó nada, así que el dictado se detuvo.
dictation-network = El navegador no pudo conectar con su servicio de voz. Revisa tu conexión.
dictation-language = Este navegador no admite el dictado en este idioma.
dictation-failed = El navegador no pudo tomar el dictado.

pane-changed = Cambió desde la última vez que lo viste
