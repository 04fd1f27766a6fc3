package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Arrangement;
import dev.sceneloft.workspace.project.Workspace;
import dev.sceneloft.workspace.rewrite.Progress;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Drop to floor, align and distribute. */
public final class ArrangeCommands {
  private static final List<String> SIDES = List.of("Low Sides", "Middles", "High Sides");

  private ArrangeCommands() {}

  /** The ids of the menu of Align and Distribute, with "-" for a separator. */
  public static String[] menu() {
    return Stream.of("X", "Y", "Z")
        .flatMap(axis ->
            Stream.of(
                "-",
                "align." + axis + 0,
                "align." + axis + 1,
                "align." + axis + 2,
                "distribute." + axis))
        .skip(1)
        .toArray(String[]::new);
  }

  static void register(Commands commands, Workspace workspace) {
    commands.add(
        arranging(workspace, "dropToFloor", "Drop to Floor", "B", 1, Arrangement::dropToFloor));

    for (int axis : new int[] {0, 1, 2}) {
      char letter = "XYZ".charAt(axis);
      for (int side : new int[] {0, 1, 2}) {
        commands.add(
            arranging(
                workspace,
                "align." + letter + side,
                "Align " + SIDES.get(side) + " in " + letter,
                "",
                2,
                (nodes, _) -> nodes.align(axis, side / 2.0)));
      }
      commands.add(
          arranging(
              workspace,
              "distribute." + letter,
              "Distribute in " + letter,
              "",
              3,
              (nodes, _) -> nodes.distribute(axis)));
    }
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
                                    ViewOverrides.hiding(
                                        hidden.filter(slot -> !nodes.contains(slot)).toBitSet()),
                                    AssetCache.of(workspace.project(), _ -> {})),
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
