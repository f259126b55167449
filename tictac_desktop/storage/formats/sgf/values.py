"""What SGF's values mean. B is X, W is O, and `aa` is the top left square."""

import re

from tictac_desktop.engine import Ending, Result, Rules, Square
from tictac_desktop.storage.formats.common import results

COLOURS = ("B", "W")
SYMBOLS = {"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}

_POINTS = re.compile(r"[a-z]{2}(?::[a-z]{2})?")
_WIN = re.compile(r"([bw])(?:lack|hite)?\s*(?:\+\s*(.?).*|wins)?", re.DOTALL)
_REASONS = {"R": Ending.RESIGNATION, "T": Ending.TIME, "F": Ending.FOUL}


def point(square: Square, rules: Rules) -> str:
    return chr(97 + square.column) + chr(97 + rules.rows - 1 - square.row)


def squares(value: str, rules: Rules) -> list[Square]:
    """The squares of a point, `aa`, or a rectangle, `aa:cc`; none if it is neither."""
    if not _POINTS.fullmatch(value := value.strip().lower()):
        return []
    left, top, right, bottom = (ord(c) - 97 for c in (value[:2] + value[-2:]))
    rows = range(rules.rows - 1 - bottom, rules.rows - top)
    return [Square(column, row) for row in rows for column in range(left, right + 1)]


def write_result(result: Result) -> str:
    letters = {reason: letter for letter, reason in _REASONS.items()}
    if result.winner is None:
        return "0"
    return f"{COLOURS[result.winner]}+{letters.get(result.reason, '')}"


def read_result(value: str, names: tuple[str, str]) -> Result | None:
    """None for `Void`, `?` and whatever else names no result."""
    if (value := value.strip().lower()) in ("0", "d", "=", "½", "1/2"):
        return results.won_by(None)
    if win := _WIN.fullmatch(value):
        return Result(results.SIDES[win[1]], _REASONS.get((win[2] or "").upper(), Ending.UNKNOWN))
    return results.read_result(value, results.marks_of(names))
