### Why a file or a pasted text was not opened.

file-is-backup = Это резервная копия. Импортируйте её в разделе «{ files }» → «{ backup }».
file-too-large = Размер больше { $megabytes } МБ.
file-empty = Там пусто.
file-foreign = Это не запись, не поле и не позиция ни в одном из известных форматов.
file-cut = Данные обрезаны.
file-version = Версия формата { $version } приложению неизвестна.
file-mines = Мины не соответствуют полю.
file-event = Одно из событий мыши повреждено.
file-line = Строка { $line } повреждена.
file-rule = Игра шла по правилу «{ $rule }», которое здесь не воспроизвести.
file-recursion = Игра шла с рекурсивными аккордами или флагами, которые здесь не воспроизвести.
file-changing-board = Поле меняется по ходу игры, а такое здесь не воспроизвести.
file-no-layout = В этом ID игры нет мин. Скопируйте ID после первого клика.
file-no-cells = На поле нет клеток.
file-side-too-long =
    Сторона поля — не больше { $most } { $most ->
        [one] клетки
        [few] клеток
        [many] клеток
       *[other] клеток
    }.
file-no-safe-cell = На поле нет безопасных клеток.
file-symbol = В строке { $line } есть символ «{ $symbol }», который не обозначает клетку.
file-ragged-row =
    В ряду { $row } — { $found } { $found ->
        [one] клетка
        [few] клетки
        [many] клеток
       *[other] клетки
    }, а в первом — { $expected }.
file-ragged-line =
    В строке { $line } — { $found } { $found ->
        [one] клетка
        [few] клетки
        [many] клеток
       *[other] клетки
    }, а в первом ряду — { $expected }.
file-gaps = В строке { $line } пробелы стоят не между всеми клетками. Пустую клетку обозначайте цифрой 0.
file-interrupted = Строка { $line } — не ряд клеток, но выше и ниже неё есть ряды.
file-wrong-size = В заголовке указан размер { $stated }, а по рядам выходит { $found }.
file-two-mine-totals = Число мин указано по-разному: { $one } и { $other }.
file-wrong-total = Число мин в заголовке — { $stated }, а в рядах — { $found }.
file-wrong-number = Число в клетке { $cell } строки { $line } не сходится с минами вокруг.
file-several = Похоже, со строки { $line } начинается второе поле. Нужно одно поле, без пустых строк внутри.
file-unclear-line = Неясно, ряд ли клеток в строке { $line }. Оставьте в ней только клетки или удалите её.
file-unclear-symbol = Неясно, что означает «{ $symbol }». Для поля пишите «*» и «.», а для позиции — цифры от 0 до 8, «F» и «.».
file-board-or-position = Это может быть и поле, и позиция. Добавьте число мин, например «mines: 10».
file-evfs = Это файл EVFS с несколькими играми. Сохраните одну из них как EVF.
file-unknown-shape = Форма должна быть square, hex, torus или knight.
file-small-torus = Каждая сторона тора должна быть не меньше { $least }.
file-squares-only = EVF, RAWVF и MBF хранят только поля из квадратов, поэтому эту игру в них не сохранить. В ссылках и тексте форма сохраняется.
