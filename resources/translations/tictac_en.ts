<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Hint: {move} forces a win in %n move(s).</source>
        <translation>
            <numerusform>Hint: {move} forces a win in %n move.</numerusform>
            <numerusform>Hint: {move} forces a win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: a win in %n move(s).</source>
        <translation>
            <numerusform>Proven: a win in %n move.</numerusform>
            <numerusform>Proven: a win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: a loss in %n move(s).</source>
        <translation>
            <numerusform>Proven: a loss in %n move.</numerusform>
            <numerusform>Proven: a loss in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message numerus="yes">
        <source>Lesson + %n puzzle(s)</source>
        <translation>
            <numerusform>Lesson + %n puzzle</numerusform>
            <numerusform>Lesson + %n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{done} of %n puzzle</numerusform>
            <numerusform>{done} of %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lesson</numerusform>
            <numerusform>%n lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n mistake to try again</numerusform>
            <numerusform>%n mistakes to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message numerus="yes">
        <source>%n of these will come back in Learn.</source>
        <translation>
            <numerusform>%n of these will come back in Learn.</numerusform>
            <numerusform>%n of these will come back in Learn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n run(s) with one mark!</source>
        <translation>
            <numerusform>%n run with one mark!</numerusform>
            <numerusform>%n runs with one mark!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Flame</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n mark</numerusform>
            <numerusform>%n marks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>%n win in a row!</numerusform>
            <numerusform>%n wins in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n win(s)</source>
        <translation>
            <numerusform>Best run: %n win</numerusform>
            <numerusform>Best run: %n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) won</source>
        <translation>
            <numerusform>%n match won</numerusform>
            <numerusform>%n matches won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryRoom</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good?</source>
        <translation>
            <numerusform>Delete %n game for good?</numerusform>
            <numerusform>Delete %n games for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Honours</name>
    <message numerus="yes">
        <source>Was %n win(s) behind</source>
        <translation>
            <numerusform>Was %n win behind</numerusform>
            <numerusform>Was %n wins behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In just %n turn(s)</source>
        <translation>
            <numerusform>In just %n turn</numerusform>
            <numerusform>In just %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>League</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Leftovers</name>
    <message numerus="yes">
        <source>%n game(s) from another window moved to History.</source>
        <translation>
            <numerusform>%n game from another window moved to History.</numerusform>
            <numerusform>%n games from another window moved to History.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakesCard</name>
    <message numerus="yes">
        <source>I kept %n move(s) for you to try again.</source>
        <translation>
            <numerusform>I kept %n move for you to try again.</numerusform>
            <numerusform>I kept %n moves for you to try again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message numerus="yes">
        <source>Delete this variation of %n move(s)?</source>
        <translation>
            <numerusform>Delete this variation of %n move?</numerusform>
            <numerusform>Delete this variation of %n moves?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveSheet</name>
    <message numerus="yes">
        <source>%n variation(s)</source>
        <translation>
            <numerusform>%n variation</numerusform>
            <numerusform>%n variations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n comment</numerusform>
            <numerusform>%n comments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message numerus="yes">
        <source>{why}

Open the %n move(s) that could be read?</source>
        <translation>
            <numerusform>{why}

Open the %n move that could be read?</numerusform>
            <numerusform>{why}

Open the %n moves that could be read?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickGameDialog</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This library is split by opening into %n game(s).</source>
        <translation>
            <numerusform>This library is split by opening into %n game.</numerusform>
            <numerusform>This library is split by opening into %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>There is %n game here.</numerusform>
            <numerusform>There are %n games here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message numerus="yes">
        <source>{mark} to play: win in %n move(s)</source>
        <translation>
            <numerusform>{mark} to play: win in %n move</numerusform>
            <numerusform>{mark} to play: win in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message numerus="yes">
        <source>{name} went from {first} to {last} in %n game(s).</source>
        <translation>
            <numerusform>{name} went from {first} to {last} in %n game.</numerusform>
            <numerusform>{name} went from {first} to {last} in %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message numerus="yes">
        <source>{player}, {mark}, %n win(s)</source>
        <translation>
            <numerusform>{player}, {mark}, %n win</numerusform>
            <numerusform>{player}, {mark}, %n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>first to %n</numerusform>
            <numerusform>first to %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarCount</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>first to %n</source>
        <translation>
            <numerusform>first to %n</numerusform>
            <numerusform>first to %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Swap2</name>
    <message numerus="yes">
        <source>%n more mark(s), and then {player} picks a side.</source>
        <translation>
            <numerusform>%n more mark, and then {player} picks a side.</numerusform>
            <numerusform>%n more marks, and then {player} picks a side.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message numerus="yes">
        <source>Stop a win in %n</source>
        <translation>
            <numerusform>Stop a win in %n</numerusform>
            <numerusform>Stop a win in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Think %n move(s) ahead</source>
        <translation>
            <numerusform>Think %n move ahead</numerusform>
            <numerusform>Think %n moves ahead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later game(s) could be read too.</source>
        <translation>
            <numerusform>%n later game could be read too.</numerusform>
            <numerusform>%n later games could be read too.</numerusform>
        </translation>
    </message>
</context>
</TS>
