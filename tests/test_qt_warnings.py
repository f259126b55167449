"""Which of Qt's warnings may pass. Any other fails its test."""

import pytest
from PySide6.QtCore import qWarning

# As Qt words it on macOS.
ALIASES = (
    "Populating font family aliases took 54 ms. Replace uses of missing font family "
    '"{}" with one that exists to avoid this cost. '
)


@pytest.mark.qt_log_level_fail("NO")
@pytest.mark.parametrize(
    ("family", "passes"), [("Sans Serif", True), ("monospace", True), ("Comic Sans", False)]
)
def test_only_the_offscreen_platforms_own_fonts_may_be_missing(qtlog, family, passes):
    qWarning(ALIASES.format(family))
    assert [record.ignored for record in qtlog.records] == [passes]
