"""Games for the storage tests, and a way to compare them."""

import random
import sqlite3
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

from hypothesis import strategies as st

from tests import strategies
from tictac_desktop.engine import PRESETS, Ending, Game, Player, Position, Result, parse_move
from tictac_desktop.engine.clock import MAX_SECONDS, TimeControl
from tictac_desktop.engine.match import MAX_PLAYERS, Match, Rotation, Round
from tictac_desktop.engine.players import COLOURS, FACES, MAX_LEVEL, Helps, Person
from tictac_desktop.engine.swap2 import is_possible
from tictac_desktop.storage.history.database import Filter
from tictac_desktop.storage.history.filing import tables
from tictac_desktop.storage.history.statistics import Statistics

DATA = Path(__file__).parents[1] / "data"
RECORDS = DATA / "records"
MISREAD = DATA / "misread"
CLUB_RECORDS = DATA / "club-records"

# Heavy in what the formats must escape, and in the signs by which they are told apart.
texts = st.lists(
    st.sampled_from([*' ]\\[();"{}:#,é黑😀\u2028', "a3", "(;B[aa])", "Piskvorky 20x20", "\\ud800"]),
    max_size=5,
).map("".join)


def leader(history):
    """The saved person who is alone at the top of the standings, and their wins."""
    people = tables(history.results(Filter(imported=False))).get(False)
    statistics = people.statistics if people else Statistics()
    return (who.person, statistics.totals[who].wins) if (who := statistics.leader()) else None


def game_of(moves, rules=PRESETS["3x3"], players=None, **values):
    match = Match(tuple(players or (Player(),) * rules.players))
    game = Game(rules, match, **values)
    game.match = replace(match, id=game.id)
    for move in moves.split():
        game.played = game.cursor = game.played.add(parse_move(move))
    return game


@st.composite
def games(draw, rules=strategies.rules(), set_up=False):  # noqa: B008
    """A game with variations, comments, scores, and perhaps moves taken back."""
    rules = draw(rules)
    levels = st.none() | st.integers(1, MAX_LEVEL)
    player = st.builds(Player.named, texts.map(str.strip), levels)
    players = tuple(draw(player) for _ in range(rules.players))
    game = Game(rules, Match(players), tuple(draw(st.permutations(range(rules.players)))))
    rng = random.Random(draw(st.integers(0, 2**32)))
    if set_up:
        marks = {at: rng.randrange(rules.players) for at in rng.sample(rules.squares(), 2)}
        game.setup = Position.from_setup(rules, marks, rng.randrange(rules.players)).setup
    reached, moves = [(game.root, game.start)], rules.squares() + rules.lines()
    for _ in range(rng.randint(1, 5)):
        node, position = rng.choice(reached)
        for _ in range(rng.randint(0, 40)):
            if position.outcome is None:
                while position.refusal(move := rng.choice(moves)):
                    pass  # Far quicker than listing the legal moves of a large board.
                node, position = node.add(move), position.play(move)
                reached.append((node, position))
    for comment in draw(st.lists(st.lists(texts, max_size=3).map("\n".join), max_size=3)):
        rng.choice(reached)[0].comment = comment
    for label in draw(st.lists(texts.filter(bool) | st.sampled_from("△□○×"), max_size=3)):
        rng.choice(reached)[0].labels[rng.choice(rules.squares())] = label
    for node, _ in reached[1 :: rng.randint(1, 9)]:
        node.millis = rng.randrange(10**6)
    game.played = rng.choice([game.root.end(), rng.choice(reached)[0]])
    game.cursor = rng.choice([game.played, rng.choice(reached)[0]])
    return game


@st.composite
def games_with_every_field(draw):
    game = draw(games(set_up=draw(st.booleans())))
    count, small, flags = game.rules.players, st.integers(0, 99), st.booleans()
    colours, helps = st.none() | st.integers(0, COLOURS - 1), st.builds(Helps, flags, flags, flags)
    ids, faces = st.sampled_from(["", "0a1b"]), st.sampled_from(["", *FACES])
    person = st.builds(Person, texts, ids, colours, helps, faces)
    person = st.builds(Player, person, st.none() | st.integers(1, MAX_LEVEL), texts)
    people = tuple(draw(st.lists(person, min_size=count, max_size=MAX_PLAYERS)))
    seats = st.permutations(range(len(people))).map(lambda order: tuple(order[:count]))
    rounds = st.builds(lambda at, won: Round(at, at[:won]), seats, st.integers(0, count - 1))
    goal, rotation = st.none() | st.integers(1, 9), st.sampled_from(Rotation)
    rounds = st.lists(rounds, max_size=3).map(tuple)
    game.seats = draw(seats)
    game.match = draw(st.builds(Match, st.just(people), goal, rotation, flags, rounds))
    game.clock = draw(st.builds(TimeControl, st.integers(1, MAX_SECONDS), small, flags))
    mark, reason = draw(st.integers(0, count - 1)), draw(st.sampled_from(Ending))
    results = [Result.lost_by(mark, reason, count), Result(mark, reason), Result(None, reason)]
    game.declared = draw(st.sampled_from(results))
    game.dealt, game.spent = draw(small), draw(small)
    game.helped, game.imported = draw(flags), draw(flags)
    game.undone = tuple(draw(st.sampled_from([game.root, game.root.end()])).moves())
    game.event, game.date = draw(texts), draw(texts)
    series = [(), ("x",), ("more",), ("more", "o")]
    game.swap2 = draw(st.sampled_from([None, *(c for c in series if is_possible(game, c))]))
    return game


def main_line(game):
    return " ".join(map(str, game.position.moves))


def lines(game):
    """The moves to each end of the tree, main line first."""
    ends = (node for node in game.root.walk() if not node.children)
    return [" ".join(map(str, node.moves())) for node in ends]


def names(game):
    return [game.player(mark).exported_name for mark in range(game.rules.players)]


def tree(game):
    return [(node.move, node.comment, node.labels, len(node.children)) for node in game.root.walk()]


def everything(game):
    """Every field, also one that is added later."""
    nodes = {
        "root": (tree(game), [node.millis for node in game.root.walk()]),
        "played": game.played.moves(),
        "cursor": game.cursor.moves(),
    }
    return {spec.name: getattr(game, spec.name) for spec in fields(game)} | nodes


def result_of(winner, *players, rules=PRESETS["3x3"], **values):
    """A game that the mark `winner` won by resignation, or that was agreed drawn."""
    game = game_of("a1", rules, players, **values)
    game.declared = Result(winner, Ending.AGREEMENT if winner is None else Ending.RESIGNATION)
    return game


def damage(history, statement, *values):
    with closing(sqlite3.connect(history.path)) as database, database:
        database.execute(statement, values)
