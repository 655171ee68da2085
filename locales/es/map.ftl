# Machine-translated from English.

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
map-kept-as-new-card = Lo que escribiste no podía ir ahí, así que se conserva como una tarjeta nueva.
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
