### Racing a friend’s ghost, or one’s own.

race = 대결
racer-you = 나
racer-friend = 친구
racer-best = 최고 기록
to-beat = 목표 { $time }
ahead-by = { $time } 앞섬
behind-by = { $time } 뒤처짐
neck-and-neck = 막상막하
race-cleared = 클리어
you-won-by = { $time } 차이로 승리
friend-won-by = { $time } 차이로 친구 승리
dead-heat = 무승부
friend-wins = 친구가 { $time } 기록으로 이겼어요.
friend-took = 친구 기록은 { $time }예요.
own-link = 내가 보낸 링크라 연습으로 처리돼요. 친구에게 보내서 겨뤄 보세요.
rematch = 재대결
rematch-note = 새 판이에요. 클리어한 다음 친구에게 공유하세요.
replay-both = 함께 재생
send-it-back = 기록 보내기
sent-back = 지뢰찾기: 내 기록은 { $own }, 보내 준 기록은 { $rival }.
race-best = 내 최고 기록과 대결
race-best-note = 고스트가 내 최고 기록의 속도로 달려요. 판은 새로 만들고, 결과는 기록에 반영돼요.
