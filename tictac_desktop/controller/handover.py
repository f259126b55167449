"""Carries one line of JSON from a later launch to the running copy, over a local socket."""

import json

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket


def send(name: str, message: object, seconds: float) -> bool:
    """Whether the listener called `name` took `message` in time."""
    socket, patience = QLocalSocket(), round(seconds * 1000)
    socket.connectToServer(name)
    if not socket.waitForConnected(patience):
        return False
    socket.write(json.dumps(message).encode() + b"\n")
    return socket.waitForReadyRead(patience)


class Listener(QLocalServer):
    received = Signal(object)  # A message.

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        QLocalServer.removeServer(name)  # What a crash has left.
        self.listen(name)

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
