# Machine-translated from English.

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
branch-failed = Sem resposta
branch-name = Nome do ramo
branch-name-hint = Opcional
branch-mode = Começar com
branch-primary = Recortes. Escolha de qual nasce o ramo
branch-too-many-clips = Um ramo começa com no máximo { $limit } recortes. Remova { $excess } para continuar.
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

side-chats = Conversa e chats à parte
side-chat-conversation = Conversa
side-chat-tab = Chat à parte { $number }
side-chat-hint = Temporário
side-chat-question = Pergunta à parte
side-chat-placeholder = Pergunte sobre isto…
side-chat-ask = Perguntar
side-chat-keep = Manter como ramo
side-chat-close = Fechar chat à parte
