package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.inspector.OverrideActions;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.edit.PrefabOverride;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.layout.BorderPane;

/** The commands for prefabs and recordings that first ask which file is meant. */
final class PickingCommands {
  private static final String RECORDING = ".jsonl";

  private final Context context;
  private final Workspace workspace;
  private final BorderPane anchor;

  PickingCommands(Context context, BorderPane anchor) {
    this.context = context;
    this.anchor = anchor;
    workspace = context.workspace();
  }

  void register() {
    Commands commands = context.commands();
    BooleanSupplier hasSelection =
        () -> workspace.active().isEditable() && !workspace.active().selection().isEmpty();
    commands.add(
        Command.of(
                "prefab.apply",
                "Apply Overrides…",
                "",
                () -> {
                  int lead = workspace.active().selection().lead();
                  OverrideActions.pickLevel(
                      workspace,
                      anchor,
                      PrefabOverride.of(workspace.active().tree(), lead).toList(),
                      PrefabLevel.of(
                          workspace.active().tree(), workspace.active().tree().id(lead)));
                })
            .when(() ->
                hasSelection.getAsBoolean()
                    && workspace
                        .active()
                        .tree()
                        .data(workspace.active().selection().lead())
                        .isFromPrefab()));
    commands.add(
        Command.of(
                "prefab.replace",
                "Replace with Prefab…",
                "",
                () ->
                    pick(SceneFile.PREFAB_SUFFIX, "prefabs", workspace.prefabs()::replaceSelection))
            .when(hasSelection));
    commands.add(
        Command.of("saveInput", "Save Input of Last Play…", "", this::saveInput)
            .when(() -> workspace.play().recording() != null));
    commands.add(
        Command.of(
                "replayFile",
                "Replay Input File…",
                "",
                () ->
                    pick(
                        RECORDING,
                        "recordings",
                        path ->
                            workspace
                                .background()
                                .run(
                                    "Reading " + path,
                                    () -> Replay.read(workspace.currentProject().get().find(path)),
                                    replay ->
                                        PlayCommands.replay(
                                            workspace.scenes(),
                                            workspace.saver(),
                                            workspace.launcher(),
                                            replay))))
            .when(workspace.active()::isEditable));
  }

  private void pick(String suffix, String kind, Consumer<String> then) {
    Picker.show(
        anchor,
        "Search " + kind,
        "The project has no such " + kind + ".",
        () ->
            workspace.assets().files(suffix).stream()
                .map(
                    path -> new Picker.Choice(Ui.iconOfFile(path), path, () -> then.accept(path))));
  }

  private void saveInput() {
    Replay input = requireNonNull(workspace.play().recording()).copy();
    context
        .dialogs()
        .prompt(
            "Save Input",
            "The recording's name. It goes into recordings. A replay reaches the same state if the scene and its scripts are as they were, and nothing was edited during Play.",
            Project.stem(workspace.active().document().title()),
            "Save",
            name ->
                workspace
                    .assetEdits()
                    .createFile("recordings", name, RECORDING, input::write, _ -> {}));
  }
}
