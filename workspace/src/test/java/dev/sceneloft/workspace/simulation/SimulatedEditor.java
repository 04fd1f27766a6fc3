package dev.sceneloft.workspace.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.WorkspaceCommands;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A headless editor with every command, on a disk that can fail. */
final class SimulatedEditor implements TextClipboard, AutoCloseable {
  final Path root;
  final FlakyDisk disk = new FlakyDisk();
  final Workspace workspace;
  final Commands commands;

  /** The exceptions that it did not expect. */
  final List<String> faults = new ArrayList<>();

  private final UiThread ui;
  private String clipboard = "";

  SimulatedEditor(Path root, UiThread ui, Dice dice) {
    this.root = root;
    this.ui = ui;
    workspace = new Workspace(Project.open(disk.wrapPath(root), Components.builtIn()), ui);
    commands = new Commands(() -> {}, workspace.notices()::fail);
    WorkspaceCommands.register(commands, workspace, this, () -> Orbit.HOME.viewpoint(800, 600));
    new WorkspaceExtensions(DefaultWorkspacePlugins.ALL)
        .attach(workspace, commands, () -> Placement.at(Vec3.ZERO));
    workspace
        .notices()
        .changed
        .listen(() -> {
          String text = workspace.notices().latest().text();
          if (!text.isEmpty()) {
            dice.note(
                "      " + root.getFileName() + "> " + workspace.notices().latest().describe());
          }
          if (text.startsWith("internal error")) {
            faults.add(text);
          }
        });
    look();
  }

  /** Does something as the window would, which reports a refusal, and waits for it. */
  void attempt(Runnable action) {
    try {
      action.run();
    } catch (BadInput refusal) {
      workspace.notices().refuse(refusal);
    }
    settle();
  }

  void settle() {
    ui.await(() -> workspace.background().current() == null);
  }

  /** Lets it see what has been written, without waiting for its watcher. */
  void look() {
    settle();
    workspace.assets().refresh();
    settle();
  }

  void save(OpenFile<?> file) {
    attempt(() -> {
      switch (file) {
        case Document document ->
            workspace
                .saver()
                .save(
                    document,
                    requireNonNullElse(
                        document.path(),
                        Assets.freePath(files(""), "scenes", "new", SceneFile.SCENE_SUFFIX)),
                    () -> {});
        case ScriptBuffer buffer -> workspace.saver().save(buffer, () -> {});
      }
    });
  }

  List<String> files(String suffix) {
    return workspace.assets().files(suffix);
  }

  List<String> sceneFiles() {
    return files("").stream().filter(SceneFile::isNamedBy).toList();
  }

  @Override
  public String read() {
    return clipboard;
  }

  @Override
  public void write(String text) {
    clipboard = text;
  }

  @Override
  public void close() {
    workspace.close();
  }
}
