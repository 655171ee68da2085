## Sources

sources = Fontes
sources-empty = Guarde aqui as palavras dos outros: um PDF, um arquivo do Word ou texto colado. Selecione um trecho para criar um cartão que indica a fonte. As palavras deles nunca contam como suas.
source-add = Adicionar fonte
source-paste = Colar texto
source-name = Nome da fonte
source-name-example = Por exemplo, autor e ano
source-text = Texto da fonte
source-unnamed = Fonte colada
source-added = Fonte adicionada. Selecione palavras nela para criar um cartão.
source-opening = Lendo { $file }…
source-progress = Lendo { $file }: página { $page } de { $total }
sources-search = Buscar nas fontes
sources-no-hits = Nenhuma fonte tem essas palavras.
sources-more-hits = Há mais. Acrescente uma palavra para refinar a busca.
sources-back = ‹ Todas
source-pages = { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
source-page = Página { $page }
source-part = Parte { $number }
source-go-to = Ir para a página
source-previous = Página anterior
source-next = Próxima página
source-select = Primeiro selecione palavras na página.
source-select-more = Selecione pelo menos { $count } palavras para perguntar sobre elas.
source-add-card = Citar em um cartão
source-remove = Remover
source-removed = “{ $name }” foi removida.
source-cut-down = “{ $name }” foi removida, exceto os trechos que você usa.
source-excerpt = Só trechos
source-excerpt-hint = Só estão aqui os trechos que este projeto usa. Adicione a fonte de novo com este nome para lê-la inteira.
source-absent = De { $source }, que não está neste projeto: “{ $sentence }”
label-after = Adaptado de { $source }
refusal-from-source = “{ $piece }” foi copiado de uma das suas fontes, então não pode ser oferecido como palavras suas.
refusal-mirror-from-source = Apoiava-se em palavras de uma das suas fontes.
edit-sources-full = As fontes de um projeto comportam no máximo { $megabytes } MB de texto. Remova uma antes.
unopened-not-a-source = Uma fonte é lida de um arquivo PDF, Word, Markdown ou de texto.
unopened-scanned = As páginas não têm texto legível, como em uma digitalização. Aplique reconhecimento de texto ou cole os trechos.
unopened-damaged-pdf = Não é um PDF inteiro. Baixe-o de novo.
unopened-too-many-pages = Tem mais de { $limit } páginas.
