package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.edit.Unpacking;
import dev.sceneloft.workspace.project.Prefabs;
import dev.sceneloft.workspace.project.Workspace;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** What can be done to prefab instances without a question. */
public final class PrefabCommands {
  /** The ids of a menu of these and the window's own, with "-" for a separator. */
  public static final String MENU =
      "saveAsPrefab prefab.replace prefab.unpack - prefab.editInPlace prefab.open prefab.back - prefab.apply prefab.revert";

  private PrefabCommands() {}

  static void register(Commands commands, Workspace workspace) {
    Prefabs prefabs = workspace.prefabs();
    Predicate<Predicate<NodeData>> leadIs =
        test ->
            workspace.isEditable()
                && !workspace.selection().isEmpty()
                && test.test(workspace.tree().data(workspace.selection().lead()));
    BooleanSupplier fromPrefab = () -> leadIs.test(NodeData::isFromPrefab);
    commands.add(
        Command.of(
                "saveAsPrefab",
                "Save as Prefab",
                "",
                () -> prefabs.save(workspace.selection().lead(), Prefabs.FOLDER))
            .when(() -> leadIs.test(_ -> workspace.selection().size() == 1)));
    commands.add(
        Command.of(
                "prefab.editInPlace",
                "Edit Prefab in Place",
                "P",
                () -> prefabs.open(workspace.selection().lead(), true))
            .when(fromPrefab));
    commands.add(
        Command.of(
                "prefab.open",
                "Edit Prefab on Its Own",
                "Alt+P",
                () -> prefabs.open(workspace.selection().lead(), false))
            .when(fromPrefab));
    commands.add(
        Command.of(
                "prefab.back",
                "Back from Prefab",
                "Shift+P",
                () -> workspace.scenes().activate(workspace.scenes().trail().reversed().get(1)))
            .when(() -> workspace.scenes().trail().size() > 1));
    commands.add(
        Command.of(
                "prefab.revert",
                "Revert Overrides",
                "",
                () ->
                    prefabs.revert(
                        workspace
                            .selection()
                            .slots()
                            .boxed()
                            .flatMap(slot -> PrefabOverride.of(workspace.tree(), slot))
                            .toList()))
            .when(fromPrefab));
    commands.add(
        Command.of(
                "prefab.unpack",
                "Unpack Prefab",
                "",
                () -> workspace.restructure("Unpack Prefab", Unpacking.of(workspace.selection())))
            .when(() -> leadIs.test(Unpacking::canUnpack)));
  }
}
