package dev.sceneloft.editor.platform;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;

/** Where each system's key numbers lie, as the key that a US keyboard has there. */
final class KeyPositions {
  /** By PC scan code, which Linux's event codes equal. {@code <} is the extra key of ISO boards. */
  static final Map<Integer, KeyCode> PC =
      table(
          Map.of(
              2,
              "1234567890-=",
              16,
              "qwertyuiop[]",
              30,
              "asdfghjkl;'`",
              43,
              "\\zxcvbnm,./",
              86,
              "<"),
          Map.of(71, "789", 75, "456", 79, "1230"),
          // X can give these other meanings, and the player pays those no heed.
          Map.of(
              1,
              KeyCode.ESCAPE,
              29,
              KeyCode.CONTROL,
              42,
              KeyCode.SHIFT,
              54,
              KeyCode.SHIFT,
              56,
              KeyCode.ALT,
              58,
              KeyCode.CAPS));

  /** By macOS's virtual key code. */
  static final Map<Integer, KeyCode> MAC =
      table(
          Map.of(0, "asdfhgzxcv<bqweryt123465=97-80]ou[ip", 37, "lj'k;\\,/nm.", 50, "`"),
          Map.of(82, "01234567", 91, "89"),
          Map.of());

  private KeyPositions() {}

  /** The first two maps give runs of keys, by the number of the first in each. */
  private static Map<Integer, KeyCode> table(
      Map<Integer, String> main, Map<Integer, String> keypad, Map<Integer, KeyCode> others) {
    Map<Integer, KeyCode> table = new HashMap<>(others);
    main.forEach((first, run) ->
        IntStream.range(0, run.length())
            .forEach(i -> table.put(first + i, KeySymbols.codeOf(run.charAt(i)))));
    keypad.forEach((first, run) ->
        IntStream.range(0, run.length())
            .forEach(i -> table.put(first + i, KeyCode.valueOf("NUMPAD" + run.charAt(i)))));
    return Map.copyOf(table);
  }
}
