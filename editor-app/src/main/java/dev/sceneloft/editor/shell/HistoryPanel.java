package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.project.Workspace;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** The steps of the active document. A click goes back, or forward, to one. */
final class HistoryPanel extends ListView<String> {
  private final Workspace workspace;

  HistoryPanel(Workspace workspace) {
    this.workspace = workspace;
    setId("history");
    setFixedCellSize(22);
    setCellFactory(_ -> new StepCell());
    setOnKeyReleased(event -> {
      if (event.getCode().isNavigationKey()) {
        travel();
      }
    });
    sceneProperty().addListener((_, _, _) -> show());
    Ui.follow(this::show, workspace.changed);
  }

  private void show() {
    Document document = workspace.document();
    if (getScene() != null
        && (getSelectionModel().getSelectedIndex() != document.position()
            || !getItems().equals(document.labels()))) {
      getItems().setAll(document.labels());
      getSelectionModel().select(document.position());
      refresh();
      if (!isHover()) {
        scrollTo(document.position() - 3);
      }
    }
  }

  private void travel() {
    if (workspace.isEditable() && !workspace.play().isRunning() && !getSelectionModel().isEmpty()) {
      workspace.document().travelTo(getSelectionModel().getSelectedIndex());
      refresh();
    }
    show();
  }

  private final class StepCell extends ListCell<String> {
    StepCell() {
      setPrefWidth(0);
      setMnemonicParsing(false);
      setOnMouseClicked(_ -> travel());
    }

    @Override
    protected void updateItem(@Nullable String label, boolean empty) {
      super.updateItem(label, empty);
      setText(label);
      Ui.mark(this, "undone", getIndex() > workspace.document().position());
    }
  }
}
