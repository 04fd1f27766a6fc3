package dev.sceneloft.editor.platform;

import static java.lang.foreign.ValueLayout.*;

import dev.sceneloft.editor.platform.NativeInput.KeyPress;
import dev.sceneloft.runtime.link.Listener;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;

/**
 * Windows. A hook on the JavaFX thread's own message queue sees the keys and the raw mouse. The
 * offsets are those of {@code MSG}, {@code RAWINPUT} and {@code RAWINPUTDEVICE}.
 */
final class WindowsInput implements NativeInput {
  private static final int WH_GETMESSAGE = 3;
  private static final int PM_REMOVE = 1;
  private static final int WM_INPUT = 0xFF;
  private static final int WM_KEYDOWN = 0x100;
  private static final int WM_KEYUP = 0x101;
  private static final int WM_SYSKEYDOWN = 0x104;
  private static final int WM_SYSKEYUP = 0x105;
  private static final int VK_SHIFT = 0x10;
  private static final int VK_CONTROL = 0x11;
  private static final int VK_MENU = 0x12;
  private static final int VK_RMENU = 0xA5;
  private static final int MAPVK_VK_TO_VSC = 0;
  private static final int MAPVK_VSC_TO_VK = 1;
  private static final int MAPVK_VK_TO_CHAR = 2;
  private static final int RID_INPUT = 0x10000003;
  private static final int RIDEV_REMOVE = 1;
  private static final int EXTENDED = 0x100;
  private static final int RIGHT_ALT = EXTENDED | 0x38;
  private static final int KEEP_DEAD_KEYS = 4;
  private static final int MESSAGE_SIZE = 48;

  private final NativeCalls system;
  private final Listener listener;
  private final long hook;

  /** Whether the right Alt key was AltGr when it last went down, which depends on the layout. */
  private boolean altGraph;

  private boolean afterFalseControl;
  private boolean control;

  WindowsInput(NativeCalls system, Listener listener) {
    this.system = system;
    this.listener = listener;
    long callback =
        system.addressOf((code, removal, message) -> {
          if ((int) code >= 0 && (removal & PM_REMOVE) != 0) {
            onMessage(NativeCalls.memory(message, MESSAGE_SIZE));
          }
          return system.call("CallNextHookEx", 0, code, removal, message);
        });
    // Linked before the hook is set, where a failure can still be reported.
    Stream.of("CallNextHookEx", "PeekMessageW", "GetKeyState", "MapVirtualKeyW", "GetRawInputData")
        .forEach(system::addressOf);
    hook =
        system.call(
            "SetWindowsHookExW", WH_GETMESSAGE, callback, 0, system.call("GetCurrentThreadId"));
  }

  static NativeCalls libraries() {
    return new SystemLibraries("user32.dll", "kernel32.dll");
  }

  private void onMessage(MemorySegment message) {
    switch (message.get(JAVA_INT, 8)) {
      case WM_KEYDOWN, WM_SYSKEYDOWN -> onPress(message);
      case WM_KEYUP, WM_SYSKEYUP -> {
        control &= virtualKey(message) != VK_CONTROL;
        listener.released(scanCode(message));
      }
      case WM_INPUT -> onRawInput(message.get(JAVA_LONG, 24));
      default -> {}
    }
  }

  private void onPress(MemorySegment message) {
    int code = scanCode(message);
    boolean isControl = virtualKey(message) == VK_CONTROL;
    altGraph = code == RIGHT_ALT ? afterFalseControl : altGraph;
    afterFalseControl = isControl && leadsRightAlt(message);
    control |= isControl && !afterFalseControl;
    boolean third = altGraph && (short) system.call("GetKeyState", VK_RMENU) < 0;
    listener.pressed(
        afterFalseControl
            ? new KeyPress(0, KeyCode.UNDEFINED, false, true)
            : new KeyPress(code, KeyPositions.PC.get(code), third, third && !control));
    // The top bit marks a dead key, which JavaFX drops.
    if ((int) system.call("MapVirtualKeyW", virtualKey(message), MAPVK_VK_TO_CHAR) < 0) {
      listener.pressedUnseen();
    }
  }

  /** AltGr comes as a left Ctrl and a right Alt with one time stamp. */
  private boolean leadsRightAlt(MemorySegment message) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment next = arena.allocate(MESSAGE_SIZE, 8);
      return (int) system.call("PeekMessageW", next.address(), 0, WM_KEYDOWN, WM_SYSKEYUP, 0) != 0
          && scanCode(next) == RIGHT_ALT
          && next.get(JAVA_INT, 32) == message.get(JAVA_INT, 32);
    }
  }

  private static int virtualKey(MemorySegment message) {
    return message.get(JAVA_INT, 16);
  }

  /** Keys that a program sends may come without one. */
  private int scanCode(MemorySegment message) {
    int code = (message.get(JAVA_INT, 24) >> 16) & (EXTENDED | 0xFF);
    return code != 0
        ? code
        : (int) system.call("MapVirtualKeyW", virtualKey(message), MAPVK_VK_TO_VSC);
  }

  private void onRawInput(long handle) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment input = arena.allocate(48, 8);
      long size = arena.allocateFrom(JAVA_INT, (int) input.byteSize()).address();
      boolean read =
          (int) system.call("GetRawInputData", handle, RID_INPUT, input.address(), size, 24) > 0;
      // A mouse, which reports movement and not a place as a pen does.
      if (read && input.get(JAVA_INT, 0) == 0 && (input.get(JAVA_SHORT, 24) & 1) == 0) {
        listener.moved(input.get(JAVA_INT, 36), input.get(JAVA_INT, 40));
      }
    }
  }

  @Override
  public KeyLayout layout() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment state = arena.allocate(256);
      MemorySegment text = arena.allocate(JAVA_CHAR, 4);
      return KeyLayout.read(
          KeyPositions.PC,
          (code, level) -> {
            byte third = (byte) ((level & KeyLayout.ALT_GRAPH) == 0 ? 0 : 0x80);
            state.set(JAVA_BYTE, VK_SHIFT, (byte) ((level & KeyLayout.SHIFT) == 0 ? 0 : 0x80));
            state.set(JAVA_BYTE, VK_CONTROL, third);
            state.set(JAVA_BYTE, VK_MENU, third);
            int key = (int) system.call("MapVirtualKeyW", code, MAPVK_VSC_TO_VK);
            int length =
                (int)
                    system.call(
                        "ToUnicode", key, code, state.address(), text.address(), 4, KEEP_DEAD_KEYS);
            return length > 0 ? text.getAtIndex(JAVA_CHAR, length - 1) : KeySymbols.NONE;
          });
    }
  }

  /** Screens differ in scale, so the place is taken from the window's corner. */
  @Override
  public boolean holdPointer(Place place) {
    long window = system.call("GetActiveWindow");
    Point2D pixel = place.inWindow().multiply(place.scale());
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment point = arena.allocateFrom(JAVA_INT, (int) pixel.getX(), (int) pixel.getY());
      if ((int) system.call("ClientToScreen", window, point.address()) == 0) {
        return false;
      }
      int x = point.getAtIndex(JAVA_INT, 0);
      int y = point.getAtIndex(JAVA_INT, 1);
      system.call("SetCursorPos", x, y);
      system.call("ClipCursor", arena.allocateFrom(JAVA_INT, x, y, x + 1, y + 1).address());
    }
    registerMouse(0, window);
    return true;
  }

  @Override
  public void freePointer() {
    system.call("ClipCursor", 0);
    registerMouse(RIDEV_REMOVE, 0);
  }

  private void registerMouse(int flags, long window) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment device = arena.allocate(JAVA_LONG, 2);
      // The page of generic devices, and the mouse on it.
      device.set(JAVA_SHORT, 0, (short) 1);
      device.set(JAVA_SHORT, 2, (short) 2);
      device.set(JAVA_INT, 4, flags);
      device.set(JAVA_LONG, 8, window);
      system.call("RegisterRawInputDevices", device.address(), 1, device.byteSize());
    }
  }

  @Override
  public void close() {
    system.call("UnhookWindowsHookEx", hook);
  }
}
