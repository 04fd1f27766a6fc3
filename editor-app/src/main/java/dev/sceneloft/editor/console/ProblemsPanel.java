package dev.sceneloft.editor.console;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.MessageRow;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.check.Problem;
import dev.sceneloft.workspace.files.AssetEdits;
import javafx.collections.FXCollections;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/**
 * What {@code sceneloft check} would say, with unsaved edits counted. A click goes to the place.
 */
public final class ProblemsPanel extends BorderPane {
  private final AssetEdits assetEdits;
  private final Analysis analysis;
  private final Navigator navigator;
  private final ListView<Problem> list = new ListView<>();

  public ProblemsPanel(AssetEdits assetEdits, Analysis analysis, Navigator navigator) {
    this.assetEdits = assetEdits;
    this.analysis = analysis;
    this.navigator = navigator;
    list.setId("problems");
    list.setFixedCellSize(22);
    list.setPlaceholder(Ui.label("The project has no problems.", "placeholder"));
    list.setCellFactory(_ -> new ProblemCell());
    setCenter(MessageRow.withDetail(list, Problem::message));
    Ui.follow(this::refresh, analysis.changed);
  }

  private void refresh() {
    if (!analysis.problems().equals(list.getItems())) {
      list.getSelectionModel().clearSelection();
      list.setItems(FXCollections.observableList(analysis.problems()));
    }
  }

  private final class ProblemCell extends ListCell<Problem> {
    private final Hyperlink repair = new Hyperlink();
    private final MessageRow row = new MessageRow(repair);

    ProblemCell() {
      setPrefWidth(0);
      repair.setMnemonicParsing(false);
      setOnMouseClicked(_ -> {
        if (getItem() != null) {
          navigator.visit(getItem().message());
        }
      });
    }

    @Override
    protected void updateItem(@Nullable Problem problem, boolean empty) {
      super.updateItem(problem, empty);
      setGraphic(problem == null ? null : row.show(problem.message()));
      String found = problem == null ? null : analysis.repairFor(problem);
      Ui.show(repair, found != null);
      if (problem != null && found != null) {
        repair.setText("Use " + found);
        repair.setOnAction(_ -> assetEdits.repair(requireNonNull(problem.missing()), found));
      }
    }
  }
}
