"""What lessons say of Drop four. A threat may be up in the air, or else it is ready."""

from tests.courses.claims.general import runs_through


def threats(position, mark):
    return [at for at in position.empty_squares() if position.runs_through(at, mark)]


def ready(position, mark):
    return [at for at in threats(position, mark) if at in position.legal_moves()]


def keeps_threats(position, move):
    """The rival cannot land on any that the player had."""
    return not set(threats(position, position.to_move)) & set(position.play(move).legal_moves())


def has_most_runs(position, move):
    counts = {at: runs_through(position, str(at)) for at in position.legal_moves()}
    return counts[move] == max(counts.values())


FACTS = {"threats": threats, "ready": ready}
GOALS = {"keep threats": keeps_threats, "most runs": has_most_runs}
