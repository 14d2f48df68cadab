### Why a file or a pasted text was not opened, in Traditional Chinese. It is model-translated.

file-is-backup = 這是備份檔案，請在選單的「備份與資料」中匯入。
file-too-large = 檔案大於 { $megabytes } MB。
file-empty = 內容是空的。
file-foreign = 這不是任何已知格式的回放、棋盤或局面。
file-cut = 內容不完整。
file-version = 其格式為第 { $version } 版，目前尚不支援。
file-mines = 其中的地雷與棋盤不符。
file-event = 其中有滑鼠事件已損壞。
file-line = 第 { $line } 行已損壞。
file-rule = 該局使用了無法回放的規則：{ $rule }。
file-no-layout = 此遊戲 ID 不含地雷位置，請在第一次點選之後再複製。
file-no-cells = 棋盤沒有格子。
file-side-too-long = 棋盤每邊最多 { $most } 格。
file-no-safe-cell = 棋盤沒有安全格。
file-symbol = 第 { $line } 行的「{ $symbol }」不是任何一種格子。
file-ragged-row = 棋盤第 { $row } 行有 { $found } 格，但第一行有 { $expected } 格。
file-ragged-line = 第 { $line } 行有 { $found } 格，但棋盤第一行有 { $expected } 格。
file-gaps = 第 { $line } 行只有部分格子之間有空格。空白格請寫成 0。
file-interrupted = 第 { $line } 行不是格子，但上下都是格子。
file-wrong-size = 標題寫的是 { $stated }，實際卻是 { $found }。
file-two-mine-totals = 地雷總數既寫了 { $one }，又寫了 { $other }。
