package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.solid.HeightGrid;
import dev.sceneloft.runtime.solid.SolidMesh;
import dev.sceneloft.runtime.solid.SolidPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.view.MeshFactory;
import dev.sceneloft.runtime.view.MeshSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Map meshes and terrain. */
public final class GeometryPlugin implements DrawPlugin, SolidPlugin {
  /** A map mesh whose file cannot be read is as solid as its placeholder. */
  private static final SolidMesh PLACEHOLDER = () -> Primitives.of(Mesh.Shape.CUBE);

  @Override
  public List<ComponentType<?>> components() {
    return List.of(MapMesh.TYPE, Terrain.TYPE);
  }

  @Override
  public @Nullable MeshSource meshSource(Fields components, MeshFactory factory) {
    MapMesh map = MapMesh.TYPE.in(components);
    if (map != null) {
      return GeometryMeshes.of(map, Material.TYPE.in(components), factory);
    }
    Terrain terrain = Terrain.TYPE.in(components);
    return terrain == null ? null : GeometryMeshes.of(terrain, factory);
  }

  @Override
  public boolean isSolid(Fields components) {
    return components.get(MapMesh.TYPE.name()) instanceof Fields
        || components.get(Terrain.TYPE.name()) instanceof Fields;
  }

  @Override
  public @Nullable SolidMesh solidMesh(Fields components, AssetCache assets) {
    MapMesh map = MapMesh.TYPE.in(components);
    if (map == null) {
      return null;
    }
    Blockout mesh = map.blockout(assets);
    return mesh != null ? mesh : PLACEHOLDER;
  }

  @Override
  public @Nullable HeightGrid heightGrid(Fields components, AssetCache assets) {
    Terrain terrain = Terrain.TYPE.in(components);
    return terrain == null ? null : terrain.heightfield(assets);
  }
}
