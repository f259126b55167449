"""Times the history and the game files at their limits: python -m tools.benchmark_storage"""

import os
import random
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial, reduce
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from tictac_desktop.controller.instance import Request
from tictac_desktop.controller.places import EVEN_ROBOT
from tictac_desktop.controller.session import Session
from tictac_desktop.engine import PRESETS, Game, Node, Player, Position, Rules
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.storage.formats import native, sgf
from tictac_desktop.storage.formats.common.limits import MAX_MOVES, has_room
from tictac_desktop.storage.formats.records import read_text
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.ui.history.filters import Filters
from tictac_desktop.ui.home.game_cards import CUSTOM
from tictac_desktop.ui.home.page import HomePage
from tictac_desktop.ui.home.tiles import FaceTile
from tictac_desktop.ui.shell.desktop import Desktop

GAMES, MOST_GAMES = 10_000, 50_000
GAMES_A_MATCH = 4


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application, rng = QApplication([]), random.Random(1)
    with TemporaryDirectory() as folder:
        for count, measure in ((GAMES, _time_history), (MOST_GAMES, _time_home)):
            session = Session(Folders(*[Path(folder, str(count))] * 3))
            session.archive.history.keep(*_many_games(session.archive.history, count, rng))
            measure(application, session)
            session.close()

    rules = Rules(26, 26, 26, line_choice=True)
    longest = Game(rules, Match.of_guests(2), root=_random_game(rules, rng))
    moves = len(longest.played.path())
    _report(f"write .tictac, {moves:,} moves", partial(native.dumps, longest), 50)
    rules, root = Rules(26, 26, 26), Node()
    squares = rules.squares()
    for _ in range(MAX_MOVES // len(squares)):  # Chance never makes 26 in a row.
        reduce(Node.add, rng.sample(squares, len(squares)), root)
    largest, moves = Game(rules, Match.of_guests(2), root=root), len(list(root.walk())) - 1
    _report(f"check the room left, {moves:,} moves", partial(has_room, largest), 9)
    _report(f"read .tictac, {moves:,} moves", partial(read_text, native.dumps(largest)), 3)
    _report(f"read SGF, {moves:,} moves", partial(read_text, sgf.dumps(largest).decode()), 3)


def _time_history(application: QApplication, session: Session) -> None:
    history, desktop = session.archive.history, Desktop(session)
    desktop.begin(Request(None, None))
    window = desktop.window
    _report("list the saved players", history.people.all, 9)
    _report(f"find the leader of {GAMES:,} games", lambda: history.statistics().leader(), 9)

    def painted(act: Callable[[], object]) -> None:
        act()
        application.processEvents()

    def search() -> None:
        (filters,) = window.findChildren(Filters)
        filters.search.setText("person 1")
        filters.search.returnPressed.emit()

    application.processEvents()
    _report("open History", partial(painted, partial(window.commands.run, "history")), 1)
    _report("search it", partial(painted, search), 1)
    _report("show the standings", partial(painted, partial(window.commands.run, "standings")), 1)


def _time_home(application: QApplication, session: Session) -> None:
    """The slowest of clicks on every card and face, with My level at the table."""
    desktop = Desktop(session)
    desktop.begin(Request(None, None))
    (home,) = desktop.window.findChildren(HomePage)
    session.choices.seat(EVEN_ROBOT)
    application.processEvents()
    cards = [card for key, card in home.games.cards.items() if key != CUSTOM]
    faces = [tile for tile in home.people.tiles if isinstance(tile, FaceTile)][:3]
    times = []
    for button in (*cards, *faces, *cards, *faces):
        start = time.perf_counter()
        button.click()
        application.processEvents()
        times.append(time.perf_counter() - start)
    print(f"slowest click at Home, {MOST_GAMES:,} games: {max(times) * 1000:.1f} ms", flush=True)


def _many_games(history: History, count: int, rng: random.Random) -> list[Game]:
    """Random matches of every preset, between twelve people and the computer's levels."""
    trees = {rules: [_random_game(rules, rng) for _ in range(20)] for rules in PRESETS.values()}
    players = [Player(history.people.adopt(f"Person {number}")) for number in range(12)]
    players += [Player(level=level) for level in range(1, MAX_LEVEL + 1)]
    games: list[Game] = []
    while len(games) < count:
        rules = rng.choice(list(trees))
        match = Match(tuple(rng.sample(players, rules.players)))
        for _ in range(GAMES_A_MATCH):
            started = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(hours=len(games))
            games.append(Game(rules, match, started=started, root=rng.choice(trees[rules])))
    return games


def _random_game(rules: Rules, rng: random.Random) -> Node:
    root = node = Node()
    position = Position(rules)
    while position.outcome is None:
        move = rng.choice(position.legal_moves())
        node, position = node.add(move), position.play(move)
    return root


def _report(name: str, act: Callable[[], object], runs: int) -> None:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        act()
        times.append(time.perf_counter() - start)
    print(f"{name}: {median(times) * 1000:.1f} ms", flush=True)


if __name__ == "__main__":
    main()
