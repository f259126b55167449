"""Each award is given when it is true, and only then."""

import pytest

from tictac_desktop.engine import PRESETS, Ending, Game, Player, Position, Result
from tictac_desktop.engine.awards import (
    Title,
    awards,
    comeback,
    flying_start,
    giant_killer,
    hot_streak,
    quickest_win,
    unbeaten,
)
from tictac_desktop.engine.match import Match, Round


def match_of(games, goal):
    """`0>1:4` is a win of place 0 over place 1 in four turns, and `0=1` a draw."""
    rounds = []
    for game in games.split():
        seats, turns = (int(game[0]), int(game[2])), int(game[4:]) if game[4:] else None
        rounds.append(Round(seats, seats[:1] if game[1] == ">" else (), turns))
    count = 1 + max(max(each.seats) for each in rounds)
    return Match((Player(),) * count, goal, rounds=tuple(rounds))


@pytest.mark.parametrize(
    ("award", "games", "goal", "expected"),
    [
        (comeback, "1>0 1>0 0>1 0>1 0>1", 3, (0, 2)),
        (comeback, "1>0 0>1 0>1", 2, (0, 1)),
        (comeback, "1>0 0>1 0>1 0>1", 3, None),
        (comeback, "0>1 1>0 0>1", 2, None),
        (comeback, "1>0 1>0 0>1 0>1", 3, None),
        (comeback, "0>1 2>0 2>3", 2, None),  # Only waiting in the queue.
        (comeback, "0>1 0>3 2>0 2>1 2>3", 3, None),
        (comeback, "0>1 0>2 2>0 2>1 2>0", 3, (2, 2)),
        (flying_start, "0>1 2>0 2>3", 2, (0, 1)),
        (flying_start, "0=1 0>1 1>0 1>0", 2, None),
        (flying_start, "0>1 0>1", 2, None),
        (unbeaten, "0>1 2>0 2=3 2>3", 2, (2, 3)),
        (unbeaten, "0>1 1>0 0>1", 2, None),
        (unbeaten, "0>1", 1, None),
        (giant_killer, "0>1 2>0 1>2 0>1", 2, (2, 1)),
        (giant_killer, "0>1 2>0 1>0 0>2", 2, None),
        (giant_killer, "0>1 2=0 0>2", 2, None),
        (giant_killer, "0>1 1>0 0>1", 2, None),
        (giant_killer, "0>1 2>0 1>2", 2, None),
        (quickest_win, "0>1:5 1>0:3 0=1 0>1:4", 2, (1, 3)),
        (quickest_win, "0>1:3 1>0:3 0>1:4", 2, None),
        (quickest_win, "0>1:3 0>1:3", 2, None),
        (quickest_win, "0>1:4 1>0 0>1:5", 2, None),
        (hot_streak, "0>1 0>2 1>2 0>1", 3, (0, 3)),
        (hot_streak, "0>1 0=1 0>1 0>1", 3, None),
        (hot_streak, "1>0 1>0 1>0 0>1 0>1 0>1 0=1 0>1", 4, None),
    ],
)
def test_an_award_goes_to_whoever_earned_it(award, games, goal, expected):
    found = award(match_of(games, goal))
    assert (found and (found.place, found.figure)) == expected


def test_the_awards_of_others_come_before_the_champions():
    found = awards(match_of("1>0:3 1>0:4 0>1:4 0>1:4 0>1:5", 3))
    assert [each.title for each in found] == [Title.QUICKEST_WIN, Title.COMEBACK, Title.HOT_STREAK]


def test_the_lesser_awards_go_to_those_who_have_no_other():
    found = awards(match_of("0>1:3 2>0:3 2>3:3", 2))
    assert [each[:2] for each in found] == [(Title.FLYING_START, 0), (Title.UNBEATEN, 2)]
    found = awards(match_of("0>1:4 2>0:3 2>3:4", 2))
    assert [each[:2] for each in found] == [(Title.FLYING_START, 0), (Title.QUICKEST_WIN, 2)]


def test_a_round_counts_the_winners_own_turns_if_the_board_shows_the_win():
    moves = "a1 b b5 2 a2 c c5 3 a3"
    game = Game.reaching(Position.after(PRESETS["line-choice"], moves.split()), Match.of_guests(2))
    assert game.round(game.result).turns == 3
    game.dealt = 8
    assert game.round(game.result).turns == 1
    game.declared = Result.lost_by(1, Ending.RESIGNATION, 2)
    assert game.round(game.result).turns is None
