### Links and files. Why a file was refused is in files.ftl.

share = 共有と書き出し
shows-mines = 地雷の位置が分かるため、使うとこのゲームは「補助あり」になります。
challenge = 挑戦状
challenge-link = 友だちへの挑戦状
challenge-note = この盤面を同じマスから始めるリンクです。
challenge-time-note = この盤面のリンクです。目標タイムは{ $time }です。
replay-link = リプレイの共有
replay-link-note = すべての手を記録したリンクです。
replay-file = リプレイの保存
board-file = 盤面の保存
as-text = テキスト
no-rankings = これらのファイルはほかのソフトでも開けます。ただし、ランキングに登録できるのは各サイト公認のソフトの記録だけです。
file-handed-over = ファイルをブラウザに渡しました。保存されたか確認してください。
file-ready = ファイルの準備ができました。
save-file = ファイルの保存
copied = コピーしました。好きな場所に貼り付けてください。
copy-by-hand = ブラウザでコピーできなかったため、手動でコピーしてください：
too-long-for-link = このゲームは長すぎてリンクにできません。ファイルに保存してください。

challenge-invitation = 印のマスから始めて、{ $time }を切りましょう。
board-seen-before = 見たことのある盤面なので、練習扱いになります。

bad-link = リンクを開けませんでした。{ $reason }
bad-pace = 盤面は無事ですが、リンクのゴーストを読み込めませんでした。{ $reason }
link-unknown = ゲームが指定されていません。
link-two-games = 複数のゲームが指定されています。
link-mode = モードはno-guess、fair、randomのいずれかにしてください。
link-first-cell = 「first」に指定できるのは「safe」だけで、ランダム盤面に限られます。
link-level = レベルは30x16x99のように、幅、高さ、地雷数で指定します。
link-date = デイリー盤面は2026年からです。日付は2026-12-25のように指定します。
link-not-yet = 世界のどこでも、まだその日になっていません。
link-cut = 途中で切れています。リンク全体を送ってもらってください。
link-altered = 届くまでに内容が変わっています。もう一度送ってもらってください。
link-newer = 新しいバージョンのアプリで作られたリンクです。先にアプリを更新してください。
link-too-long = このアプリのリンクとしては長すぎます。
link-no-such-puzzle = そのパズルは存在しません。パズルは2-7のように、章と番号で指定します。
link-unsolvable = このパズルは論理だけでは解けません。
link-seed = ランのシードは run=12345 のような整数です。
layout-empty = 盤面にマスがありません。
layout-too-large = 盤面の1辺は最大{ $max }マスです。
layout-symbol = { $row }行目に「{ $symbol }」があります。使えるのは「*」と「.」だけです。
layout-ragged = { $row }行目は{ $found }マスですが、最初の行は{ $expected }マスです。
layout-no-safe-cell = 盤面に安全なマスがありません。

open-file = ファイルを開く・貼り付け
choose-file = ファイルの選択
file-kinds = リプレイはAVF、EVF、RMV、MVF、RAWVFに、盤面はMBFとテキストに対応しています。ページへのドロップでも開けます。
paste-here = またはリンク、ゲームID、盤面、局面を貼り付け
open-pasted = 開く
not-opened = 開けませんでした。{ $reason }
unreadable-file = ファイルを読み込めませんでした。
worker-for-files-failed = ファイルを扱う機能が読み込まれなかったか、停止しました。もう一度お試しください。
