### The daily board.

daily = デイリー
daily-board = デイリー盤面
daily-note = 全員が同じ盤面です。今日中にクリアすると連続記録が続きます。
daily-invitation = 印のマスから始めます。補助なしの一発クリアで星がもらえます。
today = 今日
todays-board = 今日の盤面
play = プレイ
go-on = 続きから
see-result = 結果
practise-again = 練習
cleared-in = { $time }でクリア
daily-lost = { $time }で爆発
daily-unfinished = 途中
daily-unplayed = 未プレイ
with-help = 補助あり
played-later = 後日プレイ
cleared-on-retry = 再挑戦でクリア
day-streak = { $days }日連続
start-a-streak = 連続記録に挑戦
stars = 星
streak-note = 当日中にクリアすれば、何回目の挑戦でも連続記録が伸びます。週に1日は休んでも途切れません。補助なしで一発クリアすると星がもらえます。
daily-shared = マインスイーパー デイリー { $date }
share-result = 結果を共有
previous-month = 前の月
next-month = 次の月
