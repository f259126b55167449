"""Each side's count of safe lines, on the coach's card."""

from PySide6.QtWidgets import QGridLayout, QWidget

from tictac_desktop.engine import Game, Position
from tictac_desktop.engine.threats import safe_line_counts
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.play.panel.card_parts import Pips
from tictac_desktop.ui.play.remarks import number_of


class SafeCounts(QWidget):
    """Hidden in a kind of game where no lines are given."""

    def __init__(self, styling: Styling, players: int) -> None:
        super().__init__()
        self._styling = styling
        self.rows = [
            (ElidedLabel(kind=Type.STRONG), Pips(), Label(kind=Type.STRONG)) for _ in range(players)
        ]
        self.tipped = Label(quiet=True, wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(px(2))
        grid.addWidget(Label(self.tr("Safe lines to give"), Type.CAPTION, quiet=True), 0, 0, 1, 3)
        for row, widgets in enumerate(self.rows, 1):
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, row, column)
        grid.addWidget(self.tipped, players + 1, 0, 1, 3)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 5)

    def show_counts(self, game: Game, position: Position) -> None:
        counts = safe_line_counts(position) if position.outcome is None else ()
        theme, most = self._styling.theme.seated(game), len(position.rules.lines())
        self.setVisible(bool(counts))
        for mark, (count, (name, pips, figure)) in enumerate(zip(counts, self.rows, strict=False)):
            name.setText(wording.name_of(game, mark))
            pips.show_score(count, most, theme.players[mark], Slab(theme.window, theme.edge))
            figure.setText(str(count))

    def show_tipping(self, game: Game, final: Position, index: int | None) -> None:
        """`index` is of the move after which the winner stayed ahead."""
        winner = final.outcome.winner if final.outcome else None
        self.tipped.setVisible(index is not None and winner is not None)
        if index is not None and winner is not None:
            text = self.tr("From move {number} on, {player} had more safe lines.")
            name = wording.name_of(game, winner)
            self.tipped.setText(text.format(number=number_of(index, game), player=name))
