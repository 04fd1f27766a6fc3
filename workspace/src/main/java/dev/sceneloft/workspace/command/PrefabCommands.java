package dev.sceneloft.workspace.command;

import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.edit.Unpacking;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** What can be done to prefab instances without a question. */
public final class PrefabCommands {
  /** The ids of a menu of these and the window's own, with "-" for a separator. */
  public static final String MENU =
      "saveAsPrefab prefab.replace prefab.unpack - prefab.editInPlace prefab.open prefab.back - prefab.apply prefab.revert";

  private PrefabCommands() {}

  public static void register(
      Commands commands, ActiveScene active, Scenes scenes, Prefabs prefabs) {

    Predicate<Predicate<NodeData>> leadIs =
        test ->
            active.isEditable()
                && !active.selection().isEmpty()
                && test.test(active.tree().data(active.selection().lead()));
    BooleanSupplier fromPrefab = () -> leadIs.test(NodeData::isFromPrefab);
    commands.add(
        Command.of(
                "saveAsPrefab",
                "Save as Prefab",
                "",
                () -> prefabs.save(active.selection().lead(), Prefabs.FOLDER))
            .when(() -> leadIs.test(_ -> active.selection().size() == 1)));
    commands.add(
        Command.of(
                "prefab.editInPlace",
                "Edit Prefab in Place",
                "P",
                () -> prefabs.open(active.selection().lead(), true))
            .when(fromPrefab));
    commands.add(
        Command.of(
                "prefab.open",
                "Edit Prefab in Isolation",
                "Alt+P",
                () -> prefabs.open(active.selection().lead(), false))
            .when(fromPrefab));
    commands.add(
        Command.of(
                "prefab.back",
                "Exit Prefab",
                "Shift+P",
                () -> scenes.activate(scenes.trail().reversed().get(1)))
            .when(() -> scenes.trail().size() > 1));
    commands.add(
        Command.of(
                "prefab.revert",
                "Revert Overrides",
                "",
                () ->
                    prefabs.revert(
                        active
                            .selection()
                            .slots()
                            .boxed()
                            .flatMap(slot -> PrefabOverride.of(active.tree(), slot))
                            .toList()))
            .when(fromPrefab));
    commands.add(
        Command.of(
                "prefab.unpack",
                "Unpack Prefab",
                "",
                () -> active.restructure("Unpack Prefab", Unpacking.of(active.selection())))
            .when(() -> leadIs.test(Unpacking::canUnpack)));
  }
}
