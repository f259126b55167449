"""Carries one line of JSON from a later launch to the running copy, over a local socket."""

import json
import sys

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_ANY_PROCESS = -1


def send(name: str, message: object, seconds: float) -> bool:
    """Whether the listener called `name` took `message` in time."""
    socket, patience = QLocalSocket(), round(seconds * 1000)
    socket.connectToServer(name)
    if not socket.waitForConnected(patience):
        return False
    if sys.platform == "win32":
        import ctypes

        # Only the program that was just launched may raise a window, unless it passes that on.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write(json.dumps(message).encode() + b"\n")
    return socket.waitForReadyRead(patience)


class Listener(QLocalServer):
    received = Signal(object)  # A message.

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        if not self.listen(name):  # TMPDIR may be missing, or too long for a socket's path.
            self.listen(f"/tmp/{name}")

    def _accept(self) -> None:
        while socket := self.nextPendingConnection():
            socket.readyRead.connect(self._receive)
            socket.disconnected.connect(socket.deleteLater)

    def _receive(self) -> None:
        socket = self.sender()
        if isinstance(socket, QLocalSocket) and socket.canReadLine():
            message = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.received.emit(message)
