# Machine-translated from English.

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
view-plan = Planejar
view-write = Escrever
word-count-of = { $shown } de { $target } palavras
target-hint = Definir uma meta de extensão
draft-tools = Ferramentas
marks-hide = Ocultar a origem das palavras
marks-show = Mostrar a origem das palavras
draft-origin-outside = Colado ou aberto
draft-share-typed = { $percent }% digitado aqui
draft-share-cards = { $percent }% de cartões
draft-share-sources = { $percent }% de fontes
draft-share-outside = { $percent }% colado ou aberto
draft-share-coach = { $percent }% do mentor
draft-share-unrecorded = { $percent }% anterior a este registro
note-discuss = Discutir
note-resolve = Resolver
note-resolved = Nota resolvida.
outline-draft = Criar tópicos do rascunho
outline-draft-nothing = Nenhum título ou parágrafo está sem cartão.
requote-card = Usar no cartão
plan-progress = { $written } de { $total } escritos
plan-unplanned = { $count ->
        [one] 1 parágrafo não está no seu plano.
       *[other] { $count } parágrafos não estão no seu plano.
    }
plan-show = Mostrar
plan-empty = Seus cartões aparecem aqui, com uma marca nos que você já escreveu.
plan-start = Começar pelos tópicos
plan-start-hint = Disponha seus cartões como títulos e parágrafos para desenvolver.
plan-written = Escrito
plan-unwritten = Ainda não escrito
plan-insert = Inserir
plan-tie = Vincular à seleção
plan-untie = Desvincular
tie-hint = Primeiro selecione no rascunho as palavras que dizem o que este cartão diz.
move-text-question = O cartão foi movido. Mover também o texto no rascunho?
move-text = Mover o texto também
move-text-stale = O mapa ou o rascunho mudou desde então, por isso nenhum texto foi movido.
search-open = Localizar e substituir
search-replacement = Substituir por
search-next = Próximo
search-previous = Anterior
search-case = Diferenciar maiúsculas
search-replace = Substituir
search-replace-all = Substituir tudo
search-match = Resultado
search-line = na linha
search-replaced = Substituído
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
