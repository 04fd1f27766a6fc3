package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.Pivots;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javafx.scene.layout.HBox;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/** Lends the move gizmo to the selection's pivots, and has the commands that place them. */
final class PivotTool implements SubSelectionTool {
  private final ActiveScene active;
  private final EditorAssets assets;
  private final Pivots pivots;
  private final Notices notices;
  private final ViewState state;

  PivotTool(
      ActiveScene active, EditorAssets assets, Pivots pivots, Notices notices, ViewState state) {
    this.active = active;
    this.assets = assets;
    this.pivots = pivots;
    this.notices = notices;
    this.state = state;
  }

  void register(Commands commands) {
    MenuPath menu = MenuPath.of("Node", "Pivot");
    commands.add(
        Command.of("pivot.edit", "Edit Pivot", "Shift+Z", () -> state.toggleTool(this))
            .when(this::isAvailable)
            .checkedWhen(this::isInHand)
            .inMenu(menu));
    commands.add(
        Command.of("pivot.centre", "Pivot to Center", "", () -> placeAt(0.5))
            .when(this::isAvailable)
            .inMenu(menu));
    commands.add(
        Command.of("pivot.bottom", "Pivot to Bottom", "", () -> placeAt(0))
            .when(this::isAvailable)
            .inMenu(menu));
  }

  /** Says that the gizmo now moves the pivot, which would otherwise look like a fault. */
  FloatingBar bar(CommandControls controls) {
    HBox row =
        Ui.row(
            "floating",
            Ui.label("Editing pivot"),
            controls.button("pivot.centre", Icon.CENTRE),
            controls.button("pivot.bottom", Icon.SURFACE),
            Ui.iconButton(Icon.CLOSE, "Stop editing the pivot", () -> controls.run("pivot.edit")));
    row.setId("pivot-bar");
    return new FloatingBar(row, () -> Ui.show(row, isInHand()));
  }

  private boolean isInHand() {
    return equals(state.activeTool());
  }

  @Override
  public boolean isAvailable() {
    return active.isEditable() && !active.selection().isEmpty();
  }

  @Override
  public String hint() {
    return "Drag the gizmo to move the pivot. Snap to Vertices puts it on a corner. Esc exits the tool";
  }

  /** The key of another transform tool goes back to moving the node. */
  @Override
  public boolean intercept(String command) {
    if (command.startsWith("tool.")) {
      state.putDown(this);
    }
    return false;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    Optional.ofNullable(view.project(pivot()))
        .ifPresent(at -> pen.disc(at, 11, Pen.HIGHLIGHT.deriveColor(0, 1, 1, 0.7)));
  }

  @Override
  public boolean click(Viewpoint view, Vector2dc pointer, boolean adds) {
    return false;
  }

  @Override
  public void box(Viewpoint view, Vector2dc from, Vector2dc to, boolean adds) {
    state.selectBox(from, to, adds);
  }

  @Override
  public Vector3dc pivot() {
    return Transforms.worldPosition(active.tree(), active.selection().lead());
  }

  @Override
  public Consumer<Matrix4dc> beginDrag(Gesture gesture) {
    Tree tree = active.tree();
    Selection nodes = movable();
    return motion -> {
      try {
        gesture.update(
            pivots.move(
                nodes,
                slot -> motion.transformPosition(Transforms.worldPosition(tree, slot)),
                assets.assetCache()));
      } catch (BadInput refusal) {
        notices.hint(refusal);
      }
    };
  }

  /** Puts each pivot in the middle of its node's shapes, at a share of their height. */
  private void placeAt(double height) {
    DrawList scene = state.scene();
    IntFunction<Vector3dc> target =
        slot -> {
          Bounds box = scene.bounds(Selection.of(slot).withDescendants(scene.tree()));
          return box.isEmpty()
              ? Transforms.worldPosition(scene.tree(), slot)
              : Vec3.of(box.centre())
                  .with(1, box.across(1, height))
                  .map(metres -> Numbers.round(metres, 4))
                  .toVector();
        };
    active.edit(Pivots.LABEL, pivots.move(movable(), target, assets.assetCache()));
  }

  private Selection movable() {
    return active.document().marks().unlocked(active.tree(), active.selection());
  }
}
