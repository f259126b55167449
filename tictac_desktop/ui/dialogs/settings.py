"""The settings. Each change applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QSlider,
    QWidget,
)

from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Player
from tictac_desktop.language import translate
from tictac_desktop.storage.user.settings import MOST_THOUGHT, TEXT_SIZES, Placing, Settings
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.pickers import pick_colour
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.fields import number_field
from tictac_desktop.ui.kit.marks import MarkIcon
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

# Each language is named in itself, for someone who cannot read the current one.
_LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}


class SettingsDialog(Dialog):
    def __init__(
        self, parent: QWidget, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__(parent, styling, translate("SettingsDialog", "Settings"), width=560)
        self._stored_settings = stored_settings
        self.controls: dict[str, QWidget] = {}
        self._setters: dict[str, Callable[[Any], object]] = {}
        themes = {
            "system": self.tr("As the system"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast": self.tr("High contrast"),
        }
        languages = {"system": self.tr("As the system"), **_LANGUAGES}
        words = (self.tr("Normal"), self.tr("Large"), self.tr("Very large"))
        sizes = dict(zip(TEXT_SIZES, words, strict=True))
        placing = {
            Placing.AUTOMATIC: self.tr("One click on small boards"),
            Placing.CONFIRM: self.tr("Select, then confirm with Place"),
            Placing.ONE_CLICK: self.tr("Place on one click"),
        }

        form = QFormLayout()
        form.setSpacing(px(10))
        form.addRow(self.tr("&Theme:"), self._choice("theme", themes))
        form.addRow(self.tr("&Language:"), self._choice("language", languages))
        form.addRow(self.tr("Te&xt size:"), self._choice("text_size", sizes))
        form.addRow(self.tr("Guests’ colours:"), self._colours())
        form.addRow(self.tr("&Placing:"), self._choice("placing", placing))
        form.addRow("", self._switch("animations", self.tr("&Animations")))
        form.addRow("", self._switch("move_numbers", self.tr("Move &numbers on the marks")))
        form.addRow("", self._switch("sound", self.tr("&Sound")))
        form.addRow(self.tr("&Volume:"), self._slider("volume"))
        form.addRow(self.tr("&Master thinks for:"), self._seconds("master_seconds"))
        self.engines = Button(styling, self.tr("Outside engines…"))
        self.engines.setAutoDefault(False)
        self.engines.clicked.connect(self._edit_engines)
        form.addRow("", self.engines)
        self.body.addLayout(form)
        self.body.addStretch()
        self.defaults = self.add_button(self.tr("Restore defaults"), Role.ResetRole)
        self.defaults.clicked.connect(self._restore_defaults)
        self.add_close_button()
        self.controls["theme"].setFocus()
        stored_settings.changed.connect(self._refresh)
        self._refresh()

    def _choice(self, name: str, options: Mapping[Any, str]) -> QWidget:
        box, values = QComboBox(), list(options)
        box.addItems(list(options.values()))
        box.setMinimumHeight(px(27))
        box.activated.connect(lambda index: self._store(name, values[index]))

        def show(value: object) -> None:  # The file may have a size in between.
            box.setCurrentIndex(values.index(value) if value in values else -1)

        return self._register(name, box, show)

    def _switch(self, name: str, text: str) -> QWidget:
        box = QCheckBox(text)
        box.toggled.connect(partial(self._store, name))
        return self._register(name, box, box.setChecked)

    def _slider(self, name: str) -> QWidget:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.valueChanged.connect(partial(self._store, name))
        return self._register(name, slider, slider.setValue)

    def _seconds(self, name: str) -> QWidget:
        field = number_field(self.tr("Seconds a move"), 1, MOST_THOUGHT)
        field.setSuffix(" " + self.tr("s a move"))
        field.valueChanged.connect(partial(self._store, name))
        return self._register(name, field, field.setValue)

    def _edit_engines(self) -> None:
        from tictac_desktop.ui.dialogs.engines import EnginesDialog

        EnginesDialog(self, self._stored_settings, self.styling).open()

    def _register(self, name: str, control: QWidget, setter: Callable[[Any], object]) -> QWidget:
        self.controls[name], self._setters[name] = control, setter
        return control

    def _colours(self) -> QHBoxLayout:
        row = QHBoxLayout()
        self.colour_buttons = [Button(self.styling) for _ in range(3)]
        for mark, button in enumerate(self.colour_buttons):
            name = self.tr("Change the colour of {player}")
            name = name.format(player=wording.player_name(Player(), mark))
            button.setAccessibleName(name)
            button.setToolTip(name)
            inside = QHBoxLayout(button)
            inside.setContentsMargins(0, 0, 0, 0)
            inside.addWidget(MarkIcon(self.styling, px(27), mark))
            button.clicked.connect(partial(self._pick_colour, mark))
            row.addWidget(button)
        return row

    def _pick_colour(self, mark: int) -> None:
        def store(colour: QColor) -> None:
            colours = list(self._stored_settings.values.colours)
            colours[mark] = colour.name()
            self._store("colours", tuple(colours))

        pick_colour(self, self.styling, QColor(self.styling.theme.players[mark]), store)

    def _store(self, name: str, value: object) -> None:
        self._stored_settings.change(**{name: value})

    def _restore_defaults(self) -> None:
        defaults = Settings()
        self._stored_settings.change(
            **{name: getattr(defaults, name) for name in (*self.controls, "colours")}
        )

    def _refresh(self) -> None:
        settings = self._stored_settings.values
        for name, setter in self._setters.items():
            setter(getattr(settings, name))
        self.controls["volume"].setEnabled(settings.sound)
