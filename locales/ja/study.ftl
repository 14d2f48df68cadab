### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = コーチ
hint = ヒント
close-hint = ヒントを閉じる
why = 理由
play-it = 実行
hint-done = 完了
previous-step = 前のステップ
next-step = 次のステップ
odds = 地雷の確率
odds-note = 閉じたマスすべてに表示します。ゲームは「補助あり」になります。
hide-odds = 確率を隠す
odds-exact = 各マスに、地雷の正確な確率（%）を表示しています。
odds-estimated = 局面が複雑で数え切れないため、確率は推定値です。
odds-are-estimates = 確率は推定値
coach-failed = コーチが回答できませんでした。ソルバーが読み込まれなかったか、2回停止しました。
ruling-failed = その手は実行されませんでした。ソルバーが読み込まれなかったか、2回停止しました。
guess-refused = その手は実行されませんでした。局面が複雑すぎて安全にできません。別のマスを試してください。

review = 振り返り
back-to-game = ゲームへ
undo = 取り消し
retry = 再挑戦
play-on = 続行
judging = 判定中…
move-of = { $move }/{ $moves }手目：{ $verdict }
after-pause = { $title }（考慮{ $seconds }秒）
wasted-note = このクリックでは何も進みません。
tally = 確定{ $proved }回、不要な賭け{ $needless }回、必要な賭け{ $forced }回、ミス{ $mistakes }回、無駄クリック{ $wasted }回でした。
tally-unjudged = { $moves }手は複雑すぎて判定できませんでした。
timeline = タイムライン
previous-key-moment = 前の要所
next-key-moment = 次の要所
previous-move = 前の手
next-move = 次の手
play-replay = リプレイの再生
pause-replay = リプレイの一時停止
replay-speed = 速度：{ $speed }

watch-par = パーの手順
back-to-review = 振り返りへ
par-alone = パー{ $par }
par-click = パー：{ $click }/{ $clicks }クリック
par-note = パーは、地雷の位置が分かっている前提で見つかった最少クリック数です。
par-extra-clicks = パーは地雷の位置が分かっている前提です。枠は、このゲームで余分にクリックした場所です。
clicks-against-par = { $clicks }クリック、パー{ $par }

verdict-first-move = 初手
verdict-proved = 確定
verdict-needless-guess = 不要な賭け
verdict-forced-guess = 必要な賭け
verdict-guessed-flag = 未確定の旗
verdict-mistake = ミス
verdict-wasted = 無駄クリック
verdict-unjudged = 複雑で判定不能
verdict-failed = 未判定

learn = 学習
lessons = 1分レッスン
lessons-done = { $done }/{ $all }レッスン完了
next-topic = 次：{ $topic }
drills = 1分ドリル
finished = 完了
solved = { $count }問正解
topic-numbers = 数字
topic-flags = 旗
topic-chords = まとめ開け
topic-holes = 穴
topic-whole-board = 盤面全体
topic-reduction = 引き算
topic-chains = 背理法
topic-counting = 残り地雷数
lesson-chords = 一度に何マスも
lesson-one-one = 2つの1、地雷は1個
lesson-one-two = 1の隣の2
lesson-one-two-one = 1に挟まれた2
lesson-one-two-two-one = 1に挟まれた2つの2
lesson-reduction = 旗の分を引く
lesson-holes = すき間の向こう
lesson-chains = もし地雷なら？
lesson-counting = 残りを数える
your-mistakes = ミスの復習
mistakes-waiting = 復習する局面：{ $count }件
no-mistakes = 論理で防げたはずのミスで負けると、その局面が解けるまでここに出題されます。
nothing-to-practise = そのゲームは履歴にないか、安全なマスがなかったため、一覧から外しました。
not-that-one = そこではありません。もう一度どうぞ
show-teaching = 説明
only-flags = このレッスンでは旗だけを使います。地雷をすべて見つけましょう。
only-chords = このレッスンでは、旗がそろった数字からだけマスを開けられます。{ how-to-chord }
how-to-chord =
    { $press ->
        [tap] 数字そのものをタップすると、まとめ開けができます。
       *[click] 数字そのものをクリックすると、まとめ開けができます。
    }
how-to-open =
    { $press ->
        [tap] マスをタップして開けます。
        [hold] マスを長押しして開けます。
       *[click] マスをクリックして開けます。
    }
well-done = お見事！
lesson-done = このレッスンは以上です。
course-done = 全レッスン修了です！
course-done-note = 運ゲーなしの盤面に必要なことは、すべて学びました。ドリルで速さを磨きましょう。
second-chance-done = 安全と確定できるマスでした。
mistake-returns = 安全と確定できるマスでした。この局面は、一発で解けるまで再び出題されます。
next-lesson = 次のレッスン
play-a-game = ゲームで遊ぶ
another = もう1問
all-lessons = 項目一覧
find-safe-cell = 安全と確定できるマスを開けましょう。
second-chance = 以前負けた局面です。安全と確定できるマスを開けましょう。

analysis = 解析
ask-mine-total = 旗を立てた分も含めて、この盤面の地雷は全部で何個ですか？確率には必要ですが、ヒントには不要なこともあります。
analysis-how = マスを選ぶと、そこに最も近いヒントを表示します。地雷の位置が不明なため、マスは開きません。
numbers-clash = 成り立つ盤面がありません。枠の付いた数字が矛盾しています。
total-clash = この地雷数で成り立つ盤面はありません。数字に合う地雷数は、最少{ $fewest }個、最多{ $most }個です。
whole-mines = 地雷数を65,025以下の整数で入力してください。
