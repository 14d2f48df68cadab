summary = 总结
advice-pattern = 停顿用了 { $time }，最费时的是“{ $pattern }”。
advice-searching = 停顿用了 { $time }，最费时的是看一个数字就能解的地方。
advice-guesses = 停顿用了 { $time }，最费时的是只能猜的地方。早点猜吧。
advice-unused-flags = 只在要连开的地方插旗。没用上的 { $flags } 面旗花了 { $time }。
advice-long-trips = 先做完手边的再走。远距离移动花了 { $time }。
advice-last-move = 节奏很稳，输在最后一步。
advice-none = 发挥稳定：没有哪个习惯占到二十分之一的时间。
drill-it = 去练习
try-run = 来场冲刺
steady-play = 发挥稳定
habit-stalls = 停顿
habit-unused-flags = 多余的旗
habit-long-trips = 远距离移动
pace = 进度曲线
pace-beside-best = 虚线：你的最佳，{ $time }
par = 标准解
last-games = 最近的对局
saving =
    { $habit ->
        [stalls] 没有停顿的话，平时的 { $with } 会变成 { $without }。
        [unused_flags] 不插多余的旗，平时的 { $with } 会变成 { $without }。
       *[long_trips] 没有远距离移动的话，平时的 { $with } 会变成 { $without }。
    }
usual-loss = 最常见的败因（{ $losses } 败中占 { $count } 次）：{ $cause ->
        [slip] 看一个数字就知道的雷。
        [pattern] 用定式就能看出的雷。
        [flag] 插错旗后连开。
        [needless] 有安全格时却去猜。
       *[forced] 不得不猜。
    }
pattern-times = 每个定式的用时。选一个来练习。
down-from = 比 { $time } 快了
up-from = 比 { $time } 慢了
your-slow-positions = 你卡住的局面
slow-position = 你在这里卡住过。翻开一个你能证明是安全的格子。
run = 冲刺
new-run = 再来一场
daily-run = 每日冲刺
run-note = 三分钟，越来越难
run-rules = 从第一步起计时三分钟。错一次扣十秒。
drill-rules = 从第一步起计时一分钟。
untimed-rules = 共 { $positions } 题，不限时间。
workout-clock = 限时
without-clock = 不限时
score = 得分：{ $score }
best-score = 最高：{ $score }
friends-score = 朋友：{ $score }
workout-over = { $name }：你的得分
reaction = 反应时间：{ $time }
time-before = 之前：{ $time }
see-misses = 错题（{ $misses }）
miss-of = 错题 { $nth }/{ $misses }
next-miss = 下一题
