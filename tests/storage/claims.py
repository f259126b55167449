"""What the goals and the claims of lessons.json mean. The app reads neither.

Threats are found by trying each square, and so owe nothing to the engine's bitboards.
"""

from tictac_desktop.ai import assess, solve
from tictac_desktop.engine import Position, parse_move
from tictac_desktop.engine.threats import runs_by_square

MARKS = ["X", "O", "triangle"]
EVEN = 0.2  # As an estimate from -1 to 1, which Analysis shows as 40% to 60%.


def threats(position, mark):
    squares = position.empty_squares()
    return [at for at in squares if position.runs_through(at, mark) and not position.foul(at, mark)]


def with_turn(position, mark):
    """The same marks, with `mark` to place anywhere."""
    squares = position.rules.squares()
    marks = {at: position.mark_at(at) for at in squares if position.mark_at(at) is not None}
    return Position.from_setup(position.rules, marks, mark)


def made(position, mark):
    """The new threats that `mark` would have from each empty square."""
    start, had = with_turn(position, mark), set(threats(position, mark))
    return {at: set(threats(start.play(at), mark)) - had for at in position.empty_squares()}


def forks(position, mark):
    return [at for at, new in made(position, mark).items() if len(new) > 1]


def following(position, mark):
    return (mark + 1) % position.rules.players


def open_lines(position):
    return [line for line in position.rules.lines() if position.empty_squares(line)]


def barred(position, giver):
    danger = threats(position, following(position, giver))
    return [line for line in open_lines(position) if any(at in line for at in danger)]


def safe(position, giver):
    return [line for line in open_lines(position) if line not in barred(position, giver)]


def winning_fours(position, depth=3):
    """The fours with which the player to move wins by making nothing but fours."""
    mark = position.to_move
    if threats(position, 1 - mark):
        return []
    return [
        at
        for at, new in made(position, mark).items()
        if len(new) > 1
        or (new and depth > 1 and winning_fours(position.play(at).play(*new), depth - 1))
    ]


def wins_by_fours(position):
    """The player who has just moved, if they have made a four that wins."""
    mark = 1 - position.to_move
    fours = threats(position, mark)
    if not fours or threats(position, 1 - mark):
        return None
    return mark if len(fours) > 1 or winning_fours(position.play(fours[0])) else None


def ahead(position):
    score = assess(position, 3.0)[1]
    return None if abs(score) <= EVEN else position.to_move if score > 0 else 1 - position.to_move


def best_play(position):
    solution = solve(position, 60.0)
    assert solution is not None
    return solution.winner


def most_threats(position):
    new = made(position, position.to_move)
    return max(len(new[at]) for at in position.legal_moves())


def fact(position, words):
    """As a set of words, to compare with what a claim says."""
    name, _, last = words.rpartition(" ")
    of_a_mark = {"threats": threats, "forks": forks, "barred": barred, "safe": safe}
    players = {
        "winner": lambda: position.outcome and position.outcome.winner,
        "to move": lambda: position.to_move,
        "best play": lambda: best_play(position),
        "wins by fours": lambda: wins_by_fours(position),
        "ahead": lambda: ahead(position),
    }
    if name in of_a_mark:
        found = of_a_mark[name](position, MARKS.index(last))
    elif words in players:
        found = ["nobody" if (mark := players[words]()) is None else MARKS[mark]]
    elif name == "empty":
        found = position.empty_squares(parse_move(last))
    elif name == "runs through":
        found = [runs_by_square(position.rules)[position.rules.index(parse_move(last))]]
    else:
        found = {
            "line": lambda: [position.line],
            "target": lambda: [position.rules.target],
            "run": lambda: map(len, position.outcome.runs),
            "forbidden": position.forbidden,
            "most threats": lambda: [most_threats(position)],
        }[words]()
    return set(map(str, found))


def achieving(position, goal):
    """The legal moves that achieve `goal`."""
    mark, legal = position.to_move, position.legal_moves()
    rival = following(position, mark)
    others = set(range(position.rules.players)) - {mark}

    def blocks(move):
        assert not set(threats(position, mark)) & set(legal)
        return any(move in threats(position, other) for other in others)

    def makes_fork(move):
        return len(threats(after := position.play(move), mark)) > 1 and not threats(after, rival)

    def stops_fork(move):
        after = position.play(move)
        if forced := threats(after, mark):
            return len(threats(after.play(forced[0]), rival)) < 2
        left = (after.play(at) for at in before if at != move)
        return all(len(threats(each, rival)) < 2 for each in left)

    def four_three(move):
        fours = threats(after := position.play(move), mark)
        return len(fours) == 1 and bool(forks(after.play(fours[0]), mark))

    def squeezes(move):
        bound = position.play(move)
        placed = map(bound.play, bound.legal_moves())
        return all(each.choosing and not safe(each, rival) for each in placed)

    def guards(line):
        return line in safe(position, mark) and not any(
            at in line for at in threats(position, mark)
        )

    def is_quiet(line):
        new = made(position, rival)
        return line in safe(position, mark) and not any(new[at] for at in new if at in line)

    def from_the_middle(at):
        return abs(at.column - position.rules.columns // 2) + abs(at.row - position.rules.rows // 2)

    if goal == "fours":
        return winning_fours(position)
    before = forks(position, rival) if goal == "stop fork" else []
    achieves = {
        "win": lambda move: (end := position.play(move).outcome) and end.winner == mark,
        "winning": lambda move: best_play(position.play(move)) == mark,
        "block": blocks,
        "fork": makes_fork,
        "stop fork": stops_fork,
        "four-three": four_three,
        "safe": lambda line: line in safe(position, mark),
        "squeeze": squeezes,
        "keep a safe line": lambda move: safe(position.play(move), mark),
        "most threats": lambda move: len(made(position, mark)[move]) == most_threats(position),
        "middle": lambda move: from_the_middle(move) == min(map(from_the_middle, legal)),
        "guard": guards,
        "quiet": is_quiet,
    }[goal]
    return list(filter(achieves, legal))
