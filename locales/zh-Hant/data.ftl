### Backups, and faults in storage.
###
### The Chinese is model-translated.

## The sheet.

backup = 備份與資料
your-data = 你的資料
files = 檔案與備份
backup-note = 所有資料只儲存在這台裝置上。備份既能保全資料，也能把它帶到別的裝置。
separate-storage = 在 iPhone 或 iPad 上，安裝的應用程式與 Safari 不共用資料：請在 Safari 中匯出備份，再到應用程式中匯入。
export = 匯出備份
export-note = 設定、學習進度、最佳成績和所有對局，存成一個檔案。
import = 匯入備份
import-note = 與現有資料合併，檔案最大 { $megabytes } MB。
export-csv = 將對局匯出為 CSV
export-csv-note = 每局一列，可用試算表開啟。
protect = 保護我的資料
protect-note = 要求瀏覽器在空間不足時不要清除它。
erase = 清除所有資料
erase-note = 設定、學習進度、最佳成績、對局紀錄和進行中的遊戲。
erase-question = 要從這台裝置清除設定、最佳成績和所有對局嗎？此動作無法復原。
erase-confirm = 清除

## What came of a task.

working = 正在處理…
exported = 已匯出 { $games } 局。請確認瀏覽器已儲存檔案。
exported-no-history = 已匯出，但瀏覽器無法開啟對局紀錄，因此未包含在內。
imported = 已匯入 { $new } 局，另有 { $known } 局原本就有。
imported-others = 本裝置新增：{ $list }。
count-best-times = { $count } 項最佳成績
count-dailies = { $count } 項每日成績
count-puzzles = { $count } 道謎題
count-lessons = { $count } 堂課
count-drills = { $count } 道練習
count-runs = { $count } 場衝刺
count-mistakes = { $count } 道錯題
count-settings = { $count } 項設定
import-interrupted = 開啟此頁面時，有一次匯入尚未完成。請再次匯入該檔案以補齊其餘內容，不會重複。
protected = 瀏覽器已同意保留你的資料。
not-protected = 瀏覽器拒絕了要求。安裝應用程式後或許可以；在此之前請做好備份。
erased = 所有資料已清除。

## Why a backup was not imported.

not-imported = 未匯入任何內容。{ $reason }
backup-too-large = 檔案超過 { $megabytes } MB。
backup-foreign = 這不是本應用程式的備份檔。
backup-cut = 檔案不完整。
backup-broken = 檔案在第 { $line } 行損壞。
backup-newer = 檔案來自較新的版本，請先更新。
backup-bad-settings = 檔案中的設定已損壞。
backup-bad-progress = 檔案中的學習進度已損壞。
backup-bad-dailies = 檔案中的每日成績已損壞。
backup-bad-puzzles = 檔案中的謎題已損壞。
backup-bad-best-time = 檔案中的第 { $nth } 筆最佳成績已損壞。
backup-bad-game = 檔案中的第 { $nth } 局已損壞。
cause-full = 儲存空間不足。
cause-blocked = 瀏覽器封鎖了儲存空間。

## Faults.

storage-blocked = 瀏覽器封鎖了部分儲存空間。對局仍會儲存，但設定不會。
storage-full = 部分儲存空間已滿。對局仍會儲存，但新的設定不會。
history-blocked = 瀏覽器封鎖了對局紀錄。恢復之前，對局會暫存在一個較小的空間裡。
history-full = 對局紀錄已滿。騰出空間之前，新的對局會暫存在一個較小的空間裡。
history-failed = 瀏覽器無法讀寫對局紀錄。
history-vanished = 瀏覽器清除了你的對局紀錄。可以用備份還原。
short-lived-data = 七天未造訪，Safari 就會刪除你的對局。請從「分享」選單安裝應用程式，或保留一份備份。
nothing-kept = { $cause }你可以繼續玩，但新的對局、最佳成績和設定都不會儲存。
data-damaged = 部分存檔已損壞，已另行保留；其餘皆已載入。
data-newer = 部分存檔來自較新的版本，更新之前會原樣保留。
game-set-aside = 上一局兩次導致程式停止，已另行保留。
safe-mode = 程式反覆停止，因此這次未載入存檔。原有存檔不受影響，新的內容不會儲存。
