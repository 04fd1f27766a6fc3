package dev.sceneloft.editor.platform;

import static java.lang.foreign.ValueLayout.*;

import dev.sceneloft.editor.platform.NativeInput.KeyPress;
import dev.sceneloft.runtime.link.Listener;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/**
 * macOS. A local event monitor, which needs no permission, sees what AppKit is about to deliver,
 * and the releases that it holds back while Cmd is down.
 */
final class MacInput implements NativeInput {
  private static final int KEY_DOWN = 10;
  private static final int KEY_UP = 11;
  private static final int FLAGS_CHANGED = 12;

  /** Moving, and dragging with the left, the right or another button. */
  private static final long MOTION = 1L << 5 | 1L << 6 | 1L << 7 | 1L << 27;

  /** For each modifier key's code, the flag that is set while that very key is down. */
  private static final Map<Integer, Integer> MODIFIER_FLAGS =
      Map.of(
          54, 0x10, 55, 0x8, 56, 0x2, 57, 0x10000, 58, 0x20, 59, 0x1, 60, 0x4, 61, 0x40, 62,
          0x2000);

  private static final int GLOBAL_BLOCK = 1 << 28;
  private static final int SHIFT_STATE = 2;
  private static final int OPTION_STATE = 8;
  private static final int NO_DEAD_KEYS = 1;

  private final NativeCalls system;
  private final Listener listener;
  private final Map<String, Long> selectors = new HashMap<>();
  private final long eventClass;
  private final long monitor;
  private boolean holding;

  /** The first movement after the pointer is put somewhere includes that leap. */
  private boolean leapt;

  MacInput(NativeCalls system, Listener listener) {
    this.system = system;
    this.listener = listener;
    eventClass = named("objc_getClass", "NSEvent");
    long handler =
        block(
            system.addressOf((_, event, _) -> {
              onEvent(event);
              return event;
            }));
    monitor =
        system.call(
            "objc_msgSend",
            eventClass,
            selector("addLocalMonitorForEventsMatchingMask:handler:"),
            MOTION | 1L << KEY_DOWN | 1L << KEY_UP | 1L << FLAGS_CHANGED,
            handler);
  }

  static NativeCalls libraries() {
    return new SystemLibraries(
        "/usr/lib/libobjc.A.dylib",
        "/usr/lib/libSystem.B.dylib",
        "/System/Library/Frameworks/Carbon.framework/Carbon",
        "/System/Library/Frameworks/CoreServices.framework/CoreServices",
        "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation",
        "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics");
  }

  /** An Objective-C block that captures nothing: its class, flags, function and description. */
  private long block(long function) {
    long description = Arena.global().allocateFrom(JAVA_LONG, 0, 4L * Long.BYTES).address();
    return Arena.global()
        .allocateFrom(
            JAVA_LONG,
            system.addressOf("_NSConcreteGlobalBlock"),
            GLOBAL_BLOCK,
            function,
            description)
        .address();
  }

  private void onEvent(long event) {
    long type = send(event, "type");
    if (type == KEY_DOWN || type == KEY_UP || type == FLAGS_CHANGED) {
      int code = (int) send(event, "keyCode") & 0xFFFF;
      if (type == KEY_DOWN
          || (type == FLAGS_CHANGED
              && (send(event, "modifierFlags") & MODIFIER_FLAGS.getOrDefault(code, 0)) != 0)) {
        listener.pressed(new KeyPress(code, KeyPositions.MAC.get(code), false, false));
      } else {
        listener.released(code);
      }
    } else if (leapt) {
      leapt = false;
    } else if (holding) {
      listener.moved(
          system.callForDouble("objc_msgSend", event, selector("deltaX")),
          system.callForDouble("objc_msgSend", event, selector("deltaY")));
    }
  }

  @Override
  public KeyLayout layout() {
    long source = system.call("TISCopyCurrentKeyboardLayoutInputSource");
    if (source == 0) {
      return KeyLayout.UNKNOWN;
    }
    try {
      long property =
          NativeCalls.memory(system.addressOf("kTISPropertyUnicodeKeyLayoutData"), 8)
              .get(JAVA_LONG, 0);
      long data = system.call("TISGetInputSourceProperty", source, property);
      return data == 0 ? KeyLayout.UNKNOWN : read(system.call("CFDataGetBytePtr", data));
    } finally {
      system.call("CFRelease", source);
    }
  }

  private KeyLayout read(long table) {
    long keyboard = system.call("LMGetKbdType") & 0xFF;
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment deadKeys = arena.allocate(JAVA_INT);
      MemorySegment length = arena.allocate(JAVA_LONG);
      MemorySegment text = arena.allocate(JAVA_CHAR, 4);
      return KeyLayout.read(
          KeyPositions.MAC,
          (code, level) -> {
            int state =
                ((level & KeyLayout.SHIFT) == 0 ? 0 : SHIFT_STATE)
                    | ((level & KeyLayout.ALT_GRAPH) == 0 ? 0 : OPTION_STATE);
            deadKeys.set(JAVA_INT, 0, 0);
            int status =
                (int)
                    system.call(
                        "UCKeyTranslate",
                        table,
                        code,
                        0,
                        state,
                        keyboard,
                        NO_DEAD_KEYS,
                        deadKeys.address(),
                        4,
                        length.address(),
                        text.address());
            return status == 0 && length.get(JAVA_LONG, 0) > 0
                ? text.get(JAVA_CHAR, 0)
                : KeySymbols.NONE;
          });
    }
  }

  @Override
  public boolean holdPointer(Place place) {
    system.callWithPoint(
        "CGWarpMouseCursorPosition", place.onScreen().getX(), place.onScreen().getY());
    system.call("CGAssociateMouseAndMouseCursorPosition", 0);
    holding = true;
    leapt = true;
    return true;
  }

  @Override
  public void freePointer() {
    system.call("CGAssociateMouseAndMouseCursorPosition", 1);
    holding = false;
  }

  @Override
  public void close() {
    system.call("objc_msgSend", eventClass, selector("removeMonitor:"), monitor);
  }

  private long send(long object, String message) {
    return system.call("objc_msgSend", object, selector(message));
  }

  private long selector(String name) {
    return selectors.computeIfAbsent(name, _ -> named("sel_registerName", name));
  }

  private long named(String function, String name) {
    try (Arena arena = Arena.ofConfined()) {
      return system.call(function, arena.allocateFrom(name).address());
    }
  }
}
