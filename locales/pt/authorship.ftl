# Machine-translated from English.

share =
    { $count ->
        [0] { $own } de 0 cartões com suas palavras
        [one] { $own } de 1 cartão com suas palavras
       *[other] { $own } de { $count } cartões com suas palavras
    }
authorship = Autoria e atividade
authorship-report-hint = Um relatório para imprimir, para professores ou editores. Mostra todo o seu rascunho, marcado pela origem das palavras, e cada cartão ao lado da frase de origem.
authorship-name = Seu nome (opcional)
authorship-language = Idioma do relatório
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
report-draft-share = { $own } de { $count } palavras do rascunho foram digitadas no Mindmap ou vieram de cartões do próprio autor.
report-share =
    { $count ->
        [0] O mapa não tem cartões.
        [one] Cartões com as palavras do próprio autor: { $own } de 1.
       *[other] Cartões com as palavras do próprio autor: { $own } de { $count }.
    }
report-pasted = Cartões tirados de texto colado no chat: { $count }.
report-copied = Este projeto começou como a demonstração ou como cópia de outro. Os dias e o tempo contam só o trabalho desde então.
report-author = Autor
report-days-worked = Dias de trabalho
report-days = { $count } dias, { $first } – { $last }
report-time-worked = Tempo de trabalho
report-time = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
report-no-ai = Nenhuma IA participou. Quem respondeu foi o mentor de treino, que segue regras fixas.
report-coach-practice = O mentor de treino (sem IA)
report-coach-unrecorded = Não registrado
report-coach-none = Nenhum respondeu
report-origins = De onde vieram as palavras
report-limits = O que este relatório pode e não pode mostrar
report-shows = Ele mostra que as palavras de cada cartão citado estavam nas mensagens ou no rascunho do autor, e quais cartões, ligações e aninhamentos vieram do mentor de IA. O Mindmap define essas marcações com suas próprias verificações; a IA nunca faz isso. Nada do que o mentor propôs entrou no mapa antes de o autor aceitar.
report-cannot = Ele não pode mostrar quem digitou as palavras, nem se foram redigitadas de outro lugar, inclusive de outra IA. Palavras coladas podem muito bem ser do autor. Colagens em cartões, chats à parte e pausas de mais de cinco minutos não são contadas. Não é assinado, então não comprova que esta página ou o arquivo do projeto não foram falsificados.
report-piece = O rascunho
report-map = O mapa
report-cards = Cartões
report-structure = Ligações e aninhamentos
report-offered-structure = Propostos pelo mentor
report-source = Fonte
report-count = Quantidade
report-words = Palavras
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
source-pasted = Citado de texto colado no chat
source-drafted = Citado do rascunho do autor
source-translated = Ideia de quem escreve, traduzida pela IA
source-echoed = Dito pelo mentor e depois pelo autor
source-ai = Sugerido pela IA
source-imported = Importado de um arquivo
source-unmatched = Não confere com a fonte indicada
report-from-typed = Digitado ou ditado no Mindmap
report-from-card = De cartões do próprio autor
report-from-outside = Colado ou aberto de um arquivo
report-from-echoed = Repete o mentor
report-from-ai = De cartões sugeridos ou traduzidos pela IA
report-from-unrecorded = Escrito antes de isso ser registrado
structure-typed = Criados pelo autor
structure-quoted = Propostos a partir das mensagens do autor
structure-pasted = Proposto a partir de texto colado no chat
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
report-kind-arrangement = Reorganização
verdict-accepted = Aceita
verdict-rejected = Rejeitada
verdict-dropped = Não é mais possível
verdict-pending = Pendente
report-from-cited = De outro autor, tirado de uma fonte
source-cited = De outro autor, tirado de uma fonte
review = Revisar arquivos de projeto
review-leave = Voltar ao meu projeto
review-hint = Para professores e pesquisadores. Escolha ou solte os arquivos de projeto que os autores baixaram. Nada é enviado nem adicionado aos seus projetos.
review-files = Arquivos para revisar
review-count = Projetos: { $count }
review-reading = Lendo… Restantes: { $count }.
review-participants = Baixar participants.csv
review-proposals = Baixar proposals.csv
review-foreign = “{ $name }” não é um arquivo de projeto do Mindmap.
review-incomplete = “{ $name }” não pôde ser lido por inteiro. O que foi lido está contado.
review-no-work = “{ $name }” não contém trabalho, além do que veio da demonstração ou de uma cópia.
review-repeat = Um projeto de “{ $name }” ficou de fora, porque também está em “{ $other }”.
review-who = Nome ou código
review-days = Dias
review-time = Tempo
review-map = Cartões do mapa
review-draft = Palavras do rascunho
review-own = Próprios
review-outside = De fora
review-percent = { $percent }%
review-shares-hint = “De fora” é o que foi colado, aberto de um arquivo ou citado de uma fonte. O que foi colado pode muito bem ser do autor. “Mentor” é o que o mentor sugeriu, ou o que o repete. Estes arquivos não são assinados.
review-back = Todos os arquivos
review-position = { $number } de { $count }
review-previous = Anterior
review-next = Próximo
review-event-message = O autor escreveu
review-event-nudge = O autor orientou o mentor
review-event-stopped = O autor parou o mentor
review-event-accepted = O autor aceitou
review-event-rejected = O autor rejeitou
review-event-undo = O autor desfez um passo
review-event-redo = O autor refez um passo
