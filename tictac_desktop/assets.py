"""Finds the icons, tables and other data that ship with the app."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a frozen build carries the folder inside the package; a checkout has it beside.
IN_CHECKOUT = not (_PACKAGE / "resources").is_dir()
_ROOT = (_PACKAGE.parent if IN_CHECKOUT else _PACKAGE) / "resources"


def resource(*parts: str) -> Path:
    """The path of a file or folder under resources/."""
    return _ROOT.joinpath(*parts)
