package dev.sceneloft.editor.toolkit;

import dev.sceneloft.runtime.problem.BadInput;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A text field that hands over what was typed on Enter or on leaving it. Esc takes it back. */
public final class CommitField extends TextField {
  private final Consumer<String> receiver;
  private String shown = "";

  /** The receiver may throw {@code BadInput}; the field then shows its value again. */
  public CommitField(Consumer<String> receiver, Consumer<BadInput> refusals) {
    this.receiver =
        text -> {
          try {
            receiver.accept(text);
          } catch (BadInput refusal) {
            refusals.accept(refusal);
          }
        };
    setPrefColumnCount(1);
    focusedProperty()
        .addListener((_, _, focused) -> {
          if (focused) {
            Platform.runLater(this::selectIfUntouched);
          } else {
            commitText();
          }
        });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            setText(shown);
          }
          if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            leave();
            event.consume();
          }
        });
  }

  /** Shows a value, unless something else is being typed. */
  public void show(String value) {
    if (!isModified() && !value.equals(shown)) {
      setText(value);
    }
    shown = value;
  }

  /** Hands over what is being typed, if one of these fields has the keyboard. */
  public static void commitFocused(@Nullable Scene scene) {
    if (scene != null && scene.getFocusOwner() instanceof CommitField field) {
      field.commitText();
    }
  }

  /** Hands over what was typed, and gives up the keyboard. */
  public void leave() {
    commitText();
    if (getParent() != null) {
      getParent().requestFocus();
    }
  }

  private void commitText() {
    if (isModified()) {
      String typed = getText();
      setText(shown);
      receiver.accept(typed);
    }
  }

  /** Whether something has been typed that is not handed over yet. */
  public boolean isModified() {
    return !shown.equals(getText());
  }

  private void selectIfUntouched() {
    if (isFocused() && !isModified()) {
      selectAll();
    }
  }
}
