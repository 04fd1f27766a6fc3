package dev.sceneloft.runtime.input;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of the controls in one frame. It changes only between frames and fixed steps. */
public final class Input {
  public static final Point DEFAULT_SCREEN = new Point(1280, 720);

  private final Set<String> held = new HashSet<>();
  private final Changes inFrame = new Changes();

  /** What no fixed step has seen yet. A short frame may have no step, and a long one several. */
  private final Changes sinceStep = new Changes();

  private Changes shown = inFrame;
  private final Map<String, Point> sticks = new HashMap<>();
  private @Nullable Point mouse;

  private Point screen = DEFAULT_SCREEN;
  private volatile boolean mouseLocked;

  /** A place or a movement on the screen, or the tilt of a stick. */
  public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public Point plus(Point other) {
      return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
      return new Point(x - other.x, y - other.y);
    }
  }

  /** What has happened over some stretch of time. */
  private static final class Changes {
    final Set<String> pressed = new HashSet<>();
    final Set<String> released = new HashSet<>();
    Point mouseDelta = Point.ZERO;
    double scroll;

    void add(Changes later) {
      pressed.addAll(later.pressed);
      released.addAll(later.released);
      mouseDelta = mouseDelta.plus(later.mouseDelta);
      scroll += later.scroll;
    }

    void clear() {
      pressed.clear();
      released.clear();
      mouseDelta = Point.ZERO;
      scroll = 0;
    }
  }

  /** Moves on to the next frame. */
  public void advance(InputFrame frame) {
    inFrame.clear();
    // A button in both lists was tapped, or let go and pressed again, within the frame.
    Set<String> before = Set.copyOf(held);
    for (String button : frame.down()) {
      if (held.add(button) || frame.up().contains(button)) {
        inFrame.pressed.add(button);
      }
    }
    for (String button : frame.up()) {
      boolean heldAgain = before.contains(button) && frame.down().contains(button);
      if (heldAgain || held.remove(button)) {
        inFrame.released.add(button);
      }
    }
    Point place = frame.mouse();
    Point moved = place == null || mouse == null ? Point.ZERO : place.minus(mouse);
    inFrame.mouseDelta = requireNonNullElse(frame.mouseDelta(), moved);
    mouse = place == null ? mouse : place;
    inFrame.scroll = frame.scroll();
    sticks.putAll(frame.sticks());
    sinceStep.add(inFrame);
  }

  /** Until {@link #endStep}, presses and movements are those since the last fixed step. */
  public void beginStep() {
    shown = sinceStep;
  }

  /** After a fixed step; or in place of one, to drop what it would have seen. */
  public void endStep() {
    sinceStep.clear();
    shown = inFrame;
  }

  public boolean isHeld(String button) {
    return held.contains(button);
  }

  public boolean wasPressed(String button) {
    return shown.pressed.contains(button);
  }

  public boolean wasReleased(String button) {
    return shown.released.contains(button);
  }

  /** In pixels from the top left of the game's view. */
  public Point mouse() {
    return requireNonNullElse(mouse, Point.ZERO);
  }

  /** Whether the pointer has been seen yet. */
  public boolean hasMouse() {
    return mouse != null;
  }

  /** The size of the game's view, which the HUD is laid out in. */
  public Point screen() {
    return screen;
  }

  public void setScreen(Point size) {
    screen = size;
  }

  public Point mouseDelta() {
    return shown.mouseDelta;
  }

  public double scroll() {
    return shown.scroll;
  }

  public Point stick(String side) {
    return sticks.getOrDefault(side, Point.ZERO);
  }

  /** Whether the game asks its window to hold the pointer. */
  public boolean isMouseLocked() {
    return mouseLocked;
  }

  public void setMouseLocked(boolean locked) {
    mouseLocked = locked;
  }

  Set<String> held() {
    return Set.copyOf(held);
  }
}
