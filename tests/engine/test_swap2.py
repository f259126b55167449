import pytest

from tictac_desktop.engine import PRESETS, Game, parse_move, swap2
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.swap2 import Choice, Duty


def opened(steps, starter=0):
    game = Game(PRESETS["15x15"], Match.of_guests(2), (starter, 1 - starter), swap2=())
    for step in steps.split():
        if step in tuple(Choice):
            swap2.choose(game, Choice(step))
        else:
            game.played = game.played.add(parse_move(step))
    return game


@pytest.mark.parametrize("first", [0, 1])
def test_who_must_do_what(first):
    def duty(steps):
        return swap2.duty(opened(steps, first))

    assert duty("") == Duty(0, to_place=3)
    assert duty("h8 i9") == Duty(0, to_place=1)
    assert duty("h8 i9 j9") == Duty(1, choices=(Choice.X, Choice.O, Choice.MORE))
    assert duty("h8 i9 j9 more") == Duty(1, to_place=2)
    assert duty("h8 i9 j9 more a1 b2") == Duty(0, choices=(Choice.X, Choice.O))


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("ending", "swapped"), [("x", 1), ("o", 0), ("more a1 b2 x", 0), ("more a1 b2 o", 1)]
)
def test_a_choice_settles_who_holds_x_and_can_be_taken_back(first, ending, swapped):
    game = opened(f"h8 i9 j9 {ending}", first)
    assert (swap2.duty(game), swap2.seats_at_start(game)[0]) == (None, first)
    assert (game.seats[0], game.position.to_move) == (first ^ swapped, 1)
    assert swap2.just_chosen(game)
    assert not swap2.just_chosen(opened(f"h8 i9 j9 {ending} c3"))
    assert swap2.take_back(game) == ending[-1]
    assert game.seats[0] == first
    assert swap2.duty(game).choices


@pytest.mark.parametrize("steps", ["h8 x", "h8 i9 j9 x o", "h8 i9 j9 more a1 b2 more"])
def test_a_choice_out_of_place_is_refused(steps):
    with pytest.raises(ValueError, match="cannot be chosen"):
        opened(steps)


def test_which_choices_are_possible():
    series = [(), ("x",), ("more",), ("more", "o"), ("x", "o"), ("black",)]

    def possible(steps):
        return [choices for choices in series if swap2.is_possible(opened(steps), choices)]

    assert possible("h8 i9") == [()]
    assert possible("h8 i9 j9") == [(), ("x",), ("more",)]
    assert possible("h8 i9 j9 a1 b2 c3") == [("x",), ("more", "o")]
    assert not swap2.is_possible(Game(PRESETS["6x6"], Match.of_guests(2)), ())


def test_the_opening_is_what_was_dealt_or_placed_before_the_sides_were_settled():
    game = Game(PRESETS["11x11"], opened("").match, dealt=2)
    assert swap2.opening_moves(game) == 2
    for choices, moves in ((), 3), (("x",), 3), (("more",), 5), (("more", "o"), 5):
        game.swap2 = choices
        assert swap2.opening_moves(game) == moves
