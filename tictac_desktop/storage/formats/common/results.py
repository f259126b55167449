"""The ways in which records word a result."""

import re
from collections.abc import Mapping, Sequence

from tictac_desktop.engine import Ending, Result

# The words and signs that stand for each mark, in lower case.
SIDES = {
    word: mark
    for mark, words in enumerate(
        ("x b black ✕ ✖ × ● 黑 先手", "o w white ○ ◯ 白 后手 後手", "t triangle △ ▲ δ")
    )
    for word in words.split()
}
NO_RESULT = ("", "*", "?", "-", "void", "unknown", "unfinished")

_DASH = r"[ ]?[-–—−:][ ]?"  # noqa: RUF001
_HALF = r"(?:½|1/2|0[.,]5)"
# Other single letters than X and O are left out, since in a list they may be chosen columns.
_WHO = r"(?:player[ ]?[0-9]|(?!and\b|then\b)[^\W\d_]{2,}+|[xo△▲✕✖×○◯●])"
RESULT = rf"""
    (?<![\w/-])(?:(?:result|score)[ ]?:?[ ]*+)?(?:
        (?:(?P<first>1{_DASH}0)|(?P<second>0{_DASH}1))(?![\w/-])
      | (?P<drawn>{_HALF}{_DASH}{_HALF}|(?:a[ ](?=draw))?(?:drawn?|tied?)|jigo|[平和][局棋]?)
      | (?P<plus>black|white|[bw])[ ]?\+[ ]?(?P<how>resign|time|forfeit|[rtf]|[0-9][0-9.]*+)?
      | (?P<side>先手|[后後]手|黑|白)[方棋]?[获獲]?[胜勝]利?
      | winner[ ]?:[ ]*+(?P<winner>{_WHO})
      | (?:(?P<who>{_WHO})[ ])?(?P<verb>wins?|won|resign(?:s|ed)?|loses|lost)
    )(?:[ ](?:by|on)[ ](?P<why>resignation|time|forfeit|foul|agreement))?(?!\w)
"""
_RESULT = re.compile(RESULT, re.IGNORECASE | re.VERBOSE)
_REASONS = {"r": Ending.RESIGNATION, "t": Ending.TIME, "f": Ending.FOUL}


def won_by(mark: int | None) -> Result:
    """The result of a record that gives only the score. None is a draw."""
    return Result(mark, Ending.AGREEMENT if mark is None else Ending.UNKNOWN)


def marks_of(names: Sequence[str]) -> dict[str, int]:
    """SIDES, and the marks of the players with `names`, X's first, as far as those differ."""
    keys = [key_of(name) for name in names]
    return {key: mark for mark, key in enumerate(keys) if key and keys.count(key) == 1} | SIDES


def key_of(name: str) -> str:
    return name.lower().replace(" ", "").removesuffix(":")


def read_result(
    text: str, marks: Mapping[str, int] = SIDES, players: int = 2, scores: bool = True
) -> Result | None:
    """What `text` says, or None if that is not clear.

    `marks` has the mark of each name. A bare "wins" or "resigns" is looked up there too.
    `scores` says that `1-0` is a win for X.
    """
    if not (found := _RESULT.fullmatch(text.strip().lower().rstrip(".!"))):
        return None
    if found["drawn"]:
        return won_by(None)
    verb = found["verb"] or ""
    if found["first"] or found["second"]:
        mark = int(not found["first"]) if scores and players == 2 else None
    else:
        name = found["plus"] or found["side"] or found["winner"] or found["who"] or verb
        mark = marks.get(key_of(name))
    if mark is None or mark >= players:
        return None
    why = verb if verb.startswith("resign") else found["why"] or found["how"] or " "
    reason = _REASONS.get(why[0], Ending.UNKNOWN)
    if verb.startswith(("resign", "los")):
        return Result.lost_by(mark, reason, players)
    return Result(mark, reason)
