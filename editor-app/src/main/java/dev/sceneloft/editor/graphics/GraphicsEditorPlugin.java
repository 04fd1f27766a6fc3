package dev.sceneloft.editor.graphics;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.graphics.SpotLight;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.value.Fields;
import java.util.Map;

/** Registers the icons of meshes, cameras, lights and their files. */
public final class GraphicsEditorPlugin implements EditorPlugin {
  private static final Map<String, Icon> SHAPES =
      Map.of(
          "sphere",
          Icon.SPHERE,
          "capsule",
          Icon.CAPSULE,
          "cylinder",
          Icon.CYLINDER,
          "plane",
          Icon.PLANE);

  @Override
  public void register(EditorRegistrar registrar) {
    registrar.addIcon(Mesh.TYPE, Icon.CUBE);
    registrar.addIcon(Material.TYPE, Icon.MATERIAL);
    registrar.addIcon(Camera.TYPE, Icon.CAMERA);
    registrar.addIcon(PointLight.TYPE, Icon.LIGHT);
    registrar.addIcon(SpotLight.TYPE, Icon.LIGHT);
    registrar.addIcon(Skybox.TYPE, Icon.SUN);
    registrar.addIcon(PostProcess.TYPE, Icon.SUN);
    registrar.addPlacelessComponent(Skybox.TYPE);
    registrar.addPlacelessComponent(PostProcess.TYPE);
    registrar.addNodeIcon(components ->
        components.get(Mesh.TYPE.name()) instanceof Fields mesh
            ? SHAPES.getOrDefault(requireNonNullElse(mesh.text("shape"), ""), Icon.CUBE)
            : null);
    registrar.addAssetKind("Models", Model::isNamedBy, Icon.CUBE);
    registrar.addAssetKind("Images", Bitmap::isNamedBy, Icon.IMAGE);
    registrar.addAssetKind("Materials", path -> path.endsWith(Material.SUFFIX), Icon.MATERIAL);
  }
}
