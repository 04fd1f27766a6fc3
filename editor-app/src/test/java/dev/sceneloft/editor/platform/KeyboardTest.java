package dev.sceneloft.editor.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Presses keys as each system's JavaFX reports them. */
class KeyboardTest {
  private KeyLayout layout = KeyLayout.UNKNOWN;

  /** How JavaFX's native code finds a key's code. */
  enum Glass {
    /** By what the key types alone. */
    GTK,
    /** By the virtual key, which is a letter or a digit on every layout. */
    WINDOWS,
    /** By what it types with Cmd, which is Latin, or else with Shift too. */
    MAC;

    KeyCode codeOf(KeyLayout layout, KeyCode position) {
      char plain = layout.typed(position, 0);
      boolean byPosition =
          position.isDigitKey() || (plain >= 'а' && (this == MAC || position.isLetterKey()));
      return this != GTK && byPosition ? position : KeySymbols.codeOf(plain);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          us     | ctrl z       | ctrl Z
          fr     | ctrl w       | ctrl Z
          de     | ctrl y       | ctrl Z
          dvorak | ctrl /       | ctrl Z
          ru     | ctrl z       | ctrl Z
          fr     | 1            | DIGIT1
          fr     | 2            | DIGIT2
          fr     | shift 7      | shift DIGIT7
          de     | shift 7      | shift DIGIT7
          de     | [            | OPEN_BRACKET
          dvorak | ctrl [       | ctrl SLASH
          ru     | ctrl /       | ctrl SLASH
          """)
  void aKeyHasOneNameOnEverySystem(String name, String keys, String shortcut) {
    for (Glass glass : Glass.values()) {
      assertThat(press(glass, name, keys)).as(glass.name()).startsWith(shortcut);
    }
  }

  @ParameterizedTest
  @EnumSource
  void punctuationIsReachedWithShiftOrAltGr(Glass glass) {
    assertThat(press(glass, "de", "ctrl shift 7")).contains("ctrl SLASH");
    assertThat(press(glass, "fr", "ctrl shift .")).contains("ctrl SLASH");
    assertThat(press(glass, "de", "third 8")).contains("OPEN_BRACKET");
    assertThat(press(glass, "fr", "ctrl third 5")).contains("ctrl OPEN_BRACKET");
    // The release stored this for the key that is now called 1.
    assertThat(press(glass, "fr", "shift 1")).contains("shift AMPERSAND");
  }

  @Test
  void typingWithAltGrIsNoShortcutButOptionIsAlt() {
    assertThat(press(Glass.WINDOWS, "de", "third e")).isEmpty();
    assertThat(press(Glass.GTK, "de", "third e")).isEmpty();
    assertThat(press(Glass.MAC, "de", "third p")).containsExactly("alt P");
  }

  @Test
  void backspaceIsAlsoDeleteOnAMacAlone() {
    KeyEvent backspace = event(KeyCode.BACK_SPACE, false, false, false);
    assertThat(keyboard(Glass.MAC, "us").readingsOf(backspace))
        .extracting(KeyEvent::getCode)
        .containsExactly(KeyCode.BACK_SPACE, KeyCode.DELETE);
    assertThat(keyboard(Glass.GTK, "us").readingsOf(backspace)).containsExactly(backspace);
    assertThat(keyboard(Glass.MAC, "us").asPressed(KeyCombination.valueOf("Delete")))
        .isEqualTo(new KeyCodeCombination(KeyCode.BACK_SPACE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          GTK | de | Ctrl+Slash   | Ctrl+Shift+'7'
          GTK | ru | Ctrl+Slash   | Ctrl+Slash
          GTK | fr | Shift+1      | Shift+1
          GTK | de | Open Bracket | 'Ü'
          GTK | fr | Open Bracket | 'AltGr+5'
          MAC | fr | Open Bracket | Alt+'5'
          GTK | fr | F5           | F5
          """)
  void aShortcutIsShownAsItMustBePressed(Glass glass, String name, String key, String shown) {
    assertThat(keyboard(glass, name).asPressed(KeyCombination.valueOf(key)))
        .isEqualTo(KeyCombination.valueOf(shown));
  }

  @Test
  void aKeyComesUpAsItWentDownThoughTheLayoutChanged() {
    Keyboard keyboard = keyboard(Glass.GTK, "fr");
    List<KeyCode> released = new ArrayList<>();
    keyboard.onRelease(released::add);
    keyboard.pressed(new NativeInput.KeyPress(25, KeyCode.W, false, false));
    keyboard.correct(event(KeyCode.Z, false, false, false));
    layout = Layouts.BY_NAME.get("ru");
    keyboard.released(25);
    keyboard.correct(
        new KeyEvent(KeyEvent.KEY_RELEASED, "", "", KeyCode.UNDEFINED, true, false, false, false));
    assertThat(released).containsExactly(KeyCode.W);
  }

  @Test
  void withoutTheSystemsHelpKeysGoByTheirCodes() {
    Keyboard keyboard = new Keyboard(false, () -> KeyLayout.UNKNOWN);
    List<KeyCode> released = new ArrayList<>();
    keyboard.onRelease(released::add);
    assertThat(keyboard.positionOf(keyboard.correct(event(KeyCode.W, false, false, false))))
        .isEqualTo(KeyCode.W);
    keyboard.correct(
        new KeyEvent(KeyEvent.KEY_RELEASED, "", "", KeyCode.W, false, false, false, false));
    assertThat(released).containsExactly(KeyCode.W);
    assertThat(keyboard.labelOf(KeyCode.W)).isEqualTo("W");
  }

  private Keyboard keyboard(Glass glass, String name) {
    layout = Layouts.BY_NAME.get(name);
    Keyboard keyboard = new Keyboard(glass == Glass.MAC, () -> layout);
    keyboard.readLayout();
    return keyboard;
  }

  /** {@code keys} ends with a position; "third" is AltGr or Option. Returns the readings. */
  private List<String> press(Glass glass, String name, String keys) {
    Keyboard keyboard = keyboard(glass, name);
    KeyCode position = KeySymbols.codeOf(keys.charAt(keys.length() - 1));
    boolean third = keys.contains("third");
    boolean control = keys.contains("ctrl");
    boolean falseControl = third && glass == Glass.WINDOWS && !control;
    keyboard.pressed(
        new NativeInput.KeyPress(1, position, third && glass != Glass.MAC, falseControl));
    KeyEvent event =
        event(
            glass.codeOf(layout, position),
            keys.contains("shift"),
            control || falseControl,
            third && glass != Glass.GTK);
    return keyboard.readingsOf(keyboard.correct(event)).stream()
        .map(reading ->
            (reading.isControlDown() ? "ctrl " : "")
                + (reading.isAltDown() ? "alt " : "")
                + (reading.isShiftDown() ? "shift " : "")
                + reading.getCode())
        .toList();
  }

  private static KeyEvent event(KeyCode code, boolean shift, boolean control, boolean alt) {
    return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, shift, control, alt, false);
  }
}
