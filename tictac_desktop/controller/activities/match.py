"""The players' own game, and the match that it belongs to. Only this is ever saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.study import Study
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.clock import waits_for_first_move
from tictac_desktop.controller.dealing import deal_of, game_of
from tictac_desktop.controller.notices import Notices
from tictac_desktop.engine import Ending, Game, Line, Move, Node, Player, Result, Rules, swap2
from tictac_desktop.engine.match import Match, Round, new_id
from tictac_desktop.engine.players import MAX_LEVEL, distinct_colours


class MatchActivity(Study):
    kind = ActivityKind.MATCH
    entered = Signal()  # It has the board.

    def __init__(self, resumed: Game | None, notices: Notices) -> None:
        super().__init__(resumed or Game(Rules(3, 3, 3), Match.of_guests(2)), notices)
        self.has_game = resumed is not None  # False until the first game of all is started.
        self.opened = False  # Whether the game came from a file or the history, to be looked at.
        self._explored: Game | None = None
        self._wait_for_players()

    @property
    def allowed(self) -> Allowed:
        """Once someone at the table is given hints as a help, the others play without."""
        model = self.model
        if self.board_hidden:
            return Allowed.EDIT
        if model.duty:  # The coach knows the best move, but not the most even one.
            return ~(Allowed.HINT | Allowed.ANALYSIS)
        if model.game.ladder and model.result is None:  # These would cost the star unawares.
            return ~(Allowed.ANALYSIS | Allowed.BROWSE)
        handicap = any(player.person.helps.hints for player in model.game.players)
        if handicap and model.result is None:
            if not model.game.player(model.position.to_move).person.helps.hints:
                return ~(Allowed.HINT | Allowed.ANALYSIS)
            return ~Allowed.ANALYSIS
        return ~Allowed.NOTHING

    @property
    def board_hidden(self) -> bool:
        """A pause in a timed game between people is no time to think."""
        game = self.model.game
        rivals = game.clock is not None and sum(each.is_person for each in game.players) > 1
        return rivals and self.paused and not self._just_loaded and self.model.result is None

    @property
    def exploring(self) -> bool:
        """From when someone looks back until they play on, so that no button slips away."""
        game = self.model.game
        return self.opened or game.imported or self._explored is game

    @property
    def match_winner(self) -> int | None:
        """A game in play is finished first, even if someone's leaving would decide the match."""
        return None if self.model.result is None else self.model.match.winner

    @property
    def under_way(self) -> bool:
        """Whether the board has a match that is being played here, and not only looked at.

        A ladder game is no match: it has no score to lose, and nothing at Home applies to it.
        """
        game = self.model.game
        ours = self.has_game and not (self.opened or game.imported or game.ladder)
        return ours and self.match_winner is None

    @property
    def score_at_stake(self) -> bool:
        """Whether a match is under way, whose score would end with another game on the board."""
        return self.under_way and self.model.match.played > 0

    @property
    def can_finish(self) -> bool:
        """Whether a match without a goal has a score, and is between two games."""
        model = self.model
        between = model.result is not None or not model.game.begun
        return self.score_at_stake and model.match.goal is None and between

    @property
    def next_up(self) -> list[int]:
        """Who should get ready, of a match with more players than seats."""
        game, match = self.model.game, self.model.match
        if len(match.present) <= game.rules.players or self.match_winner is not None:
            return []
        if self.model.result is not None:
            return list(match.next_seats(game.rules.players))
        coming = match.after(Round(game.seats, ())).next_seats(game.rules.players)
        return [place for place in coming if place not in game.seats] or list(coming)

    @property
    def resigner(self) -> int | None:
        """The mark that Resign is for: whoever is to move, or the one person at the table."""
        game, actor = self.model.game, self.model.actor
        people = [mark for mark in range(game.rules.players) if game.player(mark).is_person]
        if self.model.mover is None:
            return None
        if actor in people:
            return actor
        return people[0] if len(people) == 1 else None

    @property
    def second_thought(self) -> Line | None:
        """A header that was tapped just after a person had chosen another."""
        model, attempt = self.model, self.turn.refused
        position, line = model.position, attempt.move if attempt else None
        before = position.previous
        if not isinstance(line, Line) or position.line in (None, line) or before is None:
            return None
        own = model.game.player(before.to_move).is_person and len(position.moves) > model.game.dealt
        return line if own and model.mover and before.refusal(line) is None else None

    def begin(self) -> None:
        self.entered.emit()

    def set_paused(self, paused: bool) -> None:
        self.paused, self._just_loaded = paused, False
        if self.board_hidden:
            self.turn.clear()
        super().set_paused(paused)

    def start(self, game: Game, opened: bool = False) -> None:
        self.has_game, self.opened = True, opened
        self.model.start(game)

    def next_game(self, branch: bool = False) -> Game:
        """The game after this one; after the last of a match, the first of another.

        `branch` keeps the score but not the match's id, for a match that has gone on elsewhere.
        """
        game, match = self.model.game, self.model.match
        if game.ladder:
            return self._next_try()
        alike = partial(
            game_of, rules=game.rules, clock=game.clock, with_swap2=game.swap2 is not None
        )
        if match.winner is not None:
            return alike(match.afresh(), seats=match.next_seats(game.rules.players))  # X passes on.
        return alike(replace(match, id=new_id()) if branch else match, last=game)

    def same_game_again(self) -> Game:
        """This game from its start: the same seats, deal and score."""
        game = self.model.game
        again = Game.of_match(game.match, deal_of(game), game.clock, swap2.seats_at_start(game))
        again.swap2 = None if game.swap2 is None else ()
        again.ladder = game.ladder
        return again

    def take(self, move: Move) -> None:
        known = any(child.move == move for child in self.model.game.cursor.children)
        if known or self.has_room(moves=1):
            self.opened &= self.model.browsing
            self.model.play(move)
        else:
            self.set_paused(True)

    def explore(self) -> None:
        self._explored = self.model.game
        self.changed.emit(Change.POSITION)

    def keep_line(self, moves: Sequence[Move]) -> list[Node]:
        self._explored = self.model.game
        return super().keep_line(moves)

    def choose_again(self) -> None:
        if line := self.second_thought:
            self.model.undo()
            self.take(line)

    def resign(self, mark: int) -> None:
        self._declare(Result.lost_by(mark, Ending.RESIGNATION, self.model.game.rules.players))

    def agree_draw(self) -> None:
        self._declare(Result(None, Ending.AGREEMENT))

    def note_help(self, told: bool = True) -> None:
        game = self.model.game
        if self.model.result is None and (game.helped, game.star_lost) != (True, game.ladder):
            game.helped, game.star_lost = True, game.ladder
            self.model.edited()

    def update_players(self, update: Callable[[Player], Player]) -> None:
        """Give everyone their current name, colour, face and helps."""
        match = self.model.game.match
        players = distinct_colours(map(update, match.players))
        if players != match.players:
            self._join(replace(match, players=players))

    def rename(self, place: int, player: Player) -> None:
        """Whoever has `place` turns out to be `player`."""
        self._join(self.model.game.match.with_player(place, player))

    def substitute(self, place: int, player: Player) -> None:
        """`player` takes over `place`, and its score."""
        self._note_stand_in(place)
        self.rename(place, player)

    def send_away(self, person_id: str) -> None:
        """They leave the queue after any game that they are in, if enough others are left."""
        game = self.model.game
        match = game.match
        leaving = [place for place in match.present if match.players[place].person.id == person_id]
        if leaving and len(match.present) - len(leaving) >= game.rules.players:
            self.regroup(replace(match, away=(*match.away, *leaving)))

    def regroup(self, match: Match) -> None:
        """Go on as `match`, which players may have joined or left. A game that has begun stays."""
        game = self.model.game
        if game.begun or set(game.seats) <= set(match.ready):
            self._join(match)
        else:
            self.start(game_of(match, game.rules, game.clock, with_swap2=game.swap2 is not None))

    def call_back(self, person_id: str) -> None:
        """Undo `send_away`."""
        match = self.model.game.match
        away = tuple(place for place in match.away if match.players[place].person.id != person_id)
        if away != match.away:
            self._join(replace(match, away=away))

    def change_places(self, place: int, waiting: int) -> None:
        """Someone who is `waiting` plays this game instead of whoever has `place`."""
        game = self.model.game
        self._note_stand_in(place)
        game.seats = tuple(waiting if each == place else each for each in game.seats)
        self._join(game.match)

    def follow(self, change: Change) -> Change:
        if Change.GAME in change:
            self._wait_for_players()
        if self.model.browsing or self.model.game.cursor.annotated:
            self._explored = self.model.game
        elif Change.MOVE in change and self._person_played_on():
            self._explored = None
        return super().follow(change)

    def _next_try(self) -> Game:
        """Starting goes in turns, except against the top level, which could force a win with X."""
        game = self.model.game
        if any(player.level == MAX_LEVEL for player in game.players):
            seats = sorted(game.seats, key=lambda place: not game.match.players[place].is_person)
        else:
            seats = list(reversed(game.seats))
        return Game(game.rules, self.model.match, tuple(seats), ladder=True)

    def _person_played_on(self) -> bool:
        before, model = self.model.position.previous, self.model
        by_person = before is not None and model.game.player(before.to_move).is_person
        return by_person and (len(model.variations()) == 1 or model.result is not None)

    def _join(self, match: Match) -> None:
        self.model.game.match = replace(match, players=distinct_colours(match.players))
        self.model.edited()

    def _note_stand_in(self, place: int) -> None:
        game = self.model.game
        if game.begun and place in game.seats:
            game.helped, game.star_lost = True, game.ladder

    def _wait_for_players(self) -> None:
        """A game that would run on by itself comes back paused, with its board on show."""
        game, self._just_loaded = self.model.game, True
        timed = game.clock is not None and not waits_for_first_move(game)
        runs = (game.only_computers or timed) and game.begun
        # Nor may a file start a program, even one that the player has added.
        starts_program = self.opened and any(player.engine for player in game.players)
        self.paused = (runs or starts_program) and self.model.result is None

    def _declare(self, result: Result) -> None:
        if self.model.result is None:  # It may have ended while a question was open.
            self.model.declare(result)
