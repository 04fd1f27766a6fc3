package dev.sceneloft.editor.console;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.project.Console;
import dev.sceneloft.workspace.project.Workspace;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/**
 * Logs, warnings and errors. A click selects a message's node, and a double click opens its line.
 */
public final class ConsolePanel extends BorderPane {
  /** However fast messages come, the list is redrawn no more often than this. */
  private static final javafx.util.Duration BETWEEN_REDRAWS = javafx.util.Duration.millis(80);

  private final Context context;
  private final Console console;
  private final ListView<Message> list = new ListView<>();
  private final Label detail = Ui.paragraph("", "detail");
  private final Map<Message.Level, ToggleButton> filters = new EnumMap<>(Message.Level.class);

  public ConsolePanel(Context context) {
    this.context = context;
    console = context.workspace().console();
    Button clear = Ui.iconButton(Icon.TRASH, "Clear the Console", console::clear);
    HBox strip = Ui.row("strip", clear, Ui.spacer());
    for (Message.Level level : Message.Level.values()) {
      ToggleButton filter = Ui.styled(new ToggleButton("0", Ui.iconOf(level).view()), "flat");
      filter.setSelected(true);
      filter.setFocusTraversable(false);
      filter.setOnAction(_ -> refresh());
      filters.put(
          level, Ui.explained(filter, "Show " + level.name().toLowerCase(Locale.ROOT) + "s"));
      strip.getChildren().add(filter);
    }
    list.setId("console");
    list.setFixedCellSize(22);
    list.setPlaceholder(Ui.label("Logs, warnings and errors appear here.", "placeholder"));
    list.setCellFactory(_ -> new MessageCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener((_, _, message) -> showDetail(message));
    showDetail(null);
    setTop(strip);
    setCenter(list);
    setBottom(detail);
    PauseTransition redraw = new PauseTransition(BETWEEN_REDRAWS);
    redraw.setOnFinished(_ -> refresh());
    console.changed.listen(redraw::play);
  }

  private void refresh() {
    filters.forEach((level, filter) -> filter.setText(Long.toString(console.count(level))));
    Message selected = list.getSelectionModel().getSelectedItem();
    list.getItems()
        .setAll(
            console.messages().stream()
                .filter(message -> requireNonNull(filters.get(message.level())).isSelected())
                .toList());
    // The list follows new messages unless one is being read.
    if (selected != null && list.getItems().contains(selected)) {
      list.getSelectionModel().select(selected);
    } else {
      list.scrollTo(list.getItems().size() - 1);
    }
  }

  private void showDetail(@Nullable Message message) {
    Ui.show(detail, message != null);
    detail.setText(message == null ? "" : shorten(message.describe(), 600));
  }

  private static String shorten(String text, int most) {
    String line =
        (text.length() > most ? text.substring(0, most) + "…" : text).replace("\t", "    ");
    return line.replace("\n", " ⏎ ");
  }

  private final class MessageCell extends ListCell<Message> {
    private final IconView icon = Icon.LOG.view();
    private final Label text = Ui.grow(Ui.label(""));
    private final Label place = Ui.label("", "muted");
    private final HBox content = Ui.row("line", icon, text, place);

    MessageCell() {
      setPrefWidth(0);
      text.setPrefWidth(0);
      setOnMouseClicked(event -> {
        if (getItem() != null) {
          visit(getItem(), event.getClickCount() == 2);
        }
      });
    }

    @Override
    protected void updateItem(@Nullable Message message, boolean empty) {
      super.updateItem(message, empty);
      setGraphic(message == null ? null : content);
      if (message != null) {
        icon.show(Ui.iconOf(message.level()));
        text.setText(shorten(message.text(), 300));
        place.setText(
            Stream.of(message.place(), message.nodeName())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  ")));
      }
    }

    private void visit(Message message, boolean openFile) {
      Workspace workspace = context.workspace();
      int slot = workspace.tree().slotOf(message.nodeId());
      if (slot != NodeTable.NONE) {
        workspace.select(Selection.of(slot));
      }
      if (openFile && !message.file().isEmpty()) {
        context.opener().open(message.file(), message.line());
      }
    }
  }
}
