package dev.sceneloft.editor.toolkit;

import dev.sceneloft.runtime.asset.FileNames;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.files.ScriptTemplate;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** Asks what a new script is to be called, and makes it. */
public final class NewScriptDialog {
  /** Where scripts go unless another folder is chosen. */
  public static final String FOLDER = "scripts";

  /** What is here is for {@code require}, and does nothing on a node. */
  public static final String MODULES = FOLDER + "/lib/";

  private final Dialogs dialogs;
  private final AssetEdits assetEdits;

  public NewScriptDialog(Dialogs dialogs, AssetEdits assetEdits) {
    this.dialogs = dialogs;
    this.assetEdits = assetEdits;
  }

  /** Asks for a name and a template, makes a script in a folder, and hands over its path. */
  public void ask(String folder, String suggestion, Consumer<String> then) {
    TextField name = new TextField(FileNames.safe(suggestion));
    ToggleGroup templates = new ToggleGroup();
    Label path = Ui.label("", "muted");
    path.setId("new-script-path");
    path.textProperty()
        .bind(name.textProperty().map(typed -> assetEdits.newScriptPath(folder, typed.strip())));
    VBox body = new VBox(8, Ui.paragraph("The script's name."), name, path);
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
                assetEdits.createScript(
                    folder,
                    name.getText().strip(),
                    (ScriptTemplate) templates.getSelectedToggle().getUserData(),
                    then)));
    name.requestFocus();
    name.selectAll();
  }
}
