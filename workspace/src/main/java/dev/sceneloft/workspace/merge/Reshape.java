package dev.sceneloft.workspace.merge;

import org.jspecify.annotations.Nullable;

/** A change by one side that takes away nodes inside an instance, which no file lists. */
sealed interface Reshape permits PartRemoval, Relink {
  /** The entry that it changes. */
  String id();

  /** The id path of the node that it is about. */
  String subject();

  /** What was done, such as {@code unpacked}. */
  String action();

  /** Whether it takes away, or for all that is known may take away, a node in its instance. */
  boolean takesAway(String path, boolean isOverride);

  /** Whether the entries that hung from this place were deleted as a part of it. */
  boolean deletesBelow(String parent);

  /** Takes it back from the side that made it. */
  void revert(Withdrawal own);

  /** Why the other side's change to the entry itself cannot be laid over it, or null. */
  default @Nullable String objectionToEntry() {
    return null;
  }

  /** Takes back from the other side what it did to the entry, and that cannot stand. */
  default void overrule(Withdrawal other) {
    other.resetOverrides(id(), path -> takesAway(path, true));
  }
}
