"""What opening a record may have to ask: which game, or which rules."""

from functools import cache

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import NeedsRules
from tictac_desktop.storage.formats.common.building import Opening, Records
from tictac_desktop.storage.history.database import Entry
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.history.pictures import thumbnail
from tictac_desktop.ui.history.rows import Cell, Rows, RowTable, Words
from tictac_desktop.ui.history.tables import GameTable
from tictac_desktop.ui.home.game_cards import GameCards, card_of
from tictac_desktop.ui.kit.fields import RulesFields
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

_MOST_ROWS = 6


@safe_overrides
class _OpeningTable(RowTable):
    """The parts of a large library differ in their first moves, and have no players or results."""

    opened = Signal()

    def __init__(self, styling: Styling, openings: list[Opening]) -> None:
        headings = [translate("PickGameDialog", "Opening"), translate("PickGameDialog", "Moves")]
        rows = Rows(headings, self._cell)
        super().__init__(styling, translate("History", "Games"), rows, [0, 5], 3)
        self._openings = openings
        self.doubleClicked.connect(self.opened)

    def sizeHint(self) -> QSize:
        return QSize(px(192), _MOST_ROWS * self.verticalHeader().defaultSectionSize() + px(29))

    def _cell(self, row: int, column: int) -> Cell:
        game, size, _ = self._openings[row]
        if column:
            return Cell([[Words(self.locale().toString(size))]])
        theme, ratio = self.styling.theme, self.devicePixelRatioF()
        picture = thumbnail(game.rules, game.position.cells, theme, px(40), ratio)
        return Cell([[Words(game.event)]], picture)


@safe_overrides
class PickGameDialog(Dialog):
    chosen = Signal(int)  # An index of the games.

    def __init__(self, parent: QWidget, styling: Styling, records: Records) -> None:
        super().__init__(parent, styling, translate("PickGameDialog", "Choose a game"), width=760)
        games = records.games
        self.table: GameTable | _OpeningTable
        if records.openings:
            self.table = _OpeningTable(styling, records.openings)
            count = self.tr("This library is split by opening into %n game(s).", None, len(games))
        else:
            entry = cache(lambda row: Entry.of(games[row]))
            self.table = GameTable(styling, entry, dates=False, shown=min(len(games), _MOST_ROWS))
            count = self.tr("There are %n game(s) here.", None, len(games))
        self.table.rows.reset(len(games))
        self.table.select_row(0)
        self.body.addWidget(Label(count))
        self.body.addWidget(self.table, 1)
        if records.notices:
            self.body.addWidget(Label("\n".join(records.notices), quiet=True, wrap=True))
        self.add_button(self.tr("Open"), Role.AcceptRole, default=True)
        self.add_button(self.tr("Cancel"), Role.RejectRole)
        self.table.opened.connect(self.accept)
        self.table.setFocus()

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self.table.currentIndex().row())


@safe_overrides
class RulesDialog(Dialog):
    """Proposes rules for a bare list of moves, and says whether those chosen fit it."""

    chosen = Signal(object)  # The Rules.

    def __init__(self, parent: QWidget, styling: Styling, need: NeedsRules) -> None:
        super().__init__(parent, styling, translate("RulesDialog", "Which rules?"), width=860)
        self._fits = need.fits
        self.games, self.fields = GameCards(styling), RulesFields()
        self.verdict = Label(quiet=True, wrap=True)
        self.body.addWidget(Label(self.tr("Which rules do these moves follow?"), Type.NAME))
        misfit = self.tr("They do not fit the game on the board. {why}").format(why=need)
        self.body.addWidget(Label(misfit if need.partial else str(need), wrap=True))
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
