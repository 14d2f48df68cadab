### Backups, and faults in storage.
###
### The Chinese is model-translated.

## The sheet.

backup = 备份与数据
your-data = 你的数据
files = 文件与备份
backup-note = 所有数据只保存在这台设备上。备份既能保全数据，也能把它带到别的设备。
separate-storage = 在 iPhone 或 iPad 上，安装的应用与 Safari 不共用数据：请在 Safari 中导出备份，再到应用中导入。
export = 导出备份
export-note = 设置、学习进度、最佳成绩和所有对局，存为一个文件。
import = 导入备份
import-note = 与现有数据合并，文件最大 { $megabytes } MB。
export-csv = 将对局导出为 CSV
export-csv-note = 每局一行，可用电子表格打开。
protect = 保护我的数据
protect-note = 请求浏览器在空间不足时不要清除它。
erase = 清除所有数据
erase-note = 设置、学习进度、最佳成绩、对局记录和进行中的游戏。
erase-question = 要从这台设备清除设置、最佳成绩和所有对局吗？此操作无法撤销。
erase-confirm = 清除

## What came of a task.

working = 正在处理…
exported = 已导出 { $games } 局。请确认浏览器已保存文件。
exported-no-history = 已导出，但浏览器无法打开对局记录，因此未包含在内。
imported = 已导入 { $new } 局，另有 { $known } 局原本就有。
imported-others = 本设备新增：{ $list }。
count-best-times = { $count } 项最佳成绩
count-dailies = { $count } 项每日成绩
count-puzzles = { $count } 道谜题
count-lessons = { $count } 节课
count-drills = { $count } 道练习
count-runs = { $count } 场冲刺
count-mistakes = { $count } 道错题
count-settings = { $count } 项设置
import-interrupted = 打开此页面时，有一次导入尚未完成。请再次导入该文件以补齐其余内容，不会重复。
protected = 浏览器已同意保留你的数据。
not-protected = 浏览器拒绝了请求。安装应用后或许可以；在此之前请做好备份。
erased = 所有数据已清除。

## Why a backup was not imported.

not-imported = 未导入任何内容。{ $reason }
backup-too-large = 文件超过 { $megabytes } MB。
backup-foreign = 这不是本应用的备份文件。
backup-cut = 文件不完整。
backup-broken = 文件在第 { $line } 行损坏。
backup-newer = 文件来自较新的版本，请先更新。
backup-bad-settings = 文件中的设置已损坏。
backup-bad-progress = 文件中的学习进度已损坏。
backup-bad-dailies = 文件中的每日成绩已损坏。
backup-bad-puzzles = 文件中的谜题已损坏。
backup-bad-best-time = 文件中的第 { $nth } 条最佳成绩已损坏。
backup-bad-game = 文件中的第 { $nth } 局已损坏。
cause-full = 存储空间不足。
cause-blocked = 浏览器已禁用本地存储。

## Faults.

storage-blocked = 浏览器禁用了部分存储。对局仍会保存，但设置不会。
storage-full = 部分存储空间已满。对局仍会保存，但新的设置不会。
history-blocked = 浏览器禁止了对局记录。恢复之前，对局会暂存在一个较小的空间里。
history-full = 对局记录已满。腾出空间之前，新的对局会暂存在一个较小的空间里。
history-failed = 浏览器无法读写对局记录。
history-vanished = 浏览器清除了你的对局记录。可以用备份恢复。
short-lived-data = 七天不访问，Safari 就会删除你的对局。请从“共享”菜单安装应用，或保存一份备份。
nothing-kept = { $cause }你可以继续玩，但新的对局、最佳成绩和设置都不会保存。
data-damaged = 部分存档已损坏，已另行保留；其余均已加载。
data-newer = 部分存档来自较新的版本，更新之前会原样保留。
game-set-aside = 上一局两次导致程序停止，已另行保留。
safe-mode = 程序反复停止，因此本次未加载存档。原有存档不受影响，新的内容不会保存。
