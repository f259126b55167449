"""Plays a sound file on the default speakers of the moment, or not at all if there are none.

Each sound has a thread and a stream of its own, and the system mixes them. So a slow sound server
never holds up the window, one that starts late is found, and nothing runs between sounds.
"""

import atexit
import wave
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any

# miniaudio's C interface. Its Python wrapper would load OpenSSL, and NumPy if that is installed.
# As usual in C, a function that succeeds returns 0.
from _miniaudio import ffi, lib

# Not ALSA, which fills the terminal where there is no sound card. PipeWire answers as PulseAudio.
_BACKENDS = [lib.ma_backend_wasapi, lib.ma_backend_coreaudio, lib.ma_backend_pulseaudio]
_PERIOD_MS = 20
_DRAIN_S = 0.3  # For the end of a sound to leave the system's buffers.
_TOO_LATE_S = 0.5  # A sound that cannot start by then no longer belongs to its move.
_MOST_AT_ONCE = 8

_NAME = ffi.new("char[]", b"TicTac")
_one_at_a_time = Lock()  # miniaudio cannot open or close streams on two threads at once.
_quitting = Event()
_playing: list[Thread] = []


def play(file: Path, volume: float) -> None:
    """Start a 16-bit WAV file, at a `volume` from 0 to 1, and return at once."""
    _playing[:] = filter(Thread.is_alive, _playing)
    if len(_playing) < _MOST_AT_ONCE:
        _playing.append(Thread(target=_play, args=[file, volume], daemon=True))
        _playing[-1].start()


def _play(file: Path, volume: float) -> None:
    config = lib.ma_device_config_init(lib.ma_device_type_playback)
    with file.open("rb") as opened, wave.open(opened) as sound:
        seconds = sound.getnframes() / sound.getframerate()
        config.sampleRate, config.playback.channels = sound.getframerate(), sound.getnchannels()
        source = ffi.new_handle((BytesIO(sound.readframes(-1)), 2 * sound.getnchannels()))
    config.playback.format, config.periodSizeInMilliseconds = lib.ma_format_s16, _PERIOD_MS
    config.dataCallback, config.pUserData = lib._internal_data_callback, source

    stream = ExitStack()
    if not _one_at_a_time.acquire(timeout=_TOO_LATE_S):
        return
    try:
        device = _open(config, stream)
    finally:
        _one_at_a_time.release()
    if device is not None:
        lib.ma_device_set_master_volume(device, volume)
        if not lib.ma_device_start(device):
            _quitting.wait(seconds + _DRAIN_S)
            lib.ma_device_stop(device)  # Closing alone waits for ever on unplugged speakers.
    with _one_at_a_time:
        stream.close()


def _open(config: Any, stream: ExitStack) -> Any:
    """A device that closes with `stream`, or None."""
    context, device = ffi.new("ma_context *"), ffi.new("ma_device *")
    client = lib.ma_context_config_init()
    client.pulse.pApplicationName = _NAME
    if lib.ma_context_init(_BACKENDS, len(_BACKENDS), ffi.addressof(client), context):
        return None
    stream.callback(lib.ma_context_uninit, context)
    if lib.ma_device_init(context, ffi.addressof(config), device):
        return None
    stream.callback(lib.ma_device_uninit, device)
    return device


def _fill(device: Any, output: Any, _input: Any, frames: int) -> None:
    """Called on miniaudio's own thread, with an `output` that is silent to begin with."""
    samples, frame_size = ffi.from_handle(device.pUserData)
    samples.readinto(ffi.buffer(output, frames * frame_size))


def _fall_silent() -> None:
    """A stream that outlived Python would call into it, and crash."""
    _quitting.set()
    for thread in _playing:
        thread.join(_TOO_LATE_S)


ffi.def_extern("_internal_data_callback")(_fill)
atexit.register(_fall_silent)
