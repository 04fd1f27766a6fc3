package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.history.History;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** The steps of the active document and of the project. A click goes back, or forward, to one. */
final class HistoryPanel extends ListView<String> {
  private final ActiveScene active;
  private final History history;
  private int position;

  HistoryPanel(ActiveScene active, History history) {
    this.active = active;
    this.history = history;
    setId("history");
    setFixedCellSize(22);
    setCellFactory(_ -> new StepCell());
    setOnKeyReleased(event -> {
      if (event.getCode().isNavigationKey()) {
        travel();
      }
    });
    sceneProperty().addListener((_, _, _) -> show());
    Ui.follow(this::show, active.changed);
  }

  private void show() {
    if (getScene() == null) {
      return;
    }
    List<String> labels =
        Stream.concat(Stream.of("Open"), history.steps().stream().map(Step::label)).toList();
    position = history.position();
    if (getSelectionModel().getSelectedIndex() != position || !getItems().equals(labels)) {
      getItems().setAll(labels);
      getSelectionModel().select(position);
      if (!isHover()) {
        scrollTo(Math.max(0, position - 3));
      }
    }
    refresh();
  }

  private void travel() {
    if (active.isEditable() && !getSelectionModel().isEmpty()) {
      history.travel(getSelectionModel().getSelectedIndex() - position);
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
      Ui.mark(this, "undone", getIndex() > position);
    }
  }
}
