package dev.sceneloft.editor.platform;

import static java.lang.foreign.ValueLayout.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Sends the events that AppKit documents. */
class MacInputTest {
  private final FakeSystem system = new FakeSystem();
  private final List<String> selectors = new ArrayList<>();
  private Map<String, Integer> event = Map.of();
  private final MacInput input = start();

  @Test
  void keysGoByTheirCodesAndEachModifierByItsOwnFlag() {
    send(Map.of("type", 10, "keyCode", 13));
    send(Map.of("type", 11, "keyCode", 13));
    send(Map.of("type", 10, "keyCode", 91));
    // The right Shift goes down, and comes up while the left one is held.
    send(Map.of("type", 12, "keyCode", 60, "modifierFlags", 0x20006));
    send(Map.of("type", 12, "keyCode", 60, "modifierFlags", 0x20002));
    assertThat(system.heard).containsExactly("+W", "-13", "+NUMPAD8", "+null", "-60");
  }

  @Test
  void aMacHasEachOfAPcsCharacterKeysOnce() {
    assertThat(KeyPositions.MAC.values())
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(
            KeyPositions.PC.values().stream()
                .filter(key -> key.isKeypadKey() || KeySymbols.symbolOf(key) != KeySymbols.NONE)
                .toList());
  }

  @Test
  void aHeldPointerIsPartedFromTheMouseAndItsLeapIsNoMovement() {
    List<Long> joined = new ArrayList<>();
    system.functions.put(
        "CGAssociateMouseAndMouseCursorPosition",
        given -> {
          joined.add(given[0]);
          return 0;
        });
    input.holdPointer(new NativeInput.Place(new Point2D(300, 200), Point2D.ZERO, 2));
    send(Map.of("type", 5, "deltaX", 250));
    send(Map.of("type", 6, "deltaX", 2, "deltaY", -1));
    input.freePointer();
    send(Map.of("type", 5, "deltaX", 9));
    assertThat(system.heard).containsExactly("moved 2.0 -1.0");
    assertThat(joined).containsExactly(0L, 1L);
  }

  @Test
  void theLayoutIsReadWithShiftAndOption() {
    system.functions.put(
        "kTISPropertyUnicodeKeyLayoutData", _ -> Arena.global().allocate(JAVA_LONG).address());
    system.functions.put("TISCopyCurrentKeyboardLayoutInputSource", _ -> 1);
    system.functions.put("TISGetInputSourceProperty", _ -> 1);
    system.functions.put(
        "UCKeyTranslate",
        given -> {
          NativeCalls.memory(given[8], 8).set(JAVA_LONG, 0, given[1] == 26 ? 1 : 0);
          NativeCalls.memory(given[9], 2)
              .set(JAVA_CHAR, 0, Map.of(0L, '7', 2L, '/', 8L, '|', 10L, '\\').get(given[3]));
          return 0;
        });
    assertThat(input.layout().keys()).containsEntry(KeyCode.DIGIT7, "7/|\\");
  }

  private MacInput start() {
    system.functions.put(
        "sel_registerName",
        given -> {
          selectors.add(NativeCalls.memory(given[0], Integer.MAX_VALUE).getString(0));
          return selectors.size() - 1L;
        });
    system.functions.put(
        "objc_msgSend", given -> event.getOrDefault(selectors.get((int) given[1]), 0));
    return new MacInput(system, system);
  }

  /** The monitor must hand every event on. */
  private void send(Map<String, Integer> next) {
    event = next;
    assertThat(system.callback.call(0, 77, 0)).isEqualTo(77);
  }
}
