"""Whether threats are on show: by the setting, as someone's help, or for a newcomer."""

from contextlib import suppress

from tictac_desktop.controller.activities.base import Activity, Allowed
from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Game
from tictac_desktop.engine.threats import safe_line_counts
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.history.rows import played_of, who_key
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.storage.user.settings import Settings

FIRST_GAMES = 3


class ShownThreats:
    """A newcomer's threats show to the whole table, as the setting's do.

    So they favour nobody, and cost neither a rating nor a star, as a help for one player would.
    """

    def __init__(
        self, match: MatchActivity, history: History, stored_settings: StoredValues[Settings]
    ) -> None:
        self._match, self._history, self._stored_settings = match, history, stored_settings
        self._counted_for: object = None
        self._counted: dict[int, tuple[str, int]] = {}

    def for_all(self, activity: Activity) -> bool:
        return self._stored_settings.values.show_threats or bool(self.newcomers(activity))

    def seen_by(self, activity: Activity, mark: int) -> bool:
        model = activity.model
        if Allowed.THREATS not in activity.allowed or model.shown_result is not None:
            return False
        helped = model.game.player(mark).person.helps.threats
        return helped or activity.needs_threats or self.for_all(activity)

    def newcomers(self, activity: Activity) -> dict[int, str]:
        """The marks for whose sake threats show unasked, with their keys in the history."""
        known = self._experience(activity).items()
        return {mark: key for mark, (key, games) in known if games < FIRST_GAMES}

    def just_ended_for(self, activity: Activity, mark: int) -> bool:
        """Whether this is their first game without them."""
        _, games = self._experience(activity).get(mark, ("", 0))
        return games == FIRST_GAMES and not self.seen_by(activity, mark)

    def toggle(self, activity: Activity) -> None:
        """Turning them off holds for these newcomers, and not for those who come later."""
        declined = (
            *self._stored_settings.values.no_threats_for,
            *self.newcomers(activity).values(),
        )
        self._stored_settings.change(
            show_threats=not self.for_all(activity), no_threats_for=declined
        )

    def _experience(self, activity: Activity) -> dict[int, tuple[str, int]]:
        """By mark, the key and the earlier games of each person who has not turned them off."""
        declined, game = self._stored_settings.values.no_threats_for, activity.model.game
        if activity is not self._match or self._match.opened or game.imported:
            return {}
        if (table := (game.id, game.seats, game.match.players)) != self._counted_for:
            self._counted_for, self._counted = table, self._count(game)
        return {mark: each for mark, each in self._counted.items() if each[0] not in declined}

    def _count(self, game: Game) -> dict[int, tuple[str, int]]:
        """Only where lines are given, since there a threat is hardest to see."""
        if not safe_line_counts(game.start):
            return {}
        with suppress(HistoryError):
            return {
                mark: (who_key(who), self._earlier_games(who, game))
                for mark, who in enumerate(played_of(game).players)
                if game.player(mark).is_person
            }
        return {}

    def _earlier_games(self, who: Who, game: Game) -> int:
        """Finished games count, on any board of the kind, until there are more than enough."""
        earlier = 0
        for rules in self._history.rule_sets():
            if rules.kind == game.rules.kind:
                found = self._history.results(Filter(who, rules, imported=False), FIRST_GAMES + 2)
                earlier += sum(each.id != game.id for each in found)
        return earlier
