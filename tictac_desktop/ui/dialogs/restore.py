"""Shows what a backup holds, before anything is restored."""

from PySide6.QtCore import QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from tictac_desktop.language import translate
from tictac_desktop.storage.backup import Backup
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sections import Section
from tictac_desktop.ui.kit.styling import Styling


@safe_overrides
class RestoreDialog(Dialog):
    chosen = Signal(bool)  # Whether to take the settings too.

    def __init__(
        self,
        parent: QWidget,
        styling: Styling,
        backup: Backup,
        namesakes: list[str],
        with_settings: bool,
    ) -> None:
        super().__init__(parent, styling, translate("RestoreDialog", "Restore a backup"), width=520)
        made = QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp()))
        when = QLocale().toString(made, QLocale.FormatType.ShortFormat)
        card = Section(styling, self.tr("Backup of {when}").format(when=when), "archive-restore")
        self.contents = Label("\n".join(self._lines(backup)), Type.STRONG, wrap=True)
        card.body.addWidget(self.contents)
        self.body.addWidget(card)
        promise = self.tr("All this is added to what is here. Nothing here is lost.")
        if namesakes:
            promise += " " + self.tr(
                "These names are in use here, and get a number: {names}. Game > Players can merge "
                "two who are one person."
            ).format(names=wording.joined(namesakes))
        self.promise = Label(promise, wrap=True)
        self.settings = QCheckBox(self.tr("Use its settings too"))
        self.settings.setChecked(with_settings)
        self.body.addWidget(self.promise)
        self.body.addWidget(self.settings, 0, Qt.AlignmentFlag.AlignLeft)
        self.body.addStretch()
        self.setAccessibleDescription(f"{self.contents.text()} {promise}")
        self.add_button(self.tr("Restore"), Role.AcceptRole, default=True)
        self.add_button(self.tr("Cancel"), Role.RejectRole)

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self.settings.isChecked())

    def _lines(self, backup: Backup) -> list[str]:
        names, games, stars = backup.holdings
        lines = [
            wording.joined(names) or self.tr("No saved players"),
            self.tr("%n game(s)", None, games) + " · " + self.tr("%n star(s)", None, stars),
        ]
        if (game := backup.game) and game.result is None:
            people = wording.joined(wording.names_of(game.match.players))
            lines.append(self.tr("A game under way: {players}").format(players=people))
        return lines
