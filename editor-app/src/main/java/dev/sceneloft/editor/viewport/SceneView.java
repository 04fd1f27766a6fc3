package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.gizmo.Snapping;
import javafx.scene.layout.Region;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The Scene view, as tools see it. When it is split, that is the view with the pointer in it. */
public interface SceneView {
  /** The panel, as an anchor for pop-ups. */
  Region panel();

  Snapping snapping();

  /** The node whose shape is at a point of the picture, or none. */
  int nodeAt(double x, double y);

  /** The world point there: on a shape, on the ground, or else at the distance of the focus. */
  Vec3 pointAt(double x, double y);

  /** Shows how far a drag has gone, near a point of the world. */
  void showReadout(String text, Vector3dc near);

  void hideReadout();

  /** Draws the overlay, the floating bars and any changed {@link SceneLines} again. */
  void redraw();

  /** Takes a tool in hand, with the keyboard and its hint, or, if it is in hand, puts it down. */
  void toggleTool(SceneTool tool);

  /** Puts a tool down, if it is in hand. */
  void putDown(SceneTool tool);

  /** The tool in hand, if that has something to work on. */
  @Nullable SceneTool activeTool();
}
