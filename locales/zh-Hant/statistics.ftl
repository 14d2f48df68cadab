### Best times, statistics, and one game's figures.
###
### The Chinese is model-translated.

## Best times.

best-times = 最佳成績
rank = 名次
date = 日期

## Statistics.

statistics = 統計
loading = 正在載入…
unranked = 不計紀錄的對局
unranked-note = 練習和使用輔助的對局不計入紀錄。
no-games = 完成一局後，就會顯示在這裡。
games = 局數
wins = 勝局
levels = 各難度與最佳成績
won-of = { $games } 局，勝 { $wins } 局
win-rate = 勝率
streak = 目前連勝
best-streak = 最長連勝
best-time = 最快
median-time = 時間中位數
time-trend = 獲勝時間的變化
speed-trend = 獲勝 3BV/s 的變化
spread = 獲勝時間的分布
trend-in-words = 從 { $from } 的 { $first } 到 { $to } 的 { $last }。
trend-grouped = 每個點是約 { $wins } 局的中位數。
charts-later = 贏滿兩局後會顯示圖表。
game-list = 對局列表
latest-games = 最近的對局
show-more = 顯示更多
filter = 顯示
all-games = 全部對局
no-flag-wins = 不插旗獲勝
losses = 敗局
order = 排序
no-such-games = 沒有符合的對局。
records = 紀錄
no-flag-time = 不插旗用時
mastery = 百局勝場
new-record = 新紀錄：
records-note = 百局勝場是連續 100 局中最多的獲勝局數。3BV 低於 { $bbbv } 的成績標為幸運。
lucky = 幸運
lucky-board = 幸運：3BV { $bbbv }
lucky-note = 這個難度很少有點擊數這麼少的棋盤。

## How a game ended, and what it counts for.

result-won = 勝
result-lost = 負
result-abandoned = 放棄
practice = 練習
assisted = 有輔助
assisted-practice = 有輔助的練習

## One game's figures.

game-figures = 本局統計
game-gone = 紀錄中已沒有這一局。
time-note = 從翻開第一格到最後一步。
estimated-time = 預估時間
estimated-time-short = 預估用時
this-game = 本局
clicks-a-second = 每秒點擊
cleared = 已清除
estimated-time-note = 照這個速度，完成整局所需的時間。
bbbv = 3BV
bbbv-note = 只用左鍵完成這一局所需的最少點擊數。
solved-bbbv-note = 只用左鍵完成這一局所需的最少點擊數，以及你完成了多少。
speed = 3BV/s
speed-note = 你的速度：每秒完成的 3BV。
clicks = 點擊數
clicks-note = 左鍵、右鍵和連開，含無效點擊。
efficiency = 效率
efficiency-note = 每次點擊完成的 3BV，善用連開可超過 100%。
correctness = 正確率
correctness-note = 有效點擊佔全部點擊的比例。
throughput = 有效效率
throughput-note = 每次有效點擊完成的 3BV。
openings = 空數
openings-note = 一次點擊就能展開的空白區域。
islands = 島數
islands-note = 不與空白區域相連的數字群。
zini = ZiNi
zini-note = 使用插旗和連開時，完成這一局大約最少要點幾次。
no-flags = 未插旗
no-flags-note = 這一局是否完全沒有插旗。
grade-note = 這一局必須用到的最難一步
yes = 是
no = 否
not-read-yet = 較早的對局尚未讀完。
