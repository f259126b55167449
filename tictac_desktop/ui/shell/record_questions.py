"""What opening a record may have to ask: which game, or which rules."""

from functools import cache

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import NeedsRules
from tictac_desktop.storage.formats.common.building import Opening, Records
from tictac_desktop.storage.history.database import Entry
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.message_box import Speech
from tictac_desktop.ui.history.game_list import BOARD, ROW, GameList
from tictac_desktop.ui.history.rows import RowList, cut_left
from tictac_desktop.ui.home.game_cards import GameCards, card_of
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.kit.fields import RulesFields
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import paint_board


class _OpeningList(RowList):
    """The parts of a large library differ in their first moves, and have no players or results."""

    opened = Signal()

    def __init__(self, styling: Styling, openings: list[Opening]) -> None:
        super().__init__(styling, translate("History", "Games"), ROW)
        self._openings = openings
        self.doubleClicked.connect(self.opened)

    def text(self, row: int) -> str:
        return "\n".join(self._lines(row))

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        game, side = self._openings[row].outline, px(BOARD)
        picture = QRectF(0, 0, side, side)
        picture.moveCenter(cut_left(box, side, px(18)).center())
        paint_board(painter, picture, self.styling, game.rules, game.position.cells)
        self.write_pair(painter, box, self._lines(row), Type.HEADING)

    def _lines(self, row: int) -> tuple[str, str]:
        game, size, _ = self._openings[row]
        return game.event, translate("PickGameDialog", "%n move(s)", None, size)


@safe_overrides
class PickGameDialog(Dialog):
    chosen = Signal(int)  # An index of the games.

    def __init__(self, parent: QWidget, styling: Styling, records: Records) -> None:
        super().__init__(parent, styling, translate("PickGameDialog", "Choose a game"), width=760)
        games = records.games
        self.list: GameList | _OpeningList
        if records.openings:
            self.list = _OpeningList(styling, records.openings)
            count = self.tr("This library is split by opening into %n game(s).", None, len(games))
        else:
            entry = cache(lambda row: Entry.of(games[row]))
            self.list = GameList(styling, entry, dates=False)
            count = self.tr("There are %n game(s) here.", None, len(games))
        self.list.show_rows(len(games))
        self.list.select_row(0)
        self.body.addWidget(Label(count, quiet=True, wrap=True))
        self.body.addWidget(self.list, 1)
        if records.notices:
            self.body.addWidget(Label("\n".join(records.notices), quiet=True, wrap=True))
        self.add_button(self.tr("Open"), Role.AcceptRole, default=True)
        self.add_button(self.tr("Cancel"), Role.RejectRole)
        self.list.opened.connect(self.accept)
        self.list.setFocus()

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self.list.currentIndex().row())


@safe_overrides
class RulesDialog(Dialog):
    """Proposes rules for a bare list of moves, and says whether those chosen fit it."""

    chosen = Signal(object)  # The Rules.

    def __init__(self, parent: QWidget, styling: Styling, need: NeedsRules) -> None:
        super().__init__(parent, styling, translate("RulesDialog", "Which rules?"), width=860)
        self._fits = need.fits
        self.games, self.fields = GameCards(styling), RulesFields()
        self.verdict = Label(kind=Type.STRONG, wrap=True)
        question = self.tr("Which rules do these moves follow?")
        misfit = self.tr("They do not fit the game on the board. {why}").format(why=need)
        text = f"{question}\n\n{misfit if need.partial else need}"
        self.heading.hide()
        self.body.addWidget(Speech(styling, text, Mood.THINKING))
        self.body.addWidget(self.games)
        self.body.addWidget(self.fields)
        self.body.addWidget(self.verdict)
        self.body.addStretch()
        self.add_button(self.tr("Open"), Role.AcceptRole, default=True)
        self.add_button(self.tr("Cancel"), Role.RejectRole)
        self.games.chosen.connect(self._choose_card)
        self.fields.edited.connect(self._show)
        self._show(need.suggestion or PRESETS["11x11"])
        self.games.cards[card_of(self.fields.rules())].setFocus()

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self.fields.rules())

    def _choose_card(self, key: str) -> None:
        self._show(self.games.cards[key].rules)

    def _show(self, rules: Rules) -> None:
        self.fields.show_rules(rules)
        self.games.cards[card_of(rules)].setChecked(True)
        if self._fits(rules):
            self.verdict.setText(self.tr("Every move fits these rules."))
        else:
            self.verdict.setText(self.tr("Not every move fits these rules."))
