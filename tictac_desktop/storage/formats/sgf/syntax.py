"""SGF's grammar, apart from what the properties mean.

sgfmill's grammar is not used. It splits bytes before decoding them, so a Shift JIS or GBK character
that ends in the byte of `]` or `\\` breaks a value; it gives no line for an error; and one bad
game loses the rest of a collection.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from tictac_desktop.storage.formats.common.limits import MAX_GAMES, check_parts

OPENING = re.compile(r"\(\s*+(?:;[\s;(]*+(?:[A-Za-z]++\s*+(?:\[|\Z)|\)\s*+\Z|\Z)|[A-Z]{2}\[)")

JUNK = "junk"
STRAY = "stray"
CUT = "cut"

# Programs forget to escape the bracket in `PB[Ann[3d]]`. Valid SGF never closes twice in a row.
_VALUE = r"(?:[^\]\\]++|\\.?|\](?=[^\[\];\n]{0,200}+\]))*+"
_TOKEN = re.compile(
    r"(?P<mark>[()]|;[;\s]*+)"
    rf"|(?P<name>[A-Za-z][A-Za-z0-9_]*+)?\s*+\[(?P<value>{_VALUE})(?P<closed>\])?"
    r"|(?P<stray>[^\s();\[\]][^\n();\[\]]{0,200}+(?=\n))"
    r"|(?P<junk>[^\s();\[]++)|\s++",
    re.DOTALL,
)
# This cannot stand inside a value, so it starts a game even if the one before was cut short.
_SURE_OPENING = re.compile(r"^\(\s*+;\s*+(?:GM|FF)\[\d++\]", re.MULTILINE | re.IGNORECASE)
# Under a wrong encoding, a letter can take the `]` after it, and the value then runs over a move.
_SWALLOWED_MOVE = re.compile(r"[^\0-\x7f][\s()]*+(;\s*+[BW]\[[a-z]{2})\Z")
_LOOSE_MOVE = re.compile(r";\s*+[BW]\[", re.IGNORECASE)
_ENCODING = re.compile(r"[\w-]{1,40}", re.ASCII)


class Token(NamedTuple):
    """One value of a property; or `(`, `)`, `;` or CUT; or JUNK or a STRAY line."""

    name: str
    value: str
    offset: int


def named_encoding(text: str) -> str:
    """The first `CA` that is a property, and not part of a value. Empty if there is none."""
    opening, last = OPENING.search(text), text.rfind("CA[")
    for token in _TOKEN.finditer(text, opening.start()) if opening else ():
        if token.start() > last:
            break
        if token["name"] == "CA" and _ENCODING.fullmatch(token["value"]):
            return token["value"]
    return ""


def games(
    text: str, wanted: frozenset[str], reached: Callable[[int], None]
) -> Iterator[list[Token]]:
    """The tokens of each game, without the properties that are not `wanted`.

    A game that breaks the grammar has a JUNK token there, or ends in CUT. `reached` is given
    each offset.
    """
    starts = [match.start() for match in islice(_SURE_OPENING.finditer(text), MAX_GAMES + 1)]
    for start, end in pairwise([0, *starts, len(text)]):
        opening = OPENING.search(text, start, end)
        while opening:
            tokens, after = _game(text, opening.start(), end, wanted, reached)
            opening = OPENING.search(text, after, end)
            if loose := _LOOSE_MOVE.search(text, after, opening.start() if opening else end):
                tokens.append(Token(JUNK, ")", loose.start()))  # It closed the game too soon.
            yield tokens


def _game(
    text: str, start: int, end: int, wanted: frozenset[str], reached: Callable[[int], None]
) -> tuple[list[Token], int]:
    tokens: list[Token] = []
    depth, name, broken = 0, "", False
    for match in _TOKEN.finditer(text, start, end):
        mark, identifier, value, closed, stray, junk = match.groups()
        reached(match.start())
        check_parts(len(tokens))
        if mark:
            name = ""
            depth += (mark == "(") - (mark == ")")
            if mark == "(":
                tokens.append(Token("(", "", match.start()))
            elif mark == ")" and tokens[-1].name == "(" and depth:
                tokens.pop()  # Nothing in it was wanted.
            elif mark == ")" or tokens[-1].name not in ("(", ";"):
                tokens.append(Token(mark[0], "", match.start()))
            if depth == 0:
                return tokens, match.end()
        elif closed:
            name = _name(identifier, wanted) if identifier else name
            if not value.isascii() and (swallowed := _SWALLOWED_MOVE.search(value)):
                junk = swallowed[1]
            elif name in wanted:
                tokens.append(Token(name, _unescape(value), match.start()))
            elif not name:
                junk = match[0]
        elif stray and _starts_line(text, match.start()):
            tokens.append(Token(STRAY, stray, match.start()))
        elif stray:
            junk = stray.split()[0]
        if junk and not broken and (match.end() < end or not junk.isalpha()):
            broken = True
            tokens.append(Token(JUNK, junk, match.start()))
    return [*tokens, Token(CUT, "", start + len(text[start:end].rstrip()))], end


def _starts_line(text: str, offset: int) -> bool:
    return text[max(0, offset - 80) : offset].rstrip(" \t").endswith("\n")


def _name(identifier: str, wanted: frozenset[str]) -> str:
    if identifier.isupper() or identifier.islower() or identifier.upper() in wanted:
        return identifier.upper()
    return "".join(filter(str.isupper, identifier))  # Before FF[4], `AddBlack` meant `AB`.


def _unescape(value: str) -> str:
    if "\\" not in value:
        return value
    return "\\".join(part.replace("\\\n", "").replace("\\", "") for part in value.split("\\\\"))


def escape(text: str) -> str:
    return text.replace("\\", "\\\\").replace("]", "\\]")
