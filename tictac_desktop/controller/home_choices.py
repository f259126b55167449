"""What is chosen at Home: who plays, which game, and how. The settings remember all of it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.dealing import game_of
from tictac_desktop.controller.guests import giving_way, with_guests
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.places import ROBOT_ENTRIES, entry_of, places_in, table_of
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.suitability import engines_play, for_players, suits_three
from tictac_desktop.engine import PRESETS, Game, Player, Position, Rules
from tictac_desktop.engine.match import MAX_PLAYERS, Match
from tictac_desktop.engine.players import FACES, MAX_LEVEL, distinct_colours
from tictac_desktop.engine.rules import FREESTYLE, Feature
from tictac_desktop.storage.animals import claimed
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.user.settings import ANIMAL, ENGINE, Settings


class HomeChoices:
    def __init__(
        self,
        stored_settings: StoredValues[Settings],
        learner: Learner,
        match_activity: MatchActivity,
    ) -> None:
        self._stored_settings, self._match_activity = stored_settings, match_activity
        self._learner, self._roster = learner, learner.roster
        self.changed = stored_settings.changed

    @property
    def settings(self) -> Settings:
        return self._stored_settings.values

    @property
    def picked(self) -> list[Player]:
        """Those who were asked for, without the guests who only fill a seat."""
        return self._picked_for(self.settings.rules)

    @property
    def players(self) -> tuple[Player, ...]:
        """Exactly those whom Play will seat, in the colours that they will wear."""
        players = self._players_for(self.settings.rules)
        if (match := self.continued) is None:
            return players
        places = places_in(match, players)
        return tuple(
            replace(player, person=player.person if n is None else match.players[n].person)
            for player, n in zip(players, places, strict=True)
        )

    @property
    def starter(self) -> int:
        return self.settings.starter % len(self.players)

    @property
    def has_room(self) -> bool:
        """Whether `seat` can take someone."""
        return len(self.players) < MAX_PLAYERS or any(each.is_guest for each in self.players)

    @property
    def benched(self) -> list[str]:
        """The engines that were picked, but cannot play the chosen game."""
        engines = [] if engines_play(self.settings.rules) else self._clicked()
        return list(dict.fromkeys(each.engine for each in engines if each.engine))

    @property
    def at_stake(self) -> GameModel | None:
        """The game on the board, if its match has a score that could go on."""
        return self._match_activity.model if self._match_activity.score_at_stake else None

    @property
    def leaves_a_game(self) -> bool:
        """Whether Play would leave a game unfinished, with no score that it would ask about."""
        model = self._match_activity.model
        playing = self._match_activity.has_game and model.result is None and model.game.begun
        return playing and not (model.game.imported or self.at_stake)

    @property
    def continued(self) -> Match | None:
        """The match under way with this choice applied, if it can go on."""
        if not self._match_activity.score_at_stake:
            return None
        model, rules = self._match_activity.model, self.settings.rules
        match = self.regrouped(model.match, rules)
        if match is None:
            return None
        other_game = for_players(rules, 2) != for_players(model.game.rules, 2)
        if other_game and set(match.away) - set(model.match.away):  # Little of it would be left.
            return None
        players = list(match.players)
        for place in match.present:  # A place that was lent to the computer is theirs again.
            if players[place].person.id:
                players[place] = Player(players[place].person)
        match = self._with_options(replace(match, players=tuple(players)))
        return match if match.winner is None else None

    @property
    def club_game(self) -> bool:
        """Whether the variants and Swap2 are on offer. On the usual 11×11 they are out of sight."""
        rules = self.settings.rules
        return rules.five_in_a_row and rules != PRESETS["11x11"]

    @property
    def swap2(self) -> bool:
        return self.settings.swap2 and self.club_game

    @property
    def even_start(self) -> bool:
        return self.settings.even_start and self.settings.rules.has(Feature.EVEN_START)

    @property
    def lesson(self) -> str:
        """The id of a lesson on what is special about this choice, if there is one to offer."""
        rules = self.settings.rules
        if rules.has(Feature.LESSON):
            people = (each.person for each in self.players if each.is_person)
            return rules.kind if any(self._learner.is_new_to(rules, p) for p in people) else ""
        return rules.variant if rules.variant != FREESTYLE else "swap2" if self.swap2 else ""

    def change(self, **changes: Any) -> None:
        self._stored_settings.change(**changes)

    def choose_game(self, game: Rules) -> None:
        """Three take turns at a game that does not suit three, and sit down together after it."""
        rules = self.settings.rules
        seats = 3 if len(self.players) == 3 and not suits_three(rules) else rules.players
        if len(self.picked) >= 3 and not suits_three(game):
            seats = 2
        self.change(rules=for_players(game, seats))

    def seat(self, player: Player) -> None:
        """Instead of a guest, if there is one. A person sits ahead of guests, and a robot last."""
        players = list(self.players)
        if player.person.id and player.person.id in map(entry_of, players):
            return
        place = len(players)
        if (leaving := giving_way(players, player)) is not None:
            if player.is_person:
                place = next(n for n, each in enumerate(players) if each.is_guest)
            del players[leaving]
        players.insert(place, player)
        self._pick(players)

    def add_guest(self, guest: Player) -> None:
        self._pick([*self.players, guest])

    def unseat(self, place: int, spare: Player) -> None:
        """If too few are left, the guest `spare` sits down."""
        left = [each for number, each in enumerate(self.players) if number != place]
        if len(left) < 2:
            left.insert(left[0].is_person, spare)
        self._pick(left)

    def reseat(self, place: int, player: Player) -> None:
        players = list(self.players)
        players[place] = player
        self.change(table=table_of(players))

    def game(self, afresh: bool = False) -> Game:
        """The next game of the match under way if it can go on, or the first of a new one."""
        settings = self.settings
        chosen = partial(game_of, rules=settings.rules, clock=settings.clock, with_swap2=self.swap2)
        if not afresh and (match := self.continued):
            return chosen(match, last=self._match_activity.model.game)
        match = self._with_options(Match(self.players))
        marks = range(settings.rules.players)
        seats = tuple((settings.starter + mark) % len(match.players) for mark in marks)
        return chosen(match, seats=seats)

    def plain_game(self, rules: Rules) -> Game:
        """With people in every seat, and no options."""
        people = [each for each in self.picked if each.is_person]
        return game_of(Match(self._filled(people[: rules.players], rules.players)), rules, None)

    def game_from(self, start: Position, alone: bool) -> Game:
        """From a set-up, with the first of those picked to move; or `alone`, between guests."""
        count = start.rules.players
        picked = [] if alone else self._picked_for(start.rules)
        match = Match(self._filled(picked[:count], count))
        seats = tuple((mark - start.to_move) % count for mark in range(count))
        game = Game.of_match(match, start, seats=seats)
        if start.setup is None:  # Its moves would pass for an even start.
            game.dealt = 0
        game.helped = True  # Any position can be set up, so it is no measure of anyone.
        return game

    def regrouped(self, match: Match, rules: Rules) -> Match | None:
        """`match` between those who are chosen now, if two of its players still are.

        Those who are not keep their score, and may come back.
        """
        chosen = self._players_for(rules)
        places = places_in(match, chosen)
        away = [place for place in range(len(match.players)) if place not in places]
        joining = (player for player, place in zip(chosen, places, strict=True) if place is None)
        players = [*match.players, *joining]
        if len(match.players) - len(away) < 2 or len(players) > MAX_PLAYERS:
            return None
        return replace(match, players=tuple(players), away=tuple(away))

    def adopt_names(self) -> None:
        """Make saved people of the names that were typed into version 1.0."""
        names, table = self.settings.names, self.settings.table
        with suppress(HistoryError):
            ids: dict[str | int, str] = {name: self._roster.adopt(name).id for name in names}
            self.change(names=(), table=tuple(ids.get(each, each) for each in table))

    def _pick(self, players: list[Player]) -> None:
        """Three people make a game for three, if it suits three. Else two play at a time."""
        rules, before = self.settings.rules, len(self.players)
        # Unless a fourth has only left a match, which goes on as it was.
        if len(players) == 3 and (
            before == 2 or (before > 3 and not self._match_activity.score_at_stake)
        ):
            rules = for_players(rules, 3 if suits_three(rules) else 2)
        elif before == 3 and len(players) != 3:
            rules = for_players(rules, 2)
        self.change(table=table_of(players[:MAX_PLAYERS]), rules=rules, starter=0)

    def _clicked(self) -> list[Player]:
        picked: list[Player] = []
        for entry in self.settings.table:
            if isinstance(entry, int):
                picked.append(Player(level=entry))
            elif not entry or entry.startswith(ANIMAL):
                picked.append(self._guest(entry.removeprefix(ANIMAL), picked))
            elif entry in ROBOT_ENTRIES:
                picked.append(ROBOT_ENTRIES[entry])
            elif entry.startswith(ENGINE):
                if (name := entry.removeprefix(ENGINE)) in self.settings.engines:
                    picked.append(Player(engine=name))
            elif (person := self._roster.get(entry)) and Player(person) not in picked:
                picked.append(Player(person))
        return picked[:MAX_PLAYERS]

    def _guest(self, face: str, picked: list[Player]) -> Player:
        """They give up an animal that a saved person has taken, once their match is over."""
        taken, match_activity = claimed(self._roster.people), self._match_activity
        guest, match = Player.guest(face), match_activity.model.match
        playing = match_activity.under_way and None not in places_in(match, [guest])
        kept = face not in taken or len(taken) == len(FACES) or playing
        return guest if face in FACES and kept and guest not in picked else Player()

    def _picked_for(self, rules: Rules) -> list[Player]:
        """Master takes the seat of an engine that cannot play under `rules`."""
        master, suits = Player(level=MAX_LEVEL), engines_play(rules)
        return [master if each.engine and not suits else each for each in self._clicked()]

    def _players_for(self, rules: Rules) -> tuple[Player, ...]:
        players = with_guests(self._picked_for(rules), rules.players, self._roster.people)
        return distinct_colours(self._roster.fitted(rules, tuple(players)))

    def _filled(self, picked: list[Player], seats: int) -> tuple[Player, ...]:
        return distinct_colours(with_guests(picked, seats, self._roster.people))

    def _with_options(self, match: Match) -> Match:
        settings = self.settings
        return replace(
            match,
            players=distinct_colours(match.players),
            goal=settings.goal,
            rotation=settings.rotation,
            even_start=self.even_start,
        )
