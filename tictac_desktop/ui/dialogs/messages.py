"""Short messages and questions. Their text is always plain, since it may quote a name or a file."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.faces import Mood

if TYPE_CHECKING:
    from tictac_desktop.ui.dialogs.message_box import MessageBox

Act = Callable[[], object]


def tell(parent: QWidget | None, text: str) -> "MessageBox":
    """Say what went wrong, or cannot be done."""
    box = _box(parent, text, Mood.SAD)
    box.add_way_out(translate("Dialog", "OK"))
    box.open()
    return box


def ask(
    parent: QWidget,
    question: str,
    yes: str,
    on_yes: Act,
    other: tuple[str, Act] | None = None,
    no: str = "",
) -> None:
    """Offer `yes`, any `other` answer, and `no` or else Cancel.

    The last is the default, so a stray Enter destroys nothing.
    """
    box = _box(parent, question, Mood.THINKING)
    box.add_answer(yes, on_yes)
    if other is not None:
        box.add_answer(*other)
    box.add_way_out(no or translate("Dialog", "Cancel"))
    box.open()


def _box(parent: QWidget | None, text: str, mood: Mood) -> "MessageBox":
    from tictac_desktop.ui.dialogs.message_box import MessageBox

    return MessageBox(parent, text, mood)
