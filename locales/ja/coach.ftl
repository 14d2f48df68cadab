### What the coach says in hints, reviews and lessons.

coach-sentence-gap = {""}

coach-pattern-one-one = 1-1の定石
coach-pattern-one-two = 1-2の定石
coach-pattern-one-two-one = 1-2-1の定石
coach-pattern-one-two-two-one = 1-2-2-1の定石
coach-pattern-reduction = 引き算
coach-pattern-two-numbers = 2つの数字
coach-pattern-two-clues = 2つの手がかり
coach-pattern-adding-up = 足し合わせる
coach-pattern-chain = 背理法
coach-pattern-counting = 残り地雷数

coach-look =
    { $numbers ->
        [1] 丸印の数字と、それに接するマスを見てみましょう。
        [2] 丸印の2つの数字を比べましょう。両方に接する閉じたマスはどれでしょう？
       *[other] 丸印の数字をまとめて見ましょう。そばに地雷があると仮定すると、どうなるでしょう？
    }
coach-look-at-clues = { $clues ->
    [1] 枠で囲んだマスと、その地雷の数を見てみましょう。
    [2] 印の付いた2つの手がかりを比べましょう。共通の閉じたマスはどれでしょう？
   *[other] 印の付いた手がかりをまとめて見ましょう。
}
coach-look-at-easy-mines = まず丸印の数字から。どれも地雷の場所を教えてくれます。
coach-mine-comes-first = そこで見つかる地雷が、安全なマスにつながります。
coach-look-at-count = ここは数字だけでは解けません。残りの地雷を数えましょう。
coach-wrong-flag = [A]の旗は間違いです。なぜか分かりますか？

coach-all-mines =
    { $number ->
        [1] [A]の1に接する閉じたマスは1つだけなので、そこが地雷です。
        [2] [A]の2に接する閉じたマスは2つだけなので、どちらも地雷です。
       *[other] [A]の{ $number }に接する閉じたマスは{ $number }つだけなので、すべて地雷です。
    }
coach-easy-mines = まずは簡単な地雷から。丸印の数字に接する閉じたマスは、どこも数字と同じ数しかないので、すべて地雷です。
coach-satisfied =
    { $number ->
        [0] [A]は地雷に接していないので、周りのマスはすべて安全です。
        [1] [A]の1はもう地雷が見つかっているので、接するほかのマスは安全です。
       *[other] [A]の{ $number }は地雷が{ $number }個そろっているので、接するほかのマスは安全です。
    }
coach-reduce =
    分かっている地雷を引くと、必要な地雷は{ $a-known ->
        [0] [A]の{ $a-number }が{ $a-need }個
       *[other] [A]の{ $a-number }があと{ $a-need }個
    }、{ $b-known ->
        [0] [B]の{ $b-number }が{ $b-need }個
       *[other] [B]の{ $b-number }があと{ $b-need }個
    }です。{ $pattern ->
        [one-one] つまり、実質1-1です。
        [one-two] つまり、実質1-2です。
       *[other] {""}
    }
coach-pair-inside = [A]に必要な地雷{ $need }個は、必ず[B]との共通のマスにあります。これで[B]の地雷もそろうので、[B]に接するほかのマスは安全です。
coach-pair-outside = [A]には地雷が{ $need }個必要です。[B]との共通のマスには、[B]の数字を超えないよう{ $most }個までしか入りません。よって、[A]に接するほかのマスは地雷です。
coach-pair-used-up = [A]に必要な残り{ $most }個の地雷は、共通のマスにあります。これで[B]の地雷もそろうので、[B]に接するほかのマスは安全です。
coach-wall-one-two-one = 覚えておきましょう。壁沿いの1-2-1では、地雷は必ず1の正面にあります。
coach-wall-one-two-two-one = 覚えておきましょう。壁沿いの1-2-2-1では、地雷は必ず2の正面にあります。

coach-count-none-found = 地雷は盤面全体で{ $total }個です。
coach-count-all-found = 盤面の地雷{ $total }個は、すべて見つかっています。
coach-count-some-found = 盤面の地雷{ $total }個のうち、{ $found }個が分かっています。残りは{ $left }個です。
coach-count-rest-safe = よって、ほかの閉じたマスはすべて安全です。
coach-count-rest-mines = 残るマスもちょうど同じ数なので、すべて地雷です。
coach-count-leaves-safe = これで地雷を使い切るので、ほかのマスは安全です。
coach-count-leaves-mines = すると残る地雷は{ $mines }個で、ほかのマスの数とちょうど同じです。

coach-suppose =
    { $cell ->
        [mine] [A]が地雷だと仮定します…
       *[safe] [A]が安全だと仮定します…
    }
coach-suppose-also =
    { $cell ->
        [mine] まだ決まりません。さらに[A]が地雷だと仮定します…
       *[safe] まだ決まりません。さらに[A]が安全だと仮定します…
    }
coach-would-be-satisfied = すると[B]の{ $number }は地雷がそろい、接するほかのマスは安全になります。
coach-would-be-mines =
    { $mines ->
        [1] すると[B]の{ $number }に接する最後の1マスは、地雷になります。
       *[other] すると[B]の{ $number }に接する残り{ $mines }マスは、すべて地雷になります。
    }
coach-would-be-inside = すると[B]に必要な地雷{ $need }個は、[C]との共通のマスに入ります。これで[C]の地雷もそろい、[C]に接するほかのマスは安全になります。
coach-would-be-outside =
    すると[B]には地雷が{ $need }個必要ですが、[C]との共通のマスには{ $most }個しか入りません。{ $safe ->
        [0] よって、[B]に接するほかのマスは地雷になります。
       *[other] よって、[B]に接するほかのマスは地雷、[C]に接するほかのマスは安全になります。
    }
coach-breaks-too-many = しかしそれでは、[B]の{ $number }に接する地雷が多すぎます。
coach-breaks-too-few = しかしそれでは、[B]の{ $number }に必要な地雷を置くマスが足りません。
coach-breaks-pair-inside = しかしそれでは、[B]は[C]との共通のマスに地雷が{ $need }個必要なのに、[C]の周りにはあと{ $most }個しか入りません。
coach-breaks-pair-outside = しかしそれでは、[B]には地雷が{ $need }個必要なのに、[C]との共通のマスに{ $most }個、ほかのマスに{ $own }個しか入りません。

coach-breaks-total = しかしそれでは、盤面の地雷の総数を超えてしまいます。
coach-would-be-left = すると、盤面全体で残る地雷は{ $left }個です。
coach-breaks-no-room = { $rest ->
    [0] しかし、残りの地雷を置く場所がありません。
   *[other] しかし、ほかには{ $rest }個しか置けず、足りません。
}
coach-would-have-to-be =
    { $cell ->
        [mine] つまり、[A]は地雷ということになります。
       *[safe] つまり、[A]は安全ということになります。
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] [A]が地雷だと仮定します。
       *[safe] [A]が安全だと仮定します。
    }すると、斜線のマスに地雷をどう置いても、丸印の数字のどれかと矛盾します。
coach-every-way-breaks-total =
    { $cell ->
        [mine] [A]が地雷だと仮定します。
       *[safe] [A]が安全だと仮定します。
    }すると、丸印の数字をどう満たしても、地雷の総数が合いません。
coach-conclusion =
    { $cell ->
        [mine] これは矛盾なので、[A]は地雷です。
       *[safe] これは矛盾なので、[A]は安全です。
    }

coach-chance = 地雷の確率は{ $percent }%
coach-must-guess = 安全と確定できるマスがないので、賭けるしかありません。
coach-needs-total = 数字だけでは安全なマスを証明できません。地雷の総数がわかれば証明できるかもしれず、確率も出せます。
coach-needs-rest = 盤面のこの部分では安全なマスを証明できません。残りの部分があれば証明できるかもしれません。
coach-beyond-the-cut = 切れている辺の外側のマスも数えています。
coach-too-tangled = この局面は複雑すぎて読み切れず、短い証明も見つかりませんでした。
coach-proof-too-long = [A]は安全ですが、証明が長すぎて説明できません。
coach-best-guess = 最善の賭けは[A]で、{ coach-chance }です。
coach-best-guess-estimated = 最善の賭けは[A]で、{ coach-chance }ほどです。
coach-merit =
    { $merit ->
        [coin-flip] いずれ避けられない2択の一部なので、先に開けても損はありません。
        [likely-coin-flip] 余分なリスクの多くがどのみち避けられない2択によるものなので、より良い手です。
        [other-is-dead] より良い手です。最も安全なマスは出る数字が1通りで、新しい情報が得られないためです。
       *[progress] 出る数字しだいで後の賭けを減らせるので、より勝ちやすい手です。
    }
coach-not-safest = 最も安全なマスは[B]（地雷の確率{ $least }%）です。ただし[A]は、{ coach-merit }

coach-verdict-proved =
    { $cell ->
        [mine] [A]は地雷と確定できます。
       *[safe] [A]は安全と確定できます。
    }
coach-verdict-opened-mine = [A]は地雷です。数字から確定できます。
coach-verdict-flagged-safe = [A]は地雷ではありません。数字から安全と確定できます。
coach-verdict-guessed-flag = [A]はまだ地雷と確定できません。確率は{ $percent }%です。
coach-verdict-misled-by-mistake = [B]の旗が間違いなので、[A]でまとめ開けをすると本当の地雷が開きます。[B]は数字から安全と確定できます。
coach-verdict-misled-by-guess = [B]の旗は賭けで立てたもので、間違いです。そのため、[A]でまとめ開けをすると本当の地雷が開きます。
coach-verdict-needless-guess = [A]は賭けで、{ coach-chance }です。[B]が安全なので、賭ける必要はありません。
coach-verdict-best-guess = 安全と確定できるマスはありません。[A]は最善の賭けで、{ coach-chance }です。
coach-verdict-other-guess = 安全と確定できるマスはありません。[A]の{ coach-chance }です。最善の賭けは[B]（{ $best-percent }%）です。
coach-verdict-played-safest = [A]は最も安全なマスです。ただし[B]は、{ coach-merit }
coach-verdict-other-safest = 最も安全なマスは[C]（地雷の確率{ $least }%）です。ただし[B]は、{ coach-merit }

coach-lesson-numbers-1 = この1は8マスに接していて、そのうち1マスが地雷です。7マスは開いているので、残りの1マスが地雷です。
coach-lesson-numbers-2 = この1はその旗に接しているので、地雷はもう見つかっています。もう1つの閉じたマスは安全です。
coach-lesson-numbers-3 = この2は地雷2個に接しています。1個は旗のマスなので、もう1個は最後の閉じたマスです。
coach-lesson-numbers-4 = あなたの番です。この2には旗が2本そろっています。安全なマスはどれでしょう？
coach-lesson-flags-1 = この2に接する閉じたマスは2つだけなので、どちらも地雷です。両方に旗を立てましょう。
coach-lesson-flags-2 = 旗は、接するすべての数字に数えられます。この2にはすでに1本あるので、あと1本です。
coach-lesson-flags-3 = あなたの番です。まだ旗のない地雷を見つけて、旗を立てましょう。
coach-lesson-chords-1 = この1には旗があるので、ほかのマスはすべて安全です。まとめ開けなら1手で全部開けられます。
coach-lesson-chords-2 = あなたの番です。旗とまとめ開けだけでクリアしましょう。
coach-lesson-one-one-1 = 数字1つでは解けないので、2つを比べます。[A]の地雷は、斜線のマスのどちらかにあります。
coach-lesson-one-one-2 = [B]はその両方に接しているので、それは[B]の地雷でもあります。よって、[B]に接するもう1マスは安全です。そこを開けて、クリアしましょう。
coach-lesson-one-two-1 = [A]には地雷が2個必要です。斜線のマスはどちらも[B]の1に接しているので、1個しか入りません。
coach-lesson-one-two-2 = よって[A]の3つ目のマスは地雷で、もう1個は斜線のマスにあります。それが[B]の唯一の地雷なので、[C]は安全です。クリアしましょう。
coach-lesson-one-two-one-1 = これは両側から見た1-2です。それぞれの1が、[A]の地雷を1個ずつ反対の端へ押し出します。
coach-lesson-one-two-one-2 = 壁沿いの1-2-1では、必ず1の正面が地雷、2の正面が安全です。クリアしましょう。
coach-lesson-one-two-two-one-1 = 2つの1-2が背中合わせになっています。それぞれの1が、地雷を遠いほうの2の正面へ押し出します。
coach-lesson-one-two-two-one-2 = 壁沿いの1-2-2-1では、必ず2の正面が地雷、1の正面が安全です。クリアしましょう。
coach-lesson-reduction-1 = 分かっている地雷を引けば、大きな数字も小さくなります。
coach-lesson-reduction-2 = 旗の分を引くと、[A]も[B]も必要な地雷はあと1個で、実質1-1です。これを使ってクリアしましょう。
coach-lesson-holes-1 = 1-1はどの向きでも使えます。[A]の地雷は、斜線のマスのどれかにあります。
coach-lesson-holes-2 = 穴の中の[B]も同じマスに接しているので、その奥の並びはすべて安全です。クリアしましょう。
coach-lesson-chains-1 = 2つの数字でも解けないときは、あるマスを地雷と仮定し、矛盾が出るまで数字をたどります。
coach-lesson-chains-2 = [A]で試しましょう。地雷と仮定して丸印の数字と矛盾すれば、そこは安全です。続けてクリアしましょう。
coach-lesson-counting-1 = 終盤は地雷カウンターも手がかりです。残りの地雷の数を見てみましょう。
coach-lesson-counting-2 = 地雷は残り2個です。1個は[A]に、もう1個は[B]に必要です。よって、斜線のない閉じたマスはすべて安全です。クリアしましょう。
coach-lesson-whole-board-1 = 次は盤面全体です。まず数字を1つずつ、次に2つずつ見て、最後は残りの地雷を数えましょう。
coach-lesson-whole-board-2 = ここでは賭ける必要はありません。行き詰まったらヒントを使いましょう。
coach-lesson-hex = 数字は、周りの6つの六角形にある地雷の数です。[A]の2に接する閉じたマスは2つだけなので、どちらも地雷です。
coach-lesson-light-up = 数字にカーソルを合わせるか押すと、数える対象のマスが光ります。では、クリアしましょう。
coach-lesson-torus = 盤面の左右と上下の端はつながっています。そのため[A]の1は斜線のマスに接していて、そこが地雷です。
coach-lesson-drag-round = 外周には、端の向こう側が表示されます。盤面をドラッグすれば、どのマスも中央に動かせます。クリアしましょう。
coach-lesson-knight = 数字は、チェスのナイトの動き（2マス進んで横に1マス）で届くマスに接しています。[A]から届く閉じたマスは1つだけなので、そこが地雷です。
coach-lesson-leaps = 数字のすぐ隣のマスは数えません。数字を押すと、対象のマスが光ります。クリアしましょう。

coach-loss-one-number =
    { $number ->
        [1] 丸印の1に接する閉じたマスは1つだけなので、そこは確実に地雷でした。
       *[other] 丸印の{ $number }に接する閉じたマスは{ $number }つだけなので、どれも確実に地雷でした。
    }
coach-loss-two-numbers = [A]の{ $a-number }と[B]の{ $b-number }が両方成り立つのは、そこが地雷のときだけでした。
coach-loss-chain = 丸印の数字がすべて成り立つのは、そこが地雷のときだけでした。
coach-loss-counting = 残りの地雷の数が合うのは、そこが地雷のときだけでした。
coach-loss-needless = 地雷の確率は{ $percent }%でした。チェック印のマスなら確実に安全でした。
coach-loss-misled = 丸印の数字に接する安全なマスに旗があったため、まとめ開けで本当の地雷が開きました。
coach-loss-forced = 安全と確定できるマスはなかったので、運が悪かっただけです。
coach-loss-risky = 安全と確定できるマスはありませんでしたが、丸印のマスのほうが地雷の確率は低めでした。

coach-fair-must-guess = 安全と確定できるマスがないので、ノーリスクで賭けられます。
coach-fair-guess = 地雷と確定したマス以外なら、どこを開けても安全です。[A]もその1つです。
coach-fair-forced-guess = 安全と確定できるマスがなかったので、フェアプレイでは[A]への賭けはノーリスクです。
coach-fair-needless-guess = [B]が安全と確定できるのに、[A]に賭けています。フェアプレイでは、この場合[A]は地雷になります。
coach-fair-loss = チェック印のマスが確実に安全でした。フェアプレイでは、この状況で賭けると、地雷のないマスにも地雷が移されます。
coach-fair-chord = そのまとめ開けは、未確定の旗に頼っていました。
coach-could-be = { $cell ->
    [mine] [A]は地雷かもしれません。
   *[safe] [A]は安全かもしれません。
}
coach-either-way = 印のマスは、この通りでも逆でも、すべての手がかりに合います。

coach-row-holds = 行[A]には地雷が{ $count }個あります。
coach-column-holds = 列[A]には地雷が{ $count }個あります。
coach-colour-holds = 色[A]には地雷が{ $count }個あります。
coach-block-needs = 2×2のブロック[A]には地雷が必要です。
coach-liar-means = [A]の{ $number }は1ずれているので、本当は{ $number ->
    [0] 1
   *[other] { $least }か{ $most }
}です。
coach-still-needs = [A]の地雷はここまでで{ $found }個、残りは{ $room }マスなので、{ $need ->
    [0] もう地雷は要りません
   *[other] あと{ $need }個必要です
}。
coach-needs-either = [A]の地雷はここまでで{ $found }個なので、あと{ $least }個か{ $most }個です。
coach-rest-safe = よって、残りのマスは安全です。
coach-rest-mines =
    { $mines ->
        [1] 残りは1マスだけなので、そこが地雷です。
       *[other] 残りは{ $mines }マスだけなので、すべて地雷です。
    }
coach-breaks-block = しかし、置けるマスが残っていません。
coach-breaks-clue = しかし[A]は地雷が{ $found }個で残りが{ $room }マスとなり、数が合いません。
coach-share = 斜線のマスは[A]と[B]に共通で{ $own ->
    [0] す。
   *[other] 、[B]のほかのマスは{ $own }個だけです。
}[B]により、斜線のマスの地雷は{ $bound ->
    [exactly] { $least }個
    [either] { $least }個か{ $most }個
    [at-most] { $most }個以下
    [at-least] { $least }個以上
   *[between] { $least }個から{ $most }個
}です。
coach-only-if-safe = よって、[A]が合うのは、ほかのマスが安全なときだけです。
coach-only-if-mines = よって、[A]が合うのは、ほかのマスが地雷のときだけです。
coach-only-if-shared = よって、[A]が合うのは、共通のマスがすべて{ $mines ->
    [0] 安全な
   *[other] 地雷の
}ときだけです。
coach-cannot-be-right = しかしそれでは、[A]が合いません。
coach-groups-need = { $groups ->
    [1] 枠のグループの地雷は{ $sum }個以上です。
   *[other] 枠のグループの地雷はそれぞれ表示の数以上で、重なりはありません：{ $sum }。
}
coach-groups-hold = { $groups ->
    [1] 枠のグループの地雷は{ $sum }個以下です。
   *[other] 枠のグループの地雷はそれぞれ表示の数以下で、重なりはありません：{ $sum }。
}
