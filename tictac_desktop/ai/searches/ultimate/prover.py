"""The exact search. It asks one thing: can this player force a win within so many marks?"""

from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.ultimate.board import Board
from tictac_desktop.ai.searches.ultimate.judge import Judge
from tictac_desktop.ai.searches.ultimate.moves import Moves
from tictac_desktop.ai.searches.ultimate.table import Table

STEPS_A_NODE = 16
NEVER = 99


class Prover:
    """In its table, a win takes more marks than `lower`, and at most `upper`."""

    def __init__(self, board: Board, judge: Judge, table: Table, meter: Meter) -> None:
        self.board, self._table, self._meter = board, table, meter
        self._moves = Moves(board, judge)

    def wins(self, player: int, ahead: int) -> bool:
        """Whether `player` can have won within `ahead` marks, of both players. Raises Spent."""
        board, table = self.board, self._table
        attacking = board.turn == player
        if board.winning_move() >= 0:
            return attacking and ahead > 0
        ahead = min(ahead, board.room)
        if board.marks_needed(player) > (max(ahead, 0) + attacking) // 2:
            return False
        self._meter.spend(STEPS_A_NODE)
        key, lower, upper, move = board.key() ^ player, 0, NEVER, -1
        if table.find(key):
            lower, upper, move = table.lower, table.upper, table.move
            if not lower < ahead < upper:
                return ahead >= upper
        won, count = not attacking, self._moves.gather(move, True)
        for index in range(count):
            move = self._moves.take(index, count)
            if self.wins_after(move, player, ahead) == attacking:
                won = attacking
                break
        table.store(key, lower if won else ahead, ahead if won else upper, 0, move)
        return won

    def wins_after(self, move: int, player: int, ahead: int) -> bool:
        """As `wins`, if the first of the marks is `move`, which does not win at once."""
        self.board.place(move)
        won = self.wins(player, ahead - 1)
        self.board.undo()
        return won
