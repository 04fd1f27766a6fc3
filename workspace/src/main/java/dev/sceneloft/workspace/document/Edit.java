package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.patch.Draft;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A change to a document, written into a draft. It throws {@code BadInput} to refuse. */
@FunctionalInterface
public interface Edit {

  /** Returns what is to be selected afterwards, or null to keep the selection. */
  @Nullable Selection writeTo(Draft draft);

  /** An edit that keeps the selection. */
  static Edit of(Consumer<Draft> change) {
    return draft -> {
      change.accept(draft);
      return null;
    };
  }
}
