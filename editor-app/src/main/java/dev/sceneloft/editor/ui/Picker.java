package dev.sceneloft.editor.ui;

import dev.sceneloft.icons.Icon;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** A pop-up list with a search field. */
public final class Picker {
  /** The search narrows the list long before anyone scrolls this far. */
  private static final int MOST_SHOWN = 500;

  private static final double WIDTH = 400;

  private final Popup popup = new Popup();
  private final TextField search = new TextField();
  private final ListView<Choice> list = new ListView<>();

  /** One line of the list. The detail is only worked out for lines that are seen. */
  public record Choice(Icon icon, String text, Supplier<String> detail, Runnable action) {
    public Choice(Icon icon, String text, Runnable action) {
      this(icon, text, () -> "", action);
    }
  }

  private Picker(String prompt, String whenEmpty, Supplier<Stream<Choice>> choices) {
    search.setPromptText(prompt);
    search.textProperty().addListener((_, _, _) -> filter(choices.get()));
    list.setPlaceholder(Ui.paragraph(whenEmpty, "muted"));
    list.setCellFactory(_ -> new ChoiceCell());
    list.setFocusTraversable(false);
    VBox box = Ui.styled(new VBox(search, list), "picker");
    box.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    box.setPrefWidth(WIDTH);
    popup.getContent().add(box);
    popup.setAutoHide(true);
    filter(choices.get());
  }

  /** Opens below a control, or near the top of a pane. */
  public static void show(
      Node anchor, String prompt, String whenEmpty, Supplier<Stream<Choice>> choices) {
    javafx.geometry.Bounds place = anchor.localToScreen(anchor.getLayoutBounds());
    Point2D corner =
        anchor instanceof BorderPane
            ? new Point2D(place.getCenterX() - WIDTH / 2, place.getMinY() + 60)
            : new Point2D(place.getMaxX() - WIDTH, place.getMaxY());
    showAt(anchor, corner, prompt, whenEmpty, choices);
  }

  /** Opens with its top left corner at a point of the screen. */
  public static void showAt(
      Node owner,
      Point2D corner,
      String prompt,
      String whenEmpty,
      Supplier<Stream<Choice>> choices) {
    Picker picker = new Picker(prompt, whenEmpty, choices);
    picker.popup.show(owner.getScene().getWindow(), corner.getX(), corner.getY());
    picker.search.requestFocus();
  }

  private void filter(Stream<Choice> choices) {
    Predicate<String> matches = Ui.matcher(search.getText());
    String start = search.getText().strip();
    list.getItems()
        .setAll(
            choices
                .filter(choice -> matches.test(choice.text()))
                .sorted(
                    Comparator.comparing(
                        choice -> !choice.text().regionMatches(true, 0, start, 0, start.length())))
                .limit(MOST_SHOWN)
                .toList());
    list.getSelectionModel().selectFirst();
  }

  private void press(KeyEvent event) {
    MultipleSelectionModel<Choice> selection = list.getSelectionModel();
    switch (event.getCode()) {
      case DOWN -> selection.selectNext();
      case UP -> selection.selectPrevious();
      case ENTER -> choose(selection.getSelectedItem());
      case ESCAPE -> popup.hide();
      default -> {
        return;
      }
    }
    list.scrollTo(Math.max(0, selection.getSelectedIndex() - 4));
    event.consume();
  }

  private void choose(@Nullable Choice choice) {
    if (choice != null) {
      popup.hide();
      choice.action().run();
    }
  }

  private final class ChoiceCell extends ListCell<Choice> {
    ChoiceCell() {
      setPrefWidth(0);
      setOnMouseClicked(_ -> choose(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Choice choice, boolean empty) {
      super.updateItem(choice, empty);
      if (choice == null) {
        setGraphic(null);
      } else {
        Label detail = Ui.grow(Ui.label(choice.detail().get(), "muted"));
        detail.setPrefWidth(0);
        setGraphic(Ui.row("line", choice.icon().view(), Ui.label(choice.text()), detail));
      }
    }
  }
}
