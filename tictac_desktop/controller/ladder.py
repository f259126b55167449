"""The ladder: who has which stars, and what the game on the board can earn.

A robot's stars are kept like a puzzle's, as the most that it was beaten at. So they outlast the
games that earned them, and any new spacing of the rungs.
"""

from contextlib import closing, suppress
from typing import NamedTuple

from tictac_desktop import ai
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import PRESETS, Game, Player, Rules
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import FACES, Person, distinct_colours, faces_at
from tictac_desktop.storage.history.database import Filter, HistoryError
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.storage.training import LADDER, Training


def ladder_games() -> dict[Rules, str]:
    """The presets that have a ladder, and their names."""
    return {rules: name for name, rules in PRESETS.items() if rules.players == 2}


class Challenge(NamedTuple):
    """One person against one rung."""

    person: Person
    rules: Rules
    rung: "ai.Rung"

    @classmethod
    def of(cls, game: Game) -> "Challenge | None":
        """None unless it is a ladder game, and one person still plays one robot."""
        if not game.ladder or game.imported or game.rules not in ladder_games():
            return None
        person, robot = sorted(game.players, key=lambda player: not player.is_person)
        if not (person.is_person and robot.level) or robot.stands_in:
            return None
        return cls(person.person, game.rules, ai.rung_of(game.rules, robot.level, robot.stars))

    def game(self) -> Game:
        """A first try, which the person starts."""
        robot = Player(level=self.rung.level, stars=self.rung.stars)
        return Game(self.rules, Match(distinct_colours((Player(self.person), robot))), ladder=True)


class Ladder:
    def __init__(self, model: GameModel, archive: Archive, learner: Learner) -> None:
        self._model, self._archive, self._learner = model, archive, learner
        self._awarded: tuple[str, int] = ("", 0)  # A game's id, and the stars held before it.

    @property
    def challenge(self) -> Challenge | None:
        """That of the game on the board."""
        return Challenge.of(self._model.game)

    @property
    def star_at_stake(self) -> bool:
        challenge = self.challenge
        return not (challenge is None or self._model.game.star_lost or self.holds(challenge))

    @property
    def star_given_up(self) -> bool:
        challenge = self.challenge if self._model.game.star_lost else None
        return challenge is not None and not self.holds(challenge)

    @property
    def beaten(self) -> bool:
        """Whether the person has won the game on the board, or drawn where nobody could win."""
        challenge, result = self.challenge, self._model.result
        if challenge is None or result is None:
            return False
        if result.winner is None:
            return challenge.rung.unbeatable
        return self._model.game.player(result.winner).is_person

    @property
    def held_before(self) -> int | None:
        """If the game on the board has just earned a star, how many of that robot's there were."""
        game_id, held = self._awarded
        return held if game_id == self._model.game.id else None

    @property
    def onward(self) -> Challenge | None:
        """The next rung after the one on the board whose star is still to be had."""
        if (now := self.challenge) is None:
            return None
        above = (now._replace(rung=rung) for rung in ai.ladder(now.rules) if rung > now.rung)
        return next((each for each in above if not self.holds(each)), None)

    def stars(self, person: Person, rules: Rules, level: int) -> int:
        return self._learner.training_of(person.id).stars.get(_key(rules, level), 0)

    def holds(self, challenge: Challenge) -> bool:
        person, rules, rung = challenge
        return self.stars(person, rules, rung.level) >= rung.stars

    def due(self, person: Person, rules: Rules) -> Challenge:
        """The rung above their highest star. From the top, it is the highest that they lack."""
        rungs = [Challenge(person, rules, rung) for rung in ai.ladder(rules)]
        held = [number for number, each in enumerate(rungs) if self.holds(each)]
        lacking = [each for each in reversed(rungs) if not self.holds(each)]
        return [*rungs[max(held, default=-1) + 1 :], *lacking, rungs[-1]][0]

    def unfinished(self, person: Person, rules: Rules) -> Game | None:
        """Their last game under `rules`, if it is one on the ladder that they left."""
        game, history = self._model.game, self._archive.history
        challenge = Challenge.of(game)
        if challenge and (_who(challenge.person), challenge.rules) == (_who(person), rules):
            return game if game.begun and self._model.result is None else None
        wanted = Filter(_who(person), rules, imported=False)
        with suppress(HistoryError):
            with closing(history.latest(wanted)) as entries:
                last = next(entries, None)
            if last and not last.finished and Challenge.of(game := history.load(last.id)):
                return game
        return None

    def award(self) -> None:
        """Keep the star that the game on the board has earned, if any."""
        if self.beaten and self.star_at_stake and (challenge := self.challenge):
            person, rules, rung = challenge
            self._awarded = self._model.game.id, self.stars(person, rules, rung.level)
            self._archive.earn(person.id, Training(stars={_key(rules, rung.level): rung.stars}))


def _who(person: Person) -> Who:
    """A saved person is known by their id alone, and a guest by their animal."""
    if person.id:
        return Who(Player(Person(id=person.id)))
    return Who(place=FACES.index(faces_at([Player(person)])[0]))


def _key(rules: Rules, level: int) -> str:
    return f"{LADDER}{ladder_games()[rules]} {level}"
