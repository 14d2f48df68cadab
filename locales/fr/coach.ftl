### What the coach says in hints, reviews and lessons.

coach-sentence-gap = {" "}

coach-pattern-one-one = Le motif 1-1
coach-pattern-one-two = Le motif 1-2
coach-pattern-one-two-one = Le motif 1-2-1
coach-pattern-one-two-two-one = Le motif 1-2-2-1
coach-pattern-reduction = Réduction
coach-pattern-two-numbers = Deux chiffres
coach-pattern-two-clues = Deux contraintes
coach-pattern-adding-up = Additionner
coach-pattern-chain = Chaîne
coach-pattern-counting = Comptage

coach-look =
    { $numbers ->
        [1] Regardez le chiffre cerclé et les cases qu’il touche.
        [2] Comparez les deux chiffres cerclés. Quelles cases fermées partagent-ils ?
       *[other] Regardez l’ensemble des chiffres cerclés. Supposez une mine à côté et voyez ce qui en découle.
    }
coach-look-at-clues = { $clues ->
    [1] Regardez les cases encadrées et leur nombre de mines.
    [2] Comparez les deux contraintes signalées. Quelles cases fermées partagent-elles ?
   *[other] Regardez l’ensemble des contraintes signalées.
}
coach-look-at-easy-mines = Commencez par les chiffres cerclés. Chacun révèle une mine.
coach-mine-comes-first = Vous trouverez une mine, qui mène à une case sûre.
coach-look-at-count = Ici, les chiffres ne suffisent pas. Comptez les mines restantes.
coach-wrong-flag = Le drapeau en [A] est faux. Voyez-vous pourquoi ?

coach-all-mines =
    { $number ->
        [1] Le 1 en [A] ne touche qu’une case fermée : c’est donc une mine.
        [2] Le 2 en [A] ne touche que deux cases fermées : ce sont donc deux mines.
       *[other] Le { $number } en [A] ne touche que { $number } cases fermées : ce sont donc toutes des mines.
    }
coach-easy-mines = D’abord, les mines faciles. Chaque chiffre cerclé touche autant de cases fermées qu’il indique de mines : ce sont toutes des mines.
coach-satisfied =
    { $number ->
        [0] [A] ne touche aucune mine, donc toutes ses voisines sont sûres.
        [1]
            { $safe ->
                [one] Le 1 en [A] a déjà sa mine, donc son autre case est sûre.
               *[other] Le 1 en [A] a déjà sa mine, donc ses autres cases sont sûres.
            }
        [2]
            { $safe ->
                [one] Le 2 en [A] a déjà ses deux mines, donc son autre case est sûre.
               *[other] Le 2 en [A] a déjà ses deux mines, donc ses autres cases sont sûres.
            }
       *[other]
            { $safe ->
                [one] Le { $number } en [A] a déjà ses { $number } mines, donc son autre case est sûre.
               *[other] Le { $number } en [A] a déjà ses { $number } mines, donc ses autres cases sont sûres.
            }
    }
coach-reduce =
    Retranchez les mines connues : { $a-known ->
        [0] le { $a-number } en [A] en demande { $a-need }
       *[other] le { $a-number } en [A] n’en demande plus que { $a-need }
    }, et { $b-known ->
        [0] le { $b-number } en [B] en demande { $b-need }
       *[other] le { $b-number } en [B] n’en demande plus que { $b-need }
    }.{ $pattern ->
        [one-one] {" "}C’est un 1-1 déguisé.
        [one-two] {" "}C’est un 1-2 déguisé.
       *[other] {""}
    }
coach-pair-inside =
    { $need ->
        [one] La mine qui manque à [A] est forcément dans ses cases communes avec [B].
       *[other] Les { $need } mines qui manquent à [A] sont forcément dans ses cases communes avec [B].
    } { $safe ->
        [one] [B] a ainsi son compte, donc son autre case est sûre.
       *[other] [B] a ainsi son compte, donc ses autres cases sont sûres.
    }
coach-pair-outside =
    { $need ->
        [one] Il manque { $need } mine à [A].
       *[other] Il manque { $need } mines à [A].
    } Ses cases communes avec [B] ne peuvent en contenir que { $most }, sinon [B] en aurait trop. { $mines ->
        [one] L’autre case de [A] est donc une mine.
       *[other] Les autres cases de [A] sont donc des mines.
    }
coach-pair-used-up =
    { $most ->
        [one] [A] demande encore { $most } mine dans les cases communes.
       *[other] [A] demande encore { $most } mines dans les cases communes.
    } { $safe ->
        [one] [B] a ainsi son compte, donc son autre case est sûre.
       *[other] [B] a ainsi son compte, donc ses autres cases sont sûres.
    }
coach-wall-one-two-one = À retenir : le long d’un mur, un 1-2-1 a toujours ses mines face aux 1.
coach-wall-one-two-two-one = À retenir : le long d’un mur, un 1-2-2-1 a toujours ses mines face aux 2.

coach-count-none-found =
    { $total ->
        [one] La grille compte { $total } mine en tout.
       *[other] La grille compte { $total } mines en tout.
    }
coach-count-all-found =
    { $total ->
        [one] La grille compte { $total } mine, déjà trouvée.
       *[other] La grille compte { $total } mines, toutes déjà trouvées.
    }
coach-count-some-found =
    { $found ->
        [one] Sur les { $total } mines de la grille, { $found } est connue. Il en reste { $left } à trouver.
       *[other] Sur les { $total } mines de la grille, { $found } sont connues. Il en reste { $left } à trouver.
    }
coach-count-rest-safe = Toutes les autres cases fermées sont donc sûres.
coach-count-rest-mines = Il reste exactement autant de cases : ce sont toutes des mines.
coach-count-leaves-safe =
    { $safe ->
        [one] Cela ne laisse aucune mine ailleurs, donc l’autre case est sûre.
       *[other] Cela ne laisse aucune mine ailleurs, donc les autres cases sont sûres.
    }
coach-count-leaves-mines =
    { $mines ->
        [one] Cela laisse { $mines } mine pour une seule autre case.
       *[other] Cela laisse { $mines } mines pour autant d’autres cases.
    }

coach-suppose =
    { $cell ->
        [mine] Supposons que [A] soit une mine…
       *[safe] Supposons que [A] soit sûre…
    }
coach-suppose-also =
    { $cell ->
        [mine] Cela ne suffit pas encore. Supposons aussi que [A] soit une mine…
       *[safe] Cela ne suffit pas encore. Supposons aussi que [A] soit sûre…
    }
coach-would-be-satisfied =
    { $number ->
        [1]
            { $safe ->
                [one] Le 1 en [B] aurait alors sa mine, donc son autre case serait sûre.
               *[other] Le 1 en [B] aurait alors sa mine, donc ses autres cases seraient sûres.
            }
        [2]
            { $safe ->
                [one] Le 2 en [B] aurait alors ses deux mines, donc son autre case serait sûre.
               *[other] Le 2 en [B] aurait alors ses deux mines, donc ses autres cases seraient sûres.
            }
       *[other]
            { $safe ->
                [one] Le { $number } en [B] aurait alors ses { $number } mines, donc son autre case serait sûre.
               *[other] Le { $number } en [B] aurait alors ses { $number } mines, donc ses autres cases seraient sûres.
            }
    }
coach-would-be-mines =
    { $mines ->
        [one] Le { $number } en [B] aurait alors forcément une mine dans sa dernière case.
       *[other] Le { $number } en [B] aurait alors forcément des mines dans ses { $mines } dernières cases.
    }
coach-would-be-inside =
    { $need ->
        [one] La mine qui manque à [B] serait alors dans ses cases communes avec [C].
       *[other] Les { $need } mines qui manquent à [B] seraient alors dans ses cases communes avec [C].
    } { $safe ->
        [one] [C] aurait ainsi son compte, donc son autre case serait sûre.
       *[other] [C] aurait ainsi son compte, donc ses autres cases seraient sûres.
    }
coach-would-be-outside =
    { $need ->
        [one] Il manquerait alors { $need } mine à [B], dont { $most } au plus dans ses cases communes avec [C].
       *[other] Il manquerait alors { $need } mines à [B], dont { $most } au plus dans ses cases communes avec [C].
    } { $mines ->
        [one]
            { $safe ->
                [0] L’autre case de [B] serait donc une mine.
                [one] L’autre case de [B] serait donc une mine, et l’autre case de [C] serait sûre.
               *[other] L’autre case de [B] serait donc une mine, et les autres cases de [C] seraient sûres.
            }
       *[other]
            { $safe ->
                [0] Les autres cases de [B] seraient donc des mines.
                [one] Les autres cases de [B] seraient donc des mines, et l’autre case de [C] serait sûre.
               *[other] Les autres cases de [B] seraient donc des mines, et les autres cases de [C] seraient sûres.
            }
    }
coach-breaks-too-many = Mais alors le { $number } en [B] toucherait trop de mines.
coach-breaks-too-few =
    { $number ->
        [one] Mais alors le { $number } en [B] n’aurait plus de case pour sa mine.
       *[other] Mais alors le { $number } en [B] n’aurait plus assez de cases pour ses mines.
    }
coach-breaks-pair-inside =
    { $need ->
        [one] Mais alors il faudrait à [B] { $need } mine dans des cases que [C] touche aussi, or [C] { $most ->
                [0] n’en admet plus aucune
               *[other] n’en admet plus que { $most }
            }.
       *[other] Mais alors il faudrait à [B] { $need } mines dans des cases que [C] touche aussi, or [C] { $most ->
                [0] n’en admet plus aucune
               *[other] n’en admet plus que { $most }
            }.
    }
coach-breaks-pair-outside =
    { $need ->
        [one] Mais alors il manquerait { $need } mine à [B].
       *[other] Mais alors il manquerait { $need } mines à [B].
    } Ses cases communes avec [C] en fourniraient au plus { $most }, et le reste de ses cases au plus { $own }.

coach-breaks-total = Mais il faudrait plus de mines que la grille n’en compte.
coach-would-be-left = { $left ->
    [0] Il ne resterait alors aucune mine sur la grille.
    [one] Il resterait alors { $left } mine sur toute la grille.
   *[other] Il resterait alors { $left } mines sur toute la grille.
}
coach-breaks-no-room = { $rest ->
    [0] Mais les autres mines n’auraient pas de place.
   *[other] Mais il n’y a de place ailleurs que pour { $rest }, ce qui ne suffit pas.
}
coach-would-have-to-be =
    { $cell ->
        [mine] [A] serait donc forcément une mine.
       *[safe] [A] serait donc forcément sûre.
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] Supposons que [A] soit une mine.
       *[safe] Supposons que [A] soit sûre.
    } Toute disposition des mines dans les cases hachurées contredit alors un chiffre cerclé.
coach-every-way-breaks-total =
    { $cell ->
        [mine] Supposons que [A] soit une mine.
       *[safe] Supposons que [A] soit sûre.
    } Toute façon de satisfaire les chiffres cerclés donne alors un mauvais total de mines.
coach-conclusion =
    { $cell ->
        [mine] C’est impossible, donc [A] est une mine.
       *[safe] C’est impossible, donc [A] est sûre.
    }

coach-chance = { $percent } % de risque
coach-must-guess = Aucune case sûre ne peut être déduite : il faut parier.
coach-needs-total = Les chiffres seuls ne prouvent aucune case sûre. Le total des mines peut en prouver une, et donne les probabilités.
coach-needs-rest = Aucune case ne peut être prouvée sûre dans cette partie de la grille. Le reste en prouvera peut-être une.
coach-beyond-the-cut = Les cases au-delà du côté coupé comptent aussi.
coach-too-tangled = Cette position est trop complexe pour un calcul complet, et aucune preuve courte n’a été trouvée.
coach-proof-too-long = [A] est sûre, mais la preuve est trop longue à exposer.
coach-best-guess = [A] est le meilleur pari, avec { coach-chance } de mine.
coach-best-guess-estimated = [A] est le meilleur pari, avec environ { coach-chance } de mine.
coach-merit =
    { $merit ->
        [coin-flip] peut tout aussi bien se jouer en premier, car elle fait partie d’un 50/50 à affronter tôt ou tard.
        [likely-coin-flip] est un meilleur coup, car son surcroît de risque vient en bonne partie d’un 50/50 inévitable.
        [other-is-dead] est un meilleur coup, car la case la plus sûre n’a qu’un seul chiffre possible, qui ne vous apprendrait rien.
       *[progress] offre plus de chances de gagner, car ce qu’elle révèle peut vous éviter un autre pari.
    }
coach-not-safest = [B] est la case la plus sûre ({ $least } % de risque). Mais [A] { coach-merit }

coach-verdict-proved =
    { $cell ->
        [mine] On peut prouver que [A] est une mine.
       *[safe] On peut prouver que [A] est sûre.
    }
coach-verdict-opened-mine = [A] est une mine, et les chiffres le prouvent.
coach-verdict-flagged-safe = [A] n’est pas une mine : les chiffres prouvent qu’elle est sûre.
coach-verdict-guessed-flag = Rien ne prouve encore une mine en [A]. Le risque est de { $percent } %.
coach-verdict-misled-by-mistake = Le drapeau en [B] est faux, donc le chord sur [A] ouvre la vraie mine. Les chiffres prouvent que [B] est sûre.
coach-verdict-misled-by-guess = Le drapeau en [B] était un pari, et il est faux. Le chord sur [A] ouvre donc la vraie mine.
coach-verdict-needless-guess = [A] est un pari, avec { coach-chance } de mine. C’est inutile : [B] est sûre.
coach-verdict-best-guess = Aucune case ne peut être prouvée sûre. [A] est le meilleur pari, avec { coach-chance } de mine.
coach-verdict-other-guess = Aucune case ne peut être prouvée sûre. [A] a { coach-chance } de mine ; le meilleur pari est [B], à { $best-percent } %.
coach-verdict-played-safest = [A] est la case la plus sûre. Mais [B] { coach-merit }
coach-verdict-other-safest = [C] est la case la plus sûre ({ $least } % de risque). Mais [B] { coach-merit }

coach-lesson-numbers-1 = Ce 1 touche huit cases, et l’une d’elles cache une mine. Sept sont ouvertes : c’est donc la dernière.
coach-lesson-numbers-2 = Ce 1 touche ce drapeau : il a donc sa mine. Son autre case fermée est sûre.
coach-lesson-numbers-3 = Ce 2 touche deux mines. Le drapeau en est une : sa dernière case fermée est donc l’autre.
coach-lesson-numbers-4 = À vous. Ce 2 a ses deux drapeaux. Laquelle de ses cases est sûre ?
coach-lesson-flags-1 = Ce 2 ne touche que deux cases fermées : ce sont donc deux mines. Marquez-les.
coach-lesson-flags-2 = Un drapeau compte pour tous les chiffres qu’il touche. Ce 2 en a déjà un : il n’en manque qu’un.
coach-lesson-flags-3 = À vous. Trouvez la mine qui n’a pas encore de drapeau, et marquez-la.
coach-lesson-chords-1 = Ce 1 a son drapeau : toutes ses autres cases sont sûres. Un seul coup, le chord, les ouvre toutes.
coach-lesson-chords-2 = À vous. Finissez la grille avec drapeaux et chords seulement.
coach-lesson-one-one-1 = Ici, aucun chiffre ne suffit seul : comparez-en deux. La mine de [A] est dans l’une des cases hachurées.
coach-lesson-one-one-2 = [B] touche ces deux cases, donc c’est aussi sa mine. Son autre case est forcément sûre : ouvrez-la et finissez la grille.
coach-lesson-one-two-1 = Il faut deux mines à [A]. Les cases hachurées ne peuvent en contenir qu’une, car toutes deux touchent le 1 en [B].
coach-lesson-one-two-2 = La troisième case de [A] est donc une mine, et son autre mine est dans une case hachurée. C’est la seule mine de [B], donc [C] est sûre. Finissez la grille.
coach-lesson-one-two-one-1 = C’est un 1-2 des deux côtés. Chaque 1 repousse une mine de [A] à l’autre bout.
coach-lesson-one-two-one-2 = Le long d’un mur, un 1-2-1 a toujours ses mines face aux 1 et une case sûre face au 2. Finissez la grille.
coach-lesson-one-two-two-one-1 = Voici deux 1-2 dos à dos. Chaque 1 repousse une mine face au 2 le plus éloigné.
coach-lesson-one-two-two-one-2 = Le long d’un mur, un 1-2-2-1 a toujours ses mines face aux 2 et des cases sûres face aux 1. Finissez la grille.
coach-lesson-reduction-1 = Retranchez les mines connues, et un grand chiffre devient petit.
coach-lesson-reduction-2 = Une fois leurs drapeaux retranchés, [A] et [B] ne demandent plus qu’une mine chacune. C’est un 1-1 déguisé : profitez-en et finissez la grille.
coach-lesson-holes-1 = Le 1-1 marche dans tous les sens. La mine de [A] est dans l’une des cases hachurées.
coach-lesson-holes-2 = [B], dans le trou, les touche aussi. Toute la rangée derrière elle est donc sûre. Finissez la grille.
coach-lesson-chains-1 = Quand aucune paire n’aide, supposez qu’une case est une mine et suivez les chiffres jusqu’à une contradiction.
coach-lesson-chains-2 = Essayez avec [A]. Si une mine à cet endroit contredit un chiffre cerclé, la case est sûre. Puis finissez la grille.
coach-lesson-counting-1 = Vers la fin, le compteur de mines aide aussi. Regardez combien il en reste.
coach-lesson-counting-2 = Il reste deux mines. Il en faut une à [A], et l’autre à [B]. Toute case fermée non hachurée est donc sûre. Finissez la grille.
coach-lesson-whole-board-1 = Place à une grille entière. D’abord les chiffres seuls, puis les paires, et le comptage à la fin.
coach-lesson-whole-board-2 = Ici, jamais besoin de parier. Si vous bloquez, demandez un indice.
coach-lesson-hex = Un chiffre compte les mines des six hexagones qui l’entourent. Le 2 en [A] ne touche que deux cases fermées : ce sont donc deux mines.
coach-lesson-light-up = Survolez un chiffre, ou appuyez dessus, pour éclairer les cases qu’il compte. Finissez la grille.
coach-lesson-torus = Les bords se rejoignent : gauche et droite, haut et bas. Le 1 en [A] touche donc la case hachurée, qui est sa mine.
coach-lesson-drag-round = Le pourtour montre l’autre côté de chaque bord. Faites glisser pour centrer la case voulue, puis finissez la grille.
coach-lesson-knight = Un chiffre touche les cases à un saut de cavalier : deux tout droit, une de côté. Parmi celles de [A], une seule est fermée : c’est sa mine.
coach-lesson-leaps = Les cases collées à un chiffre ne comptent pas. Appuyez sur un chiffre pour éclairer celles qui comptent, et finissez la grille.

coach-loss-one-number =
    { $number ->
        [1] Le 1 cerclé ne touchait qu’une case fermée : c’était forcément sa mine.
       *[other] Le { $number } cerclé ne touchait que { $number } cases fermées : c’étaient forcément des mines.
    }
coach-loss-two-numbers = Le { $a-number } en [A] et le { $b-number } en [B] ne pouvaient être justes tous les deux qu’avec une mine à cet endroit.
coach-loss-chain = Les chiffres cerclés ne pouvaient tous être justes qu’avec une mine à cet endroit.
coach-loss-counting = Pour placer les mines restantes, il en fallait une à cet endroit.
coach-loss-needless = Le risque de mine était de { $percent } %, alors que la case cochée était forcément sûre.
coach-loss-misled = Le chiffre cerclé avait un drapeau sur une case sûre : le chord a donc ouvert sa vraie mine.
coach-loss-forced = Aucune case sûre ne pouvait être déduite : pas de chance.
coach-loss-risky = Aucune case sûre ne pouvait être déduite, mais la case cerclée était moins risquée.

coach-fair-must-guess = Aucune case sûre ne peut être déduite : votre pari est sans risque.
coach-fair-guess = Toute case sera sûre, sauf les mines prouvées. [A] convient, par exemple.
coach-fair-forced-guess = Aucune case sûre ne pouvait être déduite : en mode équitable, le pari en [A] est donc sans risque.
coach-fair-needless-guess = [A] est un pari, alors que [B] est forcément sûre. En mode équitable, [A] est donc une mine.
coach-fair-loss = La case cochée était forcément sûre. Le mode équitable déplace alors une mine sous tout pari qui n’en a pas.
coach-fair-chord = Ce chord reposait sur des drapeaux non prouvés.
coach-could-be = { $cell ->
    [mine] [A] pourrait être une mine.
   *[safe] [A] pourrait être sûre.
}
coach-either-way = Les cases signalées respectent toutes les contraintes, telles quelles ou inversées.

coach-row-holds = La ligne [A] contient { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}.
coach-column-holds = La colonne [A] contient { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}.
coach-colour-holds = La couleur [A] contient { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}.
coach-block-needs = Le carré 2×2 [A] doit contenir une mine.
coach-liar-means = Le { $number } en [A] se trompe d’une unité : il vaut donc { $number ->
    [0] 1
   *[other] { $least } ou { $most }
}.
coach-still-needs = [A] a pour l’instant { $found ->
    [one] { $found } mine
   *[other] { $found } mines
} et encore { $room ->
    [one] { $room } case
   *[other] { $room } cases
} : { $need ->
    [0] il ne lui manque aucune mine
    [one] il lui manque { $need } mine
   *[other] il lui manque { $need } mines
}.
coach-needs-either = [A] en a déjà { $found } : il lui en faut encore { $least } ou { $most }.
coach-rest-safe = { $safe ->
    [one] Sa dernière case est donc sûre.
   *[other] Ses autres cases sont donc sûres.
}
coach-rest-mines = { $mines ->
    [one] Il ne lui reste qu’une case : c’est une mine.
   *[other] Les { $mines } cases qui lui restent sont donc des mines.
}
coach-breaks-block = Mais il ne lui reste aucune case pour cela.
coach-breaks-clue = Mais [A] a maintenant { $found ->
    [one] { $found } mine
   *[other] { $found } mines
} et { $room ->
    [0] plus aucune case
    [one] encore { $room } case
   *[other] encore { $room } cases
} : le compte ne peut pas être bon.
coach-share = [A] et [B] partagent { $shared ->
    [one] la case hachurée
   *[other] les cases hachurées
}{ $own ->
    [0] .
    [one] , et [B] n’en a qu’une autre.
   *[other] , et [B] n’en a que { $own } autres.
} [B] doit avoir { $bound ->
    [exactly] { $least }
    [either] { $least } ou { $most }
    [at-most] au plus { $most }
    [at-least] au moins { $least }
   *[between] de { $least } à { $most }
} de ses mines dans la partie commune.
coach-only-if-safe = [A] n’est donc juste que si { $safe ->
    [one] son autre case est sûre
   *[other] ses autres cases sont sûres
}.
coach-only-if-mines = [A] n’est donc juste que si { $mines ->
    [one] son autre case est une mine
   *[other] ses autres cases sont des mines
}.
coach-only-if-shared = [A] n’est donc juste que s’il { $mines ->
    [0] n’y a là aucune mine
   *[other] n’y a là que des mines
}.
coach-cannot-be-right = Mais alors [A] ne peut pas être juste.
coach-groups-need = { $groups ->
    [1] Le groupe encadré en contient au moins { $sum }.
   *[other] Chaque groupe encadré contient au moins son nombre, sans case commune : { $sum }.
}
coach-groups-hold = { $groups ->
    [1] Le groupe encadré en contient au plus { $sum }.
   *[other] Chaque groupe encadré contient au plus son nombre, sans case commune : { $sum }.
}
