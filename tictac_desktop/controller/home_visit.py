"""Coming Home from a match, and going back to it with what was changed meanwhile."""

from collections import Counter
from dataclasses import replace

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.places import table_of
from tictac_desktop.controller.suitability import for_players
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import distinct_colours, with_animals
from tictac_desktop.storage.user.settings import Settings


class HomeVisit:
    def __init__(self, choices: HomeChoices, match_activity: MatchActivity) -> None:
        self._choices, self._match_activity = choices, match_activity
        self._model = match_activity.model
        self._on_arrival: Settings | None = None  # As Home showed them, until play goes on.
        self._left_for = ""  # The id of a game that was gone back to, though the choice differs.
        match_activity.entered.connect(self._forget)

    def begin(self) -> None:
        """What is chosen at Home stays, until the players' game has the board again."""
        if self._on_arrival is None or self._left_for not in ("", self._model.game.id):
            self._left_for = ""
            self._recall()
            self._on_arrival = self._choices.settings

    def end(self) -> None:
        """Go back to the game on the board. A choice that does not fit it waits at Home."""
        self._left_for = "" if self._apply() else self._model.game.id

    def _recall(self) -> None:
        """Start from the match on the board, in which places may have changed hands."""
        game = self._model.game
        queue = self._match_activity.under_way and len(game.match.players) > game.rules.players
        if self._match_activity.score_at_stake or queue:
            match, players = game.match, with_animals(game.match.players)
            self._choices.change(
                table=table_of([players[place] for place in match.present]),
                rules=game.rules,
                clock=game.clock,
                goal=match.goal,
                rotation=match.rotation,
                even_start=match.even_start,
                swap2=game.swap2 is not None,
            )

    def _apply(self) -> bool:
        """Apply what was changed at Home to the match on the board. Says whether all of it could.

        People can come and go, and the goal and the turns can change. The game itself cannot.
        """
        old, new, game = self._on_arrival, self._choices.settings, self._model.game
        if old is None:
            return True
        match: Match | None = game.match
        if match and Counter(old.table) != Counter(new.table):
            match = self._choices.regrouped(match, game.rules)
            if len(self._choices.players) < game.rules.players:
                return False
        if match and old.goal != new.goal:
            match = replace(match, goal=new.goal)
            if replace(self._model.match, goal=new.goal).winner is not None:
                return False
        if match and old.rotation != new.rotation:
            match = replace(match, rotation=new.rotation)
        if match != game.match:
            if match is None or not self._match_activity.under_way:
                return False
            self._match_activity.regroup(replace(match, players=distinct_colours(match.players)))
        return _game_chosen(old) == _game_chosen(new)

    def _forget(self) -> None:
        if self._left_for != self._model.game.id:
            self._on_arrival = None


def _game_chosen(settings: Settings) -> tuple[object, ...]:
    """Without the number of seats, which follows the ticks by itself."""
    return for_players(settings.rules, 2), settings.clock, settings.even_start, settings.swap2
