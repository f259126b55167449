"""What the prompt shows, and what a panel needs in order to speak through it."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.faces import Mood


class Offer(NamedTuple):
    """A button: the name of its Command, and its label here.

    Without a label it is only what Enter does, because a panel shows the button.
    """

    command: str
    label: str
    icon: str = ""
    waiting: bool = False  # It has nothing to act on yet, and a click on it says so.


class Tone(Enum):
    PLAIN = auto()
    LOOK_HERE = auto()  # Someone must do what they may not expect to.
    HURRY = auto()  # Their time is nearly up.
    WIN = auto()
    TRIUMPH = auto()  # A match is won.


class Lead(NamedTuple):
    """Why a game ended, in a few words. `Status.detail` has the rest."""

    headline: str
    mark: int | None  # Of whoever has the face.
    face: str
    mood: Mood
    spoken: str = ""  # What the board shows, for a screen reader.


class Status(NamedTuple):
    mark: int | None  # Whose colour the words have. Without a face, this mark stands beside them.
    title: str
    detail: str = ""
    button: Offer | None = None  # What Enter does, too.
    other: Offer | None = None
    tone: Tone = Tone.PLAIN
    third: Offer | None = None
    face: str = ""  # Of whoever must act, or of a coach who speaks.
    mood: Mood = Mood.CALM
    lead: Lead | None = None

    @property
    def full_detail(self) -> str:
        return f"{self.lead.headline}. {self.detail}" if self.lead else self.detail

    def beside_result(self) -> "Status":
        """While the result card says who won and offers the way on, the prompt says only why."""
        plain = self._replace(button=None, other=None, tone=Tone.PLAIN, lead=None)
        if (lead := self.lead) is None:
            return plain._replace(title="" if self.detail else self.title)
        return plain._replace(mark=lead.mark, title=lead.headline, face=lead.face, mood=lead.mood)


class Guide(QWidget):
    """A panel that stands beside the board for something other than the match."""

    def refresh(self) -> None:
        raise NotImplementedError

    def status(self, usual: Status) -> Status:
        """What the prompt should say, given what it would say in any game."""
        raise NotImplementedError

    def edit_comment(self) -> None:
        """Give the keyboard to the comment, if the panel has one."""
