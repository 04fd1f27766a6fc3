package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Dialogs;
import dev.sceneloft.editor.ui.Picker;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.project.Assets;
import dev.sceneloft.workspace.project.Installation;
import dev.sceneloft.workspace.project.Prefabs;
import dev.sceneloft.workspace.project.SettingsDraft;
import dev.sceneloft.workspace.project.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import org.jspecify.annotations.Nullable;

/** New, open, save and quit. Nothing unsaved is dropped without a question. */
final class FileCommands {
  private final Context context;
  private final Workspace workspace;
  private final Dialogs dialogs;
  private final ScriptPanel script;
  private final Docks docks;

  FileCommands(Context context, ScriptPanel script, Docks docks) {
    this.context = context;
    this.script = script;
    this.docks = docks;
    workspace = context.workspace();
    dialogs = context.dialogs();
  }

  /** {@code leave} closes the window, for another project or, with null, for good. */
  void register(Consumer<@Nullable Project> leave) {
    Commands commands = context.commands();
    commands.add(
        Command.of(
            "newScene", "New Scene", "Shortcut+N", () -> leaveDocument(workspace::newScene)));
    commands.add(
        Command.of(
            "newScript",
            "New Script…",
            "",
            () -> context.promptForScript("script", path -> open(path, 0))));
    commands.add(
        Command.of(
            "open",
            "Open…",
            "Shortcut+O",
            () ->
                Picker.show(
                    docks.view,
                    "Search scenes, prefabs and scripts",
                    "No file matches.",
                    () ->
                        Stream.of(
                                SceneFile.SCENE_SUFFIX, SceneFile.PREFAB_SUFFIX, ScriptInfo.SUFFIX)
                            .flatMap(suffix -> workspace.assets().files(suffix).stream())
                            .map(path ->
                                new Picker.Choice(
                                    Ui.iconOfFile(path), path, () -> open(path, 0))))));
    commands.add(Command.of("openProject", "Open Project…", "", () -> chooseProject(leave)));
    commands.add(
        Command.of(
            "newProject",
            "New Project…",
            "",
            () ->
                dialogs.prompt(
                    "New Project",
                    "The folder to make. It gets ground, light, sky and a character.",
                    workspace.project().root().resolveSibling("my-game").toString(),
                    "Create",
                    typed ->
                        leaveProject(() ->
                            workspace
                                .background()
                                .run(
                                    "Making a project",
                                    () ->
                                        Installation.ofThisUser()
                                            .newProject(
                                                workspace.project().root().resolveSibling(typed)),
                                    made -> leave.accept(requireNonNull(made)))))));
    commands.add(
        Command.of(
                "settings",
                "Project Settings…",
                "",
                () -> editSettings(new SettingsDraft(workspace.project().settings())))
            .when(workspace::isEditable));
    commands.add(
        Command.of(
            "save",
            "Save",
            "Shortcut+S",
            () -> {
              // With only a script changed, an untitled scene is not asked about.
              boolean onlyScript = script.unsaved() != null && !workspace.document().isDirty();
              script.save(onlyScript ? () -> {} : () -> saveDocument(() -> {}));
            }));
    commands.add(
        Command.of("saveAs", "Save As…", "Shortcut+Shift+S", () -> saveDocumentAs(() -> {})));
    commands.add(
        Command.of("quit", "Quit", "Shortcut+Q", () -> leaveProject(() -> leave.accept(null))));
    commands.add(Command.of("check", "Check Project", "", this::check));
  }

  void open(String path, int line) {
    if (path.endsWith(ScriptInfo.SUFFIX)) {
      String unsaved = script.unsaved();
      guard(
          path.equals(unsaved) ? null : unsaved,
          script::save,
          () -> {
            docks.reveal("Script");
            script.open(path, line);
          });
    } else if (Ui.iconOfFile(path) != Icon.FILE) {
      docks.reveal("Scene");
      leaveDocument(() -> workspace.open(path));
    }
  }

  private void leaveDocument(Runnable then) {
    Document document = workspace.document();
    guard(document.isDirty() ? document.title() : null, this::saveDocument, then);
  }

  private void leaveProject(Runnable then) {
    guard(script.unsaved(), script::save, () -> leaveDocument(then));
  }

  private void guard(@Nullable String unsaved, Consumer<Runnable> save, Runnable then) {
    if (unsaved == null) {
      then.run();
    } else {
      dialogs.ask(
          "Save your changes?",
          unsaved + " has changes that are not saved.",
          new Dialogs.Answer("Don't Save", then),
          // It is asked again if more was changed while the save was under way.
          new Dialogs.Answer(
              "Save", () -> save.accept(() -> guard(stillUnsaved(unsaved), save, then))));
    }
  }

  private @Nullable String stillUnsaved(String title) {
    return title.equals(script.unsaved())
            || (title.equals(workspace.document().title()) && workspace.document().isDirty())
        ? title
        : null;
  }

  private void saveDocument(Runnable then) {
    String path = workspace.document().path();
    if (path == null) {
      saveDocumentAs(then);
    } else {
      dialogs.confirmOverwrite(workspace.isChangedOnDisk(), path, () -> workspace.save(path, then));
    }
  }

  private void saveDocumentAs(Runnable then) {
    Document document = workspace.document();
    String suffix = document.isPrefab() ? SceneFile.PREFAB_SUFFIX : SceneFile.SCENE_SUFFIX;
    String suggestion =
        Assets.freePath(
            workspace.assets().files(""),
            document.isPrefab() ? Prefabs.FOLDER : "scenes",
            Project.stem(document.title()),
            suffix);
    dialogs.prompt(
        "Save As",
        "The file's path in the project. A bare name goes into the usual folder.",
        suggestion,
        "Save",
        typed -> {
          try {
            String name = Project.normalize(typed);
            if (name.isEmpty()) {
              throw new BadInput("the file needs a name");
            }
            String path =
                (name.contains("/") ? "" : Ids.owner(suggestion) + "/")
                    + name
                    + (name.endsWith(suffix) ? "" : suffix);
            dialogs.confirmOverwrite(
                Files.exists(workspace.project().locate(path)),
                path,
                () -> workspace.save(path, then));
          } catch (BadInput refusal) {
            workspace.refuse(refusal);
          }
        });
  }

  private void chooseProject(Consumer<@Nullable Project> leave) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Open Project");
    File folder = chooser.showDialog(docks.view.getScene().getWindow());
    if (folder != null) {
      Project project = Project.open(folder.toPath());
      leaveProject(() -> leave.accept(project));
    }
  }

  private void editSettings(SettingsDraft draft) {
    dialogs.edit(
        "Project Settings",
        new SettingsView(draft, workspace.assets().files(SceneFile.SCENE_SUFFIX)),
        new Dialogs.Answer(
            "Apply",
            () -> {
              String fault = draft.fault();
              if (fault != null) {
                dialogs.ask(
                    "These settings cannot be saved",
                    fault,
                    new Dialogs.Answer("Go Back", () -> editSettings(draft)));
              } else if (draft.renames().isEmpty()) {
                workspace.configure(draft);
              } else {
                leaveDocument(() -> workspace.configure(draft));
              }
            }));
  }

  private void check() {
    workspace
        .background()
        .run(
            "Checking the project",
            () -> Checker.check(workspace.project()),
            problems -> {
              workspace.console().clear();
              problems.forEach(workspace.console()::add);
              workspace.tell(
                  problems.isEmpty()
                      ? "The saved files have no problems"
                      : "Problems in the saved files: " + problems.size());
              docks.reveal("Console");
            });
  }
}
