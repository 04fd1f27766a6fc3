package dev.sceneloft.runtime.input;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** A gamepad at one moment, whichever library read it, and what a game is told of it. */
public record GamepadState(Predicate<Button> pressed, ToDoubleFunction<Axis> axes) {
  /** Also stands for no gamepad. */
  public static final GamepadState AT_REST = new GamepadState(_ -> false, _ -> 0);

  /** A stick at rest strays this far. */
  private static final double DEAD_ZONE = 0.2;

  /** Named by their places on an Xbox pad. */
  public enum Button {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    BACK,
    START,
    LS,
    RS,
    UP,
    RIGHT,
    DOWN,
    LEFT
  }

  /** Sticks go from -1 to 1, to the right and down. Triggers go from 0 to 1. */
  public enum Axis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
  }

  public void passTo(InputQueue input) {
    for (Button button : Button.values()) {
      input.set("pad_" + button.name().toLowerCase(Locale.ROOT), pressed.test(button));
    }
    input.set("pad_lt", axes.applyAsDouble(Axis.LEFT_TRIGGER) > 0.5);
    input.set("pad_rt", axes.applyAsDouble(Axis.RIGHT_TRIGGER) > 0.5);
    input.tilt("left", tilt(Axis.LEFT_X, Axis.LEFT_Y));
    input.tilt("right", tilt(Axis.RIGHT_X, Axis.RIGHT_Y));
  }

  private Input.Point tilt(Axis x, Axis y) {
    double right = axes.applyAsDouble(x);
    double down = axes.applyAsDouble(y);
    double length = Math.hypot(right, down);
    double share = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
    return length <= DEAD_ZONE ? Input.Point.ZERO : new Input.Point(right * share, -down * share);
  }
}
