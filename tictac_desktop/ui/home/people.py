"""Who is playing: a face for each saved person, guest and robot, and places for more."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from tictac_desktop.controller.home_choices import FIRST_ROBOT, HomeChoices
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine import Player
from tictac_desktop.engine.match import MAX_PLAYERS
from tictac_desktop.ui.home.tiles import FaceTile, Shelf, Tile
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.faces import faces_of
from tictac_desktop.ui.kit.styling import Styling


class People(Shelf):
    add_wanted = Signal()
    too_few = Signal()  # A click would have left someone to play alone.

    def __init__(self, choices: HomeChoices, roster: Roster, styling: Styling) -> None:
        super().__init__()
        self._choices, self._roster, self._styling = choices, roster, styling
        self._all_shown = False
        self._faces: dict[str, FaceTile] = {}
        self._places: dict[str, int] = {}  # At the table, of those faces that have one.
        self.more = self._empty(self.tr("More…"), "ellipsis", self._show_all)
        self.guest = self._empty(self.tr("Guest"), "user-round-plus", choices.add_guest)
        self.guest.setToolTip(self.tr("One more player, with no name needed"))
        self.add = self._empty(self.tr("Add"), "plus", self.add_wanted.emit)
        self.add.setToolTip(self.tr("Add a player"))

    def refresh(self) -> None:
        people, saved = self._choices.people, self._roster.people
        seated = {each.person.id: place for place, each in enumerate(people) if each.person.id}
        recent = saved if self._all_shown else saved[:MAX_PLAYERS]
        shown = [each for each in self._roster.by_name if each in recent or each.id in seated]
        guests = [n for n, each in enumerate(people) if each.is_person and not each.person.id]
        robots = [n for n, each in enumerate(people) if not each.is_person]
        self._places = (
            seated
            | {f"guest {number}": place for number, place in enumerate(guests)}
            | {f"robot {number}": place for number, place in enumerate(robots)}
        )
        tiles: list[Tile] = [self._face(each.id, Player(each)) for each in shown]
        tiles += [self.more] * (len(shown) < len(saved))
        tiles += [self._face(f"guest {number}", Player()) for number in range(len(guests))]
        for number in range(max(1, len(robots))):
            tiles.append(robot := self._face(f"robot {number}", FIRST_ROBOT))
            robot.setAccessibleName(self.tr("Computer: {name}").format(name=robot.name))
            robot.setToolTip(self.tr("Play against the computer"))
        self.guest.setEnabled(len(people) < MAX_PLAYERS)
        tiles += [self.guest, self.add]
        self.show_only(tiles)
        # A new tile is last in the order of Tab. The first pass fetches it, the second sorts.
        order_tabs([self.add, *tiles[:-1]])
        order_tabs(tiles)

    def _empty(self, name: str, icon: str, run: Callable[[], object]) -> Tile:
        tile = Tile(self._styling, name, icon)
        tile.setParent(self)
        tile.hide()
        tile.clicked.connect(lambda: run())
        return tile

    def _face(self, key: str, player: Player) -> FaceTile:
        """The tile for `key`, which shows `player` unless it has a place at the table."""
        if key not in self._faces:
            self._faces[key] = FaceTile(self._styling)
            self._faces[key].setParent(self)
            self._faces[key].clicked.connect(partial(self._toggle, key))
        tile, place = self._faces[key], self._places.get(key)
        table, at = ((player,), 0) if place is None else (self._choices.people, place)
        colour = self._styling.theme.colour_of(table[at], at)
        tile.show_player(
            wording.names_of(table)[at], faces_of(table)[at], colour, place is not None
        )
        tile.setEnabled(place is not None or self._choices.has_room)
        return tile

    def _toggle(self, key: str) -> None:
        before = self._choices.people
        if key in self._places:
            self._choices.unseat(self._places[key])
        else:
            person = self._roster.get(key)
            self._choices.seat(Player(person) if person else FIRST_ROBOT)
        if self._choices.people == before:
            self.too_few.emit()

    def _show_all(self) -> None:
        self._all_shown = True
        self.refresh()
