### Why a file or a pasted text was not opened.

file-is-backup = Es una copia de seguridad. Impórtala desde «{ backup }», en «{ files }».
file-too-large = Supera los { $megabytes } MB.
file-too-long = Es demasiado largo para un tablero o una posición. Los límites son { $lines } líneas y { $megabytes } MB.
file-empty = No contiene nada.
file-foreign = No es una repetición, un tablero ni una posición en ningún formato conocido.
file-cut = El contenido está incompleto.
file-version = Usa la versión { $version } de su formato, que esta app no conoce.
file-mines = Sus minas no encajan en su tablero.
file-event = Uno de sus eventos de ratón está dañado.
file-line = La línea { $line } está dañada.
file-rule = Se jugó con la regla «{ $rule }», que no se puede reproducir aquí.
file-recursion = Se jugó con acordes o banderas en modo recursivo, algo que no se puede reproducir aquí.
file-changing-board = Su tablero cambia durante la partida, algo que no se puede reproducir aquí.
file-no-layout = Este ID de partida no contiene minas. Cópialo después del primer clic.
file-no-cells = Su tablero no tiene casillas.
file-side-too-long = Un tablero tiene como máximo { $most } casillas por lado.
file-no-safe-cell = Su tablero no tiene ninguna casilla segura.
file-symbol = La línea { $line } contiene «{ $symbol }», que no es ningún tipo de casilla.
file-ragged-row =
    { $found ->
        [one] La fila { $row } tiene { $found } casilla, pero la primera tiene { $expected }.
       *[other] La fila { $row } tiene { $found } casillas, pero la primera tiene { $expected }.
    }
file-ragged-line =
    { $found ->
        [one] La línea { $line } tiene { $found } casilla, pero la primera fila tiene { $expected }.
       *[other] La línea { $line } tiene { $found } casillas, pero la primera fila tiene { $expected }.
    }
file-gaps = La línea { $line } tiene espacios entre algunas casillas, pero no entre todas. Escribe las casillas vacías como 0.
file-interrupted = La línea { $line } no es una fila de casillas, pero tiene filas encima y debajo.
file-wrong-size = El encabezado dice { $stated }, pero las filas forman { $found }.
file-first-cell-outside = La primera casilla que indica el encabezado está fuera del tablero. Las casillas se cuentan desde 0,0.
file-two-mine-totals = Se indican dos totales de minas: { $one } y { $other }.
file-wrong-total = El total de minas del encabezado es { $stated }, pero en las filas hay { $found }.
file-wrong-number = El número de la casilla { $cell } de la línea { $line } no cuadra con las minas que lo rodean.
file-several = Parece que en la línea { $line } empieza otro tablero. Pon uno solo, sin líneas en blanco dentro.
file-unclear-line = No está claro si la línea { $line } es una fila de casillas. Deja en ella solo las casillas, o quítala.
file-puzzle-rule = Es un puzle con una regla propia, y una posición no puede tenerla.
file-unclear-symbol = No está claro qué significa «{ $symbol }». Usa «*» y «.» para un tablero, o del 0 al 8, «F» y «.» para una posición.
file-board-or-position = Podría ser un tablero o una posición. Añade su total de minas, como en «mines: 10».
file-evfs = Es un archivo EVFS con varias partidas. Guarda una de ellas como EVF.
file-unknown-shape = La forma debe ser square, hex, torus o knight.
file-small-torus = Cada lado de un toroide debe medir al menos { $least }.
file-squares-only = EVF, RAWVF y MBF solo admiten tableros de cuadrados, así que esta partida no se puede guardar en esos formatos. Sus enlaces y su texto sí conservan la forma.
