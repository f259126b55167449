"""Lessons, stars and mistakes, in the history and in the JSON that came before it."""

import pytest

from tests.storage.games import DATA, damage
from tictac_desktop.engine import PRESETS, Position, parse_move
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.training import GUEST, UNCLAIMED, Mistake, Training
from tictac_desktop.storage.user import progress

START = Position.from_setup(PRESETS["line-choice"], {"a1": 1}, to_move=1)


def mistake(name="m1"):
    return Mistake(name, START.rules, START.setup, (parse_move("c3"),), (parse_move("b"),))


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "history.sqlite")


def test_version_1_is_unclaimed_with_every_star():
    found = progress.read((DATA / "versions" / "progress-1.json").read_bytes())
    assert found == ({UNCLAIMED: Training(("turns",), {"a": 3, "b": 3})}, True)


def test_each_players_progress_comes_back(history):
    players = {GUEST: Training(("turns",)), "fox": Training((), {"m1": 2}, (mistake(),))}
    assert progress.read(progress.dumps(players).encode()) == (players, True)
    history.training.add(players)
    assert {player: history.training.of(player) for player in players} == players
    assert history.training.of("fox").mistakes[0].position == START.play("c3")


@pytest.mark.parametrize(
    ("good", "bad", "left"),
    [
        ('"b"', '"b2"', Training(("turns", "runs"), {"p": 1, "q": 2})),
        ('"p": 1', '"p": 4', Training(("turns", "runs"), {"q": 2}, (mistake(),))),
        ('"turns"', "7", Training(("runs",), {"p": 1, "q": 2}, (mistake(),))),
        ('{"p": 1, "q": 2}', "[]", Training(("turns", "runs"), {}, (mistake(),))),
    ],
)
def test_a_bad_value_in_the_file_costs_only_itself(good, bad, left):
    fox, hare = Training(("turns", "runs"), {"p": 1, "q": 2}, (mistake(),)), Training(("x",))
    text = progress.dumps({"fox": fox, "hare": hare}).replace(good, bad)
    assert progress.read(text.encode()) == ({"fox": left, "hare": hare}, False)


def test_a_bad_row_costs_only_itself_and_can_be_earned_again(history):
    history.training.add({"fox": Training(("a",), {"p": 1, "q": 2}, (mistake(), mistake("m2")))})
    damage(history, "UPDATE stars SET stars = 'many' WHERE id = 'p'")
    damage(history, "UPDATE mistakes SET mistake = '{' WHERE id = 'm1'")
    assert history.training.of("fox") == Training(("a",), {"q": 2}, (mistake("m2"),))
    history.training.add({"fox": Training(stars={"p": 1, "q": 1})})
    assert history.training.of("fox").stars == {"p": 1, "q": 2}


def test_a_merge_keeps_the_best_of_both_and_every_mistake(history):
    one, other = (history.people.add(Person(name)).id for name in ("One", "Other"))
    first, second = (tuple(mistake(f"{who}{n}") for n in range(250)) for who in "ab")
    history.training.add(
        {
            one: Training(("a",), {"p": 3, "q": 1}, first),
            other: Training(("b",), {"p": 1, "q": 2}, second),
        }
    )
    history.people.merge(other, one)
    history.training.add({other: Training(("c",))})  # From a game that still has the old id.
    assert history.training.of(one) == Training(("a", "b", "c"), {"p": 3, "q": 2}, first + second)
    assert history.training.of(other) == Training()


def test_only_what_has_no_owner_is_unclaimed(history):
    fox, mole = (history.people.add(Person(name)).id for name in ("Fox", "Mole"))
    history.people.remove(mole)
    earned = Training(("turns",))
    history.training.add(dict.fromkeys((fox, mole, GUEST, UNCLAIMED, "lost-id"), earned))
    assert history.training.unclaimed() == {UNCLAIMED: earned, "lost-id": earned}
