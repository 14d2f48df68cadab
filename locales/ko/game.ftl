### The game screen.

app-title = 지뢰찾기
mines-left = 지뢰
time = 시간
new-game = 새 게임
change-level = { $level }: 난이도 변경
level-short = 난이도
dig = 열기
flag = 깃발
flag-mode = 깃발 모드
mute = 음소거
menu = 메뉴
close = 닫기
back = 뒤로
cancel = 취소
zoom-in = 확대
zoom-out = 축소
zoom-fit = 화면에 맞춤
pan-up = 위쪽 더 보기
pan-right = 오른쪽 더 보기
pan-down = 아래쪽 더 보기
pan-left = 왼쪽 더 보기
pause = 일시정지
paused = 일시정지됨
resume = 이어 하기
install = 앱 설치
face = 다시 시작
files-short = 파일
help-short = 도움말

won = 이겼어요!
lost = 지뢰를 밟았어요
new-best = 신기록!
new-best-by = 신기록, { $time } 단축
best-time-place = 내 기록 { $place }위
place-short = { $place }위
off-best = 최고 기록과 { $time } 차이
quicker-than-usual = 평소보다 { $time } 빨라요
slower-than-usual = 평소보다 { $time } 느려요
usual-time = 평소와 같은 기록
play-again = 한 판 더
share-win = 공유
try-level = { $level } 도전
wins-in-a-row = { $wins }연승 중
same-for-everyone = 오늘은 모두가 같은 문제
mistake-waits = 졌던 국면 다시 풀기
finish-puzzle = 퍼즐 마저 풀기
lost-provable = 지뢰로 증명되는 칸이었어요
lost-misled = 틀린 깃발로 동시 열기를 했어요
lost-needless = 찍을 필요가 없었어요
lost-forced = 불가피한 찍기: { $risk }% (최저 { $least }%)
lost-unlucky = 불가피한 찍기: { $risk }% (최저 확률)
show-me = 해설
learn-this = 배우기
mistake-kept = 이 국면은 ‘학습’에서 다시 풀 수 있어요.

seconds = { $seconds }초
milliseconds = { $ms }ms

no-flags-left = 남은 깃발이 없어요. 먼저 하나를 뽑으세요.
first-cell-is-safe = 첫 칸은 안전하니 바로 시작하세요.
nothing-open = 아직 열린 칸이 없어서 어느 칸이든 찍어야 해요.
start-here = 이 판은 표시된 칸에서 시작해요.
game-shelved = 끝내지 않은 게임이 있어요.
take-back = 이어 하기
update-ready = 새 버전이 준비됐어요.
update = 업데이트
outdated = 앱이 업데이트됐어요. 계속하려면 새로고침하세요. 게임은 저장돼 있어요.
worker-restarted = 풀이 엔진이 멈춰서 다시 시작했어요.

take-back-last = 미완료 게임 이어 하기
shelf = 미완료 게임
shelf-note = 이어 할 게임을 고르세요. 지금 하던 게임은 그동안 여기에 보관돼요.
shelf-empty = 보관된 게임이 없어요.
shelf-cleared = { $share } 진행
shelf-given-up = 이어 하기 전까지는 패배로 집계

strip-proved = 모든 수가 증명됨
strip-cells-proved = 연 칸 모두 증명됨
strip-unjudged = 일부 수는 복잡해서 판정 불가
strip-undone = 지뢰 밟고 되돌리기 { $mines }번
strip-one-click = 클릭 한 번에 클리어
strip-needless = 불필요한 찍기 { $guesses }번
strip-forced = 불가피한 찍기 { $guesses }번

flag-tip = 지뢰를 찾았나요? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] 그 칸을 길게 눌러 깃발을 꽂으세요.
        [tap] 그 칸을 탭해 깃발을 꽂으세요.
       *[right-click] 그 칸을 우클릭하거나 F 키를 눌러 깃발을 꽂으세요.
    }
got-it = 확인
