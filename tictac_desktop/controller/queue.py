"""Stepping out of a match's queue, and back into it."""

from dataclasses import replace

from tictac_desktop.controller.activities.match import MatchActivity


class Queue:
    """Someone in a game that has begun finishes it first. Their score always stays."""

    def __init__(self, match_activity: MatchActivity) -> None:
        self._match_activity, self._model = match_activity, match_activity.model

    def can_spare(self, place: int) -> bool:
        """Whether the others are enough for a game."""
        game = self._model.game
        return place in game.match.ready and len(game.match.ready) > game.rules.players

    def skip(self, place: int) -> None:
        match = self._model.game.match
        if self.can_spare(place):
            self._match_activity.regroup(replace(match, skipping=(*match.skipping, place)))

    def sit_out(self, place: int) -> None:
        match = self._model.game.match
        if self.can_spare(place):
            self._match_activity.regroup(replace(match, away=(*match.away, place)))

    def come_back(self, place: int) -> None:
        match = self._model.game.match
        away, skipping = (
            tuple(each for each in places if each != place)
            for places in (match.away, match.skipping)
        )
        self._match_activity.regroup(replace(match, away=away, skipping=skipping))
