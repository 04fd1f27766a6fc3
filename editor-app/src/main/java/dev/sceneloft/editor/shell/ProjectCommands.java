package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.SavePrompts;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.TempFiles;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.recovery.Recovery;
import dev.sceneloft.workspace.settings.SettingsDraft;
import dev.sceneloft.workspace.task.Background;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.jspecify.annotations.Nullable;

/** Making, opening, setting up and leaving projects. */
final class ProjectCommands {
  private final Context context;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final Assets assets;
  private final AssetEdits assetEdits;
  private final Recovery recovery;
  private final Background background;
  private final SavePrompts savePrompts;
  private final Dialogs dialogs;
  private final Installation installation;
  private final BorderPane anchor;
  private final Consumer<@Nullable Project> leave;

  /** {@code leave} closes the window, for another project or, with null, for good. */
  ProjectCommands(
      Context context,
      ActiveScene active,
      CurrentProject currentProject,
      OpenFiles openFiles,
      Assets assets,
      AssetEdits assetEdits,
      Recovery recovery,
      Background background,
      SavePrompts savePrompts,
      Installation installation,
      BorderPane anchor,
      Consumer<@Nullable Project> leave) {
    this.context = context;
    this.active = active;
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    this.assets = assets;
    this.assetEdits = assetEdits;
    this.recovery = recovery;
    this.background = background;
    this.savePrompts = savePrompts;
    this.installation = installation;
    this.anchor = anchor;
    this.leave = leave;
    dialogs = context.dialogs();
  }

  void register() {
    Commands commands = context.commands();
    commands.addGlobal(Command.of("newProject", "New Project…", "", this::create));
    commands.addGlobal(Command.of("openProject", "Open Project…", "", this::choose));
    commands.addGlobal(
        Command.of("openRecent", "Open Recent Project…", "Shortcut+Shift+O", this::pickRecent));
    commands.addGlobal(
        Command.of(
                "settings",
                "Project Settings…",
                "",
                () -> editSettings(new SettingsDraft(currentProject.get().settings())))
            .when(active::isEditable));
    commands.addGlobal(
        Command.of(
            "quit",
            "Quit",
            "Shortcut+Q",
            () -> savePrompts.confirmLeaving(openFiles.all(), () -> leave.accept(null))));
  }

  /** Offers what an editor that died left unsaved, and says so if another one is running. */
  void greet() {
    background.run(
        "Starting",
        () -> {
          TempFiles.sweep(installation.data());
          return installation;
        },
        _ -> {});
    recovery.survey(found -> {
      if (!found.leftBehind().isEmpty()) {
        dialogs.ask(
            "Recover unsaved work?",
            "The editor did not close properly. It kept your changes to:\n\n"
                + found.leftBehind().stream()
                    .map(work -> requireNonNullElse(work.path(), "An untitled scene"))
                    .sorted()
                    .limit(12)
                    .collect(Collectors.joining("\n"))
                + "\n\nIf you cancel, they are offered again next time.",
            new Dialogs.Answer("Discard", recovery::discard),
            new Dialogs.Answer("Recover", () -> recovery.restore(found.leftBehind())));
      }
      if (found.isShared()) {
        dialogs.tell(
            "This project is open in another editor",
            Ui.paragraph(
                "You can work in both. What one saves is reloaded or merged in the other, and neither writes over the other's changes without asking."));
      }
    });
  }

  private void create() {
    FolderField field = new FolderField(installation, currentProject.get().root(), "my-game");
    dialogs.edit(
        "New Project",
        new VBox(
            8,
            Ui.paragraph("The folder to make. It gets ground, light, sky and a character."),
            field),
        new Dialogs.Answer("Create", () -> switchTo(installation.newProject(field.folder()))));
    field.takeFocus();
  }

  private void choose() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Open Project");
    File folder = chooser.showDialog(anchor.getScene().getWindow());
    if (folder != null) {
      switchTo(Project.open(folder.toPath(), Components.builtIn()));
    }
  }

  private void pickRecent() {
    List<Path> recent =
        context.preferences().recentProjects().stream()
            .filter(folder -> !folder.equals(currentProject.get().root()))
            .toList();
    Picker.show(
        anchor,
        "Search recent projects",
        "No other project has been opened.",
        () ->
            recent.stream()
                .map(folder ->
                    new Picker.Choice(
                        Icon.FOLDER,
                        String.valueOf(folder.getFileName()),
                        folder::toString,
                        () -> switchTo(Project.open(folder, Components.builtIn())))));
  }

  private void switchTo(Project project) {
    savePrompts.confirmLeaving(openFiles.all(), () -> leave.accept(project));
  }

  private void editSettings(SettingsDraft draft) {
    dialogs.edit(
        "Project Settings",
        new SettingsView(draft, assets.files(SceneFile.SCENE_SUFFIX)),
        new Dialogs.Answer("Apply", () -> assetEdits.configure(draft)));
  }
}
