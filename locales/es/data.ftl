### Backups, and faults in storage.

backup = Copia y datos
your-data = Tus datos
files = Archivos y copias
backup-note = Todo se guarda solo en este dispositivo. Una copia de seguridad lo protege y te permite llevarlo a otro.
separate-storage = En un iPhone o iPad, la app instalada no comparte datos con Safari: exporta una copia en Safari y luego impórtala en la app.
export = Exportar una copia
export-note = Ajustes, mejores tiempos, lecciones y todas las partidas, en un archivo.
import = Importar una copia
import-note = Se suma a lo que ya hay. Hasta { $megabytes } MB.
export-csv = Exportar partidas en CSV
export-csv-note = Una fila por partida, para una hoja de cálculo.
protect = Proteger mis datos
protect-note = Pide al navegador que no los borre si falta espacio.
erase = Borrar todo
erase-note = Ajustes, mejores tiempos, lecciones, historial y la partida en curso.
erase-question = ¿Borrar de este dispositivo tus ajustes, tus mejores tiempos y todas las partidas? No se puede deshacer.
erase-confirm = Borrar

working = Procesando…
exported =
    { $games ->
        [one] Se exportó { $games } partida.
       *[other] Se exportaron { $games } partidas.
    } Comprueba que el navegador haya guardado el archivo.
exported-no-history = Se exportó, pero sin el historial, que este navegador no permitió abrir.
imported =
    { $new ->
        [one] Se importó { $new } partida nueva
       *[other] Se importaron { $new } partidas nuevas
    }; { $known } ya { $known ->
        [one] estaba
       *[other] estaban
    } aquí.
imported-others = Nuevo en este dispositivo: { $list }.
count-best-times =
    { $count ->
        [one] { $count } mejor tiempo
       *[other] { $count } mejores tiempos
    }
count-dailies =
    { $count ->
        [one] { $count } resultado diario
       *[other] { $count } resultados diarios
    }
count-puzzles =
    { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    }
count-lessons =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
count-drills =
    { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
count-runs =
    { $count ->
        [one] { $count } esprint
       *[other] { $count } esprints
    }
count-mistakes =
    { $count ->
        [one] { $count } error para practicar
       *[other] { $count } errores para practicar
    }
count-settings =
    { $count ->
        [one] { $count } ajuste
       *[other] { $count } ajustes
    }
import-interrupted = Al abrir esta página había una importación sin terminar. Importa el archivo otra vez para completarla; nada se duplica.
protected = El navegador aceptó conservar tus datos.
not-protected = El navegador se negó. Quizá acepte si instalas la app; mientras tanto, guarda una copia de seguridad.
erased = Se borró todo.

not-imported = No se importó nada. { $reason }
backup-too-large = El archivo supera los { $megabytes } MB.
backup-foreign = El archivo no es una copia de seguridad de esta app.
backup-cut = El archivo está incompleto.
backup-broken = El archivo está dañado en la línea { $line }.
backup-newer = El archivo es de una versión más reciente de esta app. Actualízala primero.
backup-bad-settings = Los ajustes del archivo están dañados.
backup-bad-progress = El progreso de aprendizaje del archivo está dañado.
backup-bad-dailies = Los resultados diarios del archivo están dañados.
backup-bad-puzzles = Los puzles del archivo están dañados.
backup-bad-best-time = El mejor tiempo n.º { $nth } del archivo está dañado.
backup-bad-game = La partida n.º { $nth } del archivo está dañada.
cause-full = No hay suficiente espacio de almacenamiento.
cause-blocked = Este navegador bloquea el almacenamiento.

storage-blocked = Este navegador bloquea parte del almacenamiento. Se guardan tus partidas, pero no tus ajustes.
storage-full = Parte del almacenamiento está llena. Se siguen guardando tus partidas, pero no los nuevos ajustes.
history-blocked = Este navegador bloquea el historial. Hasta que vuelva a funcionar, tus partidas esperan en un almacén más pequeño.
history-full = El historial está lleno. Hasta que haya espacio, las partidas nuevas esperan en un almacén más pequeño.
history-failed = El navegador no pudo leer o escribir el historial de partidas.
history-vanished = Tu historial desapareció: el navegador lo borró. Una copia de seguridad lo recupera.
short-lived-data = Safari borra tus partidas tras siete días sin visitas. Instala la app desde el menú Compartir o guarda una copia.
nothing-kept = { $cause } Puedes jugar, pero no se guardan las nuevas partidas, mejores tiempos ni ajustes.
data-damaged = Algunos datos guardados estaban dañados y se apartaron. El resto se cargó.
data-newer = Algunos datos guardados son de una versión más reciente de esta app. Quedan intactos hasta que la actualices.
game-set-aside = Tu última partida detuvo la app dos veces, así que se apartó.
safe-mode = La app se detenía una y otra vez, así que esta pestaña funciona sin tus datos guardados. Siguen intactos, y no se guarda nada nuevo.
