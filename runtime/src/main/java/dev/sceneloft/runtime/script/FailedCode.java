package dev.sceneloft.runtime.script;

import java.util.HashSet;
import java.util.Set;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/**
 * The callbacks that have failed. A timer keeps the function that it was given, so saving that
 * function's file does not mend it, and it would stop its script again after every save.
 */
final class FailedCode {
  private final Set<Prototype> failed = new HashSet<>();
  private final Set<Prototype> outdated = new HashSet<>();

  /** Notes a failure. True if the function had failed before its file was last saved, too. */
  boolean note(LuaValue function) {
    return function instanceof LuaClosure closure
        && !failed.add(closure.p)
        && outdated.contains(closure.p);
  }

  void fileChanged(String path) {
    failed.stream().filter(code -> code.source.tojstring().equals(path)).forEach(outdated::add);
  }
}
