"""Smart Game Format."""

from tictac_desktop.storage.formats.sgf.record import dumps, read
from tictac_desktop.storage.formats.sgf.syntax import OPENING, named_encoding

__all__ = ["OPENING", "dumps", "named_encoding", "read"]
