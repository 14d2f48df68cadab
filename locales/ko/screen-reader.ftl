### What only a screen reader says.

board-name = 지뢰밭, 가로 { $width }칸, 세로 { $height }칸, 지뢰 { $mines }개
board-name-no-total = 지뢰밭, 가로 { $width }칸, 세로 { $height }칸
ear-tools = 판 도구
go-to-board = 판으로 가기
unflag = 깃발 뽑기
cell-name = { $tile }, { $row }행 { $column }열
number-needs = { $need ->
    [0] 깃발이 다 있음
   *[other] { $need }개 더 필요
}, 닫힌 칸 { $covered }개
number-has = 깃발 { $flags }개, 닫힌 칸 { $covered }개
tile-covered = 닫힘
tile-flag = 깃발
tile-question = 물음표
tile-empty = 빈칸
tile-blank = 열림, 숫자 가려짐
tile-hole = 칸 없음
tile-mine = 지뢰
tile-exploded = 터진 지뢰
tile-wrong-flag = 틀린 깃발
cell-odds = 지뢰 확률 { $percent }%
cell-odds-about = 지뢰 확률 약 { $percent }%
row-and-column = { $row }행 { $column }열
place-row = { $number }행
place-column = { $number }열
place-colour = { $colour ->
    [0] 보라
    [1] 파랑
   *[other] 갈색
}
place-block = { $row }행 { $column }열부터의 블록
count-of-place = { $place }: 지뢰 { $count }개, 깃발 { $flags }개, 닫힌 칸 { $covered }개

mark-ring = 동그라미
mark-group = 빗금
mark-safe = 안전
mark-mine = 증명된 지뢰
mark-supposed-safe = 가정상 안전
mark-supposed-mine = 가정상 지뢰
mark-wrong = 틀림
mark-doubted = 확실하지 않음
mark-outlined = 테두리
mark-term = { $count }개짜리 묶음
said-letter = { $letter }: { $place }.
said-more = 그 밖에 { $cells }개

said-opened = { $cells }칸을 열었어요.
said-between = { $first }부터 { $last }까지.
said-opened-one = 열었어요: { $tile }.
said-flagged = 깃발을 꽂았어요. 남은 지뢰는 { $mines }개예요.
said-unmarked = 표시를 지웠어요. 남은 지뢰는 { $mines }개예요.
said-question = 물음표를 표시했어요. 남은 지뢰는 { $mines }개예요.
said-no-chord = 아무 칸도 열리지 않았어요. 주변의 깃발 수가 이 칸의 숫자와 같아야 해요.
said-flag-in-the-way = 깃발을 꽂은 칸은 열리지 않아요.
said-nothing = 바뀐 것이 없어요.
said-new-game = 새 게임. { $board }.
said-resumed = 시간이 다시 흘러요.
said-rubbed-out = 지웠어요.
said-undone = 한 수 되돌렸어요.
said-right = 정답. 점수 { $score }.
said-wrong = 오답. 다음 문제예요.

said-neighbour = { $direction }: { $tile }.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, { $cells }칸
}
said-mines-left = 남은 지뢰는 { $mines }개예요.
said-time = 시간은 { $seconds }초예요.
said-no-other-number = 끝나지 않은 다른 숫자는 없어요.
direction-above-left = 왼쪽 위
direction-above = 위
direction-above-right = 오른쪽 위
direction-left = 왼쪽
direction-right = 오른쪽
direction-below-left = 왼쪽 아래
direction-below = 아래
direction-below-right = 오른쪽 아래
direction-far = { $direction }, 두 칸 떨어진 곳
direction-leap = { $way ->
        [up] 위로
       *[down] 아래로
    } { $rows }칸, { $side ->
        [left] 왼쪽으로
       *[right] 오른쪽으로
    } { $columns }칸
