### What the coach says in hints, reviews and lessons.

coach-sentence-gap = {" "}

coach-pattern-one-one = O padrão 1-1
coach-pattern-one-two = O padrão 1-2
coach-pattern-one-two-one = O padrão 1-2-1
coach-pattern-one-two-two-one = O padrão 1-2-2-1
coach-pattern-reduction = Redução
coach-pattern-two-numbers = Dois números
coach-pattern-two-clues = Duas pistas
coach-pattern-adding-up = Soma
coach-pattern-chain = Cadeia
coach-pattern-counting = Contagem

coach-look =
    { $numbers ->
        [1] Observe o número circulado e as casas que ele toca.
        [2] Compare os dois números circulados. Que casas fechadas eles têm em comum?
       *[other] Observe os números circulados em conjunto. Suponha uma mina ao lado deles e veja no que dá.
    }
coach-look-at-clues = { $clues ->
    [1] Observe as casas contornadas e quantas minas elas têm.
    [2] Compare as duas pistas destacadas. Que casas fechadas elas têm em comum?
   *[other] Observe as pistas destacadas em conjunto.
}
coach-look-at-easy-mines = Comece pelos números circulados. Cada um mostra uma mina.
coach-mine-comes-first = Assim você acha uma mina, que leva a uma casa segura.
coach-look-at-count = Aqui, só os números não bastam. Conte as minas que restam.
coach-wrong-flag = A bandeira em [A] está errada. Consegue ver por quê?

coach-all-mines =
    { $number ->
        [1] O 1 em [A] toca só uma casa fechada, então ela é mina.
        [2] O 2 em [A] toca só duas casas fechadas, então ambas são minas.
       *[other] O { $number } em [A] toca só { $number } casas fechadas, então todas são minas.
    }
coach-easy-mines = Primeiro, as minas fáceis. Cada número circulado toca exatamente a quantidade de casas fechadas que indica, então todas são minas.
coach-satisfied =
    { $number ->
        [0] [A] não toca nenhuma mina, então todas as casas ao redor são seguras.
        [1]
            { $safe ->
                [1] O 1 em [A] já tem sua mina, então a outra casa dele é segura.
               *[other] O 1 em [A] já tem sua mina, então as outras casas dele são seguras.
            }
        [2]
            { $safe ->
                [1] O 2 em [A] já tem suas duas minas, então a outra casa dele é segura.
               *[other] O 2 em [A] já tem suas duas minas, então as outras casas dele são seguras.
            }
       *[other]
            { $safe ->
                [1] O { $number } em [A] já tem suas { $number } minas, então a outra casa dele é segura.
               *[other] O { $number } em [A] já tem suas { $number } minas, então as outras casas dele são seguras.
            }
    }
coach-reduce =
    Desconte as minas conhecidas: { $a-known ->
        [0] o { $a-number } em [A] precisa de { $a-need }
       *[other] o { $a-number } em [A] só precisa de mais { $a-need }
    }, e { $b-known ->
        [0] o { $b-number } em [B] precisa de { $b-need }
       *[other] o { $b-number } em [B] só precisa de mais { $b-need }
    }.{ $pattern ->
        [one-one] {" "}É um 1-1 disfarçado.
        [one-two] {" "}É um 1-2 disfarçado.
       *[other] {""}
    }
coach-pair-inside =
    { $need ->
        [1] A mina que falta a [A] tem de estar nas casas em comum com [B].
       *[other] As { $need } minas que faltam a [A] têm de estar nas casas em comum com [B].
    } { $safe ->
        [1] Isso completa [B], então a outra casa de [B] é segura.
       *[other] Isso completa [B], então as outras casas de [B] são seguras.
    }
coach-pair-outside =
    { $need ->
        [1] [A] precisa de { $need } mina.
       *[other] [A] precisa de { $need } minas.
    } As casas em comum com [B] só comportam { $most }, senão [B] teria minas demais. { $mines ->
        [1] Logo, a outra casa de [A] é mina.
       *[other] Logo, as outras casas de [A] são minas.
    }
coach-pair-used-up =
    { $most ->
        [1] [A] ainda precisa de { $most } mina nas casas em comum.
       *[other] [A] ainda precisa de { $most } minas nas casas em comum.
    } { $safe ->
        [1] Isso completa [B], então a outra casa de [B] é segura.
       *[other] Isso completa [B], então as outras casas de [B] são seguras.
    }
coach-wall-one-two-one = Vale lembrar: ao longo de uma parede, o 1-2-1 sempre tem as minas em frente aos 1.
coach-wall-one-two-two-one = Vale lembrar: ao longo de uma parede, o 1-2-2-1 sempre tem as minas em frente aos 2.

coach-count-none-found =
    { $total ->
        [1] O tabuleiro todo tem { $total } mina.
       *[other] O tabuleiro todo tem { $total } minas.
    }
coach-count-all-found =
    { $total ->
        [1] O tabuleiro tem { $total } mina, e ela já foi achada.
       *[other] O tabuleiro tem { $total } minas, e todas já foram achadas.
    }
coach-count-some-found =
    { $found ->
        [1] Das { $total } minas do tabuleiro, { $found } é conhecida. Falta achar { $left }.
       *[other] Das { $total } minas do tabuleiro, { $found } são conhecidas. Falta achar { $left }.
    }
coach-count-rest-safe = Logo, todas as outras casas fechadas são seguras.
coach-count-rest-mines = Resta exatamente esse número de casas, então todas são minas.
coach-count-leaves-safe =
    { $safe ->
        [1] Não sobra mina para outro lugar, então a outra casa é segura.
       *[other] Não sobra mina para outro lugar, então as outras casas são seguras.
    }
coach-count-leaves-mines =
    { $mines ->
        [1] Sobra { $mines } mina para a única outra casa.
       *[other] Sobram { $mines } minas para as outras { $mines } casas.
    }

coach-suppose =
    { $cell ->
        [mine] Suponha que [A] fosse mina…
       *[safe] Suponha que [A] fosse segura…
    }
coach-suppose-also =
    { $cell ->
        [mine] Isso ainda não resolve. Suponha também que [A] fosse mina…
       *[safe] Isso ainda não resolve. Suponha também que [A] fosse segura…
    }
coach-would-be-satisfied =
    { $number ->
        [1]
            { $safe ->
                [1] Aí o 1 em [B] já teria sua mina, e a outra casa dele seria segura.
               *[other] Aí o 1 em [B] já teria sua mina, e as outras casas dele seriam seguras.
            }
        [2]
            { $safe ->
                [1] Aí o 2 em [B] já teria suas duas minas, e a outra casa dele seria segura.
               *[other] Aí o 2 em [B] já teria suas duas minas, e as outras casas dele seriam seguras.
            }
       *[other]
            { $safe ->
                [1] Aí o { $number } em [B] já teria suas { $number } minas, e a outra casa dele seria segura.
               *[other] Aí o { $number } em [B] já teria suas { $number } minas, e as outras casas dele seriam seguras.
            }
    }
coach-would-be-mines =
    { $mines ->
        [1] Aí o { $number } em [B] precisaria de uma mina na sua última casa.
       *[other] Aí o { $number } em [B] precisaria de minas nas suas { $mines } últimas casas.
    }
coach-would-be-inside =
    { $need ->
        [1] Aí a mina que falta a [B] estaria nas casas em comum com [C].
       *[other] Aí as { $need } minas que faltam a [B] estariam nas casas em comum com [C].
    } { $safe ->
        [1] Isso completaria [C], e a outra casa de [C] seria segura.
       *[other] Isso completaria [C], e as outras casas de [C] seriam seguras.
    }
coach-would-be-outside =
    { $need ->
        [1] Aí [B] precisaria de { $need } mina, com no máximo { $most } nas casas em comum com [C].
       *[other] Aí [B] precisaria de { $need } minas, com no máximo { $most } nas casas em comum com [C].
    } { $mines ->
        [1]
            { $safe ->
                [0] Logo, a outra casa de [B] seria mina.
                [1] Logo, a outra casa de [B] seria mina, e a outra de [C] seria segura.
               *[other] Logo, a outra casa de [B] seria mina, e as outras de [C] seriam seguras.
            }
       *[other]
            { $safe ->
                [0] Logo, as outras casas de [B] seriam minas.
                [1] Logo, as outras casas de [B] seriam minas, e a outra de [C] seria segura.
               *[other] Logo, as outras casas de [B] seriam minas, e as outras de [C] seriam seguras.
            }
    }
coach-breaks-too-many = Mas aí o { $number } em [B] tocaria minas demais.
coach-breaks-too-few =
    { $number ->
        [1] Mas aí o { $number } em [B] ficaria sem casa para sua mina.
       *[other] Mas aí o { $number } em [B] não teria casas suficientes para suas minas.
    }
coach-breaks-pair-inside =
    { $need ->
        [1] Mas aí [B] precisaria de { $need } mina em casas que [C] também toca, e [C] só comporta mais { $most }.
       *[other] Mas aí [B] precisaria de { $need } minas em casas que [C] também toca, e [C] só comporta mais { $most }.
    }
coach-breaks-pair-outside =
    { $need ->
        [1] Mas aí [B] precisaria de { $need } mina.
       *[other] Mas aí [B] precisaria de { $need } minas.
    } Só poderia ter { $most } nas casas em comum com [C] e { $own } nas demais.

coach-breaks-total = Mas isso exigiria mais minas do que o tabuleiro tem.
coach-would-be-left = { $left ->
    [0] Aí não sobraria mina no tabuleiro.
    [one] Aí sobraria { $left } mina no tabuleiro todo.
   *[other] Aí sobrariam { $left } minas no tabuleiro todo.
}
coach-breaks-no-room = { $rest ->
    [0] Mas as outras minas não teriam lugar.
   *[other] Mas no resto só há lugar para { $rest }, e isso não basta.
}
coach-would-have-to-be =
    { $cell ->
        [mine] Logo, [A] teria de ser mina.
       *[safe] Logo, [A] teria de ser segura.
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] Suponha que [A] fosse mina.
       *[safe] Suponha que [A] fosse segura.
    } Aí qualquer forma de pôr minas nas casas listradas contradiz um número circulado.
coach-every-way-breaks-total =
    { $cell ->
        [mine] Suponha que [A] fosse mina.
       *[safe] Suponha que [A] fosse segura.
    } Aí qualquer forma de satisfazer os números circulados dá um total errado de minas.
coach-conclusion =
    { $cell ->
        [mine] Isso é impossível, então [A] é mina.
       *[safe] Isso é impossível, então [A] é segura.
    }

coach-chance = { $percent }% de chance
coach-must-guess = Aqui nenhuma casa é comprovadamente segura: é preciso chutar.
coach-needs-total = Só com os números, não dá para provar que alguma casa é segura. O total de minas pode revelar uma, e dá as probabilidades.
coach-needs-rest = Nesta parte do tabuleiro, não dá para provar que alguma casa é segura. Com o resto, talvez dê.
coach-beyond-the-cut = As casas além do lado cortado também contam.
coach-too-tangled = Esta posição é complexa demais para calcular por inteiro, e nenhuma prova curta foi achada.
coach-proof-too-long = [A] é segura, mas a prova é longa demais para explicar.
coach-best-guess = [A] é o melhor chute, com { coach-chance } de mina.
coach-best-guess-estimated = [A] é o melhor chute, com cerca de { coach-chance } de mina.
coach-merit =
    { $merit ->
        [coin-flip] já pode ser aberta agora, pois está num 50/50 que você terá de encarar mais cedo ou mais tarde.
        [likely-coin-flip] é uma jogada melhor, pois boa parte do risco extra vem de um 50/50 que você encararia de qualquer jeito.
        [other-is-dead] é uma jogada melhor, pois a casa mais segura só tem um número possível, que não diria nada de novo.
       *[progress] dá mais chance de vencer, pois o que ela revelar pode poupar um chute depois.
    }
coach-not-safest = [B] é a casa mais segura, com risco de { $least }%. Mas [A] { coach-merit }

coach-verdict-proved =
    { $cell ->
        [mine] Dá para provar que [A] é mina.
       *[safe] Dá para provar que [A] é segura.
    }
coach-verdict-opened-mine = [A] é mina, e os números provam isso.
coach-verdict-flagged-safe = [A] não é mina: os números provam que é segura.
coach-verdict-guessed-flag = Por enquanto, nada prova que [A] seja mina. A chance é de { $percent }%.
coach-verdict-misled-by-mistake = A bandeira em [B] está errada, então o acorde em [A] abre a mina de verdade. Os números provam que [B] é segura.
coach-verdict-misled-by-guess = A bandeira em [B] foi um chute e está errada. Por isso, o acorde em [A] abre a mina de verdade.
coach-verdict-needless-guess = [A] é um chute, com { coach-chance } de mina. Não precisa: [B] é segura.
coach-verdict-best-guess = Nenhuma casa é comprovadamente segura. [A] é o melhor chute, com { coach-chance } de mina.
coach-verdict-other-guess = Nenhuma casa é comprovadamente segura. [A] tem { coach-chance } de mina; o melhor chute é [B], com { $best-percent }%.
coach-verdict-played-safest = [A] é a casa mais segura. Mas [B] { coach-merit }
coach-verdict-other-safest = [C] é a casa mais segura, com risco de { $least }%. Mas [B] { coach-merit }

coach-lesson-numbers-1 = Este 1 toca oito casas, e uma delas esconde uma mina. Sete estão abertas, então a mina é a que sobrou.
coach-lesson-numbers-2 = Este 1 toca essa bandeira, então já tem sua mina. A outra casa fechada é segura.
coach-lesson-numbers-3 = Este 2 toca duas minas. A bandeira é uma, então a última casa fechada é a outra.
coach-lesson-numbers-4 = Sua vez. Este 2 já tem as duas bandeiras. Qual das casas dele é segura?
coach-lesson-flags-1 = Este 2 toca só duas casas fechadas, então as duas são minas. Marque cada uma.
coach-lesson-flags-2 = Uma bandeira vale para todos os números que toca. Este 2 já tem uma, então falta só mais uma.
coach-lesson-flags-3 = Sua vez. Encontre a mina que ainda não tem bandeira e marque-a.
coach-lesson-chords-1 = Este 1 já tem sua bandeira, então as outras casas são seguras. Uma só jogada, o acorde, abre todas.
coach-lesson-chords-2 = Sua vez. Limpe o tabuleiro só com bandeiras e acordes.
coach-lesson-one-one-1 = Aqui nenhum número basta sozinho, então compare dois. A mina de [A] está em uma das casas listradas.
coach-lesson-one-one-2 = [B] toca as duas, então essa mina também é de [B]. A outra casa dele só pode ser segura: abra-a e limpe o tabuleiro.
coach-lesson-one-two-1 = [A] precisa de duas minas. Nas casas listradas só cabe uma, pois ambas tocam o 1 em [B].
coach-lesson-one-two-2 = Logo, a terceira casa de [A] é mina, e a outra mina está numa casa listrada. Essa é a única mina de [B], então [C] é segura. Limpe o tabuleiro.
coach-lesson-one-two-one-1 = Este é um 1-2 dos dois lados. Cada 1 empurra uma das minas de [A] para a ponta oposta.
coach-lesson-one-two-one-2 = Ao longo de uma parede, o 1-2-1 sempre tem as minas em frente aos 1 e uma casa segura em frente ao 2. Limpe o tabuleiro.
coach-lesson-one-two-two-one-1 = Aqui há dois 1-2 espelhados. Cada 1 empurra uma mina para a frente do 2 mais distante.
coach-lesson-one-two-two-one-2 = Ao longo de uma parede, o 1-2-2-1 sempre tem as minas em frente aos 2 e casas seguras em frente aos 1. Limpe o tabuleiro.
coach-lesson-reduction-1 = Desconte as minas conhecidas, e um número grande fica pequeno.
coach-lesson-reduction-2 = Descontadas as bandeiras, [A] e [B] precisam de só uma mina cada. É um 1-1 disfarçado: use-o e limpe o tabuleiro.
coach-lesson-holes-1 = O 1-1 vale em qualquer direção. A mina de [A] está em uma das casas listradas.
coach-lesson-holes-2 = [B], no buraco, também toca essas casas. Logo, toda a fileira de trás é segura. Limpe o tabuleiro.
coach-lesson-chains-1 = Quando nenhum par de números ajuda, suponha que uma casa seja mina e siga os números até achar uma contradição.
coach-lesson-chains-2 = Tente com [A]. Se uma mina ali contradiz um dos números circulados, a casa é segura. Depois, limpe o tabuleiro.
coach-lesson-counting-1 = Perto do fim, o contador de minas também é uma pista. Veja quantas restam.
coach-lesson-counting-2 = Restam duas minas. [A] precisa de uma, e [B] da outra. Logo, toda casa fechada sem listras é segura. Limpe o tabuleiro.
coach-lesson-whole-board-1 = Agora, um tabuleiro inteiro. Tente primeiro um número por vez, depois pares e, no fim, a contagem.
coach-lesson-whole-board-2 = Aqui você nunca precisa chutar. Se travar, peça uma dica.
coach-lesson-hex = Um número conta as minas nos seis hexágonos ao redor. O 2 em [A] toca só duas casas fechadas, então ambas são minas.
coach-lesson-light-up = Aponte para um número, ou pressione-o, para acender as casas que ele conta. Agora limpe o tabuleiro.
coach-lesson-torus = As bordas se unem: a esquerda à direita, a de cima à de baixo. Assim, o 1 em [A] toca a casa listrada, que é a mina dele.
coach-lesson-drag-round = A margem mostra o que há além de cada borda. Arraste o tabuleiro para trazer qualquer casa ao centro e depois limpe-o.
coach-lesson-knight = Um número toca as casas a um salto de cavalo: duas numa direção e uma para o lado. Dessas, [A] só tem uma fechada, então ela é a mina.
coach-lesson-leaps = As casas coladas ao número não contam. Pressione qualquer número para acender as que contam e limpe o tabuleiro.

coach-loss-one-number =
    { $number ->
        [1] O 1 circulado tocava só uma casa fechada, então ela tinha de ser a mina dele.
       *[other] O { $number } circulado tocava só { $number } casas fechadas, então todas tinham de ser minas.
    }
coach-loss-two-numbers = Só com uma mina ali dava para satisfazer ao mesmo tempo o { $a-number } em [A] e o { $b-number } em [B].
coach-loss-chain = Só com uma mina ali dava para satisfazer todos os números circulados.
coach-loss-counting = A conta das minas restantes só fechava com uma delas ali.
coach-loss-needless = A chance de mina era de { $percent }%, mas a casa com ✓ era segura com certeza.
coach-loss-misled = O número circulado tinha uma bandeira em casa segura, então o acorde abriu a mina de verdade.
coach-loss-forced = Nenhuma casa era comprovadamente segura: foi azar.
coach-loss-risky = Nenhuma casa era comprovadamente segura, mas a circulada tinha menos chance de mina.

coach-fair-must-guess = Aqui nenhuma casa é comprovadamente segura, então você chuta sem risco.
coach-fair-guess = Qualquer casa que não seja comprovadamente mina será segura. [A] é uma delas.
coach-fair-forced-guess = Nenhuma casa era comprovadamente segura, então, no jogo justo, o chute em [A] não tem risco.
coach-fair-needless-guess = [A] é um chute, mas dá para provar que [B] é segura. No jogo justo, isso faz de [A] uma mina.
coach-fair-loss = A casa com ✓ era segura com certeza. Nesse caso, o jogo justo faz todo chute dar em mina, movendo uma se for preciso.
coach-fair-chord = Esse acorde dependia de bandeiras não comprovadas.
coach-could-be = { $cell ->
    [mine] [A] pode ser mina.
   *[safe] [A] pode ser segura.
}
coach-either-way = As casas destacadas batem com todas as pistas como estão, e também ao contrário.

coach-row-holds = A linha [A] tem { $count ->
    [0] 0 minas
    [one] { $count } mina
   *[other] { $count } minas
}.
coach-column-holds = A coluna [A] tem { $count ->
    [0] 0 minas
    [one] { $count } mina
   *[other] { $count } minas
}.
coach-colour-holds = A cor [A] tem { $count ->
    [0] 0 minas
    [one] { $count } mina
   *[other] { $count } minas
}.
coach-block-needs = O bloco 2×2 [A] precisa de uma mina.
coach-liar-means = O { $number } em [A] erra por um, então quer dizer { $number ->
    [0] 1
   *[other] { $least } ou { $most }
}.
coach-still-needs = [A] tem { $found ->
    [0] 0 minas
    [one] { $found } mina
   *[other] { $found } minas
} até agora e { $room ->
    [1] { $room } casa restante
   *[other] { $room } casas restantes
}, então { $need ->
    [0] não precisa de mais nenhuma
   *[other] precisa de mais { $need }
}.
coach-needs-either = [A] já tem { $found }, então precisa de mais { $least } ou { $most }.
coach-rest-safe = { $safe ->
    [one] Logo, a última casa é segura.
   *[other] Logo, as outras casas são seguras.
}
coach-rest-mines = { $mines ->
    [one] Só resta uma casa, então ela é mina.
   *[other] Logo, as { $mines } casas que restam são minas.
}
coach-breaks-block = Mas não resta casa para ela.
coach-breaks-clue = Mas [A] agora tem { $found ->
    [0] 0 minas
    [one] { $found } mina
   *[other] { $found } minas
} e { $room ->
    [0] nenhuma casa restante
    [one] { $room } casa restante
   *[other] { $room } casas restantes
}, então não fecha.
coach-share = [A] e [B] dividem { $shared ->
    [one] a casa listrada
   *[other] as casas listradas
}{ $own ->
    [0] .
   *[other] , e [B] só tem mais { $own }.
} [B] precisa pôr ali { $bound ->
    [exactly] { $least }
    [either] { $least } ou { $most }
    [at-most] no máximo { $most }
    [at-least] pelo menos { $least }
   *[between] de { $least } a { $most }
} das suas minas.
coach-only-if-safe = Então [A] só fecha se { $safe ->
    [one] a sua outra casa for segura
   *[other] as suas outras casas forem seguras
}.
coach-only-if-mines = Então [A] só fecha se { $mines ->
    [one] a sua outra casa for mina
   *[other] as suas outras casas forem minas
}.
coach-only-if-shared = Então [A] só fecha se na parte em comum { $mines ->
    [0] não houver mina
   *[other] só houver minas
}.
coach-cannot-be-right = Mas aí [A] não fecha.
coach-groups-need = { $groups ->
    [1] O grupo contornado tem pelo menos { $sum }.
   *[other] Cada grupo contornado tem pelo menos o seu valor, e não há casas em comum: { $sum }.
}
coach-groups-hold = { $groups ->
    [1] O grupo contornado tem no máximo { $sum }.
   *[other] Cada grupo contornado tem no máximo o seu valor, e não há casas em comum: { $sum }.
}
