"""Which puzzles there are to choose from: the path, today's, and a player's own mistakes."""

from datetime import date

from tictac_desktop.ai.coach.puzzles import all_puzzles
from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.controller.puzzle_index import id_of_the_day
from tictac_desktop.storage.training import Training


def path() -> list[Puzzle]:
    """The easiest first: by length, and then from small boards to large ones."""

    def difficulty(puzzle: Puzzle) -> tuple[int, int, int, bool]:
        rules = puzzle.position.rules
        return puzzle.win_in, rules.moves_a_turn, rules.columns, puzzle.aim is Aim.DEFEND

    return sorted(all_puzzles(), key=difficulty)


def of_the_day(day: date) -> Puzzle:
    wanted = id_of_the_day(day)
    return next(puzzle for puzzle in all_puzzles() if puzzle.id == wanted)


def own_mistakes(training: Training) -> list[Puzzle]:
    return [
        Puzzle(
            each.id,
            each.position,
            each.answers[0],
            each.win_in,
            Aim.DEFEND if each.defend else Aim.WIN,
        )
        for each in training.mistakes
    ]
