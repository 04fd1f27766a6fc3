package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Arrangement;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Progress;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Drop to floor, align and distribute. */
public final class ArrangeCommands {
  private static final List<String> SIDES = List.of("Min", "Center", "Max");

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

  public static void register(
      Commands commands, ActiveScene active, CurrentProject currentProject) {
    commands.add(
        arranging(
            active,
            currentProject,
            "dropToFloor",
            "Drop to Floor",
            "B",
            1,
            Arrangement::dropToFloor));

    for (int axis : new int[] {0, 1, 2}) {
      char letter = "XYZ".charAt(axis);
      for (int side : new int[] {0, 1, 2}) {
        commands.add(
            arranging(
                active,
                currentProject,
                "align." + letter + side,
                "Align " + SIDES.get(side) + " in " + letter,
                "",
                2,
                (nodes, _) -> nodes.align(axis, side / 2.0)));
      }
      commands.add(
          arranging(
              active,
              currentProject,
              "distribute." + letter,
              "Distribute in " + letter,
              "",
              3,
              (nodes, _) -> nodes.distribute(axis)));
    }
  }

  private static Command arranging(
      ActiveScene active,
      CurrentProject currentProject,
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
              Tree tree = active.tree();
              Selection nodes = movable(active);
              Selection hidden = active.document().marks().hidden();
              active.editLater(
                  name,
                  progress -> {
                    Edit edit =
                        how.apply(
                            new Arrangement(
                                new DrawList(
                                    tree,
                                    ViewOverrides.hiding(
                                        hidden.filter(slot -> !nodes.contains(slot)).toBitSet()),
                                    AssetCache.of(currentProject.get(), _ -> {})),
                                nodes),
                            progress);
                    // What was measured no longer holds if the scene has changed, as by the same
                    // key twice.
                    return draft -> tree.equals(active.tree()) ? edit.writeTo(draft) : null;
                  });
            })
        .when(() -> active.isEditable() && movable(active).size() >= fewest);
  }

  private static Selection movable(ActiveScene active) {
    return active.document().marks().unlocked(active.tree(), active.selection());
  }
}
