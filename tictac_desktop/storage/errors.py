"""Why a game could not be read, written or kept, in words for the player."""

import errno
from collections.abc import Callable

from tictac_desktop.engine import Game, Rules
from tictac_desktop.language import translate

# Finding a line number takes a pass over the text, so a place is worked out only when needed.
Place = Callable[[], str]
Notify = Callable[[str], None]


class RecordError(ValueError):
    """A record that cannot be read, or a game that does not fit a format.

    `str()` is a sentence made of `file`, `place` and `cause`; the first two may be empty, and
    whoever knows the file's name fills it in. `partial` is what could be kept, such as the moves
    before an illegal one.
    """

    def __init__(self, cause: str, place: str = "", partial: Game | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place
        self.partial = partial
        self.file = ""
        self.notices: list[str] = []  # What else the reader had to say by then.

    def __str__(self) -> str:
        if self.file and self.place:
            text = translate("Records", "{file}, {place}: {cause}.")
        elif self.file:
            text = translate("Records", "{file}: {cause}.")
        elif self.place:
            text = translate("Records", "{place}: {cause}.")
        else:
            text = translate("Records", "{cause}.")
        text = text.format(file=self.file, place=self.place, cause=self.cause)
        return text if self.file else text[:1].upper() + text[1:]


class NewerVersion(RecordError):
    """A file from a later version of the app. It must not be overwritten."""


class NeedsRules(RecordError):
    """A bare move list that came with no rules, or that does not fit those given.

    `fits(rules)` says whether every move is legal under `rules`. `suggestion` is a rule set that
    fits, or failing that the one that goes furthest.
    """

    def __init__(
        self,
        cause: str,
        place: str = "",
        partial: Game | None = None,
        *,
        fits: Callable[[Rules], bool] = lambda rules: False,
        suggestion: Rules | None = None,
    ) -> None:
        super().__init__(cause, place, partial)
        self.fits = fits
        self.suggestion = suggestion


class HistoryError(Exception):
    """The history cannot be read or written just now; `str()` says why."""


def ignore(notice: str) -> None:
    """A `Notify` for when nobody is there to tell."""


def system_cause(error: OSError) -> str:
    """What the system refused, in the player's language where it is one of the usual things."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return translate("Records", "the disk is full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return translate("Records", "access is not allowed")
    return error.strerror or str(error)


def at_line(number: int) -> str:
    """A `place` for a line of text, counted from 1."""
    return translate("Records", "line {number}").format(number=number)


def at_offset(text: str, offset: int) -> str:
    """A `place` for the line of `text` that holds `offset`."""
    return at_line(text.count("\n", 0, offset) + 1)


def at_key(name: str) -> Place:
    """A `place` for a value in JSON, such as `players.1.name`."""
    return lambda: translate("Records", "at “{name}”").format(name=excerpt(name, 40))


def ends_early(place: str) -> RecordError:
    return RecordError(translate("Records", "the file ends early"), place)


def not_read(text: str) -> str:
    """A notice about text that might have been meant as moves."""
    return translate("Records", "“{text}” was not read as moves.").format(text=excerpt(text, 40))


def excerpt(text: str, length: int = 24) -> str:
    """A piece of a file that is short and plain enough to quote in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:length]).strip()
    return shown + "…" if len(text) > length else shown
