"""The panel beside a match's board. People and scores come first for its room."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QLabel,
    QLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.access import tab_after
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.heading import Heading
from tictac_desktop.ui.play.panel.move_card import FOLDED, MoveCard
from tictac_desktop.ui.play.panel.player_card import FULL, LOWEST, ONE_LINE, TWO_LINES
from tictac_desktop.ui.play.panel.players import Scoreboard
from tictac_desktop.ui.play.panel.result.part import Need, Size, Space
from tictac_desktop.ui.play.panel.safe_lines import STRIP
from tictac_desktop.ui.play.panel.tools import Tools

if TYPE_CHECKING:
    from tictac_desktop.ui.play.panel.best_moves import BestMoves
    from tictac_desktop.ui.play.panel.league import League
    from tictac_desktop.ui.play.panel.result_card import ResultCard

_NEXT_UP = 44  # The height of a league that says only who is next.
_LOWEST_RESULT = 86
IDLE_MS = 400  # After a move, its mark has settled by then.


class _Needs(NamedTuple):
    """All that the sharing of room depends on. An ordinary move changes none of it."""

    size: QSize
    words: tuple[str, ...]
    wishes: list[list[Size]]  # Of the result card.
    seats: int
    people: int
    over: bool
    ended: bool  # The result card is on show.
    unfolded: bool
    exploring: bool
    analysing: bool
    writing: bool
    covered: bool
    counting: bool  # A card has a count of safe lines.


@safe_overrides
class SidePanel(QWidget):
    ending_shown = Signal(bool)  # Whether the result card has the ending.

    def __init__(
        self,
        activities: ActivityManager,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._activities, self._match_activity = activities, activities.match_activity
        self._styling, self._actions = styling, actions
        self._shared_for: _Needs | None = None
        self._ended = False
        self.heading = Heading()
        self.scoreboard = Scoreboard(activities, styling, on_card=False)
        self.move_card = MoveCard(activities, stored_settings, styling, actions)
        self.tools = Tools(styling, actions)
        # These are made when they are first needed.
        self.result: ResultCard | None = None
        self.league: League | None = None
        self.best: BestMoves | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._column = column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        column.setContentsMargins(0, 0, 0, 0)
        self._top = QHBoxLayout()
        self._top.addWidget(self.heading, 1)
        column.addLayout(self._top)
        column.addWidget(self.scoreboard)
        column.addWidget(self.move_card, 100)
        column.addStretch(1)
        column.addWidget(self.tools)
        self.move_card.folded.connect(self._share_room)
        stored_settings.changed.connect(self._show_ending)  # Threats may have come or gone.
        # The result card is built in a quiet moment, so that the winning move does not wait for it.
        self.idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self.idle.timeout.connect(self._build_result)

    def follow(self, change: Change) -> None:
        model, adviser = self._match_activity.model, self._activities.adviser
        self.heading.refresh(model)
        self.move_card.follow(change)
        self.tools.hint.setText(self.tr("Next hint") if adviser.hint else self.tr("Hint"))
        if adviser.analysing and self.best is None:
            from tictac_desktop.ui.play.panel.best_moves import BestMoves

            self.best = BestMoves(self._activities, self._styling, self._actions)
            self._column.insertWidget(self._column.indexOf(self.move_card), self.best)
            tab_after(self.scoreboard.cards[-1], self.best)
        if self.best is not None:
            self.best.refresh()
        if len(model.match.players) > model.game.rules.players and self.league is None:
            from tictac_desktop.ui.play.panel.league import League

            self.league = League(self._match_activity, self._styling)
            self._column.insertWidget(
                self._column.indexOf(self.best or self.move_card), self.league
            )
            tab_after(self.scoreboard.cards[-1], self.league)
        if self.league is not None and Change.SELECTION not in change:
            self.league.refresh()
        if Change.MOVE in change and self.result is None:
            self.idle.start()
        self.ending_shown.emit(self._has_ending)
        if Change.RESULT in change:
            self.scoreboard.refresh()
            # Bringing in the card takes longer than a frame, so the last mark is painted first.
            QTimer.singleShot(0, self, self._greet_ending)
        else:
            self._show_ending()

    def edit_comment(self) -> None:
        self.move_card.show()
        self.move_card.edit_comment()
        self.follow(Change.STATE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_ending()

    @property
    def _has_ending(self) -> bool:
        """The result card gives way to someone who studies the game, and needs a little room."""
        model, analysing = self._match_activity.model, self._activities.adviser.analysing
        record = model.closed and self._match_activity.exploring
        studying = model.browsing or record or analysing or self.move_card.writing
        return model.result is not None and not studying and self.height() >= px(_LOWEST_RESULT)

    def _greet_ending(self) -> None:
        self._show_ending(arriving=True)

    def _build_result(self) -> None:
        if self.result is None:
            from tictac_desktop.ui.play.panel.result_card import ResultCard

            self.result = ResultCard(self._activities, self._styling, self._actions)
            self.result.score.board.card_clicked.connect(self.scoreboard.card_clicked)
            self.result.hide()
            self._column.insertWidget(1, self.result)
            self.result.ensurePolished()
            tab_after(self.scoreboard.cards[-1], self.result)

    def _show_ending(self, arriving: bool = False) -> None:
        if ended := self._has_ending:
            self._build_result()
        if self.result is not None and ended != self._ended:
            self._ended = ended
            self.scoreboard.setHidden(ended)
            self.ending_shown.emit(ended)
            self.result.setVisible(ended)
        if self.result is not None and ended:
            self.result.refresh(arriving)
        self.scoreboard.refresh()
        self._share_room()

    def _needs(self) -> _Needs:
        model = self._match_activity.model
        told: list[QLabel | QAbstractButton] = [self.heading.title, self.tools.hint]
        card = self.result if self._ended else None
        told += [card.title] if card else []
        return _Needs(
            self.size(),
            tuple(each.text() for each in told),
            card.wishes(Space(self.width(), self.height())) if card else [],
            model.game.rules.players,
            len(model.match.players),
            model.result is not None,
            self._ended,
            self.move_card.unfolded,
            self._match_activity.exploring,
            self._activities.adviser.analysing,
            self.move_card.writing,
            self._match_activity.board_hidden,
            any(card.seat.safe for card in self.scoreboard.cards[: model.game.rules.players]),
        )

    def _share_room(self) -> None:
        """A small window keeps the people, the target and the buttons. The menus have the rest."""
        if (needs := self._needs()) == self._shared_for:
            return
        self._shared_for, width, height = needs, self.width(), self.height()
        roomy, tall = height >= px(544), height >= px(352)
        gap, absorbed = (
            px(GAP if roomy else 5 if height >= px(184) else 3),
            needs.analysing or needs.writing,
        )
        self._column.setSpacing(gap)
        # Undo and More leave their row to the summary.
        brief = needs.ended and Space(width, height).roomy
        if (home := self._top if brief else self._column).indexOf(self.tools) < 0:
            (self._column if brief else self._top).removeWidget(self.tools)
            home.addWidget(self.tools)
        tools, heading = self.tools.fit(needs.size, needs.over, brief), self.heading.fit(height)
        room = height + (tools + gap) * brief
        least = needs.seats * (px(LOWEST) + gap) - gap
        least = px(_LOWEST_RESULT) if needs.ended else px(124) if absorbed else least
        headed = tall or not (absorbed or needs.ended)
        for part, wanted, share in ((self.tools, True, tools), (self.heading, headed, heading)):
            part.setVisible(shown := wanted and room - share - gap >= least)
            room -= (share + gap) * shown
        queue = needs.people > needs.seats and (tall or not absorbed)
        fold = px(FOLDED) + gap if tall else 0
        if self.result is not None and needs.ended:
            moves = px(180) + gap if needs.unfolded else fold
            won = self._match_activity.match_winner is not None
            kept = px(_NEXT_UP) + gap if queue and tall and not won else 0
            # The folded list of moves gives way to the summary, which leads to the review.
            whole = self.result.least_height(Space(width, room - kept), Need.PLEASANT)
            least = px(_LOWEST_RESULT) if needs.unfolded else max(px(300), whole)
            listed = tall and room - kept - moves >= least
            kept += moves * listed
            space = Space(width, room - kept)
            queue &= not (won and space.holds_podium)
            room -= self.result.fit(space) + gap
            fold *= listed
        else:
            room -= self._fit_scoreboard(needs, room - fold, queue, gap)
            listed = needs.writing or (tall and (not needs.analysing or height >= px(528)))
        if self.league is not None:
            table = not (needs.analysing or (listed and needs.unfolded and needs.exploring))
            share = (room - fold) // (2 if listed and needs.unfolded else 1)
            self.league.setVisible(queue and room - fold >= px(_NEXT_UP))
            self.league.fit(width, share if table else 0, px(_NEXT_UP) - (0 if roomy else gap))
        self.move_card.setVisible(listed and not needs.covered)
        self.move_card.setMaximumHeight(height if needs.unfolded else px(FOLDED))
        if self.move_card.sheet is not None:
            self.move_card.sheet.moves.setVisible(tall)
        if self.best is not None:
            self.best.setVisible(needs.analysing and (tall or not needs.writing))

    def _fit_scoreboard(self, needs: _Needs, room: int, queue: bool, gap: int) -> int:
        """What someone is studying takes the place of the scores, where both do not fit."""
        tall = self.height() >= px(352)
        shown, unfolded = tall or not (needs.analysing or needs.writing), tall and needs.unfolded
        if needs.analysing or (unfolded and needs.exploring):
            largest = px(TWO_LINES if self.height() >= px(680) else ONE_LINE + 4)
        else:
            largest = min(px(FULL), round(self.width() * 0.38)) + px(STRIP) * needs.counting
        queue &= room - px(_NEXT_UP) >= needs.seats * (px(ONE_LINE) + gap)
        room -= (px(_NEXT_UP) + gap) * queue + px(96) * unfolded
        card = min(largest, (room + gap) // needs.seats - gap)
        shown &= self.height() >= self.scoreboard.height_for(needs.seats, px(LOWEST), gap)
        self.scoreboard.setVisible(shown)
        return (self.scoreboard.fit(needs.seats, max(card, px(LOWEST)), gap) + gap) * shown
