package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.PrefabCommands;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.picking.Picking;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The Scene view's right-click menu. While it is open, commands act on the spot that was clicked.
 */
final class SceneMenu {
  private static final String NODE_COMMANDS =
      "- cut copy paste - rename duplicate group delete - frame isolate hide lock dropToFloor -";

  /** How far above the spot the pivot of a player with no shape goes, and how far out of a wall. */
  private static final double PLAYER_CLEARANCE = 1;

  /** The menu whose commands join and cut whole shapes. Any plugin may add to it. */
  private static final List<String> SOLIDS = List.of("Shape", "Solids");

  private final Commands commands;
  private final CommandControls controls;
  private final Menu solids = new Menu(SOLIDS.getLast());
  private final ActiveScene active;
  private final ViewState state;
  private @Nullable ContextMenu menu;

  SceneMenu(Context context, ActiveScene active, ViewState state) {
    commands = context.commands();
    controls = context.controls();
    this.active = active;
    this.state = state;
  }

  /** Selects the node under the pointer, unless that is part of the selection, and opens. */
  void show(RenderRequest request, MouseEvent click) {
    hide();
    Vector2d at = new Vector2d(click.getX(), click.getY());
    int slot = state.picker(request).click(at, active.selection().lead(), false);
    if (active.tree().contains(slot) && !active.selection().covers(active.tree(), slot)) {
      active.select(Selection.of(slot));
    }
    if (menu == null) {
      menu = build();
    }
    state.menuAt = at;
    controls.refresh();
    solids.setVisible(solids.getItems().stream().anyMatch(item -> !item.isDisable()));
    menu.show(
        ((Node) click.getSource()).getScene().getWindow(), click.getScreenX(), click.getScreenY());
  }

  void hide() {
    if (menu != null) {
      menu.hide();
    }
  }

  /** Where Play From Here puts the player: on the spot of the open menu, or else at the camera. */
  Viewpoint playerStart() {
    Orbit camera = state.camera();
    Viewpoint view = camera.viewpoint(1, 1);
    Vector2dc at = state.menuAt;
    RenderRequest request = state.shown();
    if (at == null || request == null) {
      return view;
    }
    Picking.Hit hit = Picking.pick(request.scene(), request.view().rayThrough(at.x(), at.y()));
    Vector3d spot = state.pointAt(at.x(), at.y()).toVector().add(0, standingHeight(), 0);
    if (hit != null && hit.normal().y() < 0.5) {
      spot.fma(PLAYER_CLEARANCE, hit.normal().toVector());
    }
    return new Viewpoint(Vec3.of(spot), view.rotation(), view.fovY(), view.near(), 1, 1);
  }

  /** How far the player's shapes reach below its pivot, and a little more. */
  private double standingHeight() {
    DrawList scene = state.scene();
    int player = PoseEdits.playerIn(scene.tree());
    Bounds box =
        player == NodeTable.NONE
            ? new Bounds()
            : scene.bounds(Selection.of(player).withDescendants(scene.tree()));
    return box.isEmpty()
        ? PLAYER_CLEARANCE
        : Math.max(0, Transforms.worldPosition(scene.tree(), player).y - box.across(1, 0)) + 0.05;
  }

  /** With faces selected, Delete is for those, and not for their node. */
  private void runAsItsKeyWould(String command) {
    SceneTool tool = state.activeTool();
    if (tool == null || !tool.intercept(command)) {
      controls.run(command);
    }
  }

  private void fillSolids() {
    solids
        .getItems()
        .setAll(
            commands.all().stream()
                .filter(command -> command.menu() != null && command.menu().menus().equals(SOLIDS))
                .map(command -> controls.item(command.id()))
                .toList());
  }

  /** It is made when it is first wanted, since its commands are registered after the view. */
  private ContextMenu build() {
    Menu add = new Menu("Add Here");
    controls.fillAddMenu(add.getItems(), false);
    ContextMenu made = new ContextMenu(add, controls.item("playFromHere"));
    for (MenuItem item : controls.items(NODE_COMMANDS.split(" ", -1))) {
      item.setOnAction(_ -> runAsItsKeyWould(item.getId()));
      made.getItems().add(item);
    }
    controls.rebuildOnChange(this::fillSolids, commands.changed);
    made.getItems()
        .addAll(
            solids,
            controls.menu("Pivot", controls.items("pivot.edit", "pivot.centre", "pivot.bottom")),
            controls.menu("Prefab", controls.items(PrefabCommands.MENU.split(" ", -1))));
    // An item's action runs before the menu hides.
    made.setOnHidden(_ -> state.menuAt = null);
    return made;
  }
}
