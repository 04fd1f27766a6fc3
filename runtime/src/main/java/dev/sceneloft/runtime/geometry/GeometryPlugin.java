package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Map meshes and terrain. */
public final class GeometryPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(MapMesh.TYPE, Terrain.TYPE);
  }
}
