"""The Learn menu. The coach's parts are imported when first asked for."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import PRESETS, Game
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.shell.game_switcher import GameSwitcher

if TYPE_CHECKING:
    from tictac_desktop.controller.activities.lessons import LessonActivity


class LearnCommands(QObject):
    def __init__(
        self,
        parent: QObject,
        activities: ActivityManager,
        learner: Learner,
        archive: Archive,
        notices: Notices,
        choices: HomeChoices,
        switcher: GameSwitcher,
    ) -> None:
        super().__init__(parent)
        self._activities, self._learner = activities, learner
        self._archive, self._notices = archive, notices
        self._choices, self._switcher = choices, switcher

    def commands(self) -> list[Command]:
        activities, adviser = self._activities, self._activities.adviser
        model = self._activities.match_activity.model
        leaving = self._switcher.leaving
        return [
            Command(
                "hint",
                self.tr("&Hint"),
                adviser.ask_for_hint,
                ("Ctrl+I",),
                lambda: adviser.can_hint,
            ),
            Command(
                "show_threats",
                self.tr("Show &Threats"),
                lambda: activities.threats.toggle(activities.activity),
                ("Ctrl+T",),
                checked=lambda: activities.threats.for_all(activities.activity),
            ),
            Command(
                "review",
                self.tr("Revie&w This Game"),
                lambda: self.review(model.game),
                ("Ctrl+E",),
                lambda: (
                    activities.activity is activities.match_activity
                    and model.game.played.move
                    and self._may_review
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
                enabled=lambda: activities.activity.kind is ActivityKind.LESSON,
            ),
            Command("puzzles", self.tr("&Puzzles"), leaving(self._start_puzzles), ("Ctrl+U",)),
            Command("advance", self.tr("Next"), lambda: activities.activity.advance()),
            Command(
                "leave",
                self.tr("&Close"),
                leaving(activities.leave),
                ("Ctrl+W",),
                lambda: activities.practising,
            ),
        ]

    def review(self, game: Game) -> None:
        """Review `game` as it was played. It need not be the one on the board."""
        self._switcher.leave(partial(self._review, game))

    def _review(self, game: Game) -> None:
        from tictac_desktop.controller.activities.review import ReviewActivity

        match_activity, keep = (
            self._activities.match_activity,
            partial(self._archive.keep_other, game),
        )
        if game.id == match_activity.model.game.id:
            if not self._may_review:
                self._activities.enter(match_activity)
                return
            game, keep = match_activity.model.game, partial(match_activity.annotated)
            match_activity.note_help()  # Unless it is over.
        reviewer = self._activities.recap.reviewer
        self._activities.enter(ReviewActivity(game, keep, self._learner, self._notices, reviewer))

    @property
    def _may_review(self) -> bool:
        """A review of a game in play is analysis, which a helped player's rival may not have."""
        return Allowed.ANALYSIS in self._activities.match_activity.allowed

    def _start_lessons(self) -> None:
        from tictac_desktop.controller.activities.lessons import LessonActivity
        from tictac_desktop.controller.courses import next_lesson

        self._activities.enter(LessonActivity(self._learner, next_lesson(self._learner.training)))

    def _start_chosen_lesson(self) -> None:
        from tictac_desktop.controller.activities.lessons import LessonActivity
        from tictac_desktop.controller.courses import teaching

        if name := self._choices.lesson:
            self._activities.enter(LessonActivity(self._learner, *teaching(name)))
        else:
            self._start_lessons()

    def _play_offer(self) -> None:
        if preset := cast("LessonActivity", self._activities.activity).lesson.offer:
            self._switcher.start(self._choices.plain_game(PRESETS[preset]))

    def _start_puzzles(self) -> None:
        from tictac_desktop.controller.activities.puzzles import PuzzleActivity
        from tictac_desktop.controller.courses import easiest_unsolved

        chapter = easiest_unsolved(self._learner)
        self._activities.enter(PuzzleActivity.of_chapter(self._learner, chapter))
