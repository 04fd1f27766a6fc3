package dev.sceneloft.workspace.gizmo;

/** What the gizmo does. */
public enum Tool {
  MOVE,
  ROTATE,
  SCALE
}
