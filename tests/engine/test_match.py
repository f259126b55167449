"""Scores, queues, colours and clocks, without a window."""

import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictac_desktop.engine import PRESETS, Game, ImpossibleSetup, Player, Position
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import MAX_PLAYERS, Match, Rotation, Round
from tictac_desktop.engine.players import COLOURS, FACES, Person, distinct_colours, faces_at


def match_of(count, **options):
    return Match(tuple(Player.named(str(number)) for number in range(count)), **options)


@given(st.integers(3, MAX_PLAYERS), st.integers(2, 3), st.sampled_from(Rotation), st.data())
def test_everyone_gets_a_seat_and_the_game_agrees_with_the_match(count, seats, rotation, data):
    match, rules = match_of(count, rotation=rotation), replace(PRESETS["6x6"], players=seats)
    for _ in range(2 * count):
        game, table = Game.of_match(match, Position(rules)), match.next_seats(seats)
        assert [game.player(mark).name for mark in range(seats)] == list(map(str, table))
        assert len(set(table)) == seats
        match = match.after(Round(table, data.draw(st.sampled_from([(), *zip(table)]))))
    assert all(map(match.games_of, range(count)))
    assert sum(match.scores) + match.drawn == match.played


@pytest.mark.parametrize("count", range(3, MAX_PLAYERS + 1))
@pytest.mark.parametrize("even_start", [False, True])
def test_each_pair_meets_before_any_meets_again(count, even_start):
    match = match_of(count, rotation=Rotation.EVERYONE, even_start=even_start)
    pairs = count * (count - 1) // 2
    for _ in range(pairs * (1 + even_start)):
        match = match.after(Round(match.next_seats(2), ()))
    met = Counter(frozenset(each.seats) for each in match.rounds)
    assert list(met.values()) == [1 + even_start] * pairs


TABLES = [(count, seats) for seats in (2, 3) for count in range(seats + 1, MAX_PLAYERS + 1)]


def play(match, seats, rng):
    table = match.next_seats(seats)
    assert len(set(table) & set(match.present)) == seats
    return match.after(Round(table, rng.choice([(), *zip(table)])))


def evening(count, seats, rng, **options):
    """The match after each game, while people come and go."""
    match = match_of(rng.randint(seats, count), **options)
    for _ in range(60):
        if rng.random() < 0.1:
            if len(match.players) < count:
                match = replace(match, players=(*match.players, Player()))
            elif match.away and rng.random() < 0.6:
                match = replace(match, away=match.away[1:])
            elif len(match.present) > seats:
                match = replace(match, away=(*match.away, rng.choice(match.present)))
        yield (match := play(match, seats, rng))


def longest(flags):
    return max((len(list(run)) for flag, run in groupby(flags) if flag), default=0)


@pytest.mark.parametrize(("count", "seats"), TABLES)
def test_every_table_meets_once_a_cycle_and_everyone_has_each_mark_as_often(count, seats):
    match, rng = match_of(count, rotation=Rotation.EVERYONE), random.Random(1)
    for cycle in range(1, seats + 1):
        for _ in range(comb(count, seats)):
            match = play(match, seats, rng)
        assert set(Counter(frozenset(each.seats) for each in match.rounds).values()) == {cycle}
        starts = Counter(each.seats[0] for each in match.rounds)
        assert all(abs(starts[i] - match.games_of(i) / seats) <= 1 for i in range(count))
    held = Counter(pair for each in match.rounds for pair in enumerate(each.seats))
    assert (len(held), len(set(held.values()))) == (count * seats, 1)


@pytest.mark.parametrize(("count", "seats"), TABLES)
def test_x_passes_on_and_nobody_holds_the_board_whoever_comes_and_goes(count, seats):
    for seed in range(8):
        matches = list(evening(count, seats, random.Random(seed), rotation=Rotation.EVERYONE))
        rounds = matches[-1].rounds
        for table in {frozenset(each.seats) for each in rounds}:
            meetings = [each.seats for each in rounds if set(each.seats) == table]
            assert all(later[0] == first[1] for first, later in pairwise(meetings))
        for person in range(count):
            games = [(m, person in m.rounds[-1].seats) for m in matches]
            assert longest(plays and len(m.present) > seats + 1 for m, plays in games) <= seats
            assert longest(person in m.present and not plays for m, plays in games) <= 2 * count


@pytest.mark.parametrize(("count", "seats"), TABLES)
def test_a_latecomer_plays_at_once_and_then_takes_turns(count, seats):
    match, rng = match_of(count - 1, rotation=Rotation.EVERYONE), random.Random(1)
    for _ in range(3 * comb(count - 1, seats)):
        match = play(match, seats, rng)
    match, before = replace(match, players=(*match.players, Player())), len(match.rounds)
    for _ in range(2 * comb(count, seats)):
        match = play(match, seats, rng)
    playing = [count - 1 in each.seats for each in match.rounds[before:]]
    assert (playing[0], longest(playing) <= seats) == (True, True)


@pytest.mark.parametrize(("count", "seats"), TABLES)
@pytest.mark.parametrize("rotation", Rotation)
def test_a_match_ends_once_everyone_has_had_a_turn_and_not_before(count, seats, rotation):
    for seed in range(20):
        rng = random.Random(seed)
        for match in evening(count, seats, rng, rotation=rotation, goal=rng.randint(1, 3)):
            scores, played = match.scores, [match.games_of(i) > 0 for i in match.ranking]
            assert played == sorted(played, reverse=True)
            assert [match.has_played(i) for i in match.ranking] == played
            leads = max(scores) >= match.goal and scores.count(max(scores)) == 1
            assert (match.winner is not None) == (leads and all(map(match.games_of, match.present)))
            if match.winner is not None:
                break
        assert match.winner == match.ranking[0]


def test_where_the_winner_stays_the_losers_take_turns_to_sit_out():
    match = match_of(4)
    for _ in range(9):
        match = match.after(Round(match.next_seats(3), (0,)))
    assert list(map(match.games_of, range(4))) == [9, 6, 6, 6]


@given(st.integers(2, 3), st.integers(0, 5), st.sampled_from(Rotation), st.booleans(), st.data())
def test_everyone_has_each_mark_in_turn_whoever_wins(seats, waiting, rotation, even_start, data):
    match = match_of(seats + waiting, rotation=rotation, even_start=even_start)
    unbeaten = data.draw(st.booleans())
    for _ in range(36):
        table = match.next_seats(seats)
        winners = (min(table),) if unbeaten else data.draw(st.sampled_from([(), *zip(table)]))
        match = match.after(Round(table, winners))
        held = Counter(pair for each in match.rounds for pair in enumerate(each.seats))
        for place in match.present:
            counts = [held[mark, place] for mark in range(seats)]
            # With a queue, those who meet may all be due the same mark.
            assert max(counts) - min(counts) <= (3 if waiting else 1)


@pytest.mark.parametrize(("count", "seats"), TABLES)
@pytest.mark.parametrize("rotation", Rotation)
def test_whoever_skips_misses_one_game_and_plays_the_next(count, seats, rotation):
    match, rng = match_of(count, rotation=rotation), random.Random(1)
    match = play(match, seats, rng)
    (skipper, *_) = (place for place in match.next_seats(seats) if not match.has_played(place))
    match = play(replace(match, skipping=(skipper,)), seats, rng)
    assert skipper not in match.rounds[-1].seats
    assert skipper in replace(match, skipping=()).next_seats(seats)


def test_two_who_reach_the_goal_together_play_on():
    match = match_of(3, goal=1).after(Round((0, 1, 2), (1, 2)))
    assert match.winner is None
    assert [match.at_match_point(index) for index in range(3)] == [False, True, True]


colours = st.none() | st.integers(0, COLOURS - 1)
people = st.builds(Person, id=st.sampled_from(["", "id"]), colour=colours).map(Player)


@given(st.lists(people, min_size=2, max_size=MAX_PLAYERS))
def test_colours_at_a_table_differ_and_then_stay(table):
    seated = distinct_colours(table)
    wishes = [each.person.colour for each in seated]
    colours = [place if wish is None else wish for place, wish in enumerate(wishes)]
    assert len(set(colours)) == len(table)
    assert distinct_colours(seated) == seated


def test_a_guest_gets_the_face_of_their_place_or_the_first_that_is_free():
    fox, bear = (Player(Person("Ann", "id", face=face)) for face in ("fox", "bear"))
    assert faces_at([Player(), Player()]) == ("fox", "hare")
    assert faces_at([Player(), bear, Player(), fox]) == ("hare", "bear", "owl", "fox")
    assert faces_at([bear, Player()]) == ("bear", "hare")
    assert faces_at([fox, fox, Player.named("Pig")]) == ("fox", "fox", "bear")
    assert faces_at([Player()] * MAX_PLAYERS) == FACES[:MAX_PLAYERS]


def test_dealt_moves_earn_no_increment_and_a_line_choice_is_part_of_the_turn():
    position = Position.after(PRESETS["line-choice"], ["a1", "b", "b2", "c", "c3"])
    game = replace(Game.reaching(position, Match.of_guests(2)), dealt=2, clock=TimeControl(60, 2))
    for node, millis in zip(game.played.path(), (0, 0, 3000, 1000, 5000), strict=True):
        node.millis = millis
    assert [game.time_left(mark, running=500) for mark in range(2)] == [54.5, 58]


def test_a_set_up_keeps_its_start_when_played_on_and_pickled():
    start = Position.from_setup(PRESETS["6x6"], {"a1": 0, "a2": 0, "a3": 0}, to_move=1)
    copy = pickle.loads(pickle.dumps(start.play("f6").play("a4")))
    assert (copy.start, len(copy.moves), copy.outcome.winner) == (start, 2, 0)


@pytest.mark.parametrize(
    ("marks", "to_move"),
    [
        ({"d4": 0}, 0),
        ({"a": 0}, 0),
        ({"a1": 2}, 0),
        ({}, 2),
        ({"a1": 0, "A1": 1}, 0),
        ({f"{column}{row + 1}": row for column in "abc" for row in (0, 1)}, 0),
    ],
)
def test_an_impossible_set_up_is_refused(marks, to_move):
    with pytest.raises(ImpossibleSetup):
        Position.from_setup(PRESETS["3x3"], marks, to_move)
