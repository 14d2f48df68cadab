### The settings.
###
### The Chinese is model-translated.

settings = 設定
theme = 主題
theme-system = 跟隨系統
theme-light = 淺色
theme-dark = 深色
theme-contrast = 高對比
theme-classic = 經典
fade-numbers = 淡化已完成的數字
fade-numbers-note = 數字的旗子插齊、周圍也沒有可翻的格子後，顏色會變淡。
speed-figures = 速度數據
speed-figures-note = 在所有難度顯示毫秒、3BV/s 和效率。經典難度一律顯示。
cell-size = 格子大小
cell-size-auto = 配合螢幕
pixels = { $pixels } 像素
motion = 動畫
classic-switch = 經典規則與外觀
classic-switch-note = 隨機佈雷、經典開局、雙鍵展開、灰色格子，沒有動畫。關閉後恢復你原來的設定。
language = 語言
language-auto = 自動
language-not-loaded = 無法下載該語言。連上網路後再次開啟即可使用。
sound = 音效
vibration = 震動
hold-time = 長按時間

## Rules and keys.

rules-and-keys = 規則與按鍵
play-without-flags = 不插旗（NF）
play-without-flags-note = 點擊或長按都不會插旗。
restart-on-loss = 踩雷後立即重開
restart-on-loss-note = 輸掉的一局仍會計入統計。
question-marks = 問號標記
question-marks-note = 再次標記旗子會改為問號。
flag-cap = 限制旗子數
flag-cap-note = 旗子不能多於地雷。
one-click-chord = 點一下數字連開
one-click-chord-note = 點選旗子已插滿的數字，翻開周圍其餘的格子。
flag-around = 點數字插旗
flag-around-note = 數字周圍必定全是地雷時，點選它即可插旗。
letter-shortcuts = 全域字母快速鍵
letter-shortcuts-note = 關閉後，只在焦點位於棋盤時有效。
