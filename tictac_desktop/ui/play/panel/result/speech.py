"""What a robot has to say to those who played it."""

from tictac_desktop.controller.ladder import Ladder
from tictac_desktop.engine import Ending
from tictac_desktop.ui.kit import robot_lines
from tictac_desktop.ui.kit.faces import Avatar, Mood, faces_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space

_FACE, _GAP = 42, 10


class Speech(Part):
    def __init__(self, ladder: Ladder, styling: Styling) -> None:
        super().__init__()
        self._ladder, self._styling = ladder, styling
        self.face, self.line = Avatar(px(_FACE)), Label(quiet=True, wrap=True)
        self.line_up([self.face, self.line], _GAP)

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        game, result, mark = occasion.game, occasion.result, occasion.speaker
        if mark is None:
            self.line.setText("")
            return
        robot, place, drawn = game.player(mark), game.seats[mark], not result.winners
        beaten = self._ladder.beaten if occasion.climbing else not (drawn or mark in result.winners)
        said = robot_lines.farewell(robot.level or 1, beaten, drawn, result.reason is Ending.TIME)
        self.line.setText(self.tr("“{words}”").format(words=said))
        colour = self._styling.theme.colour_of(robot, place)
        self.face.show_face(faces_of(occasion.match.players)[place], Mood.GLAD, colour)

    def sizes(self, space: Space) -> list[Size]:
        if not self.line.text():
            return []
        height = max(px(_FACE), self.line.heightForWidth(space.inside - px(_FACE) - px(_GAP)))
        return [Size(Need.EARLY if space.roomy else Need.WELCOME, height)]
