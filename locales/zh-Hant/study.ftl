### The coach's panel. What the coach itself says is in coach.ftl.
###
### The Chinese is model-translated.

## Hints and odds.

coach-panel = 教練
hint = 提示
close-hint = 關閉提示
why = 為什麼？
play-it = 照這樣走
hint-done = 完成
previous-step = 上一頁
next-step = 下一頁
odds = 地雷機率
odds-note = 顯示在每個未翻開的格子上。本局會記為有輔助。
hide-odds = 隱藏機率
odds-exact = 每格顯示它是雷的精確機率（百分比）。
odds-estimated = 這些機率是估計值：局面太複雜，無法精確計算。
odds-are-estimates = 機率為估計值
coach-failed = 教練沒能回答：求解器未能載入，或連續兩次停止執行。
ruling-failed = 這一步沒有走：求解器未能載入，或連續兩次停止執行。
guess-refused = 這一步沒有走：局面太複雜，無法保證這次猜測安全。請換一格試試。

## A review.

review = 復盤
back-to-game = 返回對局
undo = 悔棋
retry = 重玩本局
play-on = 從這裡玩
judging = 正在分析…
move-of = 第 { $move }/{ $moves } 步：{ $verdict }
after-pause = { $title }，想了 { $seconds } 秒
wasted-note = 這次點擊沒有帶來任何進展。
tally = 有把握 { $proved } 步，不必要的猜測 { $needless } 次，只能猜 { $forced } 次，失誤 { $mistakes } 次，無效點擊 { $wasted } 次。
tally-unjudged = 有 { $moves } 步太複雜，無法判定。
timeline = 時間軸
previous-key-moment = 上一個關鍵時刻
next-key-moment = 下一個關鍵時刻
previous-move = 上一步
next-move = 下一步
play-replay = 播放
pause-replay = 暫停播放
replay-speed = 速度：{ $speed }
watch-par = 觀看標準解
back-to-review = 返回復盤
par-alone = 標準解 { $par } 次點擊
par-click = 標準解：第 { $click }/{ $clicks } 步
par-note = 標準解是在已知雷的位置時，找到的最少點擊次數。
par-extra-clicks = 標準解知道雷的位置。虛線框標出了這一局多點的地方。
clicks-against-par = { $clicks } 次點擊，標準解 { $par } 次

## The verdicts on moves.

verdict-first-move = 開局
verdict-proved = 有把握
verdict-needless-guess = 不必要的猜測
verdict-forced-guess = 只能猜
verdict-guessed-flag = 猜著插的旗
verdict-mistake = 失誤
verdict-wasted = 無效點擊
verdict-unjudged = 局面太複雜，無法判斷
verdict-failed = 未能評判

## Lessons and drills.

learn = 學習
lessons = 課程，每課一分鐘
lessons-done = 已完成 { $done }/{ $all } 課
next-topic = 下一步：{ $topic }
drills = 一分鐘練習
finished = 已完成
solved = 已解出 { $count } 題
topic-numbers = 數字的含義
topic-flags = 插旗
topic-chords = 連開
topic-holes = 洞
topic-whole-board = 完整一局
topic-reduction = 減法
topic-chains = 連鎖推理
topic-counting = 數雷
lesson-chords = 一次翻開多格
lesson-one-one = 兩個 1 共用一顆雷
lesson-one-two = 1 旁邊的 2
lesson-one-two-one = 兩個 1 夾著 2
lesson-one-two-two-one = 兩個 1 夾著兩個 2
lesson-reduction = 減去旗子
lesson-holes = 穿過缺口
lesson-chains = 假如是雷呢？
lesson-counting = 數數還剩幾顆
your-mistakes = 你的錯題
mistakes-waiting = 還有 { $count } 個局面待訂正
no-mistakes = 如果一局本可以靠推理避免踩雷，那個局面會留在這裡，直到你解出為止。
nothing-to-practise = 那一局已不在歷史紀錄裡，或當時沒有安全的格子，已從錯題中移除。
not-that-one = 這一步不對，再試一次
show-teaching = 回到講解
only-flags = 這一課只需要插旗。
only-chords = 這一課只能用旗子已插滿的數字來翻開格子。{ how-to-chord }
how-to-chord =
    { $press ->
        [tap] 輕點數字本身就是連開。
       *[click] 按一下數字本身就是連開。
    }
how-to-open =
    { $press ->
        [tap] 輕點格子把它翻開。
        [hold] 長按格子把它翻開。
       *[click] 按一下格子把它翻開。
    }
well-done = 做得好
lesson-done = 這一課完成了。
course-done = 你學完了全部課程！
course-done-note = 無猜棋盤需要的本領你都會了。多做練習就能更快。
second-chance-done = 那一格確實能推出是安全的。
mistake-returns = 那一格確實能推出是安全的。在你一次做對之前，這個局面還會出現。
next-lesson = 下一課
play-a-game = 玩一局
another = 再來一題
all-lessons = 全部課程
find-safe-cell = 翻開一個你能證明是安全的格子。
second-chance = 你曾在這裡輸掉一局。翻開一個你能證明是安全的格子。

## Analysing a position.

analysis = 分析
ask-mine-total = 此棋盤共有多少顆地雷（包括已插旗的）？計算機率需要這個數，提示則不一定。
analysis-how = 點選格子可檢視附近的提示。地雷位置未知，因此無法翻開。
numbers-clash = 沒有棋盤符合：框出的數字不可能都正確。
total-clash = 沒有棋盤符合這個地雷總數。按數字推算，至少 { $fewest } 顆，至多 { $most } 顆。
whole-mines = 請輸入地雷數（整數，最多 65,025）。
