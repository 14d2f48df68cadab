### Choosing a level and a mode.
###
### The Chinese is model-translated.

## Levels.

level-easy = 簡單
level-medium = 普通
level-hard = 困難
level-evil = 地獄
level-beginner = 初級
level-intermediate = 中級
level-expert = 高級
level-pocket = 口袋
level-tall = 長屏
level-tower = 高塔
level-old-beginner = 舊版初級
level-custom = 自訂
more-boards = 更多棋盤
more-boards-note = 其他大小、其他形狀和自訂
custom-level = 自訂難度
mine-count = { $mines } 顆地雷

## The form for a custom level.

width = 寬度
height = 高度
mines = 地雷數
density = 地雷佔 { $density }% 的格子，高級為 { $expert }%。
start = 開始
width-limit = 寬度須為 { $min } 到 { $max } 之間的整數。
height-limit = 高度須為 { $min } 到 { $max } 之間的整數。
mines-limit = 這個尺寸可放 1 到 { $max } 顆地雷。
whole-numbers = 寬度、高度和地雷數須為整數。

## Modes, and how hard a no-guess board is.

mode = 模式
mode-no-guess = 無猜
mode-random = 隨機
mode-classic = 經典開局
mode-fair = 公平
first-cell = 第一格
start-opening = 開局有空地
reasoning = 推理難度
difficulty-gentle = 輕鬆
difficulty-any = 不限
difficulty-tough = 燒腦
no-guess-note = 無論從哪一格開始，只靠推理就能掃完。
gentle-note = 只靠推理就能掃完，每次只需看一兩個數字。
tough-note = 只靠推理就能掃完，但需要連鎖推理或數雷。
random-note = 地雷隨機分佈，可能需要猜。
classic-start-note = 只保證第一格不是雷，可能需要猜。
fair-rule = 沒有格子能證明安全時，猜一定不會踩雷。
fair-note = 只要還有能確定安全的格子，猜就一定踩雷。
grade-one-number = 單個數字
grade-two-numbers = 兩個數字
grade-chain = 連鎖推理
grade-mine-total = 數雷

## Dealing a no-guess board.

dealing = 正在尋找無猜棋盤…
no-board = 地雷太多，沒有找到無猜棋盤。
no-tough-board = 在這個大小和雷數下，沒有找到燒腦的無猜棋盤。
deal-failed = 沒能產生棋盤：求解器未能載入，或連續兩次停止執行。
fewer-mines = 減少地雷
random-board = 改用隨機棋盤
any-difficulty-board = 不限難度
try-again = 重試
