### Backups, and faults in storage.

backup = 백업 및 데이터
files = 파일 및 백업
backup-note = 모든 데이터는 이 기기에만 저장돼요. 백업하면 안전하게 보관하고 다른 기기로 옮길 수 있어요.
separate-storage = iPhone과 iPad에서는 설치한 앱이 Safari와 데이터를 공유하지 않아요. Safari에서 백업을 내보낸 뒤 앱에서 가져오세요.
export = 백업 내보내기
export-note = 설정, 최고 기록, 레슨, 모든 게임을 파일 하나에 담아요.
import = 백업 가져오기
import-note = 지금 있는 데이터에 더해요. 최대 { $megabytes }MB예요.
export-csv = 게임을 CSV로 내보내기
export-csv-note = 스프레드시트용으로, 한 줄에 한 게임씩 담아요.
protect = 내 데이터 보호
protect-note = 공간이 부족해도 지우지 않도록 브라우저에 요청해요.
erase = 모두 삭제
erase-note = 설정, 최고 기록, 레슨, 게임 내역, 진행 중인 게임을 삭제해요.
erase-question = 이 기기에서 설정, 최고 기록, 모든 게임을 삭제할까요? 되돌릴 수 없어요.
erase-confirm = 삭제

working = 처리 중…
exported = 게임 { $games }개를 내보냈어요. 브라우저에 파일이 저장됐는지 확인하세요.
exported-no-history = 내보냈지만, 브라우저가 게임 내역을 열지 못해 내역은 빠졌어요.
imported = 새 게임 { $new }개를 가져왔어요. { $known }개는 이미 있었어요.
import-interrupted = 이 페이지를 열었을 때 끝나지 않은 가져오기가 있었어요. 파일을 다시 가져오면 나머지가 중복 없이 추가돼요.
protected = 브라우저가 데이터를 보존하기로 했어요.
not-protected = 브라우저가 거절했어요. 앱을 설치하면 허용될 수도 있어요. 그때까지는 백업해 두세요.
erased = 모두 삭제했어요.

not-imported = 아무것도 가져오지 못했어요. { $reason }
backup-too-large = 파일이 { $megabytes }MB보다 커요.
backup-foreign = 이 앱의 백업 파일이 아니에요.
backup-cut = 파일이 중간에 잘렸어요.
backup-broken = 파일의 { $line }번째 줄이 손상됐어요.
backup-newer = 더 새로운 버전의 앱에서 만든 파일이에요. 먼저 업데이트하세요.
backup-bad-settings = 파일의 설정이 손상됐어요.
backup-bad-progress = 파일의 학습 진도가 손상됐어요.
backup-bad-dailies = 파일의 데일리 결과가 손상됐어요.
backup-bad-puzzles = 파일의 퍼즐이 손상됐어요.
backup-bad-best-time = 파일의 { $nth }번째 최고 기록이 손상됐어요.
backup-bad-game = 파일의 { $nth }번째 게임이 손상됐어요.
cause-full = 저장 공간이 부족해요.
cause-blocked = 이 브라우저는 저장을 차단하고 있어요.

storage-blocked = 이 브라우저는 저장 공간 일부를 차단하고 있어요. 게임은 저장되지만 설정은 저장되지 않아요.
storage-full = 저장 공간 일부가 가득 찼어요. 게임은 계속 저장되지만 새 설정은 저장되지 않아요.
history-blocked = 이 브라우저가 게임 내역을 차단하고 있어요. 다시 될 때까지 끝난 게임은 최근 50개만 저장돼요.
history-full = 게임 내역이 가득 찼어요. 공간이 생길 때까지 끝난 게임은 50개까지 더 저장돼요.
history-failed = 브라우저가 게임 내역을 읽거나 쓰지 못했어요.
nothing-kept = { $cause } 플레이는 할 수 있지만 새 게임, 최고 기록, 설정은 저장되지 않아요.
data-damaged = 저장된 데이터 일부가 손상돼 따로 빼 두었어요. 나머지는 불러왔어요.
data-newer = 저장된 데이터 일부는 더 새로운 버전의 앱에서 만든 것이에요. 업데이트할 때까지 그대로 둘게요.
game-set-aside = 마지막 게임 때문에 앱이 두 번 멈춰서, 그 게임은 따로 빼 두었어요.
safe-mode = 앱이 계속 멈춰서 이 탭은 저장된 데이터 없이 실행돼요. 기존 데이터는 그대로이고, 새로 저장되는 것은 없어요.
