# Machine-translated from English.

chat = Chat
chat-earlier = Mostrar mensajes anteriores
chat-later = Mostrar mensajes posteriores
chat-latest = ↓ Lo último
welcome-title = ¿Qué quieres decir?
welcome-body = Piensa en voz alta, sin preocuparte por la forma. El coach hace preguntas y propone poner tus propias palabras en el mapa.
welcome-promise = Cada propuesta se verifica palabra por palabra, y nada se añade hasta que lo aceptas.
brief = Encargo
brief-add = ¿Tienes una consigna? Añádela
brief-hint = Un coach de IA lo lee con cada mensaje. Se guarda mientras escribes y nunca se cita como palabras tuyas.
brief-assignment = Consigna
brief-assignment-example = Pega la pregunta o di para qué es el texto
brief-reader = Lector
brief-reader-example = Por ejemplo, el ayuntamiento
brief-length = Extensión
brief-length-example = Por ejemplo, 800 palabras
message = Mensaje
message-placeholder = Piensa en voz alta…
send = Enviar
stop = Detener
retry = Reintentar
speaker-writer = Tú
speaker-coach = Coach
preference = Cuánto propone el coach
preference-think = Pensar
preference-map = Mapear
preference-0 = Sobre todo preguntas
preference-1 = Preguntas y propuestas
preference-2 = Sobre todo propuestas
nudge-reflect = Reflejar
nudge-deeper = Profundizar
nudge-connect = Conectar ideas
nudge-differently = Reformular
nudge-read-draft = Lee mi borrador
about-card = Sobre: { $words }
about-cards = Sobre { $count } tarjetas seleccionadas
about-passage = Sobre «{ $words }»
about-source-passage = Sobre { $source }: «{ $words }»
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
kind-arrangement = Reorganización
kind-note = Nota en tu borrador
kind-unknown = Acción
accept = Aceptar
accept-all = Aceptar todo
reject = Rechazar
reject-all = Rechazar todo
choose-parts = Elegir partes
group-cards = { $count ->
        [one] 1 tarjeta
       *[other] { $count } tarjetas
    }
group-links = { $count ->
        [one] 1 enlace
       *[other] { $count } enlaces
    }
group-nestings = { $count } dentro de otra
group-inside-first = { $count } dentro de la primera
group-and = { $first }, { $second }
waiting-count = { $count ->
        [one] 1 propuesta sin decidir
       *[other] { $count } propuestas sin decidir
    }
waiting-title = Propuestas sin decidir
waiting-none = Todo está decidido.
by-hand-write = Escribir yo una tarjeta
by-hand-link = Enlazar yo las tarjetas
by-hand-link-hint = Selecciona una tarjeta y arrastra su punto hasta otra.
by-hand-arrange = Ordenar yo las tarjetas
by-hand-arrange-hint = Arrastra una tarjeta sobre otra para meterla dentro, o mueve las filas del esquema.
apply = Aplicar
proposal-text = Texto de la propuesta
proposal-waits = Espera a sus tarjetas
proposal-edit-unused = Esto se decidió mientras lo editabas. Habías escrito:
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
decided-on-map = Ya está en el mapa
decided-applied = { $kind } aplicada
decided-cancelled = { $kind } cancelada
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
arrangement-moved = movida
arrangement-removed = al archivo
archive = Archivadas
archive-hint = Tarjetas que una reagrupación u ordenación quitó del mapa. Restaurar una no cambia nada más.
archive-empty = No hay tarjetas archivadas.
archive-from = Estaba dentro de «{ $parent }»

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
