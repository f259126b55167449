"""The rows of chips behind Options. A row that does not apply is not there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from tictac_desktop.ai.ratings import ladder, rung_of
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.places import EVEN_ROBOT, FIRST_ROBOT
from tictac_desktop.controller.suitability import engines_play, for_players
from tictac_desktop.engine import MAX_SIDE, MIN_SIDE, Player, Rules
from tictac_desktop.engine.match import MAX_GOAL, Rotation
from tictac_desktop.engine.rules import VARIANTS, Feature
from tictac_desktop.ui.home import meanings
from tictac_desktop.ui.home.clock_row import ClockRow
from tictac_desktop.ui.home.robot_row import EVEN, RobotRow
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.fields import number_field
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling

MOST_COMPUTERS = 3
_EMPTY, _EVEN, _SWAP2 = "empty", "even", "swap2"


class Options(QWidget):
    """Each row is made when it first applies."""

    def __init__(self, choices: HomeChoices, styling: Styling, custom: bool) -> None:
        """`custom` says that the fields for any rules are on show, and need no chips."""
        super().__init__()
        self._choices, self._styling, self._custom = choices, styling, custom
        self.rows: dict[str, ChipRow[Any]] = {}
        self._labels: dict[str, Label] = {}
        self.meanings: dict[str, Label] = {}
        self._makers: dict[str, Callable[[], ChipRow[Any]]] = {  # From the top down.
            **{f"level {n}": partial(self._level_row, n) for n in range(MOST_COMPUTERS)},
            "stars": partial(self._chips, self.tr("Strength"), [], self._set_stars),
            "size": partial(self._chips, self.tr("Board"), [], self._set_board),
            "board": self._board_row,
            "variant": self._variant_row,
            "seats": self._seats_row,
            "turns": self._turns_row,
            "goal": self._goal_row,
            "starter": partial(
                self._chips, self.tr("Who starts"), [], partial(self._store, "starter")
            ),
            "start": partial(self._chips, self.tr("Opening"), [], self._set_start),
            "clock": partial(ClockRow, styling, partial(self._store, "clock")),
        }
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(px(2 * GAP))
        self._grid.setVerticalSpacing(px(3))
        self._grid.setColumnStretch(1, 1)
        for name in ("goal", "start", "clock"):  # These nearly always apply.
            self._row(name)

    @property
    def controls(self) -> list[QWidget]:
        """In the order that they are read."""
        controls: list[QWidget] = []
        for name in self._makers:
            controls += [self.another] if name == "stars" and "level 0" in self.rows else []
            controls += self.rows[name].controls if name in self.rows else []
        return controls

    def refresh(self) -> None:
        settings, people, custom = self._choices.settings, self._choices.players, self._custom
        rules, sized = settings.rules, ui_of(settings.rules).sized_at_home
        if boards := [] if custom else ui_of(rules).boards(rules):
            self._row("size").offer([(each, wording.board_size(each)) for each in boards])
        self._show("size", Rules(rules.columns, rules.rows, rules.target), bool(boards))
        self._show("board", (rules.columns, rules.rows), sized and not custom)
        if "board" in self.rows and self.rows["board"].fields:
            _fill(self.columns, rules.columns)
            _fill(self.board_rows, rules.rows)
        self._show("variant", rules.variant, self._choices.club_game and not custom)
        seats = rules.has(Feature.THREE_PLAYERS) and (sized or len(people) > 2)
        self._show("seats", rules.players, seats and not custom)
        queue = len(people) > rules.players
        self._show("turns", settings.rotation, queue, meanings.of_turns(settings.rotation))
        self._show_computers()
        self._show("goal", settings.goal, meaning=meanings.of_goal(settings.goal, queue))
        if self.rows["goal"].fields and settings.goal:
            _fill(self.wins, settings.goal)
        self._row("starter").offer(list(enumerate(wording.names_of(people))))
        self._show("starter", self._choices.starter, self._choices.continued is None)
        quick = ui_of(rules).deals_for_speed(rules)
        dealt = self.tr("Quick start") if quick else self.tr("Even start")
        starts = [(_EMPTY, self.tr("Empty board")), (_EVEN, dealt)]
        self._row("start").offer(starts + [(_SWAP2, "Swap2")] * self._choices.club_game)
        start = _SWAP2 if self._choices.swap2 else _EVEN if self._choices.even_start else _EMPTY
        self._show(
            "start", start, rules.has(Feature.EVEN_START), meanings.of_opening(self._choices)
        )
        self._show("clock", settings.clock, meaning=meanings.of_clock(settings.clock))

    def _show_computers(self) -> None:
        people = self._choices.players
        robots = [each for each in people if not each.is_person]
        computers = [EVEN if each.adapts else each.engine or each.level for each in robots]
        settings = self._choices.settings
        engines = list(settings.engines) if engines_play(settings.rules) else []
        for number in range(MOST_COMPUTERS):
            if number < len(computers):
                cast(RobotRow, self._row(f"level {number}")).offer_with(engines)
                meaning = "" if number else meanings.of_robots(self._choices)
                self._show(f"level {number}", computers[number], meaning=meaning)
            else:
                self._show(f"level {number}", None, applies=False)
        level = robots[0].level if len(robots) == 1 and not robots[0].adapts else None
        strengths = [rung.stars for rung in ladder(settings.rules) if rung.level == level]
        if level and len(strengths) > 1:
            names = [(stars, wording.sentence(wording.stars_name(stars))) for stars in strengths]
            self._row("stars").offer(names)
            self._show("stars", rung_of(settings.rules, level, robots[0].stars).stars)
        else:
            self._show("stars", None, applies=False)
        if "level 0" in self.rows:
            self.another.setVisible(bool(computers))
            self.another.setEnabled(len(computers) < MOST_COMPUTERS and self._choices.has_room)

    def _board_row(self) -> ChipRow[Any]:
        sizes = [((side, side), f"{side}×{side}") for side in (3, 4, 5, 6)]
        other = self.tr("Other…")
        return self._chips(self.tr("Board"), sizes, self._resize, other, self._board_fields)

    def _board_fields(self) -> list[QWidget]:
        rules = self._choices.settings.rules
        self.columns = number_field(self.tr("Columns"), MIN_SIDE, MAX_SIDE)
        self.board_rows = number_field(self.tr("Rows"), MIN_SIDE, MAX_SIDE)
        for field, value in ((self.columns, rules.columns), (self.board_rows, rules.rows)):
            field.setValue(value)
            field.valueChanged.connect(self._resize_as_typed)
        return [self.columns, Label("×"), self.board_rows]

    def _variant_row(self) -> ChipRow[Any]:
        variants = [(each, wording.variant_name(each)) for each in VARIANTS]
        return self._chips(self.tr("Rules"), variants, self._set_variant)

    def _seats_row(self) -> ChipRow[Any]:
        counts = [(2, self.tr("Two at a time")), (3, self.tr("Three at once"))]
        return self._chips(self.tr("Players"), counts, self._seat)

    def _turns_row(self) -> ChipRow[Any]:
        rotations = [
            (Rotation.WINNER_STAYS, self.tr("Winner stays on")),
            (Rotation.EVERYONE, self.tr("Everyone plays everyone")),
        ]
        return self._chips(self.tr("Turns"), rotations, partial(self._store, "rotation"))

    def _level_row(self, number: int) -> ChipRow[Any]:
        name = (self.tr("Robot"), self.tr("Second"), self.tr("Third"))[number]
        row = RobotRow(self._styling, name, partial(self._set_level, number))
        if number == 0:
            self.another = Button(self._styling, self.tr("Add another robot"), Look.FLAT, "plus")
            self.another.setAutoDefault(False)
            self.another.clicked.connect(self._add_computer)
            self._grid.addWidget(
                self.another, 3 * MOST_COMPUTERS - 1, 1, Qt.AlignmentFlag.AlignLeft
            )
        return row

    def _goal_fields(self) -> list[QWidget]:
        self.wins = number_field(self.tr("Wins that take the match"), 1, MAX_GOAL)
        self.wins.setValue(self._choices.settings.goal or 10)
        self.wins.valueChanged.connect(self._set_goal_as_typed)
        return [self.wins]

    def _goal_row(self) -> ChipRow[Any]:
        goals: list[tuple[int | None, str]] = [(None, self.tr("No limit"))]
        goals += [(wins, self.tr("First to {wins}").format(wins=wins)) for wins in (2, 3, 5)]
        choose = partial(self._store, "goal")
        row = self._chips(self.tr("Match"), goals, choose, self.tr("Other…"), self._goal_fields)
        row.other_chosen.connect(self._set_goal_as_typed)
        return row

    def _chips(self, name: str, *arguments: Any) -> ChipRow[Any]:
        return ChipRow[Any](self._styling, name, *arguments)

    def _row(self, name: str) -> ChipRow[Any]:
        if name not in self.rows:
            row = self.rows[name] = self._makers[name]()
            label = self._labels[name] = Label(row.accessibleName(), Type.NAME)
            label.setFixedHeight(px(34))
            meaning = self.meanings[name] = Label(kind=Type.SMALL, quiet=True, wrap=True)
            place = 3 * list(self._makers).index(name)
            self._grid.addWidget(label, place, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(row, place, 1)
            self._grid.addWidget(meaning, place + 1, 1)
        return self.rows[name]

    def _show(self, name: str, value: object, applies: bool = True, meaning: str = "") -> None:
        if applies:
            self._row(name).show_value(value)
        if name in self.rows:
            self.rows[name].setVisible(applies)
            self.rows[name].setAccessibleDescription(meaning)
            self._labels[name].setVisible(applies)
            self.meanings[name].setText(meaning)
            self.meanings[name].setVisible(applies and bool(meaning))
            self._grid.setRowMinimumHeight(3 * list(self._makers).index(name) + 2, px(8) * applies)

    def _store(self, name: str, value: object) -> None:
        self._choices.change(**{name: value})

    def _set_board(self, board: Rules) -> None:
        rules = self._choices.settings.rules
        if (board.columns, board.rows) != (rules.columns, rules.rows):
            self._store("rules", for_players(board, rules.players))

    def _resize(self, size: tuple[int, int]) -> None:
        self._store("rules", replace(self._choices.settings.rules, columns=size[0], rows=size[1]))

    def _resize_as_typed(self) -> None:
        self._resize((self.columns.value(), self.board_rows.value()))

    def _set_goal_as_typed(self) -> None:
        self._store("goal", self.wins.value())

    def _set_variant(self, variant: str) -> None:
        self._store("rules", replace(self._choices.settings.rules, variant=variant))

    def _set_start(self, start: str) -> None:
        self._choices.change(even_start=start == _EVEN, swap2=start == _SWAP2)

    def _seat(self, players: int) -> None:
        self._store("rules", for_players(self._choices.settings.rules, players))

    def _set_level(self, number: int, level: int | str) -> None:
        places = [place for place, each in enumerate(self._choices.players) if not each.is_person]
        player = Player(level=level) if isinstance(level, int) else Player(engine=level)
        self._choices.reseat(places[number], EVEN_ROBOT if level == EVEN else player)

    def _set_stars(self, stars: int) -> None:
        place, robot = next(
            pair for pair in enumerate(self._choices.players) if not pair[1].is_person
        )
        self._choices.reseat(place, replace(robot, stars=stars))

    def _add_computer(self) -> None:
        self._choices.seat(FIRST_ROBOT)


def _fill(field: QSpinBox, value: int) -> None:
    with QSignalBlocker(field):
        field.setValue(value)
