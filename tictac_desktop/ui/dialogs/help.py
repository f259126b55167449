"""Rules and controls, on one page."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.rules import usual_rules
from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog
from tictac_desktop.ui.dialogs.controls import Controls
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sections import IconTile, Section
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import paint_position

_THREE, _FIVE = "b2 a2 a1 c1 c3", "h8 i8 g7 h7 f6 g9 i9 j9 j10"  # Two games that X wins.


@safe_overrides
class _Example(QWidget):
    def __init__(self, styling: Styling, position: Position) -> None:
        super().__init__()
        self._styling, self._position = styling, position
        self.setFixedSize(px(112), px(112))

    def paintEvent(self, event: QPaintEvent) -> None:
        position, box = self._position, QRectF(self.rect())
        runs = position.outcome.runs if position.outcome else ()
        won = [square for run in runs for square in run]
        with QPainter(self) as painter:
            paint_position(painter, box, self._styling, position, won)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, styling: Styling) -> None:
        super().__init__(parent, styling, translate("HelpDialog", "Rules and controls"), width=780)
        self._add_rules()
        self.body.addWidget(Controls(styling))
        self._add_signs()
        self._add_club_rules()
        self.add_close_button()
        # Nothing on the page takes the focus, so the page does: to scroll, and to be read out.
        self.scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scroller.setAccessibleName(self.windowTitle())
        self.scroller.setAccessibleDescription(
            "\n".join(label.text() for label in self.scroller.findChildren(Label))
        )
        self.scroller.setFocus()

    def _add_rules(self) -> None:
        self._add_rule(
            self.tr("How to win"),
            self.tr(
                "Take turns to put your mark on an empty square. X goes first.\n"
                "Get enough marks in a row and you win. Across, up and slanting all count.\n"
                "If the board fills up first, it is a draw."
            ),
            Position.after(PRESETS["3x3"], _THREE.split()),
        )
        for rules in usual_rules():
            kind = ui_of(rules)
            if text := kind.help():
                card, *larger = kind.cards(rules).values()
                card = larger[0] if larger else card  # The smallest board is pictured above.
                example = Position.after(card.rules, card.sample.split())
                titles = [card.title for card in kind.cards(rules).values()]
                self._add_rule(wording.joined(titles) or kind.name(rules), text, example)
        matches = Section(self.styling, self.tr("Matches"), "trophy")
        text = self.tr(
            "A win scores a point. Then the next player gets X.\n"
            "If you give up or run out of time, everyone else scores a point.\n"
            "Click a player’s card to change who plays."
        )
        matches.body.addWidget(Label(text, wrap=True))
        self.body.addWidget(matches)

    def _add_club_rules(self) -> None:
        self._add_rule(
            self.tr("Club rules, on 15×15"),
            self.tr(
                "Usually a longer row wins too. In Exactly five, six or more is no win.\n"
                "In Renju only X needs exactly five. X may not make two open threes, two fours, "
                "or six in a row with one mark.\n"
                "With Swap2, one player places three marks and the other picks a side."
            ),
            Position.after(PRESETS["15x15"], _FIVE.split()),
        )

    def _add_rule(self, title: str, text: str, example: Position) -> None:
        card, row, words = Section(self.styling), QHBoxLayout(), QVBoxLayout()
        words.setSpacing(px(2))
        words.addStretch()
        words.addWidget(Label(title, Type.HEADING, wrap=True))
        words.addWidget(Label(text, wrap=True))
        words.addStretch()
        row.setSpacing(px(20))
        row.addWidget(_Example(self.styling, example))
        row.addLayout(words, 1)
        card.body.addLayout(row)
        self.body.addWidget(card)

    def _add_signs(self) -> None:
        signs = {
            "square": self.tr("A ring in its player’s colour shows the last mark."),
            "circle-alert": self.tr(
                "With Show Threats, ! on a square means that someone could win there. "
                "On a letter or a number, it means that the line is not safe to give."
            ),
            "percent": self.tr(
                "With Analysis, W3 is a proven win in 3 moves, and L2 a loss in 2. "
                "Without a number, only the result is proven. A percentage is an estimate."
            ),
            "list-ordered": self.tr("Numbers on empty squares show what could be played next."),
            "star": self.tr("In a review, ★ is a fine move, ? a mistake, a tick a better move."),
            "git-branch": self.tr(
                "When you look back through a game, +1 marks a move in whose place another was "
                "tried. The Move menu switches between them."
            ),
        }
        card = Section(self.styling, self.tr("Signs"))
        for icon, text in signs.items():
            card.body.addLayout(row := QHBoxLayout())
            row.setSpacing(px(12))
            row.addWidget(IconTile(self.styling, icon))
            row.addWidget(Label(text, wrap=True), 1)
        self.body.addWidget(card)
