package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.solid.HeightGrid;
import dev.sceneloft.runtime.solid.SolidMesh;
import dev.sceneloft.runtime.solid.SolidPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Which nodes are solid, and their triangles. Those of a model are joined once, and shared. */
public final class Solids {
  private final AssetCache assetCache;
  private final List<SolidPlugin> plugins;
  private final Map<Object, Geometry> joined = new HashMap<>();

  private final WeakCache<List<Object>, Geometry> sheared = new WeakCache<>();

  public Solids(AssetCache assetCache) {
    this.assetCache = assetCache;
    plugins = assetCache.registry().plugins(SolidPlugin.class);
  }

  /** Whether a plugin makes a node solid, as map meshes and terrains are. */
  boolean isSolidByDefault(Fields components) {
    return pluginOf(components) != null;
  }

  /** A node's RigidBody, or else the static one that its Collidable or a plugin implies. */
  @Nullable RigidBody bodyOf(Fields components) {
    RigidBody body = RigidBody.TYPE.in(components);
    if (body != null) {
      return body;
    }
    Collidable collidable = Collidable.TYPE.in(components);
    if (collidable == null && !isSolidByDefault(components)) {
      return null;
    }
    return RigidBody.TYPE.read(
        Fields.of("mode", Value.of("static"))
            .with("shape", Value.of("mesh"))
            .with("trigger", Value.of(collidable != null && collidable.trigger())));
  }

  /** A model that cannot be read is as solid as the cube that is drawn for it. */
  Geometry of(Fields components) {
    SolidPlugin plugin = pluginOf(components);
    SolidMesh mesh = plugin == null ? null : plugin.solidMesh(components, assetCache);
    return mesh == null
        ? of(Mesh.TYPE.read(components.fields(Mesh.TYPE.name())))
        : joined.computeIfAbsent(mesh, _ -> mesh.triangles());
  }

  Geometry sheared(Fields components, Matrix3dc axes) {
    Geometry plain = of(components);
    Matrix4f matrix = new Matrix4f(new Matrix4d(axes));
    return sheared.get(List.of(plain, matrix), () -> plain.deformed(_ -> matrix));
  }

  @Nullable HeightGrid groundOf(Fields components) {
    SolidPlugin plugin = pluginOf(components);
    return plugin == null ? null : plugin.heightGrid(components, assetCache);
  }

  private @Nullable SolidPlugin pluginOf(Fields components) {
    for (int i = 0; i < plugins.size(); i++) {
      if (plugins.get(i).isSolid(components)) {
        return plugins.get(i);
      }
    }
    return null;
  }

  private Geometry of(Mesh mesh) {
    return mesh.model().isEmpty()
        ? Primitives.of(mesh.shape())
        : joined.computeIfAbsent(
            List.of(mesh.model(), mesh.part()),
            _ ->
                Optional.ofNullable(assetCache.get(Model.class, mesh.model()))
                    .map(model -> model.mergedGeometry(mesh.part()))
                    .filter(whole -> whole.size() > 0)
                    .orElse(Primitives.of(Mesh.Shape.CUBE)));
  }
}
