# Machine-translated from English.

connect-title = Mindmap
connect-pitch = Pense em voz alta com um mentor e termine com um mapa das suas próprias palavras.
connect-launcher = Entre com sua conta do Writing Tools, ou abra o Mindmap pela barra lateral do Writing Tools para trazer seu documento.
connect-privacy = Seu trabalho é salvo neste navegador. Quando você envia uma mensagem, sua conversa, seu mapa e seu rascunho vão para a IA pelo Writing Tools.
connect-waiting = Conectando ao Writing Tools…
sign-in = Entrar
sign-in-no-storage = Para entrar, é preciso salvar dados do site, mas este navegador os bloqueia ou está sem espaço.
disconnect = Desconectar
account-connected = Conectado ao Writing Tools.
account-none = Você não fez login.
denial-foreign = Este link indica um servidor que esta cópia do Mindmap não usa, então foi ignorado. Abra o Mindmap de novo pelo Writing Tools ou entre na sua conta.
denial-grant = Este link de acesso expirou ou já foi usado. Abra o Mindmap de novo pelo Writing Tools ou entre na sua conta.
denial-stray = Esse login demorou demais ou não foi iniciado nesta aba. Entre de novo.
denial-refused = O Writing Tools não concluiu seu login. { $reason }
denial-unreachable = Não foi possível acessar o Writing Tools. Verifique sua conexão e abra o Mindmap de novo ou entre na sua conta.
denial-no-sign-in = Este servidor do Writing Tools não tem login. Abra o Mindmap de novo pela barra lateral do Writing Tools. Seu trabalho fica guardado.
document-title = Seu documento do Writing Tools
document-unnamed = Documento sem título
document-changed = “{ $document }” é diferente do rascunho do seu projeto, “{ $project }”. Se você atualizar o rascunho, Desfazer traz o antigo de volta.
document-brought = Você trouxe “{ $document }”. O projeto aberto, “{ $project }”, já tem trabalho.
document-new = Criar um novo projeto
document-update = Atualizar o rascunho
document-use = Usar como rascunho deste projeto
document-later = Decidir depois
document-waiting = “{ $document }”, do Writing Tools, está esperando.
document-choose = Escolher o que fazer
document-discard = Deixar de fora

coach-badge-practice = Mentor de treino · sem IA
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Seu modelo · { $model }
coach-badge-browser = Modelo deste navegador
coach-badge-unset = Seu modelo · não configurado
coach-heading = Mentor
coach-practice = Mentor de treino
coach-practice-hint = Sem IA. Entrevista você com perguntas prontas e propõe suas próprias palavras como cartões. Nada sai deste navegador.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Um mentor de IA, pela sua conta do Writing Tools. Seu texto vai para o Writing Tools e a OpenAI.
coach-browser = O modelo embutido neste navegador
coach-browser-hint = Uma IA pequena. Seu texto fica neste dispositivo. O navegador pode antes baixar vários gigabytes.
coach-custom = Seu próprio modelo
coach-custom-hint = Qualquer servidor compatível com a OpenAI, remoto ou neste computador.
practice-is-answering = O mentor de treino não tem IA.
connect-ai = Conectar um mentor de IA
connect-use = Usar
connect-local = Um servidor neste computador
connect-local-hint = Ollama, llama.cpp ou LM Studio. Seu texto vai só para esse programa.
connect-search = Procurar
local-searching = Procurando…
local-none = Nenhum modelo foi encontrado. Inicie o servidor com um modelo e permita solicitações desta página (CORS).
local-blocked = No Chrome e no Edge, permita também o acesso à rede local nas permissões deste site. O Safari bloqueia essas solicitações; use outro navegador.
connect-key = Com uma chave de API
connect-key-hint = Cada resposta pode ser cobrada. A chave é esquecida quando esta aba fecha.
connect-provider = Serviço
connect-submit = Conectar
connect-other = Configurar outro servidor ou modelo em Ajustes
text-goes-to = Sua conversa, seu mapa e seu rascunho vão para { $service }.
server-presets = Predefinições
server-address = Endereço
server-model = Modelo
server-key = Chave de API
server-key-hint = Opcional. É esquecida ao fechar esta aba
server-transport = Tipo de API
server-context = Contexto (tokens)
server-effort = Esforço de raciocínio
server-effort-automatic = Automático
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (a maioria dos servidores)
flaw-address = O endereço deve começar com http:// ou https:// e não ter espaços, senha nem parâmetros.
flaw-model = Digite o nome de um modelo.
flaw-model-listed = O servidor respondeu. Agora escolha um dos modelos dele, como { $model }.
flaw-context = O contexto deve ter entre { $least } e { $most } tokens.
ollama-context-hint = O Ollama descarta sem avisar o texto que não cabe no contexto. Ajuste o tamanho do contexto dele para 8192 ou mais.
ollama-context-small = O Ollama dá só { $tokens } tokens a este modelo e descartaria parte do seu texto. Ajuste o contexto para 8192 ou mais, nos ajustes dele ou com OLLAMA_CONTEXT_LENGTH, e tente de novo.
trial = Testar conexão
trial-message = Olá. Eu gostaria de pensar sobre o meu ensaio.
trial-running = Consultando o modelo. Se ele roda neste computador, pode levar um minuto…
trial-browser = Consultando o modelo. Se o navegador precisar baixá-lo antes, pode levar muitos minutos; enquanto isso você pode fechar esta janela…
trial-passed = Funciona: o modelo respondeu.
model-link-followed = { $model }, neste computador, agora é o seu mentor.
trial-empty = O servidor respondeu, mas o modelo não devolveu texto. Tente outro modelo ou o outro tipo de API.
trial-no-effort = Ele recusou o esforço de raciocínio, que por isso não é enviado.
trial-context-lowered = O contexto agora é de { $tokens } tokens, como no servidor.

notice-signed-out = Entre para falar com o mentor. Seu trabalho e sua mensagem ficam guardados.
notice-launch-again = Seu acesso terminou, então o estudo não está mais registrando. Abra o Mindmap de novo pelo Writing Tools. Seu trabalho fica guardado.
notice-barred = Esta conta não pode usar a IA, então o envio está desativado. Você ainda pode aceitar, rejeitar, editar e exportar.
change-account = Para usar outra conta, troque-a na página do Writing Tools; depois desconecte em Ajustes e entre de novo.
notice-unset = Termine de configurar seu modelo em Ajustes, ou escolha lá o mentor de treino. { $problem }
allowance-resets = Renovação: { $time }.
allowance-nearing = Já foram usados 80% ou mais da cota de IA. { $resets }
allowance-fallback = A cota de IA acabou, então um modelo menor está respondendo. { $resets }
allowance-substituted = A cota de IA acabou, então um modelo menor, { $model }, está respondendo. { $resets }
allowance-blocked = O mentor está em pausa até a cota de IA voltar. { $resets }
model-substituted = { $model } está respondendo no lugar do modelo habitual.
unseen = Por falta de espaço, o mentor não consegue ver { $list }.
unseen-and = { $first } nem { $second }
unseen-messages =
    { $count ->
        [one] sua primeira mensagem
       *[other] suas primeiras { $count } mensagens
    }
unseen-cards =
    { $count ->
        [one] um cartão (selecione-o para mostrá-lo)
       *[other] { $count } cartões (selecione alguns para mostrá-los)
    }
unseen-draft-words =
    { $count ->
        [one] uma palavra do seu rascunho
       *[other] { $count } palavras do seu rascunho
    }
unseen-message-words =
    { $count ->
        [one] a última palavra da sua mensagem
       *[other] as últimas { $count } palavras da sua mensagem
    }

failure-details = Detalhes
failure-unknown = O mentor não conseguiu responder. Sua mensagem está salva.
failure-offline = Você está offline. Sua mensagem está salva; tente de novo quando a conexão voltar.
failure-unreachable = Não foi possível acessar o Writing Tools. Verifique sua conexão e tente de novo.
failure-timed-out = O mentor demorou demais para responder. Sua mensagem está salva.
failure-signed-out = Sua sessão terminou antes de o mentor responder. Entre e tente de novo.
failure-not-permitted = Esta conta não pode usar a IA.
failure-service = A falha é do serviço de IA, não da sua conta. Tente mais tarde ou avise quem administra o Writing Tools.
failure-configuration = Esta cópia do Mindmap está configurada com um modelo ou uma opção que o serviço não permite. Avise quem a administra.
failure-allowance = Sua cota de IA acabou. { $resets }
failure-shared-allowance = A cota de IA compartilhada por todos acabou. { $resets }
failure-busy = O serviço de IA está ocupado. Espere um pouco e tente de novo.
failure-busy-for = O serviço de IA está ocupado e pede uma pausa. Tente de novo em { $seconds } s.
failure-server = O serviço de IA teve uma falha. Tente de novo em instantes.
failure-rejected = O serviço de IA recusou a solicitação.
failure-cut = A resposta foi cortada antes do fim.
failure-incomplete = A resposta ficou sem espaço antes do fim.
failure-in-branch = Sem resposta em “{ $name }”. { $reason }
failure-filtered = O filtro de conteúdo do serviço de IA interrompeu a resposta. Tente dizer de outro jeito.
failure-unreadable = A resposta do modelo não veio em um formato que o Mindmap consiga ler.
failure-web-page = { $address } devolveu uma página da web em vez da resposta de um modelo. Verifique o endereço, que costuma terminar em /v1, e se esta rede pede login.
failure-own-unreachable = Não houve resposta em { $address }. Verifique se o servidor está rodando e se aceita solicitações desta página (CORS).
failure-own-key = O servidor recusou a chave de API ou precisa de uma. Informe-a em Ajustes; a chave só dura até a aba ser fechada.
failure-own-credit = A conta da sua chave de API está sem créditos.
failure-own-not-found = { $address } não tem o modelo “{ $model }” ou este tipo de API. Verifique os dois em Ajustes, e se o endereço termina em /v1.
failure-own-too-long = A solicitação era longa demais para este modelo. Reduza o contexto em Ajustes ou inicie o servidor com um contexto maior.
failure-browser-unavailable = Este navegador não conseguiu executar seu modelo. Pode faltar memória ou espaço em disco, ou o download falhou. Escolha outro mentor em Ajustes.
failure-browser-too-long = É texto demais para o modelo do navegador. Escolha outro mentor em Ajustes.

practice-opening =
    { $variant ->
        [0] O que você quer que o leitor pense ou faça depois de ler? Uma frase improvisada já basta.
        [1] Tente uma frase inteira, mesmo sem capricho. O que você já pensa sobre o seu tema?
        [2] O que despertou seu interesse por isso?
       *[other] Sobre o que você está escrevendo, e o que nesse assunto não sai da sua cabeça?
    }
practice-which-matters = Há muita coisa aqui, e propus só uma parte. Se você pudesse ficar com uma só ideia, qual seria?
practice-about =
    { $variant ->
        [0] O que você gostaria que o leitor fizesse com “{ $words }”?
       *[1] Você disse “{ $words }”. O que leva você a dizer isso?
        [2] Qual seria um exemplo real de “{ $words }”?
        [3] Quem discordaria de “{ $words }”, e o que diria?
        [4] Suponha que o leitor aceite “{ $words }”. O que decorre disso?
        [5] Que palavra em “{ $words }” importa mais, e o que você quer dizer com ela?
    }
practice-beneath =
    { $variant ->
        [0] O que faria você mudar de ideia sobre “{ $words }”?
       *[1] Por que a ideia “{ $words }” importa para você?
        [2] O que você está dando como certo quando diz “{ $words }”?
        [3] Quando você começou a pensar “{ $words }”?
        [4] Em que ponto a ideia “{ $words }” deixa de valer?
        [5] O que você ainda não disse sobre “{ $words }”?
    }
practice-between =
    { $variant ->
        [0] O que seria mais difícil de mostrar ao leitor, “{ $words }” ou “{ $other }”?
       *[1] O que você já viu que liga “{ $words }” a “{ $other }”?
        [2] Além de “{ $other }”, o que mais influi em “{ $words }”?
        [3] Se a ideia “{ $other }” deixasse de valer, o que mudaria?
        [4] Quem é mais afetado por “{ $words }”, e como?
        [5] De que passo o leitor precisaria entre “{ $words }” e “{ $other }”?
    }
practice-apart = Qual é a relação entre “{ $words }” e “{ $other }”? Junte as duas ideias em uma frase, com uma palavra como “porque” ou “mas”, e eu posso propor a ligação.
practice-missing-from = Dentro de “{ $words }”, qual destas ideias pesa mais, e o que está faltando?
practice-no-ai = Não tenho IA, então não posso responder a perguntas, ler ou escrever por você, nem atender a pedidos.
practice-mirrored = Estas parecem ser suas ideias principais até agora.
practice-nothing-to-mirror = Ainda não encontrei nenhuma ideia para devolver a você.
practice-list-the-parts = Não encontrei nada para dividir em “{ $words }”. Comece o reagrupamento de novo e liste os novos cartões, separados por vírgulas.
practice-left-notes = Não tenho IA, então não posso ler de verdade seu rascunho. Pus perguntas prontas ao lado de algumas frases do começo.
practice-out-of-questions = Não tenho mais perguntas. Conte uma ideia nova ou comece a escrever a partir do seu mapa.
practice-note =
    { $variant ->
       *[0] O que um leitor precisaria ver para acreditar nisto?
        [1] Quem discordaria aqui, e por quê?
        [2] Como isto serve à sua ideia principal?
    }
practice-introduction = Vou fazer algumas perguntas e propor suas respostas como roteiro. Diga “pular” para deixar uma de lado.
practice-research-question =
    { $way ->
        [research] Que pergunta seu trabalho quer responder?
       *[simple] O que você quer descobrir? Tente começar com “por que” ou “como”.
    }
practice-finding = Pelo que você sabe até agora, qual é sua melhor resposta para “{ $words }”, em uma frase?
practice-claim =
    { $way ->
        [argument] Do que você quer convencer seu leitor? Basta uma frase, mesmo crua.
        [research] O que você espera que seu trabalho mostre? Basta uma frase, mesmo crua.
        [personal] O que você veio a entender e quer mostrar neste ensaio? Basta uma frase, mesmo crua.
       *[simple] Se um amigo perguntasse o que você pensa do seu tema, o que você diria, em uma frase completa?
    }
practice-reason =
    { $way ->
        [argument] Qual é sua razão mais forte para “{ $words }”?
        [research] Qual é o principal argumento que sustenta “{ $words }”?
        [personal] O que levou você a perceber “{ $words }”?
       *[simple] Um amigo ouve “{ $words }” e pergunta por quê. O que você diz primeiro?
    }
practice-second-reason = Qual é outra razão para “{ $words }”?
practice-third-reason = Há uma terceira razão para “{ $words }”? Se não, diga “não”.
practice-evidence =
    { $way ->
        [argument] Que fato ou exemplo mostraria “{ $words }” a um leitor?
        [research] Que fonte ou resultado mostra “{ $words }”?
        [personal] Que momento concreto mostra “{ $words }”?
       *[simple] O que você viu, ouviu ou leu que sustenta “{ $words }”?
    }
practice-objection =
    { $way ->
        [argument] Qual é a melhor coisa que alguém poderia dizer contra “{ $words }”?
        [research] Que outra explicação ou resultado vai contra “{ $words }”?
        [personal] Que dúvida você ainda tem sobre “{ $words }”?
       *[simple] Pense em alguém que não aceitaria “{ $words }”. O que essa pessoa diria?
    }
practice-rebuttal = Como você responderia a “{ $words }”?
practice-review = Isso é tudo o que pergunto para um roteiro. Aceite o que quiser manter e leia o mapa desde o topo: o que ainda faltaria a um leitor?
start-heading = O que você está escrevendo?
start-argument = Um texto argumentativo
start-research = Um trabalho de pesquisa
start-personal = Um ensaio pessoal
start-talk = Só conversar
