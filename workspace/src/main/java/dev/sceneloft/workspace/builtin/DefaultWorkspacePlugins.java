package dev.sceneloft.workspace.builtin;

import dev.sceneloft.workspace.animation.AnimationWorkspacePlugin;
import dev.sceneloft.workspace.audio.AudioWorkspacePlugin;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.geometry.GeometryWorkspacePlugin;
import dev.sceneloft.workspace.graphics.GraphicsWorkspacePlugin;
import dev.sceneloft.workspace.particles.ParticlesWorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.scatter.ScatterWorkspacePlugin;
import dev.sceneloft.workspace.ui.UiWorkspacePlugin;
import java.util.List;

/**
 * The built-in features. Where the order shows, as within a group of the Add menu, it is this one.
 */
public final class DefaultWorkspacePlugins {
  public static final List<WorkspacePlugin> ALL =
      List.of(
          new GraphicsWorkspacePlugin(),
          new GeometryWorkspacePlugin(),
          new ScatterWorkspacePlugin(),
          new ParticlesWorkspacePlugin(),
          new AudioWorkspacePlugin(),
          new AnimationWorkspacePlugin(),
          new UiWorkspacePlugin());

  private DefaultWorkspacePlugins() {}

  /** Their checks, for use with no editor open. */
  public static List<NodeCheck> checks() {
    return new WorkspaceExtensions(ALL).checks();
  }
}
