"""The position editor's tools, beside the board."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout

from tictac_desktop.controller.activities.editor import EditorActivity, Impossible
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.rules import VARIANTS, Feature
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.cards import PageCard, yielding
from tictac_desktop.ui.coach.panel import CoachPanel
from tictac_desktop.ui.coach.titles import game_line
from tictac_desktop.ui.coach.tools import MARKS, PieceRow
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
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
        self.board = QComboBox(maxVisibleItems=16, minimumContentsLength=8)
        self.board.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.board.setAccessibleName(self.tr("Game"))
        self.board.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The keyboard stays with the board.
        self.board.addItems(list(map(game_line, self._boards)))
        self.board.activated.connect(self._change_board)
        rules = activity.position.rules
        self.tools = PieceRow(styling, self.tr("Tool"), rules, 76)
        self.mover = PieceRow(styling, self.tr("To move"), rules, 52)
        for tool in (*MARKS, None):
            self.tools.add(tool, partial(activity.pick_tool, tool))
        for mark in MARKS:
            self.mover.add(mark, partial(activity.set_mover, mark))
        for part in (self.board, self.tools, self.mover):
            inside = (card := PageCard(styling)).column(14)
            inside.setSpacing(px(8))
            inside.addWidget(Label(part.accessibleName(), Type.NAME, wrap=True))
            inside.addWidget(part)
            self.column.addWidget(card)
        duties = [(False, self.tr("Places a mark")), (True, self.tr("Chooses a line"))]
        self.duty = ChipRow[bool](styling, self.tr("To move"), duties, activity.set_choosing)
        inside.addWidget(self.duty)
        self.column.addStretch(1)
        self._grid = grid = QGridLayout()
        grid.setSpacing(px(8))
        for number, (text, icon, act) in enumerate(
            (
                (self.tr("Rotate"), "rotate-cw", activity.rotate),
                (self.tr("Mirror"), "flip-horizontal-2", activity.mirror),
                (self.tr("Clear"), "trash-2", activity.clear),
            )
        ):
            grid.addWidget(button := yielding(Button(styling, text, icon=icon)), *divmod(number, 2))
            button.clicked.connect(act)
        self.back = yielding(Button(styling, self.tr("Undo"), icon="undo-2"))
        self.back.clicked.connect(actions["undo"].trigger)
        grid.addWidget(self.back, 1, 1)
        self.column.addLayout(grid)

    def bottom_buttons(self) -> list[Button]:
        return [each for each in self.findChildren(Button) if self._grid.indexOf(each) >= 0]

    def refresh(self) -> None:
        activity, rules = self._activity, self._activity.position.rules
        self.subtitle.setText(game_line(rules))
        self.tools.show_value(rules, activity.tool)
        self.mover.show_value(rules, activity.position.to_move)
        self.duty.setVisible(activity.has_lines)
        self.duty.show_value(activity.position.choosing)
        self.back.setEnabled(activity.can_undo)
        if rules in self._boards:
            self.board.setCurrentIndex(self._boards.index(rules))

    def status(self, usual: Status) -> Status:
        activity, position = self._activity, self._activity.position
        title = self.tr("Add or remove marks")
        if activity.impossible:
            detail = {
                Impossible.TWO_WINNERS: self.tr(
                    "That cannot be: two players would both have a winning run."
                ),
                Impossible.FULL_LINE: self.tr("That line is full."),
                Impossible.NO_MARK: self.tr("Whoever chooses the line needs a mark on the board."),
            }[activity.impossible]
            return Status(activity.tool, title, detail, tone=Tone.LOOK_HERE)
        if position.outcome is None:
            detail = self.tr("{mark} is to move.").format(mark=wording.mark_name(position.to_move))
            if activity.has_lines:
                detail += " " + self.tr("Click a letter or number to set the line.")
            play = Offer("play_position", self.tr("Play"), "play")
            analyse = (
                Offer("analyse_position", self.tr("Analyse"), "search")
                if position.rules.players == 2
                else None
            )
            return Status(
                activity.tool, title, self.in_stones(wording.sentence(detail)), play, analyse
            )
        if position.outcome.winner is None:
            detail = self.tr("The board is full, so there is nothing to play.")
        else:
            detail = self.tr("{mark} has already won, so there is nothing to play.")
            detail = wording.sentence(
                detail.format(mark=wording.mark_name(position.outcome.winner))
            )
        return Status(activity.tool, title, self.in_stones(detail), tone=Tone.LOOK_HERE)

    def _change_board(self, row: int) -> None:
        self._activity.set_rules(self._boards[row])
