### How to play.
###
### The Chinese is model-translated.

help = 玩法说明
help-goal = 翻开所有没有地雷的格子。第一格一定安全。
help-numbers = 数字表示周围八格中有几颗地雷。
help-flags = 给找到的地雷插旗。数字周围的旗子插满后，可以一次翻开其余的格子，这叫“连开”。
help-no-guess = 在无猜模式下，总有一格能推理出是安全的。
help-by-ear = 使用读屏软件时，激活数字即可听到它的格子，并插旗或翻开。棋盘工具在棋盘之后。
help-touch = 触屏
help-mouse = 鼠标
help-keyboard = 键盘

## What the player can do.

help-do-open = 翻开格子
help-do-flag = 插旗或收旗
help-do-chord = 连开
help-do-open-or-chord = 翻开或连开
help-do-swap = 对调轻点和长按
help-do-pan = 移动棋盘
help-do-zoom = 缩放
help-do-step = 移动
help-do-row-ends = 行首、行尾
help-do-corners = 第一格、最后一格
help-do-read-neighbours = 朗读周围的格子
survey-next-number = 下一个未完成的数字
survey-row = 朗读这一行
survey-counters = 时间和剩余雷数
help-do-undo = 撤回踩雷的一步，或谜题中的一步
help-do-pencil = 谜题中：铅笔、擦除
help-do-again = 结束后再玩一局
help-do-classic-level = 初级、中级、高级

## How it is done.

help-by-tap = 轻点
help-by-hold = 长按
help-by-tap-number = 轻点数字
help-by-hold-number = 长按数字
help-by-switch = 翻开／插旗开关
help-by-drag = 拖动
help-by-pinch = 双指捏合
help-by-click = 左键
help-by-dig-and-click = 切换到“翻开”，再点左键
help-by-right-click = 右键或 Ctrl + 左键
help-by-click-number = 点击数字，或左右键同按
help-by-both-buttons = 左右键同按，或中键
help-by-wheel = 滚轮或触控板
help-by-ctrl-wheel = Ctrl + 滚轮

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = 空格
