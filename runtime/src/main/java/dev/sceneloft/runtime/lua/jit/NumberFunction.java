package dev.sceneloft.runtime.lua.jit;

import java.util.function.DoubleUnaryOperator;

/** A Lua function that, given one number, cannot fail and only returns another. */
public interface NumberFunction {
  DoubleUnaryOperator operator();
}
