"""Even starts: a few marks, dealt so that no seat is favoured. Nothing here searches.

`python -m tools.make_deals` makes a table for each kind, and measures how even deals are.
"""

from functools import cache
from pathlib import Path
from typing import Any

from tictac_desktop.assets import read_table, resource
from tictac_desktop.engine import Position, Rules, parse_move
from tictac_desktop.engine.symmetry import symmetries

VERSION = 1

# Too large for our solver: Allis, van den Herik and Huntjens, "Go-Moku and Threat-Space Search".
_GO_MOKU = Rules(15, 15, 5)


def from_table(rules: Rules, seed: int) -> Position | None:
    """Deal number `seed`, turned or mirrored. None if the table has no deals for `rules`."""
    deals = _deals(rules.kind).get(rules)
    if not deals:
        return None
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
        group["target"] == rules.target and board in group["boards"].split()
        for group in table(rules.kind)["starter_wins"]
    )


def table_path(kind: str) -> Path:
    return resource("ai", "deals", f"{kind}.json")


@cache
def table(kind: str) -> Any:
    """Empty until the kind's deals have been made."""
    path = table_path(kind)
    empty = {"version": VERSION, "games": [], "starter_wins": []}
    return read_table(path, VERSION) if path.exists() else empty


@cache
def _deals(kind: str) -> dict[Rules, list[str]]:
    """Each game's deals, as their moves."""
    return {Rules(**game["rules"]): game["deals"] for game in table(kind)["games"]}
