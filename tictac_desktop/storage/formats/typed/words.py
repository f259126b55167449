"""The words of a typed list of moves, and the clearing away of what is plainly not one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError, at_offset
from tictac_desktop.storage.formats.common.building import Records
from tictac_desktop.storage.formats.common.limits import check_matches, check_parts
from tictac_desktop.storage.formats.common.results import RESULT

LONGEST_TITLE = 500
_LONGEST_LINE = 100_000  # Several times the longest game, with numbers and names.

_PLAIN_FORMS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # Full-width letters and signs.
    **dict.fromkeys((0xA0, 0x2009, 0x202F, 0x3000), ord(" ")),
}
SQUARE = re.compile(r"(?<![^\W\d_])[a-z][0-9]{1,4}(?![0-9])", re.IGNORECASE)
_SPLIT_SQUARE = re.compile(r"\b([a-z])[-, ] ?([0-9]{1,2})\b(?![.)]\s*[a-z])", re.IGNORECASE)
ROW_FIRST = re.compile(r"([0-9]{1,2})([a-z])", re.IGNORECASE)
_ROWS_FIRST = re.compile(r"\b(?:[0-9]{1,2}+[a-z]){2,}+\b", re.IGNORECASE)  # Run together: `8h9i`.
_ONE_ROW_FIRST = re.compile(rf"\b{ROW_FIRST.pattern}\b", re.IGNORECASE)
_ASIDE = re.compile(
    r"""
      (?=[\w\#/{])(?:                                             # (a quick test first)
      (?:^|(?<=\s))(?:\#(?![0-9])|//).* | \{[^{}\n]*+\}           # comments
    | \bhttps?://\S*+
    | \b(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}(?::[0-5][0-9])++)\b  # dates and times
    | (?<![\w.])[0-9]++[ ]?[x×][ ]?[0-9]++\b(?![.)]))              # the size of the board
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
TOKEN = re.compile(
    rf"""
      (?P<result>{RESULT})
    |"""
    r"""
      \b(?:column|col|row)(?![a-z])[ \t.:]*+(?P<line>[a-z]\b|[0-9]{1,4}\b)
    | (?P<square>(?:[a-z][0-9]{1,4})(?![0-9]))
    | (?P<label>\bplayer[ ]?[0-9]\b|\b(?:black|white|triangle)\b|[△▲Δ✕✖×○◯●])
    | (?P<filler>\b(?:then|and|at|in|on|to|plays|places|chooses|picks|moves?)\b)
    | (?P<pass>\bpass(?:es|ed)?\b|(?<![^\s.,;(])--(?![^\s,;)]))
    | \#?(?P<count>(?<=\#)[0-9]++|[0-9]++(?=[.):…]))(?P<dots>[. ]{0,2}(?:\.\.|…))?
    | (?P<number>[0-9]++)
    | (?P<letter>[a-z](?!\w))
    | (?P<name>[^\W\d_]{2,}+(?=:))
    | (?P<word>[^\W_]++)
    | (?P<open>[(\[]) | (?P<close>[)\]])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_BRACKETED = re.compile(r"[(\[][^()\[\]]{1,500}+[)\]]|\{[^{}]{1,2000}+\}")
_PIECE = re.compile(r"(?s:.{1,2000}).*+\n?")  # Whole lines.


class Word(NamedTuple):
    """`kind` is a group of TOKEN. A count with dots, as in `2...`, has the kind "dots"."""

    kind: str
    text: str
    line: int
    offset: int


def plain(text: str, records: Records) -> str:
    """`text` on the same lines, with squares spelt one way, and without comments."""
    check_matches(SQUARE, text)
    pieces = []
    for piece in _PIECE.finditer(text):  # One search of all the text could not be cancelled.
        records.gauge.report(piece.start() / len(text))
        if len(lines := piece[0]) > _LONGEST_LINE:
            cause = translate("Records", "this line is too long to be a list of moves")
            raise RecordError(cause, at_offset(text, piece.end() - 1))
        lines = _ASIDE.sub(" ", lines if lines.isascii() else lines.translate(_PLAIN_FORMS))
        pieces.append(_ROWS_FIRST.sub(lambda run: ROW_FIRST.sub(r"\2\1", run[0]), lines))
    if not any(_has_square(piece, records) for piece in pieces):
        pieces = [_joined(piece, records) for piece in pieces]
    text = "".join(pieces)
    records.gauge.report(0)
    check_matches(SQUARE, text)
    return text


def _has_square(piece: str, records: Records) -> bool:
    records.gauge.report(0)
    return bool(SQUARE.search(piece))


def _joined(piece: str, records: Records) -> str:
    records.gauge.report(0)
    return _SPLIT_SQUARE.sub(r"\1\2", _ONE_ROW_FIRST.sub(r"\2\1", piece))


def without_bracketed_remarks(text: str, records: Records) -> str:
    """Brackets after the first move that hold words, as `(f6 is better)` does, are no variation."""

    def clear(match: re.Match[str]) -> str:
        records.gauge.step(0)
        if match[0][0] != "{" and not {"word", "name"} & set(kinds(match[0])):
            return match[0]
        if match[0][0] != "{" or SQUARE.search(match[0]):
            records.skip(match[0])
        return " " + "\n" * match[0].count("\n")

    start = first.end() if (first := SQUARE.search(text)) else len(text)
    return text[:start] + _BRACKETED.sub(clear, text[start:])


def kinds(line: str) -> list[str | None]:
    return [token.lastgroup for token in TOKEN.finditer(line[:LONGEST_TITLE])]


def is_mostly_moves(line: str) -> bool:
    found = kinds(line)
    return found.count("square") > found.count("word")


def tokens(text: str, start: int, records: Records) -> Iterator[re.Match[str]]:
    for piece in _PIECE.finditer(text, start):
        records.gauge.report(0)
        yield from TOKEN.finditer(text, *piece.span())


def words_of(text: str, line: int, records: Records) -> list[Word]:
    """The words of `text`, whose first line has the number `line`."""
    words: list[Word] = []
    offset = 0
    for token in tokens(text, 0, records):
        check_parts(len(words))
        line, offset = line + text.count("\n", offset, token.start()), token.start()
        kind = token.lastgroup or ""
        words.append(Word(kind, token["count"] or token[kind], line, offset))
    return words
