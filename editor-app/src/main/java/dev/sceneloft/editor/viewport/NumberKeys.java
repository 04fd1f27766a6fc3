package dev.sceneloft.editor.viewport;

import dev.sceneloft.workspace.edit.TypedNumbers;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Reads the keys that are pressed during a drag as {@link TypedNumbers}. */
public final class NumberKeys {
  private NumberKeys() {}

  /** The numbers after a key, or null if it is not one for them. */
  public static @Nullable TypedNumbers after(TypedNumbers typed, KeyEvent event) {
    KeyCode code = event.getCode();
    if (event.getText().equals(".") || event.getText().equals(",")) {
      return typed.plus('.');
    }
    if (code.isDigitKey()) {
      return typed.plus(code.getName().charAt(code.getName().length() - 1));
    }
    return switch (code) {
      case PERIOD, COMMA, DECIMAL -> typed.plus('.');
      case MINUS, SUBTRACT -> typed.plus('-');
      case X, TAB, SPACE, MULTIPLY -> typed.plus(TypedNumbers.SEPARATOR);
      case BACK_SPACE -> typed.withoutLast();
      default -> null;
    };
  }
}
