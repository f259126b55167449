"""Commands are declared once, as data. This makes their menu entries, shortcuts and buttons."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.styling import Styling

Keys = str | QKeySequence.StandardKey


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: tuple[Keys, ...] = ()
    enabled: Callable[[], object] | None = None  # None is always.
    checked: Callable[[], bool] | None = None  # None is not a toggle.
    repeats: bool = False  # Whether holding its key repeats it.
    role: QAction.MenuRole = QAction.MenuRole.NoRole  # For the application menu of macOS.
    shown: Callable[[], bool] | None = None  # None is always. While hidden it does nothing.


def setting_command(
    stored_settings: StoredValues[Settings], setting: str, text: str, keys: tuple[Keys, ...] = ()
) -> Command:
    """A command that turns a setting on and off."""

    def value() -> bool:
        return bool(getattr(stored_settings.values, setting))

    return Command(
        setting, text, lambda: stored_settings.change(**{setting: not value()}), keys, checked=value
    )


def add_entry(menu: QMenu, text: str, run: Callable[[], object]) -> QAction:
    """An entry for this menu alone. `text` may be a name or a path, and is shown as it is."""
    action = menu.addAction(" ".join(text.split()).replace("&", "&&"))
    action.triggered.connect(lambda: run())
    return action


def menu_under(button: QWidget, entries: Iterable[tuple[str, Callable[[], object]]]) -> None:
    menu = QMenu(button)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, run in entries:
        add_entry(menu, text, run)
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._commands: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def add(self, commands: Iterable[Command]) -> None:
        for command in commands:
            action = QAction(command.text, self)
            action.setObjectName(command.name)
            action.setShortcuts(_sequences(command.keys))
            action.setCheckable(command.checked is not None)
            action.setAutoRepeat(command.repeats)
            action.setMenuRole(command.role)
            action.triggered.connect(self._run)
            self._window.addAction(action)
            self._commands[command.name], self._actions[command.name] = command, action

    def run(self, name: str) -> None:
        self[name].trigger()

    def fill(self, menu: QMenu, names: str) -> None:
        """Add the named commands to `menu`, with a separator for each `|`."""
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            else:
                menu.addAction(self[name])

    def button(self, name: str, styling: Styling, text: str = "", icon: str = "") -> Button:
        """A button for a command. If it shows no words, the command's own text names it."""
        action, button = self[name], Button(styling, text, icon=icon)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        button.setToolTip(f"{action.iconText()} ({keys})" if keys else action.iconText())
        if not text.strip()[:1].isalpha():
            button.setAccessibleName(action.iconText())
            button.setFont(font_of(Type.HEADING))
        button.setCheckable(action.isCheckable())
        button.setChecked(action.isChecked())
        button.clicked.connect(action.trigger)
        button.setEnabled(action.isEnabled())
        action.enabledChanged.connect(button.setEnabled)
        action.toggled.connect(button.setChecked)
        return button

    def refresh(self) -> None:
        """Show, enable and tick everything as the state of the app now has it."""
        for name, command in self._commands.items():
            if command.shown is not None:
                self._actions[name].setVisible(command.shown())
            if command.enabled is not None:
                self._actions[name].setEnabled(bool(command.enabled()))
            if command.checked is not None:
                self._actions[name].setChecked(command.checked())

    def _run(self) -> None:
        # Esc leaves the keyboard with the menu bar, and a shortcut does not take it back.
        if self._window.menuBar().hasFocus() and (contents := self._window.centralWidget()):
            contents.setFocus()
        self._commands[self.sender().objectName()].run()
        self.refresh()


def _sequences(keys: tuple[Keys, ...]) -> list[QKeySequence]:
    """The system's own come first, since a menu shows one. Qt would call a repeat ambiguous."""
    sequences: list[QKeySequence] = []
    for key in sorted(keys, key=lambda key: isinstance(key, str)):
        bindings = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        sequences += [binding for binding in bindings if binding not in sequences]
    return sequences
