package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.value.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** The triangles that make a Mesh solid. Those of a model are joined once, and shared. */
public final class Solids {
  private final AssetCache assetCache;
  private final Map<List<Object>, Geometry> joined = new HashMap<>();

  private final WeakCache<List<Object>, Geometry> sheared = new WeakCache<>();

  public Solids(AssetCache assetCache) {
    this.assetCache = assetCache;
  }

  /** What cannot be had is as solid as the cube that stands in for it. */
  Geometry of(Fields components) {
    MapMesh map = MapMesh.TYPE.in(components);
    return map == null
        ? of(Mesh.TYPE.read(components.fields(Mesh.TYPE.name())))
        : joined.computeIfAbsent(
            List.of(map.geometry(), map.shape(), map.size(), map.steps()),
            _ ->
                Optional.ofNullable(map.blockout(assetCache))
                    .map(mesh -> Geometry.join(List.copyOf(mesh.parts().values())))
                    .orElse(Primitives.of(Mesh.Shape.CUBE)));
  }

  Geometry sheared(Fields components, Matrix3dc axes) {
    Geometry plain = of(components);
    Matrix4f matrix = new Matrix4f(new Matrix4d(axes));
    return sheared.get(List.of(plain, matrix), () -> plain.deformed(_ -> matrix));
  }

  @Nullable Heightfield groundOf(Fields components) {
    return Optional.ofNullable(Terrain.TYPE.in(components))
        .map(terrain -> terrain.heightfield(assetCache))
        .orElse(null);
  }

  private Geometry of(Mesh mesh) {
    return mesh.model().isEmpty()
        ? Primitives.of(mesh.shape())
        : joined.computeIfAbsent(
            List.of(mesh.model(), mesh.part()),
            _ ->
                Optional.ofNullable(assetCache.get(Model.class, mesh.model()))
                    .map(model -> model.whole(mesh.part()))
                    .filter(whole -> whole.size() > 0)
                    .orElse(Primitives.of(Mesh.Shape.CUBE)));
  }
}
