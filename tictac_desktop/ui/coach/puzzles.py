"""A puzzle beside the board: its task, the stars at stake, and the others of its set."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictac_desktop.ai.coach.results import Aim, Verdict
from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.activities.puzzle_sets import Source
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.adviser import HintStep
from tictac_desktop.controller.daily import streak
from tictac_desktop.engine.threats import rivals
from tictac_desktop.storage.training import MAX_STARS
from tictac_desktop.ui.coach.cards import LearnerCard, yielding
from tictac_desktop.ui.coach.learners import face_and_name
from tictac_desktop.ui.coach.panel import TaskPanel
from tictac_desktop.ui.coach.titles import chapter_words, day_name, game_line, streak_name
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import COACH, Mood
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.status import Offer, Status, Tone


@safe_overrides
class PuzzlePanel(TaskPanel):
    def __init__(
        self,
        activity: PuzzleActivity,
        activities: ActivityManager,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(activity, styling, actions, "")
        self._activity, self._adviser = activity, activities.adviser
        self.stars = Stars(styling, 22)
        self.stars.setToolTip(self.tr("The stars that you can still earn"))
        row = QHBoxLayout(prize := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(px(6))
        row.addWidget(self.stars)
        #: Follows a row of stars.
        row.addWidget(ElidedLabel(self.tr("to win"), quiet=True))
        self.speech.add_beside_face(prize)
        self.learner = LearnerCard(
            styling, activity.learner, self.tr("Previous puzzle"), self.tr("Skip")
        )
        self.learner.back.clicked.connect(lambda: activity.step(-1))
        self.learner.onward.clicked.connect(lambda: activity.step(1))
        self.column.addWidget(self.learner)
        if (chapter := activity.chapter) and chapter.steps:
            again = yielding(Button(styling, self.tr("See the lesson"), icon="graduation-cap"))
            again.clicked.connect(
                lambda: activities.enter(LessonActivity(activity.learner, chapter))
            )
            self.column.addWidget(again)
        self.column.addStretch(1)
        restart = Button(styling, self.tr("Restart"), icon="rotate-ccw")
        restart.clicked.connect(lambda: activity.open(activity.puzzle))
        self.hint = actions.button("hint", styling, self.tr("Hint"), "lightbulb")
        self.footer.addWidget(restart, 1)
        self.footer.addWidget(self.hint, 1)
        activity.learner.changed.connect(self.refresh)

    def refresh(self) -> None:
        activity, puzzles = self._activity, self._activity.puzzles
        self.title.setText(self._title())
        self.subtitle.setText(game_line(activity.puzzle.position.rules))
        place = self.tr("Puzzle {number} of {count}").format(
            number=puzzles.index(activity.puzzle) + 1, count=len(puzzles)
        )
        caption = day_name(activity.day) if activity.day else place * (len(puzzles) > 1)
        self.speech.say(self._mood(), caption, self._briefing(), self._comfort())
        self.stars.show_count(activity.worth)
        face, title = face_and_name(activity.learner.person)[0], self.tr("Solved!")
        colour = self.colour_of(activity.puzzle.position.to_move)
        self.triumph.celebrate(face, colour, title, self._praise(), activity.worth, self._onward())
        earned = activity.learner.training.stars
        stars = [earned[each.id] for each in puzzles if each.id in earned]
        count = self.tr("{stars} of {count} stars").format(
            stars=sum(stars), count=MAX_STARS * len(puzzles)
        )
        mood = Mood.GLAD if activity.won else Mood.THINKING
        self.learner.show_progress(mood, colour, self._streak() or count, len(stars), len(puzzles))
        self.learner.bar.setVisible(activity.day is None)
        for button in (self.learner.back, self.learner.onward):
            button.setVisible(len(puzzles) > 1)
        self.hint.setText(self.tr("Next hint") if self._adviser.hint else self.tr("Hint"))
        self.hint.setVisible(not activity.won)
        self.speak(self.triumph.stars.accessibleName() if activity.won else self._verdict())
        self.show_triumph(activity.won)

    def status(self, usual: Status) -> Status:
        activity, puzzle = self._activity, self._activity.puzzle
        mark = puzzle.position.to_move
        if activity.won:
            onward = Offer("advance", "")
            return Status(mark, self._feat(), "", onward, tone=Tone.WIN, face=COACH, mood=Mood.GLAD)
        if activity.replying:
            return self.waiting_status()
        if activity.checking:
            return Status(mark, self.tr("Checking your move…"), face=COACH, mood=Mood.THINKING)
        turn, position = activity.turn, self.model.position
        if activity.shortlist and self._adviser.hint_step is HintStep.IDEA and not turn.refused:
            names = (wording.move_name(move, position.rules) for move in activity.shortlist)
            detail = self.tr("Hint: one of these is right: {moves}.").format(moves=", ".join(names))
        elif (
            turn.selection
            or turn.refused
            or turn.typed
            or self._adviser.hint
            or self._adviser.seeking_hint
        ):
            detail = usual.detail
        else:
            # Where a turn has several moves, the usual title says which one is due.
            detail = self._verdict() or (
                f"{usual.title}." if position.rules.moves_a_turn > 1 else usual.detail
            )
        face = face_and_name(activity.learner.person)[0]
        return usual._replace(title=self._task(), detail=detail, face=face)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.learner.make_compact(self.compact)

    def _title(self) -> str:
        if chapter := self._activity.chapter:
            return chapter_words(chapter)[0]
        return {
            Source.TODAY: self.tr("Today’s puzzle"),
            Source.MISTAKES: self.tr("From your games"),
        }[self._activity.source]

    def _streak(self) -> str:
        """For a day's puzzle. It has the date too, once the coach's card has given way."""
        if (day := self._activity.day) is None:
            return ""
        days = streak(self._activity.learner.training.days, day)
        text = streak_name(days) if days else self.tr("Solve it to start a streak!")
        return f"{day_name(day)} · {text}" if self._activity.won else text

    def _with_marks(self, text: str) -> str:
        position = self._activity.puzzle.position
        mark, rival = map(wording.mark_name, (position.to_move, rivals(position)[0]))
        return self.in_stones(text.format(mark=mark, rival=rival))

    def _briefing(self) -> str:
        puzzle = self._activity.puzzle
        if puzzle.aim is Aim.DEFEND:
            text = self.tr("You are {mark}, and {rival} is close to winning. Can you stop that?")
        elif puzzle.win_in == 1:
            text = self.tr("You are {mark}, and you can win right now. Can you see where?")
        else:
            text = self.tr(
                "You are {mark}, and you can win whatever {rival} does. Can you see how?"
            )
        return self._with_marks(text)

    def _mood(self) -> Mood:
        activity = self._activity
        if activity.checking or self._adviser.seeking_hint:
            return Mood.THINKING
        if activity.ruling is None:
            return Mood.CALM
        return Mood.GLAD if activity.ruling.verdict is Verdict.RIGHT else Mood.SAD

    def _comfort(self) -> str:
        """The prompt says what was wrong, and this is the kind word that goes with it."""
        return {
            Mood.GLAD: self.tr("That is the way!"),
            Mood.SAD: self.tr("Not quite. Have another go!"),
        }.get(self._mood(), "")

    def _feat(self) -> str:
        if self._activity.puzzle.aim is Aim.DEFEND:
            return self._with_marks(self.tr("You stopped {rival} in time."))
        return self.tr("You found the win.")

    def _praise(self) -> str:
        if not self._activity.worth:
            return self.tr("Do it alone to earn its stars.")
        if self._activity.worth < MAX_STARS:
            return self.tr("You got there! Solve it again for more stars.")
        return self.tr("All by yourself, and without a slip!")

    def _onward(self) -> str:
        return self.tr("Next puzzle") if self._activity.upcoming else self.tr("Finish")

    def _task(self) -> str:
        puzzle = self._activity.puzzle
        if puzzle.aim is Aim.DEFEND:
            return self._with_marks(self.tr("{mark} to play: stop {rival} from winning"))
        moves = self._activity.moves_left
        return self._with_marks(self.tr("{mark} to play: win in %n move(s)", None, moves))

    def _verdict(self) -> str:
        activity, ruling = self._activity, self._activity.ruling
        if ruling is None or activity.won:
            return ""
        if ruling.verdict is Verdict.WRONG:
            if activity.puzzle.aim is Aim.DEFEND:
                text = self.tr("That does not stop the win.")
            else:
                text = self.tr("That misses the win.")
            why = self.tr("The numbers show what follows.") if activity.line else ""
            return " ".join(filter(None, (text, why, self.tr("Try another move."))))
        return {
            Verdict.RIGHT: self.tr("Right. Go on!"),
            Verdict.SLOWER: self.tr("That wins too, but there is a quicker way."),
            Verdict.UNPROVEN: self.tr("That could not be proved to work. Try another move."),
        }[ruling.verdict]
