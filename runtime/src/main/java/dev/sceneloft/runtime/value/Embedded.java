package dev.sceneloft.runtime.value;

import org.jspecify.annotations.Nullable;

/**
 * Bulk data in a tree, such as a mesh. It is one value to overrides, undo and diffs, and is held
 * decoded. Implementations are immutable, and equal when their content is.
 */
public non-sealed interface Embedded extends Value {
  /** As a file holds it. */
  Fields toJson();

  /** A few words for lists and messages, such as "a mesh of 6 faces". */
  String summary();

  /** As {@link #summary}, for a conflict: what this has where another version differs from it. */
  default String summaryAgainst(Embedded other) {
    return summary();
  }

  /** This with what another version changed since their base. Where both changed, this wins. */
  default Embedded mergedWith(@Nullable Value base, Embedded other) {
    return this;
  }
}
