### How to play.
###
### The Chinese is model-translated.

help = 玩法說明
help-goal = 翻開所有沒有地雷的格子。第一格一定安全。
help-numbers = 數字表示周圍八格中有幾顆地雷。
help-flags = 替找到的地雷插旗。數字周圍的旗子插滿後，可以一次翻開其餘的格子，這叫「連開」。
help-no-guess = 在無猜模式下，總有一格能推理出是安全的。
help-by-ear = 使用螢幕閱讀器時，點選數字即可聽到它的格子，並插旗或翻開。棋盤工具在棋盤之後。
help-touch = 觸控
help-mouse = 滑鼠
help-keyboard = 鍵盤

## What the player can do.

help-do-open = 翻開格子
help-do-flag = 插旗或收旗
help-do-chord = 連開
help-do-open-or-chord = 翻開或連開
help-do-swap = 對調輕點和長按
help-do-pan = 移動棋盤
help-do-zoom = 縮放
help-do-step = 移動
help-do-row-ends = 列首、列尾
help-do-corners = 第一格、最後一格
help-do-read-neighbours = 朗讀周圍的格子
survey-next-number = 下一個未完成的數字
survey-row = 朗讀這一列
survey-counters = 時間和剩餘雷數
help-do-undo = 撤回踩雷的一步，或謎題中的一步
help-do-pencil = 謎題中：鉛筆、擦除
help-do-again = 結束後再玩一局
help-do-classic-level = 初級、中級、高級

## How it is done.

help-by-tap = 輕點
help-by-hold = 長按
help-by-tap-number = 輕點數字
help-by-hold-number = 長按數字
help-by-switch = 翻開／插旗開關
help-by-drag = 拖曳
help-by-pinch = 雙指捏合
help-by-click = 左鍵
help-by-dig-and-click = 切換到「翻開」，再按左鍵
help-by-right-click = 右鍵或 Ctrl + 左鍵
help-by-click-number = 點選數字，或左右鍵同按
help-by-both-buttons = 左右鍵同按，或中鍵
help-by-wheel = 滾輪或觸控板
help-by-ctrl-wheel = Ctrl + 滾輪

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = 空白鍵
