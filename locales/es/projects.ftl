# Machine-translated from English.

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
project-damaged = Dañado
project-deleted-elsewhere = Este proyecto se eliminó en otra pestaña.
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
backup-partial = El almacenamiento de este navegador no respondió, así que a esa copia pueden faltarle proyectos. Inténtalo de nuevo.
backup-reminder = Parte de tu trabajo lleva más de una semana sin copia de seguridad y solo está en este navegador.
backup-later = Ahora no
folder-choose = Guardar una copia en una carpeta
folder-active = Cada proyecto se copia a la carpeta «{ $name }» a medida que cambia.
folder-paused = La copia a la carpeta «{ $name }» está en pausa hasta que vuelvas a permitirla.
folder-failed = No se pudo escribir una copia en la carpeta «{ $name }». Puede que se haya movido o que el disco esté lleno.
folder-resume = Reanudar la copia
folder-stop = Dejar de copiar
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
file-left-newer = Omitidos porque los guardó una versión más reciente de Mindmap: { $count }.
file-too-large = «{ $name }» supera el límite de { $limit } MB.
file-foreign = «{ $name }» no es un archivo de proyecto de Mindmap. Para mapas de otras herramientas, usa Importar mapa.
file-newer = «{ $name }» se guardó con una versión más reciente de Mindmap. Recarga para actualizar y vuelve a abrirlo.
file-damaged = El archivo «{ $name }» está dañado o incompleto y no se pudo leer.
unsaved = Sin guardar.
saving = Guardando…
unsaved-full = El almacenamiento de este navegador está lleno o bloqueado. Puedes seguir trabajando: se guardará automáticamente cuando haya espacio.
unsaved-newer = Una versión más reciente de Mindmap cambió este proyecto en otra pestaña. Conserva lo nuevo de aquí y luego recarga.
unsaved-erased = Este proyecto se borró definitivamente en otra pestaña. Lo que ves aquí se perderá al salir.
project-keep-as-new = Conservar como proyecto nuevo
free-space = Liberar espacio
download-original = Descargar datos originales
opened-damaged = Parte de este proyecto está dañada. Esta es una copia de todo lo que se pudo leer, y el original sigue intacto.
opened-newer = Ese proyecto se guardó con una versión más reciente de Mindmap, así que quedó intacto y este es uno vacío. Recarga para actualizar y ábrelo desde la lista de proyectos.
opened-unavailable = No se pudo leer ese proyecto porque el almacenamiento de este navegador no respondió. Sigue intacto, y este es uno vacío.
unsent-damaged = Un texto que aún no habías enviado se dañó en el almacenamiento de este navegador. Lo que se pudo leer ha vuelto a su campo; revísalo.
conflict-copied = Dos pestañas cambiaron un proyecto de formas que no se pudieron unir. Una versión se guardó como copia recuperada.
conflict-open = Abrir la copia
load-failed = No se pudo cargar Mindmap. Comprueba la conexión y que este navegador esté actualizado y permita WebAssembly. Tu trabajo guardado sigue intacto.
crash-title = Algo salió mal
crash-body = Mindmap se detuvo por un error interno. Todo lo guardado sigue en este navegador. La descarga incluye también lo que no se guardó y se abre desde la lista de proyectos.
crash-download = Descargar mi trabajo
