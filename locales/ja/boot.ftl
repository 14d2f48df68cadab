### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Japanese is model-translated.
###
### cell = マス
### covered cell = 閉じたマス
### mine = 地雷
### flag = 旗
### chord = まとめ開け (両クリック for both buttons)
### opening = 空き地
### board = 盤面
### position = 局面
### no-guess = 運ゲーなし
### guess = 賭け
### best guess = 最善の賭け
### safest cell = 最も安全なマス
### 50/50 = 2択
### proved = 確定
### shared cells = 共通のマス
### ringed, striped = 丸印, 斜線
### chain = 背理法
### reduction = 引き算
### pencil = 仮置き
### assisted = 補助あり
### level, tier = レベル, 難度
### lesson, drill = レッスン, ドリル
### review, replay, analysis = 振り返り, リプレイ, 解析

language-name = 日本語
boot-no-script = マインスイーパーにはJavaScriptが必要です。このページで有効にして、再読み込みしてください。
boot-no-wasm = マインスイーパーにはWebAssemblyが必要ですが、このブラウザでは非対応か、無効になっています。
boot-not-loaded = マインスイーパーを読み込めませんでした。接続を確認して、再読み込みしてください。
boot-slow = 読み込みに時間がかかっています。少し待つか、接続を確認して再読み込みしてください。
boot-crashed = 問題が発生し、ゲームが停止しました。保存済みのデータは無事です。
boot-reload = 再読み込み
