### The daily board.

daily = 데일리
daily-board = 데일리 판
daily-note = 모두가 같은 판을 풀어요. 오늘 안에 끝내고 연속 기록을 이어 가세요.
daily-invitation = 표시된 칸에서 시작하세요. 도움 없이 한 번에 클리어하면 별을 받아요.
today = 오늘
todays-board = 오늘의 판
play = 플레이
go-on = 계속
see-result = 결과
practise-again = 연습
cleared-in = { $time } 만에 클리어
daily-lost = { $time } 만에 지뢰 폭발
daily-unfinished = 미완료
daily-unplayed = 플레이 전
with-help = 도움 사용
played-later = 나중에 플레이
cleared-on-retry = 이후 클리어
day-streak = { $days }일 연속
start-a-streak = 연속 기록 시작
stars = 별
streak-note = 그날의 판을 당일에 클리어하면 몇 번째 시도든 연속 기록이 늘어요. 일주일에 하루는 빠져도 괜찮아요. 도움 없이 한 번에 클리어하면 별을 받아요.
daily-shared = 지뢰찾기 데일리 { $date }
share-result = 결과 공유
previous-month = 이전 달
next-month = 다음 달
