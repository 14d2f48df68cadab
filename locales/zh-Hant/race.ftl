### Racing a friend’s ghost, or one’s own.

race = 競速
racer-you = 你
racer-friend = 朋友
racer-best = 你的最佳
to-beat = 目標 { $time }
ahead-by = 領先 { $time }
behind-by = 落後 { $time }
neck-and-neck = 不相上下
race-cleared = 已完成
you-won-by = 你快了 { $time }
friend-won-by = 朋友快了 { $time }
dead-heat = 打成平手
friend-wins = 朋友以 { $time } 獲勝。
friend-took = 朋友用了 { $time }。
own-link = 這是你自己的連結，所以這一局只是練習。傳給朋友就能比賽。
rematch = 再比一局
rematch-note = 這是一個新棋盤。掃完後分享給朋友。
replay-both = 同畫面重播
send-it-back = 回敬一局
sent-back = 掃雷：你用了 { $rival }，我用了 { $own }。
race-best = 與最佳成績競速
race-best-note = 影子對手按你最佳成績的節奏前進。棋盤是新的，成績照常計入。
