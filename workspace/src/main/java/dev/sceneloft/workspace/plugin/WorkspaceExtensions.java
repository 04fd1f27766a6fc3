package dev.sceneloft.workspace.plugin;

import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.extension.Registrations;
import dev.sceneloft.workspace.gizmo.ComponentGizmos;
import dev.sceneloft.workspace.placing.Placement;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What the installed {@link WorkspacePlugin}s have added, for one window or one command line. */
public final class WorkspaceExtensions {
  final ExtensionPoint<NodeCheck> checks = new ExtensionPoint<>();
  final ExtensionPoint<Function<Workspace, Command>> commands = new ExtensionPoint<>();

  private final AddMenu addMenu = new AddMenu();
  private final ComponentGizmos gizmos = new ComponentGizmos();
  private final AssetDrops assetDrops = new AssetDrops();

  public WorkspaceExtensions(List<WorkspacePlugin> plugins) {
    plugins.forEach(this::install);
  }

  /** Closing the result removes the plugin. */
  public Registration install(WorkspacePlugin plugin) {
    return Registrations.collect(owned -> plugin.register(new WorkspaceRegistrar(this, owned)));
  }

  /**
   * Gives an open project the checks and commands of the plugins, now and as they come and go.
   *
   * @param dropPoint where in the world a new top-level node goes
   */
  public void attach(Workspace workspace, Commands target, Supplier<Placement> dropPoint) {
    addMenu.addCommands(
        target, workspace.active(), workspace.currentProject().get().registry(), dropPoint);
    commands.follow(command -> target.add(command.apply(workspace)));
    Runnable recheck = () -> workspace.analysis().setPluginChecks(checks());
    checks.changed.listen(recheck);
    recheck.run();
  }

  public List<NodeCheck> checks() {
    return checks.all();
  }

  public AddMenu addMenu() {
    return addMenu;
  }

  public ComponentGizmos gizmos() {
    return gizmos;
  }

  public AssetDrops assetDrops() {
    return assetDrops;
  }
}
