### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Chinese is model-translated.

language-name = 简体中文
boot-no-script = 请为此页面启用 JavaScript，然后重新加载。
boot-no-wasm = 扫雷游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。
boot-not-loaded = 无法加载扫雷游戏。请检查网络，然后重新加载。
boot-slow = 扫雷游戏加载得有点久。请稍等，或检查网络后重新加载。
boot-crashed = 出了点问题，游戏已停止。已保存的内容不受影响。
boot-reload = 重新加载
