### Why a file or a pasted text was not opened, in Simplified Chinese. It is model-translated.

file-is-backup = 这是备份文件，请在菜单的“备份与数据”中导入。
file-too-large = 文件大于 { $megabytes } MB。
file-empty = 内容是空的。
file-foreign = 这不是任何已知格式的回放、棋盘或局面。
file-cut = 内容不完整。
file-version = 其格式为第 { $version } 版，目前尚不支持。
file-mines = 其中的地雷与棋盘不符。
file-event = 其中有鼠标事件已损坏。
file-line = 第 { $line } 行已损坏。
file-rule = 该局使用了无法回放的规则：{ $rule }。
file-no-layout = 此游戏 ID 不含地雷位置，请在第一次点击之后再复制。
file-no-cells = 棋盘没有格子。
file-side-too-long = 棋盘每边最多 { $most } 格。
file-no-safe-cell = 棋盘没有安全格。
file-symbol = 第 { $line } 行的“{ $symbol }”不是任何一种格子。
file-ragged-row = 棋盘第 { $row } 行有 { $found } 格，但第一行有 { $expected } 格。
file-ragged-line = 第 { $line } 行有 { $found } 格，但棋盘第一行有 { $expected } 格。
file-gaps = 第 { $line } 行只有部分格子之间有空格。空白格请写成 0。
file-interrupted = 第 { $line } 行不是格子，但上下都是格子。
file-wrong-size = 标题写的是 { $stated }，实际却是 { $found }。
file-two-mine-totals = 地雷总数既写了 { $one }，又写了 { $other }。
