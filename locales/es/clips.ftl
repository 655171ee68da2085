# Machine-translated from English.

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
branch-failed = Sin respuesta
branch-name = Nombre de la rama
branch-name-hint = Opcional
branch-mode = Empezar con
branch-primary = Recortes. Elige de cuál nace la rama
branch-too-many-clips = Una rama empieza con { $limit } recortes como máximo. Quita { $excess } para continuar.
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

side-chats = Conversación y chats aparte
side-chat-conversation = Conversación
side-chat-tab = Chat aparte { $number }
side-chat-hint = Temporal
side-chat-question = Pregunta aparte
side-chat-placeholder = Pregunta sobre esto…
side-chat-ask = Preguntar
side-chat-keep = Guardar como rama
side-chat-close = Cerrar chat aparte
