### What the coach says in hints, reviews and lessons.

coach-sentence-gap = {" "}

coach-pattern-one-one = Das 1-1-Muster
coach-pattern-one-two = Das 1-2-Muster
coach-pattern-one-two-one = Das 1-2-1-Muster
coach-pattern-one-two-two-one = Das 1-2-2-1-Muster
coach-pattern-reduction = Reduktion
coach-pattern-two-numbers = Zwei Zahlen
coach-pattern-two-clues = Zwei Hinweise
coach-pattern-adding-up = Zusammenzählen
coach-pattern-chain = Kette
coach-pattern-counting = Zählen

coach-look =
    { $numbers ->
        [1] Sieh dir die eingekreiste Zahl und ihre Nachbarfelder an.
        [2] Vergleiche die zwei eingekreisten Zahlen. Welche verdeckten Felder haben sie gemeinsam?
       *[other] Betrachte die eingekreisten Zahlen zusammen. Was folgt, wenn daneben eine Mine liegt?
    }
coach-look-at-clues = { $clues ->
    [1] Sieh dir die umrandeten Felder an. Wie viele Minen liegen darin?
    [2] Vergleiche die zwei markierten Hinweise. Welche verdeckten Felder haben sie gemeinsam?
   *[other] Betrachte die markierten Hinweise zusammen.
}
coach-look-at-easy-mines = Beginne mit den eingekreisten Zahlen. Jede zeigt dir eine Mine.
coach-mine-comes-first = So findest du eine Mine, die zu einem sicheren Feld führt.
coach-look-at-count = Die Zahlen allein reichen hier nicht. Zähle die übrigen Minen.
coach-wrong-flag = Die Flagge auf [A] ist falsch. Siehst du, warum?

coach-all-mines =
    { $number ->
        [1] Die 1 auf [A] berührt nur ein verdecktes Feld, also ist es eine Mine.
        [2] Die 2 auf [A] berührt nur zwei verdeckte Felder, also liegt in beiden eine Mine.
       *[other] Die { $number } auf [A] berührt nur { $number } verdeckte Felder, also liegt in jedem eine Mine.
    }
coach-easy-mines = Zuerst die offensichtlichen Minen. Jede eingekreiste Zahl berührt nur so viele verdeckte Felder, wie sie anzeigt: Das sind alles Minen.
coach-satisfied =
    { $number ->
        [0] [A] berührt keine Mine, also sind alle Nachbarfelder sicher.
        [1]
            { $safe ->
                [one] Die 1 auf [A] hat ihre Mine schon, also ist ihr übriges Feld sicher.
               *[other] Die 1 auf [A] hat ihre Mine schon, also sind ihre übrigen Felder sicher.
            }
        [2]
            { $safe ->
                [one] Die 2 auf [A] hat schon beide Minen, also ist ihr übriges Feld sicher.
               *[other] Die 2 auf [A] hat schon beide Minen, also sind ihre übrigen Felder sicher.
            }
       *[other]
            { $safe ->
                [one] Die { $number } auf [A] hat schon alle { $number } Minen, also ist ihr übriges Feld sicher.
               *[other] Die { $number } auf [A] hat schon alle { $number } Minen, also sind ihre übrigen Felder sicher.
            }
    }
coach-reduce =
    Zieh die bekannten Minen ab: { $a-known ->
        [0] Die { $a-number } auf [A] braucht { $a-need }
       *[other] Die { $a-number } auf [A] braucht nur noch { $a-need }
    }, und { $b-known ->
        [0] die { $b-number } auf [B] braucht { $b-need }
       *[other] die { $b-number } auf [B] braucht nur noch { $b-need }
    }.{ $pattern ->
        [one-one] {" "}Das ist ein getarntes 1-1.
        [one-two] {" "}Das ist ein getarntes 1-2.
       *[other] {""}
    }
coach-pair-inside =
    { $need ->
        [one] Die Mine, die [A] braucht, muss in den Feldern liegen, die auch [B] berührt.
       *[other] Die { $need } Minen, die [A] braucht, müssen in den Feldern liegen, die auch [B] berührt.
    } { $safe ->
        [one] Damit hat [B] genug, also ist das übrige Feld von [B] sicher.
       *[other] Damit hat [B] genug, also sind die übrigen Felder von [B] sicher.
    }
coach-pair-outside =
    { $need ->
        [one] [A] braucht { $need } Mine.
       *[other] [A] braucht { $need } Minen.
    } In den Feldern, die auch [B] berührt, ist nur Platz für { $most }, sonst hätte [B] zu viele. { $mines ->
        [one] Also ist das übrige Feld von [A] eine Mine.
       *[other] Also sind die übrigen Felder von [A] Minen.
    }
coach-pair-used-up =
    { $most ->
        [one] [A] braucht noch { $most } Mine aus den gemeinsamen Feldern.
       *[other] [A] braucht noch { $most } Minen aus den gemeinsamen Feldern.
    } { $safe ->
        [one] Damit hat [B] genug, also ist das übrige Feld von [B] sicher.
       *[other] Damit hat [B] genug, also sind die übrigen Felder von [B] sicher.
    }
coach-wall-one-two-one = Merke: An einer Wand liegen die Minen eines 1-2-1 immer vor den Einsen.
coach-wall-one-two-two-one = Merke: An einer Wand liegen die Minen eines 1-2-2-1 immer vor den Zweien.

coach-count-none-found =
    { $total ->
        [one] Das ganze Spielfeld hat { $total } Mine.
       *[other] Das ganze Spielfeld hat { $total } Minen.
    }
coach-count-all-found =
    { $total ->
        [one] Das Spielfeld hat { $total } Mine, und sie ist gefunden.
       *[other] Das Spielfeld hat { $total } Minen, und alle sind gefunden.
    }
coach-count-some-found =
    { $found ->
        [one] Von insgesamt { $total } Minen ist { $found } bekannt.
       *[other] Von insgesamt { $total } Minen sind { $found } bekannt.
    } { $left ->
        [one] Es fehlt noch { $left }.
       *[other] Es fehlen noch { $left }.
    }
coach-count-rest-safe = Also sind alle anderen verdeckten Felder sicher.
coach-count-rest-mines = Genau so viele Felder sind übrig, also liegt in jedem eine Mine.
coach-count-leaves-safe =
    { $safe ->
        [one] Für den Rest bleibt keine Mine, also ist das übrige Feld sicher.
       *[other] Für den Rest bleibt keine Mine, also sind die übrigen Felder sicher.
    }
coach-count-leaves-mines =
    { $mines ->
        [one] Damit bleibt { $mines } Mine für das einzige übrige Feld.
       *[other] Damit bleiben { $mines } Minen für ebenso viele übrige Felder.
    }

coach-suppose =
    { $cell ->
        [mine] Angenommen, [A] wäre eine Mine …
       *[safe] Angenommen, [A] wäre sicher …
    }
coach-suppose-also =
    { $cell ->
        [mine] Das reicht noch nicht. Nimm außerdem an, [A] wäre eine Mine …
       *[safe] Das reicht noch nicht. Nimm außerdem an, [A] wäre sicher …
    }
coach-would-be-satisfied =
    { $number ->
        [1]
            { $safe ->
                [one] Dann hätte die 1 auf [B] ihre Mine, und ihr übriges Feld wäre sicher.
               *[other] Dann hätte die 1 auf [B] ihre Mine, und ihre übrigen Felder wären sicher.
            }
        [2]
            { $safe ->
                [one] Dann hätte die 2 auf [B] beide Minen, und ihr übriges Feld wäre sicher.
               *[other] Dann hätte die 2 auf [B] beide Minen, und ihre übrigen Felder wären sicher.
            }
       *[other]
            { $safe ->
                [one] Dann hätte die { $number } auf [B] alle { $number } Minen, und ihr übriges Feld wäre sicher.
               *[other] Dann hätte die { $number } auf [B] alle { $number } Minen, und ihre übrigen Felder wären sicher.
            }
    }
coach-would-be-mines =
    { $mines ->
        [one] Dann bräuchte die { $number } auf [B] eine Mine in ihrem letzten Feld.
       *[other] Dann bräuchte die { $number } auf [B] Minen in ihren letzten { $mines } Feldern.
    }
coach-would-be-inside =
    { $need ->
        [one] Dann läge die Mine, die [B] braucht, in den Feldern, die auch [C] berührt.
       *[other] Dann lägen die { $need } Minen, die [B] braucht, in den Feldern, die auch [C] berührt.
    } { $safe ->
        [one] Damit hätte [C] genug, also wäre das übrige Feld von [C] sicher.
       *[other] Damit hätte [C] genug, also wären die übrigen Felder von [C] sicher.
    }
coach-would-be-outside =
    { $need ->
        [one] Dann bräuchte [B] { $need } Mine, davon höchstens { $most } in den Feldern, die auch [C] berührt.
       *[other] Dann bräuchte [B] { $need } Minen, davon höchstens { $most } in den Feldern, die auch [C] berührt.
    } { $mines ->
        [one]
            { $safe ->
                [0] Also wäre das übrige Feld von [B] eine Mine.
                [one] Also wäre das übrige Feld von [B] eine Mine und das übrige von [C] sicher.
               *[other] Also wäre das übrige Feld von [B] eine Mine, und die übrigen von [C] wären sicher.
            }
       *[other]
            { $safe ->
                [0] Also wären die übrigen Felder von [B] Minen.
                [one] Also wären die übrigen Felder von [B] Minen, und das übrige von [C] wäre sicher.
               *[other] Also wären die übrigen Felder von [B] Minen und die übrigen von [C] sicher.
            }
    }
coach-breaks-too-many = Aber dann würde die { $number } auf [B] zu viele Minen berühren.
coach-breaks-too-few =
    { $number ->
        [one] Aber dann bliebe der { $number } auf [B] kein Feld für ihre Mine.
       *[other] Aber dann blieben der { $number } auf [B] zu wenige Felder für ihre Minen.
    }
coach-breaks-pair-inside =
    { $need ->
        [one] Aber dann bräuchte [B] { $need } Mine aus den Feldern, die auch [C] berührt, und [C] hat nur Platz für { $most }.
       *[other] Aber dann bräuchte [B] { $need } Minen aus den Feldern, die auch [C] berührt, und [C] hat nur Platz für { $most }.
    }
coach-breaks-pair-outside =
    { $need ->
        [one] Aber dann bräuchte [B] { $need } Mine.
       *[other] Aber dann bräuchte [B] { $need } Minen.
    } In den Feldern, die auch [C] berührt, wäre nur Platz für { $most }, in den übrigen nur für { $own }.

coach-breaks-total = Aber das wären mehr Minen, als das Spielfeld hat.
coach-would-be-left = { $left ->
    [0] Dann wäre auf dem ganzen Spielfeld keine Mine übrig.
    [one] Dann wäre auf dem ganzen Spielfeld { $left } Mine übrig.
   *[other] Dann wären auf dem ganzen Spielfeld { $left } Minen übrig.
}
coach-breaks-no-room = { $rest ->
    [0] Aber für die übrigen Minen wäre kein Platz.
   *[other] Aber sonst ist nur Platz für { $rest }, und das reicht nicht.
}
coach-would-have-to-be =
    { $cell ->
        [mine] Also müsste [A] eine Mine sein.
       *[safe] Also müsste [A] sicher sein.
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] Angenommen, [A] wäre eine Mine.
       *[safe] Angenommen, [A] wäre sicher.
    } Egal, wie die Minen dann in den schraffierten Feldern lägen: Mindestens eine eingekreiste Zahl würde nicht stimmen.
coach-every-way-breaks-total =
    { $cell ->
        [mine] Angenommen, [A] wäre eine Mine.
       *[safe] Angenommen, [A] wäre sicher.
    } Dann ergäbe jede Verteilung, die zu den eingekreisten Zahlen passt, die falsche Minenzahl.
coach-conclusion =
    { $cell ->
        [mine] Das kann nicht sein, also ist [A] eine Mine.
       *[safe] Das kann nicht sein, also ist [A] sicher.
    }

coach-chance = { $percent } % Minenrisiko
coach-must-guess = Hier ist kein Feld beweisbar sicher, du musst also raten.
coach-needs-total = Die Zahlen allein beweisen kein sicheres Feld. Die Gesamtzahl der Minen kann eines beweisen und liefert das Minenrisiko.
coach-needs-rest = In diesem Teil des Spielfelds lässt sich kein Feld als sicher beweisen. Mit dem Rest geht es vielleicht.
coach-beyond-the-cut = Die Felder jenseits der abgeschnittenen Seite zählen mit.
coach-too-tangled = Diese Stellung ist zu komplex, um sie ganz zu berechnen, und es fand sich kein kurzer Beweis.
coach-proof-too-long = [A] ist sicher, aber der Beweis ist zu lang zum Erklären.
coach-best-guess = [A] ist der beste Ratezug, mit { coach-chance }.
coach-best-guess-estimated = [A] ist der beste Ratezug, mit etwa { coach-chance }.
coach-merit =
    { $merit ->
        [coin-flip] kannst du auch gleich wagen, denn es gehört zu einem 50/50, das früher oder später ansteht.
        [likely-coin-flip] ist der bessere Zug, denn das zusätzliche Risiko stammt großteils aus einem 50/50, das ohnehin anstünde.
        [other-is-dead] ist der bessere Zug, denn das sicherste Feld kann nur eine einzige Zahl zeigen, die nichts Neues verrät.
       *[progress] führt eher zum Sieg, denn was es zeigt, kann dir späteres Raten ersparen.
    }
coach-not-safest = [B] ist mit { $least } % Risiko das sicherste Feld. Aber [A] { coach-merit }

coach-verdict-proved =
    { $cell ->
        [mine] [A] ist beweisbar eine Mine.
       *[safe] [A] ist beweisbar sicher.
    }
coach-verdict-opened-mine = [A] ist eine Mine, und die Zahlen beweisen es.
coach-verdict-flagged-safe = [A] ist keine Mine: Die Zahlen beweisen, dass es sicher ist.
coach-verdict-guessed-flag = Noch beweist nichts eine Mine auf [A]. Das Risiko liegt bei { $percent } %.
coach-verdict-misled-by-mistake = Die Flagge auf [B] ist falsch, daher öffnet der Chord auf [A] die echte Mine. Laut den Zahlen ist [B] sicher.
coach-verdict-misled-by-guess = Die Flagge auf [B] war geraten und ist falsch. Daher öffnet der Chord auf [A] die echte Mine.
coach-verdict-needless-guess = [A] ist geraten, mit { coach-chance }. Das ist unnötig: [B] ist sicher.
coach-verdict-best-guess = Kein Feld ist beweisbar sicher. [A] ist der beste Ratezug, mit { coach-chance }.
coach-verdict-other-guess = Kein Feld ist beweisbar sicher. [A] hat { coach-chance }; der beste Ratezug ist [B], mit { $best-percent } %.
coach-verdict-played-safest = [A] ist das sicherste Feld. Aber [B] { coach-merit }
coach-verdict-other-safest = [C] ist mit { $least } % Risiko das sicherste Feld. Aber [B] { coach-merit }

coach-lesson-numbers-1 = Diese 1 berührt acht Felder, und eines davon verbirgt eine Mine. Sieben sind offen, also ist es das letzte.
coach-lesson-numbers-2 = Diese 1 berührt die Flagge, hat also ihre Mine. Ihr anderes verdecktes Feld ist sicher.
coach-lesson-numbers-3 = Diese 2 berührt zwei Minen. Die Flagge ist eine, also ist ihr letztes verdecktes Feld die andere.
coach-lesson-numbers-4 = Jetzt du. Diese 2 hat beide Flaggen. Welches ihrer Felder ist sicher?
coach-lesson-flags-1 = Diese 2 berührt nur zwei verdeckte Felder, also sind beide Minen. Setze auf jedes eine Flagge.
coach-lesson-flags-2 = Eine Flagge zählt für jede Zahl, die sie berührt. Diese 2 hat schon eine, also fehlt nur noch eine.
coach-lesson-flags-3 = Jetzt du. Finde die Mine, die noch keine Flagge hat, und markiere sie.
coach-lesson-chords-1 = Diese 1 hat ihre Flagge, also sind alle ihre anderen Felder sicher. Ein Zug, ein Chord, öffnet sie alle.
coach-lesson-chords-2 = Jetzt du. Löse den Rest nur mit Flaggen und Chords.
coach-lesson-one-one-1 = Hier reicht keine Zahl allein, also vergleiche zwei. Die Mine von [A] liegt in einem der schraffierten Felder.
coach-lesson-one-one-2 = [B] berührt beide, also ist das auch die Mine von [B]. Das übrige Feld muss sicher sein: Öffne es und löse den Rest.
coach-lesson-one-two-1 = [A] braucht zwei Minen. In den schraffierten Feldern kann nur eine liegen, denn beide berühren die 1 auf [B].
coach-lesson-one-two-2 = Also ist das dritte Feld von [A] eine Mine, und die andere liegt in einem schraffierten Feld. Damit hat [B] genug, also ist [C] sicher. Löse den Rest.
coach-lesson-one-two-one-1 = Das ist ein 1-2 von beiden Seiten. Jede 1 drängt eine Mine von [A] ans andere Ende.
coach-lesson-one-two-one-2 = An einer Wand liegen die Minen eines 1-2-1 immer vor den Einsen, und das Feld vor der 2 ist sicher. Löse das Spielfeld.
coach-lesson-one-two-two-one-1 = Hier steht zweimal 1-2, Rücken an Rücken. Jede 1 drängt eine Mine vor die entferntere 2.
coach-lesson-one-two-two-one-2 = An einer Wand liegen die Minen eines 1-2-2-1 immer vor den Zweien, und die Felder vor den Einsen sind sicher. Löse das Spielfeld.
coach-lesson-reduction-1 = Zieh die bekannten Minen ab, und aus einer großen Zahl wird eine kleine.
coach-lesson-reduction-2 = Abzüglich ihrer Flaggen brauchen [A] und [B] nur je eine Mine. Das ist ein getarntes 1-1: Löse damit das Spielfeld.
coach-lesson-holes-1 = Das 1-1 gilt in jeder Richtung. Die Mine von [A] liegt in einem der schraffierten Felder.
coach-lesson-holes-2 = [B] im Loch berührt diese Felder auch. Also ist die ganze Reihe dahinter sicher. Löse das Spielfeld.
coach-lesson-chains-1 = Hilft kein Zahlenpaar, nimm in einem Feld eine Mine an und folge den Zahlen bis zu einem Widerspruch.
coach-lesson-chains-2 = Probiere es mit [A]. Widerspricht eine Mine dort einer eingekreisten Zahl, ist das Feld sicher. Löse dann den Rest.
coach-lesson-counting-1 = Gegen Ende hilft auch der Minenzähler. Sieh nach, wie viele Minen übrig sind.
coach-lesson-counting-2 = Zwei Minen sind übrig. [A] braucht die eine, [B] die andere. Also ist jedes verdeckte Feld ohne Schraffur sicher. Löse das Spielfeld.
coach-lesson-whole-board-1 = Jetzt ein ganzes Spielfeld. Prüfe erst einzelne Zahlen, dann Paare, und zähle am Ende.
coach-lesson-whole-board-2 = Hier musst du nie raten. Wenn du feststeckst, hol dir einen Tipp.
coach-lesson-hex = Eine Zahl gibt an, wie viele Minen in den sechs Waben ringsum liegen. Die 2 auf [A] berührt nur zwei verdeckte Felder, also liegt in beiden eine Mine.
coach-lesson-light-up = Zeige oder drücke auf eine Zahl, und die Felder, die sie zählt, leuchten auf. Löse jetzt das Spielfeld.
coach-lesson-torus = Die Ränder sind verbunden, links mit rechts und oben mit unten. Die 1 auf [A] berührt also das schraffierte Feld: ihre Mine.
coach-lesson-drag-round = Der äußere Streifen zeigt, was jenseits der Ränder liegt. Zieh das Spielfeld, um ein beliebiges Feld in die Mitte zu holen, und löse es dann.
coach-lesson-knight = Eine Zahl berührt die Felder, die einen Springerzug entfernt sind: zwei geradeaus, eins zur Seite. Bei [A] ist nur eins davon verdeckt, also ist das die Mine.
coach-lesson-leaps = Die Felder direkt neben einer Zahl zählen nicht. Drücke auf eine Zahl, damit ihre Felder aufleuchten, und löse das Spielfeld.

coach-loss-one-number =
    { $number ->
        [1] Die eingekreiste 1 berührte nur ein verdecktes Feld, also musste dort ihre Mine liegen.
       *[other] Die eingekreiste { $number } berührte nur { $number } verdeckte Felder, also musste jedes eine Mine sein.
    }
coach-loss-two-numbers = Nur mit einer Mine dort konnten sowohl die { $a-number } auf [A] als auch die { $b-number } auf [B] stimmen.
coach-loss-chain = Nur mit einer Mine dort konnten alle eingekreisten Zahlen stimmen.
coach-loss-counting = Die Zahl der übrigen Minen ging nur auf, wenn eine davon dort lag.
coach-loss-needless = Das Minenrisiko lag bei { $percent } %, das Feld mit dem Haken war dagegen garantiert sicher.
coach-loss-misled = Die eingekreiste Zahl hatte eine Flagge auf einem sicheren Feld, daher öffnete der Chord die echte Mine.
coach-loss-forced = Kein Feld war beweisbar sicher, das war also Pech.
coach-loss-risky = Kein Feld war beweisbar sicher, aber beim eingekreisten war eine Mine weniger wahrscheinlich.

coach-fair-must-guess = Hier ist kein Feld beweisbar sicher, du rätst also ohne Risiko.
coach-fair-guess = Du kannst ein beliebiges Feld öffnen, das nicht beweisbar eine Mine ist, zum Beispiel [A].
coach-fair-forced-guess = Hier war kein Feld beweisbar sicher, also ist der Ratezug auf [A] im Fair Play ohne Risiko.
coach-fair-needless-guess = [A] ist geraten, obwohl [B] beweisbar sicher ist. Im Fair Play wird [A] dadurch zur Mine.
coach-fair-loss = Das Feld mit dem Haken war garantiert sicher. Fair Play verschiebt dann eine Mine unter jedes geratene Feld ohne Mine.
coach-fair-chord = Dieser Chord beruhte auf unbewiesenen Flaggen.
coach-could-be = { $cell ->
    [mine] [A] könnte eine Mine sein.
   *[safe] [A] könnte sicher sein.
}
coach-either-way = Die markierten Felder passen so zu allen Hinweisen, aber auch umgekehrt.

coach-row-holds = Zeile [A] enthält { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
}.
coach-column-holds = Spalte [A] enthält { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
}.
coach-colour-holds = Farbe [A] enthält { $count ->
    [one] { $count } Mine
   *[other] { $count } Minen
}.
coach-block-needs = Der 2×2-Block [A] braucht eine Mine.
coach-liar-means = Die { $number } auf [A] liegt um eins daneben, bedeutet also { $number ->
    [0] 1
   *[other] { $least } oder { $most }
}.
coach-still-needs = [A] hat bisher { $found ->
    [0] keine Mine
    [one] { $found } Mine
   *[other] { $found } Minen
} und noch { $room ->
    [one] { $room } Feld
   *[other] { $room } Felder
}, braucht also { $need ->
    [0] keine Mine mehr
    [one] noch { $need } Mine
   *[other] noch { $need } Minen
}.
coach-needs-either = [A] hat bisher { $found }, braucht also noch { $least } oder { $most }.
coach-rest-safe = { $safe ->
    [one] Damit ist das letzte Feld sicher.
   *[other] Damit sind die übrigen Felder sicher.
}
coach-rest-mines = { $mines ->
    [one] Nur ein Feld ist übrig, also ist es eine Mine.
   *[other] Also sind die { $mines } übrigen Felder Minen.
}
coach-breaks-block = Aber dafür ist kein Feld mehr übrig.
coach-breaks-clue = Aber [A] hat nun { $found ->
    [one] { $found } Mine
   *[other] { $found } Minen
} und { $room ->
    [0] kein Feld mehr
    [one] noch { $room } Feld
   *[other] noch { $room } Felder
}, kann also nicht stimmen.
coach-share = [A] und [B] teilen sich { $shared ->
    [one] das schraffierte Feld
   *[other] die schraffierten Felder
}{ $own ->
    [0] .
    [one] , und [B] hat nur ein weiteres.
   *[other] , und [B] hat nur { $own } weitere.
} [B] muss dort { $bound ->
    [exactly] genau { $least }
    [either] { $least } oder { $most }
    [at-most] höchstens { $most }
    [at-least] mindestens { $least }
   *[between] { $least } bis { $most }
} der eigenen Minen haben.
coach-only-if-safe = [A] stimmt also nur, wenn { $safe ->
    [one] das übrige Feld von [A] sicher ist
   *[other] die übrigen Felder von [A] sicher sind
}.
coach-only-if-mines = [A] stimmt also nur, wenn { $mines ->
    [one] das übrige Feld von [A] eine Mine ist
   *[other] die übrigen Felder von [A] Minen sind
}.
coach-only-if-shared = [A] stimmt also nur, wenn dort { $mines ->
    [0] keine Mine liegt
   *[other] überall Minen liegen
}.
coach-cannot-be-right = Aber dann kann [A] nicht stimmen.
coach-groups-need = { $groups ->
    [1] Die umrandete Gruppe enthält mindestens { $sum }.
   *[other] Jede umrandete Gruppe enthält mindestens ihre Anzahl, und kein Feld zählt doppelt: { $sum }.
}
coach-groups-hold = { $groups ->
    [1] Die umrandete Gruppe enthält höchstens { $sum }.
   *[other] Jede umrandete Gruppe enthält höchstens ihre Anzahl, und kein Feld zählt doppelt: { $sum }.
}
