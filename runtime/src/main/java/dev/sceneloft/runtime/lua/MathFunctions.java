package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.lua.jit.NumberFunction;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.OneArgFunction;

/** Lua's {@code math}, with 5.1's names too, and random numbers of each script's own. */
final class MathFunctions {
  private MathFunctions() {}

  /** The common functions of one number, called without packing their argument. */
  private static final class Unary extends OneArgFunction implements NumberFunction {
    private final String label;
    private final DoubleUnaryOperator function;

    Unary(String label, DoubleUnaryOperator function) {
      this.label = label;
      this.function = function;
    }

    @Override
    public LuaValue call(LuaValue argument) {
      return valueOf(function.applyAsDouble(Args.number(argument, 1)));
    }

    @Override
    public DoubleUnaryOperator operator() {
      return function;
    }

    @Override
    public int hashCode() {
      return label.hashCode();
    }
  }

  static Library create() {
    Library math = new Library("math");
    Map<String, DoubleUnaryOperator> unary =
        new TreeMap<>(
            Map.ofEntries(
                Map.entry("abs", Math::abs),
                Map.entry("ceil", Math::ceil),
                Map.entry("floor", Math::floor),
                Map.entry("sqrt", Math::sqrt),
                Map.entry("exp", Math::exp),
                Map.entry("log10", Math::log10),
                Map.entry("sin", Math::sin),
                Map.entry("cos", Math::cos),
                Map.entry("tan", Math::tan),
                Map.entry("asin", Math::asin),
                Map.entry("acos", Math::acos),
                Map.entry("atan", Math::atan),
                Map.entry("sinh", Math::sinh),
                Map.entry("cosh", Math::cosh),
                Map.entry("tanh", Math::tanh),
                Map.entry("deg", Math::toDegrees),
                Map.entry("rad", Math::toRadians)));
    unary.forEach((name, function) -> math.rawset(name, new Unary(name, function)));
    binary(math, "atan2", Math::atan2);
    binary(math, "pow", Math::pow);
    binary(math, "fmod", (a, b) -> a % b);
    binary(math, "ldexp", (mantissa, exponent) -> Math.scalb(mantissa, (int) exponent));
    math.define("log", MathFunctions::log);
    math.define("max", arguments -> extreme(arguments, 1));
    math.define("min", arguments -> extreme(arguments, -1));
    math.define("modf", MathFunctions::modf);
    math.define("frexp", MathFunctions::frexp);
    math.define("random", MathFunctions::random);
    math.define(
        "randomseed",
        arguments -> {
          Interpreter.current()
              .context()
              .reseed(Double.doubleToLongBits(Args.number(arguments, 1)));
          return LuaValue.NONE;
        });
    math.rawset("pi", LuaValue.valueOf(Math.PI));
    math.rawset("huge", LuaValue.valueOf(Double.POSITIVE_INFINITY));
    return math;
  }

  private static void binary(Library math, String name, DoubleBinaryOperator function) {
    math.define(
        name,
        arguments ->
            LuaValue.valueOf(
                function.applyAsDouble(Args.number(arguments, 1), Args.number(arguments, 2))));
  }

  private static Varargs log(Varargs arguments) {
    double value = Args.number(arguments, 1);
    if (arguments.isnil(2)) {
      return LuaValue.valueOf(Math.log(value));
    }
    double base = Args.number(arguments, 2);
    return LuaValue.valueOf(base == 10 ? Math.log10(value) : Math.log(value) / Math.log(base));
  }

  private static Varargs extreme(Varargs arguments, int sign) {
    double best = Args.number(arguments, 1);
    for (int i = 2; i <= arguments.narg(); i++) {
      double value = Args.number(arguments, i);
      best = sign * value > sign * best ? value : best;
    }
    return LuaValue.valueOf(best);
  }

  private static Varargs modf(Varargs arguments) {
    double value = Args.number(arguments, 1);
    double whole = value < 0 ? Math.ceil(value) : Math.floor(value);
    return LuaValue.varargsOf(
        LuaValue.valueOf(whole), LuaValue.valueOf(Double.isInfinite(value) ? 0 : value - whole));
  }

  private static Varargs frexp(Varargs arguments) {
    double value = Args.number(arguments, 1);
    int exponent = value == 0 || !Double.isFinite(value) ? 0 : Math.getExponent(value) + 1;
    return LuaValue.varargsOf(
        LuaValue.valueOf(Math.scalb(value, -exponent)), LuaValue.valueOf(exponent));
  }

  private static Varargs random(Varargs arguments) {
    double unit = Interpreter.current().context().random().nextDouble();
    if (arguments.narg() == 0) {
      return LuaValue.valueOf(unit);
    }
    int last = Math.min(arguments.narg(), 2);
    double low = last == 1 ? 1 : Args.number(arguments, 1);
    double high = Args.number(arguments, last);
    if (!(low <= high)) {
      throw Args.bad(last, "interval is empty");
    }
    return LuaValue.valueOf(Math.floor(unit * (high - low + 1)) + low);
  }
}
