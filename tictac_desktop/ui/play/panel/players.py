"""Who is at the board, and the score."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tictac_desktop import ai
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.threats import safe_line_counts
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.faces import Mood, faces_of
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.player_card import PlayerCard, Seat
from tictac_desktop.ui.play.panel.safe_lines import safe_lines_text
from tictac_desktop.ui.tables.pictures import piece_name, stone_of


class Scoreboard(QWidget):
    """The cards keep their order through a match, while the marks go round."""

    card_clicked = Signal(int, object)  # The index among the match's people, and the card.

    def __init__(self, activities: ActivityManager, styling: Styling, on_card: bool) -> None:
        """`on_card` is whether it lies on the result card."""
        super().__init__()
        self._activities, self._match_activity = activities, activities.match_activity
        self._styling = styling
        self.cards = [PlayerCard(styling) for _ in range(3)]
        self._on_card = on_card
        self._column = layout = QVBoxLayout(self)
        layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        layout.setContentsMargins(0, 0, 0, 0)
        for seat, card in enumerate(self.cards):
            card.setToolTip(self.tr("Rename, substitute, or hand the seat to the computer"))
            card.clicked.connect(partial(self._report, seat))
            layout.addWidget(card, 1)
        activities.clock.ticked.connect(self._tick)

    @staticmethod
    def height_for(seats: int, card: int, gap: int) -> int:
        return seats * (card + gap) - gap

    def fit(self, rows: int, card: int, gap: int) -> int:
        """Give each card that height, and return the whole. In one row they stand abreast."""
        ways = QVBoxLayout.Direction
        self._column.setDirection(ways.LeftToRight if rows == 1 else ways.TopToBottom)
        self._column.setSpacing(gap)
        self.setFixedHeight(self.height_for(rows, card, gap))
        return self.height()

    def refresh(self) -> None:
        model = self._match_activity.model
        game, match, result = model.game, model.match, model.shown_result
        theme, names = self._styling.theme.seated(game), wording.names_of(match.players)
        faces = faces_of(match.players)
        lit = result.winners if result else (model.actor,)
        counts = self._safe_lines()
        self.cards[2].setVisible(game.rules.players == 3)
        for mark in range(game.rules.players):
            card, person = self.cards[sorted(game.seats).index(game.seats[mark])], game.seats[mark]
            left = self._activities.clock.left(mark)
            seat = Seat(
                name=names[person],
                face=faces[person],
                mood=self._mood(mark),
                mark=mark,
                stone=stone_of(self._styling, game.rules, mark),
                colour=theme.players[mark],
                score=match.scores[person],
                goal=match.goal,
                state=self._doing(mark) or self._standing(mark, match),
                lit=mark in lit,
                clock="" if left is None else wording.clock_face(left),
                time_share=self._activities.clock.share(mark),
                hurry=self._activities.clock.hurrying(mark) and mark in lit and not result,
                safe=counts.get(mark),
                on_card=self._on_card,
            )
            if seat.hurry and not card.seat.hurry and game.player(mark).is_person:
                announce(self, self.tr("{player} is nearly out of time.").format(player=seat.name))
            card.show_seat(seat, self._activities.clock.running)
            summary = self.tr("{player}, {mark}, %n win(s)", None, seat.score)
            summary += f", {safe_lines_text(seat.safe[0])}" if seat.safe else ""
            card.setAccessibleName(summary.format(player=seat.name, mark=wording.mark_name(mark)))
            card.setAccessibleDescription(f"{seat.state} {seat.clock}".strip())

    def _safe_lines(self) -> dict[int, tuple[int, int]]:
        """`Seat.safe` for each mark that sees threats, in a game where lines are given."""
        activity, position = self._match_activity, self._match_activity.model.position
        lines = position.rules.columns + position.rules.rows
        return {
            mark: (count, lines)
            for mark, count in enumerate(safe_line_counts(position))
            if self._activities.threats.seen_by(activity, mark)
        }

    def _tick(self) -> None:
        if not self._on_card:  # There the clocks have stopped.
            self.refresh()

    def _mood(self, mark: int) -> Mood:
        model = self._match_activity.model
        if (result := model.shown_result) is not None:
            return (
                Mood.GLAD if mark in result.winners else Mood.SAD if result.winners else Mood.CALM
            )
        return (
            Mood.THINKING if mark == model.actor and not self._match_activity.paused else Mood.CALM
        )

    def _doing(self, mark: int) -> str:
        model = self._match_activity.model
        position, result = model.position, model.shown_result
        if result is not None:
            return self.tr("Winner") if mark in result.winners else ""
        if mark != model.actor:
            return ""
        if self._match_activity.paused:
            return self.tr("Paused")
        if position.choosing:
            return self.tr("Choosing")
        return (
            self.tr("Thinking…") if self._match_activity.computer_to_move else self.tr("Your turn")
        )

    def _standing(self, mark: int, match: Match) -> str:
        """What is true of a player for longer than a turn."""
        game = self._match_activity.model.game
        player, helps = game.player(mark), game.player(mark).person.helps
        if player.name and not player.is_person:
            return self.tr("Computer plays")
        if match.at_match_point(game.seats[mark], game.seats):
            return self.tr("Match point")
        if player.level:
            rung = ai.rung_of(game.rules, player.level, player.stars)
            return wording.strength_name(rung.level, rung.stars)
        given = (
            (helps.threats, self.tr("Sees threats")),
            (helps.hints, self.tr("Gets hints")),
            (helps.time and game.clock, self.tr("More time")),
        )
        plays = self.tr("Plays {mark}").format(mark=piece_name(self._styling, game.rules, mark))
        return next((text for has, text in given if has), plays)

    def _report(self, seat: int) -> None:
        game = self._match_activity.model.game
        self.card_clicked.emit(sorted(game.seats)[seat], self.cards[seat])
