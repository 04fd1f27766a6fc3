package dev.sceneloft.runtime.value;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bulk data that brushes change a little at a time. The journal and shared editing carry only each
 * stroke, which also lets two people's strokes add up. A stroke is JSON that holds what it changed
 * under the keys {@link #BEFORE} and {@link #AFTER}, at any depth.
 */
public interface Paintable extends Embedded {
  String BEFORE = "before";
  String AFTER = "after";

  /** What its field stands for while it is empty. */
  Paintable blank();

  /** The stroke that makes another version of it; null if no stroke can. */
  @Nullable Fields strokeTo(@Nullable Value other);

  /**
   * It throws {@code IllegalArgumentException} for a stroke that is not valid.
   *
   * @param overwrites whether it also sets what no longer is as the stroke found it
   */
  Paintable withStroke(Fields stroke, boolean overwrites);

  /** What either side painted is there. Where both did, this wins. */
  @Override
  default Embedded mergedWith(@Nullable Value base, Embedded other) {
    Fields theirs =
        requireNonNullElse(base, blank()) instanceof Paintable before
            ? before.strokeTo(other)
            : null;
    return theirs == null ? this : withStroke(theirs, false);
  }

  /** The stroke that takes another back. */
  static Fields reversed(Fields stroke) {
    return stroke.has(BEFORE)
        ? stroke.with(BEFORE, stroke.get(AFTER)).with(AFTER, stroke.get(BEFORE))
        : stroke.map((_, value) ->
            value instanceof Value.Seq(List<Value> items)
                ? Value.list(
                    items.stream()
                        .map(item -> item instanceof Fields part ? reversed(part) : item)
                        .toList())
                : value);
  }
}
