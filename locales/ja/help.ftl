### How to play.

help = 遊び方
help-goal = 地雷のないマスをすべて開けましょう。最初のマスは必ず安全です。
help-numbers = 数字は、周りの8マスにある地雷の数です。
help-flags = 見つけた地雷には旗を立てます。旗がそろった数字からは、周りのほかのマスを一度に開けられます。これがまとめ開け（両クリック）です。
help-no-guess = 「運ゲーなし」の盤面には、安全と確定できるマスが常にあります。
help-by-ear = スクリーンリーダーでは、数字を押すと周りのマスが読み上げられ、旗を立てたり開いたりできます。盤面ツールは盤面の後にあります。
help-touch = タッチ
help-mouse = マウス
help-keyboard = キーボード

help-do-open = マスを開く
help-do-flag = 旗を立てる・外す
help-do-chord = まとめ開け
help-do-open-or-chord = 開く・まとめ開け
help-do-swap = タップと長押しの入れ替え
help-do-pan = 盤面の移動
help-do-zoom = 拡大・縮小
help-do-step = 移動
help-do-row-ends = 行の先頭・末尾
help-do-corners = 最初・最後のマス
help-do-read-neighbours = 周りのマスの読み上げ
survey-next-number = 次の未完了の数字
survey-row = この行を読み上げる
survey-counters = 時間と残りの地雷
help-do-undo = 負けた手やパズルの1手の取り消し
help-do-pencil = パズルの仮置きとその消去
help-do-again = ゲーム終了後にもう一度
help-do-classic-level = 初級、中級、上級

help-by-tap = タップ
help-by-hold = 長押し
help-by-tap-number = 数字をタップ
help-by-hold-number = 数字を長押し
help-by-switch = 「開く／旗」スイッチ
help-by-drag = ドラッグ
help-by-pinch = ピンチ
help-by-click = クリック
help-by-dig-and-click = 「開く」に切り替えてクリック
help-by-right-click = 右クリックかCtrl+クリック
help-by-click-number = 数字をクリックか両クリック
help-by-both-buttons = 両クリックか中クリック
help-by-wheel = ホイールかトラックパッド
help-by-ctrl-wheel = Ctrl+ホイール

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = スペース
