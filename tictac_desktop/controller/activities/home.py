"""At Home nobody has the board, so no clock runs and no computer moves."""

from tictac_desktop.controller.activities.base import Activity, ActivityKind, Allowed
from tictac_desktop.engine import PRESETS, Game
from tictac_desktop.engine.match import Match

FIRST_ROOM = "play"


class HomeActivity(Activity):
    kind = ActivityKind.HOME

    def __init__(self) -> None:
        super().__init__(Game(PRESETS["3x3"], Match.of_guests(2)))
        self.room = FIRST_ROOM  # The page on show, which a lesson or a review comes back to.

    @property
    def allowed(self) -> Allowed:
        return Allowed.NOTHING
