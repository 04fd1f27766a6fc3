package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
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
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A pop-up list with a search field. */
public final class Picker {
  /** The search narrows the list long before anyone scrolls this far. */
  private static final int MAX_SHOWN = 500;

  private final Popup popup = new Popup();
  private final TextField search = new TextField();
  private final ListView<Choice> list = new ListView<>();
  private final boolean described;

  /** One line of the list. The detail is only worked out for lines that are seen. */
  public record Choice(Icon icon, String text, Supplier<String> detail, Runnable action) {
    public Choice(Icon icon, String text, Runnable action) {
      this(icon, text, () -> "", action);
    }
  }

  private Picker(
      String prompt, String whenEmpty, Supplier<Stream<Choice>> choices, boolean described) {
    this.described = described;
    search.setPromptText(prompt);
    search.textProperty().addListener((_, _, _) -> filter(choices.get()));
    list.setPlaceholder(Ui.paragraph(whenEmpty, "muted"));
    list.setCellFactory(_ -> new ChoiceCell());
    list.setFocusTraversable(false);
    VBox box = Ui.styled(new VBox(search, list), "picker");
    box.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    box.setPrefWidth(width());
    if (described) {
      box.getStyleClass().add("described");
    }
    popup.getContent().add(box);
    popup.setAutoHide(true);
    filter(choices.get());
  }

  /** Opens below a control, or near the top of a pane. */
  public static void show(
      Node anchor, String prompt, String whenEmpty, Supplier<Stream<Choice>> choices) {
    new Picker(prompt, whenEmpty, choices, false).openBy(anchor);
  }

  /** The same, with room for a sentence about each choice. */
  public static void showDescribed(
      Node anchor, String prompt, String whenEmpty, Supplier<Stream<Choice>> choices) {
    new Picker(prompt, whenEmpty, choices, true).openBy(anchor);
  }

  /** Opens with its top left corner at a point of the screen. */
  public static void showAt(
      Node owner,
      Point2D corner,
      String prompt,
      String whenEmpty,
      Supplier<Stream<Choice>> choices) {
    new Picker(prompt, whenEmpty, choices, false).open(owner, corner);
  }

  private void openBy(Node anchor) {
    Bounds place = anchor.localToScreen(anchor.getLayoutBounds());
    open(
        anchor,
        anchor instanceof BorderPane
            ? new Point2D(place.getCenterX() - width() / 2, place.getMinY() + 60)
            : new Point2D(place.getMaxX() - width(), place.getMaxY()));
  }

  private void open(Node owner, Point2D corner) {
    Window window = owner.getScene().getWindow();
    popup.show(window, corner.getX(), corner.getY());
    // JavaFX only keeps a pop-up on the screen, and its height is not known before it shows.
    popup.setY(Math.min(popup.getY(), window.getY() + window.getHeight() - popup.getHeight()));
    search.requestFocus();
  }

  private double width() {
    return described ? 560 : 400;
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
                .limit(MAX_SHOWN)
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
    // Scrolling styles the rows, and a hidden pop-up has lost the theme's colors.
    if (popup.isShowing()) {
      list.scrollTo(Math.max(0, selection.getSelectedIndex() - 4));
    }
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
        Label name = Ui.label(choice.text());
        if (described) {
          name.setMinWidth(110);
          detail.setWrapText(true);
          detail.setPrefHeight(38);
        }
        setGraphic(Ui.row("line", choice.icon().view(), name, detail));
      }
    }
  }

  /** Lists files, which {@code kind} names in the plural, and hands over the chosen path. */
  public static void showFiles(
      Node anchor, Icons icons, String kind, List<String> paths, Consumer<String> then) {
    show(
        anchor,
        "Search " + kind,
        "The project has no such " + kind + ".",
        () ->
            paths.stream()
                .map(path -> new Choice(icons.ofFile(path), path, () -> then.accept(path))));
  }
}
