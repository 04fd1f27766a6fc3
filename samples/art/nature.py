"""Plants, stones, clouds and floating land. Each stands on its origin."""

from math import cos, sin, tau
from random import Random

from shapes import (
    Face,
    Finish,
    Shape,
    Vec,
    ball,
    circle,
    finished,
    lathe,
    loft,
    mottled,
    put,
    rough,
    triangles,
)

BARK = 0x8A5A3C
# The layers of land, from the top down.
TURF = (0x7CC04E, 0x62A844, 0x9A6A46, 0x8A7468, 0x756A70)
SAND = (0xEBBB7C, 0xDDA262, 0xC8703F, 0xD98F58, 0xA0523A)


def tree(leaves: int) -> Shape:
    random = Random(1)
    shape = lathe([(0.42, 0), (0.24, 0.35), (0.17, 2.4)], 6, BARK)
    limb = lathe([(0.12, 0), (0.07, 1.2)], 4, BARK)
    shape += put(limb, (0, 1.3, 0), (0, 0, 42)) + put(limb, (0, 1.5, 0), (0, 20, -45))
    for radius, at in (
        (1.25, (0, 3.25, 0)),
        (0.85, (-1, 2.55, 0.2)),
        (0.9, (0.95, 2.7, -0.35)),
        (0.7, (0.25, 2.55, 0.9)),
    ):
        shape += put(rough(ball(radius, leaves), random, radius * 0.09), at)
    return shape


def pine() -> Shape:
    random = Random(2)
    shape = lathe([(0.34, 0), (0.2, 0.3), (0.18, 1.4)], 6, BARK)
    for i, color in enumerate((0x2C7D52, 0x349058, 0x3FA25E, 0x54B466)):
        radius = 1.4 - 0.27 * i
        tier = rough(lathe([(0, 0.15), (radius, 0), (0, 1.6 - 0.1 * i)], 7, color), random, 0.07)
        shape += put(tier, (0, 1.1 + 0.8 * i, 0), (0, 25 * i, 0))
    return shape


def bush() -> Shape:
    random = Random(3)
    shape: Shape = []
    for radius, x, z in ((0.55, 0, 0), (0.4, 0.55, 0.15), (0.36, -0.5, 0.2)):
        shape += put(rough(ball(radius, 0x4CA548, 6), random, 0.05), (x, radius * 0.6, z))
    for at in ((0.2, 0.7, 0.33), (-0.3, 0.55, 0.4), (0.65, 0.5, 0.4), (0.1, 0.6, -0.44)):
        shape += put(ball(0.08, 0xF04A55, 4, 2), at)
    return shape


def grass(color: int = 0x8FD155) -> Shape:
    random = Random(4)
    shape: Shape = []
    for i in range(6):
        blade = lathe([(0.045, 0), (0, random.uniform(0.25, 0.48))], 3, color)
        shape += put(
            put(blade, (0, -0.02, 0.05), (random.uniform(8, 32), 0, 0)), turn=(0, 60 * i, 0)
        )
    return mottled(shape, random, 0.12)


def flowers(petals: int) -> Shape:
    shape = grass()
    rim = circle(1, 0, 10)
    points = [(x * r, 0.0, z * r) for (x, _, z), r in zip(rim, [0.15, 0.08] * 5)]
    head = loft([[(0, -0.06, 0)] * 10, points, [(0, -0.01, 0)] * 10], petals)
    head += lathe([(0.05, -0.01), (0, 0.04)], 5, 0xFFB52E)
    for i, height in enumerate((0.42, 0.3, 0.36)):
        flower = lathe([(0.02, 0), (0, height)], 3, 0x4C9A40) + put(head, (0, height, 0))
        shape += put(put(flower, (0, 0, 0.16 + 0.08 * i), (16, 0, 0)), turn=(0, 125 * i, 0))
    return shape


def mushrooms() -> Shape:
    one = lathe([(0.09, 0), (0.06, 0.26)], 5, 0xFFF1D8)
    one += lathe([(0.24, 0.24), (0.19, 0.36), (0.08, 0.43)], 7, 0xEE4B3E)
    return one + put(one, (0.3, 0, 0.12), (0, 0, -14), (0.6, 0.6, 0.6))


def cactus() -> Shape:
    def stem(radius: float, height: float) -> Shape:
        profile = [(radius * 0.8, 0), (radius, height - radius), (radius * 0.5, height)]
        return lathe(profile, 6, 0x4FA566)

    shape = stem(0.26, 2.2) + put(ball(0.13, 0xFF6F9C, 5, 2), (0, 2.25, 0))
    for side, y in ((1, 0.8), (-1, 1.15)):
        shape += put(stem(0.15, 0.7), (0, y, 0), (0, 0, -80 * side))
        shape += put(stem(0.17, 0.8), (0.58 * side, y, 0))
    return mottled(shape, Random(5))


def rock(color: int) -> Shape:
    random = Random(6)
    big = put(rough(ball(0.6, color, 6), random, 0.1), (0, 0.2, 0), scale=(1.1, 0.85, 0.9))
    return big + put(rough(ball(0.28, color, 5, 3), random, 0.05), (0.68, 0.08, 0.3))


def paving() -> Shape:
    """Stepping stones, too flat to trip over."""
    random = Random(7)
    shape: Shape = []
    for radius, x, z in (
        (0.5, -0.4, 0.45),
        (0.38, 0.5, 0.3),
        (0.48, 0.3, -0.55),
        (0.3, -0.55, -0.45),
    ):
        stone = lathe([(radius, 0), (radius * 0.86, 0.035)], 6, 0xE0D2B4)
        shape += put(stone, (x, 0, z), (0, random.uniform(0, 60), 0), (1, 1, 0.85))
    return mottled(shape, random, 0.04)


def crystal() -> Shape:
    shape: Shape = []
    for i, (height, lean) in enumerate(((1.3, 4), (0.85, 28), (0.7, 36), (0.55, 44))):
        profile = [(height * 0.1, -0.1), (height * 0.17, height * 0.72), (0, height)]
        shape += put(lathe(profile, 5, 0x48C8F0), turn=(lean, 115 * i, 0))
    return finished(mottled(shape, Random(8), 0.3), Finish("crystal", 0.25, glow=(0.03, 0.55, 1)))


def cloud() -> Shape:
    random = Random(9)
    shape: Shape = []
    for radius, x, z in (
        (1.5, 0, 0),
        (1.1, 1.7, 0.2),
        (1.15, -1.6, -0.1),
        (0.7, 2.9, 0),
        (0.7, -2.8, 0.2),
    ):
        puff = rough(ball(radius, 0xE4E4E4), random, 0.08)
        shape += put(puff, (x, radius * 0.4, z), scale=(1, 0.7, 0.9))
    return finished(shape, Finish("cloud", glow=(0.42, 0.43, 0.47)))


def land(width: float, length: float, layers: tuple[int, ...]) -> Shape:
    """A floating island, whose level top just covers an oblong."""
    random = Random(10)
    across, along = round(width / 2), round(length / 2)

    def corner(i: int, k: int) -> Vec:
        def offset(index: int, count: int) -> float:
            if 0 < index < count:
                return random.uniform(-0.6, 0.6)
            return random.uniform(0, 0.35) * (1 if index else -1)

        x = (i / across - 0.5) * width + offset(i, across)
        return x, 0, (k / along - 0.5) * length + offset(k, along)

    grid = [[corner(i, k) for k in range(along + 1)] for i in range(across + 1)]
    top = [
        Face((grid[i][k], grid[i][k + 1], grid[i + 1][k + 1], grid[i + 1][k]), layers[0])
        for i in range(across)
        for k in range(along)
    ]
    rim = grid[0][:-1] + [row[-1] for row in grid[:-1]]
    rim += grid[-1][:0:-1] + [row[0] for row in grid[:0:-1]]
    return mottled(triangles(top), random, 0.03) + _cliffs(rim, width * 0.5, layers, random)


def islet(layers: tuple[int, ...]) -> Shape:
    """A round floating island, six metres across."""
    random = Random(11)
    reaches = [random.uniform(2.7, 3.3) for _ in range(11)]
    rim = [(r * sin(tau * i / 11), 0.0, r * cos(tau * i / 11)) for i, r in enumerate(reaches)]
    top = loft([rim, [(0, 0, 0)] * 11], layers[0])[:11]
    return mottled(top, random, 0.03) + _cliffs(rim, 4.2, layers, random)


def mesa() -> Shape:
    profile = [
        (2.6, -14),
        (2.2, -4),
        (1.8, -1),
        (1.9, 0),
        (1.45, 1.6),
        (1.6, 2.4),
        (1.9, 2.8),
        (1.7, 3.4),
        (0, 3.5),
    ]
    colors = [SAND[i] for i in (4, 2, 3, 2, 4, 3, 2, 0)]
    return rough(lathe(profile, 7, colors), Random(12), 0.16)


def _cliffs(rim: list[Vec], depth: float, layers: tuple[int, ...], random: Random) -> Shape:
    def ring(size: float, drop: float, shake: float) -> list[Vec]:
        return [
            (
                x * size + random.uniform(-shake, shake),
                -drop + random.uniform(-shake, shake),
                z * size + random.uniform(-shake, shake),
            )
            for x, _, z in rim
        ]

    rings = [[(0.0, -depth, 0.0)] * len(rim), ring(0.65, depth * 0.62, 0.4), ring(0.93, 1.4, 0.25)]
    rings += [ring(1.01, 0.4, 0.12), rim]
    return mottled(triangles(loft(rings, layers[:0:-1], caps=False)), random)
