package dev.sceneloft.workspace.plugin;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.check.CheckedNode;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.edit.AssetAssignment;
import dev.sceneloft.workspace.edit.AssetPreset;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.extension.Registrations;
import dev.sceneloft.workspace.gizmo.ComponentGizmo;
import dev.sceneloft.workspace.gizmo.PivotRule;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * What a {@link WorkspacePlugin} can add. Each registration can be closed, and all are when the
 * plugin is removed.
 */
public final class WorkspaceRegistrar {
  private final WorkspaceExtensions extensions;
  private final Registrations owned;

  WorkspaceRegistrar(WorkspaceExtensions extensions, Registrations owned) {
    this.extensions = extensions;
    this.owned = owned;
  }

  /** An entry in the Add menus. */
  public Registration addPreset(AddMenu.Group group, Preset preset) {
    return owned.add(extensions.addMenu().add(group, preset));
  }

  /** A component's icon, lines and handles in the Scene view. */
  public <T extends Record> Registration addGizmo(ComponentType<T> type, ComponentGizmo<T> gizmo) {
    return owned.add(extensions.gizmos().add(type, gizmo));
  }

  /** Says that a component lives on the screen: a node with only such has no transform gizmo. */
  public Registration addScreenSpaceComponent(ComponentType<?> type) {
    return owned.add(extensions.gizmos().addScreenSpace(type));
  }

  /**
   * Lets a node with a component have its own pivot moved. With no rule, it gets a parent for that.
   */
  public Registration addPivotRule(ComponentType<?> type, PivotRule rule) {
    return owned.add(extensions.gizmos().pivots.add(type, rule));
  }

  /** A rule for every node. */
  public Registration addCheck(NodeCheck check) {
    return owned.add(extensions.checks.add(check));
  }

  /** A rule for the nodes that have a component; see {@link NodeCheck#of}. */
  public <T extends Record> Registration addCheck(
      ComponentType<T> type, BiConsumer<T, CheckedNode> rule) {
    return addCheck(NodeCheck.of(type, rule));
  }

  /**
   * A command, which is made once a project is open. {@link Command#inMenu} gives it a menu entry.
   */
  public Registration addCommand(Function<Workspace, Command> command) {
    return owned.add(extensions.commands.add(command));
  }

  /** The node that a kind of file becomes. */
  public Registration addAssetPreset(AssetPreset preset) {
    return owned.add(extensions.assetDrops().presets.add(preset));
  }

  /** What a file does when it is dropped on a node. */
  public Registration addAssetAssignment(AssetAssignment assignment) {
    return owned.add(extensions.assetDrops().assignments.add(assignment));
  }
}
