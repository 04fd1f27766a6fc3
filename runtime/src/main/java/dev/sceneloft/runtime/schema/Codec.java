package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;

/** Reads one type of {@link Embedded} value. Its files need no asset loader of their own. */
public interface Codec {
  Class<? extends Embedded> type();

  /** The endings of the files that can hold such a value, parted by spaces. */
  String suffixes();

  /** What the value must be, for error messages. */
  String expected();

  /** It throws {@code IllegalArgumentException}, with the cause, for JSON that is not valid. */
  Embedded decode(Fields json);

  default List<String> suffixList() {
    return suffixes().isEmpty() ? List.of() : List.of(suffixes().split(" ", -1));
  }

  /** Reads a file with one of the {@link #suffixes}. It throws {@link BadInput} if it cannot. */
  default Embedded read(byte[] file, String path) {
    throw new BadInput(path, 0, "a file of this kind cannot be used here");
  }

  /** The other fields of its component that a reader of scene format 1 would misread. */
  default List<String> format2Fields() {
    return List.of();
  }

  /**
   * The other fields of its component that have no effect while it holds data. In a merge, a change
   * to one conflicts with a change to the data.
   */
  default List<String> replacedFields() {
    return List.of();
  }

  /** The fields that the data is read with. The side that wins a conflict over it supplies them. */
  default List<String> companionFields() {
    return List.of();
  }
}
