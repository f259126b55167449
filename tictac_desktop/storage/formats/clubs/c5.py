"""The records of Chinese contests: `{[C5][first][second][result][when][event];B(H,8);W(I,9)}`."""

import re
from functools import partial
from itertools import islice

from tictac_desktop.engine import Game, Node, Position
from tictac_desktop.storage.errors import ends_early
from tictac_desktop.storage.formats.common.building import Places, Records, sections
from tictac_desktop.storage.formats.common.details import CLUB_RULES, iso_date
from tictac_desktop.storage.formats.common.limits import LONGEST_GAME, check_matches
from tictac_desktop.storage.formats.common.results import read_result
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript

SIGN = re.compile(r"\{\s*+[\[{]C5[\]}]", re.IGNORECASE)

_FIELD = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]")  # A name may have brackets of its own.
_SPACE = r"\s{0,9}+"
_MOVE = re.compile(  # The signs may be of full width.
    rf"(?P<colour>[BW]){_SPACE}[(\uff08]{_SPACE}(?P<column>[A-Z]){_SPACE}[,\uff0c]?{_SPACE}"
    rf"(?P<row>[0-9]{{1,4}}){_SPACE}[)\uff09]",
    re.IGNORECASE | re.ASCII,
)
_TOKEN = re.compile(
    rf"{_MOVE.pattern}|(?P<end>\}})|MARK\[[^\]]{{0,9}}\]|(?P<junk>[^\s;\uff1b}}]++)", _MOVE.flags
)
_LONGEST_HEADING = 2000


def read(text: str, records: Records) -> None:
    """Add every game in `text` to `records`. Raises RecordError."""
    check_matches(_MOVE, text)
    places = Places(text)
    records.collect(partial(_read_game, places, records, *game) for game in sections(SIGN, text))


def _read_game(places: Places, records: Records, sign: re.Match[str], end: int) -> Game:
    text, start = sign.string, sign.end()
    records.gauge.report(start / len(text))
    limit = min(end, start + _LONGEST_HEADING)
    first = _MOVE.search(text, start, limit)
    fields = list(_FIELD.finditer(text, start, first.start() if first else limit))
    start = fields[-1].end() if fields else start
    transcript = Transcript(Position(CLUB_RULES), records.notify)
    node: Node | None = transcript.root
    for token in islice(_TOKEN.finditer(text, start, end), 2 * LONGEST_GAME):
        place = places.at(token.start())
        if node is None or token["end"]:
            break
        if token["junk"]:
            transcript.not_a_move(token[0], place)
            break
        if not token["colour"]:
            continue
        if not transcript.is_turn_of(node, "BW".index(token["colour"].upper())):
            transcript.out_of_turn(node, place)
            break
        node = transcript.play(node, token["column"] + token["row"], place)
    else:
        transcript.complain(ends_early("").cause, places.at(start + len(text[start:end].rstrip())))
    values = [field[1].strip() for field in fields]
    if len(fields) > 2 and (loose := text[fields[1].end() : fields[2].start()].strip()):
        values.insert(2, loose)  # Some programs leave out the brackets of a draw.
    return transcript.game(_heading(values))


def _heading(fields: list[str]) -> Heading:
    names, rest = [*fields, "", ""][:2], fields[2:]
    if rest and iso_date(rest[0]):
        rest.insert(0, "")  # Some programs leave out the result of a draw.
    score, when, event = [*rest, "", "", ""][:3]
    return Heading(tuple(names), read_result(score), score, event, iso_date(when))
