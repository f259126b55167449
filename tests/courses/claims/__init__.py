"""What the goals and the claims of a lessons.json mean. The app reads neither.

A kind's module, which has its name, adds to the `FACTS` and `GOALS` of `general`. A fact is a
function of a position, and a goal one of a position and a move. Either may take a last word:
"threats X" is `FACTS["threats"](position, 0)`.
"""

from importlib import import_module

from tests.courses.claims import general


def fact(position, words):
    """As a set of words, to compare with what a claim says."""
    function, given = _meaning(position, "FACTS", words)
    return set(map(str, function(position, *given)))


def achieving(position, goal):
    """The legal moves that achieve `goal`."""
    function, given = _meaning(position, "GOALS", goal)
    return [move for move in position.legal_moves() if function(position, move, *given)]


def _meaning(position, table, words):
    own = import_module(f"{__name__}.{position.rules.kind.replace('-', '_')}")
    known = getattr(general, table) | getattr(own, table)
    if words in known:
        return known[words], ()
    name, _, last = words.rpartition(" ")
    return known[name], (general.MARKS.index(last) if last in general.MARKS else last,)
