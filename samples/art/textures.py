"""Images, as PNG."""

import struct
import zlib
from collections.abc import Callable
from math import sin, sqrt

from shapes import shade


def crate() -> bytes:
    """Planks in a braced and nailed frame."""

    def pixel(x: int, y: int) -> int:
        across, down, brace = min(x, 127 - x), min(y, 127 - y), abs(x + y - 127)
        if (across - 8) ** 2 + (down - 8) ** 2 < 8:
            return 0x50545FFF
        if min(across, down) in (0, 16, 17) or (min(across, down) > 17 and brace in (12, 13, 14)):
            return 0x6E4526FF
        if min(across, down) < 16:
            color, along, athwart = 0xDFA860, *((x, y) if down < 16 else (y, x))
        elif brace < 12:
            color, along, athwart = 0xD69C56, x - y, x + y
        else:
            color, along, athwart = 0x7E5230 if y % 19 == 16 else 0xB97C42, x, y
        grain = round(sin(athwart * 1.1 + 1.5 * sin(along * 0.05 + athwart * 0.3)))
        return shade(color, 1 + 0.04 * grain) << 8 | 255

    return _png(128, pixel)


def sparkle() -> bytes:
    """A white star of four points."""

    def pixel(x: int, y: int) -> int:
        reach = sqrt(abs(x - 31.5) / 32) + sqrt(abs(y - 31.5) / 32)
        return 0xFFFFFF00 | round(255 * max(0, min(1, (1.1 - reach) * 4)))

    return _png(64, pixel)


def masonry(color: int, courses: int, across: int, offset: float) -> bytes:
    """Stones in courses, each shifted by a share of a stone. It tiles."""
    height, width = 128 // courses, 128 // across

    def pixel(x: int, y: int) -> int:
        row, down = divmod(y, height)
        column, along = divmod((x + round(row * offset * width)) % 128, width)
        if min(along, down) == 0:
            return shade(color, 0.68) << 8 | 255
        bevel = 0.06 if min(along, down) == 1 else -0.08 if down == height - 1 else 0
        stone = sin(row * 12.9 + column * 78.2) * 0.06
        grain = round(2 * sin(x * 91.7 + 40 * sin(y * 37.3))) * 0.008
        return shade(color, 1 + bevel + stone + grain) << 8 | 255

    return _png(128, pixel)


def _png(size: int, pixel: Callable[[int, int], int]) -> bytes:
    """A square of 0xRRGGBBAA pixels."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (struct.pack(f">x{size}I", *(pixel(x, y) for x in range(size))) for y in range(size))
    header = b"IHDR" + struct.pack(">II5B", size, size, 8, 6, 0, 0, 0)
    data = b"IDAT" + zlib.compress(b"".join(rows), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(data) + chunk(b"IEND")
