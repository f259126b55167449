"""Keeps games that come from files out of each other's way in the history.

A file may be an older copy of a game in the history, or an export of one. Opening it must neither
overwrite that game nor count it a second time.
"""

from collections.abc import Iterator

from tictac_desktop.engine import Game, Node
from tictac_desktop.engine.match import new_id
from tictac_desktop.storage.history.database import Filter, History, HistoryError

# Part of the id, so that the autosave still knows it after a restart.
_OPENED = "opened-"


def admit(history: History, game: Game) -> None:
    """Settle whether a game from a file is one of ours, and give it an id that harms no other.

    It is ours if it goes on from the history's game of that id, or else if the history has no such
    game but has its people. A name proves nothing: a friend's file may have a Fox too.
    """
    try:
        if game.id in history:
            history.people.link(game)  # They may have been renamed since the file was saved.
            ours = continues(game, history.load(game.id))
        else:
            named = [player for player in game.players if player.name]
            known = all(history.people.get(player.person.id) for player in named)
            ours = bool(named) and known and not game.imported
    except HistoryError:
        ours = False
    if not ours:
        set_apart(game)


def set_apart(game: Game) -> None:
    """Make it a game that is listed among the imported ones, and counts for nobody."""
    game.id, game.imported = _OPENED + new_id(), True


def continues(game: Game, kept: Game) -> bool:
    """Whether `game` holds all that `kept` does, and so may take its place."""
    moves, now = kept.played.moves(), game.played.moves()
    return (
        _table(kept) == _table(game)
        and now[: len(moves)] == moves
        and (kept.declared is None or (kept.declared, moves) == (game.declared, now))
        and game.helped >= kept.helped
        and game.star_lost >= kept.star_lost
        and game.match.ended >= kept.match.ended
        and game.imported == kept.imported
        and all(new and _has_notes(new, old) for old, new in _pairs(kept.root, game.root))
    )


def keep_beside(history: History, game: Game) -> bool:
    """Keep a game of ours from another time or place, whatever the history has under its id.

    False if that is a later state of it, or another ending.
    """
    latest = True
    if game.id in history:
        history.people.link(game)
        kept = history.load(game.id)
        if not (latest := continues(game, kept)):
            if continues(kept, game):
                return False
            set_apart(game)
    keep_once(history, game)
    return latest


def _table(game: Game) -> object:
    players = [(player.name, player.level) for player in game.players]
    return game.rules, game.setup, game.seats, game.match.scores, players


def _has_notes(node: Node, other: Node) -> bool:
    return other.comment in node.comment and other.labels.items() <= node.labels.items()


def keep_once(history: History, game: Game) -> None:
    """Keep `game`. If it is a copy of one there, add its variations and comments to that one."""
    if game.id.startswith(_OPENED) and game.id not in history:
        cells = game.position_at(game.played).cells
        for game_id in history.ids(Filter(rules=game.rules, cells=cells)):
            if _is_copy(game, original := history.load(game_id)):
                _graft(game.root, original.root)
                game = original
                break
    history.keep(game)


def _is_copy(game: Game, original: Game) -> bool:
    same_names = all(
        game.player(mark).name in ("", original.player(mark).exported_name)  # PSQ drops the names.
        for mark in range(game.rules.players)
    )
    same_end = game.declared in (None, original.declared)  # PSQ and text drop it.
    same_start = game.setup == original.setup
    return same_names and same_start and same_end and game.played.moves() == original.played.moves()


def _pairs(source: Node, target: Node) -> Iterator[tuple[Node, Node | None]]:
    """Each node of `source` with its match under `target`, if it has one."""
    stack: list[tuple[Node, Node | None]] = [(source, target)]
    while stack:
        node, match = stack.pop()
        yield node, match
        if match is not None:
            by_move = {child.move: child for child in match.children}
            stack += ((child, by_move.get(child.move)) for child in node.children)


def _graft(source: Node, target: Node) -> None:
    for node, match in _pairs(source, target):
        assert match is not None  # Added in its parent's turn.
        if node.comment not in match.comment:
            extended = match.comment in node.comment
            match.comment = node.comment if extended else f"{match.comment}\n{node.comment}"
        match.labels = node.labels | match.labels
        for child in node.children:
            if child.move is not None:
                match.add(child.move)
