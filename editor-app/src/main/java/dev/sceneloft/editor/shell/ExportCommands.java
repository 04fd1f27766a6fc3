package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.SavePrompts;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.system.Os;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.export.Export;
import dev.sceneloft.workspace.files.AssetUsages;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** File > Export Game. */
final class ExportCommands {
  private final Commands commands;
  private final Dialogs dialogs;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final AssetUsages usages;
  private final Background background;
  private final SavePrompts savePrompts;
  private final Installation installation;
  private final Icons icons;
  private final Supplier<List<NodeCheck>> pluginChecks;
  private final CheckBox portable = new CheckBox("Portable: for any system that has Java 25");
  private String lastFolder;

  ExportCommands(
      Commands commands,
      Dialogs dialogs,
      ActiveScene active,
      CurrentProject currentProject,
      OpenFiles openFiles,
      AssetUsages usages,
      Background background,
      SavePrompts savePrompts,
      Installation installation,
      Icons icons,
      Supplier<List<NodeCheck>> pluginChecks) {
    this.pluginChecks = pluginChecks;
    this.icons = icons;
    this.commands = commands;
    this.dialogs = dialogs;
    this.active = active;
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    this.usages = usages;
    this.background = background;
    this.savePrompts = savePrompts;
    this.installation = installation;
    lastFolder = currentProject.get().root().getFileName() + "-export";
  }

  void register() {
    commands.addGlobal(
        Command.of("export", "Export Game…", "Shortcut+Shift+E", this::ask)
            .when(active::isEditable));
  }

  private void ask() {
    FolderField field = new FolderField(installation, currentProject.get().root(), lastFolder);
    dialogs.edit(
        "Export Game",
        new VBox(
            8,
            Ui.paragraph(
                "Saves your changes, and writes a folder that plays on this kind of system with nothing installed. The game starts in "
                    + currentProject.get().settings().entryScene()
                    + "."),
            field,
            portable,
            new ManifestView(usages, icons)),
        new Dialogs.Answer(
            "Export",
            () -> {
              Export export =
                  new Export(
                      currentProject.get(),
                      pluginChecks.get(),
                      installation.kit(),
                      field.folder(),
                      portable.isSelected());
              saveEach(
                  openFiles.all().stream().filter(OpenFile::isDirty).toList(), () -> start(export));
            }));
    field.takeFocus();
  }

  private void saveEach(List<OpenFile<?>> files, Runnable then) {
    if (files.isEmpty()) {
      then.run();
    } else {
      savePrompts.save(files.getFirst(), () -> saveEach(files.subList(1, files.size()), then));
    }
  }

  private void start(Export export) {
    background.runLong("Exporting", export::write, problems -> finish(export, problems), () -> {});
  }

  private void finish(Export export, List<Message> problems) {
    lastFolder = export.folder().toString();
    List<Message> errors =
        problems.stream().filter(problem -> problem.level() == Message.Level.ERROR).toList();
    if (errors.isEmpty()) {
      dialogs.offer(
          "The game is exported",
          "It is in\n"
              + export.folder()
              + "\n\nGive players that whole folder. They start \""
              + export.launcher().getFileName()
              + "\" in it.",
          new Dialogs.Answer("Show Folder", () -> reveal(export.folder())),
          new Dialogs.Answer("Run Game", () -> play(export)));
    } else {
      commands.run("panel.Problems");
      dialogs.tell(
          "Nothing was exported",
          Ui.paragraph(
              "The project has "
                  + Ui.count(errors.size(), "error")
                  + ", which Problems lists. The first:\n\n"
                  + errors.getFirst().describe()));
    }
  }

  private static void play(Export export) {
    String launcher = export.launcher().toString();
    // Started by its name alone, so that no shell reads anything into its folder's.
    launch(
        launcher.endsWith(".cmd") ? List.of("cmd", "/c", "play.cmd") : List.of(launcher),
        export.folder());
  }

  private static void reveal(Path folder) {
    String opener =
        switch (Os.CURRENT) {
          case WINDOWS -> "explorer";
          case MACOS -> "open";
          case LINUX -> "xdg-open";
        };
    launch(List.of(opener, folder.toString()), folder);
  }

  private static void launch(List<String> command, Path folder) {
    try {
      new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start();
    } catch (IOException e) {
      throw BadInput.of(command.getFirst(), "cannot be started", e);
    }
  }
}
