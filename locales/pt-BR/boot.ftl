### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Brazilian Portuguese is model-translated.
###
### cell = casa (covered = fechada)
### board = tabuleiro
### flag = bandeira (to flag = marcar)
### chord = acorde
### opening = abertura
### guess = chute (no-guess = sem chute)
### best guess = melhor chute
### safest cell = casa mais segura
### fair play = jogo justo
### to prove = provar
### ringed = circulado
### striped = listrada
### chain = cadeia
### hint = dica
### clue = pista
### row = linha (fileira beside the lines of a file)
### game = partida
### level = nível
### tier = grau
### puzzle = enigma
### challenge = desafio
### lesson = lição
### drill = exercício
### practice = treino
### review = revisão
### par = ideal

language-name = Português (Brasil)
boot-no-script = O Campo Minado precisa de JavaScript. Ative-o nesta página e recarregue.
boot-no-wasm = O Campo Minado precisa de WebAssembly, que este navegador não tem ou desativou.
boot-not-loaded = Não foi possível carregar o Campo Minado. Verifique a conexão e recarregue.
boot-slow = O Campo Minado está demorando para carregar. Espere um pouco, ou verifique a conexão e recarregue.
boot-crashed = Algo deu errado e o jogo parou. O que estava salvo não se perdeu.
boot-reload = Recarregar
