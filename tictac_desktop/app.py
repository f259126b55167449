"""Start-up, in its order. Qt is imported late, so that its absence can be explained."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tictac_desktop import failure, system
from tictac_desktop.start import bytecode, enums, pyside


@failure.shown
def main(argv: list[str] | None = None) -> int:
    with ExitStack() as starting:
        starting.enter_context(_no_collecting())
        starting.enter_context(bytecode.of_modules())
        starting.enter_context(bytecode.of_strings())
        from tictac_desktop.start.arguments import parse

        arguments = parse(argv)
        if arguments.think:
            starting.close()
            from tictac_desktop.ai.process import worker

            return worker.main()
        if problem := system.display_problem():
            print(problem, file=sys.stderr)
            return 1
        starting.enter_context(enums.quick())
        try:
            pyside.load()
            from tictac_desktop.start import libraries

            with libraries.loading():
                from tictac_desktop.start import running
        except ImportError as error:
            print(system.library_problem(error), file=sys.stderr)
            return 1
        return running.run(arguments.file, arguments.game, shown=starting.close)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Start-up makes many objects and no garbage, so looking for any only slows it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
