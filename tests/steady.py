"""A clock for the searches that runs by their work, so that every machine gets the same answers.

A search asks its budget at intervals that start short and grow by a sixteenth (see `Meter`).
This clock charges each question what that interval takes on a usual machine.
Run as a module, this is the thinking process under that clock, at the given haste.
"""

import sys

from tictac_desktop.ai.core.limits import Budget

SHORTEST, LONGEST, GROWTH = 2e-6, 1e-3, 17 / 16


class WorkClock:
    def __init__(self, haste=1):
        self._haste = haste  # The searches get this many times less work done.
        self.now, self._interval = 0.0, SHORTEST
        self._asker, self._depth = None, 0

    def install(self, replace=setattr):
        """On every `Budget`. A monkeypatch's `setattr` makes that last for one test."""
        start, ask = Budget.__init__, Budget.expired

        def init(budget, seconds, stop=None, clock=None):
            start(budget, seconds, stop, lambda: self.now)

        def expired(budget):
            if not self._depth:  # Otherwise it is asked by one of its own shares.
                self._charge(budget)
            self._depth += 1
            try:
                return ask(budget)
            finally:
                self._depth -= 1

        replace(Budget, "__init__", init)
        replace(Budget, "expired", expired)

    def _charge(self, budget):
        again = budget is self._asker
        self._interval = min(self._interval * GROWTH, LONGEST) if again else SHORTEST
        self._asker = budget
        self.now += self._interval * self._haste


if __name__ == "__main__":
    from tictac_desktop.ai.process.worker import main

    WorkClock(haste=float(sys.argv[1])).install()
    sys.exit(main())
