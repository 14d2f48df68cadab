### How to play.

help = Как играть
help-goal = Откройте все клетки без мин. Первая всегда безопасна.
help-numbers = Число показывает, сколько мин в восьми клетках вокруг.
help-flags = Отмечайте найденные мины флагами. Когда у числа есть все флаги, остальных его соседей можно открыть разом: это аккорд.
help-no-guess = На поле без угадывания всегда есть доказуемо безопасная клетка.
help-by-ear = С экранным диктором активируйте число, чтобы услышать его клетки, отметить или открыть их. Инструменты идут после поля.
help-touch = Касания
help-mouse = Мышь
help-keyboard = Клавиатура

help-do-open = Открыть клетку
help-do-flag = Поставить или снять флаг
help-do-chord = Аккорд
help-do-open-or-chord = Открыть или сделать аккорд
help-do-swap = Поменять местами касание и удержание
help-do-pan = Сдвинуть поле
help-do-zoom = Масштаб
help-do-step = Перемещение
help-do-row-ends = Начало и конец строки
help-do-corners = Первая и последняя клетки
help-do-read-neighbours = Озвучить соседей
survey-next-number = Следующее незаконченное число
survey-row = Прочитать строку
survey-counters = Время и оставшиеся мины
help-do-undo = Отменить проигрышный ход или шаг в задаче
help-do-pencil = В задаче: карандаш и стирание
help-do-again = Сыграть ещё раз после конца игры
help-do-classic-level = Новичок, Любитель, Профессионал

help-by-tap = Касание
help-by-hold = Удержание
help-by-tap-number = Касание числа
help-by-hold-number = Удержание числа
help-by-switch = Переключатель «Копать / Флаг»
help-by-drag = Перетаскивание
help-by-pinch = Щипок
help-by-click = Клик
help-by-dig-and-click = Включите «Копать» и кликните
help-by-right-click = Правый клик или Ctrl + клик
help-by-click-number = Клик по числу или обе кнопки
help-by-both-buttons = Обе кнопки или средняя
help-by-wheel = Колесо или тачпад
help-by-ctrl-wheel = Ctrl + колесо

key-home = Home
key-end = End
key-ctrl = Ctrl
key-enter = Enter
key-space = Пробел
