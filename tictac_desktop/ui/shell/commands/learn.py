"""The Learn menu. The coach's parts are imported when first asked for."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from tictac_desktop.controller.activities.base import Allowed, Kind
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.lineup import Lineup
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.preferences import Preferences
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.controller.stage import Stage
from tictac_desktop.engine import PRESETS, Game
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.actions import Command, setting_command
from tictac_desktop.ui.shell.changeover import Changeover

if TYPE_CHECKING:
    from tictac_desktop.controller.activities.lessons import Course


class LearnCommands(QObject):
    def __init__(
        self,
        parent: QObject,
        stage: Stage,
        preferences: Preferences[Settings],
        learner: Learner,
        archive: Archive,
        notices: Notices,
        lineup: Lineup,
        changeover: Changeover,
    ) -> None:
        super().__init__(parent)
        self._stage, self._preferences, self._learner = stage, preferences, learner
        self._archive, self._notices = archive, notices
        self._lineup, self._changeover = lineup, changeover

    def commands(self) -> list[Command]:
        stage, adviser, model = self._stage, self._stage.adviser, self._stage.playing.model
        leaving = self._changeover.leaving
        return [
            Command(
                "hint",
                self.tr("&Hint"),
                adviser.ask_for_hint,
                ("Ctrl+I",),
                lambda: adviser.can_hint,
            ),
            setting_command(
                self._preferences, "show_threats", self.tr("Show &Threats"), ("Ctrl+T",)
            ),
            Command(
                "review",
                self.tr("&Review This Game"),
                lambda: self.review(model.game),
                ("Ctrl+E",),
                lambda: (
                    stage.activity is stage.playing and model.game.played.move and self._may_review
                ),
            ),
            Command("lessons", self.tr("&Lessons"), leaving(self._start_lessons), ("Ctrl+L",)),
            Command(
                "chosen_lesson", self.tr("Lesson on the Chosen Game"), self._start_chosen_lesson
            ),
            Command(
                "lesson_game",
                self.tr("Play This Lesson’s Game"),
                self._play_offer,
                enabled=lambda: stage.activity.kind is Kind.LESSON,
            ),
            Command("puzzles", self.tr("&Puzzles"), leaving(self._start_puzzles), ("Ctrl+U",)),
            Command("advance", self.tr("Next"), lambda: stage.activity.advance()),
            Command(
                "leave",
                self.tr("&Close"),
                leaving(stage.leave),
                ("Ctrl+W",),
                lambda: stage.practising,
            ),
        ]

    def review(self, game: Game) -> None:
        """Review `game` as it was played. It need not be the one on the board."""
        self._changeover.leave(partial(self._review, game))

    def _review(self, game: Game) -> None:
        from tictac_desktop.controller.activities.review import Reviewing

        playing, keep = self._stage.playing, partial(self._archive.keep_other, game)
        if game.id == playing.model.game.id:
            if not self._may_review:
                self._stage.enter(playing)
                return
            game, keep = playing.model.game, partial(playing.annotated)
            playing.note_help()  # Unless it is over.
        self._stage.enter(Reviewing(game, keep, self._learner, self._notices))

    @property
    def _may_review(self) -> bool:
        """A review of a game in play is analysis, which a helped player's rival may not have."""
        return Allowed.ANALYSIS in self._stage.playing.allowed

    def _start_lessons(self, first: str = "") -> None:
        from tictac_desktop.controller.activities.lessons import Course

        self._stage.enter(Course(self._learner, first))

    def _start_chosen_lesson(self) -> None:
        self._start_lessons(self._lineup.lesson)
        if self._lineup.settings.rules.line_choice:
            self._preferences.change(lessons_offered=True)

    def _play_offer(self) -> None:
        if preset := cast("Course", self._stage.activity).lesson.offer:
            self._changeover.start(self._lineup.plain_game(PRESETS[preset]))

    def _start_puzzles(self) -> None:
        from tictac_desktop.controller.activities.puzzles import Puzzling

        self._stage.enter(Puzzling(self._learner))
