package dev.sceneloft.editor.platform;

import java.util.function.Consumer;
import javafx.collections.ListChangeListener;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The keyboard, pointer and gamepad of one editor window, on whichever system this is. */
public final class SystemInput implements AutoCloseable {
  private final String system = System.getProperty("os.name");
  private final Keyboard keyboard = new Keyboard(system.startsWith("Mac"), this::layout);
  private final PointerLock pointer = new PointerLock(() -> this.natives);
  private final Gamepads gamepads;
  private final Consumer<String> warnings;
  private final ListChangeListener<Window> newWindows = _ -> watchWindows();
  private final Relay relay = new Relay(keyboard, pointer);
  private @Nullable NativeInput natives;
  private boolean closed;

  /** Any thread may call {@code warnings}. */
  public SystemInput(Consumer<String> warnings) {
    this.warnings = warnings;
    gamepads = new Gamepads(warnings);
  }

  public Keyboard keyboard() {
    return keyboard;
  }

  public PointerLock pointer() {
    return pointer;
  }

  public Gamepads gamepads() {
    return gamepads;
  }

  /** Starts to listen to the system, for the windows that are open and those to come. */
  public void start() {
    if (closed) {
      return;
    }
    Window.getWindows().addListener(newWindows);
    watchWindows();
    try {
      natives =
          system.startsWith("Mac")
              ? new MacInput(MacInput.libraries(), relay)
              : system.startsWith("Windows")
                  ? new WindowsInput(WindowsInput.libraries(), relay)
                  : new X11Input(X11Input.libraries(), relay);
      keyboard.readLayout();
    } catch (RuntimeException | LinkageError failure) {
      stopListening();
      warnings.accept(
          "The system's input cannot be read, so keys go by their letters and Play cannot hold the pointer: "
              + failure.getMessage());
    }
  }

  private KeyLayout layout() {
    return natives == null ? KeyLayout.UNKNOWN : natives.layout();
  }

  /** Events pass here before any filter, popup or control sees them. */
  private void watchWindows() {
    for (Window window : Window.getWindows()) {
      if (window.getProperties().put(SystemInput.class, this) != this) {
        EventDispatcher next = window.getEventDispatcher();
        window.setEventDispatcher((event, tail) -> next.dispatchEvent(correct(event), tail));
      }
    }
  }

  private Event correct(Event event) {
    // A menu that this click opens must show the keys of the layout that is in use.
    if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED) && !pointer.isHeld()) {
      keyboard.readLayout();
    }
    if (event instanceof InputMethodEvent text && !text.getCommitted().isEmpty()) {
      keyboard.committed();
    }
    return event instanceof KeyEvent key ? keyboard.correct(key) : event;
  }

  private void stopListening() {
    if (natives != null) {
      natives.close();
      natives = null;
    }
    relay.detach();
  }

  @Override
  public void close() {
    closed = true;
    Window.getWindows().removeListener(newWindows);
    pointer.free();
    gamepads.close();
    stopListening();
  }
}
