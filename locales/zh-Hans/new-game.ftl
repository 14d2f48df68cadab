### Choosing a level and a mode.
###
### The Chinese is model-translated.

## Levels.

level-easy = 简单
level-medium = 普通
level-hard = 困难
level-evil = 地狱
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-pocket = 口袋
level-tall = 长屏
level-tower = 高塔
level-old-beginner = 旧版初级
level-custom = 自定义
more-boards = 更多棋盘
more-boards-note = 其他大小、其他形状和自定义
custom-level = 自定义难度
mine-count = { $mines } 颗地雷

## The form for a custom level.

width = 宽度
height = 高度
mines = 地雷数
density = 地雷占 { $density }% 的格子，高级为 { $expert }%。
start = 开始
width-limit = 宽度须为 { $min } 到 { $max } 之间的整数。
height-limit = 高度须为 { $min } 到 { $max } 之间的整数。
mines-limit = 这个尺寸可放 1 到 { $max } 颗地雷。
whole-numbers = 宽度、高度和地雷数须为整数。

## Modes, and how hard a no-guess board is.

mode = 模式
mode-no-guess = 无猜
mode-random = 随机
mode-classic = 经典开局
mode-fair = 公平
first-cell = 第一格
start-opening = 开局有空地
reasoning = 推理难度
difficulty-gentle = 轻松
difficulty-any = 不限
difficulty-tough = 烧脑
no-guess-note = 无论从哪一格开始，只靠推理就能扫完。
gentle-note = 只靠推理就能扫完，每次只需看一两个数字。
tough-note = 只靠推理就能扫完，但需要连锁推理或数雷。
random-note = 地雷随机分布，可能需要猜。
classic-start-note = 只保证第一格不是雷，可能需要猜。
fair-rule = 没有格子能证明安全时，猜一定不会踩雷。
fair-note = 只要还有能确定安全的格子，猜就一定踩雷。
grade-one-number = 单个数字
grade-two-numbers = 两个数字
grade-chain = 连锁推理
grade-mine-total = 数雷

## Dealing a no-guess board.

dealing = 正在寻找无猜棋盘…
no-board = 地雷太多，没有找到无猜棋盘。
no-tough-board = 在这个大小和雷数下，没有找到烧脑的无猜棋盘。
deal-failed = 没能生成棋盘：求解器未能加载，或连续两次停止运行。
fewer-mines = 减少地雷
random-board = 改用随机棋盘
any-difficulty-board = 不限难度
try-again = 重试
