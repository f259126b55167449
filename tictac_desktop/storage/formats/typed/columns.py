"""Lists that give only the column of each mark, which is enough where marks fall.

The rest of the reader knows a move by its square, so a column is spelt as a square of row 0.
"""

import re

from tictac_desktop.engine import Axis, Line, Position, Rules, Square
from tictac_desktop.language import translate
from tictac_desktop.storage.formats.common.building import Records
from tictac_desktop.storage.formats.typed.words import SQUARE

# All apart, or a run on each line. In `4453 2` the last is more likely a score.
_DIGITS_ONLY = re.compile(r"\s*+(?:(?:[1-9]\b[\s,;-]*+)++|(?:[1-9]++[^\S\n]*+(?:\n\s*+|\Z))++)")
_LETTERS = "abcdefghi"
_RUN_TOGETHER = re.compile(rf"^[^\S\n]*+[{_LETTERS}]{{4,}}+[^\S\n]*+$", re.IGNORECASE | re.M)
# Not a word, as the `A` of `A good game` is.
_COLUMN = re.compile(
    rf"(?:\bcol(?:umn)?[ .:]*+)?(?<![^\W\d])(?P<letter>[{_LETTERS}])\b(?!:)"
    r"(?! (?!then\b|and\b|col|resigns\b)[^\W\d]{2,}+(?!:))",
    re.IGNORECASE,
)


def is_enough(rules: Rules) -> bool:
    return isinstance(Position(rules).meant(Line(Axis.COLUMN, 0)), Square)


def as_squares(text: str, records: Records) -> str:
    """`text` with its columns spelt as squares. One that has squares already is left as it is."""
    if SQUARE.search(text):
        return text
    if _DIGITS_ONLY.fullmatch(text):
        records.notify(translate("Records", "The digits were read as columns, with 1 for a."))
        text = re.sub("[1-9]", lambda digit: f"{_LETTERS[int(digit[0]) - 1]} ", text)
    elif len(text.split()) == len(_RUN_TOGETHER.findall(text)):
        text = " ".join(text)
    return _COLUMN.sub(r"\g<letter>0", text)


def column_of(square: str) -> str:
    """What `as_squares` was given. Any other square is returned as it is."""
    return square[0] if square[1:] == "0" else square
