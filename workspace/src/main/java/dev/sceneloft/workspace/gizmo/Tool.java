package dev.sceneloft.workspace.gizmo;

/** What the gizmo does. */
public enum Tool {
  MOVE("Move"),
  ROTATE("Rotate"),
  SCALE("Scale"),
  ALL("Move, Rotate and Scale");

  private final String title;

  Tool(String title) {
    this.title = title;
  }

  /** Its name in menus and in the undo history. */
  public String title() {
    return title;
  }
}
