"""Rules and controls, on one page."""

from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from tictac_desktop.engine.rules import usual_rules
from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit.styling import Styling


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, styling: Styling) -> None:
        super().__init__(parent, styling, translate("HelpDialog", "Rules and controls"), width=760)
        self.page = QTextBrowser()
        self.page.setAccessibleName(self.windowTitle())
        self.body.addWidget(self.page)
        self.page.setHtml(self._rules() + self._controls() + self._signs())
        self.add_close_button()

    def _rules(self) -> str:
        sections = {
            self.tr("Both games"): self.tr(
                "Take turns to put your mark on an empty square: X first, then O, then the "
                "triangle if three play. The first to make a straight, unbroken run of the "
                "target length wins: across, up or diagonally. A longer run wins too. A full "
                "board with no run is a draw."
            ),
            **{ui_of(each).name(each): ui_of(each).help() for each in usual_rules()},
            self.tr("Club rules, on 15×15"): self.tr(
                "In Exactly five, six or more in a row is no win. In Renju only X needs exactly "
                "five, and may not make two open threes, two fours, or six in a row with one "
                "mark. With Swap2, one player places three marks and the other picks a side."
            ),
            self.tr("Matches"): self.tr(
                "Each win scores a point, and X passes on to the next player. Whoever gives up or "
                "runs out of time loses; if three play, the other two score a point each. Click "
                "a player’s card to rename them, bring in someone else, or let the computer play."
            ),
        }
        return "".join(
            f"<h3>{escape(title)}</h3><p>{escape(text)}</p>"
            for title, text in sections.items()
            if text
        )

    def _controls(self) -> str:
        def keys(*names: str) -> str:
            native = QKeySequence.SequenceFormat.NativeText
            return ", ".join(QKeySequence(name).toString(native) for name in names)

        head = ("", self.tr("Mouse or touch"), self.tr("Keyboard"))
        rows = (
            (self.tr("Select a square"), self.tr("Click it"), self.tr("Arrow keys")),
            (
                self.tr("Place your mark"),
                self.tr("Place, or click it again"),
                self.tr("Enter or Space; or type c3, then Enter"),
            ),
            (
                self.tr("Choose a line"),
                self.tr("Click its letter or number"),
                self.tr("Arrow keys, or type c or 3; then Enter"),
            ),
            (self.tr("Cancel a selection"), self.tr("Click outside the board"), keys("Esc")),
            (self.tr("Take a move back"), self.tr("Undo"), keys("Ctrl+Z")),
            (
                self.tr("Look through the game"),
                self.tr("Click in the move list"),
                keys("Ctrl+Left", "Ctrl+Right"),
            ),
        )
        table = "".join(f"<th align=left>{escape(cell)}</th>" for cell in head)
        for task, mouse, keyboard in rows:
            table += f"<tr><td><b>{escape(task)}</b><td>{escape(mouse)}<td>{escape(keyboard)}"
        title = self.tr("Controls")
        return f"<h3>{escape(title)}</h3><table width=100% cellpadding=3><tr>{table}</table>"

    def _signs(self) -> str:
        signs = (
            self.tr("A dot shows the last mark."),
            self.tr(
                "With Show Threats, a tag with a mark and ! shows where that player would win, and "
                "! alone a line that lets the next player win."
            ),
            self.tr(
                "With Analysis, W3 is a proven win in 3 moves, L2 a loss in 2, and D a draw. "
                "Without a number, only the result is proven. A percentage is an estimate."
            ),
            self.tr("Numbers on faint marks show a line of play, in order."),
            self.tr("In a review, ★ marks the move that decided the game."),
            self.tr(
                "When you look back through a game, +1 marks a move in whose place another was "
                "tried. The Move menu switches between them."
            ),
        )
        items = "".join(f"<li>{escape(sign)}</li>" for sign in signs)
        title = self.tr("Signs")
        return f"<h3>{escape(title)}</h3><ul>{items}</ul>"
