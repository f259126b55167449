"""The worth of every legal move of a two-player game, and the best few with their lines."""

import math
from collections.abc import Iterator

from tictac_desktop.ai.coach.lines import line_from
from tictac_desktop.ai.coach.proofs import Outlook
from tictac_desktop.ai.coach.results import Analysis, RankedMove
from tictac_desktop.ai.coach.survey import Survey
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.engine import Move, Position

_GLANCE_SECONDS = 0.35  # Until the first answer.
_PAUSE_SECONDS = 0.3  # At least this long between answers, except before the last.
_LINE_SECONDS = 0.06
_PROVED_LINE_SECONDS = 1.0  # Seldom needed, and such a line is found only once.


def rank_moves(
    position: Position, count: int = 3, seconds: float = math.inf, stop: Stop | None = None
) -> Iterator[Analysis]:
    """Ever better values of all the legal moves, and the best `count` with their lines.

    A distance includes the move itself. Of moves that are alike under symmetry, only one is ranked.
    There is always a first answer, empty for a finished game; the last comes when all are proved
    or the time is up. Raises ValueError for three players.
    """
    if position.rules.players != 2:
        raise ValueError("analysis needs a two-player game: with three, best play is not defined")
    if position.outcome is not None:
        yield Analysis((), {})
        return
    survey, lines = Survey(position), _Lines(position, Budget(math.inf, stop))
    shown = None
    for _ in _pauses(survey, Budget(seconds, stop)):
        if (values := survey.values()) != shown:
            shown = values
            leaders = survey.leaders()[:count]
            best = (RankedMove(m, values[m], lines.of(m, survey.outlooks[m])) for m in leaders)
            yield Analysis(tuple(best), values)


def _pauses(survey: Survey, budget: Budget) -> Iterator[None]:
    """Works on `survey`, and yields whenever an answer is due."""
    survey.glance(budget.slot(_GLANCE_SECONDS))
    yield
    pause = Budget(_PAUSE_SECONDS)
    for _ in survey.refine(budget):
        if pause.expired():
            yield
            pause = Budget(_PAUSE_SECONDS)
    yield


class _Lines:
    """A move's line is followed again only when the move has been searched again."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self._position, self._budget = position, budget
        self._known: dict[tuple[Move, Outlook], tuple[Move, ...]] = {}

    def of(self, move: Move, outlook: Outlook) -> tuple[Move, ...]:
        if (move, outlook) not in self._known:
            budget = self._budget.slot(_PROVED_LINE_SECONDS if outlook.exact else _LINE_SECONDS)
            line, after = [move], self._position.play(move)
            if outlook.move is not None:  # A longer search than the line's chose this reply.
                line.append(outlook.move)
                after = after.play(outlook.move)
            self._known[move, outlook] = *line, *line_from(after, budget, outlook, marks=4)
        return self._known[move, outlook]
