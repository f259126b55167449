"""The eight colours of saved players can be read, and told apart, by everyone."""

from itertools import combinations

import numpy as np
import pytest

from tictac_desktop.engine.players import COLOURS
from tictac_desktop.ui.kit.colours import contrast
from tictac_desktop.ui.kit.theme import THEMES

# On linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009.
SIGHTS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ_OVER_WHITE = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]]


def lab(colour, sight):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = TO_XYZ_OVER_WHITE @ np.clip(sight @ linear, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_swatch_is_readable_as_text(theme):
    assert len(theme.swatches) == COLOURS
    for colour in theme.swatches:
        assert min(contrast(colour, theme.card), contrast(colour, theme.window)) >= 4.5


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_no_two_swatches_look_alike(theme, sight):
    seen = [lab(colour, SIGHTS[sight]) for colour in theme.swatches]
    # About 2 is the least difference that can be noticed.
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) >= 12
