"""A game as plain text: what Copy writes, and the move lists that people type."""

import json
import re
from contextlib import suppress
from functools import partial
from itertools import islice

from tictac_desktop.engine import PRESETS, Game, Line, Move, Rules
from tictac_desktop.engine.kinds import KINDS
from tictac_desktop.engine.rules import EXACT, FIVE, FREESTYLE, RENJU, Feature, kind_of
from tictac_desktop.language import translate
from tictac_desktop.storage.codecs import checked_rules, unknown_kind
from tictac_desktop.storage.errors import RecordError
from tictac_desktop.storage.formats.common.building import (
    Places,
    Records,
    require_empty_start,
    sections,
)
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.formats.common.details import variant_named
from tictac_desktop.storage.formats.common.limits import check_matches
from tictac_desktop.storage.formats.typed import bare_lists, columns
from tictac_desktop.storage.formats.typed.lists import find_lists
from tictac_desktop.storage.formats.typed.moves import Typed
from tictac_desktop.storage.formats.typed.words import ROW_FIRST, SQUARE, is_mostly_moves

_KIND_NAMES = "|".join(r"\s".join(map(re.escape, kind.name.split())) for kind in KINDS.values())
# For a kind with one board, a line with its name says it all.
_BY_NAME = {
    kind_of(rules).name.lower(): rules
    for rules in PRESETS.values()
    if len(kind_of(rules).presets) == 1 and not rules.has(Feature.ANY_BOARD)
}
# The header is not translated, so that it pastes back in any language. After "TicTac:" any name
# will do, so that a later version's game is refused by name and not read as bare moves.
HEADER = re.compile(
    rf"(?P<ours>TicTac:\s*+)?(?P<kind>{_KIND_NAMES}|(?(ours)[^,\n]{{1,40}}+|(?!))),\s*+"
    r"(?P<columns>[0-9]{1,9}) ?[x×] ?(?P<rows>[0-9]{1,9}),\s*+"
    r"(?P<target>[0-9]{1,9})\sin\sa\srow(?:,\s*+(?P<players>[0-9]{1,9})\splayers)?"
    r"(?:,\s*+(?P<variant>exact(?:ly\sfive)?|standard|renju|freestyle))?"
    rf"|(?:^|(?<=TicTac:))[^\S\n]*+(?P<alone>{'|'.join(_BY_NAME)})[^\S\n]*+(?::|$)",
    re.IGNORECASE | re.MULTILINE,
)
_VARIANTS = {FREESTYLE: "", EXACT: ", exactly five", RENJU: ", renju"}
_MARKS = "XO△"
_NAME = re.compile(rf"^[^\S\n]*+([{_MARKS}]):[^\S\n]*+(\S.*)", re.MULTILINE | re.IGNORECASE)
_QUOTES = "\"'“”„\u2018’«» "
_SIZE = re.compile(r"\b([0-9]{1,2}) ?[x×] ?([0-9]{1,2})\b")
_MOVES_A_LINE = 12


def dumps(game: Game) -> str:
    """The rules, names and main line of a game. Raises RecordError for a set-up."""
    require_empty_start(game, translate("Records", "A list of moves"))
    rules = game.rules
    lines = [
        f"TicTac: {kind_of(rules).name}, "
        f"{rules.columns}x{rules.rows}, {rules.target} in a row, {rules.players} players"
        + _VARIANTS[rules.variant]
    ]
    for mark in range(rules.players):
        if name := game.player(mark).exported_name:
            lines.append(f"{_MARKS[mark]}: {json.dumps(name, ensure_ascii=False)}")
    words = [_word(move, rules) for move in game.position.moves]
    separator = ", " if rules.moves_a_turn > 1 else " "
    for start in range(0, len(words), _MOVES_A_LINE):
        lines.append(separator.join(words[start : start + _MOVES_A_LINE]))
    return encodable("\n".join(lines) + "\n")


def _word(move: Move, rules: Rules) -> str:
    text = kind_of(rules).notation(str(move))
    return f"{move.axis.value} {text}" if isinstance(move, Line) else text


def read(text: str, records: Records) -> None:
    """Add the games under each header in `text` to `records`. Raises RecordError."""
    check_matches(SQUARE, text)
    places = Places(text)
    for header, end in sections(HEADER, text):
        try:
            rules = _stated_rules(header, places)
        except RecordError as error:
            records.add_fault(error)
            continue
        by_mark, body = _names(text[header.end() : end])
        names = tuple(by_mark.get(mark, "") for mark in _MARKS[: rules.players])
        body = columns.as_squares(body, records) if columns.is_enough(rules) else body
        lists = find_lists(body, records, rules, places.line(header.end())) or [[]]
        records.collect(
            partial(bare_lists.read_game, each, rules, records, names) for each in lists
        )


def read_bare(text: str, records: Records) -> None:
    """Add the lists in `text`, which need the rules of `records` to fit. Raises RecordError."""
    if not (lists := find_lists(text, records) or _lists_of_columns(text, records)):
        raise RecordError(translate("Records", "it holds no game in a format that TicTac reads"))
    likeliest = None
    if size := _SIZE.search(text, 0, 1000):
        board = int(size[1]), int(size[2])
        with suppress(ValueError):
            likeliest = Rules(*board, min(FIVE, max(board) // 3 + 2))
    bare_lists.read(lists, records, likeliest)
    if size and any((game.rules.columns, game.rules.rows) != board for game in records.games):
        records.skip(size[0])


def _lists_of_columns(text: str, records: Records) -> list[list[Typed]]:
    records.notices.clear()  # They say that these lines were not read.
    return find_lists(columns.as_squares(text, records), records)


def _stated_rules(header: re.Match[str], places: Places) -> Rules:
    if header["alone"]:
        return _BY_NAME[header["alone"].lower()]
    name, at = " ".join(header["kind"].split()), places.at(header.start())
    kind = next((key for key, each in KINDS.items() if each.name.lower() == name.lower()), None)
    if kind is None:
        raise RecordError(unknown_kind(name), at())
    return checked_rules(
        int(header["columns"]),
        int(header["rows"]),
        int(header["target"]),
        int(header["players"] or 2),
        variant_named(header["variant"] or ""),
        kind=kind,
        at=at,
    )


def _names(text: str) -> tuple[dict[str, str], str]:
    """The players' names by their marks, and `text` without those lines."""
    names, kept, start = {}, [], 0
    for match in islice(_NAME.finditer(text), len(_MARKS)):
        name, before = match[2].strip(), text[start : match.start()]
        if name[0] not in _QUOTES and (
            is_mostly_moves(name) or ROW_FIRST.fullmatch(name) or SQUARE.search(before)
        ):
            break  # `X: h8` is a move.
        names[match[1].upper()] = name.strip(_QUOTES) if name[0] in _QUOTES else name
        with suppress(ValueError):
            if name[0] == '"':
                names[match[1].upper()] = encodable(json.loads(name, strict=False))
        kept.append(before)
        start = match.end()
    return names, "".join(kept) + text[start:]
