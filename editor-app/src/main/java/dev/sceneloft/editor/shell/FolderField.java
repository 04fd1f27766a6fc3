package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.workspace.install.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.stage.DirectoryChooser;

/** The path of a folder to make, typed or browsed for. */
final class FolderField extends HBox {
  private final TextField text = Ui.grow(new TextField());
  private final Installation installation;
  private final Path project;
  private final Path suggested;

  /** {@code suggestion} is read as if it were typed. */
  FolderField(Installation installation, Path project, String suggestion) {
    super(8);
    this.installation = installation;
    this.project = project;
    suggested = installation.folderNamed(project, suggestion);
    text.setId("folder");
    text.setText(suggested.toString());
    getChildren().addAll(text, Ui.button("Browse…", this::browse));
  }

  Path folder() {
    return installation.folderNamed(project, text.getText());
  }

  void takeFocus() {
    text.requestFocus();
    text.selectAll();
  }

  private void browse() {
    Path now = folderOrSuggested();
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Choose a Folder");
    Stream.iterate(now.getParent(), Objects::nonNull, Path::getParent)
        .filter(Files::isDirectory)
        .findFirst()
        .ifPresent(start -> chooser.setInitialDirectory(start.toFile()));
    File chosen = chooser.showDialog(getScene().getWindow());
    if (chosen != null) {
      text.setText(placeIn(chosen.toPath(), Objects.toString(now.getFileName(), "")).toString());
    }
    takeFocus();
  }

  private Path folderOrSuggested() {
    try {
      return folder();
    } catch (BadInput _) {
      return suggested;
    }
  }

  /** A chooser only offers folders that exist, so one that is in use is taken for the parent. */
  private static Path placeIn(Path chosen, String name) {
    try {
      return chosen.endsWith(name) || Folders.isVacant(chosen) ? chosen : chosen.resolve(name);
    } catch (IOException _) {
      return chosen;
    }
  }
}
