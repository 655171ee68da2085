# Machine-translated from English.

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
project-damaged = Danificado
project-deleted-elsewhere = Este projeto foi excluído em outra aba.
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
backup-partial = O armazenamento deste navegador não respondeu, então podem faltar projetos nesse backup. Tente de novo.
backup-reminder = Parte do seu trabalho está há mais de uma semana sem backup e existe só neste navegador.
backup-later = Agora não
folder-choose = Manter uma cópia em uma pasta
folder-active = Cada projeto é copiado para a pasta “{ $name }” à medida que muda.
folder-paused = A cópia para a pasta “{ $name }” está pausada até você permitir de novo.
folder-failed = Não foi possível gravar uma cópia na pasta “{ $name }”. Ela pode ter sido movida, ou o disco pode estar cheio.
folder-resume = Retomar a cópia
folder-stop = Parar de copiar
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
file-left-newer = Deixados de fora, por terem sido salvos por uma versão mais recente do Mindmap: { $count }.
file-too-large = “{ $name }” passa do limite de { $limit } MB.
file-foreign = “{ $name }” não é um arquivo de projeto do Mindmap. Para mapas de outras ferramentas, use Importar mapa.
file-newer = O arquivo “{ $name }” foi salvo por uma versão mais recente do Mindmap. Recarregue para atualizar e abra-o de novo.
file-damaged = O arquivo “{ $name }” está danificado ou incompleto e não pôde ser lido.
unsaved = Não salvo.
saving = Salvando…
unsaved-full = O armazenamento deste navegador está cheio ou bloqueado. Você pode continuar trabalhando: tudo volta a ser salvo assim que houver espaço.
unsaved-newer = Uma versão mais recente do Mindmap alterou este projeto em outra aba. Guarde o que há de novo aqui e depois recarregue.
unsaved-erased = Este projeto foi apagado de vez em outra aba. O que você vê aqui se perde ao sair.
project-keep-as-new = Guardar como novo projeto
free-space = Liberar espaço
download-original = Baixar dados originais
opened-damaged = Parte deste projeto está danificada. Esta é uma cópia de tudo o que pôde ser lido, e o original está intacto.
opened-newer = Aquele projeto foi salvo por uma versão mais recente do Mindmap, então ficou intacto, e este é um projeto vazio. Recarregue para atualizar e abra-o pela lista de projetos.
opened-unavailable = Não foi possível ler esse projeto, porque o armazenamento deste navegador não respondeu. Ele está intacto, e este é um vazio.
unsent-damaged = Um texto que você ainda não tinha enviado foi danificado no armazenamento deste navegador. O que pôde ser lido voltou ao seu campo; confira-o.
conflict-copied = Duas abas alteraram um projeto de formas que não puderam ser unidas. Uma versão foi guardada como cópia recuperada.
conflict-open = Abrir a cópia
load-failed = Não foi possível carregar o Mindmap. Verifique a conexão e se este navegador está atualizado e permite WebAssembly. Seu trabalho salvo está intacto.
crash-title = Algo deu errado
crash-body = O Mindmap parou por uma falha interna. Tudo o que foi salvo continua neste navegador. O arquivo baixado inclui também o que não foi salvo e pode ser aberto pela lista de projetos.
crash-download = Baixar meu trabalho
