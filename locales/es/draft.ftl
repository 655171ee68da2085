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
