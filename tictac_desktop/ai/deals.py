"""Even starts: a few marks, dealt so that no seat is favoured. Nothing here searches.

`python -m tools.make_deals` makes the tables, and measures how even any game's deals are.
"""

import json
import random
from collections.abc import Iterable
from functools import cache
from typing import Any

from tictac_desktop.assets import resource
from tictac_desktop.engine import Axis, Line, Position, Rules, Square, parse_move
from tictac_desktop.engine.symmetry import symmetries
from tictac_desktop.engine.threats import runs_by_square

PATH = resource("ai", "deals.json")
VERSION = 1

# Too large for our solver: Allis, van den Herik and Huntjens, "Go-Moku and Threat-Space Search".
_GO_MOKU = Rules(15, 15, 5)
_CHOICES = 8  # Without a table, each later seat gets one of this many squares.
# With five in a row, and then with renju's fouls too, X's first move is worth about this much of
# what it usually is.
_FIVE_LEAD, _RENJU_LEAD = 0.75, 0.2


def even_start(rules: Rules, seed: int = 1) -> Position:
    """A position after a few whole turns, from which equal players score about equally.

    The same `seed` gives the same deal, and consecutive seeds go through all of a game's deals
    before one comes again. Raises ValueError if `seed` is not a whole number.
    """
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    deals = _deals().get(rules)
    if not deals:
        return _by_rule_of_thumb(rules, seed)
    lap, number = divmod(seed, len(deals))
    views = symmetries(rules)
    view = views[(lap + number) % len(views)]
    return Position.after(rules, (view.move(parse_move(move)) for move in deals[number].split()))


def starter_wins(rules: Rules) -> bool:
    """Whether X is proved to win from the empty board. False for a draw, or with no proof."""
    if rules.players != 2 or rules.variant != _GO_MOKU.variant:
        return False
    # A won board is listed once, with its longer side first.
    board = f"{max(rules.columns, rules.rows)}x{min(rules.columns, rules.rows)}"
    return rules == _GO_MOKU or any(
        (group["target"], group["line_choice"]) == (rules.target, rules.line_choice)
        and board in group["boards"].split()
        for group in _tables()["starter_wins"]
    )


@cache
def _deals() -> dict[Rules, list[str]]:
    """Each game's deals, as their moves."""
    return {Rules(**game["rules"]): game["deals"] for game in _tables()["games"]}


@cache
def _tables() -> Any:
    document = json.loads(PATH.read_text(encoding="utf-8"))
    if document["version"] != VERSION:
        raise ValueError(f"{PATH} has version {document['version']}, not {VERSION}")
    return document


def _by_rule_of_thumb(rules: Rules, seed: int) -> Position:
    """One mark each. A later seat's mark is better by as much of a move as that seat must wait.

    A square is taken to be worth the number of runs that could pass through it.
    """
    worth = dict(zip(rules.squares(), runs_by_square(rules), strict=True))
    squares = random.Random(0).sample(list(worth), len(worth))
    least, step = min(worth.values()), max(worth.values()) / rules.players
    # With a target of three, any first mark but a corner's lets X fork at once.
    most = least if rules.target == 3 and not rules.line_choice else max(least, step)
    firsts = [square for square in squares if worth[square] <= most]
    lap, number = divmod(seed, len(firsts))
    dealt = [firsts[number]]
    lead = step * (_RENJU_LEAD if rules.has_fouls(0) else _FIVE_LEAD if rules.five_in_a_row else 1)
    for seat in range(1, rules.players):
        wanted = worth[dealt[0]] + seat * lead
        free = [square for square in squares if square not in dealt]
        near = sorted(free, key=lambda square: abs(worth[square] - wanted))[:_CHOICES]
        dealt.append(near[(lap + seat * number) % len(near)])
    return _placed(rules, dealt)


def _placed(rules: Rules, squares: Iterable[Square]) -> Position:
    """In Line choice, X is given the middle row or column, whichever has more room."""
    position = Position(rules)
    for square in squares:
        if position.choosing:
            position = position.play(Line(Axis.ROW, square.row))
        position = position.play(square)
    if not position.choosing:
        return position
    middle = Line(Axis.ROW, rules.rows // 2), Line(Axis.COLUMN, rules.columns // 2)
    return position.play(max(middle, key=lambda line: len(position.empty_squares(line))))
