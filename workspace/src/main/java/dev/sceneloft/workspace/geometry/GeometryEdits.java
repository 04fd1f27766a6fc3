package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.GeometryData;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives nodes new versions of their map mesh or terrain. */
public record GeometryEdits(AssetCache assetCache) {
  static final List<String> MATERIALS = Keys.component(MapMesh.TYPE.name(), MapMesh.MATERIALS);
  static final List<String> SIZE = Keys.component(MapMesh.TYPE.name(), MapMesh.SIZE);

  /** A node's map mesh; null if it has none, or that is not to be had. */
  public @Nullable Blockout blockoutOf(NodeData node) {
    MapMesh mesh = MapMesh.TYPE.in(node.components());
    return mesh == null ? null : mesh.blockout(assetCache);
  }

  public @Nullable Heightfield fieldOf(NodeData node) {
    Terrain terrain = Terrain.TYPE.in(node.components());
    return terrain == null ? null : terrain.heightfield(assetCache);
  }

  /** A mesh takes the place of the node's shape, which is kept for when it is cleared again. */
  public static Edit set(int slot, GeometryData sculpt) {
    String type = (sculpt instanceof Blockout ? MapMesh.TYPE : Terrain.TYPE).name();
    return draft -> {
      GeometryData stored =
          sculpt instanceof Blockout faces
              ? MapMesh.TYPE
                  .read(draft.tree().data(slot).components().fields(type))
                  .toGeometry(faces)
              : sculpt;
      return ValueEdits.set(Selection.of(slot), Keys.component(type, MapMesh.GEOMETRY), stored)
          .writeTo(draft);
    };
  }

  /** As {@link #set}. If the mesh has grown or shrunk, its Size says how large it now is. */
  static Edit reshape(int slot, Blockout before, Blockout after) {
    return draft -> {
      if (!extent(after).equals(extent(before))) {
        draft.put(slot, SIZE, extent(after));
      }
      return set(slot, after).writeTo(draft);
    };
  }

  private static Vec3 extent(Blockout mesh) {
    Bounds box = mesh.bounds();
    return Blockout.rounded(Vec3.of(box.corner(7).sub(box.corner(0))));
  }

  /** Adds a top-level node with a map mesh of some shape, at a world pose. */
  public static Edit place(String name, Block shape, Vec3 size, Pose pose) {
    return place(name, shape, size, pose, Fields.EMPTY);
  }

  /** The same, with further fields of the map mesh. */
  static Edit place(String name, Block shape, Vec3 size, Pose pose, Fields settings) {
    Fields mesh =
        Fields.of(MapMesh.SHAPE, Value.of(shape.name().toLowerCase(Locale.ROOT)))
            .with(MapMesh.SIZE, size)
            .with(MapMesh.STEPS, shape == Block.STAIRS ? Value.of(Block.stepsFor(size.y())) : null)
            .merge(settings);
    Preset preset =
        new Preset(
            name, Fields.of(MapMesh.TYPE.name(), MapMesh.TYPE.descriptor().withoutDefaults(mesh)));
    return draft -> {
      Selection made =
          requireNonNull(TreeEdits.add(preset, draft.tree().root(), Vec3.ZERO).writeTo(draft));
      PoseEdits.place(made.lead(), pose.position(), pose.rotation()).writeTo(draft);
      return made;
    };
  }

  /** Gives some faces a material or, with an empty path, the mesh's usual one. */
  public static Edit setMaterial(int slot, Blockout mesh, Set<Integer> faces, String material) {
    return draft -> {
      List<String> materials =
          new ArrayList<>(
              requireNonNull(MapMesh.TYPE.in(draft.tree().data(slot).components())).materials());
      if (!material.isEmpty() && !materials.contains(material)) {
        materials.add(material);
        ValueEdits.set(Selection.of(slot), MATERIALS, Value.texts(materials)).writeTo(draft);
      }
      return set(
              slot,
              FaceEdits.paint(
                  mesh, faces, material.isEmpty() ? 0 : materials.indexOf(material) + 1))
          .writeTo(draft);
    };
  }

  /** A terrain of about a heightmap's size, on which white is so many metres high. Paint stays. */
  public static Heightfield imported(Heightfield old, Heightmap map, double metres) {
    Heightfield sized = old.resized(Heightfield.fit(map.longestSide()));
    double last = sized.size() - 1;
    return Heightfield.of(
        sized.size(), (x, z) -> metres * map.at(x / last, z / last), sized::paint);
  }
}
