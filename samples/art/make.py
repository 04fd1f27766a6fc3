"""Writes the models, textures and sounds of the samples. Run: python3 samples/art/make.py"""

from pathlib import Path

import nature
import props
import robot
import sounds
import textures
from gltf import glb

SAMPLES = Path(__file__).resolve().parent.parent


def coins() -> dict[str, bytes]:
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


def temple(shared: dict[str, bytes]) -> dict[str, bytes]:
    names = ("bush", "daisies", "grass", "lantern", "oak", "pine", "rock")
    return {f"models/{name}.glb": shared[f"models/{name}.glb"] for name in names} | {
        "textures/masonry.png": textures.masonry(0xD8C49A, 4, 2, 0.5),
        "textures/tiles.png": textures.masonry(0xB4A48C, 2, 2, 0),
    }


def main() -> None:
    for_coins = coins()
    for sample, made in {"coins": for_coins, "temple": temple(for_coins)}.items():
        for name, data in made.items():
            (SAMPLES / sample / name).parent.mkdir(parents=True, exist_ok=True)
            (SAMPLES / sample / name).write_bytes(data)
        size = sum(map(len, made.values())) // 1000
        print(f"Wrote {len(made)} files, {size} kB, to {SAMPLES / sample}")


if __name__ == "__main__":
    main()
