"""Opens a game from a file or pasted text. The content decides the format, never the name."""

import os
import re
import stat
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError
from tictac_desktop.storage.formats import native, sgf
from tictac_desktop.storage.formats.clubs import c5, links, playok, psq, rif
from tictac_desktop.storage.formats.common.building import Opening, Records
from tictac_desktop.storage.formats.common.decoding import decode, encodable, encoding_of, tidy
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.common.limits import MAX_MEGABYTES, MEGABYTE, check_size
from tictac_desktop.storage.formats.renlib import library as renlib
from tictac_desktop.storage.formats.typed import move_text

# For the Open dialog, since such files are usually named so.
PATTERNS = ("*.tictac", "*.sgf", "*.psq", "*.txt", "*.pgn", "*.rif", "*.xml", "*.lib")

OnProgress = Callable[[float], None]


class Format(NamedTuple):
    sign: re.Pattern[str]  # What stands at the start of such a record, perhaps under a title.
    read: Callable[[str, Records], None]
    yields: bool = False  # To any other sign, wherever that stands.


def _read_native(text: str, records: Records) -> None:
    records.native = True
    records.collect([partial(native.read, text, records.notify, records.gauge)])


def _read_unmarked(text: str, records: Records) -> None:
    if not text.strip():
        raise RecordError(translate("Records", "it is empty"))
    if _CONTROL.search(text):
        raise RecordError(translate("Records", "it is not text, so it is not a game record"))
    move_text.read_bare(text, records)


_JSON = re.compile(r'^[^\S\n]*+\{\s*+(?:["\'}]|\w++\s*+:|\Z)|\{\s*+"\w++"\s*+:', re.M)
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19\x1c-\x1f]")
_LONGEST_PREAMBLE = 100_000

FORMATS = (
    Format(_JSON, _read_native),
    Format(sgf.OPENING, sgf.read),
    Format(psq.HEADER, psq.read),
    Format(playok.SIGN, playok.read),
    Format(rif.SIGN, rif.read),
    Format(c5.SIGN, c5.read),
    Format(links.SIGN, links.read, yields=True),
    Format(move_text.HEADER, move_text.read),
    Format(re.compile(r"\Z"), _read_unmarked, yields=True),
)


def read_file(
    path: str | os.PathLike[str], rules: Rules | None = None, progress: OnProgress | None = None
) -> Records:
    """The games in a file, at least one. Raises RecordError, or whatever `progress` raises.

    `rules` serve a bare move list only. `progress` is often given a fraction that rises to 1.
    """
    return _with_games(read_all(path, rules, progress))


def read_all(
    path: str | os.PathLike[str], rules: Rules | None = None, progress: OnProgress | None = None
) -> Records:
    """Like `read_file`, but raises only for a fault of the whole file, and not of its games."""
    path, records = Path(path), Records(rules, Gauge(progress))
    name = encodable(path.name or str(path))
    try:
        records.gauge.report(0)
        _read_data(_read_bytes(path), records)
    except RecordError as error:
        error.file = name
        raise
    for fault in records.faults.values():
        fault.file = name
    records.gauge.report(1)
    return records


def read_text(text: str, rules: Rules | None = None, progress: OnProgress | None = None) -> Records:
    """Like `read_file`, for pasted text."""
    check_size(len(text))
    records, text = Records(rules, Gauge(progress)), tidy(text)
    records.gauge.report(0)
    _format_of(text).read(text, records)
    records.gauge.report(1)
    return _with_games(records)


def read_opening(opening: Opening, progress: OnProgress | None = None) -> Records:
    """The whole game of one of the `openings` of a large library."""
    records = Records(gauge=Gauge(progress))
    records.collect([partial(opening.read, records)])
    return records


def _read_data(data: bytes, records: Records) -> None:
    if data.startswith(renlib.SIGN):  # The one format that is not text.
        renlib.read(data, records)
        return
    outline = data.decode("latin-1")  # Enough to see the syntax, which is ASCII.
    named = sgf.named_encoding(outline) if _format_of(outline).read is sgf.read else ""
    text = decode(data, records.notify, encoding_of(data, named))
    records.gauge.report(0)
    _format_of(text).read(text, records)


def _with_games(records: Records) -> Records:
    """Raise the first fault, unless other games would be lost with it."""
    if (faults := records.faults) and (len(records.items) == 1 or not records.games):
        raise faults[1]
    return records


def _format_of(text: str) -> Format:
    """The format whose sign comes first: a comment or a name may quote any of the others."""
    head = text.lstrip()[:_LONGEST_PREAMBLE]
    starts = {each: match.start() for each in FORMATS if (match := each.sign.search(head))}
    return min(starts, key=lambda each: (each.yields, starts[each]))


def _read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise RecordError(translate("Records", "it is a folder"))
        if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a device might never end.
            raise RecordError(translate("Records", "it is not an ordinary file"))
        with path.open("rb") as file:
            data = file.read(len(renlib.SIGN))
            limit = renlib.MAX_MEGABYTES if data == renlib.SIGN else MAX_MEGABYTES
            check_size(status.st_size, limit)
            data += file.read(limit * MEGABYTE)
    except RecordError:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise RecordError(translate("Records", "there is no such file")) from None
    except PermissionError:
        raise RecordError(translate("Records", "you do not have permission to read it")) from None
    except OSError as error:
        cause = translate("Records", "it cannot be read ({reason})")
        raise RecordError(cause.format(reason=error.strerror)) from None
    check_size(len(data), limit)
    return data
