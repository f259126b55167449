"""PlayOK's records: tags as in PGN, then numbered moves, of Exactly five with Swap2.

The `Black` tag and `1-0` mean the first player, whichever colour it ends up with.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from tictac_desktop.engine import Game, Node, Position, Result, swap2
from tictac_desktop.engine.rules import EXACT, FIVE
from tictac_desktop.engine.swap2 import Choice
from tictac_desktop.language import translate
from tictac_desktop.storage.codecs import checked_rules
from tictac_desktop.storage.errors import RecordError
from tictac_desktop.storage.formats.common.building import Places, Records
from tictac_desktop.storage.formats.common.details import CLUB_SIDE, iso_date
from tictac_desktop.storage.formats.common.limits import LONGEST_GAME, check_matches
from tictac_desktop.storage.formats.common.results import read_result, won_by
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript

_SQUARE = r"[a-z][0-9]{1,2}"
# Without the tags, a choice of colour still shows where the moves come from.
SIGN = re.compile(
    rf"""
      \[\s*+(?:GameType\s++["“]|Site\s++["“]PlayOK)
    | \A1\.\s*+{_SQUARE}\s++{_SQUARE}\s++2\.\s*+{_SQUARE}\s++
      (?:(?:black|white)\s++3\.|{_SQUARE}\s++3\.\s*+{_SQUARE}\s++--\s++4\.\s*+(?:black|white))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(r'\[\s*+(\w{1,40}+)\s++["“]((?:[^"”\\\n]|\\.){0,500}+)["”]\s*+\]')
_MOVE = re.compile(rf"\b{_SQUARE}\b", re.IGNORECASE)
_WORD = re.compile(r"\{[^{}]{0,2000}+\}|(?P<number>[0-9]{1,4})\.++|(?P<turn>\S++)")
_GAME_TYPE = re.compile(r"61(?:\s*,\s*([0-9]{1,9})(?:,.*)?)?")
_UNFINISHED = "*"

# Every word is a turn of one player, so `--` fills those in which a player only waits. M is a move.
_OPENINGS: dict[tuple[str, ...], str] = {
    (Choice.X,): "M M M black",
    (Choice.O,): "M M M white --",
    (Choice.MORE, Choice.X): "M M M M M -- black",
    (Choice.MORE, Choice.O): "M M M M M -- white --",
}

_Tags = dict[str, str]


def read(text: str, records: Records) -> None:
    """Add every game in `text` to `records`. Raises RecordError."""
    check_matches(_MOVE, text)
    places = Places(text)
    games = _games(text, records)
    records.collect(partial(_read_game, text, places, records, *game) for game in games)


def _games(text: str, records: Records) -> Iterator[tuple[_Tags, int, int]]:
    """The tags of each game, and where its moves start and end."""
    tags: _Tags = {}
    end = 0
    for tag in _TAG.finditer(text):
        records.gauge.step(tag.start() / len(text))
        name = tag[1].lower()
        if tags and (name in tags or _MOVE.search(text, end, tag.start())):
            yield tags, end, tag.start()
            tags = {}
        value = re.sub(r"\\(.)", r"\1", tag[2]).strip()
        tags[name], end = "" if value == "?" else value, tag.end()
    yield tags, end, len(text)


def _read_game(
    text: str, places: Places, records: Records, tags: _Tags, start: int, end: int
) -> Game:
    if not (kind := _GAME_TYPE.fullmatch(tags.get("gametype") or "61")):
        cause = translate("Records", "it is a record of another game than five in a row")
        raise RecordError(cause, places.at(start)())
    side = int(kind[1] or CLUB_SIDE)
    rules = checked_rules(side, side, FIVE, variant=EXACT, at=places.at(start))
    words, numbers, closing = _words(text, start, end, records)
    choices, others = _opening([word[0].lower() for word in words])
    transcript = Transcript(Position(rules), records.notify)
    node: Node | None = transcript.root
    for turn, word in enumerate(words):
        if node is not None and turn in numbers and turn != 2 * (numbers[turn] - 1):
            transcript.misnumbered(node, numbers[turn], places.at(word.start()))
            node = None
        if node is not None and turn not in others:
            node = transcript.play(node, word[0], places.at(word.start()))

    starter = int(choices in swap2.SWAPS)
    scores = [each for each in (tags.get("result"), closing) if each and each != _UNFINISHED]
    score, stated = " / ".join(dict.fromkeys(scores)), {_by_place(each) for each in scores}
    result = stated.pop() if len(stated) == 1 else None
    if result and result.winner is not None:
        result = won_by(result.winner ^ starter)
    if result and not closing:
        records.notify(
            translate("Records", "The moves do not end with the result, so some may be missing.")
        )
    names = (tags.get("black", ""), tags.get("white", ""))
    date = iso_date(tags.get("date", ""))
    game = transcript.game(Heading(names, result, score, tags.get("event", ""), date, starter))
    game.swap2 = choices or None
    return game


def _by_place(score: str) -> Result | None:
    """A score such as `1-0`. Words would not show whether they mean a player or a colour."""
    return read_result(score, {})


def _words(
    text: str, start: int, end: int, records: Records
) -> tuple[list[re.Match[str]], dict[int, int], str]:
    """The turns, the number before each that has one, and the result that closes them."""
    words: list[re.Match[str]] = []
    numbers: dict[int, int] = {}
    for word in islice(_WORD.finditer(text, start, end), 2 * LONGEST_GAME):
        if word["number"]:
            numbers[len(words)] = int(word["number"])
        elif word[0] == _UNFINISHED or _by_place(word[0]):
            if _MOVE.search(text, word.end(), end):
                records.skip(text[word.end() : end].strip())
            return words, numbers, word[0]
        elif word["turn"]:
            words.append(word)
    return words, numbers, ""


def _opening(words: list[str]) -> tuple[tuple[str, ...], set[int]]:
    """The choices of Swap2, and which of `words` are neither moves nor passes."""
    shape = ["M" if _MOVE.fullmatch(word) else word for word in words]
    for choices, pattern in _OPENINGS.items():
        opening = pattern.split()
        if opening == shape[: len(opening)] or opening == [*shape, "--"]:
            return choices, {number for number, word in enumerate(opening) if word != "M"}
    return (), set()
