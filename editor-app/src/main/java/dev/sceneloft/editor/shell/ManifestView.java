package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.export.Manifest;
import dev.sceneloft.workspace.files.AssetUsages;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The files that an export would hold or leave out. */
final class ManifestView extends VBox {
  private static final int ROW_HEIGHT = 22;
  private static final int ROWS = 9;

  private final Icons icons;
  private final Label summary = Ui.paragraph("Listing the files…");
  private final ListView<Manifest.Item> list = new ListView<>();

  ManifestView(AssetUsages usages, Icons icons) {
    super(8);
    this.icons = icons;
    list.setId("manifest");
    list.setSelectionModel(null);
    list.setFocusTraversable(false);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setPrefHeight(ROWS * ROW_HEIGHT + 4);
    list.setCellFactory(_ -> new ItemCell());
    getChildren().addAll(summary, list);
    usages.previewExport(this::show, () -> summary.setText("The files could not be listed."));
  }

  private void show(Manifest manifest) {
    summary.setText(manifest.summary());
    list.setItems(FXCollections.observableList(manifest.items()));
    manifest.warnings().stream()
        .limit(1)
        .forEach(warning ->
            getChildren()
                .add(
                    Ui.row(
                        "line", Icon.WARNING.view(), Ui.grow(Ui.paragraph(warning.describe())))));
  }

  private final class ItemCell extends ListCell<Manifest.Item> {
    ItemCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(Manifest.@Nullable Item item, boolean empty) {
      super.updateItem(item, empty);
      setGraphic(item == null ? null : row(item));
      setTooltip(item == null ? null : Ui.tooltip(item.describe()));
    }

    private Node row(Manifest.Item item) {
      boolean isMarked = item.isMarked();
      Label path = item.ships() ? Ui.label(item.path()) : Ui.label(item.path(), "muted");
      path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
      Label mark =
          Ui.label(
              switch (item.status()) {
                case NEEDED -> "excluded, but needed";
                case UNNAMED -> item.remark();
                case LEFT_OUT -> "left out";
                case NAMED -> "";
              },
              "muted");
      mark.setMinWidth(USE_PREF_SIZE);
      return Ui.row(
          "line",
          (isMarked ? Icon.WARNING : icons.ofFile(item.path())).view(),
          path,
          Ui.spacer(),
          mark);
    }
  }
}
