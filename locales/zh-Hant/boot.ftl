### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Chinese is model-translated.

language-name = 繁體中文
boot-no-script = 請為此頁面啟用 JavaScript，然後重新載入。
boot-no-wasm = 掃雷遊戲需要 WebAssembly，但此瀏覽器不支援或已將其關閉。
boot-not-loaded = 無法載入掃雷遊戲。請檢查網路，然後重新載入。
boot-slow = 掃雷遊戲載入得有點久。請稍等，或檢查網路後重新載入。
boot-crashed = 發生錯誤，遊戲已停止。已儲存的內容不受影響。
boot-reload = 重新載入
