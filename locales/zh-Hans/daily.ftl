### The daily board.
###
### The Chinese is model-translated.

daily = 每日
daily-board = 每日一局
daily-boards = 每日一局
daily-puzzle = 每日谜题
daily-note = 所有人玩同一棋盘，当天完成即可延续连续天数。
streak-waits = 今天之内完成这一局，重试也计入连续天数。
daily-invitation = 从标出的格子开始，首次独立完成可得一颗星。
new-day = 新的一天开始了，这是今天的棋盘。
today = 今天
todays-board = 今日棋盘
play = 开始
go-on = 接着玩
see-result = 查看成绩
practise-again = 再练一次
solve = 解题
solve-again = 再来
your-month = 本月成绩
cleared-in = 用时 { $time } 完成
daily-lost = { $time } 后踩到地雷
daily-unfinished = 未完成
daily-unplayed = 还没玩过
with-help = 使用了辅助
played-later = 事后补玩
cleared-on-retry = 随后重试完成
day-streak = 连续 { $days } 天
daily-streak = 连续天数
daily-best-streak = 最长连续
start-a-streak = 开始打卡
stars = 星星
trophy-bronze = 铜杯
trophy-silver = 银杯
trophy-gold = 金杯
stars-to-trophy = 再得 { $stars } 颗星可获{ $trophy }
by-weekday = 按星期查看用时
first-tries = 首次尝试
streak-note = 当天完成棋盘即可增加连续天数，重试也算。每周可以漏掉一天。首次尝试且不用辅助就完成，可得一颗星。
daily-shared = 扫雷每日一局 { $date }
share-result = 分享成绩
previous-month = 上个月
next-month = 下个月
