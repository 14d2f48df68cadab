### Racing a friend’s ghost, or one’s own.

race = Гонка
racer-you = Вы
racer-friend = Друг
racer-best = Рекорд
to-beat = Цель: { $time }
ahead-by = Впереди на { $time }
behind-by = Позади на { $time }
neck-and-neck = Вровень
race-cleared = Поле пройдено
you-won-by = Вы быстрее на { $time }
friend-won-by = Друг быстрее на { $time }
dead-heat = Ничья
friend-wins = Побеждает друг: { $time }.
friend-took = Время друга: { $time }.
own-link = Это ваша собственная ссылка, так что это тренировка. Отправьте её другу, чтобы посоревноваться.
rematch = Реванш
rematch-note = Новое поле. Пройдите его и отправьте другу.
replay-both = Обе записи
send-it-back = Ответить
sent-back = Сапёр: у меня { $own }, у вас { $rival }.
race-best = Гонка с рекордом
race-best-note = Призрак идёт в темпе вашего лучшего времени. Поле новое, игра идёт в зачёт.
