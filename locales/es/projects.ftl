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
