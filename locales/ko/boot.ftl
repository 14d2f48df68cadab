### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Korean is model-translated.
###
### cell = 칸; covered cell = 닫힌 칸
### board = 판; position = 국면
### mine = 지뢰; flag = 깃발
### chord = 동시 열기
### opening = 오프닝
### clear = 클리어
### move = 수
### prove = 증명하다; suppose = 가정하다
### guess = 찍기; no-guess = 찍기 없음
### forced guess = 불가피한 찍기; needless guess = 불필요한 찍기
### best guess = 최선의 찍기; safest cell = 가장 안전한 칸
### shared cells = 겹치는 칸
### ringed = 동그라미 친; striped = 빗금 친
### reduction = 숫자 줄이기; chain = 연쇄; counting = 지뢰 세기
### level = 난이도; tier = 단계
### lesson = 레슨; drill = 훈련; practice = 연습
### review = 복기; replay = 리플레이; analysis = 분석
### par = 기준
### best time = 최고 기록; history = 내역
### assisted = 도움 사용
### solver = 풀이 엔진
###
### Sentences are in 해요체, and buttons are nouns. No particle depends on a variable.

language-name = 한국어
boot-no-script = 지뢰찾기에는 JavaScript가 필요해요. 이 페이지에서 허용한 뒤 새로고침하세요.
boot-no-wasm = 지뢰찾기에는 WebAssembly가 필요한데, 이 브라우저는 지원하지 않거나 기능이 꺼져 있어요.
boot-not-loaded = 지뢰찾기를 불러오지 못했어요. 연결을 확인한 뒤 새로고침하세요.
boot-slow = 불러오는 데 시간이 걸리고 있어요. 조금 기다리거나, 연결을 확인한 뒤 새로고침하세요.
boot-crashed = 문제가 생겨 게임이 멈췄어요. 저장된 내용은 안전해요.
boot-reload = 새로고침
