### The shapes of board.

other-shapes = 其他形状
shape-square = 方格
shape-hex = 六边形
shape-torus = 环面
shape-knight = 马步
shape-hex-rule = 数字表示周围六个六边形里有几颗雷。
shape-torus-rule = 棋盘左右相连，上下也相连。拖动棋盘就能看到边界另一侧。
shape-knight-rule = 数字算的是马步能到的八个格子里的地雷。指向或按下数字，这些格子就会亮起。
level-on-shape = { $shape ->
        [hex] 六边形
        [torus] 环面
       *[knight] 马步
    } { $level }
