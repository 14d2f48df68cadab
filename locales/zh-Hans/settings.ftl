### The settings.
###
### The Chinese is model-translated.

settings = 设置
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-contrast = 高对比度
theme-classic = 经典
fade-numbers = 淡化已完成的数字
fade-numbers-note = 数字的旗子插齐、周围也没有可翻的格子后，颜色会变淡。
speed-figures = 速度数据
speed-figures-note = 在所有难度显示毫秒、3BV/s 和效率。经典难度始终显示。
cell-size = 格子大小
cell-size-auto = 适应屏幕
pixels = { $pixels } 像素
motion = 动画
classic-switch = 经典规则与外观
classic-switch-note = 随机布雷、经典开局、双键展开、灰色格子，没有动画。关闭后恢复你原来的设置。
language = 语言
language-auto = 自动
language-not-loaded = 无法下载该语言。联网后再次打开即可使用。
sound = 音效
vibration = 振动
hold-time = 长按时间

## Rules and keys.

rules-and-keys = 规则与按键
play-without-flags = 不插旗（NF）
play-without-flags-note = 点击或长按都不会插旗。
restart-on-loss = 踩雷后立即重开
restart-on-loss-note = 输掉的一局仍会计入统计。
question-marks = 问号标记
question-marks-note = 再次标记旗子会改为问号。
flag-cap = 限制旗子数
flag-cap-note = 旗子不能多于地雷。
one-click-chord = 单击数字连开
one-click-chord-note = 点击旗子已插满的数字，翻开周围其余的格子。
flag-around = 点数字插旗
flag-around-note = 数字周围必定全是地雷时，点击它即可插旗。
letter-shortcuts = 全局字母快捷键
letter-shortcuts-note = 关闭后，只在焦点位于棋盘时有效。
