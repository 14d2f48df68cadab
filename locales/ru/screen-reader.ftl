### What only a screen reader says.

board-name =
    Минное поле, { $width } на { $height }, { $mines } { $mines ->
        [one] мина
        [few] мины
        [many] мин
       *[other] мины
    }
board-name-no-total = Минное поле, { $width } на { $height }
ear-tools = Инструменты поля
go-to-board = Перейти к полю
unflag = Снять флаг
cell-name = { $tile }, строка { $row }, столбец { $column }
number-needs = { $need ->
    [0] Все флаги стоят
   *[other] Нужно ещё { $need }
}, закрыто: { $covered }
number-has = Флагов: { $flags }, закрыто: { $covered }
tile-covered = Закрыта
tile-flag = Флаг
tile-question = Знак вопроса
tile-empty = Пусто
tile-blank = Открыта, число скрыто
tile-hole = Нет клетки
tile-mine = Мина
tile-exploded = Взорванная мина
tile-wrong-flag = Неверный флаг
cell-odds = вероятность мины { $percent } %
cell-odds-about = вероятность мины около { $percent } %
row-and-column = строка { $row }, столбец { $column }
place-row = Строка { $number }
place-column = Столбец { $number }
place-colour = { $colour ->
    [0] Фиолетовый
    [1] Синий
   *[other] Коричневый
}
place-block = Квадрат от строки { $row }, столбца { $column }
count-of-place = { $place }: { $count ->
    [one] { $count } мина
    [few] { $count } мины
   *[other] { $count } мин
}, флагов: { $flags }, закрыто: { $covered }

mark-ring = Обведена
mark-group = Заштрихована
mark-safe = Безопасна
mark-mine = Доказанная мина
mark-supposed-safe = Была бы безопасна
mark-supposed-mine = Была бы мина
mark-wrong = Ошибка
mark-doubted = Под вопросом
mark-outlined = В рамке
mark-term = Группа с числом { $count }
said-letter = { $letter } — { $place }.
said-more = и ещё { $cells }

said-opened =
    { $cells ->
        [one] Открыта { $cells } клетка.
        [few] Открыты { $cells } клетки.
        [many] Открыто { $cells } клеток.
       *[other] Открыты { $cells } клетки.
    }
said-between = От: { $first }. До: { $last }.
said-opened-one = Открыто: { $tile }.
said-flagged =
    Флаг поставлен. { $mines ->
        [one] Осталась { $mines } мина.
        [few] Осталось { $mines } мины.
        [many] Осталось { $mines } мин.
       *[other] Осталось { $mines } мины.
    }
said-unmarked =
    Метка снята. { $mines ->
        [one] Осталась { $mines } мина.
        [few] Осталось { $mines } мины.
        [many] Осталось { $mines } мин.
       *[other] Осталось { $mines } мины.
    }
said-question =
    Знак вопроса. { $mines ->
        [one] Осталась { $mines } мина.
        [few] Осталось { $mines } мины.
        [many] Осталось { $mines } мин.
       *[other] Осталось { $mines } мины.
    }
said-no-chord = Ничего не открыто: флагов вокруг клетки должно быть столько, сколько показывает её число.
said-flag-in-the-way = Клетка с флагом остаётся закрытой.
said-nothing = Ничего не изменилось.
said-new-game = Новая игра. { $board }.
said-resumed = Время пошло.
said-rubbed-out = Стёрто.
said-undone = Один шаг отменён.
said-right = Верно. Счёт: { $score }.
said-wrong = Неверно. Следующая позиция.

said-neighbour = { $direction }: { $tile }.
said-run = { $cells ->
    [1] { $tile }
   *[other] { $tile }, подряд { $cells }
}
said-mines-left = { $mines ->
    [one] Осталась { $mines } мина
    [few] Осталось { $mines } мины
   *[other] Осталось { $mines } мин
}.
said-time = На таймере { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
}.
said-no-other-number = Других незаконченных чисел нет.
direction-above-left = Сверху слева
direction-above = Сверху
direction-above-right = Сверху справа
direction-left = Слева
direction-right = Справа
direction-below-left = Снизу слева
direction-below = Снизу
direction-below-right = Снизу справа
direction-far = { $direction }, через одну
direction-leap =
    { $rows } { $way ->
        [up] вверх
       *[down] вниз
    }, { $columns } { $side ->
        [left] влево
       *[right] вправо
    }
