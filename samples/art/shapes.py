"""Flat-shaded solids, in metres, with Y up and -Z forward. A shape is a list of faces."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin, tau
from random import Random

Vec = tuple[float, float, float]
Place = tuple[float, float]


@dataclass(frozen=True)
class Finish:
    """A metallic-roughness material. The color comes from each face."""

    name: str
    roughness: float = 1
    metallic: float = 0
    glow: Vec = (0, 0, 0)
    png: bytes = b""


MATT = Finish("matt")


@dataclass(frozen=True)
class Face:
    """A flat, convex polygon, anticlockwise from outside. Its color is 0xRRGGBB, in sRGB."""

    points: tuple[Vec, ...]
    color: int
    finish: Finish = MATT
    bone: str = ""
    places: tuple[Place, ...] = ()


Shape = list[Face]


def warp(shape: Shape, to: Callable[[float, float, float], Vec]) -> Shape:
    return [replace(face, points=tuple(to(*point) for point in face.points)) for face in shape]


def put(shape: Shape, at: Vec = (0, 0, 0), turn: Vec = (0, 0, 0), scale: Vec = (1, 1, 1)) -> Shape:
    """Scales, turns by degrees about Z, X and then Y, and moves."""
    (cx, sx), (cy, sy), (cz, sz) = ((cos(radians(a)), sin(radians(a))) for a in turn)

    def to(x: float, y: float, z: float) -> Vec:
        x, y, z = x * scale[0], y * scale[1], z * scale[2]
        x, y = x * cz - y * sz, x * sz + y * cz
        y, z = y * cx - z * sx, y * sx + z * cx
        z, x = z * cy - x * sy, z * sy + x * cy
        return x + at[0], y + at[1], z + at[2]

    return warp(shape, to)


def finished(shape: Shape, finish: Finish) -> Shape:
    return [replace(face, finish=finish) for face in shape]


def shade(color: int, factor: float) -> int:
    return sum(min(255, round((color >> bits & 255) * factor)) << bits for bits in (16, 8, 0))


def mottled(shape: Shape, random: Random, amount: float = 0.06) -> Shape:
    """Makes each face a little lighter or darker."""
    return [
        replace(face, color=shade(face.color, 1 + random.uniform(-amount, amount)))
        for face in shape
    ]


def rough(shape: Shape, random: Random, amount: float) -> Shape:
    """Cuts the faces into triangles and shakes their corners, without opening a seam."""
    shaken: dict[Vec, Vec] = {}

    def to(x: float, y: float, z: float) -> Vec:
        dx, dy, dz = (random.uniform(-amount, amount) for _ in range(3))
        return shaken.setdefault((round(x, 4), round(y, 4), round(z, 4)), (x + dx, y + dy, z + dz))

    return mottled(warp(triangles(shape), to), random)


def triangles(shape: Shape) -> Shape:
    return [
        replace(face, points=(face.points[0], face.points[i], face.points[i + 1]))
        for face in shape
        for i in range(1, len(face.points) - 1)
    ]


def loft(rings: Sequence[Sequence[Vec]], colors: int | Sequence[int], caps: bool = True) -> Shape:
    """Joins rings, from the bottom up, with one color or with one for each band."""
    bands = [colors] * (len(rings) - 1) if isinstance(colors, int) else colors
    polygons: list[tuple[Iterable[Vec], int]] = [
        ((low[i - 1], low[i], high[i], high[i - 1]), color)
        for low, high, color in zip(rings, rings[1:], bands)
        for i in range(len(low))
    ]
    if caps:
        polygons += [(reversed(rings[0]), bands[0]), (rings[-1], bands[-1])]
    faces = [Face(tuple(dict.fromkeys(points)), color) for points, color in polygons]
    return [face for face in faces if len(face.points) > 2]


def circle(radius: float, y: float, sides: int, phase: float = 0.5) -> list[Vec]:
    angles = (tau * (i + phase) / sides for i in range(sides))
    return [(radius * sin(angle), y, radius * cos(angle)) for angle in angles]


def lathe(profile: Sequence[Place], sides: int, colors: int | Sequence[int]) -> Shape:
    """Spins (radius, height) pairs about Y."""
    return loft([circle(radius, y, sides) for radius, y in profile], colors)


def ball(radius: float, color: int, sides: int = 7, bands: int = 4) -> Shape:
    """A sphere of triangles."""
    angles = [tau / 2 * i / bands for i in range(bands + 1)]
    rings = [
        circle(round(radius * sin(angle), 6), -radius * cos(angle), sides, -i / 2)
        for i, angle in enumerate(angles)
    ]
    return triangles(loft(rings, color))


def oblong(x: float, y: float, z: float) -> list[Vec]:
    return [(x, y, z), (x, y, -z), (-x, y, -z), (-x, y, z)]


def box(size: Vec, color: int, at: Vec = (0, 0, 0)) -> Shape:
    x, y, z = (side / 2 for side in size)
    return put(loft([oblong(x, -y, z), oblong(x, y, z)], color), at)


def soft_box(size: Vec, color: int, at: Vec = (0, 0, 0), bevel: float = 0.05) -> Shape:
    """A box with its edges cut off."""
    x, y, z = (side / 2 - bevel for side in size)

    def ring(height: float, out: float) -> list[Vec]:
        along_z, along_x = oblong(x, height, z + out), oblong(x + out, height, z)
        pairs = (pair[:: -1 if i % 2 else 1] for i, pair in enumerate(zip(along_z, along_x)))
        return [point for pair in pairs for point in pair]

    rings = [ring(-y - bevel, 0), ring(-y, bevel), ring(y, bevel), ring(y + bevel, 0)]
    return put(loft(rings, color), at)
