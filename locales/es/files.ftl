# Machine-translated from English.

copy-map = Copiar mapa
map-copied = Mapa copiado. Se pega como lista anidada.
not-copied = El navegador no permitió copiar. Usa Exportar.
export = Exportar
export-nothing = El mapa aún no tiene tarjetas.
export-no-draft = El borrador está vacío.
export-draft-docx = Borrador (Word)
export-draft-md = Borrador (Markdown)
export-map-as = El mapa, como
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
export-project-holds = El archivo del proyecto contiene tu borrador, tus recortes, todas las conversaciones y el historial del mapa, con las ramas y tarjetas eliminadas. De las fuentes, solo los pasajes en uso.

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
opened-files = Tus archivos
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
loss-undirected = Líneas sin punta convertidas en flechas: { $count }.
loss-sheet-name = Sus hojas están en un solo mapa, sin sus nombres.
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
unopened-not-a-map = Un mapa puede venir de Markdown, un esquema de texto, Word (.docx), OPML, XMind, JSON Canvas o FreeMind (.mm).
unopened-not-a-draft = Un borrador puede venir de Word (.docx), Markdown o texto sin formato. Guárdalo en uno de esos formatos o pega su texto.
unopened-is-project = Es un proyecto completo de Mindmap. Suéltalo en esta página o ábrelo desde el menú de proyectos.
unopened-misnamed = Su nombre termina en .{ $extension }, pero contiene otra cosa.
unopened-locked-word = Es un archivo antiguo de Word o tiene contraseña. En Word, guárdalo como .docx sin contraseña.
unopened-encrypted = Tiene contraseña. Guarda una copia sin ella.
unopened-not-text = No es texto en UTF-8. Vuelve a guardarlo con la codificación UTF-8.
unopened-unreadable = El navegador no pudo leerlo. Puede que sea una carpeta o que se haya movido.
unopened-moved = Cambiaste de proyecto mientras se leía.
unopened-damaged-archive = Está dañado o incompleto. Vuelve a guardarlo desde el programa que lo creó.
unopened-damaged-at = Está dañado o cortado en la línea { $line }.
converter-unavailable = La parte de Mindmap que convierte archivos no se ejecutó. Revisa tu conexión, recarga la página e inténtalo de nuevo.

drop-on-map = Suelta para importar como tarjetas
drop-on-draft = Suelta para abrir como borrador
