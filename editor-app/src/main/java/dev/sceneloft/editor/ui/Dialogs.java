package dev.sceneloft.editor.ui;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Questions for the user, shown over the window, which is out of reach until they are answered. */
public final class Dialogs {
  private static final Answer CANCEL = new Answer("Cancel", () -> {});

  private final StackPane layer;
  private final Node content;
  private @Nullable Node open;

  /** One button. The last of a dialog is its default. */
  public record Answer(String text, Runnable action) {}

  public Dialogs(StackPane layer, Node content) {
    this.layer = layer;
    this.content = content;
  }

  /** Shows a question with a Cancel button and the given answers. */
  public void ask(String title, String text, Answer... answers) {
    show(
        title,
        Ui.paragraph(text),
        Stream.concat(Stream.of(CANCEL), Arrays.stream(answers)).toList());
  }

  /** Writes a file, after asking if what is there now was not written by this editor. */
  public void confirmOverwrite(boolean isForeign, String path, Runnable write) {
    if (isForeign) {
      ask(
          "Replace " + path + "?",
          "The file on disk holds something else than what was opened here. Replacing it loses that.",
          new Answer("Replace", write));
    } else {
      write.run();
    }
  }

  /** Shows controls of the caller's own, with Cancel and one answer. */
  public void edit(String title, Node body, Answer answer) {
    show(title, body, List.of(CANCEL, answer));
  }

  public void tell(String title, String text) {
    show(title, Ui.paragraph(text), List.of(new Answer("OK", () -> {})));
  }

  /** Asks for a line of text. */
  public void prompt(
      String title, String text, String initial, String verb, Consumer<String> then) {
    TextField field = new TextField(initial);
    edit(
        title,
        new VBox(8, Ui.paragraph(text), field),
        new Answer(verb, () -> then.accept(field.getText().strip())));
    field.requestFocus();
    field.selectAll();
  }

  private void show(String title, Node body, List<Answer> answers) {
    close();
    Node focused = layer.getScene().getFocusOwner();
    HBox buttons = Ui.row("buttons", Ui.spacer());
    for (Answer answer : answers) {
      Button button = new Button(answer.text());
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setOnAction(_ -> {
        close();
        if (focused != null) {
          focused.requestFocus();
        }
        answer.action().run();
      });
      buttons.getChildren().add(button);
    }
    Button main = Ui.styled((Button) buttons.getChildren().getLast(), "accent");
    VBox card = Ui.styled(new VBox(Ui.paragraph(title, "heading"), body, buttons), "question");
    card.setMaxHeight(Region.USE_PREF_SIZE);
    StackPane backdrop = Ui.styled(new StackPane(card), "backdrop");
    backdrop.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          switch (event.getCode()) {
            case ENTER -> main.fire();
            case ESCAPE -> ((Button) buttons.getChildren().get(1)).fire();
            default -> {}
          }
          // No shortcut reaches the window behind.
          event.consume();
        });
    open = backdrop;
    content.setDisable(true);
    layer.getChildren().add(backdrop);
    main.requestFocus();
  }

  private void close() {
    layer.getChildren().remove(open);
    content.setDisable(false);
    open = null;
  }
}
