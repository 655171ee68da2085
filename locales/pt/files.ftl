# Machine-translated from English.

copy-map = Copiar mapa
map-copied = Mapa copiado. Ele é colado como lista aninhada.
not-copied = O navegador não permitiu copiar. Use Exportar.
export = Exportar
export-nothing = O mapa ainda não tem cartões.
export-no-draft = O rascunho está vazio.
export-draft-docx = Rascunho (Word)
export-draft-md = Rascunho (Markdown)
export-map-as = O mapa, como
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
export-project-holds = O arquivo do projeto contém seu rascunho, seus recortes, todas as conversas e o histórico do mapa, incluindo ramos e cartões excluídos. Das fontes, só os trechos em uso.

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
opened-files = Seus arquivos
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
loss-undirected = Linhas sem ponta que viraram setas: { $count }.
loss-sheet-name = As folhas estão em um só mapa, sem os nomes.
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
unopened-not-a-map = Um mapa pode vir de Markdown, texto em tópicos, Word (.docx), OPML, XMind, JSON Canvas ou FreeMind (.mm).
unopened-not-a-draft = Um rascunho pode vir de Word (.docx), Markdown ou texto simples. Salve em um desses formatos ou cole o texto.
unopened-is-project = É um projeto inteiro do Mindmap. Solte-o nesta página ou abra-o pelo menu de projetos.
unopened-misnamed = O nome termina em .{ $extension }, mas o conteúdo é outro.
unopened-locked-word = É um arquivo antigo do Word ou tem senha. No Word, salve-o como .docx sem senha.
unopened-encrypted = Ele tem senha. Salve uma cópia sem senha.
unopened-not-text = Não é texto em UTF-8. Salve-o de novo com a codificação UTF-8.
unopened-unreadable = O navegador não conseguiu lê-lo. Pode ser uma pasta ou ter sido movido.
unopened-moved = Você mudou de projeto enquanto ele era lido.
unopened-damaged-archive = Ele está danificado ou incompleto. Salve-o de novo no programa que o criou.
unopened-damaged-at = Ele está danificado ou cortado na linha { $line }.
converter-unavailable = A parte do Mindmap que converte arquivos não foi executada. Verifique sua conexão, recarregue a página e tente de novo.

drop-on-map = Solte para importar como cartões
drop-on-draft = Solte para abrir como rascunho
