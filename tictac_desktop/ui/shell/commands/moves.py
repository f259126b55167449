"""Placing, Undo, the computer's pace, and walking through a game and its variations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activities.base import Allowed
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import Node
from tictac_desktop.engine.swap2 import Choice
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.kit.actions import Command

Key = QKeySequence.StandardKey


class MoveCommands(QObject):
    def __init__(self, window: QWidget, activities: ActivityManager) -> None:
        super().__init__(window)
        self._window, self._activities = window, activities

    @property
    def _model(self) -> GameModel:
        return self._activities.model

    def commands(self) -> list[Command]:
        variations = [each._replace(shown=self._exploring) for each in self._variations()]
        return [*self._playing(), *self._looking(), *variations]

    def _exploring(self) -> bool:
        return self._activities.activity.exploring

    def _playing(self) -> list[Command]:
        activities, computer = self._activities, self._activities.computer
        return [
            Command("place", self.tr("Place"), lambda: activities.turn.confirm()),
            self._side("take_x", self.tr("Take X"), Choice.X),
            self._side("take_o", self.tr("Take O"), Choice.O),
            self._side("place_more", self.tr("Place Two More"), Choice.MORE),
            Command(
                "choose_again",
                self.tr("Choose Another Line"),
                activities.match_activity.choose_again,
            ),
            Command(
                "undo",
                self.tr("&Undo"),
                lambda: activities.activity.undo(),
                ("Ctrl+Z", Key.Undo),
                lambda: activities.activity.can_undo,
                repeats=True,
            ),
            Command(
                "redo",
                self.tr("&Redo"),
                lambda: self._model.redo(),
                ("Ctrl+Y", "Ctrl+Shift+Z", Key.Redo),
                lambda: self._may(Allowed.UNDO) and self._model.redo_target(),
                repeats=True,
            ),
            Command(
                "move_now",
                self.tr("Move &Now"),
                computer.move_now,
                ("Ctrl+G",),
                lambda: computer.can_hurry,
            ),
            Command(
                "pause",
                self.tr("&Pause"),
                lambda: activities.activity.set_paused(not activities.activity.paused),
                ("Ctrl+P",),
                enabled=lambda: activities.activity.computer_to_move or self._timed(),
                checked=lambda: activities.activity.paused,
            ),
        ]

    def _looking(self) -> list[Command]:
        return [
            self._step("return", self.tr("Back to Game"), (), lambda: self._model.game.played),
            # Arrows come first, because many laptops have none of the other keys.
            self._step(
                "first",
                self.tr("Go to &Start"),
                ("Ctrl+Shift+Left", "Home"),
                lambda: self._model.game.root,
            ),
            self._step(
                "back",
                self.tr("Step &Back"),
                ("Ctrl+Left", "PgUp"),
                lambda: self._model.game.cursor.parent,
            ),
            self._step("forward", self.tr("Step &Forward"), ("Ctrl+Right", "PgDown"), self._next),
            self._step("last", self.tr("Go to &End"), ("Ctrl+Shift+Right", "End"), self._end),
        ]

    def _variations(self) -> list[Command]:
        model = self._activities.match_activity.model

        def own() -> bool:
            return self._may(Allowed.EDIT)

        return [
            self._step(
                "previous_variation",
                self.tr("Pre&vious Variation"),
                ("Ctrl+Up",),
                partial(self._sibling, -1),
            ),
            self._step(
                "next_variation",
                self.tr("Ne&xt Variation"),
                ("Ctrl+Down",),
                partial(self._sibling, 1),
            ),
            Command(
                "main_line",
                self.tr("Make &Main Line"),
                model.make_main_line,
                enabled=lambda: own() and not model.on_main_line(),
            ),
            Command(
                "delete_variation",
                self.tr("&Delete Variation…"),
                self._delete,
                enabled=lambda: own() and model.browsing and model.variation_start(),
            ),
        ]

    def _side(self, name: str, text: str, choice: Choice) -> Command:
        def possible() -> bool:
            duty = self._model.duty
            return bool(
                duty and choice in duty.choices and not self._activities.activity.computer_to_move
            )

        return Command(name, text, lambda: self._model.choose(choice), enabled=possible)

    def _may(self, what: Allowed) -> bool:
        return what in self._activities.activity.allowed

    def _timed(self) -> bool:
        return self._model.game.clock is not None and self._model.result is None

    def _step(
        self, name: str, text: str, keys: tuple[str, ...], target: Callable[[], Node | None]
    ) -> Command:
        """A command that shows the move `target` finds, and is enabled while there is one."""

        def go() -> None:
            if node := target():
                self._model.show(node)

        def possible() -> bool:
            return self._may(Allowed.BROWSE) and target() not in (None, self._model.game.cursor)

        return Command(name, text, go, keys, possible, repeats=True)

    def _next(self) -> Node | None:
        return next(iter(self._model.ahead()), None)

    def _end(self) -> Node | None:
        ahead, played = self._model.ahead(), self._model.game.played
        return played if played in ahead else ahead[-1] if ahead else None

    def _sibling(self, step: int) -> Node | None:
        variations = self._model.variations()
        if not variations:
            return None
        return variations[(variations.index(self._model.game.cursor) + step) % len(variations)]

    def _delete(self) -> None:
        if start := self._model.variation_start():
            count = sum(1 for _ in start.walk())
            question = self.tr("Delete this variation of %n move(s)?", None, count)
            ask(self._window, question, self.tr("Delete"), self._model.delete_variation)
