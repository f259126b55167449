"""The `.tictac` format: readable JSON with everything that a `Game` holds."""

from tictac_desktop.storage.formats.native.record import VERSION, dumps, has_ids, loads, read

__all__ = ["VERSION", "dumps", "has_ids", "loads", "read"]
