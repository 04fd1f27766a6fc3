package dev.sceneloft.editor.platform;

import static java.lang.foreign.ValueLayout.*;

import dev.sceneloft.editor.platform.NativeInput.KeyPress;
import dev.sceneloft.runtime.link.Listener;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import javafx.geometry.Point2D;

/**
 * Linux, where JavaFX always uses GTK on X11, and so XWayland in a Wayland session. A GDK filter
 * sees the X events. The offsets are those of Xlib's and XInput 2's structures.
 */
final class X11Input implements NativeInput {
  private static final int KEY_PRESS = 2;
  private static final int KEY_RELEASE = 3;
  private static final int LEAVE = 8;
  private static final int RAW_MOTION = 17;
  private static final int GENERIC_EVENT = 35;
  private static final int FIRST_KEYCODE = 8;
  private static final int ALT_GRAPH_MASK = 0x80;
  private static final int CORE_KEYBOARD = 0x100;
  private static final int MASTER_DEVICES = 1;
  private static final int INPUT_ONLY = 2;
  private static final int OVERRIDE_REDIRECT = 1 << 9;
  private static final int ASYNCHRONOUS = 1;
  private static final int FILTER_CONTINUE = 0;
  private static final int FILTER_REMOVE = 2;
  private static final int KEEP_HOOK = 1;

  private final NativeCalls system;
  private final Listener listener;
  private final long display;
  private final long root;
  private final long filter;
  private final int inputExtension;
  private final long inputMethodType;
  private final long commitSignal;
  private final long commitHook;

  /** The unseen window, one pixel large, that a held pointer is confined to; or 0. */
  private long cage;

  X11Input(NativeCalls system, Listener listener) {
    this.system = system;
    this.listener = listener;
    display = system.call("gdk_x11_get_default_xdisplay");
    root = system.call("gdk_x11_get_default_root_xwindow");
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment answers = arena.allocate(JAVA_INT, 3);
      long at = answers.address();
      system.call(
          "XQueryExtension",
          display,
          arena.allocateFrom("XInputExtension").address(),
          at,
          at + 4,
          at + 8);
      inputExtension = answers.get(JAVA_INT, 0);
      inputMethodType = system.call("gtk_im_multicontext_get_type");
      // A class has its signals only once it has been made.
      system.call("g_type_class_ref", inputMethodType);
      commitSignal =
          (int)
              system.call(
                  "g_signal_lookup", arena.allocateFrom("commit").address(), inputMethodType);
    }
    commitHook =
        system.call(
            "g_signal_add_emission_hook",
            commitSignal,
            0,
            system.addressOf((_, _, values) -> onCommit(NativeCalls.memory(values, 48))),
            0,
            0);
    filter = system.addressOf((event, _, _) -> onEvent(NativeCalls.memory(event, 96)));
    system.call("gdk_window_add_filter", 0, filter, 0);
  }

  static NativeCalls libraries() {
    return new SystemLibraries(
        "libgtk-3.so.0", "libgdk-3.so.0", "libgobject-2.0.so.0", "libX11.so.6", "libXi.so.6");
  }

  private int onEvent(MemorySegment event) {
    int type = event.get(JAVA_INT, 0);
    if (type == KEY_PRESS || type == KEY_RELEASE) {
      onKey(type, event.get(JAVA_INT, 84), event.get(JAVA_INT, 80));
    } else if (type == GENERIC_EVENT
        && event.get(JAVA_INT, 32) == inputExtension
        && event.get(JAVA_LONG, 48) != 0) {
      int kind = event.get(JAVA_INT, 36);
      MemorySegment data = NativeCalls.memory(event.get(JAVA_LONG, 48), 184);
      if (kind == KEY_PRESS || kind == KEY_RELEASE) {
        onKey(kind, data.get(JAVA_INT, 56), data.get(JAVA_INT, 180));
      } else if (kind == RAW_MOTION) {
        onMotion(data);
        return FILTER_REMOVE;
      } else if (kind == LEAVE && cage != 0) {
        // The grab causes this. GDK would then drop the release of a button that is down.
        return FILTER_REMOVE;
      }
    }
    return FILTER_CONTINUE;
  }

  /** Takes two GValues, the sender and its text. The context inside JavaFX's sends it too. */
  private int onCommit(MemorySegment values) {
    long senderClass = NativeCalls.memory(values.get(JAVA_LONG, 8), 8).get(JAVA_LONG, 0);
    if (NativeCalls.memory(senderClass, 8).get(JAVA_LONG, 0) == inputMethodType) {
      listener.composed(
          NativeCalls.memory(values.get(JAVA_LONG, 32), Integer.MAX_VALUE).getString(0));
    }
    return KEEP_HOOK;
  }

  private void onKey(int type, int code, int modifiers) {
    if (type == KEY_PRESS) {
      listener.pressed(
          new KeyPress(
              code,
              KeyPositions.PC.get(code - FIRST_KEYCODE),
              (modifiers & ALT_GRAPH_MASK) != 0,
              false));
    } else {
      listener.released(code);
    }
  }

  /** The event has values only for the axes in its mask. */
  private void onMotion(MemorySegment event) {
    int axes =
        event.get(JAVA_INT, 64) == 0
            ? 0
            : NativeCalls.memory(event.get(JAVA_LONG, 72), 1).get(JAVA_BYTE, 0);
    MemorySegment values = NativeCalls.memory(event.get(JAVA_LONG, 88), 16);
    listener.moved(
        (axes & 1) == 0 ? 0 : values.getAtIndex(JAVA_DOUBLE, 0),
        (axes & 2) == 0 ? 0 : values.getAtIndex(JAVA_DOUBLE, axes & 1));
  }

  @Override
  public KeyLayout layout() {
    long keymap = system.call("gdk_keymap_get_for_display", system.call("gdk_display_get_default"));
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment answer = arena.allocate(JAVA_INT, 8);
      system.call("XkbGetState", display, CORE_KEYBOARD, answer.address());
      int group = answer.get(JAVA_BYTE, 0);
      return KeyLayout.read(
          KeyPositions.PC,
          (code, level) -> {
            int modifiers =
                (level & KeyLayout.SHIFT)
                    | ((level & KeyLayout.ALT_GRAPH) == 0 ? 0 : ALT_GRAPH_MASK);
            system.call(
                "gdk_keymap_translate_keyboard_state",
                keymap,
                code + FIRST_KEYCODE,
                modifiers,
                group,
                answer.address(),
                0,
                0,
                0);
            return (int) system.call("gdk_keyval_to_unicode", answer.get(JAVA_INT, 0));
          });
    }
  }

  /** XWayland turns a confining grab with a hidden cursor into Wayland's own pointer lock. */
  @Override
  public boolean holdPointer(Place place) {
    Point2D pixel = place.onScreen().multiply(place.scale());
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment attributes = arena.allocate(JAVA_LONG, 14);
      attributes.set(JAVA_INT, 88, 1);
      cage =
          system.call(
              "XCreateWindow",
              display,
              root,
              Math.round(pixel.getX()),
              Math.round(pixel.getY()),
              1,
              1,
              0,
              0,
              INPUT_ONLY,
              0,
              OVERRIDE_REDIRECT,
              attributes.address());
    }
    // Below the editor's window, so that clicks and the cursor are still that window's.
    system.call("XLowerWindow", display, cage);
    system.call("XMapWindow", display, cage);
    // A button that is down has a grab of its own, which would refuse ours.
    system.call("gdk_pointer_ungrab", 0);
    if ((int)
            system.call("XGrabPointer", display, root, 1, 0, ASYNCHRONOUS, ASYNCHRONOUS, cage, 0, 0)
        != 0) {
      destroyCage();
      return false;
    }
    selectEvents(1 << RAW_MOTION);
    return true;
  }

  @Override
  public void freePointer() {
    system.call("XUngrabPointer", display, 0);
    destroyCage();
    selectEvents(0);
  }

  private void destroyCage() {
    system.call("XDestroyWindow", display, cage);
    cage = 0;
  }

  private void selectEvents(int events) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment mask = arena.allocate(JAVA_LONG, 2);
      mask.set(JAVA_INT, 0, MASTER_DEVICES);
      mask.set(JAVA_INT, 4, Integer.BYTES);
      mask.set(JAVA_LONG, 8, arena.allocateFrom(JAVA_INT, events).address());
      system.call("XISelectEvents", display, root, mask.address(), 1);
    }
    system.call("XSync", display, 0);
  }

  @Override
  public void close() {
    system.call("gdk_window_remove_filter", 0, filter, 0);
    system.call("g_signal_remove_emission_hook", commitSignal, commitHook);
  }
}
