"""The player: a skinned robot, 1.8 m tall, that stands on its origin and faces -Z."""

from dataclasses import replace
from math import cos, sin, tau

from gltf import Bone, Clip
from shapes import Finish, Shape, Vec, ball, box, finished, lathe, put, soft_box

WHITE, BLUE, ORANGE, DARK = 0xF4F2EC, 0x3B8CF0, 0xFF8A30, 0x323A50
PAINT = Finish("paint", 0.45)
LIGHT = Finish("light", glow=(0.3, 2.2, 2.8))
SIDES = {"left": -1, "right": 1}

BONES = [Bone("body", (0, 0.62, 0)), Bone("head", (0, 1.12, 0), "body")]
BONES += [
    bone
    for side, x in SIDES.items()
    for bone in (
        Bone(f"{side} arm", (0.36 * x, 1.02, 0), "body"),
        Bone(f"{side} forearm", (0.38 * x, 0.8, 0), f"{side} arm"),
        Bone(f"{side} leg", (0.16 * x, 0.58, 0), "body"),
        Bone(f"{side} shin", (0.16 * x, 0.33, 0), f"{side} leg"),
    )
]


def robot() -> Shape:
    body = soft_box((0.56, 0.5, 0.42), BLUE, (0, 0.85, 0), 0.09)
    body += box((0.4, 0.62, 0.24), DARK, (0, 0.82, 0))
    body += soft_box((0.4, 0.38, 0.2), ORANGE, (0, 0.87, 0.27))
    head = soft_box((0.72, 0.5, 0.56), WHITE, (0, 1.39, 0), 0.11)
    head += soft_box((0.54, 0.3, 0.1), DARK, (0, 1.39, -0.25), 0.04)
    head += put(
        lathe([(0.08, -0.42), (0.13, -0.38), (0.13, 0.38), (0.08, 0.42)], 6, ORANGE),
        (0, 1.38, 0),
        (0, 0, 90),
    )
    head += lathe([(0.025, 1.6), (0.015, 1.8)], 4, DARK)
    parts = {"body": body, "head": head}
    lights = {"body": box((0.14, 0.1, 0.04), WHITE, (0, 0.9, -0.21))}
    lights["head"] = put(ball(0.06, WHITE, 5, 3), (0, 1.83, 0))
    for side, x in SIDES.items():
        lights["head"] += box((0.08, 0.14, 0.02), WHITE, (0.12 * x, 1.4, -0.3))
        lights["body"] += box((0.06, 0.2, 0.02), WHITE, (0.07 * x, 0.87, 0.37))
        shoulder = put(ball(0.12, WHITE, 6, 3), (0.36 * x, 1.01, 0))
        parts[f"{side} arm"] = shoulder + box((0.09, 0.24, 0.09), DARK, (0.38 * x, 0.88, 0))
        parts[f"{side} forearm"] = soft_box((0.18, 0.28, 0.18), WHITE, (0.39 * x, 0.67, 0))
        parts[f"{side} leg"] = box((0.12, 0.3, 0.12), DARK, (0.16 * x, 0.44, 0))
        foot = soft_box((0.23, 0.14, 0.36), BLUE, (0.16 * x, 0.07, -0.05), 0.04)
        parts[f"{side} shin"] = foot + box((0.18, 0.22, 0.19), WHITE, (0.16 * x, 0.23, 0))
    return [
        replace(face, bone=bone)
        for finish, group in ((PAINT, parts), (LIGHT, lights))
        for bone, shape in group.items()
        for face in finished(shape, finish)
    ]


def idle(phase: float) -> dict[str, Vec]:
    breath = sin(2 * tau * phase)
    turns: dict[str, Vec] = {"body": (breath, 0, 0), "head": (2 * breath, 16 * sin(tau * phase), 0)}
    for side, x in SIDES.items():
        turns |= _limbs(side, (0, 0, x * (8 + 3 * breath)), 14, 0, 0)
    return turns


def run(phase: float) -> dict[str, Vec]:
    swing, lift = sin(tau * phase), cos(tau * phase)
    turns: dict[str, Vec] = {"body": (-10, 7 * swing, 0), "head": (7, -6 * swing, 0)}
    for side, x in SIDES.items():
        turns |= _limbs(
            side, (-55 * swing * x, 0, 12 * x), 70, 14 + 48 * swing * x, 42 + 38 * lift * x
        )
    return turns


def jump(phase: float) -> dict[str, Vec]:
    turns: dict[str, Vec] = {"body": (-4, 0, 0), "head": (8, 0, 0)}
    for side, x in SIDES.items():
        turns |= _limbs(side, (0, 0, x * (105 + 12 * sin(tau * phase))), 20, 18 + 30 * x, 50)
    return turns


def _limbs(side: str, arm: Vec, elbow: float, hip: float, knee: float) -> dict[str, Vec]:
    return {
        f"{side} arm": arm,
        f"{side} forearm": (elbow, 0, 0),
        f"{side} leg": (hip, 0, 0),
        f"{side} shin": (-knee, 0, 0),
    }


CLIPS = [
    Clip("idle", 4, idle, lambda phase: 0.008 * sin(2 * tau * phase)),
    Clip("run", 0.5, run, lambda phase: 0.03 - 0.04 * cos(2 * tau * phase)),
    Clip("jump", 0.6, jump),
]
