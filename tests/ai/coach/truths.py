"""What each reason claims, checked square by square. Only the engine's moves and marks are used."""

from itertools import combinations

from tests.ai.coach import bounded, oracle
from tictac_desktop.ai.coach.results import Deed, Lapse
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds.classic_reasons import ClassicDeed, ClassicLapse
from tictac_desktop.ai.kinds.line_choice_reasons import LineDeed, LineLapse
from tictac_desktop.engine import Line, Square

WAYS = (1, 0), (0, 1), (1, 1), (1, -1)


def safe(position, giver):
    danger = oracle.finishing(position, (giver + 1) % position.rules.players)
    room = {line: set(position.empty_squares(line)) for line in position.rules.lines()}
    return {line for line, squares in room.items() if squares and not squares & danger}


def safe_squares(position, giver):
    return {square for line in safe(position, giver) for square in position.empty_squares(line)}


def gained(position, player, square):
    return oracle.finishing(position, player, square) - oracle.finishing(position, player)


def quiet(position):
    own = oracle.finishing(position, position.to_move)
    return {
        line
        for line in safe(position, position.to_move)
        if not any(
            at in own or gained(position, position.to_place, at)
            for at in position.empty_squares(line)
        )
    }


def wins_within(position, player, marks):
    if position.outcome is not None:
        return position.outcome.winner == player
    if position.rules.kind == "classic":  # Too roomy to try every move.
        return bounded.wins_within(position, player, marks, Budget(600))
    own = position.to_move == player
    ends = (
        wins_within(position.play(move), player, marks - (own and isinstance(move, Square)))
        for move in position.legal_moves()
    )
    return marks > 0 and (any(ends) if own else all(ends))


def stretches(position, length):
    for first in position.rules.squares():
        for x, y in WAYS:
            run = [Square(first.column + i * x, first.row + i * y) for i in range(length)]
            if position.rules.on_board(run[-1]):
                yield run


def open_threes(position, player, extra=None):
    """Each as its marks, with one of `player`'s on `extra` too."""
    own = {at for at in position.rules.squares() if position.mark_at(at) == player} | {extra}
    empty = set(position.empty_squares()) - {extra}
    return {
        frozenset(own.intersection(six))
        for six in stretches(position, 6)
        if {six[0], six[-1]} <= empty and (len(own & set(six)), len(empty & set(six))) == (3, 3)
    }


def forks(position, player):
    near = {
        square
        for run in stretches(position, position.rules.target)
        if sum(position.mark_at(at) == player for at in run) == len(run) - 2
        for square in run
        if position.mark_at(square) is None
    }
    return {square for square in near if len(gained(position, player, square)) > 1}


def outcomes(position, move):
    """The boards after `move` and, if it is a line, after each mark in it."""
    after = position.play(move)
    return [*map(after.play, after.legal_moves())] if isinstance(move, Line) else [after]


def check_reason(position, finding):
    idea, player = finding.overlooked, finding.player
    assert player == position.to_move
    assert finding.played != finding.better
    played, better = position.play(finding.played), position.play(finding.better)
    squares, own = set(idea.squares), idea.player == player
    match idea.reason:
        case Lapse.MISSED_WIN:
            assert finding.better in squares == set(oracle.wins_at_once(position))
            assert finding.played not in squares
        case Lapse.MISSED_BLOCK:
            assert not own
            assert finding.better in squares == oracle.finishing(position, idea.player)
            assert finding.played not in squares
        case LineLapse.GAVE_WINNING_LINE:
            assert idea.key in squares == set(oracle.wins_at_once(played))
            assert not oracle.wins_at_once(better)
        case Lapse.QUICK_WIN:
            first = own and isinstance(finding.played, Square)
            quick, slow = (better, played) if own else (played, better)
            marks = next(n for n in (1, 2, 3) if wins_within(quick, idea.player, n - first))
            assert not wins_within(slow, idea.player, marks - first)
        case Lapse.WEAK_SQUARE:
            runs = [
                run
                for run in stretches(position, position.rules.target)
                if {position.mark_at(at) for at in run} <= {None, player}
            ]
            counts = [sum(at in run for run in runs) for at in (finding.played, finding.better)]
            assert 2 * counts[0] <= counts[1] > 0
            assert idea.counts == tuple(counts)
        case ClassicLapse.FAR_AWAY:
            at = finding.played
            marks = set(position.rules.squares()) - set(position.empty_squares())
            assert min(max(abs(at.column - m.column), abs(at.row - m.row)) for m in marks) > 2
        case Lapse.UNSEEN:
            assert not squares
        case _ if position.rules.moves_a_turn == 2:
            check_count(position, finding)
        case _:
            check_shape(position if own else played, finding)


def check_count(position, finding):
    idea, player, players = finding.overlooked, finding.player, position.rules.players
    rival, victim = (player + 1) % players, (player - 1) % players
    played, better = position.play(finding.played), position.play(finding.better)
    squares, lines = set(idea.squares), set(idea.lines)
    if idea.reason is LineLapse.NO_SAFE_LINE:
        after = (position if idea.player == player else played).play(idea.key)
        assert wins_within(after, idea.player, 1)
        assert squares == oracle.finishing(after, idea.player)
        return
    if idea.reason is LineLapse.NO_QUIET_LINE:
        assert not quiet(played)
        assert quiet(better) == lines != set()
        return
    got = played.play(idea.key) if isinstance(finding.played, Line) else played
    instead = outcomes(position, finding.better)
    whose = victim if idea.reason.name.startswith("MISSED") else player
    whose = victim if idea.reason is LineLapse.GAVE_BLOCK else whose
    count = safe_squares if idea.reason is LineLapse.MISCOUNTED else safe
    assert lines
    assert idea.counts[0] == len(count(got, whose))
    assert idea.counts[1] in {len(count(each, whose)) for each in instead}
    assert idea.counts[0] < idea.counts[1] if whose == player else idea.counts[0] > idea.counts[1]
    match idea.reason:
        case LineLapse.GAVE_DOUBLE_THREAT | LineLapse.GAVE_THREAT:
            assert squares == gained(position, rival, idea.key)
            assert (len(squares) > 1) == (idea.reason is LineLapse.GAVE_DOUBLE_THREAT)
            assert lines <= safe(position, player) - safe(got, player)
            assert all(any(square in line for square in squares) for line in lines)
        case LineLapse.MISSED_DOUBLE_THREAT | LineLapse.MISSED_THREAT:
            assert squares == gained(position, player, finding.better)
            assert (len(squares) > 1) == (idea.reason is LineLapse.MISSED_DOUBLE_THREAT)
            assert len(gained(position, player, finding.played)) < len(squares)
            assert lines <= safe(played, victim) - safe(better, victim)
            assert all(any(square in line for square in squares) for line in lines)
        case LineLapse.MISSED_WIDER_THREAT:
            assert squares == gained(position, player, finding.better)
            assert len(gained(position, player, finding.played)) >= len(squares) > 0
            assert lines <= safe(played, victim) - safe(better, victim)
        case LineLapse.GAVE_BLOCK:
            assert idea.key in oracle.finishing(position, player)
            assert lines == safe(got, victim) - safe(position, victim)
        case LineLapse.LEFT_LINES_BARRED:
            assert squares == {finding.better} <= oracle.finishing(position, rival)
            assert lines == safe(better, player) - safe(position, player)
        case LineLapse.SPENT_SAFE_LINE | LineLapse.SPENT_LAST_SAFE_LINE:
            assert lines <= safe(position, player)
            assert all(set(position.empty_squares(line)) == {got.last_move} for line in lines)
            assert (not safe(got, player)) == (idea.reason is LineLapse.SPENT_LAST_SAFE_LINE)
        case _:
            assert idea.reason is LineLapse.MISCOUNTED
            assert (squares, lines) == (safe_squares(got, player), safe(got, player))


def check_shape(board, finding):
    """`board` has the owner of the shape to move."""
    idea = finding.overlooked
    owner, key, squares = idea.player, idea.key, set(idea.squares)
    new = open_threes(board, owner, key) - open_threes(board, owner)
    assert owner != finding.player or key == finding.better
    match idea.reason:
        case Lapse.FORK:
            assert squares == gained(board, owner, key)
            assert len(squares) > 1
        case ClassicLapse.OPEN_THREE:
            assert squares in open_threes(board, owner)
            assert key in forks(board, owner)
        case ClassicLapse.NEW_THREE:
            assert squares in new
        case ClassicLapse.DOUBLE_THREE:
            assert any(a & b == {key} and a | b <= squares for a, b in combinations(new, 2))
        case ClassicLapse.FOUR_THREE:
            assert len(gained(board, owner, key)) == 1
            assert any(three < squares and len(squares - three) == 3 for three in new)
        case ClassicLapse.RUN_OF_FOURS | Lapse.RUN_OF_THREATS:
            assert (board.rules.target == 5) == (idea.reason is ClassicLapse.RUN_OF_FOURS)
            for square in idea.squares[:-1]:
                board = board.play(square)
                board = board.play(min(oracle.finishing(board, owner) - {idea.squares[-1]}))
            assert board.play(idea.squares[-1]).outcome.winner == owner
        case _:
            assert idea.reason is ClassicLapse.WRONG_END
            before = board.previous
            assert squares in open_threes(before, owner)
            for block in finding.played, finding.better:
                assert not forks(before.play(block), owner)


def check_steps(position, steps, winners=()):
    """They go on to the win of one of `winners`, or else for three marks at most."""
    if winners:
        assert oracle.end_of(position, [step.move for step in steps])[0] in winners
    else:
        assert sum(isinstance(step.move, Square) for step in steps) <= 3
    for step in steps:
        move, player, after = step.move, position.to_move, position.play(step.move)
        squares = set(step.squares)
        assert step.player == player
        match step.reason:
            case Deed.WINS:
                assert after.outcome.winner == player
            case Deed.FORKS | Deed.THREATENS:
                assert squares == gained(position, player, move)
                assert (len(squares) > 1) == (step.reason is Deed.FORKS)
            case Deed.BLOCKS:
                others = set(range(position.rules.players)) - {player}
                assert any(move in oracle.finishing(position, other) for other in others)
            case ClassicDeed.MAKES_THREE:
                assert any(move in three <= squares for three in open_threes(after, player))
            case Deed.PLACES:
                assert not gained(position, player, move)
            case LineDeed.GIVES_SAFE_LINE | LineDeed.GIVES_ONLY_SAFE_LINE:
                assert move in safe(position, player)
                assert (len(safe(position, player)) > 1) == (
                    step.reason is LineDeed.GIVES_SAFE_LINE
                )
            case _:
                assert set() != squares == set(oracle.wins_at_once(after))
                assert bool(safe(position, player)) == (step.reason is LineDeed.GIVES_WINNING_LINE)
        position = after


def check_finding(game, finding):
    position = oracle.history(game)[finding.index]
    check_reason(position, finding)
    assert finding.steps[0].move == finding.played == game.moves[finding.index]
    assert finding.better_steps[0].move == finding.better
    check_steps(position, finding.steps, [1 - finding.player] * finding.punished)
    check_steps(position, finding.better_steps, [finding.player] * finding.rewarded)
    if finding.reason in (Lapse.QUICK_WIN, ClassicLapse.RUN_OF_FOURS, Lapse.RUN_OF_THREATS):
        own = finding.overlooked.player == finding.player
        assert finding.rewarded if own else finding.punished
