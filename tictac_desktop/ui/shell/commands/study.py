"""Analysis and its lines, comments, labels, and the position editor."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from string import ascii_uppercase
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.study import Study
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.rules import Feature
from tictac_desktop.ui.kit.actions import Command, add_entry
from tictac_desktop.ui.shell.game_switcher import GameSwitcher

if TYPE_CHECKING:
    from tictac_desktop.ui.play.page import PlayPage


class StudyCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        activities: ActivityManager,
        choices: HomeChoices,
        switcher: GameSwitcher,
        page: Callable[[], "PlayPage"],
    ) -> None:
        super().__init__(window)
        self._window, self._activities, self._page = window, activities, page
        self._choices, self._switcher = choices, switcher

    def commands(self) -> list[Command]:
        activities, adviser = self._activities, self._activities.adviser

        def annotate() -> bool:
            return Allowed.ANNOTATE in activities.activity.allowed

        def has_line() -> bool:
            return annotate() and bool(adviser.best)

        def playable() -> bool:
            return (
                activities.activity.kind is ActivityKind.EDITOR
                and activities.model.position.outcome is None
            )

        return [
            Command(
                "analysis",
                self.tr("&Analysis"),
                lambda: adviser.set_analysis(not adviser.analysis_wanted),
                ("Ctrl+Shift+A",),
                enabled=lambda: adviser.can_analyse,
                checked=lambda: adviser.analysis_wanted,
            ),
            Command(
                "all_values",
                self.tr("Every Square’s &Value"),
                lambda: adviser.set_all_values(not adviser.all_values),
                enabled=lambda: adviser.can_analyse,
                checked=lambda: adviser.all_values,
            ),
            Command("think_on", self.tr("Analyse Until Stopped"), adviser.think_on),
            Command(
                "play_line",
                self.tr("Play the Line Out"),
                lambda: self._study.play_out(self._line()),
                enabled=has_line,
            ),
            Command(
                "keep_line",
                self.tr("Keep the Line as a Variation"),
                lambda: self._study.keep_line(self._line()),
                enabled=has_line,
            ),
            Command(
                "comment",
                self.tr("&Comment"),
                lambda: self._page().edit_comment(),
                ("Ctrl+K",),
                annotate,
            ),
            Command(
                "label",
                self.tr("&Label the Selected Square…"),
                self._label_selection,
                ("Ctrl+Shift+L",),
                lambda: annotate() and isinstance(activities.turn.selection, Square),
                shown=lambda: activities.activity.exploring,
            ),
            Command(
                "editor",
                self.tr("&Set Up a Position"),
                self._edit_position,
                ("Ctrl+Shift+E",),
                lambda: (
                    activities.activity.kind is not ActivityKind.EDITOR
                    and not activities.board_hidden
                    and self._position_to_edit().rules.has(Feature.SETUP)
                ),
            ),
            Command("play_position", self.tr("Play from Here"), self._play, enabled=playable),
            Command(
                "analyse_position", self.tr("Analyse from Here"), self._analyse, enabled=playable
            ),
        ]

    def show_labels(self, square: Square, place: QPoint) -> None:
        if Allowed.ANNOTATE not in self._activities.activity.allowed:
            return
        labels, menu = self._activities.model.game.cursor.labels, QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def unused(names: Iterator[str]) -> str:
            return next((name for name in names if name not in labels.values()), "")

        for label, name in (
            (unused(iter(ascii_uppercase)), self.tr("Letter")),
            (unused(map(str, count(1))), self.tr("Number")),
            ("△", self.tr("Triangle")),
            ("□", self.tr("Square")),
            ("○", self.tr("Circle")),
            ("×", self.tr("Cross")),
        ):
            if label:
                add_entry(menu, f"{name} {label}", partial(self._study.label, square, label))
        if square in labels:
            menu.addSeparator()
            add_entry(menu, self.tr("Remove the label"), partial(self._study.label, square, ""))
        menu.popup(place)

    @property
    def _study(self) -> Study:
        """Whatever allows ANNOTATE is one."""
        return cast(Study, self._activities.activity)

    def _line(self) -> tuple[Move, ...]:
        adviser = self._activities.adviser
        return adviser.line_of(adviser.chosen) or adviser.best[0].line

    def _label_selection(self) -> None:
        if isinstance(square := self._activities.turn.selection, Square):
            self.show_labels(square, self._page().board.place_of(square))

    def _edit_position(self) -> None:
        from tictac_desktop.controller.activities.editor import EditorActivity

        self._activities.enter(EditorActivity(self._position_to_edit()))

    def _position_to_edit(self) -> Position:
        at_home = self._activities.activity is self._activities.home
        return (
            Position(self._choices.settings.rules) if at_home else self._activities.model.position
        )

    def _play(self) -> None:
        self._switcher.start(self._choices.game_from(self._activities.model.position, alone=False))

    def _analyse(self) -> None:
        game = self._choices.game_from(self._activities.model.position, alone=True)
        self._switcher.start(game, then=partial(self._activities.adviser.set_analysis, True))
