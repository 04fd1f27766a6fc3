package dev.sceneloft.runtime.lua;

import java.util.Arrays;
import java.util.BitSet;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Matches one pattern against one string by backtracking, under the watchdog. */
final class PatternMatcher {
  static final int NO_MATCH = -1;

  private final LuaPattern pattern;
  private final LuaString subject;
  private final Interpreter interpreter = Interpreter.current();
  private final int[] starts;
  private final int[] ends;

  PatternMatcher(LuaPattern pattern, LuaString subject) {
    this.pattern = pattern;
    this.subject = subject;
    starts = new int[pattern.captures];
    ends = new int[pattern.captures];
  }

  /** The end of a match that starts exactly here. */
  int matchAt(int start) {
    return match(0, start);
  }

  /** The captures of the last match, or the whole of it if the pattern has none. */
  Varargs captures(int start, int end) {
    LuaValue[] values = new LuaValue[Math.max(1, pattern.captures)];
    Arrays.setAll(values, i -> capture(i, start, end));
    return LuaValue.varargsOf(values);
  }

  LuaValue capture(int index, int start, int end) {
    if (index >= pattern.captures) {
      if (index > 0) {
        throw new LuaError("invalid capture index");
      }
      return subject.substring(start, end);
    }
    return pattern.positional.get(index)
        ? LuaValue.valueOf(starts[index] + 1)
        : subject.substring(starts[index], ends[index]);
  }

  private int match(int firstItem, int start) {
    interpreter.poll();
    int at = start;
    for (int item = firstItem; item < pattern.items.size() && at != NO_MATCH; item++) {
      switch (pattern.items.get(item)) {
        case LuaPattern.Run run when run.least() != run.most() -> {
          return run.lazy() ? shortest(run, item + 1, at) : longest(run, item + 1, at);
        }
        case LuaPattern.Run run -> at = has(run.set(), at) ? at + 1 : NO_MATCH;
        case LuaPattern.Mark mark -> (mark.opens() ? starts : ends)[mark.capture()] = at;
        case LuaPattern.End _ -> at = at == subject.length() ? at : NO_MATCH;
        case LuaPattern.Frontier edge ->
            at =
                !edge.set().get(byteOrZero(at - 1)) && edge.set().get(byteOrZero(at))
                    ? at
                    : NO_MATCH;
        case LuaPattern.Balanced pair -> at = balanced(pair, at);
        case LuaPattern.Again again -> {
          int length = ends[again.capture()] - starts[again.capture()];
          at =
              at + length <= subject.length()
                      && LuaString.equals(subject, starts[again.capture()], subject, at, length)
                  ? at + length
                  : NO_MATCH;
        }
      }
    }
    return at;
  }

  private int longest(LuaPattern.Run run, int rest, int start) {
    int count = 0;
    while (count < run.most() && has(run.set(), start + count)) {
      count++;
    }
    int end = NO_MATCH;
    for (; count >= run.least() && end == NO_MATCH; count--) {
      end = match(rest, start + count);
    }
    return end;
  }

  private int shortest(LuaPattern.Run run, int rest, int start) {
    int end = match(rest, start);
    for (int at = start; end == NO_MATCH && has(run.set(), at); at++) {
      end = match(rest, at + 1);
    }
    return end;
  }

  private int balanced(LuaPattern.Balanced pair, int start) {
    if (start >= subject.length() || subject.luaByte(start) != pair.open()) {
      return NO_MATCH;
    }
    int depth = 1;
    for (int at = start + 1; at < subject.length(); at++) {
      depth +=
          subject.luaByte(at) == pair.close() ? -1 : subject.luaByte(at) == pair.open() ? 1 : 0;
      if (depth == 0) {
        return at + 1;
      }
    }
    return NO_MATCH;
  }

  private boolean has(BitSet set, int at) {
    return at < subject.length() && set.get(subject.luaByte(at));
  }

  private int byteOrZero(int at) {
    return at >= 0 && at < subject.length() ? subject.luaByte(at) : 0;
  }
}
