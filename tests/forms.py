"""A test that takes a size runs small by default, and at full size under `-m long`."""

import pytest


def long(*values):
    """A case of `parametrize` that only the long run has."""
    return pytest.param(*values, marks=pytest.mark.long)


def short_and_long(name, short, full):
    return pytest.mark.parametrize(name, [short, long(full)])
