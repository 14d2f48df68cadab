### What only a screen reader says.
###
### The Chinese is model-translated.

## The board and its cells.

board-name = 棋盤，{ $width } 乘 { $height }，{ $mines } 顆地雷
board-name-no-total = 棋盤，{ $width } 乘 { $height }
ear-tools = 棋盤工具
go-to-board = 前往棋盤
unflag = 取消插旗
cell-name = { $tile }，第 { $row } 列，第 { $column } 欄
number-needs = { $need ->
    [0] 旗已插齊
   *[other] 還需 { $need } 顆
}，未翻開 { $covered } 格
number-has = 已插旗 { $flags }，未翻開 { $covered }
tile-covered = 未翻開
tile-flag = 旗子
tile-question = 問號
tile-empty = 空白
tile-blank = 已翻開，不顯示數字
tile-hole = 沒有格子
tile-mine = 地雷
tile-exploded = 引爆的地雷
tile-wrong-flag = 插錯的旗子
cell-odds = 是雷的機率為 { $percent }%
cell-odds-about = 是雷的機率約為 { $percent }%
row-and-column = 第 { $row } 列，第 { $column } 欄
place-row = 第 { $number } 列
place-column = 第 { $number } 欄
place-colour = { $colour ->
    [0] 紫色
    [1] 藍色
   *[other] 棕色
}
place-block = 從第 { $row } 列第 { $column } 欄起的方塊
count-of-place = { $place }：{ $count } 顆雷，已插旗 { $flags }，未翻開 { $covered }

## The marks that the coach puts on cells.

mark-ring = 已圈出
mark-group = 條紋格
mark-safe = 安全
mark-mine = 確定是雷
mark-supposed-safe = 假設下安全
mark-supposed-mine = 假設下是雷
mark-wrong = 有錯
mark-doubted = 不確定
mark-outlined = 框出
mark-term = 計 { $count } 顆的一組
said-letter = { $letter } 是{ $place }。
said-more = 另有 { $cells } 個

## What is said after a move.

said-opened = 翻開了 { $cells } 格。
said-between = 從{ $first }到{ $last }。
said-opened-one = 已翻開：{ $tile }。
said-flagged = 已插旗，剩餘 { $mines } 顆地雷。
said-unmarked = 已取消標記，剩餘 { $mines } 顆地雷。
said-question = 已標問號，剩餘 { $mines } 顆地雷。
said-no-chord = 沒有翻開：周圍的旗子數須等於這個數字。
said-flag-in-the-way = 插了旗的格子不會翻開。
said-nothing = 沒有變化。
said-new-game = 新遊戲。{ $board }。
said-resumed = 繼續計時。
said-rubbed-out = 已擦除。
said-undone = 已撤回一步。
said-right = 正確。得分 { $score }。
said-wrong = 錯誤。下一題。

## Reading out a cell's neighbours.

said-neighbour = { $direction }：{ $tile }。
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }，連續 { $cells } 格
}
said-mines-left = 還剩 { $mines } 顆雷。
said-time = 計時 { $seconds } 秒。
said-no-other-number = 沒有其他未完成的數字。
direction-above-left = 左上
direction-above = 上方
direction-above-right = 右上
direction-left = 左邊
direction-right = 右邊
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
