### The game screen.

app-title = Сапёр
mines-left = Мины
time = Время
new-game = Новая игра
change-level = { $level }: сменить уровень
level-short = Уровень
dig = Копать
flag = Флаг
flag-mode = Режим флагов
mute = Без звука
menu = Меню
close = Закрыть
back = Назад
cancel = Отмена
zoom-in = Приблизить
zoom-out = Отдалить
zoom-fit = По размеру экрана
pan-up = Показать выше
pan-right = Показать правее
pan-down = Показать ниже
pan-left = Показать левее
pause = Пауза
paused = Пауза
resume = Продолжить
install = Установить игру
face = Начать заново
files-short = Файлы
help-short = Справка

won = Победа!
lost = Вы подорвались
new-best = Рекорд!
new-best-by = Рекорд! Быстрее на { $time }
best-time-place = Ваш { $place }-й результат
place-short = № { $place }
off-best = { $time } до рекорда
quicker-than-usual = На { $time } быстрее обычного
slower-than-usual = На { $time } дольше обычного
usual-time = Ваше обычное время
play-again = Ещё раз
share-win = Поделиться
try-level = Дальше: { $level }
wins-in-a-row =
    { $wins ->
        [one] { $wins } победа подряд
        [few] { $wins } победы подряд
       *[other] { $wins } побед подряд
    }
same-for-everyone = Сегодня у всех одно и то же
mistake-waits = Исправьте проигранную позицию
finish-puzzle = Дорешать задачу
lost-provable = Мину можно было вычислить
lost-misled = Аккорд по неверному флагу
lost-needless = Угадывать было незачем
lost-forced = Пришлось угадывать: { $risk } % (минимум { $least } %)
lost-unlucky = Пришлось угадывать: { $risk } %, меньше не было
show-me = Показать
learn-this = К уроку
mistake-kept = Эта позиция сохранена в разделе «Учёба».

seconds = { $seconds } с
milliseconds = { $ms } мс

no-flags-left = Флаги кончились. Сначала снимите один.
first-cell-is-safe = Первая клетка безопасна, смело начинайте.
nothing-open = Пока ничего не открыто, любой ход — догадка.
start-here = Это поле начинается с отмеченной клетки.
game-shelved = Вы не закончили игру.
take-back = Вернуться
update-ready = Готова новая версия.
update = Обновить
outdated = Приложение обновлено. Перезагрузите страницу, чтобы продолжить: игра сохранена.
worker-restarted = Решатель остановился и был перезапущен.

take-back-last = Вернуться к отложенной игре
shelf = Отложенные игры
shelf-note = Выберите, какую продолжить. Текущая игра пока подождёт здесь.
shelf-empty = Отложенных игр нет.
shelf-cleared = Пройдено { $share }
shelf-given-up = Поражение, пока не вернётесь

strip-proved = Все ходы доказаны
strip-cells-proved = Все открытые клетки доказаны
strip-unjudged = Часть ходов не удалось оценить
strip-undone =
    { $mines ->
        [one] { $mines } взрыв отменён
        [few] { $mines } взрыва отменено
       *[other] { $mines } взрывов отменено
    }
strip-one-click = Пройдено одним кликом
strip-needless =
    { $guesses ->
        [one] { $guesses } лишняя догадка
        [few] { $guesses } лишние догадки
        [many] { $guesses } лишних догадок
       *[other] { $guesses } лишние догадки
    }
strip-forced =
    { $guesses ->
        [one] { $guesses } вынужденная догадка
        [few] { $guesses } вынужденные догадки
        [many] { $guesses } вынужденных догадок
       *[other] { $guesses } вынужденные догадки
    }

flag-tip = Нашли мину? { how-to-flag }
how-to-flag =
    { $press ->
        [hold] Удерживайте клетку, чтобы поставить флаг.
        [tap] Коснитесь клетки, чтобы поставить флаг.
       *[right-click] Поставьте флаг правым кликом или клавишей F.
    }
got-it = Понятно
