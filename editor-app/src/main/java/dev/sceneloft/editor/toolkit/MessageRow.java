package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;

/** A message in a list: its icon, its text and where it comes from. */
public final class MessageRow extends HBox {
  private final IconView icon = Icon.LOG.view();
  private final Label text = Ui.grow(Ui.label(""));
  private final Label place = Ui.label("", "muted");

  /** {@code extra} stands after the text. */
  public MessageRow(Node extra) {
    getChildren().addAll(icon, text, extra, place);
    getStyleClass().add("line");
    setAlignment(Pos.CENTER_LEFT);
    text.setPrefWidth(0);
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

  /** Shows the whole of the message that is chosen in a list, which its row may cut short. */
  public static <T> Label detailOf(ListView<T> list, Function<T, Message> message) {
    Label detail = Ui.paragraph("", "detail");
    detail
        .textProperty()
        .bind(
            list.getSelectionModel()
                .selectedItemProperty()
                .map(item -> oneLine(message.apply(item).describe(), 600)));
    detail.visibleProperty().bind(detail.textProperty().isNotNull());
    detail.managedProperty().bind(detail.visibleProperty());
    return detail;
  }

  private static String oneLine(String text, int most) {
    return (text.length() > most ? text.substring(0, most) + "…" : text)
        .replace("\t", "    ")
        .replace("\n", " ⏎ ");
  }
}
