"""Writes the models, textures and sounds of Coins. Run: python3 samples/art/make.py"""

from pathlib import Path

import nature
import props
import robot
import sounds
import textures
from gltf import glb

COINS = Path(__file__).resolve().parent.parent / "coins"


def files() -> dict[str, bytes]:
    still = {
        "oak": nature.tree(0x63B845),
        "cherry": nature.tree(0xFFA3C0),
        "pine": nature.pine(),
        "bush": nature.bush(),
        "grass": nature.grass(),
        "daisies": nature.flowers(0xFFFFFF),
        "violets": nature.flowers(0xB57CFF),
        "mushrooms": nature.mushrooms(),
        "cactus": nature.cactus(),
        "rock": nature.rock(0xA9A9B4),
        "paving": nature.paving(),
        "crystal": nature.crystal(),
        "cloud": nature.cloud(),
        "meadow": nature.land(16, 34, nature.TURF),
        "canyon_near": nature.land(10, 10, nature.SAND),
        "canyon_far": nature.land(14, 18, nature.SAND),
        "islet": nature.islet(nature.TURF),
        "mesa": nature.mesa(),
        "coin": props.coin(),
        "crate": props.crate(),
        "lantern": props.lantern(),
        "fence": props.fence(),
        "wall": props.wall(),
        "gate": props.gate(),
        "raft": props.raft(),
        "arch": props.arch(),
    }
    return {f"models/{name}.glb": glb(name, shape) for name, shape in still.items()} | {
        "models/robot.glb": glb("robot", robot.robot(), robot.BONES, robot.CLIPS),
        "models/windmill.glb": glb(
            "windmill", props.windmill(), props.WINDMILL_BONES, props.WINDMILL_CLIPS
        ),
        "textures/sparkle.png": textures.sparkle(),
        "sounds/coin.wav": sounds.coin(),
        "sounds/jingle.wav": sounds.jingle(),
    }


def main() -> None:
    made = files()
    for name, data in made.items():
        (COINS / name).parent.mkdir(exist_ok=True)
        (COINS / name).write_bytes(data)
    print(f"Wrote {len(made)} files, {sum(map(len, made.values())) // 1000} kB, to {COINS}")


if __name__ == "__main__":
    main()
