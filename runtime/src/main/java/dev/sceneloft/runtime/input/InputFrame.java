package dev.sceneloft.runtime.input;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What changed at the controls before one frame.
 *
 * @param mouse the pointer's new place, or null if it stayed
 * @param mouseDelta its movement, or null to take that from its place
 * @param sticks the new tilt of {@code left} or {@code right}
 */
public record InputFrame(
    Set<String> down,
    Set<String> up,
    Input.@Nullable Point mouse,
    Input.@Nullable Point mouseDelta,
    double scroll,
    Map<String, Input.Point> sticks) {
  public static final InputFrame IDLE = buttons(Set.of(), Set.of());

  public static InputFrame buttons(Set<String> down, Set<String> up) {
    return new InputFrame(down, up, null, null, 0, Map.of());
  }

  /** This frame, in which some buttons are also let go unless they are pressed anew. */
  public InputFrame releasing(Set<String> buttons) {
    return new InputFrame(
        down,
        Stream.concat(up.stream(), buttons.stream()).collect(Collectors.toSet()),
        mouse,
        mouseDelta,
        scroll,
        sticks);
  }
}
