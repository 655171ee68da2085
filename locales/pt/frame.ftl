# Machine-translated from English.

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
pane-side-panel = Escrita
chat-resize = Largura do chat
chat-hide = Ocultar o painel esquerdo
chat-show = Mostrar o painel esquerdo
side-panel-resize = Largura do painel de escrita
side-panel-hide = Ocultar o painel direito
side-panel-show = Mostrar o painel direito

level = Nível
levels-explain = Quanto o mentor pode acrescentar
levels-hint = Em todos os níveis, o mentor lê seu chat, seu mapa e seu rascunho, e nada entra no mapa até você aceitar. A mudança vale a partir da sua próxima mensagem.
level-0 = Só suas mensagens
level-0-hint = Os cartões vêm das suas mensagens, palavra por palavra. Ligações e aninhamentos precisam de uma frase sua como evidência.
level-1 = Mensagens e rascunho
level-1-hint = Os cartões vêm das suas mensagens ou do seu rascunho, palavra por palavra. Ligações e aninhamentos precisam de uma frase sua como evidência.
level-2 = Mentor pode sugerir
level-2-hint = O mentor também pode propor ideias, ligações e aninhamentos próprios. Eles aparecem em violeta, tracejados e marcados como IA.
level-3 = Texto sem verificação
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

pane-changed = Mudou desde a última vez que você viu
