package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.disk.FileSaver;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.play.PlayLauncher;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import javafx.scene.layout.BorderPane;

/** Saves the input of the last Play to a file, and replays such a file. */
final class ReplayCommands {
  private static final String RECORDING = ".jsonl";

  private final Commands commands;
  private final Dialogs dialogs;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Assets assets;
  private final AssetEdits assetEdits;
  private final FileSaver saver;
  private final Play play;
  private final PlayLauncher launcher;
  private final Background background;
  private final BorderPane anchor;
  private final Icons icons;

  ReplayCommands(
      Commands commands,
      Dialogs dialogs,
      ActiveScene active,
      CurrentProject currentProject,
      Scenes scenes,
      Assets assets,
      AssetEdits assetEdits,
      FileSaver saver,
      Play play,
      PlayLauncher launcher,
      Background background,
      BorderPane anchor,
      Icons icons) {
    this.icons = icons;
    this.commands = commands;
    this.dialogs = dialogs;
    this.active = active;
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.assets = assets;
    this.assetEdits = assetEdits;
    this.saver = saver;
    this.play = play;
    this.launcher = launcher;
    this.background = background;
    this.anchor = anchor;
  }

  void register() {

    commands.add(
        Command.of("saveInput", "Save Input Recording…", "", this::saveInput)
            .when(() -> play.recording() != null));
    commands.add(
        Command.of(
                "replayFile",
                "Replay Input File…",
                "",
                () ->
                    Picker.showFiles(
                        anchor,
                        icons,
                        "recordings",
                        assets.files(RECORDING),
                        path ->
                            background.run(
                                "Reading " + path,
                                () -> Replay.read(currentProject.get().find(path)),
                                replay -> PlayCommands.replay(scenes, saver, launcher, replay))))
            .when(active::isEditable));
  }

  private void saveInput() {
    Replay input = requireNonNull(play.recording()).copy();
    dialogs.prompt(
        "Save Input Recording",
        "The recording's name. It goes into recordings. A replay reaches the same state if the scene and its scripts are as they were, and nothing was edited during Play.",
        Project.stem(active.document().title()),
        "Save",
        name -> assetEdits.createFile("recordings", name, RECORDING, input::write, _ -> {}));
  }
}
