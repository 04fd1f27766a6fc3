package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;

/** Reads one type of {@link Embedded} value. */
public interface Codec {
  Class<? extends Embedded> type();

  /** The endings of the files that can hold such a value, parted by spaces. */
  String suffixes();

  /** What the value must be, for error messages. */
  String expected();

  /** It throws {@code IllegalArgumentException}, with the cause, for JSON that is not valid. */
  Embedded decode(Fields json);
}
