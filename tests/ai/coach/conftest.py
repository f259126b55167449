import pytest


@pytest.fixture(autouse=True)
def _on_any_machine(steady_clock):
    """Seconds are amounts of work here, so a slow or busy machine finds the same."""
