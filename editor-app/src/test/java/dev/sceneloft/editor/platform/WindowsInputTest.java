package dev.sceneloft.editor.platform;

import static java.lang.foreign.ValueLayout.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Sends the messages that Windows documents. */
class WindowsInputTest {
  private static final int DOWN = 0x100;
  private static final int UP = 0x101;

  private final FakeSystem system = new FakeSystem();
  private final WindowsInput input = new WindowsInput(system, system);

  @Test
  void keysGoByScanCodeAndADeadKeyIsPassedOn() {
    system.functions.put(
        "MapVirtualKeyW", given -> given[0] == 0xDD ? 0x80000000L | '^' : given[0]);
    // On AZERTY: Z, the circumflex, and the arrow that shares its scan code with the keypad's 8.
    send(message(DOWN, 'Z', 0x11));
    send(message(UP, 'Z', 0x11));
    send(message(DOWN, 0xDD, 0x1A));
    send(message(DOWN, 0x26, 0x148));
    send(message(DOWN, 0x26, 0x48));
    // A message that is only looked at will come again.
    system.callback.call(0, 0, message(DOWN, 'Z', 0x11).address());
    assertThat(system.heard)
        .containsExactly("+W", "-17", "+OPEN_BRACKET", "unseen", "+null", "+NUMPAD8");
  }

  @Test
  void theCtrlThatLeadsAltGrIsNoKeyAndAPlainRightAltIsNoAltGr() {
    MemorySegment rightAlt = message(DOWN, 0x12, 0x138);
    system.functions.put("GetKeyState", _ -> 0xFF80);
    send(rightAlt);
    send(message(DOWN, 'S', 0x1F));
    system.functions.put(
        "PeekMessageW",
        given -> {
          NativeCalls.memory(given[0], 48).copyFrom(rightAlt);
          return 1;
        });
    send(message(DOWN, 0x11, 0x1D));
    send(rightAlt);
    send(message(DOWN, 'S', 0x1F));
    assertThat(system.heard)
        .containsExactly(
            "+null",
            "+S",
            "+UNDEFINED false Ctrl",
            "+null AltGr false Ctrl",
            "+S AltGr false Ctrl");
  }

  @Test
  void aHeldPointerIsClippedToAPixelAndRawMovementIsReported() {
    List<Integer> clip = new ArrayList<>();
    system.functions.put(
        "ClientToScreen",
        given -> {
          MemorySegment point = NativeCalls.memory(given[1], 8);
          point.set(JAVA_INT, 0, point.get(JAVA_INT, 0) - 2000);
          return 1;
        });
    system.functions.put(
        "ClipCursor",
        given -> {
          clip.clear();
          Arrays.stream(NativeCalls.memory(given[0], given[0] == 0 ? 0 : 16).toArray(JAVA_INT))
              .forEach(clip::add);
          return 1;
        });
    system.functions.put(
        "GetRawInputData",
        given -> {
          NativeCalls.memory(given[2], 48)
              .asSlice(36)
              .copyFrom(MemorySegment.ofArray(new int[] {4, -3}));
          return 48;
        });
    assertThat(input.holdPointer(new NativeInput.Place(Point2D.ZERO, new Point2D(100, 50), 1.5)))
        .isTrue();
    assertThat(clip).containsExactly(-1850, 75, -1849, 76);
    send(message(0xFF, 0, 0));
    assertThat(system.heard).containsExactly("moved 4.0 -3.0");
    input.freePointer();
    assertThat(clip).isEmpty();
  }

  @Test
  void theLayoutIsReadWithoutDisturbingADeadKey() {
    system.functions.put(
        "ToUnicode",
        given -> {
          MemorySegment state = NativeCalls.memory(given[2], 256);
          boolean altGraph = state.get(JAVA_BYTE, 0x11) < 0 && state.get(JAVA_BYTE, 0x12) < 0;
          NativeCalls.memory(given[3], 2)
              .set(JAVA_CHAR, 0, altGraph ? '{' : state.get(JAVA_BYTE, 0x10) < 0 ? '/' : '7');
          assertThat(given[5]).isEqualTo(4);
          return given[1] == 8 ? 1 : -1;
        });
    assertThat(input.layout().keys())
        .containsEntry(KeyCode.DIGIT7, "7/{{")
        .containsEntry(KeyCode.EQUALS, "\0\0\0\0");
  }

  private static MemorySegment message(int kind, int virtualKey, int scanCode) {
    return Arena.global()
        .allocateFrom(JAVA_LONG, 0, kind, virtualKey, (long) scanCode << 16 | 1, 1234, 0);
  }

  private void send(MemorySegment message) {
    system.callback.call(0, 1, message.address());
  }
}
