"""Which puzzle someone is set on a day, and how many days in a row they have solved theirs."""

import random
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date

from tictac_desktop.controller.courses import Course, familiar
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.ratings import usual_rating
from tictac_desktop.storage.courses import entries
from tictac_desktop.storage.errors import HistoryError

_LENGTHS = ((1200, (3, 4)), (900, (2, 3)), (0, (1, 2)))  # From each rating, the marks to find.


def puzzle_on(learner: Learner, day: date) -> str:
    """The one that they were first set on `day`, whatever they have played since."""
    tables = learner.history.training
    with suppress(HistoryError):
        if (first := tables.puzzle_on(learner.id, day)) in entries():
            return first
    puzzle = id_of_the_day(day, usual_rating(learner.history, learner.person), familiar(learner))
    with suppress(HistoryError):
        tables.set_puzzle(learner.id, day, puzzle)
    return puzzle


def id_of_the_day(day: date, rating: int, courses: Iterable[Course]) -> str:
    """The same for all who are alike in both, and none comes twice before all have come once."""
    lengths = next(lengths for least, lengths in _LENGTHS if max(rating, 0) >= least)
    keys = (key for each in courses for chapter in each.for_everyone for key in chapter.puzzles)
    fitting = [key for key in keys if entries()[key]["win_in"] in lengths]
    random.Random(0).shuffle(fitting)
    return fitting[day.toordinal() % len(fitting)]


def streak(solved: Collection[date], today: date) -> int:
    """It lasts until a whole day is missed. Days to come, from a wrong clock, do not count yet."""
    days = {day.toordinal() for day in solved}
    last, count = today.toordinal() - (today not in solved), 0
    while last - count in days:
        count += 1
    return count
