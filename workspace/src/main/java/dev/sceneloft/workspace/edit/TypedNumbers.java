package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.problem.BadInput;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Numbers that are typed during a drag, such as {@code 6x4x3}. Each takes the place of one that the
 * pointer gives, and an empty one leaves that to the pointer.
 *
 * @param alone the place of a number that is typed with no separator
 */
public record TypedNumbers(String text, int alone) {
  public static final TypedNumbers NONE = new TypedNumbers("", 0);
  public static final char SEPARATOR = 'x';

  private static final int MAX_LENGTH = 40;

  public TypedNumbers plus(char typed) {
    return text.length() < MAX_LENGTH ? new TypedNumbers(text + typed, alone) : this;
  }

  public TypedNumbers withoutLast() {
    return new TypedNumbers(text.substring(0, Math.max(0, text.length() - 1)), alone);
  }

  public TypedNumbers aloneAt(int place) {
    return new TypedNumbers(text, place);
  }

  public int count() {
    return text.isEmpty() ? 0 : parts().size();
  }

  /** The number at a place, from 0; empty while there is none, or it is not a number yet. */
  public OptionalDouble at(int place) {
    List<String> parts = parts();
    int index = parts.size() == 1 ? place - alone : place;
    try {
      return !text.isEmpty() && index >= 0 && index < parts.size()
          ? OptionalDouble.of(NumberEntry.parse(parts.get(index)))
          : OptionalDouble.empty();
    } catch (BadInput _) {
      return OptionalDouble.empty();
    }
  }

  /** As {@link #at}, for a number that must be above 0. */
  public double size(int place, double otherwise) {
    double size = at(place).orElse(0);
    return size > 0 ? size : otherwise;
  }

  /** A drag's readout, with what has been typed behind it. */
  public String after(String readout) {
    return text.isEmpty() ? readout : readout + "   [ " + String.join(" × ", parts()) + "_ ]";
  }

  private List<String> parts() {
    return List.of(text.split(String.valueOf(SEPARATOR), -1));
  }
}
