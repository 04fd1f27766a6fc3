package dev.sceneloft.runtime.lua;

import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** A function written in Java. It holds no state of its own, so threads may share it. */
public final class Native extends VarArgFunction {
  private final String label;
  private final Body body;

  /** The function's code. */
  @FunctionalInterface
  public interface Body {
    Varargs call(Varargs arguments);
  }

  public Native(String label, Body body) {
    this.label = label;
    this.body = body;
  }

  @Override
  public Varargs invoke(Varargs arguments) {
    return body.call(arguments);
  }

  @Override
  public int hashCode() {
    return label.hashCode();
  }
}
