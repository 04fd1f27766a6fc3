package dev.sceneloft.runtime.input;

import dev.sceneloft.runtime.problem.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of everything that can be held down. */
public final class Buttons {
  /** Left, right and middle. */
  public static final List<String> MOUSE = List.of("mouse_left", "mouse_right", "mouse_middle");

  private static final List<String> NAMED =
      Stream.concat(
              Arrays.stream(
                  ("space enter escape tab backspace shift ctrl alt meta capslock left right up down insert delete home end pageup pagedown "
                          + "minus equals comma period slash backslash semicolon quote backquote leftbracket rightbracket "
                          + "pad_a pad_b pad_x pad_y pad_lb pad_rb pad_lt pad_rt pad_ls pad_rs pad_back pad_start pad_left pad_right pad_up pad_down")
                      .split(" ", -1)),
              MOUSE.stream())
          .toList();
  private static final Set<String> ALL =
      Stream.of(
              NAMED.stream(),
              "abcdefghijklmnopqrstuvwxyz0123456789".chars().mapToObj(Character::toString),
              IntStream.rangeClosed(1, 12).mapToObj(number -> "f" + number),
              IntStream.range(0, 10).mapToObj(number -> "numpad" + number))
          .flatMap(names -> names)
          .collect(Collectors.toUnmodifiableSet());
  private static final Map<String, String> ALIASES =
      Map.of("return", "enter", "esc", "escape", "control", "ctrl");

  private Buttons() {}

  /** A name in its one spelling, or null if no button has it. */
  public static @Nullable String find(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return ALL.contains(lower) ? lower : ALIASES.get(lower);
  }

  public static String require(String name) {
    String found = find(name);
    if (found == null) {
      throw BadInput.unknown("key", name, List.of(choices()));
    }
    return found;
  }

  public static String choices() {
    return "a to z, 0 to 9, f1 to f12, numpad0 to numpad9, " + String.join(", ", NAMED);
  }
}
