package dev.sceneloft.editor.example;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.check.CheckedNode;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.GizmoBuilder;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** The editing that needs no window: an Add preset, a gizmo, a check and a command. */
public final class BeaconWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addPreset(AddMenu.Group.GAMEPLAY, Preset.of("Beacon", Beacon.TYPE));
    registrar.addGizmo(Beacon.TYPE, BeaconWorkspacePlugin::gizmo);
    registrar.addCheck(Beacon.TYPE, BeaconWorkspacePlugin::check);
    registrar.addCommand(workspace -> selectAll(workspace.active()));
  }

  static IntStream beaconsIn(Tree tree) {
    return tree.subtree(tree.root())
        .filter(slot -> tree.data(slot).components().has(Beacon.TYPE.name()));
  }

  private static void gizmo(GizmoBuilder<Beacon> gizmo) {
    gizmo.icon();
    if (gizmo.isDetailed()) {
      gizmo.sphere(gizmo.worldPose().position(), gizmo.component().radius());
      gizmo.distanceHandle("Resize Beacon", "radius", new Vector3d(-1, 0, 0));
    }
  }

  private static void check(Beacon beacon, CheckedNode node) {
    if (beacon.period() == 0) {
      node.report(Message.warning("the beacon never flashes"));
    }
    int lamp = node.tree().resolve(beacon.lamp());
    if (lamp != Tree.NONE && !node.tree().data(lamp).isEnabled()) {
      node.report(Message.warning("the beacon's lamp is disabled"));
    }
  }

  private static Command selectAll(ActiveScene scene) {
    return Command.of(
            "beacon.selectAll",
            "Select All Beacons",
            "",
            () -> scene.select(Selection.of(beaconsIn(scene.tree()).toArray())))
        .inMenu(MenuPath.of("Signals"));
  }
}
