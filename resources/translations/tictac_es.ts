<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About TicTac</source>
        <translation>Acerca de TicTac</translation>
    </message>
    <message>
        <source>The computer players are at full strength.</source>
        <translation>La máquina juega con toda su fuerza.</translation>
    </message>
    <message>
        <source>The computer players are weaker until their search has been compiled. The terminal that started TicTac tells more.</source>
        <translation>La máquina es más débil hasta que se compile su búsqueda. El terminal desde el que se inició TicTac da más detalles.</translation>
    </message>
    <message>
        <source>The computer players run uncompiled, so they are weaker. For full strength, install a C compiler and then TicTac again.</source>
        <translation>La máquina juega con código sin compilar, así que es más débil. Para que tenga toda su fuerza, instala un compilador de C y vuelve a instalar TicTac.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Python {python}, and with Qt {qt} and PySide6 under the GNU LGPL 3.</source>
        <translation>Software libre con licencia MIT. Hecho con Python {python}, y con Qt {qt} y PySide6 bajo la GNU LGPL 3.</translation>
    </message>
    <message>
        <source>Classic tic-tac-toe and {games}, for two or three players.</source>
        <translation>Tres en raya clásico y {games}, para dos o tres jugadores.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>ActivityManager</name>
    <message>
        <source>The coach keeps stopping. Your game is not affected.</source>
        <translation>El entrenador se detiene una y otra vez. Esto no afecta a tu partida.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>The numbers show how it may go on.</source>
        <translation>Los números muestran cómo puede seguir.</translation>
    </message>
    <message>
        <source>Hint: you can win right now. Where?</source>
        <translation>Pista: puedes ganar ya. ¿Dónde?</translation>
    </message>
    <message>
        <source>Hint: {player} is about to win. Where?</source>
        <translation>Pista: {player} está a punto de ganar. ¿Dónde?</translation>
    </message>
    <message>
        <source>Hint: you can make two threats at once.</source>
        <translation>Pista: puedes crear dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>Hint: only one line is safe to give.</source>
        <translation>Pista: solo hay una línea segura que dar.</translation>
    </message>
    <message>
        <source>Hint: in some lines {player} would win. Avoid them.</source>
        <translation>Pista: en algunas líneas ganaría {player}. Evítalas.</translation>
    </message>
    <message>
        <source>Hint: you can leave {player} no safe line to give.</source>
        <translation>Pista: puedes dejar a {player} sin línea segura que darte.</translation>
    </message>
    <message>
        <source>Hint: {player} is about to make two threats at once.</source>
        <translation>Pista: {player} va a crear dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>Hint: there is only one move.</source>
        <translation>Pista: solo hay una jugada.</translation>
    </message>
    <message>
        <source>Hint: you have a sure way to win. Can you find it?</source>
        <translation>Pista: tienes una victoria segura. ¿La ves?</translation>
    </message>
    <message>
        <source>Hint: no line is safe. Pick one where the win is hard to see.</source>
        <translation>Pista: ninguna línea es segura. Elige una donde cueste ver la victoria.</translation>
    </message>
    <message>
        <source>Hint: you can get one mark away from a win.</source>
        <translation>Pista: puedes quedarte a una ficha de ganar.</translation>
    </message>
    <message>
        <source>Hint: set a trap! Find a move that lets {player} go wrong.</source>
        <translation>Pista: ¡pon una trampa! Busca una jugada con la que {player} pueda fallar.</translation>
    </message>
    <message>
        <source>Hint: look for the move that is hardest to beat.</source>
        <translation>Pista: busca la jugada más difícil de vencer.</translation>
    </message>
    <message>
        <source>Hint: look for a move that gives you more ways to win.</source>
        <translation>Pista: busca una jugada que te dé más formas de ganar.</translation>
    </message>
    <message>
        <source>Hint: {move} wins now.</source>
        <translation>Pista: {move} gana ya.</translation>
    </message>
    <message>
        <source>Hint: {move} blocks {player}, who would win there.</source>
        <translation>Pista: {move} bloquea a {player}, que ganaría ahí.</translation>
    </message>
    <message>
        <source>Hint: {move} makes more than one threat: {squares}.</source>
        <translation>Pista: {move} crea varias amenazas: {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: {move} forces a win in %n move(s).</source>
        <translation>
            <numerusform>Pista: {move}. Fuerza la victoria en %n jugada.</numerusform>
            <numerusform>Pista: {move}. Fuerza la victoria en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move} forces a win.</source>
        <translation>Pista: {move}. Fuerza la victoria.</translation>
    </message>
    <message>
        <source>Hint: {move} is the only safe line.</source>
        <translation>Pista: la {move} es la única línea segura.</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from a winning square.</source>
        <translation>Pista: {move}. Aleja a {player} de una casilla ganadora.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win on {squares}.</source>
        <translation>Pista: {move} te prepara para ganar en {squares}.</translation>
    </message>
    <message>
        <source>Hint: to keep the game even, look at {line}.</source>
        <translation>Pista: para mantener el empate, mira la {line}.</translation>
    </message>
    <message>
        <source>Hint: {move} sets a trap. Now {player} can go wrong.</source>
        <translation>Pista: {move}. Es una trampa: {player} puede fallar.</translation>
    </message>
    <message>
        <source>Hint: {move} puts up the best fight.</source>
        <translation>Pista: {move}. Así resistes mejor.</translation>
    </message>
    <message>
        <source>Hint: {move} looks best, but it is not a sure win.</source>
        <translation>Pista: {move}. Parece lo mejor, pero no es victoria segura.</translation>
    </message>
    <message>
        <source>Hint: no line is safe. Try {move}, and hope that {player} misses it.</source>
        <translation>Pista: ninguna línea es segura. Prueba la {move}, a ver si {player} no lo ve.</translation>
    </message>
    <message>
        <source>Hint: {move} leaves {player} no safe line to give.</source>
        <translation>Pista: {move}. Deja a {player} sin línea segura que darte.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from making two threats there.</source>
        <translation>Pista: {move} impide que {player} cree ahí dos amenazas.</translation>
    </message>
    <message>
        <source>Hint: {move} is the only move.</source>
        <translation>Pista: {move}. Es la única jugada.</translation>
    </message>
    <message>
        <source>Hint: {move} holds the draw, and nothing does better.</source>
        <translation>Pista: {move}. Mantiene el empate, y no hay nada mejor.</translation>
    </message>
    <message>
        <source>Not proven: an estimated score of {percent}%.</source>
        <translation>Sin demostrar: se estima un {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Proven: a draw.</source>
        <translation>Demostrado: empate.</translation>
    </message>
    <message>
        <source>Proven: a win.</source>
        <translation>Demostrado: victoria.</translation>
    </message>
    <message>
        <source>Proven: a loss.</source>
        <translation>Demostrado: derrota.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: a win in %n move(s).</source>
        <translation>
            <numerusform>Demostrado: victoria en %n jugada.</numerusform>
            <numerusform>Demostrado: victoria en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: a loss in %n move(s).</source>
        <translation>
            <numerusform>Demostrado: derrota en %n jugada.</numerusform>
            <numerusform>Demostrado: derrota en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>W</source>
        <comment>One letter for a win</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>L</source>
        <comment>One letter for a loss</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>empata</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>wins in {moves}</source>
        <translation>gana en {moves}</translation>
    </message>
    <message>
        <source>loses in {moves}</source>
        <translation>pierde en {moves}</translation>
    </message>
    <message>
        <source>Hint: you can make one threat right above another.</source>
        <translation>Pista: puedes crear una amenaza justo encima de otra.</translation>
    </message>
    <message>
        <source>Hint: {move} threatens {squares}, one above the other.</source>
        <translation>Pista: {move} amenaza en {squares}, una encima de otra.</translation>
    </message>
    <message>
        <source>Hint: only one column is safe. Look at the square above.</source>
        <translation>Pista: solo una columna es segura. Mira la casilla de encima.</translation>
    </message>
    <message>
        <source>Hint: {move} is safe. Anywhere else, {player} wins on top.</source>
        <translation>Pista: {move} es segura. En las demás, {player} gana encima.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from making two threats.</source>
        <translation>Pista: {move} impide que {player} cree dos amenazas.</translation>
    </message>
    <message>
        <source>Hint: make a threat higher up, on row 3 or 5.</source>
        <translation>Pista: crea una amenaza más arriba, en la fila 3 o 5.</translation>
    </message>
    <message>
        <source>Hint: make a threat higher up, on row 2, 4 or 6.</source>
        <translation>Pista: crea una amenaza más arriba, en la fila 2, 4 o 6.</translation>
    </message>
    <message>
        <source>Hint: {move} threatens {squares}. That row suits you at the end.</source>
        <translation>Pista: {move} amenaza en {squares}. Esa fila te conviene al final.</translation>
    </message>
    <message>
        <source>Hint: make three with a gap that nobody can reach yet.</source>
        <translation>Pista: haz tres con un hueco al que aún no llegue nadie.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win on {squares} later.</source>
        <translation>Pista: {move} te prepara para ganar luego en {squares}.</translation>
    </message>
    <message>
        <source>Hint: {player} wants to make three. Get there first!</source>
        <translation>Pista: {player} quiere hacer tres. ¡Llega antes!</translation>
    </message>
    <message>
        <source>Hint: take {move}, or {player} can threaten {squares}.</source>
        <translation>Pista: toma {move}, o {player} podrá amenazar en {squares}.</translation>
    </message>
    <message>
        <source>Hint: do not drop under your own winning square.</source>
        <translation>Pista: no juegues debajo de tu casilla ganadora.</translation>
    </message>
    <message>
        <source>Hint: {move} waits, and keeps {squares} out of reach.</source>
        <translation>Pista: con {move} esperas, y nadie llega a {squares}.</translation>
    </message>
    <message>
        <source>Hint: keep out from under a square where {player} wins.</source>
        <translation>Pista: no juegues debajo de una casilla donde gana {player}.</translation>
    </message>
    <message>
        <source>Hint: {move} is safe. Stay out from under {squares}.</source>
        <translation>Pista: {move} es segura. No juegues debajo de {squares}.</translation>
    </message>
    <message>
        <source>Hint: drop where {player} gains no threat on top of you.</source>
        <translation>Pista: juega donde {player} no pueda amenazar encima de ti.</translation>
    </message>
    <message>
        <source>Hint: {move} does not help {player} up to {squares}.</source>
        <translation>Pista: {move} no ayuda a {player} a subir a {squares}.</translation>
    </message>
    <message>
        <source>Hint: drop where you get the most ways to make four.</source>
        <translation>Pista: juega donde tengas más formas de hacer cuatro.</translation>
    </message>
    <message>
        <source>Hint: no other drop has more ways to make four than {move}.</source>
        <translation>Pista: ninguna jugada da más formas de hacer cuatro que {move}.</translation>
    </message>
    <message>
        <source>Hint: drop in line with your own pieces.</source>
        <translation>Pista: juega en línea con tus propias fichas.</translation>
    </message>
    <message>
        <source>Hint: {move} lines up with {squares}, with room for four.</source>
        <translation>Pista: {move} se alinea con {squares}, con sitio para cuatro.</translation>
    </message>
    <message>
        <source>Hint: get in the way of a row that {player} has begun.</source>
        <translation>Pista: corta una serie que {player} ha empezado.</translation>
    </message>
    <message>
        <source>Hint: {move} spoils the row through {squares}.</source>
        <translation>Pista: {move} estropea la serie que pasa por {squares}.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>{why} You can play on: games and stars wait until it can take them.</source>
        <translation>{why} Puedes seguir jugando: las partidas y las estrellas esperan hasta que pueda guardarlas.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>The game cannot be saved in {folder} ({cause}). You can play on, but it will not be there next time.</source>
        <translation>No se puede guardar la partida en {folder} ({cause}). Puedes seguir jugando, pero no estará la próxima vez.</translation>
    </message>
    <message>
        <source>The last game was saved by a newer TicTac, and is left as it is.</source>
        <translation>La última partida se guardó con un TicTac más reciente y se deja como está.</translation>
    </message>
    <message>
        <source>The last game: {notice}</source>
        <translation>La última partida: {notice}</translation>
    </message>
    <message>
        <source>The last game cannot be read, and is left as it is.</source>
        <translation>La última partida no se puede leer y se deja como está.</translation>
    </message>
    <message>
        <source>The last game could not be read. Its file is kept as {file}.</source>
        <translation>No se pudo leer la última partida. Su archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>The last game was damaged. What could be read is on the board, and its file is kept as {file}.</source>
        <translation>La última partida estaba dañada. Lo que se pudo leer está en el tablero, y su archivo se conserva como {file}.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>it is too large</source>
        <translation>es demasiado grande</translation>
    </message>
    <message>
        <source>it is not a TicTac backup</source>
        <translation>no es una copia de seguridad de TicTac</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>está dañado o incompleto</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Hacer copia de seg&amp;uridad…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Re&amp;staurar…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back up everything</source>
        <translation>Copia de seguridad de todo</translation>
    </message>
    <message>
        <source>The players, games, stars and settings are backed up in {file}.</source>
        <translation>Los jugadores, las partidas, las estrellas y los ajustes están guardados en {file}.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La copia de seguridad se ha restaurado.</translation>
    </message>
    <message>
        <source>Its last game is in History, and can go on from there.</source>
        <translation>Su última partida está en el Historial y puede seguir desde allí.</translation>
    </message>
</context>
<context>
    <name>BestMoves</name>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>Think on</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Best for {player}</source>
        <translation>Para {player}</translation>
    </message>
    <message>
        <source>Best moves instead</source>
        <translation>Lo mejor habría sido</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>then {moves}</source>
        <translation>luego {moves}</translation>
    </message>
</context>
<context>
    <name>BoardDisplay</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This column is full.</source>
        <translation>Esta columna está llena.</translation>
    </message>
    <message>
        <source>A piece lands on {square}.</source>
        <translation>La ficha cae en {square}.</translation>
    </message>
    <message>
        <source>{player} would win this small board here.</source>
        <translation>{player} ganaría aquí este tablero pequeño.</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>inferior izquierdo</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>inferior central</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>inferior derecho</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>central izquierdo</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>del centro</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>central derecho</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>superior izquierdo</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>superior central</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>superior derecho</translation>
    </message>
    <message>
        <source>The {place} board is drawn.</source>
        <translation>El tablero {place} quedó en empate.</translation>
    </message>
    <message>
        <source>{player} has won the {place} board.</source>
        <translation>{player} ha ganado el tablero {place}.</translation>
    </message>
    <message>
        <source>The {place} board is in play.</source>
        <translation>El tablero {place} está en juego.</translation>
    </message>
    <message>
        <source>The {place} board is not in play.</source>
        <translation>El tablero {place} no está en juego.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Termina la partida.</translation>
    </message>
    <message>
        <source>Lets {player} play in any open board.</source>
        <translation>Deja a {player} jugar en cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>Sends {player} to the {place} board.</source>
        <translation>Envía a {player} al tablero {place}.</translation>
    </message>
    <message>
        <source>It vanishes with {player}&apos;s next move.</source>
        <translation>Desaparece con la próxima jugada de {player}.</translation>
    </message>
    <message>
        <source>It is {player}&apos;s newest mark.</source>
        <translation>Es la ficha más nueva de {player}.</translation>
    </message>
    <message>
        <source>{player}&apos;s {square} goes next.</source>
        <translation>La próxima ficha que pierde {player} es {square}.</translation>
    </message>
    <message>
        <source>{square} has vanished.</source>
        <translation>{square} ha desaparecido.</translation>
    </message>
</context>
<context>
    <name>Ceremony</name>
    <message>
        <source>Final standings</source>
        <translation>Clasificación final</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message numerus="yes">
        <source>Lesson + %n puzzle(s)</source>
        <translation>
            <numerusform>Lección + %n reto</numerusform>
            <numerusform>Lección + %n retos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{done} de %n reto</numerusform>
            <numerusform>{done} de %n retos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lección</numerusform>
            <numerusform>%n lecciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n error por repasar</numerusform>
            <numerusform>%n errores por repasar</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>ClockRow</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Kind of clock</source>
        <translation>Tipo de reloj</translation>
    </message>
    <message>
        <source>minutes each</source>
        <translation>minutos por jugador</translation>
    </message>
    <message>
        <source>seconds a turn</source>
        <translation>segundos por turno</translation>
    </message>
    <message>
        <source>Seconds added after each turn</source>
        <translation>Segundos extra tras cada turno</translation>
    </message>
    <message>
        <source>s a turn</source>
        <translation>s por turno</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>{player} replies…</source>
        <translation>{player} responde…</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comenta esta jugada</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Comenta la partida</translation>
    </message>
</context>
<context>
    <name>Computer</name>
    <message>
        <source>There is no engine called {name}. Add it in Settings, or click its card.</source>
        <translation>No hay ningún motor llamado {name}. Añádelo en los ajustes o haz clic en su tarjeta.</translation>
    </message>
    <message>
        <source>Press Resume to try again, or click its card to give up its seat.</source>
        <translation>Reanuda la partida para volver a intentarlo, o haz clic en su tarjeta para ceder su puesto.</translation>
    </message>
    <message>
        <source>The computer player keeps stopping. Press Resume to try again.</source>
        <translation>La máquina se detiene una y otra vez. Pulsa Reanudar para intentarlo de nuevo.</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>{player} won the match</source>
        <translation>{player} ganó el encuentro</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>El encuentro terminó</translation>
    </message>
    <message>
        <source>Next game: {game}</source>
        <translation>Próxima partida: {game}</translation>
    </message>
    <message>
        <source>{game}, game {number}</source>
        <translation>{game}, partida {number}</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} jugadores</translation>
    </message>
    <message>
        <source>{player} leads {score}</source>
        <translation>{player} gana {score}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Marcador: {score}</translation>
    </message>
    <message>
        <source>{player} leads with {score}</source>
        <translation>{player} va delante con {score}</translation>
    </message>
    <message>
        <source>Top score: {score}</source>
        <translation>Mejor marca: {score}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>The board is covered until you resume.</source>
        <translation>El tablero queda tapado hasta que se reanude la partida.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>The last match ({score}) is in History, and can go on from there.</source>
        <translation>El último encuentro ({score}) está en el historial y puede seguir desde allí.</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Findings</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%n of these will come back in Learn.</source>
        <translation>
            <numerusform>Volverás a ver %n en Aprender.</numerusform>
            <numerusform>Volverás a ver %n en Aprender.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number}, {move} · {player}</source>
        <translation>Jugada {number}, {move} · {player}</translation>
    </message>
    <message>
        <source>well found</source>
        <translation>bien visto</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>error</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Another program has changed {file}. Open it again to see the changes.</source>
        <translation>Otro programa ha cambiado {file}. Vuelve a abrirlo para ver los cambios.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Set up a position</source>
        <translation>Crear una posición</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Le toca a</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Places a mark</source>
        <translation>Pone ficha</translation>
    </message>
    <message>
        <source>Chooses a line</source>
        <translation>Elige línea</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Add or remove marks</source>
        <translation>Pon o quita fichas</translation>
    </message>
    <message>
        <source>That cannot be: two players would both have a winning run.</source>
        <translation>No puede ser: dos jugadores tendrían una serie ganadora.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Esa línea está llena.</translation>
    </message>
    <message>
        <source>Whoever chooses the line needs a mark on the board.</source>
        <translation>Quien elige la línea necesita una ficha en el tablero.</translation>
    </message>
    <message>
        <source>{mark} is to move.</source>
        <translation>Juega {mark}.</translation>
    </message>
    <message>
        <source>Click a letter or number to set the line.</source>
        <translation>Haz clic en una letra o un número para fijar la línea.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>The board is full, so there is nothing to play.</source>
        <translation>El tablero está lleno: no queda nada que jugar.</translation>
    </message>
    <message>
        <source>{mark} has already won, so there is nothing to play.</source>
        <translation>{mark} ya ha ganado: no queda nada que jugar.</translation>
    </message>
</context>
<context>
    <name>Empty</name>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>{player} wins!</source>
        <translation>¡Gana {player}!</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <translation>{players} comparten la victoria</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Only in this variation. The result of the game stands.</source>
        <translation>Solo en esta variante. El resultado de la partida no cambia.</translation>
    </message>
    <message>
        <source>{player} wins the match!</source>
        <translation>¡{player} gana el encuentro!</translation>
    </message>
    <message>
        <source>Final score: {score}.</source>
        <translation>Marcador final: {score}.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Otro encuentro</translation>
    </message>
    <message>
        <source>The match goes on until everyone has had a turn.</source>
        <translation>El encuentro sigue hasta que todos hayan jugado.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Tus estrellas</translation>
    </message>
    <message>
        <source>Go for {stars}</source>
        <translation>A por {stars}</translation>
    </message>
    <message>
        <source>Play {robot}</source>
        <translation>Reta a {robot}</translation>
    </message>
    <message>
        <source>{player} ran out of time, but nobody else could still win.</source>
        <translation>A {player} se le acabó el tiempo, pero nadie más podía ganar.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) with one mark!</source>
        <translation>
            <numerusform>¡%n serie con una sola ficha!</numerusform>
            <numerusform>¡%n series con una sola ficha!</numerusform>
        </translation>
    </message>
    <message>
        <source>{run}, from {first} to {last}.</source>
        <translation>{run}, de {first} a {last}.</translation>
    </message>
    <message>
        <source>The board is full, and nobody has a run.</source>
        <translation>El tablero está lleno y nadie tiene una serie.</translation>
    </message>
    <message>
        <source>{player} gave up.</source>
        <translation>{player} se rindió.</translation>
    </message>
    <message>
        <source>{player} ran out of time.</source>
        <translation>{player} se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>The players agreed on it.</source>
        <translation>Así lo acordaron los jugadores.</translation>
    </message>
    <message>
        <source>{player} made a forbidden move.</source>
        <translation>{player} hizo una jugada prohibida.</translation>
    </message>
    <message>
        <source>{player} made {run}, from {first} to {last}.</source>
        <translation>{player} hizo {run}, de {first} a {last}.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>{name} cannot be started.</source>
        <translation>No se puede iniciar {name}.</translation>
    </message>
    <message>
        <source>{name} does not speak the Gomocup protocol.</source>
        <translation>{name} no habla el protocolo Gomocup.</translation>
    </message>
    <message>
        <source>{name} cannot play this game.</source>
        <translation>{name} no sabe jugar a este juego.</translation>
    </message>
    <message>
        <source>{name} did not answer in time, and was stopped.</source>
        <translation>{name} no respondió a tiempo y se ha detenido.</translation>
    </message>
    <message>
        <source>{name} has crashed.</source>
        <translation>{name} ha fallado.</translation>
    </message>
    <message>
        <source>{name} sent far too much text, and was stopped.</source>
        <translation>{name} envió demasiado texto y se ha detenido.</translation>
    </message>
    <message>
        <source>{name} made an illegal move, and was stopped.</source>
        <translation>{name} hizo una jugada ilegal y se ha detenido.</translation>
    </message>
    <message>
        <source>{name} was interrupted.</source>
        <translation>Se ha interrumpido a {name}.</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>An engine is a five-in-a-row program that speaks the Gomocup protocol. It can take a seat like a computer level. It runs with your rights, so add only one that you trust.</source>
        <translation>Un motor es un programa de cinco en raya que habla el protocolo Gomocup. Puede jugar como un nivel de la máquina. Se ejecuta con tus permisos, así que añade solo uno en el que confíes.</translation>
    </message>
    <message>
        <source>No engine has been added.</source>
        <translation>Aún no hay ningún motor.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Choose an engine’s program</source>
        <translation>Elige el programa del motor</translation>
    </message>
    <message>
        <source>Trying {name}…</source>
        <translation>Probando {name}…</translation>
    </message>
    <message>
        <source>{name} can now be picked at Home, under Options.</source>
        <translation>Ya puedes elegir a {name} en Inicio, en Opciones.</translation>
    </message>
    <message>
        <source>The program could not be tried.</source>
        <translation>No se pudo probar el programa.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong inside TicTac. You can play on, or restart it to resume from your last move.

The details are in {file}.</source>
        <translation>Algo ha fallado en TicTac. Puedes seguir jugando, o reiniciarlo y continuar desde tu última jugada.

Los detalles están en {file}.</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>Variations and labels</source>
        <translation>Variantes y marcas</translation>
    </message>
    <message>
        <source>Variation {number} of {count}</source>
        <translation>Variante {number} de {count}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>rating</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>{best} of {played}</source>
        <translation>{best} de {played}</translation>
    </message>
    <message>
        <source>turns were best</source>
        <translation>turnos perfectos</translation>
    </message>
    <message>
        <source>move in all</source>
        <translation>jugada en total</translation>
    </message>
    <message>
        <source>moves in all</source>
        <translation>jugadas en total</translation>
    </message>
    <message>
        <source>turns proved best</source>
        <translation>perfectos, seguro</translation>
    </message>
    <message>
        <source>provisional rating</source>
        <translation>puntos provisionales</translation>
    </message>
    <message>
        <source>key turns were best</source>
        <translation>clave, perfectos</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Game as &amp;SGF…</source>
        <translation>Partida como &amp;SGF…</translation>
    </message>
    <message>
        <source>Game as PS&amp;Q…</source>
        <translation>Partida como PS&amp;Q…</translation>
    </message>
    <message>
        <source>Board as &amp;PNG…</source>
        <translation>Tablero como &amp;PNG…</translation>
    </message>
    <message>
        <source>Board as S&amp;VG…</source>
        <translation>Tablero como S&amp;VG…</translation>
    </message>
    <message>
        <source>&amp;Copy Game as Text</source>
        <translation>&amp;Copiar partida como texto</translation>
    </message>
    <message>
        <source>Copy &amp;Board as Picture</source>
        <translation>Copiar &amp;tablero como imagen</translation>
    </message>
    <message>
        <source>&amp;Paste Game</source>
        <translation>&amp;Pegar partida</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar lista</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Partidas ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>Save the changes to {file}?</source>
        <translation>¿Guardar los cambios en {file}?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Another program has changed {file}. Replace its changes with yours?</source>
        <translation>Otro programa ha cambiado {file}. ¿Reemplazar sus cambios por los tuyos?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>{why}

A TicTac file (Save As) can hold any game.</source>
        <translation>{why}

Un archivo de TicTac (Guardar como) admite cualquier partida.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>There is already a {file}. Replace it?</source>
        <translation>Ya existe {file}. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>{file} was not written: {cause}.</source>
        <translation>No se guardó {file}: {cause}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Whose games</source>
        <translation>De quién son las partidas</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nuestras partidas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Find a name or a comment</source>
        <translation>Nombre o nota</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>Partidas importadas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empatadas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>Flame</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCards</name>
    <message>
        <source>Custom</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>Your own board and rules</source>
        <translation>Tu tablero, tus reglas</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>The one everyone knows</source>
        <translation>El de toda la vida</translation>
    </message>
    <message>
        <source>Four in a row, with traps</source>
        <translation>Cuatro en raya, con trampas</translation>
    </message>
    <message>
        <source>11×11, or 15×15 as clubs play</source>
        <translation>11×11, o 15×15 como en los clubes</translation>
    </message>
    <message>
        <source>You pick where they must play</source>
        <translation>Tú eliges dónde deben jugar</translation>
    </message>
    <message>
        <source>Drop them in from the top</source>
        <translation>Suéltalas desde arriba</translation>
    </message>
    <message>
        <source>Nine boards in one</source>
        <translation>Nueve tableros en uno</translation>
    </message>
    <message>
        <source>Your oldest mark fades away</source>
        <translation>Tu ficha más vieja se esfuma</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>New Match</source>
        <translation>Nuevo encuentro</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revancha</translation>
    </message>
    <message>
        <source>&amp;Give Up…</source>
        <translation>Ren&amp;dirse…</translation>
    </message>
    <message>
        <source>Agree a &amp;Draw…</source>
        <translation>Acordar &amp;empate…</translation>
    </message>
    <message>
        <source>Re&amp;start This Game…</source>
        <translation>Re&amp;iniciar esta partida…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;Finish the Match</source>
        <translation>&amp;Terminar el encuentro</translation>
    </message>
    <message>
        <source>{player}, give up this game? It will count as a win for {others}.</source>
        <translation>{player}, ¿te rindes en esta partida? Contará como victoria para {others}.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Does everyone agree to a draw?</source>
        <translation>¿Todo el mundo acepta el empate?</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>Start this game again? The score stays as it is.</source>
        <translation>¿Empezar de nuevo esta partida? El marcador no cambia.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Repetir</translation>
    </message>
</context>
<context>
    <name>GameSwitcher</name>
    <message>
        <source>The game on the board is not over. Leave it, and start another?</source>
        <translation>La partida del tablero no ha terminado. ¿Dejarla y empezar otra?</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Discard the position that you have set up?</source>
        <translation>¿Descartar la posición que has creado?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Nobody is ahead: {score}. Play on to find a champion?</source>
        <translation>Nadie va ganando: {score}. ¿Seguir hasta que haya un campeón?</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Dejarlo en empate</translation>
    </message>
    <message>
        <source>Play this game first, and then finish the match.</source>
        <translation>Juega primero esta partida y luego termina el encuentro.</translation>
    </message>
    <message>
        <source>End this match? The score is {score}.

Its games stay in History.</source>
        <translation>¿Terminar este encuentro? El marcador es {score}.

Sus partidas se quedan en el historial.</translation>
    </message>
    <message>
        <source>See the podium</source>
        <translation>Ver el podio</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar encuentro</translation>
    </message>
    <message>
        <source>Keep the match</source>
        <translation>Seguir con él</translation>
    </message>
    <message>
        <source>The game in progress is not finished, and the history cannot keep it. Give it up?</source>
        <translation>La partida en curso no ha terminado y el historial no puede guardarla. ¿Quieres abandonarla?</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Abandonar</translation>
    </message>
</context>
<context>
    <name>GeneralCommands</name>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>&amp;Números de jugada</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;About TicTac</source>
        <translation>&amp;Acerca de TicTac</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Chances to win</source>
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>Chances for {player}</source>
        <translation>Opciones de {player}</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Jugada {number}</translation>
    </message>
</context>
<context>
    <name>GuideCommands</name>
    <message>
        <source>&amp;Rules and Guide</source>
        <translation>&amp;Reglas y guía</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find in the guide</source>
        <translation>Buscar en la guía</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
</context>
<context>
    <name>GuidePages</name>
    <message>
        <source>Your first game</source>
        <translation>Tu primera partida</translation>
    </message>
    <message>
        <source>TicTac is a family of games in which you try to get your marks in a row. You can play them with other people at one computer, or against a robot.</source>
        <translation>TicTac es una familia de juegos en los que intentas poner tus fichas en raya. Puedes jugar con otras personas en el mismo ordenador, o contra un robot.</translation>
    </message>
    <message>
        <source>At Home, click the faces of those who want to play. Click the robot to play against the computer.</source>
        <translation>En Inicio, haz clic en las caras de quienes quieran jugar. Haz clic en el robot para jugar contra la máquina.</translation>
    </message>
    <message>
        <source>Click a game. If it has special rules that are new to you, TicTac offers you a short lesson.</source>
        <translation>Haz clic en un juego. Si tiene reglas especiales que aún no conoces, TicTac te ofrece una lección corta.</translation>
    </message>
    <message>
        <source>Click **Play**.</source>
        <translation>Haz clic en **Jugar**.</translation>
    </message>
    <message>
        <source>At Home you pick the players and the game.</source>
        <translation>En Inicio eliges a los jugadores y el juego.</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Hacer una jugada</translation>
    </message>
    <message>
        <source>The strip under the board always says whose turn it is and what they must do. If a move is not allowed, it says why.</source>
        <translation>La franja bajo el tablero dice siempre a quién le toca y qué debe hacer. Si una jugada no está permitida, dice por qué.</translation>
    </message>
    <message>
        <source>Click a square to put your mark on it. On large boards, in Line choice and in Ultimate, the first click only selects the square, so that a slip does no harm. Click it again, or click **Place**.</source>
        <translation>Haz clic en una casilla para poner tu ficha. En los tableros grandes, en Elige línea y en Ultimate, el primer clic solo selecciona la casilla, para que un despiste no haga daño. Haz clic en ella otra vez, o en **Poner**.</translation>
    </message>
    <message>
        <source>**Undo** takes a move back, and **Hint** helps you to find one. **More** lets you give up, agree a draw or start again. The house at the top left leads back to Home.</source>
        <translation>**Deshacer** retira una jugada, y **Pista** te ayuda a encontrar una. Con **Más** puedes rendirte, acordar un empate o empezar de nuevo. La casa de arriba a la izquierda te lleva a Inicio.</translation>
    </message>
    <message>
        <source>Stopping and going on</source>
        <translation>Parar y seguir</translation>
    </message>
    <message>
        <source>You never have to save. TicTac remembers every move, so you can close it at any time and carry on another day.</source>
        <translation>Nunca tienes que guardar. TicTac recuerda cada jugada, así que puedes cerrarlo cuando quieras y seguir otro día.</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Qué probar después</translation>
    </message>
    <message>
        <source>Invite the whole family to [a games evening](evening.md).</source>
        <translation>Invita a toda la familia a [una tarde de juegos](evening.md).</translation>
    </message>
    <message>
        <source>Win stars from the robots on [the ladder](ladder.md).</source>
        <translation>Gánales estrellas a los robots en [la escalera](ladder.md).</translation>
    </message>
    <message>
        <source>Get better with [lessons and puzzles](learning.md).</source>
        <translation>Mejora con [lecciones y retos](learning.md).</translation>
    </message>
    <message>
        <source>3×3 and 6×6</source>
        <translation>3×3 y 6×6</translation>
    </message>
    <message>
        <source>X has won on 3×3 with a diagonal.</source>
        <translation>X ha ganado en 3×3 con una diagonal.</translation>
    </message>
    <message>
        <source>Two players take turns to put their mark on any empty square. One plays X and the other plays O, and X goes first.</source>
        <translation>Dos jugadores se turnan para poner su ficha en cualquier casilla libre. Uno juega con X y el otro con O, y empieza X.</translation>
    </message>
    <message>
        <source>The first to get enough marks in a row wins. They can run across, up or diagonally, but there must be no gap between them. If the board fills up before anyone has won, the game is a draw.</source>
        <translation>Gana quien primero pone bastantes fichas en raya. Pueden ir en horizontal, en vertical o en diagonal, pero sin huecos entre ellas. Si el tablero se llena antes de que gane alguien, hay empate.</translation>
    </message>
    <message>
        <source>On **3×3** you need three in a row. If neither player makes a mistake, it always ends in a draw.</source>
        <translation>En **3×3** necesitas tres en raya. Si nadie se equivoca, siempre acaba en empate.</translation>
    </message>
    <message>
        <source>Four in a row on 6×6</source>
        <translation>Cuatro en raya en 6×6</translation>
    </message>
    <message>
        <source>X has three in a row with both ends open, and O can block only one.</source>
        <translation>X tiene tres en raya con los dos extremos abiertos, y O solo puede bloquear uno.</translation>
    </message>
    <message>
        <source>On **6×6** you need four in a row, and five or six count too.</source>
        <translation>En **6×6** necesitas cuatro en raya, y también valen cinco o seis.</translation>
    </message>
    <message>
        <source>The way to win is to make two threats with one move, because the other player can block only one of them. This is called a fork.</source>
        <translation>Se gana creando dos amenazas con una sola jugada, porque tu rival solo puede bloquear una. Eso se llama amenaza doble.</translation>
    </message>
    <message>
        <source>Whoever starts has a big advantage, so play several games. X passes to the other player each time.</source>
        <translation>Quien empieza tiene mucha ventaja, así que juega varias partidas. La X pasa cada vez al otro jugador.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Tu propio juego</translation>
    </message>
    <message>
        <source>Pick **Custom** at Home to choose the rules yourself. The board can have from 3 to 26 columns and rows, and you decide how many marks in a row win. Three people can play at once: the third has the triangle, and moves after O.</source>
        <translation>Elige **A tu medida** en Inicio para poner tus propias reglas. El tablero puede tener de 3 a 26 columnas y filas, y tú decides cuántas fichas en raya ganan. Pueden jugar tres personas a la vez: la tercera lleva el triángulo y juega después de O.</translation>
    </message>
    <message>
        <source>Line choice</source>
        <translation>Elige línea</translation>
    </message>
    <message>
        <source>X has chosen a line, so O must place in it.</source>
        <translation>X ha elegido una línea, así que O debe jugar en ella.</translation>
    </message>
    <message>
        <source>In Line choice you decide where the other player must play. The board is 5×5, and three in a row wins, whether across, up or diagonally.</source>
        <translation>En Elige línea tú decides dónde debe jugar tu rival. El tablero es de 5×5, y se gana con tres en raya: en horizontal, en vertical o en diagonal.</translation>
    </message>
    <message>
        <source>X puts the first mark anywhere. From then on, every turn has two steps:</source>
        <translation>X pone la primera ficha donde quiera. A partir de ahí, cada turno tiene dos pasos:</translation>
    </message>
    <message>
        <source>Place your mark on an empty square of the line that you were given.</source>
        <translation>Pon tu ficha en una casilla libre de la línea que te han dado.</translation>
    </message>
    <message>
        <source>Choose a row or a column for the next player, by clicking its number or its letter.</source>
        <translation>Elige una fila o una columna para el siguiente jugador: haz clic en su número o en su letra.</translation>
    </message>
    <message>
        <source>You may choose any line that still has an empty square. It does not have to pass through your mark. A full board with no winner is a draw.</source>
        <translation>Puedes elegir cualquier línea que aún tenga una casilla libre. No hace falta que pase por tu ficha. Si el tablero se llena sin ganador, hay empate.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>A line is safe to give if the other player cannot win in it. Each square on which you could win spoils two lines for your opponent: its row and its column. Make more and more of these threats, until they have no safe line left to give you.</source>
        <translation>Es seguro dar una línea si tu rival no puede ganar en ella. Cada casilla donde tú podrías ganar le cierra dos líneas: su fila y su columna. Crea cada vez más amenazas así, hasta que no le quede ninguna línea segura que darte.</translation>
    </message>
    <message>
        <source>In your first three games, a **!** marks each square on which someone could win, and each line that is not safe to give. After that, **Learn &gt; Show Threats** brings these signs back.</source>
        <translation>En tus tres primeras partidas, un **!** señala cada casilla donde alguien podría ganar y cada línea que no es seguro dar. Después, **Aprender &gt; Mostrar amenazas** vuelve a mostrar estos símbolos.</translation>
    </message>
    <message>
        <source>With three players</source>
        <translation>Con tres jugadores</translation>
    </message>
    <message>
        <source>Three players share a board of 6×6.</source>
        <translation>Tres jugadores comparten un tablero de 6×6.</translation>
    </message>
    <message>
        <source>Pick three faces at Home, and you play on 6×6. Three in a row still wins.</source>
        <translation>Elige tres caras en Inicio, y la partida será en 6×6. Se sigue ganando con tres en raya.</translation>
    </message>
    <message>
        <source>For a shorter game, tick **Quick start** at Home. A third of the board is then dealt before you begin.</source>
        <translation>Para una partida más corta, marca **Inicio rápido** en Inicio. Así se reparte un tercio del tablero antes de empezar.</translation>
    </message>
    <message>
        <source>X chooses a line for O, O chooses one for the triangle, and the triangle chooses one for X.</source>
        <translation>X elige una línea para O, O elige una para el triángulo, y el triángulo una para X.</translation>
    </message>
    <message>
        <source>Watch both of the others. The player after you might give the third a line in which they can win.</source>
        <translation>Vigila a los otros dos. Quien juega después de ti podría darle al tercero una línea en la que gane.</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Desaparición</translation>
    </message>
    <message>
        <source>Each player has three marks. The oldest are about to go.</source>
        <translation>Cada jugador tiene tres fichas. Las más viejas están a punto de irse.</translation>
    </message>
    <message>
        <source>Vanishing is three in a row on 3×3, but each player can have only three marks on the board. When you place a fourth, your oldest mark vanishes.</source>
        <translation>Desaparición es el tres en raya en 3×3, pero cada jugador solo puede tener tres fichas en el tablero. Cuando pones la cuarta, desaparece la más vieja.</translation>
    </message>
    <message>
        <source>The mark that goes next is pale, and has an hourglass. It vanishes before your row is counted, so it cannot help you to win. Its square stays taken until you have moved, so you cannot play there yourself.</source>
        <translation>La próxima ficha en irse está pálida y lleva un reloj de arena. Desaparece antes de que se cuente tu serie, así que no te sirve para ganar. Su casilla sigue ocupada hasta que hayas jugado, así que tú no puedes jugar ahí.</translation>
    </message>
    <message>
        <source>The board never fills up. The game is a draw when the same position comes up for the third time, with the marks in the same order of age and the same player to move.</source>
        <translation>El tablero nunca se llena. Hay empate cuando sale la misma posición por tercera vez, con las fichas en el mismo orden de edad y el turno del mismo jugador.</translation>
    </message>
    <message>
        <source>Look at which of your opponent’s marks will go next. A mark that blocks you now may be gone in a moment, so line up your two newest marks with its square.</source>
        <translation>Fíjate en qué ficha de tu rival se irá primero. Una ficha que ahora te bloquea puede desaparecer enseguida, así que alinea tus dos fichas más nuevas con su casilla.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>The next mark must go in the small board with the frame.</source>
        <translation>La siguiente ficha debe ir en el tablero pequeño que tiene el marco.</translation>
    </message>
    <message>
        <source>Ultimate is played on nine small boards, which together make one large board. Three in a row on a small board wins that board. Three small boards in a row win the game.</source>
        <translation>Ultimate se juega en nueve tableros pequeños, que juntos forman uno grande. Con tres en raya en un tablero pequeño ganas ese tablero. Con tres tableros pequeños en raya ganas la partida.</translation>
    </message>
    <message>
        <source>X puts the first mark anywhere. After that, the square that you pick sends the other player to the small board in the same place. If you play in the top right square of any small board, they must play in the top right board.</source>
        <translation>X pone la primera ficha donde quiera. Después, la casilla que eliges envía a tu rival al tablero pequeño que está en el mismo lugar. Si juegas arriba a la derecha en cualquier tablero pequeño, debe jugar en el tablero de arriba a la derecha.</translation>
    </message>
    <message>
        <source>A small board is closed once it is won or full. A player who is sent to a closed board may play in any board that is still open.</source>
        <translation>Un tablero pequeño se cierra cuando alguien lo gana o se llena. Si te envían a un tablero cerrado, puedes jugar en cualquiera que siga abierto.</translation>
    </message>
    <message>
        <source>A full board without a winner counts for nobody. If all nine are closed and nobody has three in a row, the game is a draw.</source>
        <translation>Un tablero lleno sin ganador no cuenta para nadie. Si los nueve están cerrados y nadie tiene tres en raya, hay empate.</translation>
    </message>
    <message>
        <source>Before you place, look at where your move sends the other player. Point at a square, and a broken frame shows you. Try not to send them to a board that they can win, or to a closed one, which gives them a free choice.</source>
        <translation>Antes de jugar, mira adónde envías a tu rival. Señala una casilla, y un marco de rayas te lo muestra. Intenta no enviarlo a un tablero que pueda ganar, ni a uno cerrado, porque entonces elige libremente.</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>Caída de cuatro</translation>
    </message>
    <message>
        <source>The pieces pile up from the bottom.</source>
        <translation>Las fichas se apilan desde abajo.</translation>
    </message>
    <message>
        <source>Drop four is played in an upright frame of seven columns and six rows. Take turns to click a column, and your piece falls to the lowest empty square in it. You cannot play in a full column.</source>
        <translation>Caída de cuatro se juega en un marco vertical de siete columnas y seis filas. En tu turno, haz clic en una columna, y tu ficha cae a su casilla libre más baja. No puedes jugar en una columna llena.</translation>
    </message>
    <message>
        <source>The first to get four in a row wins, whether across, up or diagonally. If the frame fills up first, the game is a draw.</source>
        <translation>Gana quien primero alinea cuatro fichas: en horizontal, en vertical o en diagonal. Si antes se llena el marco, hay empate.</translation>
    </message>
    <message>
        <source>Start in the middle column, because more rows of four pass through it than through any other.</source>
        <translation>Empieza por la columna del centro, porque por ella pasan más series de cuatro que por ninguna otra.</translation>
    </message>
    <message>
        <source>Every piece that you drop lets the other player reach the square above it. Never play just under a square on which they would win.</source>
        <translation>Cada ficha que sueltas deja a tu rival llegar a la casilla de encima. Nunca juegues justo debajo de una casilla donde ganaría.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>Five in a row on 15×15, on the Wood table.</source>
        <translation>Cinco en raya en 15×15, en la mesa Madera.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on any empty square. The first to get five in a row wins, whether across, up or diagonally. Six or more win too, and a full board is a draw.</source>
        <translation>Por turnos, cada cual pone su ficha en cualquier casilla libre. Gana quien primero hace cinco en raya: en horizontal, en vertical o en diagonal. Seis o más también ganan, y un tablero lleno es empate.</translation>
    </message>
    <message>
        <source>The usual board is 11×11. Under **Options** at Home you can pick 15×15, on which clubs play.</source>
        <translation>El tablero habitual es de 11×11. En **Opciones**, en Inicio, puedes elegir 15×15, que es el de los clubes.</translation>
    </message>
    <message>
        <source>Four in a row with both ends open cannot be stopped. So block three in a row while both of its ends are still open, and try to make two threats with one move yourself.</source>
        <translation>Cuatro en raya con los dos extremos abiertos no se pueden parar. Así que bloquea tres en raya mientras tengan los dos extremos abiertos, e intenta crear tú dos amenazas con una jugada.</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Reglas de club</translation>
    </message>
    <message>
        <source>Whoever starts has an advantage, so clubs have rules that make the game fairer. **Options** offers them for two players once you pick 15×15, and each has a [lesson](learning.md).</source>
        <translation>Quien empieza tiene ventaja, así que los clubes tienen reglas que hacen el juego más justo. **Opciones** las ofrece para dos jugadores cuando eliges 15×15, y cada una tiene su [lección](learning.md).</translation>
    </message>
    <message>
        <source>With **Exactly five**, six or more in a row do not win for either player. Play simply goes on.</source>
        <translation>Con **Cinco exactas**, nadie gana con seis o más en raya. La partida sigue sin más.</translation>
    </message>
    <message>
        <source>In **Renju**, O wins with five or more, but X needs exactly five. X may not play a mark that makes two open threes, two fours, or six or more in a row, unless that mark also makes exactly five. Forbidden squares show a no-entry sign, and a click on one tells you why. If X has only forbidden squares left, the game is a draw.</source>
        <translation>En **Renju**, O gana con cinco o más, pero X necesita cinco exactas. X no puede poner una ficha que forme dos treses abiertos, dos cuatros, o seis o más en raya, salvo que también forme cinco exactas. Las casillas prohibidas llevan una señal, y un clic en una te dice por qué. Si a X solo le quedan casillas prohibidas, hay empate.</translation>
    </message>
    <message>
        <source>**Swap2** is a fair way to begin. One player places the first three marks: X, O and X. The other then takes X, takes O, or places one more O and X and lets the first player pick a side. Whoever ends up with O moves next.</source>
        <translation>**Swap2** es una forma justa de empezar. Un jugador pone las tres primeras fichas: X, O y X. Luego el otro elige X, elige O, o pone una O y una X más y deja que el primero elija bando. Quien se queda con O juega a continuación.</translation>
    </message>
    <message>
        <source>A games evening</source>
        <translation>Una tarde de juegos</translation>
    </message>
    <message>
        <source>Up to eight people can share a match. TicTac keeps the score and says who plays next.</source>
        <translation>En un encuentro pueden jugar hasta ocho personas. TicTac lleva el marcador y dice quién juega después.</translation>
    </message>
    <message>
        <source>A match ends on the podium.</source>
        <translation>Un encuentro termina en el podio.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>At Home, everyone with a tick will play. Click **New player** to save someone with a name, an animal and a colour. TicTac then remembers their games, stars and lessons. A visitor can join as a **Guest**, without a name.</source>
        <translation>En Inicio, juegan todos los que están marcados. Haz clic en **Nuevo jugador** para guardar a alguien con un nombre, un animal y un color. TicTac recordará sus partidas, estrellas y lecciones. Quien venga de fuera puede unirse como **Visita**, sin nombre.</translation>
    </message>
    <message>
        <source>**Edit players** lets you rename or remove someone, or merge two names that belong to one person. None of this loses a game.</source>
        <translation>Con **Editar jugadores** puedes cambiar el nombre de alguien, quitarlo, o unir dos nombres que son de la misma persona. Con nada de esto se pierden partidas.</translation>
    </message>
    <message>
        <source>Setting up the match</source>
        <translation>Preparar el encuentro</translation>
    </message>
    <message>
        <source>Each win scores a point. Click **Options** at Home to choose how many wins take the match, who starts, and whether there is a clock. A match does not end on a tie, or before everyone has had a game.</source>
        <translation>Cada victoria da un punto. Haz clic en **Opciones**, en Inicio, para elegir con cuántas victorias se gana el encuentro, quién empieza y si hay reloj. Un encuentro no termina en empate, ni antes de que todos hayan jugado.</translation>
    </message>
    <message>
        <source>A match with no limit goes on for as long as you like. Between games, choose **Game &gt; Finish the Match** to see the podium. Whoever is ahead wins the match. If nobody is, you can play on or call it a draw.</source>
        <translation>Un encuentro sin límite dura todo lo que quieras. Entre partidas, elige **Partida &gt; Terminar el encuentro** para ver el podio. Quien va por delante gana el encuentro. Si nadie va por delante, puedes seguir jugando o dejarlo en empate.</translation>
    </message>
    <message>
        <source>If there are more people than seats, you take turns. With **Winner stays on**, whoever has waited longest plays the winner. With **Everyone plays everyone**, those who have not met yet play next.</source>
        <translation>Si hay más personas que puestos, se juega por turnos. Con **Quien gana sigue**, quien más ha esperado juega contra el ganador. Con **Todos contra todos**, juegan los que aún no se han enfrentado.</translation>
    </message>
    <message>
        <source>Three people play all at once where the board has room for it. On 3×3 they take turns, unless you choose **Three at once** in **Options**.</source>
        <translation>Tres personas juegan a la vez si el tablero tiene sitio. En 3×3 se turnan, salvo que elijas **Tres a la vez** en **Opciones**.</translation>
    </message>
    <message>
        <source>With **Even start**, TicTac plays the first few moves for you, so that neither side begins with a big advantage.</source>
        <translation>Con **Inicio justo**, TicTac hace las primeras jugadas por ti, para que nadie empiece con mucha ventaja.</translation>
    </message>
    <message>
        <source>Helping a younger player</source>
        <translation>Ayudar a los peques</translation>
    </message>
    <message>
        <source>During a game, click a player’s card and choose **Name, colour and helps**. You can let that player see where someone could win, ask for hints, or have twice the time on the clock. A game with helps counts for the score, but not for anyone’s [rating](ladder.md#ratings).</source>
        <translation>Durante una partida, haz clic en la tarjeta de un jugador y elige **Nombre, color y ayudas**. Puedes dejarle ver dónde podría ganar alguien, pedir pistas o tener el doble de tiempo. Una partida con ayudas cuenta para el marcador, pero no para los [puntos](ladder.md#ratings) de nadie.</translation>
    </message>
    <message>
        <source>Playing with a clock</source>
        <translation>Jugar con reloj</translation>
    </message>
    <message>
        <source>A clock can limit each turn, or give each player a total for the whole game. It starts once a person has made a move, and its last seconds are red.</source>
        <translation>Un reloj puede limitar cada turno, o dar a cada jugador un tiempo para toda la partida. Arranca cuando una persona ha jugado, y sus últimos segundos son rojos.</translation>
    </message>
    <message>
        <source>**More &gt; Pause** stops the clock. In a game between people it also covers the board, so that nobody can think for free. The clock stops by itself if you minimise the window or the computer goes to sleep.</source>
        <translation>**Más &gt; Pausa** para el reloj. En una partida entre personas también tapa el tablero, para que nadie piense gratis. El reloj se para solo si minimizas la ventana o el ordenador entra en reposo.</translation>
    </message>
    <message>
        <source>If you run out of time or give up, everyone else in that game scores a point. But if nobody else could still have won, running out of time is a draw.</source>
        <translation>Si se te acaba el tiempo o te rindes, los demás de esa partida ganan un punto. Pero si nadie más podía ganar ya, quedarse sin tiempo es empate.</translation>
    </message>
    <message>
        <source>When people come and go</source>
        <translation>Cuando alguien llega o se va</translation>
    </message>
    <message>
        <source>To add someone or change the game, go Home, make the change and click **Play**. The line beside that button says whether the score is kept.</source>
        <translation>Para añadir a alguien o cambiar de juego, ve a Inicio, haz el cambio y haz clic en **Jugar**. El texto junto a ese botón dice si se conserva el marcador.</translation>
    </message>
    <message>
        <source>To let someone take a break, click their name in the queue and choose **Skip a turn** or **Sit out**. Between games, click **Next up** to see the names.</source>
        <translation>Para que alguien descanse, haz clic en su nombre en la cola y elige **Saltar un turno** o **Descansar**. Entre partidas, haz clic en **Después** para ver los nombres.</translation>
    </message>
    <message>
        <source>Standings puts the three players with the most wins on a podium. Players with the same number of wins get a step together or not at all. Below it, a bar for each player shows their wins, draws and losses, and a cup counts the matches that they have won.</source>
        <translation>La Clasificación sube a un podio a los tres jugadores con más victorias. Si tienen las mismas victorias, suben todos o ninguno. Debajo, una barra muestra las victorias, los empates y las derrotas de cada uno, y una copa cuenta los encuentros que ha ganado.</translation>
    </message>
    <message>
        <source>To hand over a seat in the middle of a game, click the player’s card and choose **Substitute** or **Let the computer play**.</source>
        <translation>Para ceder un puesto en mitad de una partida, haz clic en la tarjeta del jugador y elige **Cambiar por** o **Que juegue la máquina**.</translation>
    </message>
    <message>
        <source>Columns have letters and rows have numbers, so `a1` is the square at the bottom left. A ring or a coloured square shows the last mark that was placed.</source>
        <translation>Las columnas tienen letras y las filas números, así que `a1` es la casilla de abajo a la izquierda. Un aro o una casilla de color señala la última ficha que se puso.</translation>
    </message>
    <message>
        <source>To start again from zero, click **New match** at Home.</source>
        <translation>Para empezar de cero, haz clic en **Otro encuentro**, en Inicio.</translation>
    </message>
    <message>
        <source>Ladder and ratings</source>
        <translation>Escalera y puntos</translation>
    </message>
    <message>
        <source>Each game for two, except Custom, has a ladder of six robots. A young child can beat Pip at the bottom, and Sage at the top plays very strongly. Click **Ladder** at the left of Home, and pick a game.</source>
        <translation>Cada juego para dos, menos A tu medida, tiene una escalera de seis robots. A Pip, abajo del todo, le gana hasta un peque, y Sage, en lo más alto, juega muy bien. Haz clic en **Escalera**, a la izquierda de Inicio, y elige un juego.</translation>
    </message>
    <message>
        <source>The ladder shows the stars that you have won from each robot.</source>
        <translation>La escalera muestra las estrellas que le has ganado a cada robot.</translation>
    </message>
    <message>
        <source>Winning stars</source>
        <translation>Ganar estrellas</translation>
    </message>
    <message>
        <source>A robot plays at up to three strengths, shown as one, two and three stars. **Play** starts the next step above your best win. Nothing is locked, so you can also click any robot and try your luck.</source>
        <translation>Un robot tiene hasta tres fuerzas, que se ven como una, dos y tres estrellas. **Jugar** empieza el paso que sigue a tu mejor victoria. No hay nada bloqueado, así que también puedes hacer clic en cualquier robot y probar suerte.</translation>
    </message>
    <message>
        <source>Under each robot stand its ratings, from its weakest strength to its strongest. The robot that you pick shows the rating of the strength that you will play.</source>
        <translation>Debajo de cada robot están sus puntos, de su menor fuerza a la mayor. El robot que eliges muestra los puntos de la fuerza contra la que vas a jugar.</translation>
    </message>
    <message>
        <source>You earn a star by winning without a hint or an Undo. TicTac asks first if one of those would cost you the star. On 3×3 nobody can beat Sage at full strength, so there a draw is enough.</source>
        <translation>Consigues una estrella si ganas sin pistas ni Deshacer. TicTac te pregunta antes si una de esas cosas te costaría la estrella. En 3×3 nadie puede ganar a Sage con toda su fuerza, así que ahí basta un empate.</translation>
    </message>
    <message>
        <source>Every saved player has their own stars, and guests share one set. You can never lose a star.</source>
        <translation>Cada jugador guardado tiene sus propias estrellas, y las visitas comparten las suyas. Nunca puedes perder una estrella.</translation>
    </message>
    <message>
        <source>If a match was under way when you went to the ladder, it waits for you. **Continue** at Home brings it back.</source>
        <translation>Si había un encuentro en marcha cuando fuiste a la escalera, te espera. **Continuar**, en Inicio, lo recupera.</translation>
    </message>
    <message>
        <source>A robot that suits you</source>
        <translation>Un robot a tu nivel</translation>
    </message>
    <message>
        <source>At Home, pick the robot, click **Change robot** and choose **My level**. TicTac then picks a robot before each game, going by your recent results. It starts gently, and gets harder as you win.</source>
        <translation>En Inicio, elige el robot, haz clic en **Cambiar de robot** y elige **Mi nivel**. TicTac escogerá un robot antes de cada partida, según tus últimos resultados. Empieza suave, y se pone más difícil a medida que ganas.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>A rating is a number that says how well you play. Each saved player has one for each game, which you can see in [Standings](history.md#standings). It usually starts at 1000, rises when you win and falls when you lose. Beating a stronger player raises it more.</source>
        <translation>Tus puntos son un número que dice lo bien que juegas. Cada jugador guardado tiene los suyos en cada juego, y puedes verlos en la [Clasificación](history.md#standings). Suelen empezar en 1000, suben cuando ganas y bajan cuando pierdes. Ganar a alguien más fuerte los sube más.</translation>
    </message>
    <message>
        <source>Someone who is 400 points ahead should win about ten games for each one that they lose. A rating that is marked “provisional” is still a rough guess, because you have not played enough games yet.</source>
        <translation>Quien lleva 400 puntos de ventaja debería ganar unas diez partidas por cada una que pierde. Si pone «provisional», los puntos aún son aproximados, porque no has jugado bastantes partidas.</translation>
    </message>
    <message>
        <source>A game is not rated if someone had helps, took a hint, used analysis or took a move back against a robot. Nor is a game with a guest, a substitute or an outside engine, or one from a position that you set up.</source>
        <translation>Una partida no puntúa si alguien tuvo ayudas, pidió una pista, usó el análisis o deshizo una jugada contra un robot. Tampoco si hubo una visita, una sustitución o un motor externo, ni si empezó en una posición creada por ti.</translation>
    </message>
    <message>
        <source>Lessons and hints</source>
        <translation>Lecciones y pistas</translation>
    </message>
    <message>
        <source>Click **Learn** at the left of Home to find a course for each game. Your own game waits untouched while you learn.</source>
        <translation>Haz clic en **Aprender**, a la izquierda de Inicio, y verás un curso de cada juego. Tu partida te espera tal cual mientras aprendes.</translation>
    </message>
    <message>
        <source>Each card is one chapter of a course.</source>
        <translation>Cada tarjeta es un capítulo de un curso.</translation>
    </message>
    <message>
        <source>Taking a course</source>
        <translation>Hacer un curso</translation>
    </message>
    <message>
        <source>A chapter teaches one idea. The robot Sage explains it and asks you to play a few moves, and then you get puzzles on the same idea. If you make a wrong move, Sage says why and you try again.</source>
        <translation>Cada capítulo enseña una idea. El robot Sage la explica y te pide unas jugadas, y luego te da retos sobre la misma idea. Si te equivocas, Sage te dice por qué y vuelves a intentarlo.</translation>
    </message>
    <message>
        <source>You can open the chapters in any order, and a button marks the first that you have not finished. The face at the top right shows whose progress this is. Click it when someone else wants a turn.</source>
        <translation>Puedes abrir los capítulos en cualquier orden, y un botón señala el primero que no has terminado. La cara de arriba a la derecha muestra de quién es el progreso. Haz clic en ella cuando le toque a otra persona.</translation>
    </message>
    <message>
        <source>Solving puzzles</source>
        <translation>Resolver retos</translation>
    </message>
    <message>
        <source>A puzzle asks you to win in a few moves, or to stop the other player from winning. “Win in 3” means that your third mark wins, however well the other side defends.</source>
        <translation>Un reto te pide ganar en pocas jugadas, o impedir que gane tu rival. «Gana en 3» significa que tu tercera ficha gana, por muy bien que se defienda el otro bando.</translation>
    </message>
    <message>
        <source>Each puzzle is worth three stars. A wrong try or a small hint costs one, but never the last. Being shown the move costs all three. You can solve a puzzle again to earn more.</source>
        <translation>Cada reto vale tres estrellas. Un fallo o una pista pequeña cuesta una, pero nunca la última. Que te enseñen la jugada cuesta las tres. Puedes repetir un reto para ganar más.</translation>
    </message>
    <message>
        <source>**Today’s puzzle** is new each day, and suits your rating. The flame counts how many days in a row you have solved it.</source>
        <translation>El **Reto del día** es nuevo cada día y se ajusta a tus puntos. La llama cuenta cuántos días seguidos lo has resuelto.</translation>
    </message>
    <message>
        <source>**From your games** makes puzzles out of your own mistakes, once you have opened the [review](review.md) of those games.</source>
        <translation>**De tus partidas** convierte tus propios errores en retos, una vez que has abierto el [repaso](review.md) de esas partidas.</translation>
    </message>
    <message>
        <source>Help during a game</source>
        <translation>Ayuda durante la partida</translation>
    </message>
    <message>
        <source>Sage gives a hint, and a ! shows a threat.</source>
        <translation>Sage da una pista, y un ! señala una amenaza.</translation>
    </message>
    <message>
        <source>**Hint** tells you a little more each time that you click it: first the idea, then the square, and then how the game could go on.</source>
        <translation>**Pista** te dice un poco más con cada clic: primero la idea, luego la casilla y luego cómo podría seguir la partida.</translation>
    </message>
    <message>
        <source>**Learn &gt; Show Threats** puts a **!** on every square where someone could win with their next mark, in that player’s colour.</source>
        <translation>**Aprender &gt; Mostrar amenazas** pone un **!** en cada casilla donde alguien podría ganar con su próxima ficha, del color de ese jugador.</translation>
    </message>
    <message>
        <source>In Ultimate, it also marks the squares that win a small board. A yellow **!** warns of a move that lets the other player win the game.</source>
        <translation>En Ultimate también marca las casillas que ganan un tablero pequeño. Un **!** amarillo avisa de una jugada que deja ganar la partida al rival.</translation>
    </message>
    <message>
        <source>Going over a game</source>
        <translation>Repasar una partida</translation>
    </message>
    <message>
        <source>When a game ends, the strip under the board says why it was won. To see more, choose **Learn &gt; Review This Game**. You can also review any game in [History](history.md).</source>
        <translation>Cuando acaba una partida, la franja bajo el tablero dice por qué se ganó. Para ver más, elige **Aprender &gt; Repasar esta partida**. También puedes repasar cualquier partida del [Historial](history.md).</translation>
    </message>
    <message>
        <source>Sage goes over a moment that decided the game.</source>
        <translation>Sage repasa un momento que decidió la partida.</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>El repaso</translation>
    </message>
    <message>
        <source>Sage picks up to three moments that mattered, and replays each a step at a time. On the board, a **?** marks a mistake, a tick marks the better move, and a star marks a fine move. Faint marks with numbers show what could have come next.</source>
        <translation>Sage elige hasta tres momentos importantes y repite cada uno paso a paso. En el tablero, un **?** señala un error, una marca de visto la jugada mejor, y una estrella una gran jugada. Las fichas tenues con números muestran cómo podría haber seguido.</translation>
    </message>
    <message>
        <source>**Try it yourself** lets you look for the better move, and then play on from there against a robot.</source>
        <translation>Con **Prueba tú** buscas la jugada mejor, y luego sigues desde ahí contra un robot.</translation>
    </message>
    <message>
        <source>The graph shows how your chances rose and fell. Click it to go to any move. **Details** lists everything that Sage found.</source>
        <translation>La gráfica muestra cómo subieron y bajaron tus opciones. Haz clic en ella para ir a cualquier jugada. **Detalles** muestra todo lo que encontró Sage.</translation>
    </message>
    <message>
        <source>Looking back and trying other moves</source>
        <translation>Mirar atrás y probar otras jugadas</translation>
    </message>
    <message>
        <source>Open **Moves** beside the board, and click a move to see the board as it was. This takes nothing back, and **Back to game** returns you to the present.</source>
        <translation>Abre **Jugadas**, junto al tablero, y haz clic en una jugada para ver el tablero como estaba. Así no se deshace nada, y **Volver** te devuelve al presente.</translation>
    </message>
    <message>
        <source>If you play a different move from there, you start a variation, and the old moves are kept. In the list, `+1` marks a move in whose place another was tried. The **Move** menu switches between them. Variations never change the result of a finished game.</source>
        <translation>Si desde ahí haces otra jugada, empiezas una variante, y las jugadas anteriores se conservan. En la lista, `+1` señala una jugada en cuyo lugar se probó otra. El menú **Jugada** pasa de una a otra. Las variantes nunca cambian el resultado de una partida terminada.</translation>
    </message>
    <message>
        <source>While you look back, you can write a comment on a move, or right-click a square to label it.</source>
        <translation>Mientras miras atrás, puedes escribir un comentario sobre una jugada, o marcar una casilla con el botón derecho.</translation>
    </message>
    <message>
        <source>Asking for the best moves</source>
        <translation>Pedir las mejores jugadas</translation>
    </message>
    <message>
        <source>In a game for two, **Learn &gt; Analysis** shows the three best moves. **W3** means a certain win in three moves, and **L2** a certain loss in two. A percentage is only an estimate, in which 50% is an even game.</source>
        <translation>En una partida para dos, **Aprender &gt; Análisis** muestra las tres mejores jugadas. **V3** es una victoria segura en tres jugadas, y **D2** una derrota segura en dos. Un porcentaje es solo una estimación, y el 50 % es una partida igualada.</translation>
    </message>
    <message>
        <source>To study a position from a book, choose **Learn &gt; Set Up a Position**. Put the marks down, say whose turn it is, and click **Play** or **Analyse**.</source>
        <translation>Para estudiar una posición de un libro, elige **Aprender &gt; Crear una posición**. Pon las fichas, di a quién le toca y haz clic en **Jugar** o en **Analizar**.</translation>
    </message>
    <message>
        <source>History and Standings</source>
        <translation>Historial y Clasificación</translation>
    </message>
    <message>
        <source>TicTac keeps your games by itself. You will find both **History** and **Standings** at the left of Home.</source>
        <translation>TicTac guarda tus partidas por sí solo. Encontrarás **Historial** y **Clasificación** a la izquierda de Inicio.</translation>
    </message>
    <message>
        <source>Finding an old game</source>
        <translation>Encontrar una partida antigua</translation>
    </message>
    <message>
        <source>History lists your games, the newest first. The buttons at the top narrow the list by player, game or result, and you can search for a name or a comment.</source>
        <translation>El Historial muestra tus partidas, empezando por la más reciente. Los botones de arriba filtran la lista por jugador, juego o resultado, y puedes buscar un nombre o un comentario.</translation>
    </message>
    <message>
        <source>Select a game to open it, [review it](review.md) or delete it. An unfinished game goes on from where it stopped. A deleted game no longer counts in the standings, but the stars that it earned stay.</source>
        <translation>Selecciona una partida para abrirla, [repasarla](review.md) o borrarla. Una partida sin terminar sigue donde se quedó. Una partida borrada ya no cuenta en la clasificación, pero las estrellas que dio se quedan.</translation>
    </message>
    <message>
        <source>Games from other people’s files are listed apart, under **Imported games**. They never change your standings.</source>
        <translation>Las partidas de archivos de otras personas salen aparte, en **Partidas importadas**. Nunca cambian tu clasificación.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Standings shows who has won most.</source>
        <translation>La Clasificación muestra quién ha ganado más.</translation>
    </message>
    <message>
        <source>Games **Between people** and games **Against robots** are counted apart, so beating Pip a hundred times does not make anyone the family champion.</source>
        <translation>Las partidas **Entre personas** y las partidas **Contra robots** se cuentan por separado, así que ganar cien veces a Pip no hace a nadie campeón de la familia.</translation>
    </message>
    <message>
        <source>A game of two people and a robot counts in both lists, but between people only if it was a draw or one of the two beat the other. The cup for a match with a robot counts between people if its champion also won the most games between the people.</source>
        <translation>Una partida de dos personas y un robot cuenta en las dos listas, pero entre personas solo si fue un empate o una de las dos ganó a la otra. La copa de un encuentro con un robot cuenta entre personas si su campeón también ganó más partidas entre las personas.</translation>
    </message>
    <message>
        <source>Click a player to see how they have done against each rival, and how their [rating](ladder.md#ratings) has changed. The dashed lines in the graph are the ratings of the robots.</source>
        <translation>Haz clic en un jugador para ver cómo le ha ido contra cada rival y cómo han cambiado sus [puntos](ladder.md#ratings). Las líneas de rayas de la gráfica son los puntos de los robots.</translation>
    </message>
    <message>
        <source>Saving and sharing</source>
        <translation>Guardar y compartir</translation>
    </message>
    <message>
        <source>Your games are already kept in [History](history.md). You only need a file to give a game to someone else, or to use it in another program. Everything for that is in the **File** menu.</source>
        <translation>Tus partidas ya están en el [Historial](history.md). Solo necesitas un archivo para dar una partida a alguien o usarla en otro programa. Todo eso está en el menú **Archivo**.</translation>
    </message>
    <message>
        <source>Sending a game</source>
        <translation>Enviar una partida</translation>
    </message>
    <message>
        <source>**Save** writes a `.tictac` file, which holds the whole game with its comments and variations.</source>
        <translation>**Guardar** crea un archivo `.tictac`, que contiene toda la partida con sus comentarios y variantes.</translation>
    </message>
    <message>
        <source>**Copy Game as Text** copies the moves, so that you can paste them into a message.</source>
        <translation>**Copiar partida como texto** copia las jugadas, para que puedas pegarlas en un mensaje.</translation>
    </message>
    <message>
        <source>**Copy Board as Picture** copies the board as you see it.</source>
        <translation>**Copiar tablero como imagen** copia el tablero tal como lo ves.</translation>
    </message>
    <message>
        <source>**Export** saves the board as a PNG or SVG picture. It also writes five in a row as SGF or PSQ, which other programs can read.</source>
        <translation>**Exportar** guarda el tablero como imagen PNG o SVG. También guarda el cinco en raya como SGF o PSQ, que otros programas pueden leer.</translation>
    </message>
    <message>
        <source>Opening a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Choose **Open**, or drop a file on the window. Besides its own files, TicTac reads SGF, PSQ and RenLib files, and records from PlayOK and renju.net.</source>
        <translation>Elige **Abrir**, o suelta un archivo sobre la ventana. Además de sus propios archivos, TicTac lee archivos SGF, PSQ y RenLib, y partidas de PlayOK y renju.net.</translation>
    </message>
    <message>
        <source>**Paste Game** reads a game that you have copied, even a plain list of moves such as `b2 a1 c3`. If it is not clear which game the moves belong to, TicTac asks you.</source>
        <translation>**Pegar partida** lee una partida que hayas copiado, aunque sea una simple lista de jugadas como `b2 a1 c3`. Si no está claro de qué juego son, TicTac te lo pregunta.</translation>
    </message>
    <message>
        <source>If a file has a fault, TicTac says where it is and offers to open the moves before it.</source>
        <translation>Si un archivo tiene un fallo, TicTac dice dónde está y te ofrece abrir las jugadas anteriores.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>TicTac keeps everything on your own computer. There is no account, and nothing is sent over the internet. So make a backup now and then, and keep it somewhere else.</source>
        <translation>TicTac lo guarda todo en tu propio ordenador. No hay ninguna cuenta, y no se envía nada por internet. Así que haz una copia de seguridad de vez en cuando, y guárdala en otro sitio.</translation>
    </message>
    <message>
        <source>Choose **File &gt; Back Up**. This writes one file with all your players, games, stars, lessons and settings.</source>
        <translation>Elige **Archivo &gt; Hacer copia de seguridad**. Se crea un archivo con todos tus jugadores, partidas, estrellas, lecciones y ajustes.</translation>
    </message>
    <message>
        <source>Moving to another computer</source>
        <translation>Pasar a otro ordenador</translation>
    </message>
    <message>
        <source>On the old computer, choose **File &gt; Back Up**.</source>
        <translation>En el ordenador viejo, elige **Archivo &gt; Hacer copia de seguridad**.</translation>
    </message>
    <message>
        <source>Copy the file to the new computer, and install TicTac there.</source>
        <translation>Copia el archivo al ordenador nuevo e instala TicTac en él.</translation>
    </message>
    <message>
        <source>On the new computer, choose **File &gt; Restore** and pick the file.</source>
        <translation>En el ordenador nuevo, elige **Archivo &gt; Restaurar** y escoge el archivo.</translation>
    </message>
    <message>
        <source>TicTac shows what the file holds. Tick **Use its settings too** if you want them, and click **Restore**.</source>
        <translation>TicTac muestra lo que contiene el archivo. Marca **Usar también sus ajustes** si los quieres, y haz clic en **Restaurar**.</translation>
    </message>
    <message>
        <source>Restoring adds to what is already there. Nothing is lost, and doing it twice does no harm.</source>
        <translation>Al restaurar, todo se añade a lo que ya hay. No se pierde nada, y no pasa nada por hacerlo dos veces.</translation>
    </message>
    <message>
        <source>If a different player on the new computer has the same name, the one from the backup gets a number, as in “Fox 2”. If they are really one person, merge them under **Edit players** at Home.</source>
        <translation>Si otro jugador del ordenador nuevo tiene el mismo nombre, el de la copia lleva un número, como en «Zorro 2». Si en realidad son la misma persona, únelos en **Editar jugadores**, en Inicio.</translation>
    </message>
    <message>
        <source>Outside engines are not part of a backup, so add them again in [Settings](settings.md#outside-engines).</source>
        <translation>Los motores externos no van en la copia de seguridad, así que añádelos de nuevo en [Ajustes](settings.md#outside-engines).</translation>
    </message>
    <message>
        <source>If something goes wrong</source>
        <translation>Si algo sale mal</translation>
    </message>
    <message>
        <source>TicTac also keeps a few recent copies of your history. If the history is ever damaged, it repairs it from those copies and tells you what came back. They are on the same disk, so they do not replace a backup.</source>
        <translation>TicTac también guarda unas copias recientes de tu historial. Si el historial se daña, lo repara con esas copias y te dice qué se ha recuperado. Están en el mismo disco, así que no sustituyen a una copia de seguridad.</translation>
    </message>
    <message>
        <source>Your data is in the folder below. Never let two computers use one such folder at the same time. To erase all players and games, close TicTac and delete the folder.</source>
        <translation>Tus datos están en la carpeta de abajo. Nunca dejes que dos ordenadores usen la misma carpeta a la vez. Para borrar todos los jugadores y partidas, cierra TicTac y borra la carpeta.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>`%LOCALAPPDATA%\tictac-desktop`</source>
        <translation>`%LOCALAPPDATA%\tictac-desktop`</translation>
    </message>
    <message>
        <source>macOS</source>
        <translation>macOS</translation>
    </message>
    <message>
        <source>`~/Library/Application Support/tictac-desktop`</source>
        <translation>`~/Library/Application Support/tictac-desktop`</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>`~/.local/share/tictac-desktop`</source>
        <translation>`~/.local/share/tictac-desktop`</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Click **Settings** at the bottom left of Home, or press &lt;kbd&gt;Ctrl+,&lt;/kbd&gt; at any time. Every change takes effect at once, and your game carries on.</source>
        <translation>Haz clic en **Ajustes**, abajo a la izquierda de Inicio, o pulsa &lt;kbd&gt;Ctrl+,&lt;/kbd&gt; en cualquier momento. Cada cambio se aplica al instante, y tu partida sigue.</translation>
    </message>
    <message>
        <source>The four tables are Toy, Paper, Chalk and Wood.</source>
        <translation>Las cuatro mesas son Juguete, Papel, Tiza y Madera.</translation>
    </message>
    <message>
        <source>How it looks</source>
        <translation>Cómo se ve</translation>
    </message>
    <message>
        <source>**Table** changes the look of the board and the sound of a move. On Wood, five in a row is played with stones: X is black and O is white.</source>
        <translation>**Mesa** cambia el aspecto del tablero y el sonido de las jugadas. En Madera, el cinco en raya se juega con piedras: X lleva las negras y O las blancas.</translation>
    </message>
    <message>
        <source>**Theme** makes the app light, dark or high in contrast. In high contrast, every table is drawn plain.</source>
        <translation>**Tema** pone la aplicación clara, oscura o en alto contraste. Con contraste alto, todas las mesas son lisas.</translation>
    </message>
    <message>
        <source>**Text size** makes all the writing larger.</source>
        <translation>**Tamaño del texto** agranda todas las letras.</translation>
    </message>
    <message>
        <source>**Language** offers English, German, Spanish and French. At first TicTac follows your system. The translations were made by a language model.</source>
        <translation>**Idioma** ofrece inglés, alemán, español y francés. Al principio, TicTac sigue a tu sistema. Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>**Placing** decides whether one click places a mark, or only selects the square. Selecting first prevents slips by small hands and on a touch screen.</source>
        <translation>**Poner** decide si un clic pone la ficha o solo selecciona la casilla. Seleccionar primero evita despistes con manos pequeñas y en pantallas táctiles.</translation>
    </message>
    <message>
        <source>**Animations** can be turned off if you prefer a still screen.</source>
        <translation>Puedes quitar las **Animaciones** si prefieres una pantalla quieta.</translation>
    </message>
    <message>
        <source>**Play sounds** and **Volume** control the sound.</source>
        <translation>**Con sonidos** y **Volumen** controlan el sonido.</translation>
    </message>
    <message>
        <source>**Sage thinks for** sets how long the strongest robot may take over a move. During a game, **Move now** hurries any robot.</source>
        <translation>**Sage piensa** fija cuánto puede tardar en una jugada el robot más fuerte. Durante una partida, **Jugar ya** mete prisa a cualquier robot.</translation>
    </message>
    <message>
        <source>Outside engines</source>
        <translation>Motores externos</translation>
    </message>
    <message>
        <source>An engine is a separate program that plays five in a row. TicTac can run those that follow the Gomocup protocol. Click **Outside engines**, then **Add**, and pick the program. Only add programs that you trust.</source>
        <translation>Un motor es un programa aparte que juega al cinco en raya. TicTac puede usar los que siguen el protocolo Gomocup. Haz clic en **Motores externos**, luego en **Añadir**, y elige el programa. Añade solo programas en los que confíes.</translation>
    </message>
    <message>
        <source>The engine then appears beside the robots whenever two play five in a row. If it crashes or makes an illegal move, TicTac tells you and pauses the game.</source>
        <translation>El motor aparece entonces junto a los robots siempre que dos juegan al cinco en raya. Si falla o hace una jugada ilegal, TicTac te avisa y pone la partida en pausa.</translation>
    </message>
    <message>
        <source>Keys and access</source>
        <translation>Teclas y accesibilidad</translation>
    </message>
    <message>
        <source>You can do everything without a mouse. &lt;kbd&gt;Tab&lt;/kbd&gt; moves from one control to the next, and the menus show their shortcuts.</source>
        <translation>Puedes hacerlo todo sin ratón. &lt;kbd&gt;Tab&lt;/kbd&gt; pasa de un control al siguiente, y los menús muestran sus atajos.</translation>
    </message>
    <message>
        <source>Select a square with the arrow keys, or type its name, such as `c3`. Then press &lt;kbd&gt;Enter&lt;/kbd&gt; to place your mark, or &lt;kbd&gt;Esc&lt;/kbd&gt; to cancel.</source>
        <translation>Selecciona una casilla con las flechas, o escribe su nombre, como `c3`. Luego pulsa &lt;kbd&gt;Enter&lt;/kbd&gt; para poner tu ficha, o &lt;kbd&gt;Esc&lt;/kbd&gt; para cancelar.</translation>
    </message>
    <message>
        <source>To choose a line in Line choice, type its letter or number and press &lt;kbd&gt;Enter&lt;/kbd&gt;. The left and right arrows also select a column, and the up and down arrows a row. In Drop four, you only need to select a column.</source>
        <translation>Para elegir una línea en Elige línea, escribe su letra o su número y pulsa &lt;kbd&gt;Enter&lt;/kbd&gt;. Las flechas izquierda y derecha también seleccionan una columna, y las de arriba y abajo una fila. En Caída de cuatro solo tienes que seleccionar una columna.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Retirar una jugada</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Redo that move</source>
        <translation>Rehacer esa jugada</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Get a hint</source>
        <translation>Pedir una pista</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+I&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+I&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Mostrar u ocultar amenazas</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+T&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+T&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+P&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+P&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Hurry a robot</source>
        <translation>Meter prisa a un robot</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+G&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+G&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Start the next game</source>
        <translation>Empezar la siguiente partida</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+R&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+R&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Repasar la partida</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+E&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+E&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Look one move back</source>
        <translation>Ver la jugada anterior</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Left&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Left&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Look one move forward</source>
        <translation>Ver la jugada siguiente</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Right&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Right&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Leave a lesson, puzzle or review</source>
        <translation>Salir de una lección, un reto o un repaso</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+W&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+W&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Ir a Inicio</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+N&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+N&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Turn the sound on or off</source>
        <translation>Poner o quitar el sonido</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Shift+M&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Shift+M&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Con un lector de pantalla</translation>
    </message>
    <message>
        <source>Every square is a button with a name such as “c3, empty” or “c3, X”. The arrow keys also visit taken squares, so you can read the whole board. Every move, chosen line and result is announced, and so is the reason when a move is refused.</source>
        <translation>Cada casilla es un botón con un nombre como «c3, libre» o «c3, X». Las flechas también pasan por las casillas ocupadas, así que puedes leer todo el tablero. Se anuncia cada jugada, cada línea elegida y cada resultado, y también el motivo cuando se rechaza una jugada.</translation>
    </message>
    <message>
        <source>A square’s description tells you more. In Ultimate it says where a mark would send the other player, in Drop four where a piece would land, and in Vanishing whether the mark goes next. In Drop four, the down arrow reads down a column.</source>
        <translation>La descripción de una casilla te dice más. En Ultimate dice adónde enviaría una ficha a tu rival; en Caída de cuatro, dónde caería una ficha; y en Desaparición, si esa ficha es la próxima en irse. En Caída de cuatro, la flecha abajo lee una columna de arriba abajo.</translation>
    </message>
    <message>
        <source>Support for screen readers has been tested on Linux, but not yet on Windows or macOS. For larger text and high contrast, see [Settings](settings.md).</source>
        <translation>El uso con lectores de pantalla se ha probado en Linux, pero aún no en Windows ni en macOS. Para texto más grande y alto contraste, mira los [Ajustes](settings.md).</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation>Esa partida ya no está en el historial.</translation>
    </message>
    <message>
        <source>The history has just been repaired. Try again.</source>
        <translation>El historial se acaba de reparar. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The history, {file}, is from a newer version of TicTac.</source>
        <translation>El historial ({file}) es de una versión más reciente de TicTac.</translation>
    </message>
    <message>
        <source>That game is damaged in the history, {file}.</source>
        <translation>Esa partida está dañada en el historial ({file}).</translation>
    </message>
    <message>
        <source>The history, {file}, is locked by another program.</source>
        <translation>Otro programa tiene bloqueado el historial ({file}).</translation>
    </message>
    <message>
        <source>The history, {file}, is on a disk that is full or failing.</source>
        <translation>El historial ({file}) está en un disco lleno o averiado.</translation>
    </message>
    <message>
        <source>The history, {file}, is read-only or cannot be opened.</source>
        <translation>El historial ({file}) es de solo lectura o no se puede abrir.</translation>
    </message>
    <message>
        <source>The history, {file}, holds a value that cannot be read.</source>
        <translation>El historial, {file}, contiene un valor que no se puede leer.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) won</source>
        <translation>
            <numerusform>%n encuentro ganado</numerusform>
            <numerusform>%n encuentros ganados</numerusform>
        </translation>
    </message>
    <message>
        <source>Won {wins} · Drawn {draws} · Lost {losses}</source>
        <translation>Victorias {wins} · Empates {draws} · Derrotas {losses}</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>A damaged game</source>
        <translation>Una partida dañada</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>{count} different games</source>
        <translation>{count} juegos distintos</translation>
    </message>
    <message>
        <source>Game {number} · {kind}</source>
        <translation>Partida {number} · {kind}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>no puntúa</translation>
    </message>
    <message>
        <source>three players</source>
        <translation>tres jugadores</translation>
    </message>
    <message>
        <source>{one} and {other} won</source>
        <translation>Ganaron {one} y {other}</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>the board was full</source>
        <translation>el tablero se llenó</translation>
    </message>
    <message>
        <source>agreed by the players</source>
        <translation>acordado por los jugadores</translation>
    </message>
    <message>
        <source>{name} gave up</source>
        <translation>{name} se rindió</translation>
    </message>
    <message>
        <source>{name} ran out of time</source>
        <translation>{name} se quedó sin tiempo</translation>
    </message>
    <message>
        <source>out of time, but no loss was possible</source>
        <translation>sin tiempo, pero sin derrota posible</translation>
    </message>
    <message>
        <source>{name} broke a rule</source>
        <translation>{name} incumplió una regla</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>¡%n victoria seguida!</numerusform>
            <numerusform>¡%n victorias seguidas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n win(s)</source>
        <translation>
            <numerusform>Mejor racha: %n victoria</numerusform>
            <numerusform>Mejor racha: %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>That player is no longer saved.</source>
        <translation>Ese jugador ya no está guardado.</translation>
    </message>
    <message>
        <source>{one} and {other} have played each other, so they are two people.</source>
        <translation>{one} y {other} han jugado entre sí, así que son dos personas.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Ya hay un jugador que se llama {name}.</translation>
    </message>
    <message>
        <source>the same position three times</source>
        <translation>tres veces la misma posición</translation>
    </message>
    <message>
        <source>every board was closed</source>
        <translation>todos los tableros estaban cerrados</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
</context>
<context>
    <name>HistoryRoom</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>Try fewer filters.</source>
        <translation>Prueba con menos filtros.</translation>
    </message>
    <message>
        <source>Each game is kept here when it ends, or when you start another.</source>
        <translation>Cada partida se guarda aquí cuando termina o cuando empiezas otra.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good?</source>
        <translation>
            <numerusform>¿Borrar %n partida para siempre?</numerusform>
            <numerusform>¿Borrar %n partidas para siempre?</numerusform>
        </translation>
    </message>
    <message>
        <source>The game on the board will be cleared too.</source>
        <translation>También se borrará la partida del tablero.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Change robot</source>
        <translation>Cambiar de robot</translation>
    </message>
    <message>
        <source>Edit players</source>
        <translation>Editar jugadores</translation>
    </message>
    <message>
        <source>New to it? Take the lesson</source>
        <translation>¿Primera vez? Haz la lección</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Otro encuentro</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>It takes two. Pick someone to take this guest’s seat.</source>
        <translation>Hacen falta dos. Elige a alguien para ocupar este puesto.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
</context>
<context>
    <name>Honours</name>
    <message>
        <source>Giant-killer: {player}</source>
        <translation>Gran hazaña: {player}</translation>
    </message>
    <message>
        <source>The only one to beat {champion}</source>
        <translation>Nadie más ganó a {champion}</translation>
    </message>
    <message>
        <source>Comeback: {player}</source>
        <translation>Remontada: {player}</translation>
    </message>
    <message numerus="yes">
        <source>Was %n win(s) behind</source>
        <translation>
            <numerusform>Iba %n victoria por detrás</numerusform>
            <numerusform>Iba %n victorias por detrás</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win: {player}</source>
        <translation>Victoria exprés: {player}</translation>
    </message>
    <message numerus="yes">
        <source>In just %n turn(s)</source>
        <translation>
            <numerusform>En solo %n turno</numerusform>
            <numerusform>En solo %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Hot streak: {player}</source>
        <translation>En racha: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoria seguida</numerusform>
            <numerusform>%n victorias seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start: {player}</source>
        <translation>Gran comienzo: {player}</translation>
    </message>
    <message>
        <source>Won the very first game</source>
        <translation>Ganó la primera partida</translation>
    </message>
    <message>
        <source>Unbeaten: {player}</source>
        <translation>Sin derrotas: {player}</translation>
    </message>
    <message>
        <source>Did not lose a single game</source>
        <translation>No perdió ni una partida</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Next: {robot}, for {stars}</source>
        <translation>Ahora: {robot}, por {stars}</translation>
    </message>
    <message>
        <source>{robot}, at {stars}</source>
        <translation>{robot}, con {stars}</translation>
    </message>
    <message>
        <source>Your last game lost its star.</source>
        <translation>Tu última partida no da estrella.</translation>
    </message>
    <message>
        <source>This star is yours already. You start.</source>
        <translation>Esta estrella ya es tuya. Empiezas tú.</translation>
    </message>
    <message>
        <source>Nobody can win here: a draw without a hint or Undo will do.</source>
        <translation>Aquí nadie puede ganar: basta empatar sin pistas ni Deshacer.</translation>
    </message>
    <message>
        <source>Win without a hint or Undo. You start.</source>
        <translation>Gana sin pistas ni Deshacer. Empiezas tú.</translation>
    </message>
    <message>
        <source>Guests share their stars, and have no rating.</source>
        <translation>Las visitas comparten estrellas y no puntúan.</translation>
    </message>
    <message>
        <source>This game does not change your rating.</source>
        <translation>Esta partida no cambia tus puntos.</translation>
    </message>
    <message>
        <source>These ratings were measured in {game}.</source>
        <translation>Estos puntos se midieron en {game}.</translation>
    </message>
    <message>
        <source>Your first game without help gives you a rating.</source>
        <translation>Tu primera partida sin ayuda te dará puntos.</translation>
    </message>
    <message>
        <source>You are rated {rating}. More games will tell.</source>
        <translation>Tienes {rating} puntos. Con más partidas se verá.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so you are the favourite.</source>
        <translation>Tienes {rating} puntos: llevas las de ganar.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so it should be close.</source>
        <translation>Tienes {rating} puntos: estará reñido.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so a win would be a feat.</source>
        <translation>Tienes {rating} puntos: ganar sería una hazaña.</translation>
    </message>
</context>
<context>
    <name>LadderCommands</name>
    <message>
        <source>Play the Chosen Rung</source>
        <translation>Jugar el peldaño elegido</translation>
    </message>
    <message>
        <source>Play the Next Rung</source>
        <translation>Jugar el siguiente peldaño</translation>
    </message>
    <message>
        <source>With a hint, this game cannot earn the star.</source>
        <translation>Con una pista, esta partida no da la estrella.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ver la pista</translation>
    </message>
    <message>
        <source>After an Undo, this game cannot earn the star.</source>
        <translation>Si deshaces, esta partida no da la estrella.</translation>
    </message>
    <message>
        <source>Undo anyway</source>
        <translation>Deshacer igual</translation>
    </message>
    <message>
        <source>Keep the star</source>
        <translation>Prefiero la estrella</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Climb the ladder</source>
        <translation>Sube la escalera</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Who is climbing?</source>
        <translation>¿Quién sube?</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Try again without help.</source>
        <translation>Prueba otra vez sin ayuda.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Next up: {players}</source>
        <translation>Después: {players}</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Clasificación final</translation>
    </message>
    <message>
        <source>Click a name to skip a turn, sit out or come back</source>
        <translation>Haz clic en un nombre para saltar un turno, descansar o volver</translation>
    </message>
    <message>
        <source>skips a turn</source>
        <translation>salta un turno</translation>
    </message>
    <message>
        <source>away</source>
        <translation>fuera</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>juega</translation>
    </message>
    <message>
        <source>next</source>
        <translation>le toca luego</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Skip a turn</source>
        <translation>Saltar un turno</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Descansar</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>&amp;Mostrar amenazas</translation>
    </message>
    <message>
        <source>Revie&amp;w This Game</source>
        <translation>&amp;Repasar esta partida</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>Lesson on the Chosen Game</source>
        <translation>Lección del juego elegido</translation>
    </message>
    <message>
        <source>Play This Lesson’s Game</source>
        <translation>Jugar al juego de esta lección</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Re&amp;tos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>LearnerCard</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>LearnerRow</name>
    <message>
        <source>Who is learning?</source>
        <translation>¿Quién aprende?</translation>
    </message>
    <message>
        <source>Claim earlier progress…</source>
        <translation>Recuperar progreso…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Some earlier progress has no owner ({earned}). Is it {player}’s?</source>
        <translation>Hay progreso anterior sin dueño ({earned}). ¿Es de {player}?</translation>
    </message>
</context>
<context>
    <name>Leftovers</name>
    <message numerus="yes">
        <source>%n game(s) from another window moved to History.</source>
        <translation>
            <numerusform>%n partida de otra ventana pasó al historial.</numerusform>
            <numerusform>%n partidas de otra ventana pasaron al historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was damaged, and is kept as {file}.</source>
        <translation>El archivo {name} estaba dañado y se conserva como {file}.</translation>
    </message>
    <message>
        <source>{name} was damaged. All the lessons and stars that could be read are kept, and so is the file, as {file}.</source>
        <translation>{name} estaba dañado. Se conservan todas las lecciones y estrellas que se pudieron leer, y también el archivo, como {file}.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>That is the way!</source>
        <translation>¡Así se hace!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Click the gold spot.</source>
        <translation>Haz clic en lo dorado.</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>A los retos</translation>
    </message>
    <message>
        <source>New Line choice game</source>
        <translation>Jugar a Elige línea</translation>
    </message>
    <message>
        <source>New {size} game</source>
        <translation>Nueva partida de {size}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>¡Lección terminada!</translation>
    </message>
    <message>
        <source>Task {number} of {count}</source>
        <translation>Tarea {number} de {count}</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>New Drop four game</source>
        <translation>Jugar a Caída de cuatro</translation>
    </message>
    <message>
        <source>New Vanishing game</source>
        <translation>Jugar a Desaparición</translation>
    </message>
    <message>
        <source>New Ultimate game</source>
        <translation>Jugar a Ultimate</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>That square is free too, but for now take the centre, b2.</source>
        <translation>Esa casilla también está libre, pero por ahora toma el centro, b2.</translation>
    </message>
    <message>
        <source>Take the corner c3</source>
        <translation>Toma la esquina c3</translation>
    </message>
    <message>
        <source>O has answered on a2, and it is your turn again. Take the corner c3, to line up two marks.</source>
        <translation>O ha respondido en a2 y te toca otra vez. Toma la esquina c3 para alinear dos fichas.</translation>
    </message>
    <message>
        <source>Look for the top right corner: column c, row 3.</source>
        <translation>Busca la esquina de arriba a la derecha: columna c, fila 3.</translation>
    </message>
    <message>
        <source>Finish your three in a row</source>
        <translation>Completa tu tres en raya</translation>
    </message>
    <message>
        <source>O did not notice! Three in a straight line wins. Finish yours.</source>
        <translation>¡O no se ha dado cuenta! Tres en raya ganan. Completa tu serie.</translation>
    </message>
    <message>
        <source>That makes no line of three. Follow your two marks down to the left.</source>
        <translation>Así no haces tres en raya. Sigue tus dos fichas hacia abajo a la izquierda.</translation>
    </message>
    <message>
        <source>You won. A line can go across, up or diagonally.</source>
        <translation>Has ganado. Una serie puede ser horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>That is all you need to play.</source>
        <translation>Con esto ya puedes jugar.</translation>
    </message>
    <message>
        <source>Block in time</source>
        <translation>Bloquea a tiempo</translation>
    </message>
    <message>
        <source>Look at their marks too</source>
        <translation>Mira también sus fichas</translation>
    </message>
    <message>
        <source>Stop O’s third mark</source>
        <translation>Frena la tercera ficha de O</translation>
    </message>
    <message>
        <source>Watch the other player too. O has two in a line. Stop the third.</source>
        <translation>Vigila también al otro jugador. O tiene dos en raya. Impide la tercera ficha.</translation>
    </message>
    <message>
        <source>Then O plays b1 and has all of column b.</source>
        <translation>Entonces O juega b1 y tiene toda la columna b.</translation>
    </message>
    <message>
        <source>Blocked. If the board fills up and nobody has a line, the game is a draw.</source>
        <translation>Bloqueado. Si el tablero se llena y nadie tiene una serie, hay empate.</translation>
    </message>
    <message>
        <source>Find the win for X</source>
        <translation>Encuentra cómo gana X</translation>
    </message>
    <message>
        <source>The missing square is not always at the end of a line. Find the win for X.</source>
        <translation>La casilla que falta no siempre está en un extremo. Encuentra la victoria de X.</translation>
    </message>
    <message>
        <source>Not yet three in a line. Look between your two marks.</source>
        <translation>Aún no son tres en raya. Mira entre tus dos fichas.</translation>
    </message>
    <message>
        <source>Across, down and on the slant</source>
        <translation>De lado, de pie y en diagonal</translation>
    </message>
    <message>
        <source>A bigger board asks for a longer run. X has three in a row, but on 6×6 the target is four. Make it four.</source>
        <translation>Un tablero más grande pide una serie más larga. X tiene tres en raya, pero en 6×6 la meta es cuatro. Haz que sean cuatro.</translation>
    </message>
    <message>
        <source>The fourth mark must carry on the same diagonal, at either end.</source>
        <translation>La cuarta ficha debe seguir la misma diagonal, por cualquiera de los dos extremos.</translation>
    </message>
    <message>
        <source>Four in a row wins on 6×6.</source>
        <translation>Cuatro en raya ganan en 6×6.</translation>
    </message>
    <message>
        <source>Keep both ends open</source>
        <translation>Deja abiertos los extremos</translation>
    </message>
    <message>
        <source>Three with two free ends wins</source>
        <translation>Tres con dos extremos libres ganan</translation>
    </message>
    <message>
        <source>Make three with two open ends</source>
        <translation>Haz tres con los extremos abiertos</translation>
    </message>
    <message>
        <source>Three in a row can be blocked. But not if both ends are open!</source>
        <translation>Tres en raya se pueden bloquear. ¡Pero no si los dos extremos están abiertos!</translation>
    </message>
    <message>
        <source>O can close only one end. Two ways to win at once are called a fork.</source>
        <translation>O solo puede cerrar un extremo. Dos formas de ganar a la vez son una amenaza doble.</translation>
    </message>
    <message>
        <source>Close an end</source>
        <translation>Cierra un extremo</translation>
    </message>
    <message>
        <source>Now O has two in row 3, with room at both ends. Do not wait for the third.</source>
        <translation>Ahora O tiene dos en la fila 3, con sitio a los dos lados. No esperes a la tercera.</translation>
    </message>
    <message>
        <source>Then O makes three with two open ends. Place right next to O’s marks.</source>
        <translation>Entonces O hace tres con los dos extremos abiertos. Juega justo al lado de sus fichas.</translation>
    </message>
    <message>
        <source>With one end closed, O’s three would be easy to block.</source>
        <translation>Con un extremo cerrado, sería fácil bloquear las tres de O.</translation>
    </message>
    <message>
        <source>Cross two lines</source>
        <translation>Cruza dos líneas</translation>
    </message>
    <message>
        <source>One mark, two threats</source>
        <translation>Una ficha, dos amenazas</translation>
    </message>
    <message>
        <source>Row 2 and column d each have a closed end. But they cross!</source>
        <translation>La fila 2 y la columna d tienen un extremo cerrado cada una. ¡Pero se cruzan!</translation>
    </message>
    <message>
        <source>Look where row 2 meets column d.</source>
        <translation>Mira dónde se cruzan la fila 2 y la columna d.</translation>
    </message>
    <message>
        <source>Look at column d.</source>
        <translation>Mira la columna d.</translation>
    </message>
    <message>
        <source>Look for a square that belongs to two of your lines.</source>
        <translation>Busca una casilla que esté en dos de tus líneas.</translation>
    </message>
    <message>
        <source>Take the crossing</source>
        <translation>Toma el cruce</translation>
    </message>
    <message>
        <source>Now O has the two lines. Take the square where they cross.</source>
        <translation>Ahora las dos líneas son de O. Toma la casilla donde se cruzan.</translation>
    </message>
    <message>
        <source>One mark spoils both lines.</source>
        <translation>Una ficha estropea las dos líneas.</translation>
    </message>
    <message>
        <source>Make five in a row</source>
        <translation>Haz cinco en raya</translation>
    </message>
    <message>
        <source>Four is only a threat</source>
        <translation>Cuatro es solo una amenaza</translation>
    </message>
    <message>
        <source>On 11×11 even four is not enough: the target is five. Finish the run.</source>
        <translation>En 11×11 ni siquiera bastan cuatro: la meta es cinco. Completa la serie.</translation>
    </message>
    <message>
        <source>O has closed the left end of your four in row 6. The right end is open.</source>
        <translation>O ha cerrado el extremo izquierdo de tus cuatro fichas en la fila 6. El derecho está abierto.</translation>
    </message>
    <message>
        <source>Five in a row wins on 11×11.</source>
        <translation>Cinco en raya ganan en 11×11.</translation>
    </message>
    <message>
        <source>Win in column b</source>
        <translation>Gana en la columna b</translation>
    </message>
    <message>
        <source>Four marks must stand side by side, in one straight line.</source>
        <translation>Las cuatro fichas deben estar juntas, en línea recta.</translation>
    </message>
    <message>
        <source>That is four marks in column b, but the gap at b3 breaks the run.</source>
        <translation>Son cuatro fichas en la columna b, pero el hueco de b3 rompe la serie.</translation>
    </message>
    <message>
        <source>With the gap filled, the four marks are one run.</source>
        <translation>Con el hueco lleno, las cuatro fichas forman una serie.</translation>
    </message>
    <message>
        <source>Finish the line that can still win</source>
        <translation>Completa la línea que aún gana</translation>
    </message>
    <message>
        <source>X has three marks in row 3 and three in column d. Only one of these lines can still win. Finish it.</source>
        <translation>X tiene tres fichas en la fila 3 y tres en la columna d. Solo una de esas líneas aún puede ganar. Complétala.</translation>
    </message>
    <message>
        <source>Look for the three marks that have no O among them.</source>
        <translation>Busca las tres fichas que no tienen ninguna O en medio.</translation>
    </message>
    <message>
        <source>That is four marks in row 3, but the O on c3 splits them for good.</source>
        <translation>Son cuatro fichas en la fila 3, pero la O de c3 las separa para siempre.</translation>
    </message>
    <message>
        <source>An opponent’s mark cuts a line in two.</source>
        <translation>Una ficha rival corta una línea en dos.</translation>
    </message>
    <message>
        <source>Find the one real win</source>
        <translation>Encuentra la única victoria real</translation>
    </message>
    <message>
        <source>A run must be straight, and it stops at the edge of the board. Find the one real win.</source>
        <translation>Una serie debe ser recta y termina en el borde del tablero. Encuentra la única victoria de verdad.</translation>
    </message>
    <message>
        <source>No straight four yet. Try the diagonals.</source>
        <translation>Aún no hay cuatro en raya. Prueba las diagonales.</translation>
    </message>
    <message>
        <source>A run cannot turn the corner from a3 to b1. Nor can it leave the board at f1 and come back in at a1.</source>
        <translation>Una serie no puede doblar la esquina de a3 a b1. Tampoco puede salir del tablero por f1 y volver a entrar por a1.</translation>
    </message>
    <message>
        <source>Straight and unbroken, from a3 to d6.</source>
        <translation>Recta y sin huecos, de a3 a d6.</translation>
    </message>
    <message>
        <source>This is 6×6, where four wins. X has a3, b3 and d3. Win now.</source>
        <translation>Esto es 6×6, donde ganan cuatro. X tiene a3, b3 y d3. Gana ya.</translation>
    </message>
    <message>
        <source>Row 3 has a gap between your marks. Fill it.</source>
        <translation>En la fila 3 hay un hueco entre tus fichas. Llénalo.</translation>
    </message>
    <message>
        <source>Filling the gap joins four marks, and wins. Now see the same marks on 11×11.</source>
        <translation>Al llenar el hueco unes cuatro fichas y ganas. Ahora mira las mismas fichas en 11×11.</translation>
    </message>
    <message>
        <source>Fill the gap</source>
        <translation>Llena el hueco</translation>
    </message>
    <message>
        <source>The same marks, but here five wins. Fill the gap again.</source>
        <translation>Las mismas fichas, pero aquí ganan cinco. Llena otra vez el hueco.</translation>
    </message>
    <message>
        <source>The gap is still at c3.</source>
        <translation>El hueco sigue en c3.</translation>
    </message>
    <message>
        <source>Make O pay</source>
        <translation>Aprovecha el error de O</translation>
    </message>
    <message>
        <source>Four in a row is only a threat here. O has ignored it and played far away, on k11. Make O pay.</source>
        <translation>Aquí cuatro en raya son solo una amenaza. O no ha hecho caso y ha jugado lejos, en k11. Aprovéchalo.</translation>
    </message>
    <message>
        <source>Your four in row 3 needs one more mark, at its open end.</source>
        <translation>A tus cuatro fichas de la fila 3 les falta una, en el extremo abierto.</translation>
    </message>
    <message>
        <source>O lost by ignoring the threat. Now change sides and do better.</source>
        <translation>O perdió por no atender la amenaza. Ahora cambia de bando y hazlo mejor.</translation>
    </message>
    <message>
        <source>Stop X from winning</source>
        <translation>No dejes ganar a X</translation>
    </message>
    <message>
        <source>You are O, and X has just made four in a row. Stop X from winning.</source>
        <translation>Eres O, y X acaba de hacer cuatro en raya. Impide que X gane.</translation>
    </message>
    <message>
        <source>Win with six</source>
        <translation>Gana con seis</translation>
    </message>
    <message>
        <source>Make two threats at once</source>
        <translation>Crea dos amenazas a la vez</translation>
    </message>
    <message>
        <source>They can only block one</source>
        <translation>Solo pueden bloquear una</translation>
    </message>
    <message>
        <source>Can you win now?</source>
        <translation>¿Puedes ganar ya?</translation>
    </message>
    <message>
        <source>Can O win now?</source>
        <translation>¿Puede O ganar ya?</translation>
    </message>
    <message>
        <source>Take the other one</source>
        <translation>Aprovecha la otra</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>Crea una amenaza doble</translation>
    </message>
    <message>
        <source>Choose a safe line</source>
        <translation>Elige una línea segura</translation>
    </message>
    <message>
        <source>Never hand over a win</source>
        <translation>No regales la victoria</translation>
    </message>
    <message>
        <source>Take C3</source>
        <translation>Toma C3</translation>
    </message>
    <message>
        <source>Click the letter A</source>
        <translation>Haz clic en la letra A</translation>
    </message>
    <message>
        <source>Place anywhere in row 2</source>
        <translation>Pon tu ficha en la fila 2</translation>
    </message>
    <message>
        <source>Give O a line that leads to your win</source>
        <translation>Dale a O una línea que te haga ganar</translation>
    </message>
    <message>
        <source>Your choice binds one player</source>
        <translation>Tu elección obliga a una persona</translation>
    </message>
    <message>
        <source>Choose row 6 for O</source>
        <translation>Elige la fila 6 para O</translation>
    </message>
    <message>
        <source>Make exactly five</source>
        <translation>Forma cinco exactas</translation>
    </message>
    <message>
        <source>In Exactly five, six or more in a row is no win, and play goes on. X seems to have two ways to win. Only one is real.</source>
        <translation>En Cinco exactas, seis o más en raya no ganan y la partida sigue. Parece que X puede ganar de dos formas. Solo una es de verdad.</translation>
    </message>
    <message>
        <source>Count the marks in column k.</source>
        <translation>Cuenta las fichas de la columna k.</translation>
    </message>
    <message>
        <source>That makes six, which is no win here.</source>
        <translation>Eso forma seis, y aquí no gana.</translation>
    </message>
    <message>
        <source>Five, and not one more.</source>
        <translation>Cinco, y ni una más.</translation>
    </message>
    <message>
        <source>Stop the real threat</source>
        <translation>Para la amenaza de verdad</translation>
    </message>
    <message>
        <source>The same holds for O, so a gap that would make six needs no block.</source>
        <translation>Lo mismo vale para O, así que no hace falta tapar un hueco que formaría seis.</translation>
    </message>
    <message>
        <source>Where would O make exactly five?</source>
        <translation>¿Dónde formaría O cinco exactas?</translation>
    </message>
    <message>
        <source>O would only make six there. Where would O make five?</source>
        <translation>Ahí O solo formaría seis. ¿Dónde formaría cinco?</translation>
    </message>
    <message>
        <source>That was the only threat.</source>
        <translation>Esa era la única amenaza.</translation>
    </message>
    <message>
        <source>Make four in row 4</source>
        <translation>Forma un cuatro en la fila 4</translation>
    </message>
    <message>
        <source>In Renju, X may not make two open threes, two fours, or six in a row with one mark. Such squares have a sign: click j8 to see why. A single four is allowed.</source>
        <translation>En Renju, X no puede formar con una ficha dos treses abiertos, dos cuatros ni seis en raya. Esas casillas llevan una señal: haz clic en j8 para ver por qué. Un solo cuatro sí vale.</translation>
    </message>
    <message>
        <source>Go on from the three marks in row 4.</source>
        <translation>Sigue las tres fichas de la fila 4.</translation>
    </message>
    <message>
        <source>One four at a time is allowed, and so is a four with a three.</source>
        <translation>Un cuatro solo está permitido, y un cuatro con un tres también.</translation>
    </message>
    <message>
        <source>Make a four that X may not block</source>
        <translation>Forma un cuatro que X no pueda tapar</translation>
    </message>
    <message>
        <source>You are O, and nothing is forbidden to you. X may not play j8. Make a four whose gap is just there.</source>
        <translation>Eres O y no tienes nada prohibido. X no puede jugar en j8. Forma un cuatro con el hueco justo ahí.</translation>
    </message>
    <message>
        <source>Follow your diagonal, from h10 to l6.</source>
        <translation>Sigue tu diagonal, de h10 a l6.</translation>
    </message>
    <message>
        <source>Then X simply blocks on k7.</source>
        <translation>Entonces X tapa sin más en k7.</translation>
    </message>
    <message>
        <source>X could not block.</source>
        <translation>X no ha podido tapar.</translation>
    </message>
    <message>
        <source>The gap is on j8.</source>
        <translation>El hueco está en j8.</translation>
    </message>
    <message>
        <source>That is how O makes up for moving second.</source>
        <translation>Así compensa O que X empiece.</translation>
    </message>
    <message>
        <source>Place a third mark that keeps it even</source>
        <translation>Pon una tercera ficha que lo deje igualado</translation>
    </message>
    <message>
        <source>That is so good for X that the other player would take X.</source>
        <translation>Eso es tan bueno para X que tu rival elegiría X.</translation>
    </message>
    <message>
        <source>Now the other player takes X, or takes O, or places two more marks and lets you pick.</source>
        <translation>Ahora tu rival elige X, elige O, o pone dos fichas más y te deja elegir.</translation>
    </message>
    <message>
        <source>Play on as O, beside your mark</source>
        <translation>Sigue como O, junto a tu ficha</translation>
    </message>
    <message>
        <source>Say the other player took X. Then you are O, and O always moves next.</source>
        <translation>Supón que tu rival eligió X. Entonces eres O, y siempre le toca a O.</translation>
    </message>
    <message>
        <source>Stay next to h9.</source>
        <translation>Quédate junto a h9.</translation>
    </message>
    <message>
        <source>From here it is an ordinary game.</source>
        <translation>A partir de aquí es una partida normal.</translation>
    </message>
    <message>
        <source>Then X plays e3 and has five.</source>
        <translation>Entonces X juega e3 y tiene cinco.</translation>
    </message>
    <message>
        <source>Make three in a row</source>
        <translation>Haz tres en raya</translation>
    </message>
    <message>
        <source>Take turns, and spot a line</source>
        <translation>Juega por turnos y busca la raya</translation>
    </message>
    <message>
        <source>Take the centre, b2</source>
        <translation>Toma el centro, b2</translation>
    </message>
    <message>
        <source>Two players take turns to put a mark on an empty square. X always starts, and you are X. Click the centre square, b2.</source>
        <translation>Dos jugadores se turnan para poner una ficha en una casilla libre. Siempre empieza X, y tú eres X. Haz clic en la casilla del centro, b2.</translation>
    </message>
    <message>
        <source>See which runs count</source>
        <translation>Mira qué series valen</translation>
    </message>
    <message>
        <source>Make four in a row</source>
        <translation>Haz cuatro en raya</translation>
    </message>
    <message>
        <source>Win now</source>
        <translation>Gana ya</translation>
    </message>
    <message>
        <source>Blocked. The edge closes the other end, so those four marks can never be five.</source>
        <translation>Bloqueado. El borde cierra el otro extremo, así que esas cuatro fichas nunca serán cinco.</translation>
    </message>
    <message>
        <source>X has two separate pairs in row 3. The target is four. Can X win now?</source>
        <translation>X tiene dos parejas separadas en la fila 3. La meta es cuatro. ¿Puede ganar X ahora?</translation>
    </message>
    <message>
        <source>Join the two pairs. It does not matter that this makes more than four.</source>
        <translation>Une las dos parejas. No importa que sean más de cuatro.</translation>
    </message>
    <message>
        <source>From d3 to f3 is only three. Try joining the two pairs.</source>
        <translation>De d3 a f3 solo hay tres. Prueba a unir las dos parejas.</translation>
    </message>
    <message>
        <source>Five in a row, where four was needed. A longer run wins just the same.</source>
        <translation>Cinco en raya, cuando hacían falta cuatro. Una serie más larga gana igual.</translation>
    </message>
    <message>
        <source>One square in row 3 joins your three to your two.</source>
        <translation>Una casilla de la fila 3 une tus tres fichas con las otras dos.</translation>
    </message>
    <message>
        <source>The target is the least you need, never the most.</source>
        <translation>La meta es el mínimo que necesitas, nunca el máximo.</translation>
    </message>
    <message>
        <source>Before each move, ask two questions. First: can I win now? Only then: can they?</source>
        <translation>Antes de cada jugada, hazte dos preguntas. Primero: ¿puedo ganar ya? Y solo después: ¿puede mi rival?</translation>
    </message>
    <message>
        <source>O’s two marks do not touch. They are still a danger!</source>
        <translation>Las dos fichas de O no se tocan. ¡Pero son un peligro!</translation>
    </message>
    <message>
        <source>Then O fills the gap at b3 and wins.</source>
        <translation>Entonces O llena el hueco de b3 y gana.</translation>
    </message>
    <message>
        <source>A square where someone can win is called a threat.</source>
        <translation>Una casilla donde alguien puede ganar se llama amenaza.</translation>
    </message>
    <message>
        <source>A fork wins, because only one threat can be blocked.</source>
        <translation>Una amenaza doble gana, porque solo se puede bloquear una.</translation>
    </message>
    <message>
        <source>Find a square that lines up with both of your marks.</source>
        <translation>Busca una casilla en línea con cada una de tus dos fichas.</translation>
    </message>
    <message>
        <source>That does not make two threats. Try column a.</source>
        <translation>Eso no crea dos amenazas. Prueba en la columna a.</translation>
    </message>
    <message>
        <source>Two threats! O cannot block both.</source>
        <translation>¡Dos amenazas! O no puede bloquear las dos.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Evita una amenaza doble</translation>
    </message>
    <message>
        <source>Spot the trap before it shuts</source>
        <translation>Descubre la trampa a tiempo</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Evita la amenaza doble</translation>
    </message>
    <message>
        <source>You are O. X could make a fork on b2. Take that square first.</source>
        <translation>Eres O. X podría crear una amenaza doble en b2. Toma antes esa casilla.</translation>
    </message>
    <message>
        <source>X’s fork is on b2. Take it.</source>
        <translation>La amenaza doble de X está en b2. Toma esa casilla.</translation>
    </message>
    <message>
        <source>Ask every turn: where could they make a fork?</source>
        <translation>Pregúntate en cada turno: ¿dónde podrían hacerme una amenaza doble?</translation>
    </message>
    <message>
        <source>Keep X busy</source>
        <translation>No des respiro a X</translation>
    </message>
    <message>
        <source>You are O. X could make a fork on a3 or on c1. You cannot take both. So make a threat that X must block somewhere else.</source>
        <translation>Eres O. X podría crear una amenaza doble en a3 o en c1. No puedes tomar las dos. Crea una amenaza que X deba bloquear en otro sitio.</translation>
    </message>
    <message>
        <source>Then X blocks in the last corner, and that makes a fork.</source>
        <translation>Entonces X bloquea en la última esquina, y eso crea una amenaza doble.</translation>
    </message>
    <message>
        <source>X must block you now, and has no time for a fork.</source>
        <translation>Ahora X debe bloquearte, y no tiene tiempo para su amenaza doble.</translation>
    </message>
    <message>
        <source>Place, then choose</source>
        <translation>Pon y luego elige</translation>
    </message>
    <message>
        <source>One turn, two steps</source>
        <translation>Un turno, dos pasos</translation>
    </message>
    <message>
        <source>Win in column E</source>
        <translation>Gana en la columna E</translation>
    </message>
    <message>
        <source>O has given you column E. You may only place there. Can you win in it?</source>
        <translation>O te ha dado la columna E. Solo puedes jugar ahí. ¿Puedes ganar en ella?</translation>
    </message>
    <message>
        <source>Follow your marks on C3 and D4.</source>
        <translation>Sigue tus fichas de C3 y D4.</translation>
    </message>
    <message>
        <source>You could also win on B2. But only the line you are given counts.</source>
        <translation>También podrías ganar en B2. Pero solo vale la línea que te dan.</translation>
    </message>
    <message>
        <source>Give a safe line</source>
        <translation>Da una línea segura</translation>
    </message>
    <message>
        <source>A line where O cannot win is safe. Check this before every choice.</source>
        <translation>Una línea donde O no puede ganar es segura. Compruébalo antes de elegir.</translation>
    </message>
    <message>
        <source>This time O could win on two squares. Find them both, then choose a safe line.</source>
        <translation>Esta vez O podría ganar en dos casillas. Encuentra las dos y elige una línea segura.</translation>
    </message>
    <message>
        <source>O could win on B3 or E3. That line has one of them.</source>
        <translation>O podría ganar en B3 o en E3. Esa línea tiene una de ellas.</translation>
    </message>
    <message>
        <source>Bar two lines at once</source>
        <translation>Cierra dos líneas a la vez</translation>
    </message>
    <message>
        <source>A threat closes a row and a column</source>
        <translation>Una amenaza cierra fila y columna</translation>
    </message>
    <message>
        <source>Place on B3</source>
        <translation>Juega en B3</translation>
    </message>
    <message>
        <source>Now turn it around. Make a threat of your own: place on B3.</source>
        <translation>Ahora, al revés. Crea tu propia amenaza: juega en B3.</translation>
    </message>
    <message>
        <source>For now, take B3.</source>
        <translation>Por ahora, toma B3.</translation>
    </message>
    <message>
        <source>You could win on C3. So O must not give you column C or row 3. Both lines are barred!</source>
        <translation>Podrías ganar en C3. Así que O no debe darte la columna C ni la fila 3. ¡Las dos líneas quedan cerradas!</translation>
    </message>
    <message>
        <source>Make the most threats</source>
        <translation>Crea más amenazas</translation>
    </message>
    <message>
        <source>More threats bar more lines. Place where you make the most.</source>
        <translation>Más amenazas cierran más líneas. Juega donde consigas más.</translation>
    </message>
    <message>
        <source>That makes one threat at most. One square makes two.</source>
        <translation>Eso crea una amenaza como mucho. Hay una casilla que crea dos.</translation>
    </message>
    <message>
        <source>You could win on B1 or B4. That bars column B, row 1 and row 4. When O has no safe line left, you win.</source>
        <translation>Podrías ganar en B1 o en B4. Eso cierra la columna B y las filas 1 y 4. Cuando a O no le queden líneas seguras, ganas.</translation>
    </message>
    <message>
        <source>Pick the best square</source>
        <translation>Elige la mejor casilla</translation>
    </message>
    <message>
        <source>Make the most of your line</source>
        <translation>Aprovecha tu línea</translation>
    </message>
    <message>
        <source>Keep a safe line</source>
        <translation>Guarda una línea segura</translation>
    </message>
    <message>
        <source>Row 3 is your only safe line. It has just one empty square. Place so that you can still give it.</source>
        <translation>La fila 3 es tu única línea segura. Solo tiene una casilla libre. Juega de modo que aún puedas darla.</translation>
    </message>
    <message>
        <source>Then you have no safe line left, and O wins.</source>
        <translation>Entonces te quedas sin líneas seguras, y O gana.</translation>
    </message>
    <message>
        <source>First of all, keep a safe line to give. Then make threats.</source>
        <translation>Ante todo, guarda una línea segura que dar. Luego crea amenazas.</translation>
    </message>
    <message>
        <source>Block O’s threat</source>
        <translation>Bloquea la amenaza de O</translation>
    </message>
    <message>
        <source>O’s threats bar your lines. Block a threat, and you get lines back.</source>
        <translation>Las amenazas de O cierran tus líneas. Bloquea una y recuperarás líneas.</translation>
    </message>
    <message>
        <source>O could win on B1. Take that square away.</source>
        <translation>O podría ganar en B1. Quítale esa casilla.</translation>
    </message>
    <message>
        <source>Column B and row 1 are safe to give again.</source>
        <translation>La columna B y la fila 1 vuelven a ser seguras.</translation>
    </message>
    <message>
        <source>Stay near the middle</source>
        <translation>Quédate cerca del centro</translation>
    </message>
    <message>
        <source>No square here makes a threat, and none blocks. Then place as near the middle as you can.</source>
        <translation>Aquí ninguna casilla amenaza ni bloquea. Entonces juega lo más cerca del centro que puedas.</translation>
    </message>
    <message>
        <source>One square of column A is nearer the middle.</source>
        <translation>Una casilla de la columna A está más cerca del centro.</translation>
    </message>
    <message>
        <source>Keep a safe line. Make threats. Block. Stay near the middle. In that order!</source>
        <translation>Guarda una línea segura. Amenaza. Bloquea. Quédate cerca del centro. ¡En ese orden!</translation>
    </message>
    <message>
        <source>Guard your threats</source>
        <translation>Protege tus amenazas</translation>
    </message>
    <message>
        <source>Do not let them block you</source>
        <translation>No dejes que te bloqueen</translation>
    </message>
    <message>
        <source>Keep O away from your threats</source>
        <translation>Aleja a O de tus amenazas</translation>
    </message>
    <message>
        <source>You could win on B3 or E3. O would love to block there. Give a line that has neither square.</source>
        <translation>Podrías ganar en B3 o en E3. A O le encantaría bloquear ahí. Da una línea sin ninguna de las dos.</translation>
    </message>
    <message>
        <source>In that line, O can block one of your threats.</source>
        <translation>En esa línea, O puede bloquear una de tus amenazas.</translation>
    </message>
    <message>
        <source>Your threats stay, and they go on barring O’s lines.</source>
        <translation>Tus amenazas siguen ahí, cerrando las líneas de O.</translation>
    </message>
    <message>
        <source>Find the one good line</source>
        <translation>Busca la única línea buena</translation>
    </message>
    <message>
        <source>Now O has threats too. Give a line with no threat in it: not O’s, and not yours.</source>
        <translation>Ahora O también amenaza. Da una línea sin amenazas: ni de O ni tuyas.</translation>
    </message>
    <message>
        <source>O could win on A3, A4 or D1. That line has one of them.</source>
        <translation>O podría ganar en A3, A4 o D1. Esa línea tiene una de ellas.</translation>
    </message>
    <message>
        <source>Then O can block your threat on B5 or E2.</source>
        <translation>Entonces O puede bloquear tu amenaza de B5 o de E2.</translation>
    </message>
    <message>
        <source>First be safe. Then guard your threats.</source>
        <translation>Primero, ponte a salvo. Luego protege tus amenazas.</translation>
    </message>
    <message>
        <source>Give a quiet line</source>
        <translation>Da una línea tranquila</translation>
    </message>
    <message>
        <source>Leave them nothing to build</source>
        <translation>Que no puedan preparar nada</translation>
    </message>
    <message>
        <source>Every line is safe now. But near A5, O could make a threat. A line where O cannot is quiet. Give one.</source>
        <translation>Ahora todas las líneas son seguras. Pero cerca de A5, O podría amenazar. Una línea donde no puede es tranquila. Da una.</translation>
    </message>
    <message>
        <source>There O can line up with A5 and make a threat.</source>
        <translation>Ahí O puede alinearse con A5 y crear una amenaza.</translation>
    </message>
    <message>
        <source>O makes no threat, so all your lines stay safe.</source>
        <translation>O no crea amenazas, así que todas tus líneas siguen seguras.</translation>
    </message>
    <message>
        <source>Only one line is quiet here. Tip: a line with few empty squares is quick to check.</source>
        <translation>Aquí solo hay una línea tranquila. Truco: una línea con pocas casillas libres se comprueba rápido.</translation>
    </message>
    <message>
        <source>There O can make a threat. Look for a line that is nearly full.</source>
        <translation>Ahí O puede crear una amenaza. Busca una línea casi llena.</translation>
    </message>
    <message>
        <source>O must take B1, and that makes no threat.</source>
        <translation>O debe tomar B1, y eso no amenaza nada.</translation>
    </message>
    <message>
        <source>Count to the end</source>
        <translation>Cuenta hasta el final</translation>
    </message>
    <message>
        <source>Who runs out of safe lines first?</source>
        <translation>¿Quién se queda sin líneas seguras?</translation>
    </message>
    <message>
        <source>You could win on A2, B3 or C1. So O has one safe line left. It has one empty square. Make O fill it!</source>
        <translation>Podrías ganar en A2, B3 o C1. Así que a O le queda una línea segura. Tiene una casilla libre. ¡Haz que O la llene!</translation>
    </message>
    <message>
        <source>Then O can still give you column D. Make O fill it instead.</source>
        <translation>Entonces O aún puede darte la columna D. Mejor haz que O la llene.</translation>
    </message>
    <message>
        <source>Whoever has no safe line left must give away the win.</source>
        <translation>Quien se queda sin líneas seguras tiene que regalar la victoria.</translation>
    </message>
    <message>
        <source>Give column A</source>
        <translation>Da la columna A</translation>
    </message>
    <message>
        <source>O’s only safe line is column A. Count its empty squares: three. O, you, O. So O fills the last!</source>
        <translation>La única línea segura de O es la columna A. Cuenta sus casillas libres: tres. O, tú, O. ¡Así que O llena la última!</translation>
    </message>
    <message>
        <source>Give column A, so that O starts to fill it.</source>
        <translation>Da la columna A, para que O empiece a llenarla.</translation>
    </message>
    <message>
        <source>Block on A4</source>
        <translation>Bloquea en A4</translation>
    </message>
    <message>
        <source>O had to give column A back. Two squares are left, and O could win on A4.</source>
        <translation>O tuvo que devolverte la columna A. Quedan dos casillas, y O podría ganar en A4.</translation>
    </message>
    <message>
        <source>Take A4, so that column A is safe to give again.</source>
        <translation>Toma A4, para que la columna A vuelva a ser segura.</translation>
    </message>
    <message>
        <source>One square is left. Make O fill it.</source>
        <translation>Queda una casilla. Haz que O la llene.</translation>
    </message>
    <message>
        <source>Give column A once more.</source>
        <translation>Da otra vez la columna A.</translation>
    </message>
    <message>
        <source>O had no safe line left.</source>
        <translation>A O no le quedaban líneas seguras.</translation>
    </message>
    <message>
        <source>One, three or five empty squares? Then O fills the last one.</source>
        <translation>¿Una, tres o cinco casillas libres? Entonces O llena la última.</translation>
    </message>
    <message>
        <source>Count, then choose</source>
        <translation>Cuenta y luego elige</translation>
    </message>
    <message>
        <source>O’s only safe line is column E. It has two empty squares. You can give column C or column E. Who should start to fill column E?</source>
        <translation>La única línea segura de O es la columna E. Tiene dos casillas libres. Puedes dar la columna C o la E. ¿Quién debe empezar a llenar la E?</translation>
    </message>
    <message>
        <source>That line is not safe. Give column C or column E.</source>
        <translation>Esa línea no es segura. Da la columna C o la columna E.</translation>
    </message>
    <message>
        <source>Then O fills one square, and you must fill the last. That loses.</source>
        <translation>Entonces O llena una casilla, y tú debes llenar la última. Así pierdes.</translation>
    </message>
    <message>
        <source>Now O must give you column E. You start, and O fills the last square.</source>
        <translation>Ahora O debe darte la columna E. Empiezas tú, y O llena la última casilla.</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>Empieza bien</translation>
    </message>
    <message>
        <source>A corner loses</source>
        <translation>Una esquina pierde</translation>
    </message>
    <message>
        <source>Place your first mark</source>
        <translation>Pon tu primera ficha</translation>
    </message>
    <message>
        <source>The first mark may go anywhere. With perfect play, most squares win. But four of them lose! Stay away from those.</source>
        <translation>La primera ficha puede ir en cualquier sitio. Con juego perfecto, casi todas las casillas ganan. ¡Pero cuatro pierden! Evítalas.</translation>
    </message>
    <message>
        <source>A corner loses against perfect play. Try nearer the middle.</source>
        <translation>Una esquina pierde contra un juego perfecto. Prueba más cerca del centro.</translation>
    </message>
    <message>
        <source>Anything but a corner. C3 is a fine start: twelve runs of three go through it. A corner has only three.</source>
        <translation>Todo menos una esquina. C3 es un buen comienzo: por ahí pasan doce series de tres. Por una esquina, solo tres.</translation>
    </message>
    <message>
        <source>Make X pay for the corner</source>
        <translation>Haz que X pague por la esquina</translation>
    </message>
    <message>
        <source>You are O. X began in a corner and gave you column E. Only one square wins. Think of the middle.</source>
        <translation>Eres O. X empezó en una esquina y te dio la columna E. Solo una casilla gana. Piensa en el centro.</translation>
    </message>
    <message>
        <source>That lets X off. Which square is nearest the middle?</source>
        <translation>Así X se escapa. ¿Qué casilla está más cerca del centro?</translation>
    </message>
    <message>
        <source>From here O can force a win.</source>
        <translation>Desde aquí, O puede forzar la victoria.</translation>
    </message>
    <message>
        <source>Play with three</source>
        <translation>Juega entre tres</translation>
    </message>
    <message>
        <source>You never choose the triangle’s line. O does, and O might slip. So block the triangle’s threat when you can.</source>
        <translation>Tú nunca eliges la línea del triángulo. La elige O, y O puede fallar. Así que bloquea la amenaza del triángulo cuando puedas.</translation>
    </message>
    <message>
        <source>A run must have no gap. Win in column b.</source>
        <translation>Una serie no puede tener huecos. Gana en la columna b.</translation>
    </message>
    <message>
        <source>Win first, then block</source>
        <translation>Ganar va antes que bloquear</translation>
    </message>
    <message>
        <source>Can I win now? Can they?</source>
        <translation>¿Puedo ganar ya? ¿Y mi rival?</translation>
    </message>
    <message>
        <source>O would finish column f next. But you move first: look at row 2.</source>
        <translation>O completaría la columna f en su turno. Pero tú juegas antes: mira la fila 2.</translation>
    </message>
    <message>
        <source>O has two ways to finish column f, so a block is too late. And you need none: you can win now.</source>
        <translation>O tiene dos formas de completar la columna f, así que es tarde para bloquear. Y no hace falta: puedes ganar ya.</translation>
    </message>
    <message>
        <source>A win now beats any threat.</source>
        <translation>Ganar ya vale más que cualquier amenaza.</translation>
    </message>
    <message>
        <source>This time you cannot win now. So ask the second question: can they?</source>
        <translation>Esta vez no puedes ganar ya. Así que hazte la segunda pregunta: ¿puede tu rival?</translation>
    </message>
    <message>
        <source>Then O fills the gap at d5 and has four.</source>
        <translation>Entonces O llena el hueco de d5 y tiene cuatro.</translation>
    </message>
    <message>
        <source>That closes an end, but O wins in the middle, at d5.</source>
        <translation>Eso cierra un extremo, pero O gana en el medio, en d5.</translation>
    </message>
    <message>
        <source>A gap is as urgent as an open end, and easier to miss.</source>
        <translation>Un hueco es tan urgente como un extremo abierto, y cuesta más verlo.</translation>
    </message>
    <message>
        <source>More than five wins too. Win with six.</source>
        <translation>Más de cinco también ganan. Gana con seis.</translation>
    </message>
    <message>
        <source>Watch for open threes</source>
        <translation>Ojo con los treses abiertos</translation>
    </message>
    <message>
        <source>Three with room at both ends</source>
        <translation>Tres con sitio a los dos lados</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>Haz un cuatro abierto</translation>
    </message>
    <message>
        <source>Your three in row 6 has room at both ends. That is an open three. O did not block it!</source>
        <translation>Tus tres fichas de la fila 6 tienen sitio a los dos lados. Eso es un tres abierto. ¡O no lo bloqueó!</translation>
    </message>
    <message>
        <source>Add a mark right at the end of your three in row 6.</source>
        <translation>Pon una ficha justo en un extremo de tu tres de la fila 6.</translation>
    </message>
    <message>
        <source>An open four wins. O can close only one end.</source>
        <translation>Un cuatro abierto gana. O solo puede cerrar un extremo.</translation>
    </message>
    <message>
        <source>An open three can have a gap in it. Find yours.</source>
        <translation>Un tres abierto puede tener un hueco. Encuentra el tuyo.</translation>
    </message>
    <message>
        <source>Look between e5 and g7.</source>
        <translation>Mira entre e5 y g7.</translation>
    </message>
    <message>
        <source>A three with a gap is just as strong, and harder to see.</source>
        <translation>Un tres con hueco es igual de fuerte, y cuesta más verlo.</translation>
    </message>
    <message>
        <source>Block the open three</source>
        <translation>Bloquea el tres abierto</translation>
    </message>
    <message>
        <source>Now O has an open three. Block it at once, or it is too late.</source>
        <translation>Ahora O tiene un tres abierto. Bloquéalo ya, o será tarde.</translation>
    </message>
    <message>
        <source>Then O makes an open four. Place right at the end of O’s three.</source>
        <translation>Entonces O hace un cuatro abierto. Juega justo en un extremo del tres de O.</translation>
    </message>
    <message>
        <source>Always answer an open three.</source>
        <translation>Responde siempre a un tres abierto.</translation>
    </message>
    <message>
        <source>Make a four-three</source>
        <translation>Haz un cuatro-tres</translation>
    </message>
    <message>
        <source>A four and an open three at once</source>
        <translation>Un cuatro y un tres abierto a la vez</translation>
    </message>
    <message>
        <source>Make a four and a three</source>
        <translation>Haz un cuatro y un tres</translation>
    </message>
    <message>
        <source>O must block a four. So make a four and an open three with one mark.</source>
        <translation>O tiene que bloquear un cuatro. Así que haz un cuatro y un tres abierto con una sola ficha.</translation>
    </message>
    <message>
        <source>Look where row 6 meets column g.</source>
        <translation>Mira dónde se cruzan la fila 6 y la columna g.</translation>
    </message>
    <message>
        <source>O had to block the four. Your three is still open.</source>
        <translation>O tuvo que bloquear el cuatro. Tu tres sigue abierto.</translation>
    </message>
    <message>
        <source>Look at column g.</source>
        <translation>Mira la columna g.</translation>
    </message>
    <message>
        <source>That is a four-three. O has no time to block both.</source>
        <translation>Eso es un cuatro-tres. O no tiene tiempo de bloquear los dos.</translation>
    </message>
    <message>
        <source>Find this one by yourself.</source>
        <translation>Encuentra este sin ayuda.</translation>
    </message>
    <message>
        <source>Follow your diagonal until it meets row 6.</source>
        <translation>Sigue tu diagonal hasta que llegue a la fila 6.</translation>
    </message>
    <message>
        <source>O must block on g7. Then row 6 makes an open four.</source>
        <translation>O debe bloquear en g7. Luego haces un cuatro abierto en la fila 6.</translation>
    </message>
    <message>
        <source>Win with a run of fours</source>
        <translation>Gana encadenando cuatros</translation>
    </message>
    <message>
        <source>Keep them busy until the end</source>
        <translation>No des respiro hasta el final</translation>
    </message>
    <message>
        <source>Attack with a four</source>
        <translation>Ataca con un cuatro</translation>
    </message>
    <message>
        <source>O has an open three in row 2. But a four is more urgent. While you make fours, O can only block.</source>
        <translation>O tiene un tres abierto en la fila 2. Pero un cuatro es más urgente. Mientras hagas cuatros, O solo puede bloquear.</translation>
    </message>
    <message>
        <source>Find the four that leads to another four.</source>
        <translation>Busca el cuatro que lleva a otro cuatro.</translation>
    </message>
    <message>
        <source>O must block on h6, and never gets to use that three.</source>
        <translation>O debe bloquear en h6, y nunca llega a usar su tres.</translation>
    </message>
    <message>
        <source>Make the first four</source>
        <translation>Haz el primer cuatro</translation>
    </message>
    <message>
        <source>Each four adds a mark for the next one. Start in row 6.</source>
        <translation>Cada cuatro añade una ficha para el siguiente. Empieza en la fila 6.</translation>
    </message>
    <message>
        <source>Make the four that also helps column g.</source>
        <translation>Haz el cuatro que también ayuda a la columna g.</translation>
    </message>
    <message>
        <source>Make the next four</source>
        <translation>Haz el siguiente cuatro</translation>
    </message>
    <message>
        <source>Now column g has three. Keep O busy!</source>
        <translation>Ahora hay tres en la columna g. ¡No des respiro a O!</translation>
    </message>
    <message>
        <source>Make the four that also helps row 5.</source>
        <translation>Haz el cuatro que también ayuda a la fila 5.</translation>
    </message>
    <message>
        <source>And now row 5 has three.</source>
        <translation>Y ahora hay tres en la fila 5.</translation>
    </message>
    <message>
        <source>Add a mark right at the end of your three in row 5.</source>
        <translation>Pon una ficha justo en un extremo de tu tres de la fila 5.</translation>
    </message>
    <message>
        <source>A run of fours! Plan it to the end before you start.</source>
        <translation>¡Una cadena de cuatros! Planéala hasta el final antes de empezar.</translation>
    </message>
    <message>
        <source>Play by club rules</source>
        <translation>Juega con reglas de club</translation>
    </message>
    <message>
        <source>Exactly five, Renju and Swap2</source>
        <translation>Cinco exactas, Renju y Swap2</translation>
    </message>
    <message>
        <source>In Swap2 you place three marks: X, O and X. Then the other player picks a side. So keep it even! Put the third mark a little way off, on k6.</source>
        <translation>En Swap2 pones tres fichas: X, O y X. Luego tu rival elige bando. ¡Así que déjalo igualado! Pon la tercera ficha un poco apartada, en k6.</translation>
    </message>
    <message>
        <source>Take k6: not too near, and not too far.</source>
        <translation>Toma k6: ni muy cerca ni muy lejos.</translation>
    </message>
    <message>
        <source>Send O to a board</source>
        <translation>Envía a O a un tablero</translation>
    </message>
    <message>
        <source>Your square picks the next board</source>
        <translation>Tu casilla elige el próximo tablero</translation>
    </message>
    <message>
        <source>Take f6</source>
        <translation>Toma f6</translation>
    </message>
    <message>
        <source>There are nine small boards. You are X. Take f6. It is the top right square of its board, so it sends O to the top right board.</source>
        <translation>Hay nueve tableros pequeños. Eres X. Toma f6. Está arriba a la derecha en su tablero, así que envía a O al tablero de arriba a la derecha.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now take f6.</source>
        <translation>Eso también vale, pero por ahora toma f6.</translation>
    </message>
    <message>
        <source>Send O to the middle board</source>
        <translation>Envía a O al tablero del centro</translation>
    </message>
    <message>
        <source>O took a bottom left square, g7. So you must play in the bottom left board. Which square there sends O to the middle board?</source>
        <translation>O tomó g7, una casilla de abajo a la izquierda. Así que debes jugar en el tablero de abajo a la izquierda. ¿Qué casilla envía a O al tablero del centro?</translation>
    </message>
    <message>
        <source>For the middle board, take the middle square.</source>
        <translation>Para el tablero del centro, toma la casilla del centro.</translation>
    </message>
    <message>
        <source>Your square always picks the board for the next move.</source>
        <translation>Tu casilla siempre elige el tablero de la siguiente jugada.</translation>
    </message>
    <message>
        <source>Win the small board</source>
        <translation>Gana el tablero pequeño</translation>
    </message>
    <message>
        <source>Three in a row wins a small board. You are in the middle one. Win it!</source>
        <translation>Con tres en raya ganas un tablero pequeño. Estás en el del centro. ¡Gánalo!</translation>
    </message>
    <message>
        <source>Look at your marks on d4 and e4.</source>
        <translation>Mira tus fichas de d4 y e4.</translation>
    </message>
    <message>
        <source>Now the whole small board is yours.</source>
        <translation>Ahora todo el tablero pequeño es tuyo.</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gana la partida</translation>
    </message>
    <message>
        <source>Three small boards in a row win the game. You have two at the top. Get the third!</source>
        <translation>Con tres tableros pequeños en raya ganas la partida. Tienes dos arriba. ¡A por el tercero!</translation>
    </message>
    <message>
        <source>Look at your marks on a8 and b8.</source>
        <translation>Mira tus fichas de a8 y b8.</translation>
    </message>
    <message>
        <source>You won. A row of boards can go across, up or diagonally.</source>
        <translation>Has ganado. Una serie de tableros puede ser horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>Play anywhere</source>
        <translation>Juega donde quieras</translation>
    </message>
    <message>
        <source>A closed board gives a free move</source>
        <translation>Un tablero cerrado da jugada libre</translation>
    </message>
    <message>
        <source>A board that is won or full is closed. O has sent you to a closed board, so you may play in any open one. That is a free move!</source>
        <translation>Un tablero ganado o lleno está cerrado. O te ha enviado a uno cerrado, así que puedes jugar en cualquiera abierto. ¡Es una jugada libre!</translation>
    </message>
    <message>
        <source>You have two boards on the left. Look at the one above them.</source>
        <translation>Tienes dos tableros a la izquierda. Mira el de encima.</translation>
    </message>
    <message>
        <source>A free move is a big present.</source>
        <translation>Una jugada libre es un gran regalo.</translation>
    </message>
    <message>
        <source>Give O no free move</source>
        <translation>No des a O una jugada libre</translation>
    </message>
    <message>
        <source>O would win the game on c5. One of your squares sends O to a closed board. Take any other.</source>
        <translation>O ganaría la partida en c5. Una de tus casillas envía a O a un tablero cerrado. Toma cualquier otra.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on c5.</source>
        <translation>Eso envía a O a un tablero cerrado. Entonces O juega donde quiera, y gana en c5.</translation>
    </message>
    <message>
        <source>Before you move, check that the board you pick is still open.</source>
        <translation>Antes de jugar, comprueba que el tablero que eliges sigue abierto.</translation>
    </message>
    <message>
        <source>Pick a safe board</source>
        <translation>Elige un tablero seguro</translation>
    </message>
    <message>
        <source>Keep O away from the win</source>
        <translation>Aleja a O de la victoria</translation>
    </message>
    <message>
        <source>Send O somewhere safe</source>
        <translation>Envía a O a un sitio seguro</translation>
    </message>
    <message>
        <source>O would win the game on e5, in the middle board. You cannot block it from here. But you can keep O out of that board!</source>
        <translation>O ganaría la partida en e5, en el tablero del centro. Desde aquí no puedes bloquear. ¡Pero puedes dejar a O fuera de ese tablero!</translation>
    </message>
    <message>
        <source>That sends O straight to the board with e5.</source>
        <translation>Eso envía a O directo al tablero de e5.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on e5.</source>
        <translation>Eso envía a O a un tablero cerrado. Entonces O juega donde quiera, y gana en e5.</translation>
    </message>
    <message>
        <source>O cannot win in a board that O never gets to.</source>
        <translation>O no puede ganar en un tablero al que nunca llega.</translation>
    </message>
    <message>
        <source>Now you try. O has two boards in a row. Find the third one, and keep O out of it.</source>
        <translation>Ahora tú. O tiene dos tableros en raya. Busca el tercero y no dejes que O entre.</translation>
    </message>
    <message>
        <source>That sends O straight to the board with f7.</source>
        <translation>Eso envía a O directo al tablero de f7.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on f7.</source>
        <translation>Eso envía a O a un tablero cerrado. Entonces O juega donde quiera, y gana en f7.</translation>
    </message>
    <message>
        <source>First find the danger. Then pick your square.</source>
        <translation>Primero busca el peligro. Luego elige tu casilla.</translation>
    </message>
    <message>
        <source>Let a board go</source>
        <translation>Deja pasar un tablero</translation>
    </message>
    <message>
        <source>A small win can lose the game</source>
        <translation>Ganar poco puede costar la partida</translation>
    </message>
    <message>
        <source>You could win this small board on c2. But wait! Where would that send O?</source>
        <translation>Podrías ganar este tablero pequeño en c2. ¡Pero espera! ¿Adónde enviarías a O?</translation>
    </message>
    <message>
        <source>You get a small board, but O gets the game, on i4.</source>
        <translation>Tú te llevas un tablero pequeño, pero O se lleva la partida, en i4.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on i4.</source>
        <translation>Eso envía a O a un tablero cerrado. Entonces O juega donde quiera, y gana en i4.</translation>
    </message>
    <message>
        <source>The small board can wait. The game comes first.</source>
        <translation>El tablero pequeño puede esperar. La partida es lo primero.</translation>
    </message>
    <message>
        <source>Here is another board that you could win. Look before you take it.</source>
        <translation>Aquí hay otro tablero que podrías ganar. Mira bien antes de tomarlo.</translation>
    </message>
    <message>
        <source>You get a small board, but O gets the game, on h8.</source>
        <translation>Tú te llevas un tablero pequeño, pero O se lleva la partida, en h8.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on h8.</source>
        <translation>Eso envía a O a un tablero cerrado. Entonces O juega donde quiera, y gana en h8.</translation>
    </message>
    <message>
        <source>Always ask: where does this send O?</source>
        <translation>Pregúntate siempre: ¿adónde envío a O?</translation>
    </message>
    <message>
        <source>Leave no safe square</source>
        <translation>No dejes casilla segura</translation>
    </message>
    <message>
        <source>Make O send you to the win</source>
        <translation>Haz que O te envíe a ganar</translation>
    </message>
    <message>
        <source>Take f5</source>
        <translation>Toma f5</translation>
    </message>
    <message>
        <source>You would win the game on a6. Take f5, to send O to the board on the right. Every empty square there sends you to a6, or gives you a free move.</source>
        <translation>Ganarías la partida en a6. Toma f5 para enviar a O al tablero de la derecha. Allí, cada casilla libre te envía a a6 o te da una jugada libre.</translation>
    </message>
    <message>
        <source>Then O has a safe square. For now take f5.</source>
        <translation>Entonces O tiene una casilla segura. Por ahora toma f5.</translation>
    </message>
    <message>
        <source>O had to send you where you wanted to go.</source>
        <translation>O tuvo que enviarte adonde querías ir.</translation>
    </message>
    <message>
        <source>Not there. Look for your third board in a row.</source>
        <translation>Ahí no. Busca tu tercer tablero en raya.</translation>
    </message>
    <message>
        <source>O had five squares, and not one was safe.</source>
        <translation>O tenía cinco casillas, y ninguna era segura.</translation>
    </message>
    <message>
        <source>Leave O no safe square</source>
        <translation>Deja a O sin casilla segura</translation>
    </message>
    <message>
        <source>Now you try. You would win the game on g5. Send O to a board with only bad squares. It can even be the board you are in!</source>
        <translation>Ahora tú. Ganarías la partida en g5. Envía a O a un tablero que solo tenga casillas malas. ¡Hasta puede ser el tablero donde estás!</translation>
    </message>
    <message>
        <source>Then O can get away. Try keeping O in the top middle board.</source>
        <translation>Entonces O se escapa. Prueba a dejar a O en el tablero de arriba en medio.</translation>
    </message>
    <message>
        <source>The more boards are closed, the fewer squares are safe.</source>
        <translation>Cuantos más tableros cerrados, menos casillas seguras.</translation>
    </message>
    <message>
        <source>Drop and make four</source>
        <translation>Suelta y haz cuatro</translation>
    </message>
    <message>
        <source>Pieces fall to the bottom</source>
        <translation>Las fichas caen al fondo</translation>
    </message>
    <message>
        <source>Drop a piece on d2</source>
        <translation>Suelta una ficha en d2</translation>
    </message>
    <message>
        <source>You are X. A piece falls down until it lands on something. Click anywhere above d1, and yours lands on d2.</source>
        <translation>Eres X. Una ficha cae hasta que topa con algo. Haz clic en cualquier sitio encima de d1, y la tuya caerá en d2.</translation>
    </message>
    <message>
        <source>Drop a piece on d3</source>
        <translation>Suelta una ficha en d3</translation>
    </message>
    <message>
        <source>O needs only one more piece. That is called a threat. Block it!</source>
        <translation>A O solo le falta una ficha. Eso se llama amenaza. ¡Bloquéala!</translation>
    </message>
    <message>
        <source>Place your first piece</source>
        <translation>Pon tu primera ficha</translation>
    </message>
    <message>
        <source>The more lines a piece is in, the more threats it can make. Which square at the bottom is in the most lines?</source>
        <translation>Cuantas más series pasan por una ficha, más amenazas puede crear. ¿Qué casilla de abajo está en más series?</translation>
    </message>
    <message>
        <source>Drop a piece on c1</source>
        <translation>Suelta una ficha en c1</translation>
    </message>
    <message>
        <source>Make your row longer. Drop a piece on c1.</source>
        <translation>Alarga tu serie. Suelta una ficha en c1.</translation>
    </message>
    <message>
        <source>One piece cannot block two squares.</source>
        <translation>Una ficha no puede bloquear dos casillas.</translation>
    </message>
    <message>
        <source>Then O makes three with both ends open. Drop your piece right beside O’s two.</source>
        <translation>Entonces O hace tres con los dos extremos abiertos. Suelta tu ficha justo al lado de las dos de O.</translation>
    </message>
    <message>
        <source>Your piece can be O’s step</source>
        <translation>Tu ficha puede ser un escalón para O</translation>
    </message>
    <message>
        <source>O would win on a2 or e2. But O cannot land there yet, with nothing below. Drop your piece where it does not help O.</source>
        <translation>O ganaría en a2 o en e2. Pero sin nada debajo, aún no puede llegar ahí. Suelta tu ficha donde no ayude a O.</translation>
    </message>
    <message>
        <source>Before you drop a piece, look at the square above it.</source>
        <translation>Antes de soltar una ficha, mira la casilla de encima.</translation>
    </message>
    <message>
        <source>Not there. Drop your piece on top of O’s last one.</source>
        <translation>Ahí no. Suelta tu ficha encima de la última de O.</translation>
    </message>
    <message>
        <source>A piece on d3 makes two threats: e3 across, and e4 diagonally. One is right on top of the other.</source>
        <translation>Una ficha en d3 crea dos amenazas: e3 en horizontal y e4 en diagonal. Una está justo encima de la otra.</translation>
    </message>
    <message>
        <source>Now you try. One piece gives you threats on both b3 and b4. Which is it?</source>
        <translation>Ahora tú. Una sola ficha te da amenazas en b3 y en b4. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Look for one piece that helps two lines.</source>
        <translation>Busca una ficha que ayude a dos series.</translation>
    </message>
    <message>
        <source>Drop a piece on a1</source>
        <translation>Suelta una ficha en a1</translation>
    </message>
    <message>
        <source>When you make a threat, O must block it. So you get an extra piece for free! Drop one on a1, to threaten a2.</source>
        <translation>Cuando amenazas, O debe bloquear. ¡Así consigues una ficha gratis! Suelta una en a1, para amenazar en a2.</translation>
    </message>
    <message>
        <source>O had to block. Now your free piece on a1 starts a diagonal. Find the square where two diagonals cross.</source>
        <translation>O tuvo que bloquear. Ahora tu ficha gratis de a1 empieza una diagonal. Busca la casilla donde se cruzan dos diagonales.</translation>
    </message>
    <message>
        <source>Now you try. Make a threat that O must block. Pick one that also puts a piece beside d3.</source>
        <translation>Ahora tú. Crea una amenaza que O deba bloquear. Elige una que además ponga una ficha junto a d3.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now drop it above d1.</source>
        <translation>Eso también vale, pero por ahora suéltala encima de d1.</translation>
    </message>
    <message>
        <source>O builds a tower too. Put one more on yours.</source>
        <translation>O también construye una torre. Pon una ficha más en la tuya.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now drop it above d2.</source>
        <translation>Eso también vale, pero por ahora suéltala encima de d2.</translation>
    </message>
    <message>
        <source>O did not notice! Four in a straight line wins. Finish yours.</source>
        <translation>¡O no se ha dado cuenta! Cuatro fichas alineadas ganan. Completa tu serie.</translation>
    </message>
    <message>
        <source>That makes no line of four. Look at your tower.</source>
        <translation>Así no alineas cuatro. Mira tu torre.</translation>
    </message>
    <message>
        <source>You won. A line can go up, across or diagonally.</source>
        <translation>Has ganado. Una serie puede ser vertical, horizontal o diagonal.</translation>
    </message>
    <message>
        <source>A diagonal is like a staircase, and it is easy to miss. Can you find yours?</source>
        <translation>Una diagonal es como una escalera, y cuesta verla. ¿Encuentras la tuya?</translation>
    </message>
    <message>
        <source>Start on c1 and climb: d2, e3, and then?</source>
        <translation>Empieza en c1 y sube: d2, e3, ¿y luego?</translation>
    </message>
    <message>
        <source>Always check the diagonals.</source>
        <translation>Revisa siempre las diagonales.</translation>
    </message>
    <message>
        <source>Stop O from winning</source>
        <translation>No dejes ganar a O</translation>
    </message>
    <message>
        <source>Then O drops on e4 and has four.</source>
        <translation>Entonces O juega en e4 y tiene cuatro.</translation>
    </message>
    <message>
        <source>Ask two things on every turn. Can I win now? Can O?</source>
        <translation>Pregúntate dos cosas en cada turno. ¿Puedo ganar ya? ¿Y O?</translation>
    </message>
    <message>
        <source>Make two threats</source>
        <translation>Crea dos amenazas</translation>
    </message>
    <message>
        <source>O can block only one</source>
        <translation>O solo puede bloquear una</translation>
    </message>
    <message>
        <source>There is a better one. Try nearer the middle.</source>
        <translation>Hay una mejor. Prueba más cerca del centro.</translation>
    </message>
    <message>
        <source>Seven lines of four go through d1. Only three go through a1. So start in the middle.</source>
        <translation>Por d1 pasan siete series de cuatro. Por a1, solo tres. Así que empieza en el centro.</translation>
    </message>
    <message>
        <source>Make three in a row, with room at both ends. Then you have two threats at once.</source>
        <translation>Haz tres en raya, con sitio a los dos lados. Así tienes dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>That works too! But for now, drop it on c1.</source>
        <translation>¡Eso también funciona! Pero por ahora suéltala en c1.</translation>
    </message>
    <message>
        <source>O could block only one end. Take the other!</source>
        <translation>O solo pudo bloquear un extremo. ¡Toma el otro!</translation>
    </message>
    <message>
        <source>Not there. Look at the other end of your row.</source>
        <translation>Ahí no. Mira el otro extremo de tu serie.</translation>
    </message>
    <message>
        <source>Stop O’s plan</source>
        <translation>Frena el plan de O</translation>
    </message>
    <message>
        <source>Now O wants to play that trick on you. O has d1 and e1, with room at both ends. Close one end now.</source>
        <translation>Ahora O quiere hacerte el mismo truco. O tiene d1 y e1, con sitio a los dos lados. Cierra ya un extremo.</translation>
    </message>
    <message>
        <source>Two in a row with open ends? Block early.</source>
        <translation>¿Dos en raya con los extremos abiertos? Bloquea pronto.</translation>
    </message>
    <message>
        <source>Look above</source>
        <translation>Mira encima</translation>
    </message>
    <message>
        <source>Do not give O a step</source>
        <translation>No le des un escalón a O</translation>
    </message>
    <message>
        <source>That is a step for O, who lands on a2 and wins.</source>
        <translation>Eso es un escalón para O, que cae en a2 y gana.</translation>
    </message>
    <message>
        <source>That is a step for O, who lands on e2 and wins.</source>
        <translation>Eso es un escalón para O, que cae en e2 y gana.</translation>
    </message>
    <message>
        <source>Keep your threats</source>
        <translation>Conserva tus amenazas</translation>
    </message>
    <message>
        <source>Now you are the one who would win on a2 or e2. Do not fill the squares below them. Let O do that!</source>
        <translation>Ahora eres tú quien ganaría en a2 o en e2. No llenes las casillas de debajo. ¡Que lo haga O!</translation>
    </message>
    <message>
        <source>Then O drops on top of it, and that threat is gone.</source>
        <translation>Entonces O juega encima, y adiós a esa amenaza.</translation>
    </message>
    <message>
        <source>A threat up in the air can wait for a long time.</source>
        <translation>Una amenaza en el aire puede esperar mucho tiempo.</translation>
    </message>
    <message>
        <source>Make O give you a step</source>
        <translation>Haz que O te dé un escalón</translation>
    </message>
    <message>
        <source>The board is nearly full. You would win on a5 or g4. Leave O only the squares just below them.</source>
        <translation>El tablero está casi lleno. Ganarías en a5 o en g4. Déjale a O solo las casillas justo debajo.</translation>
    </message>
    <message>
        <source>Then O drops on top and blocks a5. Try the other side.</source>
        <translation>Entonces O juega encima y bloquea a5. Prueba el otro lado.</translation>
    </message>
    <message>
        <source>O had to give you a step. Use it!</source>
        <translation>O tuvo que darte un escalón. ¡Úsalo!</translation>
    </message>
    <message>
        <source>Waiting can win the game.</source>
        <translation>Esperar puede darte la partida.</translation>
    </message>
    <message>
        <source>Stack two threats</source>
        <translation>Apila dos amenazas</translation>
    </message>
    <message>
        <source>O’s block is your step</source>
        <translation>El bloqueo de O es tu escalón</translation>
    </message>
    <message>
        <source>For now, drop it on d3.</source>
        <translation>Por ahora, suéltala en d3.</translation>
    </message>
    <message>
        <source>O had to block. Now look just above that block.</source>
        <translation>O tuvo que bloquear. Ahora mira justo encima de ese bloqueo.</translation>
    </message>
    <message>
        <source>O’s block was your step.</source>
        <translation>El bloqueo de O fue tu escalón.</translation>
    </message>
    <message>
        <source>Find the square that is in line with d3 and e3, and also with d2 and e1.</source>
        <translation>Busca la casilla que está en línea con d3 y e3, y también con d2 y e1.</translation>
    </message>
    <message>
        <source>Push, then win</source>
        <translation>Presiona y luego gana</translation>
    </message>
    <message>
        <source>A threat tells O where to go</source>
        <translation>Una amenaza le dice a O adónde ir</translation>
    </message>
    <message>
        <source>For now, drop it on a1.</source>
        <translation>Por ahora, suéltala en a1.</translation>
    </message>
    <message>
        <source>That wins too! But for now, drop it on a1.</source>
        <translation>¡Eso también gana! Pero por ahora suéltala en a1.</translation>
    </message>
    <message>
        <source>One diagonal has a1 and b2. The other has e1 and d2. Where do they meet?</source>
        <translation>Una diagonal tiene a1 y b2. La otra tiene e1 y d2. ¿Dónde se juntan?</translation>
    </message>
    <message>
        <source>O blocked one diagonal. Finish the other.</source>
        <translation>O bloqueó una diagonal. Completa la otra.</translation>
    </message>
    <message>
        <source>Start on a1 and climb: b2, c3, and then?</source>
        <translation>Empieza en a1 y sube: b2, c3, ¿y luego?</translation>
    </message>
    <message>
        <source>First a push, then two threats. O never had a choice.</source>
        <translation>Primero presión, luego dos amenazas. O nunca pudo elegir.</translation>
    </message>
    <message>
        <source>Push with a threat</source>
        <translation>Presiona con una amenaza</translation>
    </message>
    <message>
        <source>Look at your tower on e1 and e2.</source>
        <translation>Mira tu torre de e1 y e2.</translation>
    </message>
    <message>
        <source>O had to block. Now you have d3 and e3 side by side. Use them.</source>
        <translation>O tuvo que bloquear. Ahora tienes d3 y e3 juntas. Úsalas.</translation>
    </message>
    <message>
        <source>Make three in a row with d3 and e3.</source>
        <translation>Haz tres en raya con d3 y e3.</translation>
    </message>
    <message>
        <source>O cannot stop you now.</source>
        <translation>O ya no puede pararte.</translation>
    </message>
    <message>
        <source>Keep three marks</source>
        <translation>Quédate con tres fichas</translation>
    </message>
    <message>
        <source>A fourth makes the oldest vanish</source>
        <translation>Con la cuarta se va la más vieja</translation>
    </message>
    <message>
        <source>Take c2</source>
        <translation>Toma c2</translation>
    </message>
    <message>
        <source>You are X, and you may have only three marks. Your oldest, on a1, is faded and has an hourglass. Take c2 and watch it go.</source>
        <translation>Eres X, y solo puedes tener tres fichas. La más vieja, en a1, está pálida y lleva un reloj de arena. Toma c2 y mira cómo se va.</translation>
    </message>
    <message>
        <source>That square is free too, but for now take c2.</source>
        <translation>Esa casilla también está libre, pero por ahora toma c2.</translation>
    </message>
    <message>
        <source>Take b2</source>
        <translation>Toma b2</translation>
    </message>
    <message>
        <source>O’s oldest mark has gone too. Its square, b2, is free again. Take it before O does!</source>
        <translation>La ficha más vieja de O también se ha ido. Su casilla, b2, vuelve a estar libre. ¡Tómala antes que O!</translation>
    </message>
    <message>
        <source>Then O takes b2, between a3 and c1, and wins.</source>
        <translation>Entonces O toma b2, entre a3 y c1, y gana.</translation>
    </message>
    <message>
        <source>Marks come and go, so the board never fills up. The small numbers show their order.</source>
        <translation>Las fichas van y vienen, así que el tablero nunca se llena. Los números pequeños muestran su orden.</translation>
    </message>
    <message>
        <source>Find the real win</source>
        <translation>Encuentra la victoria real</translation>
    </message>
    <message>
        <source>Three in a row still wins. But your faded mark goes first, so it cannot help. Use the other two.</source>
        <translation>Se sigue ganando con tres en raya. Pero tu ficha pálida se va antes, así que no sirve. Usa las otras dos.</translation>
    </message>
    <message>
        <source>That line needs a1. But a1 vanishes as you play!</source>
        <translation>Esa serie necesita a1. ¡Pero a1 desaparece cuando juegas!</translation>
    </message>
    <message>
        <source>Only your two newest marks can help you win.</source>
        <translation>Solo tus dos fichas más nuevas te sirven para ganar.</translation>
    </message>
    <message>
        <source>Spot the real threat</source>
        <translation>Descubre la amenaza real</translation>
    </message>
    <message>
        <source>The oldest mark is no danger</source>
        <translation>La ficha más vieja no es un peligro</translation>
    </message>
    <message>
        <source>Block the real threat</source>
        <translation>Bloquea la amenaza real</translation>
    </message>
    <message>
        <source>O seems to have three ways to win. But two of them need O’s oldest mark, on a1. Block the real one.</source>
        <translation>Parece que O tiene tres formas de ganar. Pero dos necesitan su ficha más vieja, la de a1. Bloquea la de verdad.</translation>
    </message>
    <message>
        <source>That line needs a1, which is about to go. Look at b1 and b2.</source>
        <translation>Esa serie necesita a1, que está a punto de irse. Mira b1 y b2.</translation>
    </message>
    <message>
        <source>The other two were only pretend.</source>
        <translation>Las otras dos eran de mentira.</translation>
    </message>
    <message>
        <source>Here is a trick. Forget the mark with the hourglass. Look only at O’s two newest marks. They have the biggest numbers.</source>
        <translation>Un truco: olvida la ficha del reloj de arena. Mira solo las dos fichas más nuevas de O. Tienen los números más altos.</translation>
    </message>
    <message>
        <source>O’s newest marks are on a3 and c1. What lies between them?</source>
        <translation>Las fichas más nuevas de O están en a3 y c1. ¿Qué hay entre ellas?</translation>
    </message>
    <message>
        <source>Two marks make only one line. So there is never more than one real threat.</source>
        <translation>Dos fichas solo forman una línea. Así que nunca hay más de una amenaza real.</translation>
    </message>
    <message>
        <source>Aim at the hourglass</source>
        <translation>Apunta al reloj de arena</translation>
    </message>
    <message>
        <source>Its square will soon be free</source>
        <translation>Su casilla pronto estará libre</translation>
    </message>
    <message>
        <source>Take a3</source>
        <translation>Toma a3</translation>
    </message>
    <message>
        <source>O’s mark on a2 has an hourglass, so it will soon be gone. Aim at it! Take a3, and a2 lies between your two newest marks.</source>
        <translation>La ficha de O en a2 lleva un reloj de arena, así que pronto se irá. ¡Apunta a ella! Toma a3, y a2 quedará entre tus dos fichas más nuevas.</translation>
    </message>
    <message>
        <source>For now take a3. It lines up with a1 and a2.</source>
        <translation>Por ahora toma a3. Se alinea con a1 y a2.</translation>
    </message>
    <message>
        <source>O could not block on a2, because O’s own mark was in the way. Now it has gone!</source>
        <translation>O no pudo bloquear en a2, porque su propia ficha estorbaba. ¡Ahora ya no está!</translation>
    </message>
    <message>
        <source>Not there. Look at the square that has just become free.</source>
        <translation>Ahí no. Mira la casilla que acaba de quedar libre.</translation>
    </message>
    <message>
        <source>That is the big trap of this game. Nobody can block it.</source>
        <translation>Esa es la gran trampa de este juego. Nadie puede bloquearla.</translation>
    </message>
    <message>
        <source>Set the trap</source>
        <translation>Pon la trampa</translation>
    </message>
    <message>
        <source>Now you try. Find O’s hourglass. Then find your newest mark, with the biggest number. Take the third square of their line.</source>
        <translation>Ahora tú. Busca el reloj de arena de O. Luego busca tu ficha más nueva, la del número más alto. Toma la tercera casilla de su línea.</translation>
    </message>
    <message>
        <source>O’s hourglass is on a3. Your newest is on b3. Where does that line end?</source>
        <translation>El reloj de arena de O está en a3. Tu ficha más nueva, en b3. ¿Dónde acaba esa línea?</translation>
    </message>
    <message>
        <source>The trap is set, and O’s oldest mark has gone.</source>
        <translation>La trampa está puesta, y la ficha más vieja de O se ha ido.</translation>
    </message>
    <message>
        <source>Look for this trap on every turn.</source>
        <translation>Busca esta trampa en cada turno.</translation>
    </message>
    <message>
        <source>Stay out of the trap</source>
        <translation>No caigas en la trampa</translation>
    </message>
    <message>
        <source>O can aim at your marks too</source>
        <translation>O también apunta a tus fichas</translation>
    </message>
    <message>
        <source>Spoil O’s trap</source>
        <translation>Estropea la trampa de O</translation>
    </message>
    <message>
        <source>After this move, your mark on b2 gets the hourglass. O’s newest mark is on b3. Take the third square of their line, before O does.</source>
        <translation>Tras esta jugada, tu ficha de b2 recibe el reloj de arena. La más nueva de O está en b3. Toma la tercera casilla de su línea antes que O.</translation>
    </message>
    <message>
        <source>Then O takes b1. Your b2 vanishes, and O wins there.</source>
        <translation>Entonces O toma b1. Tu b2 desaparece, y O gana ahí.</translation>
    </message>
    <message>
        <source>You saw the trap one move before it was set.</source>
        <translation>Viste la trampa una jugada antes de que estuviera puesta.</translation>
    </message>
    <message>
        <source>Which of your marks gets the hourglass next? It has the middle number of your three. Is it in line with O’s newest mark?</source>
        <translation>¿Cuál de tus fichas recibirá ahora el reloj de arena? Tiene el número del medio de tus tres. ¿Está en línea con la más nueva de O?</translation>
    </message>
    <message>
        <source>Your c1 gets it next, and O’s newest is on c2. Where does that line end?</source>
        <translation>Le toca a tu c1, y la más nueva de O está en c2. ¿Dónde acaba esa línea?</translation>
    </message>
    <message>
        <source>Before you move, check which mark gets the hourglass next.</source>
        <translation>Antes de jugar, mira qué ficha recibirá el reloj de arena.</translation>
    </message>
    <message>
        <source>Push, then trap</source>
        <translation>Presiona y luego atrapa</translation>
    </message>
    <message>
        <source>When you make a threat, O must block it. So you know where O will go! Take b2, to threaten b1.</source>
        <translation>Cuando amenazas, O debe bloquear. ¡Así sabes dónde jugará! Toma b2, para amenazar en b1.</translation>
    </message>
    <message>
        <source>For now take b2. It lines up with b3.</source>
        <translation>Por ahora toma b2. Se alinea con b3.</translation>
    </message>
    <message>
        <source>O had to block. Now O has three marks, and one has an hourglass. Aim at it.</source>
        <translation>O tuvo que bloquear. Ahora tiene tres fichas, y una lleva un reloj de arena. Apunta a ella.</translation>
    </message>
    <message>
        <source>O’s hourglass is on a3. Your newest is on b2. Where does that line end?</source>
        <translation>El reloj de arena de O está en a3. Tu ficha más nueva, en b2. ¿Dónde acaba esa línea?</translation>
    </message>
    <message>
        <source>First a threat, then the trap. O never had a choice.</source>
        <translation>Primero una amenaza, luego la trampa. O nunca pudo elegir.</translation>
    </message>
    <message>
        <source>One last secret. With perfect play, X can win from the very first move. But not from the centre, and not from a corner!</source>
        <translation>Un último secreto. Con juego perfecto, X puede ganar desde la primera jugada. ¡Pero no desde el centro, ni desde una esquina!</translation>
    </message>
    <message>
        <source>From there, a perfect O can hold a draw. Try the middle of a side.</source>
        <translation>Desde ahí, si O juega perfecto, empata. Prueba el medio de un lado.</translation>
    </message>
    <message>
        <source>Start in the middle of a side. Then push, and look for the trap.</source>
        <translation>Empieza en el medio de un lado. Luego presiona y busca la trampa.</translation>
    </message>
    <message>
        <source>One threat can be blocked. Two at once cannot: that is a fork. Find the move that makes two threats.</source>
        <translation>Una amenaza se puede bloquear. Dos a la vez, no: eso es una amenaza doble. Encuentra la jugada que crea dos amenazas.</translation>
    </message>
    <message>
        <source>That makes one threat at most, and O wins first, on c1.</source>
        <translation>Eso crea una amenaza como mucho, y O gana antes, en c1.</translation>
    </message>
    <message>
        <source>O could block only one of them. Take the other.</source>
        <translation>O solo pudo bloquear una. Aprovecha la otra.</translation>
    </message>
    <message>
        <source>Row 1 is blocked now. Look at column c.</source>
        <translation>La fila 1 ya está bloqueada. Mira la columna c.</translation>
    </message>
    <message>
        <source>Make three in a row with an empty square at each end.</source>
        <translation>Haz tres en raya con una casilla libre en cada extremo.</translation>
    </message>
    <message>
        <source>In Line choice three in a row wins, and a turn has two parts. First you place. The first mark may go anywhere: take C3.</source>
        <translation>En Elige línea ganan tres en raya, y el turno tiene dos partes. Primero pones tu ficha. La primera puede ir en cualquier sitio: toma C3.</translation>
    </message>
    <message>
        <source>That would be allowed, but for now take the centre, C3.</source>
        <translation>Eso estaría permitido, pero por ahora toma el centro, C3.</translation>
    </message>
    <message>
        <source>Then you choose the row or column in which O must place. It need not touch your mark. Click the letter A.</source>
        <translation>Luego eliges la fila o la columna en la que debe jugar O. No hace falta que toque tu ficha. Haz clic en la letra A.</translation>
    </message>
    <message>
        <source>Any line would be allowed, but for now click A, below the board.</source>
        <translation>Valdría cualquier línea, pero por ahora haz clic en la A, debajo del tablero.</translation>
    </message>
    <message>
        <source>O had to place in column A, and has chosen row 2 for you. Place anywhere in it.</source>
        <translation>O tuvo que jugar en la columna A y ha elegido la fila 2 para ti. Pon tu ficha en cualquier casilla de esa fila.</translation>
    </message>
    <message>
        <source>Place, then choose: that is every turn.</source>
        <translation>Poner y luego elegir: así es cada turno.</translation>
    </message>
    <message>
        <source>O needs just one more square. You do not have to block it: choose a line that keeps O away from it.</source>
        <translation>A O solo le falta una casilla. No tienes que bloquearla: elige una línea que aleje a O de ella.</translation>
    </message>
    <message>
        <source>O needs C5, which lies in both column C and row 5. Choose any other line.</source>
        <translation>O necesita C5, que está en la columna C y en la fila 5. Elige cualquier otra línea.</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Termina la partida</translation>
    </message>
    <message>
        <source>Column D is full, so whichever line O chose, you would win in it. Finish the game.</source>
        <translation>La columna D está llena, así que ganas en cualquier línea que O elija. Termina la partida.</translation>
    </message>
    <message>
        <source>Look for a square that completes three in a row.</source>
        <translation>Busca una casilla que complete tres en raya.</translation>
    </message>
    <message>
        <source>With three players the turns go X, O, triangle, and each chooses for the one who follows. You are X, and have placed. Choose row 6 for O.</source>
        <translation>Con tres jugadores el orden es X, O, triángulo, y cada uno elige para el siguiente. Eres X y ya has puesto tu ficha. Elige la fila 6 para O.</translation>
    </message>
    <message>
        <source>Any line would be allowed, but for now click the number 6.</source>
        <translation>Valdría cualquier línea, pero por ahora haz clic en el número 6.</translation>
    </message>
    <message>
        <source>Place next to your first mark</source>
        <translation>Juega junto a tu primera ficha</translation>
    </message>
    <message>
        <source>O chose column F for the triangle, and the triangle chose column D for you. Place next to your first mark.</source>
        <translation>O eligió la columna F para el triángulo, y el triángulo eligió la columna D para ti. Juega junto a tu primera ficha.</translation>
    </message>
    <message>
        <source>That is allowed, but marks that touch are closer to a run. Try D2, D3 or D4.</source>
        <translation>Está permitido, pero las fichas que se tocan están más cerca de formar una serie. Prueba D2, D3 o D4.</translation>
    </message>
    <message>
        <source>You choose for O, but it is the triangle who chooses for you.</source>
        <translation>Tú eliges para O, pero es el triángulo quien elige para ti.</translation>
    </message>
    <message>
        <source>Choose a line in which O cannot win</source>
        <translation>Elige una línea donde O no gane</translation>
    </message>
    <message>
        <source>O and the triangle each need one more square. Your choice binds only O. Choose a line in which O cannot win.</source>
        <translation>A O y al triángulo les falta una casilla a cada uno. Tu elección solo obliga a O. Elige una línea en la que O no pueda ganar.</translation>
    </message>
    <message>
        <source>O would win on C6, which lies in column C and in row 6.</source>
        <translation>O ganaría en C6, que está en la columna C y en la fila 6.</translation>
    </message>
    <message>
        <source>Keeping the triangle from F3 is now up to O.</source>
        <translation>Alejar al triángulo de F3 ahora depende de O.</translation>
    </message>
    <message>
        <source>Take the triangle’s square</source>
        <translation>Toma la casilla del triángulo</translation>
    </message>
    <message>
        <source>The triangle has F1 and F2. Which square would make three?</source>
        <translation>El triángulo tiene F1 y F2. ¿Con qué casilla serían tres?</translation>
    </message>
    <message>
        <source>Guard the next player with your choice, and the other with your marks.</source>
        <translation>Frena al siguiente jugador con tu elección, y al otro con tus fichas.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto de la licencia</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A game could not be saved anywhere, and will be lost. Quit anyway?</source>
        <translation>Una partida no se pudo guardar en ningún sitio y se perderá. ¿Salir de todos modos?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>MistakesCard</name>
    <message>
        <source>From your games</source>
        <translation>De tus partidas</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message numerus="yes">
        <source>I kept %n move(s) for you to try again.</source>
        <translation>
            <numerusform>Te guardé %n jugada para repetir.</numerusform>
            <numerusform>Te guardé %n jugadas para repetir.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have put them all right.</source>
        <translation>Las has corregido todas.</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>See the review ›</source>
        <translation>Ver el repaso ›</translation>
    </message>
    <message>
        <source>See the review</source>
        <translation>Ver el repaso</translation>
    </message>
    <message>
        <source>A fine move</source>
        <translation>Una gran jugada</translation>
    </message>
    <message>
        <source>Key moment</source>
        <translation>Momento clave</translation>
    </message>
    <message>
        <source>Looking back…</source>
        <translation>Repasando…</translation>
    </message>
    <message>
        <source>Which moment was worth seeing?</source>
        <translation>¿Qué momento vale la pena ver?</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Así terminó</translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>Move &amp;Now</source>
        <translation>Jugar &amp;ya</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Elegir X</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Elegir O</translation>
    </message>
    <message>
        <source>Place Two More</source>
        <translation>Poner dos más</translation>
    </message>
    <message>
        <source>Choose Another Line</source>
        <translation>Elegir otra línea</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso ad&amp;elante</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>Pre&amp;vious Variation</source>
        <translation>Variante an&amp;terior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Variation</source>
        <translation>Variante &amp;siguiente</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>Hacer &amp;variante principal</translation>
    </message>
    <message>
        <source>&amp;Delete Variation…</source>
        <translation>&amp;Borrar variante…</translation>
    </message>
    <message numerus="yes">
        <source>Delete this variation of %n move(s)?</source>
        <translation>
            <numerusform>¿Borrar esta variante de %n jugada?</numerusform>
            <numerusform>¿Borrar esta variante de %n jugadas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>MoveSheet</name>
    <message numerus="yes">
        <source>%n variation(s)</source>
        <translation>
            <numerusform>%n variante</numerusform>
            <numerusform>%n variantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n comentario</numerusform>
            <numerusform>%n comentarios</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MyLevel</name>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>Picks the robot that should give you an even game</source>
        <translation>Elige el robot que debería darte una partida igualada</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>column {letter}</source>
        <translation>columna {letter}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>fila {number}</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>one star</source>
        <translation>una estrella</translation>
    </message>
    <message>
        <source>two stars</source>
        <translation>dos estrellas</translation>
    </message>
    <message>
        <source>three stars</source>
        <translation>tres estrellas</translation>
    </message>
    <message>
        <source>{rating} (provisional)</source>
        <translation>{rating} (provisional)</translation>
    </message>
    <message>
        <source>{animal} (guest)</source>
        <translation>{animal} (visita)</translation>
    </message>
    <message>
        <source>A game is not rated after a hint, a move taken back against the computer or a substitution. Nor is one with helps or a guest, from a set-up position, against an outside engine, or played elsewhere.</source>
        <translation>Una partida no puntúa tras una pista, una jugada deshecha contra la máquina o una sustitución. Tampoco con ayudas o con una visita, desde una posición montada, contra un motor externo o si se jugó en otro sitio.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Liebre</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} o {last}</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>{time} a turn</source>
        <translation>{time} por turno</translation>
    </message>
    <message>
        <source>{player} chose {move}.</source>
        <translation>{player} eligió la {move}.</translation>
    </message>
    <message>
        <source>{player} placed on {move}.</source>
        <translation>{player} jugó en {move}.</translation>
    </message>
    <message>
        <source>Five or more</source>
        <translation>Cinco o más</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Cinco exactas</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes two open threes.</source>
        <translation>X no puede jugar en {square}: forma dos treses abiertos.</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes two fours.</source>
        <translation>X no puede jugar en {square}: forma dos cuatros.</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes six or more in a row.</source>
        <translation>X no puede jugar en {square}: forma seis o más en raya.</translation>
    </message>
    <message>
        <source>Line choice</source>
        <translation>Elige línea</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>tres en raya</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>cuatro en raya</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>cinco en raya</translation>
    </message>
    <message>
        <source>{length} in a row</source>
        <translation>{length} en raya</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>Caída de cuatro</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Desaparición</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Select a square first: click one, or use the arrow keys.</source>
        <translation>Primero selecciona una casilla: haz clic o usa las flechas.</translation>
    </message>
    <message>
        <source>Wait for {player} to move.</source>
        <translation>Espera a que juegue {player}.</translation>
    </message>
    <message>
        <source>There is no {move} on this board.</source>
        <translation>En este tablero no hay {move}.</translation>
    </message>
    <message>
        <source>Square {move} is taken.</source>
        <translation>La casilla {move} está ocupada.</translation>
    </message>
    <message>
        <source>{player} cannot play {move} now.</source>
        <translation>{player} no puede jugar {move} ahora.</translation>
    </message>
    <message>
        <source>{player} must play in {line}.</source>
        <translation>{player} debe jugar en la {line}.</translation>
    </message>
    <message>
        <source>There is no room in {move}. Choose another line.</source>
        <translation>No hay sitio en la {move}. Elige otra línea.</translation>
    </message>
    <message>
        <source>{player} must choose a line: click a letter or a number.</source>
        <translation>{player} debe elegir una línea: haz clic en una letra o un número.</translation>
    </message>
    <message>
        <source>{next} could win in any line, but may not see it.</source>
        <translation>{next} podría ganar en cualquier línea, pero quizá no lo vea.</translation>
    </message>
    <message>
        <source>In a line with “!”, {next} would win.</source>
        <translation>En una línea con «!», {next} ganaría.</translation>
    </message>
    <message>
        <source>In {lines}, {next} would win.</source>
        <translation>En {lines}, {next} ganaría.</translation>
    </message>
    <message>
        <source>{player} must place a mark on a square.</source>
        <translation>{player} debe poner una ficha en una casilla.</translation>
    </message>
    <message>
        <source>{player}, choose a line for {next}</source>
        <translation>{player}, elige línea para {next}</translation>
    </message>
    <message>
        <source>{player}, place your mark in {line}</source>
        <translation>{player}, juega en la {line}</translation>
    </message>
    <message>
        <source>{player}, place your mark</source>
        <translation>{player}, pon tu ficha</translation>
    </message>
    <message>
        <source>Press Enter to choose {move}.</source>
        <translation>Pulsa Enter para elegir la {move}.</translation>
    </message>
    <message>
        <source>You typed {text}. Finish with Enter, or press Esc.</source>
        <translation>Has escrito {text}. Termina con Enter o pulsa Esc.</translation>
    </message>
    <message>
        <source>You are exploring. Moves made here do not change the result.</source>
        <translation>Estás explorando. Estas jugadas no cambian el resultado.</translation>
    </message>
    <message>
        <source>You are looking back. Play from here, or go back to the game.</source>
        <translation>Estás viendo una jugada anterior. Juega desde aquí o vuelve a la partida.</translation>
    </message>
    <message>
        <source>Click a square.</source>
        <translation>Haz clic en una casilla.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>{line} is full.</source>
        <translation>La {line} está llena.</translation>
    </message>
    <message>
        <source>Full lines cannot be chosen.</source>
        <translation>Las líneas llenas no valen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>{player} moves next.</source>
        <translation>Le toca a {player}.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>{mark} was placed on {square}.</source>
        <translation>Se ha puesto {mark} en {square}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>End as a draw</source>
        <translation>Dejar en empate</translation>
    </message>
    <message>
        <source>“!” is off now. Learn &gt; Show Threats brings it back.</source>
        <translation>El «!» ya no sale. Vuelve con Aprender &gt; Mostrar amenazas.</translation>
    </message>
    <message>
        <source>A “!” warns where someone can win.</source>
        <translation>Un «!» avisa de dónde alguien puede ganar.</translation>
    </message>
    <message>
        <source>Hide warnings</source>
        <translation>Ocultar avisos</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Mostrar avisos</translation>
    </message>
    <message>
        <source>Quick, your time is nearly up!</source>
        <translation>¡Rápido, se te acaba el tiempo!</translation>
    </message>
    <message>
        <source>Take that back?</source>
        <translation>¿Quieres cambiarla?</translation>
    </message>
    <message>
        <source>Choose {line} instead</source>
        <translation>Mejor la {line}</translation>
    </message>
    <message>
        <source>Choose a side first.</source>
        <translation>Primero elige bando.</translation>
    </message>
    <message>
        <source>Select a square first with the arrow keys, or click one.</source>
        <translation>Primero elige una casilla con las flechas, o haz clic en una.</translation>
    </message>
    <message>
        <source>{move} is selected. Press Enter to place.</source>
        <translation>Has elegido {move}. Pulsa Enter para poner.</translation>
    </message>
    <message>
        <source>{move} is selected. Click it again, or press Place.</source>
        <translation>Has elegido {move}. Haz clic otra vez o pulsa Poner.</translation>
    </message>
    <message>
        <source>Nobody can win any more.</source>
        <translation>Ya nadie puede ganar.</translation>
    </message>
    <message>
        <source>Click a column.</source>
        <translation>Haz clic en una columna.</translation>
    </message>
    <message>
        <source>Click a column, then Place.</source>
        <translation>Haz clic en una columna y pulsa Poner.</translation>
    </message>
    <message>
        <source>Click a crossing.</source>
        <translation>Haz clic en un cruce.</translation>
    </message>
    <message>
        <source>Click a crossing, then Place.</source>
        <translation>Haz clic en un cruce y luego en Poner.</translation>
    </message>
    <message>
        <source>Click a square, then Place.</source>
        <translation>Haz clic en una casilla y pulsa Poner.</translation>
    </message>
    <message>
        <source>Then the clock starts.</source>
        <translation>Después empieza a correr el reloj.</translation>
    </message>
    <message>
        <source>This game can no longer earn the star.</source>
        <translation>Esta partida ya no da la estrella.</translation>
    </message>
    <message>
        <source>W, L: a proven win or loss, and the moves to go. %: an estimate.</source>
        <translation>V, D: victoria o derrota segura, y en cuántas jugadas. %: estimación.</translation>
    </message>
    <message>
        <source>Click or type a letter or a number.</source>
        <translation>Pulsa o escribe una letra o un número.</translation>
    </message>
    <message>
        <source>The computer plays for {player}…</source>
        <translation>La máquina juega por {player}…</translation>
    </message>
    <message>
        <source>{player} is choosing a line…</source>
        <translation>{player} elige línea…</translation>
    </message>
    <message>
        <source>{player} is thinking…</source>
        <translation>{player} está pensando…</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>{x} plays X, and {o} plays O.</source>
        <translation>{x} juega con X y {o} con O.</translation>
    </message>
    <message>
        <source>The first marks are dealt. {player} starts, as {mark}.</source>
        <translation>Las primeras fichas ya están puestas. Empieza {player}, con {mark}.</translation>
    </message>
    <message>
        <source>{player} starts, as {mark}.</source>
        <translation>Empieza {player}, con {mark}.</translation>
    </message>
    <message>
        <source>{player}, drop a piece</source>
        <translation>{player}, suelta una ficha</translation>
    </message>
    <message>
        <source>That column is full. Try another one.</source>
        <translation>Esa columna está llena. Prueba otra.</translation>
    </message>
    <message>
        <source>A piece on {move} would fall further.</source>
        <translation>Una ficha en {move} caería más abajo.</translation>
    </message>
    <message>
        <source>Choose a column: click it, or type its letter.</source>
        <translation>Elige una columna: haz clic o escribe su letra.</translation>
    </message>
    <message>
        <source>{next} could win on top anywhere, but may not see it.</source>
        <translation>{next} podría ganar encima en todas, pero quizá no lo vea.</translation>
    </message>
    <message>
        <source>In column {lines}, {next} would win on top.</source>
        <translation>En la columna {lines}, {next} ganaría encima.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>{player} would finish here.</source>
        <translation>{player} ganaría aquí.</translation>
    </message>
    <message>
        <source>A fine move.</source>
        <translation>Una gran jugada.</translation>
    </message>
    <message>
        <source>After this, the next player could win.</source>
        <translation>Después de esto, el siguiente jugador podría ganar.</translation>
    </message>
    <message>
        <source>The next player could win in this line.</source>
        <translation>El siguiente jugador podría ganar en esta línea.</translation>
    </message>
    <message>
        <source>A winning square for {player}.</source>
        <translation>Una casilla ganadora para {player}.</translation>
    </message>
    <message>
        <source>This line was safe to give.</source>
        <translation>Esta línea era segura.</translation>
    </message>
    <message>
        <source>In this line {player} could win on {square}.</source>
        <translation>En esta línea, {player} podía ganar en {square}.</translation>
    </message>
    <message>
        <source>Step {number} of the line, for {player}.</source>
        <translation>Paso {number} de la secuencia, para {player}.</translation>
    </message>
    <message>
        <source>Label {label}.</source>
        <translation>Marca {label}.</translation>
    </message>
    <message>
        <source>Branch {letter}.</source>
        <translation>Variante {letter}.</translation>
    </message>
    <message>
        <source>The better move.</source>
        <translation>Una jugada mejor.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Un error.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>There is no text to paste. Copy a game or its moves first.</source>
        <translation>No hay texto que pegar. Copia primero una partida o sus jugadas.</translation>
    </message>
    <message>
        <source>The game cannot be opened.

{why}</source>
        <translation>No se puede abrir la partida.

{why}</translation>
    </message>
    <message numerus="yes">
        <source>{why}

Open the %n move(s) that could be read?</source>
        <translation>
            <numerusform>{why}

Se pudo leer %n jugada. ¿Quieres abrirla?</numerusform>
            <numerusform>{why}

Se pudieron leer %n jugadas. ¿Quieres abrirlas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Inicio rápido</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>Three at once</source>
        <translation>Tres a la vez</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Winner stays on</source>
        <translation>Quien gana sigue</translation>
    </message>
    <message>
        <source>Everyone plays everyone</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Tercero</translation>
    </message>
    <message>
        <source>Wins that take the match</source>
        <translation>Victorias para ganar el encuentro</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <translation>Hasta {wins}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Even start</source>
        <translation>Inicio justo</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Add another robot</source>
        <translation>Añadir otro robot</translation>
    </message>
    <message>
        <source>One places three marks, and the other picks a side.</source>
        <translation>Una persona pone tres fichas y la otra elige bando.</translation>
    </message>
    <message>
        <source>A quick start deals a third of the board, so the game is shorter.</source>
        <translation>El inicio rápido reparte un tercio del tablero, y la partida es más corta.</translation>
    </message>
    <message>
        <source>A few marks are dealt, so that starting is no gift.</source>
        <translation>Se reparten unas fichas para que empezar no dé ventaja.</translation>
    </message>
    <message>
        <source>On an empty board, whoever starts can force a win.</source>
        <translation>Con el tablero vacío, quien empieza puede forzar la victoria.</translation>
    </message>
    <message>
        <source>The game begins with no marks on the board.</source>
        <translation>La partida empieza sin fichas en el tablero.</translation>
    </message>
    <message>
        <source>My level starts easy, and rises as you beat robots.</source>
        <translation>«Mi nivel» empieza fácil y sube cuando ganas a los robots.</translation>
    </message>
    <message>
        <source>For these rules, robots borrow their ratings from {game}.</source>
        <translation>Con estas reglas, los robots toman prestados sus puntos de {game}.</translation>
    </message>
    <message>
        <source>Play as many games as you like.</source>
        <translation>Juega todas las partidas que quieras.</translation>
    </message>
    <message>
        <source>The first to score {wins} takes the match.</source>
        <translation>Quien llegue antes a {wins} gana el encuentro.</translation>
    </message>
    <message>
        <source>Once all have played, whoever leads with {wins} or more wins.</source>
        <translation>Cuando todos han jugado, gana quien lidere con {wins} o más.</translation>
    </message>
    <message>
        <source>Whoever wins plays the next in the queue.</source>
        <translation>Quien gana juega con el siguiente de la cola.</translation>
    </message>
    <message>
        <source>The players change after every game, until all have met.</source>
        <translation>Se cambia tras cada partida, hasta que todos se hayan enfrentado.</translation>
    </message>
    <message>
        <source>Take all the time you need.</source>
        <translation>Tómate el tiempo que necesites.</translation>
    </message>
    <message>
        <source>Each turn may take {time}.</source>
        <translation>Cada turno puede durar {time}.</translation>
    </message>
    <message>
        <source>Each has {time} for the game, and gains {more} a turn.</source>
        <translation>Cada cual tiene {time} para la partida, y suma {more} por turno.</translation>
    </message>
    <message>
        <source>Each has {time} for the whole game.</source>
        <translation>Cada cual tiene {time} para toda la partida.</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Tu propio juego</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>One more player, with no name needed</source>
        <translation>Alguien más, sin poner nombre</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Computer: {name}</source>
        <translation>Máquina: {name}</translation>
    </message>
    <message>
        <source>Play against the computer</source>
        <translation>Jugar contra la máquina</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
</context>
<context>
    <name>PickGameDialog</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elige una partida</translation>
    </message>
    <message numerus="yes">
        <source>This library is split by opening into %n game(s).</source>
        <translation>
            <numerusform>Esta biblioteca se divide por aperturas en %n partida.</numerusform>
            <numerusform>Esta biblioteca se divide por aperturas en %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Aquí hay %n partida.</numerusform>
            <numerusform>Aquí hay %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Jugadores…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>Añadir jugador…</translation>
    </message>
    <message>
        <source>Name, colour and helps…</source>
        <translation>Nombre, color y ayudas…</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Cambiar por</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Que juegue la máquina</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Recuperar el puesto</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Ocupar el puesto</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>A guest has been learning here ({earned}). Was that {player}?</source>
        <translation>Un invitado ha estado aprendiendo aquí ({earned}). ¿Era {player}?</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Elige una cara</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Elige un color</translation>
    </message>
    <message>
        <source>Sees where someone could win</source>
        <translation>Ve dónde podría ganar alguien</translation>
    </message>
    <message>
        <source>May ask for hints, when the others may not</source>
        <translation>Puede pedir pistas aunque los demás no</translation>
    </message>
    <message>
        <source>Has twice the time on the clock</source>
        <translation>Tiene el doble de tiempo</translation>
    </message>
    <message>
        <source>A little help, for a younger player</source>
        <translation>Una ayudita para peques</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>{name} was removed. Bring them back, with their games and stars?</source>
        <translation>{name} se quitó de la lista. ¿Quieres recuperar sus partidas y estrellas?</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Add a new player</source>
        <translation>Añadir otro jugador</translation>
    </message>
    <message>
        <source>Someone has this face</source>
        <translation>Alguien ya tiene esta cara</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Unir con…</translation>
    </message>
    <message>
        <source>For one person who has two names</source>
        <translation>Para una persona con dos nombres</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Recuperar…</translation>
    </message>
    <message>
        <source>Nobody is saved yet.</source>
        <translation>Aún no hay nadie guardado.</translation>
    </message>
    <message>
        <source>{source} and {into} are both in the match on the board.</source>
        <translation>{source} y {into} juegan en el encuentro en curso.</translation>
    </message>
    <message>
        <source>All the games of {source} will count for {into}. This cannot be undone.</source>
        <translation>Todas las partidas de {source} contarán para {into}. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Remove {name} from the players? Their games and stars are kept, and Bring back undoes this.</source>
        <translation>¿Quitar a {name} de los jugadores? Sus partidas y estrellas se conservan, y «Recuperar» lo deshace.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Restart</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>{stars} of {count} stars</source>
        <translation>{stars} de {count} estrellas</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>The stars that you can still earn</source>
        <translation>Las estrellas que aún puedes ganar</translation>
    </message>
    <message>
        <source>to win</source>
        <extracomment>Follows a row of stars.</extracomment>
        <translation>en juego</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Reto anterior</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>Ver la lección</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Reto {number} de {count}</translation>
    </message>
    <message>
        <source>Hint: one of these is right: {moves}.</source>
        <translation>Pista: una de estas es buena: {moves}.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>De tus partidas</translation>
    </message>
    <message>
        <source>Solve it to start a streak!</source>
        <translation>¡Resuélvelo y empieza una racha!</translation>
    </message>
    <message>
        <source>You are {mark}, and {rival} is close to winning. Can you stop that?</source>
        <translation>Eres {mark}, y {rival} está a punto de ganar. ¿Puedes impedirlo?</translation>
    </message>
    <message>
        <source>You are {mark}, and you can win right now. Can you see where?</source>
        <translation>Eres {mark} y puedes ganar ya. ¿Ves dónde?</translation>
    </message>
    <message>
        <source>You are {mark}, and you can win whatever {rival} does. Can you see how?</source>
        <translation>Eres {mark} y puedes ganar haga lo que haga {rival}. ¿Ves cómo?</translation>
    </message>
    <message>
        <source>That is the way!</source>
        <translation>¡Así se hace!</translation>
    </message>
    <message>
        <source>Not quite. Have another go!</source>
        <translation>Casi. ¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>You stopped {rival} in time.</source>
        <translation>Paraste a {rival} a tiempo.</translation>
    </message>
    <message>
        <source>You found the win.</source>
        <translation>Encontraste la victoria.</translation>
    </message>
    <message>
        <source>You got there! Solve it again for more stars.</source>
        <translation>¡Lo lograste! Repítelo para ganar más estrellas.</translation>
    </message>
    <message>
        <source>All by yourself, and without a slip!</source>
        <translation>¡Sin ayuda y sin un solo fallo!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>{mark} to play: stop {rival} from winning</source>
        <translation>Juega {mark}: que no gane {rival}</translation>
    </message>
    <message numerus="yes">
        <source>{mark} to play: win in %n move(s)</source>
        <translation>
            <numerusform>Juega {mark}: gana en %n jugada</numerusform>
            <numerusform>Juega {mark}: gana en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not stop the win.</source>
        <translation>Eso no impide la victoria.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Prueba otra jugada.</translation>
    </message>
    <message>
        <source>Right. Go on!</source>
        <translation>Bien. ¡Sigue!</translation>
    </message>
    <message>
        <source>That could not be proved to work. Try another move.</source>
        <translation>No se pudo demostrar que funcione. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Do it alone to earn its stars.</source>
        <translation>Hazlo sin ayuda para ganar sus estrellas.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Comprobando tu jugada…</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>That misses the win.</source>
        <translation>Así se te escapa la victoria.</translation>
    </message>
    <message>
        <source>The numbers show what follows.</source>
        <translation>Los números muestran lo que sigue.</translation>
    </message>
    <message>
        <source>That wins too, but there is a quicker way.</source>
        <translation>Eso también gana, pero hay un camino más rápido.</translation>
    </message>
</context>
<context>
    <name>QuickStart</name>
    <message>
        <source>Quick start</source>
        <translation>Inicio rápido</translation>
    </message>
    <message>
        <source>A third of the board is dealt, for a shorter game</source>
        <translation>Se reparte un tercio del tablero, para una partida más corta</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>Rating</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The robots’ ratings are for three stars.</source>
        <translation>Los puntos de los robots son con tres estrellas.</translation>
    </message>
    <message>
        <source>Ratings in {game}</source>
        <translation>Puntuaciones en {game}</translation>
    </message>
    <message>
        <source>The robots were not measured here, so they have their ratings in {game}.</source>
        <translation>Aquí no se midió a los robots, así que tienen sus puntos de {game}.</translation>
    </message>
    <message>
        <source>Games with an outside engine are not rated.</source>
        <translation>Las partidas con un motor externo no puntúan.</translation>
    </message>
    <message>
        <source>{name} always has a rating of {rating} in {game}, at three stars.</source>
        <translation>Con tres estrellas, {name} siempre tiene {rating} puntos en {game}.</translation>
    </message>
    <message>
        <source>Add yourself as a player to get a rating.</source>
        <translation>Añádete como jugador para tener una puntuación.</translation>
    </message>
    <message>
        <source>{name} plays with helps, and games with helps are not rated.</source>
        <translation>{name} juega con ayudas, y las partidas con ayudas no puntúan.</translation>
    </message>
    <message>
        <source>{name} has no rating yet. Play a robot without hints or Undo to get one.</source>
        <translation>{name} aún no tiene puntos. Para conseguirlos, juega contra un robot sin pistas y sin deshacer.</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message numerus="yes">
        <source>{name} went from {first} to {last} in %n game(s).</source>
        <translation>
            <numerusform>{name} pasó de {first} a {last} en %n partida.</numerusform>
            <numerusform>{name} pasó de {first} a {last} en %n partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>{winner} found the gap</source>
        <translation>{winner} encontró el hueco</translation>
    </message>
    <message>
        <source>{player} could have blocked it on {instead}.</source>
        <translation>{player} podía haber bloqueado en {instead}.</translation>
    </message>
    <message>
        <source>{player} could not stop it</source>
        <translation>{player} no pudo evitarlo</translation>
    </message>
    <message>
        <source>After any move, {winner} could win.</source>
        <translation>Tras cualquier jugada, {winner} podía ganar.</translation>
    </message>
    <message>
        <source>After it, {winner} could win on {square}.</source>
        <translation>Después, {winner} podía ganar en {square}.</translation>
    </message>
    <message>
        <source>{move} decided it</source>
        <translation>La clave: {move}</translation>
    </message>
    <message>
        <source>{winner} had two ways to win</source>
        <translation>{winner} tenía dos formas de ganar</translation>
    </message>
    <message>
        <source>{player} could not block both {squares}.</source>
        <translation>{player} no podía bloquear {squares} a la vez.</translation>
    </message>
    <message>
        <source>{winner} had many ways to win</source>
        <translation>{winner} tenía muchas formas de ganar</translation>
    </message>
    <message>
        <source>{squares} were too many to block.</source>
        <translation>{squares}: demasiadas para bloquear.</translation>
    </message>
    <message>
        <source>{player} was not allowed to block</source>
        <translation>{player} tenía prohibido bloquear</translation>
    </message>
    <message>
        <source>The rules kept {player} off {square}, so {winner} won there.</source>
        <translation>Las reglas no dejaban a {player} jugar en {square}, y {winner} ganó ahí.</translation>
    </message>
    <message>
        <source>{player} had no safe line left</source>
        <translation>{player} se quedó sin líneas seguras</translation>
    </message>
    <message>
        <source>Every line with room had a winning square for {winner}.</source>
        <translation>Cada línea con sitio tenía una casilla ganadora para {winner}.</translation>
    </message>
    <message>
        <source>The lines with a tick were safe to give.</source>
        <translation>Las líneas marcadas eran seguras.</translation>
    </message>
    <message>
        <source>It was safe to give {instead}.</source>
        <translation>Lo seguro era dar {instead}.</translation>
    </message>
    <message>
        <source>{winner} needed {square}.</source>
        <translation>{winner} necesitaba {square}.</translation>
    </message>
    <message>
        <source>{move} gave it away</source>
        <translation>{move}: un regalo</translation>
    </message>
    <message>
        <source>{winner} took the chance</source>
        <translation>{winner} aprovechó la ocasión</translation>
    </message>
    <message>
        <source>{player} could have won first, on {wins}.</source>
        <translation>{player} podía haber ganado antes, en {wins}.</translation>
    </message>
    <message>
        <source>{winner} won along a row</source>
        <translation>{winner} ganó en una fila</translation>
    </message>
    <message>
        <source>{winner} won in a column</source>
        <translation>{winner} ganó en una columna</translation>
    </message>
    <message>
        <source>{winner} won on a diagonal</source>
        <translation>{winner} ganó en diagonal</translation>
    </message>
    <message>
        <source>The clock decided it</source>
        <translation>Lo decidió el reloj</translation>
    </message>
    <message>
        <source>The game ended early</source>
        <translation>La partida acabó antes</translation>
    </message>
    <message>
        <source>A rule decided it</source>
        <translation>Lo decidió una regla</translation>
    </message>
    <message>
        <source>An even game</source>
        <translation>Una partida igualada</translation>
    </message>
    <message>
        <source>{player} had to block on {instead}.</source>
        <translation>{player} tenía que bloquear en {instead}.</translation>
    </message>
    <message>
        <source>{winner} landed on top</source>
        <translation>{winner} cayó encima</translation>
    </message>
    <message>
        <source>{player} dropped on {move}, right under {square}.</source>
        <translation>{player} jugó en {move}, justo debajo de {square}.</translation>
    </message>
    <message>
        <source>{player} ran out of safe columns</source>
        <translation>{player} se quedó sin columnas seguras</translation>
    </message>
    <message>
        <source>Wherever {player} dropped, {winner} could win on top.</source>
        <translation>Jugara donde jugara {player}, {winner} podía ganar encima.</translation>
    </message>
    <message>
        <source>{winner} had one threat above another</source>
        <translation>{winner} tenía una amenaza sobre otra</translation>
    </message>
    <message>
        <source>Blocking the lower square opens the one above it.</source>
        <translation>Bloquear la casilla de abajo abre la de encima.</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Game {number} is cut short. {why}</source>
        <translation>La partida {number} está incompleta. {why}</translation>
    </message>
    <message>
        <source>Game {number} is left out. {why}</source>
        <translation>Se omite la partida {number}. {why}</translation>
    </message>
    <message>
        <source>move {number} is out of turn</source>
        <translation>la jugada {number} está fuera de turno</translation>
    </message>
    <message>
        <source>a board of {columns}×{rows} is over the limit of {limit}</source>
        <translation>un tablero de {columns}×{rows} supera el límite de {limit}</translation>
    </message>
    <message>
        <source>a board of {columns}×{rows} is under the minimum of {limit}</source>
        <translation>un tablero de {columns}×{rows} no llega al mínimo de {limit}</translation>
    </message>
    <message>
        <source>the target is {target}, but must be from {low} to {high}</source>
        <translation>la meta es {target}, pero debe estar entre {low} y {high}</translation>
    </message>
    <message>
        <source>the number of players is {count}, but must be 2 or 3</source>
        <translation>el número de jugadores es {count}, pero debe ser 2 o 3</translation>
    </message>
    <message>
        <source>“{name}” is not played on this board, or by this many</source>
        <translation>«{name}» no se juega en este tablero, o no entre tantos</translation>
    </message>
    <message>
        <source>“{name}” needs two-player Classic with a target of five</source>
        <translation>«{name}» necesita Clásico para dos con cinco en raya</translation>
    </message>
    <message>
        <source>{format} has no way to record a position that was set up</source>
        <translation>{format} no puede guardar una posición preparada</translation>
    </message>
    <message>
        <source>{format} has no way to record a game of {kind}</source>
        <translation>{format} no puede guardar una partida de {kind}</translation>
    </message>
    <message>
        <source>{format} has no way to record a third player</source>
        <translation>{format} no puede guardar un tercer jugador</translation>
    </message>
    <message>
        <source>move {number}, “{move}”, is not a square or a line</source>
        <translation>la jugada {number}, «{move}», no es una casilla ni una línea</translation>
    </message>
    <message>
        <source>move {number}, {move}, comes after the end of the game</source>
        <translation>la jugada {number}, {move}, llega después del final de la partida</translation>
    </message>
    <message>
        <source>move {number}, {move}, is off the board</source>
        <translation>la jugada {number}, {move}, está fuera del tablero</translation>
    </message>
    <message>
        <source>move {number}, {move}, is on a taken square</source>
        <translation>la jugada {number}, {move}, cae en una casilla ocupada</translation>
    </message>
    <message>
        <source>move {number}, {move}, is outside the chosen line</source>
        <translation>la jugada {number}, {move}, está fuera de la línea elegida</translation>
    </message>
    <message>
        <source>move {number}, {move}, chooses a full line</source>
        <translation>la jugada {number}, {move}, elige una línea llena</translation>
    </message>
    <message>
        <source>move {number}, {move}, should choose a row or a column</source>
        <translation>la jugada {number}, {move}, debería elegir una fila o una columna</translation>
    </message>
    <message>
        <source>move {number}, {move}, should place a mark</source>
        <translation>la jugada {number}, {move}, debería poner una ficha</translation>
    </message>
    <message>
        <source>move {number}, {move}, is forbidden to X in renju</source>
        <translation>la jugada {number}, {move}, está prohibida para X en el renju</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in the wrong small board</source>
        <translation>la jugada {number}, {move}, está en el tablero pequeño equivocado</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in a won or full small board</source>
        <translation>la jugada {number}, {move}, está en un tablero pequeño ganado o lleno</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in a full column</source>
        <translation>la jugada {number}, {move}, está en una columna llena</translation>
    </message>
    <message>
        <source>move {number}, {move}, has an empty square below it</source>
        <translation>la jugada {number}, {move}, tiene una casilla libre debajo</translation>
    </message>
    <message>
        <source>Some text could not be read as Unicode, so names or comments may be wrong.</source>
        <translation>Parte del texto no se pudo leer como Unicode, así que puede haber nombres o comentarios incorrectos.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>no contiene nada</translation>
    </message>
    <message>
        <source>its brackets are nested too deeply</source>
        <translation>tiene demasiados paréntesis anidados</translation>
    </message>
    <message>
        <source>The file had small slips in it, which were mended.</source>
        <translation>El archivo tenía pequeños fallos, que se han corregido.</translation>
    </message>
    <message>
        <source>the text is not valid JSON</source>
        <translation>el texto no es JSON válido</translation>
    </message>
    <message>
        <source>{file}, {place}: {cause}.</source>
        <translation>{file}, {place}: {cause}.</translation>
    </message>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}: {cause}.</translation>
    </message>
    <message>
        <source>{place}: {cause}.</source>
        <translation>{place}: {cause}.</translation>
    </message>
    <message>
        <source>{cause}.</source>
        <translation>{cause}.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>access is not allowed</source>
        <translation>no se permite el acceso</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>el archivo termina antes de tiempo</translation>
    </message>
    <message>
        <source>it is larger than the limit of {limit} MB</source>
        <translation>supera el límite de {limit} MB</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} moves</source>
        <translation>supera el límite de {limit} jugadas</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} games</source>
        <translation>supera el límite de {limit} partidas</translation>
    </message>
    <message>
        <source>A list of moves</source>
        <translation>Una lista de jugadas</translation>
    </message>
    <message>
        <source>it holds no game in a format that TicTac reads</source>
        <translation>no contiene ninguna partida en un formato que TicTac lea</translation>
    </message>
    <message>
        <source>this list of moves does not say which rules it follows</source>
        <translation>esta lista de jugadas no dice qué reglas sigue</translation>
    </message>
    <message>
        <source>it is not a TicTac game</source>
        <translation>no es una partida de TicTac</translation>
    </message>
    <message>
        <source>it was saved by a newer version of TicTac</source>
        <translation>se guardó con una versión más reciente de TicTac</translation>
    </message>
    <message>
        <source>it does not give the rules of a game</source>
        <translation>no indica las reglas del juego</translation>
    </message>
    <message>
        <source>the rules name two different games</source>
        <translation>las reglas nombran dos juegos distintos</translation>
    </message>
    <message>
        <source>TicTac does not know the game “{name}”</source>
        <translation>TicTac no conoce el juego «{name}»</translation>
    </message>
    <message>
        <source>TicTac does not know the rule “{name}”</source>
        <translation>TicTac no conoce la regla «{name}»</translation>
    </message>
    <message>
        <source>a whole number is needed</source>
        <translation>hace falta un número entero</translation>
    </message>
    <message>
        <source>true or false is needed</source>
        <translation>hace falta true o false</translation>
    </message>
    <message>
        <source>TicTac does not know “{name}”, and left it out.</source>
        <translation>TicTac no conoce «{name}» y lo ha omitido.</translation>
    </message>
    <message>
        <source>this value is not valid</source>
        <translation>este valor no es válido</translation>
    </message>
    <message>
        <source>at “{name}”</source>
        <translation>en «{name}»</translation>
    </message>
    <message>
        <source>PSQ records five in a row only, and this target is {target}</source>
        <translation>PSQ solo guarda cinco en raya, y aquí la meta es {target}</translation>
    </message>
    <message>
        <source>“{text}” is not a move</source>
        <translation>«{text}» no es una jugada</translation>
    </message>
    <message>
        <source>it is not text, so it is not a game record</source>
        <translation>no es texto, así que no es una partida</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>you do not have permission to read it</source>
        <translation>no tienes permiso para leerlo</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>no se puede leer ({reason})</translation>
    </message>
    <message>
        <source>“{value}” is not a valid value for {name}</source>
        <translation>«{value}» no es un valor válido para {name}</translation>
    </message>
    <message>
        <source>“{text}” does not belong here</source>
        <translation>«{text}» no va aquí</translation>
    </message>
    <message>
        <source>it sets up a position in which both players have won</source>
        <translation>plantea una posición en la que han ganado los dos jugadores</translation>
    </message>
    <message>
        <source>it sets up a position that taking turns cannot reach</source>
        <translation>plantea una posición a la que no se llega jugando por turnos</translation>
    </message>
    <message>
        <source>Marks that the file sets up are shown as moves in turn.</source>
        <translation>Las fichas que el archivo trae ya puestas se muestran como jugadas por turnos.</translation>
    </message>
    <message>
        <source>it has far more parts than any game needs</source>
        <translation>tiene muchas más partes de las que necesita una partida</translation>
    </message>
    <message>
        <source>“{text}” was not read as moves.</source>
        <translation>«{text}» no se leyó como jugadas.</translation>
    </message>
    <message>
        <source>there is a pass after move {number}, and TicTac has no passes</source>
        <translation>tras la jugada {number} alguien pasa, y en TicTac no se puede pasar</translation>
    </message>
    <message>
        <source>the number {number} is out of step, so a move is missing or extra</source>
        <translation>el número {number} no sigue el orden, así que falta o sobra una jugada</translation>
    </message>
    <message>
        <source>The file says “{result}”, but the board decides.</source>
        <translation>El archivo dice «{result}», pero decide el tablero.</translation>
    </message>
    <message>
        <source>The result “{result}” is not clear, and was left out.</source>
        <translation>El resultado «{result}» no está claro y se ha omitido.</translation>
    </message>
    <message>
        <source>A foul by X is shown as ×, and loses the game.</source>
        <translation>Una jugada prohibida de X se muestra como × y pierde la partida.</translation>
    </message>
    <message>
        <source>Six in a row did not win, so the game was read as Exactly five.</source>
        <translation>Seis en raya no ganaron, así que la partida se leyó como Cinco exactas.</translation>
    </message>
    <message>
        <source>the link does not hold the moves. Download the game, and open that file</source>
        <translation>el enlace no contiene las jugadas. Descarga la partida y abre ese archivo</translation>
    </message>
    <message>
        <source>the link is damaged</source>
        <translation>el enlace está dañado</translation>
    </message>
    <message>
        <source>it is a record of another game than five in a row</source>
        <translation>es de un juego distinto del cinco en raya</translation>
    </message>
    <message>
        <source>The moves do not end with the result, so some may be missing.</source>
        <translation>Las jugadas no terminan con el resultado, así que pueden faltar algunas.</translation>
    </message>
    <message>
        <source>it is from a newer RenLib than TicTac can read</source>
        <translation>es de un RenLib más reciente de lo que TicTac puede leer</translation>
    </message>
    <message>
        <source>Some variations were cut short. {why}</source>
        <translation>Algunas variantes están incompletas. {why}</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>byte {number}</source>
        <translation>byte {number}</translation>
    </message>
    <message>
        <source>it has no games in it</source>
        <translation>no contiene ninguna partida</translation>
    </message>
    <message>
        <source>the text is not valid XML</source>
        <translation>el texto no es XML válido</translation>
    </message>
    <message>
        <source>it is not clear which move this variation replaces</source>
        <translation>no está claro a qué jugada sustituye esta variante</translation>
    </message>
    <message>
        <source>it is not clear whether moves or a remark follow “{text}”</source>
        <translation>no está claro si tras «{text}» vienen jugadas o un comentario</translation>
    </message>
    <message>
        <source>Moves in brackets were read as variations.</source>
        <translation>Las jugadas entre paréntesis se leyeron como variantes.</translation>
    </message>
    <message>
        <source>The lines were read as one game.</source>
        <translation>Las líneas se leyeron como una sola partida.</translation>
    </message>
    <message>
        <source>The lines may be one game, which comes first, or a game each.</source>
        <translation>Las líneas pueden ser una sola partida, que aparece primero, o una partida cada una.</translation>
    </message>
    <message>
        <source>this line is too long to be a list of moves</source>
        <translation>esta línea es demasiado larga para ser una lista de jugadas</translation>
    </message>
    <message>
        <source>TicTac does not play “{name}”, so the result may be wrong.</source>
        <translation>TicTac no juega a «{name}», así que el resultado puede ser incorrecto.</translation>
    </message>
    <message>
        <source>The digits were read as columns, with 1 for a.</source>
        <translation>Las cifras se leyeron como columnas: el 1 es la a.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Well found, {player}!</source>
        <translation>¡Bien visto, {player}!</translation>
    </message>
    <message>
        <source>With perfect play, {rival} still wins.</source>
        <translation>Si no falla, {rival} gana igualmente.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Mejor: {move}</translation>
    </message>
    <message>
        <source>{count} lines</source>
        <translation>{count} líneas</translation>
    </message>
    <message>
        <source>a threat</source>
        <translation>una amenaza</translation>
    </message>
    <message>
        <source>two threats</source>
        <translation>dos amenazas</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>un tres abierto</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>dos treses abiertos</translation>
    </message>
    <message>
        <source>a four-three</source>
        <translation>un cuatro-tres</translation>
    </message>
    <message>
        <source>a run of fours</source>
        <translation>una cadena de cuatros</translation>
    </message>
    <message>
        <source>a run of threats</source>
        <translation>una cadena de amenazas</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>una trampa</translation>
    </message>
    <message>
        <source>several threats</source>
        <translation>varias amenazas</translation>
    </message>
    <message>
        <source>{player} could have made {shape}</source>
        <translation>{player} podía crear {shape}</translation>
    </message>
    <message>
        <source>{player} did not use an open three</source>
        <translation>{player} no usó un tres abierto</translation>
    </message>
    <message>
        <source>{player} missed the quickest win</source>
        <translation>{player} no vio la victoria más rápida</translation>
    </message>
    <message>
        <source>{move} won the lead for good.</source>
        <translation>{move} dio la ventaja hasta el final.</translation>
    </message>
    <message>
        <source>{move} let {rival} make {shape}</source>
        <translation>{move} dejó a {rival} crear {shape}</translation>
    </message>
    <message>
        <source>{player} left an open three unblocked</source>
        <translation>{player} no bloqueó un tres abierto</translation>
    </message>
    <message>
        <source>{move} allowed a quick win</source>
        <translation>{move} permitió una victoria rápida</translation>
    </message>
    <message>
        <source>{player} missed a win</source>
        <translation>{player} no vio una victoria</translation>
    </message>
    <message>
        <source>{player} missed a block</source>
        <translation>A {player} le faltó bloquear</translation>
    </message>
    <message>
        <source>{move} has little room</source>
        <translation>{move} tiene poco sitio</translation>
    </message>
    <message>
        <source>{move} was not safe to give</source>
        <translation>La {move} no era segura</translation>
    </message>
    <message>
        <source>{move} let {rival} block</source>
        <translation>La {move} dejó bloquear a {rival}</translation>
    </message>
    <message>
        <source>{better} would bar more lines</source>
        <translation>{better} cerraría más líneas</translation>
    </message>
    <message>
        <source>{move} cost {player} a safe line</source>
        <translation>{move} le costó a {player} una línea segura</translation>
    </message>
    <message>
        <source>{move} cost {player} the last safe line</source>
        <translation>{move} le costó a {player} su última línea segura</translation>
    </message>
    <message>
        <source>{move} left {player} less room</source>
        <translation>{move} dejó a {player} menos sitio</translation>
    </message>
    <message>
        <source>{move} left no harmless line</source>
        <translation>{move} no dejó líneas tranquilas</translation>
    </message>
    <message>
        <source>{move} blocked the wrong end</source>
        <translation>{move} bloqueó el lado equivocado</translation>
    </message>
    <message>
        <source>{move} was too far away</source>
        <translation>{move} quedaba muy lejos</translation>
    </message>
    <message>
        <source>{move} let a sure win slip</source>
        <translation>{move} dejó escapar una victoria segura</translation>
    </message>
    <message>
        <source>{move} let {rival} force a win</source>
        <translation>{move} dejó a {rival} forzar la victoria</translation>
    </message>
    <message>
        <source>{better} looks stronger than {move}</source>
        <translation>{better} parece mejor que {move}</translation>
    </message>
    <message>
        <source>{owner} could finish on {squares}.</source>
        <translation>{owner} podía ganar en {squares}.</translation>
    </message>
    <message>
        <source>A mark on {key} blocks a threat. Then {giver} can give {lines} again.</source>
        <translation>Una ficha en {key} bloquea una amenaza. Así {giver} puede volver a dar {lines}.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. That bars {lines} for {giver}.</source>
        <translation>Una ficha en {key} amenaza en {squares}. Eso le cierra {lines} a {giver}.</translation>
    </message>
    <message>
        <source>A mark on {key} fills {lines}. A full line cannot be given.</source>
        <translation>Una ficha en {key} llena: {lines}. Una línea llena no se puede dar.</translation>
    </message>
    <message>
        <source>It starts on {key}. Every mark threatens to win, until one does.</source>
        <translation>Empieza en {key}. Cada ficha amenaza con ganar, hasta que una lo logra.</translation>
    </message>
    <message>
        <source>{move} has no way to win. {better} has {instead}.</source>
        <translation>{move} no tiene forma de ganar. {better} tiene {instead}.</translation>
    </message>
    <message>
        <source>{move} has only one way to win. {better} has {instead}.</source>
        <translation>{move} solo tiene una forma de ganar. {better} tiene {instead}.</translation>
    </message>
    <message>
        <source>{move} has only {after} ways to win. {better} has {instead}.</source>
        <translation>{move} solo tiene {after} formas de ganar. {better} tiene {instead}.</translation>
    </message>
    <message>
        <source>Say {rival} plays {key}.</source>
        <translation>Supón que {rival} juega {key}.</translation>
    </message>
    <message>
        <source>{owner} could force a win in three marks or fewer.</source>
        <translation>{owner} podía forzar la victoria con tres fichas o menos.</translation>
    </message>
    <message>
        <source>{squares} are an open three: both ends are free. {key} makes it four.</source>
        <translation>{squares} son un tres abierto: los dos extremos están libres. Con {key} son cuatro.</translation>
    </message>
    <message>
        <source>{key} makes an open three: three with both ends free.</source>
        <translation>{key} hace un tres abierto: tres con los dos extremos libres.</translation>
    </message>
    <message>
        <source>{key} makes a four, and also a three with both ends free.</source>
        <translation>{key} hace un cuatro, y también un tres con los dos extremos libres.</translation>
    </message>
    <message>
        <source>{squares} had both ends free. The better block was {better}.</source>
        <translation>{squares} tenían los dos extremos libres. Era mejor bloquear en {better}.</translation>
    </message>
    <message>
        <source>This one is hard to see. Compare it with {better}.</source>
        <translation>Esto cuesta verlo. Compara con «{better}».</translation>
    </message>
    <message>
        <source>Squares left in safe lines: {after}. With {better} instead: {instead}.</source>
        <translation>Casillas libres en líneas seguras: {after}. Con «{better}»: {instead}.</translation>
    </message>
    <message>
        <source>Every safe line lets {rival} threaten or block. After {better}, {lines} would not.</source>
        <translation>En cada línea segura, {rival} puede amenazar o bloquear. Tras {better}, no podría en {lines}.</translation>
    </message>
    <message>
        <source>After {key} and the right line, {victim} has no safe line to give.</source>
        <translation>Tras {key} y la línea adecuada, {victim} no tiene línea segura que dar.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. Only one can be blocked.</source>
        <translation>Una ficha en {key} amenaza en {squares}. Solo se puede bloquear una.</translation>
    </message>
    <message>
        <source>A mark on {key} makes two threes at once, each with both ends free.</source>
        <translation>Una ficha en {key} hace dos treses a la vez, ambos con los extremos libres.</translation>
    </message>
    <message>
        <source>Marks work best near other marks, as on {better}.</source>
        <translation>Las fichas sirven más cerca de otras, como en {better}.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. Then {giver} must not give {lines}.</source>
        <translation>Una ficha en {key} amenaza en {squares}. Entonces {giver} no debe dar: {lines}.</translation>
    </message>
    <message>
        <source>{move} was the only move that stopped a win.</source>
        <translation>{move} era la única jugada que impedía ganar al rival.</translation>
    </message>
    <message>
        <source>{move} was the only move that did not lose.</source>
        <translation>{move} era la única jugada que no perdía.</translation>
    </message>
    <message>
        <source>{move} was the only move that made sure of a win.</source>
        <translation>{move} era la única jugada que aseguraba la victoria.</translation>
    </message>
    <message>
        <source>{move} made too many threats to block.</source>
        <translation>{move} creó más amenazas de las que se pueden bloquear.</translation>
    </message>
    <message>
        <source>{move} won the lead in safe lines for good.</source>
        <translation>{move} dio ventaja en líneas seguras hasta el final.</translation>
    </message>
    <message>
        <source>{player} dropped under a winning square</source>
        <translation>{player} jugó bajo una casilla ganadora</translation>
    </message>
    <message>
        <source>{move} let {owner} land on {key} and make four.</source>
        <translation>{move} dejó a {owner} caer en {key} y hacer cuatro.</translation>
    </message>
    <message>
        <source>one threat above another</source>
        <translation>una amenaza sobre otra</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Blocking one opens the other.</source>
        <translation>{key} amenaza en {squares}. Bloquear una abre la otra.</translation>
    </message>
    <message>
        <source>{player} gave away a threat</source>
        <translation>{player} desperdició una amenaza</translation>
    </message>
    <message>
        <source>{player} needed {key}. After {move}, {rival} can block it.</source>
        <translation>{player} necesitaba {key}. Tras {move}, {rival} puede bloquear ahí.</translation>
    </message>
    <message>
        <source>{rival} could have run out of safe columns</source>
        <translation>{rival} podía quedarse sin columnas seguras</translation>
    </message>
    <message>
        <source>After {move}, the safe columns run out</source>
        <translation>Tras {move} se acaban las columnas seguras</translation>
    </message>
    <message>
        <source>With best play, {rival} ends up dropping under {squares}.</source>
        <translation>Con el mejor juego, {rival} acaba jugando debajo de {squares}.</translation>
    </message>
    <message>
        <source>With best play, {player} ends up under {squares}.</source>
        <translation>Con el mejor juego, {player} acaba debajo de {squares}.</translation>
    </message>
    <message>
        <source>a threat that lasts</source>
        <translation>una amenaza duradera</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Odd rows suit whoever starts.</source>
        <translation>{key} amenaza en {squares}. Las filas impares convienen a quien empieza.</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Even rows suit whoever goes second.</source>
        <translation>{key} amenaza en {squares}. Las filas pares convienen a quien va segundo.</translation>
    </message>
    <message>
        <source>{move} gave {owner} a step up</source>
        <translation>{move} ayudó a subir a {owner}</translation>
    </message>
    <message>
        <source>On top of it, {key} threatens {squares}.</source>
        <translation>Justo encima, {key} amenaza en {squares}.</translation>
    </message>
    <message>
        <source>{key} makes three, with a gap on {squares} for later.</source>
        <translation>{key} hace tres, con un hueco en {squares} para después.</translation>
    </message>
    <message>
        <source>{move} came too soon</source>
        <translation>{move} llegó demasiado pronto</translation>
    </message>
    <message>
        <source>{rival} just blocks on {key}, and the threat is gone.</source>
        <translation>{rival} bloquea en {key}, y adiós a la amenaza.</translation>
    </message>
    <message>
        <source>{move} gave {owner} a good square</source>
        <translation>{move} dio a {owner} una buena casilla</translation>
    </message>
    <message>
        <source>On top of it, {key} has {after} ways to make four.</source>
        <translation>Justo encima, {key} tiene {after} formas de hacer cuatro.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Move {number}: {player} chose {move}</source>
        <translation>Jugada {number}: {player} eligió {move}</translation>
    </message>
    <message>
        <source>The ? marks it. The tick shows a better move.</source>
        <translation>Lleva un «?». La marca de visto señala una jugada mejor.</translation>
    </message>
    <message>
        <source>The ? marks it. The tick shows a better try.</source>
        <translation>Lleva un «?». La marca de visto señala un intento mejor.</translation>
    </message>
    <message>
        <source>What {move} allowed</source>
        <translation>Lo que permitió {move}</translation>
    </message>
    <message>
        <source>The tick says: get there first!</source>
        <translation>La marca de visto dice: ¡llega antes!</translation>
    </message>
    <message>
        <source>What could follow {better}</source>
        <translation>Cómo seguiría tras {better}</translation>
    </message>
    <message>
        <source>{better} instead of {move}</source>
        <translation>{better} en vez de {move}</translation>
    </message>
    <message>
        <source>{better} is better</source>
        <translation>{better} es mejor</translation>
    </message>
    <message>
        <source>{better} holds out longer</source>
        <translation>{better} resiste más</translation>
    </message>
    <message>
        <source>{better} is a better try</source>
        <translation>{better} es un intento mejor</translation>
    </message>
    <message>
        <source>{rival} already had a sure way to win after move {number}.</source>
        <translation>{rival} ya tenía una victoria segura tras la jugada {number}.</translation>
    </message>
    <message>
        <source>{rival} had a sure way to win from the very start.</source>
        <translation>{rival} tenía una victoria segura desde el principio.</translation>
    </message>
    <message>
        <source>Find the square that blocks a threat.</source>
        <translation>Busca la casilla que bloquea una amenaza.</translation>
    </message>
    <message>
        <source>Find the move that keeps your safe lines.</source>
        <translation>Busca la jugada que conserva tus líneas seguras.</translation>
    </message>
    <message>
        <source>Find the move that makes the strongest threat.</source>
        <translation>Busca la jugada con la amenaza más fuerte.</translation>
    </message>
    <message>
        <source>Find the square that wins at once.</source>
        <translation>Busca la casilla que gana ya.</translation>
    </message>
    <message>
        <source>Find a line that is safe to give.</source>
        <translation>Busca una línea segura para dar.</translation>
    </message>
    <message>
        <source>Find the best square. It has many ways to win.</source>
        <translation>Busca la mejor casilla. Tiene muchas formas de ganar.</translation>
    </message>
    <message>
        <source>{rival} has a plan. Find the best answer to it.</source>
        <translation>{rival} tiene un plan. Busca la mejor respuesta.</translation>
    </message>
    <message>
        <source>Find the best move in place of {move}.</source>
        <translation>Busca la mejor jugada en lugar de {move}.</translation>
    </message>
    <message>
        <source>Your turn, {player}</source>
        <translation>Te toca, {player}</translation>
    </message>
    <message>
        <source>It has more ways to win.</source>
        <translation>Tiene más formas de ganar.</translation>
    </message>
    <message>
        <source>It is close to the other marks.</source>
        <translation>Está cerca de las otras fichas.</translation>
    </message>
    <message>
        <source>It gets in the way of {rival}.</source>
        <translation>Le corta el paso a {rival}.</translation>
    </message>
    <message>
        <source>It gives {player} better chances.</source>
        <translation>Le da más opciones a {player}.</translation>
    </message>
    <message>
        <source>Now {player} can force a win.</source>
        <translation>Ahora {player} puede forzar la victoria.</translation>
    </message>
    <message>
        <source>Now {player} can hold a draw.</source>
        <translation>Ahora {player} puede asegurar el empate.</translation>
    </message>
    <message>
        <source>{player} plays {move} and threatens {squares}.</source>
        <translation>{player} juega {move} y amenaza en {squares}.</translation>
    </message>
    <message>
        <source>{player} plays {move} and wins.</source>
        <translation>{player} juega {move} y gana.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}.</source>
        <translation>{player} bloquea en {move}.</translation>
    </message>
    <message>
        <source>{player} plays {move}: three, with both ends free.</source>
        <translation>{player} juega {move}: tres, con los dos extremos libres.</translation>
    </message>
    <message>
        <source>{player} plays {move}.</source>
        <translation>{player} juega {move}.</translation>
    </message>
    <message>
        <source>{player} gives {move}, which is safe.</source>
        <translation>{player} da la {move}, que es segura.</translation>
    </message>
    <message>
        <source>{player} has one safe line: {move}.</source>
        <translation>{player} solo tiene una línea segura: la {move}.</translation>
    </message>
    <message>
        <source>{player} gives {move}, which is not safe.</source>
        <translation>{player} da la {move}, que no es segura.</translation>
    </message>
    <message>
        <source>{player} has no safe line, and gives {move}.</source>
        <translation>{player} no tiene línea segura y da la {move}.</translation>
    </message>
    <message>
        <source>Find a safe column. Look at the square above.</source>
        <translation>Busca una columna segura. Mira la casilla de encima.</translation>
    </message>
    <message>
        <source>Nobody can win on top of it.</source>
        <translation>Nadie puede ganar encima.</translation>
    </message>
    <message>
        <source>Find a move that keeps your winning square out of reach.</source>
        <translation>Busca una jugada que no deje llegar a tu casilla ganadora.</translation>
    </message>
    <message>
        <source>The threat on {key} is still there.</source>
        <translation>La amenaza en {key} sigue ahí.</translation>
    </message>
    <message>
        <source>Somebody will have to drop under {squares}. Let it be {rival}!</source>
        <translation>Alguien tendrá que jugar debajo de {squares}. ¡Que sea {rival}!</translation>
    </message>
    <message>
        <source>Find a quieter move.</source>
        <translation>Busca una jugada más tranquila.</translation>
    </message>
    <message>
        <source>Find a move with a poorer square above it.</source>
        <translation>Busca una jugada con una casilla peor encima.</translation>
    </message>
    <message>
        <source>It gives {owner} less on top.</source>
        <translation>Le deja menos a {owner} encima.</translation>
    </message>
    <message>
        <source>{player} plays {move} and threatens {squares}, one above the other.</source>
        <translation>{player} juega {move} y amenaza en {squares}, una encima de otra.</translation>
    </message>
    <message>
        <source>{player} plays {move}, and can win on {squares} later.</source>
        <translation>{player} juega {move}, y podrá ganar luego en {squares}.</translation>
    </message>
    <message>
        <source>{player} has no safe column, and drops under {squares}.</source>
        <translation>{player} no tiene columna segura y juega debajo de {squares}.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Backup of {when}</source>
        <translation>Copia del {when}</translation>
    </message>
    <message>
        <source>All this is added to what is here. Nothing here is lost.</source>
        <translation>Todo esto se añade a lo que ya hay. No se pierde nada.</translation>
    </message>
    <message>
        <source>These names are in use here, and get a number: {names}. Game &gt; Players can merge two who are one person.</source>
        <translation>Estos nombres ya se usan aquí y llevarán un número: {names}. En Partida &gt; Jugadores puedes unir a dos que sean la misma persona.</translation>
    </message>
    <message>
        <source>Use its settings too</source>
        <translation>Usar también sus ajustes</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>No saved players</source>
        <translation>Sin jugadores guardados</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>A game under way: {players}</source>
        <translation>Una partida en curso: {players}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>See why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Good try! Have another go.</source>
        <translation>¡Buen intento! Prueba otra vez.</translation>
    </message>
    <message>
        <source>Three cheers for the champion!</source>
        <translation>¡Tres hurras por esa victoria!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Well played, everyone!</source>
        <translation>¡Qué buena partida!</translation>
    </message>
    <message>
        <source>No champion yet! Still to play: {players}</source>
        <translation>¡Aún no hay campeón! Falta por jugar: {players}</translation>
    </message>
    <message>
        <source>The robots’ ratings are borrowed from {game}.</source>
        <translation>Los puntos de los robots vienen de {game}.</translation>
    </message>
</context>
<context>
    <name>Retry</name>
    <message>
        <source>Yes, that puts up a better fight!</source>
        <translation>¡Sí, así te defiendes mejor!</translation>
    </message>
    <message>
        <source>Yes, that was the better move!</source>
        <translation>¡Sí, esa era la mejor jugada!</translation>
    </message>
    <message>
        <source>Yes, that is safe for now!</source>
        <translation>¡Sí, por ahora estás a salvo!</translation>
    </message>
    <message>
        <source>Yes, that works too!</source>
        <translation>¡Sí, esa también vale!</translation>
    </message>
    <message>
        <source>{move} has the same problem as the move in the game.</source>
        <translation>{move} tiene el mismo problema que la jugada de la partida.</translation>
    </message>
    <message>
        <source>{move} is the move from the game.</source>
        <translation>{move} es la jugada de la partida.</translation>
    </message>
    <message>
        <source>{move} does not win at once. Another move does.</source>
        <translation>{move} no gana ya. Otra jugada sí.</translation>
    </message>
    <message>
        <source>Another move holds {rival} off for longer.</source>
        <translation>Otra jugada frena a {rival} más tiempo.</translation>
    </message>
    <message>
        <source>{move} lets a sure win slip.</source>
        <translation>{move} deja escapar una victoria segura.</translation>
    </message>
    <message>
        <source>I see no sure win after {move}. Another has one.</source>
        <translation>Tras {move} no veo victoria segura. Con otra jugada, sí.</translation>
    </message>
    <message>
        <source>{move} wins too, but there is a quicker way.</source>
        <translation>{move} también gana, pero hay un camino más rápido.</translation>
    </message>
    <message>
        <source>Another move looks stronger than {move}.</source>
        <translation>Otra jugada parece mejor que {move}.</translation>
    </message>
    <message>
        <source>It starts with {reply}.</source>
        <translation>Empieza con {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can win with the next mark.</source>
        <translation>Tras {move}, {rival} puede ganar con la siguiente ficha.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can win in {marks} marks.</source>
        <translation>Tras {move}, {rival} puede ganar con {marks} fichas.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can force a win.</source>
        <translation>Tras {move}, {rival} puede forzar la victoria.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Comprobando tu jugada…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>Step with the arrow keys or the wheel.</source>
        <translation>Avanza con las flechas o la rueda.</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Jugada {number}</translation>
    </message>
    <message>
        <source>Variation, move {number}</source>
        <translation>Variante, jugada {number}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñamelo</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Prueba tú</translation>
    </message>
    <message>
        <source>Moment {number} of {count}</source>
        <translation>Momento {number} de {count}</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Play it your way this time. Undo takes a move back.</source>
        <translation>Esta vez juega a tu manera. Deshacer retira una jugada.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Otro intento</translation>
    </message>
    <message>
        <source>I am looking at every move.</source>
        <translation>Estoy mirando cada jugada.</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Echa un vistazo</translation>
    </message>
    <message>
        <source>The arrow keys step through the game.</source>
        <translation>Recorre la partida con las flechas.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>I found no mistake in this game.</source>
        <translation>No encontré ningún error en esta partida.</translation>
    </message>
    <message>
        <source>A fine move</source>
        <translation>Una gran jugada</translation>
    </message>
    <message>
        <source>Later on</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>It started earlier</source>
        <translation>Empezó antes</translation>
    </message>
    <message>
        <source>Earlier on</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>You can play on, and see where it leads.</source>
        <translation>Puedes seguir y ver qué pasa.</translation>
    </message>
    <message>
        <source>This time you won.</source>
        <translation>Esta vez ganaste.</translation>
    </message>
    <message>
        <source>Well fought!</source>
        <translation>¡Bien luchado!</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver al repaso</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>¡Bien visto!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
</context>
<context>
    <name>Reward</name>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>New stars from {robot}</source>
        <translation>Nuevas estrellas de {robot}</translation>
    </message>
    <message>
        <source>A new star from {robot}</source>
        <translation>Una nueva estrella de {robot}</translation>
    </message>
    <message>
        <source>Now do it without help!</source>
        <translation>¡Ahora, sin ayuda!</translation>
    </message>
    <message>
        <source>Your stars from {robot}</source>
        <translation>Tus estrellas de {robot}</translation>
    </message>
</context>
<context>
    <name>RobotRow</name>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>Adapts</source>
        <translation>Se adapta</translation>
    </message>
</context>
<context>
    <name>Robots</name>
    <message>
        <source>Not one slip. Nobody can do better than that.</source>
        <translation>Ni un fallo. Mejor, imposible.</translation>
    </message>
    <message>
        <source>Neck and neck! Shall we settle it?</source>
        <translation>¡Qué reñido! ¿Desempatamos?</translation>
    </message>
    <message>
        <source>The clock was on my side. Shall we play again?</source>
        <translation>El reloj estaba de mi parte. ¿Jugamos otra vez?</translation>
    </message>
    <message>
        <source>Hello! I only learned the rules this morning.</source>
        <translation>¡Hola! Aprendí las reglas esta mañana.</translation>
    </message>
    <message>
        <source>Ooh, shiny squares. Which one is mine?</source>
        <translation>¡Oh, cómo brillan! ¿Cuál es mi casilla?</translation>
    </message>
    <message>
        <source>You won! Will you show me how?</source>
        <translation>¡Ganaste! ¿Me enseñas?</translation>
    </message>
    <message>
        <source>I won? That never happens! Your turn next.</source>
        <translation>¿Gané? ¡Eso nunca pasa! La próxima es tuya.</translation>
    </message>
    <message>
        <source>I like the middle. And the corners. And you!</source>
        <translation>Me gusta el centro. Y las esquinas. ¡Y jugar contigo!</translation>
    </message>
    <message>
        <source>Buzz buzz! I spot most things. Most.</source>
        <translation>¡Bzz, bzz! Lo veo casi todo. Casi.</translation>
    </message>
    <message>
        <source>Buzz! I never saw that coming.</source>
        <translation>¡Bzz! Eso no lo vi venir.</translation>
    </message>
    <message>
        <source>That was close! One more?</source>
        <translation>¡Por poco! ¿Otra?</translation>
    </message>
    <message>
        <source>I look before I leap. Do you?</source>
        <translation>Yo miro antes de saltar. ¿Y tú?</translation>
    </message>
    <message>
        <source>Steady does it. I am all charged up.</source>
        <translation>Con calma. Tengo la batería a tope.</translation>
    </message>
    <message>
        <source>Zap! You saw further than I did.</source>
        <translation>¡Zas! Viste más lejos que yo.</translation>
    </message>
    <message>
        <source>Good game. Watch what I do just before I win.</source>
        <translation>Buena partida. Mira qué hago justo antes de ganar.</translation>
    </message>
    <message>
        <source>I love two threats at once. Watch out!</source>
        <translation>Me encantan las amenazas dobles. ¡Ojo!</translation>
    </message>
    <message>
        <source>When you zig, I zag.</source>
        <translation>Si tú haces zig, yo hago zag.</translation>
    </message>
    <message>
        <source>Out-zigged! I must remember that trick.</source>
        <translation>¡Vaya zigzag! Me apunto ese truco.</translation>
    </message>
    <message>
        <source>My trick worked! Next time you will spot it.</source>
        <translation>¡Mi truco funcionó! La próxima vez lo verás.</translation>
    </message>
    <message>
        <source>I plan my moves as far as the stars.</source>
        <translation>Mis planes llegan hasta las estrellas.</translation>
    </message>
    <message>
        <source>Take your time. The best moves are quiet ones.</source>
        <translation>Sin prisa. Las mejores jugadas no hacen ruido.</translation>
    </message>
    <message>
        <source>Brilliant! You shine brighter than I do.</source>
        <translation>¡Genial! Brillas más que yo.</translation>
    </message>
    <message>
        <source>You made me think very hard. Come back soon.</source>
        <translation>Me hiciste pensar mucho. Vuelve pronto.</translation>
    </message>
    <message>
        <source>Welcome to the top. I have saved you a seat.</source>
        <translation>Llegaste a la cima. Te guardé un sitio.</translation>
    </message>
    <message>
        <source>Every master was once a beginner.</source>
        <translation>Nadie nace sabiendo.</translation>
    </message>
    <message>
        <source>Splendid. Today I learned from you.</source>
        <translation>Magnífico. Hoy aprendí de ti.</translation>
    </message>
    <message>
        <source>Well fought. Each game makes you wiser.</source>
        <translation>Bien luchado. Cada partida te enseña algo.</translation>
    </message>
</context>
<context>
    <name>Rooms</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;New Game (Home)</source>
        <translation>&amp;Nueva partida (inicio)</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>&amp;Ladder</source>
        <translation>Esca&amp;lera</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>C&amp;ourses</source>
        <translation>C&amp;ursos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>St&amp;andings</source>
        <translation>Clasi&amp;ficación</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Which rules?</source>
        <translation>¿Qué reglas?</translation>
    </message>
    <message>
        <source>Which rules do these moves follow?</source>
        <translation>¿Qué reglas siguen estas jugadas?</translation>
    </message>
    <message>
        <source>They do not fit the game on the board. {why}</source>
        <translation>No encajan con el juego del tablero. {why}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Every move fits these rules.</source>
        <translation>Todas las jugadas cumplen estas reglas.</translation>
    </message>
    <message>
        <source>Not every move fits these rules.</source>
        <translation>No todas las jugadas cumplen estas reglas.</translation>
    </message>
</context>
<context>
    <name>RulesFields</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>In a row to win</source>
        <translation>En raya para ganar</translation>
    </message>
</context>
<context>
    <name>SafeCounts</name>
    <message>
        <source>Safe lines to give</source>
        <translation>Líneas seguras</translation>
    </message>
    <message>
        <source>From move {number} on, {player} had more safe lines.</source>
        <translation>Desde la jugada {number}, {player} tuvo más líneas seguras.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message numerus="yes">
        <source>{player}, {mark}, %n win(s)</source>
        <translation>
            <numerusform>{player}, {mark}, %n victoria</numerusform>
            <numerusform>{player}, {mark}, %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename, substitute, or hand the seat to the computer</source>
        <translation>Cambiar el nombre, sustituir o ceder el puesto a la máquina</translation>
    </message>
    <message>
        <source>{player} is nearly out of time.</source>
        <translation>A {player} le queda poco tiempo.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Computer plays</source>
        <translation>Juega la máquina</translation>
    </message>
    <message>
        <source>Match point</source>
        <translation>A un punto</translation>
    </message>
    <message>
        <source>Plays {mark}</source>
        <translation>Con {mark}</translation>
    </message>
    <message>
        <source>Sees threats</source>
        <translation>Ve amenazas</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Elige</translation>
    </message>
    <message>
        <source>Gets hints</source>
        <translation>Con pistas</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No safe line</source>
        <translation>Sin línea segura</translation>
    </message>
    <message>
        <source>1 safe line</source>
        <translation>1 línea segura</translation>
    </message>
    <message>
        <source>{count} safe lines</source>
        <translation>{count} líneas seguras</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>{file} cannot be saved ({cause}).</source>
        <translation>No se puede guardar {file} ({cause}).</translation>
    </message>
    <message>
        <source>{file} cannot be used ({cause}). Changes last until you quit.</source>
        <translation>No se puede usar {file} ({cause}). Los cambios duran hasta que salgas.</translation>
    </message>
    <message>
        <source>TicTac does not know “{name}” in {file}, and left it out.</source>
        <translation>TicTac no conoce «{name}» en {file} y lo ha omitido.</translation>
    </message>
    <message>
        <source>{file} is from a newer TicTac and is left as it is. Changes last until you quit.</source>
        <translation>{file} es de un TicTac más reciente y se deja como está. Los cambios duran hasta que salgas.</translation>
    </message>
    <message>
        <source>{file} was damaged. What could be read is kept, and the file is now {copy}.</source>
        <translation>{file} estaba dañado. Se conserva lo que se pudo leer, y el archivo ahora se llama {copy}.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>Outside engines…</source>
        <translation>Motores externos…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos por jugada</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Guests’ colours</source>
        <translation>&amp;Colores de visitantes</translation>
    </message>
    <message>
        <source>One click on small boards</source>
        <translation>Un clic en tableros pequeños</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Alto contraste, claro</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Alto contraste, oscuro</translation>
    </message>
    <message>
        <source>In high contrast, every table is drawn plain.</source>
        <translation>Con contraste alto, todas las mesas son lisas.</translation>
    </message>
    <message>
        <source>One click</source>
        <translation>Un clic</translation>
    </message>
    <message>
        <source>Select, then Place</source>
        <translation>Elegir y luego Poner</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;Placing</source>
        <translation>&amp;Poner</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Con &amp;sonidos</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>s a move</source>
        <translation>s por jugada</translation>
    </message>
    <message>
        <source>{robot} t&amp;hinks for</source>
        <translation>{robot} pi&amp;ensa</translation>
    </message>
    <message>
        <source>Change the colour of {player}</source>
        <translation>Cambiar el color de {player}</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>Move &amp;numbers on the marks</source>
        <translation>&amp;Números de jugada en las fichas</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>hasta %n victoria</numerusform>
            <numerusform>hasta %n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>no puntúa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>“{words}”</source>
        <translation>«{words}»</translation>
    </message>
</context>
<context>
    <name>Spots</name>
    <message>
        <source>{square}, empty</source>
        <translation>{square}, libre</translation>
    </message>
</context>
<context>
    <name>StandingsRoom</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Between people</source>
        <translation>Entre personas</translation>
    </message>
    <message>
        <source>Against robots</source>
        <translation>Contra robots</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>Qué partidas</translation>
    </message>
    <message>
        <source>Who will be first?</source>
        <translation>¿Quién irá en cabeza?</translation>
    </message>
    <message>
        <source>Finish a game to see who leads.</source>
        <translation>Termina una partida para ver quién va primero.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name}, cara a cara</translation>
    </message>
</context>
<context>
    <name>StarCount</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n reto resuelto</numerusform>
            <numerusform>%n retos resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve a puzzle to win some!</source>
        <translation>¡Resuelve un reto para ganarlas!</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{stars} of {most} stars won</source>
        <translation>{stars} de {most} estrellas ganadas</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
</context>
<context>
    <name>Strengths</name>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>This game is as large as a file can be. Delete a variation or shorten a comment to make room.</source>
        <translation>Esta partida ya ocupa todo lo que cabe en un archivo. Borra una variante o acorta un comentario para hacer sitio.</translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>Every Square’s &amp;Value</source>
        <translation>&amp;Valor de cada casilla</translation>
    </message>
    <message>
        <source>Analyse Until Stopped</source>
        <translation>Analizar sin límite</translation>
    </message>
    <message>
        <source>Play the Line Out</source>
        <translation>Jugar la secuencia</translation>
    </message>
    <message>
        <source>Keep the Line as a Variation</source>
        <translation>Guardar la secuencia como variante</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Comentario</translation>
    </message>
    <message>
        <source>&amp;Label the Selected Square…</source>
        <translation>&amp;Marcar la casilla seleccionada…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>Crear una po&amp;sición</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Analyse from Here</source>
        <translation>Analizar desde aquí</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Quitar la marca</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The match goes on: {score}</source>
        <translation>El encuentro sigue: {score}</translation>
    </message>
    <message>
        <source>{players} play {game}</source>
        <translation>{players} juegan a {game}</translation>
    </message>
    <message>
        <source>{game} for {count} players</source>
        <translation>{game} para {count} jugadores</translation>
    </message>
    <message>
        <source>my level</source>
        <translation>mi nivel</translation>
    </message>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>hasta %n victoria</numerusform>
            <numerusform>hasta %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>even start</source>
        <translation>inicio justo</translation>
    </message>
    <message>
        <source>quick start</source>
        <translation>inicio rápido</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sin reloj</translation>
    </message>
    <message>
        <source>{player} starts</source>
        <translation>empieza {player}</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>El encuentro sigue</translation>
    </message>
    <message>
        <source>starts easy, rises as you beat robots</source>
        <translation>empieza fácil y sube si ganas a robots</translation>
    </message>
    <message>
        <source>ratings from {game}</source>
        <translation>puntos de {game}</translation>
    </message>
    <message>
        <source>Play starts a new score. So far it is {score}.</source>
        <translation>Jugar pone el marcador a cero. Hasta ahora: {score}.</translation>
    </message>
    <message>
        <source>Play leaves your unfinished game. Continue goes back to it.</source>
        <translation>Jugar deja tu partida a medias. Continuar vuelve a ella.</translation>
    </message>
    <message>
        <source>Master stands in for {engines}: engines play only five in a row, for two.</source>
        <translation>Maestro sustituye a {engines}: los motores solo juegan a cinco en raya, para dos.</translation>
    </message>
    <message>
        <source>Three will mostly draw here. Try {game} or a larger board.</source>
        <translation>Con tres, aquí casi siempre hay empate. Prueba {game} o un tablero más grande.</translation>
    </message>
</context>
<context>
    <name>Swap2</name>
    <message>
        <source>Place two more</source>
        <translation>Poner dos más</translation>
    </message>
    <message>
        <source>{player}, pick a side</source>
        <translation>{player}, elige bando</translation>
    </message>
    <message>
        <source>O moves next.</source>
        <translation>Después le toca a O.</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Elegir O</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Elegir X</translation>
    </message>
    <message>
        <source>{player}, place an {mark}</source>
        <translation>{player}, pon una {mark}</translation>
    </message>
    <message>
        <source>{player}, place a stone for {mark}</source>
        <translation>{player}, pon una piedra de {mark}</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s), and then {player} picks a side.</source>
        <translation>
            <numerusform>%n ficha más, y luego {player} elige bando.</numerusform>
            <numerusform>%n fichas más, y luego {player} elige bando.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
</context>
<context>
    <name>TablePicker</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Chalk</source>
        <translation>Tiza</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Juguete</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negras</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message numerus="yes">
        <source>Stop a win in %n</source>
        <translation>
            <numerusform>Evita que ganen en %n jugada</numerusform>
            <numerusform>Evita que ganen en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Win in {moves}</source>
        <translation>Gana en {moves}</translation>
    </message>
    <message>
        <source>Practice {number}</source>
        <translation>Práctica {number}</translation>
    </message>
    <message numerus="yes">
        <source>Think %n move(s) ahead</source>
        <translation>
            <numerusform>Adelántate %n jugada</numerusform>
            <numerusform>Adelántate %n jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Repetirlo</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Resolverlo</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, which need not be the system&apos;s.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A day and its month, in the letters of QDate::toString.</extracomment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
</context>
<context>
    <name>TopicList</name>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>Ultimate</name>
    <message>
        <source>Hint: you have a sure way to win.</source>
        <translation>Pista: tienes una victoria segura.</translation>
    </message>
    <message>
        <source>Hint: you can still get a draw.</source>
        <translation>Pista: aún puedes empatar.</translation>
    </message>
    <message>
        <source>Hint: set a trap for {player}!</source>
        <translation>Pista: ¡ponle una trampa a {player}!</translation>
    </message>
    <message>
        <source>Hint: make it as hard as you can.</source>
        <translation>Pista: ponlo lo más difícil que puedas.</translation>
    </message>
    <message>
        <source>{player} plays {move} and wins the {place} board.</source>
        <translation>{player} juega {move} y gana el tablero {place}.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}, in the {place} board.</source>
        <translation>{player} bloquea en {move}, en el tablero {place}.</translation>
    </message>
    <message>
        <source>{player} plays {move}. The next mark may go in any open board.</source>
        <translation>{player} juega {move}. La siguiente ficha puede ir en cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>Hint: think about which board comes next.</source>
        <translation>Pista: piensa qué tablero viene después.</translation>
    </message>
    <message>
        <source>{player} plays {move}. The next mark goes in the {there} board.</source>
        <translation>{player} juega {move}. La siguiente ficha va en el tablero {there}.</translation>
    </message>
    <message>
        <source>Hint: {player} needs just one more board. Do not let them get to it!</source>
        <translation>Pista: a {player} solo le falta un tablero. ¡Que no llegue a él!</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from {squares}, which would win.</source>
        <translation>Pista: {move} aleja a {player} de {squares}, donde ganaría.</translation>
    </message>
    <message>
        <source>Hint: send {player} where every square lets you win the game.</source>
        <translation>Pista: envía a {player} adonde cada casilla te deje ganar la partida.</translation>
    </message>
    <message>
        <source>Hint: play {move}. Whatever {player} does then, you can win.</source>
        <translation>Pista: juega {move}. Haga lo que haga {player}, podrás ganar.</translation>
    </message>
    <message>
        <source>Hint: you can win a small board. Where?</source>
        <translation>Pista: puedes ganar un tablero pequeño. ¿Dónde?</translation>
    </message>
    <message>
        <source>Hint: {move} wins the {place} board.</source>
        <translation>Pista: {move} gana el tablero {place}.</translation>
    </message>
    <message>
        <source>Hint: winning a board now would help {player}. Find a safer square.</source>
        <translation>Pista: ganar un tablero ahora ayudaría a {player}. Busca una casilla más segura.</translation>
    </message>
    <message>
        <source>Hint: play {move}. {squares} wins a board, but sends {player} to a good place.</source>
        <translation>Pista: juega {move}. {squares} gana un tablero, pero envía a {player} a un buen sitio.</translation>
    </message>
    <message>
        <source>Hint: {player} has two in a row in the {place} board. Block it!</source>
        <translation>Pista: {player} tiene dos en raya en el tablero {place}. ¡Bloquea!</translation>
    </message>
    <message>
        <source>Hint: {move} blocks {player}, who could win the {place} board there.</source>
        <translation>Pista: {move} impide que {player} gane ahí el tablero {place}.</translation>
    </message>
    <message>
        <source>Hint: keep {player} out of the boards where they have two in a row.</source>
        <translation>Pista: no envíes a {player} a un tablero donde tenga dos en raya.</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from {squares}, which would win a board.</source>
        <translation>Pista: {move} aleja a {player} de {squares}, donde ganaría un tablero.</translation>
    </message>
    <message>
        <source>Hint: send {player} to an open board, or they can play anywhere.</source>
        <translation>Pista: envía a {player} a un tablero abierto, o jugará donde quiera.</translation>
    </message>
    <message>
        <source>Hint: {move} gives {player} no choice of board.</source>
        <translation>Pista: {move} no deja a {player} elegir tablero.</translation>
    </message>
    <message>
        <source>Hint: make two in a row in the {place} board.</source>
        <translation>Pista: haz dos en raya en el tablero {place}.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win the {place} board on {squares}.</source>
        <translation>Pista: {move} te prepara para ganar en {squares} el tablero {place}.</translation>
    </message>
    <message>
        <source>Hint: send {player} to the {there} board. Which square does that?</source>
        <translation>Pista: envía a {player} al tablero {there}. ¿Con qué casilla?</translation>
    </message>
    <message>
        <source>Hint: {move} sends {player} to the {there} board.</source>
        <translation>Pista: {move} envía a {player} al tablero {there}.</translation>
    </message>
    <message>
        <source>Try a corner of the {place} board.</source>
        <translation>Prueba una esquina del tablero {place}.</translation>
    </message>
    <message>
        <source>Try a side of the {place} board.</source>
        <translation>Prueba un lado del tablero {place}.</translation>
    </message>
    <message>
        <source>Try the middle of the {place} board.</source>
        <translation>Prueba la casilla central del tablero {place}.</translation>
    </message>
    <message>
        <source>Find a good move that keeps {rival} out of the {place} board.</source>
        <translation>Busca una buena jugada que no deje a {rival} entrar en el tablero {place}.</translation>
    </message>
    <message>
        <source>Find a move that stops {rival} winning on {key}.</source>
        <translation>Busca una jugada que impida a {rival} ganar en {key}.</translation>
    </message>
    <message>
        <source>{move} sent {rival} to the winning board</source>
        <translation>{move} envió a {rival} al tablero ganador</translation>
    </message>
    <message>
        <source>In the {place} board, {rival} could win the game on {key}.</source>
        <translation>En el tablero {place}, {rival} podía ganar la partida en {key}.</translation>
    </message>
    <message>
        <source>{move} opened the way to the winning board</source>
        <translation>{move} abrió el camino al tablero ganador</translation>
    </message>
    <message>
        <source>It sent {rival} to the {closed} board, which was closed. So they could pick {key} and win the game.</source>
        <translation>Envió a {rival} al tablero {closed}, que estaba cerrado. Así podía elegir {key} y ganar la partida.</translation>
    </message>
    <message>
        <source>{move} let {rival} have a board that they needed</source>
        <translation>{move} dio a {rival} un tablero que necesitaba</translation>
    </message>
    <message>
        <source>{key} wins the {place} board, the second of three in a row for {rival}.</source>
        <translation>{key} gana el tablero {place}, el segundo de tres en raya para {rival}.</translation>
    </message>
    <message>
        <source>{move} won a board, but gave one back</source>
        <translation>{move} ganó un tablero, pero cedió otro</translation>
    </message>
    <message>
        <source>After it, {rival} could win the {place} board on {key}.</source>
        <translation>Después, {rival} podía ganar en {key} el tablero {place}.</translation>
    </message>
    <message>
        <source>{move} gave a board away</source>
        <translation>{move} regaló un tablero</translation>
    </message>
    <message>
        <source>It sent {rival} to the {place} board, which they could win on {key}.</source>
        <translation>Envió a {rival} al tablero {place}, que podía ganar en {key}.</translation>
    </message>
    <message>
        <source>{move} let {rival} play anywhere</source>
        <translation>{move} dejó a {rival} jugar donde quisiera</translation>
    </message>
    <message>
        <source>It sent {rival} to a closed board, so they could pick {key} and win a board.</source>
        <translation>Envió a {rival} a un tablero cerrado, así que podía elegir {key} y ganar un tablero.</translation>
    </message>
    <message>
        <source>It sent {rival} to a closed board, so they could pick any open one.</source>
        <translation>Envió a {rival} a un tablero cerrado, así que podía elegir cualquiera abierto.</translation>
    </message>
    <message>
        <source>Find a good move that sends {rival} to an open board.</source>
        <translation>Busca una buena jugada que envíe a {rival} a un tablero abierto.</translation>
    </message>
    <message>
        <source>{move} let {rival} block</source>
        <translation>La {move} dejó bloquear a {rival}</translation>
    </message>
    <message>
        <source>{player} had two in a row in the {place} board, and sent {rival} right there.</source>
        <translation>{player} tenía dos en raya en el tablero {place}, y envió a {rival} justo ahí.</translation>
    </message>
    <message>
        <source>{player} could have won a board</source>
        <translation>{player} podía ganar un tablero</translation>
    </message>
    <message>
        <source>{key} makes three in a row in the {place} board.</source>
        <translation>{key} hace tres en raya en el tablero {place}.</translation>
    </message>
    <message>
        <source>Find the best square that wins a small board.</source>
        <translation>Busca la mejor casilla que gana un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} won a board that did not help</source>
        <translation>{move} ganó un tablero que no servía</translation>
    </message>
    <message>
        <source>Nobody could use the {place} board for three boards in a row.</source>
        <translation>El tablero {place} no le servía a nadie para hacer tres tableros en raya.</translation>
    </message>
    <message>
        <source>Leave that board, and find the best place to send {rival}.</source>
        <translation>Deja ese tablero y busca el mejor sitio adonde enviar a {rival}.</translation>
    </message>
    <message>
        <source>{player} could have blocked a board</source>
        <translation>{player} podía bloquear un tablero</translation>
    </message>
    <message>
        <source>{rival} had two in a row in the {place} board. {key} blocks it.</source>
        <translation>{rival} tenía dos en raya en el tablero {place}. {key} lo bloquea.</translation>
    </message>
    <message>
        <source>Find the best square that blocks {rival}.</source>
        <translation>Busca la mejor casilla que bloquea a {rival}.</translation>
    </message>
    <message>
        <source>{player} could have made two in a row</source>
        <translation>{player} podía hacer dos en raya</translation>
    </message>
    <message>
        <source>{key} gets ready to win the {place} board on {squares}.</source>
        <translation>{key} prepara ganar en {squares} el tablero {place}.</translation>
    </message>
    <message>
        <source>Find the best square that makes two in a row.</source>
        <translation>Busca la mejor casilla que hace dos en raya.</translation>
    </message>
    <message>
        <source>{player} could have trapped {rival}</source>
        <translation>{player} podía atrapar a {rival}</translation>
    </message>
    <message>
        <source>After {key}, every move by {rival} lets {player} win the game.</source>
        <translation>Tras {key}, cada jugada de {rival} deja a {player} ganar la partida.</translation>
    </message>
    <message>
        <source>Send {rival} where every square lets you win.</source>
        <translation>Envía a {rival} adonde cada casilla te deje ganar.</translation>
    </message>
    <message>
        <source>{move} let {rival} set a trap</source>
        <translation>{move} dejó a {rival} poner una trampa</translation>
    </message>
    <message>
        <source>After {key}, every move by {player} lets {rival} win the game.</source>
        <translation>Tras {key}, cada jugada de {player} deja a {rival} ganar la partida.</translation>
    </message>
    <message>
        <source>{player}, play in any open board</source>
        <translation>{player}, juega en un tablero abierto</translation>
    </message>
    <message>
        <source>{player}, play in the {place} board</source>
        <translation>{player}, juega en el tablero {place}</translation>
    </message>
    <message>
        <source>Your square picks the next board.</source>
        <translation>Tu casilla elige el próximo tablero.</translation>
    </message>
    <message>
        <source>The last move sent you to the lit board. Pick a square there.</source>
        <translation>La última jugada te envió al tablero iluminado. Elige ahí una casilla.</translation>
    </message>
    <message>
        <source>That small board is closed. Pick a square in a lit board.</source>
        <translation>Ese tablero está cerrado. Elige una casilla en uno iluminado.</translation>
    </message>
    <message>
        <source>{player} won three boards in a row.</source>
        <translation>{player} ganó tres tableros en raya.</translation>
    </message>
    <message>
        <source>Every board is closed, and nobody has three in a row.</source>
        <translation>Todos los tableros están cerrados y nadie tiene tres en raya.</translation>
    </message>
    <message>
        <source>{move} sent {winner} to the winning board</source>
        <translation>{move} envió a {winner} al tablero ganador</translation>
    </message>
    <message>
        <source>{player} could have played {instead}.</source>
        <translation>{player} podía haber jugado {instead}.</translation>
    </message>
    <message>
        <source>{player} had a safer square.</source>
        <translation>{player} tenía una casilla más segura.</translation>
    </message>
    <message>
        <source>It sent {winner} to the {place} board, which was closed.</source>
        <translation>Envió a {winner} al tablero {place}, que estaba cerrado.</translation>
    </message>
    <message>
        <source>{move} let {winner} play anywhere</source>
        <translation>{move} dejó a {winner} jugar donde quisiera</translation>
    </message>
    <message>
        <source>{player} had no safe square</source>
        <translation>{player} no tenía casilla segura</translation>
    </message>
    <message>
        <source>Every move let {winner} get to a winning board.</source>
        <translation>Cada jugada dejaba a {winner} llegar a un tablero ganador.</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>The history was damaged.</source>
        <translation>El historial estaba dañado.</translation>
    </message>
    <message>
        <source>The history was missing.</source>
        <translation>Faltaba el historial.</translation>
    </message>
    <message>
        <source>These are back: {players}, {games} and {stars}.</source>
        <translation>Se han recuperado: {players}, {games} y {stars}.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in it could be read. File &gt; Restore reads a backup.</source>
        <translation>No se pudo leer nada. Archivo &gt; Restaurar lee una copia de seguridad.</translation>
    </message>
    <message>
        <source>They are from the snapshot of {when}.</source>
        <translation>Proceden de la copia automática del {when}.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could be read too.</source>
        <translation>
            <numerusform>También se pudo leer %n partida posterior.</numerusform>
            <numerusform>También se pudieron leer %n partidas posteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>El archivo dañado se conserva como {file}.</translation>
    </message>
</context>
<context>
    <name>Vanishing</name>
    <message>
        <source>Hint: you have a sure way to win.</source>
        <translation>Pista: tienes una victoria segura.</translation>
    </message>
    <message>
        <source>Hint: you can keep the game even.</source>
        <translation>Pista: puedes mantener la partida igualada.</translation>
    </message>
    <message>
        <source>Hint: set a trap for {player}!</source>
        <translation>Pista: ¡ponle una trampa a {player}!</translation>
    </message>
    <message>
        <source>Hint: make it as hard as you can.</source>
        <translation>Pista: ponlo lo más difícil que puedas.</translation>
    </message>
    <message>
        <source>{player} forgot that a mark would vanish</source>
        <translation>{player} olvidó que una ficha iba a desaparecer</translation>
    </message>
    <message>
        <source>The mark on {squares} vanished, so it was not three in a row.</source>
        <translation>La ficha de {squares} desapareció, así que no hubo tres en raya.</translation>
    </message>
    <message>
        <source>Your faded mark will vanish. Find a move that works without it.</source>
        <translation>Tu ficha pálida desaparecerá. Busca una jugada que no la necesite.</translation>
    </message>
    <message>
        <source>{move} did not need blocking</source>
        <translation>No hacía falta bloquear en {move}</translation>
    </message>
    <message>
        <source>{rival} could not win there: the mark on {squares} was about to vanish.</source>
        <translation>{rival} no podía ganar ahí: la ficha de {squares} iba a desaparecer.</translation>
    </message>
    <message>
        <source>A faded mark cannot win. Find a better move than that block.</source>
        <translation>Una ficha pálida no gana. Busca algo mejor que ese bloqueo.</translation>
    </message>
    <message>
        <source>{player} plays {move} and aims at {squares}, which vanishes next.</source>
        <translation>{player} juega {move} y apunta a {squares}, que va a desaparecer.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}, and threatens {squares}.</source>
        <translation>{player} bloquea en {move} y amenaza en {squares}.</translation>
    </message>
    <message>
        <source>{player} plays {move}, and the block on {squares} vanishes.</source>
        <translation>{player} juega {move}, y el bloqueo de {squares} desaparece.</translation>
    </message>
    <message>
        <source>Hint: {player} is about to lose a mark. Make a row that needs its square!</source>
        <translation>Pista: {player} va a perder una ficha. ¡Prepara una serie con su casilla!</translation>
    </message>
    <message>
        <source>Hint: play {move}. Then {squares} vanishes, and you win there.</source>
        <translation>Pista: juega {move}. Luego {squares} desaparece, y ganas ahí.</translation>
    </message>
    <message>
        <source>Hint: you have a sure way to win. First make {player} block.</source>
        <translation>Pista: tienes una victoria segura. Primero obliga a {player} a bloquear.</translation>
    </message>
    <message>
        <source>Hint: after {move}, {player} must block {squares}. You can still win.</source>
        <translation>Pista: tras {move}, {player} debe bloquear en {squares}. Aun así puedes ganar.</translation>
    </message>
    <message>
        <source>Hint: {player} wants the square of a mark that you lose soon.</source>
        <translation>Pista: {player} quiere la casilla de una ficha que perderás pronto.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from aiming at {squares}, which you lose soon.</source>
        <translation>Pista: {move} impide que {player} apunte a {squares}, que perderás pronto.</translation>
    </message>
    <message>
        <source>Hint: your faded mark will vanish, so it cannot make three.</source>
        <translation>Pista: tu ficha pálida desaparecerá, así que no sirve para hacer tres.</translation>
    </message>
    <message>
        <source>Hint: play {move}. Do not count on {squares}: it vanishes.</source>
        <translation>Pista: juega {move}. No cuentes con {squares}: desaparece.</translation>
    </message>
    <message>
        <source>Hint: there is no need to block a row with a faded mark.</source>
        <translation>Pista: no hace falta bloquear una serie con una ficha pálida.</translation>
    </message>
    <message>
        <source>Hint: play {move}. {player} cannot win with {squares}: it vanishes.</source>
        <translation>Pista: juega {move}. {player} no puede ganar con {squares}: desaparece.</translation>
    </message>
    <message>
        <source>Hint: your block is about to vanish. Play on: {player} may not see it.</source>
        <translation>Pista: tu bloqueo va a desaparecer. Sigue: quizá {player} no lo vea.</translation>
    </message>
    <message>
        <source>Hint: try {move}, and hope that {player} misses {squares}.</source>
        <translation>Pista: prueba {move}, a ver si {player} no ve {squares}.</translation>
    </message>
    <message>
        <source>Hint: for a draw, make a position that has come up twice already.</source>
        <translation>Pista: para empatar, repite una posición que ya salió dos veces.</translation>
    </message>
    <message>
        <source>Hint: {move} makes the same position a third time. That is a draw.</source>
        <translation>Pista: con {move} sale la misma posición por tercera vez. Es empate.</translation>
    </message>
    <message>
        <source>Try a corner.</source>
        <translation>Prueba una esquina.</translation>
    </message>
    <message>
        <source>Try the middle of a side.</source>
        <translation>Prueba el medio de un lado.</translation>
    </message>
    <message>
        <source>Try the centre.</source>
        <translation>Prueba el centro.</translation>
    </message>
    <message>
        <source>After {key}, the mark on {squares} vanishes and {owner} wins there.</source>
        <translation>Tras {key}, la ficha de {squares} desaparece y {owner} gana ahí.</translation>
    </message>
    <message>
        <source>{move} let {rival} aim at {squares}</source>
        <translation>{move} dejó a {rival} apuntar a {squares}</translation>
    </message>
    <message>
        <source>You lose {squares} soon. Stop {rival} from aiming at it.</source>
        <translation>Pronto perderás {squares}. No dejes que {rival} apunte ahí.</translation>
    </message>
    <message>
        <source>{key} forces a block. In the end {squares} vanishes, and {owner} wins there.</source>
        <translation>{key} obliga a bloquear. Al final {squares} desaparece, y {owner} gana ahí.</translation>
    </message>
    <message>
        <source>{player} could have aimed at {squares}</source>
        <translation>{player} podía apuntar a {squares}</translation>
    </message>
    <message>
        <source>{rival} will lose a mark. Find the way to win on its square.</source>
        <translation>{rival} perderá una ficha. Busca cómo ganar en su casilla.</translation>
    </message>
    <message>
        <source>Your faded mark on {move} only goes once you play somewhere else.</source>
        <translation>Tu ficha pálida de {move} solo se va cuando juegas en otro sitio.</translation>
    </message>
    <message>
        <source>{move} is still taken. It will be free on your next turn.</source>
        <translation>{move} sigue ocupada. Estará libre en tu próximo turno.</translation>
    </message>
    <message>
        <source>You have been here before. A third time is a draw.</source>
        <translation>Esta posición ya salió. A la tercera, hay empate.</translation>
    </message>
    <message>
        <source>Your faded mark will vanish.</source>
        <translation>Tu ficha pálida desaparecerá.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La misma posición salió tres veces.</translation>
    </message>
    <message>
        <source>The block vanished</source>
        <translation>El bloqueo desapareció</translation>
    </message>
    <message>
        <source>{player}&apos;s oldest mark left {square}, so {winner} could win there.</source>
        <translation>La ficha más vieja de {player} desapareció de {square}, y {winner} pudo ganar ahí.</translation>
    </message>
</context>
</TS>
