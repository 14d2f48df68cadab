### What only a screen reader says.
###
### The Chinese is model-translated.

## The board and its cells.

board-name = 棋盘，{ $width } 乘 { $height }，{ $mines } 颗地雷
board-name-no-total = 棋盘，{ $width } 乘 { $height }
ear-tools = 棋盘工具
go-to-board = 转到棋盘
unflag = 取消插旗
cell-name = { $tile }，第 { $row } 行，第 { $column } 列
number-needs = { $need ->
    [0] 旗已插齐
   *[other] 还需 { $need } 颗
}，未翻开 { $covered } 格
number-has = 已插旗 { $flags }，未翻开 { $covered }
tile-covered = 未翻开
tile-flag = 旗子
tile-question = 问号
tile-empty = 空白
tile-blank = 已翻开，不显示数字
tile-hole = 没有格子
tile-mine = 地雷
tile-exploded = 引爆的地雷
tile-wrong-flag = 插错的旗子
cell-odds = 是雷的概率为 { $percent }%
cell-odds-about = 是雷的概率约为 { $percent }%
row-and-column = 第 { $row } 行，第 { $column } 列
place-row = 第 { $number } 行
place-column = 第 { $number } 列
place-colour = { $colour ->
    [0] 紫色
    [1] 蓝色
   *[other] 棕色
}
place-block = 从第 { $row } 行第 { $column } 列起的方块
count-of-place = { $place }：{ $count } 颗雷，已插旗 { $flags }，未翻开 { $covered }

## The marks that the coach puts on cells.

mark-ring = 已圈出
mark-group = 条纹格
mark-safe = 安全
mark-mine = 确定是雷
mark-supposed-safe = 假设下安全
mark-supposed-mine = 假设下是雷
mark-wrong = 有错
mark-doubted = 不确定
mark-outlined = 框出
mark-term = 计 { $count } 颗的一组
said-letter = { $letter } 是{ $place }。
said-more = 另有 { $cells } 个

## What is said after a move.

said-opened = 翻开了 { $cells } 格。
said-between = 从{ $first }到{ $last }。
said-opened-one = 已翻开：{ $tile }。
said-flagged = 已插旗，剩余 { $mines } 颗地雷。
said-unmarked = 已取消标记，剩余 { $mines } 颗地雷。
said-question = 已标问号，剩余 { $mines } 颗地雷。
said-no-chord = 没有翻开：周围的旗子数须等于这个数字。
said-flag-in-the-way = 插了旗的格子不会翻开。
said-nothing = 没有变化。
said-new-game = 新游戏。{ $board }。
said-resumed = 继续计时。
said-rubbed-out = 已擦除。
said-undone = 已撤回一步。
said-right = 正确。得分 { $score }。
said-wrong = 错误。下一题。

## Reading out a cell's neighbours.

said-neighbour = { $direction }：{ $tile }。
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }，连续 { $cells } 格
}
said-mines-left = 还剩 { $mines } 颗雷。
said-time = 计时 { $seconds } 秒。
said-no-other-number = 没有其他未完成的数字。
direction-above-left = 左上
direction-above = 上方
direction-above-right = 右上
direction-left = 左边
direction-right = 右边
direction-below-left = 左下
direction-below = 下方
direction-below-right = 右下
direction-far = { $direction }第二格
direction-leap = { $way ->
        [up] 上
       *[down] 下
    } { $rows } { $side ->
        [left] 左
       *[right] 右
    } { $columns }
