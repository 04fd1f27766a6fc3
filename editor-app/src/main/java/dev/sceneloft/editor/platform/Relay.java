package dev.sceneloft.editor.platform;

import dev.sceneloft.runtime.input.Input;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Passes the system's events on to the keyboard and the pointer lock. */
final class Relay implements NativeInput.Listener {
  private @Nullable Targets targets;

  private record Targets(Keyboard keyboard, PointerLock pointer) {}

  Relay(Keyboard keyboard, PointerLock pointer) {
    targets = new Targets(keyboard, pointer);
  }

  /** A native callback is never freed, and must not keep a closed project alive. */
  void detach() {
    targets = null;
  }

  @Override
  public void pressed(NativeInput.KeyPress press) {
    tell(to -> to.keyboard().pressed(press));
  }

  @Override
  public void pressedUnseen() {
    tell(_ ->
        Window.getWindows().stream()
            .filter(Window::isFocused)
            .findFirst()
            .map(window -> window.getScene().getFocusOwner())
            .ifPresent(owner ->
                Event.fireEvent(
                    owner,
                    new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        "",
                        KeyCode.UNDEFINED,
                        false,
                        false,
                        false,
                        false))));
  }

  @Override
  public void released(int code) {
    tell(to -> to.keyboard().released(code));
  }

  @Override
  public void composed(String text) {
    tell(to -> to.keyboard().composed(text));
  }

  @Override
  public void moved(double right, double down) {
    tell(to -> to.pointer().moved(new Input.Point(right, down)));
  }

  /** An exception that reached the system's code would end the process. */
  private void tell(Consumer<Targets> news) {
    try {
      Optional.ofNullable(targets).ifPresent(news);
    } catch (RuntimeException | Error failure) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
  }
}
