## Sources

sources = Fuentes
sources-empty = Guarda aquí las palabras de otros: un PDF, un archivo de Word o texto pegado. Selecciona un pasaje para crear una tarjeta que nombre su fuente. Sus palabras nunca cuentan como tuyas.
source-add = Añadir fuente
source-paste = Pegar texto
source-name = Nombre de la fuente
source-name-example = Por ejemplo, autor y año
source-text = Texto de la fuente
source-unnamed = Fuente pegada
source-added = Fuente añadida. Selecciona palabras para crear una tarjeta.
source-opening = Leyendo { $file }…
source-progress = Leyendo { $file }: página { $page } de { $total }
sources-search = Buscar en las fuentes
sources-no-hits = Ninguna fuente tiene esas palabras.
sources-more-hits = Hay más. Añade una palabra para afinar la búsqueda.
sources-back = ‹ Todas
source-pages = { $count ->
        [one] 1 página
       *[other] { $count } páginas
    }
source-page = Página { $page }
source-part = Parte { $number }
source-go-to = Ir a la página
source-previous = Página anterior
source-next = Página siguiente
source-select = Primero selecciona palabras de la página.
source-select-more = Selecciona al menos { $count } palabras para preguntar por ellas.
source-add-card = Citar en una tarjeta
source-remove = Quitar
source-removed = Se quitó «{ $name }».
source-cut-down = Se quitó «{ $name }», salvo los pasajes que usas.
source-excerpt = Solo pasajes
source-excerpt-hint = Aquí solo están los pasajes que usa este proyecto. Vuelve a añadir la fuente con este nombre para leerla entera.
source-absent = De { $source }, que no está en este proyecto: «{ $sentence }»
label-after = Adaptado de { $source }
refusal-from-source = «{ $piece }» está copiado de una de tus fuentes, así que no puede ofrecerse como palabras tuyas.
refusal-mirror-from-source = Se apoyaba en palabras de una de tus fuentes.
edit-sources-full = Las fuentes de un proyecto admiten como máximo { $megabytes } MB de texto. Quita una primero.
unopened-not-a-source = Una fuente se lee de un archivo PDF, Word, Markdown o de texto.
unopened-scanned = Sus páginas no tienen texto legible, como en un escaneo. Aplícale reconocimiento de texto o pega los pasajes.
unopened-damaged-pdf = No es un PDF completo. Vuelve a descargarlo.
unopened-too-many-pages = Tiene más de { $limit } páginas.
