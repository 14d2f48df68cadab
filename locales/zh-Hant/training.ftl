summary = 總結
advice-pattern = 停頓用了 { $time }，最費時的是「{ $pattern }」。
advice-searching = 停頓用了 { $time }，最費時的是看一個數字就能解的地方。
advice-guesses = 停頓用了 { $time }，最費時的是只能猜的地方。早點猜吧。
advice-unused-flags = 只在要連開的地方插旗。沒用上的 { $flags } 面旗花了 { $time }。
advice-long-trips = 先做完手邊的再走。遠距離移動花了 { $time }。
advice-last-move = 節奏很穩，輸在最後一步。
advice-none = 發揮穩定：沒有哪個習慣佔到二十分之一的時間。
drill-it = 去練習
try-run = 來場衝刺
steady-play = 發揮穩定
habit-stalls = 停頓
habit-unused-flags = 多餘的旗
habit-long-trips = 遠距離移動
pace = 進度曲線
pace-beside-best = 虛線：你的最佳，{ $time }
par = 標準解
last-games = 最近的對局
saving =
    { $habit ->
        [stalls] 沒有停頓的話，平時的 { $with } 會變成 { $without }。
        [unused_flags] 不插多餘的旗，平時的 { $with } 會變成 { $without }。
       *[long_trips] 沒有遠距離移動的話，平時的 { $with } 會變成 { $without }。
    }
usual-loss = 最常見的敗因（{ $losses } 敗中佔 { $count } 次）：{ $cause ->
        [slip] 看一個數字就知道的雷。
        [pattern] 用定式就能看出的雷。
        [flag] 插錯旗後連開。
        [needless] 有安全格時卻去猜。
       *[forced] 不得不猜。
    }
pattern-times = 每個定式的用時。選一個來練習。
down-from = 比 { $time } 快了
up-from = 比 { $time } 慢了
your-slow-positions = 你卡住的局面
slow-position = 你在這裡卡住過。翻開一個你能證明是安全的格子。
run = 衝刺
new-run = 再來一場
daily-run = 每日衝刺
run-note = 三分鐘，越來越難
run-rules = 從第一步起計時三分鐘。錯一次扣十秒。
drill-rules = 從第一步起計時一分鐘。
untimed-rules = 共 { $positions } 題，不限時間。
workout-clock = 限時
without-clock = 不限時
score = 得分：{ $score }
best-score = 最高：{ $score }
friends-score = 朋友：{ $score }
workout-over = { $name }：你的得分
reaction = 反應時間：{ $time }
time-before = 之前：{ $time }
see-misses = 錯題（{ $misses }）
miss-of = 錯題 { $nth }/{ $misses }
next-miss = 下一題
