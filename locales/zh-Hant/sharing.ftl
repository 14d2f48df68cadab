### Links and files. Why a file was refused is in files.ftl.
###
### The Chinese is model-translated.

## Sharing a game.

share = 分享與匯出
shows-mines = 這些內容會透露地雷位置，本局隨後記為有輔助。
challenge = 挑戰
challenge-link = 向朋友發起挑戰
challenge-note = 此棋盤的連結，從同一格開始。
challenge-time-note = 此棋盤的連結，目標是快過 { $time }。
replay-link = 分享回放
replay-link-note = 包含每一步的連結。
replay-file = 儲存回放
board-file = 儲存棋盤
as-text = 文字
no-rankings = 其他程式可以開啟這些檔案。排行榜只接受其認可的程式。
file-handed-over = 檔案已交給瀏覽器，請確認是否已儲存。
file-ready = 檔案已準備好。
save-file = 儲存檔案
copied = 已複製，可以貼上到任何地方。
copy-by-hand = 瀏覽器不允許自動複製，請手動複製：
too-long-for-link = 本局太長，放不進連結。請儲存為檔案。

## Playing a challenge.

challenge-invitation = 從標出的格子開始，目標是快過 { $time }。
board-seen-before = 你見過這個棋盤，所以這一局只是練習。

## Why a link was not opened.

bad-link = 無法開啟這個連結。{ $reason }
bad-pace = 棋盤完好，但讀不出連結裡的影子對手。{ $reason }
link-unknown = 連結裡沒有指明任何對局。
link-two-games = 它指定了不只一局遊戲。
link-mode = mode 只能是 no-guess、fair 或 random 之一。
link-first-cell = 「first」只能是「safe」，且只用於隨機模式。
link-level = 難度須寫成寬、高和地雷數，例如 30x16x99。
link-date = 每日一局始於 2026 年，日期的寫法如 2026-12-25。
link-not-yet = 世界上任何地方都還沒到那一天。
link-cut = 連結不完整，請索取完整的連結。
link-altered = 連結在傳遞途中被改動了，請重新索取。
link-newer = 連結來自更新的版本，請先更新。
link-too-long = 連結超出了長度上限。
link-no-such-puzzle = 沒有這道謎題。謎題的寫法是章節加序號，例如 2-7。
link-unsolvable = 這道謎題無法只靠邏輯解開。
link-seed = 衝刺的種子是整數，例如 run=12345。
layout-empty = 它的棋盤沒有格子。
layout-too-large = 棋盤每邊最多 { $max } 格。
layout-symbol = 第 { $row } 列有「{ $symbol }」，但只能使用 * 和 . 兩種符號。
layout-ragged = 第 { $row } 列有 { $found } 格，第一列卻有 { $expected } 格。
layout-no-safe-cell = 它的棋盤沒有安全的格子。

## Opening a file.

open-file = 開啟檔案或貼上
choose-file = 選擇檔案
file-kinds = 支援 AVF、EVF、RMV、MVF、RAWVF 回放，以及 MBF 或文字棋盤。也可以把檔案拖到頁面上。
paste-here = 或貼上連結、遊戲 ID、棋盤或局面
open-pasted = 開啟
not-opened = 無法開啟。{ $reason }
unreadable-file = 無法讀取這個檔案。
worker-for-files-failed = 處理檔案的元件未能載入或已停止，請重試。
