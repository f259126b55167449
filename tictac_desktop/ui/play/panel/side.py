"""The panel beside a match's board. People and scores come first for its room."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QMenu, QVBoxLayout, QWidget

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import tab_after
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.move_card import MoveCard
from tictac_desktop.ui.play.panel.players import Scoreboard

if TYPE_CHECKING:
    from tictac_desktop.ui.play.panel.best_moves import BestMoves
    from tictac_desktop.ui.play.panel.league import League


@safe_overrides
class SidePanel(QWidget):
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
        self.best: BestMoves | None = None  # Made when analysis is first asked for.
        self.title = ElidedLabel(kind=Type.HEADING)
        self.summary = ElidedLabel(kind=Type.TEXT, quiet=True)
        self.round = ElidedLabel(kind=Type.STRONG)
        self.scoreboard = Scoreboard(activities, styling)
        self.league: League | None = None  # Made when people first have to queue.
        self.move_card = MoveCard(activities, stored_settings, styling, actions)
        self.buttons = {
            name: actions.button(name, styling, text)
            for name, text in (
                ("undo", self.tr("Undo")),
                ("redo", self.tr("Redo")),
                ("hint", self.tr("Hint")),
                ("review", self.tr("Review")),
                ("pause", self.tr("Pause")),
                ("standings", self.tr("Standings")),
            )
        }
        hint = self.buttons["hint"]  # Its cost is told before it is paid.
        hint.setToolTip(f"{hint.toolTip()}\n{wording.why_unrated()}")
        self.buttons["end"] = end = Button(styling, self.tr("End game…"))
        menu = QMenu(end)
        actions.fill(menu, "resign draw | restart")
        end.setMenu(menu)
        self._lay_out()
        self.move_card.folded.connect(self._share_room)

    def follow(self, change: Change) -> None:
        rules = self._match_activity.model.game.rules
        self.title.setText(wording.game_name(rules))
        self.summary.setText(wording.board_summary(rules))
        self.round.setText(self._round())
        self.round.setToolTip(
            "" if self._match_activity.model.game.rated else wording.why_unrated()
        )
        self.scoreboard.refresh()
        self.move_card.follow(change)
        adviser = self._activities.adviser
        self.buttons["hint"].setText(self.tr("More") if adviser.hint else self.tr("Hint"))
        if adviser.analysing and self.best is None:
            from tictac_desktop.ui.play.panel.best_moves import BestMoves

            self.best = BestMoves(self._activities, self._styling, self._actions)
            self._column.insertWidget(self._column.indexOf(self.move_card), self.best)
            tab_after(self.scoreboard.cards[-1], self.best)
        if self.best is not None:
            self.best.refresh()
        self._share_room()

    def edit_comment(self) -> None:
        self.move_card.show()
        self.move_card.edit_comment()
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _lay_out(self) -> None:
        heading = QGridLayout()
        heading.setVerticalSpacing(0)
        heading.setColumnStretch(0, 1)
        heading.addWidget(self.title, 0, 0)
        heading.addWidget(self.summary, 1, 0, 1, 2)
        heading.addWidget(self.round, 2, 0, 1, 2)
        self._column = column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addLayout(heading)
        column.addWidget(self.scoreboard, 100)
        column.addWidget(self.move_card, 100)
        column.addStretch(1)
        for names in ("undo redo hint review", "pause end standings"):
            row = QHBoxLayout()
            row.setSpacing(8)
            for name in names.split():
                row.addWidget(self.buttons[name], 1)
            column.addLayout(row)

    def _round(self) -> str:
        game, match = self._match_activity.model.game, self._match_activity.model.match
        parts = [self.tr("Game {number}").format(number=game.match.played + 1)]
        if match.goal is not None:
            parts.append(self.tr("first to {wins}").format(wins=match.goal))
        if match.drawn:
            parts.append(self.tr("%n draw(s)", None, match.drawn))
        if not game.rated:
            parts.append(self.tr("not rated"))
        return " · ".join(parts)

    def _share_room(self) -> None:
        """A small window keeps the people, the target, Undo and Hint. The menus have the rest."""
        model, game = self._match_activity.model, self._match_activity.model.game
        tall, over = self.height() >= px(352), model.result is not None
        pausable = not over and (game.only_computers or game.clock is not None)
        wanted = {
            "undo": True,
            "redo": self._redo_fits(),
            "hint": not over,
            "review": over,
            "pause": tall and pausable,
            "end": tall and not over,
            "standings": tall and over,
        }
        for name, button in self.buttons.items():
            button.setVisible(wanted[name])
        self._share_height(tall)

    def _redo_fits(self) -> bool:
        """Beside Undo, and Hint or Review, whose words are longer in some languages."""
        width = {name: each.minimumSizeHint().width() + 8 for name, each in self.buttons.items()}
        return width["undo"] + width["redo"] + max(width["hint"], width["review"]) <= self.width()

    @property
    def _just_ended(self) -> bool:
        model = self._match_activity.model
        return model.result is not None and not (model.closed or model.browsing)

    def _share_height(self, tall: bool) -> None:
        """What someone is studying takes the place of the scores, where both do not fit."""
        model, count = self._match_activity.model, self._match_activity.model.game.rules.players
        unfolded, analysing = self.move_card.unfolded, self._activities.adviser.analysing
        writing = self.move_card.writing
        roomy = self.height() >= px(272)
        cramped = self.height() < px(184) or (not roomy and (analysing or writing))
        self.round.setVisible(not cramped)
        self.summary.setVisible(roomy or not (analysing or writing))
        listed = writing or (tall and (not analysing or self.height() >= px(528)))
        self.move_card.setVisible(listed and not self._match_activity.board_hidden)
        self.move_card.setMaximumHeight(self.height() if unfolded else px(27) + 8)
        if self.best is not None:
            self.best.setVisible(analysing and (tall or not writing))
        if self.move_card.sheet is not None:
            self.move_card.sheet.moves.setVisible(tall)
        self.scoreboard.setVisible(tall or not (analysing or writing))
        studying = analysing or (
            unfolded and self._match_activity.exploring and not self._just_ended
        )
        queue = len(model.match.players) > count and self.scoreboard.isVisibleTo(self)
        table = roomy and not studying
        self._show_league(queue and (table or bool(self._match_activity.next_up)), table)
        card = px(32) if studying and tall else self.width() * (0.24 if unfolded else 0.34)
        self.scoreboard.setMaximumHeight(round(count * (card + 8)) - 8)

    def _show_league(self, shown: bool, table: bool) -> None:
        if shown and self.league is None:
            from tictac_desktop.ui.play.panel.league import League

            self.league = League(self._match_activity, self._styling)
            self._column.insertWidget(self._column.indexOf(self.scoreboard) + 1, self.league, 100)
        if self.league is not None:
            self.league.setVisible(shown)
            if shown:
                self.league.refresh(self.width(), tall=table)
                self.league.setMaximumHeight(self.league.wanted_height())
