package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.SaveAs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Selection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** New, open, save and close. Nothing unsaved is dropped without a question. */
final class FileCommands {
  private final Context context;
  private final Workspace workspace;
  private final Docks docks;
  private final ScriptPanel scripts;

  FileCommands(Context context, Docks docks, ScriptPanel scripts) {
    this.context = context;
    this.docks = docks;
    this.scripts = scripts;
    workspace = context.workspace();
  }

  void register() {
    add("newScene", "New Scene", "Shortcut+N", workspace.scenes()::create);
    add(
        "newScript",
        "New Script…",
        "",
        () -> context.promptForScript(Context.SCRIPTS, "script", path -> open(path, 0)));
    add("open", "Open…", "Shortcut+O", this::pickFile);
    add("save", "Save", "Shortcut+S", () -> save(List.of(workspace.active().document())));
    add(
        "saveAll",
        "Save All",
        "Shortcut+Alt+S",
        () -> save(workspace.scenes().all().stream().filter(Document::isEdited).toList()));
    add(
        "saveAs",
        "Save As…",
        "Shortcut+Shift+S",
        () ->
            new SaveAs(workspace, context.dialogs()).ask(workspace.active().document(), () -> {}));
    add(
        "closeTab",
        "Close Tab",
        "Shortcut+W",
        () ->
            context.close(
                scripts
                    .focused()
                    .<OpenFile<?>>map(buffer -> buffer)
                    .orElse(workspace.active().document())));
    add("nextTab", "Next Tab", "Ctrl+Page Down", () -> turn(1));
    add("previousTab", "Previous Tab", "Ctrl+Page Up", () -> turn(-1));
  }

  void open(String path, int line) {
    if (path.endsWith(ScriptInfo.SUFFIX)) {
      docks.reveal("Script");
      scripts.open(path, line);
    } else if (SceneFile.isNamedBy(path)) {
      docks.reveal("Scene");
      workspace
          .scenes()
          .open(
              path,
              document -> {
                document.setOrigin(null);
                if (path.endsWith(Material.SUFFIX)) {
                  document.select(Selection.of(document.tree().root()));
                }
              });
    } else if (path.equals(ProjectSettings.FILE_NAME)) {
      context.commands().run("settings");
    }
  }

  private void add(String id, String name, String shortcut, Runnable action) {
    context
        .commands()
        .addGlobal(
            Command.of(id, name, shortcut, action).when(() -> !workspace.background().isLocked()));
  }

  /** With only scripts changed, a scene is left alone, and an untitled one is not asked about. */
  private void save(List<Document> documents) {
    List<ScriptBuffer> edited =
        workspace.scripts().all().stream()
            .filter(buffer ->
                buffer.isEdited()
                    || (buffer.isDirty() && scripts.focused().equals(Optional.of(buffer))))
            .toList();
    // One that will be refused goes last, so that the status bar says so.
    Stream.<OpenFile<?>>concat(
            documents.stream()
                .flatMap(workspace.scenes()::withEditedInPlace)
                .distinct()
                .filter(document -> document.isDirty() || edited.isEmpty()),
            edited.stream())
        .sorted(Comparator.comparing(file -> file.clash() != null))
        .forEach(file -> context.save(file, () -> {}));
  }

  private void pickFile() {
    Picker.show(
        docks.view,
        "Search scenes, prefabs and scripts",
        "No file matches.",
        () ->
            Stream.of(SceneFile.SCENE_SUFFIX, SceneFile.PREFAB_SUFFIX, ScriptInfo.SUFFIX)
                .flatMap(suffix -> workspace.assets().files(suffix).stream())
                .map(path -> new Picker.Choice(Ui.iconOfFile(path), path, () -> open(path, 0))));
  }

  private void turn(int by) {
    List<Document> all = workspace.scenes().all();
    workspace
        .scenes()
        .activate(
            all.get(Math.floorMod(all.indexOf(workspace.active().document()) + by, all.size())));
  }
}
