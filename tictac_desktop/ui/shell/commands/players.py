"""Adding and editing players, and the menu of a player's card."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.suitability import engines_play
from tictac_desktop.engine import Player
from tictac_desktop.engine.players import MAX_LEVEL, Person, faces_at
from tictac_desktop.storage.training import GUEST, UNCLAIMED
from tictac_desktop.ui.dialogs.claims import offer_claim
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Command, add_entry
from tictac_desktop.ui.kit.popover import Popover
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.commands.games import GameCommands


class PlayerCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        match_activity: MatchActivity,
        roster: Roster,
        learner: Learner,
        choices: HomeChoices,
        games: GameCommands,
        styling: Styling,
    ) -> None:
        super().__init__(window)
        self._window, self._match_activity, self._roster = window, match_activity, roster
        self._choices, self._games, self._styling = choices, games, styling
        self._learner = learner

    def commands(self) -> list[Command]:
        return [
            Command("players", self.tr("&Players…"), self._list_players),
            Command("add_player", self.tr("Add a Player…"), self._add_at_home),
        ]

    def show_menu(self, index: int, card: QWidget) -> None:
        """For the person at `index` of the match."""
        player, menu = self._people[index], Popover(card, self._styling)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if player.is_person or player.person.id:
            edit = partial(self._edit_seat, index)
            menu.icons[add_entry(menu, self.tr("Name, colour and helps…"), edit)] = "pencil"
        self._fill_substitutes(menu.add_branch(self.tr("Substitute"), "users"), index)
        stand_in = player.is_person or bool(player.name)
        levels = menu.add_branch(
            self.tr("Let the computer play") if stand_in else self.tr("Level"), "bot"
        )
        programs = [Player(level=level) for level in range(1, MAX_LEVEL + 1)]
        if engines_play(self._match_activity.model.game.rules):
            programs += [Player(engine=name) for name in self._choices.settings.engines]
        for program in programs:
            seated = player.played_by(program)
            name = wording.level_name(program.level) if program.level else program.engine
            entry = add_entry(levels, name, partial(self._substitute, index, seated))
            entry.setCheckable(True)
            entry.setChecked((program.level, program.engine) == (player.level, player.engine))
        if not player.is_person:
            take = partial(self._substitute, index, Player(player.person))
            text = self.tr("Take the seat back") if stand_in else self.tr("Take the seat")
            menu.icons[add_entry(menu, text, take)] = "hand"
        menu.popup(card.mapToGlobal(card.rect().bottomLeft()))

    @property
    def _people(self) -> tuple[Player, ...]:
        return self._match_activity.model.match.players

    def _fill_substitutes(self, menu: QMenu, index: int) -> None:
        model, names = self._match_activity.model, wording.names_of(self._people)
        for waiting, name in enumerate(names):
            if model.result is None and waiting not in (*model.game.seats, *model.match.away):
                add_entry(menu, name, partial(self._match_activity.change_places, index, waiting))
        present = {each.person.id for each in self._people}
        for person in self._roster.by_name:
            if person.id not in present:
                add_entry(menu, person.name, partial(self._substitute, index, Player(person)))
        menu.addSeparator()
        add_entry(menu, self.tr("New player…"), partial(self._add_substitute, index))

    def _substitute(self, index: int, player: Player) -> None:
        """A game that is over keeps its players, so the newcomer begins with the next."""
        substitute = partial(self._match_activity.substitute, index, player)
        if self._match_activity.model.result is None:
            substitute()
        else:
            self._games.rematch(then=substitute)

    def _add_substitute(self, index: int) -> None:
        others = [each for number, each in enumerate(self._people) if number != index]
        self._ask(None, others, lambda person: self._substitute(index, Player(person)))

    def _edit_seat(self, index: int) -> None:
        player = self._people[index]
        others = [each for number, each in enumerate(self._people) if number != index]
        if person := self._roster.get(player.person.id):
            self._ask(person, others)
            return

        def name(person: Person) -> None:
            self._match_activity.rename(index, Player(person))

        self._ask(None, others, name, player.colour_at(index), faces_at(self._people)[index])

    def _add_at_home(self) -> None:
        self._ask(None, self._choices.players, lambda person: self._choices.seat(Player(person)))

    def _list_players(self) -> None:
        from tictac_desktop.ui.dialogs.players import PlayersDialog

        dialog = PlayersDialog(self._window, self._styling, self._roster, self._match_activity)
        dialog.edit_wanted.connect(self._edit)
        dialog.open()

    def _edit(self, person: Person | None) -> None:
        self._ask(person, [each for each in self._choices.players if each.is_guest])

    def _ask(
        self,
        person: Person | None,
        others: Sequence[Player],
        then: Callable[[Person], object] | None = None,
        colour: int | None = None,
        face: str = "",
    ) -> None:
        from tictac_desktop.ui.dialogs.player import PlayerDialog

        parent = QApplication.activeModalWidget() or self._window
        dialog = PlayerDialog(parent, self._styling, self._roster, person, others, colour, face)
        if then is not None:
            dialog.saved.connect(then)
        if not (self._roster.people or self._roster.former):
            dialog.saved.connect(self._offer_guests_stars)
        dialog.open()

    def _offer_guests_stars(self, first: Person) -> None:
        guests = self._learner.guests
        if guests.lessons or any(guests.stars.values()):  # Mistakes come of merely playing.
            question = self.tr("A guest has been learning here ({earned}). Was that {player}?")
            offer_claim(self._window, self._learner, first, question, guests, GUEST, UNCLAIMED)
