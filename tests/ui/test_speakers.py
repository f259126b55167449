"""Sound, as it reaches a real sound server that the test starts for itself."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))),
    reason="needs pulseaudio and pulseaudio-utils",
)

# Makes a move for each line that it reads, and answers once that move's cue is due.
PLAYER = """
import sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tests.driver import App
from tictac_desktop.storage.user.folders import Folders

application = QApplication([])
app = App(Folders(*[Path(sys.argv[1])] * 3), "15x15")
for line in sys.stdin:
    app.session.stored_settings.change(sound=line.strip() == "loud")
    app.play("h8")
    QTest.qWait(300)
    app.press("Ctrl+Z")
    print(flush=True)
"""


class Room:
    """A sound server with no speakers at first, and the app."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        # Nothing here can reach the sound system of whoever runs the tests.
        self._env = os.environ | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder))
        self._env |= {"PULSE_SERVER": f"unix:{folder}/pulse.socket", "XDG_CONFIG_HOME": str(folder)}
        self._env |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "PIPEWIRE_RUNTIME_DIR": str(folder)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self._app = self._start(sys.executable, "-c", PLAYER, folder, **pipes)

    def start_server(self):
        door = f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/pulse.socket"
        server = self._start("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-L", door)
        deadline = time.monotonic() + 30
        while subprocess.run(["pactl", "info"], env=self._env, capture_output=True).returncode:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return server

    def plug_in(self, name):
        """Make `name` the default speakers, and give the file that records them."""
        for order in (f"load-module module-null-sink sink_name={name}", f"set-default-sink {name}"):
            subprocess.run(["pactl", *order.split()], env=self._env, check=True)
        heard = self._folder / name
        with heard.open("wb") as file:
            self._start("parec", "--latency-msec=20", f"--device={name}.monitor", stdout=file)
        return heard

    def unplug_all(self):
        subprocess.run(["pactl", "unload-module", "module-null-sink"], env=self._env, check=True)

    def move(self, how="loud"):
        self._app.stdin.write(f"{how}\n".encode())
        assert self._app.stdout.readline()

    def quit(self):
        self._app.stdin.close()
        return self._app.wait(30)

    def comes_to_hear(self, heard):
        for _ in range(30):
            self.move()
            if any(heard.read_bytes()):
                return True
        return False

    def _start(self, *command, **options):
        process = subprocess.Popen(command, cwd=Path(__file__).parents[2], env=self._env, **options)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@pytest.fixture
def room():
    with ExitStack() as stack:  # The path of a socket is limited to about a hundred characters.
        yield Room(stack, Path(stack.enter_context(TemporaryDirectory())))


@pytest.mark.long
def test_a_move_is_heard_once_a_sound_server_has_started(room):
    room.move()
    room.start_server()
    assert room.comes_to_hear(room.plug_in("first"))
    assert room.quit() == 0


@pytest.mark.long
def test_a_sound_server_that_dies_or_hangs_does_not_stop_the_game(room):
    server = room.start_server()
    assert room.comes_to_hear(room.plug_in("first"))
    server.terminate()
    server.wait()
    room.move()
    server = room.start_server()
    assert room.comes_to_hear(room.plug_in("second"))
    server.send_signal(signal.SIGSTOP)
    for _ in range(3):
        room.move()
    assert room.quit() == 0


@pytest.mark.long
def test_a_move_is_heard_on_speakers_that_come_later_and_on_the_next_ones(room):
    room.start_server()
    room.move()
    first = room.plug_in("first")
    for _ in range(3):
        room.move("muted")
    assert not any(first.read_bytes())
    assert room.comes_to_hear(first)
    assert room.comes_to_hear(room.plug_in("second"))
    room.unplug_all()
    room.move()
    assert room.comes_to_hear(room.plug_in("third"))
