any-board = ¿Sin salida en otro juego?
any-board-note = Trae una captura y obtén una casilla segura
any-board-about = Trae una captura de cualquier buscaminas. Verás una casilla segura y por qué lo es.
choose-picture = Elegir una captura
paste-picture = Pegar
last-board = Volver a tu último tablero
picture-stays = La imagen se lee en este dispositivo, y no se envía ni se guarda.
by-hand = O introdúcelo a mano
by-hand-note = Puedes cambiar el tamaño después. Puede bastar con una parte del tablero.
picture-too-large = Esa imagen tiene más de 40 megapíxeles. Recórtala o haz una captura.
picture-damaged = No se pudo abrir esa imagen. Prueba con un PNG o un JPEG.
picture-no-board = No se encontró ningún tablero en esta imagen. Necesita casillas cuadradas y algunos números a la vista.
picture-unclear = No se distinguen las casillas de esta imagen. Una captura nítida se lee mejor que una foto.
reader-failed = La parte de la app que lee imágenes no se cargó o se detuvo. La primera vez necesita conexión.
mark-corners = Marcar las esquinas
mark-corners-how = Arrastra las esquinas del marco a las del tablero.
read-marked = Leer esta parte
is-this-your-board = ¿Es este tu tablero?
enter-board = Introduce tu tablero
check-how = Elige una casilla para cambiarla.
check-cut = Elige una casilla para cambiarla. El tablero sigue más allá de un lado punteado.
cells-in-doubt = { $cells ->
    [one] Hay { $cells } casilla dudosa.
   *[other] Hay { $cells } casillas dudosas.
}
what-is-cell = ¿Qué es esta casilla?
what-is-symbol = ¿Qué significa «{ $symbol }»?
what-was-found = ¿Qué encontraste aquí?
also-alike = { $cells ->
    [one] También { $cells } casilla igual
   *[other] También las { $cells } casillas iguales
}
close-keypad = Cerrar el teclado
thats-right = Es correcto
check-doubts = Revisar
show-safe-cell = Ver una casilla segura
your-picture = Imagen
mines-in-all = Minas en total
mines-unflagged = Minas restantes
if-known = opcional
size-and-sides = Tamaño y lados
cut-sides = Lados cortados
cut-sides-note = Si esto es solo una parte del tablero, indica por dónde sigue. Así no se deduce nada de ese borde.
side-top = Arriba
side-right = Derecha
side-bottom = Abajo
side-left = Izquierda
safe-to-open = { $cells ->
    [one] La casilla con ✓ es segura. Ábrela en tu juego y elígela aquí para anotar su número.
   *[other] Las casillas con ✓ son seguras. Ábrelas en tu juego y elige una aquí para anotar su número.
}
enter-found = Seguir
wrong-flags = { $flags ->
    [one] La bandera enmarcada está mal. Una pista dice por qué.
   *[other] Las { $flags } banderas enmarcadas están mal. Una pista dice por qué.
}
analysis-of-part = Elige una casilla para ver la pista más cercana. Las probabilidades necesitan todo el tablero.
edit-board = Editar
share-position = Compartir la posición
