package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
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
  private final Deque<Runnable> waiting = new ArrayDeque<>();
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

  /** Shows controls of the caller's own, with Cancel and one answer. */
  public void edit(String title, Node body, Answer answer) {
    show(title, body, List.of(CANCEL, answer));
  }

  /** Says that something is done, and what could come next. */
  public void offer(String title, String text, Answer... next) {
    show(
        title,
        Ui.paragraph(text),
        Stream.concat(Stream.of(new Answer("Close", () -> {})), Arrays.stream(next)).toList());
  }

  public void tell(String title, Node body) {
    show(title, body, List.of(new Answer("OK", () -> {})));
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
    if (open != null) {
      waiting.add(() -> show(title, body, answers));
      return;
    }
    Label fault = Ui.paragraph("", "muted");
    Ui.mark(fault, "faulty", true);
    Ui.show(fault, false);
    Node focused = layer.getScene().getFocusOwner();
    HBox buttons = Ui.row("buttons", Ui.spacer());
    for (Answer answer : answers) {
      buttons.getChildren().add(Ui.button(answer.text(), () -> answer(answer, focused, fault)));
    }
    Button main = Ui.styled((Button) buttons.getChildren().getLast(), "accent");
    VBox card =
        Ui.styled(new VBox(Ui.paragraph(title, "heading"), body, fault, buttons), "question");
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
    cover(backdrop);
    main.requestFocus();
  }

  /** An answer that is refused leaves the dialog as it was, with the reason. */
  private void answer(Answer answer, @Nullable Node focused, Label fault) {
    Node dialog = requireNonNull(open);
    Node inside = layer.getScene().getFocusOwner();
    layer.getChildren().remove(dialog);
    content.setDisable(false);
    open = null;
    if (focused != null) {
      focused.requestFocus();
    }
    try {
      answer.action().run();
    } catch (BadInput refusal) {
      fault.setText(refusal.getMessage());
      Ui.show(fault, true);
      cover(dialog);
      requireNonNullElse(inside, dialog).requestFocus();
    }
    if (open == null && !waiting.isEmpty()) {
      waiting.remove().run();
    }
  }

  private void cover(Node dialog) {
    open = dialog;
    content.setDisable(true);
    layer.getChildren().add(dialog);
  }
}
