package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Meshes, materials, cameras and lights. */
public final class GraphicsPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(
        Mesh.TYPE,
        Camera.TYPE,
        Material.TYPE,
        PointLight.TYPE,
        SpotLight.TYPE,
        Skybox.TYPE,
        PostProcess.TYPE);
  }
}
