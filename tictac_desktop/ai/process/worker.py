"""The thinking process: takes jobs on standard input, and answers on standard output."""

import os
import signal
import sys
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Event, Thread

from tictac_desktop.ai.core.compiled import is_outdated
from tictac_desktop.ai.process.tasks import TASKS
from tictac_desktop.ai.process.wire import Answer, Done, Job, Unpacker, pack

if sys.platform == "win32":
    import msvcrt


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the app.
    if sys.platform == "win32":
        msvcrt.setmode(0, os.O_BINARY)
    else:
        os.nice(5)  # On a busy machine the window comes first.
    jobs: SimpleQueue[tuple[Job, Event]] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    with os.fdopen(1, "wb") as output:
        while True:
            job, hurry = jobs.get()
            if not jobs.empty():
                continue
            if is_outdated():  # The app gives the job to a new process, as after any other end.
                print("The search has been compiled since this process began.", file=sys.stderr)
                os._exit(0)
            answer = TASKS[job.task](*job.arguments, stop=hurry.is_set)
            for value in answer if isinstance(answer, Iterator) else [answer]:
                output.write(pack(Answer(job.number, value)))
                output.flush()
            output.write(pack(Done(job.number)))
            output.flush()


def _listen(jobs: SimpleQueue[tuple[Job, Event]]) -> None:
    unpacker, hurry = Unpacker(), Event()
    try:
        while piece := os.read(0, 65536):
            for message in unpacker.feed(piece):
                hurry.set()
                if isinstance(message, Job):
                    hurry = Event()
                    jobs.put((message, hurry))
    finally:
        # The pipe closes when the app ends, however it ends, so this process never outlives it.
        os._exit(0)
