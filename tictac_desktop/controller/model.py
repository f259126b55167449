"""A game on the board: a tree of moves with a cursor, and every way to change them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.change import Change
from tictac_desktop.engine import Ending, Game, Move, Node, Player, Position, Result, swap2
from tictac_desktop.engine.match import Match


class GameModel(QObject):
    """Undo takes moves back, and with them a result. Looking through a game changes neither."""

    changed = Signal(object)  # A Change.

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.result: Result | None = None
        self._load(game)

    @property
    def browsing(self) -> bool:
        """Whether the board shows something other than the game as it stands."""
        return self.game.cursor is not self.game.played

    @property
    def shown_result(self) -> Result | None:
        """How the line on show has ended. In a variation that need not be `result`."""
        if not self.browsing:
            return self.result
        return Result.of(self.position.outcome) if self.position.outcome else None

    @property
    def mover(self) -> Player | None:
        """Who must act now; None if the game is over, or someone is looking through it."""
        if self.browsing or self.result is not None:
            return None
        return self.game.player(self.actor)

    @property
    def duty(self) -> swap2.Duty | None:
        """What the Swap2 opening asks for now, if anything."""
        return None if self.browsing or self.result else swap2.duty(self.game)

    @property
    def actor(self) -> int:
        """The mark held by whoever acts. In Swap2 one player places marks of both kinds."""
        duty = self.duty
        return self.position.to_move if duty is None else duty.mark

    @property
    def match(self) -> Match:
        """With this game's result. Derived, so no undo and redo can score a game twice."""
        game = self.game
        if self.result is None:
            return game.match
        return game.match.after(game.round(self.result)._replace(seats=swap2.seats_at_start(game)))

    @property
    def line(self) -> list[Node]:
        """The moves that lead to the cursor, and those that stepping forward would show."""
        return self._line_end.path()

    def start(self, game: Game) -> None:
        self._load(game)
        self._announce(Change.GAME)

    def play(self, move: Move) -> None:
        """Play `move` at the cursor, for a person or a computer. Raises IllegalMove."""
        game, position = self.game, self.position.play(move)
        parent, browsing = game.cursor, self.browsing
        node, change = parent.add(move), Change.MOVE
        if not browsing:
            # Any other moves from here were taken back, and stay as variations.
            parent.children.insert(0, parent.children.pop(parent.children.index(node)))
        if not browsing or (self.result is None and node not in game.played.path()):
            self._count(node, position)
            if self.result is not None:
                node.promote()
                change |= Change.RESULT
        self._move_cursor(node, position)
        self._announce(change)

    def choose(self, choice: swap2.Choice) -> None:
        """Raises ValueError unless it is among those of the `duty`."""
        swap2.choose(self.game, choice)
        self._announce(Change.CHOICE)

    def declare(self, result: Result) -> None:
        """End the game as it stands, for a reason that the board does not show."""
        game = self.game
        game.declared = self.result = result
        game.played.promote()
        self._move_cursor(game.played, game.position_at(game.played))
        self._announce(Change.RESULT)

    def end_match(self) -> None:
        """Make this game, which is over, the last of its match."""
        game = self.game
        game.match = replace(game.match, ended=True)
        self._move_cursor(game.played, game.position_at(game.played))
        self._announce(Change.RESULT)

    def undo_target(self) -> Node | None:
        """A person's last decision, or the move before if no person plays. A deal stays."""
        counts = not (self.browsing or self.closed)
        if counts and self.game.declared:
            return self.game.played
        if counts and self._near_swap2:
            return self.game.played.parent
        node, position = self.game.cursor.parent, self.position.previous
        while node is not None and position is not None:
            if counts and self.game.dealt and len(position.moves) < self.game.dealt:
                break
            if self._stops_at(position):
                return node
            node, position = node.parent, position.previous
        return None

    def redo_target(self) -> Node | None:
        """A person's next decision, or as near to it as the line goes."""
        target, position = None, self.position
        if duty := self.duty:
            return None if duty.choices else next(iter(self.ahead()), None)
        for node in self.ahead() if self.browsing or self.result is None else ():
            assert node.move is not None
            target, position = node, position.play(node.move)
            if self._stops_at(position):
                break
        return target

    def undo(self) -> None:
        counts = not (self.browsing or self.closed)
        if counts and self._near_swap2 and not self.game.declared:
            self._undo_through_swap2()
        elif node := self.undo_target():
            self._go(node, counts)

    def redo(self) -> None:
        if node := self.redo_target():
            self._go(node, counts=not self.browsing)

    def ahead(self) -> list[Node]:
        """The part of `line` after the cursor."""
        nodes, node = [], self._line_end
        while node is not self.game.cursor and node.parent is not None:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def show(self, node: Node) -> None:
        """Look at the position after `node`."""
        self._go(node, counts=False)

    def add_line(self, start: Node, moves: Iterable[Move]) -> list[Node]:
        """Keep legal `moves` as a variation from `start`, and have stepping forward follow it."""
        nodes = list(accumulate(moves, Node.add, initial=start))
        self._line_end = nodes[-1].end()
        self._move_cursor(start, self.game.position_at(start))
        self._announce()
        return nodes[1:]

    def line_as_game(self) -> Game:
        """The line on show as a game of its own, without any moves that were taken back."""
        game = self.game
        as_played = game.played is game.cursor or game.played in self.ahead()
        position = game.position_at(game.played if as_played else self._line_end)
        line = Game.reaching(position, game.match, game.seats)
        return replace(line, declared=game.declared) if as_played else line

    def variations(self) -> list[Node]:
        """The move at the cursor and the other moves tried in its place."""
        parent = self.game.cursor.parent
        return list(parent.children) if parent else []

    def on_main_line(self) -> bool:
        return all(node.parent and node.parent.children[0] is node for node in self.line)

    def make_main_line(self) -> None:
        """Promote the line on show. A game still in play goes on from its end."""
        if self.result is None and self.game.played not in self.line:
            self._count(self._line_end, self.game.position_at(self._line_end))
        self._line_end.promote()
        self._announce()

    def variation_start(self) -> Node | None:
        """Where the variation on show branches off, unless the game as played runs through it."""
        played, start = set(self.game.played.path()), None
        for node in self.game.cursor.path():
            if (
                node not in played
                and node.parent
                and (not start or node.parent.children[0] is not node)
            ):
                start = node
        return start

    def delete_variation(self) -> None:
        if (start := self.variation_start()) and start.parent:
            start.parent.children.remove(start)
            self._line_end = self.game.played.end()
            self._move_cursor(start.parent, self.game.position_at(start.parent))
            self._announce()

    def edited(self) -> None:
        """Something in `game` was changed that leaves the position as it is."""
        self.changed.emit(Change.EDIT)

    def _load(self, game: Game) -> None:
        self.game = game
        self.result = game.result  # Kept here, because working it out replays the game.
        # A game that was over when it came to the board is a record: Undo only looks back.
        self.closed = self.result is not None
        self._line_end = game.played.end()
        self._move_cursor(game.cursor, game.position_at(game.cursor))

    @property
    def _near_swap2(self) -> bool:
        """Whether Undo could reach back to a choice of sides."""
        return self.game.swap2 is not None and self.position.marks <= swap2.ALL_MARKS + 2

    def _undo_through_swap2(self) -> None:
        """A choice is a step like a mark, and a mark does not say whose decision it was."""
        game = self.game
        while game.played.parent is not None:
            if swap2.just_chosen(game):
                self._take_back_choice()
            else:
                position = game.position_at(game.played.parent)
                self._count(game.played.parent, position)
                self._move_cursor(game.played, position)
            if game.only_computers or game.player(self.actor).is_person:
                break
        self._announce()

    def _stops_at(self, position: Position) -> bool:
        game = self.game
        return self.browsing or game.only_computers or game.player(position.to_move).is_person

    def _go(self, node: Node, counts: bool) -> None:
        position = self.game.position_at(node)
        if counts:
            self._count(node, position)
        self._move_cursor(node, position)
        # Only looking is no edit, so that a step does not wait for the disk.
        self.changed.emit(Change.POSITION | Change.EDIT if counts else Change.POSITION)

    def _count(self, node: Node, position: Position) -> None:
        """Make `node` the last move that counts."""
        game = self.game
        onward = node.parent is game.played or game.played in (game.root, *node.path())
        game.helped |= onward and game.has_help
        if self._against_computer and (game.declared or game.undone or not onward):
            self._note_undo(tuple(node.moves()))
        if not onward and node.moves()[: game.dealt] != game.played.moves()[: game.dealt]:
            game.dealt = 0  # What is left of a deal is not an even start.
        if game.declared and game.declared.reason is Ending.TIME:
            game.spent = 0
        game.played, game.declared = node, None
        if game.match.ended:  # It was ended on a result that no longer stands.
            game.match = replace(game.match, ended=False)
        while game.swap2 is not None and not swap2.is_possible(game, game.swap2):
            if swap2.just_chosen(game):
                self._take_back_choice()
            else:
                game.swap2 = None  # Play has gone past a choice, so the sides stay as they are.
        self.result = Result.of(position.outcome) if position.outcome else None

    @property
    def _against_computer(self) -> bool:
        return not all(player.is_person for player in self.game.players)

    def _note_undo(self, moves: tuple[Move, ...]) -> None:
        """The game goes to `moves`. Undo costs nothing if all of it is redone."""
        game = self.game
        furthest = game.undone or tuple(game.played.moves())
        another_try = any(old != new for old, new in zip(furthest, moves, strict=False))
        game.star_lost = game.ladder
        game.helped |= another_try or game.declared is not None
        game.undone = furthest if len(moves) < len(furthest) and not game.helped else ()

    def _take_back_choice(self) -> None:
        swap2.take_back(self.game)
        self.game.helped |= self._against_computer  # Redo cannot make a choice again.

    def _move_cursor(self, node: Node, position: Position) -> None:
        self.game.cursor, self.position = node, position
        if node.parent is not None and node not in self.line:
            played = self.game.played
            self._line_end = (played if node in played.path() else node).end()

    def _announce(self, change: Change = Change.STATE) -> None:
        self.changed.emit(change | Change.EDIT | Change.POSITION)
