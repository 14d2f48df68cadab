### The daily board.
###
### The Chinese is model-translated.

daily = 每日
daily-board = 每日一局
daily-note = 所有人玩同一棋盘，只计第一次尝试。
daily-invitation = 从标出的格子开始，只计第一次尝试。
today = 今天
play = 开始
practise-again = 再练一次
daily-won = 用时 { $time } 完成
daily-lost = { $time } 后踩到地雷
daily-unfinished = 未完成
daily-unplayed = 还没玩过
with-help = 使用了辅助
played-later = 事后补玩
day-streak = 连胜 { $days } 天
daily-shared = 扫雷每日一局 { $date }
share-result = 分享成绩
previous-month = 上个月
next-month = 下个月
