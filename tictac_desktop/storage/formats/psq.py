"""The files of Piskvork and Gomocup: five in a row, with `1,1` as the top left square."""

import re
from functools import partial

from tictac_desktop.engine import Game, Node, Position, Square
from tictac_desktop.engine.rules import FIVE, FREESTYLE
from tictac_desktop.language import translate
from tictac_desktop.storage.codecs import checked_rules
from tictac_desktop.storage.errors import RecordError
from tictac_desktop.storage.formats.building import (
    Places,
    Records,
    require_empty_start,
    require_two_player_classic,
    sections,
)
from tictac_desktop.storage.formats.details import VARIANT_NAMES, variant_named
from tictac_desktop.storage.formats.limits import check_matches
from tictac_desktop.storage.formats.transcript import Heading, Transcript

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
_LEAGUE = re.compile(
    rf"^{_GAP}(?:-?[0-9]++,)?{_GAP}(renju|standard)[ _]?[0-9]*+{_GAP}$",
    re.MULTILINE | re.IGNORECASE,
)
_PROGRAM = re.compile(r"(?:.*[/\\])?(?:pbrain-)?(.+)\.(?:zip|exe)", re.IGNORECASE)


def dumps(game: Game) -> bytes:
    """A PSQ file of the main line. The format has no place for names, comments or variations."""
    rules = game.rules
    require_two_player_classic(rules, "PSQ")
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
    text, variant = header.string, FREESTYLE
    if league := _LEAGUE.search(text, header.end(), end):
        variant = variant_named(league[1])
    at = places.at(header.start())
    rules = checked_rules(int(header[1]), int(header[2]), FIVE, variant=variant, at=at)
    transcript = Transcript(Position(rules), records.notify)
    if closing := _END.search(text, header.end(), end):
        end = closing.start()
    node: Node | None = transcript.root
    names: list[str] = []
    for line in _LINE.finditer(text, header.end(), end):
        place = places.at(line.start())
        records.gauge.step(line.start() / len(text))
        if not (move := _MOVE.fullmatch(line[0])):
            if _is_damaged_move(line, end):
                transcript.not_a_move(line[0], place)
            else:
                names = _programs(text[line.start() : end])
            break
        if node is not None:
            square = Square(int(move[1]) - 1, rules.rows - int(move[2]))
            node = transcript.play(node, square, place, written=f"{move[1]},{move[2]}")
        if node is not None:
            node.millis = int(move[3] or 0)
    starter = 1 if names and header[0].replace(" ", "").endswith(",1") else 0
    return transcript.game(Heading(tuple(names), starter=starter))


def _is_damaged_move(line: re.Match[str], end: int) -> bool:
    """Whether a line that is not a move stands among the moves, not after them."""
    if re.fullmatch(r"[0-9]++,(?:\s*+|[^,]*+,.++)", line[0]):
        return True
    # A result code can look like a move, but never like one with a time.
    return any(move[0].count(",") > 1 for move in _MOVE.finditer(line.string, line.end(), end))


def _programs(footer: str) -> list[str]:
    """The two programs that played, where a tournament has noted their files."""
    matches = [_PROGRAM.fullmatch(line.strip()[-200:]) for line in footer.split("\n", 2)[:2]]
    names = [match[1] for match in matches if match]
    return names if len(names) == 2 else []
