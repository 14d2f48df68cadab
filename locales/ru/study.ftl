### The coach's panel. What the coach itself says is in coach.ftl.

coach-panel = Тренер
hint = Подсказка
close-hint = Закрыть подсказку
why = Почему?
play-it = Сыграть
hint-done = Готово
previous-step = Предыдущий шаг
next-step = Следующий шаг
odds = Вероятности мин
odds-note = На всех закрытых клетках. Игра получит пометку «С помощью».
hide-odds = Скрыть вероятности
odds-exact = В каждой клетке — точная вероятность мины в процентах.
odds-estimated = Вероятности примерные: позиция слишком запутанна для расчёта.
odds-are-estimates = Вероятности примерные
coach-failed = Тренер не смог ответить: решатель не загрузился или дважды остановился.
ruling-failed = Ход не сделан: решатель не загрузился или дважды остановился.
guess-refused = Ход не сделан: позиция слишком сложна, чтобы сделать эту догадку безопасной. Попробуйте другую клетку.

review = Разбор
back-to-game = Назад к игре
undo = Отменить
retry = Заново
play-on = Доиграть
judging = Оцениваем…
move-of = Ход { $move } из { $moves }: { $verdict }
after-pause = { $title }, пауза { $seconds } с
wasted-note = Этот клик ничего не даёт.
tally =
    { $proved ->
        [one] { $proved } доказанный ход
        [few] { $proved } доказанных хода
        [many] { $proved } доказанных ходов
       *[other] { $proved } доказанных хода
    }, { $needless ->
        [one] { $needless } лишняя догадка
        [few] { $needless } лишние догадки
        [many] { $needless } лишних догадок
       *[other] { $needless } лишние догадки
    }, { $forced ->
        [one] { $forced } вынужденная
        [few] { $forced } вынужденные
        [many] { $forced } вынужденных
       *[other] { $forced } вынужденные
    }, { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
        [many] { $mistakes } ошибок
       *[other] { $mistakes } ошибки
    } и { $wasted ->
        [one] { $wasted } холостой клик
        [few] { $wasted } холостых клика
        [many] { $wasted } холостых кликов
       *[other] { $wasted } холостых клика
    }.
tally-unjudged =
    { $moves ->
        [one] { $moves } ход не удалось оценить.
        [few] { $moves } хода не удалось оценить.
       *[other] { $moves } ходов не удалось оценить.
    }
timeline = Шкала ходов
previous-key-moment = Предыдущий важный момент
next-key-moment = Следующий важный момент
previous-move = Предыдущий ход
next-move = Следующий ход
play-replay = Воспроизвести запись
pause-replay = Приостановить запись
replay-speed = Скорость: { $speed }

watch-par = Смотреть
back-to-review = Назад к разбору
par-alone = Эталон: { $par }
par-click = Эталон, клик { $click } из { $clicks }
par-note = Эталон — найденный минимум кликов при известных минах.
par-extra-clicks = Эталон знает, где мины. Рамки показывают, где в этой игре ушло больше кликов.
clicks-against-par =
    { $clicks ->
        [one] { $clicks } клик
        [few] { $clicks } клика
        [many] { $clicks } кликов
       *[other] { $clicks } клика
    }, эталон { $par }

verdict-first-move = первый ход
verdict-proved = доказан
verdict-needless-guess = лишняя догадка
verdict-forced-guess = вынужденная догадка
verdict-guessed-flag = флаг наугад
verdict-mistake = ошибка
verdict-wasted = холостой клик
verdict-unjudged = слишком запутанно
verdict-failed = без оценки

learn = Учёба
lessons = Уроки, по минуте каждый
lessons-done = Пройдено уроков: { $done } из { $all }
next-topic = Далее: { $topic }
drills = Упражнения по минуте
finished = Готово
solved = Решено: { $count }
topic-numbers = Числа
topic-flags = Флаги
topic-chords = Аккорды
topic-holes = Дырки
topic-whole-board = Целое поле
topic-reduction = Упрощение
topic-chains = Цепочки
topic-counting = Подсчёт
lesson-chords = Много клеток сразу
lesson-one-one = Две 1, одна мина
lesson-one-two = 2 рядом с 1
lesson-one-two-one = 2 между двумя 1
lesson-one-two-two-one = Две 2 между двумя 1
lesson-reduction = Вычтите флаги
lesson-holes = Сквозь просвет
lesson-chains = А что, если?
lesson-counting = Сосчитайте остаток
your-mistakes = Ваши ошибки
mistakes-waiting =
    { $count ->
        [one] { $count } позиция ждёт решения
        [few] { $count } позиции ждут решения
        [many] { $count } позиций ждут решения
       *[other] { $count } позиции ждут решения
    }
no-mistakes = Если вы проиграете там, где выручила бы логика, позиция будет возвращаться сюда, пока вы её не решите.
nothing-to-practise = Этой игры уже нет в истории или в ней не было безопасной клетки, поэтому она убрана из списка.
not-that-one = Не эта. Попробуйте ещё
show-teaching = Урок
only-flags = В этом уроке только ставьте флаги. Найдите все мины.
only-chords = В этом уроке клетки открывает только число, у которого есть все флаги. { how-to-chord }
how-to-chord =
    { $press ->
        [tap] Для аккорда коснитесь самого числа.
       *[click] Для аккорда кликните по самому числу.
    }
how-to-open =
    { $press ->
        [tap] Коснитесь клетки, чтобы открыть её.
        [hold] Удерживайте клетку, чтобы открыть её.
       *[click] Кликните по клетке, чтобы открыть её.
    }
well-done = Отлично
lesson-done = Вот и весь урок.
course-done = Вы прошли весь курс!
course-done-note = Теперь вы знаете всё, что нужно для поля без угадывания. Скорость придёт с упражнениями.
second-chance-done = Эта клетка была доказуемо безопасна.
mistake-returns = Эта клетка была доказуемо безопасна. Позиция будет возвращаться, пока вы не решите её с первого раза.
next-lesson = Дальше
play-a-game = Играть
another = Ещё
all-lessons = Все темы
find-safe-cell = Откройте доказуемо безопасную клетку.
second-chance = В этой позиции вы проиграли. Откройте доказуемо безопасную клетку.

analysis = Анализ
ask-mine-total = Сколько всего мин на этом поле, включая отмеченные флагами? Это нужно для вероятностей, а для подсказки — не всегда.
analysis-how = Выберите клетку, чтобы увидеть ближайшую подсказку. Мины неизвестны, поэтому ничего не открывается.
numbers-clash = Такого поля не бывает: числа в рамках не могут сойтись все сразу.
total-clash = Столько мин здесь быть не может. Числа допускают не меньше { $fewest } и не больше { $most }.
whole-mines = Введите целое число мин, до 65 025.
