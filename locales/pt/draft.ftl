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
