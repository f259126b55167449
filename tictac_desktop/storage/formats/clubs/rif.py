"""The XML of renju.net, whose games point into tables of players, tournaments and rules."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from xml.parsers import expat

from tictac_desktop.engine import Game, Node, Position
from tictac_desktop.engine.rules import EXACT, RENJU
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError, at_line, ends_early
from tictac_desktop.storage.formats.common.building import Records
from tictac_desktop.storage.formats.common.details import (
    CLUB_RULES,
    iso_date,
    not_played,
    other_variant,
)
from tictac_desktop.storage.formats.common.limits import LONGEST_GAME, check_games, check_moves
from tictac_desktop.storage.formats.common.results import read_result, won_by
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript

SIGN = re.compile(r"<(?:database|players|games)(?:\s[^<>]*+)?>|<game\s++\w++\s*+=", re.IGNORECASE)

_TABLES = ("player", "tournament", "rule")
_WINNERS = {"1": 0, "1.0": 0, "0": 1, "0.0": 1, "0.5": None}
_RENJU_CATEGORY, _GOMOKU_CATEGORY = "1", "2"
_GOMOKU_RULES = ("7", "11", "15", "28")  # Their ids, for games that come without the table.
_CHUNK = 20_000


@dataclass
class _GameElement:
    attributes: dict[str, str]
    line: int
    texts: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


class _Database:
    """Collects what expat finds. A game counts once its end tag has been seen."""

    def __init__(self, first_line: int) -> None:
        self.games: list[_GameElement] = []
        self._rows: dict[tuple[str, str], dict[str, str]] = {}
        self._game: _GameElement | None = None
        self._first_line, self._tag = first_line, ""
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._text

    @property
    def line(self) -> int:
        return self._first_line + self.parser.CurrentLineNumber - 1

    def row(self, table: str, key: str | None) -> dict[str, str]:
        return self._rows.get((table, key or ""), {})

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag.lower()
        values = {name.lower(): value.strip() for name, value in attributes.items()}
        if self._tag == "game":
            self._game = _GameElement(values, self.line)
        elif self._tag in _TABLES and values.get("id"):
            self._rows[self._tag, values["id"]] = values

    def _end(self, tag: str) -> None:
        self._text(" ")
        self._tag = ""
        if tag.lower() == "game" and self._game is not None:
            self.games.append(self._game)
            self._game = None
            check_games(len(self.games))

    def _text(self, text: str) -> None:
        if self._game is not None:
            self._game.texts[self._tag].append(text)


def read(text: str, records: Records) -> None:
    """Add every game in `text` to `records`. Raises RecordError."""
    database, fault = _parse(text, records)
    games = [(game, "".join(game.texts["move"]).split()) for game in database.games]
    check_moves(sum(len(words) for _, words in games))
    records.collect(partial(_read_game, database, records, *game) for game in games)
    if fault is not None:
        records.add_fault(fault)
    elif not games:
        raise RecordError(translate("Records", "it has no games in it"))


def _parse(text: str, records: Records) -> tuple[_Database, RecordError | None]:
    # Starting at the first element skips a title, and any declaration of entities with it.
    start = sign.start() if (sign := SIGN.search(text)) else 0
    database = _Database(text.count("\n", 0, start) + 1)
    fault = RecordError(translate("Records", "the text is not valid XML"))
    try:
        database.parser.Parse("<file>")  # Games copied out of a database have no root.
        for offset in range(start, len(text), _CHUNK):
            records.gauge.report(offset / len(text) / 2)
            database.parser.Parse(text[offset : offset + _CHUNK])
        fault = ends_early("")
        database.parser.Parse("</file>", True)
    except expat.ExpatError:
        fault.place = at_line(database.line)
        return database, fault
    return database, None


def _read_game(
    database: _Database, records: Records, element: _GameElement, words: list[str]
) -> Game:
    given = element.attributes
    rules = replace(CLUB_RULES, variant=_variant(database, given.get("rule"), records))
    transcript = Transcript(Position(rules), records.notify)
    node: Node | None = transcript.root
    for word in words[:LONGEST_GAME]:
        node = transcript.play(node, word, partial(at_line, element.line)) if node else None
    transcript.root.comment = "".join(element.texts["info"]).strip()
    people = (database.row("player", given.get(colour)) for colour in ("black", "white"))
    names = tuple(f"{who.get('name', '')} {who.get('surname', '')}".strip() for who in people)
    score = given.get("bresult", "").replace(",", ".")
    result = won_by(_WINNERS[score]) if score in _WINNERS else read_result(score)
    score = f"bresult={score}" if score else ""
    event = database.row("tournament", given.get("tournament"))
    date = iso_date(event.get("start", "")) or iso_date(event.get("year", ""))
    return transcript.game(Heading(names, result, score, event.get("name", ""), date))


def _variant(database: _Database, rule: str | None, records: Records) -> str:
    category, name = (database.row("rule", rule).get(key, "") for key in ("category", "name"))
    if other_variant(name) or category not in ("", _RENJU_CATEGORY, _GOMOKU_CATEGORY):
        records.notify(not_played(name or f"rule={rule}"))
    gomoku = category == _GOMOKU_CATEGORY if category else rule in _GOMOKU_RULES
    return EXACT if gomoku else RENJU
