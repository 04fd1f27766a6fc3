package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.problem.Message;

/** Ends a script in a way that {@code pcall} cannot catch. */
final class Abort extends Error {
  private final boolean forMemory;
  private final transient Message report;

  Abort(String why, boolean forMemory) {
    super(why, null, false, false);
    this.forMemory = forMemory;
    Interpreter interpreter = Interpreter.currentOrNull();
    report = interpreter == null ? Message.error(why) : interpreter.here(Message.error(why));
  }

  boolean isForMemory() {
    return forMemory;
  }

  /** Why and where the script was ended. */
  Message report() {
    return report;
  }
}
