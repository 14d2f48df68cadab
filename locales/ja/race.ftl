### Racing a friend’s ghost, or one’s own.

race = レース
racer-you = あなた
racer-friend = 友だち
racer-best = 自己ベスト
to-beat = 目標{ $time }
ahead-by = { $time }リード
behind-by = { $time }遅れ
neck-and-neck = 互角
race-cleared = クリア
you-won-by = { $time }差であなたの勝ち
friend-won-by = { $time }差で友だちの勝ち
dead-heat = 同着
friend-wins = 友だちの勝ちです（タイム{ $time }）。
friend-took = 友だちのタイムは{ $time }でした。
own-link = 自分のリンクなので、練習扱いになります。友だちに送ると対戦できます。
rematch = 再戦
rematch-note = 新しい盤面です。クリアしたら友だちに共有しましょう。
replay-both = 両方を再生
send-it-back = 挑戦返し
sent-back = マインスイーパー：あなたの{ $rival }に対して、私は{ $own }でした。
race-best = ベストとレース
race-best-note = ゴーストがベストタイムのペースで進みます。盤面は新しくなり、結果は記録の対象になります。
