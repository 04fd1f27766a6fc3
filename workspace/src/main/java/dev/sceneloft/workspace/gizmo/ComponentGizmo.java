package dev.sceneloft.workspace.gizmo;

/**
 * How a component shows in the Scene view: as an icon, lines and handles. It is asked at each
 * redraw, for the enabled nodes that are in view or selected.
 */
@FunctionalInterface
public interface ComponentGizmo<T extends Record> {
  void build(GizmoBuilder<T> gizmo);

  /** Whether it is also drawn for a node that is hidden. */
  default boolean showsWhenHidden() {
    return false;
  }
}
