"""The command line."""

import argparse
from pathlib import Path

from tictac_desktop import __version__
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.kinds import KINDS


def parse(argv: list[str] | None) -> argparse.Namespace:
    others = ", ".join(kind.name for kind in list(KINDS.values())[1:])
    parser = argparse.ArgumentParser(
        prog="tictac-desktop",
        description=f"Classic tic-tac-toe and {others}, for two or three players.",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game to open")
    start.add_argument(
        "--game",
        choices=PRESETS,
        type=str.lower,
        metavar="PRESET",
        help="start a game between people at once: %(choices)s",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    # How the app starts its own thinking process, in a frozen build too.
    parser.add_argument("--think", action="store_true", help=argparse.SUPPRESS)
    return parser.parse_args(argv)
