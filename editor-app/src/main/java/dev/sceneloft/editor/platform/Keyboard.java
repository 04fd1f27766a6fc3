package dev.sceneloft.editor.platform;

import dev.sceneloft.editor.platform.NativeInput.KeyPress;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Says where a pressed key lies and which shortcuts it stands for, on any layout. A position is the
 * code of the key that a US keyboard has there. Ask about an event only while it is handled.
 */
public final class Keyboard {
  /** Fires when the layout is found to have changed. */
  public final Signal changed = new Signal();

  private static final String POSITION = "Position ";

  private final boolean mac;
  private final Supplier<KeyLayout> layouts;
  private final Map<Integer, KeyCode> held = new HashMap<>();
  private final List<Consumer<KeyCode>> releaseListeners = new ArrayList<>();
  private KeyLayout layout = KeyLayout.UNKNOWN;

  /** Null while the system has reported nothing, which leaves JavaFX's codes to go by. */
  private @Nullable KeyPress press;

  /** What the input method has made, and no control has been given yet. */
  private String composed = "";

  Keyboard(boolean mac, Supplier<KeyLayout> layouts) {
    this.mac = mac;
    this.layouts = layouts;
  }

  /** A position as a keymap stores it. */
  public static String keyAt(KeyCode position) {
    return POSITION + position.getName();
  }

  public static boolean isPosition(String key) {
    return key.startsWith(POSITION);
  }

  /** Where a keymap's key lies. Release 0.1.0 stored flying keys by name, and those still count. */
  public Optional<KeyCode> positionOf(String key) {
    return isPosition(key)
        ? Optional.ofNullable(KeyCode.getKeyCode(key.substring(POSITION.length())))
        : Optional.ofNullable(KeyCode.getKeyCode(key))
            .map(name -> layout.find(name).map(KeyLayout.Stroke::position).orElse(name));
  }

  /** Where the key of a press lies. */
  public KeyCode positionOf(KeyEvent event) {
    return press == null || press.position() == null ? event.getCode() : press.position();
  }

  /**
   * Hears the position of each key that comes up. Unlike JavaFX's code for it, that is the one it
   * went down with, whatever has happened to the layout since.
   */
  public void onRelease(Consumer<KeyCode> listener) {
    releaseListeners.add(listener);
  }

  public String labelOf(KeyCode position) {
    return layout.labelOf(position);
  }

  /** The shortcuts that a press may stand for, likeliest first: German Shift+7 is also a slash. */
  public List<KeyEvent> readingsOf(KeyEvent event) {
    List<KeyEvent> readings = new ArrayList<>(List.of(event));
    if (mac && event.getCode() == KeyCode.BACK_SPACE) {
      readings.add(withCode(event, KeyCode.DELETE));
    }
    if (press != null && types(event)) {
      KeyCode position = positionOf(event);
      boolean third = press.altGraph() || (mac && event.isAltDown());
      int level = (event.isShiftDown() ? KeyLayout.SHIFT : 0) | (third ? KeyLayout.ALT_GRAPH : 0);
      if (!press.altGraph()) {
        readings.add(withCode(event, signAt(position, 0)));
      }
      readings.add(
          new KeyEvent(
              event.getEventType(),
              "",
              "",
              signAt(position, level),
              false,
              event.isControlDown() && !press.falseControl(),
              event.isAltDown() && !third,
              event.isMetaDown()));
    }
    readings.removeIf(reading -> reading.getCode() == KeyCode.UNDEFINED);
    return readings;
  }

  /** A shortcut as it must be pressed on this keyboard. */
  public KeyCombination asPressed(KeyCombination key) {
    if (!(key instanceof KeyCodeCombination coded)) {
      return key;
    }
    if (mac && coded.getCode() == KeyCode.DELETE) {
      return new KeyCodeCombination(
          KeyCode.BACK_SPACE,
          key.getShift(),
          key.getControl(),
          key.getAlt(),
          key.getMeta(),
          key.getShortcut());
    }
    char symbol = KeySymbols.symbolOf(coded.getCode());
    KeyLayout.Stroke stroke =
        symbol == KeySymbols.NONE ? null : layout.find(coded.getCode()).orElse(null);
    if (stroke == null
        || (stroke.level() == 0
            && labelOf(stroke.position()).equalsIgnoreCase(String.valueOf(symbol)))) {
      return key;
    }
    boolean third = (stroke.level() & KeyLayout.ALT_GRAPH) != 0;
    return new KeyCharacterCombination(
        (third && !mac ? "AltGr+" : "") + labelOf(stroke.position()),
        (stroke.level() & KeyLayout.SHIFT) != 0 ? ModifierValue.DOWN : key.getShift(),
        key.getControl(),
        third && mac ? ModifierValue.DOWN : key.getAlt(),
        key.getMeta(),
        key.getShortcut());
  }

  void pressed(KeyPress latest) {
    press = latest;
    composed = "";
  }

  void composed(String text) {
    composed += text;
  }

  /** JavaFX has delivered the input method's text by itself. */
  void committed() {
    composed = "";
  }

  void released(int code) {
    Optional.ofNullable(held.remove(code)).ifPresent(this::release);
  }

  void readLayout() {
    KeyLayout now = layouts.get();
    if (!now.equals(layout)) {
      layout = now;
      changed.fire();
    }
  }

  /** Takes in an event on its way to the controls, and returns the one that they should get. */
  KeyEvent correct(KeyEvent event) {
    KeyCode code = event.getCode();
    if (event.getEventType().equals(KeyEvent.KEY_TYPED) && !composed.isEmpty()) {
      // With no IBus or Fcitx, JavaFX drops a dead key's accent: JDK-8367045.
      String text = composed;
      composed = "";
      return copy(event, text, code);
    }
    if (press == null && event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
      release(code);
    }
    if (press == null || !event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
      return event;
    }
    KeyPress latest = press;
    held.put(latest.code(), positionOf(event));
    readLayout();
    if (!types(event)) {
      return event;
    } else if (latest.altGraph()) {
      // Windows reports AltGr as Ctrl+Alt, and Linux not at all: a menu would take it for its key.
      return withCode(event, KeyCode.UNDEFINED);
    }
    // JavaFX's letters and digits are right, and stay so when an input method delays the event.
    return code.isLetterKey() || code.isDigitKey()
        ? event
        : withCode(event, layout.nameOf(positionOf(event)));
  }

  private void release(KeyCode position) {
    releaseListeners.forEach(listener -> listener.accept(position));
  }

  /** Whether a press is of one of the keys that layouts differ in. */
  private boolean types(KeyEvent event) {
    return layout.has(positionOf(event))
        && (event.getCode() == KeyCode.UNDEFINED
            || KeySymbols.symbolOf(event.getCode()) != KeySymbols.NONE);
  }

  private KeyCode signAt(KeyCode position, int level) {
    KeyCode code = KeySymbols.codeOf(layout.typed(position, level));
    return KeySymbols.isSign(code) ? code : KeyCode.UNDEFINED;
  }

  private static KeyEvent withCode(KeyEvent event, KeyCode code) {
    return copy(event, event.getCharacter(), code);
  }

  private static KeyEvent copy(KeyEvent event, String character, KeyCode code) {
    return new KeyEvent(
        event.getSource(),
        event.getTarget(),
        event.getEventType(),
        character,
        event.getText(),
        code,
        event.isShiftDown(),
        event.isControlDown(),
        event.isAltDown(),
        event.isMetaDown());
  }
}
