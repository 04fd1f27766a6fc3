package dev.sceneloft.editor.platform;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;

/**
 * What the keys type, and so what each is called in a shortcut.
 *
 * @param keys for each position, its characters at the four levels: plain, with Shift, with AltGr
 *     (or Option), and with both
 */
record KeyLayout(Map<KeyCode, String> keys) {
  static final int SHIFT = 1;
  static final int ALT_GRAPH = 2;
  private static final int LEVELS = 4;

  /** For when the system cannot be asked: every key is then taken for what JavaFX calls it. */
  static final KeyLayout UNKNOWN = new KeyLayout(Map.of());

  /** A key, and what is held with it. */
  record Stroke(KeyCode position, int level) {}

  /** {@code typed} gives the character for a system's key number and a level. */
  static KeyLayout read(Map<Integer, KeyCode> positions, IntBinaryOperator typed) {
    Map<KeyCode, String> keys = new EnumMap<>(KeyCode.class);
    positions.forEach((code, position) -> {
      if (KeySymbols.symbolOf(position) != KeySymbols.NONE) {
        char[] levels = new char[LEVELS];
        for (int level = 0; level < LEVELS; level++) {
          int symbol = typed.applyAsInt(code, level);
          levels[level] = Character.isBmpCodePoint(symbol) ? (char) symbol : '\uFFFD';
        }
        keys.put(position, new String(levels));
      }
    });
    return new KeyLayout(keys);
  }

  boolean has(KeyCode position) {
    return keys.containsKey(position);
  }

  char typed(KeyCode position, int level) {
    String levels = keys.get(position);
    return levels == null ? KeySymbols.NONE : levels.charAt(level);
  }

  /**
   * What shortcuts call a key. Those that JavaFX has no code for, such as Ü, go by their position
   * unless another key has that name.
   */
  KeyCode nameOf(KeyCode position) {
    char plain = typed(position, 0);
    KeyCode code = KeySymbols.codeOf(plain);
    if (!isLatin()) {
      return position;
    } else if (position.isDigitKey() && !code.isDigitKey()) {
      KeyCode shifted = KeySymbols.codeOf(typed(position, SHIFT));
      return shifted.isDigitKey() ? shifted : position;
    } else if (code != KeyCode.UNDEFINED || plain == KeySymbols.NONE) {
      return code;
    }
    return typing(position, 0).isPresent() ? KeyCode.UNDEFINED : position;
  }

  /** The easiest way to press what a shortcut names. */
  Optional<Stroke> find(KeyCode name) {
    return keys.keySet().stream()
        .filter(position -> nameOf(position) == name)
        .findFirst()
        .map(position -> new Stroke(position, 0))
        .or(() ->
            IntStream.range(0, LEVELS)
                .boxed()
                .flatMap(level -> typing(name, level).stream())
                .findFirst());
  }

  /** What is printed on a key. Keyboards for other alphabets have the US letters too. */
  String labelOf(KeyCode position) {
    KeyCode name = nameOf(position);
    char label = isLatin() && !name.isDigitKey() ? typed(position, 0) : KeySymbols.symbolOf(name);
    return has(position) && label != KeySymbols.NONE
        ? String.valueOf(Character.toUpperCase(label))
        : position.getName();
  }

  private Optional<Stroke> typing(KeyCode code, int level) {
    return keys.keySet().stream()
        .filter(position -> KeySymbols.codeOf(typed(position, level)) == code)
        .findFirst()
        .map(position -> new Stroke(position, level));
  }

  /** Whether it has most of the letters a to z. */
  private boolean isLatin() {
    return keys.values().stream()
            .filter(levels -> levels.charAt(0) >= 'a' && levels.charAt(0) <= 'z')
            .count()
        > 13;
  }
}
