any-board = Travou em outro jogo?
any-board-note = Traga uma captura de tela e veja uma casa segura
any-board-about = Traga uma captura de tela de qualquer campo minado. Você verá uma casa segura e o porquê.
choose-picture = Escolher uma captura
paste-picture = Colar
last-board = Voltar ao último tabuleiro
picture-stays = A imagem é lida neste aparelho, e não é enviada nem guardada.
by-hand = Ou preencha à mão
by-hand-note = Dá para mudar o tamanho depois. Uma parte do tabuleiro pode bastar.
picture-too-large = Essa imagem tem mais de 40 megapixels. Recorte-a ou faça uma captura de tela.
picture-damaged = Não foi possível abrir essa imagem. Tente um PNG ou JPEG.
picture-no-board = Nenhum tabuleiro foi encontrado nesta imagem. Ele precisa de casas quadradas e alguns números abertos.
picture-unclear = Não dá para distinguir as casas nesta imagem. Uma captura nítida funciona melhor que uma foto.
reader-failed = A parte do app que lê imagens não carregou ou parou. Na primeira vez, ela precisa de conexão.
mark-corners = Marcar os cantos
mark-corners-how = Arraste os cantos da moldura até os cantos do tabuleiro.
read-marked = Ler esta parte
is-this-your-board = Este é o seu tabuleiro?
enter-board = Preencha seu tabuleiro
check-how = Escolha uma casa para mudá-la.
check-cut = Escolha uma casa para mudá-la. O tabuleiro continua além de um lado tracejado.
cells-in-doubt = { $cells ->
    [one] Há { $cells } casa em dúvida.
   *[other] Há { $cells } casas em dúvida.
}
what-is-cell = O que é esta casa?
what-is-symbol = O que significa “{ $symbol }”?
what-was-found = O que você achou aqui?
also-alike = { $cells ->
    [one] Também { $cells } casa parecida
   *[other] Também as { $cells } casas parecidas
}
close-keypad = Fechar o teclado
thats-right = Está certo
check-doubts = Conferir
show-safe-cell = Ver uma casa segura
your-picture = Imagem
mines-in-all = Minas no total
mines-unflagged = Minas restantes
if-known = opcional
size-and-sides = Tamanho e lados
cut-sides = Lados cortados
cut-sides-note = Se isto é só parte do tabuleiro, diga por onde ele continua. Assim, nada é deduzido dessa borda.
side-top = Cima
side-right = Direita
side-bottom = Baixo
side-left = Esquerda
safe-to-open = { $cells ->
    [one] A casa com ✓ é segura. Abra-a no seu jogo e escolha-a aqui para anotar o número.
   *[other] As casas com ✓ são seguras. Abra-as no seu jogo e escolha uma aqui para anotar o número.
}
enter-found = Seguir
wrong-flags = { $flags ->
    [one] A bandeira com moldura está errada. Uma dica diz por quê.
   *[other] As { $flags } bandeiras com moldura estão erradas. Uma dica diz por quê.
}
analysis-of-part = Escolha uma casa para ver a dica mais próxima. As probabilidades exigem o tabuleiro inteiro.
edit-board = Editar
share-position = Compartilhar a posição
