### The daily board.
###
### The Chinese is model-translated.

daily = 每日
daily-board = 每日一局
daily-boards = 每日一局
daily-puzzle = 每日謎題
daily-note = 所有人玩同一棋盤，當天完成即可延續連續天數。
streak-waits = 今天之內完成這一局，重試也計入連續天數。
daily-invitation = 從標出的格子開始，首次獨立完成可得一顆星。
new-day = 新的一天開始了，這是今天的棋盤。
today = 今天
todays-board = 今日棋盤
play = 開始
go-on = 接著玩
see-result = 查看成績
practise-again = 再練一次
solve = 解題
solve-again = 再來
your-month = 本月成績
cleared-in = 用時 { $time } 完成
daily-lost = { $time } 後踩到地雷
daily-unfinished = 未完成
daily-unplayed = 還沒玩過
with-help = 使用了輔助
played-later = 事後補玩
cleared-on-retry = 隨後重試完成
day-streak = 連續 { $days } 天
daily-streak = 連續天數
daily-best-streak = 最長連續
start-a-streak = 開始打卡
stars = 星星
trophy-bronze = 銅盃
trophy-silver = 銀盃
trophy-gold = 金盃
stars-to-trophy = 再得 { $stars } 顆星可獲{ $trophy }
by-weekday = 按星期查看用時
first-tries = 首次嘗試
streak-note = 當天完成棋盤即可增加連續天數，重試也算。每週可以漏掉一天。首次嘗試且不用輔助就完成，可得一顆星。
daily-shared = 掃雷每日一局 { $date }
share-result = 分享成績
previous-month = 上個月
next-month = 下個月
