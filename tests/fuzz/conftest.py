import random

import pytest

MUTANTS = 70  # Fewer would not reach the variety of faults that the tests insist on.


def _sources(request, count):
    """A source of chance for each mutant, which depends on nothing but the test and `--seed`."""
    seed = request.config.getoption("--seed")
    return (random.Random(f"{request.node.name} {seed} {number}") for number in range(count))


@pytest.fixture
def rounds(request):
    return _sources(request, request.config.getoption("--mutants") or MUTANTS)


@pytest.fixture
def slow_rounds(request, number_of_mutants):
    """With a short and a long form, for mutants that each take a database, search or process."""
    return _sources(request, number_of_mutants)
