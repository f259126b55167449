"""Says in one line why no window can open, and what to do about it.

This runs where Qt cannot, so it uses the standard library alone and its messages stay in English.
"""

import os
import sys
from collections.abc import Mapping

# What Qt takes from a Linux system: each library, with its package on Debian and Ubuntu.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
DISPLAY_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxcb.so.1": "libxcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}
ALL_WINDOW_LIBRARIES = QT_LIBRARIES | DISPLAY_LIBRARIES["xcb"] | DISPLAY_LIBRARIES["wayland"]
# Without this the game is silent, and otherwise whole.
SOUND_LIBRARIES = {"libpulse.so.0": "libpulse0"}

_DISPLAY_VARIABLES = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}


def display_problem() -> str | None:
    """Why there is no display to open a window on, or None if Qt should go ahead and try."""
    if sys.platform != "linux":
        return None
    platforms = _platforms()
    if any(_may_answer(platform) for platform in platforms):
        return None
    return _unreachable(platforms)


def library_problem(error: Exception) -> str:
    """Why Qt could not be imported or could not start, given the error that it failed with."""
    if sys.platform == "linux" and (packages := missing_packages(window_libraries())):
        return (
            "TicTac cannot start because system libraries are missing. "
            f"On Debian or Ubuntu, run: {install_command(packages)}"
        )
    detail = str(error).strip().partition("\n")[0].rstrip(".")
    if sys.platform != "linux" or isinstance(error, ImportError):
        return f"TicTac cannot load Qt ({detail}). Install TicTac again."
    platforms = _platforms()
    if set(platforms) <= _DISPLAY_VARIABLES.keys():
        return _unreachable(platforms)  # All is installed, so the display turned Qt away.
    return (
        f"TicTac cannot start Qt's platform {os.environ['QT_QPA_PLATFORM']!r}. "
        "Unset QT_QPA_PLATFORM and try again."
    )


def window_libraries() -> dict[str, str]:
    """The libraries that a window needs on the display at hand."""
    return QT_LIBRARIES | DISPLAY_LIBRARIES.get(platform_at_hand(), {})


def platform_at_hand() -> str:
    """The first of Qt's platforms whose display may answer."""
    return next(filter(_may_answer, _platforms()), "")


def missing_packages(libraries: Mapping[str, str]) -> list[str]:
    """The packages of those `libraries` that cannot be loaded."""
    import ctypes

    missing = set()
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.add(package)
    return sorted(missing)


def install_command(packages: list[str]) -> str:
    return f"sudo apt install {' '.join(packages)}"


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    entries = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    if names := [entry.partition(":")[0] for entry in entries if entry]:
        return ["wayland" if name.startswith("wayland") else name for name in names]
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def _may_answer(platform: str) -> bool:
    """False only if the platform's display is certainly not there."""
    if platform == "wayland":
        name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        path = name if name.startswith("/") else f"{os.environ.get('XDG_RUNTIME_DIR', '')}/{name}"
        return "WAYLAND_SOCKET" in os.environ or _listens(path)
    if platform == "xcb":
        display = os.environ.get("DISPLAY", "")
        if not display.startswith(":"):
            return bool(display)  # Asking another computer could take long: leave that to Qt.
        path = f"/tmp/.X11-unix/X{display[1:].partition('.')[0]}"
        return _listens(path) or _listens(f"\0{path}")
    return True


def _listens(path: str) -> bool:
    if sys.platform != "linux":
        return False
    import _socket  # Its wrapper, `socket`, would add 4 ms to every start.

    probe = _socket.socket(_socket.AF_UNIX)
    try:
        probe.setblocking(False)
        probe.connect(path)
    except OSError as error:
        return isinstance(error, BlockingIOError)  # Busy, so there.
    finally:
        probe.close()
    return True


def _unreachable(platforms: list[str]) -> str:
    variables = [_DISPLAY_VARIABLES[platform] for platform in platforms]
    for variable in variables:
        if display := os.environ.get(variable):
            return (
                f"TicTac cannot reach the display {display!r}. Start it from your own desktop "
                f"session, or correct {variable}."
            )
    return (
        "TicTac needs a graphical display and found none. Start it from a desktop session, "
        f"or set {' or '.join(variables)}."
    )
