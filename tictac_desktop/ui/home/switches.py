"""Options that are worth a tick at Home. Loaded when the first of them applies."""

from dataclasses import replace

from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.places import EVEN_ROBOT
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.styling import Styling


class Switch(Button):
    def __init__(self, choices: HomeChoices, styling: Styling) -> None:
        super().__init__(styling, look=Look.FLAT, icon="square")
        self._choices = choices
        self.setFont(font_of(Type.STRONG))
        self.setCheckable(True)
        self.clicked.connect(self._turn)

    def refresh(self) -> None:
        self.setChecked(self._on())
        self.icon_name = "square-check" if self.isChecked() else "square"
        self.update()

    def _on(self) -> bool:
        raise NotImplementedError

    def _turn(self, on: bool) -> None:
        raise NotImplementedError


class QuickStart(Switch):
    def __init__(self, choices: HomeChoices, styling: Styling) -> None:
        super().__init__(choices, styling)
        self.setText(self.tr("Quick start"))
        self.setToolTip(self.tr("A third of the board is dealt, for a shorter game"))

    def _on(self) -> bool:
        return self._choices.even_start

    def _turn(self, on: bool) -> None:
        self._choices.change(even_start=on)


class MyLevel(Switch):
    """For the only robot at the table, who stays as it is when this is turned off."""

    def __init__(self, choices: HomeChoices, styling: Styling) -> None:
        super().__init__(choices, styling)
        self.setText(self.tr("My level"))
        self.setToolTip(self.tr("Picks the robot that should give you an even game"))

    def _on(self) -> bool:
        return any(each.adapts for each in self._choices.players)

    def _turn(self, on: bool) -> None:
        for place, player in enumerate(self._choices.players):
            if not player.is_person:
                self._choices.reseat(place, EVEN_ROBOT if on else replace(player, adapts=False))
