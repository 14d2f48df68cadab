### The shapes of board.

other-shapes = ほかの形状
shape-square = 四角形
shape-hex = 六角形
shape-torus = トーラス
shape-knight = ナイト
shape-hex-rule = 数字は、周りの6つの六角形にある地雷の数です。
shape-torus-rule = 左右と上下の端がつながっています。盤面をドラッグすると、端の向こうが見えます。
shape-knight-rule = 数字は、ナイトの動きで届く8マスにある地雷の数です。カーソルを合わせるか押すと、そのマスが光ります。
level-on-shape = { $shape ->
        [hex] 六角形
        [torus] トーラス
       *[knight] ナイト
    }・{ $level }
