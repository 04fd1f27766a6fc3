package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The terrain under a scatter, with the matrices between the two nodes' spaces. */
public record Ground(int slot, Heightfield field, Matrix4dc toTerrain, Matrix4dc fromTerrain) {
  /** Null unless the node {@code ground} is a terrain that has been read. */
  public static @Nullable Ground of(NodeTable tree, int scatter, int ground, AssetCache assets) {
    Terrain terrain =
        ground == NodeTable.NONE ? null : Terrain.TYPE.in(tree.data(ground).components());
    Heightfield field = terrain == null ? null : terrain.heightfield(assets);
    if (field == null) {
      return null;
    }
    Matrix4d toTerrain =
        Transforms.inverseWorld(tree, ground).mulAffine(Transforms.world(tree, scatter));
    Matrix4d back = toTerrain.invertAffine(new Matrix4d());
    return back.isFinite() ? new Ground(ground, field, toTerrain, back) : null;
  }

  /** In the scatter's space. */
  public double heightAt(double x, double z) {
    Vector3d point = toTerrain.transformPosition(new Vector3d(x, 0, z));
    return fromTerrain.transformPosition(point.setComponent(1, field.heightAt(point.x, point.z))).y;
  }

  public boolean covers(double x, double z) {
    Vector3d point = toTerrain.transformPosition(new Vector3d(x, 0, z));
    return Math.max(Math.abs(point.x), Math.abs(point.z)) <= field.half();
  }
}
