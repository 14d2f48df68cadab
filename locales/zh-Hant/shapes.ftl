### The shapes of board.

other-shapes = 其他形狀
shape-square = 方格
shape-hex = 六邊形
shape-torus = 環面
shape-knight = 馬步
shape-hex-rule = 數字表示周圍六個六邊形裡有幾顆雷。
shape-torus-rule = 棋盤左右相連，上下也相連。拖動棋盤就能看到邊界另一側。
shape-knight-rule = 數字算的是馬步能到的八個格子裡的地雷。指向或按下數字，這些格子就會亮起。
level-on-shape = { $shape ->
        [hex] 六邊形
        [torus] 環面
       *[knight] 馬步
    } { $level }
