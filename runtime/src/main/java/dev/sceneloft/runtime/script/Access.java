package dev.sceneloft.runtime.script;

/** What using a part of the API touches. The isolation analysis reads this. */
public enum Access {
  /** Nothing but its arguments, or only things whose effect is released in serial order. */
  LOCAL(false, false),
  /** Reads the transforms of a node and its ancestors. */
  READS_WORLD(false, true),
  /** Writes its node. */
  WRITES(true, false),
  /** Writes its node, from world-space values. */
  WRITES_WORLD(true, true),
  /** Reaches, or changes, what other scripts can see. */
  SHARED(true, true);

  final boolean writes;
  final boolean worldSpace;

  Access(boolean writes, boolean worldSpace) {
    this.writes = writes;
    this.worldSpace = worldSpace;
  }
}
