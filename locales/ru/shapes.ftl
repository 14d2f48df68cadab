### The shapes of board.

other-shapes = Другие формы
shape-square = Квадраты
shape-hex = Соты
shape-torus = Тор
shape-knight = Конь
shape-hex-rule = Число считает мины в шести шестиугольниках вокруг.
shape-torus-rule = Края соединены: левый с правым, верхний с нижним. Тяните поле, чтобы заглянуть за них.
shape-knight-rule = Число считает мины в восьми клетках на расстоянии хода коня. Наведите на него или нажмите, чтобы их подсветить.
level-on-shape =
    { $shape ->
        [hex] Соты
        [torus] Тор
       *[knight] Конь
    }: { $level }
