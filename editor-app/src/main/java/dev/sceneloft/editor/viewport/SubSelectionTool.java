package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A tool that selects parts of a node, such as vertices, and lends them the transform gizmo. */
public interface SubSelectionTool extends SceneTool {
  /** False to have the click select a node, as it does with no tool. */
  boolean click(Viewpoint view, Vector2dc pointer, boolean adds);

  /** A box has been dragged out between two corners. */
  void box(Viewpoint view, Vector2dc from, Vector2dc to, boolean adds);

  /** Where in the world the gizmo goes, or null if no part is selected. */
  @Nullable Vector3dc pivot();

  /** The selected parts' corners in the world, which snapping keeps on the grid. */
  default List<? extends Vector3dc> corners() {
    return Stream.ofNullable(pivot()).toList();
  }

  /** A drag of the gizmo begins. The result gets its whole motion in the world at each step. */
  Consumer<Matrix4dc> beginDrag(Gesture gesture);
}
