"""Finds the icons, tables and other data that ship with the app."""

import json
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a frozen build carries the folder inside the package; a checkout has it beside.
IN_CHECKOUT = not (_PACKAGE / "resources").is_dir()
_ROOT = (_PACKAGE.parent if IN_CHECKOUT else _PACKAGE) / "resources"
GUIDE = _PACKAGE.parent / "docs" / "guide" if IN_CHECKOUT else _PACKAGE / "guide"


def resource(*parts: str) -> Path:
    """The path of a file or folder under resources/."""
    return _ROOT.joinpath(*parts)


def read_table(path: Path, version: int) -> Any:
    """A JSON file that one of our tools wrote, which must be of the `version` that is expected."""
    document = json.loads(path.read_text(encoding="utf-8"))
    if document["version"] != version:
        raise ValueError(f"{path} has version {document['version']}, not {version}")
    return document
