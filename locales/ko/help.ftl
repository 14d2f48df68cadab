### How to play.

help = 게임 방법
help-goal = 지뢰가 없는 칸을 모두 여세요. 첫 칸은 항상 안전해요.
help-numbers = 숫자는 주변 8칸에 있는 지뢰의 수예요.
help-flags = 찾은 지뢰에는 깃발을 꽂으세요. 숫자만큼 깃발을 꽂았다면 ‘동시 열기’로 나머지 주변 칸을 한 번에 열 수 있어요.
help-no-guess = ‘찍기 없음’ 판에는 안전하다고 증명할 수 있는 칸이 항상 있어요.
help-by-ear = 화면 낭독기에서는 숫자를 활성화하면 주변 칸을 듣고 깃발을 꽂거나 열 수 있어요. 판 도구는 판 다음에 있어요.
help-touch = 터치
help-mouse = 마우스
help-keyboard = 키보드

help-do-open = 칸 열기
help-do-flag = 깃발 꽂기/뽑기
help-do-chord = 동시 열기
help-do-open-or-chord = 열기 또는 동시 열기
help-do-swap = 탭과 길게 누르기 맞바꾸기
help-do-pan = 판 이동
help-do-zoom = 확대/축소
help-do-step = 이동
help-do-row-ends = 행의 양 끝
help-do-corners = 첫 칸과 마지막 칸
help-do-read-neighbours = 주변 칸 읽기
survey-next-number = 끝나지 않은 다음 숫자
survey-row = 이 행 읽기
survey-counters = 시간과 남은 지뢰
help-do-undo = 지뢰를 밟은 수나 퍼즐의 한 수 되돌리기
help-do-pencil = 퍼즐에서 연필, 지우기
help-do-again = 게임이 끝난 뒤 한 판 더
help-do-classic-level = 초급, 중급, 고급

help-by-tap = 탭
help-by-hold = 길게 누르기
help-by-tap-number = 숫자 탭
help-by-hold-number = 숫자 길게 누르기
help-by-switch = 열기/깃발 스위치
help-by-drag = 끌기
help-by-pinch = 두 손가락 벌리기/오므리기
help-by-click = 클릭
help-by-dig-and-click = ‘열기’로 바꾼 뒤 클릭
help-by-right-click = 우클릭 또는 Ctrl+클릭
help-by-click-number = 숫자 클릭 또는 양쪽 버튼
help-by-both-buttons = 양쪽 버튼 또는 가운데 버튼
help-by-wheel = 휠 또는 트랙패드
help-by-ctrl-wheel = Ctrl+휠

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = 스페이스
