package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.project.Workspace;
import java.util.function.Supplier;

/** Every command that needs no window. The window and the simulation test both get them here. */
public final class WorkspaceCommands {
  private WorkspaceCommands() {}

  /**
   * Adds them to a registry.
   *
   * @param dropPoint where in the world a new top-level node goes
   * @param camera the editor's own
   */
  public static void register(
      Commands commands,
      Workspace workspace,
      TextClipboard clipboard,
      Supplier<Vec3> dropPoint,
      Supplier<Viewpoint> camera) {
    EditCommands.register(commands, workspace, clipboard, dropPoint);
    PlayCommands.register(commands, workspace, camera);
    ArrangeCommands.register(commands, workspace);
    PrefabCommands.register(commands, workspace);
  }
}
