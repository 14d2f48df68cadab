### The daily board.

daily = Поле дня
daily-board = Поле дня
daily-boards = Поля дня
daily-puzzle = Задача дня
daily-note = Одно поле для всех. Пройдите его сегодня, чтобы продлить серию.
streak-waits = Пройдите поле сегодня, с любой попытки, и день войдёт в серию.
daily-invitation = Начните с отмеченной клетки. За чистую первую попытку — звезда.
new-day = Начался новый день, так что это сегодняшнее поле.
today = Сегодня
todays-board = Поле на сегодня
play = Играть
go-on = Продолжить
see-result = Итог
practise-again = Тренировка
solve = Решить
solve-again = Ещё раз
your-month = Ваш месяц
cleared-in = Пройдено за { $time }
daily-lost = Взрыв через { $time }
daily-unfinished = Не закончено
daily-unplayed = Ещё не сыграно
with-help = с помощью
played-later = сыграно позже
cleared-on-retry = затем пройдено
day-streak =
    { $days ->
        [1] Серия: 1 день
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
daily-streak = Серия
daily-best-streak = Лучшая серия
start-a-streak = Начните серию
stars = Звёзды
trophy-bronze = Бронза
trophy-silver = Серебро
trophy-gold = Золото
stars-to-trophy =
    { $stars ->
        [one] { $trophy }: ещё { $stars } звезда
        [few] { $trophy }: ещё { $stars } звезды
       *[other] { $trophy }: ещё { $stars } звёзд
    }
by-weekday = Ваше время по дням недели
first-tries = Первые попытки
streak-note = Поле, пройденное в свой день с любой попытки, продлевает серию. Один пропуск в неделю прощается. За победу с первой попытки без помощи — звезда.
daily-shared = Сапёр, поле дня { $date }
share-result = Поделиться
previous-month = Предыдущий месяц
next-month = Следующий месяц
