"""Finds the lists of moves in text that a person typed: where each starts and ends."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from tictac_desktop.engine import Rules
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.language import translate
from tictac_desktop.storage.formats.common.building import Records
from tictac_desktop.storage.formats.common.limits import check_games
from tictac_desktop.storage.formats.typed import sense, words
from tictac_desktop.storage.formats.typed.columns import column_of
from tictac_desktop.storage.formats.typed.moves import Typed, moves_of
from tictac_desktop.storage.formats.typed.words import LONGEST_TITLE, SQUARE

_MOST_TITLES = 20  # Of those that name a square. More, and the text is prose.
_SHORTEST_WRAPPED = 8  # Moves on a line. Lists of openings have fewer.
_WRAPPING_SLACK = 0.75  # Lines of one width differ in their number of moves.

_WORDS = re.compile(r"[^\W_].*")
_PLAIN_TITLE = re.compile(r"(?:game|moves)\W*+[0-9]*+\W*+", re.IGNORECASE)
_NEW_LIST = re.compile(
    r"""
    ^[^\S\n]*+(?:
        (?P<first>1[.)][^\S\n]*+(?=[a-z][0-9]))
      | game[ ]?\#?[0-9]++\b
      | (?P<label>[a-z][0-9]{1,4}[ ]?:)                   # `G1:`, but not the start of `a3:f6:b2`.
        (?!.*?[0-9][ ]?:|[a-z][0-9]++$)(?=[^\S\n]*+(?:$|[a-z][0-9]|1[.)]))
    )
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def find_lists(
    text: str, records: Records, stated: Rules | None = None, line: int = 1
) -> list[list[Typed]]:
    """Each list in `text`, which starts on `line`. `stated` are the rules of its header."""
    lists, first, text = [], line, words.plain(text, records)
    for section in _sections(text, records):
        if typed := _list_in(section, line, records):
            for game in _up_to_each_result(typed):
                lists += _readings(game, records, stated)
            check_games(len(lists))
        line += section.count("\n")
    if stated and not lists and (word := _WORDS.search(text)):  # Or the board would be empty.
        return [[Typed(word[0], first + text.count("\n", 0, word.start()))]]
    return lists


def _sections(text: str, records: Records) -> Iterator[str]:
    """Splits `text` where the numbering starts again, and at labels, which are taken out."""
    parts: list[str] = []
    start, squares, numbered = 0, 0, False
    for mark in _NEW_LIST.finditer(text):
        records.gauge.step(0)
        parts.append(text[start : mark.start()])
        squares += len(SQUARE.findall(parts[-1]))
        start = mark.end() if mark["label"] else mark.start()
        if mark["label"]:
            records.skip(mark["label"])
            goes_on = len(SQUARE.findall(text, start, _end_of_line(text, start))) == 1  # `P1: a3`
        else:
            goes_on = bool(mark["first"]) and numbered and squares == 1  # `1. a3`, `1. f6`
        if squares and not goes_on:
            yield "".join(parts)
            parts, squares = [], 0
        numbered = bool(mark["first"])
    yield "".join(parts) + text[start:]


def _list_in(text: str, line: int, records: Records) -> list[Typed]:
    text = words.without_bracketed_remarks(text, records)
    records.gauge.report(0)
    start = _first_move_line(text)
    for title in islice(_WORDS.finditer(text[:start]), _MOST_TITLES):
        if not _PLAIN_TITLE.fullmatch(title[0]):
            records.skip(title[0])
    if start is None:
        return []
    body = text[start : _end_of_moves(text, records)]
    found = words.words_of(body, line + text.count("\n", 0, start), records)
    typed = list(moves_of(sense.settle(found, body, records.skip), records.gauge))
    if [move.kind for move in typed[1:4]] == ["open", "move", "close"]:  # Might be O's answer.
        records.notify(translate("Records", "Moves in brackets were read as variations."))
    return typed


def _first_move_line(text: str) -> int | None:
    """Where the moves start: on the first line with a square that is not mostly words."""
    end = 0
    for _ in range(_MOST_TITLES):
        if not (square := SQUARE.search(text, end)):
            break
        start = text.rfind("\n", 0, square.start()) + 1
        end = _end_of_line(text, square.end())
        lead = text[start : square.start()].rpartition(":")[0]
        if len(lead) <= LONGEST_TITLE and {"word", "result"} & set(words.kinds(lead + ":")):
            start += len(lead) + 1  # "Our game of 3 May: a3 f6"
        if words.is_mostly_moves(text[start:end]):
            return start
    return None


def _end_of_moves(text: str, records: Records) -> int:
    """Where the moves end: before a closing remark on a line of its own."""
    last = max(square.end() for square in SQUARE.finditer(text))
    end = _end_of_line(text, last)
    for token in islice(words.tokens(text, end, records), LONGEST_TITLE):
        if token.lastgroup in ("word", "name"):
            end = text.rfind("\n", 0, token.start())
            records.skip(text[end:].strip())
            return end
    return len(text)


def _end_of_line(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def _up_to_each_result(typed: list[Typed]) -> list[list[Typed]]:
    """A result ends a game, unless it is the verdict on a variation."""
    games: list[list[Typed]] = [[]]
    depth, begun, ended = 0, False, False
    for move in typed:
        if ended and move.is_square and not depth:
            games.append([])
            ended = False
        depth += (move.kind == "open") - (move.kind == "close")
        begun |= move.is_square
        ended |= begun and move.kind == "result" and not depth
        games[-1].append(move)
    return games


def _readings(typed: list[Typed], records: Records, stated: Rules | None) -> list[list[Typed]]:
    """Lines may be games of their own, or one game. Where both can be, the player is to choose."""
    lines = [list(group) for _, group in groupby(typed, lambda move: move.line)]
    long = [line for line in lines if sum(move.is_square for move in line) > 1]
    if len(long) < 2 or not all(map(_could_stand_alone, lines)):
        return [typed]
    # A number before each line may count the games, and not their moves.
    apart = [[move._replace(number=None, numbered=False) for move in line] for line in lines]
    rules = stated or records.rules
    squares = [move.text for move in typed if move.is_square]
    # A repeated move shows that another game has begun, unless one game can have it twice.
    may_repeat = (rules and _reuses_squares(rules)) or column_of(squares[0]) != squares[0]
    if sum(line[0].text == lines[0][0].text for line in long) > 1 and not may_repeat:
        return apart
    players = rules.players if rules else 2
    if all(sum(move.is_square for move in line) <= players for line in lines):
        return [typed]  # A round on each line.
    if not (stated or may_repeat) and len(set(squares)) < len(squares):
        return apart
    fullest = max(map(len, lines))
    if all(len(line) >= max(_SHORTEST_WRAPPED, fullest * _WRAPPING_SLACK) for line in lines[:-1]):
        if not stated:
            records.notify(translate("Records", "The lines were read as one game."))
        return [typed]
    records.notify(
        translate("Records", "The lines may be one game, which comes first, or a game each.")
    )
    return [typed, *apart]


def _reuses_squares(rules: Rules) -> bool:
    return kind_of(rules).most_placed(rules) > rules.columns * rules.rows


def _could_stand_alone(line: list[Typed]) -> bool:
    """Numbers, players and brackets tie a line to the others."""
    numbers = {move.number and move.number[0] for move in line if move.kind == "move"}
    plain = all(move.kind in ("move", "result") and not move.by for move in line)
    return plain and line[0].is_square and len(numbers) == 1
