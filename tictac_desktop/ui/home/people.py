"""Who is playing: a face for each saved person, guest and robot, and places for more."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent

from tictac_desktop.controller.guests import next_guest
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.places import FIRST_ROBOT
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine import Player
from tictac_desktop.engine.match import MAX_PLAYERS
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.animals import animal_name
from tictac_desktop.ui.home.tiles import FaceTile, Shelf, Tile
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.faces import faces_of
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling


@safe_overrides
class People(Shelf):
    add_wanted = Signal()
    too_few = Signal()  # A click would have left someone to play alone.

    def __init__(self, choices: HomeChoices, roster: Roster, styling: Styling) -> None:
        super().__init__()
        self._choices, self._roster, self._styling = choices, roster, styling
        self._all_shown = False
        self._faces: dict[str, FaceTile] = {}
        self._others: dict[str, Player] = {}  # The guests and robots on show, seated or not.
        self._shown: list[Person] | None = None  # The saved people, since the places were made.
        self._last_robot = FIRST_ROBOT
        self._places: dict[str, int] = {}  # At the table, of those faces that have one.
        self.more = self._empty(self.tr("More…"), "ellipsis", self._show_all)
        self.guest = self._empty(self.tr("Guest"), "plus", self._add_guest)
        self.guest.setToolTip(self.tr("One more player, with no name needed"))
        self.add = self._empty(self.tr("New player"), "user-round-plus", self.add_wanted.emit)
        self.add.setToolTip(self.tr("Add a player"))
        roster.changed.connect(self._tidy)

    def refresh(self) -> None:
        players, saved = self._choices.players, self._roster.people
        self._find_places(players)
        recent = saved if self._all_shown else saved[:MAX_PLAYERS]
        kept = [*recent, *(self._shown or ())]
        shown = [each for each in self._roster.by_name if each in kept or each.id in self._places]
        tiles: list[Tile] = [self._face(each.id, Player(each), players) for each in shown]
        tiles += [self.more] * (len(shown) < len(saved))
        tiles += [self._face(key, player, players) for key, player in self._others.items()]
        self.guest.setEnabled(len(players) < MAX_PLAYERS)
        self.guest.face = self._next_guest().person.face
        self.guest.setAccessibleDescription(animal_name(self.guest.face))
        self.guest.update()
        tiles += [self.guest, self.add]
        if shown != self._shown:
            self._shown, others = shown, [each.is_guest for each in self._others.values()]
            # A guest stands in for whoever leaves a game for two, and then needs a place.
            self.settle(len(tiles), len(tiles) - 2 - others[::-1].index(False), not any(others))
        self.show_only(tiles)
        # A new tile is last in the order of Tab. The first pass fetches it, the second sorts.
        order_tabs([self.add, *tiles[:-1]])
        order_tabs(tiles)

    def hideEvent(self, event: QHideEvent) -> None:
        self._tidy()

    def _tidy(self) -> None:
        """Until now, a guest or a robot who got up has kept their tile, so that no other moved."""
        self._others.clear()
        self._shown = None

    def _find_places(self, players: Sequence[Player]) -> None:
        self._places = {each.person.id: n for n, each in enumerate(players) if each.person.id}
        for place, player in enumerate(players):
            if player.is_guest:
                self._keep(player.person.face, Player.guest(player.person.face), place)
        robots = {n: replace(p, person=Person()) for n, p in enumerate(players) if not p.is_person}
        keys = [f"robot {number}" for number in range(MAX_PLAYERS)]
        homes = {}
        for place, robot in robots.items():  # Those who have a tile stay on it.
            if key := next((each for each in keys if self._others.get(each) == robot), None):
                homes[place] = key
                keys.remove(key)
        for place, robot in robots.items():
            self._keep(homes.get(place) or keys.pop(0), robot, place)
            self._last_robot = robot
        self._others.setdefault("robot 0", self._last_robot)
        for key, other in reversed([*self._others.items()]):
            if key in self._places or not other.is_guest:
                break
            del self._others[key]  # No face comes after this guest's, so none will move.

    def _keep(self, key: str, player: Player, place: int) -> None:
        self._others[key], self._places[key] = player, place

    def _empty(self, name: str, icon: str, run: Callable[[], object]) -> Tile:
        tile = Tile(self._styling, name, icon)
        tile.setParent(self)
        tile.hide()
        tile.clicked.connect(lambda: run())
        return tile

    def _face(self, key: str, player: Player, players: Sequence[Player]) -> FaceTile:
        """The tile for `key`, which shows `player` unless it has a place among the `players`."""
        if key not in self._faces:
            self._faces[key] = FaceTile(self._styling)
            self._faces[key].setParent(self)
            self._faces[key].clicked.connect(partial(self._toggle, key))
        tile, place = self._faces[key], self._places.get(key)
        table, at = ((player,), 0) if place is None else (players, place)
        colour = self._styling.theme.colour_of(table[at], at)
        tile.show_player(
            wording.names_of(table)[at], faces_of(table)[at], colour, place is not None
        )
        tile.setAccessibleDescription(self.tr("Guest") if player.is_guest else "")
        if not player.is_person:
            tile.setAccessibleName(self.tr("Computer: {name}").format(name=tile.name))
            tile.setToolTip(self.tr("Play against the computer"))
        room = len(players) < MAX_PLAYERS or (not player.is_guest and self._choices.has_room)
        tile.setEnabled(place is not None or room)
        return tile

    def _toggle(self, key: str) -> None:
        choices, place, other = self._choices, self._places.get(key), self._others.get(key)
        guest = other is not None and other.is_guest
        if place is not None and guest and len(choices.players) == 2:
            self.too_few.emit()
        elif place is not None:
            idle = (p for k, p in self._others.items() if p.is_guest and k not in self._places)
            choices.unseat(place, spare=next(idle, self._next_guest()))
        elif other is not None:
            (choices.add_guest if guest else choices.seat)(other)
        elif person := self._roster.get(key):
            choices.seat(Player(person))

    def _next_guest(self) -> Player:
        return next_guest([*self._choices.players, *self._others.values()], self._roster.people)

    def _add_guest(self) -> None:
        self._choices.add_guest(self._next_guest())

    def _show_all(self) -> None:
        self._all_shown = True
        self.refresh()
