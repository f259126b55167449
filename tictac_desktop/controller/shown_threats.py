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
        self._new: dict[int, str] = {}

    def for_all(self, activity: Activity) -> bool:
        return self._stored_settings.values.show_threats or bool(self.newcomers(activity))

    def seen_by(self, activity: Activity, mark: int) -> bool:
        model = activity.model
        if Allowed.THREATS not in activity.allowed or model.shown_result is not None:
            return False
        return model.game.player(mark).person.helps.threats or self.for_all(activity)

    def newcomers(self, activity: Activity) -> dict[int, str]:
        """The marks for whose sake threats show unasked, with their keys in the history."""
        settings, game = self._stored_settings.values, activity.model.game
        if activity is not self._match or self._match.opened or game.imported:
            return {}
        if (table := (game.id, game.seats, game.match.players)) != self._counted_for:
            self._counted_for, self._new = table, self._find_newcomers(game)
        return {mark: key for mark, key in self._new.items() if key not in settings.no_threats_for}

    def toggle(self, activity: Activity) -> None:
        """Turning them off holds for these newcomers, and not for those who come later."""
        declined = (
            *self._stored_settings.values.no_threats_for,
            *self.newcomers(activity).values(),
        )
        self._stored_settings.change(
            show_threats=not self.for_all(activity), no_threats_for=declined
        )

    def _find_newcomers(self, game: Game) -> dict[int, str]:
        """Only where lines are given, since there a threat is hardest to see."""
        if not safe_line_counts(game.start):
            return {}
        with suppress(HistoryError):
            return {
                mark: who_key(who)
                for mark, who in enumerate(played_of(game).players)
                if game.player(mark).is_person and self._is_new(who, game)
            }
        return {}

    def _is_new(self, who: Who, game: Game) -> bool:
        """Finished games count, on any board of the kind."""
        earlier = 0
        for rules in self._history.rule_sets():
            if rules.kind == game.rules.kind:
                found = self._history.results(Filter(who, rules, imported=False), FIRST_GAMES + 1)
                earlier += sum(each.id != game.id for each in found)
        return earlier < FIRST_GAMES
