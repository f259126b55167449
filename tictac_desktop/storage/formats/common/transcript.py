"""A game as it was played elsewhere, where there are passes and fouls, and rules go unsaid."""

from dataclasses import replace
from typing import NamedTuple

from tictac_desktop.engine import (
    Ending,
    Game,
    Move,
    Node,
    Player,
    Position,
    Refusal,
    Result,
    Rules,
    Square,
)
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.rules import EXACT, FIVE, FREESTYLE
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Notify, Place, excerpt
from tictac_desktop.storage.formats.common.building import Builder, refusal_cause
from tictac_desktop.storage.formats.common.details import first_day
from tictac_desktop.storage.formats.common.results import NO_RESULT

PASSES = ("--", "pass")

_FOUL_LABEL = "×"


class Heading(NamedTuple):
    """What a record says besides its moves.

    `score` is the `result` as the record words it. Without a `result`, it was not understood.
    """

    names: tuple[str, ...] = ()  # By place.
    result: Result | None = None
    score: str = ""
    event: str = ""
    date: str = ""
    starter: int = 0  # The place of whoever has X.


class Transcript(Builder):
    """A pass or a foul has no place in our tree, so it leads to a dead end outside it.

    A line may stop there. One that goes on is a fault, since its colours or its result would be
    wrong.
    """

    def __init__(self, start: Position, notify: Notify) -> None:
        super().__init__(start)
        self._notify = notify
        self._dead_ends: dict[Node, tuple[str, Place]] = {}
        self._before_foul: Node | None = None  # Where the main line ends in one.

    @property
    def rules(self) -> Rules:
        return self.position(self.root).rules

    def play(self, node: Node, move: Move | str, place: Place, written: str = "") -> Node | None:
        if isinstance(move, str) and move.lower() in PASSES:
            return self.pass_turn(node, place)
        if node in self._dead_ends:
            self.complain(*self._dead_ends[node])
            return None
        if self._won_by_overline(node):
            self._turn_exact()
        return super().play(node, move, place, written)

    def pass_turn(self, node: Node, place: Place) -> Node:
        if node in self._dead_ends:
            return node
        cause = translate(
            "Records", "there is a pass after move {number}, and TicTac has no passes"
        )
        return self._dead_end(node, None, cause.format(number=self._depth(node)), place)

    def out_of_turn(self, node: Node, place: Place) -> None:
        self._blame_dead_end(node)
        super().out_of_turn(node, place)

    def misnumbered(self, node: Node, number: int, place: Place) -> None:
        """Note that the record has `number` before the move after `node`, where it cannot be."""
        self._blame_dead_end(node)
        cause = translate(
            "Records", "the number {number} is out of step, so a move is missing or extra"
        )
        self.complain(cause.format(number=number), place)

    def is_turn_of(self, node: Node, mark: int) -> bool:
        return self.position(node).to_move == mark

    def game(self, heading: Heading) -> Game:
        """Raises the first fault, with all the rest as its `partial` but for the result."""
        self._rescue_notes()
        foul, stated = self._before_foul, heading.result
        if foul and foul.children and not (stated and stated.winner == 1):
            foul = None  # A library shows the foul among other moves, and nobody has lost.
        end = foul or self.root.end()
        outcome = self.position(end).outcome
        if stated and outcome and stated.winner != outcome.winner and self._won_by_overline(end):
            self._turn_exact()
        names = heading.names or ("",) * self.rules.players
        match = Match(tuple(map(Player.named, names)))
        game = Game(self.rules, match, (1, 0) if heading.starter else (), root=self.root)
        game.played = game.cursor = end
        game.setup, game.event = self.position(self.root).setup, heading.event
        game.date, game.started = heading.date, first_day(heading.date) or game.started
        if self.fault is not None:
            self.fault.partial = game
            raise self.fault
        if self.position(end).outcome is None:
            game.declared = Result(1, Ending.FOUL) if foul else stated
        if stated and game.result and game.result.winner != stated.winner:
            notice = translate("Records", "The file says “{result}”, but the board decides.")
            self._notify(notice.format(result=excerpt(heading.score, 40)))
        elif not (stated or game.result or heading.score.strip().lower() in NO_RESULT):
            notice = translate("Records", "The result “{result}” is not clear, and was left out.")
            self._notify(notice.format(result=excerpt(heading.score, 40)))
        return game

    def _blame_dead_end(self, node: Node) -> None:
        if node in self._dead_ends:
            self.complain(*self._dead_ends[node])

    def _refuse(self, node: Node, move: Move | str, reason: Refusal, place: Place) -> Node | None:
        if reason is not Refusal.FORBIDDEN or not isinstance(move, Square):
            return super()._refuse(node, move, reason, place)
        self._notify(translate("Records", "A foul by X is shown as ×, and loses the game."))
        node.labels.setdefault(move, _FOUL_LABEL)
        if self._before_foul is None and node is self.root.end():
            self._before_foul = node
        return self._dead_end(node, move, refusal_cause(reason, self._depth(node) + 1, move), place)

    def _dead_end(self, node: Node, move: Move | None, cause: str, place: Place) -> Node:
        end = Node(move, node)
        self._dead_ends[end], self._positions[end] = (cause, place), self.position(node)
        return end

    def _rescue_notes(self) -> None:
        """Give what was said about a pass or a foul to the move before it."""
        for end in self._dead_ends:
            assert end.parent is not None
            end.parent.comment = "\n".join(filter(None, (end.parent.comment, end.comment)))
            end.parent.labels.update(end.labels)

    def _depth(self, node: Node) -> int:
        """How many moves lead to `node`. Where each places a mark, the position has counted."""
        if self.rules.moves_a_turn > 1:
            return len(node.path())
        return self.position(node).placed - self.position(self.root).placed

    def _won_by_overline(self, node: Node) -> bool:
        outcome = self.position(node).outcome
        if outcome is None or self.rules.variant != FREESTYLE or not self.rules.five_in_a_row:
            return False
        return bool(outcome.runs) and all(len(run) > FIVE for run in outcome.runs)

    def _turn_exact(self) -> None:
        """Whatever was legal in freestyle is legal in Exactly five, so no move is lost."""
        notice = translate(
            "Records", "Six in a row did not win, so the game was read as Exactly five."
        )
        self._notify(notice)
        start = self.position(self.root)
        self._positions[self.root] = Position.after(
            replace(start.rules, variant=EXACT), (), start.setup
        )
        for (parent, move), child in self._children.items():  # Parents come first.
            self._positions[child] = self._positions[parent].play(move)
