package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.SavePrompts;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.open.Scripts;
import dev.sceneloft.workspace.task.Background;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** New, open, save and close. Nothing unsaved is dropped without a question. */
final class FileCommands {
  private final Commands commands;
  private final ActiveScene active;
  private final Scenes scenes;
  private final Scripts scripts;
  private final Assets assets;
  private final Background background;
  private final SavePrompts savePrompts;
  private final NewScriptDialog newScript;
  private final Docks docks;
  private final ScriptPanel scriptPanel;
  private final Icons icons;

  FileCommands(
      Commands commands,
      ActiveScene active,
      Scenes scenes,
      Scripts scripts,
      Assets assets,
      Background background,
      SavePrompts savePrompts,
      NewScriptDialog newScript,
      Docks docks,
      ScriptPanel scriptPanel,
      Icons icons) {
    this.icons = icons;
    this.commands = commands;
    this.active = active;
    this.scenes = scenes;
    this.scripts = scripts;
    this.assets = assets;
    this.background = background;
    this.savePrompts = savePrompts;
    this.newScript = newScript;
    this.docks = docks;
    this.scriptPanel = scriptPanel;
  }

  void register() {
    add("newScene", "New Scene", "Shortcut+N", scenes::create);
    add(
        "newScript",
        "New Script…",
        "",
        () -> newScript.ask(NewScriptDialog.FOLDER, "script", path -> open(path, 0)));
    add("open", "Open…", "Shortcut+O", this::pickFile);
    add("save", "Save", "Shortcut+S", () -> save(List.of(active.document())));
    add(
        "saveAll",
        "Save All",
        "Shortcut+Alt+S",
        () -> save(scenes.all().stream().filter(Document::isEdited).toList()));
    add(
        "saveAs",
        "Save As…",
        "Shortcut+Shift+S",
        () -> savePrompts.saveAs(active.document(), () -> {}));
    add(
        "closeTab",
        "Close Tab",
        "Shortcut+W",
        () ->
            savePrompts.close(
                scriptPanel
                    .focused()
                    .<OpenFile<?>>map(buffer -> buffer)
                    .orElse(active.document())));
    add("nextTab", "Next Tab", "Ctrl+Page Down", () -> turn(1));
    add("previousTab", "Previous Tab", "Ctrl+Page Up", () -> turn(-1));
  }

  void open(String path, int line) {
    if (path.endsWith(ScriptInfo.SUFFIX)) {
      docks.reveal("Script");
      scriptPanel.open(path, line);
    } else if (SceneFile.isNamedBy(path)) {
      docks.reveal("Scene");
      scenes.open(
          path,
          document -> {
            document.setOrigin(null);
            if (path.endsWith(Material.SUFFIX)) {
              document.select(Selection.of(document.tree().root()));
            }
          });
    } else if (path.equals(ProjectSettings.FILE_NAME)) {
      commands.run("settings");
    }
  }

  private void add(String id, String name, String shortcut, Runnable action) {
    commands.addGlobal(Command.of(id, name, shortcut, action).when(() -> !background.isLocked()));
  }

  /** With only scripts changed, a scene is left alone, and an untitled one is not asked about. */
  private void save(List<Document> documents) {
    List<ScriptBuffer> edited =
        scripts.all().stream()
            .filter(buffer ->
                buffer.isEdited()
                    || (buffer.isDirty() && scriptPanel.focused().equals(Optional.of(buffer))))
            .toList();
    // One that will be refused goes last, so that the status bar says so.
    Stream.<OpenFile<?>>concat(
            documents.stream()
                .flatMap(scenes::withEditedInPlace)
                .distinct()
                .filter(document -> document.isDirty() || edited.isEmpty()),
            edited.stream())
        .sorted(Comparator.comparing(file -> file.clash() != null))
        .forEach(file -> savePrompts.save(file, () -> {}));
  }

  private void pickFile() {
    Picker.show(
        docks.view,
        "Search scenes, prefabs and scripts",
        "No file matches.",
        () ->
            Stream.of(SceneFile.SCENE_SUFFIX, SceneFile.PREFAB_SUFFIX, ScriptInfo.SUFFIX)
                .flatMap(suffix -> assets.files(suffix).stream())
                .map(path -> new Picker.Choice(icons.ofFile(path), path, () -> open(path, 0))));
  }

  private void turn(int by) {
    List<Document> all = scenes.all();
    scenes.activate(all.get(Math.floorMod(all.indexOf(active.document()) + by, all.size())));
  }
}
