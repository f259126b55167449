"""The settings. Each change applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QHBoxLayout, QSlider, QVBoxLayout, QWidget

from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.language import translate
from tictac_desktop.storage.user.settings import MOST_THOUGHT, TEXT_SIZES, Placing, Settings
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.pickers import pick_colour
from tictac_desktop.ui.dialogs.swatches import GuestColour
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.fields import number_field
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sections import Section
from tictac_desktop.ui.kit.sizes import px, screen_room
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.picker import TablePicker

# Each language is named in itself, for someone who cannot read the current one.
_LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
_WIDTH = 1160
_LEFT = Qt.AlignmentFlag.AlignLeft


class SettingsDialog(Dialog):
    def __init__(
        self, parent: QWidget, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__(parent, styling, translate("SettingsDialog", "Settings"), _WIDTH)
        self._stored_settings = stored_settings
        self.controls: dict[str, QWidget] = {}  # By the name of their setting.
        self._setters: dict[str, Callable[[Any], object]] = {}
        wide = screen_room(self).width() >= px(_WIDTH * 0.85)
        columns: QBoxLayout = QHBoxLayout() if wide else QVBoxLayout()
        self.body.addLayout(columns, 1)
        columns.addWidget(self._look(), 11)
        columns.addLayout(others := QVBoxLayout(), 10)
        for section in (self._playing(), self._sound(), self._computer()):
            others.addWidget(section)
        self.defaults = self.add_button(self.tr("Restore defaults"), Role.ResetRole)
        self.defaults.clicked.connect(self._restore_defaults)
        self.add_close_button()
        stored_settings.changed.connect(self._refresh)
        self._refresh()

    def show_setting(self, name: str) -> None:
        self.controls[name].setFocus()
        self.scroller.ensureWidgetVisible(self.controls[name])

    def _look(self) -> Section:
        themes = {
            "system": self.tr("As the system"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "light contrast": self.tr("High contrast, light"),
            "contrast": self.tr("High contrast, dark"),
        }
        words = (self.tr("Normal"), self.tr("Large"), self.tr("Very large"))
        languages = {"system": self.tr("As the system"), **_LANGUAGES}
        card = Section(self.styling, self.tr("Look"), "palette")
        card.body.addWidget(TablePicker(self._stored_settings, self.styling))
        self.plain_note = Label(
            self.tr("In high contrast, every table is drawn plain."), quiet=True, wrap=True
        )
        card.body.addWidget(self.plain_note)
        self._add_choice(card, "theme", self.tr("&Theme"), themes)
        sizes = dict(zip(TEXT_SIZES, words, strict=True))
        self._add_choice(card, "text_size", self.tr("Te&xt size"), sizes)
        self._add_choice(card, "language", self.tr("&Language"), languages)
        card.body.addStretch()
        return card

    def _playing(self) -> Section:
        placing = {
            Placing.AUTOMATIC: self.tr("One click on small boards"),
            Placing.ONE_CLICK: self.tr("One click"),
            Placing.CONFIRM: self.tr("Select, then Place"),
        }
        card = Section(self.styling, self.tr("Playing"), "mouse-pointer-click")
        self._add_choice(card, "placing", self.tr("&Placing"), placing)
        card.body.addWidget(self._switch("animations", self.tr("&Animations")), 0, _LEFT)
        card.body.addWidget(
            self._switch("move_numbers", self.tr("Move &numbers on the marks")), 0, _LEFT
        )
        self.colour_buttons = [GuestColour(self.styling, mark) for mark in range(3)]
        for mark, button in enumerate(self.colour_buttons):
            button.clicked.connect(partial(self._pick_colour, mark))
        _add_row(card, self.tr("&Guests’ colours"), *self.colour_buttons)
        return card

    def _sound(self) -> Section:
        card = Section(self.styling, self.tr("Sound"), "volume-2")
        card.head.addWidget(self._switch("sound", self.tr("Play &sounds")))
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.valueChanged.connect(partial(self._store, "volume"))
        slider.setMinimumWidth(px(200))
        _add_row(card, self.tr("&Volume"), self._register("volume", slider, slider.setValue))
        return card

    def _computer(self) -> Section:
        card = Section(self.styling, self.tr("Computer"), "bot")
        field = number_field(self.tr("Seconds a move"), 1, MOST_THOUGHT)
        field.setSuffix(" " + self.tr("s a move"))
        field.valueChanged.connect(partial(self._store, "master_seconds"))
        text = self.tr("{robot} t&hinks for").format(robot=wording.robot_name(MAX_LEVEL))
        _add_row(card, text, self._register("master_seconds", field, field.setValue))
        self.engines = Button(self.styling, self.tr("Outside engines…"), icon="plug")
        self.engines.setAutoDefault(False)
        self.engines.clicked.connect(self._edit_engines)
        card.body.addWidget(self.engines, 0, _LEFT)
        return card

    def _add_choice(self, card: Section, name: str, text: str, options: Mapping[Any, str]) -> None:
        store = partial(self._store, name)
        row = ChipRow(self.styling, text.replace("&", ""), list(options.items()), store)

        def show(value: Any) -> None:
            if value not in options:  # The file may have a size in between.
                value = min(options, key=lambda each: abs(each - value))
            row.show_value(value)
            row.setFocusProxy(row.chips[list(options).index(value)])

        if card.body.count() > 1:  # A caption is nearer to its own control than to the one above.
            card.body.addSpacing(px(10))
        card.body.addWidget(_caption(text, row))
        card.body.addWidget(self._register(name, row, show))

    def _switch(self, name: str, text: str) -> QWidget:
        box = QCheckBox(text)
        box.toggled.connect(partial(self._store, name))
        return self._register(name, box, box.setChecked)

    def _register(self, name: str, control: QWidget, setter: Callable[[Any], object]) -> QWidget:
        self.controls[name], self._setters[name] = control, setter
        return control

    def _edit_engines(self) -> None:
        from tictac_desktop.ui.dialogs.engines import EnginesDialog

        EnginesDialog(self, self._stored_settings, self.styling).open()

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
            **{name: getattr(defaults, name) for name in (*self.controls, "colours", "board_look")}
        )

    def _refresh(self) -> None:
        settings = self._stored_settings.values
        for name, setter in self._setters.items():
            setter(getattr(settings, name))
        self.controls["volume"].setEnabled(settings.sound)
        self.plain_note.setVisible(self.styling.theme.high_contrast)


def _caption(text: str, control: QWidget) -> Label:
    label = Label(text, Type.STRONG, quiet=True, wrap=True)
    label.setBuddy(control)
    return label


def _add_row(card: Section, text: str, *controls: QWidget) -> None:
    card.body.addLayout(row := QHBoxLayout())
    row.addWidget(_caption(text, controls[0]), 1)
    for control in controls:
        row.addWidget(control)
