summary = Итог
advice-pattern = Заминки отняли { $time }, больше всего на шаблоне «{ $pattern }».
advice-searching = Заминки отняли { $time }, больше всего там, где хватало одного числа.
advice-guesses = Заминки отняли { $time }, больше всего там, где надо было угадывать. Решайтесь быстрее.
advice-unused-flags = Ставьте флаги только для аккордов. Лишние флаги отняли { $time } (всего { $flags }).
advice-long-trips = Сначала доделайте то, что рядом. Дальние переходы отняли { $time }.
advice-last-move = Темп был ровным. Подвёл последний ход.
advice-none = Ровная игра: ни одна привычка не отняла и двадцатой части времени.
drill-it = Отработать
try-run = В спринт
steady-play = Ровная игра
habit-stalls = Заминки
habit-unused-flags = Лишние флаги
habit-long-trips = Дальние переходы
pace = Ход игры
pace-beside-best = Пунктир: ваш рекорд, { $time }
par = Эталон
last-games = Ваши последние игры
saving =
    { $habit ->
        [stalls] Без заминок выходило бы { $without } вместо обычных { $with }.
        [unused_flags] Без лишних флагов выходило бы { $without } вместо обычных { $with }.
       *[long_trips] Без дальних переходов выходило бы { $without } вместо обычных { $with }.
    }
usual-loss = Самая частая причина поражений ({ $count } из { $losses }): { $cause ->
        [slip] мина, которую показывало одно число.
        [pattern] мина, которую показывал шаблон.
        [flag] аккорд с ошибочным флагом.
        [needless] догадка при наличии безопасной клетки.
       *[forced] вынужденная догадка.
    }
pattern-times = Сколько времени занимает каждый шаблон. Выберите один, чтобы отработать.
down-from = быстрее: было { $time }
up-from = медленнее: было { $time }
your-slow-positions = Ваши заминки
slow-position = Здесь вы замешкались. Откройте доказуемо безопасную клетку.
run = Спринт
new-run = Новый спринт
daily-run = Спринт дня
run-note = Три минуты, всё сложнее
run-rules = Три минуты с первого хода. Ошибка стоит десять секунд.
drill-rules = Одна минута с первого хода.
untimed-rules = { $positions } { $positions ->
    [one] позиция
    [few] позиции
   *[other] позиций
} в своём темпе.
workout-clock = На время
without-clock = без часов
score = Счёт: { $score }
best-score = Рекорд: { $score }
friends-score = Друг: { $score }
workout-over = { $name }: ваш счёт
reaction = Реакция: { $time }
time-before = раньше: { $time }
see-misses = Ошибки ({ $misses })
miss-of = Ошибка { $nth } из { $misses }
next-miss = Дальше
