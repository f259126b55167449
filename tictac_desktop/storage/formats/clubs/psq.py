"""The files of Piskvork and Gomocup: five in a row, with `1,1` as the top left square."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import islice

from tictac_desktop.engine import Game, Node, Position, Square
from tictac_desktop.engine.rules import FIVE, FREESTYLE
from tictac_desktop.language import translate
from tictac_desktop.storage.codecs import checked_rules
from tictac_desktop.storage.errors import RecordError
from tictac_desktop.storage.formats.common.building import (
    Places,
    Records,
    require_club_game,
    require_empty_start,
    sections,
)
from tictac_desktop.storage.formats.common.details import (
    VARIANT_NAMES,
    not_played,
    other_variant,
    variant_named,
)
from tictac_desktop.storage.formats.common.limits import check_matches
from tictac_desktop.storage.formats.common.results import won_by
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript

_GAP = r"[^\S\n]*+"
HEADER = re.compile(
    rf"^{_GAP}pi[sš]kvorky{_GAP}([0-9]{{1,9}}){_GAP}[x×]{_GAP}([0-9]{{1,9}}){_GAP}(?:[,;].*)?$",
    re.MULTILINE | re.IGNORECASE,
)
_MOVE = re.compile(
    rf"^{_GAP}([0-9]{{1,9}}){_GAP}[,;]{_GAP}([0-9]{{1,9}}){_GAP}"
    rf"(?:[,;]{_GAP}([0-9]{{1,9}}\b)?.*+)?$",
    re.MULTILINE,
)
_LINE = re.compile(r"\S.*")
_END = re.compile(rf"^{_GAP}-1\b", re.MULTILINE)
# Gomocup closes a file with a code and the name of the league, as in `1,Renju`.
_CLOSING = re.compile(r"(?:(-?[0-9]{1,9})[^\S\n]*+(?:[,;]|\Z))?\s*+([^\W\d_].*)?")
_LEAGUE = re.compile(r"(?:renju|standard|freestyle)[ _]?[0-9]*+", re.IGNORECASE)
_PROGRAM = re.compile(r"(?:.*[/\\])?(?:pbrain-)?(.+)\.(?:zip|exe)", re.IGNORECASE)
_LONGEST_FOOTER = 20  # Lines.


@dataclass
class _Footer:
    names: list[str]
    variant: str = FREESTYLE
    score: str = ""
    drawn: bool = False


def dumps(game: Game) -> bytes:
    """A PSQ file of the main line. The format has no place for names, comments or variations."""
    rules = game.rules
    require_club_game(rules, "PSQ")
    require_empty_start(game, "PSQ")
    if rules.target != FIVE:
        cause = translate("Records", "PSQ records five in a row only, and this target is {target}")
        raise RecordError(cause.format(target=rules.target))
    nodes = game.root.end(stop=game.played).path()
    timed = [(node.move, node.millis) for node in nodes if isinstance(node.move, Square)]
    lines = [
        f"Piskvorky {rules.columns}x{rules.rows}, 0:0, 0",
        *(f"{square.column + 1},{rules.rows - square.row},{millis}" for square, millis in timed),
        "-1",
        *([] if rules.variant == FREESTYLE else [VARIANT_NAMES[rules.variant]]),
    ]
    return "".join(f"{line}\r\n" for line in lines).encode()


def read(text: str, records: Records) -> None:
    """Add the game under each header in `text` to `records`. Raises RecordError."""
    check_matches(_MOVE, text)
    places = Places(text)
    records.collect(partial(_read_game, places, records, *game) for game in sections(HEADER, text))


def _read_game(places: Places, records: Records, header: re.Match[str], end: int) -> Game:
    text, closing = header.string, _END.search(header.string, header.end(), end)
    last = closing.start() if closing else end
    lines = _LINE.finditer(text, header.end(), last)
    stop = next((line for line in lines if not _MOVE.fullmatch(line[0])), None)
    after = stop.start() if stop else last
    damaged = stop if stop and _is_damaged_move(stop, last) else None
    footer = _footer(text, last if damaged else after, end, records)
    at = places.at(header.start())
    rules = checked_rules(int(header[1]), int(header[2]), FIVE, variant=footer.variant, at=at)
    transcript = Transcript(Position(rules), records.notify)
    node: Node | None = transcript.root
    for move in _MOVE.finditer(text, header.end(), after):
        records.gauge.step(move.start() / len(text))
        if node is not None:
            square = Square(int(move[1]) - 1, rules.rows - int(move[2]))
            node = transcript.play(node, square, places.at(move.start()), f"{move[1]},{move[2]}")
        if node is not None:
            node.millis = int(move[3] or 0)
    if damaged:
        transcript.not_a_move(damaged[0], places.at(damaged.start()))
    starter = 1 if footer.names and header[0].replace(" ", "").endswith(",1") else 0
    result = won_by(None) if footer.drawn else None
    return transcript.game(Heading(tuple(footer.names), result, footer.score, starter=starter))


def _footer(text: str, start: int, end: int, records: Records) -> _Footer:
    """Gomocup's codes 1 and 2 name different sides in different years, so only 0 is a result."""
    lines = [line[0].strip() for line in islice(_LINE.finditer(text, start, end), _LONGEST_FOOTER)]
    footer, closed = _Footer(_programs(lines)), False
    for line in lines[len(footer.names) :]:
        found = _CLOSING.fullmatch(line)
        code, league = (found[1], found[2] or "") if found else (None, "")
        if code == "-1":
            closed = True
        elif code:  # Before the -1, it is Piskvork's code for what went wrong.
            footer.score, footer.drawn = line, closed and int(code) == 0
        if other_variant(league):
            records.notify(not_played(league))
        elif _LEAGUE.fullmatch(league):
            footer.variant = variant_named(league)
        elif not code:
            records.skip(line)
    return footer


def _is_damaged_move(line: re.Match[str], end: int) -> bool:
    """Whether a line that is not a move stands among the moves, not after them."""
    if re.fullmatch(r"[0-9]++,(?:\s*+|[^,]*+,.++)", line[0]):
        return True
    # A result code can look like a move, but never like one with a time.
    return any(move[0].count(",") > 1 for move in _MOVE.finditer(line.string, line.end(), end))


def _programs(footer: list[str]) -> list[str]:
    """The two programs that played, where a tournament has noted their files."""
    matches = [_PROGRAM.fullmatch(line[-200:]) for line in footer[:2]]
    names = [match[1] for match in matches if match]
    return names if len(names) == 2 else []
