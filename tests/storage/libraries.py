"""RenLib libraries of any size."""

import random

HEADER = b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
# No five and no foul can be made on squares that are this far apart.
_POINTS = [16 * row + column + 1 for row in range(0, 15, 2) for column in range(0, 15, 2)]


def library(moves, seed=1):
    """The bytes of an uneven tree of legal `moves`, in which every hundredth has a comment."""
    rng, data, path = random.Random(seed), bytearray(HEADER), []

    def write(point, size, flags):
        comment = b"" if rng.randrange(100) else "黑方必胜\0\0".encode("gbk")
        data.extend((point, flags | 0x40 * (size == 1) | 0x08 * bool(comment), *comment))
        if size > 1:
            path.append(point)
            count = min(size - 1, rng.randint(1 + (size > 8), 6))
            cuts = [0, *sorted(rng.sample(range(1, size - 1), count - 1)), size - 1]
            points = rng.sample([each for each in _POINTS if each not in path], count)
            for number, each in enumerate(points):
                write(each, cuts[number + 1] - cuts[number], 0x80 * (number < count - 1))
            path.pop()

    write(_POINTS[36], moves, 0)
    return bytes(data)
