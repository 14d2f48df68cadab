summary = 요약
advice-pattern = 멈춘 시간이 { $time } 있었고, ‘{ $pattern }’ 패턴에서 가장 길었어요.
advice-searching = 멈춘 시간이 { $time } 있었고, 숫자 하나로 풀리는 곳에서 가장 길었어요.
advice-guesses = 멈춘 시간이 { $time } 있었고, 찍어야 하는 곳에서 가장 길었어요. 더 빨리 찍으세요.
advice-unused-flags = 깃발은 동시 열기에 쓸 곳에만 꽂으세요. 안 쓴 깃발 { $flags }개에 { $time } 걸렸어요.
advice-long-trips = 가까운 곳부터 끝내고 옮기세요. 먼 이동에 { $time } 걸렸어요.
advice-last-move = 속도는 일정했어요. 마지막 한 수 때문에 졌어요.
advice-none = 안정적인 플레이예요. 시간의 5% 이상을 빼앗은 습관이 없어요.
drill-it = 훈련하기
try-run = 런 도전
steady-play = 안정적인 플레이
habit-stalls = 멈춤
habit-unused-flags = 안 쓴 깃발
habit-long-trips = 먼 이동
pace = 진행 추이
pace-beside-best = 점선: 최고 기록 { $time }
par = 기준
last-games = 최근 게임
saving =
    { $habit ->
        [stalls] 멈춤이 없다면 평소 기록 { $with } → { $without }.
        [unused_flags] 안 쓰는 깃발이 없다면 평소 기록 { $with } → { $without }.
       *[long_trips] 먼 이동이 없다면 평소 기록 { $with } → { $without }.
    }
usual-loss = 가장 잦은 패인({ $losses }패 중 { $count }번): { $cause ->
        [slip] 숫자 하나로 알 수 있던 지뢰.
        [pattern] 패턴으로 알 수 있던 지뢰.
        [flag] 잘못 꽂은 깃발로 동시 열기.
        [needless] 안전한 칸이 있는데 찍기.
       *[forced] 불가피한 찍기.
    }
pattern-times = 패턴마다 걸리는 시간이에요. 고르면 훈련이 시작돼요.
down-from = { $time }에서 단축
up-from = { $time }에서 증가
your-slow-positions = 오래 멈춘 국면
slow-position = 여기서 오래 멈췄어요. 안전하다고 증명할 수 있는 칸을 여세요.
run = 런
new-run = 새 런
daily-run = 데일리 런
run-note = 3분, 갈수록 어렵게
run-rules = 첫 수부터 3분이에요. 틀리면 10초가 줄어요.
drill-rules = 첫 수부터 1분이에요.
untimed-rules = { $positions }문제를 편한 속도로 푸세요.
workout-clock = 시간 제한
without-clock = 제한 없음
score = 점수: { $score }
best-score = 최고: { $score }
friends-score = 친구: { $score }
workout-over = { $name }: 점수
reaction = 반응 시간: { $time }
time-before = 이전: { $time }
see-misses = 실수({ $misses })
miss-of = 실수 { $nth }/{ $misses }
next-miss = 다음
