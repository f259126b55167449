<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About TicTac</source>
        <translation>Über TicTac</translation>
    </message>
    <message>
        <source>The computer players are at full strength.</source>
        <translation>Die Computerspieler haben ihre volle Stärke.</translation>
    </message>
    <message>
        <source>The computer players are weaker until their search has been compiled. The terminal that started TicTac tells more.</source>
        <translation>Die Computerspieler sind schwächer, bis ihre Suche kompiliert ist. Mehr dazu steht im Terminal, aus dem TicTac gestartet wurde.</translation>
    </message>
    <message>
        <source>The computer players run uncompiled, so they are weaker. For full strength, install a C compiler and then TicTac again.</source>
        <translation>Die Computerspieler laufen unkompiliert und sind daher schwächer. Für volle Stärke installiere einen C-Compiler und dann TicTac noch einmal.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Python {python}, and with Qt {qt} and PySide6 under the GNU LGPL 3.</source>
        <translation>Freie Software unter der MIT-Lizenz. Erstellt mit Python {python} sowie mit Qt {qt} und PySide6 unter der GNU LGPL 3.</translation>
    </message>
    <message>
        <source>Classic tic-tac-toe and {games}, for two or three players.</source>
        <translation>Klassisches Tic-Tac-Toe und {games}, für zwei oder drei Spieler.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>ActivityManager</name>
    <message>
        <source>The coach keeps stopping. Your game is not affected.</source>
        <translation>Der Trainer bricht immer wieder ab. Deine Partie ist nicht betroffen.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>The numbers show how it may go on.</source>
        <translation>Die Zahlen zeigen, wie es weitergehen kann.</translation>
    </message>
    <message>
        <source>Hint: you can win right now. Where?</source>
        <translation>Tipp: Du kannst sofort gewinnen. Wo?</translation>
    </message>
    <message>
        <source>Hint: {player} is about to win. Where?</source>
        <translation>Tipp: {player} gewinnt gleich. Wo?</translation>
    </message>
    <message>
        <source>Hint: you can make two threats at once.</source>
        <translation>Tipp: Du kannst zweimal auf einmal drohen.</translation>
    </message>
    <message>
        <source>Hint: only one line is safe to give.</source>
        <translation>Tipp: Nur eine Linie ist sicher.</translation>
    </message>
    <message>
        <source>Hint: in some lines {player} would win. Avoid them.</source>
        <translation>Tipp: In manchen Linien würde {player} gewinnen. Meide sie.</translation>
    </message>
    <message>
        <source>Hint: you can leave {player} no safe line to give.</source>
        <translation>Tipp: Du kannst so ziehen, dass {player} keine sichere Linie mehr hat.</translation>
    </message>
    <message>
        <source>Hint: {player} is about to make two threats at once.</source>
        <translation>Tipp: {player} droht gleich zweimal auf einmal.</translation>
    </message>
    <message>
        <source>Hint: there is only one move.</source>
        <translation>Tipp: Es gibt nur einen Zug.</translation>
    </message>
    <message>
        <source>Hint: you have a sure way to win. Can you find it?</source>
        <translation>Tipp: Du kannst sicher gewinnen. Siehst du, wie?</translation>
    </message>
    <message>
        <source>Hint: no line is safe. Pick one where the win is hard to see.</source>
        <translation>Tipp: Keine Linie ist sicher. Nimm eine, in der man den Sieg kaum sieht.</translation>
    </message>
    <message>
        <source>Hint: you can get one mark away from a win.</source>
        <translation>Tipp: Du kannst so setzen, dass dir nur noch ein Zeichen fehlt.</translation>
    </message>
    <message>
        <source>Hint: set a trap! Find a move that lets {player} go wrong.</source>
        <translation>Tipp: Stell eine Falle! Suche einen Zug, nach dem {player} sich irren kann.</translation>
    </message>
    <message>
        <source>Hint: look for the move that is hardest to beat.</source>
        <translation>Tipp: Suche den Zug, der am schwersten zu schlagen ist.</translation>
    </message>
    <message>
        <source>Hint: look for a move that gives you more ways to win.</source>
        <translation>Tipp: Suche einen Zug, der dir mehr Wege zum Sieg öffnet.</translation>
    </message>
    <message>
        <source>Hint: {move} wins now.</source>
        <translation>Tipp: {move} gewinnt sofort.</translation>
    </message>
    <message>
        <source>Hint: {move} blocks {player}, who would win there.</source>
        <translation>Tipp: {move} blockt. Dort würde {player} gewinnen.</translation>
    </message>
    <message>
        <source>Hint: {move} makes more than one threat: {squares}.</source>
        <translation>Tipp: {move} droht mehrfach: {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: {move} forces a win in %n move(s).</source>
        <translation>
            <numerusform>Tipp: {move} erzwingt den Sieg in %n Zug.</numerusform>
            <numerusform>Tipp: {move} erzwingt den Sieg in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move} forces a win.</source>
        <translation>Tipp: {move} erzwingt den Sieg.</translation>
    </message>
    <message>
        <source>Hint: {move} is the only safe line.</source>
        <translation>Tipp: {move} ist die einzige sichere Linie.</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from a winning square.</source>
        <translation>Tipp: {move} hält {player} von einem Gewinnfeld fern.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win on {squares}.</source>
        <translation>Tipp: {move} bereitet deinen Sieg auf {squares} vor.</translation>
    </message>
    <message>
        <source>Hint: to keep the game even, look at {line}.</source>
        <translation>Tipp: Schau dir {line} an, dann bleibt es ausgeglichen.</translation>
    </message>
    <message>
        <source>Hint: {move} sets a trap. Now {player} can go wrong.</source>
        <translation>Tipp: {move} stellt eine Falle. Jetzt kann {player} sich irren.</translation>
    </message>
    <message>
        <source>Hint: {move} puts up the best fight.</source>
        <translation>Tipp: Mit {move} wehrst du dich am besten.</translation>
    </message>
    <message>
        <source>Hint: {move} looks best, but it is not a sure win.</source>
        <translation>Tipp: {move} sieht am besten aus, ist aber kein sicherer Sieg.</translation>
    </message>
    <message>
        <source>Hint: no line is safe. Try {move}, and hope that {player} misses it.</source>
        <translation>Tipp: Keine Linie ist sicher. Nimm {move} und hoffe, dass {player} es übersieht.</translation>
    </message>
    <message>
        <source>Hint: {move} leaves {player} no safe line to give.</source>
        <translation>Tipp: Nach {move} kann {player} keine sichere Linie mehr wählen.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from making two threats there.</source>
        <translation>Tipp: {move} verhindert, dass {player} dort doppelt droht.</translation>
    </message>
    <message>
        <source>Hint: {move} is the only move.</source>
        <translation>Tipp: {move} ist der einzige Zug.</translation>
    </message>
    <message>
        <source>Hint: {move} holds the draw, and nothing does better.</source>
        <translation>Tipp: {move} hält das Unentschieden, und nichts ist besser.</translation>
    </message>
    <message>
        <source>Not proven: an estimated score of {percent}%.</source>
        <translation>Nicht bewiesen: geschätzt {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Proven: a draw.</source>
        <translation>Bewiesen: unentschieden.</translation>
    </message>
    <message>
        <source>Proven: a win.</source>
        <translation>Bewiesen: Sieg.</translation>
    </message>
    <message>
        <source>Proven: a loss.</source>
        <translation>Bewiesen: Niederlage.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: a win in %n move(s).</source>
        <translation>
            <numerusform>Bewiesen: Sieg in %n Zug.</numerusform>
            <numerusform>Bewiesen: Sieg in %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: a loss in %n move(s).</source>
        <translation>
            <numerusform>Bewiesen: Niederlage in %n Zug.</numerusform>
            <numerusform>Bewiesen: Niederlage in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>W</source>
        <comment>One letter for a win</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>L</source>
        <comment>One letter for a loss</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>wins in {moves}</source>
        <translation>gewinnt in {moves}</translation>
    </message>
    <message>
        <source>loses in {moves}</source>
        <translation>verliert in {moves}</translation>
    </message>
    <message>
        <source>Hint: you can make one threat right above another.</source>
        <translation>Tipp: Du kannst zweimal direkt übereinander drohen.</translation>
    </message>
    <message>
        <source>Hint: {move} threatens {squares}, one above the other.</source>
        <translation>Tipp: {move} droht auf {squares}, direkt übereinander.</translation>
    </message>
    <message>
        <source>Hint: only one column is safe. Look at the square above.</source>
        <translation>Tipp: Nur eine Spalte ist sicher. Schau auf das Feld darüber.</translation>
    </message>
    <message>
        <source>Hint: {move} is safe. Anywhere else, {player} wins on top.</source>
        <translation>Tipp: {move} ist sicher. Überall sonst gewinnt {player} darüber.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from making two threats.</source>
        <translation>Tipp: {move} verhindert, dass {player} doppelt droht.</translation>
    </message>
    <message>
        <source>Hint: make a threat higher up, on row 3 or 5.</source>
        <translation>Tipp: Drohe weiter oben, in Zeile 3 oder 5.</translation>
    </message>
    <message>
        <source>Hint: make a threat higher up, on row 2, 4 or 6.</source>
        <translation>Tipp: Drohe weiter oben, in Zeile 2, 4 oder 6.</translation>
    </message>
    <message>
        <source>Hint: {move} threatens {squares}. That row suits you at the end.</source>
        <translation>Tipp: {move} droht auf {squares}. Diese Zeile hilft dir am Ende.</translation>
    </message>
    <message>
        <source>Hint: make three with a gap that nobody can reach yet.</source>
        <translation>Tipp: Bilde drei mit einer Lücke, an die noch keiner kommt.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win on {squares} later.</source>
        <translation>Tipp: {move} bereitet deinen späteren Sieg auf {squares} vor.</translation>
    </message>
    <message>
        <source>Hint: {player} wants to make three. Get there first!</source>
        <translation>Tipp: {player} will einen Dreier bilden. Sei zuerst dort!</translation>
    </message>
    <message>
        <source>Hint: take {move}, or {player} can threaten {squares}.</source>
        <translation>Tipp: Nimm {move}, sonst kann {player} auf {squares} drohen.</translation>
    </message>
    <message>
        <source>Hint: do not drop under your own winning square.</source>
        <translation>Tipp: Wirf nicht unter dein eigenes Gewinnfeld.</translation>
    </message>
    <message>
        <source>Hint: {move} waits, and keeps {squares} out of reach.</source>
        <translation>Tipp: {move} wartet ab, und keiner kommt an {squares}.</translation>
    </message>
    <message>
        <source>Hint: keep out from under a square where {player} wins.</source>
        <translation>Tipp: Wirf nicht unter ein Feld, auf dem {player} gewinnt.</translation>
    </message>
    <message>
        <source>Hint: {move} is safe. Stay out from under {squares}.</source>
        <translation>Tipp: {move} ist sicher. Wirf nicht unter {squares}.</translation>
    </message>
    <message>
        <source>Hint: drop where {player} gains no threat on top of you.</source>
        <translation>Tipp: Wirf so, dass {player} über dir nicht drohen kann.</translation>
    </message>
    <message>
        <source>Hint: {move} does not help {player} up to {squares}.</source>
        <translation>Tipp: {move} hilft {player} nicht hinauf zu {squares}.</translation>
    </message>
    <message>
        <source>Hint: drop where you get the most ways to make four.</source>
        <translation>Tipp: Wirf dorthin, wo du die meisten Wege zu vier hast.</translation>
    </message>
    <message>
        <source>Hint: no other drop has more ways to make four than {move}.</source>
        <translation>Tipp: Kein Wurf hat mehr Wege zu vier als {move}.</translation>
    </message>
    <message>
        <source>Hint: drop in line with your own pieces.</source>
        <translation>Tipp: Wirf in eine Reihe mit deinen eigenen Steinen.</translation>
    </message>
    <message>
        <source>Hint: {move} lines up with {squares}, with room for four.</source>
        <translation>Tipp: {move} liegt in einer Reihe mit {squares}, mit Platz für vier.</translation>
    </message>
    <message>
        <source>Hint: get in the way of a row that {player} has begun.</source>
        <translation>Tipp: Störe eine Reihe, die {player} angefangen hat.</translation>
    </message>
    <message>
        <source>Hint: {move} spoils the row through {squares}.</source>
        <translation>Tipp: {move} verdirbt die Reihe durch {squares}.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>{why} You can play on: games and stars wait until it can take them.</source>
        <translation>{why} Du kannst weiterspielen: Partien und Sterne warten, bis er sie aufnehmen kann.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>The game cannot be saved in {folder} ({cause}). You can play on, but it will not be there next time.</source>
        <translation>Die Partie lässt sich nicht in {folder} speichern ({cause}). Du kannst weiterspielen, aber beim nächsten Mal ist sie weg.</translation>
    </message>
    <message>
        <source>The last game was saved by a newer TicTac, and is left as it is.</source>
        <translation>Die letzte Partie stammt von einem neueren TicTac und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The last game: {notice}</source>
        <translation>Die letzte Partie: {notice}</translation>
    </message>
    <message>
        <source>The last game cannot be read, and is left as it is.</source>
        <translation>Die letzte Partie ist nicht lesbar und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The last game could not be read. Its file is kept as {file}.</source>
        <translation>Die letzte Partie war nicht lesbar. Ihre Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The last game was damaged. What could be read is on the board, and its file is kept as {file}.</source>
        <translation>Die letzte Partie war beschädigt. Was lesbar war, steht auf dem Brett, und ihre Datei bleibt als {file} erhalten.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>it is too large</source>
        <translation>sie ist zu groß</translation>
    </message>
    <message>
        <source>it is not a TicTac backup</source>
        <translation>das ist keine TicTac-Sicherung</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>sie ist beschädigt oder unvollständig</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Sicherun&amp;g erstellen…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>The players, games, stars and settings are backed up in {file}.</source>
        <translation>Spieler, Partien, Sterne und Einstellungen sind in {file} gesichert.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Its last game is in History, and can go on from there.</source>
        <translation>Ihre letzte Partie steht im Verlauf und kann von dort weitergehen.</translation>
    </message>
</context>
<context>
    <name>BestMoves</name>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>Think on</source>
        <translation>Tiefer</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Best for {player}</source>
        <translation>Für {player}</translation>
    </message>
    <message>
        <source>Best moves instead</source>
        <translation>Am besten wäre</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>then {moves}</source>
        <translation>dann {moves}</translation>
    </message>
</context>
<context>
    <name>BoardDisplay</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This column is full.</source>
        <translation>Diese Spalte ist voll.</translation>
    </message>
    <message>
        <source>A piece lands on {square}.</source>
        <translation>Ein Stein landet auf {square}.</translation>
    </message>
    <message>
        <source>{player} would win this small board here.</source>
        <translation>{player} würde hier dieses kleine Brett gewinnen.</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>unten Mitte</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>Mitte links</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>Mitte rechts</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>oben Mitte</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>The {place} board is drawn.</source>
        <translation>Das Brett {place} ist unentschieden.</translation>
    </message>
    <message>
        <source>{player} has won the {place} board.</source>
        <translation>{player} hat das Brett {place} gewonnen.</translation>
    </message>
    <message>
        <source>The {place} board is in play.</source>
        <translation>Im Brett {place} wird jetzt gespielt.</translation>
    </message>
    <message>
        <source>The {place} board is not in play.</source>
        <translation>Im Brett {place} wird jetzt nicht gespielt.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Beendet die Partie.</translation>
    </message>
    <message>
        <source>Lets {player} play in any open board.</source>
        <translation>Lässt {player} in jedem offenen Brett spielen.</translation>
    </message>
    <message>
        <source>Sends {player} to the {place} board.</source>
        <translation>Schickt {player} ins Brett {place}.</translation>
    </message>
    <message>
        <source>It vanishes with {player}&apos;s next move.</source>
        <translation>Es verschwindet mit dem nächsten Zug von {player}.</translation>
    </message>
    <message>
        <source>It is {player}&apos;s newest mark.</source>
        <translation>Es ist das neueste Zeichen von {player}.</translation>
    </message>
    <message>
        <source>{player}&apos;s {square} goes next.</source>
        <translation>{player} verliert als Nächstes {square}.</translation>
    </message>
    <message>
        <source>{square} has vanished.</source>
        <translation>{square} ist verschwunden.</translation>
    </message>
</context>
<context>
    <name>Ceremony</name>
    <message>
        <source>Final standings</source>
        <translation>Endstand</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message numerus="yes">
        <source>Lesson + %n puzzle(s)</source>
        <translation>
            <numerusform>Lektion + %n Rätsel</numerusform>
            <numerusform>Lektion + %n Rätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{done} von %n Rätsel</numerusform>
            <numerusform>{done} von %n Rätseln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n Lektion</numerusform>
            <numerusform>%n Lektionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n Fehler zum Üben</numerusform>
            <numerusform>%n Fehler zum Üben</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>ClockRow</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Kind of clock</source>
        <translation>Art der Uhr</translation>
    </message>
    <message>
        <source>minutes each</source>
        <translation>Minuten für jeden</translation>
    </message>
    <message>
        <source>seconds a turn</source>
        <translation>Sekunden pro Zug</translation>
    </message>
    <message>
        <source>Seconds added after each turn</source>
        <translation>Extrasekunden nach jedem Zug</translation>
    </message>
    <message>
        <source>s a turn</source>
        <translation>s pro Zug</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>{player} replies…</source>
        <translation>{player} antwortet…</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Kommentar zum Zug</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Kommentar zur Partie</translation>
    </message>
</context>
<context>
    <name>Computer</name>
    <message>
        <source>There is no engine called {name}. Add it in Settings, or click its card.</source>
        <translation>Es gibt keine Engine namens {name}. Füge sie in den Einstellungen hinzu oder klicke auf ihre Karte.</translation>
    </message>
    <message>
        <source>Press Resume to try again, or click its card to give up its seat.</source>
        <translation>Setze die Partie fort, um es noch einmal zu versuchen, oder klicke auf ihre Karte, um den Platz neu zu besetzen.</translation>
    </message>
    <message>
        <source>The computer player keeps stopping. Press Resume to try again.</source>
        <translation>Der Computerspieler bricht immer wieder ab. Drücke „Fortsetzen“ für einen neuen Versuch.</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>{player} won the match</source>
        <translation>{player} hat das Match gewonnen</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Das Match ist vorbei</translation>
    </message>
    <message>
        <source>Next game: {game}</source>
        <translation>Nächste Partie: {game}</translation>
    </message>
    <message>
        <source>{game}, game {number}</source>
        <translation>{game}, Partie {number}</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} Spieler</translation>
    </message>
    <message>
        <source>{player} leads {score}</source>
        <translation>{player} führt {score}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Stand: {score}</translation>
    </message>
    <message>
        <source>{player} leads with {score}</source>
        <translation>{player} führt mit {score}</translation>
    </message>
    <message>
        <source>Top score: {score}</source>
        <translation>Bester Stand: {score}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>The board is covered until you resume.</source>
        <translation>Das Brett bleibt verdeckt, bis es weitergeht.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>The last match ({score}) is in History, and can go on from there.</source>
        <translation>Das letzte Match ({score}) ist im Verlauf und lässt sich dort fortsetzen.</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Findings</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message numerus="yes">
        <source>%n of these will come back in Learn.</source>
        <translation>
            <numerusform>%n davon kommt unter „Lernen“ wieder.</numerusform>
            <numerusform>%n davon kommen unter „Lernen“ wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number}, {move} · {player}</source>
        <translation>Zug {number}, {move} · {player}</translation>
    </message>
    <message>
        <source>well found</source>
        <translation>gut gesehen</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Another program has changed {file}. Open it again to see the changes.</source>
        <translation>Ein anderes Programm hat {file} geändert. Öffne die Datei neu, um die Änderungen zu sehen.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Places a mark</source>
        <translation>Setzt</translation>
    </message>
    <message>
        <source>Chooses a line</source>
        <translation>Wählt Linie</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Add or remove marks</source>
        <translation>Setze oder entferne Zeichen</translation>
    </message>
    <message>
        <source>That cannot be: two players would both have a winning run.</source>
        <translation>Das geht nicht: Zwei Spieler hätten eine Gewinnreihe.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Diese Linie ist voll.</translation>
    </message>
    <message>
        <source>Whoever chooses the line needs a mark on the board.</source>
        <translation>Wer die Linie wählt, braucht ein Zeichen auf dem Brett.</translation>
    </message>
    <message>
        <source>{mark} is to move.</source>
        <translation>{mark} ist am Zug.</translation>
    </message>
    <message>
        <source>Click a letter or number to set the line.</source>
        <translation>Klicke auf einen Buchstaben oder eine Zahl, um die Linie festzulegen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The board is full, so there is nothing to play.</source>
        <translation>Das Brett ist voll, es gibt nichts mehr zu spielen.</translation>
    </message>
    <message>
        <source>{mark} has already won, so there is nothing to play.</source>
        <translation>{mark} hat schon gewonnen, es gibt nichts mehr zu spielen.</translation>
    </message>
</context>
<context>
    <name>Empty</name>
    <message>
        <source>Play a game</source>
        <translation>Eine Partie spielen</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>{player} wins!</source>
        <translation>{player} gewinnt!</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <translation>{players} teilen sich den Sieg</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Only in this variation. The result of the game stands.</source>
        <translation>Nur in dieser Variante. Das Ergebnis der Partie bleibt.</translation>
    </message>
    <message>
        <source>{player} wins the match!</source>
        <translation>{player} gewinnt das Match!</translation>
    </message>
    <message>
        <source>Final score: {score}.</source>
        <translation>Endstand: {score}.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>The match goes on until everyone has had a turn.</source>
        <translation>Das Match geht weiter, bis alle einmal gespielt haben.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Deine Sterne</translation>
    </message>
    <message>
        <source>Go for {stars}</source>
        <translation>Ziel: {stars}</translation>
    </message>
    <message>
        <source>Play {robot}</source>
        <translation>Gegen {robot}</translation>
    </message>
    <message>
        <source>{player} ran out of time, but nobody else could still win.</source>
        <translation>{player} hat keine Zeit mehr, aber niemand sonst konnte noch gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) with one mark!</source>
        <translation>
            <numerusform>%n Reihe mit einem Zeichen!</numerusform>
            <numerusform>%n Reihen mit einem Zeichen!</numerusform>
        </translation>
    </message>
    <message>
        <source>{run}, from {first} to {last}.</source>
        <translation>{run}, von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The board is full, and nobody has a run.</source>
        <translation>Das Brett ist voll, und keiner hat eine Reihe.</translation>
    </message>
    <message>
        <source>{player} gave up.</source>
        <translation>{player} hat aufgegeben.</translation>
    </message>
    <message>
        <source>{player} ran out of time.</source>
        <translation>{player} hatte keine Zeit mehr.</translation>
    </message>
    <message>
        <source>The players agreed on it.</source>
        <translation>Darauf haben sich alle geeinigt.</translation>
    </message>
    <message>
        <source>{player} made a forbidden move.</source>
        <translation>{player} hat einen verbotenen Zug gemacht.</translation>
    </message>
    <message>
        <source>{player} made {run}, from {first} to {last}.</source>
        <translation>{player} hat {run}, von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>{name} cannot be started.</source>
        <translation>{name} lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>{name} does not speak the Gomocup protocol.</source>
        <translation>{name} spricht das Gomocup-Protokoll nicht.</translation>
    </message>
    <message>
        <source>{name} cannot play this game.</source>
        <translation>{name} kann dieses Spiel nicht spielen.</translation>
    </message>
    <message>
        <source>{name} did not answer in time, and was stopped.</source>
        <translation>{name} hat nicht rechtzeitig geantwortet und wurde beendet.</translation>
    </message>
    <message>
        <source>{name} has crashed.</source>
        <translation>{name} ist abgestürzt.</translation>
    </message>
    <message>
        <source>{name} sent far too much text, and was stopped.</source>
        <translation>{name} hat viel zu viel Text gesendet und wurde beendet.</translation>
    </message>
    <message>
        <source>{name} made an illegal move, and was stopped.</source>
        <translation>{name} hat einen unerlaubten Zug gemacht und wurde beendet.</translation>
    </message>
    <message>
        <source>{name} was interrupted.</source>
        <translation>{name} wurde unterbrochen.</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>An engine is a five-in-a-row program that speaks the Gomocup protocol. It can take a seat like a computer level. It runs with your rights, so add only one that you trust.</source>
        <translation>Eine Engine ist ein Programm für Fünf in einer Reihe, das das Gomocup-Protokoll spricht. Sie kann wie eine Computerstufe mitspielen. Sie läuft mit deinen Rechten, also füge nur eine hinzu, der du vertraust.</translation>
    </message>
    <message>
        <source>No engine has been added.</source>
        <translation>Noch keine Engine hinzugefügt.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose an engine’s program</source>
        <translation>Programm der Engine wählen</translation>
    </message>
    <message>
        <source>Trying {name}…</source>
        <translation>{name} wird ausprobiert …</translation>
    </message>
    <message>
        <source>{name} can now be picked at Home, under Options.</source>
        <translation>{name} steht jetzt auf der Startseite unter „Optionen“ zur Wahl.</translation>
    </message>
    <message>
        <source>The program could not be tried.</source>
        <translation>Das Programm ließ sich nicht ausprobieren.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong inside TicTac. You can play on, or restart it to resume from your last move.

The details are in {file}.</source>
        <translation>In TicTac ist etwas schiefgegangen. Du kannst weiterspielen oder neu starten und beim letzten Zug weitermachen.

Einzelheiten stehen in {file}.</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>Variations and labels</source>
        <translation>Varianten und Markierungen</translation>
    </message>
    <message>
        <source>Variation {number} of {count}</source>
        <translation>Variante {number} von {count}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>{best} of {played}</source>
        <translation>{best} von {played}</translation>
    </message>
    <message>
        <source>turns were best</source>
        <translation>Zügen perfekt</translation>
    </message>
    <message>
        <source>move in all</source>
        <translation>Zug insgesamt</translation>
    </message>
    <message>
        <source>moves in all</source>
        <translation>Züge insgesamt</translation>
    </message>
    <message>
        <source>turns proved best</source>
        <translation>sicher perfekt</translation>
    </message>
    <message>
        <source>provisional rating</source>
        <translation>vorläufige Wertung</translation>
    </message>
    <message>
        <source>key turns were best</source>
        <translation>Kernzügen perfekt</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Game as &amp;SGF…</source>
        <translation>Partie als &amp;SGF…</translation>
    </message>
    <message>
        <source>Game as PS&amp;Q…</source>
        <translation>Partie als PS&amp;Q…</translation>
    </message>
    <message>
        <source>Board as &amp;PNG…</source>
        <translation>Brett als &amp;PNG…</translation>
    </message>
    <message>
        <source>Board as S&amp;VG…</source>
        <translation>Brett als S&amp;VG…</translation>
    </message>
    <message>
        <source>&amp;Copy Game as Text</source>
        <translation>Partie als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Board as Picture</source>
        <translation>Brett als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Game</source>
        <translation>Partie &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Partien ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>Save the changes to {file}?</source>
        <translation>Änderungen an {file} speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Another program has changed {file}. Replace its changes with yours?</source>
        <translation>Ein anderes Programm hat {file} geändert. Seine Änderungen durch deine ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>{why}

A TicTac file (Save As) can hold any game.</source>
        <translation>{why}

Eine TicTac-Datei („Speichern unter“) kann jede Partie aufnehmen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>There is already a {file}. Replace it?</source>
        <translation>{file} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>{file} was not written: {cause}.</source>
        <translation>{file} wurde nicht gespeichert: {cause}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Whose games</source>
        <translation>Wessen Partien</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Unsere Partien</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Find a name or a comment</source>
        <translation>Name, Kommentar</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>Importierte Partien</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
</context>
<context>
    <name>Flame</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCards</name>
    <message>
        <source>Custom</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Your own board and rules</source>
        <translation>Dein Brett, deine Regeln</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünferreihe</translation>
    </message>
    <message>
        <source>The one everyone knows</source>
        <translation>Das kennen alle</translation>
    </message>
    <message>
        <source>Four in a row, with traps</source>
        <translation>Vier in einer Reihe, mit Fallen</translation>
    </message>
    <message>
        <source>11×11, or 15×15 as clubs play</source>
        <translation>11×11, oder 15×15 wie im Verein</translation>
    </message>
    <message>
        <source>You pick where they must play</source>
        <translation>Du wählst, wo die anderen setzen</translation>
    </message>
    <message>
        <source>Drop them in from the top</source>
        <translation>Wirf sie von oben ein</translation>
    </message>
    <message>
        <source>Nine boards in one</source>
        <translation>Neun Bretter in einem</translation>
    </message>
    <message>
        <source>Your oldest mark fades away</source>
        <translation>Dein ältestes Zeichen verblasst</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>New Match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Give Up…</source>
        <translation>&amp;Aufgeben…</translation>
    </message>
    <message>
        <source>Agree a &amp;Draw…</source>
        <translation>&amp;Unentschieden vereinbaren…</translation>
    </message>
    <message>
        <source>Re&amp;start This Game…</source>
        <translation>Part&amp;ie neu starten…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;Finish the Match</source>
        <translation>&amp;Match abschließen</translation>
    </message>
    <message>
        <source>{player}, give up this game? It will count as a win for {others}.</source>
        <translation>{player}, gibst du diese Partie auf? Sie zählt dann als Sieg für {others}.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Does everyone agree to a draw?</source>
        <translation>Sind alle mit einem Unentschieden einverstanden?</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Einverstanden</translation>
    </message>
    <message>
        <source>Start this game again? The score stays as it is.</source>
        <translation>Diese Partie neu starten? Der Stand bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Nochmal</translation>
    </message>
</context>
<context>
    <name>GameSwitcher</name>
    <message>
        <source>The game on the board is not over. Leave it, and start another?</source>
        <translation>Die Partie auf dem Brett ist nicht zu Ende. Abbrechen und eine neue beginnen?</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Discard the position that you have set up?</source>
        <translation>Die aufgebaute Stellung verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Nobody is ahead: {score}. Play on to find a champion?</source>
        <translation>Niemand liegt vorn: {score}. Spielt ihr weiter, bis jemand gewinnt?</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Unentschieden lassen</translation>
    </message>
    <message>
        <source>Play this game first, and then finish the match.</source>
        <translation>Spielt erst diese Partie und schließt dann das Match ab.</translation>
    </message>
    <message>
        <source>End this match? The score is {score}.

Its games stay in History.</source>
        <translation>Dieses Match beenden? Es steht {score}.

Die Partien bleiben im Verlauf.</translation>
    </message>
    <message>
        <source>See the podium</source>
        <translation>Zum Podest</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Match beenden</translation>
    </message>
    <message>
        <source>Keep the match</source>
        <translation>Match behalten</translation>
    </message>
    <message>
        <source>The game in progress is not finished, and the history cannot keep it. Give it up?</source>
        <translation>Die laufende Partie ist nicht beendet, und der Verlauf kann sie nicht aufbewahren. Verwerfen?</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>GeneralCommands</name>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>Zug&amp;nummern</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;About TicTac</source>
        <translation>Über &amp;TicTac</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Chances to win</source>
        <translation>Siegchancen</translation>
    </message>
    <message>
        <source>Chances for {player}</source>
        <translation>Chancen für {player}</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zug {number}</translation>
    </message>
</context>
<context>
    <name>GuideCommands</name>
    <message>
        <source>&amp;Rules and Guide</source>
        <translation>&amp;Regeln und Anleitung</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find in the guide</source>
        <translation>In der Anleitung suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
</context>
<context>
    <name>GuidePages</name>
    <message>
        <source>Your first game</source>
        <translation>Deine erste Partie</translation>
    </message>
    <message>
        <source>TicTac is a family of games in which you try to get your marks in a row. You can play them with other people at one computer, or against a robot.</source>
        <translation>TicTac ist eine Familie von Spielen, in denen du deine Zeichen in eine Reihe bringen willst. Du kannst sie mit anderen an einem Computer spielen oder gegen einen Roboter.</translation>
    </message>
    <message>
        <source>At Home, click the faces of those who want to play. Click the robot to play against the computer.</source>
        <translation>Klicke auf der Startseite auf die Gesichter aller, die mitspielen wollen. Klicke auf den Roboter, um gegen den Computer zu spielen.</translation>
    </message>
    <message>
        <source>Click a game. If it has special rules that are new to you, TicTac offers you a short lesson.</source>
        <translation>Klicke auf ein Spiel. Hat es besondere Regeln, die neu für dich sind, bietet TicTac dir eine kurze Lektion an.</translation>
    </message>
    <message>
        <source>Click **Play**.</source>
        <translation>Klicke auf **Spielen**.</translation>
    </message>
    <message>
        <source>At Home you pick the players and the game.</source>
        <translation>Auf der Startseite wählst du die Spieler und das Spiel.</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Einen Zug machen</translation>
    </message>
    <message>
        <source>The strip under the board always says whose turn it is and what they must do. If a move is not allowed, it says why.</source>
        <translation>Die Leiste unter dem Brett sagt immer, wer dran ist und was zu tun ist. Ist ein Zug nicht erlaubt, sagt sie, warum.</translation>
    </message>
    <message>
        <source>Click a square to put your mark on it. On large boards, in Line choice and in Ultimate, the first click only selects the square, so that a slip does no harm. Click it again, or click **Place**.</source>
        <translation>Klicke auf ein Feld, um dein Zeichen daraufzusetzen. Auf großen Brettern, bei Linienwahl und bei Ultimate wählt der erste Klick das Feld nur aus, damit ein Versehen nicht schadet. Klicke noch einmal darauf oder auf **Setzen**.</translation>
    </message>
    <message>
        <source>**Undo** takes a move back, and **Hint** helps you to find one. **More** lets you give up, agree a draw or start again. The house at the top left leads back to Home.</source>
        <translation>**Rückgängig** nimmt einen Zug zurück, und **Tipp** hilft dir, einen zu finden. Unter **Mehr** kannst du aufgeben, ein Unentschieden vereinbaren oder neu anfangen. Das Haus oben links führt zurück zur Startseite.</translation>
    </message>
    <message>
        <source>Stopping and going on</source>
        <translation>Aufhören und weiterspielen</translation>
    </message>
    <message>
        <source>You never have to save. TicTac remembers every move, so you can close it at any time and carry on another day.</source>
        <translation>Du musst nie speichern. TicTac merkt sich jeden Zug, also kannst du es jederzeit schließen und an einem anderen Tag weiterspielen.</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Was du noch ausprobieren kannst</translation>
    </message>
    <message>
        <source>Invite the whole family to [a games evening](evening.md).</source>
        <translation>Lade die ganze Familie zu [einem Spieleabend](evening.md) ein.</translation>
    </message>
    <message>
        <source>Win stars from the robots on [the ladder](ladder.md).</source>
        <translation>Hol dir auf [der Leiter](ladder.md) Sterne von den Robotern.</translation>
    </message>
    <message>
        <source>Get better with [lessons and puzzles](learning.md).</source>
        <translation>Werde besser mit [Lektionen und Rätseln](learning.md).</translation>
    </message>
    <message>
        <source>3×3 and 6×6</source>
        <translation>3×3 und 6×6</translation>
    </message>
    <message>
        <source>X has won on 3×3 with a diagonal.</source>
        <translation>X hat auf 3×3 mit einer Diagonale gewonnen.</translation>
    </message>
    <message>
        <source>Two players take turns to put their mark on any empty square. One plays X and the other plays O, and X goes first.</source>
        <translation>Zwei Spieler setzen abwechselnd ihr Zeichen auf ein beliebiges leeres Feld. Einer spielt X, der andere O, und X fängt an.</translation>
    </message>
    <message>
        <source>The first to get enough marks in a row wins. They can run across, up or diagonally, but there must be no gap between them. If the board fills up before anyone has won, the game is a draw.</source>
        <translation>Wer zuerst genug Zeichen in einer Reihe hat, gewinnt. Sie darf waagerecht, senkrecht oder diagonal liegen, aber keine Lücke haben. Wird das Brett voll, bevor jemand gewonnen hat, endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>On **3×3** you need three in a row. If neither player makes a mistake, it always ends in a draw.</source>
        <translation>Auf **3×3** brauchst du drei in einer Reihe. Macht keiner einen Fehler, endet es immer unentschieden.</translation>
    </message>
    <message>
        <source>Four in a row on 6×6</source>
        <translation>Vier in einer Reihe auf 6×6</translation>
    </message>
    <message>
        <source>X has three in a row with both ends open, and O can block only one.</source>
        <translation>X hat drei in einer Reihe mit zwei offenen Enden, und O kann nur eins blocken.</translation>
    </message>
    <message>
        <source>On **6×6** you need four in a row, and five or six count too.</source>
        <translation>Auf **6×6** brauchst du vier in einer Reihe. Fünf oder sechs zählen auch.</translation>
    </message>
    <message>
        <source>The way to win is to make two threats with one move, because the other player can block only one of them. This is called a fork.</source>
        <translation>Du gewinnst, indem du mit einem Zug zweimal drohst, denn der andere kann nur eine Drohung blocken. Das nennt man Zwickmühle.</translation>
    </message>
    <message>
        <source>Whoever starts has a big advantage, so play several games. X passes to the other player each time.</source>
        <translation>Wer anfängt, hat einen großen Vorteil. Spielt also mehrere Partien: Jedes Mal bekommt der andere X.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Dein eigenes Spiel</translation>
    </message>
    <message>
        <source>Pick **Custom** at Home to choose the rules yourself. The board can have from 3 to 26 columns and rows, and you decide how many marks in a row win. Three people can play at once: the third has the triangle, and moves after O.</source>
        <translation>Wähle auf der Startseite **Eigenes Spiel**, um die Regeln selbst zu bestimmen. Das Brett kann 3 bis 26 Spalten und Zeilen haben, und du entscheidest, wie viele Zeichen in einer Reihe gewinnen. Ihr könnt auch zu dritt spielen: Der Dritte hat das Dreieck und zieht nach O.</translation>
    </message>
    <message>
        <source>Line choice</source>
        <translation>Linienwahl</translation>
    </message>
    <message>
        <source>X has chosen a line, so O must place in it.</source>
        <translation>X hat eine Linie gewählt, also muss O dort setzen.</translation>
    </message>
    <message>
        <source>In Line choice you decide where the other player must play. The board is 5×5, and three in a row wins, whether across, up or diagonally.</source>
        <translation>Bei Linienwahl bestimmst du, wo der andere setzen muss. Das Brett ist 5×5 groß, und drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.</translation>
    </message>
    <message>
        <source>X puts the first mark anywhere. From then on, every turn has two steps:</source>
        <translation>X setzt das erste Zeichen irgendwohin. Von da an hat jeder Zug zwei Schritte:</translation>
    </message>
    <message>
        <source>Place your mark on an empty square of the line that you were given.</source>
        <translation>Setze dein Zeichen auf ein leeres Feld der Linie, die du bekommen hast.</translation>
    </message>
    <message>
        <source>Choose a row or a column for the next player, by clicking its number or its letter.</source>
        <translation>Wähle eine Zeile oder Spalte für den nächsten Spieler: Klicke auf ihre Zahl oder ihren Buchstaben.</translation>
    </message>
    <message>
        <source>You may choose any line that still has an empty square. It does not have to pass through your mark. A full board with no winner is a draw.</source>
        <translation>Du darfst jede Linie wählen, die noch ein leeres Feld hat. Sie muss nicht durch dein Zeichen gehen. Ein volles Brett ohne Sieger ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>A line is safe to give if the other player cannot win in it. Each square on which you could win spoils two lines for your opponent: its row and its column. Make more and more of these threats, until they have no safe line left to give you.</source>
        <translation>Eine Linie ist sicher, wenn der andere darin nicht gewinnen kann. Jedes Feld, auf dem du gewinnen könntest, sperrt ihm zwei Linien: die Zeile und die Spalte dieses Feldes. Drohe immer öfter, bis er dir keine sichere Linie mehr geben kann.</translation>
    </message>
    <message>
        <source>In your first three games, a **!** marks each square on which someone could win, and each line that is not safe to give. After that, **Learn &gt; Show Threats** brings these signs back.</source>
        <translation>In deinen ersten drei Partien steht ein **!** auf jedem Feld, auf dem jemand gewinnen könnte, und an jeder Linie, die nicht sicher ist. Danach holt **Lernen &gt; Drohungen zeigen** diese Symbole zurück.</translation>
    </message>
    <message>
        <source>With three players</source>
        <translation>Zu dritt</translation>
    </message>
    <message>
        <source>Three players share a board of 6×6.</source>
        <translation>Drei Spieler teilen sich ein Brett von 6×6.</translation>
    </message>
    <message>
        <source>Pick three faces at Home, and you play on 6×6. Three in a row still wins.</source>
        <translation>Wähle auf der Startseite drei Gesichter, dann spielt ihr auf 6×6. Auch hier gewinnen drei in einer Reihe.</translation>
    </message>
    <message>
        <source>For a shorter game, tick **Quick start** at Home. A third of the board is then dealt before you begin.</source>
        <translation>Für eine kürzere Partie hake auf der Startseite **Schnellstart** an. Dann wird vorab ein Drittel des Bretts verteilt.</translation>
    </message>
    <message>
        <source>X chooses a line for O, O chooses one for the triangle, and the triangle chooses one for X.</source>
        <translation>X wählt eine Linie für O, O eine für das Dreieck und das Dreieck eine für X.</translation>
    </message>
    <message>
        <source>Watch both of the others. The player after you might give the third a line in which they can win.</source>
        <translation>Achte auf beide anderen. Wer nach dir dran ist, könnte dem Dritten eine Linie geben, in der dieser gewinnt.</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Verschwinden</translation>
    </message>
    <message>
        <source>Each player has three marks. The oldest are about to go.</source>
        <translation>Jeder hat drei Zeichen. Die ältesten verschwinden gleich.</translation>
    </message>
    <message>
        <source>Vanishing is three in a row on 3×3, but each player can have only three marks on the board. When you place a fourth, your oldest mark vanishes.</source>
        <translation>„Verschwinden“ ist drei in einer Reihe auf 3×3, aber jeder darf nur drei Zeichen auf dem Brett haben. Setzt du ein viertes, verschwindet dein ältestes.</translation>
    </message>
    <message>
        <source>The mark that goes next is pale, and has an hourglass. It vanishes before your row is counted, so it cannot help you to win. Its square stays taken until you have moved, so you cannot play there yourself.</source>
        <translation>Das Zeichen, das als Nächstes geht, ist blass und hat eine Sanduhr. Es verschwindet, bevor deine Reihe gezählt wird, hilft dir also nicht zum Sieg. Sein Feld bleibt besetzt, bis du gezogen hast, also kannst du nicht selbst dort setzen.</translation>
    </message>
    <message>
        <source>The board never fills up. The game is a draw when the same position comes up for the third time, with the marks in the same order of age and the same player to move.</source>
        <translation>Das Brett wird nie voll. Die Partie endet unentschieden, wenn dieselbe Stellung zum dritten Mal vorkommt. Dabei müssen die Zeichen nach ihrem Alter gleich geordnet sein, und derselbe Spieler muss dran sein.</translation>
    </message>
    <message>
        <source>Look at which of your opponent’s marks will go next. A mark that blocks you now may be gone in a moment, so line up your two newest marks with its square.</source>
        <translation>Schau, welches Zeichen des anderen als Nächstes geht. Ein Zeichen, das dich jetzt blockt, kann gleich weg sein. Bring also deine zwei neuesten Zeichen in eine Reihe mit seinem Feld.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>The next mark must go in the small board with the frame.</source>
        <translation>Das nächste Zeichen muss in das kleine Brett mit dem Rahmen.</translation>
    </message>
    <message>
        <source>Ultimate is played on nine small boards, which together make one large board. Three in a row on a small board wins that board. Three small boards in a row win the game.</source>
        <translation>Ultimate spielt man auf neun kleinen Brettern, die zusammen ein großes bilden. Drei in einer Reihe auf einem kleinen Brett gewinnen dieses Brett. Drei kleine Bretter in einer Reihe gewinnen die Partie.</translation>
    </message>
    <message>
        <source>X puts the first mark anywhere. After that, the square that you pick sends the other player to the small board in the same place. If you play in the top right square of any small board, they must play in the top right board.</source>
        <translation>X setzt das erste Zeichen irgendwohin. Danach schickt das Feld, das du wählst, den anderen in das kleine Brett an derselben Stelle. Setzt du in irgendeinem kleinen Brett oben rechts, muss er im Brett oben rechts spielen.</translation>
    </message>
    <message>
        <source>A small board is closed once it is won or full. A player who is sent to a closed board may play in any board that is still open.</source>
        <translation>Ein kleines Brett ist fertig, sobald es gewonnen oder voll ist. Wer in ein fertiges Brett geschickt wird, darf in jedem Brett spielen, das noch offen ist.</translation>
    </message>
    <message>
        <source>A full board without a winner counts for nobody. If all nine are closed and nobody has three in a row, the game is a draw.</source>
        <translation>Ein volles Brett ohne Sieger zählt für niemanden. Sind alle neun fertig und keiner hat drei in einer Reihe, endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>Before you place, look at where your move sends the other player. Point at a square, and a broken frame shows you. Try not to send them to a board that they can win, or to a closed one, which gives them a free choice.</source>
        <translation>Schau vor dem Setzen, wohin dein Zug den anderen schickt. Zeige auf ein Feld, dann verrät es dir ein gestrichelter Rahmen. Schick ihn möglichst nicht in ein Brett, das er gewinnen kann, und nicht in ein fertiges, denn dann hat er freie Wahl.</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>Vier fallen</translation>
    </message>
    <message>
        <source>The pieces pile up from the bottom.</source>
        <translation>Die Steine stapeln sich von unten.</translation>
    </message>
    <message>
        <source>Drop four is played in an upright frame of seven columns and six rows. Take turns to click a column, and your piece falls to the lowest empty square in it. You cannot play in a full column.</source>
        <translation>„Vier fallen“ spielt man in einem stehenden Rahmen mit sieben Spalten und sechs Zeilen. Klickt abwechselnd auf eine Spalte, und der Stein fällt darin auf das unterste leere Feld. In eine volle Spalte kannst du nicht werfen.</translation>
    </message>
    <message>
        <source>The first to get four in a row wins, whether across, up or diagonally. If the frame fills up first, the game is a draw.</source>
        <translation>Wer zuerst vier in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal. Ist der Rahmen vorher voll, endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>Start in the middle column, because more rows of four pass through it than through any other.</source>
        <translation>Fang in der mittleren Spalte an, denn durch sie gehen mehr Viererreihen als durch jede andere.</translation>
    </message>
    <message>
        <source>Every piece that you drop lets the other player reach the square above it. Never play just under a square on which they would win.</source>
        <translation>Mit jedem Stein, den du einwirfst, kommt der andere an das Feld darüber. Wirf nie direkt unter ein Feld, auf dem er gewinnen würde.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünferreihe</translation>
    </message>
    <message>
        <source>Five in a row on 15×15, on the Wood table.</source>
        <translation>Fünf in einer Reihe auf 15×15, auf dem Tisch „Holz“.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on any empty square. The first to get five in a row wins, whether across, up or diagonally. Six or more win too, and a full board is a draw.</source>
        <translation>Setzt abwechselnd euer Zeichen auf ein beliebiges leeres Feld. Wer zuerst fünf in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal. Sechs oder mehr gewinnen auch, und ein volles Brett ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>The usual board is 11×11. Under **Options** at Home you can pick 15×15, on which clubs play.</source>
        <translation>Das übliche Brett ist 11×11. Unter **Optionen** auf der Startseite kannst du 15×15 wählen, wie im Verein.</translation>
    </message>
    <message>
        <source>Four in a row with both ends open cannot be stopped. So block three in a row while both of its ends are still open, and try to make two threats with one move yourself.</source>
        <translation>Vier in einer Reihe mit zwei offenen Enden sind nicht zu stoppen. Blocke also schon drei in einer Reihe, wenn beide Enden offen sind, und versuche selbst, mit einem Zug zweimal zu drohen.</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Vereinsregeln</translation>
    </message>
    <message>
        <source>Whoever starts has an advantage, so clubs have rules that make the game fairer. **Options** offers them for two players once you pick 15×15, and each has a [lesson](learning.md).</source>
        <translation>Wer anfängt, hat einen Vorteil. Darum haben Vereine Regeln, die das Spiel fairer machen. Du findest sie für zwei Spieler unter **Optionen**, sobald du 15×15 wählst, und zu jeder gibt es eine [Lektion](learning.md).</translation>
    </message>
    <message>
        <source>With **Exactly five**, six or more in a row do not win for either player. Play simply goes on.</source>
        <translation>Bei **Genau fünf** gewinnt keiner mit sechs oder mehr in einer Reihe. Das Spiel geht einfach weiter.</translation>
    </message>
    <message>
        <source>In **Renju**, O wins with five or more, but X needs exactly five. X may not play a mark that makes two open threes, two fours, or six or more in a row, unless that mark also makes exactly five. Forbidden squares show a no-entry sign, and a click on one tells you why. If X has only forbidden squares left, the game is a draw.</source>
        <translation>Bei **Renju** gewinnt O mit fünf oder mehr, aber X braucht genau fünf. X darf kein Zeichen setzen, das zwei offene Dreier, zwei Vierer oder sechs und mehr in einer Reihe bildet, außer es bildet zugleich genau fünf. Verbotene Felder tragen ein Verbotsschild, und ein Klick darauf nennt den Grund. Hat X nur noch verbotene Felder, endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>**Swap2** is a fair way to begin. One player places the first three marks: X, O and X. The other then takes X, takes O, or places one more O and X and lets the first player pick a side. Whoever ends up with O moves next.</source>
        <translation>**Swap2** ist eine faire Art anzufangen. Einer setzt die ersten drei Zeichen: X, O und X. Der andere nimmt dann X oder O, oder er setzt noch ein O und ein X und lässt den Ersten die Seite wählen. Wer am Ende O hat, zieht als Nächstes.</translation>
    </message>
    <message>
        <source>A games evening</source>
        <translation>Ein Spieleabend</translation>
    </message>
    <message>
        <source>Up to eight people can share a match. TicTac keeps the score and says who plays next.</source>
        <translation>Bis zu acht Personen können bei einem Match mitspielen. TicTac zählt die Punkte und sagt, wer als Nächstes spielt.</translation>
    </message>
    <message>
        <source>A match ends on the podium.</source>
        <translation>Ein Match endet auf dem Siegerpodest.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer mitspielt</translation>
    </message>
    <message>
        <source>At Home, everyone with a tick will play. Click **New player** to save someone with a name, an animal and a colour. TicTac then remembers their games, stars and lessons. A visitor can join as a **Guest**, without a name.</source>
        <translation>Auf der Startseite spielen alle mit, die einen Haken haben. Klicke auf **Neuer Spieler**, um jemanden mit Namen, Tier und Farbe zu speichern. TicTac merkt sich dann die Partien, Sterne und Lektionen dieser Person. Besuch kann als **Gast** ohne Namen mitspielen.</translation>
    </message>
    <message>
        <source>**Edit players** lets you rename or remove someone, or merge two names that belong to one person. None of this loses a game.</source>
        <translation>Unter **Spieler ändern** kannst du jemanden umbenennen oder entfernen, oder zwei Namen vereinen, die zu einer Person gehören. Dabei geht keine Partie verloren.</translation>
    </message>
    <message>
        <source>Setting up the match</source>
        <translation>Das Match einstellen</translation>
    </message>
    <message>
        <source>Each win scores a point. Click **Options** at Home to choose how many wins take the match, who starts, and whether there is a clock. A match does not end on a tie, or before everyone has had a game.</source>
        <translation>Jeder Sieg bringt einen Punkt. Klicke auf der Startseite auf **Optionen** und wähle, wie viele Siege das Match entscheiden, wer anfängt und ob es eine Uhr gibt. Ein Match endet nicht bei Gleichstand und nicht, bevor alle einmal gespielt haben.</translation>
    </message>
    <message>
        <source>A match with no limit goes on for as long as you like. Between games, choose **Game &gt; Finish the Match** to see the podium. Whoever is ahead wins the match. If nobody is, you can play on or call it a draw.</source>
        <translation>Ein Match ohne Limit dauert, so lange ihr wollt. Wähle zwischen zwei Partien **Spiel &gt; Match abschließen**, um das Podest zu sehen. Wer vorn liegt, gewinnt das Match. Liegt niemand vorn, könnt ihr weiterspielen oder es unentschieden lassen.</translation>
    </message>
    <message>
        <source>If there are more people than seats, you take turns. With **Winner stays on**, whoever has waited longest plays the winner. With **Everyone plays everyone**, those who have not met yet play next.</source>
        <translation>Gibt es mehr Personen als Plätze, wechselt ihr euch ab. Bei **Wer gewinnt, bleibt** spielt gegen den Sieger, wer am längsten gewartet hat. Bei **Jeder gegen jeden** spielen als Nächstes die, die noch nicht gegeneinander gespielt haben.</translation>
    </message>
    <message>
        <source>Three people play all at once where the board has room for it. On 3×3 they take turns, unless you choose **Three at once** in **Options**.</source>
        <translation>Drei Leute spielen gleichzeitig, wenn das Brett genug Platz hat. Auf 3×3 wechseln sie sich ab, außer du wählst **Zu dritt** in den **Optionen**.</translation>
    </message>
    <message>
        <source>With **Even start**, TicTac plays the first few moves for you, so that neither side begins with a big advantage.</source>
        <translation>Bei **Fairer Start** macht TicTac die ersten Züge für euch, damit keine Seite mit einem großen Vorteil beginnt.</translation>
    </message>
    <message>
        <source>Helping a younger player</source>
        <translation>Jüngeren helfen</translation>
    </message>
    <message>
        <source>During a game, click a player’s card and choose **Name, colour and helps**. You can let that player see where someone could win, ask for hints, or have twice the time on the clock. A game with helps counts for the score, but not for anyone’s [rating](ladder.md#ratings).</source>
        <translation>Klicke während einer Partie auf eine Spielerkarte und wähle **Name, Farbe und Hilfen**. Du kannst diese Person sehen lassen, wo jemand gewinnen könnte, ihr Tipps erlauben oder doppelt so viel Zeit geben. Eine Partie mit Hilfen zählt für den Punktestand, aber für niemandes [Wertung](ladder.md#ratings).</translation>
    </message>
    <message>
        <source>Playing with a clock</source>
        <translation>Mit Uhr spielen</translation>
    </message>
    <message>
        <source>A clock can limit each turn, or give each player a total for the whole game. It starts once a person has made a move, and its last seconds are red.</source>
        <translation>Eine Uhr kann jeden Zug begrenzen oder jedem eine Zeit für die ganze Partie geben. Sie läuft, sobald ein Mensch gezogen hat, und ihre letzten Sekunden sind rot.</translation>
    </message>
    <message>
        <source>**More &gt; Pause** stops the clock. In a game between people it also covers the board, so that nobody can think for free. The clock stops by itself if you minimise the window or the computer goes to sleep.</source>
        <translation>**Mehr &gt; Pause** hält die Uhr an. Spielen Menschen gegeneinander, wird auch das Brett verdeckt, damit keiner heimlich weiterdenkt. Die Uhr hält von selbst an, wenn du das Fenster minimierst oder der Computer in den Ruhezustand geht.</translation>
    </message>
    <message>
        <source>If you run out of time or give up, everyone else in that game scores a point. But if nobody else could still have won, running out of time is a draw.</source>
        <translation>Wenn deine Zeit abläuft oder du aufgibst, bekommen alle anderen in dieser Partie einen Punkt. Hätte aber niemand sonst mehr gewinnen können, ist abgelaufene Zeit ein Unentschieden.</translation>
    </message>
    <message>
        <source>When people come and go</source>
        <translation>Wenn jemand kommt oder geht</translation>
    </message>
    <message>
        <source>To add someone or change the game, go Home, make the change and click **Play**. The line beside that button says whether the score is kept.</source>
        <translation>Um jemanden dazuzuholen oder das Spiel zu wechseln, geh zur Startseite, ändere es dort und klicke auf **Spielen**. Die Zeile neben diesem Knopf sagt, ob der Punktestand bleibt.</translation>
    </message>
    <message>
        <source>To let someone take a break, click their name in the queue and choose **Skip a turn** or **Sit out**. Between games, click **Next up** to see the names.</source>
        <translation>Braucht jemand eine Pause, klicke in der Warteschlange auf den Namen und wähle **Einmal aussetzen** oder **Pausieren**. Zwischen den Partien zeigt ein Klick auf **Danach** die Namen.</translation>
    </message>
    <message>
        <source>Standings puts the three players with the most wins on a podium. Players with the same number of wins get a step together or not at all. Below it, a bar for each player shows their wins, draws and losses, and a cup counts the matches that they have won.</source>
        <translation>Die Tabelle stellt die drei mit den meisten Siegen auf ein Podest. Bei gleich vielen Siegen bekommen alle eine Stufe oder niemand. Darunter zeigt ein Balken für jeden die Siege, Unentschieden und Niederlagen, und ein Pokal zählt die gewonnenen Matches.</translation>
    </message>
    <message>
        <source>To hand over a seat in the middle of a game, click the player’s card and choose **Substitute** or **Let the computer play**.</source>
        <translation>Um mitten in der Partie einen Platz abzugeben, klicke auf die Spielerkarte und wähle **Auswechseln** oder **Computer spielen lassen**.</translation>
    </message>
    <message>
        <source>Columns have letters and rows have numbers, so `a1` is the square at the bottom left. A ring or a coloured square shows the last mark that was placed.</source>
        <translation>Spalten haben Buchstaben und Zeilen haben Zahlen, also ist `a1` das Feld unten links. Ein Ring oder ein farbiges Feld zeigt das zuletzt gesetzte Zeichen.</translation>
    </message>
    <message>
        <source>To start again from zero, click **New match** at Home.</source>
        <translation>Um wieder bei null anzufangen, klicke auf der Startseite auf **Neues Match**.</translation>
    </message>
    <message>
        <source>Ladder and ratings</source>
        <translation>Leiter und Wertung</translation>
    </message>
    <message>
        <source>Each game for two, except Custom, has a ladder of six robots. A young child can beat Pip at the bottom, and Sage at the top plays very strongly. Click **Ladder** at the left of Home, and pick a game.</source>
        <translation>Jedes Spiel für zwei, außer „Eigenes Spiel“, hat eine Leiter mit sechs Robotern. Gegen Pip ganz unten kann schon ein kleines Kind gewinnen, und Sage ganz oben spielt sehr stark. Klicke links auf der Startseite auf **Leiter** und wähle ein Spiel.</translation>
    </message>
    <message>
        <source>The ladder shows the stars that you have won from each robot.</source>
        <translation>Die Leiter zeigt die Sterne, die du von jedem Roboter geholt hast.</translation>
    </message>
    <message>
        <source>Winning stars</source>
        <translation>Sterne holen</translation>
    </message>
    <message>
        <source>A robot plays at up to three strengths, shown as one, two and three stars. **Play** starts the next step above your best win. Nothing is locked, so you can also click any robot and try your luck.</source>
        <translation>Ein Roboter spielt in bis zu drei Stärken: mit einem, zwei oder drei Sternen. **Spielen** startet die nächste Stufe über deinem besten Sieg. Nichts ist gesperrt, du kannst also auch jeden Roboter anklicken und dein Glück versuchen.</translation>
    </message>
    <message>
        <source>Under each robot stand its ratings, from its weakest strength to its strongest. The robot that you pick shows the rating of the strength that you will play.</source>
        <translation>Unter jedem Roboter stehen seine Wertungen, von der kleinsten bis zur größten Stärke. Der gewählte Roboter zeigt die Wertung der Stärke, gegen die du spielst.</translation>
    </message>
    <message>
        <source>You earn a star by winning without a hint or an Undo. TicTac asks first if one of those would cost you the star. On 3×3 nobody can beat Sage at full strength, so there a draw is enough.</source>
        <translation>Einen Stern bekommst du für einen Sieg ohne Tipp und ohne „Rückgängig“. TicTac fragt vorher nach, wenn dich eins davon den Stern kosten würde. Auf 3×3 kann niemand Sage in voller Stärke schlagen, darum reicht dort ein Unentschieden.</translation>
    </message>
    <message>
        <source>Every saved player has their own stars, and guests share one set. You can never lose a star.</source>
        <translation>Jeder gespeicherte Spieler hat eigene Sterne, und Gäste teilen sich ihre. Einen Stern kannst du nie verlieren.</translation>
    </message>
    <message>
        <source>If a match was under way when you went to the ladder, it waits for you. **Continue** at Home brings it back.</source>
        <translation>Lief gerade ein Match, als du zur Leiter gegangen bist, wartet es auf dich. **Weiter** auf der Startseite holt es zurück.</translation>
    </message>
    <message>
        <source>A robot that suits you</source>
        <translation>Ein Roboter, der zu dir passt</translation>
    </message>
    <message>
        <source>At Home, pick the robot, click **Change robot** and choose **My level**. TicTac then picks a robot before each game, going by your recent results. It starts gently, and gets harder as you win.</source>
        <translation>Wähle auf der Startseite den Roboter, klicke auf **Roboter wechseln** und nimm **Wie ich**. TicTac sucht dann vor jeder Partie einen Roboter aus, je nach deinen letzten Ergebnissen. Es fängt leicht an und wird schwerer, wenn du gewinnst.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Wertungen</translation>
    </message>
    <message>
        <source>A rating is a number that says how well you play. Each saved player has one for each game, which you can see in [Standings](history.md#standings). It usually starts at 1000, rises when you win and falls when you lose. Beating a stronger player raises it more.</source>
        <translation>Die Wertung ist eine Zahl, die sagt, wie gut du spielst. Jeder gespeicherte Spieler hat eine für jedes Spiel, zu sehen in der [Tabelle](history.md#standings). Sie beginnt meist bei 1000, steigt, wenn du gewinnst, und fällt, wenn du verlierst. Ein Sieg gegen Stärkere bringt mehr.</translation>
    </message>
    <message>
        <source>Someone who is 400 points ahead should win about ten games for each one that they lose. A rating that is marked “provisional” is still a rough guess, because you have not played enough games yet.</source>
        <translation>Wer 400 Punkte vorn liegt, sollte für jede verlorene Partie etwa zehn gewinnen. Eine Wertung mit dem Zusatz „vorläufig“ ist nur grob geschätzt, weil du noch nicht genug gespielt hast.</translation>
    </message>
    <message>
        <source>A game is not rated if someone had helps, took a hint, used analysis or took a move back against a robot. Nor is a game with a guest, a substitute or an outside engine, or one from a position that you set up.</source>
        <translation>Eine Partie wird nicht gewertet, wenn jemand Hilfen hatte, einen Tipp oder die Analyse benutzt oder gegen einen Roboter einen Zug zurückgenommen hat. Das gilt auch mit einem Gast, einer Auswechslung oder einer fremden Engine, und für eine Stellung, die du aufgebaut hast.</translation>
    </message>
    <message>
        <source>Lessons and hints</source>
        <translation>Lektionen und Tipps</translation>
    </message>
    <message>
        <source>Click **Learn** at the left of Home to find a course for each game. Your own game waits untouched while you learn.</source>
        <translation>Klicke links auf der Startseite auf **Lernen**. Dort gibt es zu jedem Spiel einen Kurs. Deine eigene Partie wartet unverändert, während du lernst.</translation>
    </message>
    <message>
        <source>Each card is one chapter of a course.</source>
        <translation>Jede Karte ist ein Kapitel eines Kurses.</translation>
    </message>
    <message>
        <source>Taking a course</source>
        <translation>Einen Kurs machen</translation>
    </message>
    <message>
        <source>A chapter teaches one idea. The robot Sage explains it and asks you to play a few moves, and then you get puzzles on the same idea. If you make a wrong move, Sage says why and you try again.</source>
        <translation>Jedes Kapitel zeigt dir eine Idee. Der Roboter Sage erklärt sie und lässt dich ein paar Züge spielen, dann bekommst du Rätsel dazu. Ist ein Zug falsch, sagt Sage dir, warum, und du versuchst es noch einmal.</translation>
    </message>
    <message>
        <source>You can open the chapters in any order, and a button marks the first that you have not finished. The face at the top right shows whose progress this is. Click it when someone else wants a turn.</source>
        <translation>Du kannst die Kapitel in jeder Reihenfolge öffnen. Ein Knopf zeigt das erste, das du noch nicht geschafft hast. Das Gesicht oben rechts zeigt, wessen Fortschritt das ist. Klicke darauf, wenn jemand anderes dran sein möchte.</translation>
    </message>
    <message>
        <source>Solving puzzles</source>
        <translation>Rätsel lösen</translation>
    </message>
    <message>
        <source>A puzzle asks you to win in a few moves, or to stop the other player from winning. “Win in 3” means that your third mark wins, however well the other side defends.</source>
        <translation>In einem Rätsel sollst du in wenigen Zügen gewinnen oder den Sieg des anderen verhindern. „Gewinne in 3“ heißt: Dein drittes Zeichen gewinnt, egal wie gut sich die andere Seite wehrt.</translation>
    </message>
    <message>
        <source>Each puzzle is worth three stars. A wrong try or a small hint costs one, but never the last. Being shown the move costs all three. You can solve a puzzle again to earn more.</source>
        <translation>Jedes Rätsel ist drei Sterne wert. Ein falscher Versuch oder ein kleiner Tipp kostet einen, aber nie den letzten. Lässt du dir den Zug zeigen, kostet das alle drei. Du kannst ein Rätsel noch einmal lösen, um mehr zu holen.</translation>
    </message>
    <message>
        <source>**Today’s puzzle** is new each day, and suits your rating. The flame counts how many days in a row you have solved it.</source>
        <translation>Das **Rätsel des Tages** ist jeden Tag neu und passt zu deiner Wertung. Die Flamme zählt, an wie vielen Tagen in Folge du es gelöst hast.</translation>
    </message>
    <message>
        <source>**From your games** makes puzzles out of your own mistakes, once you have opened the [review](review.md) of those games.</source>
        <translation>**Aus deinen Partien** macht Rätsel aus deinen eigenen Fehlern, sobald du die [Auswertung](review.md) dieser Partien geöffnet hast.</translation>
    </message>
    <message>
        <source>Help during a game</source>
        <translation>Hilfe während der Partie</translation>
    </message>
    <message>
        <source>Sage gives a hint, and a ! shows a threat.</source>
        <translation>Sage gibt einen Tipp, und ein ! zeigt eine Drohung.</translation>
    </message>
    <message>
        <source>**Hint** tells you a little more each time that you click it: first the idea, then the square, and then how the game could go on.</source>
        <translation>**Tipp** verrät dir bei jedem Klick ein bisschen mehr: erst die Idee, dann das Feld und dann, wie es weitergehen könnte.</translation>
    </message>
    <message>
        <source>**Learn &gt; Show Threats** puts a **!** on every square where someone could win with their next mark, in that player’s colour.</source>
        <translation>**Lernen &gt; Drohungen zeigen** setzt ein **!** auf jedes Feld, auf dem jemand mit dem nächsten Zeichen gewinnen könnte, in dessen Farbe.</translation>
    </message>
    <message>
        <source>In Ultimate, it also marks the squares that win a small board. A yellow **!** warns of a move that lets the other player win the game.</source>
        <translation>In Ultimate markiert es auch die Felder, die ein kleines Brett gewinnen. Ein gelbes **!** warnt vor einem Zug, nach dem die andere Seite die Partie gewinnen kann.</translation>
    </message>
    <message>
        <source>Going over a game</source>
        <translation>Eine Partie auswerten</translation>
    </message>
    <message>
        <source>When a game ends, the strip under the board says why it was won. To see more, choose **Learn &gt; Review This Game**. You can also review any game in [History](history.md).</source>
        <translation>Am Ende einer Partie sagt die Leiste unter dem Brett, warum sie gewonnen wurde. Willst du mehr sehen, wähle **Lernen &gt; Partie auswerten**. Du kannst auch jede Partie im [Verlauf](history.md) auswerten.</translation>
    </message>
    <message>
        <source>Sage goes over a moment that decided the game.</source>
        <translation>Sage erklärt einen Moment, der die Partie entschieden hat.</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>Die Auswertung</translation>
    </message>
    <message>
        <source>Sage picks up to three moments that mattered, and replays each a step at a time. On the board, a **?** marks a mistake, a tick marks the better move, and a star marks a fine move. Faint marks with numbers show what could have come next.</source>
        <translation>Sage sucht bis zu drei wichtige Momente aus und spielt jeden Schritt für Schritt nach. Auf dem Brett steht ein **?** für einen Fehler, ein Haken für den besseren Zug und ein Stern für einen starken Zug. Blasse Zeichen mit Zahlen zeigen, wie es hätte weitergehen können.</translation>
    </message>
    <message>
        <source>**Try it yourself** lets you look for the better move, and then play on from there against a robot.</source>
        <translation>Mit **Probier es selbst** suchst du den besseren Zug und spielst dann von dort gegen einen Roboter weiter.</translation>
    </message>
    <message>
        <source>The graph shows how your chances rose and fell. Click it to go to any move. **Details** lists everything that Sage found.</source>
        <translation>Die Kurve zeigt, wie deine Chancen gestiegen und gefallen sind. Klicke darauf, um zu einem Zug zu springen. **Details** zeigt alles, was Sage gefunden hat.</translation>
    </message>
    <message>
        <source>Looking back and trying other moves</source>
        <translation>Zurückschauen und andere Züge probieren</translation>
    </message>
    <message>
        <source>Open **Moves** beside the board, and click a move to see the board as it was. This takes nothing back, and **Back to game** returns you to the present.</source>
        <translation>Öffne **Züge** neben dem Brett und klicke auf einen Zug, um das Brett von damals zu sehen. Dabei wird nichts zurückgenommen, und **Zur Partie** bringt dich wieder ins Jetzt.</translation>
    </message>
    <message>
        <source>If you play a different move from there, you start a variation, and the old moves are kept. In the list, `+1` marks a move in whose place another was tried. The **Move** menu switches between them. Variations never change the result of a finished game.</source>
        <translation>Spielst du von dort einen anderen Zug, beginnt eine Variante, und die alten Züge bleiben erhalten. In der Liste steht `+1` bei einem Zug, an dessen Stelle ein anderer probiert wurde. Im Menü **Zug** wechselst du zwischen ihnen. Varianten ändern nie das Ergebnis einer beendeten Partie.</translation>
    </message>
    <message>
        <source>While you look back, you can write a comment on a move, or right-click a square to label it.</source>
        <translation>Beim Zurückschauen kannst du einen Kommentar zu einem Zug schreiben oder ein Feld mit einem Rechtsklick markieren.</translation>
    </message>
    <message>
        <source>Asking for the best moves</source>
        <translation>Nach den besten Zügen fragen</translation>
    </message>
    <message>
        <source>In a game for two, **Learn &gt; Analysis** shows the three best moves. **W3** means a certain win in three moves, and **L2** a certain loss in two. A percentage is only an estimate, in which 50% is an even game.</source>
        <translation>In einer Partie zu zweit zeigt **Lernen &gt; Analyse** die drei besten Züge. **S3** heißt sicherer Sieg in drei Zügen und **N2** sichere Niederlage in zwei. Prozentwerte sind nur geschätzt, und 50 % heißt ausgeglichen.</translation>
    </message>
    <message>
        <source>To study a position from a book, choose **Learn &gt; Set Up a Position**. Put the marks down, say whose turn it is, and click **Play** or **Analyse**.</source>
        <translation>Um eine Stellung aus einem Buch zu untersuchen, wähle **Lernen &gt; Stellung aufbauen**. Setze die Zeichen, gib an, wer dran ist, und klicke auf **Spielen** oder **Analyse**.</translation>
    </message>
    <message>
        <source>History and Standings</source>
        <translation>Verlauf und Tabelle</translation>
    </message>
    <message>
        <source>TicTac keeps your games by itself. You will find both **History** and **Standings** at the left of Home.</source>
        <translation>TicTac bewahrt deine Partien von selbst auf. **Verlauf** und **Tabelle** findest du links auf der Startseite.</translation>
    </message>
    <message>
        <source>Finding an old game</source>
        <translation>Eine alte Partie finden</translation>
    </message>
    <message>
        <source>History lists your games, the newest first. The buttons at the top narrow the list by player, game or result, and you can search for a name or a comment.</source>
        <translation>Der Verlauf zeigt deine Partien, die neueste zuerst. Die Knöpfe oben filtern die Liste nach Spieler, Spiel oder Ergebnis, und du kannst nach einem Namen oder Kommentar suchen.</translation>
    </message>
    <message>
        <source>Select a game to open it, [review it](review.md) or delete it. An unfinished game goes on from where it stopped. A deleted game no longer counts in the standings, but the stars that it earned stay.</source>
        <translation>Wähle eine Partie aus, um sie zu öffnen, [auszuwerten](review.md) oder zu löschen. Eine nicht beendete Partie geht dort weiter, wo sie aufgehört hat. Eine gelöschte Partie zählt nicht mehr für die Tabelle, aber ihre Sterne bleiben.</translation>
    </message>
    <message>
        <source>Games from other people’s files are listed apart, under **Imported games**. They never change your standings.</source>
        <translation>Partien aus den Dateien anderer Leute stehen getrennt, unter **Importierte Partien**. Sie ändern deine Tabelle nie.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Standings shows who has won most.</source>
        <translation>Die Tabelle zeigt, wer am meisten gewonnen hat.</translation>
    </message>
    <message>
        <source>Games **Between people** and games **Against robots** are counted apart, so beating Pip a hundred times does not make anyone the family champion.</source>
        <translation>Partien **Unter Menschen** und Partien **Gegen Roboter** werden getrennt gezählt. Wer Pip hundertmal schlägt, ist also noch lange nicht Familienmeister.</translation>
    </message>
    <message>
        <source>A game of two people and a robot counts in both lists, but between people only if it was a draw or one of the two beat the other. The cup for a match with a robot counts between people if its champion also won the most games between the people.</source>
        <translation>Eine Partie mit zwei Menschen und einem Roboter zählt in beiden Listen, unter Menschen aber nur, wenn sie unentschieden war oder einer der beiden den anderen geschlagen hat. Der Pokal für ein Match mit einem Roboter zählt unter Menschen, wenn der Sieger auch die meisten Partien unter den Menschen gewonnen hat.</translation>
    </message>
    <message>
        <source>Click a player to see how they have done against each rival, and how their [rating](ladder.md#ratings) has changed. The dashed lines in the graph are the ratings of the robots.</source>
        <translation>Klicke auf einen Spieler, um seine Ergebnisse gegen jeden Gegner zu sehen und wie sich seine [Wertung](ladder.md#ratings) verändert hat. Die gestrichelten Linien sind die Wertungen der Roboter.</translation>
    </message>
    <message>
        <source>Saving and sharing</source>
        <translation>Speichern und teilen</translation>
    </message>
    <message>
        <source>Your games are already kept in [History](history.md). You only need a file to give a game to someone else, or to use it in another program. Everything for that is in the **File** menu.</source>
        <translation>Deine Partien stehen schon im [Verlauf](history.md). Eine Datei brauchst du nur, um jemandem eine Partie zu geben oder sie in einem anderen Programm zu nutzen. Alles dafür steht im Menü **Datei**.</translation>
    </message>
    <message>
        <source>Sending a game</source>
        <translation>Eine Partie verschicken</translation>
    </message>
    <message>
        <source>**Save** writes a `.tictac` file, which holds the whole game with its comments and variations.</source>
        <translation>**Speichern** schreibt eine `.tictac`-Datei mit der ganzen Partie, ihren Kommentaren und Varianten.</translation>
    </message>
    <message>
        <source>**Copy Game as Text** copies the moves, so that you can paste them into a message.</source>
        <translation>**Partie als Text kopieren** kopiert die Züge, damit du sie in eine Nachricht einfügen kannst.</translation>
    </message>
    <message>
        <source>**Copy Board as Picture** copies the board as you see it.</source>
        <translation>**Brett als Bild kopieren** kopiert das Brett so, wie du es siehst.</translation>
    </message>
    <message>
        <source>**Export** saves the board as a PNG or SVG picture. It also writes five in a row as SGF or PSQ, which other programs can read.</source>
        <translation>**Exportieren** speichert das Brett als PNG- oder SVG-Bild. Fünf in einer Reihe schreibt es auch als SGF oder PSQ, was andere Programme lesen können.</translation>
    </message>
    <message>
        <source>Opening a game</source>
        <translation>Eine Partie öffnen</translation>
    </message>
    <message>
        <source>Choose **Open**, or drop a file on the window. Besides its own files, TicTac reads SGF, PSQ and RenLib files, and records from PlayOK and renju.net.</source>
        <translation>Wähle **Öffnen** oder zieh eine Datei auf das Fenster. Außer seinen eigenen Dateien liest TicTac SGF-, PSQ- und RenLib-Dateien sowie Partien von PlayOK und renju.net.</translation>
    </message>
    <message>
        <source>**Paste Game** reads a game that you have copied, even a plain list of moves such as `b2 a1 c3`. If it is not clear which game the moves belong to, TicTac asks you.</source>
        <translation>**Partie einfügen** liest eine Partie, die du kopiert hast, sogar eine einfache Zugliste wie `b2 a1 c3`. Ist nicht klar, zu welchem Spiel die Züge gehören, fragt TicTac dich.</translation>
    </message>
    <message>
        <source>If a file has a fault, TicTac says where it is and offers to open the moves before it.</source>
        <translation>Hat eine Datei einen Fehler, sagt TicTac, wo er steckt, und bietet an, die Züge davor zu öffnen.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>TicTac keeps everything on your own computer. There is no account, and nothing is sent over the internet. So make a backup now and then, and keep it somewhere else.</source>
        <translation>TicTac speichert alles auf deinem eigenen Computer. Es gibt kein Konto, und nichts wird ins Internet geschickt. Mach also ab und zu eine Sicherung und bewahre sie woanders auf.</translation>
    </message>
    <message>
        <source>Choose **File &gt; Back Up**. This writes one file with all your players, games, stars, lessons and settings.</source>
        <translation>Wähle **Datei &gt; Sicherung erstellen**. Das schreibt eine Datei mit allen Spielern, Partien, Sternen, Lektionen und Einstellungen.</translation>
    </message>
    <message>
        <source>Moving to another computer</source>
        <translation>Auf einen anderen Computer umziehen</translation>
    </message>
    <message>
        <source>On the old computer, choose **File &gt; Back Up**.</source>
        <translation>Wähle auf dem alten Computer **Datei &gt; Sicherung erstellen**.</translation>
    </message>
    <message>
        <source>Copy the file to the new computer, and install TicTac there.</source>
        <translation>Kopiere die Datei auf den neuen Computer und installiere dort TicTac.</translation>
    </message>
    <message>
        <source>On the new computer, choose **File &gt; Restore** and pick the file.</source>
        <translation>Wähle auf dem neuen Computer **Datei &gt; Wiederherstellen** und dann die Datei.</translation>
    </message>
    <message>
        <source>TicTac shows what the file holds. Tick **Use its settings too** if you want them, and click **Restore**.</source>
        <translation>TicTac zeigt, was in der Datei steckt. Setze einen Haken bei **Auch die Einstellungen übernehmen**, wenn du sie haben willst, und klicke auf **Wiederherstellen**.</translation>
    </message>
    <message>
        <source>Restoring adds to what is already there. Nothing is lost, and doing it twice does no harm.</source>
        <translation>Beim Wiederherstellen kommt alles zum Vorhandenen hinzu. Nichts geht verloren, und es schadet nicht, es zweimal zu tun.</translation>
    </message>
    <message>
        <source>If a different player on the new computer has the same name, the one from the backup gets a number, as in “Fox 2”. If they are really one person, merge them under **Edit players** at Home.</source>
        <translation>Hat auf dem neuen Computer ein anderer Spieler denselben Namen, bekommt der aus der Sicherung eine Nummer, wie in „Fuchs 2“. Sind beide eigentlich eine Person, vereine sie auf der Startseite unter **Spieler ändern**.</translation>
    </message>
    <message>
        <source>Outside engines are not part of a backup, so add them again in [Settings](settings.md#outside-engines).</source>
        <translation>Fremde Engines gehören nicht zur Sicherung. Füge sie also in den [Einstellungen](settings.md#outside-engines) neu hinzu.</translation>
    </message>
    <message>
        <source>If something goes wrong</source>
        <translation>Wenn etwas schiefgeht</translation>
    </message>
    <message>
        <source>TicTac also keeps a few recent copies of your history. If the history is ever damaged, it repairs it from those copies and tells you what came back. They are on the same disk, so they do not replace a backup.</source>
        <translation>TicTac bewahrt auch ein paar neuere Kopien deines Verlaufs auf. Ist der Verlauf einmal beschädigt, repariert es ihn damit und sagt dir, was wieder da ist. Die Kopien liegen auf demselben Laufwerk, ersetzen also keine Sicherung.</translation>
    </message>
    <message>
        <source>Your data is in the folder below. Never let two computers use one such folder at the same time. To erase all players and games, close TicTac and delete the folder.</source>
        <translation>Deine Daten liegen im Ordner unten. Lass nie zwei Computer gleichzeitig denselben Ordner benutzen. Um alle Spieler und Partien zu löschen, schließe TicTac und lösche den Ordner.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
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
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Click **Settings** at the bottom left of Home, or press &lt;kbd&gt;Ctrl+,&lt;/kbd&gt; at any time. Every change takes effect at once, and your game carries on.</source>
        <translation>Klicke unten links auf der Startseite auf **Einstellungen** oder drücke jederzeit &lt;kbd&gt;Ctrl+,&lt;/kbd&gt;. Jede Änderung wirkt sofort, und deine Partie geht weiter.</translation>
    </message>
    <message>
        <source>The four tables are Toy, Paper, Chalk and Wood.</source>
        <translation>Die vier Tische heißen Spielzeug, Papier, Kreide und Holz.</translation>
    </message>
    <message>
        <source>How it looks</source>
        <translation>Wie es aussieht</translation>
    </message>
    <message>
        <source>**Table** changes the look of the board and the sound of a move. On Wood, five in a row is played with stones: X is black and O is white.</source>
        <translation>**Tisch** ändert das Aussehen des Bretts und den Klang der Züge. Auf Holz spielt man Fünf in einer Reihe mit Steinen: X ist Schwarz und O ist Weiß.</translation>
    </message>
    <message>
        <source>**Theme** makes the app light, dark or high in contrast. In high contrast, every table is drawn plain.</source>
        <translation>**Design** macht die App hell, dunkel oder kontrastreich. Bei hohem Kontrast ist jeder Tisch schlicht.</translation>
    </message>
    <message>
        <source>**Text size** makes all the writing larger.</source>
        <translation>**Textgröße** macht die ganze Schrift größer.</translation>
    </message>
    <message>
        <source>**Language** offers English, German, Spanish and French. At first TicTac follows your system. The translations were made by a language model.</source>
        <translation>**Sprache** bietet Englisch, Deutsch, Spanisch und Französisch. Am Anfang folgt TicTac deinem System. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Wie es sich spielt</translation>
    </message>
    <message>
        <source>**Placing** decides whether one click places a mark, or only selects the square. Selecting first prevents slips by small hands and on a touch screen.</source>
        <translation>**Setzen** bestimmt, ob ein Klick gleich ein Zeichen setzt oder das Feld nur auswählt. Erst auswählen verhindert Versehen, bei kleinen Händen und auf einem Touchscreen.</translation>
    </message>
    <message>
        <source>**Animations** can be turned off if you prefer a still screen.</source>
        <translation>**Animationen** kannst du ausschalten, wenn du ein ruhiges Bild lieber magst.</translation>
    </message>
    <message>
        <source>**Play sounds** and **Volume** control the sound.</source>
        <translation>**Töne abspielen** und **Lautstärke** regeln den Ton.</translation>
    </message>
    <message>
        <source>**Sage thinks for** sets how long the strongest robot may take over a move. During a game, **Move now** hurries any robot.</source>
        <translation>**Sage überlegt** legt fest, wie lange der stärkste Roboter für einen Zug brauchen darf. Während der Partie treibt **Jetzt ziehen** jeden Roboter zur Eile.</translation>
    </message>
    <message>
        <source>Outside engines</source>
        <translation>Fremde Engines</translation>
    </message>
    <message>
        <source>An engine is a separate program that plays five in a row. TicTac can run those that follow the Gomocup protocol. Click **Outside engines**, then **Add**, and pick the program. Only add programs that you trust.</source>
        <translation>Eine Engine ist ein eigenes Programm, das Fünf in einer Reihe spielt. TicTac kann solche starten, die das Gomocup-Protokoll sprechen. Klicke auf **Fremde Engines**, dann auf **Hinzufügen**, und wähle das Programm. Füge nur Programme hinzu, denen du vertraust.</translation>
    </message>
    <message>
        <source>The engine then appears beside the robots whenever two play five in a row. If it crashes or makes an illegal move, TicTac tells you and pauses the game.</source>
        <translation>Die Engine steht dann neben den Robotern, wenn zwei Fünf in einer Reihe spielen. Stürzt sie ab oder macht sie einen unerlaubten Zug, sagt TicTac es dir und hält die Partie an.</translation>
    </message>
    <message>
        <source>Keys and access</source>
        <translation>Tasten und Barrierefreiheit</translation>
    </message>
    <message>
        <source>You can do everything without a mouse. &lt;kbd&gt;Tab&lt;/kbd&gt; moves from one control to the next, and the menus show their shortcuts.</source>
        <translation>Alles geht auch ohne Maus. &lt;kbd&gt;Tab&lt;/kbd&gt; springt von einem Knopf oder Feld zum nächsten, und die Menüs zeigen ihre Tastenkürzel.</translation>
    </message>
    <message>
        <source>Select a square with the arrow keys, or type its name, such as `c3`. Then press &lt;kbd&gt;Enter&lt;/kbd&gt; to place your mark, or &lt;kbd&gt;Esc&lt;/kbd&gt; to cancel.</source>
        <translation>Wähle ein Feld mit den Pfeiltasten aus oder tippe seinen Namen, etwa `c3`. Drücke dann &lt;kbd&gt;Enter&lt;/kbd&gt; zum Setzen oder &lt;kbd&gt;Esc&lt;/kbd&gt; zum Abbrechen.</translation>
    </message>
    <message>
        <source>To choose a line in Line choice, type its letter or number and press &lt;kbd&gt;Enter&lt;/kbd&gt;. The left and right arrows also select a column, and the up and down arrows a row. In Drop four, you only need to select a column.</source>
        <translation>Um bei Linienwahl eine Linie zu wählen, tippe ihren Buchstaben oder ihre Zahl und drücke &lt;kbd&gt;Enter&lt;/kbd&gt;. Die Pfeile nach links und rechts wählen auch eine Spalte aus, die nach oben und unten eine Zeile. Bei „Vier fallen“ musst du nur eine Spalte auswählen.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Redo that move</source>
        <translation>Diesen Zug wiederholen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Get a hint</source>
        <translation>Einen Tipp holen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+I&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+I&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Drohungen zeigen oder verbergen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+T&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+T&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+P&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+P&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Hurry a robot</source>
        <translation>Einen Roboter antreiben</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+G&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+G&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Start the next game</source>
        <translation>Die nächste Partie starten</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+R&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+R&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Die Partie auswerten</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+E&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+E&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Look one move back</source>
        <translation>Einen Zug zurückschauen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Left&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Left&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Look one move forward</source>
        <translation>Einen Zug weiterschauen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Right&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Right&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Leave a lesson, puzzle or review</source>
        <translation>Lektion, Rätsel oder Auswertung verlassen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+W&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+W&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Zur Startseite</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+N&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+N&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Turn the sound on or off</source>
        <translation>Ton an- oder ausschalten</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Shift+M&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Shift+M&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Mit einem Screenreader</translation>
    </message>
    <message>
        <source>Every square is a button with a name such as “c3, empty” or “c3, X”. The arrow keys also visit taken squares, so you can read the whole board. Every move, chosen line and result is announced, and so is the reason when a move is refused.</source>
        <translation>Jedes Feld ist ein Knopf mit einem Namen wie „c3, leer“ oder „c3, X“. Die Pfeiltasten besuchen auch besetzte Felder, du kannst also das ganze Brett lesen. Jeder Zug, jede gewählte Linie und jedes Ergebnis wird angesagt, und auch der Grund, wenn ein Zug abgelehnt wird.</translation>
    </message>
    <message>
        <source>A square’s description tells you more. In Ultimate it says where a mark would send the other player, in Drop four where a piece would land, and in Vanishing whether the mark goes next. In Drop four, the down arrow reads down a column.</source>
        <translation>Die Beschreibung eines Feldes verrät mehr. Bei Ultimate sagt sie, wohin ein Zeichen den anderen schicken würde, bei „Vier fallen“, wo ein Stein landen würde, und bei „Verschwinden“, ob das Zeichen als Nächstes geht. Bei „Vier fallen“ liest der Pfeil nach unten eine Spalte von oben nach unten vor.</translation>
    </message>
    <message>
        <source>Support for screen readers has been tested on Linux, but not yet on Windows or macOS. For larger text and high contrast, see [Settings](settings.md).</source>
        <translation>Die Unterstützung für Screenreader wurde unter Linux getestet, aber noch nicht unter Windows oder macOS. Größere Schrift und hohen Kontrast findest du in den [Einstellungen](settings.md).</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation>Diese Partie ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>The history has just been repaired. Try again.</source>
        <translation>Der Verlauf wurde gerade repariert. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The history, {file}, is from a newer version of TicTac.</source>
        <translation>Der Verlauf ({file}) stammt von einer neueren TicTac-Version.</translation>
    </message>
    <message>
        <source>That game is damaged in the history, {file}.</source>
        <translation>Diese Partie ist im Verlauf ({file}) beschädigt.</translation>
    </message>
    <message>
        <source>The history, {file}, is locked by another program.</source>
        <translation>Der Verlauf ({file}) ist von einem anderen Programm gesperrt.</translation>
    </message>
    <message>
        <source>The history, {file}, is on a disk that is full or failing.</source>
        <translation>Der Verlauf ({file}) liegt auf einem vollen oder defekten Laufwerk.</translation>
    </message>
    <message>
        <source>The history, {file}, is read-only or cannot be opened.</source>
        <translation>Der Verlauf ({file}) ist schreibgeschützt oder lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The history, {file}, holds a value that cannot be read.</source>
        <translation>Der Verlauf, {file}, enthält einen Wert, der nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Führt</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) won</source>
        <translation>
            <numerusform>%n Match gewonnen</numerusform>
            <numerusform>%n Matches gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Won {wins} · Drawn {draws} · Lost {losses}</source>
        <translation>Siege {wins} · Unentschieden {draws} · Niederlagen {losses}</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n Unentschieden</numerusform>
            <numerusform>%n Unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>A damaged game</source>
        <translation>Eine beschädigte Partie</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>{count} different games</source>
        <translation>{count} verschiedene Spiele</translation>
    </message>
    <message>
        <source>Game {number} · {kind}</source>
        <translation>Partie {number} · {kind}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>three players</source>
        <translation>drei Spieler</translation>
    </message>
    <message>
        <source>{one} and {other} won</source>
        <translation>{one} und {other} gewannen</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} gewann</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>the board was full</source>
        <translation>das Brett war voll</translation>
    </message>
    <message>
        <source>agreed by the players</source>
        <translation>von den Spielern vereinbart</translation>
    </message>
    <message>
        <source>{name} gave up</source>
        <translation>{name} gab auf</translation>
    </message>
    <message>
        <source>{name} ran out of time</source>
        <translation>{name} hatte keine Zeit mehr</translation>
    </message>
    <message>
        <source>out of time, but no loss was possible</source>
        <translation>Zeit abgelaufen, aber keine Niederlage möglich</translation>
    </message>
    <message>
        <source>{name} broke a rule</source>
        <translation>{name} verstieß gegen eine Regel</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n Zeichen</numerusform>
            <numerusform>%n Zeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>%n Sieg in Folge!</numerusform>
            <numerusform>%n Siege in Folge!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n win(s)</source>
        <translation>
            <numerusform>Beste Serie: %n Sieg</numerusform>
            <numerusform>Beste Serie: %n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>That player is no longer saved.</source>
        <translation>Dieser Spieler ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>{one} and {other} have played each other, so they are two people.</source>
        <translation>{one} und {other} haben gegeneinander gespielt, also sind es zwei Personen.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Ein Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Es gibt schon einen Spieler namens {name}.</translation>
    </message>
    <message>
        <source>the same position three times</source>
        <translation>dreimal dieselbe Stellung</translation>
    </message>
    <message>
        <source>every board was closed</source>
        <translation>alle Bretter waren fertig</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
</context>
<context>
    <name>HistoryRoom</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Keine Partie passt</translation>
    </message>
    <message>
        <source>Try fewer filters.</source>
        <translation>Probier es mit weniger Filtern.</translation>
    </message>
    <message>
        <source>Each game is kept here when it ends, or when you start another.</source>
        <translation>Jede Partie landet hier, wenn sie endet oder du eine neue beginnst.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good?</source>
        <translation>
            <numerusform>%n Partie endgültig löschen?</numerusform>
            <numerusform>%n Partien endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>The game on the board will be cleared too.</source>
        <translation>Die Partie auf dem Brett wird auch gelöscht.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Change robot</source>
        <translation>Roboter wechseln</translation>
    </message>
    <message>
        <source>Edit players</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>New to it? Take the lesson</source>
        <translation>Neu für dich? Zur Lektion</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>It takes two. Pick someone to take this guest’s seat.</source>
        <translation>Es braucht zwei. Wähle jemanden für den Platz dieses Gastes.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
</context>
<context>
    <name>Honours</name>
    <message>
        <source>Giant-killer: {player}</source>
        <translation>Favoritenschreck: {player}</translation>
    </message>
    <message>
        <source>The only one to beat {champion}</source>
        <translation>Einziger Sieg über {champion}</translation>
    </message>
    <message>
        <source>Comeback: {player}</source>
        <translation>Aufholjagd: {player}</translation>
    </message>
    <message numerus="yes">
        <source>Was %n win(s) behind</source>
        <translation>
            <numerusform>Lag %n Sieg zurück</numerusform>
            <numerusform>Lag %n Siege zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win: {player}</source>
        <translation>Blitzsieg: {player}</translation>
    </message>
    <message numerus="yes">
        <source>In just %n turn(s)</source>
        <translation>
            <numerusform>In nur %n Zug</numerusform>
            <numerusform>In nur %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hot streak: {player}</source>
        <translation>Siegesserie: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n Sieg in Folge</numerusform>
            <numerusform>%n Siege in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start: {player}</source>
        <translation>Blitzstart: {player}</translation>
    </message>
    <message>
        <source>Won the very first game</source>
        <translation>Gleich die erste Partie gewonnen</translation>
    </message>
    <message>
        <source>Unbeaten: {player}</source>
        <translation>Ungeschlagen: {player}</translation>
    </message>
    <message>
        <source>Did not lose a single game</source>
        <translation>Keine einzige Partie verloren</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Next: {robot}, for {stars}</source>
        <translation>Als Nächstes: {robot}, {stars}</translation>
    </message>
    <message>
        <source>{robot}, at {stars}</source>
        <translation>{robot}, {stars}</translation>
    </message>
    <message>
        <source>Your last game lost its star.</source>
        <translation>Die letzte Partie gibt keinen Stern.</translation>
    </message>
    <message>
        <source>This star is yours already. You start.</source>
        <translation>Diesen Stern hast du schon. Du fängst an.</translation>
    </message>
    <message>
        <source>Nobody can win here: a draw without a hint or Undo will do.</source>
        <translation>Hier kann niemand gewinnen: Unentschieden ohne Tipp und Rückgängig reicht.</translation>
    </message>
    <message>
        <source>Win without a hint or Undo. You start.</source>
        <translation>Gewinne ohne Tipp und Rückgängig. Du fängst an.</translation>
    </message>
    <message>
        <source>Guests share their stars, and have no rating.</source>
        <translation>Gäste teilen ihre Sterne und haben keine Wertung.</translation>
    </message>
    <message>
        <source>This game does not change your rating.</source>
        <translation>Diese Partie ändert deine Wertung nicht.</translation>
    </message>
    <message>
        <source>These ratings were measured in {game}.</source>
        <translation>Diese Wertungen wurden in {game} gemessen.</translation>
    </message>
    <message>
        <source>Your first game without help gives you a rating.</source>
        <translation>Deine erste Partie ohne Hilfe bringt dir eine Wertung.</translation>
    </message>
    <message>
        <source>You are rated {rating}. More games will tell.</source>
        <translation>Deine Wertung: {rating}. Spiel weiter!</translation>
    </message>
    <message>
        <source>You are rated {rating}, so you are the favourite.</source>
        <translation>Deine Wertung ist {rating}: Du hast gute Chancen.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so it should be close.</source>
        <translation>Deine Wertung ist {rating}: Das wird knapp.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so a win would be a feat.</source>
        <translation>Deine Wertung ist {rating}: Ein Sieg wäre ein Kunststück.</translation>
    </message>
</context>
<context>
    <name>LadderCommands</name>
    <message>
        <source>Play the Chosen Rung</source>
        <translation>Gewählte Sprosse spielen</translation>
    </message>
    <message>
        <source>Play the Next Rung</source>
        <translation>Nächste Sprosse spielen</translation>
    </message>
    <message>
        <source>With a hint, this game cannot earn the star.</source>
        <translation>Mit einem Tipp gibt es für diese Partie keinen Stern.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>After an Undo, this game cannot earn the star.</source>
        <translation>Nach „Rückgängig“ gibt es für diese Partie keinen Stern.</translation>
    </message>
    <message>
        <source>Undo anyway</source>
        <translation>Trotzdem zurück</translation>
    </message>
    <message>
        <source>Keep the star</source>
        <translation>Lieber den Stern</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Climb the ladder</source>
        <translation>Erklimm die Leiter</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Who is climbing?</source>
        <translation>Wer klettert?</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try again without help.</source>
        <translation>Versuch es nochmal ohne Hilfe.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nochmal</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Next up: {players}</source>
        <translation>Danach: {players}</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Click a name to skip a turn, sit out or come back</source>
        <translation>Klicke auf einen Namen: aussetzen, pausieren oder zurückkommen</translation>
    </message>
    <message>
        <source>skips a turn</source>
        <translation>setzt aus</translation>
    </message>
    <message>
        <source>away</source>
        <translation>pausiert</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>spielt</translation>
    </message>
    <message>
        <source>next</source>
        <translation>gleich dran</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Zurückkommen</translation>
    </message>
    <message>
        <source>Skip a turn</source>
        <translation>Einmal aussetzen</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Pausieren</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>&amp;Drohungen zeigen</translation>
    </message>
    <message>
        <source>Revie&amp;w This Game</source>
        <translation>Parti&amp;e auswerten</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>Lesson on the Chosen Game</source>
        <translation>Lektion zum gewählten Spiel</translation>
    </message>
    <message>
        <source>Play This Lesson’s Game</source>
        <translation>Das Spiel dieser Lektion spielen</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>LearnerCard</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>LearnerRow</name>
    <message>
        <source>Who is learning?</source>
        <translation>Wer lernt?</translation>
    </message>
    <message>
        <source>Claim earlier progress…</source>
        <translation>Alten Stand übernehmen…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Some earlier progress has no owner ({earned}). Is it {player}’s?</source>
        <translation>Früherer Fortschritt gehört noch niemandem ({earned}). Gehört er {player}?</translation>
    </message>
</context>
<context>
    <name>Leftovers</name>
    <message numerus="yes">
        <source>%n game(s) from another window moved to History.</source>
        <translation>
            <numerusform>%n Partie aus einem anderen Fenster ist jetzt im Verlauf.</numerusform>
            <numerusform>%n Partien aus einem anderen Fenster sind jetzt im Verlauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was damaged, and is kept as {file}.</source>
        <translation>{name} war beschädigt und wird als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>{name} was damaged. All the lessons and stars that could be read are kept, and so is the file, as {file}.</source>
        <translation>{name} war beschädigt. Alle lesbaren Lektionen und Sterne bleiben erhalten, ebenso die Datei, als {file}.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Vorheriger Schritt</translation>
    </message>
    <message>
        <source>That is the way!</source>
        <translation>Genau so!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Super!</translation>
    </message>
    <message>
        <source>Click the gold spot.</source>
        <translation>Klicke auf die goldene Stelle.</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>Zu den Rätseln</translation>
    </message>
    <message>
        <source>New Line choice game</source>
        <translation>Linienwahl spielen</translation>
    </message>
    <message>
        <source>New {size} game</source>
        <translation>Neue Partie auf {size}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>Lektion geschafft!</translation>
    </message>
    <message>
        <source>Task {number} of {count}</source>
        <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Gut gemacht</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>New Drop four game</source>
        <translation>„Vier fallen“ spielen</translation>
    </message>
    <message>
        <source>New Vanishing game</source>
        <translation>„Verschwinden“ spielen</translation>
    </message>
    <message>
        <source>New Ultimate game</source>
        <translation>Ultimate spielen</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>That square is free too, but for now take the centre, b2.</source>
        <translation>Das Feld ist auch frei, aber nimm erst einmal die Mitte, b2.</translation>
    </message>
    <message>
        <source>Take the corner c3</source>
        <translation>Nimm die Ecke c3</translation>
    </message>
    <message>
        <source>O has answered on a2, and it is your turn again. Take the corner c3, to line up two marks.</source>
        <translation>O hat auf a2 geantwortet, und du bist wieder dran. Nimm die Ecke c3, dann hast du zwei Zeichen in einer Reihe.</translation>
    </message>
    <message>
        <source>Look for the top right corner: column c, row 3.</source>
        <translation>Suche die Ecke oben rechts: Spalte c, Zeile 3.</translation>
    </message>
    <message>
        <source>Finish your three in a row</source>
        <translation>Mach deine Dreierreihe fertig</translation>
    </message>
    <message>
        <source>O did not notice! Three in a straight line wins. Finish yours.</source>
        <translation>O hat nichts gemerkt! Drei in einer geraden Reihe gewinnen. Mach deine fertig.</translation>
    </message>
    <message>
        <source>That makes no line of three. Follow your two marks down to the left.</source>
        <translation>Das ergibt keine Dreierreihe. Folge deinen zwei Zeichen nach links unten.</translation>
    </message>
    <message>
        <source>You won. A line can go across, up or diagonally.</source>
        <translation>Gewonnen! Eine Reihe kann waagerecht, senkrecht oder diagonal liegen.</translation>
    </message>
    <message>
        <source>That is all you need to play.</source>
        <translation>Mehr brauchst du zum Spielen nicht.</translation>
    </message>
    <message>
        <source>Block in time</source>
        <translation>Blocke rechtzeitig</translation>
    </message>
    <message>
        <source>Look at their marks too</source>
        <translation>Achte auch auf die anderen Zeichen</translation>
    </message>
    <message>
        <source>Stop O’s third mark</source>
        <translation>Verhindere das dritte O</translation>
    </message>
    <message>
        <source>Watch the other player too. O has two in a line. Stop the third.</source>
        <translation>Achte auch auf den anderen. O hat zwei in einer Reihe. Verhindere das dritte Zeichen.</translation>
    </message>
    <message>
        <source>Then O plays b1 and has all of column b.</source>
        <translation>Dann spielt O b1 und hat die ganze Spalte b.</translation>
    </message>
    <message>
        <source>Blocked. If the board fills up and nobody has a line, the game is a draw.</source>
        <translation>Geblockt. Wird das Brett voll und keiner hat eine Reihe, endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>Find the win for X</source>
        <translation>Finde den Sieg für X</translation>
    </message>
    <message>
        <source>The missing square is not always at the end of a line. Find the win for X.</source>
        <translation>Das fehlende Feld liegt nicht immer am Ende einer Reihe. Finde den Sieg für X.</translation>
    </message>
    <message>
        <source>Not yet three in a line. Look between your two marks.</source>
        <translation>Noch keine drei in einer Reihe. Schau zwischen deine zwei Zeichen.</translation>
    </message>
    <message>
        <source>Across, down and on the slant</source>
        <translation>Quer, längs und schräg</translation>
    </message>
    <message>
        <source>A bigger board asks for a longer run. X has three in a row, but on 6×6 the target is four. Make it four.</source>
        <translation>Ein größeres Brett verlangt eine längere Reihe. X hat drei in einer Reihe, aber auf 6×6 ist das Ziel vier. Mach vier daraus.</translation>
    </message>
    <message>
        <source>The fourth mark must carry on the same diagonal, at either end.</source>
        <translation>Das vierte Zeichen muss dieselbe Diagonale fortsetzen, egal an welchem Ende.</translation>
    </message>
    <message>
        <source>Four in a row wins on 6×6.</source>
        <translation>Vier in einer Reihe gewinnen auf 6×6.</translation>
    </message>
    <message>
        <source>Keep both ends open</source>
        <translation>Halte beide Enden offen</translation>
    </message>
    <message>
        <source>Three with two free ends wins</source>
        <translation>Drei mit zwei freien Enden gewinnen</translation>
    </message>
    <message>
        <source>Make three with two open ends</source>
        <translation>Bilde drei mit offenen Enden</translation>
    </message>
    <message>
        <source>Three in a row can be blocked. But not if both ends are open!</source>
        <translation>Drei in einer Reihe kann man blocken. Aber nicht, wenn beide Enden offen sind!</translation>
    </message>
    <message>
        <source>O can close only one end. Two ways to win at once are called a fork.</source>
        <translation>O kann nur ein Ende versperren. Zwei Wege zum Sieg auf einmal heißen Zwickmühle.</translation>
    </message>
    <message>
        <source>Close an end</source>
        <translation>Versperre ein Ende</translation>
    </message>
    <message>
        <source>Now O has two in row 3, with room at both ends. Do not wait for the third.</source>
        <translation>Jetzt hat O zwei in Zeile 3, mit Platz an beiden Enden. Warte nicht auf das dritte.</translation>
    </message>
    <message>
        <source>Then O makes three with two open ends. Place right next to O’s marks.</source>
        <translation>Dann bildet O drei mit zwei offenen Enden. Setze direkt neben die Zeichen von O.</translation>
    </message>
    <message>
        <source>With one end closed, O’s three would be easy to block.</source>
        <translation>Ist ein Ende zu, lassen sich drei O leicht blocken.</translation>
    </message>
    <message>
        <source>Cross two lines</source>
        <translation>Kreuze zwei Linien</translation>
    </message>
    <message>
        <source>One mark, two threats</source>
        <translation>Ein Zeichen, zwei Drohungen</translation>
    </message>
    <message>
        <source>Row 2 and column d each have a closed end. But they cross!</source>
        <translation>Zeile 2 und Spalte d sind je an einem Ende zu. Aber sie kreuzen sich!</translation>
    </message>
    <message>
        <source>Look where row 2 meets column d.</source>
        <translation>Schau, wo Zeile 2 auf Spalte d trifft.</translation>
    </message>
    <message>
        <source>Look at column d.</source>
        <translation>Schau auf Spalte d.</translation>
    </message>
    <message>
        <source>Look for a square that belongs to two of your lines.</source>
        <translation>Suche ein Feld, das zu zwei deiner Linien gehört.</translation>
    </message>
    <message>
        <source>Take the crossing</source>
        <translation>Nimm die Kreuzung</translation>
    </message>
    <message>
        <source>Now O has the two lines. Take the square where they cross.</source>
        <translation>Jetzt hat O die zwei Linien. Nimm das Feld, auf dem sie sich kreuzen.</translation>
    </message>
    <message>
        <source>One mark spoils both lines.</source>
        <translation>Ein Zeichen stoppt beide Linien.</translation>
    </message>
    <message>
        <source>Make five in a row</source>
        <translation>Bilde eine Fünferreihe</translation>
    </message>
    <message>
        <source>Four is only a threat</source>
        <translation>Vier sind nur eine Drohung</translation>
    </message>
    <message>
        <source>On 11×11 even four is not enough: the target is five. Finish the run.</source>
        <translation>Auf 11×11 reichen auch vier nicht: Das Ziel ist fünf. Mach die Reihe fertig.</translation>
    </message>
    <message>
        <source>O has closed the left end of your four in row 6. The right end is open.</source>
        <translation>O hat das linke Ende deiner vier Zeichen in Zeile 6 versperrt. Das rechte ist offen.</translation>
    </message>
    <message>
        <source>Five in a row wins on 11×11.</source>
        <translation>Fünf in einer Reihe gewinnen auf 11×11.</translation>
    </message>
    <message>
        <source>Win in column b</source>
        <translation>Gewinne in Spalte b</translation>
    </message>
    <message>
        <source>Four marks must stand side by side, in one straight line.</source>
        <translation>Vier Zeichen müssen direkt nebeneinander in einer geraden Linie stehen.</translation>
    </message>
    <message>
        <source>That is four marks in column b, but the gap at b3 breaks the run.</source>
        <translation>Das sind vier Zeichen in Spalte b, aber die Lücke auf b3 unterbricht die Reihe.</translation>
    </message>
    <message>
        <source>With the gap filled, the four marks are one run.</source>
        <translation>Die Lücke ist zu, und die vier Zeichen bilden eine Reihe.</translation>
    </message>
    <message>
        <source>Finish the line that can still win</source>
        <translation>Nimm die Linie, die noch gewinnt</translation>
    </message>
    <message>
        <source>X has three marks in row 3 and three in column d. Only one of these lines can still win. Finish it.</source>
        <translation>X hat drei Zeichen in Zeile 3 und drei in Spalte d. Nur eine dieser Linien kann noch gewinnen. Mach sie fertig.</translation>
    </message>
    <message>
        <source>Look for the three marks that have no O among them.</source>
        <translation>Suche die drei Zeichen, zwischen denen kein O steht.</translation>
    </message>
    <message>
        <source>That is four marks in row 3, but the O on c3 splits them for good.</source>
        <translation>Das sind vier Zeichen in Zeile 3, aber das O auf c3 trennt sie für immer.</translation>
    </message>
    <message>
        <source>An opponent’s mark cuts a line in two.</source>
        <translation>Ein gegnerisches Zeichen schneidet eine Linie in zwei Teile.</translation>
    </message>
    <message>
        <source>Find the one real win</source>
        <translation>Finde den einzigen echten Sieg</translation>
    </message>
    <message>
        <source>A run must be straight, and it stops at the edge of the board. Find the one real win.</source>
        <translation>Eine Reihe muss gerade sein und endet am Rand des Bretts. Finde den einzigen echten Sieg.</translation>
    </message>
    <message>
        <source>No straight four yet. Try the diagonals.</source>
        <translation>Noch keine gerade Viererreihe. Versuch es mit den Diagonalen.</translation>
    </message>
    <message>
        <source>A run cannot turn the corner from a3 to b1. Nor can it leave the board at f1 and come back in at a1.</source>
        <translation>Eine Reihe kann nicht von a3 nach b1 um die Ecke biegen. Sie kann das Brett auch nicht bei f1 verlassen und bei a1 zurückkommen.</translation>
    </message>
    <message>
        <source>Straight and unbroken, from a3 to d6.</source>
        <translation>Gerade und lückenlos, von a3 bis d6.</translation>
    </message>
    <message>
        <source>This is 6×6, where four wins. X has a3, b3 and d3. Win now.</source>
        <translation>Das ist 6×6, hier gewinnen vier. X hat a3, b3 und d3. Gewinne jetzt.</translation>
    </message>
    <message>
        <source>Row 3 has a gap between your marks. Fill it.</source>
        <translation>In Zeile 3 ist eine Lücke zwischen deinen Zeichen. Fülle sie.</translation>
    </message>
    <message>
        <source>Filling the gap joins four marks, and wins. Now see the same marks on 11×11.</source>
        <translation>Die gefüllte Lücke verbindet vier Zeichen und gewinnt. Sieh dir nun dieselben Zeichen auf 11×11 an.</translation>
    </message>
    <message>
        <source>Fill the gap</source>
        <translation>Fülle die Lücke</translation>
    </message>
    <message>
        <source>The same marks, but here five wins. Fill the gap again.</source>
        <translation>Dieselben Zeichen, aber hier gewinnen fünf. Fülle die Lücke noch einmal.</translation>
    </message>
    <message>
        <source>The gap is still at c3.</source>
        <translation>Die Lücke ist immer noch auf c3.</translation>
    </message>
    <message>
        <source>Make O pay</source>
        <translation>Nutze den Fehler von O</translation>
    </message>
    <message>
        <source>Four in a row is only a threat here. O has ignored it and played far away, on k11. Make O pay.</source>
        <translation>Vier in einer Reihe sind hier nur eine Drohung. O hat sie nicht beachtet und weit weg auf k11 gesetzt. Nutze das aus.</translation>
    </message>
    <message>
        <source>Your four in row 3 needs one more mark, at its open end.</source>
        <translation>Deine vier Zeichen in Zeile 3 brauchen noch eines, am offenen Ende.</translation>
    </message>
    <message>
        <source>O lost by ignoring the threat. Now change sides and do better.</source>
        <translation>O hat die Drohung nicht beachtet und verloren. Wechsle nun die Seite und mach es besser.</translation>
    </message>
    <message>
        <source>Stop X from winning</source>
        <translation>Lass X nicht gewinnen</translation>
    </message>
    <message>
        <source>You are O, and X has just made four in a row. Stop X from winning.</source>
        <translation>Du bist O, und X hat gerade vier in einer Reihe gemacht. Verhindere, dass X gewinnt.</translation>
    </message>
    <message>
        <source>Win with six</source>
        <translation>Gewinne mit sechs</translation>
    </message>
    <message>
        <source>Make two threats at once</source>
        <translation>Drohe zweimal auf einmal</translation>
    </message>
    <message>
        <source>They can only block one</source>
        <translation>Nur eins lässt sich blocken</translation>
    </message>
    <message>
        <source>Can you win now?</source>
        <translation>Kannst du jetzt gewinnen?</translation>
    </message>
    <message>
        <source>Can O win now?</source>
        <translation>Kann O jetzt gewinnen?</translation>
    </message>
    <message>
        <source>Take the other one</source>
        <translation>Nimm die andere</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>Baue eine Zwickmühle</translation>
    </message>
    <message>
        <source>Choose a safe line</source>
        <translation>Wähle eine sichere Linie</translation>
    </message>
    <message>
        <source>Never hand over a win</source>
        <translation>Verschenke keinen Sieg</translation>
    </message>
    <message>
        <source>Take C3</source>
        <translation>Nimm C3</translation>
    </message>
    <message>
        <source>Click the letter A</source>
        <translation>Klicke auf den Buchstaben A</translation>
    </message>
    <message>
        <source>Place anywhere in row 2</source>
        <translation>Setze irgendwo in Zeile 2</translation>
    </message>
    <message>
        <source>Give O a line that leads to your win</source>
        <translation>Gib O eine Linie, die dir den Sieg bringt</translation>
    </message>
    <message>
        <source>Your choice binds one player</source>
        <translation>Deine Wahl gilt nur für den nächsten Zug</translation>
    </message>
    <message>
        <source>Choose row 6 for O</source>
        <translation>Wähle Zeile 6 für O</translation>
    </message>
    <message>
        <source>Make exactly five</source>
        <translation>Bilde genau fünf</translation>
    </message>
    <message>
        <source>In Exactly five, six or more in a row is no win, and play goes on. X seems to have two ways to win. Only one is real.</source>
        <translation>Bei Genau fünf gewinnen sechs oder mehr nicht, und das Spiel geht weiter. X scheint auf zwei Arten gewinnen zu können. Nur eine ist echt.</translation>
    </message>
    <message>
        <source>Count the marks in column k.</source>
        <translation>Zähle die Zeichen in Spalte k.</translation>
    </message>
    <message>
        <source>That makes six, which is no win here.</source>
        <translation>Das ergibt sechs, und das gewinnt hier nicht.</translation>
    </message>
    <message>
        <source>Five, and not one more.</source>
        <translation>Fünf, und keins mehr.</translation>
    </message>
    <message>
        <source>Stop the real threat</source>
        <translation>Stoppe die echte Drohung</translation>
    </message>
    <message>
        <source>The same holds for O, so a gap that would make six needs no block.</source>
        <translation>Für O gilt dasselbe. Eine Lücke, die sechs ergäbe, musst du also nicht blockieren.</translation>
    </message>
    <message>
        <source>Where would O make exactly five?</source>
        <translation>Wo bekäme O genau fünf?</translation>
    </message>
    <message>
        <source>O would only make six there. Where would O make five?</source>
        <translation>Dort bekäme O nur sechs. Wo bekäme O fünf?</translation>
    </message>
    <message>
        <source>That was the only threat.</source>
        <translation>Das war die einzige Drohung.</translation>
    </message>
    <message>
        <source>Make four in row 4</source>
        <translation>Bilde einen Vierer in Zeile 4</translation>
    </message>
    <message>
        <source>In Renju, X may not make two open threes, two fours, or six in a row with one mark. Such squares have a sign: click j8 to see why. A single four is allowed.</source>
        <translation>Im Renju darf X mit einem Zeichen weder zwei offene Dreier noch zwei Vierer noch sechs in einer Reihe bilden. Solche Felder tragen ein Schild: Klicke auf j8, um den Grund zu sehen. Ein einzelner Vierer ist erlaubt.</translation>
    </message>
    <message>
        <source>Go on from the three marks in row 4.</source>
        <translation>Baue auf den drei Zeichen in Zeile 4 auf.</translation>
    </message>
    <message>
        <source>One four at a time is allowed, and so is a four with a three.</source>
        <translation>Ein Vierer allein ist erlaubt, und ein Vierer mit einem Dreier auch.</translation>
    </message>
    <message>
        <source>Make a four that X may not block</source>
        <translation>Bilde einen Vierer, den X nicht blockieren darf</translation>
    </message>
    <message>
        <source>You are O, and nothing is forbidden to you. X may not play j8. Make a four whose gap is just there.</source>
        <translation>Du bist O, und dir ist nichts verboten. X darf nicht auf j8 setzen. Bilde einen Vierer, dessen Lücke genau dort liegt.</translation>
    </message>
    <message>
        <source>Follow your diagonal, from h10 to l6.</source>
        <translation>Folge deiner Diagonale von h10 bis l6.</translation>
    </message>
    <message>
        <source>Then X simply blocks on k7.</source>
        <translation>Dann blockiert X einfach auf k7.</translation>
    </message>
    <message>
        <source>X could not block.</source>
        <translation>X konnte nicht blockieren.</translation>
    </message>
    <message>
        <source>The gap is on j8.</source>
        <translation>Die Lücke ist auf j8.</translation>
    </message>
    <message>
        <source>That is how O makes up for moving second.</source>
        <translation>So gleicht O aus, dass X anfängt.</translation>
    </message>
    <message>
        <source>Place a third mark that keeps it even</source>
        <translation>Setze ein drittes Zeichen, das ausgleicht</translation>
    </message>
    <message>
        <source>That is so good for X that the other player would take X.</source>
        <translation>Das ist so gut für X, dass dein Gegenüber X nehmen würde.</translation>
    </message>
    <message>
        <source>Now the other player takes X, or takes O, or places two more marks and lets you pick.</source>
        <translation>Jetzt nimmt dein Gegenüber X oder O, oder setzt zwei weitere Zeichen und lässt dich wählen.</translation>
    </message>
    <message>
        <source>Play on as O, beside your mark</source>
        <translation>Spiele als O weiter, neben deinem Zeichen</translation>
    </message>
    <message>
        <source>Say the other player took X. Then you are O, and O always moves next.</source>
        <translation>Angenommen, dein Gegenüber hat X genommen. Dann bist du O, und O zieht immer als Nächstes.</translation>
    </message>
    <message>
        <source>Stay next to h9.</source>
        <translation>Bleib neben h9.</translation>
    </message>
    <message>
        <source>From here it is an ordinary game.</source>
        <translation>Von hier an ist es eine gewöhnliche Partie.</translation>
    </message>
    <message>
        <source>Then X plays e3 and has five.</source>
        <translation>Dann spielt X e3 und hat fünf.</translation>
    </message>
    <message>
        <source>Make three in a row</source>
        <translation>Bilde eine Dreierreihe</translation>
    </message>
    <message>
        <source>Take turns, and spot a line</source>
        <translation>Abwechseln und Reihen entdecken</translation>
    </message>
    <message>
        <source>Take the centre, b2</source>
        <translation>Nimm die Mitte, b2</translation>
    </message>
    <message>
        <source>Two players take turns to put a mark on an empty square. X always starts, and you are X. Click the centre square, b2.</source>
        <translation>Zwei Spieler setzen abwechselnd ein Zeichen auf ein leeres Feld. X fängt immer an, und du bist X. Klicke auf das Feld in der Mitte, b2.</translation>
    </message>
    <message>
        <source>See which runs count</source>
        <translation>Sieh, welche Reihen zählen</translation>
    </message>
    <message>
        <source>Make four in a row</source>
        <translation>Bilde eine Viererreihe</translation>
    </message>
    <message>
        <source>Win now</source>
        <translation>Gewinne jetzt</translation>
    </message>
    <message>
        <source>Blocked. The edge closes the other end, so those four marks can never be five.</source>
        <translation>Geblockt. Der Rand versperrt das andere Ende, also können aus diesen vier Zeichen nie fünf werden.</translation>
    </message>
    <message>
        <source>X has two separate pairs in row 3. The target is four. Can X win now?</source>
        <translation>X hat zwei getrennte Paare in Zeile 3. Das Ziel ist vier. Kann X jetzt gewinnen?</translation>
    </message>
    <message>
        <source>Join the two pairs. It does not matter that this makes more than four.</source>
        <translation>Verbinde die beiden Paare. Es macht nichts, dass es dann mehr als vier sind.</translation>
    </message>
    <message>
        <source>From d3 to f3 is only three. Try joining the two pairs.</source>
        <translation>Von d3 bis f3 sind es nur drei. Verbinde lieber die beiden Paare.</translation>
    </message>
    <message>
        <source>Five in a row, where four was needed. A longer run wins just the same.</source>
        <translation>Fünf in einer Reihe, wo vier nötig waren. Eine längere Reihe gewinnt genauso.</translation>
    </message>
    <message>
        <source>One square in row 3 joins your three to your two.</source>
        <translation>Ein Feld in Zeile 3 verbindet deine drei Zeichen mit deinen zwei.</translation>
    </message>
    <message>
        <source>The target is the least you need, never the most.</source>
        <translation>Das Ziel sagt, wie viele du mindestens brauchst. Mehr dürfen es immer sein.</translation>
    </message>
    <message>
        <source>Before each move, ask two questions. First: can I win now? Only then: can they?</source>
        <translation>Stell dir vor jedem Zug zwei Fragen. Zuerst: Kann ich jetzt gewinnen? Erst dann: Kann es der andere?</translation>
    </message>
    <message>
        <source>O’s two marks do not touch. They are still a danger!</source>
        <translation>Die zwei O berühren sich nicht. Gefährlich sind sie trotzdem!</translation>
    </message>
    <message>
        <source>Then O fills the gap at b3 and wins.</source>
        <translation>Dann füllt O die Lücke auf b3 und gewinnt.</translation>
    </message>
    <message>
        <source>A square where someone can win is called a threat.</source>
        <translation>Ein Feld, auf dem jemand gewinnen kann, heißt Drohung.</translation>
    </message>
    <message>
        <source>A fork wins, because only one threat can be blocked.</source>
        <translation>Eine Zwickmühle gewinnt, denn nur eine Drohung lässt sich blocken.</translation>
    </message>
    <message>
        <source>Find a square that lines up with both of your marks.</source>
        <translation>Suche ein Feld, das mit jedem deiner zwei Zeichen auf einer Linie liegt.</translation>
    </message>
    <message>
        <source>That does not make two threats. Try column a.</source>
        <translation>Das sind keine zwei Drohungen. Versuch es in Spalte a.</translation>
    </message>
    <message>
        <source>Two threats! O cannot block both.</source>
        <translation>Zwei Drohungen! O kann nicht beide blocken.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Stoppe eine Zwickmühle</translation>
    </message>
    <message>
        <source>Spot the trap before it shuts</source>
        <translation>Sieh die Falle, bevor sie zuschnappt</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Stoppe die Zwickmühle</translation>
    </message>
    <message>
        <source>You are O. X could make a fork on b2. Take that square first.</source>
        <translation>Du bist O. X könnte auf b2 eine Zwickmühle bauen. Nimm das Feld zuerst.</translation>
    </message>
    <message>
        <source>X’s fork is on b2. Take it.</source>
        <translation>Die Zwickmühle von X liegt auf b2. Nimm das Feld.</translation>
    </message>
    <message>
        <source>Ask every turn: where could they make a fork?</source>
        <translation>Frag dich bei jedem Zug: Wo droht mir eine Zwickmühle?</translation>
    </message>
    <message>
        <source>Keep X busy</source>
        <translation>Halte X auf Trab</translation>
    </message>
    <message>
        <source>You are O. X could make a fork on a3 or on c1. You cannot take both. So make a threat that X must block somewhere else.</source>
        <translation>Du bist O. X könnte auf a3 oder c1 eine Zwickmühle bauen. Beide kannst du nicht nehmen. Drohe also so, dass X woanders blocken muss.</translation>
    </message>
    <message>
        <source>Then X blocks in the last corner, and that makes a fork.</source>
        <translation>Dann blockt X in der letzten Ecke, und das ist eine Zwickmühle.</translation>
    </message>
    <message>
        <source>X must block you now, and has no time for a fork.</source>
        <translation>X muss jetzt blocken und hat keine Zeit für eine Zwickmühle.</translation>
    </message>
    <message>
        <source>Place, then choose</source>
        <translation>Erst setzen, dann wählen</translation>
    </message>
    <message>
        <source>One turn, two steps</source>
        <translation>Ein Zug, zwei Schritte</translation>
    </message>
    <message>
        <source>Win in column E</source>
        <translation>Gewinne in Spalte E</translation>
    </message>
    <message>
        <source>O has given you column E. You may only place there. Can you win in it?</source>
        <translation>O hat dir Spalte E gegeben. Nur dort darfst du setzen. Kannst du darin gewinnen?</translation>
    </message>
    <message>
        <source>Follow your marks on C3 and D4.</source>
        <translation>Folge deinen Zeichen auf C3 und D4.</translation>
    </message>
    <message>
        <source>You could also win on B2. But only the line you are given counts.</source>
        <translation>Auch auf B2 könntest du gewinnen. Aber es zählt nur die Linie, die du bekommst.</translation>
    </message>
    <message>
        <source>Give a safe line</source>
        <translation>Gib eine sichere Linie</translation>
    </message>
    <message>
        <source>A line where O cannot win is safe. Check this before every choice.</source>
        <translation>Eine Linie, in der O nicht gewinnen kann, ist sicher. Prüfe das vor jeder Wahl.</translation>
    </message>
    <message>
        <source>This time O could win on two squares. Find them both, then choose a safe line.</source>
        <translation>Diesmal könnte O auf zwei Feldern gewinnen. Finde beide und wähle dann eine sichere Linie.</translation>
    </message>
    <message>
        <source>O could win on B3 or E3. That line has one of them.</source>
        <translation>O könnte auf B3 oder E3 gewinnen. Eins davon liegt in dieser Linie.</translation>
    </message>
    <message>
        <source>Bar two lines at once</source>
        <translation>Sperre zwei Linien auf einmal</translation>
    </message>
    <message>
        <source>A threat closes a row and a column</source>
        <translation>Eine Drohung sperrt Zeile und Spalte</translation>
    </message>
    <message>
        <source>Place on B3</source>
        <translation>Setze auf B3</translation>
    </message>
    <message>
        <source>Now turn it around. Make a threat of your own: place on B3.</source>
        <translation>Jetzt dreh den Spieß um. Drohe selbst: Setze auf B3.</translation>
    </message>
    <message>
        <source>For now, take B3.</source>
        <translation>Nimm erst einmal B3.</translation>
    </message>
    <message>
        <source>You could win on C3. So O must not give you column C or row 3. Both lines are barred!</source>
        <translation>Du könntest auf C3 gewinnen. Also darf O dir weder Spalte C noch Zeile 3 geben. Beide Linien sind gesperrt!</translation>
    </message>
    <message>
        <source>Make the most threats</source>
        <translation>Drohe so oft wie möglich</translation>
    </message>
    <message>
        <source>More threats bar more lines. Place where you make the most.</source>
        <translation>Mehr Drohungen sperren mehr Linien. Setze dorthin, wo die meisten entstehen.</translation>
    </message>
    <message>
        <source>That makes one threat at most. One square makes two.</source>
        <translation>Das ist höchstens eine Drohung. Ein Feld bringt zwei.</translation>
    </message>
    <message>
        <source>You could win on B1 or B4. That bars column B, row 1 and row 4. When O has no safe line left, you win.</source>
        <translation>Du könntest auf B1 oder B4 gewinnen. Das sperrt Spalte B, Zeile 1 und Zeile 4. Hat O keine sichere Linie mehr, gewinnst du.</translation>
    </message>
    <message>
        <source>Pick the best square</source>
        <translation>Wähle das beste Feld</translation>
    </message>
    <message>
        <source>Make the most of your line</source>
        <translation>Mach das Beste aus deiner Linie</translation>
    </message>
    <message>
        <source>Keep a safe line</source>
        <translation>Behalte eine sichere Linie</translation>
    </message>
    <message>
        <source>Row 3 is your only safe line. It has just one empty square. Place so that you can still give it.</source>
        <translation>Zeile 3 ist deine einzige sichere Linie. Sie hat nur ein leeres Feld. Setze so, dass du sie noch geben kannst.</translation>
    </message>
    <message>
        <source>Then you have no safe line left, and O wins.</source>
        <translation>Dann hast du keine sichere Linie mehr, und O gewinnt.</translation>
    </message>
    <message>
        <source>First of all, keep a safe line to give. Then make threats.</source>
        <translation>Behalte vor allem eine sichere Linie zum Geben. Erst dann drohe.</translation>
    </message>
    <message>
        <source>Block O’s threat</source>
        <translation>Blocke die Drohung von O</translation>
    </message>
    <message>
        <source>O’s threats bar your lines. Block a threat, and you get lines back.</source>
        <translation>Die Drohungen von O sperren deine Linien. Blocke eine, und du bekommst Linien zurück.</translation>
    </message>
    <message>
        <source>O could win on B1. Take that square away.</source>
        <translation>O könnte auf B1 gewinnen. Nimm das Feld weg.</translation>
    </message>
    <message>
        <source>Column B and row 1 are safe to give again.</source>
        <translation>Spalte B und Zeile 1 sind wieder sicher.</translation>
    </message>
    <message>
        <source>Stay near the middle</source>
        <translation>Bleib nah an der Mitte</translation>
    </message>
    <message>
        <source>No square here makes a threat, and none blocks. Then place as near the middle as you can.</source>
        <translation>Kein Feld hier droht, und keins blockt. Dann setze so nah an die Mitte, wie es geht.</translation>
    </message>
    <message>
        <source>One square of column A is nearer the middle.</source>
        <translation>Ein Feld in Spalte A liegt näher an der Mitte.</translation>
    </message>
    <message>
        <source>Keep a safe line. Make threats. Block. Stay near the middle. In that order!</source>
        <translation>Behalte eine sichere Linie. Drohe. Blocke. Bleib nah an der Mitte. In dieser Reihenfolge!</translation>
    </message>
    <message>
        <source>Guard your threats</source>
        <translation>Schütze deine Drohungen</translation>
    </message>
    <message>
        <source>Do not let them block you</source>
        <translation>Lass dich nicht blocken</translation>
    </message>
    <message>
        <source>Keep O away from your threats</source>
        <translation>Halte O von deinen Drohungen fern</translation>
    </message>
    <message>
        <source>You could win on B3 or E3. O would love to block there. Give a line that has neither square.</source>
        <translation>Du könntest auf B3 oder E3 gewinnen. Dort würde O zu gern blocken. Gib eine Linie ohne diese Felder.</translation>
    </message>
    <message>
        <source>In that line, O can block one of your threats.</source>
        <translation>In dieser Linie kann O eine deiner Drohungen blocken.</translation>
    </message>
    <message>
        <source>Your threats stay, and they go on barring O’s lines.</source>
        <translation>Deine Drohungen bleiben und sperren weiter die Linien von O.</translation>
    </message>
    <message>
        <source>Find the one good line</source>
        <translation>Finde die eine gute Linie</translation>
    </message>
    <message>
        <source>Now O has threats too. Give a line with no threat in it: not O’s, and not yours.</source>
        <translation>Jetzt droht auch O. Gib eine Linie ganz ohne Drohung: keine von O und keine von dir.</translation>
    </message>
    <message>
        <source>O could win on A3, A4 or D1. That line has one of them.</source>
        <translation>O könnte auf A3, A4 oder D1 gewinnen. Eins davon liegt in dieser Linie.</translation>
    </message>
    <message>
        <source>Then O can block your threat on B5 or E2.</source>
        <translation>Dann kann O deine Drohung auf B5 oder E2 blocken.</translation>
    </message>
    <message>
        <source>First be safe. Then guard your threats.</source>
        <translation>Geh zuerst auf Nummer sicher. Dann schütze deine Drohungen.</translation>
    </message>
    <message>
        <source>Give a quiet line</source>
        <translation>Gib eine ruhige Linie</translation>
    </message>
    <message>
        <source>Leave them nothing to build</source>
        <translation>Lass nichts zum Aufbauen übrig</translation>
    </message>
    <message>
        <source>Every line is safe now. But near A5, O could make a threat. A line where O cannot is quiet. Give one.</source>
        <translation>Jetzt ist jede Linie sicher. Aber nahe A5 könnte O drohen. Eine Linie, in der O das nicht kann, ist ruhig. Gib so eine.</translation>
    </message>
    <message>
        <source>There O can line up with A5 and make a threat.</source>
        <translation>Dort kann O eine Reihe mit A5 beginnen und drohen.</translation>
    </message>
    <message>
        <source>O makes no threat, so all your lines stay safe.</source>
        <translation>O droht nicht, also bleiben alle deine Linien sicher.</translation>
    </message>
    <message>
        <source>Only one line is quiet here. Tip: a line with few empty squares is quick to check.</source>
        <translation>Hier ist nur eine Linie ruhig. Tipp: Eine Linie mit wenigen leeren Feldern ist schnell geprüft.</translation>
    </message>
    <message>
        <source>There O can make a threat. Look for a line that is nearly full.</source>
        <translation>Dort kann O drohen. Suche eine Linie, die fast voll ist.</translation>
    </message>
    <message>
        <source>O must take B1, and that makes no threat.</source>
        <translation>O muss B1 nehmen, und das droht nichts.</translation>
    </message>
    <message>
        <source>Count to the end</source>
        <translation>Zähle bis zum Schluss</translation>
    </message>
    <message>
        <source>Who runs out of safe lines first?</source>
        <translation>Wem gehen die sicheren Linien aus?</translation>
    </message>
    <message>
        <source>You could win on A2, B3 or C1. So O has one safe line left. It has one empty square. Make O fill it!</source>
        <translation>Du könntest auf A2, B3 oder C1 gewinnen. O hat also nur noch eine sichere Linie. Sie hat ein leeres Feld. Lass O es füllen!</translation>
    </message>
    <message>
        <source>Then O can still give you column D. Make O fill it instead.</source>
        <translation>Dann kann O dir noch Spalte D geben. Lass O sie lieber füllen.</translation>
    </message>
    <message>
        <source>Whoever has no safe line left must give away the win.</source>
        <translation>Wer keine sichere Linie mehr hat, muss den Sieg herschenken.</translation>
    </message>
    <message>
        <source>Give column A</source>
        <translation>Gib Spalte A</translation>
    </message>
    <message>
        <source>O’s only safe line is column A. Count its empty squares: three. O, you, O. So O fills the last!</source>
        <translation>Für O ist nur Spalte A sicher. Zähle ihre leeren Felder: drei. O, du, O. Also füllt O das letzte!</translation>
    </message>
    <message>
        <source>Give column A, so that O starts to fill it.</source>
        <translation>Gib Spalte A, damit O anfängt, sie zu füllen.</translation>
    </message>
    <message>
        <source>Block on A4</source>
        <translation>Blocke auf A4</translation>
    </message>
    <message>
        <source>O had to give column A back. Two squares are left, and O could win on A4.</source>
        <translation>O musste dir Spalte A zurückgeben. Zwei Felder sind übrig, und O könnte auf A4 gewinnen.</translation>
    </message>
    <message>
        <source>Take A4, so that column A is safe to give again.</source>
        <translation>Nimm A4, damit Spalte A wieder sicher ist.</translation>
    </message>
    <message>
        <source>One square is left. Make O fill it.</source>
        <translation>Ein Feld ist übrig. Lass O es füllen.</translation>
    </message>
    <message>
        <source>Give column A once more.</source>
        <translation>Gib noch einmal Spalte A.</translation>
    </message>
    <message>
        <source>O had no safe line left.</source>
        <translation>O hatte keine sichere Linie mehr.</translation>
    </message>
    <message>
        <source>One, three or five empty squares? Then O fills the last one.</source>
        <translation>Ein, drei oder fünf leere Felder? Dann füllt O das letzte.</translation>
    </message>
    <message>
        <source>Count, then choose</source>
        <translation>Erst zählen, dann wählen</translation>
    </message>
    <message>
        <source>O’s only safe line is column E. It has two empty squares. You can give column C or column E. Who should start to fill column E?</source>
        <translation>Für O ist nur Spalte E sicher. Sie hat zwei leere Felder. Du kannst Spalte C oder E geben. Wer soll anfangen, Spalte E zu füllen?</translation>
    </message>
    <message>
        <source>That line is not safe. Give column C or column E.</source>
        <translation>Diese Linie ist nicht sicher. Gib Spalte C oder Spalte E.</translation>
    </message>
    <message>
        <source>Then O fills one square, and you must fill the last. That loses.</source>
        <translation>Dann füllt O ein Feld, und du musst das letzte füllen. So verlierst du.</translation>
    </message>
    <message>
        <source>Now O must give you column E. You start, and O fills the last square.</source>
        <translation>Jetzt muss O dir Spalte E geben. Du fängst an, und O füllt das letzte Feld.</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>Fang gut an</translation>
    </message>
    <message>
        <source>A corner loses</source>
        <translation>Eine Ecke verliert</translation>
    </message>
    <message>
        <source>Place your first mark</source>
        <translation>Setze dein erstes Zeichen</translation>
    </message>
    <message>
        <source>The first mark may go anywhere. With perfect play, most squares win. But four of them lose! Stay away from those.</source>
        <translation>Das erste Zeichen darf überallhin. Bei perfektem Spiel gewinnen die meisten Felder. Aber vier verlieren! Halte dich von ihnen fern.</translation>
    </message>
    <message>
        <source>A corner loses against perfect play. Try nearer the middle.</source>
        <translation>Eine Ecke verliert gegen perfektes Spiel. Versuch es näher an der Mitte.</translation>
    </message>
    <message>
        <source>Anything but a corner. C3 is a fine start: twelve runs of three go through it. A corner has only three.</source>
        <translation>Alles, nur keine Ecke. C3 ist ein guter Anfang: Zwölf Dreierreihen gehen hindurch. Durch eine Ecke nur drei.</translation>
    </message>
    <message>
        <source>Make X pay for the corner</source>
        <translation>Nutze die Ecke von X aus</translation>
    </message>
    <message>
        <source>You are O. X began in a corner and gave you column E. Only one square wins. Think of the middle.</source>
        <translation>Du bist O. X hat in einer Ecke begonnen und dir Spalte E gegeben. Nur ein Feld gewinnt. Denk an die Mitte.</translation>
    </message>
    <message>
        <source>That lets X off. Which square is nearest the middle?</source>
        <translation>So kommt X davon. Welches Feld liegt der Mitte am nächsten?</translation>
    </message>
    <message>
        <source>From here O can force a win.</source>
        <translation>Von hier aus kann O den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Play with three</source>
        <translation>Spiel zu dritt</translation>
    </message>
    <message>
        <source>You never choose the triangle’s line. O does, and O might slip. So block the triangle’s threat when you can.</source>
        <translation>Die Linie für das Dreieck wählst nie du. Das tut O, und O kann sich irren. Blocke also die Drohung des Dreiecks, wenn du kannst.</translation>
    </message>
    <message>
        <source>A run must have no gap. Win in column b.</source>
        <translation>Eine Reihe darf keine Lücke haben. Gewinne in Spalte b.</translation>
    </message>
    <message>
        <source>Win first, then block</source>
        <translation>Gewinnen geht vor Blocken</translation>
    </message>
    <message>
        <source>Can I win now? Can they?</source>
        <translation>Kann ich gewinnen? Und der andere?</translation>
    </message>
    <message>
        <source>O would finish column f next. But you move first: look at row 2.</source>
        <translation>O würde als Nächstes in Spalte f gewinnen. Aber du bist zuerst dran: Schau auf Zeile 2.</translation>
    </message>
    <message>
        <source>O has two ways to finish column f, so a block is too late. And you need none: you can win now.</source>
        <translation>O kann in Spalte f auf zwei Arten gewinnen, zum Blocken ist es also zu spät. Das musst du auch nicht: Du kannst sofort gewinnen.</translation>
    </message>
    <message>
        <source>A win now beats any threat.</source>
        <translation>Ein sofortiger Sieg schlägt jede Drohung.</translation>
    </message>
    <message>
        <source>This time you cannot win now. So ask the second question: can they?</source>
        <translation>Diesmal kannst du nicht sofort gewinnen. Stell also die zweite Frage: Kann es der andere?</translation>
    </message>
    <message>
        <source>Then O fills the gap at d5 and has four.</source>
        <translation>Dann füllt O die Lücke auf d5 und hat vier.</translation>
    </message>
    <message>
        <source>That closes an end, but O wins in the middle, at d5.</source>
        <translation>Das versperrt ein Ende, aber O gewinnt in der Mitte, auf d5.</translation>
    </message>
    <message>
        <source>A gap is as urgent as an open end, and easier to miss.</source>
        <translation>Eine Lücke ist so dringend wie ein offenes Ende und leichter zu übersehen.</translation>
    </message>
    <message>
        <source>More than five wins too. Win with six.</source>
        <translation>Mehr als fünf gewinnen auch. Gewinne mit sechs.</translation>
    </message>
    <message>
        <source>Watch for open threes</source>
        <translation>Achte auf offene Dreier</translation>
    </message>
    <message>
        <source>Three with room at both ends</source>
        <translation>Drei mit Platz an beiden Enden</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>Bilde einen offenen Vierer</translation>
    </message>
    <message>
        <source>Your three in row 6 has room at both ends. That is an open three. O did not block it!</source>
        <translation>Deine drei in Zeile 6 haben an beiden Enden Platz. Das ist ein offener Dreier. O hat ihn nicht geblockt!</translation>
    </message>
    <message>
        <source>Add a mark right at the end of your three in row 6.</source>
        <translation>Setze direkt ans Ende deines Dreiers in Zeile 6.</translation>
    </message>
    <message>
        <source>An open four wins. O can close only one end.</source>
        <translation>Ein offener Vierer gewinnt. O kann nur ein Ende versperren.</translation>
    </message>
    <message>
        <source>An open three can have a gap in it. Find yours.</source>
        <translation>Ein offener Dreier kann eine Lücke haben. Finde deinen.</translation>
    </message>
    <message>
        <source>Look between e5 and g7.</source>
        <translation>Schau zwischen e5 und g7.</translation>
    </message>
    <message>
        <source>A three with a gap is just as strong, and harder to see.</source>
        <translation>Ein Dreier mit Lücke ist genauso stark und schwerer zu sehen.</translation>
    </message>
    <message>
        <source>Block the open three</source>
        <translation>Blocke den offenen Dreier</translation>
    </message>
    <message>
        <source>Now O has an open three. Block it at once, or it is too late.</source>
        <translation>Jetzt hat O einen offenen Dreier. Blocke ihn sofort, sonst ist es zu spät.</translation>
    </message>
    <message>
        <source>Then O makes an open four. Place right at the end of O’s three.</source>
        <translation>Dann bildet O einen offenen Vierer. Setze direkt ans Ende des Dreiers von O.</translation>
    </message>
    <message>
        <source>Always answer an open three.</source>
        <translation>Antworte immer auf einen offenen Dreier.</translation>
    </message>
    <message>
        <source>Make a four-three</source>
        <translation>Bilde einen Vierer-Dreier</translation>
    </message>
    <message>
        <source>A four and an open three at once</source>
        <translation>Vierer und offener Dreier auf einmal</translation>
    </message>
    <message>
        <source>Make a four and a three</source>
        <translation>Bilde Vierer und Dreier</translation>
    </message>
    <message>
        <source>O must block a four. So make a four and an open three with one mark.</source>
        <translation>Einen Vierer muss O blocken. Bilde also mit einem Zeichen einen Vierer und einen offenen Dreier.</translation>
    </message>
    <message>
        <source>Look where row 6 meets column g.</source>
        <translation>Schau, wo Zeile 6 auf Spalte g trifft.</translation>
    </message>
    <message>
        <source>O had to block the four. Your three is still open.</source>
        <translation>O musste den Vierer blocken. Dein Dreier ist noch offen.</translation>
    </message>
    <message>
        <source>Look at column g.</source>
        <translation>Schau auf Spalte g.</translation>
    </message>
    <message>
        <source>That is a four-three. O has no time to block both.</source>
        <translation>Das ist ein Vierer-Dreier. O hat keine Zeit, beide zu blocken.</translation>
    </message>
    <message>
        <source>Find this one by yourself.</source>
        <translation>Finde diesen ganz allein.</translation>
    </message>
    <message>
        <source>Follow your diagonal until it meets row 6.</source>
        <translation>Folge deiner Diagonale, bis sie auf Zeile 6 trifft.</translation>
    </message>
    <message>
        <source>O must block on g7. Then row 6 makes an open four.</source>
        <translation>O muss auf g7 blocken. Dann wird aus Zeile 6 ein offener Vierer.</translation>
    </message>
    <message>
        <source>Win with a run of fours</source>
        <translation>Gewinne mit einer Viererkette</translation>
    </message>
    <message>
        <source>Keep them busy until the end</source>
        <translation>Lass bis zum Schluss nicht locker</translation>
    </message>
    <message>
        <source>Attack with a four</source>
        <translation>Greif mit einem Vierer an</translation>
    </message>
    <message>
        <source>O has an open three in row 2. But a four is more urgent. While you make fours, O can only block.</source>
        <translation>O hat einen offenen Dreier in Zeile 2. Aber ein Vierer ist dringender. Solange du Vierer bildest, kann O nur blocken.</translation>
    </message>
    <message>
        <source>Find the four that leads to another four.</source>
        <translation>Finde den Vierer, der zum nächsten Vierer führt.</translation>
    </message>
    <message>
        <source>O must block on h6, and never gets to use that three.</source>
        <translation>O muss auf h6 blocken und kommt nie dazu, den Dreier zu nutzen.</translation>
    </message>
    <message>
        <source>Make the first four</source>
        <translation>Bilde den ersten Vierer</translation>
    </message>
    <message>
        <source>Each four adds a mark for the next one. Start in row 6.</source>
        <translation>Jeder Vierer bringt ein Zeichen für den nächsten. Beginne in Zeile 6.</translation>
    </message>
    <message>
        <source>Make the four that also helps column g.</source>
        <translation>Bilde den Vierer, der auch Spalte g hilft.</translation>
    </message>
    <message>
        <source>Make the next four</source>
        <translation>Bilde den nächsten Vierer</translation>
    </message>
    <message>
        <source>Now column g has three. Keep O busy!</source>
        <translation>Jetzt stehen drei in Spalte g. Halte O auf Trab!</translation>
    </message>
    <message>
        <source>Make the four that also helps row 5.</source>
        <translation>Bilde den Vierer, der auch Zeile 5 hilft.</translation>
    </message>
    <message>
        <source>And now row 5 has three.</source>
        <translation>Und jetzt stehen drei in Zeile 5.</translation>
    </message>
    <message>
        <source>Add a mark right at the end of your three in row 5.</source>
        <translation>Setze direkt ans Ende deines Dreiers in Zeile 5.</translation>
    </message>
    <message>
        <source>A run of fours! Plan it to the end before you start.</source>
        <translation>Eine Viererkette! Plane sie bis zum Schluss, bevor du anfängst.</translation>
    </message>
    <message>
        <source>Play by club rules</source>
        <translation>Spiel nach Vereinsregeln</translation>
    </message>
    <message>
        <source>Exactly five, Renju and Swap2</source>
        <translation>Genau fünf, Renju und Swap2</translation>
    </message>
    <message>
        <source>In Swap2 you place three marks: X, O and X. Then the other player picks a side. So keep it even! Put the third mark a little way off, on k6.</source>
        <translation>Bei Swap2 setzt du drei Zeichen: X, O und X. Dann wählt der andere die Seite. Halte es also ausgeglichen! Setze das dritte Zeichen etwas abseits, auf k6.</translation>
    </message>
    <message>
        <source>Take k6: not too near, and not too far.</source>
        <translation>Nimm k6: nicht zu nah und nicht zu weit.</translation>
    </message>
    <message>
        <source>Send O to a board</source>
        <translation>Schick O in ein Brett</translation>
    </message>
    <message>
        <source>Your square picks the next board</source>
        <translation>Dein Feld bestimmt das nächste Brett</translation>
    </message>
    <message>
        <source>Take f6</source>
        <translation>Nimm f6</translation>
    </message>
    <message>
        <source>There are nine small boards. You are X. Take f6. It is the top right square of its board, so it sends O to the top right board.</source>
        <translation>Es gibt neun kleine Bretter. Du bist X. Nimm f6. Das Feld liegt in seinem Brett oben rechts, also schickt es O ins Brett oben rechts.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now take f6.</source>
        <translation>Das ist auch erlaubt, aber nimm erst einmal f6.</translation>
    </message>
    <message>
        <source>Send O to the middle board</source>
        <translation>Schick O ins mittlere Brett</translation>
    </message>
    <message>
        <source>O took a bottom left square, g7. So you must play in the bottom left board. Which square there sends O to the middle board?</source>
        <translation>O hat mit g7 ein Feld unten links genommen. Also musst du im Brett unten links spielen. Welches Feld dort schickt O ins mittlere Brett?</translation>
    </message>
    <message>
        <source>For the middle board, take the middle square.</source>
        <translation>Für das mittlere Brett nimm das mittlere Feld.</translation>
    </message>
    <message>
        <source>Your square always picks the board for the next move.</source>
        <translation>Dein Feld bestimmt immer das Brett für den nächsten Zug.</translation>
    </message>
    <message>
        <source>Win the small board</source>
        <translation>Gewinne das kleine Brett</translation>
    </message>
    <message>
        <source>Three in a row wins a small board. You are in the middle one. Win it!</source>
        <translation>Drei in einer Reihe gewinnen ein kleines Brett. Du bist im mittleren. Gewinne es!</translation>
    </message>
    <message>
        <source>Look at your marks on d4 and e4.</source>
        <translation>Schau auf deine Zeichen auf d4 und e4.</translation>
    </message>
    <message>
        <source>Now the whole small board is yours.</source>
        <translation>Jetzt gehört dir das ganze kleine Brett.</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gewinne die Partie</translation>
    </message>
    <message>
        <source>Three small boards in a row win the game. You have two at the top. Get the third!</source>
        <translation>Drei kleine Bretter in einer Reihe gewinnen die Partie. Oben hast du zwei. Hol dir das dritte!</translation>
    </message>
    <message>
        <source>Look at your marks on a8 and b8.</source>
        <translation>Schau auf deine Zeichen auf a8 und b8.</translation>
    </message>
    <message>
        <source>You won. A row of boards can go across, up or diagonally.</source>
        <translation>Gewonnen! Eine Reihe aus Brettern kann waagerecht, senkrecht oder diagonal liegen.</translation>
    </message>
    <message>
        <source>Play anywhere</source>
        <translation>Spiel, wo du willst</translation>
    </message>
    <message>
        <source>A closed board gives a free move</source>
        <translation>Ein fertiges Brett gibt freie Wahl</translation>
    </message>
    <message>
        <source>A board that is won or full is closed. O has sent you to a closed board, so you may play in any open one. That is a free move!</source>
        <translation>Ein Brett, das gewonnen oder voll ist, ist fertig. O hat dich in ein fertiges Brett geschickt, also darfst du in jedem offenen spielen. Du hast freie Wahl!</translation>
    </message>
    <message>
        <source>You have two boards on the left. Look at the one above them.</source>
        <translation>Links hast du zwei Bretter. Schau auf das darüber.</translation>
    </message>
    <message>
        <source>A free move is a big present.</source>
        <translation>Freie Wahl ist ein großes Geschenk.</translation>
    </message>
    <message>
        <source>Give O no free move</source>
        <translation>Gib O keine freie Wahl</translation>
    </message>
    <message>
        <source>O would win the game on c5. One of your squares sends O to a closed board. Take any other.</source>
        <translation>O würde auf c5 die Partie gewinnen. Eins deiner Felder schickt O in ein fertiges Brett. Nimm irgendein anderes.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on c5.</source>
        <translation>Das schickt O in ein fertiges Brett. Dann hat O freie Wahl und gewinnt auf c5.</translation>
    </message>
    <message>
        <source>Before you move, check that the board you pick is still open.</source>
        <translation>Prüfe vor jedem Zug, ob das Brett, das du bestimmst, noch offen ist.</translation>
    </message>
    <message>
        <source>Pick a safe board</source>
        <translation>Wähle ein sicheres Brett</translation>
    </message>
    <message>
        <source>Keep O away from the win</source>
        <translation>Halte O vom Sieg fern</translation>
    </message>
    <message>
        <source>Send O somewhere safe</source>
        <translation>Schick O an einen sicheren Ort</translation>
    </message>
    <message>
        <source>O would win the game on e5, in the middle board. You cannot block it from here. But you can keep O out of that board!</source>
        <translation>O würde auf e5 im mittleren Brett die Partie gewinnen. Von hier kannst du nicht blocken. Aber du kannst O von dem Brett fernhalten!</translation>
    </message>
    <message>
        <source>That sends O straight to the board with e5.</source>
        <translation>Das schickt O direkt ins Brett mit e5.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on e5.</source>
        <translation>Das schickt O in ein fertiges Brett. Dann hat O freie Wahl und gewinnt auf e5.</translation>
    </message>
    <message>
        <source>O cannot win in a board that O never gets to.</source>
        <translation>In einem Brett, in das O nie kommt, kann O nicht gewinnen.</translation>
    </message>
    <message>
        <source>Now you try. O has two boards in a row. Find the third one, and keep O out of it.</source>
        <translation>Jetzt du. O hat zwei Bretter in einer Reihe. Finde das dritte und lass O nicht hinein.</translation>
    </message>
    <message>
        <source>That sends O straight to the board with f7.</source>
        <translation>Das schickt O direkt ins Brett mit f7.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on f7.</source>
        <translation>Das schickt O in ein fertiges Brett. Dann hat O freie Wahl und gewinnt auf f7.</translation>
    </message>
    <message>
        <source>First find the danger. Then pick your square.</source>
        <translation>Finde zuerst die Gefahr. Dann wähle dein Feld.</translation>
    </message>
    <message>
        <source>Let a board go</source>
        <translation>Lass ein Brett liegen</translation>
    </message>
    <message>
        <source>A small win can lose the game</source>
        <translation>Ein kleiner Sieg kann die Partie kosten</translation>
    </message>
    <message>
        <source>You could win this small board on c2. But wait! Where would that send O?</source>
        <translation>Du könntest dieses kleine Brett auf c2 gewinnen. Aber warte! Wohin würde das O schicken?</translation>
    </message>
    <message>
        <source>You get a small board, but O gets the game, on i4.</source>
        <translation>Du bekommst ein kleines Brett, aber O die Partie, auf i4.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on i4.</source>
        <translation>Das schickt O in ein fertiges Brett. Dann hat O freie Wahl und gewinnt auf i4.</translation>
    </message>
    <message>
        <source>The small board can wait. The game comes first.</source>
        <translation>Das kleine Brett kann warten. Die Partie geht vor.</translation>
    </message>
    <message>
        <source>Here is another board that you could win. Look before you take it.</source>
        <translation>Hier ist noch ein Brett, das du gewinnen könntest. Schau genau hin, bevor du es nimmst.</translation>
    </message>
    <message>
        <source>You get a small board, but O gets the game, on h8.</source>
        <translation>Du bekommst ein kleines Brett, aber O die Partie, auf h8.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on h8.</source>
        <translation>Das schickt O in ein fertiges Brett. Dann hat O freie Wahl und gewinnt auf h8.</translation>
    </message>
    <message>
        <source>Always ask: where does this send O?</source>
        <translation>Frag dich immer: Wohin schickt das O?</translation>
    </message>
    <message>
        <source>Leave no safe square</source>
        <translation>Lass kein sicheres Feld übrig</translation>
    </message>
    <message>
        <source>Make O send you to the win</source>
        <translation>Lass dich von O zum Sieg schicken</translation>
    </message>
    <message>
        <source>Take f5</source>
        <translation>Nimm f5</translation>
    </message>
    <message>
        <source>You would win the game on a6. Take f5, to send O to the board on the right. Every empty square there sends you to a6, or gives you a free move.</source>
        <translation>Du würdest auf a6 die Partie gewinnen. Nimm f5 und schick O ins rechte Brett. Jedes leere Feld dort schickt dich zu a6 oder gibt dir freie Wahl.</translation>
    </message>
    <message>
        <source>Then O has a safe square. For now take f5.</source>
        <translation>Dann hat O ein sicheres Feld. Nimm erst einmal f5.</translation>
    </message>
    <message>
        <source>O had to send you where you wanted to go.</source>
        <translation>O musste dich dorthin schicken, wo du hinwolltest.</translation>
    </message>
    <message>
        <source>Not there. Look for your third board in a row.</source>
        <translation>Nicht dort. Suche das dritte Brett deiner Reihe.</translation>
    </message>
    <message>
        <source>O had five squares, and not one was safe.</source>
        <translation>O hatte fünf Felder, und keins war sicher.</translation>
    </message>
    <message>
        <source>Leave O no safe square</source>
        <translation>Lass O kein sicheres Feld übrig</translation>
    </message>
    <message>
        <source>Now you try. You would win the game on g5. Send O to a board with only bad squares. It can even be the board you are in!</source>
        <translation>Jetzt du. Du würdest auf g5 die Partie gewinnen. Schick O in ein Brett mit lauter schlechten Feldern. Es darf sogar das sein, in dem du bist!</translation>
    </message>
    <message>
        <source>Then O can get away. Try keeping O in the top middle board.</source>
        <translation>Dann kommt O davon. Versuch, O im Brett oben in der Mitte zu halten.</translation>
    </message>
    <message>
        <source>The more boards are closed, the fewer squares are safe.</source>
        <translation>Je mehr Bretter fertig sind, desto weniger Felder sind sicher.</translation>
    </message>
    <message>
        <source>Drop and make four</source>
        <translation>Wirf ein und bilde vier</translation>
    </message>
    <message>
        <source>Pieces fall to the bottom</source>
        <translation>Steine fallen nach unten</translation>
    </message>
    <message>
        <source>Drop a piece on d2</source>
        <translation>Wirf einen Stein auf d2</translation>
    </message>
    <message>
        <source>You are X. A piece falls down until it lands on something. Click anywhere above d1, and yours lands on d2.</source>
        <translation>Du bist X. Ein Stein fällt, bis er auf etwas landet. Klicke irgendwo über d1, dann landet deiner auf d2.</translation>
    </message>
    <message>
        <source>Drop a piece on d3</source>
        <translation>Wirf einen Stein auf d3</translation>
    </message>
    <message>
        <source>O needs only one more piece. That is called a threat. Block it!</source>
        <translation>O fehlt nur noch ein Stein. Das nennt man eine Drohung. Blocke sie!</translation>
    </message>
    <message>
        <source>Place your first piece</source>
        <translation>Wirf deinen ersten Stein ein</translation>
    </message>
    <message>
        <source>The more lines a piece is in, the more threats it can make. Which square at the bottom is in the most lines?</source>
        <translation>In je mehr Reihen ein Stein liegt, desto öfter kann er drohen. Welches Feld ganz unten liegt in den meisten Reihen?</translation>
    </message>
    <message>
        <source>Drop a piece on c1</source>
        <translation>Wirf einen Stein auf c1</translation>
    </message>
    <message>
        <source>Make your row longer. Drop a piece on c1.</source>
        <translation>Mach deine Reihe länger. Wirf einen Stein auf c1.</translation>
    </message>
    <message>
        <source>One piece cannot block two squares.</source>
        <translation>Ein Stein kann nicht zwei Felder blocken.</translation>
    </message>
    <message>
        <source>Then O makes three with both ends open. Drop your piece right beside O’s two.</source>
        <translation>Dann bildet O drei mit zwei offenen Enden. Wirf deinen Stein direkt neben die zwei von O.</translation>
    </message>
    <message>
        <source>Your piece can be O’s step</source>
        <translation>Dein Stein kann eine Stufe für O sein</translation>
    </message>
    <message>
        <source>O would win on a2 or e2. But O cannot land there yet, with nothing below. Drop your piece where it does not help O.</source>
        <translation>O würde auf a2 oder e2 gewinnen. Aber ohne etwas darunter kann O dort noch nicht landen. Wirf deinen Stein so, dass er O nicht hilft.</translation>
    </message>
    <message>
        <source>Before you drop a piece, look at the square above it.</source>
        <translation>Schau vor jedem Wurf auf das Feld darüber.</translation>
    </message>
    <message>
        <source>Not there. Drop your piece on top of O’s last one.</source>
        <translation>Nicht dort. Wirf deinen Stein auf den letzten von O.</translation>
    </message>
    <message>
        <source>A piece on d3 makes two threats: e3 across, and e4 diagonally. One is right on top of the other.</source>
        <translation>Ein Stein auf d3 droht zweimal: waagerecht auf e3 und diagonal auf e4. Die Felder liegen direkt übereinander.</translation>
    </message>
    <message>
        <source>Now you try. One piece gives you threats on both b3 and b4. Which is it?</source>
        <translation>Jetzt du. Mit einem Stein drohst du auf b3 und auf b4. Mit welchem?</translation>
    </message>
    <message>
        <source>Look for one piece that helps two lines.</source>
        <translation>Suche einen Stein, der zwei Reihen hilft.</translation>
    </message>
    <message>
        <source>Drop a piece on a1</source>
        <translation>Wirf einen Stein auf a1</translation>
    </message>
    <message>
        <source>When you make a threat, O must block it. So you get an extra piece for free! Drop one on a1, to threaten a2.</source>
        <translation>Wenn du drohst, muss O blocken. So bekommst du einen Stein geschenkt! Wirf einen auf a1 und drohe auf a2.</translation>
    </message>
    <message>
        <source>O had to block. Now your free piece on a1 starts a diagonal. Find the square where two diagonals cross.</source>
        <translation>O musste blocken. Jetzt beginnt mit deinem geschenkten Stein auf a1 eine Diagonale. Finde das Feld, auf dem sich zwei Diagonalen kreuzen.</translation>
    </message>
    <message>
        <source>Now you try. Make a threat that O must block. Pick one that also puts a piece beside d3.</source>
        <translation>Jetzt du. Drohe so, dass O blocken muss. Nimm eine Drohung, die auch einen Stein neben d3 bringt.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now drop it above d1.</source>
        <translation>Das ist auch erlaubt, aber wirf ihn erst einmal über d1 ein.</translation>
    </message>
    <message>
        <source>O builds a tower too. Put one more on yours.</source>
        <translation>O baut auch einen Turm. Leg noch einen Stein auf deinen.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now drop it above d2.</source>
        <translation>Das ist auch erlaubt, aber wirf ihn erst einmal über d2 ein.</translation>
    </message>
    <message>
        <source>O did not notice! Four in a straight line wins. Finish yours.</source>
        <translation>O hat nichts gemerkt! Vier in einer geraden Reihe gewinnen. Mach deine fertig.</translation>
    </message>
    <message>
        <source>That makes no line of four. Look at your tower.</source>
        <translation>Das ergibt keine Viererreihe. Schau auf deinen Turm.</translation>
    </message>
    <message>
        <source>You won. A line can go up, across or diagonally.</source>
        <translation>Gewonnen! Eine Reihe kann senkrecht, waagerecht oder diagonal liegen.</translation>
    </message>
    <message>
        <source>A diagonal is like a staircase, and it is easy to miss. Can you find yours?</source>
        <translation>Eine Diagonale ist wie eine Treppe und leicht zu übersehen. Findest du deine?</translation>
    </message>
    <message>
        <source>Start on c1 and climb: d2, e3, and then?</source>
        <translation>Fang auf c1 an und steig hoch: d2, e3, und dann?</translation>
    </message>
    <message>
        <source>Always check the diagonals.</source>
        <translation>Prüfe immer die Diagonalen.</translation>
    </message>
    <message>
        <source>Stop O from winning</source>
        <translation>Lass O nicht gewinnen</translation>
    </message>
    <message>
        <source>Then O drops on e4 and has four.</source>
        <translation>Dann wirft O auf e4 und hat vier.</translation>
    </message>
    <message>
        <source>Ask two things on every turn. Can I win now? Can O?</source>
        <translation>Frag dich bei jedem Zug zwei Dinge. Kann ich jetzt gewinnen? Kann O es?</translation>
    </message>
    <message>
        <source>Make two threats</source>
        <translation>Drohe zweimal</translation>
    </message>
    <message>
        <source>O can block only one</source>
        <translation>O kann nur einmal blocken</translation>
    </message>
    <message>
        <source>There is a better one. Try nearer the middle.</source>
        <translation>Es gibt ein besseres. Versuch es näher an der Mitte.</translation>
    </message>
    <message>
        <source>Seven lines of four go through d1. Only three go through a1. So start in the middle.</source>
        <translation>Durch d1 gehen sieben Viererreihen. Durch a1 nur drei. Fang also in der Mitte an.</translation>
    </message>
    <message>
        <source>Make three in a row, with room at both ends. Then you have two threats at once.</source>
        <translation>Bilde drei in einer Reihe, mit Platz an beiden Enden. Dann drohst du zweimal auf einmal.</translation>
    </message>
    <message>
        <source>That works too! But for now, drop it on c1.</source>
        <translation>Das klappt auch! Aber wirf ihn erst einmal auf c1.</translation>
    </message>
    <message>
        <source>O could block only one end. Take the other!</source>
        <translation>O konnte nur ein Ende blocken. Nimm das andere!</translation>
    </message>
    <message>
        <source>Not there. Look at the other end of your row.</source>
        <translation>Nicht dort. Schau auf das andere Ende deiner Reihe.</translation>
    </message>
    <message>
        <source>Stop O’s plan</source>
        <translation>Stoppe den Plan von O</translation>
    </message>
    <message>
        <source>Now O wants to play that trick on you. O has d1 and e1, with room at both ends. Close one end now.</source>
        <translation>Jetzt will O dich genauso austricksen. O hat d1 und e1, mit Platz an beiden Enden. Versperre jetzt ein Ende.</translation>
    </message>
    <message>
        <source>Two in a row with open ends? Block early.</source>
        <translation>Zwei in einer Reihe mit offenen Enden? Blocke früh.</translation>
    </message>
    <message>
        <source>Look above</source>
        <translation>Schau nach oben</translation>
    </message>
    <message>
        <source>Do not give O a step</source>
        <translation>Bau O keine Stufe</translation>
    </message>
    <message>
        <source>That is a step for O, who lands on a2 and wins.</source>
        <translation>Das ist eine Stufe für O. O landet auf a2 und gewinnt.</translation>
    </message>
    <message>
        <source>That is a step for O, who lands on e2 and wins.</source>
        <translation>Das ist eine Stufe für O. O landet auf e2 und gewinnt.</translation>
    </message>
    <message>
        <source>Keep your threats</source>
        <translation>Behalte deine Drohungen</translation>
    </message>
    <message>
        <source>Now you are the one who would win on a2 or e2. Do not fill the squares below them. Let O do that!</source>
        <translation>Jetzt würdest du auf a2 oder e2 gewinnen. Fülle nicht die Felder darunter. Überlass das O!</translation>
    </message>
    <message>
        <source>Then O drops on top of it, and that threat is gone.</source>
        <translation>Dann wirft O obendrauf, und diese Drohung ist weg.</translation>
    </message>
    <message>
        <source>A threat up in the air can wait for a long time.</source>
        <translation>Eine Drohung in der Luft kann lange warten.</translation>
    </message>
    <message>
        <source>Make O give you a step</source>
        <translation>Lass O dir eine Stufe bauen</translation>
    </message>
    <message>
        <source>The board is nearly full. You would win on a5 or g4. Leave O only the squares just below them.</source>
        <translation>Das Brett ist fast voll. Du würdest auf a5 oder g4 gewinnen. Lass O nur die Felder direkt darunter.</translation>
    </message>
    <message>
        <source>Then O drops on top and blocks a5. Try the other side.</source>
        <translation>Dann wirft O obendrauf und blockt a5. Versuch die andere Seite.</translation>
    </message>
    <message>
        <source>O had to give you a step. Use it!</source>
        <translation>O musste dir eine Stufe bauen. Nutze sie!</translation>
    </message>
    <message>
        <source>Waiting can win the game.</source>
        <translation>Mit Warten kann man gewinnen.</translation>
    </message>
    <message>
        <source>Stack two threats</source>
        <translation>Staple zwei Drohungen</translation>
    </message>
    <message>
        <source>O’s block is your step</source>
        <translation>Der Block von O ist deine Stufe</translation>
    </message>
    <message>
        <source>For now, drop it on d3.</source>
        <translation>Wirf ihn erst einmal auf d3.</translation>
    </message>
    <message>
        <source>O had to block. Now look just above that block.</source>
        <translation>O musste blocken. Schau jetzt direkt über diesen Block.</translation>
    </message>
    <message>
        <source>O’s block was your step.</source>
        <translation>Der Block von O war deine Stufe.</translation>
    </message>
    <message>
        <source>Find the square that is in line with d3 and e3, and also with d2 and e1.</source>
        <translation>Finde das Feld, das mit d3 und e3 in einer Reihe liegt, und auch mit d2 und e1.</translation>
    </message>
    <message>
        <source>Push, then win</source>
        <translation>Erst drängen, dann gewinnen</translation>
    </message>
    <message>
        <source>A threat tells O where to go</source>
        <translation>Eine Drohung sagt O, wo es langgeht</translation>
    </message>
    <message>
        <source>For now, drop it on a1.</source>
        <translation>Wirf ihn erst einmal auf a1.</translation>
    </message>
    <message>
        <source>That wins too! But for now, drop it on a1.</source>
        <translation>Das gewinnt auch! Aber wirf ihn erst einmal auf a1.</translation>
    </message>
    <message>
        <source>One diagonal has a1 and b2. The other has e1 and d2. Where do they meet?</source>
        <translation>Eine Diagonale hat a1 und b2. Die andere hat e1 und d2. Wo treffen sie sich?</translation>
    </message>
    <message>
        <source>O blocked one diagonal. Finish the other.</source>
        <translation>O hat eine Diagonale geblockt. Mach die andere fertig.</translation>
    </message>
    <message>
        <source>Start on a1 and climb: b2, c3, and then?</source>
        <translation>Fang auf a1 an und steig hoch: b2, c3, und dann?</translation>
    </message>
    <message>
        <source>First a push, then two threats. O never had a choice.</source>
        <translation>Erst drängen, dann zweimal drohen. O hatte nie eine Wahl.</translation>
    </message>
    <message>
        <source>Push with a threat</source>
        <translation>Dränge mit einer Drohung</translation>
    </message>
    <message>
        <source>Look at your tower on e1 and e2.</source>
        <translation>Schau auf deinen Turm auf e1 und e2.</translation>
    </message>
    <message>
        <source>O had to block. Now you have d3 and e3 side by side. Use them.</source>
        <translation>O musste blocken. Jetzt hast du d3 und e3 nebeneinander. Nutze sie.</translation>
    </message>
    <message>
        <source>Make three in a row with d3 and e3.</source>
        <translation>Bilde mit d3 und e3 eine Dreierreihe.</translation>
    </message>
    <message>
        <source>O cannot stop you now.</source>
        <translation>Jetzt kann O dich nicht mehr aufhalten.</translation>
    </message>
    <message>
        <source>Keep three marks</source>
        <translation>Behalte drei Zeichen</translation>
    </message>
    <message>
        <source>A fourth makes the oldest vanish</source>
        <translation>Kommt ein viertes, geht das älteste</translation>
    </message>
    <message>
        <source>Take c2</source>
        <translation>Nimm c2</translation>
    </message>
    <message>
        <source>You are X, and you may have only three marks. Your oldest, on a1, is faded and has an hourglass. Take c2 and watch it go.</source>
        <translation>Du bist X und darfst nur drei Zeichen haben. Dein ältestes, auf a1, ist blass und hat eine Sanduhr. Nimm c2 und sieh zu, wie es verschwindet.</translation>
    </message>
    <message>
        <source>That square is free too, but for now take c2.</source>
        <translation>Das Feld ist auch frei, aber nimm erst einmal c2.</translation>
    </message>
    <message>
        <source>Take b2</source>
        <translation>Nimm b2</translation>
    </message>
    <message>
        <source>O’s oldest mark has gone too. Its square, b2, is free again. Take it before O does!</source>
        <translation>Auch das älteste Zeichen von O ist weg. Sein Feld, b2, ist wieder frei. Nimm es, bevor O es tut!</translation>
    </message>
    <message>
        <source>Then O takes b2, between a3 and c1, and wins.</source>
        <translation>Dann nimmt O b2, zwischen a3 und c1, und gewinnt.</translation>
    </message>
    <message>
        <source>Marks come and go, so the board never fills up. The small numbers show their order.</source>
        <translation>Zeichen kommen und gehen, darum wird das Brett nie voll. Die kleinen Zahlen zeigen ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>Find the real win</source>
        <translation>Finde den echten Sieg</translation>
    </message>
    <message>
        <source>Three in a row still wins. But your faded mark goes first, so it cannot help. Use the other two.</source>
        <translation>Auch hier gewinnen drei in einer Reihe. Aber dein blasses Zeichen geht vorher, es hilft also nicht. Nutze die anderen zwei.</translation>
    </message>
    <message>
        <source>That line needs a1. But a1 vanishes as you play!</source>
        <translation>Diese Reihe braucht a1. Aber a1 verschwindet, sobald du setzt!</translation>
    </message>
    <message>
        <source>Only your two newest marks can help you win.</source>
        <translation>Nur deine zwei neuesten Zeichen helfen dir zum Sieg.</translation>
    </message>
    <message>
        <source>Spot the real threat</source>
        <translation>Erkenne die echte Drohung</translation>
    </message>
    <message>
        <source>The oldest mark is no danger</source>
        <translation>Das älteste Zeichen ist harmlos</translation>
    </message>
    <message>
        <source>Block the real threat</source>
        <translation>Blocke die echte Drohung</translation>
    </message>
    <message>
        <source>O seems to have three ways to win. But two of them need O’s oldest mark, on a1. Block the real one.</source>
        <translation>O scheint drei Wege zum Sieg zu haben. Aber zwei davon brauchen das älteste Zeichen von O, auf a1. Blocke den echten.</translation>
    </message>
    <message>
        <source>That line needs a1, which is about to go. Look at b1 and b2.</source>
        <translation>Diese Reihe braucht a1, und das verschwindet gleich. Schau auf b1 und b2.</translation>
    </message>
    <message>
        <source>The other two were only pretend.</source>
        <translation>Die anderen zwei taten nur so.</translation>
    </message>
    <message>
        <source>Here is a trick. Forget the mark with the hourglass. Look only at O’s two newest marks. They have the biggest numbers.</source>
        <translation>Hier ist ein Trick. Vergiss das Zeichen mit der Sanduhr. Schau nur auf die zwei neuesten Zeichen von O. Sie haben die größten Zahlen.</translation>
    </message>
    <message>
        <source>O’s newest marks are on a3 and c1. What lies between them?</source>
        <translation>Die neuesten Zeichen von O stehen auf a3 und c1. Was liegt dazwischen?</translation>
    </message>
    <message>
        <source>Two marks make only one line. So there is never more than one real threat.</source>
        <translation>Zwei Zeichen bilden nur eine Linie. Darum gibt es nie mehr als eine echte Drohung.</translation>
    </message>
    <message>
        <source>Aim at the hourglass</source>
        <translation>Ziele auf die Sanduhr</translation>
    </message>
    <message>
        <source>Its square will soon be free</source>
        <translation>Ihr Feld wird bald frei</translation>
    </message>
    <message>
        <source>Take a3</source>
        <translation>Nimm a3</translation>
    </message>
    <message>
        <source>O’s mark on a2 has an hourglass, so it will soon be gone. Aim at it! Take a3, and a2 lies between your two newest marks.</source>
        <translation>Das O auf a2 hat eine Sanduhr, ist also bald weg. Ziele darauf! Nimm a3, dann liegt a2 zwischen deinen zwei neuesten Zeichen.</translation>
    </message>
    <message>
        <source>For now take a3. It lines up with a1 and a2.</source>
        <translation>Nimm erst einmal a3. Es liegt in einer Reihe mit a1 und a2.</translation>
    </message>
    <message>
        <source>O could not block on a2, because O’s own mark was in the way. Now it has gone!</source>
        <translation>O konnte nicht auf a2 blocken, denn das eigene Zeichen war im Weg. Jetzt ist es weg!</translation>
    </message>
    <message>
        <source>Not there. Look at the square that has just become free.</source>
        <translation>Nicht dort. Schau auf das Feld, das gerade frei geworden ist.</translation>
    </message>
    <message>
        <source>That is the big trap of this game. Nobody can block it.</source>
        <translation>Das ist die große Falle in diesem Spiel. Keiner kann sie blocken.</translation>
    </message>
    <message>
        <source>Set the trap</source>
        <translation>Stell die Falle</translation>
    </message>
    <message>
        <source>Now you try. Find O’s hourglass. Then find your newest mark, with the biggest number. Take the third square of their line.</source>
        <translation>Jetzt du. Finde die Sanduhr von O. Dann finde dein neuestes Zeichen, das mit der größten Zahl. Nimm das dritte Feld ihrer Linie.</translation>
    </message>
    <message>
        <source>O’s hourglass is on a3. Your newest is on b3. Where does that line end?</source>
        <translation>Die Sanduhr von O ist auf a3. Dein neuestes Zeichen ist auf b3. Wo endet diese Linie?</translation>
    </message>
    <message>
        <source>The trap is set, and O’s oldest mark has gone.</source>
        <translation>Die Falle steht, und das älteste Zeichen von O ist weg.</translation>
    </message>
    <message>
        <source>Look for this trap on every turn.</source>
        <translation>Suche bei jedem Zug nach dieser Falle.</translation>
    </message>
    <message>
        <source>Stay out of the trap</source>
        <translation>Tapp nicht in die Falle</translation>
    </message>
    <message>
        <source>O can aim at your marks too</source>
        <translation>Auch O kann auf deine Zeichen zielen</translation>
    </message>
    <message>
        <source>Spoil O’s trap</source>
        <translation>Vereitle die Falle von O</translation>
    </message>
    <message>
        <source>After this move, your mark on b2 gets the hourglass. O’s newest mark is on b3. Take the third square of their line, before O does.</source>
        <translation>Nach diesem Zug bekommt dein Zeichen auf b2 die Sanduhr. Das neueste O steht auf b3. Nimm das dritte Feld ihrer Linie, bevor O es tut.</translation>
    </message>
    <message>
        <source>Then O takes b1. Your b2 vanishes, and O wins there.</source>
        <translation>Dann nimmt O b1. Dein b2 verschwindet, und O gewinnt dort.</translation>
    </message>
    <message>
        <source>You saw the trap one move before it was set.</source>
        <translation>Du hast die Falle schon einen Zug vorher gesehen.</translation>
    </message>
    <message>
        <source>Which of your marks gets the hourglass next? It has the middle number of your three. Is it in line with O’s newest mark?</source>
        <translation>Welches deiner Zeichen bekommt als Nächstes die Sanduhr? Es hat die mittlere Zahl von deinen dreien. Liegt es auf einer Linie mit dem neuesten O?</translation>
    </message>
    <message>
        <source>Your c1 gets it next, and O’s newest is on c2. Where does that line end?</source>
        <translation>Dein c1 bekommt sie als Nächstes, und das neueste O steht auf c2. Wo endet diese Linie?</translation>
    </message>
    <message>
        <source>Before you move, check which mark gets the hourglass next.</source>
        <translation>Prüfe vor jedem Zug, welches Zeichen als Nächstes die Sanduhr bekommt.</translation>
    </message>
    <message>
        <source>Push, then trap</source>
        <translation>Erst drängen, dann fangen</translation>
    </message>
    <message>
        <source>When you make a threat, O must block it. So you know where O will go! Take b2, to threaten b1.</source>
        <translation>Wenn du drohst, muss O blocken. Du weißt also, wohin O setzt! Nimm b2 und drohe auf b1.</translation>
    </message>
    <message>
        <source>For now take b2. It lines up with b3.</source>
        <translation>Nimm erst einmal b2. Es liegt in einer Reihe mit b3.</translation>
    </message>
    <message>
        <source>O had to block. Now O has three marks, and one has an hourglass. Aim at it.</source>
        <translation>O musste blocken. Jetzt hat O drei Zeichen, und eins hat eine Sanduhr. Ziele darauf.</translation>
    </message>
    <message>
        <source>O’s hourglass is on a3. Your newest is on b2. Where does that line end?</source>
        <translation>Die Sanduhr von O ist auf a3. Dein neuestes Zeichen ist auf b2. Wo endet diese Linie?</translation>
    </message>
    <message>
        <source>First a threat, then the trap. O never had a choice.</source>
        <translation>Erst eine Drohung, dann die Falle. O hatte nie eine Wahl.</translation>
    </message>
    <message>
        <source>One last secret. With perfect play, X can win from the very first move. But not from the centre, and not from a corner!</source>
        <translation>Ein letztes Geheimnis. Bei perfektem Spiel kann X vom ersten Zug an gewinnen. Aber nicht aus der Mitte und nicht aus einer Ecke!</translation>
    </message>
    <message>
        <source>From there, a perfect O can hold a draw. Try the middle of a side.</source>
        <translation>Von dort hält ein perfektes O das Unentschieden. Probier die Mitte einer Seite.</translation>
    </message>
    <message>
        <source>Start in the middle of a side. Then push, and look for the trap.</source>
        <translation>Fang in der Mitte einer Seite an. Dann dränge und suche die Falle.</translation>
    </message>
    <message>
        <source>One threat can be blocked. Two at once cannot: that is a fork. Find the move that makes two threats.</source>
        <translation>Eine Drohung lässt sich blocken, zwei auf einmal nicht: Das ist eine Zwickmühle. Finde den Zug, der doppelt droht.</translation>
    </message>
    <message>
        <source>That makes one threat at most, and O wins first, on c1.</source>
        <translation>Das ist höchstens eine Drohung, und O gewinnt vorher auf c1.</translation>
    </message>
    <message>
        <source>O could block only one of them. Take the other.</source>
        <translation>O konnte nur eine davon blocken. Nimm die andere.</translation>
    </message>
    <message>
        <source>Row 1 is blocked now. Look at column c.</source>
        <translation>Zeile 1 ist jetzt geblockt. Schau auf Spalte c.</translation>
    </message>
    <message>
        <source>Make three in a row with an empty square at each end.</source>
        <translation>Mach drei in einer Reihe, mit einem freien Feld an jedem Ende.</translation>
    </message>
    <message>
        <source>In Line choice three in a row wins, and a turn has two parts. First you place. The first mark may go anywhere: take C3.</source>
        <translation>Bei der Linienwahl gewinnen drei in einer Reihe, und ein Zug hat zwei Teile. Zuerst setzt du. Das erste Zeichen darf überallhin: Nimm C3.</translation>
    </message>
    <message>
        <source>That would be allowed, but for now take the centre, C3.</source>
        <translation>Das wäre erlaubt, aber nimm erst einmal die Mitte, C3.</translation>
    </message>
    <message>
        <source>Then you choose the row or column in which O must place. It need not touch your mark. Click the letter A.</source>
        <translation>Dann wählst du die Zeile oder Spalte, in die O setzen muss. Sie muss dein Zeichen nicht berühren. Klicke auf den Buchstaben A.</translation>
    </message>
    <message>
        <source>Any line would be allowed, but for now click A, below the board.</source>
        <translation>Jede Linie wäre erlaubt, aber klicke erst einmal auf das A unter dem Brett.</translation>
    </message>
    <message>
        <source>O had to place in column A, and has chosen row 2 for you. Place anywhere in it.</source>
        <translation>O musste in Spalte A setzen und hat Zeile 2 für dich gewählt. Setze dort auf ein beliebiges Feld.</translation>
    </message>
    <message>
        <source>Place, then choose: that is every turn.</source>
        <translation>Erst setzen, dann wählen: So geht jeder Zug.</translation>
    </message>
    <message>
        <source>O needs just one more square. You do not have to block it: choose a line that keeps O away from it.</source>
        <translation>O fehlt nur noch ein Feld. Du musst es nicht blocken: Wähle eine Linie, die O davon fernhält.</translation>
    </message>
    <message>
        <source>O needs C5, which lies in both column C and row 5. Choose any other line.</source>
        <translation>O braucht C5, und das liegt in Spalte C und in Zeile 5. Wähle eine andere Linie.</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Beende die Partie</translation>
    </message>
    <message>
        <source>Column D is full, so whichever line O chose, you would win in it. Finish the game.</source>
        <translation>Spalte D ist voll. Egal, welche Linie O wählt: Du gewinnst darin. Beende die Partie.</translation>
    </message>
    <message>
        <source>Look for a square that completes three in a row.</source>
        <translation>Suche ein Feld, das drei in einer Reihe ergibt.</translation>
    </message>
    <message>
        <source>With three players the turns go X, O, triangle, and each chooses for the one who follows. You are X, and have placed. Choose row 6 for O.</source>
        <translation>Zu dritt ist die Reihenfolge X, O, Dreieck, und jeder wählt für den Nächsten. Du bist X und hast schon gesetzt. Wähle Zeile 6 für O.</translation>
    </message>
    <message>
        <source>Any line would be allowed, but for now click the number 6.</source>
        <translation>Jede Linie wäre erlaubt, aber klicke erst einmal auf die Zahl 6.</translation>
    </message>
    <message>
        <source>Place next to your first mark</source>
        <translation>Setze neben dein erstes Zeichen</translation>
    </message>
    <message>
        <source>O chose column F for the triangle, and the triangle chose column D for you. Place next to your first mark.</source>
        <translation>O hat Spalte F für das Dreieck gewählt und das Dreieck Spalte D für dich. Setze neben dein erstes Zeichen.</translation>
    </message>
    <message>
        <source>That is allowed, but marks that touch are closer to a run. Try D2, D3 or D4.</source>
        <translation>Das ist erlaubt, aber Zeichen, die sich berühren, werden eher eine Reihe. Versuch D2, D3 oder D4.</translation>
    </message>
    <message>
        <source>You choose for O, but it is the triangle who chooses for you.</source>
        <translation>Du wählst für O, aber für dich wählt das Dreieck.</translation>
    </message>
    <message>
        <source>Choose a line in which O cannot win</source>
        <translation>Wähle eine Linie, in der O nicht gewinnt</translation>
    </message>
    <message>
        <source>O and the triangle each need one more square. Your choice binds only O. Choose a line in which O cannot win.</source>
        <translation>O und dem Dreieck fehlt je ein Feld. Deine Wahl gilt nur für O. Wähle eine Linie, in der O nicht gewinnen kann.</translation>
    </message>
    <message>
        <source>O would win on C6, which lies in column C and in row 6.</source>
        <translation>O würde auf C6 gewinnen, und das liegt in Spalte C und in Zeile 6.</translation>
    </message>
    <message>
        <source>Keeping the triangle from F3 is now up to O.</source>
        <translation>Das Dreieck von F3 fernzuhalten, ist jetzt die Aufgabe von O.</translation>
    </message>
    <message>
        <source>Take the triangle’s square</source>
        <translation>Nimm dem Dreieck sein Feld</translation>
    </message>
    <message>
        <source>The triangle has F1 and F2. Which square would make three?</source>
        <translation>Das Dreieck hat F1 und F2. Mit welchem Feld wären es drei?</translation>
    </message>
    <message>
        <source>Guard the next player with your choice, and the other with your marks.</source>
        <translation>Bremse den nächsten Spieler mit deiner Wahl und den anderen mit deinen Zeichen.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Text der Lizenz</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A game could not be saved anywhere, and will be lost. Quit anyway?</source>
        <translation>Eine Partie ließ sich nirgends speichern und geht verloren. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>MistakesCard</name>
    <message>
        <source>From your games</source>
        <translation>Aus deinen Partien</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message numerus="yes">
        <source>I kept %n move(s) for you to try again.</source>
        <translation>
            <numerusform>Ich habe dir %n Zug zum Üben aufgehoben.</numerusform>
            <numerusform>Ich habe dir %n Züge zum Üben aufgehoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have put them all right.</source>
        <translation>Du hast alle verbessert.</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>See the review ›</source>
        <translation>Zur Auswertung ›</translation>
    </message>
    <message>
        <source>See the review</source>
        <translation>Zur Auswertung</translation>
    </message>
    <message>
        <source>A fine move</source>
        <translation>Ein starker Zug</translation>
    </message>
    <message>
        <source>Key moment</source>
        <translation>Schlüsselmoment</translation>
    </message>
    <message>
        <source>Looking back…</source>
        <translation>Ich schaue zurück…</translation>
    </message>
    <message>
        <source>Which moment was worth seeing?</source>
        <translation>Welcher Moment war spannend?</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>So ging es aus</translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Move &amp;Now</source>
        <translation>&amp;Jetzt ziehen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>X nehmen</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>O nehmen</translation>
    </message>
    <message>
        <source>Place Two More</source>
        <translation>Zwei weitere setzen</translation>
    </message>
    <message>
        <source>Choose Another Line</source>
        <translation>Andere Linie wählen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zur Partie</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt z&amp;urück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Pre&amp;vious Variation</source>
        <translation>V&amp;orherige Variante</translation>
    </message>
    <message>
        <source>Ne&amp;xt Variation</source>
        <translation>&amp;Nächste Variante</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>Zur &amp;Hauptvariante machen</translation>
    </message>
    <message>
        <source>&amp;Delete Variation…</source>
        <translation>Variante &amp;löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Delete this variation of %n move(s)?</source>
        <translation>
            <numerusform>Diese Variante mit %n Zug löschen?</numerusform>
            <numerusform>Diese Variante mit %n Zügen löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>MoveSheet</name>
    <message numerus="yes">
        <source>%n variation(s)</source>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n Kommentar</numerusform>
            <numerusform>%n Kommentare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MyLevel</name>
    <message>
        <source>My level</source>
        <translation>Wie ich</translation>
    </message>
    <message>
        <source>Picks the robot that should give you an even game</source>
        <translation>Wählt den Roboter, der etwa so stark ist wie du</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>column {letter}</source>
        <translation>Spalte {letter}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>one star</source>
        <translation>ein Stern</translation>
    </message>
    <message>
        <source>two stars</source>
        <translation>zwei Sterne</translation>
    </message>
    <message>
        <source>three stars</source>
        <translation>drei Sterne</translation>
    </message>
    <message>
        <source>{rating} (provisional)</source>
        <translation>{rating} (vorläufig)</translation>
    </message>
    <message>
        <source>{animal} (guest)</source>
        <translation>{animal} (Gast)</translation>
    </message>
    <message>
        <source>A game is not rated after a hint, a move taken back against the computer or a substitution. Nor is one with helps or a guest, from a set-up position, against an outside engine, or played elsewhere.</source>
        <translation>Nach einem Tipp, einem gegen den Computer zurückgenommenen Zug oder einer Auswechslung wird eine Partie nicht gewertet. Das gilt auch mit Hilfen oder einem Gast, aus einer aufgebauten Stellung, gegen eine fremde Engine oder wenn sie anderswo gespielt wurde.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} oder {last}</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Grau</translation>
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
        <translation>{time} pro Zug</translation>
    </message>
    <message>
        <source>{player} chose {move}.</source>
        <translation>{player} hat {move} gewählt.</translation>
    </message>
    <message>
        <source>{player} placed on {move}.</source>
        <translation>{player} hat auf {move} gesetzt.</translation>
    </message>
    <message>
        <source>Five or more</source>
        <translation>Fünf oder mehr</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Genau fünf</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes two open threes.</source>
        <translation>X darf nicht auf {square} setzen: Das ergäbe zwei offene Dreier.</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes two fours.</source>
        <translation>X darf nicht auf {square} setzen: Das ergäbe zwei Vierer.</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes six or more in a row.</source>
        <translation>X darf nicht auf {square} setzen: Das ergäbe sechs oder mehr in einer Reihe.</translation>
    </message>
    <message>
        <source>Line choice</source>
        <translation>Linienwahl</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>drei in einer Reihe</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>vier in einer Reihe</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>fünf in einer Reihe</translation>
    </message>
    <message>
        <source>{length} in a row</source>
        <translation>{length} in einer Reihe</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>Vier fallen</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Verschwinden</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Select a square first: click one, or use the arrow keys.</source>
        <translation>Wähle zuerst ein Feld: per Klick oder mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Wait for {player} to move.</source>
        <translation>Warte, bis {player} gezogen hat.</translation>
    </message>
    <message>
        <source>There is no {move} on this board.</source>
        <translation>{move} gibt es auf diesem Brett nicht.</translation>
    </message>
    <message>
        <source>Square {move} is taken.</source>
        <translation>Feld {move} ist besetzt.</translation>
    </message>
    <message>
        <source>{player} cannot play {move} now.</source>
        <translation>{player} kann {move} jetzt nicht spielen.</translation>
    </message>
    <message>
        <source>{player} must play in {line}.</source>
        <translation>{player} muss in {line} setzen.</translation>
    </message>
    <message>
        <source>There is no room in {move}. Choose another line.</source>
        <translation>In {move} ist kein Platz. Wähle eine andere Linie.</translation>
    </message>
    <message>
        <source>{player} must choose a line: click a letter or a number.</source>
        <translation>{player} muss eine Linie wählen: Klicke auf einen Buchstaben oder eine Zahl.</translation>
    </message>
    <message>
        <source>{next} could win in any line, but may not see it.</source>
        <translation>{next} könnte in jeder Linie gewinnen, sieht es aber vielleicht nicht.</translation>
    </message>
    <message>
        <source>In a line with “!”, {next} would win.</source>
        <translation>In einer Linie mit „!“ gewinnt {next}.</translation>
    </message>
    <message>
        <source>In {lines}, {next} would win.</source>
        <translation>In {lines} gewinnt {next}.</translation>
    </message>
    <message>
        <source>{player} must place a mark on a square.</source>
        <translation>{player} muss ein Zeichen auf ein Feld setzen.</translation>
    </message>
    <message>
        <source>{player}, choose a line for {next}</source>
        <translation>{player}, wähle eine Linie für {next}</translation>
    </message>
    <message>
        <source>{player}, place your mark in {line}</source>
        <translation>{player}, setze in {line}</translation>
    </message>
    <message>
        <source>{player}, place your mark</source>
        <translation>{player}, setze dein Zeichen</translation>
    </message>
    <message>
        <source>Press Enter to choose {move}.</source>
        <translation>Drücke Enter, um {move} zu wählen.</translation>
    </message>
    <message>
        <source>You typed {text}. Finish with Enter, or press Esc.</source>
        <translation>Du hast {text} getippt. Bestätige mit Enter oder drücke Esc.</translation>
    </message>
    <message>
        <source>You are exploring. Moves made here do not change the result.</source>
        <translation>Du probierst nur aus. Diese Züge ändern das Ergebnis nicht.</translation>
    </message>
    <message>
        <source>You are looking back. Play from here, or go back to the game.</source>
        <translation>Du schaust zurück. Spiele von hier weiter oder kehre zur Partie zurück.</translation>
    </message>
    <message>
        <source>Click a square.</source>
        <translation>Klicke auf ein Feld.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Suche einen Tipp…</translation>
    </message>
    <message>
        <source>{line} is full.</source>
        <translation>{line} ist voll.</translation>
    </message>
    <message>
        <source>Full lines cannot be chosen.</source>
        <translation>Volle Linien sind nicht wählbar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>{player} moves next.</source>
        <translation>{player} ist als Nächstes dran.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Zur Partie</translation>
    </message>
    <message>
        <source>{mark} was placed on {square}.</source>
        <translation>{mark} wurde auf {square} gesetzt.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>End as a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>“!” is off now. Learn &gt; Show Threats brings it back.</source>
        <translation>„!“ ist jetzt aus. Lernen &gt; Drohungen zeigen holt es zurück.</translation>
    </message>
    <message>
        <source>A “!” warns where someone can win.</source>
        <translation>Ein „!“ warnt, wo jemand gewinnen kann.</translation>
    </message>
    <message>
        <source>Hide warnings</source>
        <translation>Warnungen aus</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Warnungen an</translation>
    </message>
    <message>
        <source>Quick, your time is nearly up!</source>
        <translation>Schnell, deine Zeit ist fast um!</translation>
    </message>
    <message>
        <source>Take that back?</source>
        <translation>Zurücknehmen?</translation>
    </message>
    <message>
        <source>Choose {line} instead</source>
        <translation>Lieber {line}</translation>
    </message>
    <message>
        <source>Choose a side first.</source>
        <translation>Wähle zuerst eine Seite.</translation>
    </message>
    <message>
        <source>Select a square first with the arrow keys, or click one.</source>
        <translation>Wähle erst ein Feld mit den Pfeiltasten, oder klicke auf eins.</translation>
    </message>
    <message>
        <source>{move} is selected. Press Enter to place.</source>
        <translation>{move} ist ausgewählt. Drücke Enter zum Setzen.</translation>
    </message>
    <message>
        <source>{move} is selected. Click it again, or press Place.</source>
        <translation>{move} ist ausgewählt. Klicke nochmal darauf oder auf „Setzen“.</translation>
    </message>
    <message>
        <source>Nobody can win any more.</source>
        <translation>Keiner kann mehr gewinnen.</translation>
    </message>
    <message>
        <source>Click a column.</source>
        <translation>Klicke auf eine Spalte.</translation>
    </message>
    <message>
        <source>Click a column, then Place.</source>
        <translation>Klicke auf eine Spalte, dann auf „Setzen“.</translation>
    </message>
    <message>
        <source>Click a crossing.</source>
        <translation>Klicke auf eine Kreuzung.</translation>
    </message>
    <message>
        <source>Click a crossing, then Place.</source>
        <translation>Klicke auf eine Kreuzung, dann auf „Setzen“.</translation>
    </message>
    <message>
        <source>Click a square, then Place.</source>
        <translation>Klicke auf ein Feld, dann auf „Setzen“.</translation>
    </message>
    <message>
        <source>Then the clock starts.</source>
        <translation>Dann läuft die Uhr.</translation>
    </message>
    <message>
        <source>This game can no longer earn the star.</source>
        <translation>Diese Partie bringt keinen Stern mehr.</translation>
    </message>
    <message>
        <source>W, L: a proven win or loss, and the moves to go. %: an estimate.</source>
        <translation>S, N: sicherer Sieg oder Niederlage, und die Züge bis dahin. %: geschätzt.</translation>
    </message>
    <message>
        <source>Click or type a letter or a number.</source>
        <translation>Wähle einen Buchstaben oder eine Zahl.</translation>
    </message>
    <message>
        <source>The computer plays for {player}…</source>
        <translation>Der Computer spielt für {player} …</translation>
    </message>
    <message>
        <source>{player} is choosing a line…</source>
        <translation>{player} wählt eine Linie…</translation>
    </message>
    <message>
        <source>{player} is thinking…</source>
        <translation>{player} überlegt…</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Jetzt ziehen</translation>
    </message>
    <message>
        <source>{x} plays X, and {o} plays O.</source>
        <translation>{x} spielt X und {o} spielt O.</translation>
    </message>
    <message>
        <source>The first marks are dealt. {player} starts, as {mark}.</source>
        <translation>Die ersten Zeichen sind verteilt. {player} fängt als {mark} an.</translation>
    </message>
    <message>
        <source>{player} starts, as {mark}.</source>
        <translation>{player} fängt als {mark} an.</translation>
    </message>
    <message>
        <source>{player}, drop a piece</source>
        <translation>{player}, wirf einen Stein ein</translation>
    </message>
    <message>
        <source>That column is full. Try another one.</source>
        <translation>Diese Spalte ist voll. Nimm eine andere.</translation>
    </message>
    <message>
        <source>A piece on {move} would fall further.</source>
        <translation>Ein Stein auf {move} würde tiefer fallen.</translation>
    </message>
    <message>
        <source>Choose a column: click it, or type its letter.</source>
        <translation>Wähle eine Spalte: Klicke darauf oder tippe ihren Buchstaben.</translation>
    </message>
    <message>
        <source>{next} could win on top anywhere, but may not see it.</source>
        <translation>{next} könnte überall darüber gewinnen, sieht es aber vielleicht nicht.</translation>
    </message>
    <message>
        <source>In column {lines}, {next} would win on top.</source>
        <translation>In Spalte {lines} gewinnt {next} darüber.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>{player} would finish here.</source>
        <translation>{player} würde hier gewinnen.</translation>
    </message>
    <message>
        <source>A fine move.</source>
        <translation>Ein starker Zug.</translation>
    </message>
    <message>
        <source>After this, the next player could win.</source>
        <translation>Danach könnte der nächste Spieler gewinnen.</translation>
    </message>
    <message>
        <source>The next player could win in this line.</source>
        <translation>Der nächste Spieler könnte in dieser Linie gewinnen.</translation>
    </message>
    <message>
        <source>A winning square for {player}.</source>
        <translation>Ein Gewinnfeld für {player}.</translation>
    </message>
    <message>
        <source>This line was safe to give.</source>
        <translation>Diese Linie war sicher.</translation>
    </message>
    <message>
        <source>In this line {player} could win on {square}.</source>
        <translation>In dieser Linie konnte {player} auf {square} gewinnen.</translation>
    </message>
    <message>
        <source>Step {number} of the line, for {player}.</source>
        <translation>Schritt {number} der Zugfolge, für {player}.</translation>
    </message>
    <message>
        <source>Label {label}.</source>
        <translation>Markierung {label}.</translation>
    </message>
    <message>
        <source>Branch {letter}.</source>
        <translation>Variante {letter}.</translation>
    </message>
    <message>
        <source>The better move.</source>
        <translation>Der bessere Zug.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Ein Fehler.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>There is no text to paste. Copy a game or its moves first.</source>
        <translation>Es gibt keinen Text zum Einfügen. Kopiere zuerst eine Partie oder ihre Züge.</translation>
    </message>
    <message>
        <source>The game cannot be opened.

{why}</source>
        <translation>Die Partie lässt sich nicht öffnen.

{why}</translation>
    </message>
    <message numerus="yes">
        <source>{why}

Open the %n move(s) that could be read?</source>
        <translation>
            <numerusform>{why}

%n Zug war lesbar. Öffnen?</numerusform>
            <numerusform>{why}

%n Züge waren lesbar. Öffnen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Three at once</source>
        <translation>Zu dritt</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Winner stays on</source>
        <translation>Wer gewinnt, bleibt</translation>
    </message>
    <message>
        <source>Everyone plays everyone</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Dritter</translation>
    </message>
    <message>
        <source>Wins that take the match</source>
        <translation>Nötige Siege für das Match</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <translation>Bis {wins}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Leeres Brett</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer anfängt</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Even start</source>
        <translation>Fairer Start</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Add another robot</source>
        <translation>Noch ein Roboter</translation>
    </message>
    <message>
        <source>One places three marks, and the other picks a side.</source>
        <translation>Eine Person setzt drei Zeichen, die andere wählt die Seite.</translation>
    </message>
    <message>
        <source>A quick start deals a third of the board, so the game is shorter.</source>
        <translation>Beim Schnellstart wird ein Drittel des Bretts verteilt. So ist die Partie kürzer.</translation>
    </message>
    <message>
        <source>A few marks are dealt, so that starting is no gift.</source>
        <translation>Ein paar Zeichen liegen schon, damit Anfangen kein Vorteil ist.</translation>
    </message>
    <message>
        <source>On an empty board, whoever starts can force a win.</source>
        <translation>Auf leerem Brett kann den Sieg erzwingen, wer anfängt.</translation>
    </message>
    <message>
        <source>The game begins with no marks on the board.</source>
        <translation>Die Partie beginnt mit leerem Brett.</translation>
    </message>
    <message>
        <source>My level starts easy, and rises as you beat robots.</source>
        <translation>„Wie ich“ fängt leicht an und steigt, wenn du Roboter besiegst.</translation>
    </message>
    <message>
        <source>For these rules, robots borrow their ratings from {game}.</source>
        <translation>Für diese Regeln leihen sich die Roboter ihre Wertungen von {game}.</translation>
    </message>
    <message>
        <source>Play as many games as you like.</source>
        <translation>Spielt so viele Partien, wie ihr wollt.</translation>
    </message>
    <message>
        <source>The first to score {wins} takes the match.</source>
        <translation>Wer zuerst auf {wins} kommt, gewinnt das Match.</translation>
    </message>
    <message>
        <source>Once all have played, whoever leads with {wins} or more wins.</source>
        <translation>Haben alle gespielt, gewinnt, wer mit {wins} oder mehr führt.</translation>
    </message>
    <message>
        <source>Whoever wins plays the next in the queue.</source>
        <translation>Wer gewinnt, spielt gegen den Nächsten in der Schlange.</translation>
    </message>
    <message>
        <source>The players change after every game, until all have met.</source>
        <translation>Nach jeder Partie wird gewechselt, bis alle gegen alle gespielt haben.</translation>
    </message>
    <message>
        <source>Take all the time you need.</source>
        <translation>Lass dir so viel Zeit, wie du brauchst.</translation>
    </message>
    <message>
        <source>Each turn may take {time}.</source>
        <translation>Jeder Zug darf {time} dauern.</translation>
    </message>
    <message>
        <source>Each has {time} for the game, and gains {more} a turn.</source>
        <translation>Alle haben je {time} für die Partie, plus {more} pro Zug.</translation>
    </message>
    <message>
        <source>Each has {time} for the whole game.</source>
        <translation>Alle haben je {time} für die ganze Partie.</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Dein eigenes Spiel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>One more player, with no name needed</source>
        <translation>Noch jemand spielt mit, ganz ohne Namen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Computer: {name}</source>
        <translation>Computer: {name}</translation>
    </message>
    <message>
        <source>Play against the computer</source>
        <translation>Gegen den Computer spielen</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>PickGameDialog</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Partie wählen</translation>
    </message>
    <message numerus="yes">
        <source>This library is split by opening into %n game(s).</source>
        <translation>
            <numerusform>Diese Bibliothek ist nach Eröffnung in %n Partie aufgeteilt.</numerusform>
            <numerusform>Diese Bibliothek ist nach Eröffnung in %n Partien aufgeteilt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Hier gibt es %n Partie.</numerusform>
            <numerusform>Hier gibt es %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spieler…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Name, colour and helps…</source>
        <translation>Name, Farbe und Hilfen…</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Auswechseln</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Computer spielen lassen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Wieder selbst spielen</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>A guest has been learning here ({earned}). Was that {player}?</source>
        <translation>Hier hat ein Gast gelernt ({earned}). War das {player}?</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Wähle ein Gesicht</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Wähle eine Farbe</translation>
    </message>
    <message>
        <source>Sees where someone could win</source>
        <translation>Sieht, wo jemand gewinnen könnte</translation>
    </message>
    <message>
        <source>May ask for hints, when the others may not</source>
        <translation>Darf Tipps holen, auch wenn andere nicht dürfen</translation>
    </message>
    <message>
        <source>Has twice the time on the clock</source>
        <translation>Hat doppelt so viel Zeit</translation>
    </message>
    <message>
        <source>A little help, for a younger player</source>
        <translation>Eine kleine Hilfe für Jüngere</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>{name} was removed. Bring them back, with their games and stars?</source>
        <translation>{name} wurde entfernt. Mit allen Partien und Sternen zurückholen?</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Add a new player</source>
        <translation>Neuen Spieler anlegen</translation>
    </message>
    <message>
        <source>Someone has this face</source>
        <translation>Dieses Gesicht hat schon jemand</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Vereinen mit…</translation>
    </message>
    <message>
        <source>For one person who has two names</source>
        <translation>Für eine Person mit zwei Namen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Zurückholen…</translation>
    </message>
    <message>
        <source>Nobody is saved yet.</source>
        <translation>Noch ist niemand gespeichert.</translation>
    </message>
    <message>
        <source>{source} and {into} are both in the match on the board.</source>
        <translation>{source} und {into} spielen beide im laufenden Match.</translation>
    </message>
    <message>
        <source>All the games of {source} will count for {into}. This cannot be undone.</source>
        <translation>Alle Partien von {source} zählen dann für {into}. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Remove {name} from the players? Their games and stars are kept, and Bring back undoes this.</source>
        <translation>{name} aus den Spielern entfernen? Partien und Sterne bleiben erhalten, und „Zurückholen“ macht es rückgängig.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Restart</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>{stars} of {count} stars</source>
        <translation>{stars} von {count} Sternen</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>The stars that you can still earn</source>
        <translation>Die Sterne, die du noch holen kannst</translation>
    </message>
    <message>
        <source>to win</source>
        <extracomment>Follows a row of stars.</extracomment>
        <translation>zu holen</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Vorheriges Rätsel</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Rätsel {number} von {count}</translation>
    </message>
    <message>
        <source>Hint: one of these is right: {moves}.</source>
        <translation>Tipp: Eins davon stimmt: {moves}.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>Aus deinen Partien</translation>
    </message>
    <message>
        <source>Solve it to start a streak!</source>
        <translation>Löse es und starte eine Serie!</translation>
    </message>
    <message>
        <source>You are {mark}, and {rival} is close to winning. Can you stop that?</source>
        <translation>Du bist {mark}, und {rival} gewinnt gleich. Kannst du das verhindern?</translation>
    </message>
    <message>
        <source>You are {mark}, and you can win right now. Can you see where?</source>
        <translation>Du bist {mark} und kannst sofort gewinnen. Siehst du, wo?</translation>
    </message>
    <message>
        <source>You are {mark}, and you can win whatever {rival} does. Can you see how?</source>
        <translation>Du bist {mark} und kannst gewinnen, egal was {rival} tut. Siehst du, wie?</translation>
    </message>
    <message>
        <source>That is the way!</source>
        <translation>Genau so!</translation>
    </message>
    <message>
        <source>Not quite. Have another go!</source>
        <translation>Nicht ganz. Versuch es nochmal!</translation>
    </message>
    <message>
        <source>You stopped {rival} in time.</source>
        <translation>Du hast {rival} rechtzeitig gestoppt.</translation>
    </message>
    <message>
        <source>You found the win.</source>
        <translation>Du hast den Sieg gefunden.</translation>
    </message>
    <message>
        <source>You got there! Solve it again for more stars.</source>
        <translation>Geschafft! Löse es nochmal für mehr Sterne.</translation>
    </message>
    <message>
        <source>All by yourself, and without a slip!</source>
        <translation>Ganz allein und ohne Fehler!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>{mark} to play: stop {rival} from winning</source>
        <translation>{mark} ist dran: Lass {rival} nicht gewinnen</translation>
    </message>
    <message numerus="yes">
        <source>{mark} to play: win in %n move(s)</source>
        <translation>
            <numerusform>{mark} ist dran: Gewinne in %n Zug</numerusform>
            <numerusform>{mark} ist dran: Gewinne in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not stop the win.</source>
        <translation>Das verhindert den Sieg nicht.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Probier einen anderen Zug.</translation>
    </message>
    <message>
        <source>Right. Go on!</source>
        <translation>Richtig. Weiter!</translation>
    </message>
    <message>
        <source>That could not be proved to work. Try another move.</source>
        <translation>Ob das klappt, ließ sich nicht beweisen. Probier einen anderen Zug.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Do it alone to earn its stars.</source>
        <translation>Löse es allein, dann gibt es Sterne.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Dein Zug wird geprüft…</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Noch ein Tipp</translation>
    </message>
    <message>
        <source>That misses the win.</source>
        <translation>So entgeht dir der Sieg.</translation>
    </message>
    <message>
        <source>The numbers show what follows.</source>
        <translation>Die Zahlen zeigen, wie es weitergeht.</translation>
    </message>
    <message>
        <source>That wins too, but there is a quicker way.</source>
        <translation>Das gewinnt auch, aber es geht schneller.</translation>
    </message>
</context>
<context>
    <name>QuickStart</name>
    <message>
        <source>Quick start</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>A third of the board is dealt, for a shorter game</source>
        <translation>Ein Drittel des Bretts wird verteilt, für eine kürzere Partie</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>The robots’ ratings are for three stars.</source>
        <translation>Die Wertungen der Roboter gelten für drei Sterne.</translation>
    </message>
    <message>
        <source>Ratings in {game}</source>
        <translation>Wertungen in {game}</translation>
    </message>
    <message>
        <source>The robots were not measured here, so they have their ratings in {game}.</source>
        <translation>Hier wurden die Roboter nicht gemessen. Sie haben ihre Wertungen aus {game}.</translation>
    </message>
    <message>
        <source>Games with an outside engine are not rated.</source>
        <translation>Partien mit einer fremden Engine werden nicht gewertet.</translation>
    </message>
    <message>
        <source>{name} always has a rating of {rating} in {game}, at three stars.</source>
        <translation>Mit drei Sternen hat {name} in {game} immer die Wertung {rating}.</translation>
    </message>
    <message>
        <source>Add yourself as a player to get a rating.</source>
        <translation>Trag dich als Spieler ein, um eine Wertung zu bekommen.</translation>
    </message>
    <message>
        <source>{name} plays with helps, and games with helps are not rated.</source>
        <translation>{name} spielt mit Hilfen, und Partien mit Hilfen werden nicht gewertet.</translation>
    </message>
    <message>
        <source>{name} has no rating yet. Play a robot without hints or Undo to get one.</source>
        <translation>{name} hat noch keine Wertung. Spiel dafür ohne Tipps und ohne Rückgängig gegen einen Roboter.</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message numerus="yes">
        <source>{name} went from {first} to {last} in %n game(s).</source>
        <translation>
            <numerusform>{name} kam in %n Partie von {first} auf {last}.</numerusform>
            <numerusform>{name} kam in %n Partien von {first} auf {last}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>{winner} found the gap</source>
        <translation>{winner} fand die Lücke</translation>
    </message>
    <message>
        <source>{player} could have blocked it on {instead}.</source>
        <translation>{player} hätte auf {instead} blocken können.</translation>
    </message>
    <message>
        <source>{player} could not stop it</source>
        <translation>{player} konnte nichts mehr tun</translation>
    </message>
    <message>
        <source>After any move, {winner} could win.</source>
        <translation>Nach jedem Zug konnte {winner} gewinnen.</translation>
    </message>
    <message>
        <source>After it, {winner} could win on {square}.</source>
        <translation>Danach konnte {winner} auf {square} gewinnen.</translation>
    </message>
    <message>
        <source>{move} decided it</source>
        <translation>{move} hat entschieden</translation>
    </message>
    <message>
        <source>{winner} had two ways to win</source>
        <translation>{winner} hatte zwei Wege zum Sieg</translation>
    </message>
    <message>
        <source>{player} could not block both {squares}.</source>
        <translation>{player} konnte nicht {squares} zugleich blocken.</translation>
    </message>
    <message>
        <source>{winner} had many ways to win</source>
        <translation>{winner} hatte viele Wege zum Sieg</translation>
    </message>
    <message>
        <source>{squares} were too many to block.</source>
        <translation>{squares}: zu viele zum Blocken.</translation>
    </message>
    <message>
        <source>{player} was not allowed to block</source>
        <translation>{player} durfte nicht blocken</translation>
    </message>
    <message>
        <source>The rules kept {player} off {square}, so {winner} won there.</source>
        <translation>{player} durfte nicht auf {square} setzen, also gewann {winner} dort.</translation>
    </message>
    <message>
        <source>{player} had no safe line left</source>
        <translation>{player} hatte keine sichere Linie mehr</translation>
    </message>
    <message>
        <source>Every line with room had a winning square for {winner}.</source>
        <translation>In jeder freien Linie lag ein Gewinnfeld für {winner}.</translation>
    </message>
    <message>
        <source>The lines with a tick were safe to give.</source>
        <translation>Die Linien mit Haken waren sicher.</translation>
    </message>
    <message>
        <source>It was safe to give {instead}.</source>
        <translation>Sicher war {instead}.</translation>
    </message>
    <message>
        <source>{winner} needed {square}.</source>
        <translation>{winner} brauchte {square}.</translation>
    </message>
    <message>
        <source>{move} gave it away</source>
        <translation>{move} verschenkte den Sieg</translation>
    </message>
    <message>
        <source>{winner} took the chance</source>
        <translation>{winner} nutzte die Chance</translation>
    </message>
    <message>
        <source>{player} could have won first, on {wins}.</source>
        <translation>{player} hätte vorher auf {wins} gewinnen können.</translation>
    </message>
    <message>
        <source>{winner} won along a row</source>
        <translation>{winner} gewann waagerecht</translation>
    </message>
    <message>
        <source>{winner} won in a column</source>
        <translation>{winner} gewann senkrecht</translation>
    </message>
    <message>
        <source>{winner} won on a diagonal</source>
        <translation>{winner} gewann diagonal</translation>
    </message>
    <message>
        <source>The clock decided it</source>
        <translation>Die Uhr hat entschieden</translation>
    </message>
    <message>
        <source>The game ended early</source>
        <translation>Die Partie endete früh</translation>
    </message>
    <message>
        <source>A rule decided it</source>
        <translation>Eine Regel hat entschieden</translation>
    </message>
    <message>
        <source>An even game</source>
        <translation>Eine ausgeglichene Partie</translation>
    </message>
    <message>
        <source>{player} had to block on {instead}.</source>
        <translation>{player} hätte auf {instead} blocken müssen.</translation>
    </message>
    <message>
        <source>{winner} landed on top</source>
        <translation>{winner} landete obendrauf</translation>
    </message>
    <message>
        <source>{player} dropped on {move}, right under {square}.</source>
        <translation>{player} warf auf {move}, direkt unter {square}.</translation>
    </message>
    <message>
        <source>{player} ran out of safe columns</source>
        <translation>{player} hatte keine sichere Spalte mehr</translation>
    </message>
    <message>
        <source>Wherever {player} dropped, {winner} could win on top.</source>
        <translation>Egal, wohin {player} warf: {winner} konnte darüber gewinnen.</translation>
    </message>
    <message>
        <source>{winner} had one threat above another</source>
        <translation>{winner} drohte zweimal übereinander</translation>
    </message>
    <message>
        <source>Blocking the lower square opens the one above it.</source>
        <translation>Wer das untere Feld blockt, öffnet das darüber.</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Game {number} is cut short. {why}</source>
        <translation>Partie {number} ist unvollständig. {why}</translation>
    </message>
    <message>
        <source>Game {number} is left out. {why}</source>
        <translation>Partie {number} wird ausgelassen. {why}</translation>
    </message>
    <message>
        <source>move {number} is out of turn</source>
        <translation>Zug {number} stammt vom falschen Spieler</translation>
    </message>
    <message>
        <source>a board of {columns}×{rows} is over the limit of {limit}</source>
        <translation>Ein Brett mit {columns}×{rows} überschreitet die Grenze von {limit}</translation>
    </message>
    <message>
        <source>a board of {columns}×{rows} is under the minimum of {limit}</source>
        <translation>Ein Brett mit {columns}×{rows} unterschreitet das Minimum von {limit}</translation>
    </message>
    <message>
        <source>the target is {target}, but must be from {low} to {high}</source>
        <translation>Das Ziel ist {target}, muss aber zwischen {low} und {high} liegen</translation>
    </message>
    <message>
        <source>the number of players is {count}, but must be 2 or 3</source>
        <translation>Die Zahl der Spieler ist {count}, muss aber 2 oder 3 sein</translation>
    </message>
    <message>
        <source>“{name}” is not played on this board, or by this many</source>
        <translation>„{name}“ wird nicht auf diesem Brett oder nicht mit so vielen gespielt</translation>
    </message>
    <message>
        <source>“{name}” needs two-player Classic with a target of five</source>
        <translation>„{name}“ braucht Klassisch zu zweit mit fünf in einer Reihe</translation>
    </message>
    <message>
        <source>{format} has no way to record a position that was set up</source>
        <translation>{format} kann keine aufgebaute Stellung speichern</translation>
    </message>
    <message>
        <source>{format} has no way to record a game of {kind}</source>
        <translation>{format} kann keine Partie „{kind}“ aufnehmen</translation>
    </message>
    <message>
        <source>{format} has no way to record a third player</source>
        <translation>{format} kann keinen dritten Spieler speichern</translation>
    </message>
    <message>
        <source>move {number}, “{move}”, is not a square or a line</source>
        <translation>Zug {number}, „{move}“, ist weder ein Feld noch eine Linie</translation>
    </message>
    <message>
        <source>move {number}, {move}, comes after the end of the game</source>
        <translation>Zug {number}, {move}, kommt nach dem Ende der Partie</translation>
    </message>
    <message>
        <source>move {number}, {move}, is off the board</source>
        <translation>Zug {number}, {move}, liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>move {number}, {move}, is on a taken square</source>
        <translation>Zug {number}, {move}, geht auf ein besetztes Feld</translation>
    </message>
    <message>
        <source>move {number}, {move}, is outside the chosen line</source>
        <translation>Zug {number}, {move}, liegt außerhalb der gewählten Linie</translation>
    </message>
    <message>
        <source>move {number}, {move}, chooses a full line</source>
        <translation>Zug {number}, {move}, wählt eine volle Linie</translation>
    </message>
    <message>
        <source>move {number}, {move}, should choose a row or a column</source>
        <translation>Zug {number}, {move}, müsste eine Zeile oder Spalte wählen</translation>
    </message>
    <message>
        <source>move {number}, {move}, should place a mark</source>
        <translation>Zug {number}, {move}, müsste ein Zeichen setzen</translation>
    </message>
    <message>
        <source>move {number}, {move}, is forbidden to X in renju</source>
        <translation>Zug {number}, {move}, ist X im Renju verboten</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in the wrong small board</source>
        <translation>Zug {number}, {move}, liegt im falschen kleinen Brett</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in a won or full small board</source>
        <translation>Zug {number}, {move}, liegt in einem gewonnenen oder vollen kleinen Brett</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in a full column</source>
        <translation>Zug {number}, {move}, liegt in einer vollen Spalte</translation>
    </message>
    <message>
        <source>move {number}, {move}, has an empty square below it</source>
        <translation>Zug {number}, {move}, hat ein leeres Feld unter sich</translation>
    </message>
    <message>
        <source>Some text could not be read as Unicode, so names or comments may be wrong.</source>
        <translation>Ein Teil des Textes ließ sich nicht als Unicode lesen, daher können Namen oder Kommentare falsch sein.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>Es steht nichts darin</translation>
    </message>
    <message>
        <source>its brackets are nested too deeply</source>
        <translation>Die Klammern sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>The file had small slips in it, which were mended.</source>
        <translation>Die Datei hatte kleine Fehler, die ausgebessert wurden.</translation>
    </message>
    <message>
        <source>the text is not valid JSON</source>
        <translation>Der Text ist kein gültiges JSON</translation>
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
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>access is not allowed</source>
        <translation>der Zugriff ist nicht erlaubt</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>Die Datei endet zu früh</translation>
    </message>
    <message>
        <source>it is larger than the limit of {limit} MB</source>
        <translation>Die Größe überschreitet die Grenze von {limit} MB</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} moves</source>
        <translation>Es sind mehr als die erlaubten {limit} Züge</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} games</source>
        <translation>Es sind mehr als die erlaubten {limit} Partien</translation>
    </message>
    <message>
        <source>A list of moves</source>
        <translation>Eine Zugliste</translation>
    </message>
    <message>
        <source>it holds no game in a format that TicTac reads</source>
        <translation>sie enthält keine Partie in einem Format, das TicTac liest</translation>
    </message>
    <message>
        <source>this list of moves does not say which rules it follows</source>
        <translation>Diese Zugliste sagt nicht, welchen Regeln sie folgt</translation>
    </message>
    <message>
        <source>it is not a TicTac game</source>
        <translation>Das ist keine TicTac-Partie</translation>
    </message>
    <message>
        <source>it was saved by a newer version of TicTac</source>
        <translation>Das wurde mit einer neueren TicTac-Version gespeichert</translation>
    </message>
    <message>
        <source>it does not give the rules of a game</source>
        <translation>Die Spielregeln fehlen</translation>
    </message>
    <message>
        <source>the rules name two different games</source>
        <translation>die Regeln nennen zwei verschiedene Spiele</translation>
    </message>
    <message>
        <source>TicTac does not know the game “{name}”</source>
        <translation>TicTac kennt das Spiel „{name}“ nicht</translation>
    </message>
    <message>
        <source>TicTac does not know the rule “{name}”</source>
        <translation>TicTac kennt die Regel „{name}“ nicht</translation>
    </message>
    <message>
        <source>a whole number is needed</source>
        <translation>Hier muss eine ganze Zahl stehen</translation>
    </message>
    <message>
        <source>true or false is needed</source>
        <translation>Hier muss true oder false stehen</translation>
    </message>
    <message>
        <source>TicTac does not know “{name}”, and left it out.</source>
        <translation>TicTac kennt „{name}“ nicht und hat es weggelassen.</translation>
    </message>
    <message>
        <source>this value is not valid</source>
        <translation>Dieser Wert ist ungültig</translation>
    </message>
    <message>
        <source>at “{name}”</source>
        <translation>bei „{name}“</translation>
    </message>
    <message>
        <source>PSQ records five in a row only, and this target is {target}</source>
        <translation>PSQ speichert nur fünf in einer Reihe, und hier ist das Ziel {target}</translation>
    </message>
    <message>
        <source>“{text}” is not a move</source>
        <translation>„{text}“ ist kein Zug</translation>
    </message>
    <message>
        <source>it is not text, so it is not a game record</source>
        <translation>Das ist kein Text, also auch keine Partie</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>Diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>you do not have permission to read it</source>
        <translation>Du darfst diese Datei nicht lesen</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>Die Datei ist nicht lesbar ({reason})</translation>
    </message>
    <message>
        <source>“{value}” is not a valid value for {name}</source>
        <translation>„{value}“ ist kein gültiger Wert für {name}</translation>
    </message>
    <message>
        <source>“{text}” does not belong here</source>
        <translation>„{text}“ gehört nicht hierher</translation>
    </message>
    <message>
        <source>it sets up a position in which both players have won</source>
        <translation>In dieser Stellung haben beide Spieler gewonnen</translation>
    </message>
    <message>
        <source>it sets up a position that taking turns cannot reach</source>
        <translation>Diese Stellung lässt sich durch abwechselndes Setzen nicht erreichen</translation>
    </message>
    <message>
        <source>Marks that the file sets up are shown as moves in turn.</source>
        <translation>Zeichen, die die Datei vorgibt, erscheinen als abwechselnde Züge.</translation>
    </message>
    <message>
        <source>it has far more parts than any game needs</source>
        <translation>Darin sind viel mehr Teile, als eine Partie braucht</translation>
    </message>
    <message>
        <source>“{text}” was not read as moves.</source>
        <translation>„{text}“ wurde nicht als Züge gelesen.</translation>
    </message>
    <message>
        <source>there is a pass after move {number}, and TicTac has no passes</source>
        <translation>nach Zug {number} wird gepasst, und in TicTac gibt es kein Passen</translation>
    </message>
    <message>
        <source>the number {number} is out of step, so a move is missing or extra</source>
        <translation>die Nummer {number} passt nicht in die Folge, also fehlt ein Zug oder einer ist zu viel</translation>
    </message>
    <message>
        <source>The file says “{result}”, but the board decides.</source>
        <translation>In der Datei steht „{result}“, aber das Brett entscheidet.</translation>
    </message>
    <message>
        <source>The result “{result}” is not clear, and was left out.</source>
        <translation>Das Ergebnis „{result}“ ist unklar und wurde weggelassen.</translation>
    </message>
    <message>
        <source>A foul by X is shown as ×, and loses the game.</source>
        <translation>Ein verbotener Zug von X ist mit × markiert und verliert die Partie.</translation>
    </message>
    <message>
        <source>Six in a row did not win, so the game was read as Exactly five.</source>
        <translation>Sechs in einer Reihe haben nicht gewonnen, deshalb wurde die Partie als Genau fünf gelesen.</translation>
    </message>
    <message>
        <source>the link does not hold the moves. Download the game, and open that file</source>
        <translation>der Link enthält die Züge nicht. Lade die Partie herunter und öffne diese Datei</translation>
    </message>
    <message>
        <source>the link is damaged</source>
        <translation>der Link ist beschädigt</translation>
    </message>
    <message>
        <source>it is a record of another game than five in a row</source>
        <translation>das ist ein anderes Spiel als Fünf in einer Reihe</translation>
    </message>
    <message>
        <source>The moves do not end with the result, so some may be missing.</source>
        <translation>Die Züge enden nicht mit dem Ergebnis, vielleicht fehlen also einige.</translation>
    </message>
    <message>
        <source>it is from a newer RenLib than TicTac can read</source>
        <translation>sie stammt aus einem neueren RenLib, als TicTac lesen kann</translation>
    </message>
    <message>
        <source>Some variations were cut short. {why}</source>
        <translation>Einige Varianten sind unvollständig. {why}</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>byte {number}</source>
        <translation>Byte {number}</translation>
    </message>
    <message>
        <source>it has no games in it</source>
        <translation>sie enthält keine Partien</translation>
    </message>
    <message>
        <source>the text is not valid XML</source>
        <translation>der Text ist kein gültiges XML</translation>
    </message>
    <message>
        <source>it is not clear which move this variation replaces</source>
        <translation>es ist unklar, welchen Zug diese Variante ersetzt</translation>
    </message>
    <message>
        <source>it is not clear whether moves or a remark follow “{text}”</source>
        <translation>es ist unklar, ob auf „{text}“ Züge oder eine Anmerkung folgen</translation>
    </message>
    <message>
        <source>Moves in brackets were read as variations.</source>
        <translation>Züge in Klammern wurden als Varianten gelesen.</translation>
    </message>
    <message>
        <source>The lines were read as one game.</source>
        <translation>Die Zeilen wurden als eine Partie gelesen.</translation>
    </message>
    <message>
        <source>The lines may be one game, which comes first, or a game each.</source>
        <translation>Die Zeilen können eine einzige Partie sein, die zuerst kommt, oder je eine eigene.</translation>
    </message>
    <message>
        <source>this line is too long to be a list of moves</source>
        <translation>diese Zeile ist zu lang für eine Zugliste</translation>
    </message>
    <message>
        <source>TicTac does not play “{name}”, so the result may be wrong.</source>
        <translation>TicTac spielt „{name}“ nicht, das Ergebnis kann also falsch sein.</translation>
    </message>
    <message>
        <source>The digits were read as columns, with 1 for a.</source>
        <translation>Die Ziffern wurden als Spalten gelesen, mit 1 für a.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Well found, {player}!</source>
        <translation>Gut gesehen, {player}!</translation>
    </message>
    <message>
        <source>With perfect play, {rival} still wins.</source>
        <translation>Mit perfektem Spiel gewinnt {rival} trotzdem.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Besser: {move}</translation>
    </message>
    <message>
        <source>{count} lines</source>
        <translation>{count} Linien</translation>
    </message>
    <message>
        <source>a threat</source>
        <translation>eine Drohung</translation>
    </message>
    <message>
        <source>two threats</source>
        <translation>zwei Drohungen</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>einen offenen Dreier</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>zwei offene Dreier</translation>
    </message>
    <message>
        <source>a four-three</source>
        <translation>einen Vierer-Dreier</translation>
    </message>
    <message>
        <source>a run of fours</source>
        <translation>eine Viererkette</translation>
    </message>
    <message>
        <source>a run of threats</source>
        <translation>eine Drohkette</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>eine Falle</translation>
    </message>
    <message>
        <source>several threats</source>
        <translation>mehrere Drohungen</translation>
    </message>
    <message>
        <source>{player} could have made {shape}</source>
        <translation>{player} verpasste {shape}</translation>
    </message>
    <message>
        <source>{player} did not use an open three</source>
        <translation>{player} nutzte einen offenen Dreier nicht</translation>
    </message>
    <message>
        <source>{player} missed the quickest win</source>
        <translation>{player} übersah den schnellsten Sieg</translation>
    </message>
    <message>
        <source>{move} won the lead for good.</source>
        <translation>{move} brachte die Führung bis zum Schluss.</translation>
    </message>
    <message>
        <source>{move} let {rival} make {shape}</source>
        <translation>{move} erlaubte {rival} {shape}</translation>
    </message>
    <message>
        <source>{player} left an open three unblocked</source>
        <translation>{player} blockte einen offenen Dreier nicht</translation>
    </message>
    <message>
        <source>{move} allowed a quick win</source>
        <translation>{move} ließ einen schnellen Sieg zu</translation>
    </message>
    <message>
        <source>{player} missed a win</source>
        <translation>{player} übersah einen Sieg</translation>
    </message>
    <message>
        <source>{player} missed a block</source>
        <translation>{player} hat nicht geblockt</translation>
    </message>
    <message>
        <source>{move} has little room</source>
        <translation>{move} hat wenig Platz</translation>
    </message>
    <message>
        <source>{move} was not safe to give</source>
        <translation>{move} war nicht sicher</translation>
    </message>
    <message>
        <source>{move} let {rival} block</source>
        <translation>{move} ließ {rival} blocken</translation>
    </message>
    <message>
        <source>{better} would bar more lines</source>
        <translation>{better} sperrt mehr Linien</translation>
    </message>
    <message>
        <source>{move} cost {player} a safe line</source>
        <translation>{move} kostete {player} eine sichere Linie</translation>
    </message>
    <message>
        <source>{move} cost {player} the last safe line</source>
        <translation>{move} kostete {player} die letzte sichere Linie</translation>
    </message>
    <message>
        <source>{move} left {player} less room</source>
        <translation>{move} ließ {player} weniger Platz</translation>
    </message>
    <message>
        <source>{move} left no harmless line</source>
        <translation>{move} ließ keine harmlose Linie</translation>
    </message>
    <message>
        <source>{move} blocked the wrong end</source>
        <translation>{move} blockte das falsche Ende</translation>
    </message>
    <message>
        <source>{move} was too far away</source>
        <translation>{move} war zu weit weg</translation>
    </message>
    <message>
        <source>{move} let a sure win slip</source>
        <translation>{move} vergab einen sicheren Sieg</translation>
    </message>
    <message>
        <source>{move} let {rival} force a win</source>
        <translation>{move} ließ {rival} den Sieg erzwingen</translation>
    </message>
    <message>
        <source>{better} looks stronger than {move}</source>
        <translation>{better} wirkt stärker als {move}</translation>
    </message>
    <message>
        <source>{owner} could finish on {squares}.</source>
        <translation>{owner} konnte auf {squares} gewinnen.</translation>
    </message>
    <message>
        <source>A mark on {key} blocks a threat. Then {giver} can give {lines} again.</source>
        <translation>Ein Zeichen auf {key} blockt eine Drohung. Dann kann {giver} wieder {lines} geben.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. That bars {lines} for {giver}.</source>
        <translation>Ein Zeichen auf {key} droht auf {squares}. Das sperrt {lines} für {giver}.</translation>
    </message>
    <message>
        <source>A mark on {key} fills {lines}. A full line cannot be given.</source>
        <translation>Ein Zeichen auf {key} füllt {lines}. Eine volle Linie kann man nicht geben.</translation>
    </message>
    <message>
        <source>It starts on {key}. Every mark threatens to win, until one does.</source>
        <translation>Es beginnt auf {key}. Jedes Zeichen droht zu gewinnen, bis eins es schafft.</translation>
    </message>
    <message>
        <source>{move} has no way to win. {better} has {instead}.</source>
        <translation>{move} hat keinen Weg zum Sieg. {better} hat {instead}.</translation>
    </message>
    <message>
        <source>{move} has only one way to win. {better} has {instead}.</source>
        <translation>{move} hat nur einen Weg zum Sieg. {better} hat {instead}.</translation>
    </message>
    <message>
        <source>{move} has only {after} ways to win. {better} has {instead}.</source>
        <translation>{move} hat nur {after} Wege zum Sieg. {better} hat {instead}.</translation>
    </message>
    <message>
        <source>Say {rival} plays {key}.</source>
        <translation>Angenommen, {rival} spielt {key}.</translation>
    </message>
    <message>
        <source>{owner} could force a win in three marks or fewer.</source>
        <translation>{owner} konnte mit höchstens drei Zeichen den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>{squares} are an open three: both ends are free. {key} makes it four.</source>
        <translation>{squares} sind ein offener Dreier: Beide Enden sind frei. Mit {key} sind es vier.</translation>
    </message>
    <message>
        <source>{key} makes an open three: three with both ends free.</source>
        <translation>{key} bildet einen offenen Dreier: drei mit zwei freien Enden.</translation>
    </message>
    <message>
        <source>{key} makes a four, and also a three with both ends free.</source>
        <translation>{key} bildet einen Vierer und dazu einen Dreier mit zwei freien Enden.</translation>
    </message>
    <message>
        <source>{squares} had both ends free. The better block was {better}.</source>
        <translation>Bei {squares} waren beide Enden frei. Besser blockte man auf {better}.</translation>
    </message>
    <message>
        <source>This one is hard to see. Compare it with {better}.</source>
        <translation>Das ist schwer zu sehen. Vergleiche mit {better}.</translation>
    </message>
    <message>
        <source>Squares left in safe lines: {after}. With {better} instead: {instead}.</source>
        <translation>Freie Felder in sicheren Linien: {after}. Mit {better}: {instead}.</translation>
    </message>
    <message>
        <source>Every safe line lets {rival} threaten or block. After {better}, {lines} would not.</source>
        <translation>In jeder sicheren Linie kann {rival} drohen oder blocken. Nach {better} ginge das in {lines} nicht.</translation>
    </message>
    <message>
        <source>After {key} and the right line, {victim} has no safe line to give.</source>
        <translation>Nach {key} und der richtigen Linie hat {victim} keine sichere Linie mehr.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. Only one can be blocked.</source>
        <translation>Ein Zeichen auf {key} droht auf {squares}. Nur eins lässt sich blocken.</translation>
    </message>
    <message>
        <source>A mark on {key} makes two threes at once, each with both ends free.</source>
        <translation>Ein Zeichen auf {key} bildet zwei Dreier auf einmal, beide mit freien Enden.</translation>
    </message>
    <message>
        <source>Marks work best near other marks, as on {better}.</source>
        <translation>Zeichen wirken am besten nah bei anderen, wie auf {better}.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. Then {giver} must not give {lines}.</source>
        <translation>Ein Zeichen auf {key} droht auf {squares}. Dann darf {giver} {lines} nicht geben.</translation>
    </message>
    <message>
        <source>{move} was the only move that stopped a win.</source>
        <translation>Nur {move} konnte den Sieg des Gegners verhindern.</translation>
    </message>
    <message>
        <source>{move} was the only move that did not lose.</source>
        <translation>{move} war der einzige Zug, der nicht verlor.</translation>
    </message>
    <message>
        <source>{move} was the only move that made sure of a win.</source>
        <translation>{move} war der einzige Zug, der sicher gewann.</translation>
    </message>
    <message>
        <source>{move} made too many threats to block.</source>
        <translation>{move} schuf zu viele Drohungen zum Blocken.</translation>
    </message>
    <message>
        <source>{move} won the lead in safe lines for good.</source>
        <translation>{move} brachte bis zum Schluss mehr sichere Linien.</translation>
    </message>
    <message>
        <source>{player} dropped under a winning square</source>
        <translation>{player} warf unter ein Gewinnfeld</translation>
    </message>
    <message>
        <source>{move} let {owner} land on {key} and make four.</source>
        <translation>Nach {move} konnte {owner} auf {key} landen und vier bilden.</translation>
    </message>
    <message>
        <source>one threat above another</source>
        <translation>zwei Drohungen übereinander</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Blocking one opens the other.</source>
        <translation>{key} droht auf {squares}. Wer eins blockt, öffnet das andere.</translation>
    </message>
    <message>
        <source>{player} gave away a threat</source>
        <translation>{player} verschenkte eine Drohung</translation>
    </message>
    <message>
        <source>{player} needed {key}. After {move}, {rival} can block it.</source>
        <translation>{player} brauchte {key}. Nach {move} kann {rival} dort blocken.</translation>
    </message>
    <message>
        <source>{rival} could have run out of safe columns</source>
        <translation>{rival} wären die sicheren Spalten ausgegangen</translation>
    </message>
    <message>
        <source>After {move}, the safe columns run out</source>
        <translation>Nach {move} gehen die sicheren Spalten aus</translation>
    </message>
    <message>
        <source>With best play, {rival} ends up dropping under {squares}.</source>
        <translation>Bei bestem Spiel muss {rival} am Ende unter {squares} werfen.</translation>
    </message>
    <message>
        <source>With best play, {player} ends up under {squares}.</source>
        <translation>Bei bestem Spiel landet {player} am Ende unter {squares}.</translation>
    </message>
    <message>
        <source>a threat that lasts</source>
        <translation>eine bleibende Drohung</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Odd rows suit whoever starts.</source>
        <translation>{key} droht auf {squares}. Ungerade Zeilen helfen dem, der anfängt.</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Even rows suit whoever goes second.</source>
        <translation>{key} droht auf {squares}. Gerade Zeilen helfen dem, der als Zweiter zieht.</translation>
    </message>
    <message>
        <source>{move} gave {owner} a step up</source>
        <translation>{move} half {owner} nach oben</translation>
    </message>
    <message>
        <source>On top of it, {key} threatens {squares}.</source>
        <translation>Darüber droht {key} auf {squares}.</translation>
    </message>
    <message>
        <source>{key} makes three, with a gap on {squares} for later.</source>
        <translation>{key} bildet drei, mit einer Lücke auf {squares} für später.</translation>
    </message>
    <message>
        <source>{move} came too soon</source>
        <translation>{move} kam zu früh</translation>
    </message>
    <message>
        <source>{rival} just blocks on {key}, and the threat is gone.</source>
        <translation>{rival} blockt einfach auf {key}, und die Drohung ist weg.</translation>
    </message>
    <message>
        <source>{move} gave {owner} a good square</source>
        <translation>{move} gab {owner} ein gutes Feld</translation>
    </message>
    <message>
        <source>On top of it, {key} has {after} ways to make four.</source>
        <translation>Darüber hat {key} {after} Wege zu vier.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Move {number}: {player} chose {move}</source>
        <translation>Zug {number}: {player} wählte {move}</translation>
    </message>
    <message>
        <source>The ? marks it. The tick shows a better move.</source>
        <translation>Dort steht das „?“. Der Haken zeigt einen besseren Zug.</translation>
    </message>
    <message>
        <source>The ? marks it. The tick shows a better try.</source>
        <translation>Dort steht das „?“. Der Haken zeigt einen besseren Versuch.</translation>
    </message>
    <message>
        <source>What {move} allowed</source>
        <translation>Was {move} zuließ</translation>
    </message>
    <message>
        <source>The tick says: get there first!</source>
        <translation>Der Haken sagt: Sei zuerst dort!</translation>
    </message>
    <message>
        <source>What could follow {better}</source>
        <translation>So ginge es nach {better} weiter</translation>
    </message>
    <message>
        <source>{better} instead of {move}</source>
        <translation>{better} statt {move}</translation>
    </message>
    <message>
        <source>{better} is better</source>
        <translation>{better} ist besser</translation>
    </message>
    <message>
        <source>{better} holds out longer</source>
        <translation>{better} hält länger stand</translation>
    </message>
    <message>
        <source>{better} is a better try</source>
        <translation>{better} ist ein besserer Versuch</translation>
    </message>
    <message>
        <source>{rival} already had a sure way to win after move {number}.</source>
        <translation>{rival} konnte schon nach Zug {number} sicher gewinnen.</translation>
    </message>
    <message>
        <source>{rival} had a sure way to win from the very start.</source>
        <translation>{rival} konnte von Anfang an sicher gewinnen.</translation>
    </message>
    <message>
        <source>Find the square that blocks a threat.</source>
        <translation>Finde das Feld, das eine Drohung blockt.</translation>
    </message>
    <message>
        <source>Find the move that keeps your safe lines.</source>
        <translation>Finde den Zug, der deine sicheren Linien erhält.</translation>
    </message>
    <message>
        <source>Find the move that makes the strongest threat.</source>
        <translation>Finde den Zug mit der stärksten Drohung.</translation>
    </message>
    <message>
        <source>Find the square that wins at once.</source>
        <translation>Finde das Feld, das sofort gewinnt.</translation>
    </message>
    <message>
        <source>Find a line that is safe to give.</source>
        <translation>Finde eine Linie, die sicher ist.</translation>
    </message>
    <message>
        <source>Find the best square. It has many ways to win.</source>
        <translation>Finde das beste Feld. Es hat viele Wege zum Sieg.</translation>
    </message>
    <message>
        <source>{rival} has a plan. Find the best answer to it.</source>
        <translation>{rival} hat einen Plan. Finde die beste Antwort darauf.</translation>
    </message>
    <message>
        <source>Find the best move in place of {move}.</source>
        <translation>Finde den besten Zug statt {move}.</translation>
    </message>
    <message>
        <source>Your turn, {player}</source>
        <translation>Du bist dran, {player}</translation>
    </message>
    <message>
        <source>It has more ways to win.</source>
        <translation>Dort gibt es mehr Wege zum Sieg.</translation>
    </message>
    <message>
        <source>It is close to the other marks.</source>
        <translation>Es liegt nah bei den anderen Zeichen.</translation>
    </message>
    <message>
        <source>It gets in the way of {rival}.</source>
        <translation>Das kommt {rival} in die Quere.</translation>
    </message>
    <message>
        <source>It gives {player} better chances.</source>
        <translation>Damit hat {player} bessere Chancen.</translation>
    </message>
    <message>
        <source>Now {player} can force a win.</source>
        <translation>Jetzt kann {player} den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Now {player} can hold a draw.</source>
        <translation>Jetzt kann {player} ein Unentschieden halten.</translation>
    </message>
    <message>
        <source>{player} plays {move} and threatens {squares}.</source>
        <translation>{player} spielt {move} und droht auf {squares}.</translation>
    </message>
    <message>
        <source>{player} plays {move} and wins.</source>
        <translation>{player} spielt {move} und gewinnt.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}.</source>
        <translation>{player} blockt auf {move}.</translation>
    </message>
    <message>
        <source>{player} plays {move}: three, with both ends free.</source>
        <translation>{player} spielt {move}: drei, und beide Enden sind frei.</translation>
    </message>
    <message>
        <source>{player} plays {move}.</source>
        <translation>{player} spielt {move}.</translation>
    </message>
    <message>
        <source>{player} gives {move}, which is safe.</source>
        <translation>{player} gibt {move}. Die ist sicher.</translation>
    </message>
    <message>
        <source>{player} has one safe line: {move}.</source>
        <translation>{player} hat nur eine sichere Linie: {move}.</translation>
    </message>
    <message>
        <source>{player} gives {move}, which is not safe.</source>
        <translation>{player} gibt {move}. Die ist nicht sicher.</translation>
    </message>
    <message>
        <source>{player} has no safe line, and gives {move}.</source>
        <translation>{player} hat keine sichere Linie und gibt {move}.</translation>
    </message>
    <message>
        <source>Find a safe column. Look at the square above.</source>
        <translation>Finde eine sichere Spalte. Schau auf das Feld darüber.</translation>
    </message>
    <message>
        <source>Nobody can win on top of it.</source>
        <translation>Darüber kann keiner gewinnen.</translation>
    </message>
    <message>
        <source>Find a move that keeps your winning square out of reach.</source>
        <translation>Finde einen Zug, nach dem keiner an dein Gewinnfeld kommt.</translation>
    </message>
    <message>
        <source>The threat on {key} is still there.</source>
        <translation>Die Drohung auf {key} bleibt.</translation>
    </message>
    <message>
        <source>Somebody will have to drop under {squares}. Let it be {rival}!</source>
        <translation>Jemand muss unter {squares} werfen. Sorge dafür, dass es {rival} ist!</translation>
    </message>
    <message>
        <source>Find a quieter move.</source>
        <translation>Finde einen ruhigeren Zug.</translation>
    </message>
    <message>
        <source>Find a move with a poorer square above it.</source>
        <translation>Finde einen Zug mit einem schwächeren Feld darüber.</translation>
    </message>
    <message>
        <source>It gives {owner} less on top.</source>
        <translation>Darüber ist für {owner} weniger zu holen.</translation>
    </message>
    <message>
        <source>{player} plays {move} and threatens {squares}, one above the other.</source>
        <translation>{player} spielt {move} und droht auf {squares}, direkt übereinander.</translation>
    </message>
    <message>
        <source>{player} plays {move}, and can win on {squares} later.</source>
        <translation>{player} spielt {move} und kann später auf {squares} gewinnen.</translation>
    </message>
    <message>
        <source>{player} has no safe column, and drops under {squares}.</source>
        <translation>{player} hat keine sichere Spalte und wirft unter {squares}.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backup of {when}</source>
        <translation>Sicherung vom {when}</translation>
    </message>
    <message>
        <source>All this is added to what is here. Nothing here is lost.</source>
        <translation>All das kommt zum Vorhandenen hinzu. Hier geht nichts verloren.</translation>
    </message>
    <message>
        <source>These names are in use here, and get a number: {names}. Game &gt; Players can merge two who are one person.</source>
        <translation>Diese Namen gibt es hier schon, sie bekommen eine Nummer: {names}. Unter Spiel &gt; Spieler lassen sich zwei vereinen, die eine Person sind.</translation>
    </message>
    <message>
        <source>Use its settings too</source>
        <translation>Auch die Einstellungen übernehmen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No saved players</source>
        <translation>Keine gespeicherten Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>A game under way: {players}</source>
        <translation>Eine laufende Partie: {players}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>See why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Matchende</translation>
    </message>
    <message>
        <source>Good try! Have another go.</source>
        <translation>Guter Versuch! Gleich nochmal?</translation>
    </message>
    <message>
        <source>Three cheers for the champion!</source>
        <translation>Ein dreifaches Hoch auf den Sieg!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Well played, everyone!</source>
        <translation>Gut gespielt, alle zusammen!</translation>
    </message>
    <message>
        <source>No champion yet! Still to play: {players}</source>
        <translation>Noch nicht entschieden! Noch dran: {players}</translation>
    </message>
    <message>
        <source>The robots’ ratings are borrowed from {game}.</source>
        <translation>Die Wertungen der Roboter stammen aus {game}.</translation>
    </message>
</context>
<context>
    <name>Retry</name>
    <message>
        <source>Yes, that puts up a better fight!</source>
        <translation>Ja, so wehrst du dich besser!</translation>
    </message>
    <message>
        <source>Yes, that was the better move!</source>
        <translation>Ja, das war der bessere Zug!</translation>
    </message>
    <message>
        <source>Yes, that is safe for now!</source>
        <translation>Ja, das ist vorerst sicher!</translation>
    </message>
    <message>
        <source>Yes, that works too!</source>
        <translation>Ja, das geht auch!</translation>
    </message>
    <message>
        <source>{move} has the same problem as the move in the game.</source>
        <translation>{move} hat denselben Haken wie der Zug aus der Partie.</translation>
    </message>
    <message>
        <source>{move} is the move from the game.</source>
        <translation>{move} ist der Zug aus der Partie.</translation>
    </message>
    <message>
        <source>{move} does not win at once. Another move does.</source>
        <translation>{move} gewinnt nicht sofort. Ein anderer Zug schon.</translation>
    </message>
    <message>
        <source>Another move holds {rival} off for longer.</source>
        <translation>Ein anderer Zug hält {rival} länger auf.</translation>
    </message>
    <message>
        <source>{move} lets a sure win slip.</source>
        <translation>{move} vergibt einen sicheren Sieg.</translation>
    </message>
    <message>
        <source>I see no sure win after {move}. Another has one.</source>
        <translation>Nach {move} sehe ich keinen sicheren Sieg. Nach einem anderen Zug schon.</translation>
    </message>
    <message>
        <source>{move} wins too, but there is a quicker way.</source>
        <translation>{move} gewinnt auch, aber es geht schneller.</translation>
    </message>
    <message>
        <source>Another move looks stronger than {move}.</source>
        <translation>Ein anderer Zug wirkt stärker als {move}.</translation>
    </message>
    <message>
        <source>It starts with {reply}.</source>
        <translation>Es beginnt mit {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can win with the next mark.</source>
        <translation>Nach {move} kann {rival} mit dem nächsten Zeichen gewinnen.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can win in {marks} marks.</source>
        <translation>Nach {move} kann {rival} mit {marks} Zeichen gewinnen.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can force a win.</source>
        <translation>Nach {move} kann {rival} den Sieg erzwingen.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Dein Zug wird geprüft…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Hier weiterspielen</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Step with the arrow keys or the wheel.</source>
        <translation>Blättere mit den Pfeiltasten oder dem Mausrad.</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>Variation, move {number}</source>
        <translation>Variante, Zug {number}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Probier es selbst</translation>
    </message>
    <message>
        <source>Moment {number} of {count}</source>
        <translation>Moment {number} von {count}</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Play it your way this time. Undo takes a move back.</source>
        <translation>Spiel es diesmal auf deine Art. „Rückgängig“ nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>I am looking at every move.</source>
        <translation>Ich schaue mir jeden Zug an.</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Schau dich um</translation>
    </message>
    <message>
        <source>The arrow keys step through the game.</source>
        <translation>Mit den Pfeiltasten gehst du durch die Partie.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>I found no mistake in this game.</source>
        <translation>Ich habe in dieser Partie keinen Fehler gefunden.</translation>
    </message>
    <message>
        <source>A fine move</source>
        <translation>Ein starker Zug</translation>
    </message>
    <message>
        <source>Later on</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>It started earlier</source>
        <translation>Es begann früher</translation>
    </message>
    <message>
        <source>Earlier on</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>You can play on, and see where it leads.</source>
        <translation>Spiel ruhig weiter und schau, was daraus wird.</translation>
    </message>
    <message>
        <source>This time you won.</source>
        <translation>Diesmal hast du gewonnen.</translation>
    </message>
    <message>
        <source>Well fought!</source>
        <translation>Gut gekämpft!</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zur Auswertung</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Stark!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Die Partie wird geprüft…</translation>
    </message>
</context>
<context>
    <name>Reward</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>New stars from {robot}</source>
        <translation>Neue Sterne von {robot}</translation>
    </message>
    <message>
        <source>A new star from {robot}</source>
        <translation>Ein neuer Stern von {robot}</translation>
    </message>
    <message>
        <source>Now do it without help!</source>
        <translation>Und jetzt ohne Hilfe!</translation>
    </message>
    <message>
        <source>Your stars from {robot}</source>
        <translation>Deine Sterne von {robot}</translation>
    </message>
</context>
<context>
    <name>RobotRow</name>
    <message>
        <source>My level</source>
        <translation>Wie ich</translation>
    </message>
    <message>
        <source>Adapts</source>
        <translation>Passt sich an</translation>
    </message>
</context>
<context>
    <name>Robots</name>
    <message>
        <source>Not one slip. Nobody can do better than that.</source>
        <translation>Kein einziger Fehler. Besser geht es nicht.</translation>
    </message>
    <message>
        <source>Neck and neck! Shall we settle it?</source>
        <translation>Kopf an Kopf! Noch eine Runde?</translation>
    </message>
    <message>
        <source>The clock was on my side. Shall we play again?</source>
        <translation>Die Uhr war auf meiner Seite. Spielen wir noch mal?</translation>
    </message>
    <message>
        <source>Hello! I only learned the rules this morning.</source>
        <translation>Hallo! Ich kenne die Regeln erst seit heute früh.</translation>
    </message>
    <message>
        <source>Ooh, shiny squares. Which one is mine?</source>
        <translation>Oh, wie die Felder glänzen! Welches ist meins?</translation>
    </message>
    <message>
        <source>You won! Will you show me how?</source>
        <translation>Du hast gewonnen! Zeigst du mir, wie?</translation>
    </message>
    <message>
        <source>I won? That never happens! Your turn next.</source>
        <translation>Ich? Gewonnen? Das passiert nie! Gleich bist du dran.</translation>
    </message>
    <message>
        <source>I like the middle. And the corners. And you!</source>
        <translation>Ich mag die Mitte. Und die Ecken. Und dich!</translation>
    </message>
    <message>
        <source>Buzz buzz! I spot most things. Most.</source>
        <translation>Summ, summ! Ich sehe fast alles. Fast.</translation>
    </message>
    <message>
        <source>Buzz! I never saw that coming.</source>
        <translation>Summ! Das habe ich nicht kommen sehen.</translation>
    </message>
    <message>
        <source>That was close! One more?</source>
        <translation>Das war knapp! Noch eine?</translation>
    </message>
    <message>
        <source>I look before I leap. Do you?</source>
        <translation>Erst schauen, dann setzen. Du auch?</translation>
    </message>
    <message>
        <source>Steady does it. I am all charged up.</source>
        <translation>Immer mit der Ruhe. Mein Akku ist voll.</translation>
    </message>
    <message>
        <source>Zap! You saw further than I did.</source>
        <translation>Zack! Du hast weiter gesehen als ich.</translation>
    </message>
    <message>
        <source>Good game. Watch what I do just before I win.</source>
        <translation>Gute Partie. Schau, was ich kurz vor dem Sieg mache.</translation>
    </message>
    <message>
        <source>I love two threats at once. Watch out!</source>
        <translation>Ich liebe Zwickmühlen. Pass auf!</translation>
    </message>
    <message>
        <source>When you zig, I zag.</source>
        <translation>Machst du zick, mach ich zack.</translation>
    </message>
    <message>
        <source>Out-zigged! I must remember that trick.</source>
        <translation>Ausgetrickst! Das muss ich mir merken.</translation>
    </message>
    <message>
        <source>My trick worked! Next time you will spot it.</source>
        <translation>Mein Trick hat geklappt! Nächstes Mal siehst du ihn.</translation>
    </message>
    <message>
        <source>I plan my moves as far as the stars.</source>
        <translation>Ich plane meine Züge bis zu den Sternen.</translation>
    </message>
    <message>
        <source>Take your time. The best moves are quiet ones.</source>
        <translation>Lass dir Zeit. Die besten Züge sind leise.</translation>
    </message>
    <message>
        <source>Brilliant! You shine brighter than I do.</source>
        <translation>Glänzend! Du strahlst heller als ich.</translation>
    </message>
    <message>
        <source>You made me think very hard. Come back soon.</source>
        <translation>Ich musste ganz schön grübeln. Komm bald wieder.</translation>
    </message>
    <message>
        <source>Welcome to the top. I have saved you a seat.</source>
        <translation>Willkommen ganz oben. Dein Platz ist schon frei.</translation>
    </message>
    <message>
        <source>Every master was once a beginner.</source>
        <translation>Alle Großen haben mal klein angefangen.</translation>
    </message>
    <message>
        <source>Splendid. Today I learned from you.</source>
        <translation>Großartig. Heute habe ich von dir gelernt.</translation>
    </message>
    <message>
        <source>Well fought. Each game makes you wiser.</source>
        <translation>Gut gekämpft. Jede Partie macht dich klüger.</translation>
    </message>
</context>
<context>
    <name>Rooms</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;New Game (Home)</source>
        <translation>&amp;Neues Spiel (Startseite)</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>&amp;Ladder</source>
        <translation>&amp;Leiter</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>C&amp;ourses</source>
        <translation>K&amp;urse</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>St&amp;andings</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Which rules?</source>
        <translation>Welche Regeln?</translation>
    </message>
    <message>
        <source>Which rules do these moves follow?</source>
        <translation>Welchen Regeln folgen diese Züge?</translation>
    </message>
    <message>
        <source>They do not fit the game on the board. {why}</source>
        <translation>Sie passen nicht zum Spiel auf dem Brett. {why}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Every move fits these rules.</source>
        <translation>Alle Züge passen zu diesen Regeln.</translation>
    </message>
    <message>
        <source>Not every move fits these rules.</source>
        <translation>Nicht alle Züge passen zu diesen Regeln.</translation>
    </message>
</context>
<context>
    <name>RulesFields</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>In a row to win</source>
        <translation>Reihe zum Sieg</translation>
    </message>
</context>
<context>
    <name>SafeCounts</name>
    <message>
        <source>Safe lines to give</source>
        <translation>Sichere Linien</translation>
    </message>
    <message>
        <source>From move {number} on, {player} had more safe lines.</source>
        <translation>Ab Zug {number} hatte {player} mehr sichere Linien.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message numerus="yes">
        <source>{player}, {mark}, %n win(s)</source>
        <translation>
            <numerusform>{player}, {mark}, %n Sieg</numerusform>
            <numerusform>{player}, {mark}, %n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename, substitute, or hand the seat to the computer</source>
        <translation>Umbenennen, auswechseln oder den Computer spielen lassen</translation>
    </message>
    <message>
        <source>{player} is nearly out of time.</source>
        <translation>{player} hat kaum noch Zeit.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlegt…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Computer plays</source>
        <translation>Computer spielt</translation>
    </message>
    <message>
        <source>Match point</source>
        <translation>Matchball</translation>
    </message>
    <message>
        <source>Plays {mark}</source>
        <translation>Spielt {mark}</translation>
    </message>
    <message>
        <source>Sees threats</source>
        <translation>Sieht Gefahr</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Wählt</translation>
    </message>
    <message>
        <source>Gets hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>No safe line</source>
        <translation>Keine sichere Linie</translation>
    </message>
    <message>
        <source>1 safe line</source>
        <translation>1 sichere Linie</translation>
    </message>
    <message>
        <source>{count} safe lines</source>
        <translation>{count} sichere Linien</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>{file} cannot be saved ({cause}).</source>
        <translation>{file} lässt sich nicht speichern ({cause}).</translation>
    </message>
    <message>
        <source>{file} cannot be used ({cause}). Changes last until you quit.</source>
        <translation>{file} lässt sich nicht verwenden ({cause}). Änderungen gelten nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>TicTac does not know “{name}” in {file}, and left it out.</source>
        <translation>TicTac kennt „{name}“ in {file} nicht und hat es weggelassen.</translation>
    </message>
    <message>
        <source>{file} is from a newer TicTac and is left as it is. Changes last until you quit.</source>
        <translation>{file} stammt von einem neueren TicTac und bleibt unverändert. Änderungen gelten nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>{file} was damaged. What could be read is kept, and the file is now {copy}.</source>
        <translation>{file} war beschädigt. Was lesbar war, bleibt erhalten, und die Datei heißt jetzt {copy}.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Outside engines…</source>
        <translation>Fremde Engines…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Sekunden pro Zug</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Te&amp;xtgröße</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Guests’ colours</source>
        <translation>&amp;Gästefarben</translation>
    </message>
    <message>
        <source>One click on small boards</source>
        <translation>Ein Klick auf kleinen Brettern</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Hoher Kontrast, hell</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Hoher Kontrast, dunkel</translation>
    </message>
    <message>
        <source>In high contrast, every table is drawn plain.</source>
        <translation>Bei hohem Kontrast ist jeder Tisch schlicht.</translation>
    </message>
    <message>
        <source>One click</source>
        <translation>Ein Klick</translation>
    </message>
    <message>
        <source>Select, then Place</source>
        <translation>Auswählen, dann Setzen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;Placing</source>
        <translation>Set&amp;zen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Töne abspielen</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>s a move</source>
        <translation>s pro Zug</translation>
    </message>
    <message>
        <source>{robot} t&amp;hinks for</source>
        <translation>{robot} ü&amp;berlegt</translation>
    </message>
    <message>
        <source>Change the colour of {player}</source>
        <translation>Farbe von {player} ändern</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>Move &amp;numbers on the marks</source>
        <translation>Zug&amp;nummern auf den Zeichen</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Tipp +</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>bis %n Sieg</numerusform>
            <numerusform>bis %n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n Unentschieden</numerusform>
            <numerusform>%n Unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>“{words}”</source>
        <translation>„{words}“</translation>
    </message>
</context>
<context>
    <name>Spots</name>
    <message>
        <source>{square}, empty</source>
        <translation>{square}, leer</translation>
    </message>
</context>
<context>
    <name>StandingsRoom</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Between people</source>
        <translation>Unter Menschen</translation>
    </message>
    <message>
        <source>Against robots</source>
        <translation>Gegen Roboter</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>Welche Partien</translation>
    </message>
    <message>
        <source>Who will be first?</source>
        <translation>Wer kommt auf Platz 1?</translation>
    </message>
    <message>
        <source>Finish a game to see who leads.</source>
        <translation>Spiel eine Partie zu Ende, um zu sehen, wer führt.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name} im direkten Vergleich</translation>
    </message>
</context>
<context>
    <name>StarCount</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n Rätsel gelöst</numerusform>
            <numerusform>%n Rätsel gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve a puzzle to win some!</source>
        <translation>Löse ein Rätsel und hol dir welche!</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{stars} of {most} stars won</source>
        <translation>{stars} von {most} Sternen geholt</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
</context>
<context>
    <name>Strengths</name>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>This game is as large as a file can be. Delete a variation or shorten a comment to make room.</source>
        <translation>Mehr passt von dieser Partie nicht in eine Datei. Lösche eine Variante oder kürze einen Kommentar, um Platz zu schaffen.</translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Every Square’s &amp;Value</source>
        <translation>&amp;Wert jedes Feldes</translation>
    </message>
    <message>
        <source>Analyse Until Stopped</source>
        <translation>Analysieren bis zum Stopp</translation>
    </message>
    <message>
        <source>Play the Line Out</source>
        <translation>Zugfolge abspielen</translation>
    </message>
    <message>
        <source>Keep the Line as a Variation</source>
        <translation>Zugfolge als Variante merken</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Kommentar</translation>
    </message>
    <message>
        <source>&amp;Label the Selected Square…</source>
        <translation>Ausgewähltes Feld &amp;markieren…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>&amp;Stellung aufbauen</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Analyse from Here</source>
        <translation>Ab hier analysieren</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Markierung entfernen</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The match goes on: {score}</source>
        <translation>Das Match geht weiter: {score}</translation>
    </message>
    <message>
        <source>{players} play {game}</source>
        <translation>{players} spielen {game}</translation>
    </message>
    <message>
        <source>{game} for {count} players</source>
        <translation>{game} für {count} Spieler</translation>
    </message>
    <message>
        <source>my level</source>
        <translation>meine Stufe</translation>
    </message>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>bis %n Sieg</numerusform>
            <numerusform>bis %n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>even start</source>
        <translation>fairer Start</translation>
    </message>
    <message>
        <source>quick start</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>ohne Uhr</translation>
    </message>
    <message>
        <source>{player} starts</source>
        <translation>{player} fängt an</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>Das Match geht weiter</translation>
    </message>
    <message>
        <source>starts easy, rises as you beat robots</source>
        <translation>erst leicht, steigt mit Siegen über Roboter</translation>
    </message>
    <message>
        <source>ratings from {game}</source>
        <translation>Wertungen aus {game}</translation>
    </message>
    <message>
        <source>Play starts a new score. So far it is {score}.</source>
        <translation>Mit „Spielen“ wird neu gezählt. Bisher: {score}.</translation>
    </message>
    <message>
        <source>Play leaves your unfinished game. Continue goes back to it.</source>
        <translation>„Spielen“ verlässt die offene Partie. „Weiter“ führt zu ihr zurück.</translation>
    </message>
    <message>
        <source>Master stands in for {engines}: engines play only five in a row, for two.</source>
        <translation>Meister springt für {engines} ein: Engines spielen nur Fünf in einer Reihe, zu zweit.</translation>
    </message>
    <message>
        <source>Three will mostly draw here. Try {game} or a larger board.</source>
        <translation>Zu dritt endet das meist unentschieden. Probiert {game} oder ein größeres Brett.</translation>
    </message>
</context>
<context>
    <name>Swap2</name>
    <message>
        <source>Place two more</source>
        <translation>Noch zwei setzen</translation>
    </message>
    <message>
        <source>{player}, pick a side</source>
        <translation>{player}, X oder O?</translation>
    </message>
    <message>
        <source>O moves next.</source>
        <translation>O zieht als Nächstes.</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>O nehmen</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>X nehmen</translation>
    </message>
    <message>
        <source>{player}, place an {mark}</source>
        <translation>{player}, setze ein {mark}</translation>
    </message>
    <message>
        <source>{player}, place a stone for {mark}</source>
        <translation>{player}, setze einen Stein für {mark}</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s), and then {player} picks a side.</source>
        <translation>
            <numerusform>Noch %n Zeichen, dann wählt {player} eine Seite.</numerusform>
            <numerusform>Noch %n Zeichen, dann wählt {player} eine Seite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>&amp;Table</source>
        <translation>T&amp;isch</translation>
    </message>
</context>
<context>
    <name>TablePicker</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Chalk</source>
        <translation>Kreide</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Spielzeug</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message numerus="yes">
        <source>Stop a win in %n</source>
        <translation>
            <numerusform>Stoppe den Sieg in %n Zug</numerusform>
            <numerusform>Stoppe den Sieg in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Win in {moves}</source>
        <translation>Gewinne in {moves}</translation>
    </message>
    <message>
        <source>Practice {number}</source>
        <translation>Übung {number}</translation>
    </message>
    <message numerus="yes">
        <source>Think %n move(s) ahead</source>
        <translation>
            <numerusform>Denk %n Zug voraus</numerusform>
            <numerusform>Denk %n Züge voraus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Nochmal lösen</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, which need not be the system&apos;s.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A day and its month, in the letters of QDate::toString.</extracomment>
        <translation>d. MMMM</translation>
    </message>
</context>
<context>
    <name>TopicList</name>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>Ultimate</name>
    <message>
        <source>Hint: you have a sure way to win.</source>
        <translation>Tipp: Du kannst sicher gewinnen.</translation>
    </message>
    <message>
        <source>Hint: you can still get a draw.</source>
        <translation>Tipp: Ein Unentschieden ist noch drin.</translation>
    </message>
    <message>
        <source>Hint: set a trap for {player}!</source>
        <translation>Tipp: Stell {player} eine Falle!</translation>
    </message>
    <message>
        <source>Hint: make it as hard as you can.</source>
        <translation>Tipp: Wehr dich, so gut du kannst.</translation>
    </message>
    <message>
        <source>{player} plays {move} and wins the {place} board.</source>
        <translation>{player} spielt {move} und gewinnt das Brett {place}.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}, in the {place} board.</source>
        <translation>{player} blockt auf {move}, im Brett {place}.</translation>
    </message>
    <message>
        <source>{player} plays {move}. The next mark may go in any open board.</source>
        <translation>{player} spielt {move}. Das nächste Zeichen darf in jedes offene Brett.</translation>
    </message>
    <message>
        <source>Hint: think about which board comes next.</source>
        <translation>Tipp: Überlege, welches Brett als Nächstes dran ist.</translation>
    </message>
    <message>
        <source>{player} plays {move}. The next mark goes in the {there} board.</source>
        <translation>{player} spielt {move}. Weiter geht es im Brett {there}.</translation>
    </message>
    <message>
        <source>Hint: {player} needs just one more board. Do not let them get to it!</source>
        <translation>Tipp: {player} fehlt nur noch ein Brett. Versperre den Weg dorthin!</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from {squares}, which would win.</source>
        <translation>Tipp: {move} hält {player} vom Sieg auf {squares} fern.</translation>
    </message>
    <message>
        <source>Hint: send {player} where every square lets you win the game.</source>
        <translation>Tipp: Schick {player} dorthin, wo jedes Feld dir den Sieg bringt.</translation>
    </message>
    <message>
        <source>Hint: play {move}. Whatever {player} does then, you can win.</source>
        <translation>Tipp: Spiel {move}. Egal, was {player} dann tut: Du kannst gewinnen.</translation>
    </message>
    <message>
        <source>Hint: you can win a small board. Where?</source>
        <translation>Tipp: Du kannst ein kleines Brett gewinnen. Wo?</translation>
    </message>
    <message>
        <source>Hint: {move} wins the {place} board.</source>
        <translation>Tipp: {move} gewinnt das Brett {place}.</translation>
    </message>
    <message>
        <source>Hint: winning a board now would help {player}. Find a safer square.</source>
        <translation>Tipp: Jetzt ein Brett zu gewinnen, hilft {player}. Suche ein sichereres Feld.</translation>
    </message>
    <message>
        <source>Hint: play {move}. {squares} wins a board, but sends {player} to a good place.</source>
        <translation>Tipp: Spiel {move}. {squares} gewinnt ein Brett, schickt {player} aber an einen guten Ort.</translation>
    </message>
    <message>
        <source>Hint: {player} has two in a row in the {place} board. Block it!</source>
        <translation>Tipp: {player} hat im Brett {place} zwei in einer Reihe. Blocke!</translation>
    </message>
    <message>
        <source>Hint: {move} blocks {player}, who could win the {place} board there.</source>
        <translation>Tipp: {move} blockt. Dort könnte {player} das Brett {place} gewinnen.</translation>
    </message>
    <message>
        <source>Hint: keep {player} out of the boards where they have two in a row.</source>
        <translation>Tipp: Schick {player} in kein Brett, in dem nur ein Zeichen fehlt.</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from {squares}, which would win a board.</source>
        <translation>Tipp: {move} hält {player} von {squares} fern. Das gewänne ein Brett.</translation>
    </message>
    <message>
        <source>Hint: send {player} to an open board, or they can play anywhere.</source>
        <translation>Tipp: Schick {player} in ein offenes Brett, sonst ist die Wahl frei.</translation>
    </message>
    <message>
        <source>Hint: {move} gives {player} no choice of board.</source>
        <translation>Tipp: Nach {move} kann {player} das Brett nicht wählen.</translation>
    </message>
    <message>
        <source>Hint: make two in a row in the {place} board.</source>
        <translation>Tipp: Bilde im Brett {place} zwei in einer Reihe.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win the {place} board on {squares}.</source>
        <translation>Tipp: Nach {move} kannst du das Brett {place} auf {squares} gewinnen.</translation>
    </message>
    <message>
        <source>Hint: send {player} to the {there} board. Which square does that?</source>
        <translation>Tipp: Schick {player} ins Brett {there}. Welches Feld tut das?</translation>
    </message>
    <message>
        <source>Hint: {move} sends {player} to the {there} board.</source>
        <translation>Tipp: {move} schickt {player} ins Brett {there}.</translation>
    </message>
    <message>
        <source>Try a corner of the {place} board.</source>
        <translation>Probier eine Ecke im Brett {place}.</translation>
    </message>
    <message>
        <source>Try a side of the {place} board.</source>
        <translation>Probier eine Seite im Brett {place}.</translation>
    </message>
    <message>
        <source>Try the middle of the {place} board.</source>
        <translation>Probier das Mittelfeld im Brett {place}.</translation>
    </message>
    <message>
        <source>Find a good move that keeps {rival} out of the {place} board.</source>
        <translation>Finde einen guten Zug, der {rival} nicht ins Brett {place} lässt.</translation>
    </message>
    <message>
        <source>Find a move that stops {rival} winning on {key}.</source>
        <translation>Finde einen Zug, nach dem {rival} nicht auf {key} gewinnt.</translation>
    </message>
    <message>
        <source>{move} sent {rival} to the winning board</source>
        <translation>{move} schickte {rival} ins Gewinnbrett</translation>
    </message>
    <message>
        <source>In the {place} board, {rival} could win the game on {key}.</source>
        <translation>Im Brett {place} konnte {rival} auf {key} die Partie gewinnen.</translation>
    </message>
    <message>
        <source>{move} opened the way to the winning board</source>
        <translation>{move} öffnete den Weg zum Gewinnbrett</translation>
    </message>
    <message>
        <source>It sent {rival} to the {closed} board, which was closed. So they could pick {key} and win the game.</source>
        <translation>Das schickte {rival} ins Brett {closed}, das schon fertig war. So konnte {rival} {key} wählen und gewinnen.</translation>
    </message>
    <message>
        <source>{move} let {rival} have a board that they needed</source>
        <translation>{move} überließ {rival} ein wichtiges Brett</translation>
    </message>
    <message>
        <source>{key} wins the {place} board, the second of three in a row for {rival}.</source>
        <translation>{key} gewinnt das Brett {place}. Für {rival} ist es das zweite von dreien in einer Reihe.</translation>
    </message>
    <message>
        <source>{move} won a board, but gave one back</source>
        <translation>{move} gewann ein Brett, gab aber eins her</translation>
    </message>
    <message>
        <source>After it, {rival} could win the {place} board on {key}.</source>
        <translation>Danach konnte {rival} auf {key} das Brett {place} gewinnen.</translation>
    </message>
    <message>
        <source>{move} gave a board away</source>
        <translation>{move} verschenkte ein Brett</translation>
    </message>
    <message>
        <source>It sent {rival} to the {place} board, which they could win on {key}.</source>
        <translation>Das schickte {rival} ins Brett {place}, das auf {key} zu gewinnen war.</translation>
    </message>
    <message>
        <source>{move} let {rival} play anywhere</source>
        <translation>{move} ließ {rival} freie Wahl</translation>
    </message>
    <message>
        <source>It sent {rival} to a closed board, so they could pick {key} and win a board.</source>
        <translation>Das schickte {rival} in ein fertiges Brett. So konnte {rival} {key} wählen und ein Brett gewinnen.</translation>
    </message>
    <message>
        <source>It sent {rival} to a closed board, so they could pick any open one.</source>
        <translation>Das schickte {rival} in ein fertiges Brett, also war jedes offene erlaubt.</translation>
    </message>
    <message>
        <source>Find a good move that sends {rival} to an open board.</source>
        <translation>Finde einen guten Zug, der {rival} in ein offenes Brett schickt.</translation>
    </message>
    <message>
        <source>{move} let {rival} block</source>
        <translation>{move} ließ {rival} blocken</translation>
    </message>
    <message>
        <source>{player} had two in a row in the {place} board, and sent {rival} right there.</source>
        <translation>{player} hatte im Brett {place} zwei in einer Reihe und schickte {rival} genau dorthin.</translation>
    </message>
    <message>
        <source>{player} could have won a board</source>
        <translation>{player} hätte ein Brett gewinnen können</translation>
    </message>
    <message>
        <source>{key} makes three in a row in the {place} board.</source>
        <translation>{key} bildet im Brett {place} drei in einer Reihe.</translation>
    </message>
    <message>
        <source>Find the best square that wins a small board.</source>
        <translation>Finde das beste Feld, das ein kleines Brett gewinnt.</translation>
    </message>
    <message>
        <source>{move} won a board that did not help</source>
        <translation>{move} gewann ein nutzloses Brett</translation>
    </message>
    <message>
        <source>Nobody could use the {place} board for three boards in a row.</source>
        <translation>Das Brett {place} half keinem mehr zu drei Brettern in einer Reihe.</translation>
    </message>
    <message>
        <source>Leave that board, and find the best place to send {rival}.</source>
        <translation>Lass dieses Brett liegen und finde den besten Ort, um {rival} hinzuschicken.</translation>
    </message>
    <message>
        <source>{player} could have blocked a board</source>
        <translation>{player} hätte ein Brett blocken können</translation>
    </message>
    <message>
        <source>{rival} had two in a row in the {place} board. {key} blocks it.</source>
        <translation>{rival} hatte im Brett {place} zwei in einer Reihe. {key} blockt das.</translation>
    </message>
    <message>
        <source>Find the best square that blocks {rival}.</source>
        <translation>Finde das beste Feld, das {rival} blockt.</translation>
    </message>
    <message>
        <source>{player} could have made two in a row</source>
        <translation>{player} verpasste zwei in einer Reihe</translation>
    </message>
    <message>
        <source>{key} gets ready to win the {place} board on {squares}.</source>
        <translation>Nach {key} lässt sich das Brett {place} auf {squares} gewinnen.</translation>
    </message>
    <message>
        <source>Find the best square that makes two in a row.</source>
        <translation>Finde das beste Feld, das zwei in einer Reihe bildet.</translation>
    </message>
    <message>
        <source>{player} could have trapped {rival}</source>
        <translation>{player} hätte {rival} eine Falle stellen können</translation>
    </message>
    <message>
        <source>After {key}, every move by {rival} lets {player} win the game.</source>
        <translation>Nach {key} bringt jeder Zug von {rival} den Sieg für {player}.</translation>
    </message>
    <message>
        <source>Send {rival} where every square lets you win.</source>
        <translation>Schick {rival} dorthin, wo jedes Feld dir den Sieg bringt.</translation>
    </message>
    <message>
        <source>{move} let {rival} set a trap</source>
        <translation>{move} ließ {rival} eine Falle stellen</translation>
    </message>
    <message>
        <source>After {key}, every move by {player} lets {rival} win the game.</source>
        <translation>Nach {key} bringt jeder Zug von {player} den Sieg für {rival}.</translation>
    </message>
    <message>
        <source>{player}, play in any open board</source>
        <translation>{player}, setze in ein offenes Brett</translation>
    </message>
    <message>
        <source>{player}, play in the {place} board</source>
        <translation>{player}, setze ins Brett {place}</translation>
    </message>
    <message>
        <source>Your square picks the next board.</source>
        <translation>Dein Feld bestimmt das nächste Brett.</translation>
    </message>
    <message>
        <source>The last move sent you to the lit board. Pick a square there.</source>
        <translation>Der letzte Zug schickt dich ins helle Brett. Wähle dort ein Feld.</translation>
    </message>
    <message>
        <source>That small board is closed. Pick a square in a lit board.</source>
        <translation>Dieses kleine Brett ist fertig. Wähle ein Feld in einem hellen Brett.</translation>
    </message>
    <message>
        <source>{player} won three boards in a row.</source>
        <translation>{player} hat drei Bretter in einer Reihe gewonnen.</translation>
    </message>
    <message>
        <source>Every board is closed, and nobody has three in a row.</source>
        <translation>Alle Bretter sind fertig, und keiner hat drei in einer Reihe.</translation>
    </message>
    <message>
        <source>{move} sent {winner} to the winning board</source>
        <translation>{move} schickte {winner} ins Gewinnbrett</translation>
    </message>
    <message>
        <source>{player} could have played {instead}.</source>
        <translation>{player} hätte {instead} spielen können.</translation>
    </message>
    <message>
        <source>{player} had a safer square.</source>
        <translation>{player} hatte ein sichereres Feld.</translation>
    </message>
    <message>
        <source>It sent {winner} to the {place} board, which was closed.</source>
        <translation>Das schickte {winner} ins Brett {place}, das schon fertig war.</translation>
    </message>
    <message>
        <source>{move} let {winner} play anywhere</source>
        <translation>{move} ließ {winner} freie Wahl</translation>
    </message>
    <message>
        <source>{player} had no safe square</source>
        <translation>{player} hatte kein sicheres Feld</translation>
    </message>
    <message>
        <source>Every move let {winner} get to a winning board.</source>
        <translation>Jeder Zug ließ {winner} in ein Gewinnbrett.</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>The history was damaged.</source>
        <translation>Der Verlauf war beschädigt.</translation>
    </message>
    <message>
        <source>The history was missing.</source>
        <translation>Der Verlauf fehlte.</translation>
    </message>
    <message>
        <source>These are back: {players}, {games} and {stars}.</source>
        <translation>Wieder da sind: {players}, {games} und {stars}.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in it could be read. File &gt; Restore reads a backup.</source>
        <translation>Nichts darin war lesbar. Datei &gt; Wiederherstellen liest eine Sicherung.</translation>
    </message>
    <message>
        <source>They are from the snapshot of {when}.</source>
        <translation>Sie stammen aus der automatischen Kopie vom {when}.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could be read too.</source>
        <translation>
            <numerusform>%n spätere Partie war auch noch lesbar.</numerusform>
            <numerusform>%n spätere Partien waren auch noch lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
</context>
<context>
    <name>Vanishing</name>
    <message>
        <source>Hint: you have a sure way to win.</source>
        <translation>Tipp: Du kannst sicher gewinnen.</translation>
    </message>
    <message>
        <source>Hint: you can keep the game even.</source>
        <translation>Tipp: Du kannst die Partie ausgeglichen halten.</translation>
    </message>
    <message>
        <source>Hint: set a trap for {player}!</source>
        <translation>Tipp: Stell {player} eine Falle!</translation>
    </message>
    <message>
        <source>Hint: make it as hard as you can.</source>
        <translation>Tipp: Wehr dich, so gut du kannst.</translation>
    </message>
    <message>
        <source>{player} forgot that a mark would vanish</source>
        <translation>{player} vergaß, dass ein Zeichen verschwindet</translation>
    </message>
    <message>
        <source>The mark on {squares} vanished, so it was not three in a row.</source>
        <translation>Das Zeichen auf {squares} verschwand, also war es keine Dreierreihe.</translation>
    </message>
    <message>
        <source>Your faded mark will vanish. Find a move that works without it.</source>
        <translation>Dein blasses Zeichen verschwindet. Finde einen Zug, der es nicht braucht.</translation>
    </message>
    <message>
        <source>{move} did not need blocking</source>
        <translation>Auf {move} war kein Block nötig</translation>
    </message>
    <message>
        <source>{rival} could not win there: the mark on {squares} was about to vanish.</source>
        <translation>{rival} konnte dort nicht gewinnen: Das Zeichen auf {squares} war kurz vor dem Verschwinden.</translation>
    </message>
    <message>
        <source>A faded mark cannot win. Find a better move than that block.</source>
        <translation>Ein blasses Zeichen gewinnt nicht. Finde etwas Besseres als diesen Block.</translation>
    </message>
    <message>
        <source>{player} plays {move} and aims at {squares}, which vanishes next.</source>
        <translation>{player} spielt {move} und zielt auf {squares}, das gleich verschwindet.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}, and threatens {squares}.</source>
        <translation>{player} blockt auf {move} und droht auf {squares}.</translation>
    </message>
    <message>
        <source>{player} plays {move}, and the block on {squares} vanishes.</source>
        <translation>{player} spielt {move}, und der Block auf {squares} verschwindet.</translation>
    </message>
    <message>
        <source>Hint: {player} is about to lose a mark. Make a row that needs its square!</source>
        <translation>Tipp: {player} verliert gleich ein Zeichen. Bau eine Reihe mit diesem Feld!</translation>
    </message>
    <message>
        <source>Hint: play {move}. Then {squares} vanishes, and you win there.</source>
        <translation>Tipp: Spiel {move}. Dann verschwindet {squares}, und du gewinnst dort.</translation>
    </message>
    <message>
        <source>Hint: you have a sure way to win. First make {player} block.</source>
        <translation>Tipp: Du kannst sicher gewinnen. Zwing {player} zuerst zum Blocken.</translation>
    </message>
    <message>
        <source>Hint: after {move}, {player} must block {squares}. You can still win.</source>
        <translation>Tipp: Nach {move} muss {player} auf {squares} blocken. Du gewinnst trotzdem.</translation>
    </message>
    <message>
        <source>Hint: {player} wants the square of a mark that you lose soon.</source>
        <translation>Tipp: {player} will das Feld eines Zeichens, das du bald verlierst.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from aiming at {squares}, which you lose soon.</source>
        <translation>Tipp: Nach {move} kann {player} nicht auf {squares} zielen, das du bald verlierst.</translation>
    </message>
    <message>
        <source>Hint: your faded mark will vanish, so it cannot make three.</source>
        <translation>Tipp: Dein blasses Zeichen verschwindet, es zählt also nicht mit.</translation>
    </message>
    <message>
        <source>Hint: play {move}. Do not count on {squares}: it vanishes.</source>
        <translation>Tipp: Spiel {move}. Zähl nicht auf {squares}: Es verschwindet.</translation>
    </message>
    <message>
        <source>Hint: there is no need to block a row with a faded mark.</source>
        <translation>Tipp: Eine Reihe mit blassem Zeichen musst du nicht blocken.</translation>
    </message>
    <message>
        <source>Hint: play {move}. {player} cannot win with {squares}: it vanishes.</source>
        <translation>Tipp: Spiel {move}. Mit {squares} gewinnt {player} nicht: Es verschwindet.</translation>
    </message>
    <message>
        <source>Hint: your block is about to vanish. Play on: {player} may not see it.</source>
        <translation>Tipp: Dein Block verschwindet gleich. Spiel weiter: Vielleicht übersieht {player} es.</translation>
    </message>
    <message>
        <source>Hint: try {move}, and hope that {player} misses {squares}.</source>
        <translation>Tipp: Nimm {move} und hoffe, dass {player} {squares} übersieht.</translation>
    </message>
    <message>
        <source>Hint: for a draw, make a position that has come up twice already.</source>
        <translation>Tipp: Für ein Unentschieden bilde eine Stellung, die es schon zweimal gab.</translation>
    </message>
    <message>
        <source>Hint: {move} makes the same position a third time. That is a draw.</source>
        <translation>Tipp: {move} bringt dieselbe Stellung zum dritten Mal. Das ist unentschieden.</translation>
    </message>
    <message>
        <source>Try a corner.</source>
        <translation>Probier eine Ecke.</translation>
    </message>
    <message>
        <source>Try the middle of a side.</source>
        <translation>Probier die Mitte einer Seite.</translation>
    </message>
    <message>
        <source>Try the centre.</source>
        <translation>Probier die Mitte.</translation>
    </message>
    <message>
        <source>After {key}, the mark on {squares} vanishes and {owner} wins there.</source>
        <translation>Nach {key} verschwindet das Zeichen auf {squares}, und {owner} gewinnt dort.</translation>
    </message>
    <message>
        <source>{move} let {rival} aim at {squares}</source>
        <translation>{move} ließ {rival} auf {squares} zielen</translation>
    </message>
    <message>
        <source>You lose {squares} soon. Stop {rival} from aiming at it.</source>
        <translation>Du verlierst bald {squares}. Lass {rival} nicht darauf zielen.</translation>
    </message>
    <message>
        <source>{key} forces a block. In the end {squares} vanishes, and {owner} wins there.</source>
        <translation>{key} erzwingt einen Block. Am Ende verschwindet {squares}, und {owner} gewinnt dort.</translation>
    </message>
    <message>
        <source>{player} could have aimed at {squares}</source>
        <translation>{player} hätte auf {squares} zielen können</translation>
    </message>
    <message>
        <source>{rival} will lose a mark. Find the way to win on its square.</source>
        <translation>{rival} wird ein Zeichen verlieren. Finde den Weg zum Sieg auf diesem Feld.</translation>
    </message>
    <message>
        <source>Your faded mark on {move} only goes once you play somewhere else.</source>
        <translation>Dein blasses Zeichen auf {move} geht erst, wenn du woanders setzt.</translation>
    </message>
    <message>
        <source>{move} is still taken. It will be free on your next turn.</source>
        <translation>{move} ist noch besetzt. In deinem nächsten Zug ist es frei.</translation>
    </message>
    <message>
        <source>You have been here before. A third time is a draw.</source>
        <translation>Diese Stellung gab es schon. Beim dritten Mal ist es unentschieden.</translation>
    </message>
    <message>
        <source>Your faded mark will vanish.</source>
        <translation>Dein blasses Zeichen verschwindet.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>Dieselbe Stellung kam dreimal vor.</translation>
    </message>
    <message>
        <source>The block vanished</source>
        <translation>Die Sperre war weg</translation>
    </message>
    <message>
        <source>{player}&apos;s oldest mark left {square}, so {winner} could win there.</source>
        <translation>Auf {square} ist das älteste Zeichen von {player} verschwunden. So konnte {winner} dort gewinnen.</translation>
    </message>
</context>
</TS>
