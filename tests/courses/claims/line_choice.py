"""What lessons say of Line choice."""

from tests.courses.claims import classic
from tests.courses.claims.classic import made, threats
from tests.courses.claims.general import following


def open_lines(position):
    return [line for line in position.rules.lines() if position.empty_squares(line)]


def barred(position, giver):
    danger = threats(position, following(position, giver))
    return [line for line in open_lines(position) if any(at in line for at in danger)]


def safe(position, giver):
    return [line for line in open_lines(position) if line not in barred(position, giver)]


def most_threats(position):
    new = made(position, position.to_move)
    return max(len(new[at]) for at in position.legal_moves())


def is_safe(position, line):
    return line in safe(position, position.to_move)


def squeezes(position, line):
    bound = position.play(line)
    placed = map(bound.play, bound.legal_moves())
    return all(each.choosing and not safe(each, bound.to_move) for each in placed)


def guards(position, line):
    own = threats(position, position.to_move)
    return is_safe(position, line) and not any(at in line for at in own)


def is_quiet(position, line):
    new = made(position, position.to_place)
    return is_safe(position, line) and not any(new[at] for at in new if at in line)


def makes_most_threats(position, move):
    return len(made(position, position.to_move)[move]) == most_threats(position)


def is_nearest_the_middle(position, move):
    def away(at):
        return abs(at.column - position.rules.columns // 2) + abs(at.row - position.rules.rows // 2)

    return away(move) == min(map(away, position.legal_moves()))


FACTS = classic.FACTS | {
    "barred": barred,
    "safe": safe,
    "line": lambda position: [position.line],
    "most threats": lambda position: [most_threats(position)],
}
GOALS = classic.GOALS | {
    "safe": is_safe,
    "squeeze": squeezes,
    "keep a safe line": lambda position, move: safe(position.play(move), position.to_move),
    "most threats": makes_most_threats,
    "middle": is_nearest_the_middle,
    "guard": guards,
    "quiet": is_quiet,
}
