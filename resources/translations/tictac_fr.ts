<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About TicTac</source>
        <translation>À propos de TicTac</translation>
    </message>
    <message>
        <source>The computer players are at full strength.</source>
        <translation>L’ordinateur joue à pleine puissance.</translation>
    </message>
    <message>
        <source>The computer players are weaker until their search has been compiled. The terminal that started TicTac tells more.</source>
        <translation>L’ordinateur est plus faible tant que sa recherche n’est pas compilée. Le terminal qui a lancé TicTac en dit plus.</translation>
    </message>
    <message>
        <source>The computer players run uncompiled, so they are weaker. For full strength, install a C compiler and then TicTac again.</source>
        <translation>L’ordinateur joue en code non compilé, il est donc plus faible. Pour sa pleine puissance, installe un compilateur C, puis réinstalle TicTac.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Python {python}, and with Qt {qt} and PySide6 under the GNU LGPL 3.</source>
        <translation>Logiciel libre sous licence MIT. Réalisé avec Python {python}, ainsi qu’avec Qt {qt} et PySide6 sous GNU LGPL 3.</translation>
    </message>
    <message>
        <source>Classic tic-tac-toe and {games}, for two or three players.</source>
        <translation>Morpion classique et {games}, pour deux ou trois joueurs.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>ActivityManager</name>
    <message>
        <source>The coach keeps stopping. Your game is not affected.</source>
        <translation>L’entraîneur s’arrête sans cesse. Ta partie n’est pas touchée.</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>The numbers show how it may go on.</source>
        <translation>Les numéros montrent une suite possible.</translation>
    </message>
    <message>
        <source>Hint: you can win right now. Where?</source>
        <translation>Indice&#xa0;: tu peux gagner tout de suite. Où&#xa0;?</translation>
    </message>
    <message>
        <source>Hint: {player} is about to win. Where?</source>
        <translation>Indice&#xa0;: {player} va gagner. Où&#xa0;?</translation>
    </message>
    <message>
        <source>Hint: you can make two threats at once.</source>
        <translation>Indice&#xa0;: tu peux créer deux menaces à la fois.</translation>
    </message>
    <message>
        <source>Hint: only one line is safe to give.</source>
        <translation>Indice&#xa0;: il n’y a qu’une ligne sûre à donner.</translation>
    </message>
    <message>
        <source>Hint: in some lines {player} would win. Avoid them.</source>
        <translation>Indice&#xa0;: dans certaines lignes, {player} gagnerait. Évite-les.</translation>
    </message>
    <message>
        <source>Hint: you can leave {player} no safe line to give.</source>
        <translation>Indice&#xa0;: tu peux laisser {player} sans ligne sûre à donner.</translation>
    </message>
    <message>
        <source>Hint: {player} is about to make two threats at once.</source>
        <translation>Indice&#xa0;: {player} va créer deux menaces à la fois.</translation>
    </message>
    <message>
        <source>Hint: there is only one move.</source>
        <translation>Indice&#xa0;: il n’y a qu’un seul coup.</translation>
    </message>
    <message>
        <source>Hint: you have a sure way to win. Can you find it?</source>
        <translation>Indice&#xa0;: tu peux gagner à coup sûr. Vois-tu comment&#xa0;?</translation>
    </message>
    <message>
        <source>Hint: no line is safe. Pick one where the win is hard to see.</source>
        <translation>Indice&#xa0;: aucune ligne n’est sûre. Choisis-en une où le gain se voit mal.</translation>
    </message>
    <message>
        <source>Hint: you can get one mark away from a win.</source>
        <translation>Indice&#xa0;: tu peux arriver à un pion de la victoire.</translation>
    </message>
    <message>
        <source>Hint: set a trap! Find a move that lets {player} go wrong.</source>
        <translation>Indice&#xa0;: tends un piège&#xa0;! Trouve un coup où {player} peut se tromper.</translation>
    </message>
    <message>
        <source>Hint: look for the move that is hardest to beat.</source>
        <translation>Indice&#xa0;: cherche le coup le plus dur à battre.</translation>
    </message>
    <message>
        <source>Hint: look for a move that gives you more ways to win.</source>
        <translation>Indice&#xa0;: cherche un coup qui t’offre plus de façons de gagner.</translation>
    </message>
    <message>
        <source>Hint: {move} wins now.</source>
        <translation>Indice&#xa0;: {move} gagne tout de suite.</translation>
    </message>
    <message>
        <source>Hint: {move} blocks {player}, who would win there.</source>
        <translation>Indice&#xa0;: {move} bloque {player}, qui gagnerait là.</translation>
    </message>
    <message>
        <source>Hint: {move} makes more than one threat: {squares}.</source>
        <translation>Indice&#xa0;: {move} crée plusieurs menaces&#xa0;: {squares}.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: {move} forces a win in %n move(s).</source>
        <translation>
            <numerusform>Indice&#xa0;: {move}. Victoire forcée en %n coup.</numerusform>
            <numerusform>Indice&#xa0;: {move}. Victoire forcée en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {move} forces a win.</source>
        <translation>Indice&#xa0;: {move}. La victoire est forcée.</translation>
    </message>
    <message>
        <source>Hint: {move} is the only safe line.</source>
        <translation>Indice&#xa0;: la {move} est la seule ligne sûre.</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from a winning square.</source>
        <translation>Indice&#xa0;: {move}. Cela tient {player} loin d’une case gagnante.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win on {squares}.</source>
        <translation>Indice&#xa0;: {move} te prépare à gagner en {squares}.</translation>
    </message>
    <message>
        <source>Hint: to keep the game even, look at {line}.</source>
        <translation>Indice&#xa0;: pour garder l’égalité, regarde la {line}.</translation>
    </message>
    <message>
        <source>Hint: {move} sets a trap. Now {player} can go wrong.</source>
        <translation>Indice&#xa0;: {move}. C’est un piège&#xa0;: {player} peut se tromper.</translation>
    </message>
    <message>
        <source>Hint: {move} puts up the best fight.</source>
        <translation>Indice&#xa0;: {move}. C’est ce qui résiste le mieux.</translation>
    </message>
    <message>
        <source>Hint: {move} looks best, but it is not a sure win.</source>
        <translation>Indice&#xa0;: {move}. Cela semble le mieux, sans gagner à coup sûr.</translation>
    </message>
    <message>
        <source>Hint: no line is safe. Try {move}, and hope that {player} misses it.</source>
        <translation>Indice&#xa0;: aucune ligne n’est sûre. Tente la {move}&#xa0;: {player} ne verra peut-être rien.</translation>
    </message>
    <message>
        <source>Hint: {move} leaves {player} no safe line to give.</source>
        <translation>Indice&#xa0;: {move}. Ensuite, {player} n’a plus de ligne sûre à donner.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from making two threats there.</source>
        <translation>Indice&#xa0;: {move} empêche {player} d’y créer deux menaces.</translation>
    </message>
    <message>
        <source>Hint: {move} is the only move.</source>
        <translation>Indice&#xa0;: {move}. C’est le seul coup.</translation>
    </message>
    <message>
        <source>Hint: {move} holds the draw, and nothing does better.</source>
        <translation>Indice&#xa0;: {move}. C’est le match nul, et il n’y a pas mieux.</translation>
    </message>
    <message>
        <source>Not proven: an estimated score of {percent}%.</source>
        <translation>Non prouvé&#xa0;: score estimé à {percent}&#xa0;%.</translation>
    </message>
    <message>
        <source>Proven: a draw.</source>
        <translation>Prouvé&#xa0;: match nul.</translation>
    </message>
    <message>
        <source>Proven: a win.</source>
        <translation>Prouvé&#xa0;: victoire.</translation>
    </message>
    <message>
        <source>Proven: a loss.</source>
        <translation>Prouvé&#xa0;: défaite.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: a win in %n move(s).</source>
        <translation>
            <numerusform>Prouvé&#xa0;: victoire en %n coup.</numerusform>
            <numerusform>Prouvé&#xa0;: victoire en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: a loss in %n move(s).</source>
        <translation>
            <numerusform>Prouvé&#xa0;: défaite en %n coup.</numerusform>
            <numerusform>Prouvé&#xa0;: défaite en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Match nul</translation>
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
        <translation>fait nul</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>wins in {moves}</source>
        <translation>gagne en {moves}</translation>
    </message>
    <message>
        <source>loses in {moves}</source>
        <translation>perd en {moves}</translation>
    </message>
    <message>
        <source>Hint: you can make one threat right above another.</source>
        <translation>Indice&#xa0;: tu peux créer deux menaces l’une sur l’autre.</translation>
    </message>
    <message>
        <source>Hint: {move} threatens {squares}, one above the other.</source>
        <translation>Indice&#xa0;: {move} menace en {squares}, l’une sur l’autre.</translation>
    </message>
    <message>
        <source>Hint: only one column is safe. Look at the square above.</source>
        <translation>Indice&#xa0;: une seule colonne est sûre. Regarde la case du dessus.</translation>
    </message>
    <message>
        <source>Hint: {move} is safe. Anywhere else, {player} wins on top.</source>
        <translation>Indice&#xa0;: {move} est sûr. Ailleurs, {player} gagne par-dessus.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from making two threats.</source>
        <translation>Indice&#xa0;: {move} empêche {player} de créer deux menaces.</translation>
    </message>
    <message>
        <source>Hint: make a threat higher up, on row 3 or 5.</source>
        <translation>Indice&#xa0;: crée une menace plus haut, rangée 3 ou 5.</translation>
    </message>
    <message>
        <source>Hint: make a threat higher up, on row 2, 4 or 6.</source>
        <translation>Indice&#xa0;: crée une menace plus haut, rangée 2, 4 ou 6.</translation>
    </message>
    <message>
        <source>Hint: {move} threatens {squares}. That row suits you at the end.</source>
        <translation>Indice&#xa0;: {move} menace en {squares}. Cette rangée t’aide à la fin.</translation>
    </message>
    <message>
        <source>Hint: make three with a gap that nobody can reach yet.</source>
        <translation>Indice&#xa0;: aligne trois pions, avec un trou encore hors d’atteinte.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win on {squares} later.</source>
        <translation>Indice&#xa0;: {move} te prépare à gagner plus tard en {squares}.</translation>
    </message>
    <message>
        <source>Hint: {player} wants to make three. Get there first!</source>
        <translation>Indice&#xa0;: {player} veut en aligner trois. Vas-y avant&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: take {move}, or {player} can threaten {squares}.</source>
        <translation>Indice&#xa0;: prends {move}, ou {player} pourra menacer en {squares}.</translation>
    </message>
    <message>
        <source>Hint: do not drop under your own winning square.</source>
        <translation>Indice&#xa0;: ne joue pas sous ta propre case gagnante.</translation>
    </message>
    <message>
        <source>Hint: {move} waits, and keeps {squares} out of reach.</source>
        <translation>Indice&#xa0;: {move} attend, et laisse {squares} hors d’atteinte.</translation>
    </message>
    <message>
        <source>Hint: keep out from under a square where {player} wins.</source>
        <translation>Indice&#xa0;: ne joue pas sous une case où {player} gagne.</translation>
    </message>
    <message>
        <source>Hint: {move} is safe. Stay out from under {squares}.</source>
        <translation>Indice&#xa0;: {move} est sûr. Ne joue pas sous {squares}.</translation>
    </message>
    <message>
        <source>Hint: drop where {player} gains no threat on top of you.</source>
        <translation>Indice&#xa0;: joue là où {player} ne menace rien par-dessus.</translation>
    </message>
    <message>
        <source>Hint: {move} does not help {player} up to {squares}.</source>
        <translation>Indice&#xa0;: {move} n’aide pas {player} à monter en {squares}.</translation>
    </message>
    <message>
        <source>Hint: drop where you get the most ways to make four.</source>
        <translation>Indice&#xa0;: joue là où tu as le plus de façons d’en aligner quatre.</translation>
    </message>
    <message>
        <source>Hint: no other drop has more ways to make four than {move}.</source>
        <translation>Indice&#xa0;: c’est {move} qui offre le plus de façons d’en aligner quatre.</translation>
    </message>
    <message>
        <source>Hint: drop in line with your own pieces.</source>
        <translation>Indice&#xa0;: joue dans l’alignement de tes pions.</translation>
    </message>
    <message>
        <source>Hint: {move} lines up with {squares}, with room for four.</source>
        <translation>Indice&#xa0;: {move} s’aligne avec {squares}, avec la place pour quatre.</translation>
    </message>
    <message>
        <source>Hint: get in the way of a row that {player} has begun.</source>
        <translation>Indice&#xa0;: coupe un alignement que {player} a commencé.</translation>
    </message>
    <message>
        <source>Hint: {move} spoils the row through {squares}.</source>
        <translation>Indice&#xa0;: {move} gâche l’alignement qui passe par {squares}.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>{why} You can play on: games and stars wait until it can take them.</source>
        <translation>{why} Tu peux continuer à jouer : les parties et les étoiles attendent qu’il puisse les recevoir.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>The game cannot be saved in {folder} ({cause}). You can play on, but it will not be there next time.</source>
        <translation>Impossible d’enregistrer la partie dans {folder} ({cause}). Tu peux continuer, mais elle ne sera plus là la prochaine fois.</translation>
    </message>
    <message>
        <source>The last game was saved by a newer TicTac, and is left as it is.</source>
        <translation>La dernière partie vient d’un TicTac plus récent et reste telle quelle.</translation>
    </message>
    <message>
        <source>The last game: {notice}</source>
        <translation>La dernière partie&#xa0;: {notice}</translation>
    </message>
    <message>
        <source>The last game cannot be read, and is left as it is.</source>
        <translation>La dernière partie est illisible et reste telle quelle.</translation>
    </message>
    <message>
        <source>The last game could not be read. Its file is kept as {file}.</source>
        <translation>La dernière partie était illisible. Son fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>The last game was damaged. What could be read is on the board, and its file is kept as {file}.</source>
        <translation>La dernière partie était endommagée. Ce qui était lisible est sur la grille, et son fichier est conservé sous le nom {file}.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>it is too large</source>
        <translation>il est trop volumineux</translation>
    </message>
    <message>
        <source>it is not a TicTac backup</source>
        <translation>ce n’est pas une sauvegarde de TicTac</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>il est endommagé ou incomplet</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Créer une sau&amp;vegarde…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurer…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>The players, games, stars and settings are backed up in {file}.</source>
        <translation>Les joueurs, les parties, les étoiles et les réglages sont sauvegardés dans {file}.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>Its last game is in History, and can go on from there.</source>
        <translation>Sa dernière partie est dans l’historique, et peut reprendre de là.</translation>
    </message>
</context>
<context>
    <name>BestMoves</name>
    <message>
        <source>Best moves</source>
        <translation>Meilleurs coups</translation>
    </message>
    <message>
        <source>Think on</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Dérouler</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Best for {player}</source>
        <translation>Pour {player}</translation>
    </message>
    <message>
        <source>Best moves instead</source>
        <translation>Le mieux à la place</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>then {moves}</source>
        <translation>puis {moves}</translation>
    </message>
</context>
<context>
    <name>BoardDisplay</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This column is full.</source>
        <translation>Cette colonne est pleine.</translation>
    </message>
    <message>
        <source>A piece lands on {square}.</source>
        <translation>Un pion tombe en {square}.</translation>
    </message>
    <message>
        <source>{player} would win this small board here.</source>
        <translation>{player} gagnerait cette petite grille ici.</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>en bas à gauche</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>en bas au milieu</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>en bas à droite</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>au milieu à gauche</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>du centre</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>au milieu à droite</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>en haut à gauche</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>en haut au milieu</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>en haut à droite</translation>
    </message>
    <message>
        <source>The {place} board is drawn.</source>
        <translation>La grille {place} est nulle.</translation>
    </message>
    <message>
        <source>{player} has won the {place} board.</source>
        <translation>{player} a gagné la grille {place}.</translation>
    </message>
    <message>
        <source>The {place} board is in play.</source>
        <translation>La grille {place} est en jeu.</translation>
    </message>
    <message>
        <source>The {place} board is not in play.</source>
        <translation>La grille {place} n’est pas en jeu.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Termine la partie.</translation>
    </message>
    <message>
        <source>Lets {player} play in any open board.</source>
        <translation>Laisse {player} jouer dans n’importe quelle grille ouverte.</translation>
    </message>
    <message>
        <source>Sends {player} to the {place} board.</source>
        <translation>Envoie {player} dans la grille {place}.</translation>
    </message>
    <message>
        <source>It vanishes with {player}&apos;s next move.</source>
        <translation>Il disparaît quand {player} rejoue.</translation>
    </message>
    <message>
        <source>It is {player}&apos;s newest mark.</source>
        <translation>C’est le dernier pion posé par {player}.</translation>
    </message>
    <message>
        <source>{player}&apos;s {square} goes next.</source>
        <translation>{player} va perdre son pion en {square}.</translation>
    </message>
    <message>
        <source>{square} has vanished.</source>
        <translation>{square} a disparu.</translation>
    </message>
</context>
<context>
    <name>Ceremony</name>
    <message>
        <source>Final standings</source>
        <translation>Classement final</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>Lesson + %n puzzle(s)</source>
        <translation>
            <numerusform>Leçon + %n défi</numerusform>
            <numerusform>Leçon + %n défis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{done} sur %n défi</numerusform>
            <numerusform>{done} sur %n défis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n leçon</numerusform>
            <numerusform>%n leçons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n erreur à rejouer</numerusform>
            <numerusform>%n erreurs à rejouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>ClockRow</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Kind of clock</source>
        <translation>Type de chrono</translation>
    </message>
    <message>
        <source>minutes each</source>
        <translation>minutes chacun</translation>
    </message>
    <message>
        <source>seconds a turn</source>
        <translation>secondes par tour</translation>
    </message>
    <message>
        <source>Seconds added after each turn</source>
        <translation>Secondes ajoutées après chaque tour</translation>
    </message>
    <message>
        <source>s a turn</source>
        <translation>s par tour</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>{player} replies…</source>
        <translation>{player} répond…</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Commente ce coup</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Commente la partie</translation>
    </message>
</context>
<context>
    <name>Computer</name>
    <message>
        <source>There is no engine called {name}. Add it in Settings, or click its card.</source>
        <translation>Aucun moteur ne s’appelle {name}. Ajoute-le dans les réglages, ou clique sur sa carte.</translation>
    </message>
    <message>
        <source>Press Resume to try again, or click its card to give up its seat.</source>
        <translation>Reprends la partie pour réessayer, ou clique sur sa carte pour céder sa place.</translation>
    </message>
    <message>
        <source>The computer player keeps stopping. Press Resume to try again.</source>
        <translation>L’ordinateur s’arrête sans cesse. Appuie sur Reprendre pour réessayer.</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>{player} won the match</source>
        <translation>{player} a gagné le match</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Le match est fini</translation>
    </message>
    <message>
        <source>Next game: {game}</source>
        <translation>Partie suivante&#xa0;: {game}</translation>
    </message>
    <message>
        <source>{game}, game {number}</source>
        <translation>{game}, partie {number}</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} joueurs</translation>
    </message>
    <message>
        <source>{player} leads {score}</source>
        <translation>{player} mène {score}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>{player} leads with {score}</source>
        <translation>{player} mène avec {score}</translation>
    </message>
    <message>
        <source>Top score: {score}</source>
        <translation>Meilleur score&#xa0;: {score}</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>The board is covered until you resume.</source>
        <translation>Le plateau reste caché jusqu’à la reprise.</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>The last match ({score}) is in History, and can go on from there.</source>
        <translation>Le dernier match ({score}) est dans l’historique, où tu peux le reprendre.</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Findings</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message numerus="yes">
        <source>%n of these will come back in Learn.</source>
        <translation>
            <numerusform>Tu en retrouveras %n dans Apprendre.</numerusform>
            <numerusform>Tu en retrouveras %n dans Apprendre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move {number}, {move} · {player}</source>
        <translation>Coup {number}, {move} · {player}</translation>
    </message>
    <message>
        <source>well found</source>
        <translation>bien vu</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>erreur</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Another program has changed {file}. Open it again to see the changes.</source>
        <translation>Un autre programme a modifié {file}. Rouvre-le pour voir les changements.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Au tour de</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Places a mark</source>
        <translation>Pose un pion</translation>
    </message>
    <message>
        <source>Chooses a line</source>
        <translation>Choisit la ligne</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Add or remove marks</source>
        <translation>Ajoute ou retire des pions</translation>
    </message>
    <message>
        <source>That cannot be: two players would both have a winning run.</source>
        <translation>Impossible&#xa0;: deux joueurs auraient un alignement gagnant.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Cette ligne est pleine.</translation>
    </message>
    <message>
        <source>Whoever chooses the line needs a mark on the board.</source>
        <translation>Pour choisir la ligne, il faut avoir un pion sur la grille.</translation>
    </message>
    <message>
        <source>{mark} is to move.</source>
        <translation>{mark} doit jouer.</translation>
    </message>
    <message>
        <source>Click a letter or number to set the line.</source>
        <translation>Clique sur une lettre ou un numéro pour fixer la ligne.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>The board is full, so there is nothing to play.</source>
        <translation>La grille est pleine&#xa0;: il n’y a plus rien à jouer.</translation>
    </message>
    <message>
        <source>{mark} has already won, so there is nothing to play.</source>
        <translation>{mark} a déjà gagné&#xa0;: il n’y a plus rien à jouer.</translation>
    </message>
</context>
<context>
    <name>Empty</name>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>{player} wins!</source>
        <translation>{player} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <translation>{players} partagent la victoire</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Only in this variation. The result of the game stands.</source>
        <translation>Seulement dans cette variante. Le résultat de la partie ne change pas.</translation>
    </message>
    <message>
        <source>{player} wins the match!</source>
        <translation>{player} gagne le match&#xa0;!</translation>
    </message>
    <message>
        <source>Final score: {score}.</source>
        <translation>Score final&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>The match goes on until everyone has had a turn.</source>
        <translation>Le match continue jusqu’à ce que tout le monde ait joué.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Tes étoiles</translation>
    </message>
    <message>
        <source>Go for {stars}</source>
        <translation>Vise {stars}</translation>
    </message>
    <message>
        <source>Play {robot}</source>
        <translation>Défie {robot}</translation>
    </message>
    <message>
        <source>{player} ran out of time, but nobody else could still win.</source>
        <translation>{player} n’a plus de temps, mais personne d’autre ne pouvait encore gagner.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) with one mark!</source>
        <translation>
            <numerusform>%n alignement d’un seul coup&#xa0;!</numerusform>
            <numerusform>%n alignements d’un seul coup&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{run}, from {first} to {last}.</source>
        <translation>{run}, de {first} à {last}.</translation>
    </message>
    <message>
        <source>The board is full, and nobody has a run.</source>
        <translation>La grille est pleine, et personne n’a d’alignement.</translation>
    </message>
    <message>
        <source>{player} gave up.</source>
        <translation>{player} a abandonné.</translation>
    </message>
    <message>
        <source>{player} ran out of time.</source>
        <translation>{player} n’avait plus de temps.</translation>
    </message>
    <message>
        <source>The players agreed on it.</source>
        <translation>Tout le monde était d’accord.</translation>
    </message>
    <message>
        <source>{player} made a forbidden move.</source>
        <translation>{player} a joué un coup interdit.</translation>
    </message>
    <message>
        <source>{player} made {run}, from {first} to {last}.</source>
        <translation>{player} en a aligné {run}, de {first} à {last}.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>La grille est pleine.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>{name} cannot be started.</source>
        <translation>Impossible de lancer {name}.</translation>
    </message>
    <message>
        <source>{name} does not speak the Gomocup protocol.</source>
        <translation>{name} ne parle pas le protocole Gomocup.</translation>
    </message>
    <message>
        <source>{name} cannot play this game.</source>
        <translation>{name} ne sait pas jouer à ce jeu.</translation>
    </message>
    <message>
        <source>{name} did not answer in time, and was stopped.</source>
        <translation>{name} n’a pas répondu à temps et a été arrêté.</translation>
    </message>
    <message>
        <source>{name} has crashed.</source>
        <translation>{name} a planté.</translation>
    </message>
    <message>
        <source>{name} sent far too much text, and was stopped.</source>
        <translation>{name} a envoyé beaucoup trop de texte et a été arrêté.</translation>
    </message>
    <message>
        <source>{name} made an illegal move, and was stopped.</source>
        <translation>{name} a joué un coup interdit et a été arrêté.</translation>
    </message>
    <message>
        <source>{name} was interrupted.</source>
        <translation>{name} a été interrompu.</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>An engine is a five-in-a-row program that speaks the Gomocup protocol. It can take a seat like a computer level. It runs with your rights, so add only one that you trust.</source>
        <translation>Un moteur est un programme de cinq en ligne qui parle le protocole Gomocup. Il peut jouer comme un niveau de l’ordinateur. Il s’exécute avec tes droits&#xa0;: n’ajoute qu’un moteur de confiance.</translation>
    </message>
    <message>
        <source>No engine has been added.</source>
        <translation>Aucun moteur pour l’instant.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Choose an engine’s program</source>
        <translation>Choisir le programme du moteur</translation>
    </message>
    <message>
        <source>Trying {name}…</source>
        <translation>Essai de {name}…</translation>
    </message>
    <message>
        <source>{name} can now be picked at Home, under Options.</source>
        <translation>Tu peux maintenant choisir {name} à l’accueil, dans Options.</translation>
    </message>
    <message>
        <source>The program could not be tried.</source>
        <translation>Le programme n’a pas pu être essayé.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong inside TicTac. You can play on, or restart it to resume from your last move.

The details are in {file}.</source>
        <translation>Un problème est survenu dans TicTac. Tu peux continuer, ou le relancer pour reprendre à ton dernier coup.

Les détails sont dans {file}.</translation>
    </message>
</context>
<context>
    <name>Explorer</name>
    <message>
        <source>Variations and labels</source>
        <translation>Variantes et repères</translation>
    </message>
    <message>
        <source>Variation {number} of {count}</source>
        <translation>Variante {number} sur {count}</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>rating</source>
        <translation>cote</translation>
    </message>
    <message>
        <source>{best} of {played}</source>
        <translation>{best} sur {played}</translation>
    </message>
    <message>
        <source>turns were best</source>
        <translation>tours parfaits</translation>
    </message>
    <message>
        <source>move in all</source>
        <translation>coup en tout</translation>
    </message>
    <message>
        <source>moves in all</source>
        <translation>coups en tout</translation>
    </message>
    <message>
        <source>turns proved best</source>
        <translation>parfaits, c’est sûr</translation>
    </message>
    <message>
        <source>provisional rating</source>
        <translation>cote provisoire</translation>
    </message>
    <message>
        <source>key turns were best</source>
        <translation>tours clés parfaits</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Game as &amp;SGF…</source>
        <translation>Partie en &amp;SGF…</translation>
    </message>
    <message>
        <source>Game as PS&amp;Q…</source>
        <translation>Partie en PS&amp;Q…</translation>
    </message>
    <message>
        <source>Board as &amp;PNG…</source>
        <translation>Grille en &amp;PNG…</translation>
    </message>
    <message>
        <source>Board as S&amp;VG…</source>
        <translation>Grille en S&amp;VG…</translation>
    </message>
    <message>
        <source>&amp;Copy Game as Text</source>
        <translation>&amp;Copier la partie en texte</translation>
    </message>
    <message>
        <source>Copy &amp;Board as Picture</source>
        <translation>Copier la &amp;grille en image</translation>
    </message>
    <message>
        <source>&amp;Paste Game</source>
        <translation>Coller une &amp;partie</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Games ({patterns})</source>
        <translation>Parties ({patterns})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>Save the changes to {file}?</source>
        <translation>Enregistrer les changements dans {file}&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Another program has changed {file}. Replace its changes with yours?</source>
        <translation>Un autre programme a modifié {file}. Remplacer ses changements par les tiens&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>{why}

A TicTac file (Save As) can hold any game.</source>
        <translation>{why}

Un fichier TicTac (Enregistrer sous) peut contenir n’importe quelle partie.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>There is already a {file}. Replace it?</source>
        <translation>{file} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>{file} was not written: {cause}.</source>
        <translation>Le fichier {file} n’a pas été enregistré&#xa0;: {cause}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Whose games</source>
        <translation>Origine des parties</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nos parties</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Find a name or a comment</source>
        <translation>Nom, commentaire</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>Parties importées</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevées</translation>
    </message>
</context>
<context>
    <name>Flame</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCards</name>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Your own board and rules</source>
        <translation>Ta grille, tes règles</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinq à la suite</translation>
    </message>
    <message>
        <source>The one everyone knows</source>
        <translation>Celui qu’on connaît tous</translation>
    </message>
    <message>
        <source>Four in a row, with traps</source>
        <translation>Quatre à la suite, avec pièges</translation>
    </message>
    <message>
        <source>11×11, or 15×15 as clubs play</source>
        <translation>11×11, ou 15×15 comme en club</translation>
    </message>
    <message>
        <source>You pick where they must play</source>
        <translation>Tu choisis où l’autre joue</translation>
    </message>
    <message>
        <source>Drop them in from the top</source>
        <translation>Lâche tes pions d’en haut</translation>
    </message>
    <message>
        <source>Nine boards in one</source>
        <translation>Neuf grilles en une</translation>
    </message>
    <message>
        <source>Your oldest mark fades away</source>
        <translation>Ton plus vieux pion s’efface</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>New Match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Give Up…</source>
        <translation>&amp;Abandonner…</translation>
    </message>
    <message>
        <source>Agree a &amp;Draw…</source>
        <translation>&amp;Déclarer match nul…</translation>
    </message>
    <message>
        <source>Re&amp;start This Game…</source>
        <translation>Rec&amp;ommencer cette partie…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Finish the Match</source>
        <translation>&amp;Terminer le match</translation>
    </message>
    <message>
        <source>{player}, give up this game? It will count as a win for {others}.</source>
        <translation>{player}, tu abandonnes cette partie&#xa0;? Ce sera une victoire pour {others}.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Does everyone agree to a draw?</source>
        <translation>Tout le monde accepte le match nul&#xa0;?</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>Start this game again? The score stays as it is.</source>
        <translation>Recommencer cette partie&#xa0;? Le score ne change pas.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Refaire</translation>
    </message>
</context>
<context>
    <name>GameSwitcher</name>
    <message>
        <source>The game on the board is not over. Leave it, and start another?</source>
        <translation>La partie en cours n’est pas finie. La laisser et en commencer une autre&#xa0;?</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>La laisser</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Discard the position that you have set up?</source>
        <translation>Abandonner la position que tu as créée&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Nobody is ahead: {score}. Play on to find a champion?</source>
        <translation>Personne ne mène&#xa0;: {score}. On continue pour trouver un champion&#xa0;?</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Finir à égalité</translation>
    </message>
    <message>
        <source>Play this game first, and then finish the match.</source>
        <translation>Joue d’abord cette partie, puis termine le match.</translation>
    </message>
    <message>
        <source>End this match? The score is {score}.

Its games stay in History.</source>
        <translation>Terminer ce match&#xa0;? Le score est de {score}.

Ses parties restent dans l’historique.</translation>
    </message>
    <message>
        <source>See the podium</source>
        <translation>Voir le podium</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminer le match</translation>
    </message>
    <message>
        <source>Keep the match</source>
        <translation>Garder le match</translation>
    </message>
    <message>
        <source>The game in progress is not finished, and the history cannot keep it. Give it up?</source>
        <translation>La partie en cours n’est pas finie, et l’historique ne peut pas la conserver. L’abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>GeneralCommands</name>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Ré&amp;glages…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>&amp;Numéros des coups</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;About TicTac</source>
        <translation>À &amp;propos de TicTac</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Chances to win</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Chances for {player}</source>
        <translation>Chances pour {player}</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Coup {number}</translation>
    </message>
</context>
<context>
    <name>GuideCommands</name>
    <message>
        <source>&amp;Rules and Guide</source>
        <translation>&amp;Règles et guide</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Find in the guide</source>
        <translation>Chercher dans le guide</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Rien trouvé</translation>
    </message>
</context>
<context>
    <name>GuidePages</name>
    <message>
        <source>Your first game</source>
        <translation>Ta première partie</translation>
    </message>
    <message>
        <source>TicTac is a family of games in which you try to get your marks in a row. You can play them with other people at one computer, or against a robot.</source>
        <translation>TicTac est une famille de jeux où tu essaies d’aligner tes pions. Tu peux y jouer à plusieurs sur le même ordinateur, ou contre un robot.</translation>
    </message>
    <message>
        <source>At Home, click the faces of those who want to play. Click the robot to play against the computer.</source>
        <translation>À l’accueil, clique sur les têtes de ceux qui veulent jouer. Clique sur le robot pour jouer contre l’ordinateur.</translation>
    </message>
    <message>
        <source>Click a game. If it has special rules that are new to you, TicTac offers you a short lesson.</source>
        <translation>Clique sur un jeu. S’il a des règles spéciales que tu ne connais pas, TicTac te propose une petite leçon.</translation>
    </message>
    <message>
        <source>Click **Play**.</source>
        <translation>Clique sur **Jouer**.</translation>
    </message>
    <message>
        <source>At Home you pick the players and the game.</source>
        <translation>À l’accueil, tu choisis les joueurs et le jeu.</translation>
    </message>
    <message>
        <source>Making a move</source>
        <translation>Jouer un coup</translation>
    </message>
    <message>
        <source>The strip under the board always says whose turn it is and what they must do. If a move is not allowed, it says why.</source>
        <translation>Le bandeau sous la grille dit toujours à qui c’est le tour, et ce qu’il faut faire. Si un coup n’est pas permis, il dit pourquoi.</translation>
    </message>
    <message>
        <source>Click a square to put your mark on it. On large boards, in Line choice and in Ultimate, the first click only selects the square, so that a slip does no harm. Click it again, or click **Place**.</source>
        <translation>Clique sur une case pour y poser ton pion. Sur les grandes grilles, à Choix de ligne et à Ultimate, le premier clic ne fait que sélectionner la case&#xa0;: une maladresse n’est donc pas grave. Reclique dessus, ou clique sur **Poser**.</translation>
    </message>
    <message>
        <source>**Undo** takes a move back, and **Hint** helps you to find one. **More** lets you give up, agree a draw or start again. The house at the top left leads back to Home.</source>
        <translation>**Annuler** reprend un coup, et **Indice** t’aide à en trouver un. **Plus** permet d’abandonner, de déclarer match nul ou de recommencer. La maison en haut à gauche ramène à l’accueil.</translation>
    </message>
    <message>
        <source>Stopping and going on</source>
        <translation>S’arrêter et reprendre</translation>
    </message>
    <message>
        <source>You never have to save. TicTac remembers every move, so you can close it at any time and carry on another day.</source>
        <translation>Tu n’as jamais besoin d’enregistrer. TicTac retient chaque coup&#xa0;: tu peux le fermer quand tu veux, et continuer un autre jour.</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Invite the whole family to [a games evening](evening.md).</source>
        <translation>Invite toute la famille à [une soirée jeux](evening.md).</translation>
    </message>
    <message>
        <source>Win stars from the robots on [the ladder](ladder.md).</source>
        <translation>Gagne des étoiles contre les robots sur [l’échelle](ladder.md).</translation>
    </message>
    <message>
        <source>Get better with [lessons and puzzles](learning.md).</source>
        <translation>Progresse avec [les leçons et les défis](learning.md).</translation>
    </message>
    <message>
        <source>3×3 and 6×6</source>
        <translation>3×3 et 6×6</translation>
    </message>
    <message>
        <source>X has won on 3×3 with a diagonal.</source>
        <translation>X a gagné en 3×3 avec une diagonale.</translation>
    </message>
    <message>
        <source>Two players take turns to put their mark on any empty square. One plays X and the other plays O, and X goes first.</source>
        <translation>Deux joueurs posent tour à tour leur pion sur n’importe quelle case libre. L’un joue X, l’autre joue O, et X commence.</translation>
    </message>
    <message>
        <source>The first to get enough marks in a row wins. They can run across, up or diagonally, but there must be no gap between them. If the board fills up before anyone has won, the game is a draw.</source>
        <translation>Le premier qui aligne assez de pions gagne. L’alignement peut être horizontal, vertical ou en diagonale, mais sans trou. Si la grille se remplit avant que quelqu’un gagne, c’est match nul.</translation>
    </message>
    <message>
        <source>On **3×3** you need three in a row. If neither player makes a mistake, it always ends in a draw.</source>
        <translation>En **3×3**, il faut aligner trois pions. Si personne ne se trompe, cela finit toujours par un match nul.</translation>
    </message>
    <message>
        <source>Four in a row on 6×6</source>
        <translation>Quatre à la suite en 6×6</translation>
    </message>
    <message>
        <source>X has three in a row with both ends open, and O can block only one.</source>
        <translation>X a trois pions alignés avec deux bouts ouverts, et O ne peut en bloquer qu’un.</translation>
    </message>
    <message>
        <source>On **6×6** you need four in a row, and five or six count too.</source>
        <translation>En **6×6**, il faut aligner quatre pions. Cinq ou six comptent aussi.</translation>
    </message>
    <message>
        <source>The way to win is to make two threats with one move, because the other player can block only one of them. This is called a fork.</source>
        <translation>Pour gagner, crée deux menaces d’un seul coup, car l’autre ne peut en bloquer qu’une. Cela s’appelle une fourchette.</translation>
    </message>
    <message>
        <source>Whoever starts has a big advantage, so play several games. X passes to the other player each time.</source>
        <translation>Qui commence a un gros avantage, alors joue plusieurs parties. À chaque fois, X passe à l’autre joueur.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Ton jeu à toi</translation>
    </message>
    <message>
        <source>Pick **Custom** at Home to choose the rules yourself. The board can have from 3 to 26 columns and rows, and you decide how many marks in a row win. Three people can play at once: the third has the triangle, and moves after O.</source>
        <translation>Choisis **Sur mesure** à l’accueil pour fixer les règles toi-même. La grille peut avoir de 3 à 26 colonnes et rangées, et tu décides combien de pions il faut aligner. On peut jouer à trois&#xa0;: la troisième personne a le triangle, et joue après O.</translation>
    </message>
    <message>
        <source>Line choice</source>
        <translation>Choix de ligne</translation>
    </message>
    <message>
        <source>X has chosen a line, so O must place in it.</source>
        <translation>X a choisi une ligne, et O doit y jouer.</translation>
    </message>
    <message>
        <source>In Line choice you decide where the other player must play. The board is 5×5, and three in a row wins, whether across, up or diagonally.</source>
        <translation>À Choix de ligne, c’est toi qui décides où l’autre doit jouer. La grille fait 5×5, et trois pions alignés gagnent&#xa0;: à l’horizontale, à la verticale ou en diagonale.</translation>
    </message>
    <message>
        <source>X puts the first mark anywhere. From then on, every turn has two steps:</source>
        <translation>X pose le premier pion n’importe où. Ensuite, chaque tour se joue en deux temps&#xa0;:</translation>
    </message>
    <message>
        <source>Place your mark on an empty square of the line that you were given.</source>
        <translation>Pose ton pion sur une case libre de la ligne qu’on t’a donnée.</translation>
    </message>
    <message>
        <source>Choose a row or a column for the next player, by clicking its number or its letter.</source>
        <translation>Choisis une rangée ou une colonne pour le joueur suivant, en cliquant sur son numéro ou sa lettre.</translation>
    </message>
    <message>
        <source>You may choose any line that still has an empty square. It does not have to pass through your mark. A full board with no winner is a draw.</source>
        <translation>Tu peux choisir toute ligne qui a encore une case libre. Elle n’a pas besoin de passer par ton pion. Une grille pleine sans gagnant, c’est match nul.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>A line is safe to give if the other player cannot win in it. Each square on which you could win spoils two lines for your opponent: its row and its column. Make more and more of these threats, until they have no safe line left to give you.</source>
        <translation>Une ligne est sûre à donner si l’autre ne peut pas y gagner. Chaque case où tu pourrais gagner lui barre deux lignes&#xa0;: la rangée et la colonne de cette case. Crée de plus en plus de menaces, jusqu’à ce que l’autre n’ait plus de ligne sûre à te donner.</translation>
    </message>
    <message>
        <source>In your first three games, a **!** marks each square on which someone could win, and each line that is not safe to give. After that, **Learn &gt; Show Threats** brings these signs back.</source>
        <translation>Pendant tes trois premières parties, un **!** marque chaque case où quelqu’un pourrait gagner, et chaque ligne qui n’est pas sûre. Ensuite, **Apprendre &gt; Montrer les menaces** ramène ces symboles.</translation>
    </message>
    <message>
        <source>With three players</source>
        <translation>À trois joueurs</translation>
    </message>
    <message>
        <source>Three players share a board of 6×6.</source>
        <translation>Trois joueurs se partagent une grille de 6×6.</translation>
    </message>
    <message>
        <source>Pick three faces at Home, and you play on 6×6. Three in a row still wins.</source>
        <translation>Choisis trois têtes à l’accueil, et vous jouez en 6×6. Il faut toujours aligner trois pions.</translation>
    </message>
    <message>
        <source>For a shorter game, tick **Quick start** at Home. A third of the board is then dealt before you begin.</source>
        <translation>Pour une partie plus courte, coche **Départ rapide** à l’accueil. Un tiers de la grille est alors rempli avant de commencer.</translation>
    </message>
    <message>
        <source>X chooses a line for O, O chooses one for the triangle, and the triangle chooses one for X.</source>
        <translation>X choisit une ligne pour O, O en choisit une pour le triangle, et le triangle une pour X.</translation>
    </message>
    <message>
        <source>Watch both of the others. The player after you might give the third a line in which they can win.</source>
        <translation>Surveille les deux autres. Celui qui joue après toi pourrait donner au troisième une ligne où il gagne.</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Disparition</translation>
    </message>
    <message>
        <source>Each player has three marks. The oldest are about to go.</source>
        <translation>Chaque joueur a trois pions. Les plus vieux vont partir.</translation>
    </message>
    <message>
        <source>Vanishing is three in a row on 3×3, but each player can have only three marks on the board. When you place a fourth, your oldest mark vanishes.</source>
        <translation>Disparition, c’est le morpion en 3×3, mais chaque joueur ne peut avoir que trois pions sur la grille. Quand tu en poses un quatrième, ton plus vieux pion disparaît.</translation>
    </message>
    <message>
        <source>The mark that goes next is pale, and has an hourglass. It vanishes before your row is counted, so it cannot help you to win. Its square stays taken until you have moved, so you cannot play there yourself.</source>
        <translation>Le prochain pion à partir est pâle, et porte un sablier. Il disparaît avant que ton alignement soit compté&#xa0;: il ne t’aide donc pas à gagner. Sa case reste prise tant que tu n’as pas joué, alors tu ne peux pas y jouer toi-même.</translation>
    </message>
    <message>
        <source>The board never fills up. The game is a draw when the same position comes up for the third time, with the marks in the same order of age and the same player to move.</source>
        <translation>La grille ne se remplit jamais. C’est match nul quand la même position revient pour la troisième fois, avec les pions dans le même ordre d’âge et le même joueur qui doit jouer.</translation>
    </message>
    <message>
        <source>Look at which of your opponent’s marks will go next. A mark that blocks you now may be gone in a moment, so line up your two newest marks with its square.</source>
        <translation>Regarde quel pion adverse va partir en premier. Un pion qui te bloque peut disparaître dans un instant&#xa0;: aligne donc tes deux pions les plus récents avec sa case.</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>The next mark must go in the small board with the frame.</source>
        <translation>Le prochain pion doit aller dans la petite grille encadrée.</translation>
    </message>
    <message>
        <source>Ultimate is played on nine small boards, which together make one large board. Three in a row on a small board wins that board. Three small boards in a row win the game.</source>
        <translation>Ultimate se joue sur neuf petites grilles, qui en forment une grande. Aligne trois pions dans une petite grille, et tu gagnes cette grille. Aligne trois petites grilles, et tu gagnes la partie.</translation>
    </message>
    <message>
        <source>X puts the first mark anywhere. After that, the square that you pick sends the other player to the small board in the same place. If you play in the top right square of any small board, they must play in the top right board.</source>
        <translation>X pose le premier pion n’importe où. Ensuite, la case que tu choisis envoie l’autre dans la petite grille située au même endroit. Si tu joues en haut à droite d’une petite grille, l’autre doit jouer dans la grille en haut à droite.</translation>
    </message>
    <message>
        <source>A small board is closed once it is won or full. A player who is sent to a closed board may play in any board that is still open.</source>
        <translation>Une petite grille est fermée dès qu’elle est gagnée ou pleine. Si on t’envoie dans une grille fermée, tu peux jouer dans n’importe quelle grille encore ouverte.</translation>
    </message>
    <message>
        <source>A full board without a winner counts for nobody. If all nine are closed and nobody has three in a row, the game is a draw.</source>
        <translation>Une grille pleine sans gagnant ne compte pour personne. Si les neuf sont fermées et que personne n’en a aligné trois, c’est match nul.</translation>
    </message>
    <message>
        <source>Before you place, look at where your move sends the other player. Point at a square, and a broken frame shows you. Try not to send them to a board that they can win, or to a closed one, which gives them a free choice.</source>
        <translation>Avant de poser, regarde où ton coup envoie l’autre. Pointe une case, et un cadre en pointillé te le montre. Évite de l’envoyer dans une grille qu’il peut gagner, ou dans une grille fermée, qui lui laisse le choix.</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>Chute de quatre</translation>
    </message>
    <message>
        <source>The pieces pile up from the bottom.</source>
        <translation>Les pions s’empilent depuis le bas.</translation>
    </message>
    <message>
        <source>Drop four is played in an upright frame of seven columns and six rows. Take turns to click a column, and your piece falls to the lowest empty square in it. You cannot play in a full column.</source>
        <translation>Chute de quatre se joue dans un cadre vertical de sept colonnes et six rangées. À ton tour, clique sur une colonne, et ton pion tombe sur sa case libre la plus basse. Tu ne peux pas jouer dans une colonne pleine.</translation>
    </message>
    <message>
        <source>The first to get four in a row wins, whether across, up or diagonally. If the frame fills up first, the game is a draw.</source>
        <translation>Le premier qui aligne quatre pions gagne&#xa0;: à l’horizontale, à la verticale ou en diagonale. Si le cadre se remplit avant, c’est match nul.</translation>
    </message>
    <message>
        <source>Start in the middle column, because more rows of four pass through it than through any other.</source>
        <translation>Commence par la colonne du milieu, car c’est par elle que passent le plus d’alignements de quatre.</translation>
    </message>
    <message>
        <source>Every piece that you drop lets the other player reach the square above it. Never play just under a square on which they would win.</source>
        <translation>Chaque pion que tu lâches permet à l’autre d’atteindre la case du dessus. Ne joue jamais juste sous une case où il gagnerait.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinq à la suite</translation>
    </message>
    <message>
        <source>Five in a row on 15×15, on the Wood table.</source>
        <translation>Cinq à la suite en 15×15, sur la table Bois.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on any empty square. The first to get five in a row wins, whether across, up or diagonally. Six or more win too, and a full board is a draw.</source>
        <translation>À tour de rôle, posez votre pion sur n’importe quelle case libre. Le premier qui en aligne cinq gagne&#xa0;: à l’horizontale, à la verticale ou en diagonale. Six ou plus gagnent aussi, et une grille pleine, c’est match nul.</translation>
    </message>
    <message>
        <source>The usual board is 11×11. Under **Options** at Home you can pick 15×15, on which clubs play.</source>
        <translation>La grille habituelle fait 11×11. Dans **Options**, à l’accueil, tu peux choisir 15×15, comme en club.</translation>
    </message>
    <message>
        <source>Four in a row with both ends open cannot be stopped. So block three in a row while both of its ends are still open, and try to make two threats with one move yourself.</source>
        <translation>Quatre pions alignés avec deux bouts ouverts, ça ne s’arrête plus. Bloque donc trois pions alignés quand leurs deux bouts sont ouverts, et essaie toi-même de créer deux menaces d’un seul coup.</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Règles de club</translation>
    </message>
    <message>
        <source>Whoever starts has an advantage, so clubs have rules that make the game fairer. **Options** offers them for two players once you pick 15×15, and each has a [lesson](learning.md).</source>
        <translation>Qui commence a un avantage, alors les clubs ont des règles qui rendent le jeu plus juste. **Options** les propose pour deux joueurs dès que tu choisis 15×15, et chacune a sa [leçon](learning.md).</translation>
    </message>
    <message>
        <source>With **Exactly five**, six or more in a row do not win for either player. Play simply goes on.</source>
        <translation>Avec **Cinq tout juste**, personne ne gagne en alignant six pions ou plus. La partie continue, tout simplement.</translation>
    </message>
    <message>
        <source>In **Renju**, O wins with five or more, but X needs exactly five. X may not play a mark that makes two open threes, two fours, or six or more in a row, unless that mark also makes exactly five. Forbidden squares show a no-entry sign, and a click on one tells you why. If X has only forbidden squares left, the game is a draw.</source>
        <translation>Au **Renju**, O gagne avec cinq pions ou plus, mais X doit en aligner cinq tout juste. X ne peut pas poser un pion qui fait deux trois ouverts, deux quatre, ou six et plus à la suite, sauf s’il en aligne aussi cinq tout juste. Les cases interdites portent un sens interdit, et un clic dessus te dit pourquoi. S’il ne reste à X que des cases interdites, c’est match nul.</translation>
    </message>
    <message>
        <source>**Swap2** is a fair way to begin. One player places the first three marks: X, O and X. The other then takes X, takes O, or places one more O and X and lets the first player pick a side. Whoever ends up with O moves next.</source>
        <translation>**Swap2** est une façon équitable de commencer. Un joueur pose les trois premiers pions&#xa0;: X, O et X. L’autre prend alors X, prend O, ou pose encore un O et un X et laisse le premier choisir son camp. Celui qui a O joue ensuite.</translation>
    </message>
    <message>
        <source>A games evening</source>
        <translation>Une soirée jeux</translation>
    </message>
    <message>
        <source>Up to eight people can share a match. TicTac keeps the score and says who plays next.</source>
        <translation>Jusqu’à huit personnes peuvent participer à un match. TicTac compte les points et dit qui joue ensuite.</translation>
    </message>
    <message>
        <source>A match ends on the podium.</source>
        <translation>Un match se termine sur le podium.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>At Home, everyone with a tick will play. Click **New player** to save someone with a name, an animal and a colour. TicTac then remembers their games, stars and lessons. A visitor can join as a **Guest**, without a name.</source>
        <translation>À l’accueil, tous ceux qui sont cochés vont jouer. Clique sur **Nouveau joueur** pour enregistrer quelqu’un avec un nom, un animal et une couleur. TicTac retient alors ses parties, ses étoiles et ses leçons. Une personne de passage peut jouer comme **Invité·e**, sans nom.</translation>
    </message>
    <message>
        <source>**Edit players** lets you rename or remove someone, or merge two names that belong to one person. None of this loses a game.</source>
        <translation>**Gérer les joueurs** permet de renommer ou de retirer quelqu’un, ou de fusionner deux noms d’une même personne. Aucune partie n’est perdue.</translation>
    </message>
    <message>
        <source>Setting up the match</source>
        <translation>Préparer le match</translation>
    </message>
    <message>
        <source>Each win scores a point. Click **Options** at Home to choose how many wins take the match, who starts, and whether there is a clock. A match does not end on a tie, or before everyone has had a game.</source>
        <translation>Chaque victoire rapporte un point. Clique sur **Options** à l’accueil pour choisir combien de victoires il faut, qui commence, et s’il y a un chrono. Un match ne se termine pas sur une égalité, ni avant que tout le monde ait joué.</translation>
    </message>
    <message>
        <source>A match with no limit goes on for as long as you like. Between games, choose **Game &gt; Finish the Match** to see the podium. Whoever is ahead wins the match. If nobody is, you can play on or call it a draw.</source>
        <translation>Un match sans limite dure aussi longtemps que tu veux. Entre deux parties, choisis **Partie &gt; Terminer le match** pour voir le podium. Qui mène remporte le match. Si personne ne mène, tu peux continuer ou finir à égalité.</translation>
    </message>
    <message>
        <source>If there are more people than seats, you take turns. With **Winner stays on**, whoever has waited longest plays the winner. With **Everyone plays everyone**, those who have not met yet play next.</source>
        <translation>S’il y a plus de personnes que de places, on joue à tour de rôle. Avec **Qui gagne reste**, la personne qui attend depuis le plus longtemps affronte le gagnant. Avec **Chacun contre chacun**, c’est au tour de ceux qui ne se sont pas encore affrontés.</translation>
    </message>
    <message>
        <source>Three people play all at once where the board has room for it. On 3×3 they take turns, unless you choose **Three at once** in **Options**.</source>
        <translation>Trois personnes jouent ensemble quand la grille est assez grande. En 3×3, elles jouent à tour de rôle, sauf si tu choisis **Trois à la fois** dans **Options**.</translation>
    </message>
    <message>
        <source>With **Even start**, TicTac plays the first few moves for you, so that neither side begins with a big advantage.</source>
        <translation>Avec **Départ égal**, TicTac joue les premiers coups pour vous, pour qu’aucun camp ne commence avec un gros avantage.</translation>
    </message>
    <message>
        <source>Helping a younger player</source>
        <translation>Aider les plus jeunes</translation>
    </message>
    <message>
        <source>During a game, click a player’s card and choose **Name, colour and helps**. You can let that player see where someone could win, ask for hints, or have twice the time on the clock. A game with helps counts for the score, but not for anyone’s [rating](ladder.md#ratings).</source>
        <translation>Pendant une partie, clique sur la carte d’un joueur et choisis **Nom, couleur et aides**. Tu peux lui permettre de voir où quelqu’un pourrait gagner, de demander des indices, ou d’avoir deux fois plus de temps. Une partie avec des aides compte pour le score, mais ne change la [cote](ladder.md#ratings) de personne.</translation>
    </message>
    <message>
        <source>Playing with a clock</source>
        <translation>Jouer avec un chrono</translation>
    </message>
    <message>
        <source>A clock can limit each turn, or give each player a total for the whole game. It starts once a person has made a move, and its last seconds are red.</source>
        <translation>Un chrono peut limiter chaque tour, ou donner à chacun un temps pour toute la partie. Il démarre dès qu’une personne a joué, et ses dernières secondes sont rouges.</translation>
    </message>
    <message>
        <source>**More &gt; Pause** stops the clock. In a game between people it also covers the board, so that nobody can think for free. The clock stops by itself if you minimise the window or the computer goes to sleep.</source>
        <translation>**Plus &gt; Pause** arrête le chrono. Dans une partie entre humains, la grille est aussi cachée, pour que personne n’en profite pour réfléchir. Le chrono s’arrête tout seul si tu réduis la fenêtre ou si l’ordinateur se met en veille.</translation>
    </message>
    <message>
        <source>If you run out of time or give up, everyone else in that game scores a point. But if nobody else could still have won, running out of time is a draw.</source>
        <translation>Si ton temps est écoulé ou si tu abandonnes, tous les autres joueurs de la partie marquent un point. Mais si personne d’autre ne pouvait encore gagner, un temps écoulé donne match nul.</translation>
    </message>
    <message>
        <source>When people come and go</source>
        <translation>Quand quelqu’un arrive ou s’en va</translation>
    </message>
    <message>
        <source>To add someone or change the game, go Home, make the change and click **Play**. The line beside that button says whether the score is kept.</source>
        <translation>Pour ajouter quelqu’un ou changer de jeu, va à l’accueil, fais le changement et clique sur **Jouer**. Le texte à côté de ce bouton dit si le score est gardé.</translation>
    </message>
    <message>
        <source>To let someone take a break, click their name in the queue and choose **Skip a turn** or **Sit out**. Between games, click **Next up** to see the names.</source>
        <translation>Pour laisser quelqu’un souffler, clique sur son nom dans la file et choisis **Passer un tour** ou **Faire une pause**. Entre deux parties, clique sur **Ensuite** pour voir les noms.</translation>
    </message>
    <message>
        <source>Standings puts the three players with the most wins on a podium. Players with the same number of wins get a step together or not at all. Below it, a bar for each player shows their wins, draws and losses, and a cup counts the matches that they have won.</source>
        <translation>Le Classement met sur un podium les trois joueurs qui ont le plus de victoires. À égalité de victoires, tous y montent ou aucun. En dessous, une barre montre les victoires, les nuls et les défaites de chacun, et une coupe compte ses matchs gagnés.</translation>
    </message>
    <message>
        <source>To hand over a seat in the middle of a game, click the player’s card and choose **Substitute** or **Let the computer play**.</source>
        <translation>Pour céder une place en pleine partie, clique sur la carte du joueur et choisis **Remplacer par** ou **Laisser jouer l’ordi**.</translation>
    </message>
    <message>
        <source>Columns have letters and rows have numbers, so `a1` is the square at the bottom left. A ring or a coloured square shows the last mark that was placed.</source>
        <translation>Les colonnes ont des lettres et les rangées des numéros&#xa0;: `a1` est donc la case en bas à gauche. Un anneau ou une case colorée montre le dernier pion posé.</translation>
    </message>
    <message>
        <source>To start again from zero, click **New match** at Home.</source>
        <translation>Pour repartir de zéro, clique sur **Nouveau match** à l’accueil.</translation>
    </message>
    <message>
        <source>Ladder and ratings</source>
        <translation>Échelle et cotes</translation>
    </message>
    <message>
        <source>Each game for two, except Custom, has a ladder of six robots. A young child can beat Pip at the bottom, and Sage at the top plays very strongly. Click **Ladder** at the left of Home, and pick a game.</source>
        <translation>Chaque jeu à deux, sauf Sur mesure, a une échelle de six robots. Un jeune enfant peut battre Pip, tout en bas, et Sage, tout en haut, joue très bien. Clique sur **Échelle**, à gauche de l’accueil, et choisis un jeu.</translation>
    </message>
    <message>
        <source>The ladder shows the stars that you have won from each robot.</source>
        <translation>L’échelle montre les étoiles que tu as gagnées contre chaque robot.</translation>
    </message>
    <message>
        <source>Winning stars</source>
        <translation>Gagner des étoiles</translation>
    </message>
    <message>
        <source>A robot plays at up to three strengths, shown as one, two and three stars. **Play** starts the next step above your best win. Nothing is locked, so you can also click any robot and try your luck.</source>
        <translation>Un robot a jusqu’à trois forces, indiquées par une, deux ou trois étoiles. **Jouer** lance l’étape juste au-dessus de ta meilleure victoire. Rien n’est verrouillé&#xa0;: tu peux aussi cliquer sur n’importe quel robot et tenter ta chance.</translation>
    </message>
    <message>
        <source>Under each robot stand its ratings, from its weakest strength to its strongest. The robot that you pick shows the rating of the strength that you will play.</source>
        <translation>Sous chaque robot figurent ses cotes, de sa plus petite force à la plus grande. Le robot que tu choisis montre la cote de la force que tu vas affronter.</translation>
    </message>
    <message>
        <source>You earn a star by winning without a hint or an Undo. TicTac asks first if one of those would cost you the star. On 3×3 nobody can beat Sage at full strength, so there a draw is enough.</source>
        <translation>Tu obtiens une étoile en gagnant sans indice ni Annuler. TicTac te prévient si l’un des deux devait te coûter l’étoile. En 3×3, personne ne peut battre Sage à pleine force&#xa0;: un match nul y suffit donc.</translation>
    </message>
    <message>
        <source>Every saved player has their own stars, and guests share one set. You can never lose a star.</source>
        <translation>Chaque joueur enregistré a ses propres étoiles, et les invités partagent les leurs. Tu ne peux jamais perdre une étoile.</translation>
    </message>
    <message>
        <source>If a match was under way when you went to the ladder, it waits for you. **Continue** at Home brings it back.</source>
        <translation>Si un match était en cours quand tu as rejoint l’échelle, il t’attend. **Continuer**, à l’accueil, le fait revenir.</translation>
    </message>
    <message>
        <source>A robot that suits you</source>
        <translation>Un robot à ta mesure</translation>
    </message>
    <message>
        <source>At Home, pick the robot, click **Change robot** and choose **My level**. TicTac then picks a robot before each game, going by your recent results. It starts gently, and gets harder as you win.</source>
        <translation>À l’accueil, choisis le robot, clique sur **Changer de robot**, puis sur **Pour moi**. TicTac choisit alors un robot avant chaque partie, d’après tes derniers résultats. Cela commence en douceur, et devient plus dur quand tu gagnes.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Cotes</translation>
    </message>
    <message>
        <source>A rating is a number that says how well you play. Each saved player has one for each game, which you can see in [Standings](history.md#standings). It usually starts at 1000, rises when you win and falls when you lose. Beating a stronger player raises it more.</source>
        <translation>Une cote est un nombre qui dit à quel point tu joues bien. Chaque joueur enregistré en a une par jeu, que tu peux voir dans le [Classement](history.md#standings). Elle part en général de 1000, monte quand tu gagnes et baisse quand tu perds. Battre plus fort que toi la fait monter davantage.</translation>
    </message>
    <message>
        <source>Someone who is 400 points ahead should win about ten games for each one that they lose. A rating that is marked “provisional” is still a rough guess, because you have not played enough games yet.</source>
        <translation>Qui a 400 points d’avance devrait gagner environ dix parties pour une perdue. Une cote marquée «&#xa0;provisoire&#xa0;» n’est encore qu’une estimation, car tu n’as pas joué assez de parties.</translation>
    </message>
    <message>
        <source>A game is not rated if someone had helps, took a hint, used analysis or took a move back against a robot. Nor is a game with a guest, a substitute or an outside engine, or one from a position that you set up.</source>
        <translation>Une partie n’est pas classée si quelqu’un a eu des aides, pris un indice, utilisé l’analyse ou annulé un coup contre un robot. Pas plus qu’une partie avec un invité, un remplaçant ou un moteur externe, ou jouée depuis une position que tu as créée.</translation>
    </message>
    <message>
        <source>Lessons and hints</source>
        <translation>Leçons et indices</translation>
    </message>
    <message>
        <source>Click **Learn** at the left of Home to find a course for each game. Your own game waits untouched while you learn.</source>
        <translation>Clique sur **Apprendre**, à gauche de l’accueil, pour trouver un parcours par jeu. Ta propre partie t’attend, intacte, pendant que tu apprends.</translation>
    </message>
    <message>
        <source>Each card is one chapter of a course.</source>
        <translation>Chaque carte est un chapitre d’un parcours.</translation>
    </message>
    <message>
        <source>Taking a course</source>
        <translation>Suivre un parcours</translation>
    </message>
    <message>
        <source>A chapter teaches one idea. The robot Sage explains it and asks you to play a few moves, and then you get puzzles on the same idea. If you make a wrong move, Sage says why and you try again.</source>
        <translation>Un chapitre t’apprend une idée. Le robot Sage l’explique et te fait jouer quelques coups, puis tu as des défis sur la même idée. Si tu te trompes, Sage te dit pourquoi, et tu réessaies.</translation>
    </message>
    <message>
        <source>You can open the chapters in any order, and a button marks the first that you have not finished. The face at the top right shows whose progress this is. Click it when someone else wants a turn.</source>
        <translation>Tu peux ouvrir les chapitres dans n’importe quel ordre, et un bouton marque le premier que tu n’as pas fini. La tête en haut à droite montre à qui sont ces progrès. Clique dessus quand quelqu’un d’autre veut jouer.</translation>
    </message>
    <message>
        <source>Solving puzzles</source>
        <translation>Relever des défis</translation>
    </message>
    <message>
        <source>A puzzle asks you to win in a few moves, or to stop the other player from winning. “Win in 3” means that your third mark wins, however well the other side defends.</source>
        <translation>Un défi te demande de gagner en quelques coups, ou d’empêcher l’autre de gagner. «&#xa0;Gagne en 3&#xa0;» veut dire que ton troisième pion gagne, même si l’autre se défend très bien.</translation>
    </message>
    <message>
        <source>Each puzzle is worth three stars. A wrong try or a small hint costs one, but never the last. Being shown the move costs all three. You can solve a puzzle again to earn more.</source>
        <translation>Chaque défi vaut trois étoiles. Une erreur ou un petit indice en coûte une, mais jamais la dernière. Te faire montrer le coup coûte les trois. Tu peux refaire un défi pour en gagner plus.</translation>
    </message>
    <message>
        <source>**Today’s puzzle** is new each day, and suits your rating. The flame counts how many days in a row you have solved it.</source>
        <translation>Le **Défi du jour** change chaque jour, et s’adapte à ta cote. La flamme compte combien de jours de suite tu l’as réussi.</translation>
    </message>
    <message>
        <source>**From your games** makes puzzles out of your own mistakes, once you have opened the [review](review.md) of those games.</source>
        <translation>**Tirés de tes parties** transforme tes propres erreurs en défis, une fois que tu as ouvert le [bilan](review.md) de ces parties.</translation>
    </message>
    <message>
        <source>Help during a game</source>
        <translation>De l’aide pendant la partie</translation>
    </message>
    <message>
        <source>Sage gives a hint, and a ! shows a threat.</source>
        <translation>Sage donne un indice, et un&#xa0;! montre une menace.</translation>
    </message>
    <message>
        <source>**Hint** tells you a little more each time that you click it: first the idea, then the square, and then how the game could go on.</source>
        <translation>**Indice** t’en dit un peu plus à chaque clic&#xa0;: d’abord l’idée, puis la case, puis une suite possible.</translation>
    </message>
    <message>
        <source>**Learn &gt; Show Threats** puts a **!** on every square where someone could win with their next mark, in that player’s colour.</source>
        <translation>**Apprendre &gt; Montrer les menaces** met un **!** sur chaque case où quelqu’un pourrait gagner avec son prochain pion, dans la couleur de ce joueur.</translation>
    </message>
    <message>
        <source>In Ultimate, it also marks the squares that win a small board. A yellow **!** warns of a move that lets the other player win the game.</source>
        <translation>Dans Ultimate, les cases qui gagnent une petite grille sont aussi marquées. Un **!** jaune signale un coup qui laisse l’adversaire gagner la partie.</translation>
    </message>
    <message>
        <source>Going over a game</source>
        <translation>Revoir une partie</translation>
    </message>
    <message>
        <source>When a game ends, the strip under the board says why it was won. To see more, choose **Learn &gt; Review This Game**. You can also review any game in [History](history.md).</source>
        <translation>À la fin d’une partie, le bandeau sous la grille dit pourquoi elle a été gagnée. Pour en voir plus, choisis **Apprendre &gt; Revoir cette partie**. Tu peux aussi revoir n’importe quelle partie de l’[Historique](history.md).</translation>
    </message>
    <message>
        <source>Sage goes over a moment that decided the game.</source>
        <translation>Sage revient sur un moment qui a décidé de la partie.</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>Le bilan</translation>
    </message>
    <message>
        <source>Sage picks up to three moments that mattered, and replays each a step at a time. On the board, a **?** marks a mistake, a tick marks the better move, and a star marks a fine move. Faint marks with numbers show what could have come next.</source>
        <translation>Sage choisit jusqu’à trois moments importants, et rejoue chacun pas à pas. Sur la grille, un **?** marque une erreur, une coche le meilleur coup, et une étoile un joli coup. Des pions pâles avec des numéros montrent ce qui aurait pu suivre.</translation>
    </message>
    <message>
        <source>**Try it yourself** lets you look for the better move, and then play on from there against a robot.</source>
        <translation>**À toi d’essayer** te laisse chercher le meilleur coup, puis continuer contre un robot.</translation>
    </message>
    <message>
        <source>The graph shows how your chances rose and fell. Click it to go to any move. **Details** lists everything that Sage found.</source>
        <translation>La courbe montre comment tes chances ont monté et baissé. Clique dessus pour aller à n’importe quel coup. **Détails** liste tout ce que Sage a trouvé.</translation>
    </message>
    <message>
        <source>Looking back and trying other moves</source>
        <translation>Revenir en arrière et essayer d’autres coups</translation>
    </message>
    <message>
        <source>Open **Moves** beside the board, and click a move to see the board as it was. This takes nothing back, and **Back to game** returns you to the present.</source>
        <translation>Ouvre **Coups** à côté de la grille, et clique sur un coup pour voir la grille telle qu’elle était. Cela n’annule rien, et **Revenir** te ramène au présent.</translation>
    </message>
    <message>
        <source>If you play a different move from there, you start a variation, and the old moves are kept. In the list, `+1` marks a move in whose place another was tried. The **Move** menu switches between them. Variations never change the result of a finished game.</source>
        <translation>Si tu joues un autre coup à partir de là, tu commences une variante, et les anciens coups sont gardés. Dans la liste, `+1` indique un coup à la place duquel un autre a été essayé. Le menu **Coup** passe de l’un à l’autre. Les variantes ne changent jamais le résultat d’une partie finie.</translation>
    </message>
    <message>
        <source>While you look back, you can write a comment on a move, or right-click a square to label it.</source>
        <translation>Quand tu regardes en arrière, tu peux commenter un coup, ou mettre un repère sur une case avec un clic droit.</translation>
    </message>
    <message>
        <source>Asking for the best moves</source>
        <translation>Demander les meilleurs coups</translation>
    </message>
    <message>
        <source>In a game for two, **Learn &gt; Analysis** shows the three best moves. **W3** means a certain win in three moves, and **L2** a certain loss in two. A percentage is only an estimate, in which 50% is an even game.</source>
        <translation>Dans une partie à deux, **Apprendre &gt; Analyse** montre les trois meilleurs coups. **V3** est une victoire sûre en trois coups, et **D2** une défaite sûre en deux. Un pourcentage n’est qu’une estimation, où 50 % veut dire une partie équilibrée.</translation>
    </message>
    <message>
        <source>To study a position from a book, choose **Learn &gt; Set Up a Position**. Put the marks down, say whose turn it is, and click **Play** or **Analyse**.</source>
        <translation>Pour étudier une position tirée d’un livre, choisis **Apprendre &gt; Créer une position**. Pose les pions, dis à qui c’est le tour, et clique sur **Jouer** ou **Analyser**.</translation>
    </message>
    <message>
        <source>History and Standings</source>
        <translation>Historique et Classement</translation>
    </message>
    <message>
        <source>TicTac keeps your games by itself. You will find both **History** and **Standings** at the left of Home.</source>
        <translation>TicTac garde tes parties tout seul. Tu trouveras **Historique** et **Classement** à gauche de l’accueil.</translation>
    </message>
    <message>
        <source>Finding an old game</source>
        <translation>Retrouver une ancienne partie</translation>
    </message>
    <message>
        <source>History lists your games, the newest first. The buttons at the top narrow the list by player, game or result, and you can search for a name or a comment.</source>
        <translation>L’Historique liste tes parties, la plus récente en premier. Les boutons du haut filtrent la liste par joueur, jeu ou résultat, et tu peux chercher un nom ou un commentaire.</translation>
    </message>
    <message>
        <source>Select a game to open it, [review it](review.md) or delete it. An unfinished game goes on from where it stopped. A deleted game no longer counts in the standings, but the stars that it earned stay.</source>
        <translation>Sélectionne une partie pour l’ouvrir, [la revoir](review.md) ou la supprimer. Une partie inachevée reprend là où elle s’est arrêtée. Une partie supprimée ne compte plus au classement, mais les étoiles qu’elle a rapportées restent.</translation>
    </message>
    <message>
        <source>Games from other people’s files are listed apart, under **Imported games**. They never change your standings.</source>
        <translation>Les parties venant des fichiers d’autres personnes sont à part, sous **Parties importées**. Elles ne changent jamais ton classement.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Standings shows who has won most.</source>
        <translation>Le Classement montre qui a le plus gagné.</translation>
    </message>
    <message>
        <source>Games **Between people** and games **Against robots** are counted apart, so beating Pip a hundred times does not make anyone the family champion.</source>
        <translation>Les parties **Entre humains** et les parties **Contre les robots** sont comptées à part&#xa0;: battre Pip cent fois ne fait de personne le champion de la famille.</translation>
    </message>
    <message>
        <source>A game of two people and a robot counts in both lists, but between people only if it was a draw or one of the two beat the other. The cup for a match with a robot counts between people if its champion also won the most games between the people.</source>
        <translation>Une partie entre deux humains et un robot compte dans les deux listes, mais entre humains seulement si elle est nulle ou si l’un des deux a battu l’autre. La coupe d’un match avec un robot compte entre humains si son champion a aussi gagné le plus de parties entre les humains.</translation>
    </message>
    <message>
        <source>Click a player to see how they have done against each rival, and how their [rating](ladder.md#ratings) has changed. The dashed lines in the graph are the ratings of the robots.</source>
        <translation>Clique sur un joueur pour voir ses résultats contre chaque adversaire, et comment sa [cote](ladder.md#ratings) a changé. Les lignes en pointillé du graphique sont les cotes des robots.</translation>
    </message>
    <message>
        <source>Saving and sharing</source>
        <translation>Enregistrer et partager</translation>
    </message>
    <message>
        <source>Your games are already kept in [History](history.md). You only need a file to give a game to someone else, or to use it in another program. Everything for that is in the **File** menu.</source>
        <translation>Tes parties sont déjà gardées dans l’[Historique](history.md). Il ne te faut un fichier que pour donner une partie à quelqu’un, ou l’utiliser dans un autre programme. Tout cela est dans le menu **Fichier**.</translation>
    </message>
    <message>
        <source>Sending a game</source>
        <translation>Envoyer une partie</translation>
    </message>
    <message>
        <source>**Save** writes a `.tictac` file, which holds the whole game with its comments and variations.</source>
        <translation>**Enregistrer** crée un fichier `.tictac`, qui contient toute la partie avec ses commentaires et ses variantes.</translation>
    </message>
    <message>
        <source>**Copy Game as Text** copies the moves, so that you can paste them into a message.</source>
        <translation>**Copier la partie en texte** copie les coups, pour que tu puisses les coller dans un message.</translation>
    </message>
    <message>
        <source>**Copy Board as Picture** copies the board as you see it.</source>
        <translation>**Copier la grille en image** copie la grille telle que tu la vois.</translation>
    </message>
    <message>
        <source>**Export** saves the board as a PNG or SVG picture. It also writes five in a row as SGF or PSQ, which other programs can read.</source>
        <translation>**Exporter** enregistre la grille en image PNG ou SVG. Il écrit aussi le cinq à la suite en SGF ou en PSQ, que d’autres programmes savent lire.</translation>
    </message>
    <message>
        <source>Opening a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Choose **Open**, or drop a file on the window. Besides its own files, TicTac reads SGF, PSQ and RenLib files, and records from PlayOK and renju.net.</source>
        <translation>Choisis **Ouvrir**, ou dépose un fichier sur la fenêtre. En plus de ses propres fichiers, TicTac lit les fichiers SGF, PSQ et RenLib, et les parties de PlayOK et de renju.net.</translation>
    </message>
    <message>
        <source>**Paste Game** reads a game that you have copied, even a plain list of moves such as `b2 a1 c3`. If it is not clear which game the moves belong to, TicTac asks you.</source>
        <translation>**Coller une partie** lit une partie que tu as copiée, même une simple liste de coups comme `b2 a1 c3`. Si on ne voit pas de quel jeu il s’agit, TicTac te le demande.</translation>
    </message>
    <message>
        <source>If a file has a fault, TicTac says where it is and offers to open the moves before it.</source>
        <translation>Si un fichier contient une erreur, TicTac dit où elle est, et propose d’ouvrir les coups d’avant.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>TicTac keeps everything on your own computer. There is no account, and nothing is sent over the internet. So make a backup now and then, and keep it somewhere else.</source>
        <translation>TicTac garde tout sur ton propre ordinateur. Il n’y a pas de compte, et rien n’est envoyé sur Internet. Fais donc une sauvegarde de temps en temps, et range-la ailleurs.</translation>
    </message>
    <message>
        <source>Choose **File &gt; Back Up**. This writes one file with all your players, games, stars, lessons and settings.</source>
        <translation>Choisis **Fichier &gt; Créer une sauvegarde**. Cela crée un seul fichier avec tous tes joueurs, parties, étoiles, leçons et réglages.</translation>
    </message>
    <message>
        <source>Moving to another computer</source>
        <translation>Changer d’ordinateur</translation>
    </message>
    <message>
        <source>On the old computer, choose **File &gt; Back Up**.</source>
        <translation>Sur l’ancien ordinateur, choisis **Fichier &gt; Créer une sauvegarde**.</translation>
    </message>
    <message>
        <source>Copy the file to the new computer, and install TicTac there.</source>
        <translation>Copie le fichier sur le nouvel ordinateur, et installes-y TicTac.</translation>
    </message>
    <message>
        <source>On the new computer, choose **File &gt; Restore** and pick the file.</source>
        <translation>Sur le nouvel ordinateur, choisis **Fichier &gt; Restaurer**, puis le fichier.</translation>
    </message>
    <message>
        <source>TicTac shows what the file holds. Tick **Use its settings too** if you want them, and click **Restore**.</source>
        <translation>TicTac montre ce que contient le fichier. Coche **Reprendre aussi ses réglages** si tu les veux, et clique sur **Restaurer**.</translation>
    </message>
    <message>
        <source>Restoring adds to what is already there. Nothing is lost, and doing it twice does no harm.</source>
        <translation>La restauration s’ajoute à ce qui est déjà là. Rien n’est perdu, et la faire deux fois ne pose aucun problème.</translation>
    </message>
    <message>
        <source>If a different player on the new computer has the same name, the one from the backup gets a number, as in “Fox 2”. If they are really one person, merge them under **Edit players** at Home.</source>
        <translation>Si un autre joueur porte le même nom sur le nouvel ordinateur, celui de la sauvegarde reçoit un numéro, comme «&#xa0;Renard 2&#xa0;». Si c’est en fait la même personne, fusionne-les dans **Gérer les joueurs**, à l’accueil.</translation>
    </message>
    <message>
        <source>Outside engines are not part of a backup, so add them again in [Settings](settings.md#outside-engines).</source>
        <translation>Les moteurs externes ne font pas partie d’une sauvegarde&#xa0;: ajoute-les de nouveau dans les [Réglages](settings.md#outside-engines).</translation>
    </message>
    <message>
        <source>If something goes wrong</source>
        <translation>En cas de problème</translation>
    </message>
    <message>
        <source>TicTac also keeps a few recent copies of your history. If the history is ever damaged, it repairs it from those copies and tells you what came back. They are on the same disk, so they do not replace a backup.</source>
        <translation>TicTac garde aussi quelques copies récentes de ton historique. Si l’historique est endommagé, il le répare avec ces copies, et te dit ce qui est revenu. Elles sont sur le même disque, et ne remplacent donc pas une sauvegarde.</translation>
    </message>
    <message>
        <source>Your data is in the folder below. Never let two computers use one such folder at the same time. To erase all players and games, close TicTac and delete the folder.</source>
        <translation>Tes données sont dans le dossier ci-dessous. Ne laisse jamais deux ordinateurs utiliser le même dossier en même temps. Pour effacer tous les joueurs et toutes les parties, ferme TicTac et supprime le dossier.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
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
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Click **Settings** at the bottom left of Home, or press &lt;kbd&gt;Ctrl+,&lt;/kbd&gt; at any time. Every change takes effect at once, and your game carries on.</source>
        <translation>Clique sur **Réglages**, en bas à gauche de l’accueil, ou appuie sur &lt;kbd&gt;Ctrl+,&lt;/kbd&gt; à tout moment. Chaque changement s’applique aussitôt, et ta partie continue.</translation>
    </message>
    <message>
        <source>The four tables are Toy, Paper, Chalk and Wood.</source>
        <translation>Les quatre tables sont Jouet, Papier, Craie et Bois.</translation>
    </message>
    <message>
        <source>How it looks</source>
        <translation>L’apparence</translation>
    </message>
    <message>
        <source>**Table** changes the look of the board and the sound of a move. On Wood, five in a row is played with stones: X is black and O is white.</source>
        <translation>**Table** change l’aspect de la grille et le son des coups. Sur Bois, le cinq à la suite se joue avec des pierres&#xa0;: X a les noires et O les blanches.</translation>
    </message>
    <message>
        <source>**Theme** makes the app light, dark or high in contrast. In high contrast, every table is drawn plain.</source>
        <translation>**Thème** rend l’appli claire, sombre ou très contrastée. En contraste élevé, toutes les tables sont unies.</translation>
    </message>
    <message>
        <source>**Text size** makes all the writing larger.</source>
        <translation>**Taille du texte** agrandit tout ce qui est écrit.</translation>
    </message>
    <message>
        <source>**Language** offers English, German, Spanish and French. At first TicTac follows your system. The translations were made by a language model.</source>
        <translation>**Langue** propose l’anglais, l’allemand, l’espagnol et le français. Au début, TicTac suit ton système. Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>La façon de jouer</translation>
    </message>
    <message>
        <source>**Placing** decides whether one click places a mark, or only selects the square. Selecting first prevents slips by small hands and on a touch screen.</source>
        <translation>**Poser** décide si un clic pose un pion, ou ne fait que sélectionner la case. Sélectionner d’abord évite les maladresses des petites mains, et sur un écran tactile.</translation>
    </message>
    <message>
        <source>**Animations** can be turned off if you prefer a still screen.</source>
        <translation>Tu peux couper les **Animations** si tu préfères un écran immobile.</translation>
    </message>
    <message>
        <source>**Play sounds** and **Volume** control the sound.</source>
        <translation>**Jouer les sons** et **Volume** règlent le son.</translation>
    </message>
    <message>
        <source>**Sage thinks for** sets how long the strongest robot may take over a move. During a game, **Move now** hurries any robot.</source>
        <translation>**Sage réfléchit** fixe le temps que le robot le plus fort peut prendre pour un coup. Pendant une partie, **Vas-y, joue** presse n’importe quel robot.</translation>
    </message>
    <message>
        <source>Outside engines</source>
        <translation>Moteurs externes</translation>
    </message>
    <message>
        <source>An engine is a separate program that plays five in a row. TicTac can run those that follow the Gomocup protocol. Click **Outside engines**, then **Add**, and pick the program. Only add programs that you trust.</source>
        <translation>Un moteur est un programme à part qui joue au cinq à la suite. TicTac peut lancer ceux qui suivent le protocole Gomocup. Clique sur **Moteurs externes**, puis sur **Ajouter**, et choisis le programme. N’ajoute que des programmes de confiance.</translation>
    </message>
    <message>
        <source>The engine then appears beside the robots whenever two play five in a row. If it crashes or makes an illegal move, TicTac tells you and pauses the game.</source>
        <translation>Le moteur apparaît alors à côté des robots quand on joue à deux au cinq à la suite. S’il plante ou joue un coup interdit, TicTac te le dit et met la partie en pause.</translation>
    </message>
    <message>
        <source>Keys and access</source>
        <translation>Clavier et accessibilité</translation>
    </message>
    <message>
        <source>You can do everything without a mouse. &lt;kbd&gt;Tab&lt;/kbd&gt; moves from one control to the next, and the menus show their shortcuts.</source>
        <translation>Tu peux tout faire sans souris. &lt;kbd&gt;Tab&lt;/kbd&gt; passe d’une commande à la suivante, et les menus montrent leurs raccourcis.</translation>
    </message>
    <message>
        <source>Select a square with the arrow keys, or type its name, such as `c3`. Then press &lt;kbd&gt;Enter&lt;/kbd&gt; to place your mark, or &lt;kbd&gt;Esc&lt;/kbd&gt; to cancel.</source>
        <translation>Sélectionne une case avec les flèches, ou tape son nom, par exemple `c3`. Puis appuie sur &lt;kbd&gt;Enter&lt;/kbd&gt; pour poser ton pion, ou sur &lt;kbd&gt;Esc&lt;/kbd&gt; pour annuler.</translation>
    </message>
    <message>
        <source>To choose a line in Line choice, type its letter or number and press &lt;kbd&gt;Enter&lt;/kbd&gt;. The left and right arrows also select a column, and the up and down arrows a row. In Drop four, you only need to select a column.</source>
        <translation>Pour choisir une ligne à Choix de ligne, tape sa lettre ou son numéro, et appuie sur &lt;kbd&gt;Enter&lt;/kbd&gt;. Les flèches gauche et droite sélectionnent aussi une colonne, et les flèches haut et bas une rangée. À Chute de quatre, il suffit de sélectionner une colonne.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Reprendre un coup</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Redo that move</source>
        <translation>Rétablir ce coup</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Get a hint</source>
        <translation>Demander un indice</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+I&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+I&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Montrer ou cacher les menaces</translation>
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
        <translation>Presser un robot</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+G&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+G&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Start the next game</source>
        <translation>Lancer la partie suivante</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+R&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+R&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+E&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+E&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Look one move back</source>
        <translation>Voir le coup précédent</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Left&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Left&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Look one move forward</source>
        <translation>Voir le coup suivant</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Right&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Right&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Leave a lesson, puzzle or review</source>
        <translation>Quitter une leçon, un défi ou un bilan</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+W&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+W&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Aller à l’accueil</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+N&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+N&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Turn the sound on or off</source>
        <translation>Mettre ou couper le son</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Ctrl+Shift+M&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Ctrl+Shift+M&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>Every square is a button with a name such as “c3, empty” or “c3, X”. The arrow keys also visit taken squares, so you can read the whole board. Every move, chosen line and result is announced, and so is the reason when a move is refused.</source>
        <translation>Chaque case est un bouton, avec un nom comme «&#xa0;c3, libre&#xa0;» ou «&#xa0;c3, X&#xa0;». Les flèches passent aussi sur les cases prises&#xa0;: tu peux donc lire toute la grille. Chaque coup, chaque ligne choisie et chaque résultat est annoncé, tout comme la raison quand un coup est refusé.</translation>
    </message>
    <message>
        <source>A square’s description tells you more. In Ultimate it says where a mark would send the other player, in Drop four where a piece would land, and in Vanishing whether the mark goes next. In Drop four, the down arrow reads down a column.</source>
        <translation>La description d’une case t’en dit plus. À Ultimate, elle dit où un pion enverrait l’autre&#xa0;; à Chute de quatre, où un pion tomberait&#xa0;; et à Disparition, si ce pion est le prochain à partir. À Chute de quatre, la flèche bas lit une colonne de haut en bas.</translation>
    </message>
    <message>
        <source>Support for screen readers has been tested on Linux, but not yet on Windows or macOS. For larger text and high contrast, see [Settings](settings.md).</source>
        <translation>Les lecteurs d’écran ont été testés sous Linux, mais pas encore sous Windows ni macOS. Pour un texte plus grand et un contraste élevé, va voir les [Réglages](settings.md).</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation>Cette partie n’est plus dans l’historique.</translation>
    </message>
    <message>
        <source>The history has just been repaired. Try again.</source>
        <translation>L’historique vient d’être réparé. Réessaie.</translation>
    </message>
    <message>
        <source>The history, {file}, is from a newer version of TicTac.</source>
        <translation>L’historique ({file}) vient d’une version plus récente de TicTac.</translation>
    </message>
    <message>
        <source>That game is damaged in the history, {file}.</source>
        <translation>Cette partie est endommagée dans l’historique ({file}).</translation>
    </message>
    <message>
        <source>The history, {file}, is locked by another program.</source>
        <translation>L’historique ({file}) est verrouillé par un autre programme.</translation>
    </message>
    <message>
        <source>The history, {file}, is on a disk that is full or failing.</source>
        <translation>L’historique ({file}) est sur un disque plein ou défaillant.</translation>
    </message>
    <message>
        <source>The history, {file}, is read-only or cannot be opened.</source>
        <translation>L’historique ({file}) est en lecture seule ou ne peut pas être ouvert.</translation>
    </message>
    <message>
        <source>The history, {file}, holds a value that cannot be read.</source>
        <translation>L’historique, {file}, contient une valeur illisible.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>En tête</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) won</source>
        <translation>
            <numerusform>%n match gagné</numerusform>
            <numerusform>%n matchs gagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Won {wins} · Drawn {draws} · Lost {losses}</source>
        <translation>Gagnées {wins} · Nulles {draws} · Perdues {losses}</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n nulle</numerusform>
            <numerusform>%n nulles</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>A damaged game</source>
        <translation>Une partie endommagée</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>{count} different games</source>
        <translation>{count} jeux différents</translation>
    </message>
    <message>
        <source>Game {number} · {kind}</source>
        <translation>Partie {number} · {kind}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>non classée</translation>
    </message>
    <message>
        <source>three players</source>
        <translation>trois joueurs</translation>
    </message>
    <message>
        <source>{one} and {other} won</source>
        <translation>{one} et {other} ont gagné</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} a gagné</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>the board was full</source>
        <translation>le plateau était plein</translation>
    </message>
    <message>
        <source>agreed by the players</source>
        <translation>d’un commun accord</translation>
    </message>
    <message>
        <source>{name} gave up</source>
        <translation>{name} a abandonné</translation>
    </message>
    <message>
        <source>{name} ran out of time</source>
        <translation>{name} n’avait plus de temps</translation>
    </message>
    <message>
        <source>out of time, but no loss was possible</source>
        <translation>temps écoulé, mais défaite impossible</translation>
    </message>
    <message>
        <source>{name} broke a rule</source>
        <translation>{name} a enfreint une règle</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>%n victoire de suite&#xa0;!</numerusform>
            <numerusform>%n victoires de suite&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n win(s)</source>
        <translation>
            <numerusform>Record&#xa0;: %n victoire</numerusform>
            <numerusform>Record&#xa0;: %n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>That player is no longer saved.</source>
        <translation>Ce joueur n’est plus enregistré.</translation>
    </message>
    <message>
        <source>{one} and {other} have played each other, so they are two people.</source>
        <translation>{one} et {other} ont joué l’un contre l’autre, ce sont donc deux personnes.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un joueur a besoin d’un nom.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Il y a déjà un joueur qui s’appelle {name}.</translation>
    </message>
    <message>
        <source>the same position three times</source>
        <translation>trois fois la même position</translation>
    </message>
    <message>
        <source>every board was closed</source>
        <translation>toutes les grilles étaient fermées</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>HistoryRoom</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Aucune partie trouvée</translation>
    </message>
    <message>
        <source>Try fewer filters.</source>
        <translation>Essaie avec moins de filtres.</translation>
    </message>
    <message>
        <source>Each game is kept here when it ends, or when you start another.</source>
        <translation>Chaque partie est gardée ici quand elle finit, ou quand tu en commences une autre.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good?</source>
        <translation>
            <numerusform>Supprimer %n partie pour de bon&#xa0;?</numerusform>
            <numerusform>Supprimer %n parties pour de bon&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>The game on the board will be cleared too.</source>
        <translation>La partie sur la grille sera aussi effacée.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Change robot</source>
        <translation>Changer de robot</translation>
    </message>
    <message>
        <source>Edit players</source>
        <translation>Gérer les joueurs</translation>
    </message>
    <message>
        <source>New to it? Take the lesson</source>
        <translation>Tu débutes&#xa0;? Suis la leçon</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>It takes two. Pick someone to take this guest’s seat.</source>
        <translation>Il faut être deux. Choisis quelqu’un pour prendre cette place.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Honours</name>
    <message>
        <source>Giant-killer: {player}</source>
        <translation>Exploit&#xa0;: {player}</translation>
    </message>
    <message>
        <source>The only one to beat {champion}</source>
        <translation>Personne d’autre n’a battu {champion}</translation>
    </message>
    <message>
        <source>Comeback: {player}</source>
        <translation>Remontée&#xa0;: {player}</translation>
    </message>
    <message numerus="yes">
        <source>Was %n win(s) behind</source>
        <translation>
            <numerusform>Avait %n victoire de retard</numerusform>
            <numerusform>Avait %n victoires de retard</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win: {player}</source>
        <translation>Victoire éclair&#xa0;: {player}</translation>
    </message>
    <message numerus="yes">
        <source>In just %n turn(s)</source>
        <translation>
            <numerusform>En %n tour seulement</numerusform>
            <numerusform>En %n tours seulement</numerusform>
        </translation>
    </message>
    <message>
        <source>Hot streak: {player}</source>
        <translation>Belle série&#xa0;: {player}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoire de suite</numerusform>
            <numerusform>%n victoires de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start: {player}</source>
        <translation>Départ canon&#xa0;: {player}</translation>
    </message>
    <message>
        <source>Won the very first game</source>
        <translation>A gagné la toute première partie</translation>
    </message>
    <message>
        <source>Unbeaten: {player}</source>
        <translation>Sans défaite&#xa0;: {player}</translation>
    </message>
    <message>
        <source>Did not lose a single game</source>
        <translation>N’a perdu aucune partie</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>Next: {robot}, for {stars}</source>
        <translation>Ensuite&#xa0;: {robot}, pour {stars}</translation>
    </message>
    <message>
        <source>{robot}, at {stars}</source>
        <translation>{robot}, à {stars}</translation>
    </message>
    <message>
        <source>Your last game lost its star.</source>
        <translation>Ta partie a perdu son étoile.</translation>
    </message>
    <message>
        <source>This star is yours already. You start.</source>
        <translation>Tu as déjà cette étoile. Tu commences.</translation>
    </message>
    <message>
        <source>Nobody can win here: a draw without a hint or Undo will do.</source>
        <translation>Ici, personne ne peut gagner&#xa0;: un nul sans indice ni Annuler suffit.</translation>
    </message>
    <message>
        <source>Win without a hint or Undo. You start.</source>
        <translation>Gagne sans indice ni Annuler. Tu commences.</translation>
    </message>
    <message>
        <source>Guests share their stars, and have no rating.</source>
        <translation>Les invités partagent leurs étoiles et n’ont pas de cote.</translation>
    </message>
    <message>
        <source>This game does not change your rating.</source>
        <translation>Cette partie ne change pas ta cote.</translation>
    </message>
    <message>
        <source>These ratings were measured in {game}.</source>
        <translation>Ces cotes ont été mesurées en {game}.</translation>
    </message>
    <message>
        <source>Your first game without help gives you a rating.</source>
        <translation>Ta première partie sans aide te donne une cote.</translation>
    </message>
    <message>
        <source>You are rated {rating}. More games will tell.</source>
        <translation>Ta cote est de {rating}. La suite en dira plus.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so you are the favourite.</source>
        <translation>Ta cote est de {rating}&#xa0;: tu as l’avantage.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so it should be close.</source>
        <translation>Ta cote est de {rating}&#xa0;: ce sera serré.</translation>
    </message>
    <message>
        <source>You are rated {rating}, so a win would be a feat.</source>
        <translation>Ta cote est de {rating}&#xa0;: gagner serait un exploit.</translation>
    </message>
</context>
<context>
    <name>LadderCommands</name>
    <message>
        <source>Play the Chosen Rung</source>
        <translation>Jouer l’échelon choisi</translation>
    </message>
    <message>
        <source>Play the Next Rung</source>
        <translation>Jouer l’échelon suivant</translation>
    </message>
    <message>
        <source>With a hint, this game cannot earn the star.</source>
        <translation>Avec un indice, cette partie ne donne pas l’étoile.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Voir l’indice</translation>
    </message>
    <message>
        <source>After an Undo, this game cannot earn the star.</source>
        <translation>Si tu annules un coup, cette partie ne donne pas l’étoile.</translation>
    </message>
    <message>
        <source>Undo anyway</source>
        <translation>Annuler quand même</translation>
    </message>
    <message>
        <source>Keep the star</source>
        <translation>Garder l’étoile</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Climb the ladder</source>
        <translation>Grimpe à l’échelle</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Who is climbing?</source>
        <translation>Qui grimpe&#xa0;?</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Try again without help.</source>
        <translation>Réessaie sans aide.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Next up: {players}</source>
        <translation>Ensuite&#xa0;: {players}</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Click a name to skip a turn, sit out or come back</source>
        <translation>Clique sur un nom pour passer un tour, faire une pause ou revenir</translation>
    </message>
    <message>
        <source>skips a turn</source>
        <translation>passe un tour</translation>
    </message>
    <message>
        <source>away</source>
        <translation>en pause</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>joue</translation>
    </message>
    <message>
        <source>next</source>
        <translation>ensuite</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Skip a turn</source>
        <translation>Passer un tour</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Faire une pause</translation>
    </message>
</context>
<context>
    <name>LearnCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show &amp;Threats</source>
        <translation>Montrer les &amp;menaces</translation>
    </message>
    <message>
        <source>Revie&amp;w This Game</source>
        <translation>Re&amp;voir cette partie</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>Lesson on the Chosen Game</source>
        <translation>Leçon sur le jeu choisi</translation>
    </message>
    <message>
        <source>Play This Lesson’s Game</source>
        <translation>Jouer au jeu de cette leçon</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Défis</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>LearnerCard</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
</context>
<context>
    <name>LearnerRow</name>
    <message>
        <source>Who is learning?</source>
        <translation>Qui apprend&#xa0;?</translation>
    </message>
    <message>
        <source>Claim earlier progress…</source>
        <translation>Récupérer mes progrès…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité·e</translation>
    </message>
    <message>
        <source>Some earlier progress has no owner ({earned}). Is it {player}’s?</source>
        <translation>Des progrès antérieurs n’appartiennent à personne ({earned}). Sont-ils à {player} ?</translation>
    </message>
</context>
<context>
    <name>Leftovers</name>
    <message numerus="yes">
        <source>%n game(s) from another window moved to History.</source>
        <translation>
            <numerusform>%n partie d’une autre fenêtre est passée dans l’historique.</numerusform>
            <numerusform>%n parties d’une autre fenêtre sont passées dans l’historique.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was damaged, and is kept as {file}.</source>
        <translation>Le fichier {name} était endommagé&#xa0;; il est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>{name} was damaged. All the lessons and stars that could be read are kept, and so is the file, as {file}.</source>
        <translation>{name} était endommagé. Toutes les leçons et étoiles lisibles sont gardées, ainsi que le fichier, sous le nom {file}.</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>That is the way!</source>
        <translation>C’est ça&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Click the gold spot.</source>
        <translation>Clique là où c’est doré.</translation>
    </message>
    <message>
        <source>On to the puzzles</source>
        <translation>Place aux défis</translation>
    </message>
    <message>
        <source>New Line choice game</source>
        <translation>Jouer à Choix de ligne</translation>
    </message>
    <message>
        <source>New {size} game</source>
        <translation>Nouvelle partie en {size}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>Leçon terminée&#xa0;!</translation>
    </message>
    <message>
        <source>Task {number} of {count}</source>
        <translation>Tâche {number} sur {count}</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>New Drop four game</source>
        <translation>Jouer à Chute de quatre</translation>
    </message>
    <message>
        <source>New Vanishing game</source>
        <translation>Jouer à Disparition</translation>
    </message>
    <message>
        <source>New Ultimate game</source>
        <translation>Jouer à Ultimate</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>That square is free too, but for now take the centre, b2.</source>
        <translation>Cette case est libre aussi, mais pour l’instant prends le centre, b2.</translation>
    </message>
    <message>
        <source>Take the corner c3</source>
        <translation>Prends le coin c3</translation>
    </message>
    <message>
        <source>O has answered on a2, and it is your turn again. Take the corner c3, to line up two marks.</source>
        <translation>O a répondu en a2, et c’est encore à toi. Prends le coin c3 pour aligner deux pions.</translation>
    </message>
    <message>
        <source>Look for the top right corner: column c, row 3.</source>
        <translation>Cherche le coin en haut à droite&#xa0;: colonne c, rangée 3.</translation>
    </message>
    <message>
        <source>Finish your three in a row</source>
        <translation>Finis d’aligner tes trois pions</translation>
    </message>
    <message>
        <source>O did not notice! Three in a straight line wins. Finish yours.</source>
        <translation>O n’a rien vu&#xa0;! Trois pions alignés font gagner. Termine ton alignement.</translation>
    </message>
    <message>
        <source>That makes no line of three. Follow your two marks down to the left.</source>
        <translation>Cela n’aligne pas trois pions. Suis tes deux pions vers le bas, à gauche.</translation>
    </message>
    <message>
        <source>You won. A line can go across, up or diagonally.</source>
        <translation>Tu as gagné. Un alignement peut être horizontal, vertical ou en diagonale.</translation>
    </message>
    <message>
        <source>That is all you need to play.</source>
        <translation>Tu en sais assez pour jouer.</translation>
    </message>
    <message>
        <source>Block in time</source>
        <translation>Bloque à temps</translation>
    </message>
    <message>
        <source>Look at their marks too</source>
        <translation>Regarde aussi ses pions</translation>
    </message>
    <message>
        <source>Stop O’s third mark</source>
        <translation>Bloque le troisième pion de O</translation>
    </message>
    <message>
        <source>Watch the other player too. O has two in a line. Stop the third.</source>
        <translation>Surveille aussi l’autre joueur. O a deux pions alignés. Empêche le troisième.</translation>
    </message>
    <message>
        <source>Then O plays b1 and has all of column b.</source>
        <translation>Alors O joue b1 et a toute la colonne b.</translation>
    </message>
    <message>
        <source>Blocked. If the board fills up and nobody has a line, the game is a draw.</source>
        <translation>Bloqué. Si la grille se remplit sans aucun alignement, c’est match nul.</translation>
    </message>
    <message>
        <source>Find the win for X</source>
        <translation>Trouve comment X gagne</translation>
    </message>
    <message>
        <source>The missing square is not always at the end of a line. Find the win for X.</source>
        <translation>La case qui manque n’est pas toujours au bout. Trouve le coup gagnant de X.</translation>
    </message>
    <message>
        <source>Not yet three in a line. Look between your two marks.</source>
        <translation>Pas encore trois pions alignés. Regarde entre tes deux pions.</translation>
    </message>
    <message>
        <source>Across, down and on the slant</source>
        <translation>En long, en large et en biais</translation>
    </message>
    <message>
        <source>A bigger board asks for a longer run. X has three in a row, but on 6×6 the target is four. Make it four.</source>
        <translation>Une grille plus grande demande un alignement plus long. X a trois pions alignés, mais en 6×6 il en faut quatre. Ajoute le quatrième.</translation>
    </message>
    <message>
        <source>The fourth mark must carry on the same diagonal, at either end.</source>
        <translation>Le quatrième pion doit prolonger la même diagonale, d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>Four in a row wins on 6×6.</source>
        <translation>Quatre pions alignés gagnent en 6×6.</translation>
    </message>
    <message>
        <source>Keep both ends open</source>
        <translation>Garde deux bouts ouverts</translation>
    </message>
    <message>
        <source>Three with two free ends wins</source>
        <translation>Trois pions et deux bouts libres gagnent</translation>
    </message>
    <message>
        <source>Make three with two open ends</source>
        <translation>Aligne trois pions, bouts ouverts</translation>
    </message>
    <message>
        <source>Three in a row can be blocked. But not if both ends are open!</source>
        <translation>Trois pions alignés, ça se bloque. Sauf si les deux bouts sont ouverts&#xa0;!</translation>
    </message>
    <message>
        <source>O can close only one end. Two ways to win at once are called a fork.</source>
        <translation>O ne peut fermer qu’un bout. Deux façons de gagner à la fois, c’est une fourchette.</translation>
    </message>
    <message>
        <source>Close an end</source>
        <translation>Ferme un bout</translation>
    </message>
    <message>
        <source>Now O has two in row 3, with room at both ends. Do not wait for the third.</source>
        <translation>O a deux pions dans la rangée 3, avec de la place aux deux bouts. N’attends pas le troisième.</translation>
    </message>
    <message>
        <source>Then O makes three with two open ends. Place right next to O’s marks.</source>
        <translation>Alors O en aligne trois, avec deux bouts ouverts. Joue juste à côté de ses pions.</translation>
    </message>
    <message>
        <source>With one end closed, O’s three would be easy to block.</source>
        <translation>Avec un bout fermé, trois O seraient faciles à bloquer.</translation>
    </message>
    <message>
        <source>Cross two lines</source>
        <translation>Croise deux lignes</translation>
    </message>
    <message>
        <source>One mark, two threats</source>
        <translation>Un pion, deux menaces</translation>
    </message>
    <message>
        <source>Row 2 and column d each have a closed end. But they cross!</source>
        <translation>La rangée 2 et la colonne d ont chacune un bout fermé. Mais elles se croisent&#xa0;!</translation>
    </message>
    <message>
        <source>Look where row 2 meets column d.</source>
        <translation>Regarde où la rangée 2 croise la colonne d.</translation>
    </message>
    <message>
        <source>Look at column d.</source>
        <translation>Regarde la colonne d.</translation>
    </message>
    <message>
        <source>Look for a square that belongs to two of your lines.</source>
        <translation>Cherche une case qui est sur deux de tes lignes.</translation>
    </message>
    <message>
        <source>Take the crossing</source>
        <translation>Prends le croisement</translation>
    </message>
    <message>
        <source>Now O has the two lines. Take the square where they cross.</source>
        <translation>Cette fois, les deux lignes sont à O. Prends la case où elles se croisent.</translation>
    </message>
    <message>
        <source>One mark spoils both lines.</source>
        <translation>Un seul pion gâche les deux lignes.</translation>
    </message>
    <message>
        <source>Make five in a row</source>
        <translation>Aligne cinq pions</translation>
    </message>
    <message>
        <source>Four is only a threat</source>
        <translation>Quatre, ce n’est qu’une menace</translation>
    </message>
    <message>
        <source>On 11×11 even four is not enough: the target is five. Finish the run.</source>
        <translation>En 11×11, même quatre ne suffisent pas&#xa0;: il en faut cinq. Termine l’alignement.</translation>
    </message>
    <message>
        <source>O has closed the left end of your four in row 6. The right end is open.</source>
        <translation>O a fermé le bout gauche de tes quatre pions, rangée 6. Le bout droit est ouvert.</translation>
    </message>
    <message>
        <source>Five in a row wins on 11×11.</source>
        <translation>Cinq pions alignés gagnent en 11×11.</translation>
    </message>
    <message>
        <source>Win in column b</source>
        <translation>Gagne dans la colonne b</translation>
    </message>
    <message>
        <source>Four marks must stand side by side, in one straight line.</source>
        <translation>Les quatre pions doivent être côte à côte, en ligne droite.</translation>
    </message>
    <message>
        <source>That is four marks in column b, but the gap at b3 breaks the run.</source>
        <translation>Cela fait quatre pions dans la colonne b, mais le trou en b3 coupe l’alignement.</translation>
    </message>
    <message>
        <source>With the gap filled, the four marks are one run.</source>
        <translation>Le trou est comblé&#xa0;: les quatre pions forment un alignement.</translation>
    </message>
    <message>
        <source>Finish the line that can still win</source>
        <translation>Finis la ligne qui peut gagner</translation>
    </message>
    <message>
        <source>X has three marks in row 3 and three in column d. Only one of these lines can still win. Finish it.</source>
        <translation>X a trois pions dans la rangée 3 et trois dans la colonne d. Une seule de ces lignes peut encore gagner. Termine-la.</translation>
    </message>
    <message>
        <source>Look for the three marks that have no O among them.</source>
        <translation>Cherche les trois pions qui n’ont aucun O entre eux.</translation>
    </message>
    <message>
        <source>That is four marks in row 3, but the O on c3 splits them for good.</source>
        <translation>Cela fait quatre pions dans la rangée 3, mais le O en c3 les sépare pour de bon.</translation>
    </message>
    <message>
        <source>An opponent’s mark cuts a line in two.</source>
        <translation>Un pion adverse coupe une ligne en deux.</translation>
    </message>
    <message>
        <source>Find the one real win</source>
        <translation>Trouve la seule vraie victoire</translation>
    </message>
    <message>
        <source>A run must be straight, and it stops at the edge of the board. Find the one real win.</source>
        <translation>Un alignement doit être droit, et il s’arrête au bord de la grille. Trouve le seul vrai coup gagnant.</translation>
    </message>
    <message>
        <source>No straight four yet. Try the diagonals.</source>
        <translation>Pas encore quatre pions en ligne droite. Essaie les diagonales.</translation>
    </message>
    <message>
        <source>A run cannot turn the corner from a3 to b1. Nor can it leave the board at f1 and come back in at a1.</source>
        <translation>Un alignement ne peut pas tourner au coin, de a3 à b1. Il ne peut pas non plus sortir de la grille en f1 et revenir en a1.</translation>
    </message>
    <message>
        <source>Straight and unbroken, from a3 to d6.</source>
        <translation>Droit et sans trou, de a3 à d6.</translation>
    </message>
    <message>
        <source>This is 6×6, where four wins. X has a3, b3 and d3. Win now.</source>
        <translation>Voici le 6×6, où quatre pions gagnent. X a déjà a3, b3 et d3. Gagne tout de suite.</translation>
    </message>
    <message>
        <source>Row 3 has a gap between your marks. Fill it.</source>
        <translation>Dans la rangée 3, il y a un trou entre tes pions. Comble-le.</translation>
    </message>
    <message>
        <source>Filling the gap joins four marks, and wins. Now see the same marks on 11×11.</source>
        <translation>Combler le trou relie quatre pions, et c’est gagné. Regarde maintenant les mêmes pions en 11×11.</translation>
    </message>
    <message>
        <source>Fill the gap</source>
        <translation>Comble le trou</translation>
    </message>
    <message>
        <source>The same marks, but here five wins. Fill the gap again.</source>
        <translation>Les mêmes pions, mais ici il en faut cinq. Comble à nouveau le trou.</translation>
    </message>
    <message>
        <source>The gap is still at c3.</source>
        <translation>Le trou est toujours en c3.</translation>
    </message>
    <message>
        <source>Make O pay</source>
        <translation>Profite de l’erreur de O</translation>
    </message>
    <message>
        <source>Four in a row is only a threat here. O has ignored it and played far away, on k11. Make O pay.</source>
        <translation>Ici, quatre pions alignés ne sont qu’une menace. O l’a ignorée et a joué loin, en k11. Profites-en.</translation>
    </message>
    <message>
        <source>Your four in row 3 needs one more mark, at its open end.</source>
        <translation>Il manque un pion à tes quatre de la rangée 3, au bout qui est ouvert.</translation>
    </message>
    <message>
        <source>O lost by ignoring the threat. Now change sides and do better.</source>
        <translation>O a perdu en ignorant la menace. Maintenant, change de camp et fais mieux.</translation>
    </message>
    <message>
        <source>Stop X from winning</source>
        <translation>Empêche X de gagner</translation>
    </message>
    <message>
        <source>You are O, and X has just made four in a row. Stop X from winning.</source>
        <translation>Tu es O, et X vient d’aligner quatre pions. Empêche X de gagner.</translation>
    </message>
    <message>
        <source>Win with six</source>
        <translation>Gagne avec six pions</translation>
    </message>
    <message>
        <source>Make two threats at once</source>
        <translation>Crée deux menaces à la fois</translation>
    </message>
    <message>
        <source>They can only block one</source>
        <translation>On ne peut en bloquer qu’une</translation>
    </message>
    <message>
        <source>Can you win now?</source>
        <translation>Peux-tu gagner maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Can O win now?</source>
        <translation>O peut-il gagner maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Take the other one</source>
        <translation>Prends l’autre</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>Fais une fourchette</translation>
    </message>
    <message>
        <source>Choose a safe line</source>
        <translation>Choisis une ligne sûre</translation>
    </message>
    <message>
        <source>Never hand over a win</source>
        <translation>N’offre jamais la victoire</translation>
    </message>
    <message>
        <source>Take C3</source>
        <translation>Prends C3</translation>
    </message>
    <message>
        <source>Click the letter A</source>
        <translation>Clique sur la lettre A</translation>
    </message>
    <message>
        <source>Place anywhere in row 2</source>
        <translation>Pose ton pion dans la rangée 2</translation>
    </message>
    <message>
        <source>Give O a line that leads to your win</source>
        <translation>Donne à O une ligne qui te fait gagner</translation>
    </message>
    <message>
        <source>Your choice binds one player</source>
        <translation>Ton choix n’oblige qu’une personne</translation>
    </message>
    <message>
        <source>Choose row 6 for O</source>
        <translation>Choisis la rangée 6 pour O</translation>
    </message>
    <message>
        <source>Make exactly five</source>
        <translation>Aligne exactement cinq pions</translation>
    </message>
    <message>
        <source>In Exactly five, six or more in a row is no win, and play goes on. X seems to have two ways to win. Only one is real.</source>
        <translation>À Cinq tout juste, six pions ou plus ne gagnent pas, et la partie continue. X semble pouvoir gagner de deux façons. Une seule est vraie.</translation>
    </message>
    <message>
        <source>Count the marks in column k.</source>
        <translation>Compte les pions de la colonne k.</translation>
    </message>
    <message>
        <source>That makes six, which is no win here.</source>
        <translation>Cela fait six, ce qui ne gagne pas ici.</translation>
    </message>
    <message>
        <source>Five, and not one more.</source>
        <translation>Cinq, et pas un de plus.</translation>
    </message>
    <message>
        <source>Stop the real threat</source>
        <translation>Pare la vraie menace</translation>
    </message>
    <message>
        <source>The same holds for O, so a gap that would make six needs no block.</source>
        <translation>C’est pareil pour O&#xa0;: inutile de boucher un trou qui ferait six.</translation>
    </message>
    <message>
        <source>Where would O make exactly five?</source>
        <translation>Où O en alignerait-il exactement cinq&#xa0;?</translation>
    </message>
    <message>
        <source>O would only make six there. Where would O make five?</source>
        <translation>Là, O n’en ferait que six. Où en ferait-il cinq&#xa0;?</translation>
    </message>
    <message>
        <source>That was the only threat.</source>
        <translation>C’était la seule menace.</translation>
    </message>
    <message>
        <source>Make four in row 4</source>
        <translation>Fais un quatre sur la rangée 4</translation>
    </message>
    <message>
        <source>In Renju, X may not make two open threes, two fours, or six in a row with one mark. Such squares have a sign: click j8 to see why. A single four is allowed.</source>
        <translation>Au renju, X ne peut pas former d’un seul pion deux trois ouverts, deux quatre ou six alignés. Ces cases portent un panneau&#xa0;: clique sur j8 pour savoir pourquoi. Un seul quatre est permis.</translation>
    </message>
    <message>
        <source>Go on from the three marks in row 4.</source>
        <translation>Prolonge les trois pions de la rangée 4.</translation>
    </message>
    <message>
        <source>One four at a time is allowed, and so is a four with a three.</source>
        <translation>Un quatre seul est permis, tout comme un quatre avec un trois.</translation>
    </message>
    <message>
        <source>Make a four that X may not block</source>
        <translation>Fais un quatre que X ne peut pas bloquer</translation>
    </message>
    <message>
        <source>You are O, and nothing is forbidden to you. X may not play j8. Make a four whose gap is just there.</source>
        <translation>Tu es O, et rien ne t’est interdit. X ne peut pas jouer en j8. Fais un quatre dont le trou est juste là.</translation>
    </message>
    <message>
        <source>Follow your diagonal, from h10 to l6.</source>
        <translation>Suis ta diagonale, de h10 à l6.</translation>
    </message>
    <message>
        <source>Then X simply blocks on k7.</source>
        <translation>Alors X bloque tout simplement en k7.</translation>
    </message>
    <message>
        <source>X could not block.</source>
        <translation>X n’a pas pu bloquer.</translation>
    </message>
    <message>
        <source>The gap is on j8.</source>
        <translation>Le trou est en j8.</translation>
    </message>
    <message>
        <source>That is how O makes up for moving second.</source>
        <translation>C’est ainsi que O compense le fait de jouer en second.</translation>
    </message>
    <message>
        <source>Place a third mark that keeps it even</source>
        <translation>Pose un troisième pion qui garde l’équilibre</translation>
    </message>
    <message>
        <source>That is so good for X that the other player would take X.</source>
        <translation>C’est si bon pour X que ton adversaire prendrait X.</translation>
    </message>
    <message>
        <source>Now the other player takes X, or takes O, or places two more marks and lets you pick.</source>
        <translation>Maintenant ton adversaire prend X, prend O, ou pose deux pions de plus et te laisse choisir.</translation>
    </message>
    <message>
        <source>Play on as O, beside your mark</source>
        <translation>Continue avec O, à côté de ton pion</translation>
    </message>
    <message>
        <source>Say the other player took X. Then you are O, and O always moves next.</source>
        <translation>Disons que ton adversaire a pris X. Tu es donc O, et c’est toujours à O de jouer.</translation>
    </message>
    <message>
        <source>Stay next to h9.</source>
        <translation>Reste à côté de h9.</translation>
    </message>
    <message>
        <source>From here it is an ordinary game.</source>
        <translation>À partir d’ici, c’est une partie ordinaire.</translation>
    </message>
    <message>
        <source>Then X plays e3 and has five.</source>
        <translation>Alors X joue e3 et en a cinq.</translation>
    </message>
    <message>
        <source>Make three in a row</source>
        <translation>Aligne trois pions</translation>
    </message>
    <message>
        <source>Take turns, and spot a line</source>
        <translation>Chacun son tour, et repère la ligne</translation>
    </message>
    <message>
        <source>Take the centre, b2</source>
        <translation>Prends le centre, b2</translation>
    </message>
    <message>
        <source>Two players take turns to put a mark on an empty square. X always starts, and you are X. Click the centre square, b2.</source>
        <translation>Deux joueurs posent tour à tour un pion sur une case libre. X commence toujours, et tu es X. Clique sur la case du centre, b2.</translation>
    </message>
    <message>
        <source>See which runs count</source>
        <translation>Vois quels alignements comptent</translation>
    </message>
    <message>
        <source>Make four in a row</source>
        <translation>Aligne quatre pions</translation>
    </message>
    <message>
        <source>Win now</source>
        <translation>Gagne maintenant</translation>
    </message>
    <message>
        <source>Blocked. The edge closes the other end, so those four marks can never be five.</source>
        <translation>Bloqué. Le bord ferme l’autre bout, donc ces quatre pions ne seront jamais cinq.</translation>
    </message>
    <message>
        <source>X has two separate pairs in row 3. The target is four. Can X win now?</source>
        <translation>X a deux paires séparées dans la rangée 3. Il faut aligner quatre pions. X peut-il gagner tout de suite&#xa0;?</translation>
    </message>
    <message>
        <source>Join the two pairs. It does not matter that this makes more than four.</source>
        <translation>Relie les deux paires. Peu importe que cela fasse plus de quatre.</translation>
    </message>
    <message>
        <source>From d3 to f3 is only three. Try joining the two pairs.</source>
        <translation>De d3 à f3, cela ne fait que trois. Essaie de relier les deux paires.</translation>
    </message>
    <message>
        <source>Five in a row, where four was needed. A longer run wins just the same.</source>
        <translation>Cinq pions alignés, alors qu’il en fallait quatre. Un alignement plus long gagne tout autant.</translation>
    </message>
    <message>
        <source>One square in row 3 joins your three to your two.</source>
        <translation>Une case de la rangée 3 relie tes trois pions aux deux autres.</translation>
    </message>
    <message>
        <source>The target is the least you need, never the most.</source>
        <translation>La longueur demandée est un minimum, jamais un maximum.</translation>
    </message>
    <message>
        <source>Before each move, ask two questions. First: can I win now? Only then: can they?</source>
        <translation>Avant chaque coup, pose-toi deux questions. D’abord&#xa0;: est-ce que je peux gagner tout de suite&#xa0;? Ensuite seulement&#xa0;: et l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>O’s two marks do not touch. They are still a danger!</source>
        <translation>Les deux pions de O ne se touchent pas. Ils sont quand même dangereux&#xa0;!</translation>
    </message>
    <message>
        <source>Then O fills the gap at b3 and wins.</source>
        <translation>Alors O comble le trou en b3 et gagne.</translation>
    </message>
    <message>
        <source>A square where someone can win is called a threat.</source>
        <translation>Une case où quelqu’un peut gagner s’appelle une menace.</translation>
    </message>
    <message>
        <source>A fork wins, because only one threat can be blocked.</source>
        <translation>Une fourchette gagne, car on ne peut bloquer qu’une menace.</translation>
    </message>
    <message>
        <source>Find a square that lines up with both of your marks.</source>
        <translation>Trouve une case alignée avec chacun de tes deux pions.</translation>
    </message>
    <message>
        <source>That does not make two threats. Try column a.</source>
        <translation>Cela ne fait pas deux menaces. Essaie la colonne a.</translation>
    </message>
    <message>
        <source>Two threats! O cannot block both.</source>
        <translation>Deux menaces&#xa0;! O ne peut pas bloquer les deux.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Évite une fourchette</translation>
    </message>
    <message>
        <source>Spot the trap before it shuts</source>
        <translation>Repère le piège à temps</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>Évite la fourchette</translation>
    </message>
    <message>
        <source>You are O. X could make a fork on b2. Take that square first.</source>
        <translation>Tu es O. X pourrait faire une fourchette en b2. Prends cette case avant.</translation>
    </message>
    <message>
        <source>X’s fork is on b2. Take it.</source>
        <translation>La fourchette de X est en b2. Prends cette case.</translation>
    </message>
    <message>
        <source>Ask every turn: where could they make a fork?</source>
        <translation>À chaque tour, demande-toi&#xa0;: où l’autre peut-il faire une fourchette&#xa0;?</translation>
    </message>
    <message>
        <source>Keep X busy</source>
        <translation>Occupe X</translation>
    </message>
    <message>
        <source>You are O. X could make a fork on a3 or on c1. You cannot take both. So make a threat that X must block somewhere else.</source>
        <translation>Tu es O. X pourrait faire une fourchette en a3 ou en c1. Tu ne peux pas prendre les deux. Crée donc une menace que X devra bloquer ailleurs.</translation>
    </message>
    <message>
        <source>Then X blocks in the last corner, and that makes a fork.</source>
        <translation>Alors X bloque dans le dernier coin, et cela fait une fourchette.</translation>
    </message>
    <message>
        <source>X must block you now, and has no time for a fork.</source>
        <translation>X doit te bloquer, et n’a pas le temps de faire une fourchette.</translation>
    </message>
    <message>
        <source>Place, then choose</source>
        <translation>Pose, puis choisis</translation>
    </message>
    <message>
        <source>One turn, two steps</source>
        <translation>Un tour, deux temps</translation>
    </message>
    <message>
        <source>Win in column E</source>
        <translation>Gagne dans la colonne E</translation>
    </message>
    <message>
        <source>O has given you column E. You may only place there. Can you win in it?</source>
        <translation>O t’a donné la colonne E. Tu ne peux jouer que là. Peux-tu y gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Follow your marks on C3 and D4.</source>
        <translation>Suis tes pions en C3 et D4.</translation>
    </message>
    <message>
        <source>You could also win on B2. But only the line you are given counts.</source>
        <translation>Tu pourrais aussi gagner en B2. Mais seule compte la ligne qu’on te donne.</translation>
    </message>
    <message>
        <source>Give a safe line</source>
        <translation>Donne une ligne sûre</translation>
    </message>
    <message>
        <source>A line where O cannot win is safe. Check this before every choice.</source>
        <translation>Une ligne où O ne peut pas gagner est sûre. Vérifie-le avant chaque choix.</translation>
    </message>
    <message>
        <source>This time O could win on two squares. Find them both, then choose a safe line.</source>
        <translation>Cette fois, O pourrait gagner sur deux cases. Trouve-les, puis choisis une ligne sûre.</translation>
    </message>
    <message>
        <source>O could win on B3 or E3. That line has one of them.</source>
        <translation>O pourrait gagner en B3 ou en E3. L’une des deux est sur cette ligne.</translation>
    </message>
    <message>
        <source>Bar two lines at once</source>
        <translation>Barre deux lignes d’un coup</translation>
    </message>
    <message>
        <source>A threat closes a row and a column</source>
        <translation>Une menace barre rangée et colonne</translation>
    </message>
    <message>
        <source>Place on B3</source>
        <translation>Joue en B3</translation>
    </message>
    <message>
        <source>Now turn it around. Make a threat of your own: place on B3.</source>
        <translation>À toi de menacer, maintenant&#xa0;: joue en B3.</translation>
    </message>
    <message>
        <source>For now, take B3.</source>
        <translation>Pour l’instant, prends B3.</translation>
    </message>
    <message>
        <source>You could win on C3. So O must not give you column C or row 3. Both lines are barred!</source>
        <translation>Tu pourrais gagner en C3. O ne doit donc te donner ni la colonne C ni la rangée 3. Les deux lignes sont barrées&#xa0;!</translation>
    </message>
    <message>
        <source>Make the most threats</source>
        <translation>Crée le plus de menaces</translation>
    </message>
    <message>
        <source>More threats bar more lines. Place where you make the most.</source>
        <translation>Plus tu as de menaces, plus tu barres de lignes. Joue là où tu en crées le plus.</translation>
    </message>
    <message>
        <source>That makes one threat at most. One square makes two.</source>
        <translation>Cela crée une menace au plus. Une case en crée deux.</translation>
    </message>
    <message>
        <source>You could win on B1 or B4. That bars column B, row 1 and row 4. When O has no safe line left, you win.</source>
        <translation>Tu pourrais gagner en B1 ou en B4. Cela barre la colonne B et les rangées 1 et 4. Quand O n’a plus de ligne sûre, tu gagnes.</translation>
    </message>
    <message>
        <source>Pick the best square</source>
        <translation>Choisis la meilleure case</translation>
    </message>
    <message>
        <source>Make the most of your line</source>
        <translation>Profite bien de ta ligne</translation>
    </message>
    <message>
        <source>Keep a safe line</source>
        <translation>Garde une ligne sûre</translation>
    </message>
    <message>
        <source>Row 3 is your only safe line. It has just one empty square. Place so that you can still give it.</source>
        <translation>La rangée 3 est ta seule ligne sûre. Elle n’a qu’une case libre. Joue de façon à pouvoir encore la donner.</translation>
    </message>
    <message>
        <source>Then you have no safe line left, and O wins.</source>
        <translation>Alors tu n’as plus de ligne sûre, et O gagne.</translation>
    </message>
    <message>
        <source>First of all, keep a safe line to give. Then make threats.</source>
        <translation>Avant tout, garde une ligne sûre à donner. Ensuite, crée des menaces.</translation>
    </message>
    <message>
        <source>Block O’s threat</source>
        <translation>Bloque la menace de O</translation>
    </message>
    <message>
        <source>O’s threats bar your lines. Block a threat, and you get lines back.</source>
        <translation>Les menaces de O barrent tes lignes. Bloques-en une, et tu récupères des lignes.</translation>
    </message>
    <message>
        <source>O could win on B1. Take that square away.</source>
        <translation>O pourrait gagner en B1. Prends-lui cette case.</translation>
    </message>
    <message>
        <source>Column B and row 1 are safe to give again.</source>
        <translation>La colonne B et la rangée 1 sont de nouveau sûres.</translation>
    </message>
    <message>
        <source>Stay near the middle</source>
        <translation>Reste près du centre</translation>
    </message>
    <message>
        <source>No square here makes a threat, and none blocks. Then place as near the middle as you can.</source>
        <translation>Ici, aucune case ne menace ni ne bloque. Alors joue le plus près possible du centre.</translation>
    </message>
    <message>
        <source>One square of column A is nearer the middle.</source>
        <translation>Une case de la colonne A est plus près du centre.</translation>
    </message>
    <message>
        <source>Keep a safe line. Make threats. Block. Stay near the middle. In that order!</source>
        <translation>Garde une ligne sûre. Menace. Bloque. Reste près du centre. Dans cet ordre&#xa0;!</translation>
    </message>
    <message>
        <source>Guard your threats</source>
        <translation>Protège tes menaces</translation>
    </message>
    <message>
        <source>Do not let them block you</source>
        <translation>Ne te laisse pas bloquer</translation>
    </message>
    <message>
        <source>Keep O away from your threats</source>
        <translation>Tiens O loin de tes menaces</translation>
    </message>
    <message>
        <source>You could win on B3 or E3. O would love to block there. Give a line that has neither square.</source>
        <translation>Tu pourrais gagner en B3 ou en E3. O aimerait bien y bloquer. Donne une ligne sans ces deux cases.</translation>
    </message>
    <message>
        <source>In that line, O can block one of your threats.</source>
        <translation>Dans cette ligne, O peut bloquer une de tes menaces.</translation>
    </message>
    <message>
        <source>Your threats stay, and they go on barring O’s lines.</source>
        <translation>Tes menaces restent, et barrent toujours les lignes de O.</translation>
    </message>
    <message>
        <source>Find the one good line</source>
        <translation>Trouve la seule bonne ligne</translation>
    </message>
    <message>
        <source>Now O has threats too. Give a line with no threat in it: not O’s, and not yours.</source>
        <translation>O aussi a des menaces. Donne une ligne sans aucune menace&#xa0;: ni de O, ni de toi.</translation>
    </message>
    <message>
        <source>O could win on A3, A4 or D1. That line has one of them.</source>
        <translation>O pourrait gagner en A3, A4 ou D1. L’une d’elles est sur cette ligne.</translation>
    </message>
    <message>
        <source>Then O can block your threat on B5 or E2.</source>
        <translation>Alors O peut bloquer ta menace en B5 ou en E2.</translation>
    </message>
    <message>
        <source>First be safe. Then guard your threats.</source>
        <translation>D’abord, mets-toi à l’abri. Ensuite, protège tes menaces.</translation>
    </message>
    <message>
        <source>Give a quiet line</source>
        <translation>Donne une ligne calme</translation>
    </message>
    <message>
        <source>Leave them nothing to build</source>
        <translation>Ne laisse rien à construire</translation>
    </message>
    <message>
        <source>Every line is safe now. But near A5, O could make a threat. A line where O cannot is quiet. Give one.</source>
        <translation>Toutes les lignes sont sûres. Mais près de A5, O pourrait menacer. Une ligne où c’est impossible est calme. Donnes-en une.</translation>
    </message>
    <message>
        <source>There O can line up with A5 and make a threat.</source>
        <translation>Là, O peut s’aligner avec A5 et créer une menace.</translation>
    </message>
    <message>
        <source>O makes no threat, so all your lines stay safe.</source>
        <translation>O ne menace rien&#xa0;: toutes tes lignes restent sûres.</translation>
    </message>
    <message>
        <source>Only one line is quiet here. Tip: a line with few empty squares is quick to check.</source>
        <translation>Ici, une seule ligne est calme. Astuce&#xa0;: une ligne avec peu de cases libres se vérifie vite.</translation>
    </message>
    <message>
        <source>There O can make a threat. Look for a line that is nearly full.</source>
        <translation>Là, O peut créer une menace. Cherche une ligne presque pleine.</translation>
    </message>
    <message>
        <source>O must take B1, and that makes no threat.</source>
        <translation>O doit prendre B1, et cela ne menace rien.</translation>
    </message>
    <message>
        <source>Count to the end</source>
        <translation>Compte jusqu’au bout</translation>
    </message>
    <message>
        <source>Who runs out of safe lines first?</source>
        <translation>Qui n’aura plus de ligne sûre&#xa0;?</translation>
    </message>
    <message>
        <source>You could win on A2, B3 or C1. So O has one safe line left. It has one empty square. Make O fill it!</source>
        <translation>Tu pourrais gagner en A2, B3 ou C1. Il ne reste donc à O qu’une ligne sûre. Elle a une case libre. Oblige O à la remplir&#xa0;!</translation>
    </message>
    <message>
        <source>Then O can still give you column D. Make O fill it instead.</source>
        <translation>Alors O peut encore te donner la colonne D. Oblige plutôt O à la remplir.</translation>
    </message>
    <message>
        <source>Whoever has no safe line left must give away the win.</source>
        <translation>Qui n’a plus de ligne sûre doit offrir la victoire.</translation>
    </message>
    <message>
        <source>Give column A</source>
        <translation>Donne la colonne A</translation>
    </message>
    <message>
        <source>O’s only safe line is column A. Count its empty squares: three. O, you, O. So O fills the last!</source>
        <translation>La seule ligne sûre de O est la colonne A. Compte ses cases libres&#xa0;: trois. O, toi, O. C’est donc O qui remplit la dernière&#xa0;!</translation>
    </message>
    <message>
        <source>Give column A, so that O starts to fill it.</source>
        <translation>Donne la colonne A, pour que O commence à la remplir.</translation>
    </message>
    <message>
        <source>Block on A4</source>
        <translation>Bloque en A4</translation>
    </message>
    <message>
        <source>O had to give column A back. Two squares are left, and O could win on A4.</source>
        <translation>O a dû te rendre la colonne A. Il reste deux cases, et O pourrait gagner en A4.</translation>
    </message>
    <message>
        <source>Take A4, so that column A is safe to give again.</source>
        <translation>Prends A4, pour que la colonne A soit de nouveau sûre.</translation>
    </message>
    <message>
        <source>One square is left. Make O fill it.</source>
        <translation>Il reste une case. Oblige O à la remplir.</translation>
    </message>
    <message>
        <source>Give column A once more.</source>
        <translation>Donne encore la colonne A.</translation>
    </message>
    <message>
        <source>O had no safe line left.</source>
        <translation>O n’avait plus de ligne sûre.</translation>
    </message>
    <message>
        <source>One, three or five empty squares? Then O fills the last one.</source>
        <translation>Une, trois ou cinq cases libres&#xa0;? Alors O remplit la dernière.</translation>
    </message>
    <message>
        <source>Count, then choose</source>
        <translation>Compte, puis choisis</translation>
    </message>
    <message>
        <source>O’s only safe line is column E. It has two empty squares. You can give column C or column E. Who should start to fill column E?</source>
        <translation>La seule ligne sûre de O est la colonne E. Elle a deux cases libres. Tu peux donner la colonne C ou la E. Qui doit commencer à remplir la E&#xa0;?</translation>
    </message>
    <message>
        <source>That line is not safe. Give column C or column E.</source>
        <translation>Cette ligne n’est pas sûre. Donne la colonne C ou la colonne E.</translation>
    </message>
    <message>
        <source>Then O fills one square, and you must fill the last. That loses.</source>
        <translation>Alors O remplit une case, et tu dois remplir la dernière. C’est perdu.</translation>
    </message>
    <message>
        <source>Now O must give you column E. You start, and O fills the last square.</source>
        <translation>O doit te donner la colonne E. Tu commences, et O remplit la dernière case.</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>Commence bien</translation>
    </message>
    <message>
        <source>A corner loses</source>
        <translation>Un coin fait perdre</translation>
    </message>
    <message>
        <source>Place your first mark</source>
        <translation>Pose ton premier pion</translation>
    </message>
    <message>
        <source>The first mark may go anywhere. With perfect play, most squares win. But four of them lose! Stay away from those.</source>
        <translation>Le premier pion va où tu veux. Avec un jeu parfait, presque toutes les cases gagnent. Mais quatre font perdre&#xa0;! Évite-les.</translation>
    </message>
    <message>
        <source>A corner loses against perfect play. Try nearer the middle.</source>
        <translation>Un coin perd contre un jeu parfait. Essaie plus près du centre.</translation>
    </message>
    <message>
        <source>Anything but a corner. C3 is a fine start: twelve runs of three go through it. A corner has only three.</source>
        <translation>Tout sauf un coin. C3 est un bon début&#xa0;: douze alignements de trois y passent. Dans un coin, seulement trois.</translation>
    </message>
    <message>
        <source>Make X pay for the corner</source>
        <translation>Fais payer ce coin à X</translation>
    </message>
    <message>
        <source>You are O. X began in a corner and gave you column E. Only one square wins. Think of the middle.</source>
        <translation>Tu es O. X a commencé dans un coin et t’a donné la colonne E. Une seule case gagne. Pense au centre.</translation>
    </message>
    <message>
        <source>That lets X off. Which square is nearest the middle?</source>
        <translation>Ainsi, X s’en sort. Quelle case est la plus proche du centre&#xa0;?</translation>
    </message>
    <message>
        <source>From here O can force a win.</source>
        <translation>À partir d’ici, O peut gagner à coup sûr.</translation>
    </message>
    <message>
        <source>Play with three</source>
        <translation>Joue à trois</translation>
    </message>
    <message>
        <source>You never choose the triangle’s line. O does, and O might slip. So block the triangle’s threat when you can.</source>
        <translation>Tu ne choisis jamais la ligne du triangle. C’est O, et O peut se tromper. Bloque donc la menace du triangle quand tu peux.</translation>
    </message>
    <message>
        <source>A run must have no gap. Win in column b.</source>
        <translation>Un alignement ne doit pas avoir de trou. Gagne dans la colonne b.</translation>
    </message>
    <message>
        <source>Win first, then block</source>
        <translation>Gagner passe avant bloquer</translation>
    </message>
    <message>
        <source>Can I win now? Can they?</source>
        <translation>Je peux gagner&#xa0;? Et l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>O would finish column f next. But you move first: look at row 2.</source>
        <translation>O terminerait la colonne f au prochain coup. Mais tu joues avant&#xa0;: regarde la rangée 2.</translation>
    </message>
    <message>
        <source>O has two ways to finish column f, so a block is too late. And you need none: you can win now.</source>
        <translation>O a deux façons de terminer la colonne f&#xa0;: il est trop tard pour bloquer. Et c’est inutile&#xa0;: tu peux gagner tout de suite.</translation>
    </message>
    <message>
        <source>A win now beats any threat.</source>
        <translation>Gagner tout de suite passe avant toute menace.</translation>
    </message>
    <message>
        <source>This time you cannot win now. So ask the second question: can they?</source>
        <translation>Cette fois, tu ne peux pas gagner tout de suite. Pose-toi donc la deuxième question&#xa0;: et l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>Then O fills the gap at d5 and has four.</source>
        <translation>Alors O comble le trou en d5 et en a quatre.</translation>
    </message>
    <message>
        <source>That closes an end, but O wins in the middle, at d5.</source>
        <translation>Cela ferme un bout, mais O gagne au milieu, en d5.</translation>
    </message>
    <message>
        <source>A gap is as urgent as an open end, and easier to miss.</source>
        <translation>Un trou est aussi urgent qu’un bout ouvert, et plus facile à rater.</translation>
    </message>
    <message>
        <source>More than five wins too. Win with six.</source>
        <translation>Plus de cinq, ça gagne aussi. Gagne avec six.</translation>
    </message>
    <message>
        <source>Watch for open threes</source>
        <translation>Gare aux trois ouverts</translation>
    </message>
    <message>
        <source>Three with room at both ends</source>
        <translation>Trois, avec de la place aux deux bouts</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>Fais un quatre ouvert</translation>
    </message>
    <message>
        <source>Your three in row 6 has room at both ends. That is an open three. O did not block it!</source>
        <translation>Tes trois pions de la rangée 6 ont de la place aux deux bouts. C’est un trois ouvert. O ne l’a pas bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>Add a mark right at the end of your three in row 6.</source>
        <translation>Ajoute un pion juste au bout de ton trois, rangée 6.</translation>
    </message>
    <message>
        <source>An open four wins. O can close only one end.</source>
        <translation>Un quatre ouvert gagne. O ne peut fermer qu’un bout.</translation>
    </message>
    <message>
        <source>An open three can have a gap in it. Find yours.</source>
        <translation>Un trois ouvert peut avoir un trou. Trouve le tien.</translation>
    </message>
    <message>
        <source>Look between e5 and g7.</source>
        <translation>Regarde entre e5 et g7.</translation>
    </message>
    <message>
        <source>A three with a gap is just as strong, and harder to see.</source>
        <translation>Un trois à trou est aussi fort, et plus dur à voir.</translation>
    </message>
    <message>
        <source>Block the open three</source>
        <translation>Bloque le trois ouvert</translation>
    </message>
    <message>
        <source>Now O has an open three. Block it at once, or it is too late.</source>
        <translation>O a un trois ouvert. Bloque-le tout de suite, ou il sera trop tard.</translation>
    </message>
    <message>
        <source>Then O makes an open four. Place right at the end of O’s three.</source>
        <translation>Alors O fait un quatre ouvert. Joue juste au bout du trois de O.</translation>
    </message>
    <message>
        <source>Always answer an open three.</source>
        <translation>Réponds toujours à un trois ouvert.</translation>
    </message>
    <message>
        <source>Make a four-three</source>
        <translation>Fais un quatre-trois</translation>
    </message>
    <message>
        <source>A four and an open three at once</source>
        <translation>Un quatre et un trois ouvert à la fois</translation>
    </message>
    <message>
        <source>Make a four and a three</source>
        <translation>Fais un quatre et un trois</translation>
    </message>
    <message>
        <source>O must block a four. So make a four and an open three with one mark.</source>
        <translation>O doit bloquer un quatre. Fais donc un quatre et un trois ouvert avec un seul pion.</translation>
    </message>
    <message>
        <source>Look where row 6 meets column g.</source>
        <translation>Regarde où la rangée 6 croise la colonne g.</translation>
    </message>
    <message>
        <source>O had to block the four. Your three is still open.</source>
        <translation>O a dû bloquer le quatre. Ton trois est toujours ouvert.</translation>
    </message>
    <message>
        <source>Look at column g.</source>
        <translation>Regarde la colonne g.</translation>
    </message>
    <message>
        <source>That is a four-three. O has no time to block both.</source>
        <translation>C’est un quatre-trois. O n’a pas le temps de bloquer les deux.</translation>
    </message>
    <message>
        <source>Find this one by yourself.</source>
        <translation>Trouve celui-ci sans aide.</translation>
    </message>
    <message>
        <source>Follow your diagonal until it meets row 6.</source>
        <translation>Suis ta diagonale jusqu’à la rangée 6.</translation>
    </message>
    <message>
        <source>O must block on g7. Then row 6 makes an open four.</source>
        <translation>O doit bloquer en g7. Ensuite, la rangée 6 donne un quatre ouvert.</translation>
    </message>
    <message>
        <source>Win with a run of fours</source>
        <translation>Gagne en enchaînant les quatre</translation>
    </message>
    <message>
        <source>Keep them busy until the end</source>
        <translation>Menace jusqu’au bout</translation>
    </message>
    <message>
        <source>Attack with a four</source>
        <translation>Attaque avec un quatre</translation>
    </message>
    <message>
        <source>O has an open three in row 2. But a four is more urgent. While you make fours, O can only block.</source>
        <translation>O a un trois ouvert dans la rangée 2. Mais un quatre est plus urgent. Tant que tu fais des quatre, O ne peut que bloquer.</translation>
    </message>
    <message>
        <source>Find the four that leads to another four.</source>
        <translation>Trouve le quatre qui mène à un autre quatre.</translation>
    </message>
    <message>
        <source>O must block on h6, and never gets to use that three.</source>
        <translation>O doit bloquer en h6, et ne pourra jamais se servir de son trois.</translation>
    </message>
    <message>
        <source>Make the first four</source>
        <translation>Fais le premier quatre</translation>
    </message>
    <message>
        <source>Each four adds a mark for the next one. Start in row 6.</source>
        <translation>Chaque quatre ajoute un pion pour le suivant. Commence par la rangée 6.</translation>
    </message>
    <message>
        <source>Make the four that also helps column g.</source>
        <translation>Fais le quatre qui aide aussi la colonne g.</translation>
    </message>
    <message>
        <source>Make the next four</source>
        <translation>Fais le quatre suivant</translation>
    </message>
    <message>
        <source>Now column g has three. Keep O busy!</source>
        <translation>La colonne g en a trois. Ne laisse pas souffler O&#xa0;!</translation>
    </message>
    <message>
        <source>Make the four that also helps row 5.</source>
        <translation>Fais le quatre qui aide aussi la rangée 5.</translation>
    </message>
    <message>
        <source>And now row 5 has three.</source>
        <translation>Et maintenant, la rangée 5 en a trois.</translation>
    </message>
    <message>
        <source>Add a mark right at the end of your three in row 5.</source>
        <translation>Ajoute un pion juste au bout de ton trois, rangée 5.</translation>
    </message>
    <message>
        <source>A run of fours! Plan it to the end before you start.</source>
        <translation>Une chaîne de quatre&#xa0;! Prévois-la jusqu’au bout avant de commencer.</translation>
    </message>
    <message>
        <source>Play by club rules</source>
        <translation>Joue comme en club</translation>
    </message>
    <message>
        <source>Exactly five, Renju and Swap2</source>
        <translation>Cinq tout juste, Renju et Swap2</translation>
    </message>
    <message>
        <source>In Swap2 you place three marks: X, O and X. Then the other player picks a side. So keep it even! Put the third mark a little way off, on k6.</source>
        <translation>En Swap2, tu poses trois pions&#xa0;: X, O et X. Puis l’autre choisit son camp. Garde donc l’équilibre&#xa0;! Pose le troisième pion un peu à l’écart, en k6.</translation>
    </message>
    <message>
        <source>Take k6: not too near, and not too far.</source>
        <translation>Prends k6&#xa0;: ni trop près, ni trop loin.</translation>
    </message>
    <message>
        <source>Send O to a board</source>
        <translation>Envoie O dans une grille</translation>
    </message>
    <message>
        <source>Your square picks the next board</source>
        <translation>Ta case désigne la prochaine grille</translation>
    </message>
    <message>
        <source>Take f6</source>
        <translation>Prends f6</translation>
    </message>
    <message>
        <source>There are nine small boards. You are X. Take f6. It is the top right square of its board, so it sends O to the top right board.</source>
        <translation>Il y a neuf petites grilles. Tu es X. Prends f6. Cette case est en haut à droite de sa grille&#xa0;: elle envoie donc O dans la grille en haut à droite.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now take f6.</source>
        <translation>C’est permis aussi, mais pour l’instant prends f6.</translation>
    </message>
    <message>
        <source>Send O to the middle board</source>
        <translation>Envoie O dans la grille du centre</translation>
    </message>
    <message>
        <source>O took a bottom left square, g7. So you must play in the bottom left board. Which square there sends O to the middle board?</source>
        <translation>O a pris g7, une case en bas à gauche. Tu dois donc jouer dans la grille en bas à gauche. Quelle case y envoie O dans la grille du centre&#xa0;?</translation>
    </message>
    <message>
        <source>For the middle board, take the middle square.</source>
        <translation>Pour la grille du centre, prends la case du centre.</translation>
    </message>
    <message>
        <source>Your square always picks the board for the next move.</source>
        <translation>Ta case désigne toujours la grille du coup suivant.</translation>
    </message>
    <message>
        <source>Win the small board</source>
        <translation>Gagne la petite grille</translation>
    </message>
    <message>
        <source>Three in a row wins a small board. You are in the middle one. Win it!</source>
        <translation>Trois pions alignés gagnent une petite grille. Tu es dans celle du centre. Gagne-la&#xa0;!</translation>
    </message>
    <message>
        <source>Look at your marks on d4 and e4.</source>
        <translation>Regarde tes pions en d4 et e4.</translation>
    </message>
    <message>
        <source>Now the whole small board is yours.</source>
        <translation>Maintenant, toute la petite grille est à toi.</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gagne la partie</translation>
    </message>
    <message>
        <source>Three small boards in a row win the game. You have two at the top. Get the third!</source>
        <translation>Trois petites grilles alignées gagnent la partie. Tu en as deux en haut. Prends la troisième&#xa0;!</translation>
    </message>
    <message>
        <source>Look at your marks on a8 and b8.</source>
        <translation>Regarde tes pions en a8 et b8.</translation>
    </message>
    <message>
        <source>You won. A row of boards can go across, up or diagonally.</source>
        <translation>Tu as gagné. Un alignement de grilles peut être horizontal, vertical ou en diagonale.</translation>
    </message>
    <message>
        <source>Play anywhere</source>
        <translation>Joue où tu veux</translation>
    </message>
    <message>
        <source>A closed board gives a free move</source>
        <translation>Une grille fermée donne un coup libre</translation>
    </message>
    <message>
        <source>A board that is won or full is closed. O has sent you to a closed board, so you may play in any open one. That is a free move!</source>
        <translation>Une grille gagnée ou pleine est fermée. O t’envoie dans une grille fermée&#xa0;: tu peux donc jouer dans toute grille ouverte. C’est un coup libre&#xa0;!</translation>
    </message>
    <message>
        <source>You have two boards on the left. Look at the one above them.</source>
        <translation>Tu as deux grilles à gauche. Regarde celle du dessus.</translation>
    </message>
    <message>
        <source>A free move is a big present.</source>
        <translation>Un coup libre, c’est un gros cadeau.</translation>
    </message>
    <message>
        <source>Give O no free move</source>
        <translation>Pas de coup libre pour O</translation>
    </message>
    <message>
        <source>O would win the game on c5. One of your squares sends O to a closed board. Take any other.</source>
        <translation>O gagnerait la partie en c5. Une de tes cases envoie O dans une grille fermée. Prends n’importe quelle autre.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on c5.</source>
        <translation>Cela envoie O dans une grille fermée. Alors O peut jouer partout, et gagne en c5.</translation>
    </message>
    <message>
        <source>Before you move, check that the board you pick is still open.</source>
        <translation>Avant de jouer, vérifie que la grille que tu désignes est encore ouverte.</translation>
    </message>
    <message>
        <source>Pick a safe board</source>
        <translation>Choisis une grille sûre</translation>
    </message>
    <message>
        <source>Keep O away from the win</source>
        <translation>Tiens O loin de la victoire</translation>
    </message>
    <message>
        <source>Send O somewhere safe</source>
        <translation>Envoie O en lieu sûr</translation>
    </message>
    <message>
        <source>O would win the game on e5, in the middle board. You cannot block it from here. But you can keep O out of that board!</source>
        <translation>O gagnerait la partie en e5, dans la grille du centre. D’ici, tu ne peux pas bloquer. Mais tu peux tenir O hors de cette grille&#xa0;!</translation>
    </message>
    <message>
        <source>That sends O straight to the board with e5.</source>
        <translation>Cela envoie O tout droit dans la grille de e5.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on e5.</source>
        <translation>Cela envoie O dans une grille fermée. Alors O peut jouer partout, et gagne en e5.</translation>
    </message>
    <message>
        <source>O cannot win in a board that O never gets to.</source>
        <translation>O ne peut pas gagner dans une grille sans jamais y entrer.</translation>
    </message>
    <message>
        <source>Now you try. O has two boards in a row. Find the third one, and keep O out of it.</source>
        <translation>À toi. O a deux grilles alignées. Trouve la troisième, et n’y laisse pas entrer O.</translation>
    </message>
    <message>
        <source>That sends O straight to the board with f7.</source>
        <translation>Cela envoie O tout droit dans la grille de f7.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on f7.</source>
        <translation>Cela envoie O dans une grille fermée. Alors O peut jouer partout, et gagne en f7.</translation>
    </message>
    <message>
        <source>First find the danger. Then pick your square.</source>
        <translation>Trouve d’abord le danger. Puis choisis ta case.</translation>
    </message>
    <message>
        <source>Let a board go</source>
        <translation>Laisse filer une grille</translation>
    </message>
    <message>
        <source>A small win can lose the game</source>
        <translation>Un petit gain peut coûter la partie</translation>
    </message>
    <message>
        <source>You could win this small board on c2. But wait! Where would that send O?</source>
        <translation>Tu pourrais gagner cette petite grille en c2. Mais attends&#xa0;! Où cela enverrait-il O&#xa0;?</translation>
    </message>
    <message>
        <source>You get a small board, but O gets the game, on i4.</source>
        <translation>Tu gagnes une petite grille, mais O gagne la partie, en i4.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on i4.</source>
        <translation>Cela envoie O dans une grille fermée. Alors O peut jouer partout, et gagne en i4.</translation>
    </message>
    <message>
        <source>The small board can wait. The game comes first.</source>
        <translation>La petite grille peut attendre. La partie passe avant.</translation>
    </message>
    <message>
        <source>Here is another board that you could win. Look before you take it.</source>
        <translation>Voici une autre grille que tu pourrais gagner. Regarde bien avant de la prendre.</translation>
    </message>
    <message>
        <source>You get a small board, but O gets the game, on h8.</source>
        <translation>Tu gagnes une petite grille, mais O gagne la partie, en h8.</translation>
    </message>
    <message>
        <source>That sends O to a closed board. Then O may play anywhere, and wins on h8.</source>
        <translation>Cela envoie O dans une grille fermée. Alors O peut jouer partout, et gagne en h8.</translation>
    </message>
    <message>
        <source>Always ask: where does this send O?</source>
        <translation>Demande-toi toujours&#xa0;: où est-ce que j’envoie O&#xa0;?</translation>
    </message>
    <message>
        <source>Leave no safe square</source>
        <translation>Ne laisse aucune case sûre</translation>
    </message>
    <message>
        <source>Make O send you to the win</source>
        <translation>Oblige O à t’envoyer gagner</translation>
    </message>
    <message>
        <source>Take f5</source>
        <translation>Prends f5</translation>
    </message>
    <message>
        <source>You would win the game on a6. Take f5, to send O to the board on the right. Every empty square there sends you to a6, or gives you a free move.</source>
        <translation>Tu gagnerais la partie en a6. Prends f5, pour envoyer O dans la grille de droite. Chaque case libre t’y envoie vers a6, ou te donne un coup libre.</translation>
    </message>
    <message>
        <source>Then O has a safe square. For now take f5.</source>
        <translation>Alors O a une case sûre. Pour l’instant, prends f5.</translation>
    </message>
    <message>
        <source>O had to send you where you wanted to go.</source>
        <translation>O a dû t’envoyer là où tu voulais aller.</translation>
    </message>
    <message>
        <source>Not there. Look for your third board in a row.</source>
        <translation>Pas là. Cherche la troisième grille de ton alignement.</translation>
    </message>
    <message>
        <source>O had five squares, and not one was safe.</source>
        <translation>O avait cinq cases, et aucune n’était sûre.</translation>
    </message>
    <message>
        <source>Leave O no safe square</source>
        <translation>Laisse O sans case sûre</translation>
    </message>
    <message>
        <source>Now you try. You would win the game on g5. Send O to a board with only bad squares. It can even be the board you are in!</source>
        <translation>À toi. Tu gagnerais la partie en g5. Envoie O dans une grille qui n’a que de mauvaises cases. Ce peut même être celle où tu es&#xa0;!</translation>
    </message>
    <message>
        <source>Then O can get away. Try keeping O in the top middle board.</source>
        <translation>Alors O peut s’échapper. Essaie de garder O dans la grille en haut au milieu.</translation>
    </message>
    <message>
        <source>The more boards are closed, the fewer squares are safe.</source>
        <translation>Plus il y a de grilles fermées, moins il y a de cases sûres.</translation>
    </message>
    <message>
        <source>Drop and make four</source>
        <translation>Lâche et aligne quatre pions</translation>
    </message>
    <message>
        <source>Pieces fall to the bottom</source>
        <translation>Les pions tombent tout en bas</translation>
    </message>
    <message>
        <source>Drop a piece on d2</source>
        <translation>Lâche un pion en d2</translation>
    </message>
    <message>
        <source>You are X. A piece falls down until it lands on something. Click anywhere above d1, and yours lands on d2.</source>
        <translation>Tu es X. Un pion tombe jusqu’à ce qu’il touche quelque chose. Clique n’importe où au-dessus de d1, et le tien arrive en d2.</translation>
    </message>
    <message>
        <source>Drop a piece on d3</source>
        <translation>Lâche un pion en d3</translation>
    </message>
    <message>
        <source>O needs only one more piece. That is called a threat. Block it!</source>
        <translation>Il ne manque qu’un pion à O. Cela s’appelle une menace. Bloque-la&#xa0;!</translation>
    </message>
    <message>
        <source>Place your first piece</source>
        <translation>Pose ton premier pion</translation>
    </message>
    <message>
        <source>The more lines a piece is in, the more threats it can make. Which square at the bottom is in the most lines?</source>
        <translation>Plus il passe d’alignements par un pion, plus il peut créer de menaces. Quelle case du bas est dans le plus d’alignements&#xa0;?</translation>
    </message>
    <message>
        <source>Drop a piece on c1</source>
        <translation>Lâche un pion en c1</translation>
    </message>
    <message>
        <source>Make your row longer. Drop a piece on c1.</source>
        <translation>Allonge ton alignement. Lâche un pion en c1.</translation>
    </message>
    <message>
        <source>One piece cannot block two squares.</source>
        <translation>Un pion ne peut pas bloquer deux cases.</translation>
    </message>
    <message>
        <source>Then O makes three with both ends open. Drop your piece right beside O’s two.</source>
        <translation>Alors O en aligne trois, avec deux bouts ouverts. Lâche ton pion juste à côté des deux de O.</translation>
    </message>
    <message>
        <source>Your piece can be O’s step</source>
        <translation>Ton pion peut servir de marche à O</translation>
    </message>
    <message>
        <source>O would win on a2 or e2. But O cannot land there yet, with nothing below. Drop your piece where it does not help O.</source>
        <translation>O gagnerait en a2 ou en e2. Mais sans rien dessous, O ne peut pas encore y jouer. Lâche ton pion là où il n’aide pas O.</translation>
    </message>
    <message>
        <source>Before you drop a piece, look at the square above it.</source>
        <translation>Avant de lâcher un pion, regarde la case du dessus.</translation>
    </message>
    <message>
        <source>Not there. Drop your piece on top of O’s last one.</source>
        <translation>Pas là. Lâche ton pion sur le dernier de O.</translation>
    </message>
    <message>
        <source>A piece on d3 makes two threats: e3 across, and e4 diagonally. One is right on top of the other.</source>
        <translation>Un pion en d3 crée deux menaces&#xa0;: e3 à l’horizontale, et e4 en diagonale. L’une est juste au-dessus de l’autre.</translation>
    </message>
    <message>
        <source>Now you try. One piece gives you threats on both b3 and b4. Which is it?</source>
        <translation>À toi. Un seul pion te donne des menaces en b3 et en b4. Lequel&#xa0;?</translation>
    </message>
    <message>
        <source>Look for one piece that helps two lines.</source>
        <translation>Cherche un pion qui aide deux alignements.</translation>
    </message>
    <message>
        <source>Drop a piece on a1</source>
        <translation>Lâche un pion en a1</translation>
    </message>
    <message>
        <source>When you make a threat, O must block it. So you get an extra piece for free! Drop one on a1, to threaten a2.</source>
        <translation>Quand tu menaces, O doit bloquer. Tu as donc un pion gratuit&#xa0;! Lâches-en un en a1, pour menacer en a2.</translation>
    </message>
    <message>
        <source>O had to block. Now your free piece on a1 starts a diagonal. Find the square where two diagonals cross.</source>
        <translation>O a dû bloquer. Ton pion gratuit en a1 commence une diagonale. Trouve la case où deux diagonales se croisent.</translation>
    </message>
    <message>
        <source>Now you try. Make a threat that O must block. Pick one that also puts a piece beside d3.</source>
        <translation>À toi. Crée une menace que O doit bloquer. Choisis-en une qui met aussi un pion à côté de d3.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now drop it above d1.</source>
        <translation>C’est permis aussi, mais pour l’instant lâche-le au-dessus de d1.</translation>
    </message>
    <message>
        <source>O builds a tower too. Put one more on yours.</source>
        <translation>O aussi construit une tour. Ajoute un pion à la tienne.</translation>
    </message>
    <message>
        <source>That is allowed too, but for now drop it above d2.</source>
        <translation>C’est permis aussi, mais pour l’instant lâche-le au-dessus de d2.</translation>
    </message>
    <message>
        <source>O did not notice! Four in a straight line wins. Finish yours.</source>
        <translation>O n’a rien vu&#xa0;! Quatre pions alignés font gagner. Termine ton alignement.</translation>
    </message>
    <message>
        <source>That makes no line of four. Look at your tower.</source>
        <translation>Cela n’aligne pas quatre pions. Regarde ta tour.</translation>
    </message>
    <message>
        <source>You won. A line can go up, across or diagonally.</source>
        <translation>Tu as gagné. Un alignement peut être vertical, horizontal ou en diagonale.</translation>
    </message>
    <message>
        <source>A diagonal is like a staircase, and it is easy to miss. Can you find yours?</source>
        <translation>Une diagonale, c’est comme un escalier, et on la rate facilement. Trouves-tu la tienne&#xa0;?</translation>
    </message>
    <message>
        <source>Start on c1 and climb: d2, e3, and then?</source>
        <translation>Pars de c1 et monte&#xa0;: d2, e3, et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Always check the diagonals.</source>
        <translation>Vérifie toujours les diagonales.</translation>
    </message>
    <message>
        <source>Stop O from winning</source>
        <translation>Empêche O de gagner</translation>
    </message>
    <message>
        <source>Then O drops on e4 and has four.</source>
        <translation>Alors O joue en e4 et en a quatre.</translation>
    </message>
    <message>
        <source>Ask two things on every turn. Can I win now? Can O?</source>
        <translation>À chaque tour, pose-toi deux questions. Est-ce que je peux gagner&#xa0;? Et O&#xa0;?</translation>
    </message>
    <message>
        <source>Make two threats</source>
        <translation>Crée deux menaces</translation>
    </message>
    <message>
        <source>O can block only one</source>
        <translation>O ne peut en bloquer qu’une</translation>
    </message>
    <message>
        <source>There is a better one. Try nearer the middle.</source>
        <translation>Il y a mieux. Essaie plus près du centre.</translation>
    </message>
    <message>
        <source>Seven lines of four go through d1. Only three go through a1. So start in the middle.</source>
        <translation>Sept alignements de quatre passent par d1. Par a1, seulement trois. Commence donc au centre.</translation>
    </message>
    <message>
        <source>Make three in a row, with room at both ends. Then you have two threats at once.</source>
        <translation>Aligne trois pions, avec de la place aux deux bouts. Tu as alors deux menaces à la fois.</translation>
    </message>
    <message>
        <source>That works too! But for now, drop it on c1.</source>
        <translation>Ça marche aussi&#xa0;! Mais pour l’instant, lâche-le en c1.</translation>
    </message>
    <message>
        <source>O could block only one end. Take the other!</source>
        <translation>O n’a pu bloquer qu’un bout. Prends l’autre&#xa0;!</translation>
    </message>
    <message>
        <source>Not there. Look at the other end of your row.</source>
        <translation>Pas là. Regarde l’autre bout de ton alignement.</translation>
    </message>
    <message>
        <source>Stop O’s plan</source>
        <translation>Déjoue le plan de O</translation>
    </message>
    <message>
        <source>Now O wants to play that trick on you. O has d1 and e1, with room at both ends. Close one end now.</source>
        <translation>Maintenant, O veut te jouer le même tour. O a d1 et e1, avec de la place aux deux bouts. Ferme un bout tout de suite.</translation>
    </message>
    <message>
        <source>Two in a row with open ends? Block early.</source>
        <translation>Deux pions alignés, bouts ouverts&#xa0;? Bloque tôt.</translation>
    </message>
    <message>
        <source>Look above</source>
        <translation>Regarde au-dessus</translation>
    </message>
    <message>
        <source>Do not give O a step</source>
        <translation>Ne fais pas de marche à O</translation>
    </message>
    <message>
        <source>That is a step for O, who lands on a2 and wins.</source>
        <translation>C’est une marche pour O, qui arrive en a2 et gagne.</translation>
    </message>
    <message>
        <source>That is a step for O, who lands on e2 and wins.</source>
        <translation>C’est une marche pour O, qui arrive en e2 et gagne.</translation>
    </message>
    <message>
        <source>Keep your threats</source>
        <translation>Garde tes menaces</translation>
    </message>
    <message>
        <source>Now you are the one who would win on a2 or e2. Do not fill the squares below them. Let O do that!</source>
        <translation>Maintenant, c’est toi qui gagnerais en a2 ou en e2. Ne remplis pas les cases du dessous. Laisse faire O&#xa0;!</translation>
    </message>
    <message>
        <source>Then O drops on top of it, and that threat is gone.</source>
        <translation>Alors O joue par-dessus, et cette menace s’envole.</translation>
    </message>
    <message>
        <source>A threat up in the air can wait for a long time.</source>
        <translation>Une menace en l’air peut attendre longtemps.</translation>
    </message>
    <message>
        <source>Make O give you a step</source>
        <translation>Oblige O à te faire une marche</translation>
    </message>
    <message>
        <source>The board is nearly full. You would win on a5 or g4. Leave O only the squares just below them.</source>
        <translation>La grille est presque pleine. Tu gagnerais en a5 ou en g4. Ne laisse à O que les cases juste en dessous.</translation>
    </message>
    <message>
        <source>Then O drops on top and blocks a5. Try the other side.</source>
        <translation>Alors O joue par-dessus et bloque a5. Essaie de l’autre côté.</translation>
    </message>
    <message>
        <source>O had to give you a step. Use it!</source>
        <translation>O a dû te faire une marche. Profites-en&#xa0;!</translation>
    </message>
    <message>
        <source>Waiting can win the game.</source>
        <translation>Attendre peut faire gagner la partie.</translation>
    </message>
    <message>
        <source>Stack two threats</source>
        <translation>Empile deux menaces</translation>
    </message>
    <message>
        <source>O’s block is your step</source>
        <translation>O bloque, et te fait une marche</translation>
    </message>
    <message>
        <source>For now, drop it on d3.</source>
        <translation>Pour l’instant, lâche-le en d3.</translation>
    </message>
    <message>
        <source>O had to block. Now look just above that block.</source>
        <translation>O a dû bloquer. Regarde juste au-dessus de son pion.</translation>
    </message>
    <message>
        <source>O’s block was your step.</source>
        <translation>En bloquant, O t’a fait une marche.</translation>
    </message>
    <message>
        <source>Find the square that is in line with d3 and e3, and also with d2 and e1.</source>
        <translation>Trouve la case alignée avec d3 et e3, et aussi avec d2 et e1.</translation>
    </message>
    <message>
        <source>Push, then win</source>
        <translation>Pousse, puis gagne</translation>
    </message>
    <message>
        <source>A threat tells O where to go</source>
        <translation>Une menace dit à O où aller</translation>
    </message>
    <message>
        <source>For now, drop it on a1.</source>
        <translation>Pour l’instant, lâche-le en a1.</translation>
    </message>
    <message>
        <source>That wins too! But for now, drop it on a1.</source>
        <translation>Ça gagne aussi&#xa0;! Mais pour l’instant, lâche-le en a1.</translation>
    </message>
    <message>
        <source>One diagonal has a1 and b2. The other has e1 and d2. Where do they meet?</source>
        <translation>Une diagonale passe par a1 et b2, l’autre par e1 et d2. Où se rejoignent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>O blocked one diagonal. Finish the other.</source>
        <translation>O a bloqué une diagonale. Termine l’autre.</translation>
    </message>
    <message>
        <source>Start on a1 and climb: b2, c3, and then?</source>
        <translation>Pars de a1 et monte&#xa0;: b2, c3, et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>First a push, then two threats. O never had a choice.</source>
        <translation>D’abord pousser, puis deux menaces. O n’a jamais eu le choix.</translation>
    </message>
    <message>
        <source>Push with a threat</source>
        <translation>Pousse avec une menace</translation>
    </message>
    <message>
        <source>Look at your tower on e1 and e2.</source>
        <translation>Regarde ta tour en e1 et e2.</translation>
    </message>
    <message>
        <source>O had to block. Now you have d3 and e3 side by side. Use them.</source>
        <translation>O a dû bloquer. Tu as maintenant d3 et e3 côte à côte. Sers-t’en.</translation>
    </message>
    <message>
        <source>Make three in a row with d3 and e3.</source>
        <translation>Aligne trois pions avec d3 et e3.</translation>
    </message>
    <message>
        <source>O cannot stop you now.</source>
        <translation>O ne peut plus t’arrêter.</translation>
    </message>
    <message>
        <source>Keep three marks</source>
        <translation>Garde trois pions</translation>
    </message>
    <message>
        <source>A fourth makes the oldest vanish</source>
        <translation>Le quatrième chasse le plus vieux</translation>
    </message>
    <message>
        <source>Take c2</source>
        <translation>Prends c2</translation>
    </message>
    <message>
        <source>You are X, and you may have only three marks. Your oldest, on a1, is faded and has an hourglass. Take c2 and watch it go.</source>
        <translation>Tu es X, et tu n’as droit qu’à trois pions. Ton plus vieux, en a1, est pâle et porte un sablier. Prends c2, et regarde-le partir.</translation>
    </message>
    <message>
        <source>That square is free too, but for now take c2.</source>
        <translation>Cette case est libre aussi, mais pour l’instant prends c2.</translation>
    </message>
    <message>
        <source>Take b2</source>
        <translation>Prends b2</translation>
    </message>
    <message>
        <source>O’s oldest mark has gone too. Its square, b2, is free again. Take it before O does!</source>
        <translation>Le plus vieux pion de O est parti aussi. Sa case, b2, est de nouveau libre. Prends-la avant O&#xa0;!</translation>
    </message>
    <message>
        <source>Then O takes b2, between a3 and c1, and wins.</source>
        <translation>Alors O prend b2, entre a3 et c1, et gagne.</translation>
    </message>
    <message>
        <source>Marks come and go, so the board never fills up. The small numbers show their order.</source>
        <translation>Les pions vont et viennent, alors la grille ne se remplit jamais. Les petits numéros montrent leur ordre.</translation>
    </message>
    <message>
        <source>Find the real win</source>
        <translation>Trouve la vraie victoire</translation>
    </message>
    <message>
        <source>Three in a row still wins. But your faded mark goes first, so it cannot help. Use the other two.</source>
        <translation>Trois pions alignés gagnent toujours. Mais ton pion pâle part avant, il ne t’aide donc pas. Sers-toi des deux autres.</translation>
    </message>
    <message>
        <source>That line needs a1. But a1 vanishes as you play!</source>
        <translation>Cet alignement a besoin de a1. Mais a1 disparaît quand tu joues&#xa0;!</translation>
    </message>
    <message>
        <source>Only your two newest marks can help you win.</source>
        <translation>Seuls tes deux pions les plus récents t’aident à gagner.</translation>
    </message>
    <message>
        <source>Spot the real threat</source>
        <translation>Repère la vraie menace</translation>
    </message>
    <message>
        <source>The oldest mark is no danger</source>
        <translation>Le plus vieux pion est sans danger</translation>
    </message>
    <message>
        <source>Block the real threat</source>
        <translation>Bloque la vraie menace</translation>
    </message>
    <message>
        <source>O seems to have three ways to win. But two of them need O’s oldest mark, on a1. Block the real one.</source>
        <translation>O semble avoir trois façons de gagner. Mais deux ont besoin de son plus vieux pion, en a1. Bloque la vraie.</translation>
    </message>
    <message>
        <source>That line needs a1, which is about to go. Look at b1 and b2.</source>
        <translation>Cet alignement a besoin de a1, qui va partir. Regarde b1 et b2.</translation>
    </message>
    <message>
        <source>The other two were only pretend.</source>
        <translation>Les deux autres, c’était pour de faux.</translation>
    </message>
    <message>
        <source>Here is a trick. Forget the mark with the hourglass. Look only at O’s two newest marks. They have the biggest numbers.</source>
        <translation>Voici une astuce. Oublie le pion au sablier. Regarde seulement les deux pions les plus récents de O. Ils ont les plus grands numéros.</translation>
    </message>
    <message>
        <source>O’s newest marks are on a3 and c1. What lies between them?</source>
        <translation>Les pions les plus récents de O sont en a3 et c1. Qu’y a-t-il entre eux&#xa0;?</translation>
    </message>
    <message>
        <source>Two marks make only one line. So there is never more than one real threat.</source>
        <translation>Deux pions ne font qu’une ligne. Il n’y a donc jamais plus d’une vraie menace.</translation>
    </message>
    <message>
        <source>Aim at the hourglass</source>
        <translation>Vise le sablier</translation>
    </message>
    <message>
        <source>Its square will soon be free</source>
        <translation>Sa case sera bientôt libre</translation>
    </message>
    <message>
        <source>Take a3</source>
        <translation>Prends a3</translation>
    </message>
    <message>
        <source>O’s mark on a2 has an hourglass, so it will soon be gone. Aim at it! Take a3, and a2 lies between your two newest marks.</source>
        <translation>Le pion de O en a2 porte un sablier&#xa0;: il va bientôt partir. Vise-le&#xa0;! Prends a3, et a2 sera entre tes deux pions les plus récents.</translation>
    </message>
    <message>
        <source>For now take a3. It lines up with a1 and a2.</source>
        <translation>Pour l’instant, prends a3. Cette case est alignée avec a1 et a2.</translation>
    </message>
    <message>
        <source>O could not block on a2, because O’s own mark was in the way. Now it has gone!</source>
        <translation>O ne pouvait pas bloquer en a2, car son propre pion gênait. Et le voilà parti&#xa0;!</translation>
    </message>
    <message>
        <source>Not there. Look at the square that has just become free.</source>
        <translation>Pas là. Regarde la case qui vient de se libérer.</translation>
    </message>
    <message>
        <source>That is the big trap of this game. Nobody can block it.</source>
        <translation>C’est le grand piège de ce jeu. Personne ne peut le bloquer.</translation>
    </message>
    <message>
        <source>Set the trap</source>
        <translation>Tends le piège</translation>
    </message>
    <message>
        <source>Now you try. Find O’s hourglass. Then find your newest mark, with the biggest number. Take the third square of their line.</source>
        <translation>À toi. Trouve le sablier de O. Puis trouve ton pion le plus récent, au plus grand numéro. Prends la troisième case de leur ligne.</translation>
    </message>
    <message>
        <source>O’s hourglass is on a3. Your newest is on b3. Where does that line end?</source>
        <translation>Le sablier de O est en a3. Ton dernier pion est en b3. Où finit cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>The trap is set, and O’s oldest mark has gone.</source>
        <translation>Le piège est tendu, et le plus vieux pion de O est parti.</translation>
    </message>
    <message>
        <source>Look for this trap on every turn.</source>
        <translation>Cherche ce piège à chaque tour.</translation>
    </message>
    <message>
        <source>Stay out of the trap</source>
        <translation>Évite le piège</translation>
    </message>
    <message>
        <source>O can aim at your marks too</source>
        <translation>O aussi peut viser tes pions</translation>
    </message>
    <message>
        <source>Spoil O’s trap</source>
        <translation>Déjoue le piège de O</translation>
    </message>
    <message>
        <source>After this move, your mark on b2 gets the hourglass. O’s newest mark is on b3. Take the third square of their line, before O does.</source>
        <translation>Après ce coup, ton pion en b2 reçoit le sablier. Le dernier pion de O est en b3. Prends la troisième case de leur ligne, avant O.</translation>
    </message>
    <message>
        <source>Then O takes b1. Your b2 vanishes, and O wins there.</source>
        <translation>Alors O prend b1. Ton b2 disparaît, et O y gagne.</translation>
    </message>
    <message>
        <source>You saw the trap one move before it was set.</source>
        <translation>Tu as vu le piège un coup avant qu’il soit tendu.</translation>
    </message>
    <message>
        <source>Which of your marks gets the hourglass next? It has the middle number of your three. Is it in line with O’s newest mark?</source>
        <translation>Lequel de tes pions va recevoir le sablier&#xa0;? De tes trois numéros, il a celui du milieu. Est-il aligné avec le dernier pion de O&#xa0;?</translation>
    </message>
    <message>
        <source>Your c1 gets it next, and O’s newest is on c2. Where does that line end?</source>
        <translation>C’est ton c1, et le dernier pion de O est en c2. Où finit cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Before you move, check which mark gets the hourglass next.</source>
        <translation>Avant de jouer, vérifie quel pion va recevoir le sablier.</translation>
    </message>
    <message>
        <source>Push, then trap</source>
        <translation>Pousse, puis piège</translation>
    </message>
    <message>
        <source>When you make a threat, O must block it. So you know where O will go! Take b2, to threaten b1.</source>
        <translation>Quand tu menaces, O doit bloquer. Tu sais donc où O va jouer&#xa0;! Prends b2, pour menacer en b1.</translation>
    </message>
    <message>
        <source>For now take b2. It lines up with b3.</source>
        <translation>Pour l’instant, prends b2. Cette case est alignée avec b3.</translation>
    </message>
    <message>
        <source>O had to block. Now O has three marks, and one has an hourglass. Aim at it.</source>
        <translation>O a dû bloquer. O a maintenant trois pions, dont un porte un sablier. Vise-le.</translation>
    </message>
    <message>
        <source>O’s hourglass is on a3. Your newest is on b2. Where does that line end?</source>
        <translation>Le sablier de O est en a3. Ton dernier pion est en b2. Où finit cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>First a threat, then the trap. O never had a choice.</source>
        <translation>D’abord une menace, puis le piège. O n’a jamais eu le choix.</translation>
    </message>
    <message>
        <source>One last secret. With perfect play, X can win from the very first move. But not from the centre, and not from a corner!</source>
        <translation>Un dernier secret. Avec un jeu parfait, X peut gagner dès le premier coup. Mais pas depuis le centre, ni depuis un coin&#xa0;!</translation>
    </message>
    <message>
        <source>From there, a perfect O can hold a draw. Try the middle of a side.</source>
        <translation>De là, un O parfait tient le match nul. Essaie le milieu d’un côté.</translation>
    </message>
    <message>
        <source>Start in the middle of a side. Then push, and look for the trap.</source>
        <translation>Commence au milieu d’un côté. Puis pousse, et cherche le piège.</translation>
    </message>
    <message>
        <source>One threat can be blocked. Two at once cannot: that is a fork. Find the move that makes two threats.</source>
        <translation>Une menace se bloque. Deux à la fois, non&#xa0;: c’est une fourchette. Trouve le coup qui crée deux menaces.</translation>
    </message>
    <message>
        <source>That makes one threat at most, and O wins first, on c1.</source>
        <translation>Cela crée une menace au plus, et O gagne avant, en c1.</translation>
    </message>
    <message>
        <source>O could block only one of them. Take the other.</source>
        <translation>O n’a pu en bloquer qu’une. Prends l’autre.</translation>
    </message>
    <message>
        <source>Row 1 is blocked now. Look at column c.</source>
        <translation>La rangée 1 est bloquée. Regarde la colonne c.</translation>
    </message>
    <message>
        <source>Make three in a row with an empty square at each end.</source>
        <translation>Aligne trois pions, avec une case libre à chaque bout.</translation>
    </message>
    <message>
        <source>In Line choice three in a row wins, and a turn has two parts. First you place. The first mark may go anywhere: take C3.</source>
        <translation>À Choix de ligne, trois pions alignés gagnent, et un tour se joue en deux temps. D’abord, tu poses. Le premier pion va où tu veux&#xa0;: prends C3.</translation>
    </message>
    <message>
        <source>That would be allowed, but for now take the centre, C3.</source>
        <translation>Ce serait permis, mais pour l’instant prends le centre, C3.</translation>
    </message>
    <message>
        <source>Then you choose the row or column in which O must place. It need not touch your mark. Click the letter A.</source>
        <translation>Ensuite, tu choisis la rangée ou la colonne où O devra jouer. Elle n’a pas besoin de toucher ton pion. Clique sur la lettre A.</translation>
    </message>
    <message>
        <source>Any line would be allowed, but for now click A, below the board.</source>
        <translation>Toute ligne serait permise, mais pour l’instant clique sur A, sous la grille.</translation>
    </message>
    <message>
        <source>O had to place in column A, and has chosen row 2 for you. Place anywhere in it.</source>
        <translation>O a dû jouer dans la colonne A, et a choisi la rangée 2 pour toi. Poses-y ton pion où tu veux.</translation>
    </message>
    <message>
        <source>Place, then choose: that is every turn.</source>
        <translation>Poser, puis choisir&#xa0;: c’est ainsi à chaque tour.</translation>
    </message>
    <message>
        <source>O needs just one more square. You do not have to block it: choose a line that keeps O away from it.</source>
        <translation>Il ne manque plus qu’une case à O. Inutile de la bloquer&#xa0;: choisis une ligne qui l’en tient loin.</translation>
    </message>
    <message>
        <source>O needs C5, which lies in both column C and row 5. Choose any other line.</source>
        <translation>O a besoin de C5, qui est à la fois dans la colonne C et dans la rangée 5. Choisis une autre ligne.</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Finis la partie</translation>
    </message>
    <message>
        <source>Column D is full, so whichever line O chose, you would win in it. Finish the game.</source>
        <translation>La colonne D est pleine&#xa0;: quelle que soit la ligne choisie par O, tu y gagnes. Termine la partie.</translation>
    </message>
    <message>
        <source>Look for a square that completes three in a row.</source>
        <translation>Cherche une case qui aligne trois pions.</translation>
    </message>
    <message>
        <source>With three players the turns go X, O, triangle, and each chooses for the one who follows. You are X, and have placed. Choose row 6 for O.</source>
        <translation>À trois, l’ordre est X, O, triangle, et chacun choisit pour le suivant. Tu es X, et tu as déjà posé. Choisis la rangée 6 pour O.</translation>
    </message>
    <message>
        <source>Any line would be allowed, but for now click the number 6.</source>
        <translation>Toute ligne serait permise, mais pour l’instant clique sur le numéro 6.</translation>
    </message>
    <message>
        <source>Place next to your first mark</source>
        <translation>Joue à côté de ton premier pion</translation>
    </message>
    <message>
        <source>O chose column F for the triangle, and the triangle chose column D for you. Place next to your first mark.</source>
        <translation>O a choisi la colonne F pour le triangle, et le triangle a choisi la colonne D pour toi. Joue à côté de ton premier pion.</translation>
    </message>
    <message>
        <source>That is allowed, but marks that touch are closer to a run. Try D2, D3 or D4.</source>
        <translation>C’est permis, mais des pions qui se touchent s’alignent plus vite. Essaie D2, D3 ou D4.</translation>
    </message>
    <message>
        <source>You choose for O, but it is the triangle who chooses for you.</source>
        <translation>Tu choisis pour O, mais c’est le triangle qui choisit pour toi.</translation>
    </message>
    <message>
        <source>Choose a line in which O cannot win</source>
        <translation>Choisis une ligne où O ne gagne pas</translation>
    </message>
    <message>
        <source>O and the triangle each need one more square. Your choice binds only O. Choose a line in which O cannot win.</source>
        <translation>Il manque une case à O, et une au triangle. Ton choix ne vaut que pour O. Choisis une ligne où O ne peut pas gagner.</translation>
    </message>
    <message>
        <source>O would win on C6, which lies in column C and in row 6.</source>
        <translation>O gagnerait en C6, qui est dans la colonne C et dans la rangée 6.</translation>
    </message>
    <message>
        <source>Keeping the triangle from F3 is now up to O.</source>
        <translation>C’est maintenant à O de tenir le triangle loin de F3.</translation>
    </message>
    <message>
        <source>Take the triangle’s square</source>
        <translation>Prends la case du triangle</translation>
    </message>
    <message>
        <source>The triangle has F1 and F2. Which square would make three?</source>
        <translation>Le triangle a F1 et F2. Quelle case en ferait trois&#xa0;?</translation>
    </message>
    <message>
        <source>Guard the next player with your choice, and the other with your marks.</source>
        <translation>Freine le joueur suivant par ton choix, et l’autre par tes pions.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texte de la licence</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A game could not be saved anywhere, and will be lost. Quit anyway?</source>
        <translation>Une partie n’a pu être enregistrée nulle part et sera perdue. Quitter quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
</context>
<context>
    <name>MistakesCard</name>
    <message>
        <source>From your games</source>
        <translation>Tirés de tes parties</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message numerus="yes">
        <source>I kept %n move(s) for you to try again.</source>
        <translation>
            <numerusform>Je t’ai gardé %n coup à rejouer.</numerusform>
            <numerusform>Je t’ai gardé %n coups à rejouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have put them all right.</source>
        <translation>Tu les as tous corrigés.</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>See the review ›</source>
        <translation>Voir le bilan ›</translation>
    </message>
    <message>
        <source>See the review</source>
        <translation>Voir le bilan</translation>
    </message>
    <message>
        <source>A fine move</source>
        <translation>Un joli coup</translation>
    </message>
    <message>
        <source>Key moment</source>
        <translation>Moment clé</translation>
    </message>
    <message>
        <source>Looking back…</source>
        <translation>Je regarde…</translation>
    </message>
    <message>
        <source>Which moment was worth seeing?</source>
        <translation>Quel moment faut-il revoir&#xa0;?</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>La fin de la partie</translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Move &amp;Now</source>
        <translation>&amp;Jouer maintenant</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Prendre X</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Prendre O</translation>
    </message>
    <message>
        <source>Place Two More</source>
        <translation>En poser deux de plus</translation>
    </message>
    <message>
        <source>Choose Another Line</source>
        <translation>Choisir une autre ligne</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Paus&amp;e</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Aller au &amp;début</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Rec&amp;uler</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>A&amp;vancer</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Aller à la &amp;fin</translation>
    </message>
    <message>
        <source>Pre&amp;vious Variation</source>
        <translation>Variante &amp;précédente</translation>
    </message>
    <message>
        <source>Ne&amp;xt Variation</source>
        <translation>Variante &amp;suivante</translation>
    </message>
    <message>
        <source>Make &amp;Main Line</source>
        <translation>En faire la variante pr&amp;incipale</translation>
    </message>
    <message>
        <source>&amp;Delete Variation…</source>
        <translation>Suppri&amp;mer la variante…</translation>
    </message>
    <message numerus="yes">
        <source>Delete this variation of %n move(s)?</source>
        <translation>
            <numerusform>Supprimer cette variante de %n coup&#xa0;?</numerusform>
            <numerusform>Supprimer cette variante de %n coups&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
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
            <numerusform>%n commentaire</numerusform>
            <numerusform>%n commentaires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MyLevel</name>
    <message>
        <source>My level</source>
        <translation>Pour moi</translation>
    </message>
    <message>
        <source>Picks the robot that should give you an even game</source>
        <translation>Choisit le robot qui devrait être de ta force</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>column {letter}</source>
        <translation>colonne {letter}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>rangée {number}</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triangle</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Rusé</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>one star</source>
        <translation>une étoile</translation>
    </message>
    <message>
        <source>two stars</source>
        <translation>deux étoiles</translation>
    </message>
    <message>
        <source>three stars</source>
        <translation>trois étoiles</translation>
    </message>
    <message>
        <source>{rating} (provisional)</source>
        <translation>{rating} (provisoire)</translation>
    </message>
    <message>
        <source>{animal} (guest)</source>
        <translation>{animal} (invité·e)</translation>
    </message>
    <message>
        <source>A game is not rated after a hint, a move taken back against the computer or a substitution. Nor is one with helps or a guest, from a set-up position, against an outside engine, or played elsewhere.</source>
        <translation>Une partie n’est pas classée après un indice, un coup annulé contre l’ordi ou un remplacement. Pas plus qu’avec des aides ou une personne invitée, depuis une position composée, contre un moteur externe ou si elle a été jouée ailleurs.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Lièvre</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Doré</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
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
        <translation>{time} par tour</translation>
    </message>
    <message>
        <source>{player} chose {move}.</source>
        <translation>{player} a choisi la {move}.</translation>
    </message>
    <message>
        <source>{player} placed on {move}.</source>
        <translation>{player} a joué en {move}.</translation>
    </message>
    <message>
        <source>Five or more</source>
        <translation>Cinq ou plus</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Cinq tout juste</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes two open threes.</source>
        <translation>X ne peut pas jouer en {square}&#xa0;: cela fait deux trois ouverts.</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes two fours.</source>
        <translation>X ne peut pas jouer en {square}&#xa0;: cela fait deux quatre.</translation>
    </message>
    <message>
        <source>X may not play {square}: it makes six or more in a row.</source>
        <translation>X ne peut pas jouer en {square}&#xa0;: cela en aligne six ou plus.</translation>
    </message>
    <message>
        <source>Line choice</source>
        <translation>Choix de ligne</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>trois à la suite</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>quatre à la suite</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>cinq à la suite</translation>
    </message>
    <message>
        <source>{length} in a row</source>
        <translation>{length} à la suite</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>Chute de quatre</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Vanishing</source>
        <translation>Disparition</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Select a square first: click one, or use the arrow keys.</source>
        <translation>Sélectionne d’abord une case&#xa0;: clique, ou utilise les flèches.</translation>
    </message>
    <message>
        <source>Wait for {player} to move.</source>
        <translation>Patience&#xa0;: {player} doit jouer.</translation>
    </message>
    <message>
        <source>There is no {move} on this board.</source>
        <translation>Cette grille n’a pas de {move}.</translation>
    </message>
    <message>
        <source>Square {move} is taken.</source>
        <translation>La case {move} est prise.</translation>
    </message>
    <message>
        <source>{player} cannot play {move} now.</source>
        <translation>{player} ne peut pas jouer {move} maintenant.</translation>
    </message>
    <message>
        <source>{player} must play in {line}.</source>
        <translation>{player} doit jouer dans la {line}.</translation>
    </message>
    <message>
        <source>There is no room in {move}. Choose another line.</source>
        <translation>Plus de place dans la {move}. Choisis une autre ligne.</translation>
    </message>
    <message>
        <source>{player} must choose a line: click a letter or a number.</source>
        <translation>{player} doit choisir une ligne&#xa0;: clique sur une lettre ou un numéro.</translation>
    </message>
    <message>
        <source>{next} could win in any line, but may not see it.</source>
        <translation>{next} peut gagner dans toutes les lignes, mais peut ne pas le voir.</translation>
    </message>
    <message>
        <source>In a line with “!”, {next} would win.</source>
        <translation>Dans une ligne avec «&#xa0;!&#xa0;», {next} gagnerait.</translation>
    </message>
    <message>
        <source>In {lines}, {next} would win.</source>
        <translation>En {lines}, {next} gagnerait.</translation>
    </message>
    <message>
        <source>{player} must place a mark on a square.</source>
        <translation>{player} doit poser un pion sur une case.</translation>
    </message>
    <message>
        <source>{player}, choose a line for {next}</source>
        <translation>{player}, choisis une ligne pour {next}</translation>
    </message>
    <message>
        <source>{player}, place your mark in {line}</source>
        <translation>{player}, joue en {line}</translation>
    </message>
    <message>
        <source>{player}, place your mark</source>
        <translation>{player}, pose ton pion</translation>
    </message>
    <message>
        <source>Press Enter to choose {move}.</source>
        <translation>Appuie sur Entrée pour choisir la {move}.</translation>
    </message>
    <message>
        <source>You typed {text}. Finish with Enter, or press Esc.</source>
        <translation>Tu as tapé {text}. Termine par Entrée, ou appuie sur Échap.</translation>
    </message>
    <message>
        <source>You are exploring. Moves made here do not change the result.</source>
        <translation>Tu explores. Les coups joués ici ne changent pas le résultat.</translation>
    </message>
    <message>
        <source>You are looking back. Play from here, or go back to the game.</source>
        <translation>Tu regardes en arrière. Joue d’ici, ou reviens à la partie.</translation>
    </message>
    <message>
        <source>Click a square.</source>
        <translation>Clique sur une case.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Recherche d’un indice…</translation>
    </message>
    <message>
        <source>{line} is full.</source>
        <translation>La {line} est pleine.</translation>
    </message>
    <message>
        <source>Full lines cannot be chosen.</source>
        <translation>Les lignes pleines sont exclues.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>{player} moves next.</source>
        <translation>{player} joue ensuite.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>{mark} was placed on {square}.</source>
        <translation>{mark} a été posé en {square}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>End as a draw</source>
        <translation>Faire match nul</translation>
    </message>
    <message>
        <source>“!” is off now. Learn &gt; Show Threats brings it back.</source>
        <translation>Le «&#xa0;!&#xa0;» est caché. Apprendre &gt; Montrer les menaces le ramène.</translation>
    </message>
    <message>
        <source>A “!” warns where someone can win.</source>
        <translation>Un «&#xa0;!&#xa0;» signale où quelqu’un peut gagner.</translation>
    </message>
    <message>
        <source>Hide warnings</source>
        <translation>Cacher les alertes</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Voir les alertes</translation>
    </message>
    <message>
        <source>Quick, your time is nearly up!</source>
        <translation>Vite, ton temps est presque écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Take that back?</source>
        <translation>Tu changes d’avis&#xa0;?</translation>
    </message>
    <message>
        <source>Choose {line} instead</source>
        <translation>Plutôt la {line}</translation>
    </message>
    <message>
        <source>Choose a side first.</source>
        <translation>Choisis d’abord un camp.</translation>
    </message>
    <message>
        <source>Select a square first with the arrow keys, or click one.</source>
        <translation>Choisis d’abord une case avec les flèches, ou clique sur une case.</translation>
    </message>
    <message>
        <source>{move} is selected. Press Enter to place.</source>
        <translation>Tu as choisi {move}. Appuie sur Entrée pour poser.</translation>
    </message>
    <message>
        <source>{move} is selected. Click it again, or press Place.</source>
        <translation>Tu as choisi {move}. Reclique dessus, ou appuie sur Poser.</translation>
    </message>
    <message>
        <source>Nobody can win any more.</source>
        <translation>Plus personne ne peut gagner.</translation>
    </message>
    <message>
        <source>Click a column.</source>
        <translation>Clique sur une colonne.</translation>
    </message>
    <message>
        <source>Click a column, then Place.</source>
        <translation>Clique sur une colonne, puis sur Poser.</translation>
    </message>
    <message>
        <source>Click a crossing.</source>
        <translation>Clique sur un croisement.</translation>
    </message>
    <message>
        <source>Click a crossing, then Place.</source>
        <translation>Clique sur un croisement, puis sur Poser.</translation>
    </message>
    <message>
        <source>Click a square, then Place.</source>
        <translation>Clique sur une case, puis sur Poser.</translation>
    </message>
    <message>
        <source>Then the clock starts.</source>
        <translation>Ensuite, la pendule démarre.</translation>
    </message>
    <message>
        <source>This game can no longer earn the star.</source>
        <translation>Cette partie ne rapporte plus l’étoile.</translation>
    </message>
    <message>
        <source>W, L: a proven win or loss, and the moves to go. %: an estimate.</source>
        <translation>V, D&#xa0;: victoire ou défaite sûre, et en combien de coups. %&#xa0;: estimation.</translation>
    </message>
    <message>
        <source>Click or type a letter or a number.</source>
        <translation>Clique ou tape une lettre ou un numéro.</translation>
    </message>
    <message>
        <source>The computer plays for {player}…</source>
        <translation>L’ordinateur joue pour {player}…</translation>
    </message>
    <message>
        <source>{player} is choosing a line…</source>
        <translation>{player} choisit une ligne…</translation>
    </message>
    <message>
        <source>{player} is thinking…</source>
        <translation>{player} réfléchit…</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Vas-y, joue</translation>
    </message>
    <message>
        <source>{x} plays X, and {o} plays O.</source>
        <translation>{x} joue X et {o} joue O.</translation>
    </message>
    <message>
        <source>The first marks are dealt. {player} starts, as {mark}.</source>
        <translation>Les premiers pions sont posés. {player} commence, avec {mark}.</translation>
    </message>
    <message>
        <source>{player} starts, as {mark}.</source>
        <translation>{player} commence, avec {mark}.</translation>
    </message>
    <message>
        <source>{player}, drop a piece</source>
        <translation>{player}, lâche un pion</translation>
    </message>
    <message>
        <source>That column is full. Try another one.</source>
        <translation>Cette colonne est pleine. Prends-en une autre.</translation>
    </message>
    <message>
        <source>A piece on {move} would fall further.</source>
        <translation>Un pion en {move} tomberait plus bas.</translation>
    </message>
    <message>
        <source>Choose a column: click it, or type its letter.</source>
        <translation>Choisis une colonne&#xa0;: clique dessus, ou tape sa lettre.</translation>
    </message>
    <message>
        <source>{next} could win on top anywhere, but may not see it.</source>
        <translation>{next} peut gagner par-dessus partout, mais peut ne pas le voir.</translation>
    </message>
    <message>
        <source>In column {lines}, {next} would win on top.</source>
        <translation>En colonne {lines}, {next} gagnerait par-dessus.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>{player} would finish here.</source>
        <translation>{player} gagnerait ici.</translation>
    </message>
    <message>
        <source>A fine move.</source>
        <translation>Un joli coup.</translation>
    </message>
    <message>
        <source>After this, the next player could win.</source>
        <translation>Après cela, le joueur suivant pourrait gagner.</translation>
    </message>
    <message>
        <source>The next player could win in this line.</source>
        <translation>Le joueur suivant pourrait gagner dans cette ligne.</translation>
    </message>
    <message>
        <source>A winning square for {player}.</source>
        <translation>Une case gagnante pour {player}.</translation>
    </message>
    <message>
        <source>This line was safe to give.</source>
        <translation>Cette ligne était sûre.</translation>
    </message>
    <message>
        <source>In this line {player} could win on {square}.</source>
        <translation>Dans cette ligne, {player} pouvait gagner en {square}.</translation>
    </message>
    <message>
        <source>Step {number} of the line, for {player}.</source>
        <translation>Étape {number} de la suite, pour {player}.</translation>
    </message>
    <message>
        <source>Label {label}.</source>
        <translation>Repère {label}.</translation>
    </message>
    <message>
        <source>Branch {letter}.</source>
        <translation>Variante {letter}.</translation>
    </message>
    <message>
        <source>The better move.</source>
        <translation>Un meilleur coup.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Une erreur.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>There is no text to paste. Copy a game or its moves first.</source>
        <translation>Il n’y a pas de texte à coller. Copie d’abord une partie ou ses coups.</translation>
    </message>
    <message>
        <source>The game cannot be opened.

{why}</source>
        <translation>Impossible d’ouvrir la partie.

{why}</translation>
    </message>
    <message numerus="yes">
        <source>{why}

Open the %n move(s) that could be read?</source>
        <translation>
            <numerusform>{why}

%n coup a pu être lu. L’ouvrir&#xa0;?</numerusform>
            <numerusform>{why}

%n coups ont pu être lus. Les ouvrir&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Départ rapide</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Deux à la fois</translation>
    </message>
    <message>
        <source>Three at once</source>
        <translation>Trois à la fois</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Winner stays on</source>
        <translation>Qui gagne reste</translation>
    </message>
    <message>
        <source>Everyone plays everyone</source>
        <translation>Chacun contre chacun</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Troisième</translation>
    </message>
    <message>
        <source>Wins that take the match</source>
        <translation>Victoires pour gagner le match</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>First to {wins}</source>
        <translation>Jusqu’à {wins}</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Grille vide</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Even start</source>
        <translation>Départ égal</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Add another robot</source>
        <translation>Ajouter un robot</translation>
    </message>
    <message>
        <source>One places three marks, and the other picks a side.</source>
        <translation>On pose trois pions, et l’autre choisit son camp.</translation>
    </message>
    <message>
        <source>A quick start deals a third of the board, so the game is shorter.</source>
        <translation>Le départ rapide remplit un tiers de la grille&#xa0;: la partie est plus courte.</translation>
    </message>
    <message>
        <source>A few marks are dealt, so that starting is no gift.</source>
        <translation>Quelques pions sont déjà posés&#xa0;: commencer n’est plus un cadeau.</translation>
    </message>
    <message>
        <source>On an empty board, whoever starts can force a win.</source>
        <translation>Sur une grille vide, qui commence peut gagner à coup sûr.</translation>
    </message>
    <message>
        <source>The game begins with no marks on the board.</source>
        <translation>La partie commence sans pion sur la grille.</translation>
    </message>
    <message>
        <source>My level starts easy, and rises as you beat robots.</source>
        <translation>«&#xa0;Pour moi&#xa0;» commence doucement, et monte quand tu bats des robots.</translation>
    </message>
    <message>
        <source>For these rules, robots borrow their ratings from {game}.</source>
        <translation>Avec ces règles, les robots empruntent leurs cotes à {game}.</translation>
    </message>
    <message>
        <source>Play as many games as you like.</source>
        <translation>Joue autant de parties que tu veux.</translation>
    </message>
    <message>
        <source>The first to score {wins} takes the match.</source>
        <translation>Qui arrive d’abord à {wins} remporte le match.</translation>
    </message>
    <message>
        <source>Once all have played, whoever leads with {wins} or more wins.</source>
        <translation>Quand tous ont joué, qui mène avec {wins} ou plus gagne.</translation>
    </message>
    <message>
        <source>Whoever wins plays the next in the queue.</source>
        <translation>Qui gagne affronte la personne suivante.</translation>
    </message>
    <message>
        <source>The players change after every game, until all have met.</source>
        <translation>On change après chaque partie, jusqu’à ce que tous se soient affrontés.</translation>
    </message>
    <message>
        <source>Take all the time you need.</source>
        <translation>Prends tout ton temps.</translation>
    </message>
    <message>
        <source>Each turn may take {time}.</source>
        <translation>Chaque tour peut durer {time}.</translation>
    </message>
    <message>
        <source>Each has {time} for the game, and gains {more} a turn.</source>
        <translation>Chacun a {time} pour la partie, et gagne {more} par tour.</translation>
    </message>
    <message>
        <source>Each has {time} for the whole game.</source>
        <translation>Chacun a {time} pour toute la partie.</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Ton jeu à toi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Guest</source>
        <translation>Invité·e</translation>
    </message>
    <message>
        <source>One more player, with no name needed</source>
        <translation>Une personne de plus, sans donner de nom</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Computer: {name}</source>
        <translation>Ordi&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Play against the computer</source>
        <translation>Jouer contre l’ordi</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>PickGameDialog</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir une partie</translation>
    </message>
    <message numerus="yes">
        <source>This library is split by opening into %n game(s).</source>
        <translation>
            <numerusform>Cette bibliothèque est divisée par ouverture en %n partie.</numerusform>
            <numerusform>Cette bibliothèque est divisée par ouverture en %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Il y a %n partie ici.</numerusform>
            <numerusform>Il y a %n parties ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Joueurs…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
    <message>
        <source>Name, colour and helps…</source>
        <translation>Nom, couleur et aides…</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Laisser jouer l’ordi</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Reprendre la place</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Prendre la place</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>A guest has been learning here ({earned}). Was that {player}?</source>
        <translation>Un invité a appris ici ({earned}). Était-ce {player} ?</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Choisis une tête</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Choisis une couleur</translation>
    </message>
    <message>
        <source>Sees where someone could win</source>
        <translation>Voit où quelqu’un pourrait gagner</translation>
    </message>
    <message>
        <source>May ask for hints, when the others may not</source>
        <translation>A droit aux indices, même si les autres non</translation>
    </message>
    <message>
        <source>Has twice the time on the clock</source>
        <translation>A deux fois plus de temps</translation>
    </message>
    <message>
        <source>A little help, for a younger player</source>
        <translation>Un coup de pouce pour les plus jeunes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Écris d’abord un nom.</translation>
    </message>
    <message>
        <source>{name} was removed. Bring them back, with their games and stars?</source>
        <translation>{name} ne fait plus partie des joueurs. Faire revenir cette personne, avec ses parties et ses étoiles ?</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Faire revenir</translation>
    </message>
    <message>
        <source>Add a new player</source>
        <translation>Ajouter un autre joueur</translation>
    </message>
    <message>
        <source>Someone has this face</source>
        <translation>Quelqu’un a déjà cette tête</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Fusionner avec…</translation>
    </message>
    <message>
        <source>For one person who has two names</source>
        <translation>Pour une personne qui a deux noms</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Faire revenir…</translation>
    </message>
    <message>
        <source>Nobody is saved yet.</source>
        <translation>Personne n’est encore enregistré.</translation>
    </message>
    <message>
        <source>{source} and {into} are both in the match on the board.</source>
        <translation>{source} et {into} jouent dans le match en cours.</translation>
    </message>
    <message>
        <source>All the games of {source} will count for {into}. This cannot be undone.</source>
        <translation>Toutes les parties jouées par {source} compteront pour {into}. On ne pourra pas annuler.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Remove {name} from the players? Their games and stars are kept, and Bring back undoes this.</source>
        <translation>Retirer {name} des joueurs ? Ses parties et ses étoiles sont gardées, et « Faire revenir » annule ce retrait.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>Restart</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>{stars} of {count} stars</source>
        <translation>Étoiles&#xa0;: {stars} sur {count}</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Réussi&#xa0;!</translation>
    </message>
    <message>
        <source>The stars that you can still earn</source>
        <translation>Les étoiles que tu peux encore gagner</translation>
    </message>
    <message>
        <source>to win</source>
        <extracomment>Follows a row of stars.</extracomment>
        <translation>en jeu</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Défi précédent</translation>
    </message>
    <message>
        <source>See the lesson</source>
        <translation>Voir la leçon</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Défi {number} sur {count}</translation>
    </message>
    <message>
        <source>Hint: one of these is right: {moves}.</source>
        <translation>Indice&#xa0;: un de ces coups est bon&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>Tirés de tes parties</translation>
    </message>
    <message>
        <source>Solve it to start a streak!</source>
        <translation>Résous-le pour lancer une série&#xa0;!</translation>
    </message>
    <message>
        <source>You are {mark}, and {rival} is close to winning. Can you stop that?</source>
        <translation>Tu es {mark}, et {rival} va bientôt gagner. Peux-tu l’en empêcher&#xa0;?</translation>
    </message>
    <message>
        <source>You are {mark}, and you can win right now. Can you see where?</source>
        <translation>Tu es {mark}, et tu peux gagner tout de suite. Vois-tu où&#xa0;?</translation>
    </message>
    <message>
        <source>You are {mark}, and you can win whatever {rival} does. Can you see how?</source>
        <translation>Tu es {mark}, et tu peux gagner quoi que fasse {rival}. Vois-tu comment&#xa0;?</translation>
    </message>
    <message>
        <source>That is the way!</source>
        <translation>C’est ça&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite. Have another go!</source>
        <translation>Pas tout à fait. Réessaie&#xa0;!</translation>
    </message>
    <message>
        <source>You stopped {rival} in time.</source>
        <translation>Tu as arrêté {rival} à temps.</translation>
    </message>
    <message>
        <source>You found the win.</source>
        <translation>Tu as trouvé la victoire.</translation>
    </message>
    <message>
        <source>You got there! Solve it again for more stars.</source>
        <translation>Tu as réussi&#xa0;! Refais-le pour gagner plus d’étoiles.</translation>
    </message>
    <message>
        <source>All by yourself, and without a slip!</source>
        <translation>Sans aide et sans faute&#xa0;!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>{mark} to play: stop {rival} from winning</source>
        <translation>{mark} joue&#xa0;: empêche {rival} de gagner</translation>
    </message>
    <message numerus="yes">
        <source>{mark} to play: win in %n move(s)</source>
        <translation>
            <numerusform>{mark} joue&#xa0;: gagne en %n coup</numerusform>
            <numerusform>{mark} joue&#xa0;: gagne en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not stop the win.</source>
        <translation>Cela n’empêche pas la victoire.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Essaie un autre coup.</translation>
    </message>
    <message>
        <source>Right. Go on!</source>
        <translation>C’est ça. Continue&#xa0;!</translation>
    </message>
    <message>
        <source>That could not be proved to work. Try another move.</source>
        <translation>Impossible de prouver que ça marche. Essaie un autre coup.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>Do it alone to earn its stars.</source>
        <translation>Réussis sans aide pour gagner ses étoiles.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Vérification de ton coup…</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Autre indice</translation>
    </message>
    <message>
        <source>That misses the win.</source>
        <translation>Là, tu rates la victoire.</translation>
    </message>
    <message>
        <source>The numbers show what follows.</source>
        <translation>Les numéros montrent la suite.</translation>
    </message>
    <message>
        <source>That wins too, but there is a quicker way.</source>
        <translation>Cela gagne aussi, mais il y a plus rapide.</translation>
    </message>
</context>
<context>
    <name>QuickStart</name>
    <message>
        <source>Quick start</source>
        <translation>Départ rapide</translation>
    </message>
    <message>
        <source>A third of the board is dealt, for a shorter game</source>
        <translation>Un tiers de la grille est déjà rempli, pour une partie plus courte</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>The robots’ ratings are for three stars.</source>
        <translation>Les cotes des robots valent pour trois étoiles.</translation>
    </message>
    <message>
        <source>Ratings in {game}</source>
        <translation>Cotes en {game}</translation>
    </message>
    <message>
        <source>The robots were not measured here, so they have their ratings in {game}.</source>
        <translation>Les robots n’ont pas été mesurés ici&#xa0;: ils gardent leurs cotes de {game}.</translation>
    </message>
    <message>
        <source>Games with an outside engine are not rated.</source>
        <translation>Les parties avec un moteur externe ne sont pas classées.</translation>
    </message>
    <message>
        <source>{name} always has a rating of {rating} in {game}, at three stars.</source>
        <translation>À trois étoiles, {name} a toujours une cote de {rating} en {game}.</translation>
    </message>
    <message>
        <source>Add yourself as a player to get a rating.</source>
        <translation>Ajoute-toi comme joueur pour avoir une cote.</translation>
    </message>
    <message>
        <source>{name} plays with helps, and games with helps are not rated.</source>
        <translation>{name} joue avec des aides, et ces parties ne sont pas classées.</translation>
    </message>
    <message>
        <source>{name} has no rating yet. Play a robot without hints or Undo to get one.</source>
        <translation>{name} n’a pas encore de cote. Pour en avoir une, joue contre un robot sans indice et sans annuler.</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message numerus="yes">
        <source>{name} went from {first} to {last} in %n game(s).</source>
        <translation>
            <numerusform>La cote de {name} est passée de {first} à {last} en %n partie.</numerusform>
            <numerusform>La cote de {name} est passée de {first} à {last} en %n parties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>{winner} found the gap</source>
        <translation>{winner} a trouvé la faille</translation>
    </message>
    <message>
        <source>{player} could have blocked it on {instead}.</source>
        <translation>{player} aurait pu bloquer en {instead}.</translation>
    </message>
    <message>
        <source>{player} could not stop it</source>
        <translation>{player} n’y pouvait rien</translation>
    </message>
    <message>
        <source>After any move, {winner} could win.</source>
        <translation>Après n’importe quel coup, {winner} pouvait gagner.</translation>
    </message>
    <message>
        <source>After it, {winner} could win on {square}.</source>
        <translation>Ensuite, {winner} pouvait gagner en {square}.</translation>
    </message>
    <message>
        <source>{move} decided it</source>
        <translation>Le coup décisif&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{winner} had two ways to win</source>
        <translation>{winner} avait deux façons de gagner</translation>
    </message>
    <message>
        <source>{player} could not block both {squares}.</source>
        <translation>{player} ne pouvait pas bloquer à la fois {squares}.</translation>
    </message>
    <message>
        <source>{winner} had many ways to win</source>
        <translation>{winner} avait plein de façons de gagner</translation>
    </message>
    <message>
        <source>{squares} were too many to block.</source>
        <translation>{squares}&#xa0;: c’était trop à bloquer.</translation>
    </message>
    <message>
        <source>{player} was not allowed to block</source>
        <translation>{player} n’avait pas le droit de bloquer</translation>
    </message>
    <message>
        <source>The rules kept {player} off {square}, so {winner} won there.</source>
        <translation>Les règles interdisaient {square} à {player}, et {winner} y a gagné.</translation>
    </message>
    <message>
        <source>{player} had no safe line left</source>
        <translation>{player} n’avait plus de ligne sûre</translation>
    </message>
    <message>
        <source>Every line with room had a winning square for {winner}.</source>
        <translation>Chaque ligne libre avait une case gagnante pour {winner}.</translation>
    </message>
    <message>
        <source>The lines with a tick were safe to give.</source>
        <translation>Les lignes cochées étaient sûres.</translation>
    </message>
    <message>
        <source>It was safe to give {instead}.</source>
        <translation>Sans risque&#xa0;: {instead}.</translation>
    </message>
    <message>
        <source>{winner} needed {square}.</source>
        <translation>{winner} avait besoin de {square}.</translation>
    </message>
    <message>
        <source>{move} gave it away</source>
        <translation>{move}&#xa0;: un cadeau</translation>
    </message>
    <message>
        <source>{winner} took the chance</source>
        <translation>{winner} a saisi sa chance</translation>
    </message>
    <message>
        <source>{player} could have won first, on {wins}.</source>
        <translation>{player} aurait pu gagner avant, en {wins}.</translation>
    </message>
    <message>
        <source>{winner} won along a row</source>
        <translation>{winner} a gagné sur une rangée</translation>
    </message>
    <message>
        <source>{winner} won in a column</source>
        <translation>{winner} a gagné sur une colonne</translation>
    </message>
    <message>
        <source>{winner} won on a diagonal</source>
        <translation>{winner} a gagné en diagonale</translation>
    </message>
    <message>
        <source>The clock decided it</source>
        <translation>Le chrono a tranché</translation>
    </message>
    <message>
        <source>The game ended early</source>
        <translation>La partie a fini plus tôt</translation>
    </message>
    <message>
        <source>A rule decided it</source>
        <translation>Une règle a tranché</translation>
    </message>
    <message>
        <source>An even game</source>
        <translation>Une partie équilibrée</translation>
    </message>
    <message>
        <source>{player} had to block on {instead}.</source>
        <translation>{player} devait bloquer en {instead}.</translation>
    </message>
    <message>
        <source>{winner} landed on top</source>
        <translation>{winner} a joué par-dessus</translation>
    </message>
    <message>
        <source>{player} dropped on {move}, right under {square}.</source>
        <translation>{player} a joué en {move}, juste sous {square}.</translation>
    </message>
    <message>
        <source>{player} ran out of safe columns</source>
        <translation>{player} n’avait plus de colonne sûre</translation>
    </message>
    <message>
        <source>Wherever {player} dropped, {winner} could win on top.</source>
        <translation>Où que joue {player}, {winner} pouvait gagner par-dessus.</translation>
    </message>
    <message>
        <source>{winner} had one threat above another</source>
        <translation>{winner} avait deux menaces l’une sur l’autre</translation>
    </message>
    <message>
        <source>Blocking the lower square opens the one above it.</source>
        <translation>Bloquer la case du bas ouvre celle du dessus.</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Game {number} is cut short. {why}</source>
        <translation>La partie {number} est incomplète. {why}</translation>
    </message>
    <message>
        <source>Game {number} is left out. {why}</source>
        <translation>La partie {number} est laissée de côté. {why}</translation>
    </message>
    <message>
        <source>move {number} is out of turn</source>
        <translation>le coup {number} est joué par le mauvais joueur</translation>
    </message>
    <message>
        <source>a board of {columns}×{rows} is over the limit of {limit}</source>
        <translation>une grille de {columns}×{rows} dépasse la limite de {limit}</translation>
    </message>
    <message>
        <source>a board of {columns}×{rows} is under the minimum of {limit}</source>
        <translation>une grille de {columns}×{rows} est sous le minimum de {limit}</translation>
    </message>
    <message>
        <source>the target is {target}, but must be from {low} to {high}</source>
        <translation>la longueur à aligner est {target}, mais doit aller de {low} à {high}</translation>
    </message>
    <message>
        <source>the number of players is {count}, but must be 2 or 3</source>
        <translation>le nombre de joueurs est {count}, mais doit être 2 ou 3</translation>
    </message>
    <message>
        <source>“{name}” is not played on this board, or by this many</source>
        <translation>«&#xa0;{name}&#xa0;» ne se joue pas sur cette grille, ou pas à autant de joueurs</translation>
    </message>
    <message>
        <source>“{name}” needs two-player Classic with a target of five</source>
        <translation>«&#xa0;{name}&#xa0;» demande le jeu Classique à deux, avec cinq pions à aligner</translation>
    </message>
    <message>
        <source>{format} has no way to record a position that was set up</source>
        <translation>{format} ne peut pas noter une position mise en place</translation>
    </message>
    <message>
        <source>{format} has no way to record a game of {kind}</source>
        <translation>{format} ne peut pas enregistrer une partie de {kind}</translation>
    </message>
    <message>
        <source>{format} has no way to record a third player</source>
        <translation>{format} ne peut pas noter un troisième joueur</translation>
    </message>
    <message>
        <source>move {number}, “{move}”, is not a square or a line</source>
        <translation>le coup {number}, «&#xa0;{move}&#xa0;», n’est ni une case ni une ligne</translation>
    </message>
    <message>
        <source>move {number}, {move}, comes after the end of the game</source>
        <translation>le coup {number}, {move}, vient après la fin de la partie</translation>
    </message>
    <message>
        <source>move {number}, {move}, is off the board</source>
        <translation>le coup {number}, {move}, est hors de la grille</translation>
    </message>
    <message>
        <source>move {number}, {move}, is on a taken square</source>
        <translation>le coup {number}, {move}, est sur une case prise</translation>
    </message>
    <message>
        <source>move {number}, {move}, is outside the chosen line</source>
        <translation>le coup {number}, {move}, est hors de la ligne choisie</translation>
    </message>
    <message>
        <source>move {number}, {move}, chooses a full line</source>
        <translation>le coup {number}, {move}, choisit une ligne pleine</translation>
    </message>
    <message>
        <source>move {number}, {move}, should choose a row or a column</source>
        <translation>le coup {number}, {move}, devrait choisir une rangée ou une colonne</translation>
    </message>
    <message>
        <source>move {number}, {move}, should place a mark</source>
        <translation>le coup {number}, {move}, devrait poser un pion</translation>
    </message>
    <message>
        <source>move {number}, {move}, is forbidden to X in renju</source>
        <translation>le coup {number}, {move}, est interdit à X au renju</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in the wrong small board</source>
        <translation>le coup {number}, {move}, est dans la mauvaise petite grille</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in a won or full small board</source>
        <translation>le coup {number}, {move}, est dans une petite grille gagnée ou pleine</translation>
    </message>
    <message>
        <source>move {number}, {move}, is in a full column</source>
        <translation>le coup {number}, {move}, est dans une colonne pleine</translation>
    </message>
    <message>
        <source>move {number}, {move}, has an empty square below it</source>
        <translation>le coup {number}, {move}, est au-dessus d’une case libre</translation>
    </message>
    <message>
        <source>Some text could not be read as Unicode, so names or comments may be wrong.</source>
        <translation>Une partie du texte n’a pas pu être lue en Unicode&#xa0;: des noms ou des commentaires peuvent être faux.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>le contenu est vide</translation>
    </message>
    <message>
        <source>its brackets are nested too deeply</source>
        <translation>il y a trop de parenthèses imbriquées</translation>
    </message>
    <message>
        <source>The file had small slips in it, which were mended.</source>
        <translation>Le fichier avait de petites erreurs, qui ont été corrigées.</translation>
    </message>
    <message>
        <source>the text is not valid JSON</source>
        <translation>le texte n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>{file}, {place}: {cause}.</source>
        <translation>{file}, {place}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{place}: {cause}.</source>
        <translation>{place}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{cause}.</source>
        <translation>{cause}.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>access is not allowed</source>
        <translation>l’accès est refusé</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>le fichier s’arrête trop tôt</translation>
    </message>
    <message>
        <source>it is larger than the limit of {limit} MB</source>
        <translation>la taille dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} moves</source>
        <translation>la limite de {limit} coups est dépassée</translation>
    </message>
    <message>
        <source>it has more than the limit of {limit} games</source>
        <translation>la limite de {limit} parties est dépassée</translation>
    </message>
    <message>
        <source>A list of moves</source>
        <translation>Une liste de coups</translation>
    </message>
    <message>
        <source>it holds no game in a format that TicTac reads</source>
        <translation>il ne contient aucune partie dans un format que TicTac sait lire</translation>
    </message>
    <message>
        <source>this list of moves does not say which rules it follows</source>
        <translation>cette liste de coups ne dit pas quelles règles elle suit</translation>
    </message>
    <message>
        <source>it is not a TicTac game</source>
        <translation>ce n’est pas une partie TicTac</translation>
    </message>
    <message>
        <source>it was saved by a newer version of TicTac</source>
        <translation>cela a été enregistré par une version plus récente de TicTac</translation>
    </message>
    <message>
        <source>it does not give the rules of a game</source>
        <translation>les règles du jeu ne sont pas indiquées</translation>
    </message>
    <message>
        <source>the rules name two different games</source>
        <translation>les règles nomment deux jeux différents</translation>
    </message>
    <message>
        <source>TicTac does not know the game “{name}”</source>
        <translation>TicTac ne connaît pas le jeu «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>TicTac does not know the rule “{name}”</source>
        <translation>TicTac ne connaît pas la règle «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>a whole number is needed</source>
        <translation>il faut un nombre entier</translation>
    </message>
    <message>
        <source>true or false is needed</source>
        <translation>il faut true ou false</translation>
    </message>
    <message>
        <source>TicTac does not know “{name}”, and left it out.</source>
        <translation>TicTac ne connaît pas «&#xa0;{name}&#xa0;» et l’a laissé de côté.</translation>
    </message>
    <message>
        <source>this value is not valid</source>
        <translation>cette valeur n’est pas valide</translation>
    </message>
    <message>
        <source>at “{name}”</source>
        <translation>à «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>PSQ records five in a row only, and this target is {target}</source>
        <translation>PSQ ne note que le cinq à la suite, et ici il faut en aligner {target}</translation>
    </message>
    <message>
        <source>“{text}” is not a move</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un coup</translation>
    </message>
    <message>
        <source>it is not text, so it is not a game record</source>
        <translation>ce n’est pas du texte, donc pas une partie</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>you do not have permission to read it</source>
        <translation>tu n’as pas le droit de le lire</translation>
    </message>
    <message>
        <source>it cannot be read ({reason})</source>
        <translation>lecture impossible ({reason})</translation>
    </message>
    <message>
        <source>“{value}” is not a valid value for {name}</source>
        <translation>«&#xa0;{value}&#xa0;» n’est pas une valeur valide pour {name}</translation>
    </message>
    <message>
        <source>“{text}” does not belong here</source>
        <translation>«&#xa0;{text}&#xa0;» n’a pas sa place ici</translation>
    </message>
    <message>
        <source>it sets up a position in which both players have won</source>
        <translation>dans cette position, les deux joueurs ont gagné</translation>
    </message>
    <message>
        <source>it sets up a position that taking turns cannot reach</source>
        <translation>cette position ne peut pas s’obtenir en jouant à tour de rôle</translation>
    </message>
    <message>
        <source>Marks that the file sets up are shown as moves in turn.</source>
        <translation>Les pions déjà placés par le fichier sont montrés comme des coups joués à tour de rôle.</translation>
    </message>
    <message>
        <source>it has far more parts than any game needs</source>
        <translation>il y a bien plus d’éléments qu’il n’en faut pour une partie</translation>
    </message>
    <message>
        <source>“{text}” was not read as moves.</source>
        <translation>«&#xa0;{text}&#xa0;» n’a pas été lu comme des coups.</translation>
    </message>
    <message>
        <source>there is a pass after move {number}, and TicTac has no passes</source>
        <translation>quelqu’un passe après le coup {number}, et on ne peut pas passer dans TicTac</translation>
    </message>
    <message>
        <source>the number {number} is out of step, so a move is missing or extra</source>
        <translation>le numéro {number} ne suit pas l’ordre, il y a donc un coup en moins ou en trop</translation>
    </message>
    <message>
        <source>The file says “{result}”, but the board decides.</source>
        <translation>Le fichier indique «&#xa0;{result}&#xa0;», mais c’est le plateau qui décide.</translation>
    </message>
    <message>
        <source>The result “{result}” is not clear, and was left out.</source>
        <translation>Le résultat «&#xa0;{result}&#xa0;» n’est pas clair et a été ignoré.</translation>
    </message>
    <message>
        <source>A foul by X is shown as ×, and loses the game.</source>
        <translation>Un coup interdit de X est marqué × et perd la partie.</translation>
    </message>
    <message>
        <source>Six in a row did not win, so the game was read as Exactly five.</source>
        <translation>Six pions alignés n’ont pas gagné&#xa0;: la partie a donc été lue comme Cinq tout juste.</translation>
    </message>
    <message>
        <source>the link does not hold the moves. Download the game, and open that file</source>
        <translation>le lien ne contient pas les coups. Télécharge la partie, puis ouvre ce fichier</translation>
    </message>
    <message>
        <source>the link is damaged</source>
        <translation>le lien est endommagé</translation>
    </message>
    <message>
        <source>it is a record of another game than five in a row</source>
        <translation>c’est un autre jeu que le cinq en ligne</translation>
    </message>
    <message>
        <source>The moves do not end with the result, so some may be missing.</source>
        <translation>Les coups ne se terminent pas par le résultat&#xa0;: il en manque peut-être.</translation>
    </message>
    <message>
        <source>it is from a newer RenLib than TicTac can read</source>
        <translation>il vient d’un RenLib trop récent pour TicTac</translation>
    </message>
    <message>
        <source>Some variations were cut short. {why}</source>
        <translation>Certaines variantes sont incomplètes. {why}</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
    <message>
        <source>byte {number}</source>
        <translation>octet {number}</translation>
    </message>
    <message>
        <source>it has no games in it</source>
        <translation>il ne contient aucune partie</translation>
    </message>
    <message>
        <source>the text is not valid XML</source>
        <translation>le texte n’est pas du XML valide</translation>
    </message>
    <message>
        <source>it is not clear which move this variation replaces</source>
        <translation>on ne sait pas quel coup cette variante remplace</translation>
    </message>
    <message>
        <source>it is not clear whether moves or a remark follow “{text}”</source>
        <translation>on ne sait pas si «&#xa0;{text}&#xa0;» est suivi de coups ou d’une remarque</translation>
    </message>
    <message>
        <source>Moves in brackets were read as variations.</source>
        <translation>Les coups entre parenthèses ont été lus comme des variantes.</translation>
    </message>
    <message>
        <source>The lines were read as one game.</source>
        <translation>Les lignes ont été lues comme une seule partie.</translation>
    </message>
    <message>
        <source>The lines may be one game, which comes first, or a game each.</source>
        <translation>Les lignes peuvent former une seule partie, qui vient en premier, ou une partie chacune.</translation>
    </message>
    <message>
        <source>this line is too long to be a list of moves</source>
        <translation>cette ligne est trop longue pour être une liste de coups</translation>
    </message>
    <message>
        <source>TicTac does not play “{name}”, so the result may be wrong.</source>
        <translation>TicTac ne joue pas à «&#xa0;{name}&#xa0;»&#xa0;: le résultat peut donc être faux.</translation>
    </message>
    <message>
        <source>The digits were read as columns, with 1 for a.</source>
        <translation>Les chiffres ont été lus comme des colonnes, avec 1 pour a.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Well found, {player}!</source>
        <translation>Bien vu, {player}&#xa0;!</translation>
    </message>
    <message>
        <source>With perfect play, {rival} still wins.</source>
        <translation>Sans erreur, {rival} gagne quand même.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>Mieux&#xa0;: {move}</translation>
    </message>
    <message>
        <source>{count} lines</source>
        <translation>{count} lignes</translation>
    </message>
    <message>
        <source>a threat</source>
        <translation>une menace</translation>
    </message>
    <message>
        <source>two threats</source>
        <translation>deux menaces</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>un trois ouvert</translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>deux trois ouverts</translation>
    </message>
    <message>
        <source>a four-three</source>
        <translation>un quatre-trois</translation>
    </message>
    <message>
        <source>a run of fours</source>
        <translation>une chaîne de quatre</translation>
    </message>
    <message>
        <source>a run of threats</source>
        <translation>une chaîne de menaces</translation>
    </message>
    <message>
        <source>a trap</source>
        <translation>un piège</translation>
    </message>
    <message>
        <source>several threats</source>
        <translation>plusieurs menaces</translation>
    </message>
    <message>
        <source>{player} could have made {shape}</source>
        <translation>{player} pouvait créer {shape}</translation>
    </message>
    <message>
        <source>{player} did not use an open three</source>
        <translation>{player} a oublié son trois ouvert</translation>
    </message>
    <message>
        <source>{player} missed the quickest win</source>
        <translation>{player} a raté le gain le plus rapide</translation>
    </message>
    <message>
        <source>{move} won the lead for good.</source>
        <translation>{move}&#xa0;: l’avantage, jusqu’à la fin.</translation>
    </message>
    <message>
        <source>{move} let {rival} make {shape}</source>
        <translation>{move}&#xa0;: {rival} peut créer {shape}</translation>
    </message>
    <message>
        <source>{player} left an open three unblocked</source>
        <translation>{player} n’a pas bloqué un trois ouvert</translation>
    </message>
    <message>
        <source>{move} allowed a quick win</source>
        <translation>{move}&#xa0;: l’autre peut gagner vite</translation>
    </message>
    <message>
        <source>{player} missed a win</source>
        <translation>{player} a raté une victoire</translation>
    </message>
    <message>
        <source>{player} missed a block</source>
        <translation>{player} a oublié de bloquer</translation>
    </message>
    <message>
        <source>{move} has little room</source>
        <translation>{move} manque de place</translation>
    </message>
    <message>
        <source>{move} was not safe to give</source>
        <translation>La {move} n’était pas sûre</translation>
    </message>
    <message>
        <source>{move} let {rival} block</source>
        <translation>La {move} a laissé {rival} bloquer</translation>
    </message>
    <message>
        <source>{better} would bar more lines</source>
        <translation>{better} barrerait plus de lignes</translation>
    </message>
    <message>
        <source>{move} cost {player} a safe line</source>
        <translation>{move}&#xa0;: {player} perd une ligne sûre</translation>
    </message>
    <message>
        <source>{move} cost {player} the last safe line</source>
        <translation>{move}&#xa0;: {player} perd sa dernière ligne sûre</translation>
    </message>
    <message>
        <source>{move} left {player} less room</source>
        <translation>{move}&#xa0;: moins de place pour {player}</translation>
    </message>
    <message>
        <source>{move} left no harmless line</source>
        <translation>{move}&#xa0;: plus aucune ligne calme</translation>
    </message>
    <message>
        <source>{move} blocked the wrong end</source>
        <translation>{move} bloque le mauvais bout</translation>
    </message>
    <message>
        <source>{move} was too far away</source>
        <translation>{move} était trop loin</translation>
    </message>
    <message>
        <source>{move} let a sure win slip</source>
        <translation>{move}&#xa0;: une victoire sûre s’envole</translation>
    </message>
    <message>
        <source>{move} let {rival} force a win</source>
        <translation>{move}&#xa0;: {rival} peut gagner à coup sûr</translation>
    </message>
    <message>
        <source>{better} looks stronger than {move}</source>
        <translation>{better} semble mieux que {move}</translation>
    </message>
    <message>
        <source>{owner} could finish on {squares}.</source>
        <translation>{owner} pouvait gagner en {squares}.</translation>
    </message>
    <message>
        <source>A mark on {key} blocks a threat. Then {giver} can give {lines} again.</source>
        <translation>Un pion en {key} bloque une menace. {giver} peut alors redonner&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. That bars {lines} for {giver}.</source>
        <translation>Un pion en {key} menace en {squares}. Cela barre {lines} pour {giver}.</translation>
    </message>
    <message>
        <source>A mark on {key} fills {lines}. A full line cannot be given.</source>
        <translation>Un pion en {key} remplit&#xa0;: {lines}. On ne peut pas donner une ligne pleine.</translation>
    </message>
    <message>
        <source>It starts on {key}. Every mark threatens to win, until one does.</source>
        <translation>Tout part de {key}. Chaque pion menace de gagner, jusqu’à ce que l’un y arrive.</translation>
    </message>
    <message>
        <source>{move} has no way to win. {better} has {instead}.</source>
        <translation>{move} n’a aucune façon de gagner. {better} en a {instead}.</translation>
    </message>
    <message>
        <source>{move} has only one way to win. {better} has {instead}.</source>
        <translation>{move} n’a qu’une façon de gagner. {better} en a {instead}.</translation>
    </message>
    <message>
        <source>{move} has only {after} ways to win. {better} has {instead}.</source>
        <translation>{move} n’a que {after} façons de gagner. {better} en a {instead}.</translation>
    </message>
    <message>
        <source>Say {rival} plays {key}.</source>
        <translation>Disons que {rival} joue {key}.</translation>
    </message>
    <message>
        <source>{owner} could force a win in three marks or fewer.</source>
        <translation>{owner} pouvait gagner à coup sûr en trois pions au plus.</translation>
    </message>
    <message>
        <source>{squares} are an open three: both ends are free. {key} makes it four.</source>
        <translation>{squares} font un trois ouvert&#xa0;: les deux bouts sont libres. Avec {key}, cela fait quatre.</translation>
    </message>
    <message>
        <source>{key} makes an open three: three with both ends free.</source>
        <translation>{key} fait un trois ouvert&#xa0;: trois avec les deux bouts libres.</translation>
    </message>
    <message>
        <source>{key} makes a four, and also a three with both ends free.</source>
        <translation>{key} fait un quatre, et aussi un trois avec les deux bouts libres.</translation>
    </message>
    <message>
        <source>{squares} had both ends free. The better block was {better}.</source>
        <translation>{squares} avaient les deux bouts libres. Il valait mieux bloquer en {better}.</translation>
    </message>
    <message>
        <source>This one is hard to see. Compare it with {better}.</source>
        <translation>C’est dur à voir. Compare avec «&#xa0;{better}&#xa0;».</translation>
    </message>
    <message>
        <source>Squares left in safe lines: {after}. With {better} instead: {instead}.</source>
        <translation>Cases libres dans les lignes sûres&#xa0;: {after}. Avec «&#xa0;{better}&#xa0;»&#xa0;: {instead}.</translation>
    </message>
    <message>
        <source>Every safe line lets {rival} threaten or block. After {better}, {lines} would not.</source>
        <translation>Dans chaque ligne sûre, {rival} peut menacer ou bloquer. Après {better}, ce serait impossible en {lines}.</translation>
    </message>
    <message>
        <source>After {key} and the right line, {victim} has no safe line to give.</source>
        <translation>Après {key} et la bonne ligne, {victim} n’a plus de ligne sûre à donner.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. Only one can be blocked.</source>
        <translation>Un pion en {key} menace en {squares}. On ne peut en bloquer qu’une.</translation>
    </message>
    <message>
        <source>A mark on {key} makes two threes at once, each with both ends free.</source>
        <translation>Un pion en {key} fait deux trois à la fois, chacun avec ses deux bouts libres.</translation>
    </message>
    <message>
        <source>Marks work best near other marks, as on {better}.</source>
        <translation>Un pion est plus fort près des autres, comme en {better}.</translation>
    </message>
    <message>
        <source>A mark on {key} threatens {squares}. Then {giver} must not give {lines}.</source>
        <translation>Un pion en {key} menace en {squares}. {giver} ne doit alors plus donner&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>{move} was the only move that stopped a win.</source>
        <translation>{move}&#xa0;: le seul coup qui empêchait l’adversaire de gagner.</translation>
    </message>
    <message>
        <source>{move} was the only move that did not lose.</source>
        <translation>{move}&#xa0;: le seul coup qui ne perdait pas.</translation>
    </message>
    <message>
        <source>{move} was the only move that made sure of a win.</source>
        <translation>{move}&#xa0;: le seul coup qui assurait la victoire.</translation>
    </message>
    <message>
        <source>{move} made too many threats to block.</source>
        <translation>{move}&#xa0;: trop de menaces pour tout bloquer.</translation>
    </message>
    <message>
        <source>{move} won the lead in safe lines for good.</source>
        <translation>{move}&#xa0;: plus de lignes sûres que l’autre, jusqu’à la fin.</translation>
    </message>
    <message>
        <source>{player} dropped under a winning square</source>
        <translation>{player} a joué sous une case gagnante</translation>
    </message>
    <message>
        <source>{move} let {owner} land on {key} and make four.</source>
        <translation>Après {move}, {owner} pouvait jouer {key} et en aligner quatre.</translation>
    </message>
    <message>
        <source>one threat above another</source>
        <translation>deux menaces l’une sur l’autre</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Blocking one opens the other.</source>
        <translation>{key} menace en {squares}. En bloquer une ouvre l’autre.</translation>
    </message>
    <message>
        <source>{player} gave away a threat</source>
        <translation>{player} a gâché une menace</translation>
    </message>
    <message>
        <source>{player} needed {key}. After {move}, {rival} can block it.</source>
        <translation>{player} avait besoin de {key}. Après {move}, {rival} peut y bloquer.</translation>
    </message>
    <message>
        <source>{rival} could have run out of safe columns</source>
        <translation>{rival} aurait pu manquer de colonnes sûres</translation>
    </message>
    <message>
        <source>After {move}, the safe columns run out</source>
        <translation>Après {move}, les colonnes sûres s’épuisent</translation>
    </message>
    <message>
        <source>With best play, {rival} ends up dropping under {squares}.</source>
        <translation>Si on joue au mieux, {rival} finit par jouer sous {squares}.</translation>
    </message>
    <message>
        <source>With best play, {player} ends up under {squares}.</source>
        <translation>Si on joue au mieux, {player} finit sous {squares}.</translation>
    </message>
    <message>
        <source>a threat that lasts</source>
        <translation>une menace qui dure</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Odd rows suit whoever starts.</source>
        <translation>{key} menace en {squares}. Les rangées impaires aident qui commence.</translation>
    </message>
    <message>
        <source>{key} threatens {squares}. Even rows suit whoever goes second.</source>
        <translation>{key} menace en {squares}. Les rangées paires aident qui joue en second.</translation>
    </message>
    <message>
        <source>{move} gave {owner} a step up</source>
        <translation>{move} fait la courte échelle à {owner}</translation>
    </message>
    <message>
        <source>On top of it, {key} threatens {squares}.</source>
        <translation>Juste au-dessus, {key} menace en {squares}.</translation>
    </message>
    <message>
        <source>{key} makes three, with a gap on {squares} for later.</source>
        <translation>{key} en aligne trois, avec un trou en {squares} pour plus tard.</translation>
    </message>
    <message>
        <source>{move} came too soon</source>
        <translation>{move} est venu trop tôt</translation>
    </message>
    <message>
        <source>{rival} just blocks on {key}, and the threat is gone.</source>
        <translation>{rival} bloque en {key}, et la menace s’envole.</translation>
    </message>
    <message>
        <source>{move} gave {owner} a good square</source>
        <translation>{move} offre une bonne case à {owner}</translation>
    </message>
    <message>
        <source>On top of it, {key} has {after} ways to make four.</source>
        <translation>Juste au-dessus, {key} a {after} façons d’en aligner quatre.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Move {number}: {player} chose {move}</source>
        <translation>Coup {number} de {player}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>The ? marks it. The tick shows a better move.</source>
        <translation>Il porte un «&#xa0;?&#xa0;». La coche montre un meilleur coup.</translation>
    </message>
    <message>
        <source>The ? marks it. The tick shows a better try.</source>
        <translation>Il porte un «&#xa0;?&#xa0;». La coche montre un meilleur essai.</translation>
    </message>
    <message>
        <source>What {move} allowed</source>
        <translation>Ce que permettait «&#xa0;{move}&#xa0;»</translation>
    </message>
    <message>
        <source>The tick says: get there first!</source>
        <translation>La coche te dit&#xa0;: vas-y avant l’autre&#xa0;!</translation>
    </message>
    <message>
        <source>What could follow {better}</source>
        <translation>Une suite après «&#xa0;{better}&#xa0;»</translation>
    </message>
    <message>
        <source>{better} instead of {move}</source>
        <translation>{better} au lieu de {move}</translation>
    </message>
    <message>
        <source>{better} is better</source>
        <translation>{better}, c’est mieux</translation>
    </message>
    <message>
        <source>{better} holds out longer</source>
        <translation>{better} résiste plus longtemps</translation>
    </message>
    <message>
        <source>{better} is a better try</source>
        <translation>{better} est un meilleur essai</translation>
    </message>
    <message>
        <source>{rival} already had a sure way to win after move {number}.</source>
        <translation>{rival} pouvait déjà gagner à coup sûr après le coup {number}.</translation>
    </message>
    <message>
        <source>{rival} had a sure way to win from the very start.</source>
        <translation>{rival} pouvait gagner à coup sûr dès le début.</translation>
    </message>
    <message>
        <source>Find the square that blocks a threat.</source>
        <translation>Trouve la case qui bloque une menace.</translation>
    </message>
    <message>
        <source>Find the move that keeps your safe lines.</source>
        <translation>Trouve le coup qui garde tes lignes sûres.</translation>
    </message>
    <message>
        <source>Find the move that makes the strongest threat.</source>
        <translation>Trouve le coup qui crée la plus forte menace.</translation>
    </message>
    <message>
        <source>Find the square that wins at once.</source>
        <translation>Trouve la case qui gagne tout de suite.</translation>
    </message>
    <message>
        <source>Find a line that is safe to give.</source>
        <translation>Trouve une ligne sûre à donner.</translation>
    </message>
    <message>
        <source>Find the best square. It has many ways to win.</source>
        <translation>Trouve la meilleure case. Elle offre bien des façons de gagner.</translation>
    </message>
    <message>
        <source>{rival} has a plan. Find the best answer to it.</source>
        <translation>{rival} a un plan. Trouve la meilleure réponse.</translation>
    </message>
    <message>
        <source>Find the best move in place of {move}.</source>
        <translation>Trouve le meilleur coup à la place de {move}.</translation>
    </message>
    <message>
        <source>Your turn, {player}</source>
        <translation>À toi, {player}</translation>
    </message>
    <message>
        <source>It has more ways to win.</source>
        <translation>Il y a là plus de façons de gagner.</translation>
    </message>
    <message>
        <source>It is close to the other marks.</source>
        <translation>C’est près des autres pions.</translation>
    </message>
    <message>
        <source>It gets in the way of {rival}.</source>
        <translation>Cela gêne {rival}.</translation>
    </message>
    <message>
        <source>It gives {player} better chances.</source>
        <translation>Cela donne plus de chances à {player}.</translation>
    </message>
    <message>
        <source>Now {player} can force a win.</source>
        <translation>Maintenant, {player} peut gagner à coup sûr.</translation>
    </message>
    <message>
        <source>Now {player} can hold a draw.</source>
        <translation>Maintenant, {player} peut tenir le match nul.</translation>
    </message>
    <message>
        <source>{player} plays {move} and threatens {squares}.</source>
        <translation>{player} joue {move} et menace en {squares}.</translation>
    </message>
    <message>
        <source>{player} plays {move} and wins.</source>
        <translation>{player} joue {move} et gagne.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}.</source>
        <translation>{player} bloque en {move}.</translation>
    </message>
    <message>
        <source>{player} plays {move}: three, with both ends free.</source>
        <translation>{player} joue {move}&#xa0;: trois, avec les deux bouts libres.</translation>
    </message>
    <message>
        <source>{player} plays {move}.</source>
        <translation>{player} joue {move}.</translation>
    </message>
    <message>
        <source>{player} gives {move}, which is safe.</source>
        <translation>{player} donne la {move}, qui est sûre.</translation>
    </message>
    <message>
        <source>{player} has one safe line: {move}.</source>
        <translation>{player} n’a qu’une ligne sûre&#xa0;: la {move}.</translation>
    </message>
    <message>
        <source>{player} gives {move}, which is not safe.</source>
        <translation>{player} donne la {move}, qui n’est pas sûre.</translation>
    </message>
    <message>
        <source>{player} has no safe line, and gives {move}.</source>
        <translation>{player} n’a pas de ligne sûre, et donne la {move}.</translation>
    </message>
    <message>
        <source>Find a safe column. Look at the square above.</source>
        <translation>Trouve une colonne sûre. Regarde la case du dessus.</translation>
    </message>
    <message>
        <source>Nobody can win on top of it.</source>
        <translation>Personne ne peut gagner par-dessus.</translation>
    </message>
    <message>
        <source>Find a move that keeps your winning square out of reach.</source>
        <translation>Trouve un coup qui laisse ta case gagnante hors d’atteinte.</translation>
    </message>
    <message>
        <source>The threat on {key} is still there.</source>
        <translation>La menace en {key} est toujours là.</translation>
    </message>
    <message>
        <source>Somebody will have to drop under {squares}. Let it be {rival}!</source>
        <translation>Quelqu’un devra jouer sous {squares}. Fais que ce soit {rival}&#xa0;!</translation>
    </message>
    <message>
        <source>Find a quieter move.</source>
        <translation>Trouve un coup plus calme.</translation>
    </message>
    <message>
        <source>Find a move with a poorer square above it.</source>
        <translation>Trouve un coup avec une moins bonne case au-dessus.</translation>
    </message>
    <message>
        <source>It gives {owner} less on top.</source>
        <translation>Cela laisse moins à {owner} au-dessus.</translation>
    </message>
    <message>
        <source>{player} plays {move} and threatens {squares}, one above the other.</source>
        <translation>{player} joue {move} et menace en {squares}, l’une sur l’autre.</translation>
    </message>
    <message>
        <source>{player} plays {move}, and can win on {squares} later.</source>
        <translation>{player} joue {move}, et pourra gagner plus tard en {squares}.</translation>
    </message>
    <message>
        <source>{player} has no safe column, and drops under {squares}.</source>
        <translation>{player} n’a pas de colonne sûre, et joue sous {squares}.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Backup of {when}</source>
        <translation>Sauvegarde du {when}</translation>
    </message>
    <message>
        <source>All this is added to what is here. Nothing here is lost.</source>
        <translation>Tout cela s’ajoute à ce qui est déjà ici. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>These names are in use here, and get a number: {names}. Game &gt; Players can merge two who are one person.</source>
        <translation>Ces noms existent déjà ici et reçoivent un numéro : {names}. Partie &gt; Joueurs permet d’en fusionner deux qui sont la même personne.</translation>
    </message>
    <message>
        <source>Use its settings too</source>
        <translation>Reprendre aussi ses réglages</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No saved players</source>
        <translation>Aucun joueur enregistré</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>A game under way: {players}</source>
        <translation>Une partie en cours : {players}</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>See why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Good try! Have another go.</source>
        <translation>Bien essayé&#xa0;! Retente ta chance.</translation>
    </message>
    <message>
        <source>Three cheers for the champion!</source>
        <translation>Hip hip hip, hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Well played, everyone!</source>
        <translation>Bravo à tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>No champion yet! Still to play: {players}</source>
        <translation>Pas encore de champion&#xa0;! Reste à jouer&#xa0;: {players}</translation>
    </message>
    <message>
        <source>The robots’ ratings are borrowed from {game}.</source>
        <translation>Les cotes des robots viennent de {game}.</translation>
    </message>
</context>
<context>
    <name>Retry</name>
    <message>
        <source>Yes, that puts up a better fight!</source>
        <translation>Oui, tu résistes mieux ainsi&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, that was the better move!</source>
        <translation>Oui, c’était le meilleur coup&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, that is safe for now!</source>
        <translation>Oui, c’est sûr pour l’instant&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, that works too!</source>
        <translation>Oui, ça marche aussi&#xa0;!</translation>
    </message>
    <message>
        <source>{move} has the same problem as the move in the game.</source>
        <translation>{move}&#xa0;: même problème que le coup de la partie.</translation>
    </message>
    <message>
        <source>{move} is the move from the game.</source>
        <translation>{move}&#xa0;: c’est le coup de la partie.</translation>
    </message>
    <message>
        <source>{move} does not win at once. Another move does.</source>
        <translation>{move} ne gagne pas tout de suite. Un autre coup, si.</translation>
    </message>
    <message>
        <source>Another move holds {rival} off for longer.</source>
        <translation>Un autre coup retient {rival} plus longtemps.</translation>
    </message>
    <message>
        <source>{move} lets a sure win slip.</source>
        <translation>{move}&#xa0;: une victoire sûre s’envole.</translation>
    </message>
    <message>
        <source>I see no sure win after {move}. Another has one.</source>
        <translation>Après {move}, je ne vois pas de victoire sûre. Après un autre coup, si.</translation>
    </message>
    <message>
        <source>{move} wins too, but there is a quicker way.</source>
        <translation>{move} gagne aussi, mais il y a plus rapide.</translation>
    </message>
    <message>
        <source>Another move looks stronger than {move}.</source>
        <translation>Un autre coup semble mieux que {move}.</translation>
    </message>
    <message>
        <source>It starts with {reply}.</source>
        <translation>Ça commence par {reply}.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can win with the next mark.</source>
        <translation>Après {move}, {rival} peut gagner au prochain pion.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can win in {marks} marks.</source>
        <translation>Après {move}, {rival} peut gagner en {marks} pions.</translation>
    </message>
    <message>
        <source>After {move}, {rival} can force a win.</source>
        <translation>Après {move}, {rival} peut gagner à coup sûr.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Vérification de ton coup…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Step with the arrow keys or the wheel.</source>
        <translation>Avance avec les flèches ou la molette.</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Coup {number}</translation>
    </message>
    <message>
        <source>Variation, move {number}</source>
        <translation>Variante, coup {number}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>À toi d’essayer</translation>
    </message>
    <message>
        <source>Moment {number} of {count}</source>
        <translation>Moment {number} sur {count}</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Play it your way this time. Undo takes a move back.</source>
        <translation>Cette fois, joue à ta façon. Annuler reprend un coup.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>I am looking at every move.</source>
        <translation>Je regarde chaque coup.</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Explore la partie</translation>
    </message>
    <message>
        <source>The arrow keys step through the game.</source>
        <translation>Parcours la partie avec les flèches.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>I found no mistake in this game.</source>
        <translation>Je n’ai trouvé aucune erreur dans cette partie.</translation>
    </message>
    <message>
        <source>A fine move</source>
        <translation>Un joli coup</translation>
    </message>
    <message>
        <source>Later on</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>It started earlier</source>
        <translation>Déjà plus tôt</translation>
    </message>
    <message>
        <source>Earlier on</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>You can play on, and see where it leads.</source>
        <translation>Tu peux continuer, pour voir où cela mène.</translation>
    </message>
    <message>
        <source>This time you won.</source>
        <translation>Cette fois, tu as gagné.</translation>
    </message>
    <message>
        <source>Well fought!</source>
        <translation>Belle défense&#xa0;!</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour au bilan</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Examen de la partie…</translation>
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
        <translation>Échelle</translation>
    </message>
    <message>
        <source>New stars from {robot}</source>
        <translation>Nouvelles étoiles de {robot}</translation>
    </message>
    <message>
        <source>A new star from {robot}</source>
        <translation>Une nouvelle étoile de {robot}</translation>
    </message>
    <message>
        <source>Now do it without help!</source>
        <translation>Et maintenant, sans aide&#xa0;!</translation>
    </message>
    <message>
        <source>Your stars from {robot}</source>
        <translation>Tes étoiles de {robot}</translation>
    </message>
</context>
<context>
    <name>RobotRow</name>
    <message>
        <source>My level</source>
        <translation>Pour moi</translation>
    </message>
    <message>
        <source>Adapts</source>
        <translation>S’adapte</translation>
    </message>
</context>
<context>
    <name>Robots</name>
    <message>
        <source>Not one slip. Nobody can do better than that.</source>
        <translation>Pas une faute. On ne peut pas faire mieux.</translation>
    </message>
    <message>
        <source>Neck and neck! Shall we settle it?</source>
        <translation>Au coude à coude&#xa0;! On se départage&#xa0;?</translation>
    </message>
    <message>
        <source>The clock was on my side. Shall we play again?</source>
        <translation>La pendule était de mon côté. On rejoue&#xa0;?</translation>
    </message>
    <message>
        <source>Hello! I only learned the rules this morning.</source>
        <translation>Coucou&#xa0;! J’ai appris les règles ce matin.</translation>
    </message>
    <message>
        <source>Ooh, shiny squares. Which one is mine?</source>
        <translation>Oh, les jolies cases&#xa0;! Laquelle est à moi&#xa0;?</translation>
    </message>
    <message>
        <source>You won! Will you show me how?</source>
        <translation>Tu as gagné&#xa0;! Tu me montres comment&#xa0;?</translation>
    </message>
    <message>
        <source>I won? That never happens! Your turn next.</source>
        <translation>J’ai gagné&#xa0;? Ça n’arrive jamais&#xa0;! La prochaine est pour toi.</translation>
    </message>
    <message>
        <source>I like the middle. And the corners. And you!</source>
        <translation>J’aime le centre. Et les coins. Et jouer avec toi&#xa0;!</translation>
    </message>
    <message>
        <source>Buzz buzz! I spot most things. Most.</source>
        <translation>Bzz bzz&#xa0;! Je vois presque tout. Presque.</translation>
    </message>
    <message>
        <source>Buzz! I never saw that coming.</source>
        <translation>Bzz&#xa0;! Je n’ai rien vu venir.</translation>
    </message>
    <message>
        <source>That was close! One more?</source>
        <translation>C’était serré&#xa0;! Encore une&#xa0;?</translation>
    </message>
    <message>
        <source>I look before I leap. Do you?</source>
        <translation>Je regarde avant de sauter. Et toi&#xa0;?</translation>
    </message>
    <message>
        <source>Steady does it. I am all charged up.</source>
        <translation>Tout en douceur. Ma batterie est pleine.</translation>
    </message>
    <message>
        <source>Zap! You saw further than I did.</source>
        <translation>Zap&#xa0;! Tu as vu plus loin que moi.</translation>
    </message>
    <message>
        <source>Good game. Watch what I do just before I win.</source>
        <translation>Belle partie. Regarde ce que je fais juste avant de gagner.</translation>
    </message>
    <message>
        <source>I love two threats at once. Watch out!</source>
        <translation>J’adore les doubles menaces. Attention&#xa0;!</translation>
    </message>
    <message>
        <source>When you zig, I zag.</source>
        <translation>Quand tu fais zig, je fais zag.</translation>
    </message>
    <message>
        <source>Out-zigged! I must remember that trick.</source>
        <translation>Quel zigzag&#xa0;! Je retiens cette ruse.</translation>
    </message>
    <message>
        <source>My trick worked! Next time you will spot it.</source>
        <translation>Ma ruse a marché&#xa0;! La prochaine fois, tu la verras.</translation>
    </message>
    <message>
        <source>I plan my moves as far as the stars.</source>
        <translation>Je prévois mes coups jusqu’aux étoiles.</translation>
    </message>
    <message>
        <source>Take your time. The best moves are quiet ones.</source>
        <translation>Prends ton temps. Les meilleurs coups sont discrets.</translation>
    </message>
    <message>
        <source>Brilliant! You shine brighter than I do.</source>
        <translation>Génial&#xa0;! Tu brilles plus que moi.</translation>
    </message>
    <message>
        <source>You made me think very hard. Come back soon.</source>
        <translation>Tu m’as fait beaucoup réfléchir. Reviens vite.</translation>
    </message>
    <message>
        <source>Welcome to the top. I have saved you a seat.</source>
        <translation>Bienvenue au sommet. Je t’ai gardé une place.</translation>
    </message>
    <message>
        <source>Every master was once a beginner.</source>
        <translation>Même les plus grands ont débuté un jour.</translation>
    </message>
    <message>
        <source>Splendid. Today I learned from you.</source>
        <translation>Splendide. Aujourd’hui, j’ai appris grâce à toi.</translation>
    </message>
    <message>
        <source>Well fought. Each game makes you wiser.</source>
        <translation>Beau combat. Chaque partie te rend plus sage.</translation>
    </message>
</context>
<context>
    <name>Rooms</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;New Game (Home)</source>
        <translation>&amp;Nouvelle partie (accueil)</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>&amp;Ladder</source>
        <translation>Éch&amp;elle</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>C&amp;ourses</source>
        <translation>Parco&amp;urs</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>St&amp;andings</source>
        <translation>C&amp;lassement</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Which rules?</source>
        <translation>Quelles règles&#xa0;?</translation>
    </message>
    <message>
        <source>Which rules do these moves follow?</source>
        <translation>Quelles règles ces coups suivent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>They do not fit the game on the board. {why}</source>
        <translation>Ils ne vont pas avec le jeu sur la grille. {why}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Every move fits these rules.</source>
        <translation>Tous les coups respectent ces règles.</translation>
    </message>
    <message>
        <source>Not every move fits these rules.</source>
        <translation>Certains coups ne respectent pas ces règles.</translation>
    </message>
</context>
<context>
    <name>RulesFields</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>In a row to win</source>
        <translation>Pions à aligner</translation>
    </message>
</context>
<context>
    <name>SafeCounts</name>
    <message>
        <source>Safe lines to give</source>
        <translation>Lignes sûres</translation>
    </message>
    <message>
        <source>From move {number} on, {player} had more safe lines.</source>
        <translation>Dès le coup {number}, {player} avait plus de lignes sûres.</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message numerus="yes">
        <source>{player}, {mark}, %n win(s)</source>
        <translation>
            <numerusform>{player}, {mark}, %n victoire</numerusform>
            <numerusform>{player}, {mark}, %n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename, substitute, or hand the seat to the computer</source>
        <translation>Renommer, remplacer ou laisser la place à l’ordi</translation>
    </message>
    <message>
        <source>{player} is nearly out of time.</source>
        <translation>{player} n’a presque plus de temps.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>Computer plays</source>
        <translation>L’ordi joue</translation>
    </message>
    <message>
        <source>Match point</source>
        <translation>Balle de match</translation>
    </message>
    <message>
        <source>Plays {mark}</source>
        <translation>Joue {mark}</translation>
    </message>
    <message>
        <source>Sees threats</source>
        <translation>Voit le danger</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Choisit</translation>
    </message>
    <message>
        <source>Gets hints</source>
        <translation>Avec indices</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Temps en plus</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>No safe line</source>
        <translation>Aucune ligne sûre</translation>
    </message>
    <message>
        <source>1 safe line</source>
        <translation>1 ligne sûre</translation>
    </message>
    <message>
        <source>{count} safe lines</source>
        <translation>{count} lignes sûres</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>{file} cannot be saved ({cause}).</source>
        <translation>Impossible d’enregistrer {file} ({cause}).</translation>
    </message>
    <message>
        <source>{file} cannot be used ({cause}). Changes last until you quit.</source>
        <translation>Impossible d’utiliser {file} ({cause}). Les changements durent jusqu’à ce que tu quittes.</translation>
    </message>
    <message>
        <source>TicTac does not know “{name}” in {file}, and left it out.</source>
        <translation>TicTac ne connaît pas «&#xa0;{name}&#xa0;» dans {file} et l’a laissé de côté.</translation>
    </message>
    <message>
        <source>{file} is from a newer TicTac and is left as it is. Changes last until you quit.</source>
        <translation>{file} vient d’un TicTac plus récent et reste tel quel. Les changements durent jusqu’à ce que tu quittes.</translation>
    </message>
    <message>
        <source>{file} was damaged. What could be read is kept, and the file is now {copy}.</source>
        <translation>{file} était endommagé. Ce qui était lisible est conservé, et le fichier s’appelle maintenant {copy}.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Outside engines…</source>
        <translation>Moteurs externes…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Secondes par coup</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Guests’ colours</source>
        <translation>&amp;Couleurs des invités</translation>
    </message>
    <message>
        <source>One click on small boards</source>
        <translation>Un clic sur les petites grilles</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Contraste élevé, clair</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Contraste élevé, sombre</translation>
    </message>
    <message>
        <source>In high contrast, every table is drawn plain.</source>
        <translation>En contraste élevé, toutes les tables sont unies.</translation>
    </message>
    <message>
        <source>One click</source>
        <translation>Un clic</translation>
    </message>
    <message>
        <source>Select, then Place</source>
        <translation>Choisir, puis Poser</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>&amp;Placing</source>
        <translation>&amp;Poser</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Jouer les &amp;sons</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordi</translation>
    </message>
    <message>
        <source>s a move</source>
        <translation>s par coup</translation>
    </message>
    <message>
        <source>{robot} t&amp;hinks for</source>
        <translation>{robot} &amp;réfléchit</translation>
    </message>
    <message>
        <source>Change the colour of {player}</source>
        <translation>Changer la couleur pour {player}</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>Move &amp;numbers on the marks</source>
        <translation>&amp;Numéros des coups sur les pions</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Réinitialiser</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Indice +</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>jusqu’à %n victoire</numerusform>
            <numerusform>jusqu’à %n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n match nul</numerusform>
            <numerusform>%n matchs nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>non classée</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>“{words}”</source>
        <translation>«&#xa0;{words}&#xa0;»</translation>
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
        <translation>Jeu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Between people</source>
        <translation>Entre humains</translation>
    </message>
    <message>
        <source>Against robots</source>
        <translation>Contre les robots</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>Quelles parties</translation>
    </message>
    <message>
        <source>Who will be first?</source>
        <translation>Qui sera en tête&#xa0;?</translation>
    </message>
    <message>
        <source>Finish a game to see who leads.</source>
        <translation>Termine une partie pour voir qui est en tête.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name}, en face-à-face</translation>
    </message>
</context>
<context>
    <name>StarCount</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n défi réussi</numerusform>
            <numerusform>%n défis réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve a puzzle to win some!</source>
        <translation>Réussis un défi pour en gagner&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{stars} of {most} stars won</source>
        <translation>Étoiles gagnées&#xa0;: {stars} sur {most}</translation>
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
        <translation>Force</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>This game is as large as a file can be. Delete a variation or shorten a comment to make room.</source>
        <translation>Cette partie a atteint la taille maximale d’un fichier. Supprime une variante ou raccourcis un commentaire pour faire de la place.</translation>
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
        <translation>Valeur de chaque &amp;case</translation>
    </message>
    <message>
        <source>Analyse Until Stopped</source>
        <translation>Analyser sans limite</translation>
    </message>
    <message>
        <source>Play the Line Out</source>
        <translation>Dérouler la suite</translation>
    </message>
    <message>
        <source>Keep the Line as a Variation</source>
        <translation>Garder la suite comme variante</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Commentaire</translation>
    </message>
    <message>
        <source>&amp;Label the Selected Square…</source>
        <translation>Mettre un repère sur &amp;la case…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>Créer une &amp;position</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Analyse from Here</source>
        <translation>Analyser à partir d’ici</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Enlever le repère</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The match goes on: {score}</source>
        <translation>Le match continue&#xa0;: {score}</translation>
    </message>
    <message>
        <source>{players} play {game}</source>
        <translation>{players} jouent à {game}</translation>
    </message>
    <message>
        <source>{game} for {count} players</source>
        <translation>{game} à {count} joueurs</translation>
    </message>
    <message>
        <source>my level</source>
        <translation>mon niveau</translation>
    </message>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>jusqu’à %n victoire</numerusform>
            <numerusform>jusqu’à %n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>even start</source>
        <translation>départ égal</translation>
    </message>
    <message>
        <source>quick start</source>
        <translation>départ rapide</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sans chrono</translation>
    </message>
    <message>
        <source>{player} starts</source>
        <translation>{player} commence</translation>
    </message>
    <message>
        <source>The match goes on</source>
        <translation>Le match continue</translation>
    </message>
    <message>
        <source>starts easy, rises as you beat robots</source>
        <translation>facile d’abord, monte si tu bats des robots</translation>
    </message>
    <message>
        <source>ratings from {game}</source>
        <translation>cotes de {game}</translation>
    </message>
    <message>
        <source>Play starts a new score. So far it is {score}.</source>
        <translation>Jouer remet le score à zéro. Pour l’instant&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>Play leaves your unfinished game. Continue goes back to it.</source>
        <translation>Jouer quitte ta partie en cours. Continuer y retourne.</translation>
    </message>
    <message>
        <source>Master stands in for {engines}: engines play only five in a row, for two.</source>
        <translation>Maître remplace {engines}&#xa0;: les moteurs ne jouent qu’à cinq en ligne, à deux.</translation>
    </message>
    <message>
        <source>Three will mostly draw here. Try {game} or a larger board.</source>
        <translation>À trois, c’est presque toujours match nul. Essaie {game} ou une grille plus grande.</translation>
    </message>
</context>
<context>
    <name>Swap2</name>
    <message>
        <source>Place two more</source>
        <translation>Deux de plus</translation>
    </message>
    <message>
        <source>{player}, pick a side</source>
        <translation>{player}, X ou O&#xa0;?</translation>
    </message>
    <message>
        <source>O moves next.</source>
        <translation>Ensuite, c’est à O.</translation>
    </message>
    <message>
        <source>Take O</source>
        <translation>Prendre O</translation>
    </message>
    <message>
        <source>Take X</source>
        <translation>Prendre X</translation>
    </message>
    <message>
        <source>{player}, place an {mark}</source>
        <translation>{player}, pose un {mark}</translation>
    </message>
    <message>
        <source>{player}, place a stone for {mark}</source>
        <translation>{player}, pose une pierre pour {mark}</translation>
    </message>
    <message numerus="yes">
        <source>%n more mark(s), and then {player} picks a side.</source>
        <translation>
            <numerusform>Encore %n pion, puis {player} choisit son camp.</numerusform>
            <numerusform>Encore %n pions, puis {player} choisit son camp.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
    </message>
</context>
<context>
    <name>TablePicker</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Chalk</source>
        <translation>Craie</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Jouet</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>black</source>
        <translation>les noirs</translation>
    </message>
    <message>
        <source>white</source>
        <translation>les blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message numerus="yes">
        <source>Stop a win in %n</source>
        <translation>
            <numerusform>Pare un gain en %n coup</numerusform>
            <numerusform>Pare un gain en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Win in {moves}</source>
        <translation>Gagne en {moves}</translation>
    </message>
    <message>
        <source>Practice {number}</source>
        <translation>Exercice {number}</translation>
    </message>
    <message numerus="yes">
        <source>Think %n move(s) ahead</source>
        <translation>
            <numerusform>Prévois %n coup</numerusform>
            <numerusform>Prévois %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Le refaire</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Le résoudre</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, which need not be the system&apos;s.</extracomment>
        <translation>fr</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A day and its month, in the letters of QDate::toString.</extracomment>
        <translation>d MMMM</translation>
    </message>
</context>
<context>
    <name>TopicList</name>
    <message>
        <source>Topics</source>
        <translation>Sujets</translation>
    </message>
</context>
<context>
    <name>Ultimate</name>
    <message>
        <source>Hint: you have a sure way to win.</source>
        <translation>Indice&#xa0;: tu peux gagner à coup sûr.</translation>
    </message>
    <message>
        <source>Hint: you can still get a draw.</source>
        <translation>Indice&#xa0;: tu peux encore faire match nul.</translation>
    </message>
    <message>
        <source>Hint: set a trap for {player}!</source>
        <translation>Indice&#xa0;: tends un piège à {player}&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: make it as hard as you can.</source>
        <translation>Indice&#xa0;: résiste autant que tu peux.</translation>
    </message>
    <message>
        <source>{player} plays {move} and wins the {place} board.</source>
        <translation>{player} joue {move} et gagne la grille {place}.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}, in the {place} board.</source>
        <translation>{player} bloque en {move}, dans la grille {place}.</translation>
    </message>
    <message>
        <source>{player} plays {move}. The next mark may go in any open board.</source>
        <translation>{player} joue {move}. Le pion suivant peut aller dans toute grille ouverte.</translation>
    </message>
    <message>
        <source>Hint: think about which board comes next.</source>
        <translation>Indice&#xa0;: pense à la grille qui vient ensuite.</translation>
    </message>
    <message>
        <source>{player} plays {move}. The next mark goes in the {there} board.</source>
        <translation>{player} joue {move}. Le pion suivant va dans la grille {there}.</translation>
    </message>
    <message>
        <source>Hint: {player} needs just one more board. Do not let them get to it!</source>
        <translation>Indice&#xa0;: il ne manque qu’une grille à {player}. Barre-lui la route&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from {squares}, which would win.</source>
        <translation>Indice&#xa0;: {move} tient {player} loin de {squares}, qui gagnerait.</translation>
    </message>
    <message>
        <source>Hint: send {player} where every square lets you win the game.</source>
        <translation>Indice&#xa0;: envoie {player} là où chaque case te fait gagner la partie.</translation>
    </message>
    <message>
        <source>Hint: play {move}. Whatever {player} does then, you can win.</source>
        <translation>Indice&#xa0;: joue {move}. Quoi que fasse {player}, tu peux gagner.</translation>
    </message>
    <message>
        <source>Hint: you can win a small board. Where?</source>
        <translation>Indice&#xa0;: tu peux gagner une petite grille. Où&#xa0;?</translation>
    </message>
    <message>
        <source>Hint: {move} wins the {place} board.</source>
        <translation>Indice&#xa0;: {move} gagne la grille {place}.</translation>
    </message>
    <message>
        <source>Hint: winning a board now would help {player}. Find a safer square.</source>
        <translation>Indice&#xa0;: gagner une grille maintenant aiderait {player}. Cherche plus sûr.</translation>
    </message>
    <message>
        <source>Hint: play {move}. {squares} wins a board, but sends {player} to a good place.</source>
        <translation>Indice&#xa0;: joue {move}. {squares} gagne une grille, mais envoie {player} à un bon endroit.</translation>
    </message>
    <message>
        <source>Hint: {player} has two in a row in the {place} board. Block it!</source>
        <translation>Indice&#xa0;: {player} a deux pions alignés dans la grille {place}. Bloque&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: {move} blocks {player}, who could win the {place} board there.</source>
        <translation>Indice&#xa0;: {move} empêche {player} d’y gagner la grille {place}.</translation>
    </message>
    <message>
        <source>Hint: keep {player} out of the boards where they have two in a row.</source>
        <translation>Indice&#xa0;: n’envoie pas {player} là où deux de ses pions sont alignés.</translation>
    </message>
    <message>
        <source>Hint: {move} keeps {player} away from {squares}, which would win a board.</source>
        <translation>Indice&#xa0;: {move} tient {player} loin de {squares}, qui gagnerait une grille.</translation>
    </message>
    <message>
        <source>Hint: send {player} to an open board, or they can play anywhere.</source>
        <translation>Indice&#xa0;: envoie {player} dans une grille ouverte, sinon son choix est libre.</translation>
    </message>
    <message>
        <source>Hint: {move} gives {player} no choice of board.</source>
        <translation>Indice&#xa0;: {move} ne laisse pas {player} choisir sa grille.</translation>
    </message>
    <message>
        <source>Hint: make two in a row in the {place} board.</source>
        <translation>Indice&#xa0;: aligne deux pions dans la grille {place}.</translation>
    </message>
    <message>
        <source>Hint: {move} gets you ready to win the {place} board on {squares}.</source>
        <translation>Indice&#xa0;: {move} te prépare à gagner en {squares} la grille {place}.</translation>
    </message>
    <message>
        <source>Hint: send {player} to the {there} board. Which square does that?</source>
        <translation>Indice&#xa0;: envoie {player} dans la grille {there}. Avec quelle case&#xa0;?</translation>
    </message>
    <message>
        <source>Hint: {move} sends {player} to the {there} board.</source>
        <translation>Indice&#xa0;: {move} envoie {player} dans la grille {there}.</translation>
    </message>
    <message>
        <source>Try a corner of the {place} board.</source>
        <translation>Essaie un coin de la grille {place}.</translation>
    </message>
    <message>
        <source>Try a side of the {place} board.</source>
        <translation>Essaie un côté de la grille {place}.</translation>
    </message>
    <message>
        <source>Try the middle of the {place} board.</source>
        <translation>Essaie la case centrale de la grille {place}.</translation>
    </message>
    <message>
        <source>Find a good move that keeps {rival} out of the {place} board.</source>
        <translation>Trouve un bon coup qui tient {rival} hors de la grille {place}.</translation>
    </message>
    <message>
        <source>Find a move that stops {rival} winning on {key}.</source>
        <translation>Trouve un coup qui empêche {rival} de gagner en {key}.</translation>
    </message>
    <message>
        <source>{move} sent {rival} to the winning board</source>
        <translation>{move} envoie {rival} dans la grille gagnante</translation>
    </message>
    <message>
        <source>In the {place} board, {rival} could win the game on {key}.</source>
        <translation>Dans la grille {place}, {rival} pouvait gagner la partie en {key}.</translation>
    </message>
    <message>
        <source>{move} opened the way to the winning board</source>
        <translation>{move} ouvre la voie vers la grille gagnante</translation>
    </message>
    <message>
        <source>It sent {rival} to the {closed} board, which was closed. So they could pick {key} and win the game.</source>
        <translation>Ce coup a envoyé {rival} dans la grille {closed}, qui était fermée. {rival} pouvait donc choisir {key} et gagner.</translation>
    </message>
    <message>
        <source>{move} let {rival} have a board that they needed</source>
        <translation>{move} laisse à {rival} une grille importante</translation>
    </message>
    <message>
        <source>{key} wins the {place} board, the second of three in a row for {rival}.</source>
        <translation>{key} gagne la grille {place}, la deuxième d’un alignement de trois pour {rival}.</translation>
    </message>
    <message>
        <source>{move} won a board, but gave one back</source>
        <translation>{move} gagne une grille, mais en donne une</translation>
    </message>
    <message>
        <source>After it, {rival} could win the {place} board on {key}.</source>
        <translation>Ensuite, {rival} pouvait gagner en {key} la grille {place}.</translation>
    </message>
    <message>
        <source>{move} gave a board away</source>
        <translation>{move} offre une grille</translation>
    </message>
    <message>
        <source>It sent {rival} to the {place} board, which they could win on {key}.</source>
        <translation>Ce coup a envoyé {rival} dans la grille {place}, qui se gagnait en {key}.</translation>
    </message>
    <message>
        <source>{move} let {rival} play anywhere</source>
        <translation>{move} laisse {rival} jouer partout</translation>
    </message>
    <message>
        <source>It sent {rival} to a closed board, so they could pick {key} and win a board.</source>
        <translation>Ce coup a envoyé {rival} dans une grille fermée, ce qui lui permettait de choisir {key} et de gagner une grille.</translation>
    </message>
    <message>
        <source>It sent {rival} to a closed board, so they could pick any open one.</source>
        <translation>Ce coup a envoyé {rival} dans une grille fermée, ce qui lui laissait le choix entre toutes les grilles ouvertes.</translation>
    </message>
    <message>
        <source>Find a good move that sends {rival} to an open board.</source>
        <translation>Trouve un bon coup qui envoie {rival} dans une grille ouverte.</translation>
    </message>
    <message>
        <source>{move} let {rival} block</source>
        <translation>La {move} a laissé {rival} bloquer</translation>
    </message>
    <message>
        <source>{player} had two in a row in the {place} board, and sent {rival} right there.</source>
        <translation>{player} avait deux pions alignés dans la grille {place}, et y a envoyé {rival}.</translation>
    </message>
    <message>
        <source>{player} could have won a board</source>
        <translation>{player} pouvait gagner une grille</translation>
    </message>
    <message>
        <source>{key} makes three in a row in the {place} board.</source>
        <translation>{key} aligne trois pions dans la grille {place}.</translation>
    </message>
    <message>
        <source>Find the best square that wins a small board.</source>
        <translation>Trouve la meilleure case qui gagne une petite grille.</translation>
    </message>
    <message>
        <source>{move} won a board that did not help</source>
        <translation>{move} gagne une grille inutile</translation>
    </message>
    <message>
        <source>Nobody could use the {place} board for three boards in a row.</source>
        <translation>La grille {place} ne servait à personne pour aligner trois grilles.</translation>
    </message>
    <message>
        <source>Leave that board, and find the best place to send {rival}.</source>
        <translation>Laisse cette grille, et trouve le meilleur endroit où envoyer {rival}.</translation>
    </message>
    <message>
        <source>{player} could have blocked a board</source>
        <translation>{player} pouvait bloquer une grille</translation>
    </message>
    <message>
        <source>{rival} had two in a row in the {place} board. {key} blocks it.</source>
        <translation>{rival} avait deux pions alignés dans la grille {place}. {key} les bloque.</translation>
    </message>
    <message>
        <source>Find the best square that blocks {rival}.</source>
        <translation>Trouve la meilleure case qui bloque {rival}.</translation>
    </message>
    <message>
        <source>{player} could have made two in a row</source>
        <translation>{player} pouvait aligner deux pions</translation>
    </message>
    <message>
        <source>{key} gets ready to win the {place} board on {squares}.</source>
        <translation>{key} prépare à gagner en {squares} la grille {place}.</translation>
    </message>
    <message>
        <source>Find the best square that makes two in a row.</source>
        <translation>Trouve la meilleure case qui aligne deux pions.</translation>
    </message>
    <message>
        <source>{player} could have trapped {rival}</source>
        <translation>{player} pouvait piéger {rival}</translation>
    </message>
    <message>
        <source>After {key}, every move by {rival} lets {player} win the game.</source>
        <translation>Après {key}, quoi que joue {rival}, {player} peut gagner la partie.</translation>
    </message>
    <message>
        <source>Send {rival} where every square lets you win.</source>
        <translation>Envoie {rival} là où chaque case te fait gagner.</translation>
    </message>
    <message>
        <source>{move} let {rival} set a trap</source>
        <translation>{move}&#xa0;: {rival} peut tendre un piège</translation>
    </message>
    <message>
        <source>After {key}, every move by {player} lets {rival} win the game.</source>
        <translation>Après {key}, quoi que joue {player}, {rival} peut gagner la partie.</translation>
    </message>
    <message>
        <source>{player}, play in any open board</source>
        <translation>{player}, joue dans une grille ouverte</translation>
    </message>
    <message>
        <source>{player}, play in the {place} board</source>
        <translation>{player}, joue dans la grille {place}</translation>
    </message>
    <message>
        <source>Your square picks the next board.</source>
        <translation>Ta case désigne la prochaine grille.</translation>
    </message>
    <message>
        <source>The last move sent you to the lit board. Pick a square there.</source>
        <translation>Le dernier coup t’envoie dans la grille éclairée. Choisis-y une case.</translation>
    </message>
    <message>
        <source>That small board is closed. Pick a square in a lit board.</source>
        <translation>Cette petite grille est fermée. Joue dans une grille éclairée.</translation>
    </message>
    <message>
        <source>{player} won three boards in a row.</source>
        <translation>{player} a aligné trois grilles.</translation>
    </message>
    <message>
        <source>Every board is closed, and nobody has three in a row.</source>
        <translation>Toutes les grilles sont fermées, et personne n’en a aligné trois.</translation>
    </message>
    <message>
        <source>{move} sent {winner} to the winning board</source>
        <translation>{move} a envoyé {winner} dans la grille gagnante</translation>
    </message>
    <message>
        <source>{player} could have played {instead}.</source>
        <translation>{player} aurait pu jouer {instead}.</translation>
    </message>
    <message>
        <source>{player} had a safer square.</source>
        <translation>{player} avait une case plus sûre.</translation>
    </message>
    <message>
        <source>It sent {winner} to the {place} board, which was closed.</source>
        <translation>Ce coup a envoyé {winner} dans la grille {place}, qui était fermée.</translation>
    </message>
    <message>
        <source>{move} let {winner} play anywhere</source>
        <translation>{move} a laissé {winner} jouer partout</translation>
    </message>
    <message>
        <source>{player} had no safe square</source>
        <translation>{player} n’avait pas de case sûre</translation>
    </message>
    <message>
        <source>Every move let {winner} get to a winning board.</source>
        <translation>Chaque coup laissait {winner} atteindre une grille gagnante.</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>The history was damaged.</source>
        <translation>L’historique était endommagé.</translation>
    </message>
    <message>
        <source>The history was missing.</source>
        <translation>L’historique avait disparu.</translation>
    </message>
    <message>
        <source>These are back: {players}, {games} and {stars}.</source>
        <translation>Sont de retour : {players}, {games} et {stars}.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in it could be read. File &gt; Restore reads a backup.</source>
        <translation>Rien n’a pu y être lu. Fichier &gt; Restaurer lit une sauvegarde.</translation>
    </message>
    <message>
        <source>They are from the snapshot of {when}.</source>
        <translation>Tout cela vient de la copie automatique du {when}.</translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could be read too.</source>
        <translation>
            <numerusform>%n partie plus récente a aussi pu être lue.</numerusform>
            <numerusform>%n parties plus récentes ont aussi pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Le fichier endommagé est gardé sous le nom {file}.</translation>
    </message>
</context>
<context>
    <name>Vanishing</name>
    <message>
        <source>Hint: you have a sure way to win.</source>
        <translation>Indice&#xa0;: tu peux gagner à coup sûr.</translation>
    </message>
    <message>
        <source>Hint: you can keep the game even.</source>
        <translation>Indice&#xa0;: tu peux garder l’équilibre.</translation>
    </message>
    <message>
        <source>Hint: set a trap for {player}!</source>
        <translation>Indice&#xa0;: tends un piège à {player}&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: make it as hard as you can.</source>
        <translation>Indice&#xa0;: résiste autant que tu peux.</translation>
    </message>
    <message>
        <source>{player} forgot that a mark would vanish</source>
        <translation>{player} a oublié qu’un pion allait disparaître</translation>
    </message>
    <message>
        <source>The mark on {squares} vanished, so it was not three in a row.</source>
        <translation>Le pion en {squares} a disparu&#xa0;: cela n’en faisait donc pas trois.</translation>
    </message>
    <message>
        <source>Your faded mark will vanish. Find a move that works without it.</source>
        <translation>Ton pion pâle va disparaître. Trouve un coup qui marche sans lui.</translation>
    </message>
    <message>
        <source>{move} did not need blocking</source>
        <translation>Inutile de bloquer en {move}</translation>
    </message>
    <message>
        <source>{rival} could not win there: the mark on {squares} was about to vanish.</source>
        <translation>{rival} ne pouvait pas y gagner&#xa0;: le pion en {squares} allait disparaître.</translation>
    </message>
    <message>
        <source>A faded mark cannot win. Find a better move than that block.</source>
        <translation>Un pion pâle ne gagne pas. Trouve mieux que ce blocage.</translation>
    </message>
    <message>
        <source>{player} plays {move} and aims at {squares}, which vanishes next.</source>
        <translation>{player} joue {move} et vise {squares}, qui va disparaître.</translation>
    </message>
    <message>
        <source>{player} blocks on {move}, and threatens {squares}.</source>
        <translation>{player} bloque en {move}, et menace en {squares}.</translation>
    </message>
    <message>
        <source>{player} plays {move}, and the block on {squares} vanishes.</source>
        <translation>{player} joue {move}, et le pion qui bloquait {squares} disparaît.</translation>
    </message>
    <message>
        <source>Hint: {player} is about to lose a mark. Make a row that needs its square!</source>
        <translation>Indice&#xa0;: {player} va perdre un pion. Prépare un alignement avec sa case&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: play {move}. Then {squares} vanishes, and you win there.</source>
        <translation>Indice&#xa0;: joue {move}. Puis {squares} disparaît, et tu y gagnes.</translation>
    </message>
    <message>
        <source>Hint: you have a sure way to win. First make {player} block.</source>
        <translation>Indice&#xa0;: tu peux gagner à coup sûr. Oblige d’abord {player} à bloquer.</translation>
    </message>
    <message>
        <source>Hint: after {move}, {player} must block {squares}. You can still win.</source>
        <translation>Indice&#xa0;: après {move}, {player} doit bloquer en {squares}. Tu peux encore gagner.</translation>
    </message>
    <message>
        <source>Hint: {player} wants the square of a mark that you lose soon.</source>
        <translation>Indice&#xa0;: {player} veut la case d’un pion que tu vas perdre.</translation>
    </message>
    <message>
        <source>Hint: {move} stops {player} from aiming at {squares}, which you lose soon.</source>
        <translation>Indice&#xa0;: {move} empêche {player} de viser {squares}, que tu vas perdre.</translation>
    </message>
    <message>
        <source>Hint: your faded mark will vanish, so it cannot make three.</source>
        <translation>Indice&#xa0;: ton pion pâle va disparaître, il ne compte donc pas.</translation>
    </message>
    <message>
        <source>Hint: play {move}. Do not count on {squares}: it vanishes.</source>
        <translation>Indice&#xa0;: joue {move}. Ne compte pas sur {squares}&#xa0;: il disparaît.</translation>
    </message>
    <message>
        <source>Hint: there is no need to block a row with a faded mark.</source>
        <translation>Indice&#xa0;: inutile de bloquer un alignement qui a un pion pâle.</translation>
    </message>
    <message>
        <source>Hint: play {move}. {player} cannot win with {squares}: it vanishes.</source>
        <translation>Indice&#xa0;: joue {move}. {player} ne peut pas gagner avec {squares}&#xa0;: il disparaît.</translation>
    </message>
    <message>
        <source>Hint: your block is about to vanish. Play on: {player} may not see it.</source>
        <translation>Indice&#xa0;: ton pion qui bloque va disparaître. Continue&#xa0;: {player} peut ne pas le voir.</translation>
    </message>
    <message>
        <source>Hint: try {move}, and hope that {player} misses {squares}.</source>
        <translation>Indice&#xa0;: tente {move}, en espérant que {player} rate {squares}.</translation>
    </message>
    <message>
        <source>Hint: for a draw, make a position that has come up twice already.</source>
        <translation>Indice&#xa0;: pour faire nul, refais une position déjà vue deux fois.</translation>
    </message>
    <message>
        <source>Hint: {move} makes the same position a third time. That is a draw.</source>
        <translation>Indice&#xa0;: {move} ramène la même position une troisième fois. C’est match nul.</translation>
    </message>
    <message>
        <source>Try a corner.</source>
        <translation>Essaie un coin.</translation>
    </message>
    <message>
        <source>Try the middle of a side.</source>
        <translation>Essaie le milieu d’un côté.</translation>
    </message>
    <message>
        <source>Try the centre.</source>
        <translation>Essaie le centre.</translation>
    </message>
    <message>
        <source>After {key}, the mark on {squares} vanishes and {owner} wins there.</source>
        <translation>Après {key}, le pion en {squares} disparaît, et {owner} y gagne.</translation>
    </message>
    <message>
        <source>{move} let {rival} aim at {squares}</source>
        <translation>{move}&#xa0;: {rival} peut viser {squares}</translation>
    </message>
    <message>
        <source>You lose {squares} soon. Stop {rival} from aiming at it.</source>
        <translation>Tu vas perdre {squares}. Empêche {rival} de viser cette case.</translation>
    </message>
    <message>
        <source>{key} forces a block. In the end {squares} vanishes, and {owner} wins there.</source>
        <translation>{key} oblige à bloquer. À la fin, {squares} disparaît, et {owner} y gagne.</translation>
    </message>
    <message>
        <source>{player} could have aimed at {squares}</source>
        <translation>{player} pouvait viser {squares}</translation>
    </message>
    <message>
        <source>{rival} will lose a mark. Find the way to win on its square.</source>
        <translation>{rival} va perdre un pion. Trouve comment gagner sur sa case.</translation>
    </message>
    <message>
        <source>Your faded mark on {move} only goes once you play somewhere else.</source>
        <translation>Ton pion pâle en {move} ne part que si tu joues ailleurs.</translation>
    </message>
    <message>
        <source>{move} is still taken. It will be free on your next turn.</source>
        <translation>{move} est encore prise. Elle sera libre à ton prochain tour.</translation>
    </message>
    <message>
        <source>You have been here before. A third time is a draw.</source>
        <translation>Position déjà vue. La troisième fois, c’est match nul.</translation>
    </message>
    <message>
        <source>Your faded mark will vanish.</source>
        <translation>Ton pion pâle va disparaître.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La même position est revenue trois fois.</translation>
    </message>
    <message>
        <source>The block vanished</source>
        <translation>Le blocage a disparu</translation>
    </message>
    <message>
        <source>{player}&apos;s oldest mark left {square}, so {winner} could win there.</source>
        <translation>{player} a perdu son plus vieux pion, en {square}&#xa0;: {winner} a pu y gagner.</translation>
    </message>
</context>
</TS>
