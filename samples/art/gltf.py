"""Writes a shape, and perhaps its bones and clips, as binary glTF 2."""

import json
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import cos, hypot, radians, sin
from typing import Any

from shapes import Face, Finish, Shape, Vec

KEYS = 16
VERTICES, INDICES = 34962, 34963
COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}

Json = dict[str, Any]
Row = Sequence[float]


@dataclass(frozen=True)
class Bone:
    """A joint, at its place in the model. The first bone is the root."""

    name: str
    at: Vec
    parent: str = ""


@dataclass(frozen=True)
class Clip:
    """A loop. From a phase of 0 to 1, it gives bones' turns in degrees, and the root's rise."""

    name: str
    seconds: float
    turns: Callable[[float], dict[str, Vec]]
    rise: Callable[[float], float] = lambda _: 0


def glb(name: str, shape: Shape, bones: Sequence[Bone] = (), clips: Sequence[Clip] = ()) -> bytes:
    file = _File()
    joints = [bone.name for bone in bones]
    primitives = [
        file.primitive([face for face in shape if face.finish == finish], joints)
        for finish in dict.fromkeys(face.finish for face in shape)
    ]
    file.rig(bones, clips)
    node = {"name": name, "mesh": file.add("meshes", {"name": name, "primitives": primitives})}
    root = file.add("nodes", node | ({"skin": 0} if bones else {}))
    file.add("scenes", {"nodes": [0, root] if bones else [root]})
    return file.packed()


class _File:
    def __init__(self) -> None:
        self.json: Json = {"asset": {"version": "2.0", "generator": "samples/art"}, "scene": 0}
        self.data = b""

    def add(self, kind: str, item: Json) -> int:
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def view(self, data: bytes, target: int = 0) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view | ({"target": target} if target else {}))

    def accessor(self, rows: Sequence[Row], code: str = "f", target: int = 0, **more: Any) -> int:
        # Rounding hides the last bits of sin and cos, which differ between systems.
        layout = struct.Struct(f"<{len(rows[0])}{code}")
        data = b"".join(layout.pack(*(round(part, 5) + 0 for part in row)) for row in rows)
        if code == "f":
            columns = list(zip(*layout.iter_unpack(data)))
            more |= {"min": list(map(min, columns)), "max": list(map(max, columns))}
        accessor = {
            "bufferView": self.view(data, target),
            "componentType": COMPONENT_TYPES[code],
            "type": TYPES[len(rows[0])],
            "count": len(rows),
        }
        return self.add("accessors", accessor | more)

    def material(self, finish: Finish) -> int:
        pbr: Json = {"metallicFactor": finish.metallic, "roughnessFactor": finish.roughness}
        material: Json = {"name": finish.name, "pbrMetallicRoughness": pbr}
        if finish.png:
            image = {"bufferView": self.view(finish.png), "mimeType": "image/png"}
            texture = self.add("textures", {"source": self.add("images", image)})
            pbr["baseColorTexture"] = {"index": texture}
        strength = max(1, *finish.glow)
        material["emissiveFactor"] = [round(part / strength, 4) for part in finish.glow]
        if strength > 1:
            extension = "KHR_materials_emissive_strength"
            material["extensions"] = {extension: {"emissiveStrength": strength}}
            self.json["extensionsUsed"] = [extension]
        return self.add("materials", material)

    def primitive(self, faces: Shape, joints: list[str]) -> Json:
        def each(value: Callable[[Face], Row], code: str, **more: Any) -> int:
            rows = [value(face) for face in faces for _ in face.points]
            return self.accessor(rows, code, VERTICES, **more)

        attributes = {
            "POSITION": self.accessor([p for face in faces for p in face.points], "f", VERTICES),
            "NORMAL": each(_normal, "f"),
            "COLOR_0": each(_linear, "B", normalized=True),
        }
        if places := [place for face in faces for place in face.places]:
            attributes["TEXCOORD_0"] = self.accessor(places, "f", VERTICES)
        if joints:
            attributes["JOINTS_0"] = each(lambda face: (joints.index(face.bone), 0, 0, 0), "B")
            attributes["WEIGHTS_0"] = each(lambda _: (255, 0, 0, 0), "B", normalized=True)
        indices: list[Row] = []
        first = 0
        for face in faces:
            indices += [[first + k] for i in range(2, len(face.points)) for k in (0, i - 1, i)]
            first += len(face.points)
        return {
            "attributes": attributes,
            "indices": self.accessor(indices, "H", INDICES),
            "material": self.material(faces[0].finish),
        }

    def rig(self, bones: Sequence[Bone], clips: Sequence[Clip]) -> None:
        if not bones:
            return
        places = {bone.name: bone.at for bone in bones} | {"": (0, 0, 0)}
        for bone in bones:
            offset = [round(a - b, 5) for a, b in zip(bone.at, places[bone.parent])]
            children = [i for i, child in enumerate(bones) if child.parent == bone.name]
            node: Json = {"name": bone.name, "translation": offset}
            self.add("nodes", node | ({"children": children} if children else {}))
        binds = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(-a for a in b.at), 1) for b in bones]
        skin = {"joints": list(range(len(bones))), "inverseBindMatrices": self.accessor(binds)}
        self.add("skins", skin)
        for clip in clips:
            self.clip(clip, bones)

    def clip(self, clip: Clip, bones: Sequence[Bone]) -> None:
        phases = [key / KEYS for key in range(KEYS + 1)]
        times = self.accessor([[phase * clip.seconds] for phase in phases])
        x, y, z = bones[0].at
        tracks: list[tuple[int, str, Sequence[Row]]] = [
            (i, "rotation", [_quaternion(clip.turns(phase)[bone.name]) for phase in phases])
            for i, bone in enumerate(bones)
            if bone.name in clip.turns(0)
        ]
        tracks.append((0, "translation", [(x, y + clip.rise(phase), z) for phase in phases]))
        samplers = [{"input": times, "output": self.accessor(rows)} for _, _, rows in tracks]
        channels = [
            {"sampler": i, "target": {"node": node, "path": path}}
            for i, (node, path, _) in enumerate(tracks)
        ]
        self.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})

    def packed(self) -> bytes:
        self.add("buffers", {"byteLength": len(self.data)})
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _normal(face: Face) -> Row:
    """By Newell's method."""
    edges = list(zip(face.points, face.points[1:] + face.points[:1]))
    normal = [
        sum((a[u] - b[u]) * (a[v] + b[v]) for a, b in edges) for u, v in ((1, 2), (2, 0), (0, 1))
    ]
    return [part / hypot(*normal) for part in normal]


def _linear(face: Face) -> Row:
    return [round(255 * ((face.color >> bits & 255) / 255) ** 2.2) for bits in (16, 8, 0)] + [255]


def _quaternion(turn: Vec) -> Row:
    """Of degrees composed as YXZ."""
    (cx, sx), (cy, sy), (cz, sz) = ((cos(radians(a / 2)), sin(radians(a / 2))) for a in turn)
    return (
        cy * sx * cz + sy * cx * sz,
        sy * cx * cz - cy * sx * sz,
        cy * cx * sz - sy * sx * cz,
        cy * cx * cz + sy * sx * sz,
    )
