### Best times, statistics, and one game's figures.

best-times = Лучшее время
rank = Место
date = Дата

statistics = Статистика
loading = Загрузка…
unranked = Игры вне зачёта
unranked-note = Тренировки и игры с помощью не ставят рекордов.
no-games = Закончите игру, и она появится здесь.
games = Игры
wins = Победы
levels = Уровни и ваше лучшее время
won-of = Побед: { $wins } из { $games }
win-rate = Доля побед
streak = Серия
best-streak = Лучшая серия
best-time = Лучшее время
median-time = Медиана
time-trend = Время побед, от первой к последней
speed-trend = 3BV/s побед, от первой к последней
spread = Разброс времени побед
trend-in-words = От { $first } ({ $from }) до { $last } ({ $to }).
trend-grouped =
    Каждая точка — медиана примерно { $wins } { $wins ->
        [one] победы
        [few] побед
        [many] побед
       *[other] побед
    }.
charts-later = Графики появятся после двух побед.
game-list = Сыгранные игры
latest-games = Последние игры
show-more = Показать ещё
filter = Показать
all-games = Все игры
no-flag-wins = Победы без флагов
losses = Поражения
order = Сортировка
no-such-games = Таких игр нет.
records = Рекорды
no-flag-time = Время без флагов
mastery = Мастерство
new-record = Новый рекорд:
records-note = Мастерство — наибольшее число побед в 100 играх подряд. Время помечается как везение, если 3BV поля меньше { $bbbv }.
lucky = Везение
lucky-board = Везение: 3BV { $bbbv }
lucky-note = На этом уровне редки поля, где нужно так мало кликов.

result-won = Победа
result-lost = Поражение
result-abandoned = Брошена
practice = Тренировка
assisted = С помощью
assisted-practice = Тренировка с помощью

game-figures = Статистика игры
game-gone = Этой игры больше нет в истории.
time-note = От первой открытой клетки до последнего хода.
estimated-time = Расчётное время
estimated-time-short = Прогноз
this-game = Эта игра
clicks-a-second = Клики/с
cleared = Пройдено
estimated-time-note = Сколько заняло бы всё поле в таком темпе.
bbbv = 3BV
bbbv-note = Минимум левых кликов, чтобы пройти это поле.
solved-bbbv-note = Решённая вами часть 3BV, то есть минимума левых кликов для этого поля.
speed = 3BV/s
speed-note = Ваша скорость: решённые 3BV в секунду.
clicks = Клики
clicks-note = Левые, правые и аккорды, включая холостые.
efficiency = Эффективность
efficiency-note = Решённые 3BV на клик. С аккордами бывает выше 100 %.
correctness = Точность
correctness-note = Доля полезных кликов.
throughput = Отдача
throughput-note = Решённые 3BV на полезный клик.
openings = Пустые области
openings-note = Области, которые открываются одним кликом.
islands = Острова
islands-note = Группы чисел, которые не открываются ни с одной пустой областью.
zini = ZiNi
zini-note = Примерный минимум кликов для этого поля с флагами и аккордами.
no-flags = Без флагов
no-flags-note = Сыграна ли игра без единого флага.
grade-note = Самый трудный шаг, нужный на этом поле
yes = Да
no = Нет
not-read-yet = Более старые игры ещё не загружены.
