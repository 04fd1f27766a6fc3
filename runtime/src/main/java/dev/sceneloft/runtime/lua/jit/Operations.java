package dev.sceneloft.runtime.lua.jit;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaDouble;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.TailcallVarargs;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.MathLib;

/**
 * What compiled code calls, by name, and the JVM then inlines. A null value stands for an unboxed
 * number, as {@link Registers} explains.
 */
final class Operations {
  private Operations() {}

  static LuaValue box(@Nullable LuaValue value, double unboxed) {
    return value == null ? LuaValue.valueOf(unboxed) : value;
  }

  static boolean isNumber(@Nullable LuaValue value) {
    return value == null || value instanceof LuaNumber;
  }

  static double number(@Nullable LuaValue value, double unboxed) {
    if (value == null) {
      return unboxed;
    }
    return value instanceof LuaInteger whole ? whole.v : ((LuaDouble) value).todouble();
  }

  static boolean isTrue(@Nullable LuaValue value) {
    return !(value instanceof LuaNil || LuaValue.FALSE.equals(value));
  }

  /** LuaJ boxes a negative zero as the integer 0, so no result may keep that sign. */
  static double unsignZero(double number) {
    return number + 0.0;
  }

  static double add(double a, double b) {
    return a + b;
  }

  static double sub(double a, double b) {
    return a - b;
  }

  static double mul(double a, double b) {
    return unsignZero(a * b);
  }

  static double div(double a, double b) {
    return unsignZero(LuaDouble.ddiv_d(a, b));
  }

  static double mod(double a, double b) {
    return unsignZero(LuaDouble.dmod_d(a, b));
  }

  static double pow(double a, double b) {
    return MathLib.dpow(a, b).todouble();
  }

  static double neg(double a) {
    return unsignZero(-a);
  }

  static boolean eq(double a, double b) {
    return a == b;
  }

  static boolean lt(double a, double b) {
    return a < b;
  }

  static boolean lteq(double a, double b) {
    return a <= b;
  }

  static double loopValue(LuaValue value, String complaint) {
    return value.checknumber(complaint).todouble();
  }

  static boolean loopGoesOn(double index, double limit, double step) {
    return step > 0 ? index <= limit : index >= limit;
  }

  static LuaValue table(int listSize, int hashSize) {
    return new LuaTable(listSize, hashSize);
  }

  static void append(LuaValue table, int after, Varargs values) {
    for (int i = 1, count = values.narg(); i <= count; i++) {
      table.set(after + i, values.arg(i));
    }
  }

  static Varargs join(LuaValue[] first, Varargs rest) {
    return LuaValue.varargsOf(first, 0, first.length, rest);
  }

  static Varargs tailCall(LuaValue function, Varargs arguments) {
    return new TailcallVarargs(function, arguments);
  }
}
