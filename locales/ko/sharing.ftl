### Links and files. Why a file was refused is in files.ftl.

share = 공유 및 내보내기
shows-mines = 지뢰 위치가 드러나므로, 사용하면 도움을 받은 게임으로 처리돼요.
challenge = 도전
challenge-link = 친구에게 도전장 보내기
challenge-note = 같은 첫 칸에서 시작하는 이 판의 링크예요.
challenge-time-note = 목표 기록({ $time })이 담긴 이 판의 링크예요.
replay-link = 리플레이 공유
replay-link-note = 모든 수가 담긴 링크예요.
replay-file = 리플레이 저장
board-file = 판 저장
as-text = 텍스트
no-rankings = 이 파일은 다른 프로그램에서도 열 수 있어요. 랭킹 사이트는 자체 승인한 프로그램만 인정해요.
file-handed-over = 파일을 브라우저로 보냈어요. 저장됐는지 확인하세요.
file-ready = 파일이 준비됐어요.
save-file = 파일 저장
copied = 복사했어요. 원하는 곳에 붙여 넣으세요.
copy-by-hand = 브라우저가 복사를 허용하지 않으니 직접 복사하세요:
too-long-for-link = 이 게임은 링크에 담기에 너무 길어요. 파일로 저장하세요.

challenge-invitation = 표시된 칸에서 시작해 { $time } 기록을 깨 보세요.
board-seen-before = 전에 본 판이라 연습으로 처리돼요.

bad-link = 링크를 열지 못했어요. { $reason }
bad-pace = 판은 온전하지만 링크의 고스트를 읽지 못했어요. { $reason }
link-unknown = 링크에 게임 정보가 없어요.
link-two-games = 링크에 게임이 둘 이상 들어 있어요.
link-mode = 모드는 no-guess, fair, random 중 하나여야 해요.
link-first-cell = ‘first’는 무작위 판에서 ‘safe’ 값으로만 쓸 수 있어요.
link-level = 난이도는 30x16x99처럼 가로, 세로, 지뢰 수로 적어요.
link-date = 데일리 판은 2026년부터 있고, 날짜는 2026-12-25처럼 적어요.
link-not-yet = 아직 세계 어디에서도 그날이 되지 않았어요.
link-cut = 링크가 중간에 잘렸어요. 전체 링크를 요청하세요.
link-altered = 전달 중에 링크가 바뀌었어요. 다시 요청하세요.
link-newer = 더 새로운 버전의 앱에서 만든 링크예요. 먼저 업데이트하세요.
link-too-long = 이 앱의 링크라기에는 너무 길어요.
link-no-such-puzzle = 그런 퍼즐은 없어요. 퍼즐은 2-7처럼 장과 번호로 적어요.
link-unsolvable = 논리만으로는 풀 수 없는 퍼즐이에요.
link-seed = 런의 시드는 run=12345처럼 정수여야 해요.
layout-empty = 판에 칸이 없어요.
layout-too-large = 판의 한 변은 최대 { $max }칸이에요.
layout-symbol = { $row }행에 ‘{ $symbol }’ 기호가 있어요. ‘*’, ‘.’ 기호만 쓸 수 있어요.
layout-ragged = { $row }행은 { $found }칸인데, 첫 행은 { $expected }칸이에요.
layout-no-safe-cell = 판에 안전한 칸이 없어요.

open-file = 파일 열기 또는 붙여넣기
choose-file = 파일 선택
file-kinds = AVF, EVF, RMV, MVF, RAWVF 리플레이와 MBF나 텍스트로 된 판을 열 수 있어요. 페이지에 끌어다 놓아도 돼요.
paste-here = 또는 링크, 게임 ID, 판, 국면 붙여넣기
open-pasted = 열기
not-opened = 열지 못했어요. { $reason }
unreadable-file = 파일을 읽지 못했어요.
worker-for-files-failed = 파일 처리 기능이 로드되지 않았거나 멈췄어요. 다시 시도하세요.
