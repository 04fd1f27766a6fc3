package dev.sceneloft.workspace.graphics;

import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.graphics.Skybox;
import dev.sceneloft.runtime.graphics.SpotLight;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.edit.AssetPreset;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;

/** Registers the presets, gizmos and asset drops of meshes, cameras and lights. */
public final class GraphicsWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    for (Mesh.Shape shape : Mesh.Shape.values()) {
      registrar.addPreset(AddMenu.Group.SHAPES, Preset.of(shape));
    }
    registrar.addPreset(
        AddMenu.Group.CAMERAS_AND_LIGHTS, Preset.of("Camera", Camera.TYPE).hovering());
    registrar.addPreset(
        AddMenu.Group.CAMERAS_AND_LIGHTS, Preset.of("Point Light", PointLight.TYPE).hovering());
    registrar.addPreset(
        AddMenu.Group.CAMERAS_AND_LIGHTS, Preset.of("Spot Light", SpotLight.TYPE).hovering());
    registrar.addPreset(AddMenu.Group.ENVIRONMENT, Preset.of("Post Process", PostProcess.TYPE));
    registrar.addPreset(AddMenu.Group.ENVIRONMENT, Preset.of("Skybox", Skybox.TYPE));
    registrar.addGizmo(Camera.TYPE, new CameraGizmo());
    registrar.addGizmo(PointLight.TYPE, LightGizmos::pointLight);
    registrar.addGizmo(SpotLight.TYPE, LightGizmos::spotLight);
    registrar.addAssetPreset(
        new AssetPreset("Mesh", "Add as Single Mesh", Model::isNamedBy, Mesh.TYPE, "model"));
    registrar.addAssetAssignment(new MaterialAssignment());
  }
}
