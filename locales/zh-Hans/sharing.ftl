### Links and files. Why a file was refused is in files.ftl.
###
### The Chinese is model-translated.

## Sharing a game.

share = 分享与导出
shows-mines = 这些内容会透露地雷位置，本局随后记为有辅助。
challenge = 挑战
challenge-link = 向朋友发起挑战
challenge-note = 此棋盘的链接，从同一格开始。
challenge-time-note = 此棋盘的链接，目标是快过 { $time }。
replay-link = 分享回放
replay-link-note = 包含每一步的链接。
replay-file = 保存回放
board-file = 保存棋盘
as-text = 文本
no-rankings = 其他程序可以打开这些文件。排行榜只接受其认可的程序。
file-handed-over = 文件已交给浏览器，请确认是否已保存。
file-ready = 文件已准备好。
save-file = 保存文件
copied = 已复制，可以粘贴到任何地方。
copy-by-hand = 浏览器不允许自动复制，请手动复制：
too-long-for-link = 本局太长，放不进链接。请保存为文件。

## Playing a challenge.

challenge-invitation = 从标出的格子开始，目标是快过 { $time }。
board-seen-before = 你见过这个棋盘，所以这一局只是练习。

## Why a link was not opened.

bad-link = 无法打开这个链接。{ $reason }
bad-pace = 棋盘完好，但读不出链接里的影子对手。{ $reason }
link-unknown = 链接里没有指明任何对局。
link-two-games = 它指定了不止一局游戏。
link-mode = mode 只能是 no-guess、fair 或 random 之一。
link-first-cell = “first”只能是“safe”，且只用于随机模式。
link-level = 难度须写成宽、高和地雷数，例如 30x16x99。
link-date = 每日一局始于 2026 年，日期的写法如 2026-12-25。
link-not-yet = 世界上任何地方都还没到那一天。
link-cut = 链接不完整，请索取完整的链接。
link-altered = 链接在传递途中被改动了，请重新索取。
link-newer = 链接来自更新的版本，请先更新。
link-too-long = 链接超出了长度上限。
link-no-such-puzzle = 没有这道谜题。谜题的写法是章节加序号，例如 2-7。
link-unsolvable = 这道谜题无法只靠逻辑解开。
link-seed = 冲刺的种子是整数，例如 run=12345。
layout-empty = 它的棋盘没有格子。
layout-too-large = 棋盘每边最多 { $max } 格。
layout-symbol = 第 { $row } 行有“{ $symbol }”，但只能使用 * 和 . 两种符号。
layout-ragged = 第 { $row } 行有 { $found } 格，第一行却有 { $expected } 格。
layout-no-safe-cell = 它的棋盘没有安全的格子。

## Opening a file.

open-file = 打开文件或粘贴
choose-file = 选择文件
file-kinds = 支持 AVF、EVF、RMV、MVF、RAWVF 回放，以及 MBF 或文本棋盘。也可以把文件拖到页面上。
paste-here = 或粘贴链接、游戏 ID、棋盘或局面
open-pasted = 打开
not-opened = 无法打开。{ $reason }
unreadable-file = 无法读取这个文件。
worker-for-files-failed = 处理文件的组件未能加载或已停止，请重试。
