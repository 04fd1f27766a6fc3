package dev.sceneloft.editor.console;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.MessageRow;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.console.Console;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Logs, warnings and errors. A click selects a message's node, and opens an error's line. */
public final class ConsolePanel extends BorderPane {
  /** However fast messages come, the list is redrawn no more often than this. */
  private static final javafx.util.Duration BETWEEN_REDRAWS = javafx.util.Duration.millis(100);

  private final Console console;
  private final Navigator navigator;
  private final ListView<Console.Line> list = new ListView<>();
  private final TextField search = Ui.searchField("console-search", "Search", this::refresh);
  private final ToggleButton collapse =
      Ui.toggle(
          "Collapse",
          Icon.COLLAPSE,
          "Count all repeats as one line, not only those in a row",
          this::refresh);
  private final Map<Message.Level, ToggleButton> filters = new EnumMap<>(Message.Level.class);

  public ConsolePanel(
      CommandControls controls, TextClipboard clipboard, Console console, Navigator navigator) {
    this.console = console;
    this.navigator = navigator;
    search.setMaxWidth(240);
    HBox strip =
        Ui.row(
            "strip",
            Ui.iconButton(Icon.TRASH, "Clear the Console", console::clear),
            collapse,
            search,
            Ui.spacer());
    for (Message.Level level : Message.Level.values()) {
      ToggleButton filter =
          Ui.toggle(
              "0",
              Ui.iconOf(level),
              "Show " + level.name().toLowerCase(Locale.ROOT) + "s",
              this::refresh);
      filter.setSelected(true);
      filters.put(level, filter);
      strip.getChildren().add(filter);
    }
    list.setId("console");
    list.setFixedCellSize(22);
    list.setPlaceholder(Ui.label("Logs, warnings and errors appear here.", "placeholder"));
    list.setCellFactory(_ -> new LineCell());
    list.setOnKeyPressed(event -> {
      Console.Line line = list.getSelectionModel().getSelectedItem();
      if (line != null && controls.commandFor(event).filter("copy"::equals).isPresent()) {
        clipboard.write(line.message().describe());
        event.consume();
      }
    });
    setTop(strip);
    setCenter(MessageRow.withDetail(list, Console.Line::message));
    PauseTransition redraw = new PauseTransition(BETWEEN_REDRAWS);
    redraw.setOnFinished(_ -> refresh());
    console.changed.listen(redraw::play);
  }

  private void refresh() {
    filters.forEach((level, filter) -> filter.setText(Long.toString(console.count(level))));
    Predicate<String> matches = Ui.matcher(search.getText());
    boolean searching = !search.getText().isBlank();
    Console.Line selected = list.getSelectionModel().getSelectedItem();
    list.getSelectionModel().clearSelection();
    List<Console.Line> lines =
        console.lines(
            message ->
                requireNonNull(filters.get(message.level())).isSelected()
                    && (!searching || matches.test(message.describe())),
            collapse.isSelected());
    list.setItems(FXCollections.observableList(lines));
    // The list follows new messages unless one is being read.
    IntStream.range(0, selected == null ? 0 : lines.size())
        .filter(row -> lines.get(row).number() == requireNonNull(selected).number())
        .findFirst()
        .ifPresentOrElse(list.getSelectionModel()::select, this::showEnd);
  }

  /** Scrolling to a row goes by an estimate of the rows' heights, and can stop short. */
  private void showEnd() {
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      list.layout();
      flow.setPosition(1);
    } else {
      list.scrollTo(Math.max(0, list.getItems().size() - 1));
    }
  }

  private final class LineCell extends ListCell<Console.Line> {
    private final Label count = Ui.label("", "count");
    private final MessageRow row = new MessageRow(count);

    LineCell() {
      setPrefWidth(0);
      setOnMouseClicked(event -> {
        if (getItem() != null) {
          Message message = getItem().message();
          navigator.visit(
              message.level() == Message.Level.ERROR || event.getClickCount() == 2
                  ? message
                  : message.at("", 0));
        }
      });
    }

    @Override
    protected void updateItem(Console.@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      setGraphic(line == null ? null : row.show(line.message()));
      count.setText(line == null ? "" : Long.toString(line.count()));
      Ui.show(count, line != null && line.count() > 1);
    }
  }
}
