package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.FileNames;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.files.ScriptTemplate;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.play.PlayChange;
import dev.sceneloft.workspace.settings.ExternalEditor;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** What every panel works with. */
public record Context(
    Workspace workspace,
    Preferences preferences,
    Commands commands,
    CommandControls controls,
    Drags drags,
    Eyedropper eyedropper,
    Dialogs dialogs,
    TextClipboard clipboard,
    FileOpener opener) {
  /** Where scripts go unless another folder is chosen. */
  public static final String SCRIPTS = "scripts";

  /** Asks for a name and a template, makes a script in a folder, and hands over its path. */
  public void promptForScript(String folder, String suggestion, Consumer<String> then) {
    TextField name = new TextField(FileNames.safe(suggestion));
    ToggleGroup templates = new ToggleGroup();
    VBox body =
        new VBox(
            8,
            Ui.paragraph(
                "The script's name. It goes into "
                    + (folder.isEmpty() ? "the project's folder" : folder)
                    + "."),
            name);
    for (ScriptTemplate template : ScriptTemplate.values()) {
      RadioButton choice = new RadioButton(template.title());
      choice.setUserData(template);
      choice.setToggleGroup(templates);
      body.getChildren().add(choice);
    }
    templates.getToggles().getFirst().setSelected(true);
    dialogs.edit(
        "New Script",
        body,
        new Dialogs.Answer(
            "Create",
            () ->
                workspace
                    .assetEdits()
                    .createScript(
                        folder,
                        name.getText().strip(),
                        (ScriptTemplate) templates.getSelectedToggle().getUserData(),
                        then)));
    name.requestFocus();
    name.selectAll();
  }

  /** Goes to what a message is about: its node, and its line of a script. */
  public void visit(Message message) {
    Runnable select =
        () -> {
          int slot = workspace.active().tree().slotOf(message.nodeId());
          if (slot != NodeTable.NONE) {
            workspace.active().select(Selection.of(slot));
          }
        };
    String file = message.file();
    boolean isThere = workspace.assets().files("").contains(file);
    if (SceneFile.isNamedBy(file) && isThere && !workspace.play().isRunning()) {
      workspace
          .scenes()
          .open(
              file,
              document -> {
                workspace.scenes().activate(document);
                select.run();
              });
    } else {
      select.run();
      if (isThere && !SceneFile.isNamedBy(file)) {
        opener.open(file, message.line());
      }
    }
  }

  public void openExternally(String path, int line) {
    ExternalEditor.open(
        requireNonNullElse(preferences.values().text(Preferences.EXTERNAL_EDITOR), ""),
        workspace.currentProject().get().find(path),
        Math.max(1, line));
  }

  /** Runs {@code then} once each of some files has been saved or, by the user's word, given up. */
  public void confirmLeaving(List<? extends OpenFile<?>> files, Runnable then) {
    Play play = workspace.play();
    if (files.contains(workspace.active().document())) {
      play.stop();
    }
    for (Document document : workspace.scenes().all()) {
      if (files.contains(document) && !play.playChanges(document).isEmpty()) {
        Runnable onward =
            () -> {
              play.dropKeepsakes(document);
              confirmLeaving(files, then);
            };
        dialogs.ask(
            "Keep changes from Play?",
            document.title()
                + " has "
                + Ui.count(play.playChanges(document).size(), "change")
                + " from Play still on offer.",
            new Dialogs.Answer("Discard", onward),
            new Dialogs.Answer(
                "Keep",
                () -> {
                  document.edit(PlayChange.STEP, PlayChange.keep(play.playChanges(document)));
                  onward.run();
                }));
        return;
      }
    }
    List<? extends OpenFile<?>> unsaved = files.stream().filter(OpenFile::isDirty).toList();
    if (unsaved.isEmpty()) {
      then.run();
      return;
    }
    OpenFile<?> first = unsaved.getFirst();
    dialogs.ask(
        "Save your changes?",
        first.title() + " has changes that are not saved.",
        new Dialogs.Answer(
            "Don't Save", () -> confirmLeaving(unsaved.subList(1, unsaved.size()), then)),
        // It is asked again if more was changed while the save was under way.
        new Dialogs.Answer("Save", () -> save(first, () -> confirmLeaving(unsaved, then))));
  }

  public void close(OpenFile<?> file) {
    confirmLeaving(List.of(file), () -> workspace.openFiles().close(file));
  }

  /** {@code then} runs if the save worked. */
  public void save(OpenFile<?> file, Runnable then) {
    switch (file) {
      case ScriptBuffer buffer -> workspace.saver().save(buffer, then);
      case Document document when document.path() == null ->
          new SaveAs(workspace, dialogs).ask(document, then);
      case Document document -> workspace.saver().save(document, document.title(), then);
    }
  }
}
