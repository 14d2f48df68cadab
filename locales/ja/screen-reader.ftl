### What only a screen reader says.

board-name = 地雷原、横{ $width }、縦{ $height }、地雷{ $mines }個
board-name-no-total = 地雷原、横{ $width }、縦{ $height }
ear-tools = 盤面ツール
go-to-board = 盤面へ移動
unflag = 旗を外す
cell-name = { $tile }、{ $row }行目、{ $column }列目
number-needs = { $need ->
    [0] 旗はそろっています
   *[other] あと{ $need }個
}、閉じたマス{ $covered }個
number-has = 旗{ $flags }本、閉じたマス{ $covered }個
tile-covered = 閉じたマス
tile-flag = 旗
tile-question = はてなマーク
tile-empty = 空白
tile-blank = 開いたマス、数字は非表示
tile-hole = マスなし
tile-mine = 地雷
tile-exploded = 爆発した地雷
tile-wrong-flag = 間違った旗
cell-odds = 地雷の確率{ $percent }%
cell-odds-about = 地雷の確率およそ{ $percent }%
row-and-column = { $row }行目、{ $column }列目
place-row = { $number }行目
place-column = { $number }列目
place-colour = { $colour ->
    [0] 紫
    [1] 青
   *[other] 茶
}
place-block = { $row }行{ $column }列からのブロック
count-of-place = { $place }：地雷{ $count }個、旗{ $flags }本、閉じたマス{ $covered }個

mark-ring = 丸印
mark-group = 斜線
mark-safe = 安全
mark-mine = 地雷と確定
mark-supposed-safe = 仮定では安全
mark-supposed-mine = 仮定では地雷
mark-wrong = 間違い
mark-doubted = 不確か
mark-outlined = 枠
mark-term = { $count }個のグループ
said-letter = { $letter }は{ $place }です。
said-more = ほか{ $cells }個

said-opened = { $cells }マス開きました。
said-between = { $first }から{ $last }まで。
said-opened-one = 開きました：{ $tile }。
said-flagged = 旗を立てました。地雷は残り{ $mines }個です。
said-unmarked = 印を外しました。地雷は残り{ $mines }個です。
said-question = はてなマークを付けました。地雷は残り{ $mines }個です。
said-no-chord = 何も開きませんでした。周りの旗の数が、このマスの数字と同じである必要があります。
said-flag-in-the-way = 旗のあるマスは開きません。
said-nothing = 変化はありません。
said-new-game = 新規ゲーム。{ $board }。
said-resumed = タイマーが動いています。
said-rubbed-out = 仮置きを消しました。
said-undone = 1手戻しました。
said-right = 正解。スコアは{ $score }。
said-wrong = 不正解。次の局面です。

said-neighbour = { $direction }：{ $tile }。
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }が{ $cells }マス
}
said-mines-left = 残りの地雷は{ $mines }個です。
said-time = 経過時間は{ $seconds }秒です。
said-no-other-number = ほかに未完了の数字はありません。
direction-above-left = 左上
direction-above = 上
direction-above-right = 右上
direction-left = 左
direction-right = 右
direction-below-left = 左下
direction-below = 下
direction-below-right = 右下
direction-far = { $direction }、2マス先
direction-leap = { $way ->
        [up] 上
       *[down] 下
    }に{ $rows }、{ $side ->
        [left] 左
       *[right] 右
    }に{ $columns }
