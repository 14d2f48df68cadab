### The game screen.

app-title = マインスイーパー
mines-left = 残り地雷
time = タイム
new-game = 新規ゲーム
change-level = { $level }：レベル変更
level-short = レベル
dig = 開く
flag = 旗
flag-mode = 旗モード
mute = 消音
menu = メニュー
close = 閉じる
back = 戻る
cancel = キャンセル
zoom-in = 拡大
zoom-out = 縮小
zoom-fit = 全体表示
pan-up = 上へ移動
pan-right = 右へ移動
pan-down = 下へ移動
pan-left = 左へ移動
pause = 一時停止
paused = 一時停止中
resume = 再開
install = アプリのインストール
face = やり直し
files-short = ファイル
help-short = ヘルプ

won = クリア！
lost = 地雷を踏みました
new-best = ベスト更新！
new-best-by = ベストを{ $time }更新
best-time-place = 自己{ $place }位のタイム
place-short = { $place }位
off-best = ベストまで{ $time }
quicker-than-usual = いつもより{ $time }速い
slower-than-usual = いつもより{ $time }遅い
usual-time = いつもどおりのタイム
play-again = もう一度
share-win = 共有
try-level = { $level }に挑戦
wins-in-a-row = { $wins }連勝中
same-for-everyone = 今日はみんな同じ問題
mistake-waits = 負けた局面をやり直す
finish-puzzle = パズルの続き
lost-provable = 地雷確定のマスでした
lost-misled = 旗の間違いで誤爆
lost-needless = 不要な賭けでした
lost-forced = 必要な賭け：{ $risk }%（最小{ $least }%）
lost-unlucky = 必要な賭け：{ $risk }%（最も安全）
show-me = 解説
learn-this = レッスン
mistake-kept = この局面は「学習」で復習できます。

seconds = { $seconds }秒
milliseconds = { $ms }ミリ秒

no-flags-left = 旗が残っていません。先にどれかを外してください。
first-cell-is-safe = 最初のマスは安全です。まずは開けてみましょう。
nothing-open = まだ何も開いていないので、どのマスも賭けになります。
start-here = この盤面は印のマスから始めます。
game-shelved = 中断したゲームがあります。
take-back = 再開
update-ready = 新しいバージョンがあります。
update = 更新
outdated = アプリが更新されました。続けるには再読み込みしてください。ゲームは保存されています。
worker-restarted = ソルバーが停止したため、再起動しました。

take-back-last = 中断したゲームの再開
shelf = 中断したゲーム
shelf-note = 再開するゲームを選んでください。プレイ中のゲームはここに保管されます。
shelf-empty = 中断したゲームはありません。
shelf-cleared = 進行度{ $share }
shelf-given-up = 再開するまで負け扱い

strip-proved = すべて確定の手
strip-cells-proved = 開けたマスはすべて確定
strip-unjudged = 一部の手は複雑で判定不能
strip-undone = 爆発の取り消し{ $mines }回
strip-one-click = 1クリックでクリア
strip-needless = 不要な賭け{ $guesses }回
strip-forced = 必要な賭け{ $guesses }回

flag-tip = 地雷を見つけたら、{ how-to-flag }
how-to-flag =
    { $press ->
        [hold] 長押しで旗を立てましょう。
        [tap] タップで旗を立てましょう。
       *[right-click] 右クリックかFキーで旗を立てましょう。
    }
got-it = OK
