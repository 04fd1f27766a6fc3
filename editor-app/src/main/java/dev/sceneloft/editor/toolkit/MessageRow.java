package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A message in a list: its icon, its text and where it comes from. */
public final class MessageRow extends HBox {
  private static final double MIN_HEIGHT_FOR_DETAIL = 52;

  private final IconView icon = Icon.LOG.view();
  private final Label text = Ui.grow(Ui.label(""));
  private final Label place = Ui.label("", "muted");

  /** {@code extra} stands after the text. */
  public MessageRow(Node extra) {
    getChildren().addAll(icon, text, extra, place);
    getStyleClass().add("line");
    setAlignment(Pos.CENTER_LEFT);
    text.setPrefWidth(0);
    // In a narrow panel the message matters more than where it comes from.
    place.maxWidthProperty().bind(widthProperty().multiply(0.4));
    place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
  }

  public MessageRow show(Message message) {
    icon.show(Ui.iconOf(message.level()));
    text.setText(oneLine(message.text(), 300));
    place.setText(
        Stream.of(message.place(), message.nodeName())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("  ·  ")));
    return this;
  }

  /**
   * A list, and under it the message that is chosen, which its row may cut short. That takes at
   * most half of the height, and gives way where the list would be left no row.
   */
  public static <T> Region withDetail(ListView<T> list, Function<T, Message> message) {
    Label detail = Ui.paragraph("", "detail");
    BorderPane pane = new BorderPane(list);
    pane.setBottom(detail);
    pane.setMinHeight(0);
    list.setMinHeight(0);
    detail.setMinHeight(0);
    detail.maxHeightProperty().bind(pane.heightProperty().divide(2));
    detail.setOnMouseEntered(_ -> detail.setTooltip(Ui.tooltip(detail.getText())));
    detail
        .textProperty()
        .bind(
            list.getSelectionModel()
                .selectedItemProperty()
                .map(item -> oneLine(message.apply(item).describe(), 600)));
    detail
        .visibleProperty()
        .bind(
            detail
                .textProperty()
                .isNotNull()
                .and(pane.heightProperty().greaterThan(MIN_HEIGHT_FOR_DETAIL)));
    detail.managedProperty().bind(detail.visibleProperty());
    list.heightProperty().addListener((_, _, _) -> holdRows(list));
    return pane;
  }

  /**
   * Keeps the rows where they are as the list's height changes, unless that hides the chosen one.
   */
  private static void holdRows(ListView<?> list) {
    int chosen = list.getSelectionModel().getSelectedIndex();
    if (chosen >= 0
        && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getFirstVisibleCell() != null) {
      IndexedCell<?> first = flow.getFirstVisibleCell();
      double row = list.getFixedCellSize();
      double range = flow.getCellCount() * row - list.getHeight();
      double offset =
          Math.max(
              first.getIndex() * row - first.getLayoutY(), (chosen + 1) * row - list.getHeight());
      flow.setPosition(range > 0 ? Math.clamp(offset / range, 0, 1) : 0);
    }
  }

  private static String oneLine(String text, int most) {
    return (text.length() > most ? text.substring(0, most) + "…" : text)
        .replace("\t", "    ")
        .replace("\n", " ⏎ ");
  }
}
