import random

import pytest


@pytest.fixture
def rounds(request):
    """A source of chance for each mutant, which depends on nothing but the test and `--seed`."""
    seed, count = map(request.config.getoption, ("--seed", "--mutants"))
    return (random.Random(f"{request.node.name} {seed} {number}") for number in range(count))
