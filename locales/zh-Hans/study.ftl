### The coach's panel. What the coach itself says is in coach.ftl.
###
### The Chinese is model-translated.

## Hints and odds.

coach-panel = 教练
hint = 提示
close-hint = 关闭提示
why = 为什么？
play-it = 照这样走
hint-done = 完成
previous-step = 上一页
next-step = 下一页
odds = 地雷概率
odds-note = 显示在每个未翻开的格子上。本局会记为有辅助。
hide-odds = 隐藏概率
odds-exact = 每格显示它是雷的精确概率（百分比）。
odds-estimated = 这些概率是估计值：局面太复杂，无法精确计算。
odds-are-estimates = 概率为估计值
coach-failed = 教练没能回答：求解器未能加载，或连续两次停止运行。
ruling-failed = 这一步没有走：求解器未能加载，或连续两次停止运行。
guess-refused = 这一步没有走：局面太复杂，无法保证这次猜测安全。请换一格试试。

## A review.

review = 复盘
back-to-game = 返回对局
undo = 悔棋
retry = 重玩本局
play-on = 从这里玩
judging = 正在分析…
move-of = 第 { $move }/{ $moves } 步：{ $verdict }
after-pause = { $title }，想了 { $seconds } 秒
wasted-note = 这次点击没有带来任何进展。
tally = 有把握 { $proved } 步，不必要的猜测 { $needless } 次，只能猜 { $forced } 次，失误 { $mistakes } 次，无效点击 { $wasted } 次。
tally-unjudged = 有 { $moves } 步太复杂，无法判定。
timeline = 时间轴
previous-key-moment = 上一个关键时刻
next-key-moment = 下一个关键时刻
previous-move = 上一步
next-move = 下一步
play-replay = 播放
pause-replay = 暂停播放
replay-speed = 速度：{ $speed }
watch-par = 观看标准解
back-to-review = 返回复盘
par-alone = 标准解 { $par } 次点击
par-click = 标准解：第 { $click }/{ $clicks } 步
par-note = 标准解是在已知雷的位置时，找到的最少点击次数。
par-extra-clicks = 标准解知道雷的位置。虚线框标出了这一局多点的地方。
clicks-against-par = { $clicks } 次点击，标准解 { $par } 次

## The verdicts on moves.

verdict-first-move = 开局
verdict-proved = 有把握
verdict-needless-guess = 不必要的猜测
verdict-forced-guess = 只能猜
verdict-guessed-flag = 猜着插的旗
verdict-mistake = 失误
verdict-wasted = 无效点击
verdict-unjudged = 局面太复杂，无法判断
verdict-failed = 未能评判

## Lessons and drills.

learn = 学习
lessons = 课程，每课一分钟
lessons-done = 已完成 { $done }/{ $all } 课
next-topic = 下一步：{ $topic }
drills = 一分钟练习
finished = 已完成
solved = 已解出 { $count } 题
topic-numbers = 数字的含义
topic-flags = 插旗
topic-chords = 连开
topic-holes = 洞
topic-whole-board = 完整一局
topic-reduction = 减法
topic-chains = 连锁推理
topic-counting = 数雷
lesson-chords = 一次翻开多格
lesson-one-one = 两个 1 共用一颗雷
lesson-one-two = 1 旁边的 2
lesson-one-two-one = 两个 1 夹着 2
lesson-one-two-two-one = 两个 1 夹着两个 2
lesson-reduction = 减去旗子
lesson-holes = 穿过缺口
lesson-chains = 假如是雷呢？
lesson-counting = 数数还剩几颗
your-mistakes = 你的错题
mistakes-waiting = 还有 { $count } 个局面待订正
no-mistakes = 如果一局本可以靠推理避免踩雷，那个局面会留在这里，直到你解出为止。
nothing-to-practise = 那一局已不在历史记录里，或当时没有安全的格子，已从错题中移除。
not-that-one = 这一步不对，再试一次
show-teaching = 回到讲解
only-flags = 这一课只需要插旗。
only-chords = 这一课只能用旗子已插满的数字来翻开格子。{ how-to-chord }
how-to-chord =
    { $press ->
        [tap] 轻点数字本身就是连开。
       *[click] 单击数字本身就是连开。
    }
how-to-open =
    { $press ->
        [tap] 轻点格子把它翻开。
        [hold] 长按格子把它翻开。
       *[click] 单击格子把它翻开。
    }
well-done = 做得好
lesson-done = 这一课完成了。
course-done = 你学完了全部课程！
course-done-note = 无猜棋盘需要的本领你都会了。多做练习就能更快。
second-chance-done = 那一格确实能推出是安全的。
mistake-returns = 那一格确实能推出是安全的。在你一次做对之前，这个局面还会出现。
next-lesson = 下一课
play-a-game = 玩一局
another = 再来一题
all-lessons = 全部课程
find-safe-cell = 翻开一个你能证明是安全的格子。
second-chance = 你曾在这里输掉一局。翻开一个你能证明是安全的格子。

## Analysing a position.

analysis = 分析
ask-mine-total = 此棋盘共有多少颗地雷（包括已插旗的）？计算概率需要这个数，提示则不一定。
analysis-how = 点选格子可查看附近的提示。地雷位置未知，因此无法翻开。
numbers-clash = 没有棋盘符合：框出的数字不可能都正确。
total-clash = 没有棋盘符合这个地雷总数。按数字推算，至少 { $fewest } 颗，至多 { $most } 颗。
whole-mines = 请输入地雷数（整数，最多 65,025）。
