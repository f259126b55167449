from dataclasses import replace

import pytest

from tests.storage.games import game_of, result_of
from tictac_desktop.engine import PRESETS, Ending, Player, Position, Result, Square
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.formats import native, sgf
from tictac_desktop.storage.formats.records import read_text
from tictac_desktop.storage.history import copies
from tictac_desktop.storage.history.database import History

A2 = Square(0, 1)


def setup(to_move):
    return Position.from_setup(PRESETS["3x3"], {"c3": 1}, to_move).setup


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "history.sqlite")


@pytest.fixture
def game(history):
    game = result_of(
        0, Player(history.people.add(Person("Fox"))), Player(), setup=setup(0), helped=True
    )
    game.played.labels[A2] = "A"
    history.keep(game)
    return game


def test_a_file_still_continues_its_game_after_a_rename(history, game):
    history.people.update(replace(history.people.named("Fox"), name="Vixen"))
    copies.admit(history, opened := native.loads(native.dumps(game)))
    assert (opened.id, opened.imported) == (game.id, False)


@pytest.mark.parametrize(
    "change",
    [
        lambda game: setattr(game, "declared", None),
        lambda game: setattr(game, "declared", Result(1, Ending.TIME)),
        lambda game: setattr(game, "setup", setup(1)),
        lambda game: setattr(game, "helped", False),
        lambda game: game.played.labels.clear(),
    ],
)
def test_a_file_that_lacks_something_may_not_take_the_place(history, game, change):
    change(game)
    copies.admit(history, game)
    assert (game.id in history, game.imported) == (False, True)


@pytest.mark.parametrize(("old", "new", "games"), [("ab:A", "bb:B", 1), ("B+R", "W+R", 2)])
def test_an_export_counts_once_unless_it_is_another_game(history, game, old, new, games):
    (opened,) = read_text(sgf.dumps(game).decode().replace(old, new)).games
    copies.admit(history, opened)
    copies.keep_once(history, opened)
    assert len(history.ids()) == games
    labels = sorted(history.load(game.id).played.labels.values())
    assert labels == (["A", "B"] if games == 1 else ["A"])


def test_the_same_board_and_moves_from_another_start_are_another_game(history):
    for to_move in (0, 1):
        copies.admit(history, opened := game_of("", setup=setup(to_move)))
        copies.keep_once(history, opened)
    assert len(history.ids()) == 2
