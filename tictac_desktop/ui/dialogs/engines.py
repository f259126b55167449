"""The outside engines. This is the one place where a program is named to the app."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.ai.gomocup.faults import EngineFault
from tictac_desktop.controller.seats.faults import fault_text
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.language import translate
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.message_box import Speech
from tictac_desktop.ui.dialogs.pickers import pick_file
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.entries import EntryList, Item
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card

LONGEST_NAME = 40


@safe_overrides
class EnginesDialog(Dialog):
    def __init__(
        self, parent: QWidget, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__(parent, styling, translate("EnginesDialog", "Engines"), width=560)
        self._stored_settings = stored_settings
        self._thinker = Thinker(self)
        self.list = EntryList(styling, self.windowTitle())
        self.list.setMinimumHeight(px(132))
        self.list.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.list.picked.connect(self._refresh)
        self.news = Label(kind=Type.STRONG, wrap=True)
        self.news.setMinimumSize(1, self.news.fontMetrics().height())
        about = self.tr(
            "An engine is a five-in-a-row program that speaks the Gomocup protocol. It can take a "
            "seat like a computer level. It runs with your rights, so add only one that you trust."
        )
        QVBoxLayout(card := Card(styling)).addWidget(self.list)
        self._none = Label(self.tr("No engine has been added."), quiet=True, wrap=True)
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self.list.viewport()).addWidget(self._none)
        for widget in (Speech(styling, about, Mood.CALM), card, self.news):
            self.body.addWidget(widget, widget is card)
        self.add = self.add_button(self.tr("Add…"), Role.ResetRole, icon="plus")
        self.remove = self.add_button(self.tr("Remove"), Role.ResetRole)
        self.add_close_button()
        self.add.clicked.connect(self._pick_program)
        self.remove.clicked.connect(self._remove)
        self._thinker.failed.connect(self._give_up)
        self._refresh(0)

    def done(self, result: int) -> None:
        self._thinker.close()
        super().done(result)

    @property
    def _engines(self) -> dict[str, str]:
        return self._stored_settings.values.engines

    def _refresh(self, row: int) -> None:
        row = min(row, len(self._engines) - 1)
        self.list.show_items([Item(name, program) for name, program in self._engines.items()], row)
        self.remove.setEnabled(row >= 0)
        self._none.setVisible(row < 0)

    def _pick_program(self) -> None:
        dialog = pick_file(self, self.tr("Choose an engine’s program"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.accepted.connect(lambda: self._try(Path(dialog.selectedFiles()[0])))
        dialog.open()

    def _try(self, program: Path) -> None:
        self._say(self.tr("Trying {name}…").format(name=encodable(program.name)))
        self._thinker.ask("engine_name", (str(program),), lambda name: self._keep(program, name))

    def _keep(self, program: Path, answer: str | EngineFault) -> None:
        if isinstance(answer, EngineFault):
            self._say(fault_text(answer, encodable(program.name)))
            return
        others = {name: path for name, path in self._engines.items() if path != str(program)}
        own = encodable(answer)[:LONGEST_NAME]
        names = (own if number == 1 else f"{own} {number}" for number in count(1))
        name = next(each for each in names if each not in others)
        self._stored_settings.change(engines=others | {name: str(program)})
        self._say(self.tr("{name} can now be picked at Home, under Options.").format(name=name))
        self._refresh(len(others))

    def _remove(self) -> None:
        gone = list(self._engines)[self.list.chosen]
        self._stored_settings.change(engines={k: v for k, v in self._engines.items() if k != gone})
        self._say("")
        self._refresh(self.list.chosen)

    def _give_up(self) -> None:
        self._say(self.tr("The program could not be tried."))

    def _say(self, text: str) -> None:
        self.news.setText(text)
        announce(self, text)
