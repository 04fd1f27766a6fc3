package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.inspector.OverrideActions;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.function.BooleanSupplier;
import javafx.scene.layout.BorderPane;

/** The commands for prefabs that first ask which prefab is meant. */
final class PrefabPickerCommands {

  private final Commands commands;
  private final ActiveScene active;
  private final Assets assets;
  private final Prefabs prefabs;
  private final BorderPane anchor;
  private final Icons icons;

  PrefabPickerCommands(
      Commands commands,
      ActiveScene active,
      Assets assets,
      Prefabs prefabs,
      BorderPane anchor,
      Icons icons) {
    this.icons = icons;
    this.commands = commands;
    this.active = active;
    this.assets = assets;
    this.prefabs = prefabs;
    this.anchor = anchor;
  }

  void register() {
    BooleanSupplier hasSelection = () -> active.isEditable() && !active.selection().isEmpty();
    commands.add(
        Command.of(
                "prefab.apply",
                "Apply Overrides…",
                "",
                () -> {
                  int lead = active.selection().lead();
                  OverrideActions.pickLevel(
                      prefabs,
                      anchor,
                      PrefabOverride.of(active.tree(), lead).toList(),
                      PrefabLevel.of(active.tree(), active.tree().id(lead)));
                })
            .when(() ->
                hasSelection.getAsBoolean()
                    && active.tree().data(active.selection().lead()).isFromPrefab()));
    commands.add(
        Command.of(
                "prefab.replace",
                "Replace with Prefab…",
                "",
                () ->
                    Picker.showFiles(
                        anchor,
                        icons,
                        "prefabs",
                        assets.files(SceneFile.PREFAB_SUFFIX),
                        prefabs::replaceSelection))
            .when(hasSelection));
  }
}
