"""Links that carry a game's moves. Only their text is read; nothing is fetched."""

import base64
import re
from functools import partial
from itertools import islice
from urllib.parse import unquote

from tictac_desktop.engine import Game, Node, Position, Square
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Place, RecordError
from tictac_desktop.storage.formats.clubs import playok
from tictac_desktop.storage.formats.common.building import Places, Records
from tictac_desktop.storage.formats.common.decoding import decode
from tictac_desktop.storage.formats.common.details import CLUB_RULES, CLUB_SIDE
from tictac_desktop.storage.formats.common.limits import (
    LONGEST_GAME,
    MAX_GAMES,
    check_games,
    check_moves,
)
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript
from tictac_desktop.storage.formats.typed import bare_lists
from tictac_desktop.storage.formats.typed.moves import Typed
from tictac_desktop.storage.formats.typed.words import SQUARE

_QUERY = r"/[^\s?]{0,40}+\?(?:[^\s#&]{0,200}+&){0,9}?"
_REST = r"(?:[\w%+-]|[.,;:/](?=\w))*+"  # With what is no move, so that none is dropped unseen.
_LINK = re.compile(
    rf"""
      gomocalc\.com/\#/(?P<gomocalc>[a-z][0-9]{_REST})
    | renjuportal\.com{_QUERY}mvs?=(?P<portal>\w{_REST})
    | playok\.com{_QUERY}g=gm(?:
          (?:\+|%2B|%20)(?P<playok>[a-z0-9-]{_REST})(?:&[^\s\#]*+)?(?:\#(?P<shown>[0-9]{{1,4}}))?
        | \.(?P<packed>[\w+/%=-]++))
    """,
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
# Any other link is claimed only if it is all there is, to say why it cannot be read.
SIGN = re.compile(rf"{_LINK.pattern} | \A(?:https?://|www\.)\S++\s*+\Z", _LINK.flags)
_WORD = re.compile(r"[a-z][0-9]++|--|[a-z]+?(?=[a-z][0-9]|$)|.", re.IGNORECASE)
# Beside a link: moves, a link without them, or the rest of one that a mail program has wrapped.
_LEFT_OVER = re.compile(
    rf"{SQUARE.pattern}|(?:gomocalc|renjuportal|playok)\.com|\A\s++[a-f]*+[0-9][0-9a-f]*+$",
    re.IGNORECASE | re.MULTILINE,
)
_HEX_PAIR = re.compile(r"[0-9a-f]{2}")


def read(text: str, records: Records) -> None:
    """Add the game of each link in `text` to `records`. Raises RecordError."""
    links, places = list(islice(_LINK.finditer(text), MAX_GAMES + 1)), Places(text)
    if not links:
        cause = translate(
            "Records", "the link does not hold the moves. Download the game, and open that file"
        )
        raise RecordError(cause)
    check_games(len(links))
    check_moves(sum(len(link[link.lastgroup or 0]) for link in links) // 3)
    _report_left_over(text, links, records)
    for link in links:
        records.gauge.report(link.start() / len(text))
        place = places.at(link.start())
        if link["packed"]:
            playok.read(_unpack(link["packed"], place), records)
        elif not link["gomocalc"]:
            records.collect([partial(_read_game, link, place, records)])
    # These name no board, so they are lists of moves for which the player may have to be asked.
    lists = [
        [Typed(word, places.line(link.start())) for word in _words(link["gomocalc"])]
        for link in links
        if link["gomocalc"]
    ]
    if lists:
        bare_lists.read(lists, records, CLUB_RULES)


def _report_left_over(text: str, links: list[re.Match[str]], records: Records) -> None:
    starts, ends = [0, *(link.end() for link in links)], [*(link.start() for link in links), None]
    for start, end in zip(starts, ends, strict=True):
        gap = text[start:end]
        if start:  # Without what belongs to the link before, and to the one after.
            gap = re.sub(r"\A\S++", "", gap)
        if end and gap[-1:].strip():
            gap = gap.removesuffix(gap.rsplit(maxsplit=1)[-1])
        if _LEFT_OVER.search(gap):
            records.skip(gap.strip())


def _read_game(link: re.Match[str], place: Place, records: Records) -> Game:
    transcript = Transcript(Position(CLUB_RULES), records.notify)
    node: Node | None = transcript.root
    words = _words(link["playok"]) if link["playok"] else re.findall("..?", link["portal"].lower())
    for word in words:
        move = _from_hex(word) if link["portal"] else word
        if node is None or (node := transcript.play(node, move, place, word)) is None:
            break
    game = transcript.game(Heading())
    if link["shown"]:
        nodes = [game.root, *game.played.path()]
        game.cursor = nodes[min(int(link["shown"]), len(nodes) - 1)]
    return game


def _words(moves: str) -> list[str]:
    return _WORD.findall(moves[: 3 * LONGEST_GAME])


def _from_hex(pair: str) -> Square | str:
    """The column, then the row from the top. Anything else is made unreadable as a move."""
    if not _HEX_PAIR.fullmatch(pair):
        return f"{pair}…"
    return Square(int(pair[0], 16), CLUB_SIDE - 1 - int(pair[1], 16))


def _unpack(packed: str, place: Place) -> str:
    """A whole record in Base64, which links write without its padding."""
    try:
        return decode(base64.urlsafe_b64decode(unquote(packed) + "=="))
    except ValueError:
        raise RecordError(translate("Records", "the link is damaged"), place()) from None
