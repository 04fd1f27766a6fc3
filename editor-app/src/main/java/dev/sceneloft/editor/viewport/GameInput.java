package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.platform.ScrollGestures;
import dev.sceneloft.editor.platform.SystemInput;
import dev.sceneloft.runtime.input.Buttons;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Passes the keyboard, mouse and gamepad to a running game, and holds the pointer when it asks. */
final class GameInput {
  private static final List<MouseButton> MOUSE_BUTTONS =
      List.of(MouseButton.PRIMARY, MouseButton.SECONDARY, MouseButton.MIDDLE);

  private static final Map<KeyCode, String> RENAMED =
      Map.of(
          KeyCode.OPEN_BRACKET,
          "leftbracket",
          KeyCode.CLOSE_BRACKET,
          "rightbracket",
          KeyCode.ALT_GRAPH,
          "alt",
          KeyCode.CAPS,
          "capslock",
          KeyCode.COMMAND,
          "meta",
          KeyCode.WINDOWS,
          "meta");

  private final Play play;
  private final int seat;
  private final Region surface;
  private final Predicate<KeyEvent> reserved;
  private final SystemInput system;
  private Input.Point onScreen = Input.Point.ZERO;
  private @Nullable Point2D last;

  /** The game that this view has given the gamepad to. */
  private @Nullable InputQueue withGamepad;

  /** Whether Esc has freed the pointer, until the next click. */
  private boolean freed;

  /** {@code reserved} tells the keys that stay the editor's. */
  GameInput(Play play, int seat, Region surface, SystemInput system, Predicate<KeyEvent> reserved) {
    this.system = system;
    this.reserved = reserved;
    this.play = play;
    this.seat = seat;
    this.surface = surface;
    system.keyboard().onRelease(position -> setKey(position, false));
  }

  /** What scripts call the key at a position, or null. */
  static @Nullable String nameOf(KeyCode position) {
    return Buttons.find(
        RENAMED.getOrDefault(position, position.name().replace("DIGIT", "").replace("_", "")));
  }

  /** Tells the game the size of its screen, and takes or frees the pointer and the gamepad. */
  void refresh(Input.Point screen) {
    InputQueue input = play.input(seat);
    if (input != null) {
      input.setScreen(screen);
    }
    if (input != null && !surface.isFocused()) {
      input.releaseAll();
    }
    freed &= input != null;
    // Where the pointer was in the last game says nothing of its movement in the next.
    last = input == null ? null : last;
    surface.setCursor(holdsPointer() ? Cursor.NONE : null);
    if (holdsPointer()) {
      system.pointer().hold(surface, this::move);
    } else {
      system.pointer().free(surface);
    }
    giveGamepad(surface.isFocused() ? input : null);
  }

  private void giveGamepad(@Nullable InputQueue input) {
    if (withGamepad != null && !withGamepad.equals(input)) {
      system.gamepads().disconnect(withGamepad);
    }
    withGamepad = input;
    if (input != null) {
      system.gamepads().connect(input);
    }
  }

  void onKey(KeyEvent event) {
    InputQueue input = play.input(seat);
    if (input == null || reserved.test(event)) {
      return;
    }
    if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
      setKey(system.keyboard().positionOf(event), true);
    }
    freed |= event.getCode() == KeyCode.ESCAPE;
    // Ctrl may be the game's crouch, so Ctrl+W, A, S and D must not be commands here.
    event.consume();
  }

  private void setKey(KeyCode position, boolean down) {
    InputQueue input = play.input(seat);
    String name = nameOf(position);
    if (input != null && name != null) {
      input.set(name, down);
    }
  }

  /** {@code place} is the pointer's on the game's screen. */
  void onMouse(MouseEvent event, Input.Point place) {
    onScreen = place;
    InputQueue input = play.input(seat);
    if (input == null) {
      return;
    }
    int button = MOUSE_BUTTONS.indexOf(event.getButton());
    boolean pressed = event.getEventType().equals(MouseEvent.MOUSE_PRESSED);
    if (button >= 0 && (pressed || event.getEventType().equals(MouseEvent.MOUSE_RELEASED))) {
      input.set(Buttons.MOUSE.get(button), pressed);
    }
    freed &= !pressed;
    Point2D at = new Point2D(event.getX(), event.getY());
    // The system reports a held pointer's movement, and one that Esc has freed turns nothing.
    Point2D moved =
        last == null || wantsPointer() || system.pointer().isHeldBy(surface)
            ? Point2D.ZERO
            : at.subtract(last);
    move(new Input.Point(moved.getX(), moved.getY()));
    last = event.getEventType().equals(MouseEvent.MOUSE_EXITED) ? null : at;
  }

  private void move(Input.Point by) {
    Optional.ofNullable(play.input(seat)).ifPresent(input -> input.moveMouse(onScreen, by));
  }

  void onScroll(ScrollEvent event) {
    Optional.ofNullable(play.input(seat))
        .ifPresent(input -> input.scroll(ScrollGestures.notchesOf(event)));
  }

  private boolean wantsPointer() {
    GameFrame frame = play.frame(seat);
    return frame != null && frame.mouseLocked();
  }

  private boolean holdsPointer() {
    return wantsPointer() && !freed && !play.isPaused() && surface.isFocused();
  }
}
