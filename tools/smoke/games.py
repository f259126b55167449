"""What the smoke test plays. It sees the program only through the screen and the saved game."""

import re
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tictac_desktop.engine import PRESETS, Game, Move, Player, Position
from tictac_desktop.engine.match import Match
from tictac_desktop.storage.formats import native
from tools.bootstrap.shell import Failure, say
from tools.release.freeze import DIST
from tools.smoke import released
from tools.smoke.screen import PATIENCE, Screen, running, wait_for

# X fills c3, c2 and c4, while O is sent to column B and then to row 5.
WINNING_GAME = ("c3", "b", "b1", "c", "c2", "5", "a5", "c", "c4")


@dataclass(frozen=True)
class Installation:
    """An installed TicTac, and how its player would start it."""

    name: str
    app: list[str | Path]
    brain: list[str | Path]
    env: Mapping[str, str]
    data: Path  # The folder of the autosave.
    config: Path  # That of the settings.
    has_keyboard: Callable[[], bool]
    log: Path

    def saved(self) -> Position | None:
        autosave = self.data / "autosave.tictac"
        return released.autosaved(self.data).position if autosave.exists() else None


def play(installed: Installation, screen: Screen) -> None:
    """Raise `Failure` unless `installed` plays. Screenshots go to dist/smoke/."""
    _newcomer_plays_on_the_ladder(installed, screen)
    _people_play_to_a_win(installed, screen)
    _computer_replies(installed, screen)
    _released_files_are_upgraded(installed, screen)
    _brain_moves(installed)


def _newcomer_plays_on_the_ladder(installed: Installation, screen: Screen) -> None:
    say("A newcomer plays the first robot of the ladder, and opens the guide")
    with _window(installed, screen, "ladder"):
        for key in ("ctrl+d", "Return"):
            screen.press(key)
            screen.wait_until_still()
        position = Position(PRESETS["3x3"])
        while position.outcome is None:
            move = _plain_move(position)
            screen.press(*str(move), "Return")
            robot_replies = position.play(move).outcome is None
            position = _saved_after(installed, len(position.moves) + 1 + robot_replies)
        screen.press("F1")
        screen.wait_until_still()
        screen.photograph(DIST / "smoke" / f"{installed.name}-guide.png")
        screen.press("Escape")
        screen.wait_until_still()
        if not installed.has_keyboard():  # Weston 10 gives it to nobody once a dialog has closed.
            screen.click()
    if not released.autosaved(installed.data).ladder:
        raise Failure("The game that was played is not one of the ladder.")


def _plain_move(position: Position) -> Move:
    """One that ends the game, or else the one that leaves the fewest such replies."""

    def endings(now: Position) -> list[Move]:
        return [move for move in now.legal_moves() if now.play(move).outcome]

    moves = endings(position) or position.legal_moves()
    return min(moves, key=lambda move: len(endings(position.play(move))))


def _people_play_to_a_win(installed: Installation, screen: Screen) -> None:
    say("Two people play Line choice to a win")
    with _window(installed, screen, "won", "--game", "line-choice"):
        for count, move in enumerate(WINNING_GAME, start=1):
            screen.press(*move, "Return")
            position = _saved_after(installed, count)
    moves = tuple(map(str, position.moves))
    if moves != WINNING_GAME or position.outcome is None or position.outcome.winner != 0:
        raise Failure(f"The saved game is not X's win but {moves}, {position.outcome}.")


def _computer_replies(installed: Installation, screen: Screen) -> None:
    say("The computer replies in a resumed game of every kind")
    for rules in {rules.kind: rules for rules in PRESETS.values() if rules.players == 2}.values():
        before = Position(rules)
        while before.to_move == 0:
            before = before.play(before.legal_moves()[0])
        game = Game.reaching(before, Match((Player.named("Smoke test"), Player(level=6))))
        (installed.data / "autosave.tictac").write_text(native.dumps(game), "utf-8")
        with _window(installed, screen, rules.kind):
            position = _saved_after(installed, len(before.moves) + 1)
        if position.moves[: len(before.moves)] != before.moves:
            raise Failure(f"The game of {rules.kind} did not go on: {position.moves}.")


def _released_files_are_upgraded(installed: Installation, screen: Screen) -> None:
    say("A game from version 1.0 goes on, and the player's other files survive")
    released.restore(installed.data, installed.config)
    before = released.autosaved(released.FILES).position
    with _window(installed, screen, "upgraded"):
        screen.press("b", "Return")
        position = _saved_after(installed, len(before.moves) + 1)
    if position.moves != before.play("b").moves:
        raise Failure(f"The released game did not go on: {position.moves}.")
    released.check_kept(installed.data, installed.config)


def _brain_moves(installed: Installation) -> None:
    say("pbrain-tictac completes five in a row")
    stones = [f"{x},7,1" for x in range(4)] + [f"{x},0,2" for x in range(0, 8, 2)]
    commands = ["START 15", "INFO timeout_turn 1000", "BOARD", *stones, "DONE", "END", ""]
    done = subprocess.run(
        installed.brain,
        input="\n".join(commands),
        cwd=installed.log.parent,
        env=installed.env,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    if done.returncode or not re.search(r"^4,7$", done.stdout, re.MULTILINE):
        raise Failure(f"pbrain-tictac did not play 4,7:\n{done.stdout}{done.stderr}")


def _saved_after(installed: Installation, count: int) -> Position:
    def look() -> Position | None:
        position = installed.saved()
        return position if position is not None and len(position.moves) >= count else None

    return wait_for(f"move {count} to be saved", look)


@contextmanager
def _window(installed: Installation, screen: Screen, scene: str, *arguments: str) -> Iterator[None]:
    """Start the app, lend the keyboard, take a screenshot whatever happens, and quit."""
    with running([*installed.app, *arguments], installed.env, installed.log) as app:
        try:
            wait_for("the window", lambda: app.poll() is not None or installed.has_keyboard())
            if app.returncode is not None:
                raise Failure(f"The app ended at once, with status {app.returncode}.")
            screen.wait_until_still()  # Wine drops the keys that come while a window opens.
            yield
        except Failure as failure:
            output = installed.log.read_text(errors="replace")[-3000:]
            raise Failure(f"{output}{failure}") from failure
        finally:
            time.sleep(1)  # For the animations to end.
            screen.photograph(DIST / "smoke" / f"{installed.name}-{scene}.png")
        screen.press("ctrl+q")
        wait_for("the app to quit", lambda: app.poll() is not None)
    if app.returncode or "Traceback" in installed.log.read_text(errors="replace"):
        raise Failure(f"{installed.log.read_text()}The app quit with status {app.returncode}.")
