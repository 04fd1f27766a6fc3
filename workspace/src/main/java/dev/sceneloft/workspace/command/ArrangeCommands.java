package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.asset.Shelf;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Staging;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Arrangement;
import dev.sceneloft.workspace.project.Workspace;
import dev.sceneloft.workspace.rewrite.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Drop to floor, align and distribute. */
public final class ArrangeCommands {
  private static final List<String> SIDES = List.of("Low Sides", "Middles", "High Sides");

  private ArrangeCommands() {}

  /** Returns the ids of those that align and distribute, with "-" between the axes. */
  public static List<String> register(Commands commands, Workspace workspace) {
    commands.add(
        arranging(workspace, "dropToFloor", "Drop to Floor", "B", 1, Arrangement::dropToFloor));
    List<String> ids = new ArrayList<>();
    for (int axis : new int[] {0, 1, 2}) {
      char letter = "XYZ".charAt(axis);
      for (int side : new int[] {0, 1, 2}) {
        ids.add("align." + letter + side);
        commands.add(
            arranging(
                workspace,
                ids.getLast(),
                "Align " + SIDES.get(side) + " in " + letter,
                "",
                2,
                (nodes, _) -> nodes.align(axis, side / 2.0)));
      }
      ids.add("distribute." + letter);
      commands.add(
          arranging(
              workspace,
              ids.getLast(),
              "Distribute in " + letter,
              "",
              3,
              (nodes, _) -> nodes.distribute(axis)));
      ids.add("-");
    }
    return ids.subList(0, ids.size() - 1);
  }

  private static Command arranging(
      Workspace workspace,
      String id,
      String name,
      String shortcut,
      int fewest,
      BiFunction<Arrangement, Progress, Edit> how) {
    return Command.of(
            id,
            name,
            shortcut,
            () -> {
              Tree tree = workspace.tree();
              Selection nodes = movable(workspace);
              Selection hidden = workspace.document().marks().hidden();
              workspace.editLater(
                  name,
                  progress -> {
                    Edit edit =
                        how.apply(
                            new Arrangement(
                                new DrawList(
                                    tree,
                                    Staging.hiding(
                                        hidden.filter(slot -> !nodes.contains(slot)).toBitSet()),
                                    Shelf.of(workspace.project(), _ -> {})),
                                nodes),
                            progress);
                    // What was measured no longer holds if the scene has changed, as by the same
                    // key twice.
                    return draft -> tree.equals(workspace.tree()) ? edit.writeTo(draft) : null;
                  });
            })
        .when(() -> workspace.isEditable() && movable(workspace).size() >= fewest);
  }

  private static Selection movable(Workspace workspace) {
    return workspace.document().marks().unlocked(workspace.tree(), workspace.selection());
  }
}
