"""How large a record may be. Both limits are far above real use."""

from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MOVES = 100_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        cause = translate("Records", "it is larger than the limit of {limit} MB")
        raise RecordError(cause.format(limit=MAX_MEGABYTES))


def check_moves(count: int) -> None:
    if count > MAX_MOVES:
        cause = translate("Records", "it has more than the limit of {limit} moves")
        raise RecordError(cause.format(limit=f"{MAX_MOVES:,}"))
