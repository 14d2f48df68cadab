### What the page says when the app cannot run.
### The build copies these into the page, so they take no variables and stay on one line.
###
### The Russian is model-translated.
###
### cell = клетка
### board = поле
### mine = мина
### flag = флаг
### number = число
### chord = аккорд
### opening = пустая область
### pattern = шаблон
### no-guess = без угадывания
### fair play = честная игра
### guess (needless, forced) = догадка (лишняя, вынужденная)
### best guess = лучшая догадка
### safest cell = самая безопасная клетка
### provably safe = доказуемо безопасная
### ringed, striped = обведённое, заштрихованная
### to clear a board = пройти поле
### puzzle, tier = задача, ступень
### lesson, drill, practice = урок, упражнение, тренировка
### review, replay, analysis = разбор, запись, анализ
### coach, hint, solver = тренер, подсказка, решатель
### assisted = с помощью
### wasted click = холостой клик
### par = эталон
### daily board, streak = поле дня, серия

language-name = Русский
boot-no-script = Для «Сапёра» нужен JavaScript. Включите его для этой страницы и обновите её.
boot-no-wasm = Для «Сапёра» нужен WebAssembly, а в этом браузере его нет или он отключён.
boot-not-loaded = Не удалось загрузить «Сапёра». Проверьте соединение и обновите страницу.
boot-slow = «Сапёр» загружается слишком долго. Подождите или проверьте соединение и обновите страницу.
boot-crashed = Что-то пошло не так, и игра остановилась. Всё сохранённое цело.
boot-reload = Обновить
