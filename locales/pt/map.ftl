# Machine-translated from English.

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
map-kept-as-new-card = O que você digitou não pôde ficar ali, então foi mantido como um novo cartão.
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
