### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.

language-name = English
boot-no-script = Minesweeper needs JavaScript. Turn it on for this page, then reload.
boot-no-wasm = Minesweeper needs WebAssembly, which this browser lacks or has turned off.
boot-not-loaded = Minesweeper could not be loaded. Check the connection, then reload.
boot-slow = Minesweeper is taking long to load. Wait a little, or check the connection and reload.
boot-crashed = Something went wrong, and the game has stopped. What was saved is safe.
boot-reload = Reload
