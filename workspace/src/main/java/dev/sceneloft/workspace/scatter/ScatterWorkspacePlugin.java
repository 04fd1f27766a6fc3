package dev.sceneloft.workspace.scatter;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.scatter.Spot;
import dev.sceneloft.workspace.check.CheckedNode;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;

/** Registers a scatter's preset, its icon in the Scene view and its check. */
public final class ScatterWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addPreset(AddMenu.Group.SHAPES, Preset.of("Scatter", Scatter.TYPE).asGround());
    registrar.addGizmo(
        Scatter.TYPE,
        gizmo -> {
          if (gizmo.component().painted().count() == 0) {
            gizmo.icon();
          }
        });
    registrar.addCheck(Scatter.TYPE, ScatterWorkspacePlugin::check);
  }

  private static void check(Scatter scatter, CheckedNode node) {
    if (scatter.painted().count() > 0
        && scatter.items().stream()
            .noneMatch(item -> item.weight() > 0 && !item.asset().isEmpty())) {
      node.report(Message.warning("Scatter has spots, and no item with a weight to stand at them"));
    }
    if (!scatter.ground().isWired() && scatter.painted().all().anyMatch(Spot::isOnGround)) {
      node.report(
          Message.warning(
              "Scatter.ground is empty, so the spots that followed a terrain are at height 0"));
    }
  }
}
