import pytest

from tests.ai.coach import oracle
from tests.forms import short_and_long
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.results import Hint, Reason
from tictac_desktop.ai.kinds.line_choice_reasons import LineReason
from tictac_desktop.engine import PRESETS, Position, Rules, Square

CLASSIC, LINES = PRESETS["3x3"], Rules(3, 3, 3, line_choice=True)
LARGER_GAMES = [
    Rules(6, 6, 4),
    Rules(5, 5, 3, players=3),
    Rules(4, 4, 3, players=3, line_choice=True),
    Rules(7, 4, 5, line_choice=True),
]


def safe_lines(position):
    return [line for line in position.legal_moves() if not oracle.wins_at_once(position.play(line))]


def must_give_the_game(position):
    """Whether the next mark, wherever it goes, leaves its player only losing lines."""
    if position.choosing:
        return any(must_give_the_game(position.play(line)) for line in position.legal_moves())
    replies = [position.play(square) for square in position.legal_moves()]
    return bool(replies) and all(reply.choosing and not safe_lines(reply) for reply in replies)


def slips(position, player):
    """The share of the rival's next moves, blunders apart, that let the win go."""
    if position.outcome is not None or oracle.wins_at_once(position):
        return 0
    moves = position.legal_moves()
    if position.to_move == player:
        return max(slips(position.play(move), player) for move in moves)
    moves = [move for move in moves if not oracle.wins_at_once(position.play(move))] or moves
    return sum(oracle.worth(position.play(move), player)[0] >= 0 for move in moves) / len(moves)


def is_true(position, advice):
    move, mover, after = advice.move, position.to_move, position.play(advice.move)

    def gained(player):
        return oracle.finishing(position, player, move) - oracle.finishing(position, player)

    match advice.reason:
        case Reason.WINS_NOW:
            return after.outcome.winner == mover
        case Reason.BLOCKS:
            return advice.player != mover and move in oracle.finishing(position, advice.player)
        case Reason.DOUBLE_THREAT:
            return set(advice.squares) == gained(mover) and len(advice.squares) > 1
        case Reason.THREATENS:
            return set(advice.squares) == gained(mover) and len(advice.squares) == 1
        case Reason.STOPS_DOUBLE_THREAT:
            return advice.player != mover and len(gained(advice.player)) > 1
        case LineReason.ONLY_SAFE_LINE:
            return safe_lines(position) == [move]
        case LineReason.SAFE_LINE:
            return move in safe_lines(position) != position.legal_moves()
        case LineReason.NO_SAFE_LINE:
            return position.choosing and not safe_lines(position)
        case LineReason.LEAVES_NO_SAFE_LINE:
            return position.rules.players == 2 and must_give_the_game(after)
        case Reason.ONLY_MOVE:
            return position.legal_moves() == [move]
        case Reason.FORCES_WIN:
            score, moves = oracle.worth(after, mover, position)
            return score == 1 and advice.moves in (moves, None)
        case Reason.HOLDS_DRAW:
            return oracle.best_end(position)[0] is oracle.best_end(after)[0] is None
        case Reason.SETS_TRAP:
            lost = oracle.worth(position, mover)[0] == -1
            return lost and slips(after, mover) > 0
        case Reason.PLAYS_ON:
            return oracle.worth(position, mover)[0] == -1
    return advice.reason is Reason.BEST_GUESS


@pytest.mark.parametrize("rules", oracle.SMALL_GAMES, ids=str)
def test_a_hint_in_a_small_game_is_a_best_move_for_a_true_reason(rules):
    for position in oracle.endings(rules, 4):
        advice = hint(position, seconds=5)
        assert is_true(position, advice), (position, advice)
        assert oracle.best_end(position.play(advice.move)) == oracle.best_end(position), position
        assert advice.reason is not Reason.BEST_GUESS
        assert advice.line[0] == advice.move
        assert oracle.end_of(position, advice.line) == oracle.best_end(position)


@pytest.mark.parametrize("rules", LARGER_GAMES, ids=str)
@short_and_long("stride", 5, 1)
def test_a_hurried_hint_in_any_game_has_a_true_reason(rules, stride):
    beyond_the_oracle = Reason.FORCES_WIN, Reason.HOLDS_DRAW, Reason.SETS_TRAP, Reason.PLAYS_ON
    for position in oracle.history(oracle.random_game(rules, 0, careful=0.9))[-2::-stride]:
        advice = hint(position, seconds=0.003)
        assert advice.reason in beyond_the_oracle or is_true(position, advice), (position, advice)
        assert (advice.reason is Reason.WINS_NOW) == bool(oracle.wins_at_once(position))


EXAMPLES = {
    Reason.WINS_NOW: (CLASSIC, "a3 b1 a2 b2"),
    Reason.BLOCKS: (CLASSIC, "a3 b1 a2"),
    Reason.DOUBLE_THREAT: (PRESETS["11x11"], "e6 a1 f6 a11 g6 k1"),
    Reason.FORCES_WIN: (CLASSIC, "b2 b1"),
    Reason.STOPS_DOUBLE_THREAT: (CLASSIC, "c1 c2 b3"),
    Reason.HOLDS_DRAW: (CLASSIC, "b2"),
    Reason.THREATENS: (LINES, "c3 b b3 c c2 b"),
    Reason.ONLY_MOVE: (LINES, "b1 c c1 1"),
    Reason.SETS_TRAP: (LINES, "a2 3 b3"),
    LineReason.SAFE_LINE: (LINES, "b2 3 b3 3 c3 1 c1"),
    LineReason.ONLY_SAFE_LINE: (LINES, "b2 2 c2 a a3 a a2 3 c3 3 b3"),
    LineReason.NO_SAFE_LINE: (LINES, "b3 3 a3 c c3 c c1 1 b1 1 a1 c c2"),
    LineReason.LEAVES_NO_SAFE_LINE: (LINES, "b2 2 c2 a a3 a a2 3"),
    Reason.PLAYS_ON: (PRESETS["line-choice"], "c3 4 c4"),
    Reason.BEST_GUESS: (Rules(20, 20, 6), ""),
}


@pytest.mark.parametrize("reason", [*Reason, *LineReason])
def test_each_reason_is_given_where_it_teaches_most(reason):
    seconds = {Reason.BEST_GUESS: 0.02, Reason.PLAYS_ON: 0}.get(reason, 10)
    assert hint(oracle.play(*EXAMPLES[reason]), seconds).reason is reason


def test_of_the_longest_defences_the_hint_is_the_best_trap():
    rules, choices = LINES, 0
    for position in oracle.endings(rules, 12, most_empty=9):
        end, mover = oracle.best_end(position), position.to_move
        if end[0] == 1 - mover:
            longest = (
                a for a in map(position.play, position.legal_moves()) if oracle.best_end(a) == end
            )
            traps = {slips(after, mover) for after in longest}
            assert slips(position.play(hint(position, 60).move), mover) == max(traps), position
            choices += len(traps) > 1
    assert choices


def test_with_three_players_a_block_names_the_rival():
    advice = hint(oracle.play(Rules(5, 5, 3, players=3), "a1 e5 c5 b1 e3"))
    assert advice == Hint(Square(2, 0), Reason.BLOCKS, player=0, line=advice.line)


def test_a_stopped_hint_is_still_a_legal_move():
    position = oracle.play(Rules(26, 26, 5), "m13 n14")
    assert hint(position, seconds=600, stop=lambda: True).move in position.legal_moves()


def test_a_finished_game_has_no_hint():
    with pytest.raises(ValueError, match="over"):
        hint(Position.after(PRESETS["3x3"], ["a1", "b1", "a2", "b2", "a3"]))
