# Machine-translated from English.

connect-title = Mindmap
connect-pitch = Piensa en voz alta con un coach y termina con un mapa de tus propias palabras.
connect-launcher = Inicia sesión con tu cuenta de Writing Tools, o abre Mindmap desde la barra lateral de Writing Tools para traer tu documento.
connect-privacy = Tu trabajo se guarda en este navegador. Al enviar un mensaje, tu conversación, tu mapa y tu borrador llegan a la IA a través de Writing Tools.
connect-waiting = Conectando con Writing Tools…
sign-in = Iniciar sesión
sign-in-no-storage = Para iniciar sesión hay que guardar datos del sitio, pero este navegador los bloquea o no tiene espacio.
disconnect = Desconectar
account-connected = Conectado a Writing Tools.
account-none = No has iniciado sesión.
denial-foreign = Este enlace indica un servidor que esta copia de Mindmap no usa, así que se ignoró. Vuelve a abrir Mindmap desde Writing Tools o inicia sesión.
denial-grant = Este enlace de acceso expiró o ya se usó. Vuelve a abrir Mindmap desde Writing Tools o inicia sesión.
denial-stray = Ese inicio de sesión tardó demasiado o no empezó en esta pestaña. Vuelve a iniciar sesión.
denial-refused = Writing Tools no inició tu sesión. { $reason }
denial-unreachable = No se pudo conectar con Writing Tools. Revisa tu conexión y vuelve a abrir Mindmap o inicia sesión.
denial-no-sign-in = Este servidor de Writing Tools no tiene inicio de sesión. Vuelve a abrir Mindmap desde la barra lateral de Writing Tools. Tu trabajo se conserva.
document-title = Tu documento de Writing Tools
document-unnamed = Documento sin título
document-changed = «{ $document }» es distinto del borrador de su proyecto, «{ $project }». Si actualizas el borrador, Deshacer recupera el anterior.
document-brought = Trajiste «{ $document }». El proyecto abierto, «{ $project }», ya tiene trabajo.
document-new = Crear un proyecto nuevo
document-update = Actualizar el borrador
document-use = Usarlo como borrador de este proyecto
document-later = Decidir después
document-waiting = «{ $document }», de Writing Tools, está esperando.
document-choose = Elegir qué hacer
document-discard = Descartarlo

coach-badge-practice = Coach de práctica · sin IA
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Tu modelo · { $model }
coach-badge-browser = Modelo de este navegador
coach-badge-unset = Tu modelo · sin configurar
coach-heading = Coach
coach-practice = Coach de práctica
coach-practice-hint = Sin IA. Te entrevista con preguntas predefinidas y propone tus propias palabras como tarjetas. Nada sale de este navegador.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Un coach de IA, a través de tu cuenta de Writing Tools. Tu texto se envía a Writing Tools y a OpenAI.
coach-browser = El modelo integrado en este navegador
coach-browser-hint = Una IA pequeña. Tu texto se queda en este dispositivo. Puede que el navegador descargue antes varios gigabytes.
coach-custom = Tu propio modelo
coach-custom-hint = Cualquier servidor compatible con OpenAI, remoto o en este equipo.
practice-is-answering = El coach de práctica no tiene IA.
connect-ai = Conectar un coach de IA
connect-use = Usarlo
connect-local = Un servidor en este equipo
connect-local-hint = Ollama, llama.cpp o LM Studio. Tu texto solo se envía a ese programa.
connect-search = Buscar
local-searching = Buscando…
local-none = No se encontró ningún modelo. Inicia el servidor con un modelo y permite que acepte solicitudes de esta página (CORS).
local-blocked = En Chrome y Edge, permite además el acceso a la red local en los permisos de este sitio. Safari bloquea estas solicitudes, así que usa otro navegador.
connect-key = Con una clave de API
connect-key-hint = Puede cobrar por cada respuesta. La clave se olvida al cerrar esta pestaña.
connect-provider = Servicio
connect-submit = Conectar
connect-other = Configurar otro servidor u otro modelo en Ajustes
text-goes-to = Tu conversación, tu mapa y tu borrador se envían a { $service }.
server-presets = Predefinidos
server-address = Dirección
server-model = Modelo
server-key = Clave de API
server-key-hint = Opcional. Se olvida al cerrar esta pestaña
server-transport = Tipo de API
server-context = Contexto (tokens)
server-effort = Esfuerzo de razonamiento
server-effort-automatic = Automático
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (casi todos los servidores)
flaw-address = La dirección debe empezar con http:// o https:// y no tener espacios, contraseña ni parámetros.
flaw-model = Escribe el nombre de un modelo.
flaw-model-listed = El servidor responde. Ahora elige uno de sus modelos, como { $model }.
flaw-context = El contexto debe tener entre { $least } y { $most } tokens.
ollama-context-hint = Ollama descarta sin avisar el texto que no cabe en su contexto. Ajusta su longitud de contexto a 8192 o más.
ollama-context-small = Ollama solo da { $tokens } tokens a este modelo y descartaría parte de tu texto. Ajusta la longitud de contexto a 8192 o más, en sus ajustes o con OLLAMA_CONTEXT_LENGTH, y reintenta.
trial = Probar conexión
trial-message = Hola. Me gustaría pensar sobre mi ensayo.
trial-running = Consultando al modelo. Si está en este equipo, puede tardar un minuto…
trial-browser = Consultando al modelo. Si el navegador tiene que descargarlo antes, puede tardar muchos minutos; mientras tanto puedes cerrar este diálogo…
trial-passed = Funciona: el modelo respondió.
model-link-followed = { $model }, en este ordenador, es ahora tu coach.
trial-empty = El servidor respondió, pero el modelo no devolvió texto. Prueba otro modelo o el otro tipo de API.
trial-no-effort = Rechazó el esfuerzo de razonamiento, así que no se envía.
trial-context-lowered = El contexto es ahora de { $tokens } tokens, como en el servidor.

notice-signed-out = Inicia sesión para hablar con el coach. Tu trabajo y tu mensaje se conservan.
notice-launch-again = Tu acceso terminó, así que el estudio ya no registra nada. Vuelve a abrir Mindmap desde Writing Tools. Tu trabajo se conserva.
notice-barred = Esta cuenta no puede usar la IA, así que el envío está desactivado. Aún puedes aceptar, rechazar, editar y exportar.
change-account = Para usar otra cuenta, cámbiala en la página de Writing Tools; luego desconecta en Ajustes e inicia sesión de nuevo.
notice-unset = Termina de configurar tu modelo en Ajustes, o elige allí el coach de práctica. { $problem }
allowance-resets = Se renueva el { $time }.
allowance-nearing = Se ha usado el 80 % o más de la cuota de IA. { $resets }
allowance-fallback = La cuota de IA se agotó, así que responde un modelo más pequeño. { $resets }
allowance-substituted = La cuota de IA se agotó, así que responde un modelo más pequeño, { $model }. { $resets }
allowance-blocked = El coach está en pausa hasta que vuelva a haber cuota de IA. { $resets }
model-substituted = { $model } responde en lugar del modelo habitual.
unseen = Por falta de espacio, el coach no puede ver { $list }.
unseen-and = { $first } ni { $second }
unseen-messages =
    { $count ->
        [one] tu primer mensaje
       *[other] tus primeros { $count } mensajes
    }
unseen-cards =
    { $count ->
        [one] una tarjeta (selecciónala para mostrársela)
       *[other] { $count } tarjetas (selecciona algunas para mostrárselas)
    }
unseen-draft-words =
    { $count ->
        [one] una palabra de tu borrador
       *[other] { $count } palabras de tu borrador
    }
unseen-message-words =
    { $count ->
        [one] la última palabra de tu mensaje
       *[other] las últimas { $count } palabras de tu mensaje
    }

failure-details = Detalles
failure-unknown = El coach no pudo responder. Tu mensaje está guardado.
failure-offline = No tienes conexión. Tu mensaje está guardado; reintenta cuando la recuperes.
failure-unreachable = No se pudo conectar con Writing Tools. Revisa tu conexión y reintenta.
failure-timed-out = El coach tardó demasiado en responder. Tu mensaje está guardado.
failure-signed-out = Tu sesión se cerró antes de que el coach respondiera. Inicia sesión y reintenta.
failure-not-permitted = Esta cuenta no puede usar la IA.
failure-service = El problema es del servicio de IA, no de tu cuenta. Inténtalo más tarde o avisa a quien administra Writing Tools.
failure-configuration = Esta copia de Mindmap está configurada con un modelo o una opción que el servicio no permite. Avisa a quien la administra.
failure-allowance = Tu cuota de IA se agotó. { $resets }
failure-shared-allowance = La cuota de IA compartida entre todos se agotó. { $resets }
failure-busy = El servicio de IA está ocupado. Espera un momento y reintenta.
failure-busy-for = El servicio de IA está ocupado y pide una pausa. Reintenta en { $seconds } s.
failure-server = El servicio de IA tuvo un error. Reintenta en un momento.
failure-rejected = El servicio de IA no admitió la solicitud.
failure-cut = La respuesta se cortó antes de terminar.
failure-incomplete = La respuesta se quedó sin espacio antes de terminar.
failure-in-branch = No hubo respuesta en «{ $name }». { $reason }
failure-filtered = El filtro de contenido del servicio de IA detuvo la respuesta. Prueba a decirlo de otra forma.
failure-unreadable = La respuesta del modelo no tenía un formato que Mindmap pueda leer.
failure-web-page = { $address } devolvió una página web en vez de la respuesta de un modelo. Revisa la dirección, que suele terminar en /v1, y si esta red pide iniciar sesión.
failure-own-unreachable = No hubo respuesta en { $address }. Comprueba que el servidor esté en marcha y que permita solicitudes desde esta página (CORS).
failure-own-key = El servidor no admitió la clave de API, o necesita una. Escríbela en Ajustes; la clave solo dura hasta que se cierra su pestaña.
failure-own-credit = La cuenta de tu clave de API no tiene saldo.
failure-own-not-found = { $address } no tiene el modelo «{ $model }» o este tipo de API. Revisa ambos en Ajustes, y que la dirección termine en /v1.
failure-own-too-long = La solicitud era demasiado larga para este modelo. Reduce el contexto en Ajustes o inicia el servidor con uno mayor.
failure-browser-unavailable = Este navegador no pudo ejecutar su modelo. Puede faltar memoria o espacio en disco, o haber fallado la descarga. Elige otro coach en Ajustes.
failure-browser-too-long = Es demasiado texto para el modelo del navegador. Elige otro coach en Ajustes.

practice-opening =
    { $variant ->
        [0] ¿Qué quieres que piense o haga quien te lea? Basta una frase sin pulir.
        [1] Prueba con una frase completa, aunque no esté pulida. ¿Qué piensas ya sobre tu tema?
        [2] ¿Qué despertó tu interés en esto?
       *[other] ¿Sobre qué estás escribiendo, y qué es lo que te da vueltas en la cabeza?
    }
practice-which-matters = Aquí hay mucho, y solo te he propuesto una parte. Si tuvieras que quedarte con una idea, ¿cuál sería?
practice-about =
    { $variant ->
        [0] ¿Qué te gustaría que hiciera quien te lea con «{ $words }»?
       *[1] Dijiste «{ $words }». ¿Qué te lleva a decirlo?
        [2] ¿Cuál sería un ejemplo real de «{ $words }»?
        [3] ¿Quién no estaría de acuerdo con «{ $words }», y qué diría?
        [4] Supón que quien te lee acepta «{ $words }». ¿Qué se desprende de ahí?
        [5] ¿Qué palabra de «{ $words }» importa más, y qué quieres decir con ella?
    }
practice-beneath =
    { $variant ->
        [0] ¿Qué te haría cambiar de opinión sobre «{ $words }»?
       *[1] ¿Por qué te importa lo de «{ $words }»?
        [2] ¿Qué das por sentado cuando dices «{ $words }»?
        [3] ¿Cuándo empezaste a pensar «{ $words }»?
        [4] ¿En qué casos deja de ser cierto lo de «{ $words }»?
        [5] ¿Qué no has dicho todavía sobre «{ $words }»?
    }
practice-between =
    { $variant ->
        [0] ¿Qué sería más difícil de demostrar a quien te lea, «{ $words }» o «{ $other }»?
       *[1] ¿Qué has visto que relacione «{ $words }» con «{ $other }»?
        [2] Además de «{ $other }», ¿qué más influye en «{ $words }»?
        [3] Si lo de «{ $other }» dejara de ser cierto, ¿qué cambiaría?
        [4] ¿A quién afecta más lo de «{ $words }», y cómo?
        [5] ¿Qué paso necesitaría quien te lea entre «{ $words }» y «{ $other }»?
    }
practice-apart = ¿Qué relación hay entre «{ $words }» y «{ $other }»? Pon ambas ideas en una frase, unidas por una palabra como «porque» o «pero», y podré proponer el enlace.
practice-missing-from = Dentro de «{ $words }», ¿cuál de estas ideas pesa más, y qué falta?
practice-no-ai = No tengo IA, así que no puedo responder preguntas, leer o escribir por ti, ni atender peticiones.
practice-mirrored = Estas parecen ser tus ideas principales hasta ahora.
practice-nothing-to-mirror = Todavía no encuentro ninguna idea que devolverte.
practice-list-the-parts = No encontré nada que dividir bajo «{ $words }». Vuelve a iniciar la reagrupación y enumera las tarjetas nuevas separadas por comas.
practice-left-notes = No tengo IA, así que no puedo leer de verdad tu borrador. Puse preguntas predefinidas junto a algunas frases del principio.
practice-out-of-questions = No tengo más preguntas. Cuéntame una idea nueva o empieza a escribir a partir de tu mapa.
practice-note =
    { $variant ->
       *[0] ¿Qué tendría que ver un lector para creer esto?
        [1] ¿Quién discreparía aquí, y por qué?
        [2] ¿Cómo apoya esto tu idea principal?
    }
practice-introduction = Haré unas preguntas y propondré tus respuestas como esquema. Di «paso» para saltarte una.
practice-research-question =
    { $way ->
        [research] ¿Qué pregunta quiere responder tu trabajo?
       *[simple] ¿Qué quieres averiguar? Prueba a empezar con «por qué» o «cómo».
    }
practice-finding = Con lo que sabes hasta ahora, ¿cuál es tu mejor respuesta a «{ $words }», en una frase?
practice-claim =
    { $way ->
        [argument] ¿De qué quieres convencer a tu lector? Basta una frase sin pulir.
        [research] ¿Qué esperas que muestre tu trabajo? Basta una frase sin pulir.
        [personal] ¿Qué llegaste a comprender que quieres mostrar en este ensayo? Basta una frase sin pulir.
       *[simple] Si un amigo te preguntara qué piensas de tu tema, ¿qué le dirías, en una frase completa?
    }
practice-reason =
    { $way ->
        [argument] ¿Cuál es tu razón más fuerte para «{ $words }»?
        [research] ¿Cuál es el argumento principal que sostiene «{ $words }»?
        [personal] ¿Qué te llevó a ver «{ $words }»?
       *[simple] Un amigo oye «{ $words }» y pregunta por qué. ¿Qué le dices primero?
    }
practice-second-reason = ¿Qué otra razón hay para «{ $words }»?
practice-third-reason = ¿Hay una tercera razón para «{ $words }»? Si no, di «no».
practice-evidence =
    { $way ->
        [argument] ¿Qué dato o ejemplo le mostraría a un lector «{ $words }»?
        [research] ¿Qué fuente o hallazgo muestra «{ $words }»?
        [personal] ¿Qué momento concreto muestra «{ $words }»?
       *[simple] ¿Qué has visto, oído o leído que respalde «{ $words }»?
    }
practice-objection =
    { $way ->
        [argument] ¿Qué es lo mejor que alguien podría decir contra «{ $words }»?
        [research] ¿Qué otra explicación o hallazgo contradice «{ $words }»?
        [personal] ¿Qué duda te queda sobre «{ $words }»?
       *[simple] Piensa en alguien que no aceptaría «{ $words }». ¿Qué diría?
    }
practice-rebuttal = ¿Cómo responderías a «{ $words }»?
practice-review = Eso es todo lo que pregunto para un esquema. Acepta lo que quieras conservar y lee el mapa desde arriba: ¿qué le faltaría aún a un lector?
start-heading = ¿Qué estás escribiendo?
start-argument = Un texto argumentativo
start-research = Un trabajo de investigación
start-personal = Un ensayo personal
start-talk = Solo quiero hablar
