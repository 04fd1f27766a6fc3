package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.compare.Change;
import dev.sceneloft.workspace.compare.Comparison;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import java.util.List;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** What differs from another version of the document. While it shows, the Scene view is tinted. */
public final class ChangesPanel extends BorderPane {
  private final Assets assets;
  private final Play play;
  private final Comparison comparison;
  private final Navigator navigator;
  private final ListView<Change> list = new ListView<>();
  private final Label placeholder = Ui.paragraph("", "placeholder");
  private final MenuButton source;
  private final Icons icons;

  public ChangesPanel(
      ActiveScene active,
      Assets assets,
      Play play,
      Comparison comparison,
      Navigator navigator,
      Icons icons) {
    this.icons = icons;
    this.assets = assets;
    this.play = play;
    this.comparison = comparison;
    this.navigator = navigator;
    source =
        Ui.menuButton(
            "compare-with",
            "",
            Icon.CHANGES,
            List.of(
                choice(Comparison.Source.SAVED),
                choice(Comparison.Source.HEAD),
                Ui.menuItem("Another File…", this::pickFile)));
    source.setMnemonicParsing(false);
    list.setId("changes");
    list.setFixedCellSize(22);
    list.setPlaceholder(placeholder);
    list.setCellFactory(_ -> new ChangeCell());
    setTop(
        Ui.row(
            "strip", source, Ui.spacer(), key("added"), key("moved"), key("set"), key("removed")));
    setCenter(list);
    sceneProperty().addListener((_, _, scene) -> comparison.setShown(scene != null));
    Ui.follow(this::refresh, comparison.changed, active.changed);
  }

  private static Label key(String sort) {
    return Ui.label("● " + sort, "change-" + sort);
  }

  private MenuItem choice(Comparison.Source choice) {
    return Ui.menuItem(choice.title(), () -> comparison.setSource(choice));
  }

  private void pickFile() {
    Picker.show(
        source,
        "Search scenes and prefabs",
        "No file matches.",
        () ->
            assets.files("").stream()
                .filter(SceneFile::isNamedBy)
                .map(path ->
                    new Picker.Choice(
                        icons.ofFile(path),
                        path,
                        () -> comparison.setSource(new Comparison.Source(path, path)))));
  }

  private void refresh() {
    Comparison.Result result = comparison.result();
    List<Change> changes = result == null ? List.of() : result.changes();
    source.setText("Compared with " + comparison.source().title());
    placeholder.setText(
        play.isRunning()
            ? "Stop the game to see changes."
            : result == null ? "" : result.failure().isEmpty() ? "No changes." : result.failure());
    if (!changes.equals(list.getItems())) {
      list.setItems(FXCollections.observableList(changes));
    }
  }

  private final class ChangeCell extends ListCell<Change> {
    ChangeCell() {
      setPrefWidth(0);
      setOnMouseClicked(_ -> {
        if (getItem() != null) {
          navigator.visit(Message.log("").on(getItem().id(), ""));
        }
      });
    }

    @Override
    protected void updateItem(@Nullable Change change, boolean empty) {
      super.updateItem(change, empty);
      setGraphic(
          change == null
              ? null
              : Ui.row(
                  "line",
                  Ui.label(
                      "●",
                      "change-"
                          + (change.moves() ? Change.Sort.MOVED : change.sort())
                              .name()
                              .toLowerCase(Locale.ROOT)),
                  Ui.grow(Ui.label(change.text())),
                  Ui.iconButton(Icon.UNDO, "Revert this change", () -> comparison.revert(change))));
    }
  }
}
