"""The position editor's tools, beside the board."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout

from tictac_desktop.controller.activities.editor import EditorActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.rules import VARIANTS, Feature
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.panel import CoachPanel
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.status import Offer, Status, Tone


class EditorPanel(CoachPanel):
    def __init__(
        self,
        activity: EditorActivity,
        activities: ActivityManager,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(activity, styling, actions, translate("EditorPanel", "Set up a position"))
        self._activity = activity
        usual = [rules for rules in PRESETS.values() if rules.has(Feature.SETUP)]
        club = [replace(PRESETS["15x15"], variant=variant) for variant in VARIANTS]
        self._boards = list(dict.fromkeys([activity.position.rules, *usual, *club]))
        names = [
            f"{wording.game_name(each)} · {wording.board_summary(each)}" for each in self._boards
        ]
        self.board = self.make_choice(self.tr("Game"), names)
        self.column.addWidget(self.board)
        self.board.activated.connect(self._change_board)
        self.tools = ChipRow[int | None](
            styling, self.tr("A click puts down"), [], activity.pick_tool
        )
        self.mover = ChipRow[int](styling, self.tr("To move"), [], activity.set_mover)
        self.back = Button(styling, self.tr("Undo"))
        self.back.clicked.connect(actions["undo"].trigger)
        grid = QGridLayout()
        for number, (text, act) in enumerate(
            (
                (self.tr("Rotate"), activity.rotate),
                (self.tr("Mirror"), activity.mirror),
                (self.tr("Clear"), activity.clear),
            )
        ):
            grid.addWidget(button := Button(styling, text), *divmod(number, 2))
            button.clicked.connect(act)
        grid.addWidget(self.back, 1, 1)
        column = self.column
        for row in (self.tools, self.mover):
            column.addWidget(Label(row.accessibleName(), kind=Type.STRONG, quiet=True))
            column.addWidget(row)
        column.addSpacing(8)
        column.addLayout(grid)
        column.addStretch()

    def refresh(self) -> None:
        activity, rules = self._activity, self._activity.position.rules
        marks = [(mark, wording.sentence(wording.mark_name(mark))) for mark in range(rules.players)]
        self.tools.offer([*marks, (None, self.tr("Rub out"))])
        self.mover.offer(marks)
        self.tools.show_value(activity.tool)
        self.mover.show_value(activity.position.to_move)
        self.back.setEnabled(activity.can_undo)
        if rules in self._boards:
            self.board.setCurrentIndex(self._boards.index(rules))

    def status(self, usual: Status) -> Status:
        activity, position = self._activity, self._activity.position
        title = self.tr("Add or remove marks")
        if activity.impossible:
            detail = self.tr("That cannot be: two players would both have a winning run.")
            return Status(activity.tool, title, detail, tone=Tone.LOOK_HERE)
        if position.outcome is None:
            detail = self.tr("{mark} is to move.").format(mark=wording.mark_name(position.to_move))
            play = Offer("play_position", self.tr("Play"))
            analyse = (
                Offer("analyse_position", self.tr("Analyse"))
                if position.rules.players == 2
                else None
            )
            return Status(activity.tool, title, wording.sentence(detail), play, analyse)
        if position.outcome.winner is None:
            detail = self.tr("The board is full, so there is nothing to play.")
        else:
            detail = self.tr("{mark} has already won, so there is nothing to play.")
            detail = wording.sentence(
                detail.format(mark=wording.mark_name(position.outcome.winner))
            )
        return Status(activity.tool, title, detail, tone=Tone.LOOK_HERE)

    def _change_board(self, row: int) -> None:
        self._activity.set_rules(self._boards[row])
