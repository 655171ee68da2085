# Machine-translated from English.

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
view-plan = Planear
view-write = Escribir
word-count-of = { $shown } de { $target } palabras
target-hint = Fija una extensión como meta
draft-tools = Herramientas
marks-hide = Ocultar el origen de las palabras
marks-show = Mostrar el origen de las palabras
draft-origin-outside = Pegado o abierto
draft-share-typed = { $percent } % escrito aquí
draft-share-cards = { $percent } % de tarjetas
draft-share-sources = { $percent } % de fuentes
draft-share-outside = { $percent } % pegado o abierto
draft-share-coach = { $percent } % del coach
draft-share-unrecorded = { $percent } % anterior a este registro
note-discuss = Comentar
note-resolve = Resolver
note-resolved = Nota resuelta.
outline-draft = Esquematizar mi borrador
outline-draft-nothing = A ningún título ni párrafo le falta tarjeta.
requote-card = Usar en su tarjeta
plan-progress = { $written } de { $total } escritas
plan-unplanned = { $count ->
        [one] 1 párrafo no está en tu plan.
       *[other] { $count } párrafos no están en tu plan.
    }
plan-show = Mostrar
plan-empty = Tus tarjetas aparecen aquí, con una marca en las que ya has escrito.
plan-start = Empezar desde el esquema
plan-start-hint = Coloca tus tarjetas como títulos y párrafos sobre los que escribir.
plan-written = Escrita
plan-unwritten = Aún sin escribir
plan-insert = Insertar
plan-tie = Vincular a la selección
plan-untie = Desvincular
tie-hint = Primero selecciona en tu borrador las palabras que dicen lo que dice esta tarjeta.
move-text-question = La tarjeta se movió. ¿Mover también su texto en el borrador?
move-text = Mover también el texto
move-text-stale = El mapa o el borrador cambió desde entonces, así que no se movió ningún texto.
search-open = Buscar y reemplazar
search-replacement = Reemplazar por
search-next = Siguiente
search-previous = Anterior
search-case = Distinguir mayúsculas
search-replace = Reemplazar
search-replace-all = Reemplazar todo
search-match = Coincidencia
search-line = en la línea
search-replaced = Reemplazado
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
