### Best times, statistics, and one game's figures.
###
### The Chinese is model-translated.

## Best times.

best-times = 最佳成绩
rank = 名次
date = 日期

## Statistics.

statistics = 统计
loading = 正在加载…
unranked = 不计纪录的对局
unranked-note = 练习和使用辅助的对局不计入纪录。
no-games = 完成一局后，就会显示在这里。
games = 局数
wins = 胜局
levels = 各难度与最佳成绩
won-of = { $games } 局，胜 { $wins } 局
win-rate = 胜率
streak = 当前连胜
best-streak = 最长连胜
best-time = 最快
median-time = 中位用时
time-trend = 获胜用时的变化
speed-trend = 获胜 3BV/s 的变化
spread = 获胜用时的分布
trend-in-words = 从 { $from } 的 { $first } 到 { $to } 的 { $last }。
trend-grouped = 每个点是约 { $wins } 局的中位数。
charts-later = 赢满两局后会显示图表。
game-list = 对局列表
latest-games = 最近的对局
show-more = 显示更多
filter = 显示
all-games = 全部对局
no-flag-wins = 不插旗获胜
losses = 败局
order = 排序
no-such-games = 没有符合的对局。
records = 纪录
no-flag-time = 不插旗用时
mastery = 百局胜场
new-record = 新纪录：
records-note = 百局胜场是连续 100 局中最多的获胜局数。3BV 低于 { $bbbv } 的成绩标为幸运。
lucky = 幸运
lucky-board = 幸运：3BV { $bbbv }
lucky-note = 这个难度很少有点击数这么少的棋盘。

## How a game ended, and what it counts for.

result-won = 胜
result-lost = 负
result-abandoned = 放弃
practice = 练习
assisted = 有辅助
assisted-practice = 有辅助的练习

## One game's figures.

game-figures = 本局统计
game-gone = 记录中已没有这一局。
time-note = 从翻开第一格到最后一步。
estimated-time = 预计用时
estimated-time-short = 预估用时
this-game = 本局
clicks-a-second = 每秒点击
cleared = 已清除
estimated-time-note = 照这个速度，完成整局所需的时间。
bbbv = 3BV
bbbv-note = 只用左键完成这一局所需的最少点击数。
solved-bbbv-note = 只用左键完成这一局所需的最少点击数，以及你完成了多少。
speed = 3BV/s
speed-note = 你的速度：每秒完成的 3BV。
clicks = 点击数
clicks-note = 左键、右键和连开，含无效点击。
efficiency = 效率
efficiency-note = 每次点击完成的 3BV，善用连开可超过 100%。
correctness = 正确率
correctness-note = 有效点击占全部点击的比例。
throughput = 有效效率
throughput-note = 每次有效点击完成的 3BV。
openings = 空数
openings-note = 一次点击就能展开的空白区域。
islands = 岛数
islands-note = 不与空白区域相连的数字群。
zini = ZiNi
zini-note = 使用插旗和连开时，完成这一局大约最少要点几次。
no-flags = 未插旗
no-flags-note = 这一局是否完全没有插旗。
grade-note = 这一局必须用到的最难一步
yes = 是
no = 否
not-read-yet = 较早的对局尚未读完。
