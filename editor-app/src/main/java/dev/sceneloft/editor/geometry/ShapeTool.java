package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.SceneTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.Locale;

/** A tool that tells the model while it is in hand. {@code K} says which of its kind it is. */
abstract class ShapeTool<K extends Enum<K>> implements SceneTool {
  final K kind;
  final ShapeToolModel model;
  final SceneView sceneView;

  ShapeTool(K kind, ShapeToolModel model, SceneView sceneView) {
    this.kind = kind;
    this.model = model;
    this.sceneView = sceneView;
  }

  static String titleOf(Enum<?> kind) {
    return kind.name().charAt(0) + kind.name().substring(1).toLowerCase(Locale.ROOT);
  }

  /** The id of the tool's command. */
  static String idOf(Enum<?> kind) {
    return "shape." + kind.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public final boolean isAvailable() {
    return model.isAvailable(kind);
  }

  @Override
  public final void activate() {
    model.setTool(kind);
  }

  @Override
  public final void deactivate() {
    model.setTool(null);
  }
}
