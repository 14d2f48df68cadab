### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = 코치
hint = 힌트
close-hint = 힌트 닫기
why = 이유
play-it = 실행
hint-done = 완료
previous-step = 이전 단계
next-step = 다음 단계
odds = 지뢰 확률
odds-note = 모든 닫힌 칸에 표시해요. 도움을 받은 게임으로 처리돼요.
hide-odds = 확률 숨기기
odds-exact = 칸마다 정확한 지뢰 확률을 퍼센트로 보여 줘요.
odds-estimated = 국면이 너무 복잡해서 확률은 추정치예요.
odds-are-estimates = 확률은 추정치
coach-failed = 코치가 답하지 못했어요. 풀이 엔진이 로드되지 않았거나 두 번 멈췄어요.
ruling-failed = 그 수를 실행하지 못했어요. 풀이 엔진이 로드되지 않았거나 두 번 멈췄어요.
guess-refused = 그 수는 실행하지 않았어요. 국면이 너무 복잡해서 안전하게 만들 수 없어요. 다른 칸을 골라 보세요.

review = 복기
back-to-game = 게임으로 돌아가기
undo = 되돌리기
retry = 재도전
play-on = 이어 하기
judging = 판정 중…
move-of = { $move }/{ $moves }수: { $verdict }
after-pause = { $title }, { $seconds }초 고민
wasted-note = 진행에 도움이 되지 않는 클릭이에요.
tally = 증명된 수 { $proved }번, 불필요한 찍기 { $needless }번, 불가피한 찍기 { $forced }번, 실수 { $mistakes }번, 헛클릭 { $wasted }번.
tally-unjudged = { $moves }수는 너무 복잡해서 판정하지 못했어요.
timeline = 타임라인
previous-key-moment = 이전 주요 장면
next-key-moment = 다음 주요 장면
previous-move = 이전 수
next-move = 다음 수
play-replay = 리플레이 재생
pause-replay = 리플레이 일시정지
replay-speed = 속도: { $speed }

watch-par = 기준 풀이
back-to-review = 복기로 돌아가기
par-alone = 기준 { $par }회
par-click = 기준 풀이, 클릭 { $click }/{ $clicks }
par-note = 기준은 지뢰 위치를 아는 상태에서 찾아낸 가장 적은 클릭 수예요.
par-extra-clicks = 기준 풀이는 지뢰 위치를 알고 푼 거예요. 테두리는 이 게임에서 클릭을 더 쓴 곳이에요.
clicks-against-par = 클릭 { $clicks }회, 기준 { $par }회

verdict-first-move = 첫 수
verdict-proved = 증명된 수
verdict-needless-guess = 불필요한 찍기
verdict-forced-guess = 불가피한 찍기
verdict-guessed-flag = 찍은 깃발
verdict-mistake = 실수
verdict-wasted = 헛클릭
verdict-unjudged = 복잡해서 판정 불가
verdict-failed = 미판정

learn = 학습
lessons = 1분 레슨
lessons-done = 레슨 { $all }개 중 { $done }개 완료
next-topic = 다음: { $topic }
drills = 1분 훈련
finished = 완료
solved = { $count }개 해결
topic-numbers = 숫자
topic-flags = 깃발
topic-chords = 동시 열기
topic-holes = 구멍
topic-whole-board = 판 전체
topic-reduction = 숫자 줄이기
topic-chains = 연쇄
topic-counting = 지뢰 세기
lesson-chords = 여러 칸을 한 번에
lesson-one-one = 두 1과 지뢰 하나
lesson-one-two = 1 옆의 2
lesson-one-two-one = 1 사이의 2
lesson-one-two-two-one = 1 사이의 두 2
lesson-reduction = 깃발만큼 빼기
lesson-holes = 틈 너머로
lesson-chains = 만약 지뢰라면?
lesson-counting = 남은 지뢰 세기
your-mistakes = 오답 노트
mistakes-waiting = 다시 풀 국면 { $count }개
no-mistakes = 논리로 풀 수 있었던 게임에서 지면, 그 국면이 풀릴 때까지 여기에 다시 나와요.
nothing-to-practise = 그 게임은 내역에 없거나 안전한 칸이 없어서 목록에서 뺐어요.
not-that-one = 그 칸은 아니에요. 다시 해 보세요
show-teaching = 레슨 보기
only-flags = 이 레슨에서는 깃발만 꽂아요. 지뢰를 모두 찾으세요.
only-chords = 이 레슨에서는 깃발을 다 꽂은 숫자로만 칸을 열 수 있어요. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] 숫자를 탭하면 동시 열기가 돼요.
       *[click] 숫자를 클릭하면 동시 열기가 돼요.
    }
how-to-open =
    { $press ->
        [tap] 칸을 탭해서 여세요.
        [hold] 칸을 길게 눌러 여세요.
       *[click] 칸을 클릭해서 여세요.
    }
well-done = 잘했어요
lesson-done = 이 레슨은 여기까지예요.
course-done = 모든 레슨을 마쳤어요!
course-done-note = 찍기 없는 판에 필요한 것은 모두 배웠어요. 훈련으로 속도를 높여 보세요.
second-chance-done = 안전하다고 증명되는 칸이었어요.
mistake-returns = 안전하다고 증명되는 칸이었어요. 이 국면은 한 번에 풀 때까지 다시 나와요.
next-lesson = 다음 레슨
play-a-game = 게임하기
another = 다음 문제
all-lessons = 주제 목록
find-safe-cell = 안전하다고 증명할 수 있는 칸을 여세요.
second-chance = 전에 졌던 국면이에요. 안전하다고 증명할 수 있는 칸을 여세요.

analysis = 분석
ask-mine-total = 깃발을 꽂은 것까지 포함해 이 판의 지뢰는 모두 몇 개인가요? 확률을 구하려면 필요하지만, 힌트에는 필요 없을 수도 있어요.
analysis-how = 칸을 고르면 가장 가까운 힌트를 보여 줘요. 지뢰 위치를 모르니 칸은 열리지 않아요.
numbers-clash = 가능한 배치가 없어요. 테두리 친 숫자가 모두 맞을 수는 없어요.
total-clash = 이 지뢰 수에 맞는 배치가 없어요. 숫자에 따르면 최소 { $fewest }개, 최대 { $most }개예요.
whole-mines = 지뢰 수를 65,025 이하의 정수로 입력하세요.
