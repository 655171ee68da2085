# Machine-translated from English.

chat = Chat
chat-earlier = Mostrar mensagens anteriores
chat-later = Mostrar mensagens posteriores
chat-latest = ↓ Recentes
welcome-title = O que você quer dizer?
welcome-body = Pense em voz alta, sem se preocupar com a forma. O mentor faz perguntas e propõe colocar suas próprias palavras no mapa.
welcome-promise = Cada proposta é verificada palavra por palavra, e nada entra até você aceitar.
brief = Proposta de escrita
brief-add = Tem um enunciado? Adicione-o
brief-hint = Um mentor de IA lê isto a cada mensagem. É salvo enquanto você digita e nunca é citado como palavras suas.
brief-assignment = Enunciado
brief-assignment-example = Cole a pergunta ou diga para que serve o texto
brief-reader = Leitor
brief-reader-example = Por exemplo, a câmara municipal
brief-length = Extensão
brief-length-example = Por exemplo, 800 palavras
message = Mensagem
message-placeholder = Pense em voz alta…
send = Enviar
stop = Parar
retry = Tentar de novo
speaker-writer = Você
speaker-coach = Mentor
preference = Quanto o mentor propõe
preference-think = Pensar
preference-map = Mapear
preference-0 = Mais perguntas
preference-1 = Perguntas e propostas
preference-2 = Mais propostas
nudge-reflect = Espelhar
nudge-deeper = Aprofundar
nudge-connect = Ligar ideias
nudge-differently = Reformular
nudge-read-draft = Ler meu rascunho
about-card = Sobre: { $words }
about-cards = Sobre { $count } cartões selecionados
about-passage = Sobre “{ $words }”
about-source-passage = Sobre { $source }: “{ $words }”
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
kind-arrangement = Reorganização
kind-note = Nota no seu rascunho
kind-unknown = Ação
accept = Aceitar
accept-all = Aceitar tudo
reject = Rejeitar
reject-all = Rejeitar tudo
choose-parts = Escolher partes
group-cards = { $count ->
        [one] { $count } cartão
       *[other] { $count } cartões
    }
group-links = { $count ->
        [one] { $count } ligação
       *[other] { $count } ligações
    }
group-nestings = { $count } dentro de outro
group-inside-first = { $count } dentro do primeiro
group-and = { $first }, { $second }
waiting-count = { $count ->
        [one] { $count } proposta sem decisão
       *[other] { $count } propostas sem decisão
    }
waiting-title = Propostas sem decisão
waiting-none = Está tudo decidido.
by-hand-write = Escrever eu mesmo um cartão
by-hand-link = Ligar eu mesmo os cartões
by-hand-link-hint = Selecione um cartão e arraste seu ponto até outro.
by-hand-arrange = Organizar eu mesmo os cartões
by-hand-arrange-hint = Arraste um cartão sobre outro para colocá-lo dentro, ou mova as linhas no esquema.
apply = Aplicar
proposal-text = Texto da proposta
proposal-waits = Aguarda os cartões
proposal-edit-unused = Isto foi decidido enquanto você editava. Você tinha escrito:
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
decided-on-map = Já está no mapa
decided-applied = Aplicado: { $kind }
decided-cancelled = Cancelado: { $kind }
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
arrangement-moved = movido
arrangement-removed = para o arquivo
archive = Arquivados
archive-hint = Cartões que um reagrupamento ou uma organização tirou do mapa. Restaurar um deles não muda mais nada.
archive-empty = Não há cartões arquivados.
archive-from = Estava dentro de “{ $parent }”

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
