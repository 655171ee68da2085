# Machine-translated from en.ftl.

language-name = Português
language-direction = ltr
language = Idioma
language-browser = O mesmo do navegador
language-hint = Todos os idiomas, exceto o inglês, são traduções automáticas e podem ter erros. O mentor responde no idioma em que você escreve.
language-unavailable = Não foi possível carregar seu idioma, então o Mindmap está em inglês por enquanto.
language-not-saved = O armazenamento deste navegador está cheio ou bloqueado, então não é possível mudar o idioma.

close = Fechar
reload = Recarregar
chunk-unavailable = Não foi possível carregar esta parte do Mindmap. Verifique sua conexão e recarregue. Seu trabalho não foi afetado.

label-from-draft = Do seu rascunho
label-from-messages = De { $count } mensagens
label-stitched = Trechos unidos
label-condensed = Condensado
label-echoes-coach = Ecoa o mentor
label-grouped = Agrupado pelo mentor
label-ai-suggested = Sugerido pela IA
label-ai-suggestion = Sugestão da IA
label-ai-suggestion-overlap = Sugestão da IA · { $percent }% em comum
label-unmatched = A fonte não confere
label-imported = Importado

edit-missing = Isso não está mais lá. Pode ter sido alterado em outra aba.
edit-cycle = Um cartão não pode ficar dentro de si mesmo.
edit-too-deep = Os cartões podem ser aninhados em até { $limit } níveis.
edit-same-card = Uma ligação precisa de dois cartões diferentes.
edit-already-linked = Esses cartões já estão ligados assim.
edit-empty = Falta o texto.
edit-too-long = Isso passa do limite de { $limit } caracteres. Encurte e tente de novo.
edit-map-full = Um mapa comporta até { $cards } cartões e { $links } ligações.

cancel = Cancelar
delete = Excluir
download = Baixar
edit = Editar
more = Mais
restore = Restaurar
save = Salvar
saved = Salvo
settings = Ajustes
undo = Desfazer
copy-failed = O navegador não permitiu copiar. Selecione o texto e copie manualmente.
panes = Painéis
pane-map = Mapa
pane-dock = Escrita
chat-resize = Largura do chat
chat-hide = Ocultar o painel esquerdo
chat-show = Mostrar o painel esquerdo
dock-resize = Largura do painel de escrita
dock-hide = Ocultar o painel direito
dock-show = Mostrar o painel direito

level = Nível
levels-explain = Quanto o mentor pode acrescentar
levels-hint = Em todos os níveis, o mentor lê seu chat, seu mapa e seu rascunho, e nada entra no mapa até você aceitar. A mudança vale a partir da sua próxima mensagem.
level-0 = L0 · Só suas mensagens
level-0-hint = Os cartões vêm das suas mensagens, palavra por palavra. Ligações e aninhamentos precisam de uma frase sua como evidência.
level-1 = L1 · Mensagens e rascunho
level-1-hint = Os cartões vêm das suas mensagens ou do seu rascunho, palavra por palavra. Ligações e aninhamentos precisam de uma frase sua como evidência.
level-2 = L2 · Mentor pode sugerir
level-2-hint = O mentor também pode propor ideias, ligações e aninhamentos próprios. Eles aparecem em violeta, tracejados e marcados como IA.
level-3 = L3 · Texto sem verificação
level-3-hint = Para estudos. O mentor pode redigir cartões livremente, e o que não for seu é marcado como IA.
this-project = Este projeto
adoption = Marcar cartões que reutilizam uma sugestão da IA
adoption-hint = Quando pelo menos metade de um cartão novo ou editado vem de uma sugestão anterior, ele é marcado como “Sugestão da IA”, com o percentual em comum.

study = Estudo
study-hint = Se você participa de um estudo, digite o código que recebeu da equipe de pesquisa.
study-code = Código do estudo
study-join = Entrar no estudo
study-leave = Sair do estudo
study-chip = Estudo · { $participant }
study-joined = Você participa como { $participant }, no nível L{ $level }.
study-bad-code = Um código de estudo tem um nome de participante, um hífen e um nível de 0 a 3, como P07-2.
study-bad-link = Este link de estudo precisa de um participante e de um nível de 0 a 3. Peça um novo à equipe de pesquisa.
study-not-remembered = Este navegador não consegue lembrar o estudo. Se recarregar, abra o link do estudo de novo.

untitled = Sem título
name-copy = { $name } (cópia)
name-recovered = { $name } (recuperado)
load-demo = Abrir demo
projects = Projetos
projects-all = Todos os projetos e backups…
projects-deleted = Excluídos
projects-deleted-hint = Eles continuam ocupando espaço até você apagá-los.
project-new = Novo projeto
project-rename = Renomear
project-name = Nome do projeto
project-duplicate = Duplicar
project-delete = Excluir projeto
project-deleted = Projeto “{ $name }” excluído.
delete-no-room = O armazenamento deste navegador está cheio ou bloqueado, então não foi possível registrar isso.
project-erase = Apagar
project-erase-sure = Apagar de vez?
project-open-file = Abrir arquivo de projeto
storage = Armazenamento
storage-used = { $percent }% do espaço deste navegador em uso
storage-persistent = Seu trabalho fica só neste navegador, que concordou em não apagá-lo.
storage-evictable = Seu trabalho fica só neste navegador, que pode apagar os dados de sites sem uso.
backup-download = Fazer backup de tudo
backup-last = Último backup: { $date }.
backup-never = Você ainda não fez backup.
file-opened = { $count ->
        [one] { $count } projeto aberto.
       *[other] { $count } projetos abertos.
    }{ $damaged ->
        [0] {""}
        [one] {" "}Um estava danificado, então falta parte dele.
       *[other] {" "}{ $damaged } estavam danificados, então faltam partes deles.
    }{ $unmatched ->
        [0] {""}
        [one] {" "}Um cartão não confere com a fonte e está marcado.
       *[other] {" "}{ $unmatched } cartões não conferem com as fontes e estão marcados.
    }
file-too-large = “{ $name }” passa do limite de { $limit } MB.
file-foreign = “{ $name }” não é um arquivo de projeto do Mindmap. Para mapas de outras ferramentas, use Importar mapa.
file-newer = O arquivo “{ $name }” foi salvo por uma versão mais recente do Mindmap. Recarregue para atualizar e abra-o de novo.
file-damaged = O arquivo “{ $name }” está danificado ou incompleto e não pôde ser lido.
unsaved = Não salvo.
unsaved-full = O armazenamento deste navegador está cheio ou bloqueado. Você pode continuar trabalhando: tudo volta a ser salvo assim que houver espaço.
unsaved-waiting = Outra aba está usando este projeto e ainda não o liberou. Suas alterações aqui aguardam até que ela salve ou seja fechada.
unsaved-newer = Uma versão mais recente do Mindmap alterou este projeto em outra aba. Baixe o que houver de novo aqui e recarregue.
unsaved-damaged = Os dados salvos deste projeto foram danificados enquanto ele estava aberto. Baixe-o para não perder seu trabalho.
free-space = Liberar espaço
download-original = Baixar dados originais
opened-damaged = { $count ->
        [one] Uma alteração salva neste projeto está danificada.
       *[other] { $count } alterações salvas neste projeto estão danificadas.
    } Esta é uma cópia de tudo o que pôde ser lido, e o original está intacto.
opened-newer = Aquele projeto foi salvo por uma versão mais recente do Mindmap, então ficou intacto, e este é um projeto vazio. Recarregue para atualizar e abra-o pela lista de projetos.
load-failed = Não foi possível carregar o Mindmap. Verifique a conexão e se este navegador está atualizado e permite WebAssembly. Seu trabalho salvo está intacto.
crash-title = Algo deu errado
crash-body = O Mindmap parou por uma falha interna. Tudo o que foi salvo continua neste navegador. O arquivo baixado inclui também o que não foi salvo e pode ser aberto pela lista de projetos.
crash-download = Baixar meu trabalho

chat = Chat
chat-earlier = Mostrar mensagens anteriores
chat-latest = ↓ Recentes
welcome-title = O que você quer dizer?
welcome-body = Pense em voz alta, sem se preocupar com a forma. O mentor faz perguntas e propõe colocar suas próprias palavras no mapa.
welcome-promise = Cada proposta é verificada palavra por palavra, e nada entra até você aceitar.
message = Mensagem
message-placeholder = Pense em voz alta…
send = Enviar
stop = Parar
retry = Tentar de novo
speaker-writer = Você
speaker-coach = Mentor
lean = Quanto o mentor propõe
lean-think = Pensar
lean-map = Mapear
lean-0 = Mais perguntas
lean-1 = Perguntas e propostas
lean-2 = Mais propostas
nudge-reflect = Espelhar
nudge-deeper = Aprofundar
nudge-connect = Ligar ideias
nudge-differently = Reformular
about-card = Sobre: { $words }
about-cards = Sobre { $count } cartões selecionados
about-passage = Sobre “{ $words }”
about-hint = O mentor vê isto junto com sua mensagem.
about-remove = Remover
turn-stopped = Interrompido.
turn-empty = O mentor terminou sem responder.
turn-interrupted = A resposta foi interrompida. Sua mensagem foi mantida.
turn-elsewhere = O mentor está respondendo em outra aba.
announce-replying = O mentor está respondendo.
announce-no-reply = O mentor não terminou a resposta.
announce-reply = Mentor: { $reply }{ $count ->
        [0] {""}
        [one] {" "}Uma proposta.
       *[other] {" "}{ $count } propostas.
    }
passage-show = Ver no rascunho
passage-gone = Essas palavras não estão mais no rascunho.

kind-card = Cartão
kind-idea = Ideia
kind-link = Ligação
kind-nest = Aninhamento
kind-mirror = Espelho
kind-regroup = Reagrupamento
kind-unknown = Ação
accept = Aceitar
accept-all = Aceitar as { $count }
reject = Rejeitar
apply = Aplicar
proposal-text = Texto da proposta
proposal-waits = Aguarda os cartões
joint-inside = dentro de
mirror-intro = Nas suas próprias palavras, é isto que você quer dizer?
source-message = Sua mensagem { $number }
source-draft = Seu rascunho
source-gone = O rascunho não tem mais essas palavras. Ele dizia: “{ $sentence }”
source-elsewhere = De uma mensagem de outro projeto: “{ $sentence }”
source-none = Esse cartão não é citação de uma mensagem nem do rascunho.
show-on-map = Ver no mapa
decided-accepted = Você adicionou: { $kind }
decided-rejected = Você rejeitou: { $kind }
decided-dropped = { $kind } sem efeito: { $reason }
decided-applied = Reagrupamento aplicado
decided-cancelled = Reagrupamento cancelado
dropped-card-rejected = você rejeitou um dos cartões
dropped-card-gone = um dos cartões não existe mais
dropped-card-changed = um dos cartões foi reescrito
dropped-on-map = já está no mapa
dropped-cycle = colocaria um cartão dentro de si mesmo
dropped-too-deep = criaria níveis demais
dropped-subtree-changed = esses cartões mudaram desde então
regroup-opening = Reagrupe estes cartões assim:{" "}
regroup-before = Agora
regroup-after = Depois
regroup-kept = mantido
regroup-added = novo
regroup-replaced = substituído
archive = Arquivados
archive-hint = Cartões substituídos em um reagrupamento. Restaurar um deles não muda mais nada no mapa.
archive-empty = Não há cartões arquivados.
archive-from = Estava dentro de “{ $parent }”

refused = Proposta barrada: { $kind }
refused-why = Por quê
refusal-malformed = O pedido do mentor não veio em um formato que o Mindmap consiga verificar.
refusal-too-long = Tinha mais de { $limit } caracteres.
refusal-not-run = O mentor não tinha mais tentativas nesta rodada, então isto não foi testado.
refusal-too-many = O mentor já tinha feito { $limit } propostas nesta rodada.
refusal-piece-count = Um cartão é formado por 1 a { $limit } trechos das suas palavras.
refusal-no-words = Não tinha palavras.
refusal-absent = Você não escreveu “{ $piece }” palavra por palavra.
refusal-inside-words = “{ $piece }” corta uma palavra. Você escreveu “{ $stretch }”.
refusal-only-in-draft = “{ $piece }” só está no seu rascunho, que o mentor não pode citar no L0.
refusal-no-ideas = O mentor só pode propor ideias próprias no L2.
refusal-unknown-card = Não existe o cartão “{ $name }”.
refusal-same-card = Unia um cartão a ele mesmo.
refusal-evidence-count = Precisa de um ou dois trechos seus como evidência.
refusal-evidence-apart = A evidência não veio de uma só mensagem nem de duas seguidas.
refusal-not-in-evidence = “{ $words }” não está nas palavras suas que foram citadas.
refusal-evidence-order = Você não uniu esses cartões nessa ordem, com essas palavras.
refusal-evidence-overlap = Os dois cartões se apoiam nas mesmas palavras suas.
refusal-claim-count = Um espelho tem de 1 a { $limit } afirmações, todas com texto.
refusal-mirror-overlap = Dizia sua ideia com as palavras do mentor.
refusal-mirror-evidence = Citava palavras que você não escreveu.
refusal-mirror-one-message = Uma afirmação usava várias mensagens, o que o L0 não permite.
refusal-mirror-order = Mudava a ordem das suas palavras.
refusal-mirror-negation = Omitia uma negação, o que inverteria o sentido.
refusal-mirror-unsupported = Acrescentava palavras que não estão na evidência.
refusal-not-requested = Você não pediu um reagrupamento nas suas duas últimas mensagens.
refusal-child-count = Um reagrupamento tem de 1 a { $limit } cartões.
refusal-not-beneath = Tentava manter um cartão que não está dentro daquele.
refusal-on-map = Isso já está no mapa.
refusal-pending = Isso já foi proposto.
refusal-declined = Você já rejeitou isso e não voltou a dizê-lo.

draft = Rascunho
draft-placeholder = Escreva ou cole seu rascunho aqui. O mentor pode lê-lo, mas nunca o altera.
draft-hint = Selecione palavras aqui para colocá-las no mapa.
draft-copy = Copiar rascunho
draft-copied = Rascunho copiado.
word-count = { $shown } { $count ->
        [0] palavras
        [one] palavra
       *[other] palavras
    }
add-as-card = Criar cartão
ask-about = Perguntar sobre isto
show-card = Ver o cartão
card-text = Texto do cartão
outline = Tópicos
outline-empty = Seus cartões aparecem aqui em tópicos, na ordem usada ao copiar e exportar.
outline-up = Subir
outline-down = Descer
outline-outdent = Desaninhar
outline-indent = Aninhar
outline-add = Adicionar
outline-source = Fonte
outline-earlier = Mais { $count } acima
outline-later = Mais { $count } abaixo
outline-keys = As setas percorrem e recolhem. Alt com uma seta move, aninha ou desaninha. Enter adiciona um cartão, F2 edita e Delete exclui.
find-title = Buscar
find-hint = Busque nos seus cartões, no chat e no rascunho.
find-results = Resultados
find-more = Estes são os primeiros resultados. Digite mais para refinar.
find-count = { $count ->
        [0] Nenhum resultado.
        [one] 1 resultado
       *[other] { $count } resultados
    }

map = Mapa
map-surface = Cartões e ligações
map-surface-hint = As setas vão de cartão em cartão. Pressione ? para ver todos os atalhos.
map-card = cartão
map-link = ligação
map-card-field = Texto do cartão
map-card-placeholder = Uma ideia…
map-label-field = Rótulo da ligação
map-label-placeholder = porque, mas, então…
map-inside =
    { $count ->
        [one] { $count } cartão dentro
       *[other] { $count } cartões dentro
    }
map-replaced = será substituído
map-minimap = Minimapa
map-empty-title = Suas palavras vão se reunir aqui
map-empty-text = Pense em voz alta no chat e fique com os cartões que fizerem sentido. Ou clique duas vezes em qualquer lugar para escrever um.

map-add = + Cartão
map-undo = Desfazer
map-redo = Refazer
map-tidy = Arrumar
map-find = Buscar
map-keys = Atalhos
map-zoom-in = Ampliar
map-zoom-out = Reduzir
map-percent = { $percent }%
map-actual-size = Tamanho real
map-fit = Ajustar

map-selection = Seleção
map-edit = Editar
map-link-to = Ligar
map-nest = Aninhar
map-out = Tirar
map-fold = Recolher
map-unfold = Expandir
map-source = Ver fonte
map-nesting-source = Por que está aqui
map-regroup = Reagrupar subnível
map-delete = Excluir
map-more = Mais
map-add-child = Adicionar dentro
map-duplicate = Duplicar
map-move = Mover
map-earlier = Antes
map-later = Depois
map-wider = Alargar
map-narrower = Estreitar
map-select-more = Selecionar mais
map-reverse = Inverter
map-change-start = Mudar origem
map-change-end = Mudar destino
map-pick-link = Escolha um cartão para ligar, ou um lugar vazio para criar um
map-pick-parent = Escolha o cartão que vai contê-lo
map-pick-place = Escolha para onde vai
map-pick-end = Escolha o cartão para esta ponta da ligação
map-pick-more = Escolha cartões para adicionar à seleção
map-cancel = Cancelar
map-done = Pronto

keys-write = Escrever
keys-sibling = Enter | Adicionar um cartão depois deste
keys-child = Tab | Adicionar um cartão dentro deste
keys-edit = F2, E | Editar o cartão ou rótulo
keys-new = C | Adicionar um cartão na área visível
keys-delete = Delete | Excluir; os de dentro ficam
keys-copy = { $command }+C/X/V/D | Copiar, recortar, colar, duplicar
keys-undo = { $command }+Z | Desfazer; com Shift, refazer
keys-arrange = Organizar
keys-reorder = Alt+↑, Alt+↓ | Mover para antes ou depois
keys-indent = Alt+→, Alt+← | Aninhar no anterior; tirar
keys-nest = N | Aninhar: setas e depois Enter
keys-link = L | Ligar: setas e depois Enter
keys-reverse = R | Inverter a ligação
keys-nudge = { $command }+setas | Mover no mapa
keys-fold = F | Recolher ou expandir
keys-width = [, ] | Estreitar, alargar
keys-walk = Navegar
keys-outline = ↑, ↓, Home, End | Seguir os tópicos
keys-across = ←, → | Cartão pai, filho ou vizinho
keys-links = K | Percorrer as ligações
keys-extend = Shift+setas, { $command }+A | Selecionar mais, ou tudo
keys-source = S | Ver fonte
keys-find = { $command }+K | Buscar
keys-leave = Esc | Desmarcar, para sair com Tab
keys-view = Exibir
keys-pan = Rolar, Espaço+arrastar | Deslocar
keys-zoom = { $command }+rolar, +, − | Zoom
keys-fit = Shift+1 | Ajustar ao mapa
keys-fit-selection = Shift+2 | Ajustar à seleção
keys-actual-size = Shift+0 | Tamanho real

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

handover-title = Começar com seu documento?
handover-body = Você trouxe um documento do Writing Tools e também tem trabalho salvo aqui. Seja qual for a escolha, nada será sobrescrito.
handover-new = Criar um novo projeto
handover-continue = Continuar trabalho salvo

coach-badge-practice = Mentor de treino · sem IA
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = Seu modelo · { $model }
coach-badge-unset = Nenhum modelo escolhido

coach-heading = Mentor
coach-practice = Mentor de treino
coach-practice-hint = Sem IA. Propõe suas próprias frases e faz perguntas prontas. Nada sai deste navegador.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Um mentor de IA, pela sua conta do Writing Tools.
coach-custom = Seu próprio modelo
coach-custom-hint = Qualquer servidor compatível com a OpenAI, remoto ou neste computador.

server-presets = Predefinições
server-address = Endereço
server-model = Modelo
server-key = Chave de API
server-key-hint = Opcional. É esquecida ao fechar esta aba
server-transport = Transporte
server-context = Contexto (tokens)
transport-responses_tools = Responses com ferramentas (modelos grandes)
transport-chat_json = Chat com JSON (modelos pequenos)
flaw-address = O endereço deve começar com http:// ou https:// e não ter espaços, senha nem parâmetros.
flaw-model = Digite o nome de um modelo.
flaw-model-listed = O servidor respondeu. Agora escolha um dos modelos dele, como { $model }.
flaw-context = O contexto deve ter entre { $least } e { $most } tokens.

trial = Testar conexão
trial-message = Olá. Eu gostaria de pensar sobre o meu ensaio.
trial-running = Consultando o modelo. Se ele roda neste computador, pode levar um minuto…
trial-passed = Funciona: o modelo respondeu.

notice-signed-out = Entre para falar com o mentor. Seu trabalho e sua mensagem ficam guardados.
notice-barred = Esta conta não pode usar a IA, então o envio está desativado. Você ainda pode aceitar, rejeitar, editar e exportar.
notice-unset = Termine de configurar seu modelo em Ajustes, ou escolha lá o mentor de treino.

allowance-resets = Renovação: { $time }.
allowance-nearing = Você já usou 80% ou mais da sua cota de IA. { $resets }
allowance-fallback = Sua cota de IA acabou, então um modelo menor está respondendo. { $resets }
allowance-substituted = Sua cota de IA acabou, então um modelo menor, { $model }, está respondendo. { $resets }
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
failure-server = O serviço de IA teve uma falha. Tente de novo em instantes.
failure-rejected = O serviço de IA recusou a solicitação.
failure-cut = A resposta foi cortada antes do fim, então nada dela foi proposto.
failure-incomplete = A resposta ficou sem espaço antes do fim, então nada dela foi proposto.
failure-filtered = O filtro de conteúdo do serviço de IA interrompeu a resposta. Tente dizer de outro jeito.
failure-unreadable = A resposta do modelo não veio em um formato que o Mindmap consiga ler.
failure-own-unreachable = Não houve resposta em { $address }. Verifique se o servidor está rodando e se aceita solicitações desta página (CORS).
failure-own-key = O servidor recusou a chave de API ou precisa de uma. Informe-a em Ajustes; a chave só dura até a aba ser fechada.
failure-own-credit = A conta da sua chave de API está sem créditos.
failure-own-not-found = { $address } não tem o modelo “{ $model }” ou não oferece este transporte. Verifique o modelo, o transporte e se o endereço termina em /v1.
failure-own-too-long = A solicitação era longa demais para este modelo. Reduza o contexto em Ajustes ou inicie o servidor com um contexto maior.

practice-opening =
    { $variant ->
        [0] O que você quer que o leitor pense ou faça depois de ler? Uma frase improvisada já basta.
        [2] Tente uma frase inteira, mesmo sem capricho. O que você já pensa sobre o seu tema?
        [4] O que despertou seu interesse por isso?
       *[other] Sobre o que você está escrevendo, e o que nesse assunto não sai da sua cabeça?
    }
practice-turned-back = Não tenho IA, então não posso responder a perguntas nem escrever por você. Qual seria a sua melhor resposta?
practice-which-matters = Há muita coisa aqui, e propus só uma parte. Se você pudesse ficar com uma só ideia, qual seria?
practice-still-true = Estas frases são suas. Ao reler, o que você mudaria?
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
practice-which-parts = Quais devem ser os cartões dentro de “{ $words }”? Liste-os depois de dois-pontos, como em “Faça assim: primeiro, segundo, terceiro”.

copy-map = Copiar mapa
map-copied = Mapa copiado. Ele é colado como lista aninhada.
map-not-copied = O navegador não permitiu copiar. Use Exportar.
export = Exportar
export-nothing = O mapa ainda não tem cartões.
export-selection =
    { $count ->
        [one] Só o cartão selecionado
       *[other] Só os { $count } cartões selecionados
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = Imagem SVG
export-png = Imagem PNG
export-not-painted = Este navegador não conseguiu gerar a imagem. Exporte como SVG.
export-review = Linha do tempo e atividade…
export-project = Baixar projeto

import-map = Importar mapa
imported =
    Você importou { $cards ->
        [one] { $cards } cartão
       *[other] { $cards } cartões
    }{ $links ->
        [0] .
        [one] {" "}e 1 ligação.
       *[other] {" "}e { $links } ligações.
    }
loss-empty-card =
    { $count ->
        [one] 1 cartão vazio ficou de fora.
       *[other] { $count } cartões vazios ficaram de fora.
    }
loss-split-text =
    { $count ->
        [one] 1 texto longo continua em cartões aninhados.
       *[other] { $count } textos longos continuam em cartões aninhados.
    }
loss-link =
    { $count ->
        [one] 1 ligação ficou de fora: repete outra ou não une dois cartões.
       *[other] { $count } ligações ficaram de fora: repetem outras ou não unem dois cartões.
    }
loss-shortened-label =
    { $count ->
        [one] 1 rótulo de ligação longo foi encurtado.
       *[other] { $count } rótulos de ligação longos foram encurtados.
    }
loss-style = Cores e ícones ficaram de fora.
loss-attachment =
    { $count ->
        [one] 1 imagem ou anexo ficou de fora.
       *[other] { $count } imagens ou anexos ficaram de fora.
    }
loss-address =
    { $count ->
        [one] 1 hiperlink manteve o texto, mas não o endereço.
       *[other] { $count } hiperlinks mantiveram o texto, mas não o endereço.
    }
loss-revision = As alterações controladas foram lidas como aceitas.
loss-comment =
    { $count ->
        [one] 1 comentário ficou de fora.
       *[other] { $count } comentários ficaram de fora.
    }

open-draft = Abrir arquivo de rascunho
open-draft-short = Abrir arquivo
draft-opened = Arquivo { $file } aberto.
draft-question = Você já tem um rascunho
draft-question-detail = Onde colocar o texto de { $file }?
draft-append = Adicionar ao final
draft-replace = Substituir meu rascunho
draft-apart = Abrir em um novo projeto
draft-restore = Restaurar meu rascunho

unopened = O arquivo { $file } não foi aberto. { $cause }
unopened-too-large = Ele tem mais de { $megabytes } MB.
unopened-unpacks-too-large = Descompactado, ele tem mais de { $megabytes } MB.
unopened-too-long = Ele passa dos { $limit } caracteres que cabem em um rascunho.
unopened-too-deep = Ele tem mais de { $limit } níveis de aninhamento.
unopened-empty = Ele não contém texto.
unopened-not-a-map = Um mapa pode vir de Markdown, texto em tópicos, Word (.docx), OPML, JSON Canvas ou FreeMind (.mm).
unopened-not-a-draft = Um rascunho pode vir de Word (.docx), Markdown ou texto simples. Salve em um desses formatos ou cole o texto.
unopened-is-project = É um projeto inteiro do Mindmap. Solte-o nesta página ou abra-o pelo menu de projetos.
unopened-misnamed = O nome termina em .{ $extension }, mas o conteúdo é outro.
unopened-locked-word = É um arquivo antigo do Word ou tem senha. No Word, salve-o como .docx sem senha.
unopened-not-text = Não é texto em UTF-8. Salve-o de novo com a codificação UTF-8.
unopened-unreadable = O navegador não conseguiu lê-lo. Pode ser uma pasta ou ter sido movido.
unopened-damaged-archive = Ele está danificado ou incompleto. Salve-o de novo no Word.
unopened-damaged-at = Ele está danificado ou cortado na linha { $line }.
converter-unavailable = A parte do Mindmap que converte arquivos não foi executada. Verifique sua conexão, recarregue a página e tente de novo.

drop-on-map = Solte para importar como cartões
drop-on-draft = Solte para abrir como rascunho

share =
    { $count ->
        [0] { $own } de 0 cartões com suas palavras
        [one] { $own } de 1 cartão com suas palavras
       *[other] { $own } de { $count } cartões com suas palavras
    }
authorship = Autoria e atividade
authorship-report-hint = Uma página para imprimir, para professores ou editores. Mostra cada cartão ao lado da frase de origem, e o que você aceitou e rejeitou.
authorship-with-conversation = Incluir a conversa inteira
authorship-download = Baixar relatório
authorship-history = Como o mapa cresceu
authorship-timeline = Linha do tempo
authorship-step = Passo { $step } de { $count }
authorship-picture = O mapa neste passo
authorship-activity = Atividade
authorship-earlier = Ver anteriores
authorship-reading = Lendo o histórico…
authorship-nothing = Nada aconteceu ainda. Envie uma mensagem ou adicione um cartão.
authorship-log = Baixar registro
authorship-log-hint = Para um estudo: cada passo em JSON Lines, com suas mensagens e seus cartões.
authorship-logging =
    { $consent ->
        [usage] Como você autorizou no Writing Tools, seus passos vão para o registro de estudo dele, sem texto.
        [ai_output] Como você autorizou no Writing Tools, seus passos vão para o registro de estudo dele, com as respostas e ideias do mentor.
        [document] Como você autorizou no Writing Tools, seus passos vão para o registro de estudo dele, com suas mensagens, seus cartões e as respostas do mentor.
       *[none] Nada vai para o registro de estudo do Writing Tools.
    }

event-message = Você escreveu
event-nudge = Você direcionou o mentor
event-reply = O mentor respondeu
event-stopped = Você interrompeu o mentor
event-failed = O mentor não conseguiu responder
event-proposed =
    { $detail ->
        [idea] O mentor sugeriu uma ideia
        [link] Uma ligação passou nas verificações
        [nesting] Um aninhamento passou nas verificações
        [regroup] Um reagrupamento passou nas verificações
       *[card] Um cartão passou nas verificações
    }
event-refused = Barrado por uma verificação: { $detail }
event-accepted = Você aceitou
event-rejected = Você rejeitou
event-dropped = Não é mais possível
event-reopened = Pendente de novo
event-card-added = Cartão adicionado
event-card-edited = Cartão reescrito
event-card-nested = Cartão movido
event-card-deleted = Cartão removido
event-link-added = Ligação adicionada
event-link-edited = Ligação alterada
event-link-deleted = Ligação removida
event-many-changes = { $detail } cartões e ligações alterados de uma vez
event-undo = Você desfez um passo
event-redo = Você refez um passo
event-level-set = Nível definido como { $detail }

cause-wording = Não eram as palavras exatas do autor
cause-mirror = Um espelho se afastou das palavras do autor
cause-evidence = Nenhuma frase do autor servia de evidência
cause-idea = O nível não permite ideias do mentor
cause-repeat = Já no mapa, proposto ou rejeitado
cause-limit = Tentativas demais em uma rodada
cause-invalid = Não é uma alteração possível no mapa

report = Relatório de autoria
report-share =
    { $count ->
        [0] O mapa não tem cartões.
        [one] Cartões com as palavras do próprio autor: { $own } de 1.
       *[other] Cartões com as palavras do próprio autor: { $own } de { $count }.
    }
report-origins = De onde veio o mapa
report-limits = O que este relatório pode e não pode mostrar
report-shows = Ele mostra que as palavras de cada cartão citado estavam nas mensagens ou no rascunho do autor, e quais cartões, ligações e aninhamentos vieram do mentor de IA. O Mindmap define essas marcações com suas próprias verificações; a IA nunca faz isso. Nada do que o mentor propôs entrou no mapa antes de o autor aceitar.
report-cannot = Ele não pode mostrar quem digitou as palavras, nem se foram coladas de outro lugar, inclusive de outra IA. Não é assinado, então não comprova que esta página ou o arquivo do projeto não foram falsificados. Ele abrange o mapa, não o texto final.
report-map = O mapa
report-cards = Cartões
report-structure = Ligações e aninhamentos
report-offered-structure = Propostos pelo mentor
report-source = Fonte
report-count = Quantidade
report-message = Mensagem { $number }
report-draft = O rascunho, como estava na época
report-elsewhere = Uma mensagem de outro projeto
report-overlap = O cartão tem { $current }% das palavras em comum com esta sugestão, e já teve até { $peak }%.
report-levels = Níveis usados
report-allowed = O que o mentor podia propor
report-turns = Rodadas
report-level-0 = Só palavras das mensagens do autor
report-level-1 = Só palavras das mensagens e do rascunho do autor
report-level-2 = Também ideias, ligações e aninhamentos próprios, marcados como IA
report-level-3 = Qualquer texto, marcado como IA quando não era do autor
report-proposals = O que o mentor propôs
report-kind = Tipo
report-refusals = O que as verificações barraram
report-reason = Motivo
report-conversation = A conversa
report-conversation-withheld = O autor não incluiu a conversa.
report-branch = Ramo { $number }
report-branch-deleted = O autor excluiu este ramo.
report-writer = Autor, mensagem { $number }, no L{ $level }
report-nudge = O autor usou um botão para direcionar o mentor
report-coach = Mentor

source-typed = Digitado ou reescrito pelo autor
source-quoted = Citado das mensagens do autor
source-drafted = Citado do rascunho do autor
source-echoed = Dito pelo mentor e depois pelo autor
source-ai = Sugerido pela IA
source-imported = Importado de um arquivo
source-unmatched = Não confere com a fonte indicada

structure-typed = Criados pelo autor
structure-quoted = Propostos a partir das mensagens do autor
structure-drafted = Propostos a partir do rascunho do autor
structure-echoed = Ditos pelo mentor e depois pelo autor
structure-ai = Sugeridos pela IA
structure-imported = Importados de um arquivo
structure-unmatched = Não conferem com a fonte indicada

report-kind-card = Cartão
report-kind-idea = Ideia
report-kind-link = Ligação
report-kind-nesting = Aninhamento
report-kind-regroup = Reagrupamento

verdict-accepted = Aceita
verdict-rejected = Rejeitada
verdict-dropped = Não é mais possível
verdict-pending = Pendente

edit-too-many = São itens demais. O limite é { $limit }.
selection = Texto selecionado
selection-keys = Esquerda e Direita movem o início uma palavra por vez. Com Shift, movem o fim.
clip-message = Recortar mensagem
clip-reply = Recortar resposta
clip-save-here = Salvar na conversa
clip-save-project = Salvar no projeto
quote = Citar
ask-aside = Perguntar à parte
clips-saved = { $count ->
        [0] Isso já está em Recortes.
        [one] Salvo em Recortes.
       *[other] { $count } recortes salvos.
    }
cards-added = { $count ->
        [one] Cartão adicionado.
       *[other] { $count } cartões adicionados.
    }
source-reply = Resposta { $number } do mentor
source-aside = Mentor, em um chat à parte
source-in = { $place } em { $name }
clip-by-coach = Mentor
chip = Recorte citado
chip-note = com nota
chip-remove = Remover este recorte
chip-trashed = Este recorte está na lixeira, então a mensagem não pode ser enviada. Remova ou restaure o recorte.
chip-gone = Este recorte não existe mais, então a mensagem não pode ser enviada. Remova o recorte para continuar.

clips = Recortes
clips-search = Buscar recortes
clips-empty = Selecione palavras no chat, suas ou do mentor, para guardá-las aqui.
clips-no-match = Nenhum recorte encontrado.
clips-more = Ver mais
clips-trash = Lixeira
clips-trash-empty = A lixeira está vazia.
clips-empty-trash = Esvaziar lixeira
clips-trashed = { $count ->
        [one] Recorte movido para a lixeira.
       *[other] { $count } recortes movidos para a lixeira.
    }
clips-batch = Recortes selecionados
clips-chosen = Seleção: { $count }
clips-choose-all = Selecionar tudo
clips-choose-none = Limpar
clips-add-tag = Adicionar tag
clip-choose = Selecionar “{ $words }”
clip-describe = Editar nota e tags
clip-note = Nota
clip-share-note = Mostrar esta nota ao mentor quando eu citar o recorte
clip-tags = Tags
clip-tags-hint = Separadas por vírgulas
clip-up = Subir
clip-down = Descer
clip-branch = Criar um ramo
clip-pin = Fixar
clip-unpin = Desafixar
clip-move-here = Mostrar só nesta conversa
clip-move-project = Mostrar no projeto todo
clip-trash = Mover para a lixeira
clip-erase = Excluir de vez
clip-erase-sure = Excluir? Não é possível desfazer
clip-pinned = Fixado
clip-in-project = Projeto
clip-note-shared = Nota compartilhada
clip-used-in = Usado em { $name }

branches = Ramos
conversations = Conversas
overview = Visão geral
branches-empty = Um ramo explora outro caminho e deixa esta conversa como está. Crie um a partir de qualquer rodada ou recorte. Todos os ramos compartilham o mapa e o rascunho.
branches-deleted = Ramos excluídos
branch-main = Conversa principal
branch-untitled = Ramo { $number }
branch-current = Este ramo
branch-back = Voltar à principal
branch-here = Criar ramo aqui
branch-new = Novo ramo
branch-rename = Renomear ramo
branch-delete = Excluir ramo
branch-deleted = Ramo “{ $name }” excluído.
branch-is-deleted = Este ramo foi excluído. Restaure-o para continuar.
branch-messages = { $count ->
        [0] 0 mensagens
        [one] 1 mensagem
       *[other] { $count } mensagens
    }
branch-name = Nome do ramo
branch-name-hint = Opcional
branch-mode = Começar com
branch-primary = Recortes. Escolha de qual nasce o ramo
branch-note = Mostrar minha nota ao mentor: { $note }
branch-question = Primeira pergunta
branch-question-hint = Opcional. O mentor pode responder enquanto você continua aqui.
branch-create-open = Criar e abrir
branch-create-send = Criar e enviar
branch-started = Enviado em “{ $name }”.
branch-open = Abrir
mode-fork = Cópia completa
mode-fork-hint = { $number ->
        [0] A conversa até agora.
       *[other] A conversa até a mensagem { $number } e sua resposta.
    }
mode-fork-of = Copiado de { $name }
mode-fork-begins = O ramo começa aqui
mode-clips = Só recortes
mode-clips-hint = Os recortes, sem outras mensagens.
mode-clips-of = Com recortes de { $name }
mode-clips-begins = O ramo começa com estes recortes
mode-blank = Em branco
mode-blank-hint = Um recomeço, com o mesmo mapa e rascunho.
mode-blank-of = Criado a partir de { $name }
mode-blank-begins = Um recomeço, com o mesmo mapa e rascunho

asides = Conversa e chats à parte
aside-conversation = Conversa
aside-tab = Chat à parte { $number }
aside-hint = Temporário
aside-question = Pergunta à parte
aside-placeholder = Pergunte sobre isto…
aside-ask = Perguntar
aside-promote = Manter como ramo
aside-close = Fechar chat à parte

dictate = Ditar
dictation-title = Ditar uma mensagem
dictation-notice = Seu navegador transforma a fala em texto e, para isso, pode enviar o áudio ao fabricante (como Google, Apple ou Microsoft). O Mindmap nunca recebe o áudio.
dictation-review = As palavras aparecem na caixa de mensagem para você conferir. Nada vai para o mentor até você enviar.
dictation-agree = Começar a ditar
dictation-listening = Ouvindo…
dictation-blocked = O navegador não permitiu o ditado. Permita o microfone neste site e tente de novo.
dictation-no-microphone = Nenhum microfone foi encontrado.
dictation-no-speech = Nada foi ouvido, então o ditado parou.
dictation-network = O navegador não conseguiu acessar o serviço de voz. Verifique sua conexão.
dictation-language = Este navegador não aceita ditado neste idioma.
dictation-failed = O navegador não conseguiu captar o ditado.

pane-changed = Mudou desde a última vez que você viu
