"""The table of games, each with a small picture of its board."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent

from tictac_desktop.language import translate
from tictac_desktop.storage.history.database import Entry
from tictac_desktop.storage.history.statistics import Statistics
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.history.rows import Cell, Rows, RowTable, Words
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

_DATE_COLUMN = 3


class MatchHeading(NamedTuple):
    score: Statistics


class InMatch(NamedTuple):
    entry: Entry


Listed = Entry | InMatch | MatchHeading | None  # None is a game that cannot be read.


@safe_overrides
class GameTable(RowTable):
    """Lists what `listed(row)` describes. `shown` is how many rows it would like room for."""

    opened = Signal()
    delete_pressed = Signal()

    def __init__(
        self, styling: Styling, listed: Callable[[int], Listed], dates: bool, shown: int
    ) -> None:
        headings = [
            translate("History", "Game"),
            translate("History", "Players"),
            translate("History", "Result"),
            translate("History", "Date"),
        ]
        rows = Rows(headings, self._cell)
        super().__init__(styling, translate("History", "Games"), rows, [13, 0, 0, 5.5], 3)
        self._listed, self._shown = listed, shown
        self.setColumnHidden(_DATE_COLUMN, not dates)
        self.doubleClicked.connect(self.opened)

    def show_rows(self, count: int, headings: list[int]) -> None:
        self.clearSpans()
        self.rows.reset(0)  # Or the rows would keep the heights of the last headings.
        self.rows.reset(count)
        height, columns = px(29), self.rows.columnCount()
        for row in headings:
            self.setSpan(row, 0, 1, columns)
            self.setRowHeight(row, height)

    def sizeHint(self) -> QSize:
        rows = self._shown * self.verticalHeader().defaultSectionSize()
        return QSize(px(192), rows + px(29))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_pressed.emit()
        else:
            super().keyPressEvent(event)

    def _cell(self, row: int, column: int) -> Cell:
        listed, quiet = self._listed(row), self.styling.theme.quiet
        if listed is None:
            return Cell([] if column else [[Words(translate("History", "A damaged game"), quiet)]])
        if isinstance(listed, MatchHeading):
            return Cell([] if column else [self._score(listed.score)], heading=True)
        entry = listed.entry if isinstance(listed, InMatch) else listed
        if column == 0:
            return self._game(entry, grouped=isinstance(listed, InMatch))
        if column == _DATE_COLUMN:
            day, time = texts.when(entry)
            return Cell([[Words(day)], [Words(time, quiet)] if time else []])
        return self._players(entry) if column == 1 else self._result(entry)

    def _score(self, score: Statistics) -> list[Words]:
        theme, line = self.styling.theme, [Words(translate("History", "Match"), bold=True)]
        people = sorted(score.totals, key=lambda who: -score.totals[who].wins)
        names, wins = list(map(texts.who_name, people)), [score.totals[who].wins for who in people]
        for who, text in zip(people, wording.with_scores(names, wins), strict=True):
            line += Words("·", theme.quiet), Words(text, pictures.colour_of(who, theme), True)
        return line

    def _game(self, entry: Entry, grouped: bool) -> Cell:
        theme, name = self.styling.theme, wording.game_name(entry.rules)
        if grouped:
            text = translate("History", "Game {number} · {kind}")
            name = text.format(number=entry.number, kind=name)
        by_mark = theme._replace(players=tuple(colour for _, colour in self._in_turn(entry)))
        ratio = self.devicePixelRatioF()
        picture = pictures.thumbnail(entry.rules, entry.cells, by_mark, px(40), ratio)
        lines = [[Words(name)], [Words(wording.board_summary(entry.rules), theme.quiet)]]
        return Cell(lines, picture, grouped=grouped)

    def _in_turn(self, entry: Entry) -> list[tuple[str, str]]:
        """The name and colour of each player, X first."""
        colours = pictures.colours_of(entry.players, self.styling.theme)
        return list(zip(map(texts.who_name, entry.players), colours, strict=True))

    def _players(self, entry: Entry) -> Cell:
        first, *others = (
            [Words(sign, colour, bold=True), Words(name, colour)]
            for sign, (name, colour) in zip("XO△", self._in_turn(entry), strict=False)
        )
        return Cell([first, [words for player in others for words in player]])

    def _result(self, entry: Entry) -> Cell:
        theme = self.styling.theme
        colours = pictures.colours_of(entry.players, theme)
        colour = "" if entry.winner is None else colours[entry.winner]
        why = [texts.reason(entry)]
        if not (entry.rated or entry.imported):
            why.append(translate("History", "not rated"))
        lines = [[Words(texts.result(entry), colour, entry.finished)]]
        return Cell([*lines, [Words(" · ".join(why), theme.quiet)]])
