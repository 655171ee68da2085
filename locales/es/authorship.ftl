# Machine-translated from English.

share =
    { $count ->
        [one] { $own } de 1 tarjeta con tus palabras
       *[other] { $own } de { $count } tarjetas con tus palabras
    }
authorship = Autoría y actividad
authorship-report-hint = Un informe imprimible para docentes o editores. Muestra todo tu borrador, marcado según el origen de sus palabras, y cada tarjeta junto a su frase de origen.
authorship-name = Tu nombre (opcional)
authorship-language = Idioma del informe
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
report-draft-share = { $own } de { $count } palabras del borrador se escribieron en Mindmap o vinieron de tarjetas propias del autor.
report-share =
    { $count ->
        [0] El mapa no tiene tarjetas.
        [one] Tarjetas con las propias palabras del autor: { $own } de 1.
       *[other] Tarjetas con las propias palabras del autor: { $own } de { $count }.
    }
report-pasted = Tarjetas tomadas de texto pegado en el chat: { $count }.
report-copied = Este proyecto empezó como la demo o como copia de otro. Los días y el tiempo cuentan solo el trabajo posterior.
report-author = Autor
report-days-worked = Días de trabajo
report-days = { $count } días, { $first } – { $last }
report-time-worked = Tiempo de trabajo
report-time = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
report-no-ai = No participó ninguna IA. Respondió el coach de práctica, que sigue reglas fijas.
report-coach-practice = El coach de práctica (sin IA)
report-coach-unrecorded = No registrado
report-coach-none = No respondió ninguno
report-origins = De dónde salieron las palabras
report-limits = Qué puede mostrar este informe y qué no
report-shows = Muestra que las palabras de cada tarjeta citada estaban en los mensajes o el borrador del autor, y qué tarjetas, enlaces y anidaciones vinieron del coach de IA. Mindmap pone estas etiquetas según sus propias verificaciones; la IA nunca lo hace. Nada de lo que propuso el coach llegó al mapa hasta que el autor lo aceptó.
report-cannot = No puede mostrar quién escribió las palabras ni si se copiaron a mano de otro lugar, incluida otra IA. Las palabras pegadas bien pueden ser del autor. No se cuentan lo pegado en tarjetas, los chats aparte ni las pausas de más de cinco minutos. No está firmado, así que no puede demostrar que esta página o su archivo de proyecto no se hayan falsificado.
report-piece = El borrador
report-map = El mapa
report-cards = Tarjetas
report-structure = Enlaces y anidaciones
report-offered-structure = Propuestos por el coach
report-source = Fuente
report-count = Cantidad
report-words = Palabras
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
source-pasted = Citada de texto pegado en el chat
source-drafted = Citada del borrador del autor
source-translated = Idea de quien escribe, traducida por la IA
source-echoed = Dicha por el coach y luego por el autor
source-ai = Sugerida por la IA
source-imported = Importada de un archivo
source-unmatched = No coincide con la fuente que indica
report-from-typed = Escrito o dictado en Mindmap
report-from-card = De tarjetas propias del autor
report-from-outside = Pegado o abierto desde un archivo
report-from-echoed = Repite al coach
report-from-ai = De tarjetas que la IA sugirió o tradujo
report-from-unrecorded = Escrito antes de que esto se registrara
structure-typed = Creados por el autor
structure-quoted = Propuestos a partir de los mensajes del autor
structure-pasted = Propuesto a partir de texto pegado en el chat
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
report-kind-arrangement = Reorganización
verdict-accepted = Se aceptó
verdict-rejected = Se rechazó
verdict-dropped = Ya no es posible
verdict-pending = Sin decidir
report-from-cited = De otro autor, tomado de una fuente
source-cited = De otro autor, tomado de una fuente
review = Revisar archivos de proyecto
review-leave = Volver a mi proyecto
review-hint = Para docentes e investigadores. Elige o suelta los archivos de proyecto que descargaron los autores. Nada se sube ni se añade a tus proyectos.
review-files = Archivos para revisar
review-count = Proyectos: { $count }
review-reading = Leyendo… Pendientes: { $count }.
review-participants = Descargar participants.csv
review-proposals = Descargar proposals.csv
review-foreign = «{ $name }» no es un archivo de proyecto de Mindmap.
review-incomplete = «{ $name }» no se pudo leer entero. Se cuenta lo que se pudo leer.
review-no-work = «{ $name }» no contiene trabajo, salvo el que venga de la demo o de una copia.
review-repeat = Se omite un proyecto de «{ $name }», porque también está en «{ $other }».
review-who = Nombre o código
review-days = Días
review-time = Tiempo
review-map = Tarjetas del mapa
review-draft = Palabras del borrador
review-own = Propias
review-outside = De fuera
review-percent = { $percent } %
review-shares-hint = «De fuera» es lo pegado, abierto desde un archivo o citado de una fuente. Lo pegado bien puede ser del autor. «Coach» es lo que sugirió el coach o lo repite. Estos archivos no están firmados.
review-back = Todos los archivos
review-position = { $number } de { $count }
review-previous = Anterior
review-next = Siguiente
review-event-message = El autor escribió
review-event-nudge = El autor orientó al coach
review-event-stopped = El autor detuvo al coach
review-event-accepted = El autor aceptó
review-event-rejected = El autor rechazó
review-event-undo = El autor deshizo un paso
review-event-redo = El autor rehízo un paso
