"""Computer players. Scripts may rely on the names in `__all__`.

A name is imported when it is first used, and loads no search until it is called. Nothing inside
this package imports from here.
"""

from typing import TYPE_CHECKING

# At once, since it decides which form of the search is imported.
from tictac_desktop.ai.core.compiled import is_compiled
from tictac_desktop.ai.loading import load

if TYPE_CHECKING:
    from tictac_desktop.ai.arguments import LEVELS
    from tictac_desktop.ai.coach.interface import best_line, key_moments, review_game
    from tictac_desktop.ai.core.proofs import Solution
    from tictac_desktop.ai.deals import starter_wins
    from tictac_desktop.ai.interface import assess, choose_move, even_start, solve
    from tictac_desktop.ai.ratings import Rung, borrowed_from, even_rung, ladder, rung_of

__all__ = [
    "LEVELS",
    "Rung",
    "Solution",
    "assess",
    "best_line",
    "borrowed_from",
    "choose_move",
    "even_rung",
    "even_start",
    "is_compiled",
    "key_moments",
    "ladder",
    "review_game",
    "rung_of",
    "solve",
    "starter_wins",
]
_MODULES = {
    "LEVELS": "arguments",
    "Solution": "core.proofs",
    **dict.fromkeys(("best_line", "key_moments", "review_game"), "coach.interface"),
    "starter_wins": "deals",
    **dict.fromkeys(("Rung", "borrowed_from", "even_rung", "ladder", "rung_of"), "ratings"),
}

if not TYPE_CHECKING:  # Or a misspelt name would pass the type check.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(load(_MODULES.get(name, "interface")), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
