### Racing a friend’s ghost, or one’s own.

race = 竞速
racer-you = 你
racer-friend = 朋友
racer-best = 你的最佳
to-beat = 目标 { $time }
ahead-by = 领先 { $time }
behind-by = 落后 { $time }
neck-and-neck = 不相上下
race-cleared = 已完成
you-won-by = 你快了 { $time }
friend-won-by = 朋友快了 { $time }
dead-heat = 打成平手
friend-wins = 朋友以 { $time } 获胜。
friend-took = 朋友用了 { $time }。
own-link = 这是你自己的链接，所以这一局只是练习。发给朋友就能比赛。
rematch = 再比一局
rematch-note = 这是一个新棋盘。扫完后分享给朋友。
replay-both = 同屏回放
send-it-back = 回敬一局
sent-back = 扫雷：你用了 { $rival }，我用了 { $own }。
race-best = 与最佳成绩竞速
race-best-note = 影子对手按你最佳成绩的节奏前进。棋盘是新的，成绩照常计入。
