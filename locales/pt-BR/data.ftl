### Backups, and faults in storage.

backup = Backup e dados
your-data = Seus dados
files = Arquivos e backups
backup-note = Tudo fica só neste aparelho. Um backup protege seus dados e os leva para outro aparelho.
separate-storage = No iPhone ou iPad, o app instalado não usa os dados do Safari: exporte um backup no Safari e importe-o no app.
export = Exportar backup
export-note = Configurações, melhores tempos, lições e todas as partidas, em um só arquivo.
import = Importar backup
import-note = Acrescenta ao que já existe aqui. Até { $megabytes } MB.
export-csv = Exportar partidas em CSV
export-csv-note = Uma linha por partida, para planilhas.
protect = Proteger meus dados
protect-note = Pede ao navegador que não os apague quando faltar espaço.
erase = Apagar tudo
erase-note = Configurações, melhores tempos, lições, histórico e a partida em andamento.
erase-question = Apagar deste aparelho suas configurações, seus melhores tempos e todas as partidas? Não é possível desfazer.
erase-confirm = Apagar

working = Processando…
exported =
    { $games ->
        [1] { $games } partida exportada
       *[other] { $games } partidas exportadas
    }. Confira se o navegador salvou o arquivo.
exported-no-history = Exportado, mas sem o histórico, que este navegador não abriu.
imported =
    { $new ->
        [1] { $new } partida nova importada
       *[other] { $new } partidas novas importadas
    }; { $known ->
        [0] nenhuma repetida
        [1] { $known } já estava aqui
       *[other] { $known } já estavam aqui
    }.
imported-others = Novo neste aparelho: { $list }.
count-best-times =
    { $count ->
        [one] { $count } melhor tempo
       *[other] { $count } melhores tempos
    }
count-dailies =
    { $count ->
        [one] { $count } resultado diário
       *[other] { $count } resultados diários
    }
count-puzzles =
    { $count ->
        [one] { $count } enigma
       *[other] { $count } enigmas
    }
count-lessons =
    { $count ->
        [one] { $count } lição
       *[other] { $count } lições
    }
count-drills =
    { $count ->
        [one] { $count } exercício
       *[other] { $count } exercícios
    }
count-runs =
    { $count ->
        [one] { $count } sprint
       *[other] { $count } sprints
    }
count-mistakes =
    { $count ->
        [one] { $count } erro para treinar
       *[other] { $count } erros para treinar
    }
count-settings =
    { $count ->
        [one] { $count } ajuste
       *[other] { $count } ajustes
    }
import-interrupted = Uma importação não havia terminado quando esta página abriu. Importe o arquivo de novo para trazer o resto; nada será duplicado.
protected = O navegador aceitou manter seus dados.
not-protected = O navegador recusou. Instalar o app pode mudar isso; até lá, guarde um backup.
erased = Tudo foi apagado.

not-imported = Nada foi importado. { $reason }
backup-too-large = O arquivo tem mais de { $megabytes } MB.
backup-foreign = O arquivo não é um backup deste app.
backup-cut = O arquivo está incompleto.
backup-broken = O arquivo está corrompido na linha { $line }.
backup-newer = O arquivo é de uma versão mais nova deste app. Atualize primeiro.
backup-bad-settings = As configurações no arquivo estão corrompidas.
backup-bad-progress = O progresso de aprendizado no arquivo está corrompido.
backup-bad-dailies = Os resultados diários no arquivo estão corrompidos.
backup-bad-puzzles = Os enigmas no arquivo estão corrompidos.
backup-bad-best-time = O melhor tempo nº { $nth } do arquivo está corrompido.
backup-bad-game = A partida nº { $nth } do arquivo está corrompida.
cause-full = Não há espaço de armazenamento suficiente.
cause-blocked = Este navegador bloqueia o armazenamento.

storage-blocked = Este navegador bloqueia parte do armazenamento. Suas partidas são salvas, mas as configurações não.
storage-full = Parte do armazenamento está cheia. Suas partidas continuam sendo salvas, mas novas configurações não.
history-blocked = Este navegador bloqueia o histórico. Até ele voltar, suas partidas ficam em um espaço menor.
history-full = O histórico está cheio. Até haver espaço, as novas partidas ficam em um espaço menor.
history-failed = O navegador não conseguiu ler ou gravar o histórico de partidas.
history-vanished = Seu histórico sumiu: o navegador o apagou. Um backup o traz de volta.
short-lived-data = O Safari apaga suas partidas após sete dias sem visita. Instale o app pelo menu Compartilhar ou guarde um backup.
nothing-kept = { $cause } Você pode jogar, mas novas partidas, melhores tempos e configurações não serão salvos.
data-damaged = Alguns dados salvos estavam corrompidos e foram postos de lado. O resto foi carregado.
data-newer = Alguns dados salvos são de uma versão mais nova deste app. Eles ficam intactos até você atualizar.
game-set-aside = Sua última partida travou o app duas vezes, por isso foi posta de lado.
safe-mode = O app travou várias vezes, então esta aba funciona sem seus dados salvos. Eles estão intactos, e nada de novo será salvo.
