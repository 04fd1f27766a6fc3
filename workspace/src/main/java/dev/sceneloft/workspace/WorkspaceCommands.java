package dev.sceneloft.workspace;

import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.command.ArrangeCommands;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.EditCommands;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.command.PrefabCommands;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.function.Supplier;

/** Every command that needs no window. The window and the simulation test both get them here. */
public final class WorkspaceCommands {
  private WorkspaceCommands() {}

  /**
   * Adds them to a registry.
   *
   * @param camera the editor's own
   */
  public static void register(
      Commands commands, Workspace workspace, TextClipboard clipboard, Supplier<Viewpoint> camera) {

    ActiveScene active = workspace.active();
    EditCommands.register(
        commands,
        active,
        workspace.currentProject(),
        workspace.assets(),
        workspace.history(),
        workspace.background(),
        workspace.notices(),
        clipboard);
    PlayCommands.register(
        commands,
        workspace.scenes(),
        workspace.saver(),
        workspace.play(),
        workspace.launcher(),
        camera);
    ArrangeCommands.register(commands, active, workspace.currentProject());
    PrefabCommands.register(commands, active, workspace.scenes(), workspace.prefabs());
  }
}
