package dev.sceneloft.runtime.lua;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** {@code string.find}, {@code match}, {@code gmatch} and {@code gsub}. */
final class PatternFunctions {
  private static final LuaString SPECIAL = LuaValue.valueOf("^$*+?.([%-");

  private PatternFunctions() {}

  static Varargs find(Varargs arguments, boolean withPositions) {
    LuaString subject = Args.bytes(arguments, 1);
    LuaString text = Args.bytes(arguments, 2);
    int from =
        Math.max(StringFunctions.position(Args.integer(arguments, 3, 1), subject.length()), 1) - 1;
    if (withPositions && (arguments.toboolean(4) || text.indexOfAny(SPECIAL) < 0)) {
      return findPlain(subject, text, from);
    }
    LuaPattern pattern = new LuaPattern(text, true);
    PatternMatcher matcher = new PatternMatcher(pattern, subject);
    for (int start = from;
        start <= subject.length() && (start == from || !pattern.anchored);
        start++) {
      int end = matcher.matchAt(start);
      if (end != PatternMatcher.NO_MATCH) {
        Varargs captures =
            withPositions && pattern.captures == 0 ? LuaValue.NONE : matcher.captures(start, end);
        return withPositions
            ? LuaValue.varargsOf(LuaValue.valueOf(start + 1), LuaValue.valueOf(end), captures)
            : captures;
      }
    }
    return LuaValue.NIL;
  }

  private static Varargs findPlain(LuaString subject, LuaString text, int from) {
    Interpreter interpreter = Interpreter.current();
    for (int start = from; start <= subject.length() - text.length(); start++) {
      interpreter.poll();
      if (LuaString.equals(subject, start, text, 0, text.length())) {
        return LuaValue.varargsOf(
            LuaValue.valueOf(start + 1), LuaValue.valueOf(start + text.length()));
      }
    }
    return LuaValue.NIL;
  }

  static Varargs gmatch(Varargs arguments) {
    LuaString subject = Args.bytes(arguments, 1);
    LuaPattern pattern = new LuaPattern(Args.bytes(arguments, 2), false);
    AtomicInteger next = new AtomicInteger();
    return new Native(
        "gmatch",
        _ -> {
          PatternMatcher matcher = new PatternMatcher(pattern, subject);
          for (int start = next.get(); start <= subject.length(); start++) {
            int end = matcher.matchAt(start);
            if (end != PatternMatcher.NO_MATCH) {
              next.set(Math.max(end, start + 1));
              return matcher.captures(start, end);
            }
          }
          return LuaValue.NIL;
        });
  }

  static Varargs gsub(Varargs arguments) {
    LuaString subject = Args.bytes(arguments, 1);
    LuaPattern pattern = new LuaPattern(Args.bytes(arguments, 2), true);
    LuaValue replacement = arguments.arg(3);
    if (!replacement.isstring() && !replacement.istable() && !replacement.isfunction()) {
      throw Args.bad(3, "string/function/table expected");
    }
    int most = Args.integer(arguments, 4, Integer.MAX_VALUE);
    PatternMatcher matcher = new PatternMatcher(pattern, subject);
    Bytes out = new Bytes();
    int count = 0;
    int copied = 0;
    int start = 0;
    while (count < most && start <= subject.length() && (start == 0 || !pattern.anchored)) {
      int end = matcher.matchAt(start);
      if (end != PatternMatcher.NO_MATCH) {
        count++;
        out.add(subject, copied, start)
            .add(replace(replacement, matcher, subject.substring(start, end), start));
        copied = end;
      }
      start = Math.max(end, start + 1);
    }
    return LuaValue.varargsOf(
        out.add(subject, copied, subject.length()).toLua(), LuaValue.valueOf(count));
  }

  private static LuaString replace(
      LuaValue replacement, PatternMatcher matcher, LuaString whole, int start) {
    int end = start + whole.length();
    if (replacement.isstring()) {
      return expand(
          replacement.strvalue(),
          index -> index == 0 ? whole : matcher.capture(index - 1, start, end));
    }
    LuaValue value =
        replacement.istable()
            ? replacement.get(matcher.capture(0, start, end))
            : replacement.invoke(matcher.captures(start, end)).arg1();
    if (value.toboolean() && !value.isstring()) {
      throw new LuaError("invalid replacement value (a " + value.typename() + ")");
    }
    return value.toboolean() ? value.strvalue() : whole;
  }

  private static LuaString expand(LuaString template, IntFunction<LuaValue> capture) {
    Bytes out = new Bytes();
    for (int i = 0; i < template.length(); i++) {
      int next = i + 1 < template.length() ? template.luaByte(i + 1) : 0;
      if (template.luaByte(i) != '%') {
        out.add(template.luaByte(i));
      } else if (next == '%' || Character.isDigit(next)) {
        out.add(next == '%' ? LuaValue.valueOf("%") : capture.apply(next - '0').strvalue());
        i++;
      } else {
        throw new LuaError("invalid use of '%' in replacement string");
      }
    }
    return out.toLua();
  }
}
