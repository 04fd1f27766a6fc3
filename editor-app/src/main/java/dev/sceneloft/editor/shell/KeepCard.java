package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.play.PlayChange;
import dev.sceneloft.workspace.task.Background;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** After Stop: what was changed during Play, to keep or to drop. The editor works on around it. */
final class KeepCard extends VBox {
  private static final int ROW_HEIGHT = 24;
  private static final int MAX_ROWS = 6;

  private final ActiveScene active;
  private final Play play;
  private final Background background;
  private final ListView<PlayChange> list = new ListView<>();
  private final Set<PlayChange> unticked = new HashSet<>();

  KeepCard(ActiveScene active, Play play, Background background) {
    this.active = active;
    this.play = play;
    this.background = background;
    list.setId("keepsakes");
    list.setSelectionModel(null);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setCellFactory(_ -> new KeepsakeCell());
    getChildren()
        .addAll(
            Ui.label("Keep changes from Play?", "heading"),
            list,
            Ui.row(
                "buttons",
                Ui.spacer(),
                Ui.button("Discard", this::drop),
                Ui.styled(Ui.button("Keep Checked", this::keep), "accent")));
    getStyleClass().addAll("question", "keep-card");
    setMaxHeight(USE_PREF_SIZE);
    Ui.follow(this::refresh, active.changed);
  }

  private void refresh() {
    List<PlayChange> offered = play.playChanges(active.document());
    setVisible(!offered.isEmpty() && !play.isRunning());
    setDisable(background.isLocked());
    if (!offered.equals(list.getItems())) {
      list.getItems().setAll(offered);
      list.setPrefHeight(ROW_HEIGHT * Math.min(offered.size(), MAX_ROWS) + 2);
    }
  }

  private void keep() {
    active.edit(
        PlayChange.STEP,
        PlayChange.keep(
            list.getItems().stream()
                .filter(playChange -> !unticked.contains(playChange))
                .toList()));
    drop();
  }

  private void drop() {
    unticked.clear();
    play.dropKeepsakes(active.document());
  }

  private final class KeepsakeCell extends ListCell<PlayChange> {
    @Override
    protected void updateItem(@Nullable PlayChange playChange, boolean empty) {
      super.updateItem(playChange, empty);
      setPrefWidth(0);
      setGraphic(playChange == null ? null : box(playChange));
    }

    private CheckBox box(PlayChange playChange) {
      CheckBox box = Ui.explained(new CheckBox(playChange.text()), playChange.text());
      box.setMnemonicParsing(false);
      box.setSelected(!unticked.contains(playChange));
      box.setOnAction(_ -> {
        if (!unticked.remove(playChange)) {
          unticked.add(playChange);
        }
      });
      return box;
    }
  }
}
