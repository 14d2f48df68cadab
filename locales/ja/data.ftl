### Backups, and faults in storage.

backup = バックアップとデータ
files = ファイルとバックアップ
backup-note = データはこの端末だけに保存されます。バックアップがあれば、万一に備えたり、別の端末に移したりできます。
separate-storage = iPhoneやiPadでは、インストールしたアプリとSafariのデータは別々です。Safariでバックアップを書き出し、アプリで取り込んでください。
export = バックアップの書き出し
export-note = 設定、ベストタイム、レッスン、全ゲームを1つのファイルにまとめます。
import = バックアップの取り込み
import-note = 今のデータに追加します。上限は{ $megabytes } MBです。
export-csv = ゲーム履歴のCSV書き出し
export-csv-note = 1ゲーム1行の、表計算ソフト向け形式です。
protect = データの保護
protect-note = 容量が不足しても消去しないよう、ブラウザに要求します。
erase = すべて消去
erase-note = 設定、ベストタイム、レッスン、履歴、プレイ中のゲームが対象です。
erase-question = 設定、ベストタイム、すべてのゲームをこの端末から消去しますか？元には戻せません。
erase-confirm = 消去

working = 処理中…
exported = { $games }件のゲームを書き出しました。ブラウザがファイルを保存したか確認してください。
exported-no-history = 書き出しましたが、このブラウザで履歴を開けなかったため、履歴は含まれていません。
imported = 新しいゲームを{ $new }件取り込みました。保存済みのものは{ $known }件でした。
import-interrupted = このページを開いた時点で、取り込みが完了していませんでした。同じファイルをもう一度取り込むと、残りが重複なく追加されます。
protected = ブラウザがデータの保護を許可しました。
not-protected = ブラウザに許可されませんでした。アプリをインストールすると許可される場合があります。それまではバックアップを取っておいてください。
erased = すべて消去しました。

not-imported = 何も取り込まれませんでした。{ $reason }
backup-too-large = ファイルが{ $megabytes } MBを超えています。
backup-foreign = このアプリのバックアップではありません。
backup-cut = ファイルが途中で切れています。
backup-broken = ファイルの{ $line }行目が破損しています。
backup-newer = 新しいバージョンのアプリで作られたファイルです。先にアプリを更新してください。
backup-bad-settings = ファイル内の設定が破損しています。
backup-bad-progress = ファイル内の学習状況が破損しています。
backup-bad-dailies = ファイル内のデイリーの結果が破損しています。
backup-bad-puzzles = ファイル内のパズルが破損しています。
backup-bad-best-time = ファイル内の{ $nth }件目のベストタイムが破損しています。
backup-bad-game = ファイル内の{ $nth }件目のゲームが破損しています。
cause-full = 保存容量が足りません。
cause-blocked = このブラウザは保存をブロックしています。

storage-blocked = このブラウザは保存の一部をブロックしています。ゲームは保存されますが、設定は保存されません。
storage-full = 保存容量の一部がいっぱいです。ゲームは保存されますが、新しい設定は保存されません。
history-blocked = このブラウザは履歴の保存をブロックしています。復旧するまで、終了したゲームは直近50件だけ保存されます。
history-full = 履歴がいっぱいです。空きができるまで、終了したゲームはあと50件まで保存されます。
history-failed = ブラウザがゲーム履歴を読み書きできませんでした。
nothing-kept = { $cause }プレイはできますが、新しいゲーム、ベストタイム、設定は保存されません。
data-damaged = 保存データの一部が破損していたため、退避しました。残りは読み込み済みです。
data-newer = 保存データの一部は、新しいバージョンのアプリのものです。アプリを更新するまで、そのまま残します。
game-set-aside = 前回のゲームでアプリが2回停止したため、そのゲームを退避しました。
safe-mode = アプリの停止が続いたため、このタブは保存データを使わずに動作しています。保存データはそのまま残り、新しいデータは保存されません。
