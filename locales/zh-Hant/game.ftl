### The game screen.
###
### The Chinese is model-translated.

## The header and the controls.

app-title = 掃雷遊戲
mines-left = 剩餘
time = 時間
new-game = 新遊戲
change-level = { $level }：更換難度
level-short = 難度
dig = 翻開
flag = 插旗
flag-mode = 插旗模式
mute = 靜音
menu = 選單
close = 關閉
back = 返回
cancel = 取消
zoom-in = 放大
zoom-out = 縮小
zoom-fit = 符合螢幕大小
pan-up = 查看上方
pan-right = 查看右側
pan-down = 查看下方
pan-left = 查看左側
pause = 暫停
paused = 已暫停
resume = 繼續
install = 安裝應用程式
face = 重新開始
files-short = 檔案
help-short = 說明

## The result of a game.

won = 恭喜你贏了！
lost = 遊戲結束！你踩到地雷了！
new-best = 新紀錄！
new-best-by = 新紀錄，快了 { $time }
best-time-place = 個人第 { $place } 名
place-short = 第 { $place } 名
off-best = 比最佳慢 { $time }
quicker-than-usual = 比平時快 { $time }
slower-than-usual = 比平時慢 { $time }
usual-time = 和平時一樣快
play-again = 再玩一次
share-win = 分享
try-level = 試試{ $level }
wins-in-a-row = 連勝 { $wins } 局
same-for-everyone = 今天人人都一樣
mistake-waits = 重做一個輸掉的局面
finish-puzzle = 完成你的謎題
lost-provable = 那一格能推出是雷
lost-misled = 插錯的旗子誤導了連開
lost-needless = 這一步本來不必猜
lost-forced = 只能猜：{ $risk }%（最安全 { $least }%）
lost-unlucky = 只能猜：風險 { $risk }%，已是最低
show-me = 看原因
learn-this = 學會這招
mistake-kept = 這個局面已存入「學習」，可以重做。

## Units.

seconds = { $seconds } 秒
milliseconds = { $ms } 毫秒

## Notices over the board.

no-flags-left = 旗子用完了，請先收回一面。
first-cell-is-safe = 第一格一定安全，直接開始吧。
nothing-open = 還沒有翻開任何格子，第一格只能猜。
start-here = 此棋盤從標出的格子開始。
game-shelved = 上一局還沒有結束。
take-back = 回到那一局
update-ready = 新版本已就緒。
update = 更新
outdated = 應用程式已更新。請重新載入頁面後繼續，對局已儲存。
worker-restarted = 求解器曾停止執行，現已重新啟動。

## The unfinished games.

take-back-last = 回到未完成的那一局
shelf = 未完成的對局
shelf-note = 選一局繼續。目前這一局會留在這裡等你。
shelf-empty = 沒有未完成的對局。
shelf-cleared = 已清除 { $share }
shelf-given-up = 繼續之前算作失敗

## The strip of a won game’s verdicts.

strip-proved = 每一步都有推理依據
strip-cells-proved = 翻開的每一格都有依據
strip-unjudged = 有幾步太複雜，無法判定
strip-undone = 踩雷後悔棋 { $mines } 次
strip-one-click = 一次點擊就掃完了
strip-needless = { $guesses } 次不必要的猜測
strip-forced = { $guesses } 次被迫的猜測

## A newcomer’s first flag.

flag-tip = 找到雷了？{ how-to-flag }
how-to-flag =
    { $press ->
        [hold] 長按那一格就能插旗。
        [tap] 輕點那一格就能插旗。
       *[right-click] 在那一格按右鍵或按 F 鍵就能插旗。
    }
got-it = 知道了
