### The game screen.
###
### The Chinese is model-translated.

## The header and the controls.

app-title = 扫雷游戏
mines-left = 剩余
time = 时间
new-game = 新游戏
change-level = { $level }：更换难度
level-short = 难度
dig = 翻开
flag = 插旗
flag-mode = 插旗模式
mute = 静音
menu = 菜单
close = 关闭
back = 返回
cancel = 取消
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 适应屏幕
pan-up = 查看上方
pan-right = 查看右侧
pan-down = 查看下方
pan-left = 查看左侧
pause = 暂停
paused = 已暂停
resume = 继续
install = 安装应用
face = 重新开始
files-short = 文件
help-short = 帮助

## The result of a game.

won = 恭喜你赢了！
lost = 游戏结束！你踩到地雷了！
new-best = 新纪录！
new-best-by = 新纪录，快了 { $time }
best-time-place = 个人第 { $place } 名
place-short = 第 { $place } 名
off-best = 比最佳慢 { $time }
quicker-than-usual = 比平时快 { $time }
slower-than-usual = 比平时慢 { $time }
usual-time = 和平时一样快
play-again = 再玩一次
share-win = 分享
try-level = 试试{ $level }
wins-in-a-row = 连胜 { $wins } 局
same-for-everyone = 今天人人都一样
mistake-waits = 重做一个输掉的局面
finish-puzzle = 完成你的谜题
lost-provable = 那一格能推出是雷
lost-misled = 插错的旗子误导了连开
lost-needless = 这一步本来不必猜
lost-forced = 只能猜：{ $risk }%（最安全 { $least }%）
lost-unlucky = 只能猜：风险 { $risk }%，已是最低
show-me = 看原因
learn-this = 学会这招
mistake-kept = 这个局面已存入“学习”，可以重做。

## Units.

seconds = { $seconds } 秒
milliseconds = { $ms } 毫秒

## Notices over the board.

no-flags-left = 旗子用完了，请先收回一面。
first-cell-is-safe = 第一格一定安全，直接开始吧。
nothing-open = 还没有翻开任何格子，第一格只能猜。
start-here = 此棋盘从标出的格子开始。
game-shelved = 上一局还没有结束。
take-back = 回到那一局
update-ready = 新版本已就绪。
update = 更新
outdated = 应用已更新。请重新加载页面后继续，对局已保存。
worker-restarted = 求解器曾停止运行，现已重启。

## The unfinished games.

take-back-last = 回到未完成的那一局
shelf = 未完成的对局
shelf-note = 选一局继续。当前这一局会留在这里等你。
shelf-empty = 没有未完成的对局。
shelf-cleared = 已清除 { $share }
shelf-given-up = 继续之前算作失败

## The strip of a won game’s verdicts.

strip-proved = 每一步都有推理依据
strip-cells-proved = 翻开的每一格都有依据
strip-unjudged = 有几步太复杂，无法判定
strip-undone = 踩雷后悔棋 { $mines } 次
strip-one-click = 一次点击就扫完了
strip-needless = { $guesses } 次不必要的猜测
strip-forced = { $guesses } 次被迫的猜测

## A newcomer’s first flag.

flag-tip = 找到雷了？{ how-to-flag }
how-to-flag =
    { $press ->
        [hold] 长按那一格就能插旗。
        [tap] 轻点那一格就能插旗。
       *[right-click] 在那一格点右键或按 F 键就能插旗。
    }
got-it = 知道了
