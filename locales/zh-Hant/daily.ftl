### The daily board.
###
### The Chinese is model-translated.

daily = 每日
daily-board = 每日一局
daily-note = 所有人玩同一棋盤，只計第一次嘗試。
daily-invitation = 從標出的格子開始，只計第一次嘗試。
today = 今天
play = 開始
practise-again = 再練一次
daily-won = 用時 { $time } 完成
daily-lost = { $time } 後踩到地雷
daily-unfinished = 未完成
daily-unplayed = 還沒玩過
with-help = 使用了輔助
played-later = 事後補玩
day-streak = 連勝 { $days } 天
daily-shared = 掃雷每日一局 { $date }
share-result = 分享成績
previous-month = 上個月
next-month = 下個月
