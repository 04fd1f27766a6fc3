package dev.sceneloft.runtime.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaDouble;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.TailcallVarargs;
import org.luaj.vm2.Varargs;

/** What LuaJ's patched core calls. {@code LuaJPatcher} lists where. */
public final class CoreFixes {
  /** The longest string that a script may make. */
  static final int MAX_STRING_LENGTH = 64 << 20;

  private static final VarHandle TAIL_CALL_RESULT =
      LuaJInternals.field(TailcallVarargs.class, "result");

  private CoreFixes() {}

  /** A table field that held a number turned the string "007" into the number 7. */
  public static LuaValue numberOrNil(LuaValue value) {
    return value.type() == LuaValue.TNUMBER ? value : LuaValue.NIL;
  }

  /** Numbers were printed as floats. */
  public static String spell(LuaDouble number) {
    return NumberText.spell(number.todouble());
  }

  /** "-" was read as 0 and "1f" as 1. NaN stands for "not a number". */
  public static double scan(LuaString text) {
    return NumberText.parse(text.tojstring());
  }

  /** Characters beyond U+FFFF were mangled. */
  public static LuaString encode(String text) {
    return LuaString.valueUsing(text.getBytes(UTF_8));
  }

  public static String decode(byte[] bytes, int offset, int length) {
    return new String(bytes, offset, length, UTF_8);
  }

  /** Bytes were compared with their sign, which put "é" before "z". */
  public static int compare(LuaString a, LuaString b) {
    return Arrays.compareUnsigned(
        a.m_bytes,
        a.m_offset,
        a.m_offset + a.m_length,
        b.m_bytes,
        b.m_offset,
        b.m_offset + b.m_length);
  }

  public static void checkLength(LuaString string, byte[] bytes, int offset, int length) {
    checkLength(length);
  }

  static void checkLength(long length) {
    if (length > MAX_STRING_LENGTH) {
      throw new Abort(
          "stopped: it made a string longer than 64 MiB, which is too much memory", true);
    }
  }

  /** {@code ^} kept only 16 bits of a fractional exponent, so {@code 8 ^ (1 / 3)} was 1.99998. */
  public static double power(double base, double exponent) {
    return Math.pow(base, exponent);
  }

  /** {@code "1" + t} handed the metamethod of {@code t} a number in place of the string. */
  public static LuaValue add(LuaString left, LuaValue right) {
    return calculate(left, right, LuaValue.ADD, LuaValue::add);
  }

  public static LuaValue subtract(LuaString left, LuaValue right) {
    return calculate(left, right, LuaValue.SUB, LuaValue::sub);
  }

  public static LuaValue multiply(LuaString left, LuaValue right) {
    return calculate(left, right, LuaValue.MUL, LuaValue::mul);
  }

  public static LuaValue divide(LuaString left, LuaValue right) {
    return calculate(left, right, LuaValue.DIV, LuaValue::div);
  }

  public static LuaValue modulo(LuaString left, LuaValue right) {
    return calculate(left, right, LuaValue.MOD, LuaValue::mod);
  }

  public static LuaValue raise(LuaString left, LuaValue right) {
    return calculate(left, right, LuaValue.POW, LuaValue::pow);
  }

  private static LuaValue calculate(
      LuaString left, LuaValue right, LuaString event, BinaryOperator<LuaValue> operator) {
    LuaValue metamethod = right.metatag(event);
    if (!metamethod.isnil()) {
      return metamethod.call(left, right);
    }
    LuaValue number = left.tonumber();
    if (number.isnil()) {
      throw new LuaError("attempt to perform arithmetic on a string value");
    }
    return operator.apply(number, right);
  }

  /** {@code "a" < t} ignored the metamethod of {@code t}. */
  public static boolean less(LuaString left, LuaValue right) {
    return right instanceof LuaString text
        ? compare(left, text) < 0
        : left.comparemt(LuaValue.LT, right).toboolean();
  }

  public static boolean lessOrEqual(LuaString left, LuaValue right) {
    return right instanceof LuaString text
        ? compare(left, text) <= 0
        : left.comparemt(LuaValue.LE, right).toboolean();
  }

  /** The metamethod of a unary operator got its operand once, and not twice. */
  public static LuaValue negate(LuaValue value) {
    LuaValue metamethod = value.metatag(LuaValue.UNM);
    if (metamethod.isnil()) {
      throw new LuaError("attempt to perform arithmetic on a " + value.typename() + " value");
    }
    return metamethod.call(value, value);
  }

  public static LuaValue length(LuaTable table) {
    LuaValue metamethod = table.metatag(LuaValue.LEN);
    return metamethod.isnil() ? LuaValue.valueOf(table.rawlen()) : metamethod.call(table, table);
  }

  /** {@code 1 < t} ignored the metamethod of {@code t}. */
  public static boolean greater(LuaValue value, int number) {
    return greater(value, (double) number);
  }

  public static boolean greater(LuaValue value, double number) {
    return LuaValue.valueOf(number).comparemt(LuaValue.LT, value).toboolean();
  }

  public static boolean greaterOrEqual(LuaValue value, int number) {
    return greaterOrEqual(value, (double) number);
  }

  public static boolean greaterOrEqual(LuaValue value, double number) {
    return LuaValue.valueOf(number).comparemt(LuaValue.LE, value).toboolean();
  }

  /** Errors lost their values, gained tracebacks, and did not name the variable at fault. */
  @SuppressWarnings("DoNotCallSuggester") // LuaJ calls it while it handles an error.
  public static void locate(LuaClosure closure, LuaError error, Prototype function, int pc) {
    throw Interpreter.current().locate(error);
  }

  /**
   * {@code return f(x)} left the frame before calling f, so an error in a native f had no line, and
   * a module's f did not know for whom it ran.
   */
  public static void beginTailCall(TailcallVarargs call, LuaValue function, Varargs arguments) {
    if (!(function instanceof TieredClosure closure)) {
      call.eval();
    } else if (!closure.environment.ownsCalls()) {
      ((Interpreter) closure.environment.debuglib).passOwnerOn();
    }
  }

  /** A call that {@link #beginTailCall} has made must not be made again. */
  public static boolean isPending(TailcallVarargs call) {
    return (Varargs) TAIL_CALL_RESULT.get(call) == null;
  }

  /** The hash of a table or function: given on first use, from the running script's own series. */
  public static int hash(int known) {
    return known != 0 ? known : Interpreter.current().context().nextHash();
  }
}
