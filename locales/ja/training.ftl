summary = まとめ
advice-pattern = 手が止まった時間は{ $time }。最も長かった形は「{ $pattern }」です。
advice-searching = 手が止まった時間は{ $time }。数字1つで解ける場面が最長でした。
advice-guesses = 手が止まった時間は{ $time }。賭けが必要な場面が最長です。早めに決めましょう。
advice-unused-flags = 旗はまとめ開けに使う分だけに。使わなかった旗{ $flags }本に{ $time }かかりました。
advice-long-trips = 近くを片づけてから移動しましょう。大移動に{ $time }かかりました。
advice-last-move = ペースは安定していました。敗因は最後の一手です。
advice-none = 安定したプレイです。時間の5%以上をロスした癖はありません。
drill-it = ドリル
try-run = ランに挑戦
steady-play = 安定したプレイ
habit-stalls = 停滞
habit-unused-flags = 不要な旗
habit-long-trips = 大移動
pace = 進み具合
pace-beside-best = 破線：ベストの{ $time }
par = パー
last-games = 最近のゲーム
saving =
    { $habit ->
        [stalls] 停滞がなければ、いつもの{ $with }は{ $without }になります。
        [unused_flags] 不要な旗がなければ、いつもの{ $with }は{ $without }になります。
       *[long_trips] 大移動がなければ、いつもの{ $with }は{ $without }になります。
    }
usual-loss = 最も多い敗因（{ $losses }敗中{ $count }回）：{ $cause ->
        [slip] 数字1つでわかる地雷。
        [pattern] 定石でわかる地雷。
        [flag] 間違った旗でのまとめ開け。
        [needless] 安全なマスがあるのに賭けたこと。
       *[forced] 避けられない賭け。
    }
pattern-times = 定石ごとにかかる時間です。選ぶとドリルが始まります。
down-from = { $time }から短縮
up-from = { $time }から増加
your-slow-positions = 手が止まった局面
slow-position = ここで手が止まりました。安全と確定できるマスを開けましょう。
run = ラン
new-run = 新しいラン
daily-run = デイリーラン
run-note = 3分間、だんだん難しく
run-rules = 最初の一手から3分間。間違えると10秒減ります。
drill-rules = 最初の一手から1分間です。
untimed-rules = 全{ $positions }問。自分のペースでどうぞ。
workout-clock = 時間制限
without-clock = 制限なし
score = スコア：{ $score }
best-score = ベスト：{ $score }
friends-score = 友だち：{ $score }
workout-over = { $name }：スコア
reaction = 反応時間：{ $time }
time-before = 以前：{ $time }
see-misses = ミス（{ $misses }）
miss-of = ミス { $nth }/{ $misses }
next-miss = 次へ
