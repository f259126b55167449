"""Which game is played: its kind, and its numbers."""

from dataclasses import asdict, dataclass
from typing import Any

from tictac_desktop.engine.kinds import KINDS
from tictac_desktop.engine.kinds.base import Feature, Kind
from tictac_desktop.engine.kinds.classic import Classic
from tictac_desktop.engine.kinds.line_choice import LineChoice
from tictac_desktop.engine.shape import DIRECTIONS, EXACT, FIVE, FREESTYLE, RENJU, Shape

__all__ = [
    "DIRECTIONS",
    "EXACT",
    "FIVE",
    "FREESTYLE",
    "KIND_FLAG",
    "MAX_SIDE",
    "MIN_SIDE",
    "MIN_TARGET",
    "PRESETS",
    "RENJU",
    "VARIANTS",
    "Feature",
    "Rules",
    "kind_of",
    "usual_rules",
]

MIN_SIDE = 3
MAX_SIDE = 26  # One letter a column.
MIN_TARGET = 3
VARIANTS = (FREESTYLE, EXACT, RENJU)
KIND_FLAG = "line_choice"  # How files tell the first two kinds apart.

_NOT_GIVEN: Any = object()


@dataclass(frozen=True, slots=True, init=False)
class Rules(Shape):
    """Which game is played. Raises ValueError if a value is out of range.

    `line_choice` overrides `kind`, so that `dataclasses.replace` can change either.
    """

    kind: str = Classic.id

    def __init__(
        self,
        columns: int,
        rows: int,
        target: int,
        players: int = 2,
        line_choice: bool = _NOT_GIVEN,
        variant: str = FREESTYLE,
        *,
        kind: str = Classic.id,
    ) -> None:
        if line_choice is True:
            kind = LineChoice.id
        elif line_choice is False:
            kind = Classic.id if kind == LineChoice.id else kind
        elif line_choice is not _NOT_GIVEN:
            raise ValueError(f"line_choice must be True or False, not {line_choice!r}")
        Shape.__init__(self, columns, rows, target, players, variant)
        object.__setattr__(self, "kind", kind)
        self._check()

    def _check(self) -> None:
        _require("columns", self.columns, MIN_SIDE, MAX_SIDE)
        _require("rows", self.rows, MIN_SIDE, MAX_SIDE)
        _require("target", self.target, MIN_TARGET, max(self.columns, self.rows))
        _require("players", self.players, 2, 3)
        if not isinstance(self.kind, str) or self.kind not in KINDS:
            raise ValueError(f"kind must be one of {tuple(KINDS)}, not {self.kind!r}")
        if self.variant not in VARIANTS:
            raise ValueError(f"variant must be one of {VARIANTS}, not {self.variant!r}")
        if self.variant != FREESTYLE and not self.five_in_a_row:
            raise ValueError(f"{self.variant} needs two-player Classic with a target of five")
        kind = kind_of(self)
        if self.players == 3 and not self.has(Feature.THREE_PLAYERS):
            raise ValueError(f"{kind.name} is for two players")
        boards = [(each.columns, each.rows, each.target) for each in kind.presets.values()]
        if (self.columns, self.rows, self.target) not in boards and not self.has(Feature.ANY_BOARD):
            raise ValueError(f"the columns, rows and target of {kind.name} must be in {boards}")

    @property
    def line_choice(self) -> bool:
        return self.kind == LineChoice.id

    @property
    def five_in_a_row(self) -> bool:
        """Whether this is two-player Classic with a target of five, the game that has variants."""
        return self.target == FIVE and self.players == 2 and self.has(Feature.CLUB_RULES)

    @property
    def moves_a_turn(self) -> int:
        """How many moves a player makes before the next one does."""
        return len(kind_of(self).turn)

    def has(self, feature: Feature) -> bool:
        return feature in kind_of(self).features

    def stored(self) -> dict[str, Any]:
        """The arguments that make these rules, as files hold them.

        The history finds a game's rules by this text, so neither keys nor order may change.
        """
        numbers = {key: getattr(self, key) for key in ("columns", "rows", "target", "players")}
        later = {} if self.kind in (Classic.id, LineChoice.id) else {"kind": self.kind}
        return {**numbers, KIND_FLAG: self.line_choice, "variant": self.variant, **later}


def kind_of(rules: Rules) -> Kind:
    return KINDS[rules.kind]


def usual_rules() -> list[Rules]:
    """The first preset of each kind."""
    firsts = ((kind, next(iter(kind.presets.values()))) for kind in KINDS.values())
    return [Rules(**asdict(shape), kind=kind.id) for kind, shape in firsts]


def _require(name: str, value: int, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")


PRESETS = {
    name: Rules(**asdict(shape), kind=kind.id)
    for kind in KINDS.values()
    for name, shape in kind.presets.items()
}
