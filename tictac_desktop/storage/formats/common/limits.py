"""How large a record may be. The limits are far above real use."""

import json
import re
from itertools import islice

from tictac_desktop.engine import MAX_SIDE, Game
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError

MAX_MEGABYTES = 10
MEGABYTE = 1024 * 1024
MAX_BYTES = MAX_MEGABYTES * MEGABYTE
MAX_MOVES = 100_000
MAX_GAMES = 10_000
MAX_PARTS = 8 * MAX_MOVES  # Brackets, words and values: room for every move to have them all.
LONGEST_GAME = 2 * MAX_SIDE**2  # One move more than any game that fills its board.

# The most bytes that each part of a game adds to a `.tictac` file.
_HEAD_BYTES = 10_000  # Players, a set-up and every other key.
_LINE_BYTES = 110
_MOVE_BYTES = 16
_NOTE_BYTES = 16
_ROUND_BYTES = 24
_CHARACTER_BYTES = 6


def has_room(game: Game, moves: int = 1, text: int = 0) -> bool:
    """Whether `game` could still be opened with more `moves` and `text` more characters."""
    if moves <= 0 and text <= 0:
        return True
    count, lines, notes = moves - 1, moves + 1, [game.event, game.date]
    stack = [game.root]
    for node in stack:  # The list grows as children are found.
        stack += node.children
        count += 1
        lines += not node.children
        if node.comment or node.labels:
            notes += (node.comment, *node.labels.values())
    notes += (player.name + player.engine for player in game.match.players)
    rounds = game.match.rounds
    size = _HEAD_BYTES + lines * _LINE_BYTES + count * _MOVE_BYTES + len(rounds) * _ROUND_BYTES
    size += len(json.dumps(notes, ensure_ascii=False).encode(errors="backslashreplace"))
    size += len(notes) * _NOTE_BYTES + text * _CHARACTER_BYTES
    return count <= MAX_MOVES and size <= MAX_BYTES


def check_size(size: int, megabytes: int = MAX_MEGABYTES) -> None:
    if size > megabytes * MEGABYTE:
        cause = translate("Records", "it is larger than the limit of {limit} MB")
        raise RecordError(cause.format(limit=megabytes))


def check_moves(count: int, limit: int | None = None) -> None:
    if count > (limit := limit or MAX_MOVES):
        cause = translate("Records", "it has more than the limit of {limit} moves")
        raise RecordError(cause.format(limit=f"{limit:,}"))


def check_games(count: int) -> None:
    if count > MAX_GAMES:
        cause = translate("Records", "it has more than the limit of {limit} games")
        raise RecordError(cause.format(limit=f"{MAX_GAMES:,}"))


def check_parts(count: int) -> None:
    if count > MAX_PARTS:
        raise RecordError(translate("Records", "it has far more parts than any game needs"))


def check_matches(move: re.Pattern[str], text: str) -> None:
    """Refuse a text with too many moves before any of them is played."""
    check_moves(sum(1 for _ in islice(move.finditer(text), MAX_MOVES + 1)))
