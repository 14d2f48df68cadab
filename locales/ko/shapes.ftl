### The shapes of board.

other-shapes = 다른 모양
shape-square = 사각형
shape-hex = 육각형
shape-torus = 토러스
shape-knight = 나이트
shape-hex-rule = 숫자는 주변 육각형 6칸에 있는 지뢰의 수예요.
shape-torus-rule = 왼쪽 끝은 오른쪽 끝과, 위쪽 끝은 아래쪽 끝과 이어져요. 판을 끌면 그 너머를 볼 수 있어요.
shape-knight-rule = 숫자는 체스의 나이트가 한 번에 가는 8칸에 있는 지뢰의 수예요. 숫자를 가리키거나 누르면 그 칸들이 밝아져요.
level-on-shape = { $shape ->
        [hex] 육각형
        [torus] 토러스
       *[knight] 나이트
    } { $level }
