### Choosing a level and a mode.

level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-evil = Адский
level-beginner = Новичок
level-intermediate = Любитель
level-expert = Профессионал
level-pocket = Мини
level-tall = Высокий
level-tower = Башня
level-old-beginner = Ретро-новичок
level-custom = Особый
more-boards = Другие поля
more-boards-note = Другие размеры, другие формы и своё поле
custom-level = Особый уровень
mine-count =
    { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
        [many] { $mines } мин
       *[other] { $mines } мины
    }

width = Ширина
height = Высота
mines = Мины
density = Мины занимают { $density } % клеток. У «Профессионала» — { $expert } %.
start = Начать
width-limit = Ширина должна быть целым числом от { $min } до { $max }.
height-limit = Высота должна быть целым числом от { $min } до { $max }.
mines-limit =
    Такое поле вмещает от 1 до { $max } { $max ->
        [one] мины
        [few] мин
        [many] мин
       *[other] мин
    }.
whole-numbers = Ширина, высота и число мин должны быть целыми.

mode = Режим
mode-no-guess = Без угадывания
mode-random = Случайный
mode-classic = Классический старт
mode-fair = Честная игра
first-cell = Первая клетка
start-opening = С пустой областью
reasoning = Логика
difficulty-gentle = Простая
difficulty-any = Любая
difficulty-tough = Трудная
no-guess-note = Любое поле проходится одной логикой, откуда бы вы ни начали.
gentle-note = Любое поле проходится одной логикой, и на каждом шаге хватает одного-двух чисел.
tough-note = Любое поле проходится одной логикой, но нужна цепочка подлиннее или подсчёт мин.
random-note = Мины лежат как попало, так что, возможно, придётся угадывать.
classic-start-note = Безопасна только сама первая клетка, и, возможно, придётся угадывать.
fair-rule = Если доказуемо безопасных клеток нет, угадывайте без риска.
fair-note = Пока есть доказуемо безопасная клетка, любая догадка — мина.
grade-one-number = Одно число
grade-two-numbers = Два числа
grade-chain = Цепочка
grade-mine-total = Подсчёт мин

dealing = Ищем поле без угадывания…
no-board = При таком числе мин на всех проверенных полях пришлось бы угадывать.
no-tough-board = Трудное поле такого размера и с таким числом мин не нашлось.
deal-failed = Поле не создано: решатель не загрузился или дважды остановился.
fewer-mines = Меньше мин
random-board = Случайное поле
any-difficulty-board = Любая логика
try-again = Повторить
