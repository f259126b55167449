"""The path of puzzles beside the board. The task and the verdict are the prompt's."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tictac_desktop.ai.coach.results import Aim, Motif, Puzzle, Verdict
from tictac_desktop.controller.activities import puzzle_sets
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.language import translate
from tictac_desktop.storage.training import MAX_STARS
from tictac_desktop.ui.coach.learner_row import LearnerRow
from tictac_desktop.ui.coach.panel import CoachPanel
from tictac_desktop.ui.coach.path import PuzzlePath, star_row
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card
from tictac_desktop.ui.play.status import Offer, Status, Tone


def _game(puzzle: Puzzle) -> str:
    rules = puzzle.position.rules
    name = wording.game_name(rules)
    return f"{name} {wording.board_size(rules)}" if ui_of(rules).named_by_size else name


def _row(*buttons: Button) -> QHBoxLayout:
    row = QHBoxLayout()
    for button in buttons:
        row.addWidget(button)
    return row


class PuzzlePanel(CoachPanel):
    def __init__(
        self,
        activity: PuzzleActivity,
        activities: ActivityManager,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(activity, styling, actions, translate("PuzzlePanel", "Puzzles"))
        self._activity, self._adviser = activity, activities.adviser
        self.learner = LearnerRow(activity.learner, styling)
        self._groups = self._make_groups()
        self.filter = self.make_choice(self.tr("Which puzzles"), list(self._groups))
        self.add_stack(self.learner, self.filter)
        self.filter.activated.connect(self._filter)
        self.today, self.mistakes = Button(styling, self.tr("Today’s")), Button(styling)
        self.today.clicked.connect(self._open_today)
        self.mistakes.clicked.connect(self._open_mistakes)
        self.game, self.count = ElidedLabel(quiet=True), ElidedLabel(kind=Type.STRONG)
        self.path = PuzzlePath(styling)
        self.path.picked.connect(self._open)
        inside = QVBoxLayout(card := Card(styling))
        inside.setSpacing(2)
        self.column.insertWidget(0, self.game)
        for widget in (self.count, self.path):
            inside.addWidget(widget, widget is self.path)
        restart, skip = Button(styling, self.tr("Restart")), Button(styling, self.tr("Skip"))
        restart.clicked.connect(lambda: activity.open(activity.puzzle))
        skip.clicked.connect(activity.advance)
        self.hint = actions.button("hint", styling, self.tr("Hint"))
        self.column.addLayout(_row(self.today, self.mistakes))
        self.column.addWidget(card, 1)
        self.frame.addLayout(_row(restart, self.hint, skip))
        activity.learner.changed.connect(self.refresh)

    def refresh(self) -> None:
        activity, training = self._activity, self._activity.learner.training
        rules, stars = (
            activity.puzzle.position.rules,
            [training.stars.get(p.id, 0) for p in activity.chosen],
        )
        self.learner.refresh()
        if activity.chosen is activity.path:
            self.filter.setCurrentIndex(0)
        self.path.show_stars(stars, activity.chosen.index(activity.puzzle))
        self.game.setText(f"{wording.game_name(rules)} · {wording.board_summary(rules)}")
        text = self.tr("{stars} of {count} stars")
        self.count.setText(text.format(stars=sum(stars), count=MAX_STARS * len(stars)))
        waiting = sum(each.id not in training.stars for each in training.mistakes)
        self.mistakes.setText(self.tr("My mistakes") + (f" ({waiting})" if waiting else ""))
        self.mistakes.setEnabled(bool(training.mistakes))
        self.hint.setText(self.tr("More") if self._adviser.hint else self.tr("Hint"))
        self.speak(self._verdict())

    def status(self, usual: Status) -> Status:
        activity, puzzle = self._activity, self._activity.puzzle
        mark = puzzle.position.to_move
        if activity.won:
            onward = Offer("advance", self.tr("Next puzzle"))
            if not activity.worth:
                detail = self.tr("Do it alone to earn its stars.")
                return Status(mark, self.tr("Solved with a hint"), detail, onward)
            title = self.tr("Solved!") + f" {star_row(activity.worth)}"
            return Status(mark, title, "", onward, tone=Tone.WIN)
        if activity.replying:
            return self.waiting_status()
        if activity.checking:
            return Status(mark, self.tr("Checking your move…"))
        turn, position = activity.turn, self.model.position
        if (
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
        return usual._replace(title=f"{self._task()}  {star_row(activity.worth)}", detail=detail)

    def _task(self) -> str:
        puzzle = self._activity.puzzle
        you, rival = (wording.mark_name(puzzle.position.to_move ^ other) for other in (0, 1))
        if puzzle.aim is Aim.DEFEND:
            return self.tr("{mark} to play: stop {rival} from winning").format(
                mark=you, rival=rival
            )
        text = self.tr("{mark} to play: win in %n move(s)", None, self._activity.moves_left)
        return text.format(mark=you)

    def _verdict(self) -> str:
        activity, ruling = self._activity, self._activity.ruling
        if ruling is None or activity.won:
            return ""
        if ruling.verdict is Verdict.WRONG:
            if activity.puzzle.aim is Aim.DEFEND:
                text = self.tr("That does not stop the win.")
            else:
                text = self.tr("That does not win in time.")
            why = self.tr("The numbers show why.") if activity.line else ""
            return " ".join(filter(None, (text, why, self.tr("Try another move."))))
        return {
            Verdict.RIGHT: self.tr("Right. Go on!"),
            Verdict.SLOWER: self.tr("That wins too, but there is a quicker way."),
            Verdict.UNPROVEN: self.tr("That could not be proved to work. Try another move."),
        }[ruling.verdict]

    def _make_groups(self) -> dict[str, list[Puzzle]]:
        path = self._activity.path
        tests: dict[str, Callable[[Puzzle], bool]] = {
            self.tr("Defence"): lambda each: each.aim is Aim.DEFEND,
            self.tr("Forks"): lambda each: each.theme is Motif.FORK,
            self.tr("Runs of fours"): lambda each: each.theme is Motif.FOURS,
            self.tr("Leaving no safe line"): lambda each: each.theme is Motif.NO_SAFE_LINE,
        }
        groups = {self.tr("The whole path"): path}
        for game in dict.fromkeys(map(_game, path)):
            groups[game] = [each for each in path if _game(each) == game]
        return groups | {name: list(filter(test, path)) for name, test in tests.items()}

    def _filter(self, row: int) -> None:
        self._activity.choose(list(self._groups.values())[row])

    def _open(self, row: int) -> None:
        self._activity.open(self._activity.chosen[row])

    def _open_today(self) -> None:
        self._open_apart(self.tr("The puzzle of the day"), [puzzle_sets.of_the_day(date.today())])

    def _open_mistakes(self) -> None:
        training = self._activity.learner.training
        self._open_apart(self.tr("My mistakes"), puzzle_sets.own_mistakes(training))

    def _open_apart(self, name: str, puzzles: list[Puzzle]) -> None:
        self.filter.setPlaceholderText(name)
        self.filter.setCurrentIndex(-1)
        self._activity.choose(puzzles)
