"""About TicTac, and the licences of what it is built with."""

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QComboBox, QHBoxLayout, QLabel, QPlainTextEdit, QWidget

from tictac_desktop import __version__
from tictac_desktop.ai import is_compiled
from tictac_desktop.assets import IN_CHECKOUT, resource
from tictac_desktop.engine.rules import usual_rules
from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.kit.faces import Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import GAP, MARGIN, px, screen_room
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card
from tictac_desktop.ui.kit.wording import game_name


class _Banner(Card):
    """The app's icon between some of its faces."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        Ground(self, styling, night=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(GAP, MARGIN, GAP, MARGIN)
        row.setSpacing(GAP)
        row.addStretch()
        for face, colour in zip(("owl", "fox", "bolt", "pip"), self.theme.swatches, strict=False):
            row.addWidget(avatar := Avatar(px(60)))
            avatar.show_face(face, Mood.GLAD, colour)
        row.insertWidget(3, QLabel(pixmap=QApplication.windowIcon().pixmap(px(96))))
        row.addStretch()


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget, styling: Styling) -> None:
        super().__init__(parent, styling, translate("AboutDialog", "About TicTac"), width=480)
        self.heading.hide()
        self.body.addWidget(_Banner(styling))
        if is_compiled():
            search = self.tr("The computer players are at full strength.")
        elif IN_CHECKOUT:
            search = self.tr(
                "The computer players are weaker until their search has been compiled. "
                "The terminal that started TicTac tells more."
            )
        else:
            search = self.tr(
                "The computer players run uncompiled, so they are weaker. For full strength, "
                "install a C compiler and then TicTac again."
            )
        made_with = self.tr(
            "Free software under the MIT licence. Made with Python {python}, and with "
            "Qt {qt} and PySide6 under the GNU LGPL 3."
        ).format(python=platform.python_version(), qt=qVersion())
        games = self.tr("Classic tic-tac-toe and {games}, for two or three players.")
        others = ", ".join(map(game_name, usual_rules()[1:]))
        for label in (
            Label(f"TicTac {__version__}", kind=Type.TITLE),
            Label(games.format(games=others), Type.NAME, wrap=True),
            Label(search, kind=Type.SMALL, quiet=True, wrap=True),
            Label(made_with, kind=Type.SMALL, quiet=True, wrap=True),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
        self.licences = self.add_button(self.tr("Licences"), Role.HelpRole)
        self.licences.clicked.connect(lambda: LicencesDialog(self, styling).open())
        self.add_close_button().setFocus()


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget, styling: Styling) -> None:
        super().__init__(parent, styling, translate("LicencesDialog", "Licences"), width=720)
        files = resource("licences").glob("*.txt")
        self._files = sorted(files, key=lambda file: (file.stem != "NOTICE", file.stem.lower()))
        choice = QComboBox()
        choice.setAccessibleName(self.windowTitle())
        self.body.addWidget(choice)
        self.page = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.page.setAccessibleName(self.tr("Text of the licence"))
        self.page.setMinimumHeight(min(px(400), screen_room(self).height() // 3))
        self.body.addWidget(self.page, 1)
        self.page.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        choice.currentIndexChanged.connect(self._show)
        choice.addItems([file.stem for file in self._files])
        self.add_close_button()

    def _show(self, index: int) -> None:
        self.page.setPlainText(self._files[index].read_text(encoding="utf-8", errors="replace"))
