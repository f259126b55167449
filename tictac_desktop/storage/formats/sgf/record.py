"""Smart Game Format, for two-player Classic."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import takewhile

from tictac_desktop import __version__
from tictac_desktop.engine import Game, Node, Result, Rules, Square
from tictac_desktop.storage.codecs import checked_rules
from tictac_desktop.storage.errors import Notify
from tictac_desktop.storage.formats.common.building import Places, Records, require_club_game
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.formats.common.details import (
    VARIANT_NAMES,
    is_our_variant,
    not_played,
    variant_named,
)
from tictac_desktop.storage.formats.common.limits import check_matches
from tictac_desktop.storage.formats.common.transcript import Heading
from tictac_desktop.storage.formats.sgf import syntax, values
from tictac_desktop.storage.formats.sgf.syntax import Token, escape
from tictac_desktop.storage.formats.sgf.tree import PROPERTIES, SgfTree, bad_value
from tictac_desktop.storage.formats.sgf.values import COLOURS, SYMBOLS, point

_INFORMATION = frozenset({"SZ", "TARGET", "PB", "PW", "DT", "EV", "RE", "RU"})
_MOVE = re.compile(r"[;\]]\s*+[BW]\s*+\[", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,9})(?:\s*[:x×*]\s*([0-9]{1,9}))?", re.IGNORECASE)
_SYMBOL_NAMES = {symbol: name for name, symbol in SYMBOLS.items()}


def dumps(game: Game, remarks: Mapping[Node, str] | None = None) -> bytes:
    """An SGF file of the whole tree, without the moves that were taken back from the main line.

    `remarks` are written after the comments of their moves, unless those hold them already.
    """
    require_club_game(game.rules, "SGF")
    last, first = game.root.end(stop=game.played), game.start.to_move
    parts = ["(;", *_header(game, last)]
    stack: list[str | tuple[Node, int]] = [")\n", (game.root, 0)]
    while stack:
        if isinstance(item := stack.pop(), str):
            parts.append(item)
            continue
        node, depth = item
        if isinstance(node.move, Square):
            parts.append("\n;" if depth % 10 == 1 else ";")
            parts.append(f"{COLOURS[(first + depth - 1) % 2]}[{point(node.move, game.rules)}]")
        remark = remarks.get(node, "") if remarks else ""
        if node.annotated or remark:
            parts += _notes(node, game.rules, remark)
        for child in reversed([] if node is last else node.children):
            branch = (child, depth + 1)
            stack += [")", branch, "\n("] if len(node.children) > 1 else [branch]
    return encodable("".join(parts)).encode()


def _property(name: str, *values: str) -> str:
    """Nothing if there is no value."""
    written = "".join(f"[{escape(value)}]" for value in values if value)
    return written and name + written


def _header(game: Game, last: Node) -> Iterator[str]:
    rules = game.rules
    size = rules.columns if rules.columns == rules.rows else f"{rules.columns}:{rules.rows}"
    yield f"FF[4]GM[4]CA[UTF-8]AP[TicTac:{__version__}]SZ[{size}]TARGET[{rules.target}]"
    if rules.five_in_a_row:
        yield _property("RU", VARIANT_NAMES[rules.variant])
    # An imported game started, for all we know, when it was opened.
    played_here = "" if game.imported else game.started.astimezone().date().isoformat()
    yield _property("DT", game.date or played_here)
    yield _property("EV", game.event)
    for mark, colour in enumerate(COLOURS):
        yield _property(f"P{colour}", game.player(mark).exported_name)
    outcome = game.position.outcome
    if result := game.result if last is game.played else outcome and Result.of(outcome):
        yield _property("RE", values.write_result(result))
    if game.setup is not None:
        for mark, colour in enumerate(COLOURS):
            points = (point(square, rules) for square, who in game.setup.marks if who == mark)
            yield _property(f"A{colour}", *points)
        yield _property("PL", COLOURS[game.setup.to_move])


def _notes(node: Node, rules: Rules, remark: str) -> list[str]:
    comment = node.comment if remark in node.comment else f"{node.comment}\n{remark}".lstrip("\n")
    values = defaultdict(list, C=[comment])
    for square, label in node.labels.items():
        name = _SYMBOL_NAMES.get(label, "LB")
        values[name].append(point(square, rules) + (f":{label}" if name == "LB" else ""))
    return [_property(name, *each) for name, each in values.items()]


def read(text: str, records: Records) -> None:
    """Add every game in `text` to `records`. Raises RecordError."""
    check_matches(_MOVE, text)
    offsets = [0, 0]  # The text is passed twice: split into tokens, and then played.

    def reached(activities: int, offset: int) -> None:
        offsets[activities] = offset
        records.gauge.step(sum(offsets) / 2 / len(text))

    games = syntax.games(text, _INFORMATION | PROPERTIES, partial(reached, 0))
    read_game = partial(_read_game, Places(text), records.notify, partial(reached, 1))
    records.collect(partial(read_game, tokens) for tokens in games)


def _read_game(
    places: Places, notify: Notify, reached: Callable[[int], None], tokens: list[Token]
) -> Game:
    found = {t.name: t for t in reversed(tokens) if t.name in _INFORMATION and t.value.strip()}
    texts = defaultdict(str, {name: t.value.replace("\n", " ") for name, t in found.items()})
    rules = _rules(found, places, tokens[0].offset)
    if not is_our_variant(texts["RU"]):
        notify(not_played(f"RU[{texts['RU']}]"))
    tree = SgfTree(rules, places, notify)
    tree.grow(tokens, reached)
    names, date = (texts["PB"], texts["PW"]), texts["DT"].strip()
    score = texts["RE"].strip() or _resignation(tokens)
    result = values.read_result(score, names)
    return tree.transcript.game(Heading(names, result, score, texts["EV"], date))


def _resignation(tokens: list[Token]) -> str:
    """The result, if the main line has a move such as `W[resign]`."""
    for token in takewhile(lambda token: token.name != ")", tokens):
        if token.name in COLOURS and token.value.strip().lower() == "resign":
            return f"{COLOURS[1 - COLOURS.index(token.name)]}+R"
    return ""


def _rules(found: dict[str, Token], places: Places, start: int) -> Rules:
    size = found.get("SZ", Token("SZ", "15", start))
    target = found.get("TARGET", Token("TARGET", "5", start))
    numbers = []
    for token in (size, target):
        match = _SIZE.fullmatch(token.value.strip())
        if match is None or (token is target and match[2]):
            raise bad_value(token, places)
        numbers += [int(match[1]), int(match[2] or match[1])]
    rules = checked_rules(numbers[0], numbers[1], numbers[2], at=places.at(size.offset))
    if "RU" in found and rules.five_in_a_row:
        return replace(rules, variant=variant_named(found["RU"].value))
    return rules
