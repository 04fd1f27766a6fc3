package dev.sceneloft.runtime.geometry;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;

/** A map mesh as its scene file holds it: a list of vertices, and a list of faces. */
public final class MeshCodec implements Codec {
  private static final String VERTICES = "vertices";
  private static final String FACES = "faces";
  private static final String CORNERS = "corners";
  private static final String MATERIAL = "material";

  @Override
  public Class<Blockout> type() {
    return Blockout.class;
  }

  @Override
  public String suffixes() {
    return BinaryGeometry.MESH_SUFFIX;
  }

  @Override
  public String expected() {
    return "a mesh {\"vertices\", \"faces\"}";
  }

  @Override
  public List<String> format2Fields() {
    return List.of(MapMesh.SHAPE, MapMesh.SIZE, MapMesh.STEPS);
  }

  @Override
  public List<String> replacedFields() {
    return List.of(MapMesh.SHAPE, MapMesh.STEPS, MapMesh.THICKNESS, MapMesh.CEILING);
  }

  @Override
  public List<String> companionFields() {
    return List.of(MapMesh.SIZE, MapMesh.MATERIALS);
  }

  @Override
  public Embedded read(byte[] file, String path) {
    return BinaryGeometry.read(file, path);
  }

  @Override
  public Blockout decode(Fields json) {
    GeometryJson.object(json, "a mesh", MapMesh.SIZE, VERTICES, FACES);
    return new Blockout(
            GeometryJson.list(json.get(VERTICES), "\"vertices\"").stream()
                .map(MeshCodec::vertex)
                .toList(),
            GeometryJson.list(json.get(FACES), "\"faces\"").stream().map(MeshCodec::face).toList())
        .withSize(size(requireNonNullElse(json.get(MapMesh.SIZE), Vec3.ONE)));
  }

  static Fields encode(Blockout mesh) {
    return Fields.EMPTY
        .with(MapMesh.SIZE, mesh.size().equals(Vec3.ONE) ? null : mesh.size())
        .with(VERTICES, Value.list(mesh.vertices()))
        .with(FACES, Value.list(mesh.faces().stream().map(MeshCodec::encode).toList()));
  }

  private static Value encode(Face face) {
    Value corners =
        Value.list(face.corners().stream().map(corner -> Value.of((double) corner)).toList());
    return face.material() == 0
        ? corners
        : Fields.of(CORNERS, corners).with(MATERIAL, Value.of(face.material()));
  }

  private static Vec3 size(Value value) {
    if (value instanceof Vec3 size) {
      return MapMesh.validSize(size);
    }
    throw new IllegalArgumentException("\"size\" must be three numbers [x, y, z]");
  }

  private static Vec3 vertex(Value value) {
    if (value instanceof Vec3 vertex) {
      return vertex;
    }
    throw new IllegalArgumentException("a vertex must be three numbers [x, y, z]");
  }

  private static Face face(Value value) {
    Fields face =
        value instanceof Fields
            ? GeometryJson.object(value, "a face", CORNERS, MATERIAL)
            : Fields.of(CORNERS, value);
    List<Value> corners = GeometryJson.list(face.get(CORNERS), "a face's corners");
    if (corners.size() > Blockout.MAX_CORNERS) {
      throw new IllegalArgumentException("a face has more than the limit of 1,000 corners");
    }
    return new Face(
        corners.stream().map(corner -> GeometryJson.whole(corner, "a corner")).toList(),
        face.has(MATERIAL) ? GeometryJson.whole(face.get(MATERIAL), "a face's material") : 0);
  }
}
