"""Things that were built."""

from dataclasses import replace
from random import Random

import textures
from gltf import Bone, Clip
from shapes import (
    Finish,
    Shape,
    box,
    circle,
    finished,
    lathe,
    loft,
    mottled,
    oblong,
    put,
    shade,
    soft_box,
)

WOOD, DARK_WOOD, IRON, STONE, ROOF = 0xC08A50, 0x7D5236, 0x434A5C, 0xD9CDB8, 0xDD5F45
LAMP = Finish("lamp", glow=(4, 2.2, 0.6))


def coin() -> Shape:
    """0.8 m across, and facing along Z."""
    side = [(0.4, 0.03), (0.37, 0.06), (0.32, 0.06), (0.3, 0.03)]
    profile = [(radius, -y) for radius, y in reversed(side)] + side
    shape = lathe(profile, 14, [0xF5B31E] + [0xFFDC3A] * 5 + [0xF5B31E])
    star = [(x * r, 0.03, z * r) for (x, _, z), r in zip(circle(1, 0, 10, 0), [0.1, 0.24] * 5)]
    relief = loft([star, [(0, 0.09, 0)] * 10], 0xFFF07A, caps=False)
    shape += relief + put(relief, turn=(0, 0, 180))
    return finished(put(shape, turn=(90, 0, 0)), Finish("gold", 0.35, 0.35, (0.5, 0.3, 0)))


def crate() -> Shape:
    """A one-metre cube about its origin."""
    wood = Finish("crate", 0.85, png=textures.crate())
    places = ((0, 1), (1, 1), (1, 0), (0, 0))
    return [replace(face, finish=wood, places=places) for face in box((1, 1, 1), 0xFFFFFF)]


def lantern() -> Shape:
    """Its flame is 1.75 m up."""
    shape = lathe([(0.2, 0), (0.16, 0.25)], 6, STONE) + box(
        (0.11, 1.5, 0.11), DARK_WOOD, (0, 0.8, 0)
    )
    shape += lathe([(0.07, 1.46), (0.19, 1.58)], 4, IRON)
    shape += finished(lathe([(0.15, 1.58), (0.22, 1.92)], 4, 0xFFD890), LAMP)
    return shape + lathe([(0.33, 1.92), (0.08, 2.1), (0, 2.24)], 4, IRON)


def fence() -> Shape:
    """Two metres long, along X."""
    post = lathe([(0.1, 0), (0.1, 0.85), (0, 0.98)], 4, WOOD)
    shape = put(post, (-0.85, 0, 0), (0, 0, 2)) + put(post, (0.85, 0, 0), (0, 0, -3))
    for y, lean in ((0.32, -2), (0.66, 2)):
        shape += put(box((2.1, 0.13, 0.06), 0xD9A868), (0, y, 0), (0, 0, lean))
    return mottled(shape, Random(1))


def wall() -> Shape:
    """6.5 by 3 by 0.8 m, standing on its origin."""
    random = Random(2)
    shape = box((6.44, 2.8, 0.7), 0x9C8F80, (0, 1.4, 0))
    for row in range(4):
        cuts = [
            -3.25,
            *(x + row % 2 * 0.6 + random.uniform(-0.2, 0.2) for x in (-2.3, -1, 0.3, 1.7)),
            3.25,
        ]
        for left, right in zip(cuts, cuts[1:]):
            x = (right - left) / 2 - 0.015
            rings = [oblong(x - 0.08, -0.44, 0.26), oblong(x, -0.35, 0.335)]
            rings += [oblong(x, 0.35, 0.335), oblong(x - 0.08, 0.44, 0.26)]
            block = loft(rings, shade(STONE, random.uniform(0.86, 1.04)))
            shape += put(block, ((left + right) / 2, 0.35 + 0.7 * row, 0), (90, 0, 0))
    eaves = [oblong(3.35, 2.8, 0.58), oblong(3.35, 2.9, 0.58), oblong(3.2, 3.15, 0.1)]
    return shape + loft(eaves, ROOF)


def gate() -> Shape:
    """Planks and iron that fill a one-metre cube, to be stretched over a doorway."""
    random = Random(3)
    shape = box((1, 0.97, 0.4), DARK_WOOD)
    for i in range(7):
        shape += box((0.13, 1, 0.7), shade(WOOD, random.uniform(0.85, 1.05)), ((i - 3) / 7, 0, 0))
    for y in (-0.3, 0.3):
        shape += box((1, 0.06, 0.9), IRON, (0, y, 0))
    return shape + put(box((0.16, 0.16, 1), IRON), turn=(0, 0, 45))


def raft() -> Shape:
    """A deck that fills a one-metre cube, to be stretched flat."""
    random = Random(4)
    shape: Shape = []
    for i in range(8):
        shape += box(
            (0.96, 0.5, 0.115), shade(WOOD, random.uniform(0.85, 1.1)), (0, 0.25, (i - 3.5) / 8)
        )
    for x in (-0.48, 0.48):
        shape += box((0.06, 1.1, 1), 0x3FB4BE, (x, 0.03, 0))
    return shape


def arch() -> Shape:
    """Posts 2.9 m apart, under a roof."""
    shape: Shape = []
    for x in (-1.45, 1.45):
        shape += box((0.52, 3, 0.52), STONE, (x, 1.5, 0))
        for y in (0.18, 2.85):
            shape += soft_box((0.72, 0.36, 0.72), 0xBBAE9C, (x, y, 0))
    eaves = [oblong(1.9, 3, 0.4), oblong(2.25, 3.3, 0.65), oblong(1.6, 3.75, 0.08)]
    gem = finished(
        lathe([(0, 3.85), (0.3, 4.3), (0, 4.75)], 4, 0xC090FF),
        Finish("gem", 0.3, glow=(1.2, 0.4, 3)),
    )
    return shape + loft(eaves, [DARK_WOOD, ROOF]) + gem


WINDMILL_BONES = [Bone("tower", (0, 0, 0)), Bone("sails", (0, 4.3, -1.5), "tower")]
WINDMILL_CLIPS = [Clip("turn", 9, lambda phase: {"sails": (0, 0, 360 * phase)})]


def windmill() -> Shape:
    tower = lathe([(1.5, 0), (1.42, 0.6), (1, 4)], 8, [0xB0A494, 0xFFF3DE])
    tower += lathe([(1.35, 3.9), (0.9, 5), (0, 5.8)], 8, ROOF)
    tower += box((0.7, 1.3, 0.3), DARK_WOOD, (0, 0.65, -1.27))
    tower += finished(box((0.35, 0.45, 0.2), 0xFFD890, (0, 2.4, -1.06)), LAMP)
    sail = box((0.12, 3, 0.1), DARK_WOOD, (0, 1.5, 0)) + box(
        (0.75, 2.2, 0.04), 0xFFFAF0, (0.42, 1.85, 0)
    )
    sails = box((0.35, 0.35, 0.9), DARK_WOOD, (0, 0, 0.3))
    for i in range(4):
        sails += put(sail, turn=(0, 0, 90 * i + 25))
    parts = {"tower": tower, "sails": put(sails, WINDMILL_BONES[1].at)}
    return [replace(face, bone=bone) for bone, shape in parts.items() for face in shape]
